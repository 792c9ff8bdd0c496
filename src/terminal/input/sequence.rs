//! Finds where each key or escape sequence ends, whether or not its meaning is known.
//!
//! The first bytes of a sequence say which kind it is, and each kind has its own rule for its last byte. Knowing the
//! end of every kind is what keeps the tail of an unknown sequence from being taken for typed letters.

pub(super) const ESC: u8 = 0x1b;
pub(super) const CTRL_C: u8 = 0x03;
const BELL: u8 = 0x07;
/// Every reply that starts with `ESC P` or `ESC _` goes on in one of these ways. Anything else was typed with Alt.
const REPLY_STARTS: [&[u8]; 8] = [b"P>|", b"P!|", b"P0$r", b"P1$r", b"P0+r", b"P1+r", b"_Gi=", b"_GI="];

/// What one more byte does to the unfinished sequence before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    /// The byte belongs to the sequence, and more must follow.
    Continues,
    /// The byte is the last of the sequence.
    Ends,
    /// The byte cannot belong to the sequence, which will therefore never be finished.
    Breaks,
}

pub(super) fn step(before: &[u8], byte: u8) -> Step {
    match before {
        [] if byte == ESC || starts_multibyte_character(byte) => Step::Continues,
        [] => Step::Ends,
        [ESC] => step_after_escape(byte),
        [ESC, b'[', b'M', report @ ..] => step_in_x10_mouse_report(report, byte),
        [ESC, b'[', body @ ..] => step_in_control_sequence(body, byte),
        // This is the space bar of a keypad in application mode.
        [ESC, b'O'] if byte == b' ' => Step::Ends,
        [ESC, b'O', ..] => step_in_parameters(byte),
        [ESC, opener, text @ ..] if opener.is_ascii() => step_in_text_reply(*opener, text, byte),
        // An escape byte before a character means that Alt was held.
        [ESC, lead, rest @ ..] | [lead, rest @ ..] => step_in_character(*lead, rest, byte),
    }
}

fn starts_multibyte_character(byte: u8) -> bool {
    matches!(byte, 0xc2..=0xf4)
}

fn step_after_escape(byte: u8) -> Step {
    match byte {
        b'[' | b'O' | b']' | b'P' | b'_' => Step::Continues,
        _ if starts_multibyte_character(byte) => Step::Continues,
        ESC | CTRL_C => Step::Breaks,
        _ => Step::Ends,
    }
}

/// The oldest kind of mouse report is `ESC [ M` and then three bytes, which can have almost any value.
fn step_in_x10_mouse_report(report: &[u8], byte: u8) -> Step {
    if byte == ESC || byte == CTRL_C {
        Step::Breaks
    } else if report.len() == 2 {
        Step::Ends
    } else {
        Step::Continues
    }
}

/// `body` is what has come since `ESC [`.
fn step_in_control_sequence(body: &[u8], byte: u8) -> Step {
    match (body, byte) {
        // An X10 mouse report begins here.
        ([], b'M') => Step::Continues,
        // The Linux console sends F1 to F5 as `ESC [ [` and a letter.
        ([], b'[') => Step::Continues,
        ([b'['], b'A'..=b'E') => Step::Ends,
        ([b'['], _) => Step::Breaks,
        // Only two letters can end a mouse report that starts with `<`.
        ([b'<', ..], b'M' | b'm') => Step::Ends,
        ([b'<', ..], b'@'..) => Step::Breaks,
        // rxvt sends some keys with Shift as a number and `$`.
        (_, b'$') if body.iter().all(u8::is_ascii_digit) => Step::Ends,
        _ => step_in_parameters(byte),
    }
}

/// By the standard rule, digits and punctuation are parameters, and a byte from `@` to `~` is the last.
fn step_in_parameters(byte: u8) -> Step {
    match byte {
        b' '..=b'?' => Step::Continues,
        b'@'..=b'~' => Step::Ends,
        _ => Step::Breaks,
    }
}

/// A terminal can reply with text, such as a colour or its version. The text ends with a bell or with `ESC \`.
fn step_in_text_reply(opener: u8, text: &[u8], byte: u8) -> Step {
    if !could_be_a_reply(opener, text, byte) {
        return Step::Breaks;
    }
    if text.last() == Some(&ESC) {
        return if byte == b'\\' { Step::Ends } else { Step::Breaks };
    }
    match byte {
        BELL => Step::Ends,
        ESC | b' '.. => Step::Continues,
        _ => Step::Breaks,
    }
}

fn could_be_a_reply(opener: u8, text: &[u8], byte: u8) -> bool {
    if opener == b']' {
        // This reply goes on with a number and a semicolon, or with the letter that marks a window's title.
        return match text {
            [] => matches!(byte, b'0'..=b'9' | b'l' | b'L'),
            _ if text.iter().all(u8::is_ascii_digit) => matches!(byte, b'0'..=b'9' | b';'),
            _ => true,
        };
    }
    let so_far = [&[opener], text, &[byte]].concat();
    REPLY_STARTS.iter().any(|start| start.starts_with(&so_far) || so_far.starts_with(start))
}

/// In UTF-8, the number of leading ones in a character's first byte is its length.
fn step_in_character(lead: u8, rest: &[u8], byte: u8) -> Step {
    let is_continuation = matches!(byte, 0x80..=0xbf);
    let length_with_byte = 1 + rest.len() + 1;
    if !is_continuation {
        Step::Breaks
    } else if length_with_byte == lead.leading_ones() as usize {
        Step::Ends
    } else {
        Step::Continues
    }
}

/// Whether `bytes`, whose escape byte came so early that it has acted as the Esc key, are likelier to be keys typed
/// after Esc than one sequence that was delayed.
pub(super) fn looks_typed(bytes: &[u8]) -> bool {
    match bytes {
        // Terminals send these for the arrows and similar keys.
        [ESC, b'[', b'A'..=b'Z' | b'a'..=b'd'] => false,
        [ESC, _] | [ESC, b'[', b'@'..=b'~'] => true,
        [ESC, lead, ..] => !lead.is_ascii(),
        _ => false,
    }
}
