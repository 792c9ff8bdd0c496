//! The grammar of one line of a rule.
//!
//! The next token or two always decide what is being read, so the first thing that does not fit is the fault.

use winnow::{
    ModalResult, Parser,
    combinator::{opt, preceded, repeat, separated},
    error::{ErrMode, ParserError},
    token::any,
};

use super::{
    fault::Fault,
    piece::MOST_NUMBERS,
    syntax::{Comparison, Condition, Letter, Line, Operation, Property, Set, Slot, Sum},
    tokens::{Meaning, Token, tokens},
};
use crate::text::counted;

type Input<'a> = &'a [Token];
type Parsed<T> = ModalResult<T, Fault>;

const SIGNS_OF_SUMS: &[(&str, Operation)] = &[("+", Operation::Add), ("-", Operation::Subtract)];
const SIGNS_OF_PRODUCTS: &[(&str, Operation)] =
    &[("*", Operation::Multiply), ("/", Operation::Divide), ("mod", Operation::Remainder)];
const FUNCTIONS_OF_LISTS: &[(&str, Operation)] =
    &[("min", Operation::Min), ("max", Operation::Max), ("gcd", Operation::Gcd)];
const COMPARISONS: &[(&str, Comparison)] = &[
    ("=", Comparison::Equal),
    ("!=", Comparison::Unequal),
    ("<", Comparison::Less),
    ("<=", Comparison::AtMost),
    (">", Comparison::Greater),
    (">=", Comparison::AtLeast),
];
const PROPERTIES: &[(&str, Property)] =
    &[("odd", Property::Odd), ("even", Property::Even), ("prime", Property::Prime), ("square", Property::Square)];
const OTHER_WORDS_OF_CONDITIONS: [&str; 6] = ["and", "or", "not", "in", "is", "divides"];

impl ParserError<Input<'_>> for Fault {
    type Inner = Self;

    fn from_input(input: &Input) -> Self {
        Self::at(input.first().map_or(0, |token| token.column), String::new())
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

pub(super) fn line(text: &str) -> Result<Line, Fault> {
    let tokens = tokens(text)?;
    whole_line(&mut &tokens[..]).map_err(|error| match error {
        ErrMode::Cut(fault) | ErrMode::Backtrack(fault) => fault,
        ErrMode::Incomplete(_) => unreachable!("the input is never partial"),
    })
}

fn whole_line(input: &mut Input) -> Parsed<Line> {
    let tokens = *input;
    let pattern = numbers_of_a_piece(input, slot)?;
    if pattern.len() > MOST_NUMBERS {
        return fail(tokens, &format!("the limit for a piece is {MOST_NUMBERS} numbers"));
    }
    expect(input, "->", "expected an arrow, as in n -> n-1")?;
    let results = separated(1.., |input: &mut Input| result(input, pattern.len()), word("&")).parse_next(input)?;
    let condition = opt(preceded(word("if"), condition)).parse_next(input)?;
    if next(input) != Meaning::End {
        return fail(input, what_could_follow(next(input), condition.is_some()));
    }

    let mut choices: Vec<(Letter, usize)> = Vec::new();
    for token in tokens {
        if let Meaning::Letter(letter) = token.meaning
            && !pattern.contains(&Slot::Named(letter))
            && choices.iter().all(|&(known, _)| known != letter)
        {
            choices.push((letter, token.column));
        }
    }
    let conditions = condition.map(Condition::into_parts).unwrap_or_default();
    Ok(Line { pattern, results, conditions, choices })
}

fn what_could_follow(found: Meaning, has_condition: bool) -> &'static str {
    match found {
        Meaning::Word(")" | "}") => "this bracket was never opened",
        Meaning::Word("->") => "a line has only one arrow; put each move on a line of its own, or put ; between them",
        Meaning::Word("or" | "and") if !has_condition => "put each move on a line of its own, or put ; between them",
        Meaning::Word("," | "&") if has_condition => "join conditions with and; write a list like k in {1,2}",
        _ if has_condition => "expected the end of the line, or and, or a sign like +",
        _ => "expected the end of the line, or if, or a sign like +",
    }
}

fn slot(input: &mut Input) -> Parsed<Slot> {
    let slot = match next(input) {
        Meaning::Letter(letter) => Slot::Named(letter),
        Meaning::Number(number) => Slot::Equal(number),
        _ => return fail(input, "expected a letter or a number to name the piece, as in n -> n-1"),
    };
    any.value(slot).parse_next(input)
}

fn result(input: &mut Input, width: usize) -> Parsed<Vec<Sum>> {
    let start = *input;
    let sums = numbers_of_a_piece(input, sum)?;
    if sums.len() != width {
        let advice = if width == 1 { "; put each move on a line of its own, or split a heap with &" } else { "" };
        return fail(start, &format!("this piece needs {}, as before the arrow{advice}", counted(width, "number")));
    }
    Ok(sums)
}

/// Items with commas between them. They may all stand in one pair of brackets, as in `(a,b)`.
fn numbers_of_a_piece<T>(input: &mut Input, item: fn(&mut Input) -> Parsed<T>) -> Parsed<Vec<T>> {
    let list = |input: &mut Input| separated(1.., item, word(",")).parse_next(input);
    if inside_bracket(input).any(|(meaning, depth)| meaning == Meaning::Word(",") && depth == 1) {
        in_brackets(input, list)
    } else {
        list(input)
    }
}

fn condition(input: &mut Input) -> Parsed<Condition> {
    let all = |input: &mut Input| {
        let parts = separated(1.., negated, word("and")).parse_next(input)?;
        Ok(only_or(parts, Condition::All))
    };
    let parts = separated(1.., all, word("or")).parse_next(input)?;
    Ok(only_or(parts, Condition::Any))
}

fn only_or(mut parts: Vec<Condition>, join: fn(Vec<Condition>) -> Condition) -> Condition {
    if parts.len() == 1 { parts.remove(0) } else { join(parts) }
}

fn negated(input: &mut Input) -> Parsed<Condition> {
    let is_negated = is_odd_count_of(input, "not")?;
    let is_word_of_conditions =
        |word: &str| OTHER_WORDS_OF_CONDITIONS.contains(&word) || COMPARISONS.iter().any(|&(sign, _)| sign == word);
    let is_bracketed =
        inside_bracket(input).any(|(meaning, _)| matches!(meaning, Meaning::Word(word) if is_word_of_conditions(word)));
    let inner = if is_bracketed { in_brackets(input, condition)? } else { test(input)? };
    Ok(negated_if(is_negated, inner))
}

fn negated_if(is_negated: bool, condition: Condition) -> Condition {
    if is_negated { Condition::Not(Box::new(condition)) } else { condition }
}

/// A condition that has no `and` or `or`.
fn test(input: &mut Input) -> Parsed<Condition> {
    let subject = sum(input)?;
    if has(input, "is")? {
        let is_negated = has(input, "not")?;
        let Some(property) = opt(one_of(PROPERTIES)).parse_next(input)? else {
            return fail(input, "expected odd, even, prime or square");
        };
        return Ok(negated_if(is_negated, Condition::Is(subject, property)));
    }
    let is_negated = has(input, "not")?;
    if has(input, "in")? {
        return Ok(negated_if(is_negated, Condition::In(subject, set(input)?)));
    }
    if has(input, "divides")? {
        return Ok(negated_if(is_negated, Condition::Divides(subject, sum(input)?)));
    }
    let chain: Vec<(Comparison, Sum)> = repeat(0.., (one_of(COMPARISONS), sum)).parse_next(input)?;
    if chain.is_empty() || is_negated {
        return fail(input, "expected a test, like k < 3, k in {1,2}, k divides n or n is even");
    }
    let mut left = subject;
    let mut parts = Vec::new();
    for (comparison, right) in chain {
        parts.push(Condition::Compare(left, comparison, right.clone()));
        left = right;
    }
    Ok(only_or(parts, Condition::All))
}

fn set(input: &mut Input) -> Parsed<Set> {
    if has(input, "digits")? {
        return in_brackets(input, sum).map(Set::Digits);
    }
    if has(input, "{")? {
        let items = sums(input)?;
        expect(input, "}", "expected a comma, or } to end the list")?;
        return Ok(Set::List(items));
    }
    let first = sum(input)?;
    expect(input, "..", "expected a range like 1..3, a list like {1,3,4}, or digits(n)")?;
    Ok(Set::Range(first, sum(input)?))
}

fn sums(input: &mut Input) -> Parsed<Vec<Sum>> {
    separated(1.., sum, word(",")).parse_next(input)
}

fn sum(input: &mut Input) -> Parsed<Sum> {
    let mut sum = product(input)?;
    while let Some(operation) = opt(one_of(SIGNS_OF_SUMS)).parse_next(input)? {
        sum = Sum::of(sum, operation, product(input)?);
    }
    Ok(sum)
}

fn product(input: &mut Input) -> Parsed<Sum> {
    let mut product = power(input)?;
    let mut last_operation = Operation::Multiply;
    loop {
        if let Some(operation) = opt(one_of(SIGNS_OF_PRODUCTS)).parse_next(input)? {
            last_operation = operation;
        } else if !is_unwritten_product(&product, next(input)) {
            return Ok(product);
        } else if last_operation != Operation::Multiply {
            return fail(input, "this can be read in two ways; add brackets, like n/(2k) or (n/2)*k");
        }
        product = Sum::of(product, last_operation, power(input)?);
    }
}

/// Whether a number is followed by something that it multiplies with no sign between them, as in `2k`.
fn is_unwritten_product(so_far: &Sum, next: Meaning) -> bool {
    let ends_with_a_number = match so_far {
        Sum::Number(_) => true,
        Sum::Of(Operation::Multiply | Operation::Divide | Operation::Remainder | Operation::Subtract, sides) => {
            matches!(sides[1], Sum::Number(_))
        }
        _ => false,
    };
    ends_with_a_number
        && matches!(next, Meaning::Letter(_) | Meaning::Word("(" | "min" | "max" | "gcd" | "floor" | "ceil"))
}

/// Powers are worked out from the right, and before a minus sign: `-2^3^2` is `-(2^(3^2))`.
fn power(input: &mut Input) -> Parsed<Sum> {
    let signed = |input: &mut Input| Ok((is_odd_count_of(input, "-")?, simple(input)?));
    let mut tower: Vec<(bool, Sum)> = separated(1.., signed, word("^")).parse_next(input)?;
    let mut exponent = None;
    while let Some((is_negative, base)) = tower.pop() {
        let power = match exponent {
            Some(exponent) => Sum::of(base, Operation::Power, exponent),
            None => base,
        };
        exponent = Some(if is_negative { Sum::of(Sum::Number(0), Operation::Subtract, power) } else { power });
    }
    Ok(exponent.expect("there is at least one number"))
}

/// A number, a letter, a function, or a sum in brackets.
fn simple(input: &mut Input) -> Parsed<Sum> {
    if let Some(operation) = opt(one_of(FUNCTIONS_OF_LISTS)).parse_next(input)? {
        let items = in_brackets(input, sums)?.into_iter();
        return Ok(items.reduce(|so_far, item| Sum::of(so_far, operation, item)).expect("a list is never empty"));
    }
    if has(input, "floor")? {
        return Ok(Sum::Floor(Box::new(in_brackets(input, sum)?)));
    }
    if has(input, "ceil")? {
        return Ok(Sum::Ceiling(Box::new(in_brackets(input, sum)?)));
    }
    match next(input) {
        Meaning::Number(number) => any.value(Sum::Number(number)).parse_next(input),
        Meaning::Letter(letter) => any.value(Sum::Letter(letter)).parse_next(input),
        Meaning::Word("(") => in_brackets(input, sum),
        Meaning::Word("{") => fail(input, "a list goes after if, as in n -> n-k if k in {1,2}"),
        _ => fail(input, "expected a number or a letter"),
    }
}

fn in_brackets<T>(input: &mut Input, inner: impl FnOnce(&mut Input) -> Parsed<T>) -> Parsed<T> {
    expect(input, "(", "expected an opening bracket")?;
    let value = inner(input)?;
    expect(input, ")", "expected a closing bracket")?;
    Ok(value)
}

/// If a bracket opens here, the tokens in it. Each comes with the number of brackets that are open around it.
fn inside_bracket(input: Input) -> impl Iterator<Item = (Meaning, usize)> {
    let mut depth: usize = 0;
    input.iter().map_while(move |token| {
        match token.meaning {
            Meaning::Word("(") => depth += 1,
            Meaning::Word(")") => depth = depth.saturating_sub(1),
            _ => {}
        }
        (depth > 0).then_some((token.meaning, depth))
    })
}

fn next(input: Input) -> Meaning {
    input.first().map_or(Meaning::End, |token| token.meaning)
}

fn word<'a>(wanted: &'static str) -> impl Parser<Input<'a>, (), ErrMode<Fault>> {
    any.verify(move |token: &Token| token.meaning == Meaning::Word(wanted)).void()
}

/// Reads any of the words in a table, and gives what stands beside it.
fn one_of<'a, T: Copy>(table: &'static [(&'static str, T)]) -> impl Parser<Input<'a>, T, ErrMode<Fault>> {
    any.verify_map(|token: Token| {
        let (_, value) = table.iter().find(|(word, _)| token.meaning == Meaning::Word(word))?;
        Some(*value)
    })
}

/// Reads the word if it comes next, and says whether it did.
fn has(input: &mut Input, wanted: &'static str) -> Parsed<bool> {
    Ok(opt(word(wanted)).parse_next(input)?.is_some())
}

fn is_odd_count_of(input: &mut Input, wanted: &'static str) -> Parsed<bool> {
    let count: usize = repeat(0.., word(wanted)).parse_next(input)?;
    Ok(count % 2 == 1)
}

fn expect(input: &mut Input, wanted: &'static str, why: &str) -> Parsed<()> {
    if has(input, wanted)? { Ok(()) } else { fail(input, why) }
}

fn fail<T>(input: Input, why: &str) -> Parsed<T> {
    Err(ErrMode::Cut(Fault::at(input.first().map_or(0, |token| token.column), why)))
}
