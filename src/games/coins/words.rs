//! The coin game in words: its notation, its phrases, and how it looks to a beginner.

use serde_json::json;

use super::{Coins, End, explain::explain, money::Currency};
use crate::{
    rules::{Entry, Explanation, NamedDrill, Playable, SeatedPlayer, Solved, Value},
    text::{Refusal, joined},
};

impl Playable for Coins {
    type Picture = super::explain::Picture;

    const ENTRY: &Entry = &super::ENTRY;
    const DRILLS: &[NamedDrill<Self>] = super::drills::ALL;

    /// A beginner takes the larger coin, so an end's appeal is its coin's worth.
    fn appeal(&self, end: End) -> i64 {
        self.coin_at(end).map_or(0, i64::from)
    }

    fn pieces(&self) -> u64 {
        self.coins().len() as u64
    }

    fn goal(&self) -> String {
        let goal = if self.currency() == Currency::Points { "Most points win." } else { "Most money wins." };
        goal.into()
    }

    fn layout(&self) -> String {
        self.currency().line(self.coins())
    }

    fn report(&self, players: &[SeatedPlayer; 2]) -> String {
        let colon = if self.coins().is_empty() { "" } else { ": " };
        let totals = self.score(players).unwrap_or_default();
        format!("{}{colon}{}. Totals: {totals}", self.remaining(), self.layout())
    }

    fn state(&self) -> serde_json::Value {
        let yours = self.total(self.mover());
        let theirs = self.total(self.mover().other());
        json!({ "line": self.coins(), "yours": yours, "theirs": theirs })
    }

    fn notation(&self, end: End) -> String {
        match end {
            End::Left => "l".into(),
            End::Right => "r".into(),
        }
    }

    fn parse_move(&self, text: &str) -> Result<End, Refusal> {
        match text.trim().to_lowercase().as_str() {
            "l" | "left" => Ok(End::Left),
            "r" | "right" => Ok(End::Right),
            _ => Err(Self::phrases().not_a_move()),
        }
    }

    fn describe(&self, end: End) -> String {
        format!("{} from the {}", self.money(self.appeal(end)), end.word())
    }

    fn score(&self, players: &[SeatedPlayer; 2]) -> Option<String> {
        let totals = players.map(|player| format!("{} {}", player.name, self.money(self.total(player.seat))));
        Some(joined(totals, ", "))
    }

    fn margin(&self, difference: Value) -> Option<String> {
        Some(self.money(difference).to_string())
    }

    fn suits_lesson(&self, lesson: &str) -> bool {
        super::lessons::suits(self, lesson)
    }

    fn explain(&self, lesson: Option<&str>) -> Explanation<End, Self::Picture> {
        explain(self, &self.values(), lesson)
    }
}
