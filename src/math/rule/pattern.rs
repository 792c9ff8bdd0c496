//! Looks for a pattern in the values of small pieces. What it finds is a guess, so its words say how far it looked.

use crate::text::{all_of, joined};

/// A stretch must come at least this many times to be called a repeat.
const FEWEST_REPEATS: usize = 3;
const MOST_SAFE_LISTED: usize = 10;
const LARGEST_TILE: usize = 8;

/// Values that repeat from `start` on, with `step` added each time.
struct Repeat {
    start: usize,
    period: usize,
    step: u32,
}

/// The shortest period that holds for at least the last two thirds of the values.
fn repeat_in(values: &[u32]) -> Option<Repeat> {
    let last = values.len().checked_sub(1)?;
    (1..=values.len() / (FEWEST_REPEATS + 1)).find_map(|period| {
        let step = values[last].checked_sub(values[last - period])?;
        let misfit = (0..=last - period).rfind(|&index| values[index] + step != values[index + period]);
        let start = misfit.map_or(0, |index| index + 1);
        let is_convincing = start <= values.len() / 3 && values.len() - start >= FEWEST_REPEATS * period;
        is_convincing.then_some(Repeat { start, period, step })
    })
}

/// What can be said of the Grundy values of the heaps from 0 up. `None` is a heap that could not be solved.
pub(crate) fn of_heaps(values: &[Option<u32>]) -> String {
    // Many rules go round in a loop at 0 alone, so the heaps before the first that is solved are passed over.
    let first = values.iter().take_while(|value| value.is_none()).count();
    let solved: Vec<u32> = values[first..].iter().map_while(|&value| value).collect();
    if solved.is_empty() {
        return String::new();
    }
    let from = |start: usize| if first + start == 0 { String::new() } else { format!(" from {}", first + start) };
    let safety: Vec<u32> = solved.iter().map(|&value| u32::from(value == 0)).collect();
    let pattern = match (repeat_in(&solved), repeat_in(&safety).filter(|repeat| repeat.step == 0)) {
        (Some(Repeat { start, period: 1, step: 0 }), _) => format!("The values are all the same{}.", from(start)),
        (Some(Repeat { start, period, step: 0 }), _) => format!("The values repeat every {period}{}.", from(start)),
        (Some(Repeat { start, period: 1, step }), _) => format!("The values go up by {step} each time{}.", from(start)),
        (Some(Repeat { start, period, step }), _) => {
            format!("The values repeat every {period}{}, with {step} added each time.", from(start))
        }
        (_, Some(Repeat { start, period: period @ 2.., .. })) => {
            let first_safe = (start..solved.len()).find(|&heap| solved[heap] == 0).unwrap_or(start);
            format!("The safe heaps repeat every {period}{}.", from(first_safe))
        }
        _ => "No repeat was found.".into(),
    };
    let safe: Vec<usize> = (first..).zip(&solved).filter(|&(_, &value)| value == 0).map(|(heap, _)| heap).collect();
    let safe = match safe.len() {
        0 => "No heap is safe.".into(),
        1..=MOST_SAFE_LISTED => format!("Safe: {}.", all_of(safe)),
        _ => format!("Safe: {} …", joined(&safe[..MOST_SAFE_LISTED], ", ")),
    };
    format!("{safe} {pattern} Checked up to {}, not proven.", first + solved.len() - 1)
}

/// What can be said of the values of a square of pieces. There is a row for each first number.
/// `names` are the letters for the two numbers.
pub(crate) fn of_squares(rows: &[Vec<Option<u32>>], names: [char; 2]) -> String {
    let squares = || {
        let with_places =
            rows.iter().enumerate().flat_map(|(a, row)| (0..).zip(row).map(move |(b, value)| (a, b, value)));
        with_places.filter_map(|(a, b, value): (usize, usize, _)| Some((a, b, (*value)?)))
    };
    if squares().next().is_none() {
        return String::new();
    }
    let safe_where =
        |is_safe: &dyn Fn(usize, usize) -> bool| squares().all(|(a, b, value)| is_safe(a, b) == (value == 0));
    let was_safe = |a: usize, b: usize| rows[a][b] == Some(0);
    let [a, b] = names;
    let sum_divisor = (2..=LARGEST_TILE).find(|divisor| safe_where(&|a, b| (a + b) % divisor == 0));
    let tile = (2..=LARGEST_TILE.min(rows.len() / FEWEST_REPEATS))
        .find(|side| safe_where(&|a, b| was_safe(a % side, b % side)));
    let pattern = if safe_where(&|_, _| true) {
        "Every square is safe.".into()
    } else if safe_where(&|a, b| a == b) {
        format!("The safe squares are those where {a} = {b}.")
    } else if safe_where(&|a, b| a % 2 == 0 && b % 2 == 0) {
        format!("The safe squares are those where {a} and {b} are both even.")
    } else if safe_where(&|a, b| a % 2 == 1 && b % 2 == 1) {
        format!("The safe squares are those where {a} and {b} are both odd.")
    } else if let Some(divisor) = sum_divisor {
        format!("The safe squares are those where {divisor} divides {a} + {b}.")
    } else if let Some(side) = tile {
        format!("The safe squares repeat every {side} rows and every {side} columns.")
    } else {
        "No simple pattern was found.".into()
    };
    let last = rows.len() - 1;
    format!("{pattern} Checked up to {last},{last}, not proven.")
}
