//! Work on fusc indices that can be too long for the space between two frames.

use dashu_int::ops::BitTest;

use crate::{
    math::{
        UBig,
        fusc::{
            Term, {self},
        },
        number::{
            NumberError, {self},
        },
    },
    screens::page::Page,
    text::Refusal,
};

/// Up to here a query takes about a millisecond, and is done on the spot.
const QUICK_DIGITS: usize = 5000;

pub(crate) enum Query {
    /// An index or a fraction, as typed.
    Find(String),
    Jump(UBig),
    Whole(Term),
    /// A command with an index in the middle.
    Command(&'static str, UBig, String),
}

pub(crate) enum Found {
    Term(Term),
    Page(Page),
    Refused(Refusal),
}

impl Query {
    pub(crate) fn is_quick(&self) -> bool {
        let is_short = |index: &UBig| index.bit_len() < 3 * QUICK_DIGITS;
        match self {
            Self::Find(text) if is_fraction(text) => {
                text.len() < 100 && fusc::parse_fraction(text).is_ok_and(|index| is_short(&index))
            }
            Self::Find(text) => {
                text.len() <= 2 * QUICK_DIGITS
                    && !matches!(number::decimal(text, QUICK_DIGITS), Err(NumberError::TooLong(_)))
            }
            Self::Jump(index) | Self::Whole(Term { index, .. }) | Self::Command(_, index, _) => is_short(index),
        }
    }

    pub(crate) fn run(self) -> Found {
        match self {
            Self::Find(text) => {
                let index = if is_fraction(&text) {
                    fusc::parse_fraction(&text)
                } else {
                    fusc::parse_index(&text).map_err(Refusal::from)
                };
                index.map_or_else(Found::Refused, |index| Found::Term(Term::at(index)))
            }
            Self::Jump(index) => Found::Term(Term::at(index)),
            Self::Whole(Term { index, value, following }) => Found::Page(Page::whole(
                [("n", index), ("fusc(n)", value), ("fusc(n+1)", following)]
                    .map(|(name, number)| (name, number.to_string())),
            )),
            Self::Command(before, index, after) => Found::Page(Page::command(
                "This prints what the view shows.",
                format!("arcade fusc {before}{index}{after}"),
            )),
        }
    }
}

fn is_fraction(text: &str) -> bool {
    number::plain(text).contains('/')
}
