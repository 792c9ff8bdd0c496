//! Which game of Euclid: the rectangle that it starts from.

use super::position::Rectangle;
use crate::{
    math::dice::Dice,
    rules::{Arguments, ParameterError, Rules, SizeLimit, Solution, Values, heaps::parse_pair},
    script::{Done, Output},
    text::{Refusal, grouped, joined},
};

const MOST_ON_A_BOARD: u64 = 999;

/// The longer side first.
pub(super) struct EuclidRules([u64; 2]);

fn rectangle(arguments: &Arguments) -> Result<Rectangle, ParameterError> {
    arguments.read("pair", |text| parse_pair(text, "numbers, like 25,7")).map(Rectangle::new)
}

pub(super) fn solve(arguments: &Arguments, out: &mut Output) -> Done {
    let rectangle = rectangle(arguments)?;
    Solution::new(&rectangle, rectangle.winning_move().into_iter()).print(out)
}

impl Rules for EuclidRules {
    type Position = Rectangle;

    fn read(arguments: &Arguments, size_limit: SizeLimit) -> Result<Self, ParameterError> {
        let (start, most) =
            (rectangle(arguments)?, if size_limit == SizeLimit::Duel { 10_000 } else { MOST_ON_A_BOARD });
        if (start.short == 0 && size_limit.needs_a_move()) || start.long > most {
            let why = format!("the limit for {size_limit} is two numbers from 1 to {}", grouped(most));
            return Err(ParameterError::blaming(&["pair"])(Refusal::new(why)));
        }
        Ok(Self::of(&start))
    }

    fn values(&self) -> Values {
        Values::default().with("pair", joined(self.0, ","))
    }

    fn of(start: &Rectangle) -> Self {
        Self([start.long, start.short])
    }

    fn deal(&self, _: &mut Dice) -> Rectangle {
        Rectangle::new(self.0)
    }

    fn summary(&self) -> String {
        joined(self.0, " by ")
    }

    fn puzzle(grade: u8, dice: &mut Dice) -> Self {
        let short = dice.within(3..=4 + u64::from(grade).pow(2) * 2);
        Self([short * dice.within(1..=2 + u64::from(grade)) + dice.within(1..=short - 1), short])
    }

    fn like(game: &Rectangle, dice: &mut Dice) -> Self {
        let short = dice.within(game.short.max(2)..=game.short * 3 / 2 + 3);
        let long = dice.within(short + 1..=short * (game.most() + 2));
        Self([long.min(MOST_ON_A_BOARD), short.min(MOST_ON_A_BOARD)])
    }
}
