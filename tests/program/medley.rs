//! `arcade medley`, as a script and a line-by-line player use it.

use serde_json::{Value, json};

use crate::home::Home;

fn solve(games: &str) -> Value {
    let output = Home::new().run_shell(&format!("arcade medley solve --json --games '{games}'"));
    assert_eq!(output.status, Some(0), "{games}: {output:?}");
    serde_json::from_str(&output.out).unwrap()
}

fn refusal(games: &str) -> String {
    let output = Home::new().run_shell(&format!("arcade medley solve --games '{games}'"));
    assert_eq!(output.status, Some(2), "{games}: {output:?}");
    output.err
}

#[test]
fn solve_gives_the_winning_moves_and_each_tables_grundy_value() {
    let expected = json!({ "first_wins": true, "moves": ["b 3"], "all": true, "grundy": 4, "parts": [2, 4, 2] });
    assert_eq!(solve("nim --heaps 6 + kayles --rows 5 + chomp --size 2x2"), expected);
}

#[test]
fn one_table_gives_any_positions_grundy_value() {
    // igsolve 0.1.2 gives the same for this bar.
    assert_eq!(solve("chomp --size 4x7")["grundy"], 19);
    // One row of the chessboard is a heap of Nim.
    assert_eq!(solve("wythoff --heaps 0,99")["grundy"], 99);
    assert_eq!(solve("kayles --rows 2 --ring")["grundy"], 2);
}

#[test]
fn a_finished_game_has_the_value_zero() {
    let finished = "nim --heaps 0 + kayles --rows 0 + chomp --size 1x1 + wythoff --heaps 0,0 + euclid --pair 3,0";
    assert_eq!(
        solve(finished),
        json!({ "first_wins": false, "moves": [], "all": true, "grundy": 0, "parts": vec![0; 5] })
    );
}

#[test]
fn nim_and_kayles_go_as_far_as_their_own_solve() {
    // Kayles repeats every 12 from a row of 71 on, so a row of 10^18 has the value of a row of 76.
    assert_eq!(solve("kayles --rows 76")["grundy"], 1);
    let solution = solve("nim --heaps 10^18 --take any + kayles --rows 10^18");
    assert_eq!(solution["parts"], json!([1_000_000_000_000_000_000u64, 1]));
    assert_eq!(solution["moves"], json!(["a 999999999999999999"]));

    let too_many_to_list = solve("kayles --rows 10^18 + nim --heaps 0");
    assert_eq!(too_many_to_list["moves"].as_array().unwrap().len(), 1000);
    assert_eq!(too_many_to_list["all"], false);
}

#[test]
fn solve_takes_a_table_for_each_letter_and_no_more() {
    let tables = |count| vec!["nim --heaps 1"; count].join(" + ");
    assert_eq!(solve(&tables(25))["moves"][24], "y 1");
    assert_eq!(solve(&tables(26))["first_wins"], false);
    assert!(refusal(&tables(27)).contains("1 to 26 tables"));
    assert!(refusal("wythoff --heaps 1000,1").contains("the limit"));
}

#[test]
fn a_medley_is_played_line_by_line_and_its_record_is_reviewed() {
    let home = Home::new();
    let games = "nim --heaps 3 --take any + kayles --rows 1";
    let play = format!("printf 'a 2\\nb 1\\na 1\\n' | arcade medley --plain --first you --games '{games}'");
    let dialogue = home.run_shell(&play).out;
    assert!(dialogue.contains("You took 2 on table a."), "{dialogue}");
    assert!(dialogue.contains("You win."), "{dialogue}");

    let review = home.run_shell("arcade export > game.txt && arcade review game.txt --json").out;
    assert_eq!(serde_json::from_str::<Value>(&review).unwrap(), json!({ "winner": "first", "slips": [] }));
}

#[test]
fn a_duel_takes_games_once_for_the_count_and_once_for_the_tables() {
    let home = Home::new();
    // Two equal heaps are lost for whoever starts, and the usual medley is won.
    let mirror = "--games nim~--heaps~3~+~nim~--heaps~3";
    for (flags, games, first_wins) in [
        ("--games 7".to_owned(), 7, 7),
        (mirror.to_owned(), 1000, 0),
        (format!("{mirror} --games 7"), 7, 0),
        (format!("--games 7 {mirror}"), 7, 0),
    ] {
        let totals = home.json(&format!("medley duel perfect perfect {flags}"));
        assert_eq!(totals["games"], games, "{flags}");
        assert_eq!(totals["first_wins"], first_wins, "{flags}");
    }
    home.run("nim duel easy easy --games 3 --games 4").assert_refused("given twice");
}
