//! Reads and writes text in the encodings that editors commonly save.
//!
//! A byte-order mark (BOM) at the start of a file identifies UTF-8 or UTF-16. A file without one is read as UTF-8,
//! and any chunk of it that is not valid UTF-8 is read as Windows-1252.

use std::io::{self, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

const CHUNK_BYTES: u64 = 1 << 16;
/// The most bytes that one character takes, in UTF-8 or UTF-16.
const MAX_CHAR_BYTES: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Encoding {
    #[default]
    Utf8,
    /// UTF-8 that starts with a byte-order mark.
    MarkedUtf8,
    Utf16Le,
    Utf16Be,
    Windows1252,
}

impl Encoding {
    /// Returns the bytes of a file that holds `text`, with a byte-order mark if this encoding has one.
    pub(crate) fn encode(self, text: &str) -> Vec<u8> {
        let with_bom = || format!("\u{feff}{text}");
        match self {
            Self::Utf8 => text.into(),
            Self::MarkedUtf8 => with_bom().into(),
            Self::Utf16Le => with_bom().encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => with_bom().encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::Windows1252 => {
                let (bytes, _, _) = WINDOWS_1252.encode(text);
                bytes.into_owned()
            }
        }
    }
}

/// Decodes text a chunk at a time, so that even an endless source needs little memory.
pub(crate) struct TextReader<R> {
    source: R,
    /// How many more bytes may be read before the source counts as too large.
    bytes_allowed: u64,
    /// The bytes that have been read but not decoded. Between chunks they are at most the start of one character.
    pending: Vec<u8>,
    /// The encoding is `None` until the first chunk has been read.
    encoding: Option<Encoding>,
    utf16_decoder: Option<encoding_rs::Decoder>,
}

impl<R: Read> TextReader<R> {
    /// Reading more than `limit` bytes fails with [`io::ErrorKind::FileTooLarge`].
    pub(crate) fn new(source: R, limit: u64) -> Self {
        let pending = Vec::with_capacity(CHUNK_BYTES as usize + MAX_CHAR_BYTES);
        Self { source, bytes_allowed: limit, pending, encoding: None, utf16_decoder: None }
    }

    /// Appends the next chunk to `text`, and returns whether more may follow.
    pub(crate) fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        let bytes_read = self.source.by_ref().take(CHUNK_BYTES).read_to_end(&mut self.pending)? as u64;
        self.bytes_allowed = self.bytes_allowed.checked_sub(bytes_read).ok_or(io::ErrorKind::FileTooLarge)?;
        let has_more = bytes_read == CHUNK_BYTES;
        if self.encoding.is_none() {
            self.read_bom();
        }
        let bytes_decoded = match &mut self.utf16_decoder {
            Some(decoder) => {
                text.reserve(decoder.max_utf8_buffer_length(self.pending.len()).unwrap_or(0));
                let (_, bytes_decoded, _) = decoder.decode_to_string(&self.pending, text, !has_more);
                bytes_decoded
            }
            None => self.decode_utf8_or_windows_1252(text, has_more),
        };
        self.pending.drain(..bytes_decoded);
        Ok(has_more)
    }

    /// Returns the whole text, and the encoding that it was in.
    pub(crate) fn read_all(mut self) -> io::Result<(String, Encoding)> {
        let mut text = String::new();
        while self.read_into(&mut text)? {}
        Ok((text, self.encoding.unwrap_or_default()))
    }

    /// Sets the encoding from the byte-order mark at the start of the first chunk, and removes the mark.
    fn read_bom(&mut self) {
        let Some((declared, bom_length)) = encoding_rs::Encoding::for_bom(&self.pending) else {
            self.encoding = Some(Encoding::Utf8);
            return;
        };
        self.pending.drain(..bom_length);
        let encoding = if declared == UTF_16LE {
            Encoding::Utf16Le
        } else if declared == UTF_16BE {
            Encoding::Utf16Be
        } else {
            Encoding::MarkedUtf8
        };
        if encoding != Encoding::MarkedUtf8 {
            self.utf16_decoder = Some(declared.new_decoder_without_bom_handling());
        }
        self.encoding = Some(encoding);
    }

    /// Appends the pending bytes to `text`, and returns how many of them were decoded.
    fn decode_utf8_or_windows_1252(&mut self, text: &mut String, has_more: bool) -> usize {
        match str::from_utf8(&self.pending) {
            Ok(chunk) => {
                text.push_str(chunk);
                self.pending.len()
            }
            // The chunk ends in the middle of a character, which the next chunk will complete.
            Err(error) if has_more && error.error_len().is_none() => {
                let valid = &self.pending[..error.valid_up_to()];
                text.push_str(&String::from_utf8_lossy(valid));
                valid.len()
            }
            Err(_) => {
                self.encoding = Some(Encoding::Windows1252);
                let (chunk, _) = WINDOWS_1252.decode_without_bom_handling(&self.pending);
                text.push_str(&chunk);
                self.pending.len()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Encoding::*, *};

    #[test]
    fn every_encoding_is_read_back_wherever_the_chunks_divide_it() {
        for padding in ["", "x", "xx"] {
            let text = format!("{padding}{}", "£1\r\n".repeat(40_000));
            for encoding in [Utf8, MarkedUtf8, Utf16Le, Utf16Be, Windows1252] {
                let bytes = encoding.encode(&text);
                let (decoded, detected) = TextReader::new(&bytes[..], 1 << 20).read_all().unwrap();
                assert_eq!(detected, encoding);
                assert!(decoded == text, "{encoding:?}");
            }
        }
    }

    #[test]
    fn an_endless_source_is_refused() {
        let error = TextReader::new(io::repeat(b' '), 100_000).read_all().unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::FileTooLarge);
    }
}
