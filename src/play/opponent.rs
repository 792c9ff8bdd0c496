//! Chooses the computer's moves, at four strengths.
//!
//! Every strength takes a move that wins at once. Otherwise Easy, Medium and Hard find a best move only by chance, and
//! more often as the pieces run out. Perfect always finds one, and in a lost position it sets a trap: it prefers a move
//! to which few replies are right.
//!
//! What a seed means depends on the order in which the dice are thrown here, and tests pin it.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::{
    math::dice::Dice,
    rules::{Move, Outcome, Position, Seat},
    text::{capitalised, words},
};

/// A lost position is searched for traps among at most this many moves.
const MAX_TRAPS_TRIED: usize = 32;
/// The [`ease`] of a move to which every reply is right.
const EVERY_REPLY_RIGHT: usize = 1000;
/// Added to the ease of a move that can be beaten at once, so that any other move is preferred.
const BEATEN_AT_ONCE: usize = EVERY_REPLY_RIGHT;
/// The ease of a move that ends the game, which leaves the winner nothing to get wrong.
const NO_REPLY_NEEDED: usize = 3 * EVERY_REPLY_RIGHT;
/// A trap whose ease is at most this percentage of the lowest is good enough, so that lost games vary.
const GOOD_ENOUGH_PERCENT: usize = 125;
/// A game with more positions than this gives the computer so many choices that it is taken to have a bad one.
const MOST_POSITIONS_SEARCHED: usize = 2000;

words! {
    pub(crate) enum Difficulty { Easy = "easy", Medium = "medium", Hard = "hard", Perfect = "perfect" }
}

impl Difficulty {
    pub(crate) fn title(self) -> String {
        capitalised(self.word())
    }
}

/// The settings of a computer player that makes mistakes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Level {
    /// Its chance of finding a best move is `sight` divided by the number of pieces left.
    pub(crate) sight: u64,
    /// When it finds no best move, the percentage of the time that it takes the most it can, and not a random move.
    pub(crate) greed: u64,
    /// Whether it avoids a move that lets the opponent win at once.
    pub(crate) careful: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Levels {
    pub(crate) easy: Level,
    pub(crate) medium: Level,
    pub(crate) hard: Level,
}

impl Levels {
    /// With this many pieces left or fewer, the computer always finds a best move.
    pub(crate) fn sight(&self, difficulty: Difficulty) -> u64 {
        match difficulty {
            Difficulty::Easy => self.easy.sight,
            Difficulty::Medium => self.medium.sight,
            Difficulty::Hard => self.hard.sight,
            Difficulty::Perfect => u64::MAX,
        }
    }

    /// The computer's move at `difficulty`, or `None` once the game is over.
    pub(crate) fn choose(&self, difficulty: Difficulty, game: &Position, dice: &mut Dice) -> Option<Move> {
        let mut options = game.moves();
        dice.shuffle(&mut options);
        if let Some(&winning_move) = options.iter().find(|&&option| wins_at_once(game, option)) {
            return Some(winning_move);
        }
        match difficulty {
            Difficulty::Easy => self.easy.choose(game, options, dice),
            Difficulty::Medium => self.medium.choose(game, options, dice),
            Difficulty::Hard => self.hard.choose(game, options, dice),
            Difficulty::Perfect => perfect(game, dice),
        }
    }
}

impl Level {
    /// `options` are the legal moves, already shuffled.
    fn choose(self, game: &Position, mut options: Vec<Move>, dice: &mut Dice) -> Option<Move> {
        if dice.chance(self.sight, game.pieces()) {
            return dice.pick(&best_moves(game));
        }
        if dice.chance(self.greed, 100) {
            options.sort_by_cached_key(|&option| -game.appeal(option));
        }
        if self.careful
            && let Some(&safe_move) = options.iter().find(|&&option| !hands_over_a_win(game, option))
        {
            return Some(safe_move);
        }
        options.first().copied()
    }
}

pub(crate) fn best_moves(game: &Position) -> Vec<Move> {
    let best = game.value();
    game.values().into_iter().filter(|&(_, value)| value == best).map(|(option, _)| option).collect()
}

/// A random best move. If no move wins, it is one that leaves the opponent a small share of right replies.
pub(crate) fn perfect(game: &Position, dice: &mut Dice) -> Option<Move> {
    let mut best = best_moves(game);
    dice.shuffle(&mut best);
    if game.value() > 0 { best.first().copied() } else { choose_trap(game, &best) }
}

/// The first of `options` that is about as hard to answer as the hardest of them.
fn choose_trap(game: &Position, options: &[Move]) -> Option<Move> {
    let mut traps = Vec::new();
    for &option in options.iter().take(MAX_TRAPS_TRIED) {
        if let Some(ease) = ease(game, option) {
            traps.push((option, ease));
        }
    }
    let lowest_ease = traps.iter().map(|&(_, ease)| ease).min()?;
    let (trap, _) = traps.into_iter().find(|&(_, ease)| 100 * ease <= GOOD_ENOUGH_PERCENT * lowest_ease)?;
    Some(trap)
}

/// How easy a move is for the opponent to answer: mainly the share of the replies that are right, in thousandths.
fn ease(game: &Position, option: Move) -> Option<usize> {
    let next = game.play(option).ok()?;
    let mut ease = match next.moves().len() {
        0 => NO_REPLY_NEEDED,
        replies => EVERY_REPLY_RIGHT * best_moves(&next).len() / replies,
    };
    if hands_over_a_win(game, option) {
        ease += BEATEN_AT_ONCE;
    }
    Some(ease)
}

/// Whether `player` can make a move and go on to win, if the computer errs whenever it can. At no level does the
/// computer miss a move that wins at once. Nor does it err when no more than `sight` pieces are left.
pub(crate) fn can_be_beaten(start: &Position, player: Seat, sight: u64) -> bool {
    let mut seen = HashSet::new();
    // Each position comes with whether the player has made a move on the way to it.
    let mut waiting = vec![(start.clone(), false)];
    while let Some((game, has_moved)) = waiting.pop() {
        let is_players_turn = game.turn() == player;
        let players_value = if is_players_turn { game.value() } else { -game.value() };
        let gets_a_move = has_moved || (is_players_turn && !game.is_over());
        if (players_value > 0 && gets_a_move) || seen.len() > MOST_POSITIONS_SEARCHED {
            return true;
        }
        let is_new = seen.insert((game.state().to_string(), is_players_turn));
        let options = if is_new { game.moves() } else { Vec::new() };
        let computer_can_err = || game.pieces() > sight && !options.iter().any(|&option| wins_at_once(&game, option));
        if is_players_turn || players_value > 0 || computer_can_err() {
            waiting.extend(options.into_iter().filter_map(|option| Some((game.play(option).ok()?, gets_a_move))));
        }
    }
    false
}

fn wins_at_once(game: &Position, option: Move) -> bool {
    game.outcome_after(option) == Some(Outcome::Won(game.turn()))
}

/// Whether a move loses the game at once, or lets the opponent win it with the next move.
fn hands_over_a_win(game: &Position, option: Move) -> bool {
    let Ok(next) = game.play(option) else { return false };
    let opponent_has_won = next.outcome() == Some(Outcome::Won(next.turn()));
    opponent_has_won || next.moves().into_iter().any(|reply| wins_at_once(&next, reply))
}
