//! The questions that a lesson can ask about stepping numbers.

use std::sync::Arc;

use crate::{
    math::{
        UBig,
        dice::Dice,
        number,
        stepping::{Base, Numeral, Rule, Stepping, digit_symbol},
    },
    rules::{Drill, Tile},
    text::{Refusal, joined, one_of, refuse},
};

/// A drill reads answers as `i128`, so the numbers in a question must be short enough to fit in one.
const MAX_DIGITS: usize = 30;
const MAX_ENDINGS_LENGTH: u64 = 12;

// What the learner is told after a wrong answer.
const HOW_TO_COUNT: &str = "Grow them a digit at a time. Most can go on in two ways, but one that ends in the least \
    or the greatest digit has only one.";
const HOW_TO_RANK: &str = "Count along the list, which starts 0, 1, 2, and in which 0 is number 0.";
const HOW_TO_FIND_NEXT: &str =
    "Raise the last digit that can be raised, and then go down the stairs. If none can, it needs one more digit.";

/// What a question asks for.
#[derive(Clone)]
pub(crate) enum Asked {
    /// How many stepping numbers there are from the first number to the second.
    Count(Numeral, Numeral),
    /// This stepping number, given its rank.
    Nth(Numeral),
    /// How many stepping numbers come before this one.
    Rank(Numeral),
    /// The least stepping number above this number.
    Next(Numeral),
    /// The stepping numbers that are made by adding a digit to this one.
    Grow(Numeral),
    /// How many stepping numbers of this length end in each digit.
    Endings(usize),
}

#[derive(Clone)]
pub(crate) struct SteppingQuestion {
    /// The stepping numbers of the question's rule and base.
    pub(crate) numbers: Arc<Stepping>,
    pub(crate) asked: Asked,
}

impl SteppingQuestion {
    /// Reads the words that follow `stepping` in a step's `ask`.
    pub(super) fn read(words: &[&str]) -> Result<Self, Refusal> {
        let mut rule = Rule::Step;
        let mut base = Base::DECIMAL;
        let mut other_words = Vec::new();
        let mut words = words.iter().flat_map(|word| word.split('='));
        while let Some(word) = words.next() {
            match word {
                "--rule" => rule = words.next().unwrap_or_default().parse()?,
                "--base" => base = words.next().unwrap_or_default().parse()?,
                _ => other_words.push(word),
            }
        }

        let numbers = Arc::new(Stepping::new(rule, base));
        let asked = read_asked(&other_words, &numbers)?;
        let question = Self { numbers, asked };
        if question.drill().tiles.iter().any(|tile| tile.answer.parse::<i128>().is_err()) {
            refuse!("its answer must be a number, with no letters in it");
        }
        Ok(question)
    }

    /// The least stepping number above `number`.
    pub(crate) fn after(&self, number: &Numeral) -> Option<Numeral> {
        self.numbers.onwards(&self.numbers.rank(number)).find(|other| other > number)
    }

    pub(super) fn background(&self) -> Option<String> {
        match self.asked {
            Asked::Endings(length) if length > 2 => {
                let shorter = length - 1;
                let counts = joined(self.numbers.by_last_digit(shorter), ", ");
                Some(format!("By last digit from 0, those of {shorter} digits number {counts}."))
            }
            _ => None,
        }
    }

    /// Only questions on the usual rule in decimal are varied, because there every such question has an answer.
    pub(super) fn like(&self, dice: &mut Dice) -> Self {
        if self.numbers.base != Base::DECIMAL || self.numbers.rule != Rule::Step {
            return self.clone();
        }
        let asked = match &self.asked {
            Asked::Count(low, _) => {
                // The range is all the numbers with one length and one first digit, such as 300 to 399.
                let first_digit = self.random_as_long_as(low, dice).digits()[0];
                let unit = power_of_ten(low.len() - 1);
                let start = &unit * first_digit;
                let end = &start + unit - 1u8;
                Asked::Count(Base::DECIMAL.write(&start), Base::DECIMAL.write(&end))
            }
            Asked::Nth(number) => Asked::Nth(self.random_as_long_as(number, dice)),
            Asked::Rank(number) => Asked::Rank(self.random_as_long_as(number, dice)),
            Asked::Next(number) => Asked::Next(self.random_as_long_as(number, dice)),
            Asked::Grow(number) => Asked::Grow(self.random_as_long_as(number, dice)),
            Asked::Endings(length) => Asked::Endings(length + dice.below(3) as usize),
        };
        Self { numbers: Arc::clone(&self.numbers), asked }
    }

    /// A random decimal stepping number with as many digits as `pattern`.
    fn random_as_long_as(&self, pattern: &Numeral, dice: &mut Dice) -> Numeral {
        let rank_of_power = |exponent| self.numbers.rank(&Base::DECIMAL.write(&power_of_ten(exponent)));
        let first_rank = rank_of_power(pattern.len() - 1);
        let end_rank = rank_of_power(pattern.len());
        let count = u64::try_from(end_rank - &first_rank).unwrap_or(1);
        let rank = first_rank + dice.below(count);
        self.numbers.nth(&rank).unwrap_or(pattern.clone())
    }

    pub(super) fn drill(&self) -> Drill {
        match &self.asked {
            Asked::Count(low, high) => {
                let tile = Tile::new(format!("from {low} to {high}"), self.numbers.count(low, high), HOW_TO_COUNT);
                Drill::of_numbers(format!("How many stepping numbers are there from {low} to {high}?"), vec![tile])
            }
            Asked::Nth(number) => {
                let rank = self.numbers.rank(number);
                let tile = Tile::new(format!("number {rank}"), number, HOW_TO_RANK);
                Drill::of_numbers(format!("Which stepping number is number {rank}?"), vec![tile])
            }
            Asked::Rank(number) => {
                let tile = Tile::new(format!("before {number}"), self.numbers.rank(number), HOW_TO_RANK);
                Drill::of_numbers(format!("How many stepping numbers come before {number}?"), vec![tile])
            }
            Asked::Next(number) => {
                let next = self.after(number).map(|next| next.to_string()).unwrap_or_default();
                let tile = Tile::new(format!("after {number}"), next, HOW_TO_FIND_NEXT);
                Drill::of_numbers(format!("What is the next stepping number after {number}?"), vec![tile])
            }
            Asked::Grow(number) => self.grow_drill(number),
            Asked::Endings(length) => self.endings_drill(*length),
        }
    }

    fn grow_drill(&self, number: &Numeral) -> Drill {
        let last_digit = number.digits()[number.len() - 1];
        let mut tiles = Vec::new();
        for digit in self.numbers.next_digits(number.digits()) {
            let direction = if digit < last_digit { "down" } else { "up" };
            let grown = format!("{number}{}", digit_symbol(digit));
            let why = format!("Write {number}, and then the digit that is one {direction} from {last_digit}.");
            tiles.push(Tile::new(format!("{number}, then {direction}"), grown, why));
        }
        Drill::of_numbers(format!("Which numbers grow from {number}?"), tiles)
    }

    fn endings_drill(&self, length: usize) -> Drill {
        let mut tiles = Vec::new();
        for (digit, count) in (0..).zip(self.numbers.by_last_digit(length)) {
            let previous = one_of(self.digits_before(digit, length));
            let why =
                format!("One that ends in {digit} grew from a shorter one that ends in {previous}. Add up those.");
            let mut tile = Tile::new(format!("…{}", digit_symbol(digit)), count, why);
            tile.size = digit.into();
            tiles.push(tile);
        }
        Drill::of_numbers(format!("How many of {length} digits end in each digit?"), tiles)
    }

    /// The digits, one below and one above, that can come before `last_digit` in a number of `length` digits.
    fn digits_before(&self, last_digit: u8, length: usize) -> Vec<u8> {
        // In a number of two digits the digit before the last is the first, which cannot be 0.
        let lowest = if length > 2 { 0 } else { 1 };
        let mut digits = Vec::new();
        if last_digit > lowest {
            digits.push(last_digit - 1);
        }
        if last_digit + 1 < self.numbers.base.get() {
            digits.push(last_digit + 1);
        }
        digits
    }
}

fn power_of_ten(exponent: usize) -> UBig {
    UBig::from(10u8).pow(exponent)
}

fn read_asked(words: &[&str], numbers: &Stepping) -> Result<Asked, Refusal> {
    let base = numbers.base;
    let asked = match *words {
        ["count"] => {
            let (low, high) = base.three_digits();
            Asked::Count(low, high)
        }
        ["count", low, high] => Asked::Count(read_number(low, base)?, read_number(high, base)?),
        ["nth", rank] => {
            let rank = number::decimal(rank, MAX_DIGITS)?;
            let Some(number) = numbers.nth(&rank) else { refuse!("there is no such number") };
            check_length(&number)?;
            Asked::Nth(number)
        }
        ["rank", number] => Asked::Rank(read_stepping_number(number, numbers)?),
        ["next", number] => Asked::Next(read_number(number, base)?),
        ["grow", number] => Asked::Grow(read_stepping_number(number, numbers)?),
        ["endings", length] => Asked::Endings(number::within(length, 2..=MAX_ENDINGS_LENGTH)? as usize),
        _ => refuse!("use stepping count LO HI, nth K, rank N, next N, grow N or endings LENGTH"),
    };
    Ok(asked)
}

fn read_number(text: &str, base: Base) -> Result<Numeral, Refusal> {
    let number = base.parse(text)?;
    check_length(&number)?;
    Ok(number)
}

fn read_stepping_number(text: &str, numbers: &Stepping) -> Result<Numeral, Refusal> {
    let number = read_number(text, numbers.base)?;
    if let Some(fault) = numbers.fault(&number) {
        refuse!("that is not a stepping number: {fault}");
    }
    Ok(number)
}

fn check_length(number: &Numeral) -> Result<(), Refusal> {
    if number.len() > MAX_DIGITS {
        refuse!("the limit for a number in a lesson is {MAX_DIGITS} digits");
    }
    Ok(())
}
