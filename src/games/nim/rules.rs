//! Which game of Nim is played: its heaps, its takes, and whether the last move wins or loses.

use super::{position::Nim, takes::Takes};
use crate::{
    math::{dice::Dice, number},
    rules::{
        Arguments, ParameterError, Rules, SizeLimit, Values,
        fresh::{sizes_near, tries},
        heaps::{MOST_TOKENS, limit_for_one_like, parse_heaps},
    },
    text::{Refusal, counted, grouped, joined, parse_bool, refuse},
};

const MOST_HEAPS_ON_A_BOARD: usize = 8;
const LARGEST_HEAP_ON_A_BOARD: u64 = 200;
const MOST_HEAPS_IN_A_DUEL: usize = 16;
const LARGEST_HEAP_IN_A_DUEL: u64 = 1000;
const LONGEST_RACE: u64 = 1000;

pub(super) struct NimRules {
    pub(super) heaps: Vec<u64>,
    pub(super) takes: Takes,
    pub(super) misere: bool,
    /// Whether the one heap is shown as a total that counts up.
    pub(super) is_race: bool,
}

/// Reads the total that ends a race, as the race's one heap.
fn parse_race(text: &str) -> Result<Vec<u64>, Refusal> {
    let finish = number::within(text.trim(), 0..=MOST_TOKENS)?;
    Ok(vec![finish])
}

impl NimRules {
    /// Reads the rules, with no limit on the size of the game.
    pub(super) fn parse(arguments: &Arguments) -> Result<Self, ParameterError> {
        // A race is asked for with `--race 100`, or with heaps of `race 100`, which is how the settings store it.
        let typed_heaps = arguments.text("heaps").trim().to_lowercase();
        let total_in_heaps = typed_heaps.strip_prefix("race");
        let heaps = if arguments.has_flag("race") {
            arguments.read("race", parse_race)?
        } else if let Some(total) = total_in_heaps {
            arguments.read("heaps", |_| parse_race(total))?
        } else {
            arguments.read("heaps", parse_heaps)?
        };
        Ok(Self {
            heaps,
            is_race: arguments.has_flag("race") || total_in_heaps.is_some(),
            takes: arguments.read("take", str::parse)?,
            misere: arguments.read("misere", parse_bool)?,
        })
    }

    pub(super) fn start(&self) -> Result<Nim, Refusal> {
        let mut nim = Nim::new(self.heaps.clone(), self.takes.clone(), self.misere)?;
        if self.is_race {
            nim.race_to = Some(self.heaps[0]);
        }
        Ok(nim)
    }

    fn check_size(&self, size_limit: SizeLimit) -> Result<(), Refusal> {
        if self.is_race {
            if !(1..=LONGEST_RACE).contains(&self.heaps[0]) {
                refuse!("the limit for {size_limit} is a race to a total from 1 to {}", grouped(LONGEST_RACE));
            }
            return Ok(());
        }
        let is_duel = size_limit == SizeLimit::Duel;
        let most_heaps = if is_duel { MOST_HEAPS_IN_A_DUEL } else { MOST_HEAPS_ON_A_BOARD };
        let largest = if is_duel { LARGEST_HEAP_IN_A_DUEL } else { LARGEST_HEAP_ON_A_BOARD };
        if self.heaps.len() > most_heaps || self.heaps.iter().any(|heap| !(1..=largest).contains(heap)) {
            refuse!("the limit for {size_limit} is 1 to {most_heaps} heaps, each of 1 to {} tokens", grouped(largest));
        }
        Ok(())
    }
}

/// The number of heaps in a puzzle, and the takes that suit it.
struct PuzzleKind {
    heap_count: u64,
    choices_of_takes: &'static [&'static str],
}

impl PuzzleKind {
    fn choose(grade: u64, dice: &mut Dice) -> Self {
        let limits_takes = dice.chance(1, 2);
        if !limits_takes {
            let heap_count = match grade {
                ..=2 => 2,
                3 => 3,
                _ => grade - 1,
            };
            return Self { heap_count, choices_of_takes: &["any"] };
        }
        match grade {
            ..=2 => Self { heap_count: 1, choices_of_takes: &["1-2", "1-3", "1-4"] },
            3 => Self { heap_count: 1, choices_of_takes: &["1-3", "1-4", "2-3", "1,3,4"] },
            _ => Self { heap_count: 2, choices_of_takes: &["1-3", "1,3,4", "2-3", "1,4,5"] },
        }
    }
}

impl Rules for NimRules {
    type Position = Nim;

    fn read(arguments: &Arguments, size_limit: SizeLimit) -> Result<Self, ParameterError> {
        let rules = Self::parse(arguments)?;
        let size_parameter = if arguments.has_flag("race") { "race" } else { "heaps" };
        if size_limit == SizeLimit::Grundy {
            rules.start().map_err(ParameterError::blaming(&[size_parameter]))?;
            return Ok(rules);
        }
        rules.check_size(size_limit).map_err(ParameterError::blaming(&[size_parameter]))?;
        let least = rules.takes.least();
        if rules.heaps.iter().all(|&heap| heap < least) {
            let why = format!("no move is possible: a move takes at least {least}, and no heap is that large");
            return Err(ParameterError::blaming(&[size_parameter, "take"])(Refusal::new(why)));
        }
        Ok(rules)
    }

    fn values(&self) -> Values {
        let sizes = joined(&self.heaps, ",");
        let heaps = if self.is_race { format!("race {sizes}") } else { sizes };
        Values::default().with("heaps", heaps).with("take", &self.takes).with("misere", self.misere)
    }

    fn flags(&self) -> Values {
        if self.is_race {
            Values::default().with("race", self.heaps[0]).with("take", &self.takes).with("misere", self.misere)
        } else {
            self.values()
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
            [finish] if self.is_race => format!("Race to {finish}"),
            [heap] => counted(heap, "token"),
            _ => format!("Heaps {}", joined(&self.heaps, ",")),
        };
        if self.misere { format!("{size}, last loses") } else { size }
    }

    fn puzzle(grade: u8, dice: &mut Dice) -> Self {
        let grade = u64::from(grade);
        let PuzzleKind { heap_count, choices_of_takes } = PuzzleKind::choose(grade, dice);
        let smallest = match heap_count {
            1 => 5,
            2 => 2,
            _ => 1,
        };
        let largest = (6 + 5 * grade) / heap_count + 1;
        let heaps = (0..heap_count).map(|_| dice.within(smallest..=largest)).collect();
        let takes = dice.pick(choices_of_takes).and_then(|takes| takes.parse().ok()).unwrap_or_default();
        let misere = grade >= 3 && dice.chance(1, 4);
        Self { heaps, takes, misere, is_race: false }
    }

    fn like(game: &Nim, dice: &mut Dice) -> Self {
        let in_play: Vec<u64> = game.heaps.iter().copied().filter(|&heap| heap > 0).collect();
        let largest_now = in_play.iter().copied().max().unwrap_or(1);
        let largest_allowed = limit_for_one_like(largest_now, LARGEST_HEAP_ON_A_BOARD);
        let sizes = if in_play.len() == 1 {
            let limit = if game.race_to.is_some() { LONGEST_RACE } else { largest_allowed };
            largest_now..=(largest_now * 3 / 2 + 3).min(limit)
        } else {
            1..=(largest_now + 2).min(largest_allowed)
        };
        let heaps = in_play.iter().map(|_| dice.within(sizes.clone())).collect();
        Self { heaps, ..Self::of(game) }
    }

    fn fresh(&self, _: bool, dice: &mut Dice) -> impl Iterator<Item = Nim> {
        let original = self.deal(dice);
        let largest = if self.is_race { LONGEST_RACE } else { LARGEST_HEAP_ON_A_BOARD };
        tries(move || {
            let heaps: Vec<u64> = self.heaps.iter().map(|&heap| dice.within(sizes_near(heap, largest))).collect();
            let race_to = self.is_race.then(|| heaps[0]);
            // The original's table of values reaches past every heap that fits a board.
            Nim { heaps, race_to, ..original.clone() }
        })
    }
}
