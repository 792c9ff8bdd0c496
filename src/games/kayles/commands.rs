//! `arcade kayles solve` and `arcade kayles table`.

use super::rules::{parse_code, read_lane};
use crate::{
    math::{number, octal::Sequence},
    rules::{Arguments, SizeLimit, Solution},
    script::{Done, Failure, GrundyTable, Meter, Output},
    text::grouped,
};

/// The most labels that are computed. A longer table needs a proven period.
const MOST_VALUES: u64 = 100_000_000;

pub(super) fn solve(arguments: &Arguments, out: &mut Output) -> Done {
    let lane = read_lane(arguments, SizeLimit::Grundy)?;
    Solution::new(&lane, lane.winning_moves()).print(out)
}

pub(super) fn table(arguments: &Arguments, out: &mut Output) -> Done {
    let code = arguments.read("code", parse_code)?;
    let count = arguments.read("count", |text| number::within(text, 0..=u64::MAX))?;
    let search = arguments.read("search", |text| number::within(text, 0..=MOST_VALUES))? as usize;
    let is_bfile = arguments.has_flag("bfile");

    let mut labels = Sequence::new(code, search);
    let most_computed = count.min(MOST_VALUES).max(search as u64);
    let meter = Meter::start(Some(most_computed));
    let show_progress = |values| meter.advance(values);
    if count > MOST_VALUES {
        labels.extend(search, &show_progress);
        if labels.period().is_none() {
            let limit = grouped(MOST_VALUES);
            return Err(Failure::Input(format!("--count: no period is proven, so the limit is {limit}")));
        }
    }

    // The labels are computed a third more at a time, so that printing can start at once.
    let label_of = |length: u64| {
        if labels.of(length).is_none() {
            let wanted = (length + length / 3 + 1).min(count);
            labels.extend(wanted as usize, &show_progress);
        }
        labels.of(length)
    };
    let mut table = GrundyTable { out, is_bfile };
    table.values((0..count).filter_map(label_of), |_| "")?;

    let reports_period = table.out.is_json || !is_bfile;
    if reports_period {
        labels.extend(search, &show_progress);
    }
    drop(meter);
    let if_unproven = format!("No period is proven by the first {} values; --search looks further.", grouped(search));
    table.period(labels.period(), &if_unproven)
}
