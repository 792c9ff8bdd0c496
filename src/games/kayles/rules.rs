//! Which game of pins is played: its rows, its code, and whether it is a ring.

use std::sync::Arc;

use super::lane::Lane;
use crate::{
    math::{
        dice::Dice,
        octal::{Code, Sequence},
    },
    rules::{
        Arguments, ParameterError, Rules, SizeLimit, Solved, Values,
        fresh::{sizes_near, tries},
        heaps::parse_sizes,
    },
    script::Meter,
    text::{Refusal, grouped, joined, one_of, parse_bool, refuse},
};

/// The code of Kayles itself.
pub(super) const PLAIN: &str = "0.77";
const NAMED_CODES: [(&str, &str); 7] = [
    ("kayles", PLAIN),
    ("dawson", "0.137"),
    ("dawson-chess", "0.137"),
    ("dawson-kayles", "0.07"),
    ("officers", "0.6"),
    ("guiles", "0.15"),
    ("treblecross", "0.007"),
];

const MOST_ROWS_ON_A_BOARD: usize = 8;
const MOST_PINS_ON_A_BOARD: u64 = 60;
const MOST_ROWS_IN_A_DUEL: usize = 16;
const MOST_PINS_IN_A_DUEL: u64 = 200;
const MOST_ROWS_SOLVED: usize = 10_000;
const LONGEST_WITHOUT_A_PERIOD: usize = 20_000;
/// For a longer row a period is sought this far, as long as the rare values are few enough to make that quick.
const FURTHEST_SOUGHT: usize = 700_000;

/// The lane that the game starts from.
pub(super) struct KaylesRules(Lane);

pub(super) fn parse_code(text: &str) -> Result<Code, Refusal> {
    // Books print a name such as `dawson-chess` as "Dawson's Chess".
    let without_possessive = text.to_lowercase().replace('’', "'").replace("'s", "").replace("dawsons", "dawson");
    let typed_name = joined(without_possessive.split_whitespace(), "-");
    let named = NAMED_CODES.iter().find(|(name, _)| *name == typed_name);
    let digits = named.map_or(text, |(_, code)| code);
    digits.parse().map_err(|why| Refusal::new(format!("{why}; or use {}", one_of(NAMED_CODES.map(|(name, _)| name)))))
}

/// The labels for rows that are short enough to be played.
fn labels_to_play(rows: &[u64], code: Code) -> Sequence {
    let longest = rows.iter().copied().max().unwrap_or(0);
    let mut labels = Sequence::new(code, 0);
    labels.extend(longest as usize + 1, &|_| {});
    labels
}

/// The labels for rows of any length. A very long row needs the labels to have a proven period.
fn labels_to_solve(rows: &[u64], code: Code) -> Result<Sequence, Refusal> {
    if rows.len() > MOST_ROWS_SOLVED {
        refuse!("the limit is {} rows", grouped(MOST_ROWS_SOLVED));
    }
    let longest = rows.iter().copied().max().unwrap_or(0);
    let meter = Meter::start(None);
    let show_progress = |values| meter.advance(values);

    let mut labels = Sequence::new(code, FURTHEST_SOUGHT);
    labels.extend(longest.min(LONGEST_WITHOUT_A_PERIOD as u64) as usize + 1, &show_progress);
    if labels.of(longest).is_some() {
        return Ok(labels);
    }
    while labels.period().is_none() && labels.is_sparse() && labels.len() < FURTHEST_SOUGHT {
        labels.extend((2 * labels.len()).min(FURTHEST_SOUGHT), &show_progress);
    }
    if labels.period().is_none() {
        refuse!("no period is proven for this code, so the limit for a row is {}", grouped(LONGEST_WITHOUT_A_PERIOD));
    }
    Ok(labels)
}

fn check_size(rows: &[u64], size_limit: SizeLimit) -> Result<(), Refusal> {
    let is_duel = size_limit == SizeLimit::Duel;
    let most_rows = if is_duel { MOST_ROWS_IN_A_DUEL } else { MOST_ROWS_ON_A_BOARD };
    let most_pins = if is_duel { MOST_PINS_IN_A_DUEL } else { MOST_PINS_ON_A_BOARD };
    let pins = rows.iter().copied().fold(0, u64::saturating_add);
    if rows.len() > most_rows || rows.contains(&0) || pins > most_pins {
        refuse!("the limit for {size_limit} is 1 to {most_rows} rows, none empty, with {most_pins} pins in all");
    }
    Ok(())
}

/// Reads the lane that the arguments describe.
pub(super) fn read_lane(arguments: &Arguments, size_limit: SizeLimit) -> Result<Lane, ParameterError> {
    let rows = arguments.read("rows", |text| parse_sizes(text, "row", "3,4,5"))?;
    let code = arguments.read("code", parse_code)?;
    // Rows or a code that come from a flag are in a lane, whatever the settings say about a ring.
    let has_own_pins = arguments.has_flag("rows") || arguments.has_flag("code");
    let is_ring = arguments.read("ring", parse_bool)? && (arguments.has_flag("ring") || !has_own_pins);
    let refusal = |blamed, why| Err(ParameterError::blaming(blamed)(Refusal::new(why)));
    if code.allows(0, 2) {
        return refusal(&["code"], "a code that begins 4. moves no pin, and is only for the table");
    }
    if is_ring && (rows.len() > 1 || code.to_string() != PLAIN) {
        return refusal(&["ring", "rows", "code"], "a ring is one row of plain Kayles");
    }

    let labels = match size_limit {
        SizeLimit::Grundy => labels_to_solve(&rows, code),
        _ => check_size(&rows, size_limit).map(|()| labels_to_play(&rows, code)),
    };
    let labels = labels.map_err(ParameterError::blaming(&["rows"]))?;
    let lane = Lane::new(&rows, Arc::new(labels), is_ring);
    if lane.is_over() && size_limit.needs_a_move() {
        return refusal(&["rows", "code"], "no move is possible in these rows under this code");
    }
    Ok(lane)
}

/// Divides `pins` into `count` rows, or into single pins if there are too few.
fn random_rows(pins: u64, count: usize, dice: &mut Dice) -> Vec<u64> {
    let mut ends: Vec<u64> = (1..pins).collect();
    dice.shuffle(&mut ends);
    ends.truncate(count - 1);
    ends.extend([0, pins]);
    ends.sort_unstable();
    ends.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

impl KaylesRules {
    fn new(rows: &[u64], code: Code, is_ring: bool) -> Self {
        Self(Lane::new(rows, Arc::new(labels_to_play(rows, code)), is_ring))
    }

    fn rows(&self) -> String {
        joined(self.0.lengths(), ",")
    }
}

impl Rules for KaylesRules {
    type Position = Lane;

    fn read(arguments: &Arguments, size_limit: SizeLimit) -> Result<Self, ParameterError> {
        read_lane(arguments, size_limit).map(Self)
    }

    fn values(&self) -> Values {
        Values::default().with("rows", self.rows()).with("code", self.0.code()).with("ring", self.0.is_ring)
    }

    fn of(start: &Lane) -> Self {
        Self(start.clone())
    }

    fn deal(&self, _: &mut Dice) -> Lane {
        self.0.clone()
    }

    fn summary(&self) -> String {
        let shape = if self.0.is_ring { "Ring of" } else { "Rows" };
        let code = if self.0.is_plain() { String::new() } else { format!(", code {}", self.0.code()) };
        format!("{shape} {}{code}", self.rows())
    }

    fn puzzle(grade: u8, dice: &mut Dice) -> Self {
        let grade = u64::from(grade);
        let count = dice.within(1..=2 + grade / 3);
        let shortest = if count == 1 { 3 } else { 1 };
        let longest = 3 + (5 + 2 * grade) / count;
        let rows: Vec<u64> = (0..count).map(|_| dice.within(shortest..=longest)).collect();
        Self::new(&rows, PLAIN.parse().expect("the tests play plain Kayles"), false)
    }

    fn like(game: &Lane, dice: &mut Dice) -> Self {
        let count = game.rows.len().min(MOST_ROWS_ON_A_BOARD) as u64;
        let longest_now = game.lengths().max().unwrap_or(1);
        let shortest = if count == 1 { longest_now } else { 1 };
        let growth = if count == 1 { 6 } else { 2 };
        let longest = (longest_now + growth).min(MOST_PINS_ON_A_BOARD / count.max(1));
        let rows: Vec<u64> = (0..count).map(|_| dice.within(shortest..=longest)).collect();
        Self::new(&rows, game.code().clone(), game.is_ring)
    }

    /// In plain Kayles the starter always wins one row, and always loses a ring. So one row is broken into a few, and a
    /// ring is opened if the starter is to win.
    fn fresh(&self, starter_wins: bool, dice: &mut Dice) -> impl Iterator<Item = Lane> {
        let original = &self.0;
        let sizes = sizes_near(original.lengths().sum(), MOST_PINS_ON_A_BOARD);
        let labels = Arc::new(labels_to_play(&[*sizes.end()], original.code().clone()));
        tries(move || {
            let pins = dice.within(sizes.clone());
            let count = match original.rows.len() {
                1 if original.is_ring => 1,
                1 => dice.within(2..=3) as usize,
                count => count,
            };
            Lane::new(&random_rows(pins, count, dice), Arc::clone(&labels), original.is_ring && !starter_wins)
        })
    }
}
