//! Parses a typed number into an expression, by recursive descent.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = power { ("*" | "/") power }
//! power   = operand [ ("^" | "**") operand ]
//! operand = "(" sum ")" | literal
//! ```
//!
//! The whole text is parsed before anything is computed, so a typing mistake is refused at once.

use std::borrow::Cow;

use super::{NumberError, malformed};
use crate::text::quoted;

/// Operators are limited because each power can take tens of milliseconds, and a refusal must come within a second.
const MOST_OPERATORS: usize = 8;
const MOST_BRACKETS: usize = 16;
/// The characters that end a literal.
const SYMBOLS: [char; 7] = ['+', '-', '*', '/', '^', '(', ')'];
/// The letters of `0b`, `0o` and `0x`, with the bases that they name.
const BASE_PREFIXES: [(char, u32); 3] = [('b', 2), ('o', 8), ('x', 16)];
/// The distance in Unicode from an ASCII character to its full-width form, as from `!` to `！`.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
}

pub(super) enum Expression {
    Digits { digits: String, base: u32 },
    Operation { left: Box<Expression>, operator: Operator, right: Box<Expression> },
}

impl Expression {
    fn decimal(digits: String) -> Self {
        Self::Digits { digits, base: 10 }
    }

    fn operation(left: Self, operator: Operator, right: Self) -> Self {
        Self::Operation { left: Box::new(left), operator, right: Box::new(right) }
    }
}

/// Replaces full-width forms and typeset operators with ASCII, and joins lines that were wrapped with a backslash.
pub(crate) fn normalise(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains('\\') {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\\' if chars.peek().is_some_and(|next| next.is_whitespace()) => {
                while chars.next_if(|next| next.is_whitespace()).is_some() {}
            }
            '！'..='～' => plain.push(char::from((u32::from(c) - FULL_WIDTH_OFFSET) as u8)),
            '−' | '–' => plain.push('-'),
            '×' => plain.push('*'),
            '÷' => plain.push('/'),
            '、' => plain.push(','),
            _ => plain.push(c),
        }
    }
    plain.into()
}

/// Parses the whole of `text`, whose literals are in `base` unless they say otherwise.
pub(super) fn parse(text: &str, base: u32) -> Result<Expression, NumberError> {
    let text = normalise(text);
    let mut parser = Parser { rest: &text, operator_count: 0, bracket_count: 0 };
    // A leading plus sign is allowed, and means nothing.
    parser.eat("+");
    let expression = parser.sum(base)?;
    match parser.rest.trim_start().chars().next() {
        None => Ok(expression),
        Some(')') => malformed("a bracket is closed that was never opened"),
        Some('^') => malformed("a power of a power needs brackets, like 2^(3^4)"),
        Some(_) => malformed("a sign is missing beside a bracket; write a product like 3*(2^10-1)"),
    }
}

struct Parser<'a> {
    /// The text that has not been parsed yet.
    rest: &'a str,
    operator_count: usize,
    bracket_count: usize,
}

impl<'a> Parser<'a> {
    /// Skips `symbol` if it comes next, after any spaces, and returns whether it did.
    fn eat(&mut self, symbol: &str) -> bool {
        let Some(rest) = self.rest.trim_start().strip_prefix(symbol) else { return false };
        self.rest = rest;
        true
    }

    /// Skips one of the given operators if it comes next, and returns it.
    fn eat_operator(&mut self, choices: [(&str, Operator); 2]) -> Result<Option<Operator>, NumberError> {
        for (symbol, operator) in choices {
            if self.eat(symbol) {
                self.count_operator()?;
                return Ok(Some(operator));
            }
        }
        Ok(None)
    }

    /// Takes the text up to the next operator or bracket, without the spaces around it.
    fn take_word(&mut self) -> &'a str {
        let end = self.rest.find(SYMBOLS).unwrap_or(self.rest.len());
        let (word, rest) = self.rest.split_at(end);
        self.rest = rest;
        word.trim()
    }

    fn count_operator(&mut self) -> Result<(), NumberError> {
        self.operator_count += 1;
        if self.operator_count > MOST_OPERATORS {
            return malformed(format!("use at most {MOST_OPERATORS} of + - * / ^"));
        }
        Ok(())
    }

    fn sum(&mut self, base: u32) -> Result<Expression, NumberError> {
        if self.eat("-") {
            return malformed("use a whole number, 0 or more");
        }
        let mut sum = self.product(base)?;
        while let Some(operator) = self.eat_operator([("+", Operator::Add), ("-", Operator::Subtract)])? {
            sum = Expression::operation(sum, operator, self.product(base)?);
        }
        Ok(sum)
    }

    fn product(&mut self, base: u32) -> Result<Expression, NumberError> {
        let mut product = self.power(base)?;
        while let Some(operator) = self.eat_operator([("*", Operator::Multiply), ("/", Operator::Divide)])? {
            product = Expression::operation(product, operator, self.power(base)?);
        }
        Ok(product)
    }

    fn power(&mut self, base: u32) -> Result<Expression, NumberError> {
        let operand = self.operand(base)?;
        let Some(operator) = self.eat_operator([("^", Operator::Power), ("**", Operator::Power)])? else {
            return Ok(operand);
        };
        // An exponent is decimal, whatever the base.
        let exponent = self.operand(10)?;
        Ok(Expression::operation(operand, operator, exponent))
    }

    fn operand(&mut self, base: u32) -> Result<Expression, NumberError> {
        if !self.eat("(") {
            return self.literal(base);
        }
        self.bracket_count += 1;
        if self.bracket_count > MOST_BRACKETS {
            return malformed(format!("use at most {MOST_BRACKETS} pairs of brackets"));
        }
        let inner = self.sum(base)?;
        if self.eat(")") { Ok(inner) } else { malformed("a bracket is not closed") }
    }

    fn literal(&mut self, base: u32) -> Result<Expression, NumberError> {
        let word = self.take_word();
        if let Some((named_base, rest)) = split_base_prefix(word, base) {
            Ok(Expression::Digits { digits: ungrouped_digits(rest, named_base)?, base: named_base })
        } else if base == 10 {
            self.decimal_literal(word)
        } else {
            Ok(Expression::Digits { digits: ungrouped_digits(word, base)?, base })
        }
    }

    /// Parses a word that may be in scientific notation, or end in `.0` or `.00`.
    fn decimal_literal(&mut self, word: &str) -> Result<Expression, NumberError> {
        if let Some((mantissa, exponent)) = word.split_once(['e', 'E']) {
            // In `1e+6` the word ends at the plus sign, and the exponent is the next word.
            if exponent.is_empty() && self.eat("+") {
                let exponent = self.take_word();
                return self.scientific(mantissa, exponent);
            }
            if !mantissa.is_empty() && !exponent.is_empty() {
                return self.scientific(mantissa, exponent);
            }
        }
        // The ending `.000` is not accepted, because 1.000 is a thousand in much of Europe.
        let whole = word.strip_suffix(".0").or(word.strip_suffix(".00")).unwrap_or(word);
        Ok(Expression::decimal(ungrouped_digits(whole, 10)?))
    }

    /// Turns scientific notation into a product of whole numbers: `1.5e6` becomes `15 * 10^5`.
    fn scientific(&mut self, mantissa: &str, exponent: &str) -> Result<Expression, NumberError> {
        self.count_operator()?;
        // A spreadsheet may write 1,234E+05 with a decimal comma, which must not be read as grouping.
        if mantissa.contains(',') {
            return malformed("write a point, not a comma, in a number like 1.5e6");
        }
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
        let whole = ungrouped_digits(whole, 10)?;
        let fraction = ungrouped_digits(fraction, 10)?;
        let fraction = fraction.trim_end_matches('0');
        let exponent: usize = ungrouped_digits(exponent, 10)?.parse().unwrap_or(usize::MAX);
        let Some(zeros) = exponent.checked_sub(fraction.len()) else {
            return malformed("that is not a whole number");
        };
        let ten = Expression::decimal("10".into());
        let power_of_ten = Expression::operation(ten, Operator::Power, Expression::decimal(zeros.to_string()));
        Ok(Expression::operation(Expression::decimal(whole + fraction), Operator::Multiply, power_of_ten))
    }
}

/// If `word` starts with a prefix such as `0x`, returns the base that it names and the rest of the word.
fn split_base_prefix(word: &str, current_base: u32) -> Option<(u32, &str)> {
    let after_zero = word.strip_prefix('0')?;
    for (letter, named_base) in BASE_PREFIXES {
        // Where the letter is a digit, as b is in base 16, it is part of the number and not a prefix.
        if !letter.is_digit(current_base)
            && let Some(rest) = after_zero.strip_prefix([letter, letter.to_ascii_uppercase()])
        {
            return Some((named_base, rest));
        }
    }
    None
}

/// Checks the digits of `text`, and returns them without the underscores, commas or spaces that group them.
fn ungrouped_digits(text: &str, base: u32) -> Result<String, NumberError> {
    let digits: String = text.chars().filter(|&c| c != '_' && !is_thousands_separator(c)).collect();
    if let Some(stray) = digits.chars().find(|c| !c.is_digit(base)) {
        let stray = quoted(&stray.to_string());
        return match base {
            10 => malformed(format!("{stray} is not a digit; write a whole number like 1000, 1_000 or 10^3")),
            _ => malformed(format!("{stray} is not a digit in base {base}")),
        };
    }
    if digits.is_empty() {
        return malformed("a number is missing; write one like 1000, 1_000 or 10^3");
    }
    if text.contains(is_thousands_separator) && !is_grouped_in_threes(text) {
        return malformed("commas and spaces go between groups of three digits, like 1,000,000");
    }
    Ok(digits)
}

fn is_thousands_separator(c: char) -> bool {
    c == ',' || (c.is_whitespace() && !c.is_control())
}

fn is_grouped_in_threes(text: &str) -> bool {
    let mut groups = text.split(is_thousands_separator);
    let first = groups.next().unwrap_or_default();
    (1..=3).contains(&first.len()) && groups.all(|group| group.len() == 3)
}
