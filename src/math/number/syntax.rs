//! The grammar of a typed number. All of it is read before any sum is done, so a slip is refused at once.

use std::borrow::Cow;

use super::{NumberError, malformed};
use crate::text::quoted;

/// Each power can take tens of milliseconds, and a refusal must come within a second.
const MOST_OPERATORS: usize = 8;
const MOST_BRACKETS: usize = 16;
const SIGNS: [char; 7] = ['+', '-', '*', '/', '^', '(', ')'];
const PREFIXES: [(char, u32); 3] = [('b', 2), ('o', 8), ('x', 16)];
/// From `！` to `!`, and so on through the full-width forms.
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
    Operation(Operator, Box<[Expression; 2]>),
}

/// `text` with full-width forms and typeset signs as ASCII, and lines that were wrapped with a backslash joined.
pub(crate) fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains('\\') {
        return text.into();
    }
    let (mut plain, mut chars) = (String::with_capacity(text.len()), text.chars().peekable());
    while let Some(c) = chars.next() {
        match c {
            '\\' if chars.peek().is_some_and(|next| next.is_whitespace()) => {
                while chars.next_if(|next| next.is_whitespace()).is_some() {}
            }
            '！'..='～' => plain.extend(char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET)),
            '−' | '–' => plain.push('-'),
            '×' => plain.push('*'),
            '÷' => plain.push('/'),
            '、' => plain.push(','),
            c => plain.push(c),
        }
    }
    plain.into()
}

pub(super) fn parse(text: &str, base: u32) -> Result<Expression, NumberError> {
    let text = plain(text);
    let mut parser = Parser { rest: &text, operators: 0, brackets: 0 };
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
    rest: &'a str,
    operators: usize,
    brackets: usize,
}

impl Parser<'_> {
    fn eat(&mut self, sign: &str) -> bool {
        self.rest.trim_start().strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn operator(&mut self, signs: [(&str, Operator); 2]) -> Result<Option<Operator>, NumberError> {
        let Some((_, operator)) = signs.into_iter().find(|(sign, _)| self.eat(sign)) else { return Ok(None) };
        self.count_operator()?;
        Ok(Some(operator))
    }

    fn count_operator(&mut self) -> Result<(), NumberError> {
        self.operators += 1;
        if self.operators > MOST_OPERATORS {
            return malformed(format!("use at most {MOST_OPERATORS} of + - * / ^"));
        }
        Ok(())
    }

    fn sum(&mut self, base: u32) -> Result<Expression, NumberError> {
        if self.eat("-") {
            return malformed("use a whole number, 0 or more");
        }
        let mut sum = self.product(base)?;
        while let Some(operator) = self.operator([("+", Operator::Add), ("-", Operator::Subtract)])? {
            sum = operation(sum, operator, self.product(base)?);
        }
        Ok(sum)
    }

    fn product(&mut self, base: u32) -> Result<Expression, NumberError> {
        let mut product = self.power(base)?;
        while let Some(operator) = self.operator([("*", Operator::Multiply), ("/", Operator::Divide)])? {
            product = operation(product, operator, self.power(base)?);
        }
        Ok(product)
    }

    fn power(&mut self, base: u32) -> Result<Expression, NumberError> {
        let root = self.operand(base)?;
        Ok(match self.operator([("^", Operator::Power), ("**", Operator::Power)])? {
            Some(power) => operation(root, power, self.operand(10)?),
            None => root,
        })
    }

    fn operand(&mut self, base: u32) -> Result<Expression, NumberError> {
        if !self.eat("(") {
            return self.literal(base);
        }
        self.brackets += 1;
        if self.brackets > MOST_BRACKETS {
            return malformed(format!("use at most {MOST_BRACKETS} pairs of brackets"));
        }
        let inner = self.sum(base)?;
        if self.eat(")") { Ok(inner) } else { malformed("a bracket is not closed") }
    }

    /// The text up to the next sign.
    fn word(&mut self) -> String {
        let (word, rest) = self.rest.split_at(self.rest.find(SIGNS).unwrap_or(self.rest.len()));
        self.rest = rest;
        word.trim().to_owned()
    }

    fn literal(&mut self, base: u32) -> Result<Expression, NumberError> {
        let word = self.word();
        // Where its letter is a digit, as b is in base 16, a prefix is only the start of the number.
        for (letter, named) in PREFIXES.into_iter().filter(|(letter, _)| !letter.is_digit(base)) {
            let letters = [letter, letter.to_ascii_uppercase()];
            if let Some(rest) = word.strip_prefix('0').and_then(|rest| rest.strip_prefix(letters)) {
                return Ok(Expression::Digits { digits: digits(rest, named)?, base: named });
            }
        }
        if base != 10 {
            return Ok(Expression::Digits { digits: digits(&word, base)?, base });
        }
        match word.split_once(['e', 'E']) {
            Some((mantissa, "")) if self.eat("+") => {
                let exponent = self.word();
                self.scientific(mantissa, &exponent)
            }
            Some((mantissa, exponent)) if !mantissa.is_empty() && !exponent.is_empty() => {
                self.scientific(mantissa, exponent)
            }
            // Not .000, which is a thousand in much of Europe.
            _ => Ok(decimal(digits(word.strip_suffix(".0").or(word.strip_suffix(".00")).unwrap_or(&word), 10)?)),
        }
    }

    fn scientific(&mut self, mantissa: &str, exponent: &str) -> Result<Expression, NumberError> {
        self.count_operator()?;
        // A spreadsheet may write 1,234E+05 with a decimal comma.
        if mantissa.contains(',') {
            return malformed("write a point, not a comma, in a number like 1.5e6");
        }
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
        let (whole, fraction) = (digits(whole, 10)?, digits(fraction, 10)?);
        let fraction = fraction.trim_end_matches('0');
        let exponent: usize = digits(exponent, 10)?.parse().unwrap_or(usize::MAX);
        let Some(zeros) = exponent.checked_sub(fraction.len()) else {
            return malformed("that is not a whole number");
        };
        let scale = operation(decimal("10".into()), Operator::Power, decimal(zeros.to_string()));
        Ok(operation(decimal(whole + fraction), Operator::Multiply, scale))
    }
}

fn operation(left: Expression, operator: Operator, right: Expression) -> Expression {
    Expression::Operation(operator, Box::new([left, right]))
}

fn decimal(digits: String) -> Expression {
    Expression::Digits { digits, base: 10 }
}

/// The digits of `text`, without what groups them.
fn digits(text: &str, base: u32) -> Result<String, NumberError> {
    let is_comma = |c: char| c == ',' || (c.is_whitespace() && !c.is_control());
    let digits: String = text.chars().filter(|&c| c != '_' && !is_comma(c)).collect();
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
    let mut groups = text.split(is_comma);
    let first = groups.next().unwrap_or_default();
    if first != text && !((1..=3).contains(&first.len()) && groups.all(|group| group.len() == 3)) {
        return malformed("commas and spaces go between groups of three digits, like 1,000,000");
    }
    Ok(digits)
}
