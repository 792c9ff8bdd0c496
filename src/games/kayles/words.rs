//! Kayles in words: its rules, its positions and the notation of its moves.

use serde_json::json;

use super::{
    lane::{Knock, Lane, Pin},
    rules::PLAIN,
};
use crate::{
    math::number,
    rules::{Entry, Explanation, NamedDrill, Playable, SeatedPlayer, Sheet, Solved, heaps::typed_numbers},
    text::{Refusal, counted, grouped, joined},
};

const LONGEST_TAUGHT: u64 = 7;
const MOST_ROWS_LISTED: usize = 12;
/// The layout of a game that starts with more pins than this leaves out their numbers.
const MOST_PINS_NUMBERED: Pin = 99;

/// Where pins may be knocked down, for each digit of an octal code. A digit of 0 allows nothing.
const MEANING_OF_DIGIT: [&str; 8] = [
    "",
    "if that is a whole row",
    "from the end of a longer row",
    "from the end of a row",
    "from inside a row",
    "as a whole row or from inside one",
    "from a longer row",
    "from anywhere",
];

impl Lane {
    /// Whether this is Kayles itself, and not another octal game.
    pub(super) fn is_plain(&self) -> bool {
        self.code().to_string() == PLAIN
    }

    /// What the code allows, as a sentence with no full stop.
    pub(super) fn allowed_knocks(&self) -> String {
        if self.is_plain() {
            return "Knock down one pin, or two neighbours".into();
        }
        let mut ways = Vec::new();
        for count in 1..=self.code().most_taken() {
            let digit = self.digit_for(count);
            if digit > 0 {
                ways.push(format!("{count} {}", MEANING_OF_DIGIT[digit]));
            }
        }
        if ways.is_empty() {
            return "Knock down nothing".into();
        }
        format!("Knock down {}", ways.join("; or "))
    }

    /// The code's digit for a knock of `count` pins. It has one bit for each number of rows that the knock may leave.
    fn digit_for(&self, count: usize) -> usize {
        let mut digit = 0;
        for rows_left in 0..=2 {
            if self.code().allows(count, rows_left) {
                digit |= 1 << rows_left;
            }
        }
        digit
    }

    /// The numbers of the pins in each row, like `1-3, 5, 8-11`.
    fn row_spans(&self) -> String {
        joined(self.rows.iter().map(|row| self.span(row.first, row.length.into())), ", ")
    }

    /// The numbers of a run of pins, like `4` or `4-5`.
    fn span(&self, first: Pin, count: Pin) -> String {
        if count == 1 {
            return (first + 1).to_string();
        }
        let last = (first + count - 1) % self.total;
        format!("{}-{}", first + 1, last + 1)
    }
}

/// Reads `4` or `4-5` as the lowest and the highest pin of a run. The two ends may be typed in either order.
fn parse_ends(text: &str) -> Option<[Pin; 2]> {
    if text.trim().starts_with('-') {
        return None;
    }
    let numbers = typed_numbers(&number::normalise(text).replace('-', " "))?;
    let [lowest, highest] = match numbers[..] {
        [only] => [only, only],
        [one, other] => [one.min(other), one.max(other)],
        _ => return None,
    };
    if lowest == 0 {
        return None;
    }
    Some([Pin::from(lowest - 1), Pin::from(highest - 1)])
}

impl Playable for Lane {
    type Picture = super::explain::Picture;

    const ENTRY: &Entry = &super::ENTRY;
    const DRILLS: &[NamedDrill<Self>] = super::drills::ALL;

    fn notebook(&self) -> Vec<Sheet> {
        vec![super::drills::sheet(self)]
    }

    fn boxes_in_notebook(&self) -> Vec<Vec<String>> {
        vec![super::drills::boxes(self)]
    }

    fn pieces(&self) -> u64 {
        self.lengths().fold(0, u64::saturating_add)
    }

    fn how_to_move(&self) -> String {
        format!("{}.", self.allowed_knocks())
    }

    fn goal(&self) -> String {
        let goal = if self.is_plain() { "Whoever fells the last wins." } else { "Whoever moves last wins." };
        goal.into()
    }

    fn layout(&self) -> String {
        if self.rows.is_empty() {
            return "No pins".into();
        }
        if let [row] = self.rows[..] {
            let shape = if self.is_ring { "A ring" } else { "One row" };
            return format!("{shape} of {}", counted(row.length, "pin"));
        }
        if self.rows.len() > MOST_ROWS_LISTED {
            return format!("{} rows of pins", grouped(self.rows.len()));
        }
        let lengths = joined(self.lengths(), ", ");
        if self.total > MOST_PINS_NUMBERED {
            return format!("Rows of {lengths} pins");
        }
        format!("Rows of {lengths} pins, numbered {}", self.row_spans())
    }

    fn report(&self, _: &[SeatedPlayer; 2]) -> String {
        let spans = self.row_spans();
        let colon = if spans.is_empty() { "" } else { ": " };
        let shape = if self.is_ring { ", in a ring" } else { "" };
        format!("{}{colon}{spans}{shape}", self.remaining())
    }

    fn state(&self) -> serde_json::Value {
        let lengths: Vec<u64> = self.lengths().collect();
        let first_pins: Vec<u64> = self.rows.iter().map(|row| row.first as u64 + 1).collect();
        json!({
            "rows": lengths,
            "first_pins": first_pins,
            "code": self.code().to_string(),
            "ring": self.is_ring,
        })
    }

    fn notation(&self, Knock { first, count }: Knock) -> String {
        self.span(first, count as Pin)
    }

    fn parse_move(&self, text: &str) -> Result<Knock, Refusal> {
        let Some([lowest, highest]) = parse_ends(text) else {
            return Err(Self::phrases().not_a_move());
        };
        // In a ring the last pin stands next to the first, so naming those two means only that pair.
        let names_both_ends = lowest == 0 && highest + 1 == self.total && highest > 1;
        let round_the_end = Knock { first: highest, count: 2 };
        if names_both_ends && self.play(round_the_end).is_ok() {
            return Ok(round_the_end);
        }
        let count = usize::try_from(highest - lowest + 1).unwrap_or(usize::MAX);
        Ok(Knock { first: lowest, count })
    }

    fn describe(&self, knock: Knock) -> String {
        let noun = if knock.count == 1 { "pin" } else { "pins" };
        format!("{noun} {}", self.notation(knock))
    }

    /// The course works out the labels of short rows only. Medley's lessons rely on the same ones.
    fn suits_lesson(&self, lesson: &str) -> bool {
        let needs_labels = matches!(lesson, "row-labels" | "disguise" | "pair-the-tables" | "medley-challenge");
        !needs_labels || self.lengths().all(|length| length <= LONGEST_TAUGHT)
    }

    fn explain(&self, _: Option<&str>) -> Explanation<Knock, Self::Picture> {
        super::explain::explain(self)
    }
}
