//! Reads the heap and the first cap that a game starts from, and makes random ones for puzzles.

use super::position::{Heap, fibonacci_numbers_up_to};
use crate::{
    math::{dice::Dice, number},
    rules::{
        Arguments, ParameterError, Rules, SizeLimit, Solution, Values,
        fresh::{sizes_near, tries},
        heaps::{MOST_TOKENS, limit_for_one_like},
    },
    script::{Done, Output},
    text::{Refusal, counted, grouped, refuse},
};

const MOST_ON_A_BOARD: u64 = 200;
const MOST_IN_A_DUEL: u64 = 1000;
const LARGEST_CAP_IN_A_PUZZLE: u64 = 12;
/// The word for the usual first cap, which is all the tokens but one.
const AUTO: &str = "auto";

pub(super) struct FibonacciRules {
    tokens: u64,
    /// This is `None` for the usual first cap.
    cap: Option<u64>,
}

fn parse_cap(text: &str) -> Result<Option<u64>, Refusal> {
    if text.trim().eq_ignore_ascii_case(AUTO) {
        return Ok(None);
    }
    number::within(text, 1..=2 * MOST_TOKENS).map(Some)
}

impl FibonacciRules {
    /// Reads rules with a heap of any size.
    fn read_unlimited(arguments: &Arguments) -> Result<Self, ParameterError> {
        let tokens = arguments.read("heap", |text| number::within(text, 0..=MOST_TOKENS))?;
        let cap = arguments.read("cap", parse_cap)?;
        // A cap in the settings belongs to the heap in the settings, so it does not apply to a heap from a flag.
        let cap_applies = arguments.has_flag("cap") || !arguments.has_flag("heap");
        Ok(Self { tokens, cap: cap.filter(|&cap| cap_applies && cap + 1 != tokens) })
    }

    fn start(&self) -> Heap {
        Heap::new(self.tokens, self.cap)
    }

    fn check_size(&self, size_limit: SizeLimit) -> Result<(), Refusal> {
        let most = if size_limit == SizeLimit::Duel { MOST_IN_A_DUEL } else { MOST_ON_A_BOARD };
        if self.tokens > most {
            refuse!("the limit for {size_limit} is {} tokens", grouped(most));
        }
        if self.start().most_to_take() == 0 && size_limit.needs_a_move() {
            refuse!("no move is possible: the first may not take every token");
        }
        Ok(())
    }
}

/// Runs `arcade fibonacci solve`.
pub(super) fn solve(arguments: &Arguments, out: &mut Output) -> Done {
    let heap = FibonacciRules::read_unlimited(arguments)?.start();
    Solution::new(&heap, heap.winning_moves()).print(out)
}

impl Rules for FibonacciRules {
    type Position = Heap;

    fn read(arguments: &Arguments, size_limit: SizeLimit) -> Result<Self, ParameterError> {
        let rules = Self::read_unlimited(arguments)?;
        rules.check_size(size_limit).map_err(ParameterError::blaming(&["heap"]))?;
        Ok(rules)
    }

    fn values(&self) -> Values {
        let values = Values::default().with("heap", self.tokens);
        match self.cap {
            Some(cap) => values.with("cap", cap),
            None => values.with("cap", AUTO),
        }
    }

    fn flags(&self) -> Values {
        if self.cap.is_some() { self.values() } else { Values::default().with("heap", self.tokens) }
    }

    fn of(start: &Heap) -> Self {
        let cap = if start.has_usual_first_cap() { None } else { Some(start.cap) };
        Self { tokens: start.tokens, cap }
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
        let cap = dice.within(2..=tokens.min(LARGEST_CAP_IN_A_PUZZLE));
        Self::of(&Heap { tokens, cap })
    }

    fn like(game: &Heap, dice: &mut Dice) -> Self {
        let most_tokens = (game.tokens * 3 / 2 + 3).min(limit_for_one_like(game.tokens, MOST_ON_A_BOARD));
        let tokens = dice.within(game.tokens.max(2)..=most_tokens);
        let cap = if game.has_usual_first_cap() {
            None
        } else if game.cap >= game.tokens {
            Some(tokens)
        } else {
            Some(dice.within(1..=game.cap + 2))
        };
        Self::of(&Heap::new(tokens, cap))
    }

    /// Under the usual cap the starter loses only from a Fibonacci number, so the sizes reach down to hold two of them.
    fn fresh(&self, _: bool, dice: &mut Dice) -> impl Iterator<Item = Heap> {
        let (smallest, largest) = sizes_near(self.tokens.max(3), MOST_ON_A_BOARD).into_inner();
        let last_but_one = fibonacci_numbers_up_to(largest).into_iter().nth_back(1).unwrap_or(smallest);
        tries(move || {
            let tokens = dice.within(smallest.min(last_but_one)..=largest);
            Heap::new(tokens, self.cap.filter(|&cap| cap < tokens))
        })
    }
}
