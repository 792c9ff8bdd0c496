use std::collections::HashMap;

use proptest::prelude::*;

use crate::{
    math::dice::Seed,
    rules::{Position, Variant},
    text::joined,
};

fn medley(games: &str) -> Position {
    format!("medley --games '{games}'").parse::<Variant>().unwrap().deal(Seed(0))
}

/// Searches every way to play a whole sum of games. It uses only each table's moves, and no value of any kind.
#[derive(Default)]
struct BruteForce {
    is_won: HashMap<String, bool>,
}

impl BruteForce {
    /// The winning moves, as they are typed.
    fn winning_moves(&mut self, tables: &[Position]) -> Vec<String> {
        let mut winning = Vec::new();
        for (table, letter) in (0..tables.len()).zip('a'..) {
            for option in tables[table].moves() {
                let mut next = tables.to_vec();
                next[table] = tables[table].play(option).unwrap();
                if !self.is_won(&next) {
                    winning.push(format!("{letter} {}", tables[table].notation(option)));
                }
            }
        }
        winning
    }

    fn is_won(&mut self, tables: &[Position]) -> bool {
        let key = joined(tables.iter().map(|table| table.state()), " ");
        if let Some(&known) = self.is_won.get(&key) {
            return known;
        }
        let is_won = !self.winning_moves(tables).is_empty();
        self.is_won.insert(key, is_won);
        is_won
    }
}

fn small_table() -> impl Strategy<Value = String> {
    let takes = prop::sample::select(&["any", "1-2", "2-3", "1,3,4"][..]);
    prop_oneof![
        (2..7u8, takes).prop_map(|(heap, takes)| format!("nim --heaps {heap} --take {takes}")),
        (1..3u8, 1..4u8).prop_map(|(one, other)| format!("nim --heaps {one},{other} --take any")),
        (1..6u8).prop_map(|goal| format!("nim --race {goal} --take 1-2")),
        (1..5u8).prop_map(|pins| format!("kayles --rows {pins}")),
        (1..5u8).prop_map(|pins| format!("kayles --rows {pins} --ring")),
        (2..6u8).prop_map(|pins| format!("kayles --rows {pins} --code 0.137")),
        (2..4u8, 0..3u8).prop_map(|(long, short)| format!("chomp --rows {long},{short}")),
        (0..3u8, 1..4u8).prop_map(|(row, column)| format!("wythoff --heaps {row},{column}")),
        (1..12u8, 1..5u8).prop_map(|(one, other)| format!("euclid --pair {one},{other}")),
        (2..7u8, 1..4u8).prop_map(|(heap, cap)| format!("fibonacci --heap {heap} --cap {cap}")),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, ..crate::seeded() })]

    #[test]
    fn the_winning_moves_match_a_search_of_the_whole_sum(words in prop::collection::vec(small_table(), 2..=3)) {
        let tables: Vec<Position> = words.iter().map(|words| words.parse::<Variant>().unwrap().deal(Seed(0))).collect();
        let expected = BruteForce::default().winning_moves(&tables);

        let game = medley(&words.join(" + "));
        let solved: Vec<String> = game.moves_to_grundy(0).map(|option| game.notation(option)).collect();
        prop_assert_eq!(&solved, &expected);
        prop_assert_eq!(game.value() > 0, !expected.is_empty());

        let advice = game.analysis().explanation.advice.map(|option| game.notation(option));
        prop_assert_eq!(advice.is_some(), !expected.is_empty());
        prop_assert!(advice.is_none_or(|advice| expected.contains(&advice)));
    }

    #[test]
    fn a_table_beside_the_heap_that_it_plays_like_is_lost(words in small_table()) {
        let table = words.parse::<Variant>().unwrap().deal(Seed(0));
        let mut tables = vec![table.clone()];
        if let Some(heap @ 1..) = table.grundy() {
            tables.push(format!("nim --heaps {heap} --take any").parse::<Variant>().unwrap().deal(Seed(0)));
        }
        prop_assert!(!BruteForce::default().is_won(&tables));
    }
}

#[test]
fn a_move_is_a_letter_and_then_the_tables_own_move() {
    let game = medley("nim --heaps 6 + kayles --rows 5 + chomp --size 2x2");
    let tidied = |typed: &str| game.parse_move(typed).map(|option| game.notation(option));
    for (typed, tidy) in [("b 3", "b 3"), ("B3", "b 3"), (" b: 2-3 ", "b 2-3"), ("c 2,1", "c 2 1"), ("ａ　２", "a 2")]
    {
        assert_eq!(tidied(typed).as_deref(), Ok(tidy));
    }
    for (typed, cause) in [
        ("3", "type a table's letter"),
        ("", "type a table's letter"),
        ("kayles 3", "type a table's letter"),
        ("e 1", "there is no table e; use a, b or c"),
        ("c 2", "after the c, type a row and a column"),
    ] {
        let why = tidied(typed).unwrap_err().to_string();
        assert!(why.contains(cause), "{typed}: {why}");
    }
}

#[test]
fn what_cannot_be_a_medley_is_refused_with_its_cause() {
    for (games, cause) in [
        ("nim + coins", "table b: this game cannot be a table, because coins is won by the larger total"),
        ("nim --misere + kayles", "table a: this game cannot be a table, because in a misère game"),
        ("nim + medley", "table b: a medley cannot be a table"),
        ("nim", "2 to 4 tables"),
        ("nim + nim + nim + nim + nim", "2 to 4 tables"),
        ("nim + + kayles", "table b is missing"),
        ("nim +", "table b is missing"),
        ("nim+kayles", "'nim+kayles' is not a game"),
        ("nim + kayles --rows 100", "table b: --rows: the limit for a board"),
    ] {
        let why = format!("medley --games '{games}'").parse::<Variant>().unwrap_err().to_string();
        assert!(why.contains(cause), "{games}: {why}");
    }
}
