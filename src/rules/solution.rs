//! What `solve` prints, for a game that is simply won or lost.

use serde_json::json;

use super::Playable;
use crate::{
    script::{Done, Output},
    text::joined,
};

const MOST_MOVES_IN_JSON: usize = 1000;
const MOST_MOVES_IN_WORDS: usize = 8;

/// Who wins a position, how and why. A game can add to either form before it is printed.
pub(crate) struct Solution {
    pub(crate) lines: Vec<String>,
    pub(crate) json: serde_json::Value,
}

impl Solution {
    pub(crate) fn new<G: Playable>(game: &G, winning_moves: impl Iterator<Item = G::Move>) -> Self {
        // One more than is listed shows whether the list is whole.
        let winning_moves: Vec<G::Move> = winning_moves.take(MOST_MOVES_IN_JSON + 1).collect();
        let first_wins = game.value() > 0;

        let winner = if first_wins { "first" } else { "second" };
        let mut lines = vec![format!("{}. {}", game.layout(), game.rules()), format!("The {winner} player wins.")];
        if !winning_moves.is_empty() {
            lines.push(format!("How: {}.", in_words(game, &winning_moves)));
        }
        if game.is_over() {
            lines.push("There is no move to make.".into());
        } else {
            lines.push(format!("Why: {}", game.explain(None).reasons.join(" ")));
        }

        let listed = winning_moves.iter().take(MOST_MOVES_IN_JSON);
        let typed: Vec<String> = listed.map(|&option| game.notation(option)).collect();
        let is_whole = winning_moves.len() <= MOST_MOVES_IN_JSON;
        Self { lines, json: json!({ "first_wins": first_wins, "moves": typed, "all": is_whole }) }
    }

    pub(crate) fn print(self, out: &mut Output) -> Done {
        out.answer(self.lines.join("\n"), || self.json)
    }
}

fn in_words<G: Playable>(game: &G, moves: &[G::Move]) -> String {
    let one_in_words = |&option: &G::Move| {
        format!("{} {} (typed {})", game.verb(option).present, game.describe(option), game.notation(option))
    };
    let first_few = joined(moves.iter().take(MOST_MOVES_IN_WORDS).map(one_in_words), "; or ");
    if moves.len() > MOST_MOVES_IN_WORDS { format!("{first_few}; and more, which --json lists") } else { first_few }
}
