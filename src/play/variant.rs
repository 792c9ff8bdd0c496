//! What is to be played: a set of rules and pieces that has been checked, and can be dealt.

use serde::{Deserialize, Serialize};

use super::any::{AnyGame, Kind};
use crate::{
    games::{
        coins::{Coin, Coins, Money},
        nim::{Nim, Takes},
    },
    math::dice::{Dice, Purpose, Seed},
    rules::Game,
    text::{Refusal, counted, grouped, joined, refuse},
};

const STERLING: [Coin; 8] = [1, 2, 5, 10, 20, 50, 100, 200];

/// How large a game may be where it is played.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    name: &'static str,
    heaps: usize,
    /// The most tokens in a heap, or coins in a line.
    pieces: u64,
}

impl Room {
    pub(crate) const BOARD: Self = Self { name: "a board", heaps: 8, pieces: 99 };
    pub(crate) const DUEL: Self = Self { name: "a duel", heaps: 16, pieces: 1000 };

    pub(crate) fn check_heaps(self, heaps: &[u64]) -> Result<(), Refusal> {
        if !(1..=self.heaps).contains(&heaps.len()) || heaps.iter().any(|heap| !(1..=self.pieces).contains(heap)) {
            refuse!(
                "the limit for {} is 1 to {} heaps, each of 1 to {} tokens",
                self.name,
                self.heaps,
                grouped(self.pieces)
            );
        }
        Ok(())
    }

    pub(crate) fn check_coins(self, count: usize) -> Result<(), Refusal> {
        if !(1..=self.pieces).contains(&(count as u64)) {
            refuse!("the limit for {} is 1 to {} coins", self.name, grouped(self.pieces));
        }
        Ok(())
    }
}

/// A variant as it is written, before it is checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "kebab-case")]
pub(crate) enum Recipe {
    Nim {
        heaps: Vec<u64>,
        take: Takes,
        #[serde(default)]
        misere: bool,
    },
    Coins {
        line: Vec<Coin>,
        #[serde(default)]
        shuffle: bool,
    },
    RandomCoins {
        count: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Recipe")]
pub(crate) struct Variant(Recipe);

impl TryFrom<Recipe> for Variant {
    type Error = Refusal;

    fn try_from(recipe: Recipe) -> Result<Self, Refusal> {
        Self::new(recipe, Room::BOARD)
    }
}

impl Variant {
    pub(crate) fn new(recipe: Recipe, room: Room) -> Result<Self, Refusal> {
        match &recipe {
            Recipe::Nim { heaps, take, .. } => {
                room.check_heaps(heaps)?;
                if heaps.iter().all(|&heap| heap < take.least()) {
                    refuse!("no move is possible: a move takes at least {}, and no heap is that large", take.least());
                }
            }
            Recipe::Coins { line, .. } => room.check_coins(line.len())?,
            Recipe::RandomCoins { count } => room.check_coins(*count)?,
        }
        Ok(Self(recipe))
    }

    /// The variant that always deals `start`, which must itself have been dealt.
    pub(crate) fn fixed(start: &AnyGame) -> Self {
        Self(match start {
            AnyGame::Nim(nim) => {
                Recipe::Nim { heaps: nim.heaps().to_vec(), take: nim.takes().clone(), misere: nim.is_misere() }
            }
            AnyGame::Coins(coins) => Recipe::Coins { line: coins.whole_line().to_vec(), shuffle: false },
        })
    }

    pub(crate) fn recipe(&self) -> &Recipe {
        &self.0
    }

    pub(crate) fn kind(&self) -> Kind {
        match self.0 {
            Recipe::Nim { .. } => Kind::Nim,
            Recipe::Coins { .. } | Recipe::RandomCoins { .. } => Kind::Coins,
        }
    }

    pub(crate) fn deal(&self, seed: Seed) -> AnyGame {
        let mut dice = seed.dice(Purpose::Deal);
        let game = match self.0.clone() {
            Recipe::Nim { heaps, take, misere } => {
                AnyGame::Nim(Nim::new(heaps, take, misere).expect("every room is within Nim's limits"))
            }
            Recipe::Coins { mut line, shuffle } => {
                if shuffle {
                    dice.shuffle(&mut line);
                }
                AnyGame::Coins(Coins::new(&line))
            }
            Recipe::RandomCoins { count } => AnyGame::Coins(Coins::new(&random_coins(count, &mut dice))),
        };
        debug_assert!(game.outcome().is_none());
        game
    }

    /// A few words that tell it from other variants.
    pub(crate) fn summary(&self) -> String {
        match &self.0 {
            Recipe::Nim { heaps, misere, .. } => {
                let size = if let [heap] = heaps[..] {
                    counted(heap, "token")
                } else {
                    format!("Heaps {}", joined(heaps, ","))
                };
                size + if *misere { ", misère" } else { "" }
            }
            Recipe::Coins { line, .. } => format!("Line of {}", line.len()),
            Recipe::RandomCoins { count } => format!("Random line of {count}"),
        }
    }

    /// The flags that choose it, whatever the settings say.
    pub(crate) fn flags(&self) -> String {
        match &self.0 {
            Recipe::Nim { heaps, take, misere } => {
                format!(
                    "--heaps {} --take {take} {}",
                    joined(heaps, ","),
                    if *misere { "--misere" } else { "--normal" }
                )
            }
            Recipe::Coins { line, .. } => format!("--line '{}'", Money::line(line)),
            Recipe::RandomCoins { count } => format!("--random {count}"),
        }
    }
}

pub(super) fn random_coins(count: usize, dice: &mut Dice) -> Vec<Coin> {
    (0..count).filter_map(|_| dice.pick(&STERLING)).collect()
}
