//! The unit of a coin, as its symbol or a title above it gives it.

use crate::games::coins::money::Currency;

/// Words in a title that multiply the numbers under it.
const MULTIPLIERS: [&str; 7] = ["k", "m", "bn", "thousand", "thousands", "million", "millions"];
const OTHER_CURRENCY_WORDS: [&str; 12] =
    ["yen", "jpy", "yuan", "cny", "rupees", "inr", "francs", "chf", "cad", "aud", "sek", "pln"];
const OTHER_CURRENCY_SYMBOLS: [char; 5] = ['¥', '￥', '₹', '₩', '₽'];

/// What a symbol or a title says about the currency.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    /// Nothing is said, so any currency is possible.
    None,
    Of(Currency),
    /// The symbol `c`, which is written for the cents of both the dollar and the euro.
    Cents,
}

impl Symbol {
    /// Returns what the two symbols say together, or `None` if they contradict each other.
    pub(super) fn combine(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::None, _) | (Self::Cents, Self::Of(Currency::Dollars | Currency::Euros)) => Some(other),
            (_, Self::None) | (Self::Of(Currency::Dollars | Currency::Euros), Self::Cents) => Some(self),
            _ => (self == other).then_some(self),
        }
    }

    pub(super) fn contradicts(self, other: Self) -> bool {
        self.combine(other).is_none()
    }

    /// Names the currency, for a message about symbols that contradict each other.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Of(currency) => {
                let [whole_unit, _] = currency.names();
                whole_unit
            }
            Self::Cents | Self::None => "cents",
        }
    }
}

/// What a number counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scale {
    /// Pounds, dollars or euros.
    Whole,
    /// Pence or cents.
    Hundredths,
    Points,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Unit {
    pub(super) symbol: Symbol,
    pub(super) scale: Scale,
}

impl Unit {
    /// Returns the unit that `c` stands for, if it is a currency symbol.
    pub(super) fn from_char(c: char) -> Option<Self> {
        let (symbol, scale) = match c {
            '£' => (Symbol::Of(Currency::Pounds), Scale::Whole),
            '$' => (Symbol::Of(Currency::Dollars), Scale::Whole),
            '€' => (Symbol::Of(Currency::Euros), Scale::Whole),
            'p' | 'P' => (Symbol::Of(Currency::Pounds), Scale::Hundredths),
            '¢' => (Symbol::Of(Currency::Dollars), Scale::Hundredths),
            'c' | 'C' => (Symbol::Cents, Scale::Hundredths),
            _ => return None,
        };
        Some(Self { symbol, scale })
    }
}

/// What a title says about the numbers under it that have no symbol of their own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TitleUnit {
    Money(Unit),
    Points,
    /// The title speaks of money, but not clearly of a unit that coins can have: `Pound coins`, `$ millions`, `Yen`.
    Unclear,
}

/// Returns the unit that a title or a heading names, if it names one.
pub(super) fn named_in(title: &str) -> Option<TitleUnit> {
    let title = title.to_lowercase();
    let words: Vec<&str> = title.split(|c: char| !c.is_alphabetic()).collect();
    let says = |wanted: &[&str]| words.iter().any(|word| wanted.contains(word));
    let money = |symbol, scale| Some(TitleUnit::Money(Unit { symbol, scale }));

    if says(&["pence", "pennies"]) || title == "p" || title.contains("(p)") {
        return money(Symbol::Of(Currency::Pounds), Scale::Hundredths);
    }

    let mut currencies = Vec::new();
    if title.contains('£') || says(&["pounds", "gbp", "sterling"]) {
        currencies.push(Currency::Pounds);
    }
    if title.contains('$') || says(&["dollars", "usd"]) {
        currencies.push(Currency::Dollars);
    }
    if title.contains('€') || says(&["euros", "euro", "eur"]) {
        currencies.push(Currency::Euros);
    }
    let says_cents = says(&["cents", "cent"]);
    let is_multiplied = says(&MULTIPLIERS) || title.contains("000");
    let hints_at_money =
        says(&["pound", "dollar"]) || says(&OTHER_CURRENCY_WORDS) || title.contains(OTHER_CURRENCY_SYMBOLS);

    match currencies[..] {
        [] if title.contains('¢') => money(Symbol::Of(Currency::Dollars), Scale::Hundredths),
        [] if says_cents => money(Symbol::Cents, Scale::Hundredths),
        [] if hints_at_money => Some(TitleUnit::Unclear),
        [] if says(&["points", "pts"]) => Some(TitleUnit::Points),
        [] => None,
        [currency] if says_cents => money(Symbol::Of(currency), Scale::Hundredths),
        [currency] if !is_multiplied => money(Symbol::Of(currency), Scale::Whole),
        _ => Some(TitleUnit::Unclear),
    }
}
