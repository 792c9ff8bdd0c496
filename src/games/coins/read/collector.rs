//! Collects the coins as they are read, and checks them against each other.
//!
//! All the coins must be in one currency, which must also agree with the title and the options. Either every coin has a
//! symbol or none has. The first number of a file may turn out to be the count of the others, which is decided last.

use super::{
    Options, Reading,
    amount::CoinError,
    unit::{self, Scale, Symbol, TitleUnit},
    value::{self, Value},
};
use crate::{
    games::coins::{Coin, money::Currency},
    text::{Refusal, counted, grouped, quoted, refuse},
};

pub(super) const MOST_COINS: usize = 10_000_000;

/// How the other coins are laid out below a first number that has a line to itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BelowFirst {
    OneLine,
    ManyLines,
}

pub(super) struct Collector<'a> {
    pub(super) options: Options<'a>,
    pub(super) is_file: bool,
    pub(super) coins: Vec<Coin>,
    pub(super) notes: Vec<String>,
    /// The unit that the latest title named, if any did.
    title_unit: Option<TitleUnit>,
    /// The line of that title.
    title_line: usize,
    coins_have_symbols: bool,
    /// What the symbols of all the coins so far say together.
    combined_symbol: Symbol,
    /// The first value of a file, if it is a plain whole number and so could be a count.
    possible_count: Option<usize>,
    /// This is set if the first value has no symbol but the second has. It is reported unless the first is the count.
    error_unless_counted: Option<Refusal>,
}

impl<'a> Collector<'a> {
    pub(super) fn for_typed_line(options: Options<'a>) -> Self {
        Self {
            options,
            is_file: false,
            coins: Vec::new(),
            notes: Vec::new(),
            title_unit: None,
            title_line: 0,
            coins_have_symbols: false,
            combined_symbol: Symbol::None,
            possible_count: None,
            error_unless_counted: None,
        }
    }

    pub(super) fn for_file(options: Options<'a>) -> Self {
        Self { is_file: true, ..Self::for_typed_line(options) }
    }

    /// Adopts the unit that a title, a heading or a cell in a column of units names, if it names one.
    pub(super) fn adopt_unit(&mut self, title: &str, line: usize) -> Result<(), Refusal> {
        let Some(title_unit) = unit::named_in(title) else { return Ok(()) };
        if !self.coins.is_empty() && self.title_unit != Some(title_unit) {
            return Err(self.error(line, title, "is not the unit of the coins before it; use one for them all"));
        }
        if let TitleUnit::Money(unit) = title_unit
            && unit.symbol.contradicts(self.required_symbol())
        {
            refuse!("line {line} speaks of {}, but --unit is {}", unit.symbol.name(), self.options.unit);
        }
        self.title_unit = Some(title_unit);
        self.title_line = line;
        Ok(())
    }

    /// Returns the currency that the options insist on, if they do.
    fn required_symbol(&self) -> Symbol {
        if self.options.insists_on_unit { Symbol::Of(self.options.unit) } else { Symbol::None }
    }

    /// Returns the currency of a coin that has `symbol`. What the symbol leaves open, the title or the options decide.
    fn currency_of(&self, symbol: Symbol) -> Currency {
        let title_symbol = match self.title_unit {
            Some(TitleUnit::Money(unit)) => unit.symbol,
            Some(TitleUnit::Points) if symbol == Symbol::None && !self.options.insists_on_unit => {
                Symbol::Of(Currency::Points)
            }
            _ => Symbol::None,
        };
        match symbol.combine(title_symbol).unwrap_or(symbol) {
            Symbol::Of(currency) => currency,
            Symbol::Cents if self.options.unit == Currency::Dollars => Currency::Dollars,
            Symbol::Cents => Currency::Euros,
            Symbol::None => self.options.unit,
        }
    }

    /// Returns what a number counts if it has no symbol.
    pub(super) fn default_scale(&self) -> Scale {
        if let Some(TitleUnit::Money(unit)) = self.title_unit {
            unit.scale
        } else if self.currency_of(Symbol::None) == Currency::Points {
            Scale::Points
        } else {
            Scale::Hundredths
        }
    }

    pub(super) fn coins_have_symbols(&self) -> bool {
        self.coins_have_symbols
    }

    /// Whether further plain numbers can be appended to [`Self::coins`] as they are, without [`Self::push`].
    pub(super) fn accepts_plain_numbers(&self) -> bool {
        self.coins.len() > 1 && !self.coins_have_symbols && self.default_scale() != Scale::Whole
    }

    /// Checks and appends a coin. `line` and `written` say where and how it was written, for messages.
    pub(super) fn push(&mut self, line: usize, written: &str, value: Value) -> Result<(), Refusal> {
        let has_symbol = value.symbol != Symbol::None;
        if self.coins.is_empty() {
            self.coins_have_symbols = has_symbol;
            if self.is_file {
                self.possible_count = written.parse().ok();
            }
        }
        if has_symbol != self.coins_have_symbols {
            self.check_mixed_symbols(line, written, has_symbol)?;
        }
        self.combined_symbol = self.check_currency(value.symbol).map_err(|why| self.error(line, written, &why))?;
        // A file with the most coins allowed may have its count as well.
        let most_values = if self.possible_count == Some(MOST_COINS) { MOST_COINS + 1 } else { MOST_COINS };
        if self.coins.len() >= most_values {
            return Err(too_many_coins());
        }
        self.coins.push(value.coin);
        Ok(())
    }

    /// Handles a coin that has a symbol when those before it have none, or the reverse. That is an error, unless the
    /// only value before it may be the count.
    fn check_mixed_symbols(&mut self, line: usize, written: &str, has_symbol: bool) -> Result<(), Refusal> {
        const ADVICE: &str = "give every coin a unit, or none";
        if has_symbol {
            let error = self.error(line, written, &format!("has a unit, but the coins before it have none; {ADVICE}"));
            if self.coins.len() > 1 || self.possible_count.is_none() {
                return Err(error);
            }
            self.error_unless_counted = Some(error);
            self.coins_have_symbols = true;
            Ok(())
        } else if !self.options.count_first
            && let Some(earlier_error) = self.error_unless_counted.take()
        {
            Err(earlier_error)
        } else {
            Err(self.error(line, written, &format!("has no unit, but the coins before it do; {ADVICE}")))
        }
    }

    /// Checks a coin's symbol against the title, the options and the earlier coins. Returns it combined with those of
    /// the earlier coins, or the reason to refuse it.
    fn check_currency(&self, symbol: Symbol) -> Result<Symbol, String> {
        let conflict = |with: String| format!("is in {}, but {with}; use one currency", symbol.name());
        let line = self.title_line;
        let is_the_count = self.options.count_first && self.coins.is_empty();
        let relies_on_title = symbol == Symbol::None && !self.options.insists_on_unit && !is_the_count;
        if relies_on_title && self.title_unit == Some(TitleUnit::Unclear) {
            return Err(format!(
                "has no unit, and that of line {line} is unclear; give every coin a unit, or use --unit"
            ));
        }
        if let Some(TitleUnit::Money(unit)) = self.title_unit
            && symbol.contradicts(unit.symbol)
        {
            return Err(conflict(format!("line {line} speaks of {}", unit.symbol.name())));
        }
        if symbol.contradicts(self.required_symbol()) {
            return Err(conflict(format!("--unit is {}", self.options.unit)));
        }
        symbol
            .combine(self.combined_symbol)
            .ok_or_else(|| conflict(format!("the coins before it are in {}", self.combined_symbol.name())))
    }

    /// Whether the first number is alone on its line and counts the one line below it, as in programming contests.
    pub(super) fn has_evident_count(&self, below: Option<BelowFirst>) -> bool {
        below == Some(BelowFirst::OneLine) && self.coins.len() > 2 && self.possible_count == Some(self.coins.len() - 1)
    }

    /// Adds a note if the last coin is the sum of the others, and there are enough of those for it not to be chance.
    pub(super) fn note_a_likely_total(&mut self, fewest_others: usize) {
        let Some((&last, others)) = self.coins.split_last() else { return };
        let sum: i64 = others.iter().copied().map(i64::from).sum();
        if others.len() >= fewest_others && sum == i64::from(last) {
            self.notes.push(format!(
                "the last value equals the total of the others, and is read as coin {}; \
                 if it is their total, remove it",
                grouped(self.coins.len())
            ));
        }
    }

    /// Decides whether the first number is a count, and returns the coins.
    ///
    /// `below` is `None` unless the first number has a line to itself.
    pub(super) fn finish(mut self, below: Option<BelowFirst>) -> Result<Reading, Refusal> {
        if !self.coins.is_empty() {
            if self.options.count_first || self.has_evident_count(below) {
                self.take_first_as_count()?;
            } else {
                self.keep_first_as_coin(below)?;
            }
        }
        let currency = self.currency_of(self.combined_symbol);
        if self.coins.is_empty() {
            refuse!("there are no coins; write them like {}", currency.line(&[100, 50, 2]));
        }
        if self.coins.len() > MOST_COINS {
            return Err(too_many_coins());
        }
        Ok(Reading { coins: self.coins, currency, notes: self.notes })
    }

    fn take_first_as_count(&mut self) -> Result<(), Refusal> {
        let Some(count) = self.possible_count else {
            refuse!("--count-first needs the file to begin with a whole number");
        };
        self.coins.remove(0);
        if count != self.coins.len() {
            refuse!("the count is {count}, but it is followed by {}", count_of_coins(self.coins.len()));
        }
        if !self.options.count_first {
            self.notes.push(format!(
                "the first number, {count}, is read as the count of the line below it; \
                 if it is a coin, put it on that line"
            ));
        }
        Ok(())
    }

    /// Leaves the first number among the coins, with a note if it may have been meant as a count.
    fn keep_first_as_coin(&mut self, below: Option<BelowFirst>) -> Result<(), Refusal> {
        let Some(first) = self.possible_count else { return Ok(()) };
        let others = self.coins.len() - 1;
        if let Some(error) = self.error_unless_counted.take() {
            if first == others {
                refuse!("{error}; if the first number is a count, use --count-first");
            }
            return Err(error);
        }
        let following = count_of_coins(others);
        if first == others && below.is_some() {
            self.notes.push(format!(
                "the first number, {first}, is read as a coin; if it counts the {following} after it, use --count-first"
            ));
        } else if below == Some(BelowFirst::OneLine) && others > 1 {
            self.notes.push(format!(
                "the first number, {first}, is read as a coin, not a count: the line below has {following}"
            ));
        }
        Ok(())
    }

    /// Makes the error for the text `written`, which stands where the next coin should be.
    pub(super) fn error(&self, line: usize, written: &str, reason: &str) -> Refusal {
        let coin_number = self.coins.len() + 1;
        Refusal::new(format!("{}coin {coin_number}, {}, {reason}", self.line_prefix(line), quoted(written)))
    }

    /// Makes the error for a coin that could not be parsed, with examples in the currency that it seems to be in.
    pub(super) fn parse_error(&self, line: usize, written: &str, error: CoinError) -> Refusal {
        // A word that is not a coin may end in p or c by chance.
        let own_symbol = if error == CoinError::NotACoin { Symbol::None } else { value::symbol_in(written) };
        let symbol = own_symbol.combine(self.combined_symbol).unwrap_or(own_symbol);
        self.error(line, written, &error.reason(self.currency_of(symbol)))
    }

    /// Makes the error for an empty cell where the next coin should be.
    pub(super) fn missing_coin_error(&self, line: usize) -> Refusal {
        let prefix = self.line_prefix(line);
        let coin_number = self.coins.len() + 1;
        Refusal::new(format!("{prefix}coin {coin_number} is missing; fill the empty place, or remove it"))
    }

    /// Returns the start of a message about `line`. Only a file has line numbers.
    pub(super) fn line_prefix(&self, line: usize) -> String {
        if self.is_file { format!("line {line}: ") } else { String::new() }
    }
}

fn count_of_coins(count: usize) -> String {
    counted(grouped(count), "coin")
}

fn too_many_coins() -> Refusal {
    Refusal::new(format!("the limit is {} coins", grouped(MOST_COINS)))
}
