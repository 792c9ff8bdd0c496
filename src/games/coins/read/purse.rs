//! The coins read so far, which must agree on their currency, and of which the first may be only their count.

use super::{
    Coin, Currency, Options, Reading,
    title::{Stated, stated_unit},
    value::{self, Flaw, Scale, Sign},
};
use crate::text::{Refusal, counted, grouped, quoted, refuse};

pub(super) const MOST_COINS: usize = 10_000_000;

/// How the coins lie after a first number that has a line to itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Below {
    OneLine,
    ManyLines,
}

pub(super) struct Purse<'a> {
    pub(super) options: Options<'a>,
    pub(super) is_file: bool,
    pub(super) coins: Vec<Coin>,
    pub(super) notes: Vec<String>,
    /// What a title says of the unit, and on which line.
    stated: Option<(Stated, usize)>,
    have_signs: bool,
    sign: Sign,
    /// A file's first value, if it is written as a count would be.
    count: Option<usize>,
    /// Only the first value has no sign, which is a fault unless it is the count.
    bare_first: Option<Refusal>,
}

/// The currency that two signs both allow.
fn agreed(one: Sign, other: Sign) -> Option<Sign> {
    match (one, other) {
        (Sign::None, sign) | (sign, Sign::None) => Some(sign),
        (Sign::Cents, sign @ Sign::Of(Currency::Dollars | Currency::Euros))
        | (sign @ Sign::Of(Currency::Dollars | Currency::Euros), Sign::Cents) => Some(sign),
        _ => (one == other).then_some(one),
    }
}

fn name(sign: Sign) -> &'static str {
    if let Sign::Of(currency) = sign { currency.names()[0] } else { "cents" }
}

impl<'a> Purse<'a> {
    pub(super) fn new(options: Options<'a>, is_file: bool) -> Self {
        Self {
            options,
            is_file,
            coins: Vec::new(),
            notes: Vec::new(),
            stated: None,
            have_signs: false,
            sign: Sign::None,
            count: None,
            bare_first: None,
        }
    }

    /// Takes up the unit that a title, a heading or a column of units names.
    pub(super) fn adopt_unit(&mut self, title: &str, line: usize) -> Result<(), Refusal> {
        let Some(stated) = stated_unit(title) else { return Ok(()) };
        if !self.coins.is_empty() && self.stated.is_none_or(|(before, _)| before != stated) {
            return Err(self.fault(line, title, "is not the unit of the coins before it; use one for them all"));
        }
        if let Stated::Money(sign, _) = stated
            && agreed(sign, self.insisted()).is_none()
        {
            refuse!("line {line} speaks of {}, but --unit is {}", name(sign), self.options.unit);
        }
        self.stated = Some((stated, line));
        Ok(())
    }

    fn insisted(&self) -> Sign {
        if self.options.insists_on_unit { Sign::Of(self.options.unit) } else { Sign::None }
    }

    fn currency_with(&self, sign: Sign) -> Currency {
        let stated = match self.stated {
            Some((Stated::Money(sign, _), _)) => sign,
            Some((Stated::Points, _)) if sign == Sign::None && !self.options.insists_on_unit => {
                Sign::Of(Currency::Points)
            }
            _ => Sign::None,
        };
        match agreed(sign, stated).unwrap_or(sign) {
            Sign::Of(currency) => currency,
            Sign::Cents if self.options.unit != Currency::Dollars => Currency::Euros,
            Sign::Cents | Sign::None => self.options.unit,
        }
    }

    /// What a bare number counts.
    pub(super) fn scale(&self) -> Scale {
        match self.stated {
            Some((Stated::Money(_, scale), _)) => scale,
            _ if self.currency_with(Sign::None) == Currency::Points => Scale::Points,
            _ => Scale::Hundredths,
        }
    }

    pub(super) fn have_signs(&self) -> bool {
        self.have_signs
    }

    /// Whether more bare numbers can join [`Self::coins`] as they are, with no check.
    pub(super) fn takes_plain_numbers(&self) -> bool {
        self.coins.len() > 1 && !self.have_signs && self.scale() != Scale::Whole
    }

    pub(super) fn flawed(&self, line: usize, written: &str, flaw: Flaw) -> Refusal {
        let sign = Some(value::sign_in(written)).filter(|_| flaw != Flaw::NotACoin).unwrap_or(Sign::None);
        self.fault(line, written, &flaw.reason(self.currency_with(agreed(sign, self.sign).unwrap_or(sign))))
    }

    pub(super) fn push(&mut self, line: usize, written: &str, (coin, sign): (Coin, Sign)) -> Result<(), Refusal> {
        const ALL_OR_NONE: &str = "give every coin a unit, or none";
        let has_sign = sign != Sign::None;
        if self.coins.is_empty() {
            self.have_signs = has_sign;
            self.count = written.parse().ok().filter(|_| self.is_file);
        }
        if has_sign && !self.have_signs {
            let fault =
                self.fault(line, written, &format!("has a unit, but the coins before it have none; {ALL_OR_NONE}"));
            if self.coins.len() > 1 || self.count.is_none() {
                return Err(fault);
            }
            (self.bare_first, self.have_signs) = (Some(fault), true);
        } else if !has_sign && self.have_signs {
            let fault = self.fault(line, written, &format!("has no unit, but the coins before it do; {ALL_OR_NONE}"));
            return Err(self.bare_first.take().filter(|_| !self.options.count_first).unwrap_or(fault));
        }
        self.check_currency(sign).map_err(|reason| self.fault(line, written, &reason))?;
        if self.coins.len() >= MOST_COINS + usize::from(self.count == Some(MOST_COINS)) {
            return Err(too_many());
        }
        self.coins.push(coin);
        Ok(())
    }

    fn check_currency(&mut self, sign: Sign) -> Result<(), String> {
        let clash = |with: String| Err(format!("is in {}, but {with}; use one currency", name(sign)));
        match (self.stated, agreed(sign, self.sign)) {
            (Some((Stated::Unclear, line)), _)
                if sign == Sign::None && !self.options.insists_on_unit && !self.may_be_the_count() =>
            {
                Err(format!("has no unit, and that of line {line} is unclear; give every coin a unit, or use --unit"))
            }
            (Some((Stated::Money(stated, _), line)), _) if agreed(sign, stated).is_none() => {
                clash(format!("line {line} speaks of {}", name(stated)))
            }
            _ if agreed(sign, self.insisted()).is_none() => clash(format!("--unit is {}", self.options.unit)),
            (_, None) => clash(format!("the coins before it are in {}", name(self.sign))),
            (_, Some(both)) => {
                self.sign = both;
                Ok(())
            }
        }
    }

    fn may_be_the_count(&self) -> bool {
        self.options.count_first && self.coins.is_empty()
    }

    /// Whether the first number counts the one line below it, as programming contests write it.
    pub(super) fn is_counted(&self, below: Option<Below>) -> bool {
        below == Some(Below::OneLine) && self.coins.len() > 2 && self.count == Some(self.coins.len() - 1)
    }

    pub(super) fn finish(mut self, below: Option<Below>) -> Result<Reading, Refusal> {
        let after_first = self.coins.len().saturating_sub(1);
        let (fits, following) = (self.count == Some(after_first), counted(grouped(after_first), "coin"));
        let has_count = self.options.count_first || self.is_counted(below);
        match self.count {
            _ if self.coins.is_empty() => {}
            None if has_count => refuse!("--count-first needs the file to begin with a whole number"),
            Some(count) if has_count && !fits => refuse!("the count is {count}, but it is followed by {following}"),
            Some(count) if has_count && !self.options.count_first => self.notes.push(format!(
                "the first number, {count}, is read as the count of the line below it; if it is a coin, put it on that line"
            )),
            Some(count) if !has_count && fits && below.is_some() && self.bare_first.is_none() => self.notes.push(format!(
                "the first number, {count}, is read as a coin; if it counts the {following} after it, use --count-first"
            )),
            Some(count) if !has_count && below == Some(Below::OneLine) && after_first > 1 => self
                .notes
                .push(format!("the first number, {count}, is read as a coin, not a count: the line below has {following}")),
            _ => {}
        }
        match self.bare_first.take() {
            Some(fault) if !has_count && fits => refuse!("{fault}; if the first number is a count, use --count-first"),
            Some(fault) if !has_count => return Err(fault),
            _ => self.coins.drain(..usize::from(has_count).min(self.coins.len())),
        };
        let currency = self.currency_with(self.sign);
        match self.coins.len() {
            0 => refuse!("there are no coins; write them like {}", currency.line(&[100, 50, 2])),
            1..=MOST_COINS => Ok(Reading { coins: self.coins, currency, notes: self.notes }),
            _ => Err(too_many()),
        }
    }

    /// A fault in what would be the next coin.
    pub(super) fn fault(&self, line: usize, written: &str, reason: &str) -> Refusal {
        Refusal::new(format!("{}coin {}, {}, {reason}", self.place(line), self.coins.len() + 1, quoted(written)))
    }

    pub(super) fn hole(&self, line: usize) -> Refusal {
        let (place, number) = (self.place(line), self.coins.len() + 1);
        Refusal::new(format!("{place}coin {number} is missing; fill the empty place, or remove it"))
    }

    pub(super) fn place(&self, line: usize) -> String {
        if self.is_file { format!("line {line}: ") } else { String::new() }
    }
}

fn too_many() -> Refusal {
    Refusal::new(format!("the limit is {} coins", grouped(MOST_COINS)))
}
