//! Which game of Nim: its heaps, its takes, and who the last move wins for.

use super::{Nim, Takes};
use crate::{
    math::dice::Dice,
    rules::{Given, Misfit, Rules, Values, Venue, heaps::parse_heaps},
    text::{Refusal, counted, grouped, joined, refuse, switch},
};

const MOST_ON_A_BOARD: u64 = 99;

pub(super) struct NimRules {
    pub(super) heaps: Vec<u64>,
    pub(super) takes: Takes,
    pub(super) misere: bool,
}

impl NimRules {
    /// At any size.
    pub(super) fn parse(given: &Given) -> Result<Self, Misfit> {
        Ok(Self {
            heaps: given.read("heaps", parse_heaps)?,
            takes: given.read("take", str::parse)?,
            misere: given.read("misere", switch)?,
        })
    }
}

impl Rules for NimRules {
    type Position = Nim;

    fn read(given: &Given, venue: Venue) -> Result<Self, Misfit> {
        let rules = Self::parse(given)?;
        check_size(&rules.heaps, venue).map_err(Misfit::blaming(&["heaps"]))?;
        let least = rules.takes.least();
        if rules.heaps.iter().all(|&heap| heap < least) {
            let why = format!("no move is possible: a move takes at least {least}, and no heap is that large");
            return Err(Misfit::blaming(&["heaps", "take"])(Refusal::new(why)));
        }
        Ok(rules)
    }

    fn values(&self) -> Values {
        Values::default().with("heaps", joined(&self.heaps, ",")).with("take", &self.takes).with("misere", self.misere)
    }

    fn of(start: &Nim) -> Self {
        Self { heaps: start.heaps.clone(), takes: start.takes().clone(), misere: start.misere }
    }

    fn deal(&self, _: &mut Dice) -> Nim {
        Nim::new(self.heaps.clone(), self.takes.clone(), self.misere).expect("every venue is within Nim's limits")
    }

    fn summary(&self) -> String {
        let size = match self.heaps[..] {
            [heap] => counted(heap, "token"),
            _ => format!("Heaps {}", joined(&self.heaps, ",")),
        };
        size + if self.misere { ", last loses" } else { "" }
    }

    fn puzzle(grade: u8, dice: &mut Dice) -> Self {
        let grade = u64::from(grade);
        let (heaps, takes): (u64, &[&str]) = match (grade, dice.chance(1, 2)) {
            (..=2, true) => (1, &["1-2", "1-3", "1-4"]),
            (..=2, false) => (2, &["any"]),
            (3, true) => (1, &["1-3", "1-4", "2-3", "1,3,4"]),
            (3, false) => (3, &["any"]),
            (_, true) => (2, &["1-3", "1,3,4", "2-3", "1,4,5"]),
            (_, false) => (grade - 1, &["any"]),
        };
        let largest = (6 + 5 * grade) / heaps + 1;
        Self {
            heaps: (0..heaps).map(|_| dice.within([5, 2, 1, 1][heaps as usize - 1]..=largest)).collect(),
            takes: dice.pick(takes).and_then(|takes| takes.parse().ok()).unwrap_or_default(),
            misere: grade >= 3 && dice.chance(1, 4),
        }
    }

    fn like(game: &Nim, dice: &mut Dice) -> Self {
        let in_play: Vec<u64> = game.heaps.iter().copied().filter(|&heap| heap > 0).collect();
        let largest = in_play.iter().copied().max().unwrap_or(1);
        let sizes = match in_play.len() {
            1 => largest..=(largest * 3 / 2 + 3).min(MOST_ON_A_BOARD),
            _ => 1..=(largest + 2).min(MOST_ON_A_BOARD),
        };
        Self { heaps: in_play.iter().map(|_| dice.within(sizes.clone())).collect(), ..Self::of(game) }
    }

    fn simplest_puzzle() -> Self {
        Self { heaps: vec![5], takes: Takes::default(), misere: false }
    }
}

fn check_size(heaps: &[u64], venue: Venue) -> Result<(), Refusal> {
    let (most_heaps, most_tokens) = match venue {
        Venue::Board => (8, MOST_ON_A_BOARD),
        Venue::Duel => (16, 1000),
    };
    if heaps.len() > most_heaps || heaps.iter().any(|heap| !(1..=most_tokens).contains(heap)) {
        refuse!("the limit for {venue} is 1 to {most_heaps} heaps, each of 1 to {} tokens", grouped(most_tokens));
    }
    Ok(())
}
