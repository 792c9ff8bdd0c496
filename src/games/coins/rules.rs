//! Which line of coins: one that is given, in its order or shuffled, or a random one.

use std::path::Path;

use super::{Coin, Coins, money::Currency, read};
use crate::{
    math::{dice::Dice, number},
    rules::{Given, Misfit, Rules, Values, Venue},
    text::{Refusal, grouped, refuse, switch},
};

enum Source {
    Given(Vec<Coin>),
    Random(usize),
}

pub(super) struct CoinRules {
    source: Source,
    shuffle: bool,
}

impl CoinRules {
    fn fixed(line: Vec<Coin>) -> Self {
        Self { source: Source::Given(line), shuffle: false }
    }

    fn count(&self) -> usize {
        match &self.source {
            Source::Given(line) => line.len(),
            Source::Random(count) => *count,
        }
    }
}

/// The coins of `--file` or `--line`, however many.
pub(super) fn given_line(given: &Given) -> Result<Vec<Coin>, Misfit> {
    match &given.file {
        Some(path) => read_path(path).map_err(|why| Misfit::in_file(path, why)),
        None => read::parse_line(given.text("line")).map_err(Misfit::blaming(&["line"])),
    }
}

fn read_path(path: &Path) -> Result<Vec<Coin>, Refusal> {
    let (source, length) = crate::script::open(path).map_err(|error| Refusal::new(error.to_string()))?;
    if length.is_some_and(|length| length > read::MOST_FILE_BYTES) {
        refuse!("{}", read::TOO_LARGE);
    }
    read::read_file(source)
}

fn random(count: &str) -> Result<Source, Refusal> {
    number::within(count, 0..=u64::MAX).map(|count| Source::Random(count.try_into().unwrap_or(usize::MAX)))
}

impl Rules for CoinRules {
    type Position = Coins;

    fn read(given: &Given, venue: Venue) -> Result<Self, Misfit> {
        let line = given.text("line").trim().to_lowercase();
        let (blamed, source) = match line.strip_prefix("random") {
            _ if given.has_flag("random") => ("random", given.read("random", random)?),
            _ if given.file.is_some() => ("file", Source::Given(given_line(given)?)),
            Some(count) => ("line", random(count).map_err(Misfit::blaming(&["line"]))?),
            None => ("line", Source::Given(given_line(given)?)),
        };
        // A line given by a flag is meant in its order, whatever the settings say of theirs.
        let is_in_order = (given.has_flag("line") || given.file.is_some()) && !given.has_flag("shuffle");
        let rules = Self { source, shuffle: given.read("shuffle", switch)? && !is_in_order };
        let most = match venue {
            Venue::Board => 99,
            Venue::Duel => 1000,
        };
        if !(1..=most).contains(&rules.count()) {
            let why = Refusal::new(format!("the limit for {venue} is 1 to {} coins", grouped(most)));
            return Err(Misfit::blaming(&[blamed])(why));
        }
        Ok(rules)
    }

    fn values(&self) -> Values {
        let line = match &self.source {
            Source::Given(line) => Currency::Pounds.line(line),
            Source::Random(count) => format!("random {count}"),
        };
        Values::default().with("line", line).with("shuffle", self.shuffle)
    }

    fn flags(&self) -> Values {
        match self.source {
            Source::Given(_) => self.values(),
            Source::Random(count) => Values::default().with("random", count),
        }
    }

    fn of(start: &Coins) -> Self {
        Self::fixed(start.whole_line().into())
    }

    fn deal(&self, dice: &mut Dice) -> Coins {
        match &self.source {
            Source::Random(count) => Coins::new(&random_line(*count, dice)),
            Source::Given(line) => {
                let mut line = line.clone();
                if self.shuffle {
                    dice.shuffle(&mut line);
                }
                Coins::new(&line)
            }
        }
    }

    fn summary(&self) -> String {
        let name = if matches!(self.source, Source::Random(_)) { "Random line" } else { "Line" };
        format!("{name} of {}", self.count())
    }

    fn puzzle(grade: u8, dice: &mut Dice) -> Self {
        let least = 2 * u64::from(grade);
        Self::fixed(random_line(dice.within(least.max(4)..=least + 4) as usize, dice))
    }

    fn simplest_puzzle() -> Self {
        Self::fixed(vec![5, 20, 10, 1])
    }
}

fn random_line(count: usize, dice: &mut Dice) -> Vec<Coin> {
    (0..count).filter_map(|_| dice.pick(Currency::Pounds.minted())).collect()
}
