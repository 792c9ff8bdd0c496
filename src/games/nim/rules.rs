//! Which game of Nim: its heaps, its takes, and who the last move wins for.

use super::{Nim, Takes};
use crate::{
    math::{dice::Dice, number},
    rules::{
        Arguments, ParameterError, Rules, SizeLimit, Values,
        heaps::{MOST_TOKENS, parse_heaps},
    },
    text::{Refusal, counted, grouped, joined, refuse, switch},
};

const MOST_ON_A_BOARD: u64 = 99;
const LONGEST_RACE: u64 = 1000;

pub(super) struct NimRules {
    pub(super) heaps: Vec<u64>,
    pub(super) takes: Takes,
    pub(super) misere: bool,
    /// Whether its one heap is counted upward.
    pub(super) is_race: bool,
}

impl NimRules {
    /// At any size.
    pub(super) fn parse(arguments: &Arguments) -> Result<Self, ParameterError> {
        let goal = |text: &str| number::within(text.trim(), 0..=MOST_TOKENS).map(|goal| vec![goal]);
        let (heaps, is_race) = match arguments.text("heaps").trim().to_lowercase().strip_prefix("race") {
            _ if arguments.has_flag("race") => (arguments.read("race", goal)?, true),
            Some(total) => (arguments.read("heaps", |_| goal(total))?, true),
            None => (arguments.read("heaps", parse_heaps)?, false),
        };
        Ok(Self {
            heaps,
            is_race,
            takes: arguments.read("take", str::parse)?,
            misere: arguments.read("misere", switch)?,
        })
    }

    pub(super) fn start(&self) -> Result<Nim, Refusal> {
        let nim = Nim::new(self.heaps.clone(), self.takes.clone(), self.misere)?;
        Ok(Nim { race_to: self.is_race.then(|| self.heaps[0]), ..nim })
    }
}

impl Rules for NimRules {
    type Position = Nim;

    fn read(arguments: &Arguments, size_limit: SizeLimit) -> Result<Self, ParameterError> {
        let rules = Self::parse(arguments)?;
        let sizing = if arguments.has_flag("race") { "race" } else { "heaps" };
        if size_limit == SizeLimit::Grundy {
            rules.start().map_err(ParameterError::blaming(&[sizing]))?;
            return Ok(rules);
        }
        check_size(&rules, size_limit).map_err(ParameterError::blaming(&[sizing]))?;
        let least = rules.takes.least();
        if rules.heaps.iter().all(|&heap| heap < least) {
            let why = format!("no move is possible: a move takes at least {least}, and no heap is that large");
            return Err(ParameterError::blaming(&[sizing, "take"])(Refusal::new(why)));
        }
        Ok(rules)
    }

    fn values(&self) -> Values {
        let heaps = format!("{}{}", if self.is_race { "race " } else { "" }, joined(&self.heaps, ","));
        Values::default().with("heaps", heaps).with("take", &self.takes).with("misere", self.misere)
    }

    fn flags(&self) -> Values {
        match self.is_race {
            true => Values::default().with("race", self.heaps[0]).with("take", &self.takes).with("misere", self.misere),
            false => self.values(),
        }
    }

    fn of(start: &Nim) -> Self {
        Self {
            heaps: start.heaps.clone(),
            takes: start.takes().clone(),
            misere: start.misere,
            is_race: start.race_to.is_some(),
        }
    }

    fn deal(&self, _: &mut Dice) -> Nim {
        self.start().expect("the size was checked when the rules were read")
    }

    fn summary(&self) -> String {
        let size = match self.heaps[..] {
            [goal] if self.is_race => format!("Race to {goal}"),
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
            is_race: false,
        }
    }

    fn like(game: &Nim, dice: &mut Dice) -> Self {
        let in_play: Vec<u64> = game.heaps.iter().copied().filter(|&heap| heap > 0).collect();
        let largest = in_play.iter().copied().max().unwrap_or(1);
        let sizes = match in_play.len() {
            1 => {
                largest..=(largest * 3 / 2 + 3).min(if game.race_to.is_some() { LONGEST_RACE } else { MOST_ON_A_BOARD })
            }
            _ => 1..=(largest + 2).min(MOST_ON_A_BOARD),
        };
        Self { heaps: in_play.iter().map(|_| dice.within(sizes.clone())).collect(), ..Self::of(game) }
    }
}

fn check_size(NimRules { heaps, is_race, .. }: &NimRules, size_limit: SizeLimit) -> Result<(), Refusal> {
    if *is_race {
        if !(1..=LONGEST_RACE).contains(&heaps[0]) {
            refuse!("the limit for {size_limit} is a race to a total from 1 to {}", grouped(LONGEST_RACE));
        }
        return Ok(());
    }
    let (most_heaps, most_tokens) = match size_limit {
        SizeLimit::Board | SizeLimit::Grundy => (8, MOST_ON_A_BOARD),
        SizeLimit::Duel => (16, 1000),
    };
    if heaps.len() > most_heaps || heaps.iter().any(|heap| !(1..=most_tokens).contains(heap)) {
        refuse!("the limit for {size_limit} is 1 to {most_heaps} heaps, each of 1 to {} tokens", grouped(most_tokens));
    }
    Ok(())
}
