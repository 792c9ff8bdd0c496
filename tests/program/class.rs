//! What a teacher does with a class: worksheets, named players, and records of games.

use std::{collections::HashSet, fs};

use serde_json::{Value, json};

use crate::{
    home::{Home, run_to_end, utf16},
    unix::game_names,
};

#[test]
fn a_worksheet_never_repeats_and_its_answers_agree_with_a_review() {
    for game in game_names() {
        check_worksheet(&game, "move", 40);
        check_worksheet(&game, "side", 20);
    }
}

/// Checks a worksheet of 40 questions, of which the first player should win `expected_first_wins`.
fn check_worksheet(game: &str, ask: &str, expected_first_wins: usize) {
    let home = Home::new();
    let sheet = home.json(&format!("puzzles --sheet 40 --seed 1 --game {game} --grade 1-2 --ask {ask}"));
    let questions = sheet.as_array().unwrap();

    let positions: HashSet<_> = questions.iter().map(|question| question["position"].as_str()).collect();
    assert_eq!(positions.len(), 40, "{game}");
    for question in questions {
        let has_winning_move = question["moves"] != json!([]);
        assert_eq!(question["first_wins"], has_winning_move, "{question}");
        assert!(question["grade"].as_u64().unwrap() <= 2, "{question}");
    }
    let first_wins: Vec<&Value> = questions.iter().filter(|question| question["first_wins"] == true).collect();
    assert_eq!(first_wins.len(), expected_first_wins, "{game}");

    let position = first_wins[0]["position"].as_str().unwrap();
    let winning_move = first_wins[0]["moves"][0].as_str().unwrap();
    home.write("game.txt", format!("{position}\n{winning_move}"));
    assert_eq!(home.json("review game.txt")["slips"], json!([]), "{position}");
}

#[test]
fn a_page_has_a_figure_for_each_question_and_keeps_its_answers_apart() {
    let games = game_names();
    let count = games.len();
    let command = format!("puzzles --sheet {count} --game {} --format html", games.join(","));
    for (part, figures, answers) in [("", count, count), ("--part questions", count, 0), ("--part answers", 0, count)] {
        let page = Home::new().run(&format!("{command} {part}")).out;
        assert_eq!(page.matches("<svg").count(), figures, "{part}");
        assert_eq!(page.matches("<li>").count(), answers, "{part}");
        assert!(!page.contains("http") && !page.contains("src="), "the page must need no other file");
    }
}

#[test]
fn any_name_has_its_own_results_and_is_safe_in_a_path_and_a_spreadsheet() {
    let home = Home::new();
    let names = ["../../up", "=SUM(A1)", "CON", "a/b", "a b", "Zoë, \"Z\"", "\x1b[2J", "界"];
    for name in names {
        run_to_end(home.arcade("nim --heaps 3 --first you --plain").env("ARCADE_PLAYER", name), "3\n");
    }
    // The case of a name does not matter, so this is not a new player.
    home.run_with("--player con learn first-win --plain --seed 1", "3\n");
    assert!(home.run("learn first-win --plain --player CON").out.contains("Step 2"));

    let players = home.json("players");
    let winners = players.as_array().unwrap().iter().filter(|player| player["results"]["nim"]["won"] == 1);
    assert_eq!(winners.count(), names.len());
    assert_eq!(home.json("stats")["nim"]["won"], 0, "the default player has not played");
    assert_eq!(fs::read_dir(home.data_path("players")).unwrap().count(), names.len());

    let table = home.run("players --csv").out;
    assert!(table.contains("\n'=SUM(A1),0,0,0,0,1,"), "{table}");
    assert!(table.contains("\n\"Zoë, \"\"Z\"\"\","), "{table}");
    assert!(!table.contains('\x1b'), "{table}");
}

#[test]
fn a_class_list_makes_one_player_of_each_pupil_and_omits_nobody_in_silence() {
    let home = Home::new();
    for name in ["Zoë", "Zoe\u{308}", "Ben\r", "Ben", "Pupil 10", "Pupil 2", "Émile"] {
        run_to_end(home.arcade("nim --heaps 3 --first you --plain --player").arg(name), "3\n");
    }
    home.write_data("players/lost_1/results.json", "{}");

    let output = home.run("players --csv");
    let rows: Vec<String> = output.out.lines().skip(1).map(|row| row.split(",0").take(5).collect()).collect();
    assert_eq!(rows, ["Ben,2", "Émile,1", "Pupil 2,1", "Pupil 10,1", "Zoë,2"]);
    assert!(output.err.contains("lost_1 is left out, because it has no name.txt"), "{output:?}");
}

#[test]
fn no_save_stores_nothing() {
    let home = Home::new();
    assert!(home.run_with("nim --heaps 3 --first you --plain --no-save --player Ada", "3\n").out.contains("You win"));
    assert!(home.run_with("learn --plain --no-save", "3\n").out.contains("Right"));
    assert_eq!(fs::read_dir(home.root()).unwrap().count(), 0);
}

/// Finds a legal first move of the game that `arguments` start, by asking for a hint.
fn hinted_move(arguments: &str) -> String {
    let dialogue = Home::new().run_with(arguments, "hint\n").out;
    // The last line repeats the question, and the one before it is the hint, which ends "Type MOVE."
    let hint = dialogue.lines().nth_back(1).unwrap();
    let (_, notation) = hint.rsplit_once(" Type ").unwrap_or_else(|| panic!("no hint in:\n{dialogue}"));
    notation.trim_end_matches('.').into()
}

#[test]
fn the_last_game_of_any_kind_is_exported_and_reviewed_finished_or_not() {
    let home = Home::new();
    assert_eq!(home.run("export").status, Some(1));

    for game in game_names() {
        let arguments = format!("{game} --two-player --plain --seed 1");
        home.run_with(&arguments, hinted_move(&arguments) + "\n");
        let record = home.run("export").out;
        assert!(record.lines().any(|line| line.starts_with(&game)), "{game}: {record}");
        let review = home.run_shell("arcade export | arcade review - --plain").out;
        assert!(review.contains("\n1. Player 1 "), "{game}: {review}");
    }

    let review_as_json = || home.run_shell("arcade export | arcade review - --json").out;
    home.run_with("nim --heaps 5 --two-player --plain", "2\n1\n2\n");
    assert_eq!(review_as_json(), "{\"winner\":\"first\",\"slips\":[1,2]}\n");

    home.run_with("nim --heaps 2 --player Ada --opponent Ben --plain", "1\n1\n");
    assert!(home.run_shell("arcade export --player ada | arcade review - --plain").out.contains("Ben wins"));

    home.run_with("nim --race 9 --two-player --plain", "1\n");
    assert_eq!(review_as_json(), "{\"winner\":null,\"slips\":[]}\n");
}

#[test]
fn a_record_opens_whichever_editor_saved_it() {
    let home = Home::new();
    let text = "# homework\r\ncoins –line ‘5p, £1, 2p’\r\n\r\n1. L\r\n2. left # ha\r\n3. R";
    let with_old_mac_line_ends = text.replace("\r\n", "\r");
    for bytes in [text.into(), utf16(text), with_old_mac_line_ends.into_bytes()] {
        home.write("game.txt", bytes);
        assert_eq!(home.json("review game.txt"), json!({ "winner": "second", "slips": [] }));
    }
}

#[test]
fn a_fault_in_a_record_is_named_with_its_line() {
    let home = Home::new();
    for (record, fault) in [
        ("nim\n\n1\n4", "line 4: the move '4' is illegal"),
        ("nim --heaps 1\n1\n1", "line 3: the move '1' is illegal: the game is already over"),
        ("coins --random 8", "line 1: this position is dealt by chance"),
        ("nim duel run:true easy", "line 1: 'duel' is not a rule"),
        ("# nothing", "there is no position"),
    ] {
        home.write("game.txt", record).run("review game.txt --plain").assert_refused(fault);
    }
}
