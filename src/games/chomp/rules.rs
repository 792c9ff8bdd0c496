//! Which game of Chomp: the bar that it starts from.

use std::cmp::Reverse;

use super::bar::Bar;
use crate::{
    math::{dice::Dice, number},
    rules::{
        Arguments, ParameterError, Rules, SizeLimit, Solution, Solved, Values,
        heaps::{MOST_TOKENS, parse_heaps},
    },
    script::{Done, Output},
    text::{Refusal, grouped, joined, refuse},
};

const MOST_SHAPES: usize = 10_000_000;
/// These hold 10 by 12, which is solved between two keys.
const MOST_SHAPES_PLAYED: usize = 700_000;
const LONGEST_PLAYED: usize = 16;

pub(super) struct ChompRules(Bar);

/// `4x7`, or each row's length.
fn parse_rows(text: &str) -> Result<Vec<usize>, Refusal> {
    let length = |number: u64| usize::try_from(number).unwrap_or(usize::MAX).min(MOST_SHAPES);
    let rows: Vec<usize> = match text.to_lowercase().replace(['×', '*'], "x").replace("by", "x").split_once('x') {
        Some((rows, columns)) => {
            let [rows, columns] = [rows, columns].map(|side| number::within(side.trim(), 1..=MOST_TOKENS).map(length));
            let (Ok(rows), Ok(columns)) = (rows, columns) else {
                refuse!("write the rows and the columns, each from 1, like 4x7")
            };
            vec![columns; rows]
        }
        None => parse_heaps(text)?.into_iter().map(length).collect(),
    };
    if let Some(row) = rows.windows(2).position(|pair| pair[1] > pair[0]) {
        refuse!("row {} is longer than the one before; start from the poisoned row, like 7,7,4", row + 2);
    } else if rows[0] == 0 {
        refuse!("the first row needs its poisoned square");
    }
    Ok(rows.into_iter().filter(|&length| length > 0).collect())
}

fn flag(arguments: &Arguments) -> &'static str {
    if arguments.has_flag("rows") { "rows" } else { "size" }
}

pub(super) fn solve(arguments: &Arguments, out: &mut Output) -> Done {
    let too_large = || Refusal::new(format!("the limit is {} positions, which holds 12x14", grouped(MOST_SHAPES)));
    let bar = arguments.read(flag(arguments), |text| Bar::new(parse_rows(text)?, MOST_SHAPES).ok_or_else(too_large))?;
    Solution::new(&bar, bar.winning_moves()).print(out)
}

impl ChompRules {
    fn new(rows: Vec<usize>) -> Option<Self> {
        let fits = rows.len().max(rows[0]) <= LONGEST_PLAYED;
        fits.then(|| Bar::new(rows, MOST_SHAPES_PLAYED)).flatten().map(Self)
    }

    fn size(&self) -> String {
        let rows = &self.0.rows;
        if self.0.is_whole() { format!("{}x{}", rows.len(), rows[0]) } else { joined(rows, ",") }
    }

    /// A bar within so many rows and columns, after a few bites.
    fn bitten(rows: u64, columns: u64, dice: &mut Dice) -> Self {
        let mut lengths: Vec<usize> = (1..rows).map(|_| dice.within(1..=columns + 1).min(columns) as usize).collect();
        lengths.push(columns as usize);
        lengths.sort_by_key(|&length| Reverse(length));
        Self::new(lengths).or_else(|| Self::new(vec![3, 3])).expect("a bar of 2x3 is within every limit")
    }
}

impl Rules for ChompRules {
    type Position = Bar;

    fn read(arguments: &Arguments, size_limit: SizeLimit) -> Result<Self, ParameterError> {
        arguments.read(flag(arguments), |text| match Self::new(parse_rows(text)?) {
            Some(rules) if rules.0.is_over() && size_limit.needs_a_move() => {
                refuse!("no move is possible: there is only the poisoned square")
            }
            Some(rules) => Ok(rules),
            None => {
                refuse!(
                    "the limit for {size_limit} is {LONGEST_PLAYED} on a side, and about as many positions as 10x12"
                )
            }
        })
    }

    fn values(&self) -> Values {
        Values::default().with("size", self.size())
    }

    fn flags(&self) -> Values {
        Values::default().with(if self.0.is_whole() { "size" } else { "rows" }, self.size())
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
        Self::bitten(dice.within(2..=3 + grade / 3), dice.within(2 + grade / 2..=4 + grade / 2), dice)
    }

    fn like(game: &Bar, dice: &mut Dice) -> Self {
        let (rows, columns) = (game.rows.len() as u64, game.rows[0] as u64);
        let rows = if rows <= 2 { rows } else { dice.within(rows - 1..=rows + 1) };
        Self::bitten(rows, dice.within(columns.max(3) - 1..=columns + 2), dice)
    }
}
