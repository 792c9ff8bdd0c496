//! Rules for games that are typed in one line, such as `n -> n-k if k <= n/2`, and their solution.
//!
//! `docs/rules.md` describes the language. A rule goes through these files in order:
//!
//! | file | job |
//! | --- | --- |
//! | `tokens` and `parse` | turn its text into the tree in `syntax`, or into a [`Fault`] |
//! | `plan` | finds each line's choices, and the order in which to try them |
//! | `moves` | lists the moves of a piece. `exact` tries one choice at a time, and `linear` tries many at once |
//! | `solver` | gives each piece a value, by one of the `measures`, and keeps it in `values` |
//! | `misere` | searches whole tables, for games in which the last move loses |
//! | `pattern` | looks for a pattern in the values |
//!
//! All of this work is counted against the limits in `work`, so no rule can run for ever.

mod exact;
mod fault;
mod linear;
mod measures;
mod misere;
mod moves;
mod number;
mod parse;
pub(crate) mod pattern;
mod piece;
mod plan;
mod solver;
mod syntax;
mod tokens;
mod values;
mod work;

use std::{fmt, str::FromStr};

pub(crate) use fault::Fault;
pub(crate) use measures::{Grundy, LongestGame};
pub(crate) use misere::MisereSearch;
pub(crate) use piece::{Piece, pieces_in_words};
use plan::Plan;
pub(crate) use solver::Solver;
pub(crate) use work::{Limits, Trouble};

use crate::text::{counted, grouped, joined};

pub(crate) const MOST_CHARACTERS: usize = 2000;
pub(crate) const MOST_LINES: usize = 40;
/// Each of these ends a line of a rule.
pub(crate) const LINE_ENDS: [char; 3] = [';', '\n', '\r'];

/// A rule that has been read and checked. It is displayed on one line, with `;` between its own lines.
pub(crate) struct Rule {
    text: String,
    lines: Vec<Plan>,
    /// How many numbers a piece has.
    width: usize,
}

impl Rule {
    pub(crate) fn width(&self) -> usize {
        self.width
    }

    /// Whether a move can leave more than one piece.
    pub(crate) fn splits(&self) -> bool {
        self.lines.iter().any(|line| line.results.len() > 1)
    }

    /// The letters that the first line gives to a piece's numbers, if it names them all.
    pub(crate) fn letters(&self) -> Option<Vec<char>> {
        self.lines[0].pattern.iter().map(|slot| Some(slot.letter()?.as_char())).collect()
    }
}

impl FromStr for Rule {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        if text.chars().count() > MOST_CHARACTERS {
            return Err(Fault::of_whole(format!("the limit for a rule is {} characters", grouped(MOST_CHARACTERS))));
        }
        let mut lines: Vec<Plan> = Vec::new();
        let mut texts = Vec::new();
        for (index, line) in text.replace("\r\n", "\n").split(LINE_ENDS).enumerate() {
            if line.trim().is_empty() {
                continue;
            }
            let on_this_line = |fault: Fault| fault.on_line(index, line);
            let plan = parse::line(line).and_then(Plan::of).map_err(on_this_line)?;
            if let Some(first) = lines.first()
                && first.pattern.len() != plan.pattern.len()
            {
                let wanted = counted(first.pattern.len(), "number");
                return Err(on_this_line(Fault::at(0, format!("every piece needs {wanted}, as on the first line"))));
            }
            lines.push(plan);
            texts.push(joined(line.split_whitespace(), " "));
        }
        if lines.len() > MOST_LINES {
            return Err(Fault::of_whole(format!("the limit for a rule is {MOST_LINES} lines")));
        }
        let Some(width) = lines.first().map(|first| first.pattern.len()) else {
            return Err(Fault::of_whole("type a move, like n -> n-1"));
        };
        // The text must read back, so the spaces are left out if they would make it too long.
        let spaced = texts.join("; ");
        let text = if spaced.chars().count() > MOST_CHARACTERS { texts.join(";") } else { spaced };
        Ok(Self { text, lines, width })
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

#[cfg(test)]
mod tests;
