//! Random rules, as trees that share nothing with the engine. A tree is displayed as the text that the engine reads.

use std::fmt::{self, Display, Formatter};

use crate::{math::dice::Dice, text::joined};

const NAMES: [char; 3] = ['a', 'b', 'c'];
/// No word of the language has these letters, so a search of a line's text shows whether it uses them.
const CHOICES: [char; 3] = ['k', 'j', 'h'];
const SIGNS: [&str; 14] = ["+", "+", "-", "-", "-", "*", "*", "/", "/", "mod", "^", "min", "max", "gcd"];
const COMPARISONS: [&str; 6] = ["=", "!=", "<", "<=", ">", ">="];
const PROPERTIES: [&str; 4] = ["odd", "even", "prime", "square"];

#[derive(Clone)]
pub(super) enum Sum {
    Number(u64),
    Letter(char),
    Rounded(&'static str, Box<Sum>),
    Of(Box<Sum>, &'static str, Box<Sum>),
}

#[derive(Clone)]
pub(super) enum Set {
    Range(Sum, Sum),
    List(Vec<Sum>),
    Digits(Sum),
}

pub(super) enum Test {
    Compare(Sum, &'static str, Sum),
    Is(Sum, &'static str),
    In(Sum, Set),
    Not(Box<Test>),
    And(Box<Test>, Box<Test>),
    Or(Box<Test>, Box<Test>),
}

pub(super) struct Line {
    pub(super) pattern: Vec<Sum>,
    pub(super) results: Vec<Vec<Sum>>,
    /// Each choice with its sets. A set uses only the choices before it.
    pub(super) choices: Vec<(char, Vec<Set>)>,
    pub(super) tests: Vec<Test>,
}

pub(super) fn random_rule(dice: &mut Dice, width: usize) -> Vec<Line> {
    (0..dice.within(1..=3)).map(|_| Maker { dice, letters: Vec::new() }.line(width)).collect()
}

fn of(left: Sum, sign: &'static str, right: Sum) -> Sum {
    Sum::Of(Box::new(left), sign, Box::new(right))
}

fn total(piece: &[Sum]) -> Sum {
    piece.iter().cloned().reduce(|so_far, sum| of(so_far, "+", sum)).unwrap()
}

/// Makes one line.
struct Maker<'a> {
    dice: &'a mut Dice,
    /// The letters that may be used so far.
    letters: Vec<char>,
}

impl Maker<'_> {
    fn line(&mut self, width: usize) -> Line {
        let pattern: Vec<Sum> = NAMES[..width].iter().map(|&name| self.slot(name)).collect();
        let choice_count = self.dice.pick(&[0, 1, 1, 1, 1, 2, 2, 3]).unwrap();
        let mut choices = Vec::new();
        let mut tests = Vec::new();
        for &letter in &CHOICES[..choice_count] {
            let set_count = self.dice.pick(&[0, 0, 0, 1, 1, 2]).unwrap();
            let sets: Vec<Set> = (0..set_count).map(|_| self.set()).collect();
            let memberships = sets.iter().map(|set| Test::In(Sum::Letter(letter), set.clone()));
            tests.extend(memberships.reduce(|one, other| Test::Or(Box::new(one), Box::new(other))));
            choices.push((letter, sets));
            self.letters.push(letter);
        }

        let piece_count = self.dice.pick(&[1, 1, 1, 2, 2, 3]).unwrap();
        let results: Vec<Vec<Sum>> =
            (0..piece_count).map(|_| pattern.iter().map(|slot| self.result(slot)).collect()).collect();
        tests.extend((0..self.dice.pick(&[0, 0, 1, 1, 2]).unwrap()).map(|_| self.test(2)));
        // Without this, nearly every rule would loop or grow.
        if self.dice.chance(3, 4) {
            tests.extend(results.iter().map(|piece| Test::Compare(total(piece), "<", total(&pattern))));
        }
        self.dice.shuffle(&mut tests);

        let mut line = Line { pattern, results, choices, tests };
        let text = line.to_string();
        line.choices.retain(|&(letter, _)| text.contains(letter));
        line
    }

    fn slot(&mut self, name: char) -> Sum {
        if self.dice.chance(1, 10) {
            return self.simple();
        }
        self.letters.push(name);
        Sum::Letter(name)
    }

    fn result(&mut self, slot: &Sum) -> Sum {
        match self.dice.below(6) {
            0 => slot.clone(),
            1 => self.sum(2),
            2 => of(slot.clone(), "-", self.sum(2)),
            3 => self.simple(),
            _ => of(slot.clone(), "-", self.letters.last().map_or(Sum::Number(1), |&letter| Sum::Letter(letter))),
        }
    }

    fn simple(&mut self) -> Sum {
        match self.dice.pick(&self.letters) {
            Some(letter) if self.dice.chance(3, 5) => Sum::Letter(letter),
            _ => Sum::Number(self.dice.below(5)),
        }
    }

    fn sum(&mut self, depth: u32) -> Sum {
        if depth == 0 || self.dice.chance(1, 3) {
            return self.simple();
        }
        if self.dice.chance(1, 8) {
            let halved = of(self.sum(depth - 1), "/", self.simple());
            return Sum::Rounded(self.dice.pick(&["floor", "ceil"]).unwrap(), Box::new(halved));
        }
        match self.dice.pick(&SIGNS).unwrap() {
            // An exponent is kept small, so that no sum is too large to work out.
            "^" => {
                let exponent = of(self.simple(), self.dice.pick(&["-", "/", "min"]).unwrap(), Sum::Number(2));
                of(self.sum(depth - 1), "^", exponent)
            }
            sign => of(self.sum(depth - 1), sign, self.sum(depth - 1)),
        }
    }

    fn set(&mut self) -> Set {
        // The ends are kept near 0, so that the brute force is quick.
        let near_zero = |sum| of(of(sum, "min", Sum::Number(7)), "max", of(Sum::Number(0), "-", Sum::Number(3)));
        match self.dice.below(5) {
            0 => Set::Digits(self.sum(1)),
            1 => Set::Range(Sum::Number(self.dice.below(2)), near_zero(self.sum(1))),
            2 => Set::Range(near_zero(self.sum(1)), near_zero(self.sum(1))),
            _ => Set::List((0..self.dice.within(1..=3)).map(|_| near_zero(self.sum(1))).collect()),
        }
    }

    fn test(&mut self, depth: u32) -> Test {
        match self.dice.below(if depth == 0 { 7 } else { 10 }) {
            0 => Test::Is(self.sum(1), self.dice.pick(&PROPERTIES).unwrap()),
            1 => Test::Compare(self.sum(1), "divides", self.sum(1)),
            // A letter alone before `in` would be given that set to run through.
            2 => Test::In(of(self.sum(1), "+", self.simple()), self.set()),
            3..=6 => Test::Compare(self.sum(2), self.dice.pick(&COMPARISONS).unwrap(), self.sum(2)),
            7 => Test::Not(Box::new(self.test(depth - 1))),
            8 => Test::And(Box::new(self.test(depth - 1)), Box::new(self.test(depth - 1))),
            _ => Test::Or(Box::new(self.test(depth - 1)), Box::new(self.test(depth - 1))),
        }
    }
}

impl Display for Sum {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Letter(letter) => write!(f, "{letter}"),
            Self::Rounded(name, inner) => write!(f, "{name}({inner})"),
            Self::Of(left, name @ ("min" | "max" | "gcd"), right) => write!(f, "{name}({left}, {right})"),
            Self::Of(left, sign, right) => write!(f, "({left} {sign} {right})"),
        }
    }
}

impl Display for Test {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Compare(left, sign, right) => write!(f, "{left} {sign} {right}"),
            Self::Is(sum, property) => write!(f, "{sum} is {property}"),
            Self::In(sum, Set::Range(first, last)) => write!(f, "{sum} in {first}..{last}"),
            Self::In(sum, Set::List(items)) => write!(f, "{sum} in {{{}}}", joined(items, ", ")),
            Self::In(sum, Set::Digits(number)) => write!(f, "{sum} in digits({number})"),
            Self::Not(inner) => write!(f, "not {inner}"),
            Self::And(one, other) => write!(f, "({one} and {other})"),
            Self::Or(one, other) => write!(f, "({one} or {other})"),
        }
    }
}

impl Display for Line {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let results = self.results.iter().map(|piece| joined(piece, ", "));
        write!(f, "{} -> {}", joined(&self.pattern, ", "), joined(results, " & "))?;
        if !self.tests.is_empty() {
            write!(f, " if {}", joined(&self.tests, " and "))?;
        }
        Ok(())
    }
}
