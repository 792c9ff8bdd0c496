//! `arcade kayles solve` and `arcade kayles table`.

use std::sync::Arc;

use super::{
    lane::Lane,
    rules::{KaylesRules, parse_code},
};
use crate::{
    math::{number, octal::Sequence},
    rules::{Arguments, print_solution},
    script::{Done, Failure, GrundyTable, Meter, Output},
    text::grouped,
};

const MOST_ROWS: usize = 10_000;
const LONGEST_WITHOUT_A_PERIOD: usize = 20_000;
/// A period is sought this far for a longer row, while rare values are few enough to make that quick.
const FURTHEST_SOUGHT: usize = 700_000;
const MOST_VALUES: u64 = 100_000_000;

pub(super) fn solve(arguments: &Arguments, out: &mut Output) -> Done {
    let KaylesRules { rows, code, is_ring } = KaylesRules::parse(arguments)?;
    if rows.len() > MOST_ROWS {
        return Err(Failure::Input(format!("--rows: the limit is {} rows", grouped(MOST_ROWS))));
    }
    let (longest, meter) = (rows.iter().copied().max().unwrap_or(0), Meter::start(None));
    let needed = usize::try_from(longest).unwrap_or(usize::MAX).saturating_add(1);
    let mut labels = Sequence::new(code, FURTHEST_SOUGHT);
    labels.extend(needed.min(LONGEST_WITHOUT_A_PERIOD + 1), &|values| meter.advance(values));
    let is_long = labels.of(longest).is_none();
    while is_long && labels.period().is_none() && labels.is_sparse() && labels.len() < FURTHEST_SOUGHT {
        labels.extend((2 * labels.len()).min(FURTHEST_SOUGHT), &|values| meter.advance(values));
    }
    drop(meter);
    if is_long && labels.period().is_none() {
        let limit = grouped(LONGEST_WITHOUT_A_PERIOD);
        return Err(Failure::Input(format!(
            "--rows: no period is proven for this code, so the limit for a row is {limit}"
        )));
    }
    let lane = Lane::new(&rows, Arc::new(labels), is_ring);
    print_solution(&lane, lane.winning_moves(), out)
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
