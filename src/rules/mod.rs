//! What every game provides.

use std::fmt::Debug;

use crate::{
    games::{coins, nim},
    text::Refusal,
};

/// A player, by the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Makes the first move.
    First,
    /// Makes the second move.
    Second,
}

impl Seat {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This player won.
    Won(Seat),
    /// Neither did.
    Drawn,
}

/// What a player ends with if both play their best: above zero a win, below it a loss.
/// In Nim it is 1 or −1; in coins it is the final lead in pence.
pub type Value = i64;

/// A position in a game for two, who move in turn, and that is exactly solved.
pub trait Game: Clone {
    /// One move.
    type Move: Copy + Eq + Debug;

    /// Whose move it is.
    fn turn(&self) -> Seat;

    /// Every legal move, in a fixed order. There is none once the game is over.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// The position after a move.
    ///
    /// # Errors
    /// If the move is illegal.
    fn play(&self, chosen: Self::Move) -> Result<Self, Refusal>;

    /// How the game ended, if it has.
    fn outcome(&self) -> Option<Outcome>;

    /// The exact value for the player whose move it is.
    fn value(&self) -> Value;

    /// Every legal move, with its exact value for the player who makes it.
    fn values(&self) -> Vec<(Self::Move, Value)> {
        self.moves().filter_map(|option| Some((option, -self.play(option).ok()?.value()))).collect()
    }
}

/// How a position looks to someone who has not solved it, and how its moves are put in words.
pub(crate) trait Playable: Game {
    /// How tempting a move is at first sight.
    fn appeal(&self, option: Self::Move) -> i64;

    /// How many pieces there are left to think about.
    fn pieces(&self) -> u64;

    /// `12 tokens left`.
    fn remaining(&self) -> String;

    /// The rules, in a line.
    fn rules(&self) -> String;

    /// A move as it is typed and saved.
    fn notation(&self, chosen: Self::Move) -> String;

    fn parse_move(&self, text: &str) -> Result<Self::Move, Refusal>;

    /// What a move takes, to follow "take" or "took": `2 from heap 3`.
    fn describe(&self, chosen: Self::Move) -> String;

    /// What a value means for a move: `wins`, `loses by 12p`.
    fn verdict(&self, value: Value) -> String;

    /// Why the best move is best, or why there is no good one.
    fn explain(&self) -> Explanation<Self::Move>;
}

pub(crate) struct Explanation<M> {
    /// A best move; `None` where all are equally hopeless.
    pub(crate) advice: Option<M>,
    pub(crate) reasons: Vec<String>,
    pub(crate) picture: Picture,
}

/// The data behind the picture that suits a position.
pub(crate) enum Picture {
    Nim(nim::Picture),
    Coins(coins::Picture),
}
