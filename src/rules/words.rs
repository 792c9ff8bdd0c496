//! How a position looks to someone who has not solved it, and how it is put in words.

use super::{SeatedPlayer, Solved, Value, drill::NamedDrill};
use crate::text::Refusal;

/// The verb for a move, which [`Playable::describe`] follows.
#[derive(Clone, Copy)]
pub(crate) struct Verb {
    pub(crate) present: &'static str,
    pub(crate) past: &'static str,
    pub(crate) ongoing: &'static str,
}

impl Verb {
    pub(crate) const TAKE: Self = Self { present: "take", past: "took", ongoing: "taking" };
}

pub(crate) struct Explanation<M, P = ()> {
    /// A best move; `None` where all are equally hopeless.
    pub(crate) advice: Option<M>,
    /// The simplest that is true, in a short sentence or two that a beginner can follow.
    pub(crate) reasons: Vec<String>,
    /// More, in the proper words, for whoever asks.
    pub(crate) theory: Vec<String>,
    /// The id of the lesson that teaches the idea behind the reasons.
    pub(crate) idea: &'static str,
    pub(crate) picture: P,
}

pub(crate) trait Playable: Solved {
    /// What the coach draws.
    type Picture: Send + Sync;

    const VERB: Verb;
    /// What a lesson can ask of a position, besides its moves.
    const DRILLS: &[NamedDrill<Self>];

    /// [`Self::VERB`], unless this variant has another.
    fn verb(&self) -> Verb {
        Self::VERB
    }

    /// How tempting a move is at first sight.
    fn appeal(&self, option: Self::Move) -> i64;

    /// How many pieces there are left to think about.
    fn pieces(&self) -> u64;

    /// `12 tokens left`.
    fn remaining(&self) -> String;

    /// The rules, in a line.
    fn rules(&self) -> String;

    /// The pieces, for a reader who has no board: `Heaps of 3, 4, 5`.
    fn layout(&self) -> String;

    /// How things stand, for the plain dialogue. It starts with [`Self::remaining`].
    fn report(&self, players: &[SeatedPlayer; 2]) -> String;

    /// An object of the position, for a program in a duel.
    fn state(&self) -> serde_json::Value;

    /// What the plain dialogue asks for a move.
    fn question(&self) -> &'static str;

    /// A move as it is typed and saved.
    fn notation(&self, chosen: Self::Move) -> String;

    fn parse_move(&self, text: &str) -> Result<Self::Move, Refusal>;

    /// What follows the verb: `2 from heap 3`.
    fn describe(&self, chosen: Self::Move) -> String;

    /// Two numbers whose path in the tree of fractions is the rest of this game.
    fn fraction(&self) -> Option<[u64; 2]> {
        None
    }

    /// What each player has, in a game that keeps a score.
    fn score(&self, _players: &[SeatedPlayer; 2]) -> Option<String> {
        None
    }

    /// What a value means for a move: `wins`, `loses by 12p`.
    fn verdict(&self, value: Value) -> String {
        if value > 0 { "wins" } else { "loses" }.into()
    }

    /// A difference between two values, in a game that is won by a margin.
    fn margin(&self, difference: Value) -> String {
        difference.to_string()
    }

    /// As [`Self::explain`], but by the idea of this lesson wherever that is true, simplest or not.
    fn explain_by(&self, _idea: &str) -> Explanation<Self::Move, Self::Picture> {
        self.explain()
    }

    /// Why the best move is best, or why there is no good one.
    fn explain(&self) -> Explanation<Self::Move, Self::Picture>;
}
