//! `arcade fusc list`, `at`, `index` and `records`.

use std::io::{
    Write, {self},
};

use serde_json::json;

use super::{args::FuscCommand, digits::Digits};
use crate::{
    math::{
        UBig,
        fusc::{
            Batch, Batches, MOST_INDEX_DIGITS, {self},
        },
        number::{
            NumberError, {self},
        },
    },
    script::{Done, Failure, Meter, Output, argument},
    text::encoding::TextReader,
};

/// Room for the longest index, with separators, in UTF-16.
const MOST_INPUT_BYTES: u64 = 3 * MOST_INDEX_DIGITS as u64;

pub(super) fn run(command: FuscCommand, out: &mut Output) -> Done {
    match command {
        FuscCommand::List { from, count, bfile } => {
            let (from, count) =
                (argument("--from", &from, fusc::parse_index)?, argument("--count", &count, fusc::parse_index)?);
            if !count.is_zero() && !number::fits(&(&from + &count - 1u8), 10, MOST_INDEX_DIGITS) {
                return Err(Failure::Input(format!(
                    "--from and --count reach too far: {}",
                    NumberError::TooLong(MOST_INDEX_DIGITS)
                )));
            }
            list(&from, u64::try_from(count).ok(), bfile && !out.is_json, out)
        }
        FuscCommand::At { index } => {
            let text = if index == "-" { read_index()? } else { index };
            let meter = Meter::start(None);
            let index = argument("N", &text, fusc::parse_index)?;
            let (value, index) = (fusc::at(&index).to_string(), out.is_json.then(|| index.to_string()));
            drop(meter);
            out.answer(&value, || json!({ "index": index, "value": value }))
        }
        FuscCommand::Index { fraction } => {
            let index = argument("P/Q", &fraction, fusc::parse_fraction)?.to_string();
            out.answer(&index, || json!({ "index": index }))
        }
        FuscCommand::Records { count } => {
            out.list(fusc::records().take(count as usize), |out, index| {
                match (fusc::at(&index).to_string(), out.is_json) {
                    (value, true) => write!(out, "{}", json!({ "index": index.to_string(), "value": value })),
                    (value, false) => write!(out, "{index} {value}"),
                }
            })?;
            out.end_json()
        }
    }
}

fn read_index() -> Result<String, Failure> {
    TextReader::new(io::stdin().lock(), MOST_INPUT_BYTES).read_all().map(|(text, _)| text).map_err(|error| match error
        .kind()
    {
        io::ErrorKind::FileTooLarge => {
            Failure::Input(format!("N, on standard input, is too long: {}", NumberError::TooLong(MOST_INDEX_DIGITS)))
        }
        _ => Failure::Input(format!("N could not be read from standard input: {error}")),
    })
}

/// A count past 2^64 is as good as endless.
fn list(from: &UBig, count: Option<u64>, bfile: bool, out: &mut Output) -> Done {
    if count == Some(0) {
        return out.numbers(std::iter::empty::<u8>());
    }
    let meter = Meter::for_list(count);
    let [open, between, close] = if out.is_json { ["[\"", "\",\"", "\"]\n"] } else { ["", "\n", "\n"] };
    let (mut batches, mut left, mut index) = (Batches::from(from), count.unwrap_or(u64::MAX), from.clone());
    let (digits, mut text) = (Digits::new(left, between), Vec::new());
    out.write_all(open.as_bytes())?;
    while left > 0 {
        let (terms, length) = match batches.next_batch() {
            Batch::Small(terms) => {
                let terms = &terms[..terms.len().min(left.try_into().unwrap_or(usize::MAX))];
                let length = if bfile {
                    slowly(terms, Some(&mut index), between, &mut text)?
                } else {
                    digits.write_all(terms, &mut text)
                };
                (terms.len() as u64, length)
            }
            Batch::Large(term) => (1, slowly([term], bfile.then_some(&mut index), between, &mut text)?),
        };
        left -= terms;
        out.write_all(&text[..length - if left == 0 { between.len() } else { 0 }])?;
        meter.advance(terms);
    }
    Ok(out.write_all(close.as_bytes())?)
}

/// Like [`Digits::write_all`], for any term, and with its index if there is one.
fn slowly(
    terms: impl IntoIterator<Item = impl std::fmt::Display>,
    mut index: Option<&mut UBig>,
    after: &str,
    text: &mut Vec<u8>,
) -> io::Result<usize> {
    text.clear();
    for term in terms {
        if let Some(index) = &mut index {
            write!(text, "{index} ")?;
            **index += 1u8;
        }
        write!(text, "{term}{after}")?;
    }
    Ok(text.len())
}
