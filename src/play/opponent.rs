//! The computer's moves, at four strengths.

use serde::Serialize;

use crate::{
    math::dice::Dice,
    rules::{Move, Outcome, Position},
    text::{capitalised, words},
};

/// A lost position is searched for traps among at most this many moves.
const MOST_TRAPS_TRIED: usize = 32;
/// A losing move's ease is the share of the replies to it that are right, in these parts.
const EVERY_REPLY_RIGHT: usize = 1000;
/// Added for a move that can be beaten on the spot, so that every other is tried before it.
const BEATEN_AT_ONCE: usize = EVERY_REPLY_RIGHT;
/// The ease of a move that ends the game, which leaves the winner nothing to get wrong.
const NO_REPLY_NEEDED: usize = 3 * EVERY_REPLY_RIGHT;
/// Traps this close to the hardest count as equal, so that lost games vary.
const NEAR_ENOUGH_PERCENT: usize = 125;

words! {
    pub(crate) enum Difficulty { Easy = "easy", Medium = "medium", Hard = "hard", Perfect = "perfect" }
}

impl Difficulty {
    pub(crate) fn title(self) -> String {
        capitalised(self.word())
    }
}

/// A fallible player. `config.toml` says what each number means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Level {
    pub(crate) sight: u64,
    pub(crate) greed: u64,
    pub(crate) careful: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Levels {
    pub(crate) easy: Level,
    pub(crate) medium: Level,
    pub(crate) hard: Level,
}

impl Levels {
    /// The move of the computer at `difficulty`; `None` once the game is over.
    pub(crate) fn choose(&self, difficulty: Difficulty, game: &Position, dice: &mut Dice) -> Option<Move> {
        let mut options: Vec<Move> = game.moves();
        dice.shuffle(&mut options);
        if let Some(&winner) = options.iter().find(|&&option| wins_at_once(game, option)) {
            return Some(winner);
        }
        let level = match difficulty {
            Difficulty::Easy => self.easy,
            Difficulty::Medium => self.medium,
            Difficulty::Hard => self.hard,
            Difficulty::Perfect => return perfect(game, dice),
        };
        if dice.chance(level.sight, game.pieces()) {
            return dice.pick(&best_moves(game));
        }
        if dice.chance(level.greed, 100) {
            options.sort_by_cached_key(|&option| -game.appeal(option));
        }
        options.iter().find(|&&option| !(level.careful && hands_over_a_win(game, option))).or(options.first()).copied()
    }
}

pub(crate) fn best_moves(game: &Position) -> Vec<Move> {
    let best = game.value();
    game.values().into_iter().filter(|&(_, value)| value == best).map(|(option, _)| option).collect()
}

/// A best move. When all of them lose, one of those that leave the smallest share of right replies.
pub(crate) fn perfect(game: &Position, dice: &mut Dice) -> Option<Move> {
    let mut best = best_moves(game);
    dice.shuffle(&mut best);
    if game.value() > 0 {
        return best.first().copied();
    }
    let ease = |&option: &Move| {
        let next = game.play(option).ok()?;
        let share =
            (EVERY_REPLY_RIGHT * best_moves(&next).len()).checked_div(next.moves().len()).unwrap_or(NO_REPLY_NEEDED);
        Some((option, share + if hands_over_a_win(game, option) { BEATEN_AT_ONCE } else { 0 }))
    };
    let eases: Vec<(Move, usize)> = best.iter().take(MOST_TRAPS_TRIED).filter_map(ease).collect();
    let hardest = eases.iter().map(|&(_, ease)| ease).min()?;
    eases.iter().find(|&&(_, ease)| 100 * ease <= NEAR_ENOUGH_PERCENT * hardest).map(|&(option, _)| option)
}

fn wins_at_once(game: &Position, option: Move) -> bool {
    game.outcome_after(option) == Some(Outcome::Won(game.turn()))
}

fn hands_over_a_win(game: &Position, option: Move) -> bool {
    let lost = |next: Position| {
        next.outcome() == Some(Outcome::Won(next.turn()))
            || next.moves().into_iter().any(|reply| wins_at_once(&next, reply))
    };
    game.play(option).is_ok_and(lost)
}
