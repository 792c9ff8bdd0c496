//! What `solve` prints, for a game that is simply won or lost.

use serde_json::json;

use super::Playable;
use crate::{
    script::{Done, Output},
    text::joined,
};

const MOST_IN_JSON: usize = 1000;
const MOST_TOLD: usize = 8;

pub(crate) fn print_solution<G: Playable>(game: &G, winning: impl Iterator<Item = G::Move>, out: &mut Output) -> Done {
    let (winning, first_wins) = (winning.take(MOST_IN_JSON + 1).collect::<Vec<_>>(), game.value() > 0);
    let mut lines = vec![
        format!("{}. {}", game.layout(), game.rules()),
        format!("The {} player wins.", if first_wins { "first" } else { "second" }),
    ];
    if !winning.is_empty() {
        let told = |&option: &G::Move| {
            format!("{} {} (typed {})", game.verb().present, game.describe(option), game.notation(option))
        };
        let rest = if winning.len() > MOST_TOLD { "; and more, which --json lists" } else { "" };
        lines.push(format!("How: {}{rest}.", joined(winning.iter().take(MOST_TOLD).map(told), "; or ")));
    }
    lines.push(if game.is_over() {
        "There is no move to make.".into()
    } else {
        format!("Why: {}", game.explain(None).reasons.join(" "))
    });
    out.answer(lines.join("\n"), || {
        let moves: Vec<String> = winning.iter().take(MOST_IN_JSON).map(|&option| game.notation(option)).collect();
        json!({ "first_wins": first_wins, "moves": moves, "all": winning.len() <= MOST_IN_JSON })
    })
}
