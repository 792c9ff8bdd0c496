//! Bytes become inputs, however they were cut up on their way. Time comes in as data.

use std::{
    mem,
    time::{Duration, Instant},
};

use super::{
    Input, meaning,
    sequence::{CTRL_C, ESC, Step, looks_typed, step},
};
use crate::ui::keys::Key;

const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// After so long a silence, the rest of a sequence is no longer expected.
const LATEST_PIECE: Duration = Duration::from_secs(2);
/// How long a `[` that follows the Esc key waits to see whether it starts that Esc's tail.
const OPENER_WAIT: Duration = Duration::from_secs(1);
/// After so long a silence, a paste with no end gives way to keys.
const PASTE_STALL: Duration = Duration::from_secs(1);
/// A Ctrl-C inside a paste was pressed, and not pasted, unless the paste ends this soon after it.
const INTERRUPT_WAIT: Duration = Duration::from_millis(250);

/// Nobody types this many bytes at once.
const LEAST_UNTYPED: usize = 64;
const LONGEST_SEQUENCE: usize = 256;
/// Longer than any field, which therefore refuses a paste that has been cut.
const LONGEST_PASTE: usize = 16 << 20;

#[derive(Default)]
struct Paste {
    bytes: Vec<u8>,
    interrupted: Option<Instant>,
}

pub(super) struct Decoder {
    esc_wait: Duration,
    /// The start of a sequence.
    pending: Vec<u8>,
    /// Whether the escape byte that starts `pending` has already acted as the Esc key.
    has_escaped: bool,
    paste: Option<Paste>,
    last_read: Instant,
    inputs: Vec<Input>,
}

impl Decoder {
    pub(super) fn new(esc_wait: Duration, now: Instant) -> Self {
        Self { esc_wait, pending: Vec::new(), has_escaped: false, paste: None, last_read: now, inputs: Vec::new() }
    }

    pub(super) fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Input> {
        let silence = now - mem::replace(&mut self.last_read, now);
        if silence > LATEST_PIECE {
            self.abandon();
        }
        if silence > PASTE_STALL && bytes.len() < LEAST_UNTYPED && !self.would_end_paste(bytes) {
            self.end_paste();
        }
        bytes.iter().for_each(|&byte| self.take(byte));
        if self.paste.is_some() && self.deadline().is_some_and(|deadline| deadline <= now) {
            return self.time_out();
        }
        mem::take(&mut self.inputs)
    }

    /// When to call [`Self::time_out`], if no byte has come.
    pub(super) fn deadline(&self) -> Option<Instant> {
        match (&self.paste, &self.pending[..], self.has_escaped) {
            (Some(paste), ..) => paste.interrupted.map(|at| at + INTERRUPT_WAIT),
            (_, [ESC], false) => Some(self.last_read + self.esc_wait),
            (_, [ESC, ..0x80] | [ESC, b'[', b'['], true) => Some(self.last_read + OPENER_WAIT),
            _ => None,
        }
    }

    pub(super) fn time_out(&mut self) -> Vec<Input> {
        if self.paste.take().is_some() {
            self.inputs.push(Input::Key(Key::Ctrl('c')));
        } else if self.pending == [ESC] {
            // It stays pending, so that a late tail is still read as a tail.
            self.escape();
        } else {
            self.abandon();
        }
        mem::take(&mut self.inputs)
    }

    fn take(&mut self, byte: u8) {
        if let Some(paste) = &mut self.paste {
            if byte == CTRL_C {
                paste.interrupted.get_or_insert(self.last_read);
            }
            push_within(&mut paste.bytes, byte, LONGEST_PASTE);
            if paste.bytes.ends_with(PASTE_END) {
                paste.bytes.truncate(paste.bytes.len() - PASTE_END.len());
                self.end_paste();
            }
            return;
        }
        match step(&self.pending, byte) {
            Step::Continues => push_within(&mut self.pending, byte, LONGEST_SEQUENCE),
            Step::Ends => {
                self.pending.push(byte);
                self.finish();
            }
            Step::Breaks => {
                let starts_another = matches!(self.pending[..], [_, .., ESC]);
                self.abandon();
                if starts_another {
                    self.take(ESC);
                }
                self.take(byte);
            }
        }
    }

    fn finish(&mut self) {
        if self.has_escaped && looks_typed(&self.pending) {
            return self.abandon();
        }
        if self.pending == PASTE_START {
            self.paste = Some(Paste::default());
        } else {
            self.inputs.extend(meaning::of(&self.pending));
        }
        self.pending.clear();
        self.has_escaped = false;
    }

    /// Gives up on a sequence. Only what was surely typed becomes keys.
    fn abandon(&mut self) {
        if self.pending == [ESC] {
            self.escape();
        }
        let pending = mem::take(&mut self.pending);
        if mem::take(&mut self.has_escaped) && looks_typed(&pending) {
            pending[1..].iter().for_each(|&byte| self.take(byte));
        }
    }

    fn escape(&mut self) {
        if !mem::replace(&mut self.has_escaped, true) {
            self.inputs.push(Input::Key(Key::Esc));
        }
    }

    fn would_end_paste(&self, bytes: &[u8]) -> bool {
        let Some(Paste { bytes: before, .. }) = &self.paste else { return false };
        let joined = [&before[before.len().saturating_sub(PASTE_END.len())..], bytes].concat();
        joined.windows(PASTE_END.len()).any(|window| window == PASTE_END)
    }

    fn end_paste(&mut self) {
        self.inputs.extend(self.paste.take().map(|paste| Input::Paste(String::from_utf8_lossy(&paste.bytes).into())));
    }
}

/// Past `most`, keeps the start and the last few bytes, which are enough to find the end.
fn push_within(bytes: &mut Vec<u8>, byte: u8, most: usize) {
    if bytes.len() == most {
        bytes.remove(most - PASTE_END.len());
    }
    bytes.push(byte);
}
