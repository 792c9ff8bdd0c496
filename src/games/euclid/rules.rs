//! Reads the rectangle that a game starts from, and makes random ones for puzzles.

use super::position::Rectangle;
use crate::{
    math::dice::Dice,
    rules::{
        Arguments, ParameterError, Rules, SizeLimit, Solution, Values,
        fresh::{sizes_near, tries},
        heaps::parse_pair,
    },
    script::{Done, Output},
    text::{Refusal, grouped},
};

const LONGEST_ON_A_BOARD: u64 = 999;
const LONGEST_IN_A_DUEL: u64 = 10_000;

/// The sides of the rectangle that the game starts from.
pub(super) struct EuclidRules {
    long: u64,
    short: u64,
}

/// Reads a rectangle of any size.
fn read_rectangle(arguments: &Arguments) -> Result<Rectangle, ParameterError> {
    let sides = arguments.read("pair", |text| parse_pair(text, "side", "25,7"))?;
    Ok(Rectangle::new(sides))
}

/// Runs `arcade euclid solve`.
pub(super) fn solve(arguments: &Arguments, out: &mut Output) -> Done {
    let rectangle = read_rectangle(arguments)?;
    Solution::new(&rectangle, rectangle.winning_move().into_iter()).print(out)
}

impl Rules for EuclidRules {
    type Position = Rectangle;

    fn read(arguments: &Arguments, size_limit: SizeLimit) -> Result<Self, ParameterError> {
        let start = read_rectangle(arguments)?;
        let longest = if size_limit == SizeLimit::Duel { LONGEST_IN_A_DUEL } else { LONGEST_ON_A_BOARD };
        let lacks_a_move = start.short == 0 && size_limit.needs_a_move();
        if lacks_a_move || start.long > longest {
            let why = format!("the limit for {size_limit} is two numbers from 1 to {}", grouped(longest));
            return Err(ParameterError::blaming(&["pair"])(Refusal::new(why)));
        }
        Ok(Self::of(&start))
    }

    fn values(&self) -> Values {
        Values::default().with("pair", format!("{},{}", self.long, self.short))
    }

    fn of(start: &Rectangle) -> Self {
        Self { long: start.long, short: start.short }
    }

    fn deal(&self, _: &mut Dice) -> Rectangle {
        Rectangle::new([self.long, self.short])
    }

    fn summary(&self) -> String {
        format!("{} by {}", self.long, self.short)
    }

    fn puzzle(grade: u8, dice: &mut Dice) -> Self {
        let grade = u64::from(grade);
        let short = dice.within(3..=4 + 2 * grade * grade);
        let squares = dice.within(1..=2 + grade);
        let remainder = dice.within(1..=short - 1);
        Self { long: squares * short + remainder, short }
    }

    fn like(game: &Rectangle, dice: &mut Dice) -> Self {
        let short = dice.within(game.short.max(2)..=game.short * 3 / 2 + 3);
        let long = dice.within(short + 1..=short * (game.squares_that_fit() + 2));
        Self { long: long.min(LONGEST_ON_A_BOARD), short: short.min(LONGEST_ON_A_BOARD) }
    }

    fn fresh(&self, _: bool, dice: &mut Dice) -> impl Iterator<Item = Rectangle> {
        let sides = tries(|| {
            let long = dice.within(sizes_near(self.long.max(4), LONGEST_ON_A_BOARD));
            [long, dice.within(long.div_ceil(5)..=long - 1)]
        });
        // A rectangle that is all squares would be won in one move.
        sides.filter(|[long, short]| long % short > 0).map(Rectangle::new)
    }
}
