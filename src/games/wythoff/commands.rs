//! `arcade wythoff solve` and `arcade wythoff table`.

use std::io::Write;

use super::{position::Queen, rules::parse_square, solve::safe_pair};
use crate::{
    math::number,
    rules::{Arguments, Solution, heaps::MOST_TOKENS},
    script::{Done, Meter, Output},
};

pub(super) fn solve(arguments: &Arguments, out: &mut Output) -> Done {
    let queen = Queen::new(arguments.read("heaps", parse_square)?);
    Solution::new(&queen, queen.winning_moves()).print(out)
}

pub(super) fn table(arguments: &Arguments, out: &mut Output) -> Done {
    let count = arguments.read("count", |text| number::within(text, 0..=MOST_TOKENS))?;
    let pairs = Meter::for_list(Some(count)).counting((0..count).map(safe_pair));
    if out.is_json {
        write!(out, "{{\"pairs\":")?;
        out.list(pairs, |out, [smaller, larger]| write!(out, "[\"{smaller}\",\"{larger}\"]"))?;
        writeln!(out, "}}")?;
    } else {
        out.list(pairs, |out, [smaller, larger]| write!(out, "{smaller} {larger}"))?;
    }
    Ok(())
}
