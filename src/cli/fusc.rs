//! `arcade fusc list`, `at`, `index` and `records`.

use std::{
    fmt::Display,
    io::{self, Write},
};

use serde_json::json;

use super::{args::FuscCommand, digits::DigitTable};
use crate::{
    math::{
        UBig,
        fusc::{self, Batch, Batches, MOST_INDEX_DIGITS},
        number::{self, NumberError},
    },
    script::{Done, Failure, Meter, Output, argument},
    text::encoding::TextReader,
};

/// This is room for the longest index, with separators, in UTF-16.
const MAX_INPUT_BYTES: u64 = 3 * MOST_INDEX_DIGITS as u64;
const TOO_LONG: NumberError = NumberError::TooLong(MOST_INDEX_DIGITS);

/// What is written around and between the terms of a list.
struct Punctuation {
    open: &'static str,
    separator: &'static str,
    close: &'static str,
}

const JSON_STRINGS: Punctuation = Punctuation { open: "[\"", separator: "\",\"", close: "\"]\n" };
const LINES: Punctuation = Punctuation { open: "", separator: "\n", close: "\n" };

pub(super) fn run(command: FuscCommand, out: &mut Output) -> Done {
    match command {
        FuscCommand::List { from, count, bfile } => list(&from, &count, bfile, out),
        FuscCommand::At { index } => print_term(index, out),
        FuscCommand::Index { fraction } => {
            let index = argument("P/Q", &fraction, fusc::parse_fraction)?.to_string();
            out.answer(&index, || json!({ "index": index }))
        }
        FuscCommand::Records { count } => list_records(count, out),
    }
}

fn print_term(index: String, out: &mut Output) -> Done {
    let text = if index == "-" { read_index_from_stdin()? } else { index };
    let meter = Meter::start(None);
    let index = argument("N", &text, fusc::parse_index)?;
    let value = fusc::at(&index).to_string();
    // Putting a huge index into decimal is slow, so it is done only for JSON, and while the meter still runs.
    let index = out.is_json.then(|| index.to_string());
    drop(meter);
    out.answer(&value, || json!({ "index": index, "value": value }))
}

fn read_index_from_stdin() -> Result<String, Failure> {
    match TextReader::new(io::stdin().lock(), MAX_INPUT_BYTES).read_all() {
        Ok((text, _encoding)) => Ok(text),
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
            Err(Failure::Input(format!("N, on standard input, is too long: {TOO_LONG}")))
        }
        Err(error) => Err(Failure::Input(format!("N could not be read from standard input: {error}"))),
    }
}

fn list_records(count: u64, out: &mut Output) -> Done {
    out.list(fusc::records().take(count as usize), |out, index| {
        let value = fusc::at(&index).to_string();
        if out.is_json {
            write!(out, "{}", json!({ "index": index.to_string(), "value": value }))
        } else {
            write!(out, "{index} {value}")
        }
    })?;
    out.end_json()
}

fn list(from: &str, count: &str, is_bfile: bool, out: &mut Output) -> Done {
    let from = argument("--from", from, fusc::parse_index)?;
    let count = argument("--count", count, fusc::parse_index)?;
    if count.is_zero() {
        return out.numbers(std::iter::empty::<u8>());
    }
    let last_index = &from + &count - 1u8;
    if !number::fits(&last_index, 10, MOST_INDEX_DIGITS) {
        return Err(Failure::Input(format!("--from and --count reach too far: {TOO_LONG}")));
    }
    let with_indices = is_bfile && !out.is_json;
    write_terms(&from, u64::try_from(count).ok(), with_indices, out)
}

/// `count` is `None` if it does not fit in 64 bits, and such a list is as good as endless.
fn write_terms(from: &UBig, count: Option<u64>, with_indices: bool, out: &mut Output) -> Done {
    let meter = Meter::for_list(count);
    let Punctuation { open, separator, close } = if out.is_json { JSON_STRINGS } else { LINES };
    let mut batches = Batches::from(from);
    let mut remaining = count.unwrap_or(u64::MAX);
    let mut next_index = with_indices.then(|| from.clone());
    let digit_table = DigitTable::new(remaining, separator);
    let mut text = Vec::new();

    out.write_all(open.as_bytes())?;
    while remaining > 0 {
        let (term_count, mut length) = match batches.next_batch() {
            Batch::Small(terms) => {
                let wanted = usize::try_from(remaining).unwrap_or(usize::MAX);
                let terms = &terms[..terms.len().min(wanted)];
                let length = if with_indices {
                    format_terms(terms, &mut next_index, separator, &mut text)?
                } else {
                    digit_table.write_all(terms, &mut text)
                };
                (terms.len() as u64, length)
            }
            Batch::Large(term) => (1, format_terms(&[term], &mut next_index, separator, &mut text)?),
        };
        remaining -= term_count;
        if remaining == 0 {
            // No separator follows the last term.
            length -= separator.len();
        }
        out.write_all(&text[..length])?;
        meter.advance(term_count);
    }
    out.write_all(close.as_bytes())?;
    Ok(())
}

/// A slower [`DigitTable::write_all`] that takes terms of any size, and numbers them if `next_index` is given.
fn format_terms(
    terms: &[impl Display],
    next_index: &mut Option<UBig>,
    separator: &str,
    text: &mut Vec<u8>,
) -> io::Result<usize> {
    text.clear();
    for term in terms {
        if let Some(index) = next_index {
            write!(text, "{index} ")?;
            *index += 1u8;
        }
        write!(text, "{term}{separator}")?;
    }
    Ok(text.len())
}
