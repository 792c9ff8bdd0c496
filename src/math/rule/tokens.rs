//! Cuts a line of a rule into tokens. The many ways to type a sign all become one.

use super::{fault::Fault, syntax::Letter};
use crate::text::{nearest, quoted};

const DEEPEST_BRACKETS: usize = 16;
/// A word is suggested only if what was typed has at most one slip in this many letters.
const LETTERS_FOR_A_SLIP: usize = 3;

/// Each sign, with the ways to type it. A sign comes before any that it starts with.
const SIGNS: &[(&str, &[&str])] = &[
    ("->", &["-->", "->", "–>", "—>", "−>", "→", "⟶", "➔"]),
    ("<=", &["<=", "≤", "⩽"]),
    (">=", &[">=", "≥", "⩾"]),
    ("!=", &["!=", "<>", "≠"]),
    ("=", &["==", "="]),
    ("<", &["<"]),
    (">", &[">"]),
    ("^", &["**", "^"]),
    ("*", &["*", "×", "·"]),
    ("/", &["/", "÷"]),
    ("+", &["+"]),
    ("-", &["-", "−", "–", "—"]),
    ("mod", &["%"]),
    ("in", &["∈"]),
    ("..", &["...", "..", "…"]),
    ("&", &["&"]),
    (",", &[","]),
    ("(", &["("]),
    (")", &[")"]),
    ("{", &["{"]),
    ("}", &["}"]),
];

const WORDS: [&str; 18] = [
    "if", "and", "or", "not", "in", "is", "divides", "mod", "odd", "even", "prime", "square", "digits", "min", "max",
    "gcd", "floor", "ceil",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Number(i64),
    Letter(Letter),
    /// A sign or a word, in its usual spelling.
    Word(&'static str),
    /// Every line ends with this, so that a fault at its end has a place too.
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub(super) meaning: Meaning,
    /// How many characters of the line come before it.
    pub(super) column: usize,
}

pub(super) fn tokens(line: &str) -> Result<Vec<Token>, Fault> {
    let mut tokens = Vec::new();
    let mut depth: usize = 0;
    let mut rest = line.trim_start();
    while !rest.is_empty() {
        let column = line[..line.len() - rest.len()].chars().count();
        let (meaning, length) = first_token(rest).map_err(|why| Fault::at(column, why))?;
        match meaning {
            Meaning::Word("(" | "{") => depth += 1,
            Meaning::Word(")" | "}") => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > DEEPEST_BRACKETS {
            return Err(Fault::at(column, format!("the limit for brackets is {DEEPEST_BRACKETS} deep")));
        }
        tokens.push(Token { meaning, column });
        rest = rest[length..].trim_start();
    }
    tokens.push(Token { meaning: Meaning::End, column: line.trim_end().chars().count() });
    Ok(tokens)
}

/// The token that `text` starts with, and its length in bytes.
fn first_token(text: &str) -> Result<(Meaning, usize), String> {
    let run_of = |belongs: fn(char) -> bool| &text[..text.len() - text.trim_start_matches(belongs).len()];
    let digits = run_of(|c| c.is_ascii_digit());
    if !digits.is_empty() {
        let number = digits.parse().map_err(|_| "this number is too large".to_owned())?;
        return Ok((Meaning::Number(number), digits.len()));
    }
    let letters = run_of(|c| c.is_ascii_alphabetic());
    if !letters.is_empty() {
        return Ok((word(&letters.to_ascii_lowercase())?, letters.len()));
    }
    for &(sign, spellings) in SIGNS {
        if let Some(spelling) = spellings.iter().find(|&spelling| text.starts_with(spelling)) {
            return Ok((Meaning::Word(sign), spelling.len()));
        }
    }
    let unknown: String = text.chars().take(1).collect();
    let advice = match unknown.as_str() {
        "." => "; write a fraction like n/2, and a range like 1..3",
        "[" | "]" => "; write a list like {1,3,4}",
        "|" => "; write or, or divides",
        "²" | "³" => "; write a power like k^2",
        _ => "",
    };
    Err(format!("{} cannot be used in a rule{advice}", quoted(&unknown)))
}

fn word(letters: &str) -> Result<Meaning, String> {
    if let &[letter] = letters.as_bytes() {
        return Ok(Meaning::Letter(Letter(letter - b'a')));
    }
    if let Some(word) = WORDS.into_iter().find(|&word| word == letters) {
        return Ok(Meaning::Word(word));
    }
    let is_close = |word: &&str| strsim::damerau_levenshtein(letters, word) <= letters.len() / LETTERS_FOR_A_SLIP;
    let advice = match (letters, nearest(letters, WORDS).filter(is_close)) {
        ("to", _) => "write a range like 1..3, and a move like n -> n-1".into(),
        ("when" | "where" | "for", _) => "write if".into(),
        (_, Some(word)) => format!("did you mean {word}?"),
        _ => "a number is named by one letter, as in n -> n-1".into(),
    };
    Err(format!("{} is not a word for rules; {advice}", quoted(letters)))
}
