//! Which line of coins is played: a given one, perhaps shuffled, or a random one.

use std::path::Path;

use super::{
    Coin, Coins, ENTRY,
    money::Currency,
    read::{self, Options, Reading},
};
use crate::{
    math::{dice::Dice, number},
    rules::{Arguments, ParameterError, Rules, SizeLimit, Values, fresh::tries},
    script::warn,
    text::{Refusal, grouped, parse_bool, refuse},
};

const MOST_COINS_ON_A_BOARD: usize = 99;
const MOST_COINS_IN_A_DUEL: usize = 1000;
const FEWEST_COINS_IN_A_PUZZLE: u64 = 4;
const FEWEST_COINS_IN_A_SIMILAR_GAME: usize = 3;

/// Where a game's coins come from.
enum Source {
    Listed(Vec<Coin>),
    /// This many coins are picked for each game.
    Random(usize),
}

pub(super) struct CoinRules {
    source: Source,
    shuffle: bool,
    /// What the line is counted in.
    currency: Currency,
    /// What bare numbers mean. It can differ from `currency` if the line in the settings has its own signs.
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

/// Whether a line is a preset's. These are written in pounds, but are played in whatever unit the player has chosen.
fn is_built_in(line: &str) -> bool {
    ENTRY.presets.contains(&format!("--line '{line}'"))
}

/// Whether the line comes from the command line, rather than from the settings.
fn has_own_line(arguments: &Arguments) -> bool {
    arguments.has_flag("line") || arguments.file.is_some()
}

fn reading_options(arguments: &Arguments) -> Result<Options<'_>, ParameterError> {
    for flag in ["column", "count-first"] {
        if arguments.has_flag(flag) && arguments.file.is_none() {
            let why = Refusal::new("this says how to read a file, so it needs --file");
            return Err(ParameterError::blaming(&[flag])(why));
        }
    }
    Ok(Options {
        unit: arguments.read("unit", str::parse)?,
        insists_on_unit: arguments.has_flag("unit") && has_own_line(arguments),
        count_first: arguments.has_flag("count-first"),
        column: arguments.has_flag("column").then(|| arguments.text("column")),
    })
}

/// Reads the coins of `--file` or `--line`, however many there are.
pub(super) fn given_line(arguments: &Arguments) -> Result<Reading, ParameterError> {
    let options = reading_options(arguments)?;
    let line = arguments.text("line");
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

fn parse_random_count(text: &str) -> Result<Source, Refusal> {
    let count = number::within(text, 0..=u64::MAX)?;
    Ok(Source::Random(count.try_into().unwrap_or(usize::MAX)))
}

/// Reads where the coins come from, and what they are counted in.
fn read_source(arguments: &Arguments, unit: Currency) -> Result<(Source, Currency), ParameterError> {
    if arguments.has_flag("random") {
        return Ok((arguments.read("random", parse_random_count)?, unit));
    }
    // The settings ask for a random line with a line such as `random 20`.
    let line = arguments.text("line").trim().to_lowercase();
    if arguments.file.is_none()
        && let Some(count) = line.strip_prefix("random")
    {
        let source = parse_random_count(count).map_err(ParameterError::blaming(&["line"]))?;
        return Ok((source, unit));
    }
    let Reading { coins, currency, notes } = given_line(arguments)?;
    notes.iter().for_each(warn);
    Ok((Source::Listed(coins), currency))
}

fn check_size(count: usize, arguments: &Arguments, size_limit: SizeLimit) -> Result<(), ParameterError> {
    let most = match size_limit {
        SizeLimit::Board | SizeLimit::Grundy => MOST_COINS_ON_A_BOARD,
        SizeLimit::Duel => MOST_COINS_IN_A_DUEL,
    };
    if (1..=most).contains(&count) {
        return Ok(());
    }
    let blamed = if arguments.has_flag("random") {
        "random"
    } else if arguments.file.is_some() {
        "file"
    } else {
        "line"
    };
    let why = Refusal::new(format!("the limit for {size_limit} is 1 to {} coins", grouped(most)));
    Err(ParameterError::blaming(&[blamed])(why))
}

impl Rules for CoinRules {
    type Position = Coins;

    fn read(arguments: &Arguments, size_limit: SizeLimit) -> Result<Self, ParameterError> {
        let chosen_unit = reading_options(arguments)?.unit;
        let (source, currency) = read_source(arguments, chosen_unit)?;
        // A line from the command line keeps its own order and currency, whatever the settings say.
        let is_own_line = has_own_line(arguments);
        let shuffle = arguments.read("shuffle", parse_bool)? && (arguments.has_flag("shuffle") || !is_own_line);
        let unit = if is_own_line { currency } else { chosen_unit };
        let rules = Self { source, shuffle, currency, unit };
        check_size(rules.count(), arguments, size_limit)?;
        Ok(rules)
    }

    fn values(&self) -> Values {
        let line = match &self.source {
            Source::Listed(line) => {
                // A preset's line stays in pounds, so that it is still known as a preset when it is read back.
                let in_pounds = Currency::Pounds.line(line);
                if is_built_in(&in_pounds) && self.currency == self.unit { in_pounds } else { self.currency.line(line) }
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
        let usual_count = 2 * u64::from(grade);
        let count = dice.within(usual_count.max(FEWEST_COINS_IN_A_PUZZLE)..=usual_count + 4);
        let line = random_line(count as usize, Currency::Pounds, dice);
        Self::fixed(line, Currency::Pounds)
    }

    fn like(game: &Coins, dice: &mut Dice) -> Self {
        let count = game.coins().len().max(FEWEST_COINS_IN_A_SIMILAR_GAME);
        let mut line = random_line(count, game.currency(), dice);
        // The new line has as many debts as the old one.
        for (coin, &old_coin) in line.iter_mut().zip(game.coins()) {
            if old_coin < 0 {
                *coin = -*coin;
            }
        }
        dice.shuffle(&mut line);
        Self::fixed(line, game.currency())
    }

    /// The starter never loses an even line, so the line may gain a coin or lose one.
    fn fresh(&self, _: bool, dice: &mut Dice) -> impl Iterator<Item = Coins> {
        let original = self.deal(dice);
        let count = self.count() as u64;
        let counts = count - 1..=(count + 1).min(MOST_COINS_ON_A_BOARD as u64);
        tries(move || {
            let count = dice.within(counts.clone()) as usize;
            let line = original.coins().iter().copied().cycle().take(count).collect();
            Self::like(&Coins::in_currency(line, self.currency), dice).deal(dice)
        })
    }
}

fn random_line(count: usize, currency: Currency, dice: &mut Dice) -> Vec<Coin> {
    (0..count).filter_map(|_| dice.pick(currency.denominations())).collect()
}
