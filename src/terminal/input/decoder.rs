//! Turns bytes into inputs, however they were split between reads. It reads no clock: the caller passes in the time.
//!
//! The hard case is a lone escape byte, which may be the Esc key or the start of a sequence whose tail is delayed.
//! After a short wait it acts as the key, but it also stays pending. A tail that comes later is then still read as
//! part of a sequence, and not as typed letters.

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

/// After a silence this long, the rest of a sequence is no longer expected.
const SEQUENCE_TIMEOUT: Duration = Duration::from_secs(2);
/// How long a byte such as `[`, coming after the Esc key, waits to see whether it starts a delayed tail.
const OPENER_WAIT: Duration = Duration::from_secs(1);
/// After a silence this long, a paste that has not ended gives way to keys.
const PASTE_TIMEOUT: Duration = Duration::from_secs(1);
/// A Ctrl-C inside a paste counts as pressed, and not as pasted, unless the paste ends this soon after it.
const INTERRUPT_WAIT: Duration = Duration::from_millis(250);

/// Nobody types this many bytes in one read.
const TOO_MANY_TO_TYPE: usize = 64;
const LONGEST_SEQUENCE: usize = 256;
/// This is more than any field holds, so a field refuses a paste that has been cut short.
const LONGEST_PASTE: usize = 16 * 1024 * 1024;

/// A paste that has started and not yet ended.
#[derive(Default)]
struct Paste {
    bytes: Vec<u8>,
    /// When the first Ctrl-C in it came.
    interrupted_at: Option<Instant>,
}

pub(super) struct Decoder {
    /// How long a lone escape byte waits before it acts as the Esc key.
    esc_wait: Duration,
    /// The bytes of a sequence that has started and not yet ended.
    pending: Vec<u8>,
    /// Whether the escape byte that starts `pending` has already acted as the Esc key.
    has_sent_esc: bool,
    paste: Option<Paste>,
    last_read: Instant,
    /// The inputs that have been decoded and not yet returned.
    decoded: Vec<Input>,
}

impl Decoder {
    pub(super) fn new(esc_wait: Duration, now: Instant) -> Self {
        Self { esc_wait, pending: Vec::new(), has_sent_esc: false, paste: None, last_read: now, decoded: Vec::new() }
    }

    /// Takes the bytes of one read, and returns the inputs that they complete.
    pub(super) fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Input> {
        let silence = now - self.last_read;
        self.last_read = now;
        if silence > SEQUENCE_TIMEOUT {
            self.abandon_sequence();
        }
        if silence > PASTE_TIMEOUT && bytes.len() < TOO_MANY_TO_TYPE && !self.would_end_paste(bytes) {
            self.end_paste();
        }
        for (index, &byte) in bytes.iter().enumerate() {
            // Alt-Enter begins a read. Further on, the same two bytes are Esc and Enter from a burst of keys.
            if index > 1 && byte == b'\r' && self.pending == [ESC] {
                self.abandon_sequence();
            }
            self.push(byte);
        }
        // An endless paste never leaves the silence in which the caller would time out.
        if self.paste.is_some() && self.deadline().is_some_and(|deadline| deadline <= now) {
            return self.time_out();
        }
        mem::take(&mut self.decoded)
    }

    /// When to call [`Self::time_out`], if no byte has come by then.
    pub(super) fn deadline(&self) -> Option<Instant> {
        if let Some(paste) = &self.paste {
            return paste.interrupted_at.map(|at| at + INTERRUPT_WAIT);
        }
        match self.pending[..] {
            [ESC] if !self.has_sent_esc => Some(self.last_read + self.esc_wait),
            // A reply comes all at once, so a digit that stays alone after Alt-P was typed.
            [ESC, b'P', b'0' | b'1'] => Some(self.last_read + self.esc_wait),
            [ESC, ..0x80] | [ESC, b'[', b'['] if self.has_sent_esc => Some(self.last_read + OPENER_WAIT),
            _ => None,
        }
    }

    /// Stops waiting for more bytes, and returns the inputs that this settles.
    pub(super) fn time_out(&mut self) -> Vec<Input> {
        if self.paste.is_some() {
            self.paste = None;
            self.decoded.push(Input::Key(Key::Ctrl('c')));
        } else if self.pending == [ESC] {
            self.send_esc_once();
        } else {
            self.abandon_sequence();
        }
        mem::take(&mut self.decoded)
    }

    fn push(&mut self, byte: u8) {
        if let Some(paste) = &mut self.paste {
            if byte == CTRL_C {
                paste.interrupted_at.get_or_insert(self.last_read);
            }
            push_capped(&mut paste.bytes, byte, LONGEST_PASTE);
            if paste.bytes.ends_with(PASTE_END) {
                paste.bytes.truncate(paste.bytes.len() - PASTE_END.len());
                self.end_paste();
            }
            return;
        }
        match step(&self.pending, byte) {
            Step::Continues => push_capped(&mut self.pending, byte, LONGEST_SEQUENCE),
            Step::Ends => {
                self.pending.push(byte);
                self.finish_sequence();
            }
            Step::Breaks => {
                // An escape byte at the end of a broken sequence is really the start of the next one.
                let ends_with_escape = matches!(self.pending[..], [_, .., ESC]);
                self.abandon_sequence();
                if ends_with_escape {
                    self.push(ESC);
                }
                self.push(byte);
            }
        }
    }

    fn finish_sequence(&mut self) {
        if self.has_sent_esc && looks_typed(&self.pending) {
            self.abandon_sequence();
            return;
        }
        if self.pending == PASTE_START {
            self.paste = Some(Paste::default());
        } else if let Some(input) = meaning::parse(&self.pending) {
            self.decoded.push(input);
        }
        self.pending.clear();
        self.has_sent_esc = false;
    }

    /// Gives up on the pending sequence. Its bytes are dropped, unless they were surely typed.
    fn abandon_sequence(&mut self) {
        if self.pending == [ESC] {
            self.send_esc_once();
        }
        let abandoned = mem::take(&mut self.pending);
        let was_typed = self.has_sent_esc && looks_typed(&abandoned);
        self.has_sent_esc = false;
        if was_typed {
            for &byte in &abandoned[1..] {
                self.push(byte);
            }
        } else if let [ESC, b'P', digit @ (b'0' | b'1')] = abandoned[..] {
            self.push(digit);
        }
    }

    fn send_esc_once(&mut self) {
        if !self.has_sent_esc {
            self.has_sent_esc = true;
            self.decoded.push(Input::Key(Key::Esc));
        }
    }

    /// Whether `bytes` hold the paste's end marker, or the rest of one that has already begun.
    fn would_end_paste(&self, bytes: &[u8]) -> bool {
        let Some(paste) = &self.paste else { return false };
        let tail = &paste.bytes[paste.bytes.len().saturating_sub(PASTE_END.len())..];
        let joined = [tail, bytes].concat();
        joined.windows(PASTE_END.len()).any(|window| window == PASTE_END)
    }

    fn end_paste(&mut self) {
        if let Some(paste) = self.paste.take() {
            let text = String::from_utf8_lossy(&paste.bytes).into_owned();
            self.decoded.push(Input::Paste(text));
        }
    }
}

/// Appends a byte without growing past `cap`. A full buffer keeps its start and its last few bytes, which are enough
/// to recognise its end.
fn push_capped(bytes: &mut Vec<u8>, byte: u8, cap: usize) {
    if bytes.len() == cap {
        bytes.remove(cap - PASTE_END.len());
    }
    bytes.push(byte);
}
