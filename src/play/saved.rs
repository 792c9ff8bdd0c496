//! The form in which a [`Round`] is saved.
//!
//! Every field but the start has a default, so that as much as possible of a damaged file can still be played.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{
    fresh::Fresh,
    opponent::Difficulty,
    player::Player,
    round::{First, MatchSetup, Mode, Round},
};
use crate::{
    math::dice::Seed,
    rules::{Seat, Variant},
    text::Refusal,
};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedRound {
    pub(crate) id: Seed,
    setup: SavedSetup,
    seed: Seed,
    you_first: Option<bool>,
    /// The position that was dealt. The variant in `setup` may instead be one that deals at random.
    start: Option<Variant>,
    /// Every move, including the undone ones.
    moves: Vec<String>,
    /// How many of `moves` lead to the current position.
    at: Option<usize>,
    #[serde(skip_serializing_if = "Not::not")]
    is_fresh: bool,
    helped: bool,
    counted: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedSetup {
    variant: Option<Variant>,
    #[serde(skip_serializing_if = "is_never")]
    fresh: Fresh,
    mode: Mode,
    difficulty: Difficulty,
    first: First,
    #[serde(skip_serializing_if = "are_nameless")]
    names: [Option<Player>; 2],
    stage: Option<String>,
}

fn is_never(fresh: &Fresh) -> bool {
    *fresh == Fresh::Never
}

fn are_nameless(names: &[Option<Player>; 2]) -> bool {
    names.iter().all(Option::is_none)
}

impl From<&Round> for SavedRound {
    fn from(round: &Round) -> Self {
        let MatchSetup { variant, fresh, mode, difficulty, first, names, stage } = round.setup.clone();
        Self {
            id: round.id,
            setup: SavedSetup { variant: Some(variant), fresh, mode, difficulty, first, names, stage },
            seed: round.seed,
            you_first: Some(round.you == Seat::First),
            start: Some(round.game().variant()),
            moves: round.history.written(),
            at: Some(round.history.at()),
            is_fresh: round.is_fresh,
            helped: round.helped,
            counted: round.counted,
        }
    }
}

impl SavedRound {
    /// Restores the round as far as its moves are legal. If anything could not be restored, the refusal says why.
    pub(crate) fn open(self) -> (Option<Round>, Option<Refusal>) {
        let Some(start) = self.start else {
            return (None, Some(Refusal::new("there is no game to go on with")));
        };
        let mut round = Round::on_board(start.deal(self.seed), self.setup.restore(start), self.seed, self.id);
        let fault = round.history.play_written(&self.moves).err();
        if let Some(moves) = self.at {
            round.history.seek(moves);
        }
        round.is_fresh = self.is_fresh;
        round.helped = self.helped;
        round.counted = self.counted;
        if let Some(you_first) = self.you_first {
            round.you = if you_first { Seat::First } else { Seat::Second };
        }
        (Some(round), fault)
    }
}

impl SavedSetup {
    /// If the saved variant is missing, or belongs to another game, `start` takes its place.
    fn restore(self, start: Variant) -> MatchSetup {
        let Self { variant, fresh, mode, difficulty, first, names, stage } = self;
        let variant = match variant {
            Some(variant) if variant.kind() == start.kind() => variant,
            _ => start,
        };
        MatchSetup { variant, fresh, mode, difficulty, first, names, stage }
    }
}
