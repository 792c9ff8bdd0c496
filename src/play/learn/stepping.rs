//! Questions about stepping numbers.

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

/// So that every answer is a machine word.
const LONGEST: usize = 30;
const LONGEST_TABULATED: u64 = 12;

#[derive(Clone)]
pub(crate) enum Asked {
    Count(Numeral, Numeral),
    Nth(Numeral),
    Rank(Numeral),
    /// The least above a number.
    Next(Numeral),
    /// Those made by adding a digit.
    Grow(Numeral),
    /// How many of a length end in each digit.
    Endings(usize),
}

#[derive(Clone)]
pub(crate) struct SteppingQuestion {
    pub(crate) numbers: Arc<Stepping>,
    pub(crate) asked: Asked,
}

impl SteppingQuestion {
    pub(super) fn read(words: &[&str]) -> Result<Self, Refusal> {
        let (mut rule, mut base, mut rest) = (Rule::Step, Base::DECIMAL, Vec::new());
        let mut words = words.iter().flat_map(|word| word.split('='));
        while let Some(word) = words.next() {
            match word {
                "--rule" => rule = words.next().unwrap_or_default().parse()?,
                "--base" => base = words.next().unwrap_or_default().parse()?,
                _ => rest.push(word),
            }
        }
        let numbers = Arc::new(Stepping::new(rule, base));
        let short = |number: Numeral| match number.len() {
            ..=LONGEST => Ok(number),
            _ => Err(Refusal::new(format!("the limit for a number in a lesson is {LONGEST} digits"))),
        };
        let numeral = |text: &str| short(base.parse(text)?);
        let stepping = |text: &str| {
            let number = numeral(text)?;
            numbers
                .fault(&number)
                .map_or(Ok(number), |fault| Err(Refusal::new(format!("that is not a stepping number: {fault}"))))
        };
        let asked = match rest[..] {
            ["count"] => Asked::Count(base.three_digits().0, base.three_digits().1),
            ["count", low, high] => Asked::Count(numeral(low)?, numeral(high)?),
            ["nth", rank] => match numbers.nth(&number::decimal(rank, LONGEST)?) {
                Some(number) => Asked::Nth(short(number)?),
                None => refuse!("there is no such number"),
            },
            ["rank", number] => Asked::Rank(stepping(number)?),
            ["next", number] => Asked::Next(numeral(number)?),
            ["grow", number] => Asked::Grow(stepping(number)?),
            ["endings", length] => Asked::Endings(number::within(length, 2..=LONGEST_TABULATED)? as usize),
            _ => refuse!("use stepping count LO HI, nth K, rank N, next N, grow N or endings LENGTH"),
        };
        let question = Self { numbers, asked };
        if question.drill().tiles.iter().any(|tile| tile.answer.parse::<i128>().is_err()) {
            refuse!("its answer must be a number, with no letters in it");
        }
        Ok(question)
    }

    pub(crate) fn after(&self, number: &Numeral) -> Option<Numeral> {
        self.numbers.onwards(&self.numbers.rank(number)).find(|other| other > number)
    }

    pub(super) fn background(&self) -> Option<String> {
        let Asked::Endings(length @ 3..) = self.asked else { return None };
        Some(format!(
            "By last digit from 0, those of {} digits number {}.",
            length - 1,
            joined(self.numbers.by_last_digit(length - 1), ", ")
        ))
    }

    /// Only the usual rule in decimal is varied, where every such question has an answer.
    pub(super) fn like(&self, dice: &mut Dice) -> Self {
        let (numbers, base) = (Arc::clone(&self.numbers), self.numbers.base);
        let mut as_long_as = |pattern: &Numeral| {
            let [first, end] =
                [pattern.len() - 1, pattern.len()].map(|zeros| numbers.rank(&base.write(&UBig::from(10u8).pow(zeros))));
            let count = u64::try_from(end - &first).unwrap_or(1);
            numbers.nth(&(first + dice.below(count))).unwrap_or(pattern.clone())
        };
        let asked = match &self.asked {
            asked if base != Base::DECIMAL || numbers.rule != Rule::Step => asked.clone(),
            Asked::Count(low, _) => {
                let (first, unit) = (as_long_as(low).digits()[0], UBig::from(10u8).pow(low.len() - 1));
                Asked::Count(base.write(&(&unit * first)), base.write(&(unit * (first + 1) - 1u8)))
            }
            Asked::Nth(number) => Asked::Nth(as_long_as(number)),
            Asked::Rank(number) => Asked::Rank(as_long_as(number)),
            Asked::Next(number) => Asked::Next(as_long_as(number)),
            Asked::Grow(number) => Asked::Grow(as_long_as(number)),
            &Asked::Endings(length) => Asked::Endings(length + dice.below(3) as usize),
        };
        Self { numbers, asked }
    }

    pub(super) fn drill(&self) -> Drill {
        let numbers = &self.numbers;
        let one = |question: String, name: String, answer: String, why: &str| {
            Drill::of_numbers(question, vec![Tile::new(name, answer, why)])
        };
        let listing = "Count along the list, which starts 0, 1, 2, and in which 0 is number 0.";
        match &self.asked {
            Asked::Count(low, high) => one(
                format!("How many stepping numbers are there from {low} to {high}?"),
                format!("from {low} to {high}"),
                numbers.count(low, high).to_string(),
                "Grow them a digit at a time. Most can go on in two ways, but one that ends in the least or the greatest digit has only one.",
            ),
            Asked::Nth(number) => {
                let rank = numbers.rank(number);
                one(
                    format!("Which stepping number is number {rank}?"),
                    format!("number {rank}"),
                    number.to_string(),
                    listing,
                )
            }
            Asked::Rank(number) => one(
                format!("How many stepping numbers come before {number}?"),
                format!("before {number}"),
                numbers.rank(number).to_string(),
                listing,
            ),
            Asked::Next(number) => one(
                format!("What is the next stepping number after {number}?"),
                format!("after {number}"),
                self.after(number).map(|next| next.to_string()).unwrap_or_default(),
                "Raise the last digit that can be raised, and then go down the stairs. If none can, it needs one more digit.",
            ),
            Asked::Grow(number) => {
                let last = number.digits()[number.len() - 1];
                let tile = |digit: u8| {
                    let way = if digit < last { "down" } else { "up" };
                    let why = format!("Write {number}, and then the digit that is one {way} from {last}.");
                    Tile::new(format!("{number}, then {way}"), format!("{number}{}", digit_symbol(digit)), why)
                };
                Drill::of_numbers(
                    format!("Which numbers grow from {number}?"),
                    numbers.next_digits(number.digits()).map(tile).collect(),
                )
            }
            &Asked::Endings(length) => {
                let tile = |(digit, count): (u8, UBig)| {
                    let before = [digit.checked_sub(1), Some(digit + 1)].into_iter().flatten();
                    let before = before.filter(|&before| before < numbers.base.get() && (before > 0 || length > 2));
                    let why = format!(
                        "One that ends in {digit} grew from a shorter one that ends in {}. Add up those.",
                        one_of(before)
                    );
                    Tile { size: digit.into(), ..Tile::new(format!("…{}", digit_symbol(digit)), count, why) }
                };
                let question = format!("How many of {length} digits end in each digit?");
                Drill::of_numbers(question, (0..).zip(numbers.by_last_digit(length)).map(tile).collect())
            }
        }
    }
}
