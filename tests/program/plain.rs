//! Games and lessons in the `--plain` dialogue.

use serde_json::json;

use crate::home::Home;

/// Runs a dialogue to its end, and asserts that its output has these phrases in this order.
#[track_caller]
fn assert_says_in_order(arguments: &str, input: &str, phrases: &[&str]) {
    let output = Home::new().run_with(&format!("{arguments} --plain"), input);
    assert_eq!(output.status, Some(0), "{output:?}");
    assert_eq!(output.err, "");
    assert!(!output.out.contains('\x1b'), "{output:?}");

    let mut rest = output.out.as_str();
    for phrase in phrases {
        let Some((_, after)) = rest.split_once(phrase) else {
            panic!("no {phrase:?} in its place:\n{}", output.out);
        };
        rest = after;
    }
}

#[test]
fn the_dialogue_asks_who_starts_and_forgives_case_and_spaces() {
    assert_says_in_order(
        "nim --difficulty perfect",
        "nobody\n  COMPUTER \r\n",
        &["Who starts", "Who starts", "12 tokens left", "Computer took", "Your turn"],
    );
    assert_says_in_order(
        "coins --line 5,25,10,1 --first you --difficulty perfect",
        " R \nRight\n",
        &["4 coins left", "You took 1p from the right", "You took", "from the right", "0 coins left"],
    );
}

#[test]
fn the_dialogue_asks_again_after_a_bad_move_and_offers_hint_and_undo() {
    let phrases = [
        "a move takes 1 to 3",
        "Type how many",
        "Hint: take 1",
        "Computer took 3",
        "4 tokens left",
        "9 tokens left",
        "8 tokens left",
        "Computer took",
    ];
    assert_says_in_order("nim --heaps 9 --first you --difficulty perfect", "4\n\x1b[2J\nhint\n2\nundo\n1\n", &phrases);
    assert_says_in_order(
        "nim --heaps 1,2 --take any --first you",
        "2\n3 1\n2 1\n1 1\n2 1\n",
        &["Type a heap", "no heap 3", "You took 1 from heap 2", "Computer took", "You win"],
    );
}

#[test]
fn two_players_and_watching_need_no_screen() {
    assert_says_in_order("nim --heaps 2 --two-player", "1\n1\n", &["Player 1 took 1", "1 token left", "Player 2 wins"]);
    assert_says_in_order(
        "coins --watch --difficulty perfect --line 100,50,1,10,5,20,200,2",
        "",
        &["£3.06", "82p", "Computer wins"],
    );
}

#[test]
fn a_seed_repeats_a_game_and_a_flag_leaves_the_settings_alone() {
    let home = Home::new();
    let play = |seed: u32| {
        home.run_with(&format!("coins --plain --first random --difficulty easy --seed {seed}"), "l\n".repeat(4)).out
    };
    let game = play(7);
    assert_eq!(play(7), game);
    assert_ne!(play(8), game);
    assert!(!home.path(".config").exists());
}

const TEACHERS_COURSE: &str = "
title = 'Year 7'

[[lesson]]
id = 'fours'
name = 'Fours'

[[lesson.step]]
do = 'read'

[[lesson.step]]
do = 'side'
game = 'nim --heaps 8'

[[lesson.step]]
do = 'mark'
game = 'nim'

[[lesson.step]]
do = 'number'
ask = 'fusc at 11'

[[lesson.step]]
do = 'win'
game = 'nim --heaps 3'
";

#[test]
fn a_teachers_lesson_runs_line_by_line_and_goes_on_where_it_was_left() {
    let home = Home::new();
    home.write("own.toml", TEACHERS_COURSE);

    let first_visit = home.run_with("learn --file own.toml fours --plain", "\nfirst\nsecond\n4 8\n").out;
    assert_eq!(first_visit.matches("Not yet").count(), 2, "{first_visit}");
    assert_eq!(first_visit.matches("Right").count(), 1, "{first_visit}");

    let second_visit = home.run_with("learn --file own.toml --plain", "4 8 12\n5\n3\n").out;
    assert!(second_visit.contains("Step 3 of 5"), "{second_visit}");
    assert!(!second_visit.contains("Not yet"), "{second_visit}");
    assert!(second_visit.contains("Lesson complete"), "{second_visit}");

    let listed = json!([{
        "id": "fours",
        "name": "Fours",
        "topic": "nim",
        "steps": ["read", "side", "mark", "number", "win"],
        "done": true,
        "stars": 2,
    }]);
    assert_eq!(home.json("learn --file own.toml --list"), listed);
    // The built-in course has a lesson with the same id, which must not count as done.
    assert_eq!(home.json("learn --list")[1]["done"], false);
}

#[test]
fn untitled_courses_have_stars_of_their_own_and_keep_those_from_older_releases() {
    let home = Home::new();
    let course = "[[lesson]]\nid = 'old'\nstep = [{ do = 'read' }]\n[[lesson]]\nid = 'new'\nstep = [{ do = 'read' }]";
    home.write("monday.toml", course).write("friday.toml", course);
    home.write_data("results.json", r#"{"version": 2, "stars": {"Lessons/old": 1}}"#);
    home.run_with("learn --file monday.toml new --plain", "\n");

    for (file, expected) in [("monday.toml", [1, 2]), ("friday.toml", [1, 0])] {
        let lessons = home.json(&format!("learn --file {file} --list"));
        assert_eq!([&lessons[0]["stars"], &lessons[1]["stars"]], expected, "{file}");
    }
}
