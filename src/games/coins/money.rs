//! Currencies, and sums of money as they are shown.

use std::fmt;

use super::Coin;
use crate::text::{joined, words};

words! {
    /// What coins are counted in. Every amount is in its smallest unit.
    pub(crate) enum Currency { Pounds = "gbp", Dollars = "usd", Euros = "eur", Points = "points" }
}

impl Currency {
    /// The sign that goes before whole units, and the sign that goes after hundredths.
    pub(super) fn signs(self) -> Option<[char; 2]> {
        match self {
            Self::Pounds => Some(['£', 'p']),
            Self::Dollars => Some(['$', '¢']),
            Self::Euros => Some(['€', 'c']),
            Self::Points => None,
        }
    }

    /// The names of the whole unit and of the smallest unit.
    pub(super) fn names(self) -> [&'static str; 2] {
        match self {
            Self::Pounds => ["pounds", "pence"],
            Self::Dollars => ["dollars", "cents"],
            Self::Euros => ["euros", "cents"],
            Self::Points => ["points", "points"],
        }
    }

    /// The real coins, from which a random line is made. A seed's deal depends on their order.
    pub(super) fn denominations(self) -> &'static [Coin] {
        match self {
            Self::Pounds | Self::Euros | Self::Points => &[1, 2, 5, 10, 20, 50, 100, 200],
            Self::Dollars => &[1, 5, 10, 25, 50, 100],
        }
    }

    pub(super) fn money(self, amount: impl Into<i64>) -> Money {
        Money { amount: amount.into(), currency: self }
    }

    /// Writes a line as it can be typed, such as `£1, 50p, 2p`.
    pub(super) fn line(self, coins: &[Coin]) -> String {
        joined(coins.iter().map(|&coin| self.money(coin)), ", ")
    }
}

/// An amount that is shown like `82p`, `$2` or `€3.06`. Points are shown as the number alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Money {
    pub(super) amount: i64,
    currency: Currency,
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some([whole_sign, small_sign]) = self.currency.signs() else { return f.pad(&self.amount.to_string()) };
        let minus = if self.amount < 0 { "-" } else { "" };
        let whole = self.amount.unsigned_abs() / 100;
        let hundredths = self.amount.unsigned_abs() % 100;
        let text = if whole == 0 {
            format!("{minus}{hundredths}{small_sign}")
        } else if hundredths == 0 {
            format!("{minus}{whole_sign}{whole}")
        } else {
            format!("{minus}{whole_sign}{whole}.{hundredths:02}")
        };
        f.pad(&text)
    }
}
