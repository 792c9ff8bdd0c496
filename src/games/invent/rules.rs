//! Reads the rule and the start of a game, makes random ones for puzzles, and runs `solve`.

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock},
};

use serde_json::json;

use super::{fresh, invention::Invention, known::Known, position::Table};
use crate::{
    math::{
        dice::Dice,
        rule::{Limits, Piece, Rule, pieces_in_words},
    },
    rules::{Arguments, ParameterError, Rules, SizeLimit, Solution, Solved, Values, heaps::parse_sizes},
    script::{Done, Meter, Output},
    text::{Refusal, counted, grouped, is_control, joined, nearest, quoted, refuse, shortened},
};

pub(super) const MOST_PIECES_ON_A_BOARD: usize = 12;
const MOST_PIECES: usize = 1000;
const LONGEST_SAYING: usize = 200;
const WIDEST_SUMMARY: usize = 30;
/// The known games that puzzles are made from, by grade. Seeds depend on these lists, so they never change.
const PUZZLE_GAMES: [&[&str]; 5] = [
    &["Halves", "Divisors"],
    &["Halves", "Rook", "King"],
    &["Squares", "King", "One or half"],
    &["Squares", "Knight", "Unequal split"],
    &["Unequal split", "Digits", "Knight"],
];

const LARGEST_SHARED_HEAP: u32 = 400;
const LARGEST_SHARED_SIDE: u32 = 40;

/// The search for a fair puzzle tries thousands of starts, so the small pieces of these games are solved only once.
static SHARED_GAMES: LazyLock<HashMap<&str, Arc<Invention>>> = LazyLock::new(|| {
    let mut games = HashMap::new();
    for name in PUZZLE_GAMES.concat() {
        games.entry(name).or_insert_with(|| {
            let (rule, _) = parse_rule(name).expect("the tests deal puzzles of every grade");
            let largest = Piece::new(vec![largest_shared(rule.width()); rule.width()]);
            let game = Invention::solve(Arc::new(rule), String::new(), false, &[largest], Limits::BOARD);
            Arc::new(game.expect("the known games are small"))
        });
    }
    games
});

fn largest_shared(width: usize) -> u32 {
    if width == 1 { LARGEST_SHARED_HEAP } else { LARGEST_SHARED_SIDE }
}

/// A game that has been solved, with its start.
pub(super) struct InventRules(Table);

/// Reads a rule, or the name of a known one.
pub(super) fn parse_rule(text: &str) -> Result<(Rule, Option<&'static Known>), Refusal> {
    let fault = match text.parse() {
        Ok(rule) => return Ok((rule, None)),
        Err(fault) => fault,
    };
    if let Some(known) = Known::named(text) {
        return Ok((known.rule.parse()?, Some(known)));
    }
    let looks_like_a_name = text.trim().len() > 2 && text.chars().all(|c| c.is_alphabetic() || c == ' ');
    match nearest(text, Known::all().iter().map(|known| known.name.as_str())) {
        Some(name) if looks_like_a_name => refuse!("no rule has this name; did you mean {name}?"),
        None if looks_like_a_name => refuse!("no rule has this name; a rule looks like n -> n-k if k <= n/2"),
        _ => Err(fault.into()),
    }
}

/// Reads pieces with `&` between them. Where a piece is one number, a list of numbers is several pieces.
pub(super) fn parse_pieces(text: &str, width: usize, largest: u32) -> Result<Vec<Piece>, Refusal> {
    let example = usual_start(width);
    let mut pieces = Vec::new();
    for part in text.replace(['(', ')'], " ").split('&') {
        let numbers = parse_sizes(part, "number", &example.to_string())?;
        if numbers.iter().any(|&number| number > u64::from(largest)) {
            refuse!("the limit here for a number is {}", grouped(largest));
        }
        if width > 1 && numbers.len() != width {
            let wanted = counted(width, "number");
            refuse!("in this rule a piece is {wanted}, like {example}, and {} is not", quoted(part.trim()));
        }
        pieces.extend(numbers.chunks(width).map(|numbers| Piece::new(numbers.iter().map(|&number| number as u32))));
    }
    Ok(pieces)
}

fn usual_start(width: usize) -> Piece {
    match width {
        1 => Piece::new([20]),
        2 => Piece::new([7, 10]),
        _ => Piece::new((3..).take(width)),
    }
}

fn parse_saying(text: &str) -> Result<String, Refusal> {
    let saying = joined(text.split_whitespace(), " ");
    if saying.chars().count() > LONGEST_SAYING || saying.contains(is_control) {
        refuse!("the limit is {LONGEST_SAYING} characters of plain text");
    }
    Ok(saying)
}

/// Runs `arcade invent solve`.
pub(super) fn solve(arguments: &Arguments, out: &mut Output) -> Done {
    let meter = Meter::start(None);
    let InventRules(table) = InventRules::read(arguments, SizeLimit::Grundy)?;
    let mut solution = Solution::new(&table, table.winning_moves());
    drop(meter);
    solution.lines.extend(table.grundy().map(|grundy| format!("The Grundy value is {grundy}.")));
    solution.json["grundy"] = json!(table.grundy());
    solution.print(out)
}

impl InventRules {
    /// The same rule from another start.
    fn restarted(table: &Table, start: Vec<Piece>) -> Result<Self, Refusal> {
        let is_shared = SHARED_GAMES.values().any(|game| Arc::ptr_eq(game, &table.game));
        if is_shared && start.iter().all(|piece| piece.largest() <= largest_shared(table.width())) {
            return Ok(Self(Table::new(&table.game, start)));
        }
        table.solved_from(start, Limits::BOARD).map(Self)
    }
}

impl Rules for InventRules {
    type Position = Table;

    fn read(arguments: &Arguments, size_limit: SizeLimit) -> Result<Self, ParameterError> {
        // The settings' start and words belong to the settings' own rule.
        let arguments = &if arguments.has_flag("rule") { arguments.only_flags() } else { arguments.clone() };
        let (rule, known) = arguments.read("rule", parse_rule)?;
        let (limits, most_pieces) = match size_limit {
            SizeLimit::Board => (Limits::BOARD, MOST_PIECES_ON_A_BOARD),
            SizeLimit::Duel => (Limits::BOARD, MOST_PIECES),
            SizeLimit::Grundy => (Limits::SCRIPT, MOST_PIECES),
        };
        let start = arguments.read("start", |text| match known {
            _ if !text.trim().is_empty() => parse_pieces(text, rule.width(), limits.largest_number),
            Some(known) => parse_pieces(&known.start, rule.width(), limits.largest_number),
            None => Ok(vec![usual_start(rule.width())]),
        })?;
        let says = arguments.read("says", parse_saying)?;
        let is_misere = arguments.text("misere") == "true";

        let solve = || {
            if start.len() > most_pieces {
                refuse!("the limit for {size_limit} is {} pieces", grouped(most_pieces));
            }
            let game = Invention::solve(Arc::new(rule), says, is_misere, &start, limits)?;
            let table = Table::new(&Arc::new(game), start);
            if size_limit.needs_a_move() {
                table.game.check_length(&table.pieces)?;
                if table.is_over() {
                    refuse!("the rule gives no move from {}; choose another start", pieces_in_words(&table.pieces));
                }
            }
            Ok(Self(table))
        };
        solve().map_err(ParameterError::blaming(&["rule", "start"]))
    }

    /// The usual start is kept as nothing, so that the rule can be changed to one with other pieces.
    fn values(&self) -> Values {
        let Self(table) = self;
        let is_usual = table.pieces == [usual_start(table.width())];
        let start = if is_usual { String::new() } else { pieces_in_words(&table.pieces) };
        self.flags().with("start", start).with("says", &table.game.says).with("misere", table.game.is_misere)
    }

    fn flags(&self) -> Values {
        let Self(Table { game, pieces, .. }) = self;
        let mut flags = Values::default().with("rule", &game.rule).with("start", pieces_in_words(pieces));
        if !game.says.is_empty() {
            flags.set("says", &game.says);
        }
        if game.is_misere {
            flags.set("misere", true);
        }
        flags
    }

    fn of(start: &Table) -> Self {
        Self(start.clone())
    }

    fn deal(&self, _: &mut Dice) -> Table {
        self.0.clone()
    }

    fn summary(&self) -> String {
        let rule = self.0.game.rule.to_string();
        Known::with_rule(&rule).map_or_else(|| shortened(&rule, WIDEST_SUMMARY), |known| known.name.clone())
    }

    fn puzzle(grade: u8, dice: &mut Dice) -> Self {
        let names = PUZZLE_GAMES[usize::from(grade.clamp(1, 5)) - 1];
        let game = &SHARED_GAMES[dice.pick(names).unwrap_or_default()];
        let width = game.rule.width();
        let grade = u64::from(grade);
        let sizes = if width == 1 { 3 + grade..=7 + 3 * grade } else { 2..=3 + grade };
        let start = Piece::new((0..width).map(|_| dice.within(sizes.clone()) as u32));
        Self(Table::new(game, vec![start]))
    }

    /// If the rule cannot be solved from the new start, the old one is kept.
    fn like(table: &Table, dice: &mut Dice) -> Self {
        let mut about = |number: &u32| {
            let number = u64::from(*number);
            let largest = (number * 5 / 4 + 2).min(Limits::BOARD.largest_number.into());
            dice.within((number * 2 / 3).min(largest)..=largest) as u32
        };
        let pieces = table.pieces.iter().take(MOST_PIECES_ON_A_BOARD);
        let start = pieces.map(|piece| Piece::new(piece.numbers().iter().map(&mut about))).collect();
        Self::restarted(table, start).unwrap_or_else(|_| Self::of(table))
    }

    fn fresh(&self, _: bool, dice: &mut Dice) -> impl Iterator<Item = Table> {
        fresh::starts_like(&self.0, dice)
    }
}
