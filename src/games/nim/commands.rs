//! The commands `arcade nim solve` and `arcade nim table`.

use std::io::Write;

use super::{
    grundy::{Grundy, LARGEST_TABULATED},
    position::{Nim, Take, TakeRun},
    rules::NimRules,
    takes::Takes,
};
use crate::{
    math::number,
    rules::{Arguments, ParameterError, Playable, Solved},
    script::{Done, Failure, GrundyTable, Meter, Output, warn},
    text::{counted, grouped, joined},
};

/// A wide range of takes can have 10^18 winning moves, which no disk could hold.
const MOST_MOVES_IN_JSON: u64 = 10_000_000;
const MOST_RUNS_IN_WORDS: usize = 8;
const MOST_HEAPS_IN_WORDS: usize = 8;

pub(super) fn solve(arguments: &Arguments, out: &mut Output) -> Done {
    let rules = NimRules::parse(arguments)?;
    let nim = rules.start().map_err(ParameterError::blaming(&["heaps"]))?;
    if out.is_json { print_solution_as_json(&nim, out) } else { print_solution_in_words(&nim, out) }
}

/// The moves are written one at a time, since there can be millions.
fn print_solution_as_json(nim: &Nim, out: &mut Output) -> Done {
    let run_length = |run: TakeRun| run.counts.end() - run.counts.start() + 1;
    let move_count = nim.winning_runs().into_iter().map(run_length).fold(0, u64::saturating_add);
    if move_count > MOST_MOVES_IN_JSON {
        let limit = grouped(MOST_MOVES_IN_JSON);
        return Err(Failure::Input(format!(
            "--take: the limit for JSON is {limit} winning moves; without --json they are given as ranges"
        )));
    }
    let first_wins = nim.value() > 0;
    write!(out, "{{\"first_wins\":{first_wins},\"moves\":")?;
    out.list(nim.winning_moves(), |out, take| {
        write!(out, "{{\"heap\":{},\"take\":{},\"move\":\"{}\"}}", take.heap + 1, take.count, nim.notation(take))
    })?;
    writeln!(out, "}}")?;
    Ok(())
}

fn print_solution_in_words(nim: &Nim, out: &mut Output) -> Done {
    let first_wins = nim.value() > 0;
    let winner = if first_wins { "first" } else { "second" };
    writeln!(out, "{}. {}", heaps_in_words(nim), nim.rules())?;
    writeln!(out, "The {winner} player wins.")?;
    if nim.is_over() {
        writeln!(out, "There is no move to make.")?;
        return Ok(());
    }
    if first_wins {
        writeln!(out, "How: {}.", winning_moves_in_words(nim))?;
    }
    writeln!(out, "Why: {}", nim.explain(None).reasons.join(" "))?;
    Ok(())
}

fn heaps_in_words(nim: &Nim) -> String {
    if nim.race_to.is_some() {
        return nim.layout();
    }
    match nim.heaps() {
        [heap] => counted(heap, "token"),
        heaps if heaps.len() <= MOST_HEAPS_IN_WORDS => format!("Heaps of {}", joined(heaps, ", ")),
        heaps => format!("{} heaps", grouped(heaps.len())),
    }
}

/// For example, `take 2 from heap 1; or take 3 to 5 from heap 2`.
fn winning_moves_in_words(nim: &Nim) -> String {
    let verb = &nim.take_or_add().present;
    let run_in_words = |run: &TakeRun| {
        let least = *run.counts.start();
        let most = *run.counts.end();
        let largest_take = nim.describe(Take { heap: run.heap, count: most });
        if least < most { format!("{verb} {least} to {largest_take}") } else { format!("{verb} {largest_take}") }
    };
    let runs = nim.winning_runs();
    let first_few = joined(runs.iter().take(MOST_RUNS_IN_WORDS).map(run_in_words), "; or ");
    if runs.len() > MOST_RUNS_IN_WORDS { format!("{first_few}; and more, which --json lists") } else { first_few }
}

pub(super) fn table(arguments: &Arguments, out: &mut Output) -> Done {
    let takes: Takes = arguments.read("take", str::parse)?;
    let count = arguments.read("count", |text| number::within(text, 0..=u64::MAX))?;
    let is_misere = arguments.has_flag("misere");

    // No period can be proven for a named set, so its values are worked out only as far as they are printed.
    let largest_heap = count.saturating_sub(1);
    let reach = if takes.name.is_some() { largest_heap } else { LARGEST_TABULATED };
    let grundy = Grundy::reaching(takes, reach);
    if grundy.of(largest_heap).is_none() {
        let limit = grouped(LARGEST_TABULATED);
        return Err(Failure::Input(format!(
            "--count: no period is proven for these takes, so the limit for a heap is {limit}"
        )));
    }

    if is_misere {
        warn(
            "the numbers are Grundy values for normal play, where the last move wins; \
             only who wins or loses is for --misere",
        );
    }
    let values = || (0..count).filter_map(|heap| grundy.of(heap));
    let losing_value = if is_misere { 1 } else { 0 };
    let remark = |value: u64| {
        if !is_misere {
            ""
        } else if value == losing_value {
            " loses"
        } else {
            " wins"
        }
    };
    let meter = Meter::for_list(if count > 0 { Some(count) } else { None });
    let mut table = GrundyTable { out, is_bfile: arguments.has_flag("bfile") };
    table.values(meter.counting(values()), remark)?;
    if table.out.is_json {
        write!(table.out, ",\"wins\":")?;
        table.out.list(values(), |out, value| write!(out, "{}", value != losing_value))?;
    }
    table.period(grundy.period(), &why_no_period(&grundy.takes))
}

/// What the table says at its end if it has no period to report.
fn why_no_period(takes: &Takes) -> String {
    if *takes == Takes::ANY {
        "There is no period: each heap's value is its size.".into()
    } else if takes.name.is_some() {
        "No period is proven, since the takes have no end.".into()
    } else {
        format!("No period is proven in heaps up to {}.", grouped(LARGEST_TABULATED))
    }
}
