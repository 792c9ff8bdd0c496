//! The fusc explorer's jobs that can, for a long index, take more time than there is between two frames.

use dashu_int::ops::BitTest;

use crate::{
    math::{
        UBig,
        fusc::{self, Term},
        number::{self, NumberError},
    },
    screens::{explorer::command_page, page::Page},
    text::Refusal,
};

/// For an index of up to this many digits, a query takes about a millisecond.
const MAX_QUICK_DIGITS: usize = 5000;
/// A decimal digit is a little over three bits.
const QUICK_BITS_LIMIT: usize = 3 * MAX_QUICK_DIGITS;
/// A fraction that is typed in fewer bytes than this is quick to turn into an index.
const QUICK_FRACTION_LIMIT: usize = 100;

pub(super) enum Query {
    /// Finds the term for an index or a fraction, as it was typed.
    Find(String),
    /// Finds the term at an index.
    Jump(UBig),
    /// Writes out a term's numbers in full.
    InFull(Term),
    /// Writes a command line. The number in the middle of it may be long, and so slow to write out.
    Command { before: &'static str, number: UBig, after: String },
}

pub(super) enum QueryResult {
    Term(Term),
    Page(Page),
    Refused(Refusal),
}

impl Query {
    /// Whether the query can run between two frames, with no need of a worker thread.
    pub(super) fn is_quick(&self) -> bool {
        match self {
            Self::Find(text) if is_fraction(text) => {
                text.len() < QUICK_FRACTION_LIMIT && fusc::parse_fraction(text).is_ok_and(|index| is_short(&index))
            }
            Self::Find(text) => {
                text.len() <= 2 * MAX_QUICK_DIGITS
                    && !matches!(number::decimal(text, MAX_QUICK_DIGITS), Err(NumberError::TooLong(_)))
            }
            Self::Jump(number) | Self::Command { number, .. } => is_short(number),
            Self::InFull(term) => is_short(&term.index),
        }
    }

    pub(super) fn run(self) -> QueryResult {
        match self {
            Self::Find(text) => match parse_index_or_fraction(&text) {
                Ok(index) => QueryResult::Term(Term::at(index)),
                Err(why) => QueryResult::Refused(why),
            },
            Self::Jump(index) => QueryResult::Term(Term::at(index)),
            Self::InFull(term) => QueryResult::Page(Page::whole([
                ("n", term.index.to_string()),
                ("fusc(n)", term.value.to_string()),
                ("fusc(n+1)", term.following.to_string()),
            ])),
            Self::Command { before, number, after } => {
                QueryResult::Page(command_page(format!("arcade fusc {before}{number}{after}")))
            }
        }
    }
}

pub(super) fn is_short(number: &UBig) -> bool {
    number.bit_len() < QUICK_BITS_LIMIT
}

fn is_fraction(text: &str) -> bool {
    number::normalise(text).contains('/')
}

fn parse_index_or_fraction(text: &str) -> Result<UBig, Refusal> {
    if is_fraction(text) { fusc::parse_fraction(text) } else { Ok(fusc::parse_index(text)?) }
}
