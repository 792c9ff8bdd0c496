//! Which game of Fibonacci Nim: its heap and its first cap.

use super::position::Heap;
use crate::{
    math::{dice::Dice, number},
    rules::{Arguments, ParameterError, Rules, SizeLimit, Solution, Values, heaps::MOST_TOKENS},
    script::{Done, Output},
    text::{Refusal, counted, grouped},
};

const MOST_ON_A_BOARD: u64 = 99;

pub(super) struct FibonacciRules {
    tokens: u64,
    /// `None` is all but one.
    cap: Option<u64>,
}

impl FibonacciRules {
    /// At any size. A heap given by a flag starts as usual, whatever cap the settings have.
    fn parse(arguments: &Arguments) -> Result<Self, ParameterError> {
        let tokens = arguments.read("heap", |text| number::within(text, 0..=MOST_TOKENS))?;
        let cap = arguments.read("cap", |text| match text.trim().eq_ignore_ascii_case("auto") {
            true => Ok(None),
            false => number::within(text, 1..=2 * MOST_TOKENS).map(Some),
        })?;
        let is_meant = arguments.has_flag("cap") || !arguments.has_flag("heap");
        Ok(Self { tokens, cap: cap.filter(|&cap| is_meant && cap + 1 != tokens) })
    }

    fn start(&self) -> Heap {
        Heap::new(self.tokens, self.cap)
    }
}

pub(super) fn solve(arguments: &Arguments, out: &mut Output) -> Done {
    let heap = FibonacciRules::parse(arguments)?.start();
    Solution::new(&heap, heap.winning_moves()).print(out)
}

impl Rules for FibonacciRules {
    type Position = Heap;

    fn read(arguments: &Arguments, size_limit: SizeLimit) -> Result<Self, ParameterError> {
        let (rules, most) =
            (Self::parse(arguments)?, if size_limit == SizeLimit::Duel { 1000 } else { MOST_ON_A_BOARD });
        let why = match rules.tokens {
            tokens if tokens > most => format!("the limit for {size_limit} is {} tokens", grouped(most)),
            _ if rules.start().most() == 0 && size_limit.needs_a_move() => {
                "no move is possible: the first may not take every token".into()
            }
            _ => return Ok(rules),
        };
        Err(ParameterError::blaming(&["heap"])(Refusal::new(why)))
    }

    fn values(&self) -> Values {
        Values::default().with("heap", self.tokens).with("cap", self.cap.map_or("auto".into(), |cap| cap.to_string()))
    }

    fn flags(&self) -> Values {
        if self.cap.is_some() { self.values() } else { Values::default().with("heap", self.tokens) }
    }

    fn of(start: &Heap) -> Self {
        Self { tokens: start.tokens, cap: Some(start.cap).filter(|cap| cap + 1 != start.tokens) }
    }

    fn deal(&self, _: &mut Dice) -> Heap {
        self.start()
    }

    fn summary(&self) -> String {
        counted(self.tokens, "token")
    }

    fn puzzle(grade: u8, dice: &mut Dice) -> Self {
        let grade = u64::from(grade);
        let tokens = dice.within(3 + grade..=4 + 2 * grade * grade.max(2));
        Self::of(&Heap::new(tokens, Some(dice.within(2..=tokens.min(12)))))
    }

    fn like(game: &Heap, dice: &mut Dice) -> Self {
        let tokens = dice.within(game.tokens.max(2)..=(game.tokens * 3 / 2 + 3).min(MOST_ON_A_BOARD));
        let cap = (game.cap + 1 != game.tokens)
            .then(|| if game.cap >= game.tokens { tokens } else { dice.within(1..=game.cap + 2) });
        Self::of(&Heap::new(tokens, cap))
    }
}
