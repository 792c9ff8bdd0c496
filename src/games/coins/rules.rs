//! Which line of coins: one that is given, in its order or shuffled, or a random one.

use std::path::Path;

use super::{
    Coin, Coins, ENTRY,
    money::Currency,
    read::{self, Options, Reading},
};
use crate::{
    math::{dice::Dice, number},
    rules::{Arguments, ParameterError, Rules, SizeLimit, Values},
    script::warn,
    text::{Refusal, grouped, refuse, switch},
};

enum Source {
    Listed(Vec<Coin>),
    Random(usize),
}

pub(super) struct CoinRules {
    source: Source,
    shuffle: bool,
    currency: Currency,
    /// What bare numbers are, which a line in the settings that has its own signs need not share.
    unit: Currency,
}

impl CoinRules {
    fn fixed(line: Vec<Coin>, currency: Currency) -> Self {
        Self { source: Source::Listed(line), shuffle: false, currency, unit: currency }
    }

    fn count(&self) -> usize {
        match &self.source {
            Source::Listed(line) => line.len(),
            Source::Random(count) => *count,
        }
    }
}

/// A preset's line is written in pounds, but nobody chose them, so it is played in whatever the unit is.
fn is_built_in(line: &str) -> bool {
    ENTRY.presets.contains(&format!("--line '{line}'"))
}

fn has_own_line(arguments: &Arguments) -> bool {
    arguments.has_flag("line") || arguments.file.is_some()
}

fn options(arguments: &Arguments) -> Result<Options<'_>, ParameterError> {
    if arguments.file.is_none()
        && let Some(flag) = ["column", "count-first"].into_iter().find(|flag| arguments.has_flag(flag))
    {
        return Err(ParameterError::blaming(&[flag])(Refusal::new("this says how to read a file, so it needs --file")));
    }
    Ok(Options {
        unit: arguments.read("unit", str::parse)?,
        insists_on_unit: arguments.has_flag("unit") && has_own_line(arguments),
        count_first: arguments.has_flag("count-first"),
        column: arguments.has_flag("column").then(|| arguments.text("column")),
    })
}

/// The coins of `--file` or `--line`, however many.
pub(super) fn given_line(arguments: &Arguments) -> Result<Reading, ParameterError> {
    let (options, line) = (options(arguments)?, arguments.text("line"));
    let mut reading = match &arguments.file {
        Some(path) => read_path(path, options).map_err(|why| ParameterError::in_file(path, why))?,
        None => read::parse_line(line, options).map_err(ParameterError::blaming(&["line"]))?,
    };
    if !has_own_line(arguments) && (arguments.has_flag("unit") || is_built_in(line)) {
        reading.currency = options.unit;
    }
    Ok(reading)
}

fn read_path(path: &Path, options: Options) -> Result<Reading, Refusal> {
    let (source, length) = crate::script::open(path).map_err(|error| Refusal::new(error.to_string()))?;
    if length.is_some_and(|length| length > read::MOST_FILE_BYTES) {
        refuse!("{}", read::TOO_LARGE);
    }
    read::read_file(source, options)
}

fn random(count: &str) -> Result<Source, Refusal> {
    number::within(count, 0..=u64::MAX).map(|count| Source::Random(count.try_into().unwrap_or(usize::MAX)))
}

impl Rules for CoinRules {
    type Position = Coins;

    fn read(arguments: &Arguments, size_limit: SizeLimit) -> Result<Self, ParameterError> {
        let (line, unit) = (arguments.text("line").trim().to_lowercase(), options(arguments)?.unit);
        let listed = |blamed| {
            let Reading { coins, currency, notes } = given_line(arguments)?;
            notes.iter().for_each(warn);
            Ok::<_, ParameterError>((blamed, Source::Listed(coins), currency))
        };
        let (blamed, source, currency) = match line.strip_prefix("random") {
            _ if arguments.has_flag("random") => ("random", arguments.read("random", random)?, unit),
            _ if arguments.file.is_some() => listed("file")?,
            Some(count) => ("line", random(count).map_err(ParameterError::blaming(&["line"]))?, unit),
            None => listed("line")?,
        };
        // A line given by a flag is meant in its order and its currency, whatever the settings say of theirs.
        let shuffle = arguments.read("shuffle", switch)? && (arguments.has_flag("shuffle") || !has_own_line(arguments));
        let rules = Self { source, shuffle, currency, unit: if has_own_line(arguments) { currency } else { unit } };
        let most = match size_limit {
            SizeLimit::Board | SizeLimit::Grundy => 99,
            SizeLimit::Duel => 1000,
        };
        if !(1..=most).contains(&rules.count()) {
            let why = Refusal::new(format!("the limit for {size_limit} is 1 to {} coins", grouped(most)));
            return Err(ParameterError::blaming(&[blamed])(why));
        }
        Ok(rules)
    }

    fn values(&self) -> Values {
        let line = match &self.source {
            Source::Listed(line) => {
                let built_in = Some(Currency::Pounds.line(line)).filter(|line| is_built_in(line));
                built_in.filter(|_| self.currency == self.unit).unwrap_or_else(|| self.currency.line(line))
            }
            Source::Random(count) => format!("random {count}"),
        };
        Values::default().with("line", line).with("shuffle", self.shuffle).with("unit", self.unit)
    }

    fn flags(&self) -> Values {
        let flags = match &self.source {
            Source::Listed(line) => {
                Values::default().with("line", self.currency.line(line)).with("shuffle", self.shuffle)
            }
            Source::Random(count) => Values::default().with("random", count),
        };
        if self.currency == Currency::default() { flags } else { flags.with("unit", self.currency) }
    }

    fn of(start: &Coins) -> Self {
        Self::fixed(start.whole_line().into(), start.currency())
    }

    fn deal(&self, dice: &mut Dice) -> Coins {
        let line = match &self.source {
            Source::Random(count) => random_line(*count, self.currency, dice),
            Source::Listed(line) => {
                let mut line = line.clone();
                if self.shuffle {
                    dice.shuffle(&mut line);
                }
                line
            }
        };
        Coins::in_currency(line, self.currency)
    }

    fn summary(&self) -> String {
        let name = if matches!(self.source, Source::Random(_)) { "Random line" } else { "Line" };
        format!("{name} of {}", self.count())
    }

    fn puzzle(grade: u8, dice: &mut Dice) -> Self {
        let least = 2 * u64::from(grade);
        Self::fixed(
            random_line(dice.within(least.max(4)..=least + 4) as usize, Currency::Pounds, dice),
            Currency::Pounds,
        )
    }

    fn like(game: &Coins, dice: &mut Dice) -> Self {
        let mut line = random_line(game.coins().len().max(3), game.currency(), dice);
        for (coin, _) in line.iter_mut().zip(game.coins()).filter(|(_, pattern)| **pattern < 0) {
            *coin = -*coin;
        }
        dice.shuffle(&mut line);
        Self::fixed(line, game.currency())
    }
}

fn random_line(count: usize, currency: Currency, dice: &mut Dice) -> Vec<Coin> {
    (0..count).filter_map(|_| dice.pick(currency.minted())).collect()
}
