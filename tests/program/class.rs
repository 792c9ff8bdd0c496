//! What a teacher does: worksheets, players and records.

use std::{collections::HashSet, fs};

use serde_json::json;

use crate::{ARCADE, Home, finish, manual::run};

const GAMES: [&str; 7] = ["nim", "coins", "wythoff", "kayles", "chomp", "euclid", "fibonacci"];

#[test]
fn a_worksheet_never_repeats_and_its_answers_are_those_of_a_review() {
    let home = Home::new();
    for (game, ask) in GAMES.iter().flat_map(|game| [(game, "move"), (game, "side")]) {
        let sheet = home.json(&format!("puzzles --sheet 40 --seed 1 --game {game} --grade 1-2 --ask {ask}"));
        let sheet = sheet.as_array().unwrap();
        assert_eq!(sheet.iter().map(|entry| entry["position"].as_str()).collect::<HashSet<_>>().len(), 40, "{game}");
        assert_eq!(
            sheet.iter().filter(|entry| entry["first_wins"] == true).count(),
            if ask == "side" { 20 } else { 40 }
        );
        assert!(sheet.iter().all(|entry| (entry["moves"] != json!([])) == entry["first_wins"] && entry["grade"].as_u64() <= Some(2)));
        let won = sheet.iter().find(|entry| entry["first_wins"] == true).unwrap();
        home.write("game.txt", format!("{}\n{}", won["position"].as_str().unwrap(), won["moves"][0].as_str().unwrap()));
        assert_eq!(home.json("review game.txt")["slips"], json!([]));
    }
}

#[test]
fn a_page_has_a_figure_for_each_question_and_keeps_its_answers_apart() {
    let page =
        |part: &str| Home::new().run(&format!("puzzles --sheet 7 --game {} --format html {part}", GAMES.join(","))).out;
    let parts = |page: String| {
        (page.matches("<svg").count(), page.matches("<li>").count(), page.contains("http") || page.contains("src="))
    };
    assert_eq!(
        ["", "--part questions", "--part answers"].map(page).map(parts),
        [(7, 7, false), (7, 0, false), (0, 7, false)]
    );
}

#[test]
fn any_name_has_its_own_results_and_is_safe_everywhere() {
    let (home, names) = (Home::new(), ["../../up", "=SUM(A1)", "CON", "a/b", "a b", "Zoë, \"Z\"", "\x1b[2J", "界"]);
    for name in names {
        finish(
            home.command(ARCADE).env("ARCADE_PLAYER", name).args("nim --heaps 3 --first you --plain".split(' ')),
            b"3\n",
        );
    }
    home.run_with("--player con learn first-win --plain --seed 1", "3\n");
    let class = home.json("players");
    assert_eq!(
        class.as_array().unwrap().iter().filter(|player| player["results"]["nim"]["won"] == 1).count(),
        names.len()
    );
    assert!(
        home.run("learn first-win --plain --player CON").out.contains("Step 2")
            && home.json("stats")["nim"]["won"] == 0
    );
    assert_eq!(fs::read_dir(home.path(".local/share/arcade/players")).unwrap().count(), names.len());
    let table = home.run("players --csv").out;
    assert!(
        table.contains("\n'=SUM(A1),0,0,0,0,1,") && table.contains("\n\"Zoë, \"\"Z\"\"\",") && !table.contains('\x1b'),
        "{table}"
    );
}

#[test]
fn no_save_stores_nothing() {
    let home = Home::new();
    assert!(home.run_with("nim --heaps 3 --first you --plain --no-save --player Ada", "3\n").out.contains("You win"));
    assert!(home.run_with("learn --plain --no-save", "3\n").out.contains("Right"));
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 0);
}

#[test]
fn the_last_game_of_any_kind_is_exported_and_reviewed_finished_or_not() {
    let home = Home::new();
    assert_eq!(home.run("export").status, Some(1));
    for (game, first_move) in GAMES.into_iter().zip(["1", "l", "1 0", "4-5", "4 7", "2", "1"]) {
        home.run_with(&format!("{game} --two-player --plain"), format!("{first_move}\n"));
        assert!(run(&home, "arcade export | arcade review - --plain").out.contains("\n1. Player 1 "), "{game}");
    }
    home.run_with("nim --heaps 5 --two-player --plain", "2\n1\n2\n");
    assert_eq!(run(&home, "arcade export | arcade review - --json").out, "{\"winner\":\"first\",\"slips\":[1,2]}\n");
    home.run_with("nim --heaps 2 --player Ada --opponent Ben --plain", "1\n1\n");
    assert!(run(&home, "arcade export --player ada | arcade review - --plain").out.contains("Ben wins"));
    home.run_with("nim --race 9 --two-player --plain", "1\n");
    assert_eq!(run(&home, "arcade export | arcade review - --json").out, "{\"winner\":null,\"slips\":[]}\n");
}

#[test]
fn a_record_opens_from_any_editor_and_an_illegal_move_is_named_with_its_line() {
    let (home, text) = (Home::new(), "# homework\r\ncoins –line ‘5p, £1, 2p’\r\n\r\n1. L\r\n2. left # ha\r\n3. R");
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into(), utf16, text.replace("\r\n", "\r").into_bytes()] {
        assert_eq!(home.write("game.txt", bytes).json("review game.txt"), json!({ "winner": "second", "slips": [] }));
    }
    for (record, fault) in [
        ("nim\n\n1\n4", "line 4: the move '4' is illegal"),
        ("nim --heaps 1\n1\n1", "line 3: the move '1' is illegal: the game is already over"),
        ("coins --random 8", "line 1: this position is dealt by chance"),
        ("nim duel run:true easy", "line 1: 'duel' is not a rule"),
        ("# nothing", "there is no position"),
    ] {
        let ran = home.write("game.txt", record).run("review game.txt --plain");
        assert!(ran.status == Some(2) && ran.err.contains(fault), "{ran:?}");
    }
}
