//! `arcade invent table`: the Grundy value of every small piece.

use std::{io::Write, sync::Arc};

use super::rules::parse_rule;
use crate::{
    math::{
        number,
        rule::{Grundy, Limits, Piece, Solver, Trouble},
    },
    rules::{Arguments, ParameterError},
    script::{Done, Failure, GrundyTable, Meter, Output},
    text::{Refusal, joined},
};

/// A table of squares has this many rows and columns at most, which makes ten million squares.
const MOST_ROWS: u64 = 3162;

pub(super) fn print(arguments: &Arguments, out: &mut Output) -> Done {
    let (rule, _) = arguments.read("rule", parse_rule)?;
    let width = rule.width();
    let most = match width {
        1 => u64::from(Limits::SCRIPT.largest_number) + 1,
        2 => MOST_ROWS,
        _ => return Err(Failure::Input("--rule: a table needs pieces of one or two numbers; use solve".into())),
    };
    let count = arguments.read("count", |text| number::within(text, 0..=most))? as u32;
    let total = count.pow(width as u32);
    let piece_at =
        |index: u32| if width == 1 { Piece::new([index]) } else { Piece::new([index / count, index % count]) };

    let largest = Piece::new(vec![count.saturating_sub(1); width]);
    let mut solver: Solver<Grundy> = Solver::new(&Arc::new(rule), &[largest], Limits::SCRIPT);
    let meter = Meter::start(Some(total.into()));
    let solve = || -> Result<Vec<u32>, Trouble> {
        // The largest pieces take the most work, so they are the quickest way to find that there is too much.
        solver.foresee((0..total).rev().map(piece_at))?;
        meter.counting(0..total).map(|index| solver.value(piece_at(index))).collect()
    };
    let values = solve().map_err(Refusal::from).map_err(ParameterError::blaming(&["rule", "count"]))?;

    let is_bfile = arguments.has_flag("bfile");
    if width == 1 {
        let mut table = GrundyTable { out, is_bfile };
        table.values(values.into_iter().map(u64::from), |value| if value == 0 { " safe" } else { "" })?;
    } else {
        print_rows(&values, count.max(1) as usize, is_bfile, out)?;
    }
    if out.is_json {
        writeln!(out, "}}")?;
    }
    Ok(())
}

/// A b-file has one index, so it goes through the squares a row at a time.
fn print_rows(values: &[u32], columns: usize, is_bfile: bool, out: &mut Output) -> Done {
    if is_bfile && !out.is_json {
        return GrundyTable { out, is_bfile }.values(values.iter().copied().map(u64::from), |_| "");
    }
    if out.is_json {
        out.write_all(b"{\"grundy\":")?;
    }
    let digits = values.iter().max().map_or(1, |largest| largest.to_string().len());
    out.list(values.chunks(columns), |out, row| {
        if out.is_json {
            write!(out, "[{}]", joined(row, ","))
        } else {
            write!(out, "{}", joined(row.iter().map(|value| format!("{value:digits$}")), " "))
        }
    })?;
    Ok(())
}
