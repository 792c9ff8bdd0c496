//! The Grundy values of any octal game, and the proof of their period.

mod code;
mod rarity;
mod stretch;

pub(crate) use code::Code;

use self::stretch::{Stretch, Value};
use super::period::Period;

const FIRST_STRETCH: usize = 128;

/// In the narrowest type that holds them all.
#[derive(Debug)]
enum Values {
    Bytes(Vec<u8>),
    Pairs(Vec<u16>),
    Words(Vec<u32>),
}

macro_rules! with_values {
    ($held:expr, $values:ident => $body:expr) => {
        match $held {
            Values::Bytes($values) => $body,
            Values::Pairs($values) => $body,
            Values::Words($values) => $body,
        }
    };
}

impl Values {
    fn push(&mut self, value: usize) {
        match self {
            Self::Bytes(values) if value > u8::MAX.into() => {
                *self = Self::Pairs(values.iter().copied().map(u16::from).collect())
            }
            Self::Pairs(values) if value > u16::MAX.into() => {
                *self = Self::Words(values.iter().copied().map(u32::from).collect())
            }
            _ => {}
        }
        with_values!(self, values => values.push(Value::narrowed(value)));
    }
}

#[derive(Debug)]
pub(crate) struct Sequence {
    code: Code,
    values: Values,
    period: Option<Period>,
    /// A period is sought among this many values.
    search: usize,
    is_sparse: bool,
}

impl Sequence {
    pub(crate) fn new(code: Code, search: usize) -> Self {
        Self { code, values: Values::Bytes(vec![0]), period: None, search, is_sparse: false }
    }

    pub(crate) fn code(&self) -> &Code {
        &self.code
    }

    /// How many values have been worked out.
    pub(crate) fn len(&self) -> usize {
        with_values!(&self.values, values => values.len())
    }

    pub(crate) fn period(&self) -> Option<Period> {
        self.period
    }

    /// Whether rare values are so few that more values are cheap.
    pub(crate) fn is_sparse(&self) -> bool {
        self.is_sparse
    }

    /// `None` for a heap beyond those worked out, unless a period is proven.
    pub(crate) fn of(&self, heap: u64) -> Option<u64> {
        let folded = usize::try_from(self.period.map_or(heap, |period| period.fold(heap))).ok()?;
        with_values!(&self.values, values => values.get(folded).map(|&value| value.into()))
    }

    /// Works out values until there are `count`, or a period is proven. `worked` is told of them as they come.
    pub(crate) fn extend(&mut self, count: usize, worked: &dyn Fn(u64)) {
        while self.period.is_none() && self.len() < count {
            let bound = if self.len() < self.search { count.min(self.search) } else { count };
            let end = (self.len() + self.len() / 3).max(FIRST_STRETCH).min(bound);
            while self.len() < end {
                let too_wide = with_values!(&mut self.values, values => {
                    let stretch = Stretch::new(&self.code, values, end);
                    self.is_sparse = stretch.is_sparse();
                    stretch.run(worked)
                });
                too_wide.into_iter().for_each(|value| self.values.push(value));
            }
            if end <= self.search {
                self.period = self.proven_period();
            }
        }
    }

    /// By Guy and Smith: with t digits, a preperiod n ≥ 1 and a period p are proven by 2n + 2p + t values.
    fn proven_period(&self) -> Option<Period> {
        let reach = self.code.most_taken() + usize::from(self.code.allows(0, 2));
        let middle = self.len().checked_sub(reach)? / 2;
        with_values!(&self.values, values => Period::of_repeat(values, middle, 1))
    }
}

#[cfg(test)]
mod tests;
