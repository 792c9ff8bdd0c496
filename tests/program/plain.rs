use crate::Home;

#[track_caller]
fn says_in_order(arguments: &str, input: &str, phrases: &[&str]) {
    let ran = Home::new().run_with(&format!("{arguments} --plain"), input);
    assert!(ran.status == Some(0) && ran.err.is_empty() && !ran.out.contains('\x1b'), "{ran:?}");
    phrases.iter().fold(&ran.out[..], |rest, phrase| {
        rest.split_once(phrase).unwrap_or_else(|| panic!("no {phrase:?} in its place:\n{}", ran.out)).1
    });
}

#[test]
fn it_asks_who_starts_and_forgives_case_and_spaces() {
    says_in_order(
        "nim --difficulty perfect",
        "nobody\n  COMPUTER \r\n",
        &["Who starts", "Who starts", "12 tokens left", "Computer took", "Your turn"],
    );
    says_in_order(
        "coins --line 5,25,10,1 --first you --difficulty perfect",
        " R \nRight\n",
        &["4 coins left", "You took 1p from the right", "You took", "from the right", "0 coins left"],
    );
}

#[test]
fn it_asks_again_after_a_bad_move_and_offers_hint_and_undo() {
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
    says_in_order("nim --heaps 9 --first you --difficulty perfect", "4\n\x1b[2J\nhint\n2\nundo\n1\n", &phrases);
    says_in_order(
        "nim --heaps 1,2 --take any --first you",
        "2\n3 1\n2 1\n1 1\n2 1\n",
        &["Type a heap", "no heap 3", "You took 1 from heap 2", "Computer took", "You win"],
    );
}

#[test]
fn two_players_and_watching_need_no_screen() {
    says_in_order("nim --heaps 2 --two-player", "1\n1\n", &["Player 1 took 1", "1 token left", "Player 2 wins"]);
    says_in_order(
        "coins --watch --difficulty perfect --line 100,50,1,10,5,20,200,2",
        "",
        &["£3.06", "82p", "Computer wins"],
    );
}

#[test]
fn a_seed_repeats_a_game_and_a_flag_leaves_the_settings_alone() {
    let home = Home::new();
    let [one, same, other] = [7, 7, 8].map(|seed| {
        home.run_with(&format!("coins --plain --first random --difficulty easy --seed {seed}"), "l\n".repeat(4)).out
    });
    assert!(one == same && one != other);
    assert!(!home.path(".config").exists());
}

#[test]
fn a_teachers_lesson_runs_line_by_line_and_its_place_is_kept() {
    let steps = [
        ("read", ""),
        ("side", "game = 'nim --heaps 8'"),
        ("mark", "game = 'nim'"),
        ("number", "ask = 'fusc at 11'"),
        ("win", "game = 'nim --heaps 3'"),
    ];
    let steps = steps.map(|(activity, subject)| format!("[[lesson.step]]\ndo = '{activity}'\n{subject}\n")).concat();
    let home = Home::new();
    home.write("own.toml", format!("title = 'Year 7'\n[[lesson]]\nid = 'fours'\nname = 'Fours'\n{steps}"));
    let first = home.run_with("learn --file own.toml fours --plain", "\nfirst\nsecond\n4 8\n").out;
    assert!(first.matches("Not yet").count() == 2 && first.matches("Right").count() == 1, "{first}");
    let second = home.run_with("learn --file own.toml --plain", "4 8 12\n5\n3\n").out;
    assert!(
        second.contains("Step 3 of 5") && !second.contains("Not yet") && second.contains("Lesson complete"),
        "{second}"
    );
    let listed = serde_json::json!([{
        "id": "fours", "name": "Fours", "topic": "nim", "steps": ["read", "side", "mark", "number", "win"], "done": true, "stars": 2
    }]);
    assert_eq!(home.json("learn --file own.toml --list"), listed);
    assert_eq!(home.json("learn --list")[1]["done"], false);
}
