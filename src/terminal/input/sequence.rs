//! Where each key or report ends, whether or not its meaning is known.

pub(super) const ESC: u8 = 0x1b;
pub(super) const CTRL_C: u8 = 0x03;
const BELL: u8 = 0x07;

/// What one more byte does to the bytes before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Continues,
    Ends,
    /// It is no part of them.
    Breaks,
}

pub(super) fn step(before: &[u8], byte: u8) -> Step {
    use Step::*;
    match (before, byte) {
        ([] | [ESC], 0xc2..=0xf4) | ([], ESC) => Continues,
        ([], _) => Ends,
        ([ESC], b'[' | b'O' | b']' | b'P' | b'_' | b'^' | b'X') => Continues,
        ([ESC], ..0x20) => Breaks,
        ([ESC], _) => Ends,

        // An X10 mouse report: three bytes of any value.
        ([ESC, b'[', b'M', ..], ESC | CTRL_C) => Breaks,
        ([ESC, b'[', b'M', _, _], _) => Ends,
        ([ESC, b'['], b'M') | ([ESC, b'[', b'M', ..], _) => Continues,
        // The Linux console's function keys.
        ([ESC, b'['], b'[') => Continues,
        ([ESC, b'[', b'['], b'A'..=b'E') => Ends,
        ([ESC, b'[', b'['], _) => Breaks,
        // Of the letters, only these can end a mouse report.
        ([ESC, b'[', b'<', ..], b'M' | b'm') => Ends,
        ([ESC, b'[', b'<', ..], 0x40..) => Breaks,
        // rxvt's keys with Shift.
        ([ESC, b'[', number @ ..], b'$') if number.iter().all(u8::is_ascii_digit) => Ends,
        ([ESC, b'O'], b' ') => Ends,
        ([ESC, b'[' | b'O', ..], 0x20..0x40) => Continues,
        ([ESC, b'[' | b'O', ..], 0x40..0x7f) => Ends,
        ([ESC, b'[' | b'O', ..], _) => Breaks,

        // A reply that holds text, such as a colour or the terminal's version.
        ([ESC, b']'], _) if !matches!(byte, b'0'..=b'9' | b'l' | b'L') => Breaks,
        ([ESC, _, .., ESC], b'\\') => Ends,
        ([ESC, _, .., ESC], _) => Breaks,
        ([ESC, ..0x80, ..], BELL) => Ends,
        ([ESC, ..0x80, ..], ESC | 0x20..) => Continues,
        ([ESC, ..0x80, ..], _) => Breaks,

        // A character in UTF-8, with or without Alt.
        ([ESC, lead, rest @ ..] | [lead, rest @ ..], 0x80..0xc0) => {
            if rest.len() + 2 == lead.leading_ones() as usize {
                Ends
            } else {
                Continues
            }
        }
        _ => Breaks,
    }
}

/// Whether these bytes, after an Esc that has already acted, are likelier to have been typed than to be its tail.
pub(super) fn looks_typed(bytes: &[u8]) -> bool {
    match bytes {
        [ESC, b'[', b'A'..=b'Z' | b'a'..=b'd'] => false,
        [ESC, _] | [ESC, b'[', b'@'..=b'~'] | [ESC, 0x80..=0xff, ..] => true,
        _ => false,
    }
}
