//! Which medley is played: reading its tables, making up new ones, and the `solve` command.

use serde_json::json;

use super::{
    ENTRY,
    position::{Medley, letter},
};
use crate::{
    games::in_words::{notes_on_words, split_words},
    math::dice::{Dice, Seed},
    rules::{
        Arguments, ParameterError, Position, Rules, SizeLimit, Solution, Solved, TABLES_ON_A_BOARD, Values, Variant,
        fresh::tries, nim_sum,
    },
    script::{Done, Output},
    text::{Refusal, joined, refuse},
};

/// There is one for each letter.
const MOST_TABLES: usize = 26;
const FRESH_STARTS_OF_A_TABLE: usize = 12;

/// Each table's variant. None of them involves chance.
pub(super) struct MedleyRules(Vec<Variant>);

/// Reads positions in words that have a `+` standing alone between them.
fn parse_tables(text: &str, size_limit: SizeLimit) -> Result<Vec<Variant>, Refusal> {
    let words = split_words(text)?;
    let tables: Vec<&[String]> = words.split(|word| word == "+").collect();
    if let Some(empty) = tables.iter().position(|words| words.is_empty()) {
        refuse!("table {} is missing; write games with + between them, like nim --heaps 6 + kayles", letter(empty));
    }
    let read_table = |(table, words)| {
        parse_table(words, size_limit).map_err(|why| Refusal::new(format!("table {}: {why}", letter(table))))
    };
    // Tables past the limit are not read, since reading a very large one takes time.
    let variants: Vec<Variant> =
        tables.iter().copied().take(MOST_TABLES).enumerate().map(read_table).collect::<Result<_, _>>()?;
    check_count(tables.len(), size_limit)?;
    Ok(variants)
}

pub(super) fn notes_on_tables(text: &str) -> Vec<String> {
    let words = split_words(text).unwrap_or_default();
    // A table that is itself a medley is refused, so its own tables are not looked into.
    let tables = words.split(|word| word == "+").filter(|words| !names_a_medley(words));
    tables.flat_map(notes_on_words).collect()
}

fn names_a_medley(words: &[String]) -> bool {
    let name = words.iter().find(|word| !word.eq_ignore_ascii_case("arcade"));
    name.is_some_and(|name| name.trim().eq_ignore_ascii_case(ENTRY.name))
}

fn check_count(count: usize, size_limit: SizeLimit) -> Result<(), Refusal> {
    let (allowed, purpose) = match size_limit {
        SizeLimit::Board => (TABLES_ON_A_BOARD, "a board"),
        SizeLimit::Duel => (2..=MOST_TABLES, "a duel"),
        SizeLimit::Grundy => (1..=MOST_TABLES, "solve"),
    };
    if !allowed.contains(&count) {
        let (fewest, most) = allowed.into_inner();
        refuse!("the limit for {purpose} is {fewest} to {most} tables, with a + standing alone between them");
    }
    Ok(())
}

fn parse_table(words: &[String], size_limit: SizeLimit) -> Result<Variant, Refusal> {
    if names_a_medley(words) {
        refuse!("a medley cannot be a table, since it is several tables already; list its games here instead");
    }
    // The computer needs every table's Grundy value, so a duel's tables can be no larger than a board's.
    let table_limit = if size_limit == SizeLimit::Duel { SizeLimit::Board } else { size_limit };
    let variant = Variant::from_words(words, table_limit)?;
    let start = variant.deal(Seed(0));
    start.check_impartial().map_err(|why| Refusal::new(format!("this game cannot be a table, because {why}")))?;
    Ok(variant)
}

pub(super) fn solve(arguments: &Arguments, out: &mut Output) -> Done {
    let medley = MedleyRules::read(arguments, SizeLimit::Grundy)?.start();
    let parts = medley.heaps();
    let grundy = nim_sum(&parts);
    let mut solution = Solution::new(&medley, medley.moves_to_grundy(0));
    solution.lines.push(format!("The Grundy value is {grundy}."));
    solution.json["grundy"] = json!(grundy);
    solution.json["parts"] = json!(parts);
    solution.print(out)
}

impl MedleyRules {
    fn start(&self) -> Medley {
        Medley::new(self.0.iter().map(|variant| variant.deal(Seed(0))).collect())
    }
}

/// A small table whose heap a person can work out. Each `family` is a different game or set of rules.
fn puzzle_table(family: u64, grade: u64, dice: &mut Dice) -> Variant {
    let words = match family {
        0 => format!("nim --heaps {} --take 1-3", dice.within(1..=4 + 2 * grade)),
        1 => format!("kayles --rows {}", dice.within(1..=3 + grade)),
        2 => format!("nim --heaps {} --take any", dice.within(1..=2 + grade)),
        3 => format!("chomp --rows {},{}", dice.within(2..=3), dice.within(1..=2)),
        _ => format!("wythoff --heaps {},{}", dice.within(1..=2), dice.within(1..=2)),
    };
    words.parse().expect("the tests read puzzles of every grade")
}

/// Another table like this one. It is the table's own start again if the try has no move.
fn table_like(table: &Position, dice: &mut Dice) -> Variant {
    if table.is_over() {
        return table.variant();
    }
    let another = table.like(dice);
    if another.deal(Seed(0)).is_over() { table.variant() } else { another }
}

/// A few starts like a table's own, which is among them.
fn some_fresh_starts(table: &Variant, dice: &mut Dice) -> Vec<Position> {
    let playable = table.fresh(true, dice).filter(|start| !start.is_over());
    playable.take(FRESH_STARTS_OF_A_TABLE).chain([table.deal(Seed(0))]).collect()
}

impl Rules for MedleyRules {
    type Position = Medley;

    fn read(arguments: &Arguments, size_limit: SizeLimit) -> Result<Self, ParameterError> {
        arguments.read("games", |text| parse_tables(text, size_limit)).map(Self)
    }

    fn values(&self) -> Values {
        Values::default().with("games", joined(self.0.iter().map(Variant::in_few_words), " + "))
    }

    fn of(start: &Medley) -> Self {
        Self(start.tables.iter().map(|table| table.variant()).collect())
    }

    fn deal(&self, _: &mut Dice) -> Medley {
        self.start()
    }

    fn summary(&self) -> String {
        joined(self.0.iter().map(|variant| variant.kind().short_title), " + ")
    }

    /// Higher grades have more tables, and draw them from more games.
    fn puzzle(grade: u8, dice: &mut Dice) -> Self {
        let grade = u64::from(grade);
        let mut families: Vec<u64> = (0..grade.clamp(3, 5)).collect();
        dice.shuffle(&mut families);
        families.truncate(if grade <= 2 { 2 } else { 3 });
        Self(families.into_iter().map(|family| puzzle_table(family, grade, dice)).collect())
    }

    fn like(game: &Medley, dice: &mut Dice) -> Self {
        Self(game.tables.iter().map(|table| table_like(table, dice)).collect())
    }

    /// Each table gets a few starts, which are then tried in many combinations.
    fn fresh(&self, _: bool, dice: &mut Dice) -> impl Iterator<Item = Medley> {
        let choices: Vec<Vec<Position>> = self.0.iter().map(|table| some_fresh_starts(table, dice)).collect();
        tries(move || {
            let pick = |starts: &Vec<Position>| starts[dice.below(starts.len() as u64) as usize].clone();
            Medley::new(choices.iter().map(pick).collect())
        })
    }
}
