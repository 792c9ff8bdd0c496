//! Which game of Corner the Queen: the square that she starts on.

use super::{
    position::{Queen, Square},
    words::square_name,
};
use crate::{
    math::dice::Dice,
    rules::{Arguments, ParameterError, Rules, SizeLimit, Values, heaps::parse_pair},
    text::{Refusal, grouped},
};

const MOST_ON_A_BOARD: u64 = 99;

pub(super) struct WythoffRules(Square);

/// At any size.
pub(super) fn parse_square(text: &str) -> Result<Square, Refusal> {
    parse_pair(text, "heaps, like 9,12")
}

impl Rules for WythoffRules {
    type Position = Queen;

    fn read(arguments: &Arguments, size_limit: SizeLimit) -> Result<Self, ParameterError> {
        let square = arguments.read("heaps", parse_square)?;
        let most = match size_limit {
            SizeLimit::Board | SizeLimit::Grundy => MOST_ON_A_BOARD,
            SizeLimit::Duel => 1000,
        };
        let why = match square[0].max(square[1]) {
            0 if size_limit.needs_a_move() => "no move is possible: the queen is in the corner already".into(),
            larger if larger > most => format!("the limit for {size_limit} is {} in each heap", grouped(most)),
            _ => return Ok(Self(square)),
        };
        Err(ParameterError::blaming(&["heaps"])(Refusal::new(why)))
    }

    fn values(&self) -> Values {
        Values::default().with("heaps", square_name(self.0))
    }

    fn of(start: &Queen) -> Self {
        Self(start.square)
    }

    fn deal(&self, _: &mut Dice) -> Queen {
        Queen::new(self.0)
    }

    fn summary(&self) -> String {
        format!("From {}", square_name(self.0))
    }

    fn puzzle(grade: u8, dice: &mut Dice) -> Self {
        let largest = 3 + 2 * u64::from(grade);
        Self([dice.within(1..=largest.min(10)), dice.within(1..=largest)])
    }

    fn like(game: &Queen, dice: &mut Dice) -> Self {
        let largest = (game.square[0].max(game.square[1]) * 9 / 8 + 2).min(MOST_ON_A_BOARD);
        Self([(); 2].map(|()| dice.within(largest / 3..=largest)))
    }
}
