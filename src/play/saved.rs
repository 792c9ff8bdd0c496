//! A round as it is saved. Only its start is essential.

use serde::{Deserialize, Serialize};

use super::{
    history::History,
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
    start: Option<Variant>,
    moves: Vec<String>,
    at: Option<usize>,
    helped: bool,
    counted: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedSetup {
    variant: Option<Variant>,
    mode: Mode,
    difficulty: Difficulty,
    first: First,
    #[serde(skip_serializing_if = "are_nameless")]
    names: [Option<Player>; 2],
    stage: Option<String>,
}

impl From<&Round> for SavedRound {
    fn from(round: &Round) -> Self {
        let MatchSetup { variant, mode, difficulty, first, names, stage } = round.setup.clone();
        Self {
            id: round.id,
            setup: SavedSetup { variant: Some(variant), mode, difficulty, first, names, stage },
            seed: round.seed,
            you_first: Some(round.you == Seat::First),
            start: Some(round.game().variant()),
            moves: round.history.written(),
            at: Some(round.history.at()),
            helped: round.helped,
            counted: round.counted,
        }
    }
}

impl SavedRound {
    /// The round as far as its moves are legal, and why it goes no further.
    pub(crate) fn open(self) -> (Option<Round>, Option<Refusal>) {
        let Some(start) = self.start else { return (None, Some(Refusal::new("there is no game to go on with"))) };
        let SavedSetup { variant, mode, difficulty, first, names, stage } = self.setup;
        let mut history = History::new(start.deal(self.seed));
        let fault = history.play_written(&self.moves).err();
        history.seek(self.at.unwrap_or(usize::MAX));
        let variant = variant.filter(|variant| variant.kind() == start.kind()).unwrap_or(start);
        let fresh = Round::new(MatchSetup { variant, mode, difficulty, first, names, stage }, self.seed, self.id);
        let you = self.you_first.map_or(fresh.you, |is_first| if is_first { Seat::First } else { Seat::Second });
        (Some(Round { you, history, helped: self.helped, counted: self.counted, ..fresh }), fault)
    }
}

fn are_nameless(names: &[Option<Player>; 2]) -> bool {
    names.iter().all(Option::is_none)
}
