//! Notices when several coins of a list may really be one number, such as `1,500`, `1 000` or `1,50`.
//!
//! Some cases are refused at once: in `1,000`, nobody would write a second coin as `000`. The others depend on the rest
//! of the list. Call the coins that are joined by commas alone, with no spaces, a run. If the whole list is one run, as
//! `99,102,103` is, its commas must be separators. In `7 1,234,567` they need not be, so that list is refused.

use super::{collector::Collector, tokens::count_leading_digits, unit::Scale};
use crate::{
    games::coins::Coin,
    text::{Refusal, joined, quoted},
};

/// The largest coin, 1,000,000,000, has this many groups of digits.
const MOST_THOUSANDS_GROUPS: usize = 4;

/// What has come since the last coin. A single comma or space is told apart, because numbers can contain one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gap {
    Nothing,
    Comma,
    Space,
    /// One no-break space or thin space.
    NoBreakSpace,
    /// Any other separator, or more than one.
    Wide,
}

/// Coins that are joined by commas alone. A coin with no such comma beside it is a run of one.
#[derive(Default)]
struct Run {
    length: usize,
    /// The number of digits in each coin after the first, if they all have the same and could be parts of one number.
    group_digits: Option<usize>,
    line: usize,
}

#[derive(Default)]
pub(super) struct GroupingCheck {
    /// The run that holds the latest coin.
    run: Run,
    run_count: usize,
    /// The error for the first run that looks like one number. Whether it is reported is decided at the end.
    suspicion: Option<Refusal>,
}

impl GroupingCheck {
    /// Returns the line of the latest coin, or 0 if there has been none.
    pub(super) fn last_coin_line(&self) -> usize {
        self.run.line
    }

    /// Whether the latest coin is a run of one.
    pub(super) fn last_coin_stands_alone(&self) -> bool {
        self.run.length == 1
    }

    /// Does the work of [`Self::check`] for a coin that is known to stand alone, after one that did too.
    pub(super) fn record_lone_coin(&mut self, line: usize) {
        self.run_count += 1;
        self.run.line = line;
    }

    /// Checks a coin that follows `gap`. Call this before the coin is added to the collector.
    pub(super) fn check(
        &mut self,
        collector: &Collector,
        line: usize,
        gap: Gap,
        written: &str,
        coin: Coin,
    ) -> Result<(), Refusal> {
        let Some(&previous) = collector.coins.last() else {
            self.start_run(collector, line);
            return Ok(());
        };
        let previous = as_written(collector, previous);
        let digits = count_leading_digits(written);
        let has_leading_zero = digits > 1 && written.starts_with('0');
        let has_no_symbols = !collector.coins_have_symbols();
        let continues_previous = match gap {
            Gap::Comma => has_leading_zero,
            Gap::Space => has_leading_zero && digits == 3,
            Gap::NoBreakSpace => digits == 3 && has_no_symbols && previous.abs() < 1000,
            Gap::Nothing | Gap::Wide => false,
        };
        if continues_previous {
            let separator = if gap == Gap::Comma { "," } else { " " };
            return Err(ambiguity_error(collector, line, &format!("{previous}{separator}{written}")));
        }

        if gap == Gap::Comma {
            let matches_earlier_groups = self.run.length == 1 || self.run.group_digits == Some(digits);
            let could_be_a_group = matches_earlier_groups && coin >= 0 && has_no_symbols;
            self.run.group_digits = could_be_a_group.then_some(digits);
            self.run.length += 1;
        } else {
            self.start_run(collector, line);
        }
        Ok(())
    }

    fn start_run(&mut self, collector: &Collector, line: usize) {
        self.end_run(collector);
        self.run_count += 1;
        self.run = Run { length: 1, group_digits: None, line };
    }

    /// Records a suspicion if the current run looks like one number with thousands separators or a decimal comma.
    fn end_run(&mut self, collector: &Collector) {
        let Some(digits) = self.run.group_digits else { return };
        let coins = &collector.coins[collector.coins.len() - self.run.length..];
        let first_group = as_written(collector, coins[0]).abs();
        let looks_like_thousands =
            digits == 3 && coins.len() <= MOST_THOUSANDS_GROUPS && (1..1000).contains(&first_group);
        let looks_like_decimals = digits <= 2 && coins.len() == 2;
        if self.suspicion.is_none() && (looks_like_thousands || looks_like_decimals) {
            let written = joined(coins.iter().map(|&coin| as_written(collector, coin)), ",");
            self.suspicion = Some(ambiguity_error(collector, self.run.line, &written));
        }
    }

    /// Ends the list. Returns an error if a run looks like one number, and the list does not show that it is not.
    pub(super) fn finish(mut self, collector: &Collector, is_in_brackets: bool) -> Result<(), Refusal> {
        self.end_run(collector);
        // Even as the whole list, `1,500` may be one number, and so may `1,50` under a title that says euros.
        // Brackets settle it: `[1,500]` is a list.
        let is_doubtful_pair = self.run.length == 2
            && (self.run.group_digits == Some(3) || collector.default_scale() == Scale::Whole)
            && !is_in_brackets;
        let commas_are_separators = self.run_count == 1 && !is_doubtful_pair;
        match self.suspicion {
            Some(error) if !commas_are_separators => Err(error),
            _ => Ok(()),
        }
    }
}

/// Returns the whole number that was written for `coin`, which is in pounds and not pence if the title says pounds.
fn as_written(collector: &Collector, coin: Coin) -> Coin {
    if collector.default_scale() == Scale::Whole { coin / 100 } else { coin }
}

fn ambiguity_error(collector: &Collector, line: usize, written: &str) -> Refusal {
    let prefix = collector.line_prefix(line);
    let advice = "write one like 1000 or £1.50, or put a comma and a space between coins";
    Refusal::new(format!("{prefix}{} could be one coin or several; {advice}", quoted(written)))
}
