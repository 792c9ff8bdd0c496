//! Which game of Chomp is played: the bar that it starts from.

use std::{cmp::Reverse, iter};

use super::bar::Bar;
use crate::{
    math::{dice::Dice, number},
    rules::{
        Arguments, ParameterError, Rules, SizeLimit, Solution, Solved, Values,
        fresh::sizes_near,
        heaps::{MOST_TOKENS, parse_sizes, split_sides},
    },
    script::{Done, Output},
    text::{Refusal, grouped, joined, refuse},
};

const MOST_SHAPES_SOLVED: usize = 10_000_000;
/// This allows a bar of 10 by 12, which can be solved between two presses of a key.
const MOST_SHAPES_PLAYED: usize = 700_000;
const LONGEST_SIDE_PLAYED: usize = 16;
/// A bar with this many shapes is solved in a few milliseconds.
const MOST_SHAPES_SOLVED_AT_ONCE: usize = 50_000;
/// Among large bars, fewer than one in a thousand is safe.
const TRIES_FOR_A_FRESH_BAR: usize = 30_000;

/// The bar that the game starts from.
pub(super) struct ChompRules(Bar);

/// A longer side is cut to a length that is still refused, so that a huge number cannot use up the memory.
fn capped(length: u64) -> usize {
    usize::try_from(length).unwrap_or(usize::MAX).min(MOST_SHAPES_SOLVED)
}

fn parse_side(text: &str) -> Result<usize, Refusal> {
    match number::within(text.trim(), 1..=MOST_TOKENS) {
        Ok(length) => Ok(capped(length)),
        Err(_) => refuse!("write the rows and the columns, each from 1, like 4x7"),
    }
}

/// Reads the rows' lengths from a size such as `4x7`, or from a list such as `7,7,4`.
fn parse_rows(text: &str) -> Result<Vec<usize>, Refusal> {
    let mut rows: Vec<usize> = match split_sides(text) {
        Some([rows, columns]) => {
            let rows = parse_side(&rows)?;
            let columns = parse_side(&columns)?;
            vec![columns; rows]
        }
        None => parse_sizes(text, "row", "7,7,4")?.into_iter().map(capped).collect(),
    };
    if let Some(row) = rows.windows(2).position(|pair| pair[1] > pair[0]) {
        refuse!("row {} is longer than the one before; start from the poisoned row, like 7,7,4", row + 2);
    }
    if rows[0] == 0 {
        refuse!("the first row needs its poisoned square");
    }
    rows.retain(|&length| length > 0);
    Ok(rows)
}

/// A size of one or two numbers is a list of rows, but it looks like the sides of a whole bar.
pub(super) fn notes_on_size(text: &str) -> Vec<String> {
    if split_sides(text).is_some() {
        return Vec::new();
    }
    match parse_sizes(text, "row", "7,7,4").as_deref() {
        Ok([length]) => vec![format!("--size {length} is one row of {length}; a square bar is {length}x{length}")],
        Ok([first, second]) => vec![format!(
            "--size {first},{second} is a row of {first} and a row of {second}; \
             a whole bar of {first} rows by {second} columns is {first}x{second}"
        )],
        _ => Vec::new(),
    }
}

/// The parameter that gives the bar.
fn bar_parameter(arguments: &Arguments) -> &'static str {
    if arguments.has_flag("rows") { "rows" } else { "size" }
}

fn parse_bar_to_solve(text: &str) -> Result<Bar, Refusal> {
    match Bar::new(parse_rows(text)?, MOST_SHAPES_SOLVED) {
        Some(bar) => Ok(bar),
        None => refuse!("the limit is {} positions, which holds 12x14", grouped(MOST_SHAPES_SOLVED)),
    }
}

pub(super) fn solve(arguments: &Arguments, out: &mut Output) -> Done {
    let bar = arguments.read(bar_parameter(arguments), parse_bar_to_solve)?;
    Solution::new(&bar, bar.winning_moves()).print(out)
}

impl ChompRules {
    /// Returns `None` if the bar is too large to play.
    fn new(rows: Vec<usize>) -> Option<Self> {
        if rows.len().max(rows[0]) > LONGEST_SIDE_PLAYED {
            return None;
        }
        Bar::new(rows, MOST_SHAPES_PLAYED).map(Self)
    }

    fn parse(text: &str, size_limit: SizeLimit) -> Result<Self, Refusal> {
        let Some(rules) = Self::new(parse_rows(text)?) else {
            refuse!(
                "the limit for {size_limit} is {LONGEST_SIDE_PLAYED} on a side, and about as many positions as 10x12"
            )
        };
        if rules.0.is_over() && size_limit.needs_a_move() {
            refuse!("no move is possible: there is only the poisoned square");
        }
        Ok(rules)
    }

    fn size(&self) -> String {
        let rows = &self.0.rows;
        if self.0.is_whole() { format!("{}x{}", rows.len(), rows[0]) } else { joined(rows, ",") }
    }

    /// The bar with another row and two more columns, unless that would be slow to solve.
    fn a_little_larger(&self) -> Bar {
        let mut rows: Vec<usize> = self.0.rows.iter().map(|length| (length + 2).min(LONGEST_SIDE_PLAYED)).collect();
        // Two rows have a simple rule, which another row would spoil.
        if rows.len() != 2 && rows.len() < LONGEST_SIDE_PLAYED {
            rows.extend(rows.last().copied());
        }
        Bar::new(rows, MOST_SHAPES_SOLVED_AT_ONCE).unwrap_or_else(|| self.0.clone())
    }

    /// A random bar with this many rows and columns, as if it had been bitten a few times.
    fn bitten(rows: u64, columns: u64, dice: &mut Dice) -> Self {
        let mut lengths = vec![columns as usize];
        for _ in 1..rows {
            // Rolling one too many makes a full row twice as likely as any other length.
            let length = dice.within(1..=columns + 1).min(columns);
            lengths.push(length as usize);
        }
        lengths.sort_by_key(|&length| Reverse(length));
        Self::new(lengths).or_else(|| Self::new(vec![3, 3])).expect("a bar of 2x3 is within every limit")
    }
}

impl Rules for ChompRules {
    type Position = Bar;

    fn read(arguments: &Arguments, size_limit: SizeLimit) -> Result<Self, ParameterError> {
        arguments.read(bar_parameter(arguments), |text| Self::parse(text, size_limit))
    }

    fn values(&self) -> Values {
        Values::default().with("size", self.size())
    }

    fn flags(&self) -> Values {
        let flag = if self.0.is_whole() { "size" } else { "rows" };
        Values::default().with(flag, self.size())
    }

    fn of(start: &Bar) -> Self {
        Self(start.clone())
    }

    fn deal(&self, _: &mut Dice) -> Bar {
        self.0.clone()
    }

    fn summary(&self) -> String {
        format!("Bar {}", self.size())
    }

    fn puzzle(grade: u8, dice: &mut Dice) -> Self {
        let grade = u64::from(grade);
        let rows = dice.within(2..=3 + grade / 3);
        let columns = dice.within(2 + grade / 2..=4 + grade / 2);
        Self::bitten(rows, columns, dice)
    }

    fn like(game: &Bar, dice: &mut Dice) -> Self {
        let rows_now = game.rows.len() as u64;
        let columns_now = game.rows[0] as u64;
        // One or two rows have a simple rule, which another row would spoil.
        let rows = if rows_now <= 2 { rows_now } else { dice.within(rows_now - 1..=rows_now + 1) };
        let columns = dice.within(columns_now.max(3) - 1..=columns_now + 2);
        Self::bitten(rows, columns, dice)
    }

    /// The starter always wins a whole bar, so these are bitten. All are cut from one bar, which is solved only once.
    fn fresh(&self, _: bool, dice: &mut Dice) -> impl Iterator<Item = Bar> {
        let sizes = sizes_near(self.0.rows.iter().sum::<usize>() as u64, u64::MAX);
        let outer = self.a_little_larger();
        let bars = iter::repeat_with(move || {
            // The longer of two throws leaves about two thirds of each row.
            let bite = |&length: &usize| dice.within(0..=length as u64).max(dice.within(0..=length as u64)) as usize;
            let mut rows: Vec<usize> = outer.rows.iter().map(bite).collect();
            rows.sort_by_key(|&length| Reverse(length));
            outer.cut_to(rows)
        });
        bars.take(TRIES_FOR_A_FRESH_BAR).filter(move |bar| sizes.contains(&(bar.rows.iter().sum::<usize>() as u64)))
    }
}
