//! The coin game in words: its notation, its phrases, and how it looks to a beginner.

use serde_json::json;

use super::{Coins, End, explain::explain, money::Currency};
use crate::{
    rules::{Explanation, NamedDrill, Playable, SeatedPlayer, Solved, Value, Verb},
    text::{Refusal, counted, joined, refuse},
};

impl Playable for Coins {
    type Picture = super::explain::Picture;

    const VERB: Verb = Verb::TAKE;
    const DRILLS: &[NamedDrill<Self>] = super::drills::ALL;

    fn appeal(&self, end: End) -> i64 {
        self.coin_at(end).map_or(0, i64::from)
    }

    fn pieces(&self) -> u64 {
        self.coins().len() as u64
    }

    fn remaining(&self) -> String {
        counted(self.pieces(), "coin") + " left"
    }

    fn rules(&self) -> String {
        let aim = if self.currency() == Currency::Points { "Most points win" } else { "Most money wins" };
        format!("Take a coin from either end. {aim}.")
    }

    fn layout(&self) -> String {
        self.currency().line(self.coins())
    }

    fn report(&self, players: &[SeatedPlayer; 2]) -> String {
        let colon = if self.coins().is_empty() { "" } else { ": " };
        format!("{}{colon}{}. Totals: {}", self.remaining(), self.layout(), self.score(players).unwrap_or_default())
    }

    fn state(&self) -> serde_json::Value {
        json!({ "line": self.coins(), "yours": self.total(self.mover()), "theirs": self.total(self.mover().other()) })
    }

    fn question(&self) -> &'static str {
        "Left or right (l or r)?"
    }

    fn notation(&self, end: End) -> String {
        end.word()[..1].into()
    }

    fn parse_move(&self, text: &str) -> Result<End, Refusal> {
        match text.trim().to_lowercase().as_str() {
            "l" | "left" => Ok(End::Left),
            "r" | "right" => Ok(End::Right),
            _ => refuse!("type l for the left coin or r for the right"),
        }
    }

    fn describe(&self, end: End) -> String {
        format!("{} from the {}", self.money(self.appeal(end)), end.word())
    }

    fn score(&self, players: &[SeatedPlayer; 2]) -> Option<String> {
        Some(joined(players.map(|player| format!("{} {}", player.name, self.money(self.total(player.seat)))), ", "))
    }

    fn margin(&self, difference: Value) -> String {
        self.money(difference).to_string()
    }

    fn verdict(&self, value: Value) -> String {
        match value {
            0 => "ties".into(),
            1.. => format!("wins by {}", self.money(value)),
            _ => format!("loses by {}", self.money(-value)),
        }
    }

    fn explain(&self) -> Explanation<End, Self::Picture> {
        self.explain_by("")
    }

    fn explain_by(&self, idea: &str) -> Explanation<End, Self::Picture> {
        explain(self, &self.values(), idea)
    }
}
