//! `arcade nim solve` and `arcade nim table`.

use std::io::Write;

use serde_json::json;

use super::{Grundy, Nim, Take, Takes, grundy::LARGEST_TABULATED, rules::NimRules};
use crate::{
    math::number,
    rules::{Game, Given, Misfit, Playable},
    script::{Done, Failure, Meter, Output},
    text::{counted, grouped, joined},
};

/// A wide range of takes can have 10^18 winning moves, which no disk could hold.
const MOST_MOVES_LISTED: u64 = 10_000_000;
const MOST_RUNS_TOLD: usize = 8;

pub(super) fn solve(given: &Given, out: &mut Output) -> Done {
    let NimRules { heaps, takes, misere } = NimRules::parse(given)?;
    let nim = Nim::new(heaps, takes, misere).map_err(Misfit::blaming(&["heaps"]))?;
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
        [heap] => counted(heap, "token"),
        heaps if heaps.len() <= MOST_RUNS_TOLD => format!("Heaps of {}", joined(heaps, ", ")),
        heaps => format!("{} heaps", grouped(heaps.len())),
    };
    writeln!(out, "{heaps}. {}\nThe {} player wins.", nim.rules(), if first_wins { "first" } else { "second" })?;
    if nim.outcome().is_some() {
        return Ok(writeln!(out, "There is no move to make.")?);
    }
    let told = runs.iter().take(MOST_RUNS_TOLD).map(|(heap, run)| {
        let least = if run.start() < run.end() { format!("{} to ", run.start()) } else { String::new() };
        format!("take {least}{}", nim.describe(Take { heap: *heap, count: *run.end() }))
    });
    let rest = if runs.len() > MOST_RUNS_TOLD { "; and more, which --json lists" } else { "" };
    if first_wins {
        writeln!(out, "How: {}{rest}.", joined(told, "; or "))?;
    }
    Ok(writeln!(out, "Why: {}", nim.explain().reasons.join(" "))?)
}

pub(super) fn table(given: &Given, out: &mut Output) -> Done {
    let takes: Takes = given.read("take", str::parse)?;
    let count = given.read("count", |text| number::within(text, 0..=u64::MAX))?;
    let is_any = takes == Takes::ANY;
    let grundy = Grundy::new(takes);
    if grundy.of(count.saturating_sub(1)).is_none() {
        return Err(Failure::Input(format!(
            "--count: no period is proven for these takes, so the limit for a heap is {}",
            grouped(LARGEST_TABULATED)
        )));
    }
    let values = Meter::for_list(Some(count)).counting((0..count).filter_map(|heap| Some((heap, grundy.of(heap)?))));
    let period = grundy.period();
    if out.is_json {
        write!(out, "{{\"grundy\":")?;
        out.list(values, |out, (_, value)| write!(out, "{value}"))?;
        return Ok(writeln!(
            out,
            ",\"preperiod\":{},\"period\":{}}}",
            json!(period.map(|period| period.start)),
            json!(period.map(|period| period.length))
        )?);
    }
    out.list(values, |out, (heap, value)| write!(out, "{heap} {value}"))?;
    Ok(match period {
        Some(period) => writeln!(out, "The values repeat with {period}."),
        None if is_any => writeln!(out, "There is no period: each heap's value is its size."),
        None => writeln!(out, "No period is proven in heaps up to {}.", grouped(LARGEST_TABULATED)),
    }?)
}
