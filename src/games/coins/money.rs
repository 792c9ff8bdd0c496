//! Currencies, and sums of money as they are shown.

use std::fmt;

use super::Coin;
use crate::text::{joined, words};

words! {
    /// What coins are counted in. Every amount is in its smallest unit.
    pub(crate) enum Currency { Pounds = "gbp", Dollars = "usd", Euros = "eur", Points = "points" }
}

impl Currency {
    /// The sign before a whole unit, and the one after a hundredth of it.
    pub(super) fn signs(self) -> Option<[char; 2]> {
        match self {
            Self::Pounds => Some(['£', 'p']),
            Self::Dollars => Some(['$', '¢']),
            Self::Euros => Some(['€', 'c']),
            Self::Points => None,
        }
    }

    /// The whole unit, and the smallest.
    pub(super) fn names(self) -> [&'static str; 2] {
        match self {
            Self::Pounds => ["pounds", "pence"],
            Self::Dollars => ["dollars", "cents"],
            Self::Euros => ["euros", "cents"],
            Self::Points => ["points", "points"],
        }
    }

    /// The coins that are struck, which a random line is made of. A seed's deal depends on their order.
    pub(super) fn minted(self) -> &'static [Coin] {
        match self {
            Self::Pounds | Self::Euros | Self::Points => &[1, 2, 5, 10, 20, 50, 100, 200],
            Self::Dollars => &[1, 5, 10, 25, 50, 100],
        }
    }

    pub(super) fn money(self, amount: impl Into<i64>) -> Money {
        Money { amount: amount.into(), currency: self }
    }

    /// `£1, 50p, 2p`: a line as it can be typed.
    pub(super) fn line(self, coins: &[Coin]) -> String {
        joined(coins.iter().map(|&coin| self.money(coin)), ", ")
    }
}

/// Shown as `82p`, `$2` or `€3.06`, and in points as the number alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Money {
    pub(super) amount: i64,
    currency: Currency,
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some([large, small]) = self.currency.signs() else { return f.pad(&self.amount.to_string()) };
        let (minus, amount) = (if self.amount < 0 { "-" } else { "" }, self.amount.unsigned_abs());
        f.pad(&match (amount / 100, amount % 100) {
            (0, part) => format!("{minus}{part}{small}"),
            (whole, 0) => format!("{minus}{large}{whole}"),
            (whole, part) => format!("{minus}{large}{whole}.{part:02}"),
        })
    }
}
