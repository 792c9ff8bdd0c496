//! The Tower and the high scores, through the command line and the plain dialogue.

use crate::home::Home;

/// Seed 7 begins with 8 tokens, of which 1 or 2 may be taken. These answers win it without a slip.
const FIRST_FLOOR: &str = "first\n2\n1\n2\n";

#[test]
fn every_listed_floor_is_a_position_that_can_be_played() {
    let home = Home::new();
    let floors = home.json("tower --seed 7 --list");
    assert_eq!(floors.as_array().unwrap().len(), 12);
    assert_eq!(
        floors[0],
        serde_json::json!({ "floor": 1, "position": "nim --heaps 8 --take 1-2 --normal", "difficulty": "easy" })
    );
    for floor in floors.as_array().unwrap() {
        let output = home.run_shell(&format!("arcade {} --watch --plain", floor["position"].as_str().unwrap()));
        assert!(output.out.contains("Computer wins"), "{output:?}");
    }
}

#[test]
fn quitting_keeps_the_seat_and_the_moves() {
    let home = Home::new();
    let begun = home.run_with("tower --seed 7 --plain", "hint\nsideways\nsecond\nundo\n");
    assert!(begun.out.contains("Floor 1: nim --heaps 8") && begun.out.contains("no hints, coach or undo"), "{begun:?}");
    for command in ["tower --seed 7 --plain", "tower --plain", "resume --plain"] {
        let continued = home.run(command).out;
        assert!(continued.contains("Your turn") && !continued.contains("first or second"), "{continued}");
        assert!(!continued.contains("8 tokens left"), "{continued}");
    }
    assert!(home.run("tower --seed 8 --plain").out.contains("first or second"));
}

#[test]
fn the_scores_of_every_player_share_a_table() {
    let home = Home::new();
    home.run_with("tower --seed 7 --plain --player Ben", "give up\n");
    let ended = home.run_with("tower --seed 7 --plain --player Ada", format!("{FIRST_FLOOR}give up\n")).out;
    assert!(ended.contains("You win") && ended.contains("Game over") && ended.contains("★···········"), "{ended}");
    home.run_with("tower --seed 7 --plain --player Cy --no-save", format!("{FIRST_FLOOR}give up\n"));
    home.run_with("tower --seed 7 --plain --player Di", format!("{FIRST_FLOOR}give up\n"));

    let scores = home.json("scores");
    let rows: Vec<_> =
        scores["tower"].as_array().unwrap().iter().map(|row| format!("{} {}", row["name"], row["score"])).collect();
    assert_eq!(rows, [r#""Ada" 220"#, r#""Di" 220"#]);
    assert_eq!(scores["rush"], serde_json::json!([]));
}
