//! Which game of pins: its rows, its code, and whether it is a ring.

use std::sync::Arc;

use super::lane::Lane;
use crate::{
    math::{
        dice::Dice,
        octal::{Code, Sequence},
    },
    rules::{Arguments, ParameterError, Rules, SizeLimit, Solved, Values, heaps::parse_heaps},
    text::{Refusal, joined, one_of, switch},
};

pub(super) const PLAIN: &str = "0.77";
const NAMED_CODES: [(&str, &str); 4] =
    [("kayles", PLAIN), ("dawson", "0.137"), ("dawson-kayles", "0.07"), ("officers", "0.6")];
const MOST_ON_A_BOARD: u64 = 60;

pub(super) struct KaylesRules {
    pub(super) rows: Vec<u64>,
    pub(super) code: Code,
    pub(super) is_ring: bool,
}

pub(super) fn parse_code(text: &str) -> Result<Code, Refusal> {
    let named = NAMED_CODES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
    named
        .map_or(text, |(_, code)| code)
        .parse()
        .map_err(|why| Refusal::new(format!("{why}; or use {}", one_of(NAMED_CODES.map(|(name, _)| name)))))
}

impl KaylesRules {
    /// At any size. Rows or a code given by a flag are in a lane, whatever the settings say.
    pub(super) fn parse(arguments: &Arguments) -> Result<Self, ParameterError> {
        let (rows, code) = (arguments.read("rows", parse_heaps)?, arguments.read("code", parse_code)?);
        let is_ring = arguments.read("ring", switch)?
            && (arguments.has_flag("ring") || !(arguments.has_flag("rows") || arguments.has_flag("code")));
        let (blamed, why): (&[&str], _) = if code.allows(0, 2) {
            (&["code"], "a code that begins 4. moves no pin, and is only for the table")
        } else if is_ring && (rows.len() > 1 || code.to_string() != PLAIN) {
            (&["ring", "rows", "code"], "a ring is one row of plain Kayles")
        } else {
            return Ok(Self { rows, code, is_ring });
        };
        Err(ParameterError::blaming(blamed)(Refusal::new(why)))
    }

    fn plain(rows: Vec<u64>) -> Self {
        Self { rows, code: PLAIN.parse().expect("the tests play plain Kayles"), is_ring: false }
    }

    fn start(&self) -> Lane {
        let mut labels = Sequence::new(self.code.clone(), 0);
        labels.extend(self.rows.iter().max().map_or(0, |&longest| longest as usize + 1), &|_| {});
        Lane::new(&self.rows, Arc::new(labels), self.is_ring)
    }
}

impl Rules for KaylesRules {
    type Position = Lane;

    fn read(arguments: &Arguments, size_limit: SizeLimit) -> Result<Self, ParameterError> {
        let (rules, (most_rows, most_pins)) =
            (Self::parse(arguments)?, if size_limit == SizeLimit::Board { (8, MOST_ON_A_BOARD) } else { (16, 200) });
        if rules.rows.len() > most_rows
            || rules.rows.contains(&0)
            || rules.rows.iter().fold(0, |pins: u64, &row| pins.saturating_add(row)) > most_pins
        {
            let why = format!(
                "the limit for {size_limit} is 1 to {most_rows} rows, none empty, with {most_pins} pins in all"
            );
            return Err(ParameterError::blaming(&["rows"])(Refusal::new(why)));
        } else if rules.start().is_over() {
            return Err(ParameterError::blaming(&["rows", "code"])(Refusal::new(
                "no move is possible in these rows under this code",
            )));
        }
        Ok(rules)
    }

    fn values(&self) -> Values {
        Values::default().with("rows", joined(&self.rows, ",")).with("code", &self.code).with("ring", self.is_ring)
    }

    fn of(start: &Lane) -> Self {
        Self { rows: start.lengths().collect(), code: start.code().clone(), is_ring: start.is_closed }
    }

    fn deal(&self, _: &mut Dice) -> Lane {
        self.start()
    }

    fn summary(&self) -> String {
        let code = Some(self.code.to_string()).filter(|code| code != PLAIN).map(|code| format!(", code {code}"));
        format!(
            "{} {}{}",
            if self.is_ring { "Ring of" } else { "Rows" },
            joined(&self.rows, ","),
            code.unwrap_or_default()
        )
    }

    fn puzzle(grade: u8, dice: &mut Dice) -> Self {
        let rows = dice.within(1..=2 + u64::from(grade) / 3);
        Self::plain(
            (0..rows)
                .map(|_| dice.within([3, 1, 1][rows as usize - 1]..=3 + (5 + 2 * u64::from(grade)) / rows))
                .collect(),
        )
    }

    fn like(game: &Lane, dice: &mut Dice) -> Self {
        let (count, longest) = (game.rows.len().min(8) as u64, game.lengths().max().unwrap_or(1));
        let most = (if count == 1 { longest + 6 } else { longest + 2 }).min(MOST_ON_A_BOARD / count.max(1));
        Self {
            rows: (0..count).map(|_| dice.within(if count == 1 { longest } else { 1 }..=most)).collect(),
            ..Self::of(game)
        }
    }
}
