//! Files as editors save them: UTF-8 with or without a byte-order mark, UTF-16 with one, Windows-1252.

use std::io::{
    Read, {self},
};

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const CHUNK: u64 = 1 << 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Encoding {
    #[default]
    Utf8,
    MarkedUtf8,
    Utf16Le,
    Utf16Be,
    Windows1252,
}

impl Encoding {
    pub(crate) fn encode(self, text: &str) -> Vec<u8> {
        let marked = || format!("\u{feff}{text}");
        match self {
            Self::Utf8 => text.into(),
            Self::MarkedUtf8 => marked().into(),
            Self::Utf16Le => marked().encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => marked().encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::Windows1252 => WINDOWS_1252.encode(text).0.into_owned(),
        }
    }
}

/// Reads text a piece at a time, so that an endless source costs no memory.
pub(crate) struct TextReader<R> {
    source: R,
    allowance: u64,
    bytes: Vec<u8>,
    encoding: Option<Encoding>,
    utf16: Option<encoding_rs::Decoder>,
}

impl<R: Read> TextReader<R> {
    /// Reading more than `limit` bytes fails with [`io::ErrorKind::FileTooLarge`].
    pub(crate) fn new(source: R, limit: u64) -> Self {
        Self { source, allowance: limit, bytes: Vec::with_capacity(CHUNK as usize + 4), encoding: None, utf16: None }
    }

    /// Appends the next piece to `text`, and says whether more may follow.
    pub(crate) fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        let read = self.source.by_ref().take(CHUNK).read_to_end(&mut self.bytes)? as u64;
        self.allowance = self.allowance.checked_sub(read).ok_or(io::ErrorKind::FileTooLarge)?;
        let more = read == CHUNK;
        if self.encoding.is_none() {
            self.read_mark();
        }
        let mut used = self.bytes.len();
        if let Some(decoder) = &mut self.utf16 {
            text.reserve(decoder.max_utf8_buffer_length(used).unwrap_or(0));
            used = decoder.decode_to_string(&self.bytes, text, !more).1;
        } else {
            match str::from_utf8(&self.bytes) {
                Ok(piece) => text.push_str(piece),
                Err(cut) if more && cut.error_len().is_none() => {
                    used = cut.valid_up_to();
                    text.push_str(&String::from_utf8_lossy(&self.bytes[..used]));
                }
                Err(_) => {
                    self.encoding = Some(Encoding::Windows1252);
                    text.push_str(&WINDOWS_1252.decode_without_bom_handling(&self.bytes).0);
                }
            }
        }
        self.bytes.drain(..used);
        Ok(more)
    }

    pub(crate) fn read_all(mut self) -> io::Result<(String, Encoding)> {
        let mut text = String::new();
        while self.read_into(&mut text)? {}
        Ok((text, self.encoding.unwrap_or_default()))
    }

    fn read_mark(&mut self) {
        let Some((marked, length)) = encoding_rs::Encoding::for_bom(&self.bytes) else {
            self.encoding = Some(Encoding::Utf8);
            return;
        };
        self.bytes.drain(..length);
        self.utf16 = (marked != UTF_8).then(|| marked.new_decoder_without_bom_handling());
        self.encoding = Some(match marked {
            marked if marked == UTF_16LE => Encoding::Utf16Le,
            marked if marked == UTF_16BE => Encoding::Utf16Be,
            _ => Encoding::MarkedUtf8,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::{Encoding::*, *};

    #[test]
    fn every_encoding_comes_back_whole_across_pieces() {
        for padding in ["", "x", "xx"] {
            let text = format!("{padding}{}", "£1\r\n".repeat(40_000));
            for encoding in [Utf8, MarkedUtf8, Utf16Le, Utf16Be, Windows1252] {
                let bytes = encoding.encode(&text);
                assert!(TextReader::new(&bytes[..], 1 << 20).read_all().unwrap() == (text.clone(), encoding));
            }
        }
    }

    #[test]
    fn an_endless_source_is_refused() {
        let error = TextReader::new(io::repeat(b' '), 100_000).read_all().unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::FileTooLarge);
    }
}
