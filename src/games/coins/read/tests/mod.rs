//! Helpers that the tests of the coin reader share.

mod lists;
mod properties;
mod tables;

use std::io::Read;

use super::{Options, Reading, parse_line, read_file};
use crate::{games::coins::Coin, text::Refusal};

fn read_typed(text: &str) -> Result<Vec<Coin>, Refusal> {
    parse_line(text, Options::default()).map(|reading| reading.coins)
}

fn read_coins(file: impl Read) -> Result<Vec<Coin>, Refusal> {
    read_file(file, Options::default()).map(|reading| reading.coins)
}

/// Reads `text` as a file. Returns the coins as they are shown, with ` | ` before each note, or else the refusal.
fn outcome(text: &str, options: Options) -> String {
    match read_file(text.as_bytes(), options) {
        Ok(Reading { coins, currency, notes }) => {
            let mut parts = vec![currency.line(&coins)];
            parts.extend(notes);
            parts.join(" | ")
        }
        Err(refusal) => format!("refused: {refusal}"),
    }
}

/// Whether `text` matches `pattern`. In a pattern `start*later`, the part `later` may be anywhere after `start`.
fn matches_pattern(text: &str, pattern: &str) -> bool {
    match pattern.split_once('*') {
        Some((start, later)) => text.strip_prefix(start).is_some_and(|rest| rest.contains(later)),
        None => text == pattern,
    }
}

/// Checks cases that each give the text of a file and a pattern for its [`outcome`]. It reports all that fail.
#[track_caller]
fn check(options: Options, cases: &[(&str, &str)]) {
    let mut failures = Vec::new();
    for &(text, pattern) in cases {
        let outcome = outcome(text, options);
        if !matches_pattern(&outcome, pattern) {
            failures.push((text, outcome));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}
