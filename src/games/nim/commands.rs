//! `arcade nim solve` and `arcade nim table`.

use std::io::Write;

use super::{Grundy, Take, Takes, grundy::LARGEST_TABULATED, rules::NimRules};
use crate::{
    math::number,
    rules::{Arguments, ParameterError, Playable, Solved},
    script::{Done, Failure, GrundyTable, Meter, Output},
    text::{counted, grouped, joined},
};

/// A wide range of takes can have 10^18 winning moves, which no disk could hold.
const MOST_MOVES_LISTED: u64 = 10_000_000;
const MOST_RUNS_TOLD: usize = 8;

pub(super) fn solve(arguments: &Arguments, out: &mut Output) -> Done {
    let nim = NimRules::parse(arguments)?.start().map_err(ParameterError::blaming(&["heaps"]))?;
    let (runs, first_wins) = (nim.winning_runs(), nim.value() > 0);
    if out.is_json {
        let count = runs.iter().fold(0u64, |count, (_, run)| count.saturating_add(run.end() - run.start() + 1));
        if count > MOST_MOVES_LISTED {
            let limit = grouped(MOST_MOVES_LISTED);
            return Err(Failure::Input(format!(
                "--take: the limit for JSON is {limit} winning moves; without --json they are given as ranges"
            )));
        }
        write!(out, "{{\"first_wins\":{first_wins},\"moves\":")?;
        out.list(nim.winning_moves(), |out, take @ Take { heap, count }| {
            write!(out, "{{\"heap\":{},\"take\":{count},\"move\":\"{}\"}}", heap + 1, nim.notation(take))
        })?;
        return Ok(writeln!(out, "}}")?);
    }
    let heaps = match nim.heaps() {
        _ if nim.race_to.is_some() => nim.layout(),
        [heap] => counted(heap, "token"),
        heaps if heaps.len() <= MOST_RUNS_TOLD => format!("Heaps of {}", joined(heaps, ", ")),
        heaps => format!("{} heaps", grouped(heaps.len())),
    };
    writeln!(out, "{heaps}. {}\nThe {} player wins.", nim.rules(), if first_wins { "first" } else { "second" })?;
    if nim.is_over() {
        return Ok(writeln!(out, "There is no move to make.")?);
    }
    let told = runs.iter().take(MOST_RUNS_TOLD).map(|(heap, run)| {
        let least = if run.start() < run.end() { format!("{} to ", run.start()) } else { String::new() };
        format!("{} {least}{}", nim.take_or_add().present, nim.describe(Take { heap: *heap, count: *run.end() }))
    });
    let rest = if runs.len() > MOST_RUNS_TOLD { "; and more, which --json lists" } else { "" };
    if first_wins {
        writeln!(out, "How: {}{rest}.", joined(told, "; or "))?;
    }
    Ok(writeln!(out, "Why: {}", nim.explain(None).reasons.join(" "))?)
}

pub(super) fn table(arguments: &Arguments, out: &mut Output) -> Done {
    let takes: Takes = arguments.read("take", str::parse)?;
    let last = arguments.read("count", |text| number::within(text, 0..=u64::MAX))?.checked_sub(1);
    let without = match takes.1 {
        _ if takes == Takes::ANY => "There is no period: each heap's value is its size.".into(),
        Some(_) => "No period is proven, since the takes have no end.".into(),
        None => format!("No period is proven in heaps up to {}.", grouped(LARGEST_TABULATED)),
    };
    let reach = if takes.1.is_some() { last.unwrap_or(0) } else { LARGEST_TABULATED };
    let grundy = Grundy::reaching(takes, reach);
    if grundy.of(last.unwrap_or(0)).is_none() {
        let limit = grouped(LARGEST_TABULATED);
        return Err(Failure::Input(format!(
            "--count: no period is proven for these takes, so the limit for a heap is {limit}"
        )));
    }
    let values = || last.into_iter().flat_map(|last| 0..=last).filter_map(|heap| grundy.of(heap));
    let (is_misere, meter) = (arguments.has_flag("misere"), Meter::for_list(last.map(|last| last + 1)));
    let wins = |value: u64| value != u64::from(is_misere);
    let mut table = GrundyTable { out, is_bfile: arguments.has_flag("bfile") };
    table.values(meter.counting(values()), |value| match (is_misere, wins(value)) {
        (false, _) => "",
        (true, true) => " wins",
        (true, false) => " loses",
    })?;
    if table.out.is_json {
        write!(table.out, ",\"wins\":")?;
        table.out.list(values(), |out, value| write!(out, "{}", wins(value)))?;
    }
    table.period(grundy.period(), &without)
}
