//! Judges one answer to each kind of task, and words the reply.

use std::fmt::Display;

use super::fusc::{explain_wrong_turns, place_after};
use crate::{
    play::{
        opponent::Levels,
        review::{TurningPoint, standing},
        round::Round,
    },
    rules::{Drill, Move, Position, Seat},
    text::{Refusal, capitalised, refuse},
};

/// The verdict on an answer.
pub(crate) enum Reply {
    /// The step is done. The text is what to tell the learner.
    Right(String),
    /// The answer is wrong. The text says why, and the refutation shows it.
    NotYet(String, Box<Refutation>),
    /// There is no verdict yet, because the step is a game that is still going on.
    PlayOn,
}

impl Reply {
    pub(super) fn right() -> Self {
        Self::Right("Right.".into())
    }

    pub(super) fn not_yet(why: impl Display, refutation: Refutation) -> Self {
        Self::NotYet(format!("Not yet. {why}"), Box::new(refutation))
    }
}

/// What shows an answer to be wrong.
pub(crate) enum Refutation {
    /// The rest of the game with best play. Its moves are undone, so that they can be shown one at a time.
    PlayedOut(Round),
    /// The point at which a lost game was decided.
    Lost(TurningPoint),
    /// The index of a drill's first wrong tile.
    Tile(usize),
    /// There is nothing to show beyond the reply's text.
    Words,
}

pub(super) fn judge_side(round: &mut Round, typed: &str, levels: &Levels) -> Result<Reply, Refusal> {
    round.you = parse_seat(typed)?;
    if is_winning(round) {
        return Ok(Reply::right());
    }
    Ok(Reply::not_yet("With that choice you lose, even if you play your best.", played_out(round, levels)))
}

/// A step's own closing text can describe only one move, so it stands alone only where just one move wins.
pub(super) fn judge_move(
    round: &mut Round,
    typed: &str,
    levels: &Levels,
    has_own_praise: bool,
) -> Result<Reply, Refusal> {
    let before = round.game().clone();
    let chosen = before.read_move(typed)?;
    round.history.play(chosen)?;
    if !is_winning(round) {
        let why = format!("{} throws the win away.", capitalised(&before.doing(chosen)));
        return Ok(Reply::not_yet(why, played_out(round, levels)));
    }
    if has_own_praise && !has_several_winning_moves(&before) {
        return Ok(Reply::right());
    }
    Ok(Reply::Right(praise(&before, chosen, round.game())))
}

pub(super) fn has_several_winning_moves(game: &Position) -> bool {
    game.winning_moves().len() > 1
}

/// Says why the move that was played wins, by explaining the position that it left.
fn praise(before: &Position, chosen: Move, after: &Position) -> String {
    let explanation = &after.analysis().explanation;
    // In a game with a score the coach has advice even for the loser, and that is no praise for this move.
    if after.is_over() || explanation.advice.is_some() {
        format!("Right. {} {}.", capitalised(&before.doing(chosen)), before.verdict(-after.value()))
    } else {
        format!("Right. {}", explanation.reasons.join(" "))
    }
}

pub(super) fn judge_drill(drill: &Drill, typed: &str) -> Result<Reply, Refusal> {
    let entries = drill.read(typed)?;
    match drill.first_wrong(&entries) {
        None => Ok(Reply::right()),
        Some(tile) => Ok(Reply::not_yet(&drill.tiles[tile].why, Refutation::Tile(tile))),
    }
}

pub(super) fn judge_turns(target: u64, typed: &str) -> Result<Reply, Refusal> {
    let reached = place_after(typed)?;
    if reached == target {
        return Ok(Reply::right());
    }
    Ok(Reply::not_yet(explain_wrong_turns(reached, target), Refutation::Words))
}

/// Whether the learner has won, or will win with best play.
pub(super) fn is_winning(round: &Round) -> bool {
    standing(round.game(), round.you) > 0
}

pub(super) fn parse_seat(typed: &str) -> Result<Seat, Refusal> {
    match typed.trim().to_lowercase().as_str() {
        "first" | "1st" | "1" | "f" => Ok(Seat::First),
        "second" | "2nd" | "2" | "s" => Ok(Seat::Second),
        _ => refuse!("type first or second"),
    }
}

/// Plays a copy of `round` to its end with best play by both sides, and rewinds it to where `round` stands.
fn played_out(round: &Round, levels: &Levels) -> Refutation {
    let mut rest = round.clone();
    while let Some(best) = rest.computer_move(levels) {
        if rest.history.play(best).is_err() {
            break;
        }
    }
    rest.history.seek(round.history.at());
    Refutation::PlayedOut(rest)
}
