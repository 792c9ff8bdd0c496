//! Kayles in words: its notation, its phrases, and how it looks to a beginner.

use serde_json::json;

use super::{
    lane::{Knock, Lane, Pin},
    rules::PLAIN,
};
use crate::{
    math::number,
    rules::{Entry, Explanation, NamedDrill, Playable, SeatedPlayer, Solved, heaps::typed_numbers},
    text::{Refusal, counted, grouped, joined},
};

const MOST_ROWS_TOLD: usize = 12;

impl Lane {
    pub(super) fn is_plain(&self) -> bool {
        self.code().to_string() == PLAIN
    }

    /// What the code allows.
    pub(super) fn allowed(&self) -> String {
        const PLACES: [&str; 8] = [
            "",
            "if that is a whole row",
            "from the end of a longer row",
            "from the end of a row",
            "from inside a row",
            "as a whole row or from inside one",
            "from a longer row",
            "from anywhere",
        ];
        if self.is_plain() {
            return "Knock down one pin, or two neighbours".into();
        }
        let digit =
            |count: usize| (0..3).map(|rows| usize::from(self.code().allows(count, rows)) << rows).sum::<usize>();
        let ways = (1..=self.code().most_taken())
            .filter(|&count| digit(count) > 0)
            .map(|count| format!("{count} {}", PLACES[digit(count)]));
        format!(
            "Knock down {}",
            Some(joined(ways, "; or ")).filter(|ways| !ways.is_empty()).unwrap_or("nothing".into())
        )
    }

    fn spans(&self) -> String {
        joined(self.rows.iter().map(|row| self.span(row.first, row.length.into())), ", ")
    }

    /// `4`, or `4-5`.
    fn span(&self, first: Pin, count: Pin) -> String {
        match count {
            1 => (first + 1).to_string(),
            _ => format!("{}-{}", first + 1, (first + count - 1) % self.total + 1),
        }
    }
}

impl Playable for Lane {
    type Picture = super::explain::Picture;

    const ENTRY: &Entry = &super::ENTRY;
    const DRILLS: &[NamedDrill<Self>] = super::drills::ALL;

    fn pieces(&self) -> u64 {
        self.lengths().fold(0, u64::saturating_add)
    }

    fn how_to_move(&self) -> String {
        format!("{}.", self.allowed())
    }

    fn goal(&self) -> String {
        if self.is_plain() { "Whoever fells the last wins." } else { "Whoever moves last wins." }.into()
    }

    fn layout(&self) -> String {
        match self.rows[..] {
            [] => "No pins".into(),
            [row] => format!("{} of {}", if self.is_ring { "A ring" } else { "One row" }, counted(row.length, "pin")),
            _ if self.rows.len() <= MOST_ROWS_TOLD && self.total < 100 => {
                format!("Rows of {} pins, numbered {}", joined(self.lengths(), ", "), self.spans())
            }
            _ if self.rows.len() <= MOST_ROWS_TOLD => format!("Rows of {} pins", joined(self.lengths(), ", ")),
            _ => format!("{} rows of pins", grouped(self.rows.len())),
        }
    }

    fn report(&self, _: &[SeatedPlayer; 2]) -> String {
        let rows = self.spans();
        format!(
            "{}{}{rows}{}",
            self.remaining(),
            if rows.is_empty() { "" } else { ": " },
            if self.is_ring { ", in a ring" } else { "" }
        )
    }

    fn state(&self) -> serde_json::Value {
        json!({ "rows": self.lengths().collect::<Vec<_>>(), "first_pins": self.rows.iter().map(|row| row.first as u64 + 1).collect::<Vec<_>>(), "code": self.code().to_string(), "ring": self.is_ring })
    }

    fn notation(&self, Knock { first, count }: Knock) -> String {
        self.span(first, count as Pin)
    }

    fn parse_move(&self, text: &str) -> Result<Knock, Refusal> {
        let ends = typed_numbers(&number::plain(text).replace('-', " "))
            .filter(|_| !text.trim().starts_with('-'))
            .unwrap_or_default();
        let (Some(one @ 1..), Some(other @ 1..), ..=2) = (ends.first().copied(), ends.last().copied(), ends.len())
        else {
            return Err(Self::phrases().not_a_move());
        };
        let [low, high] = [one.min(other), one.max(other)].map(|pin| Pin::from(pin) - 1);
        let round_the_end = Knock { first: high, count: 2 };
        if low == 0 && high + 1 == self.total && high > 1 && self.play(round_the_end).is_ok() {
            return Ok(round_the_end);
        }
        Ok(Knock { first: low, count: usize::try_from(high - low + 1).unwrap_or(usize::MAX) })
    }

    fn describe(&self, knock: Knock) -> String {
        format!("{} {}", if knock.count == 1 { "pin" } else { "pins" }, self.notation(knock))
    }

    fn explain(&self, _: Option<&str>) -> Explanation<Knock, Self::Picture> {
        super::explain::explain(self)
    }
}
