//! `arcade kayles solve` and `arcade kayles table`.

use super::rules::{parse_code, read_lane};
use crate::{
    math::{number, octal::Sequence},
    rules::{Arguments, SizeLimit, Solution},
    script::{Done, Failure, GrundyTable, Meter, Output},
    text::grouped,
};

const MOST_VALUES: u64 = 100_000_000;

pub(super) fn solve(arguments: &Arguments, out: &mut Output) -> Done {
    let lane = read_lane(arguments, SizeLimit::Grundy)?;
    Solution::new(&lane, lane.winning_moves()).print(out)
}

pub(super) fn table(arguments: &Arguments, out: &mut Output) -> Done {
    let code = arguments.read("code", parse_code)?;
    let count = arguments.read("count", |text| number::within(text, 0..=u64::MAX))?;
    let search = arguments.read("search", |text| number::within(text, 0..=MOST_VALUES))? as usize;
    let (mut labels, is_bfile) = (Sequence::new(code, search), arguments.has_flag("bfile"));
    let meter = Meter::start(Some(count.min(MOST_VALUES).max(search as u64)));
    let worked = |values| meter.advance(values);
    if count > MOST_VALUES {
        labels.extend(search, &worked);
    }
    if count > MOST_VALUES && labels.period().is_none() {
        return Err(Failure::Input(format!("--count: no period is proven, so the limit is {}", grouped(MOST_VALUES))));
    }
    let mut table = GrundyTable { out, is_bfile };
    let value = |heap: u64| {
        if labels.of(heap).is_none() {
            labels.extend((heap + heap / 3 + 1).min(count) as usize, &worked);
        }
        labels.of(heap)
    };
    table.values((0..count).filter_map(value), |_| "")?;
    if table.out.is_json || !is_bfile {
        labels.extend(search, &worked);
    }
    drop(meter);
    table.period(
        labels.period(),
        &format!("No period is proven by the first {} values; --search looks further.", grouped(search)),
    )
}
