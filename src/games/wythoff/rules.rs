//! Which game of Corner the Queen is played: the square that she starts on.

use super::{
    position::{CORNER, Queen, Square},
    words::square_name,
};
use crate::{
    math::dice::Dice,
    rules::{
        Arguments, ParameterError, Rules, SizeLimit, Solved, Values,
        fresh::{sizes_near, tries},
        heaps::{limit_for_one_like, parse_pair},
    },
    text::{Refusal, grouped, refuse},
};

const MOST_ON_A_BOARD: u64 = 200;
const MOST_IN_A_DUEL: u64 = 1000;
const HIGHEST_ROW_IN_A_PUZZLE: u64 = 10;

/// The square that the game starts from.
pub(super) struct WythoffRules(Square);

/// Reads a square of any size, even one that fits no board.
pub(super) fn parse_square(text: &str) -> Result<Square, Refusal> {
    parse_pair(text, "heap", "9,12")
}

fn check_size(square: Square, size_limit: SizeLimit) -> Result<(), Refusal> {
    if square == CORNER && size_limit.needs_a_move() {
        refuse!("no move is possible: the queen is in the corner already");
    }
    let most = match size_limit {
        SizeLimit::Board | SizeLimit::Grundy => MOST_ON_A_BOARD,
        SizeLimit::Duel => MOST_IN_A_DUEL,
    };
    if square.iter().any(|&heap| heap > most) {
        refuse!("the limit for {size_limit} is {} in each heap", grouped(most));
    }
    Ok(())
}

impl Rules for WythoffRules {
    type Position = Queen;

    fn read(arguments: &Arguments, size_limit: SizeLimit) -> Result<Self, ParameterError> {
        let square = arguments.read("heaps", parse_square)?;
        check_size(square, size_limit).map_err(ParameterError::blaming(&["heaps"]))?;
        Ok(Self(square))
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
        let row = dice.within(1..=largest.min(HIGHEST_ROW_IN_A_PUZZLE));
        let column = dice.within(1..=largest);
        Self([row, column])
    }

    fn like(game: &Queen, dice: &mut Dice) -> Self {
        let a_little_larger = game.larger_heap() * 9 / 8 + 2;
        let largest = a_little_larger.min(limit_for_one_like(game.larger_heap(), MOST_ON_A_BOARD));
        let smallest = largest / 3;
        let row = dice.within(smallest..=largest);
        let column = dice.within(smallest..=largest);
        Self([row, column])
    }

    /// Safe squares are rare, so one is looked for along each line that is drawn.
    fn fresh(&self, starter_wins: bool, dice: &mut Dice) -> impl Iterator<Item = Queen> {
        let [row, column] = self.0;
        let queen_on = move |near: u64, far: u64| Queen::new(if row <= column { [near, far] } else { [far, near] });
        tries(move || {
            let far = dice.within(sizes_near(row.max(column).max(3), MOST_ON_A_BOARD));
            if starter_wins {
                Some(queen_on(dice.within(far / 2..=far - 1), far))
            } else {
                (far / 2..far).map(|near| queen_on(near, far)).find(|queen| queen.value() < 0)
            }
        })
        .flatten()
    }
}
