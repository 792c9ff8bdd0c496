//! The game of coins: its files of coins, its units, and the limits on a saved line.

use serde_json::{Value, json};

use crate::home::{Home, Output};

#[test]
fn files_give_the_right_totals_with_any_note_on_standard_error() {
    for (file, flags, totals, note) in [
        ("4\n4 5 1 3", "", [8, 5], "count"),
        ("3\n7 90 8", "", [15, 90], "count"),
        ("4\n6\n20\n3\n2", "", [13, 22], "--count-first"),
        ("4\n6\n20\n3\n2", "--count-first", [22, 9], ""),
        ("Coin\tValue\n1\t7\n2\t90\n3\t8", "", [15, 90], ""),
        ("Year,Value\n1990,7\n1985,90\n2001,8", "--column value", [15, 90], ""),
        ("Value ($)\n1\n5\n2", "", [300, 500], ""),
    ] {
        let output = Home::new().run_with(&format!("coins solve --file - --json {flags}"), file);
        let solution: Value = serde_json::from_str(&output.out).unwrap();
        assert_eq!(json!([solution["first"], solution["second"]]), json!(totals), "{file}");
        if note.is_empty() {
            assert_eq!(output.err, "", "{file}");
        } else {
            assert!(output.err.contains(note), "{output:?}");
        }
    }
}

#[test]
fn every_command_shows_the_unit() {
    for (settings, arguments, shown) in [
        ("", "coins solve --line $1,25¢,5¢", "$1.05 to 25¢"),
        ("", "coins solve --line 5,250,10,1 --unit EUR", "€2.51 to 15c"),
        ("", "coins solve --line 5,250,10,1 --unit points", "251 to 15."),
        ("", "coins solve --unit usd", "$3.06 to 82¢"),
        ("unit = 'eur'\nshuffle = false", "coins --watch --plain", "€1, 50c"),
        ("unit = 'usd'", "coins --watch --plain --line 5,~125", "5¢, $1.25"),
        ("unit = 'usd'", "coins --watch --plain --line £1,2p", "£1, 2p"),
        ("line = '$1, 5¢'\nshuffle = false", "coins --watch --plain", "$1, 5¢"),
        ("line = '7 9'\nshuffle = false", "coins --watch --plain --unit eur", "7c, 9c"),
        ("", "coins --watch --plain --random 60 --seed 1 --unit usd", "25¢"),
    ] {
        let output = Home::new().write_settings(format!("[coins]\n{settings}")).run(arguments);
        assert!(output.out.contains(shown), "{settings} {arguments}: {output:?}");
    }
}

#[test]
fn conflicting_or_unknown_flags_are_refused() {
    for (arguments, named) in [
        ("coins solve --line £1,$1", "one currency"),
        ("coins solve --line £1 --unit usd", "--unit is usd"),
        ("coins solve --unit yen", "gbp, usd, eur or points"),
        ("coins solve --line 1,5 --count-first", "needs --file"),
        ("coins --plain --random 5 --column 2", "needs --file"),
    ] {
        Home::new().run(arguments).assert_refused(named);
    }
}

#[test]
fn a_saved_game_keeps_its_unit_whatever_the_settings_become() {
    for (unit, left) in [("gbp", "25p, £1.10"), ("usd", "25¢, $1.10"), ("eur", "25c, €1.10"), ("points", "25, 110.")]
    {
        let home = Home::new();
        home.run_with(&format!("coins --plain --two-player --line 5,25,110 --unit {unit}"), "l\n");
        let output = home.write_settings("[coins]\nunit = 'usd'").run("resume --plain");
        assert!(output.out.contains(&format!("2 coins left: {left}")), "{output:?}");
    }
}

/// Resumes a saved game that has this version and this start.
fn resume(version: u8, start: Value) -> Output {
    let saved = json!({ "version": version, "start": start });
    Home::new().write_data("game.json", saved.to_string()).run("resume --plain")
}

#[test]
fn a_saved_game_cannot_escape_the_limits() {
    for (line, is_allowed) in
        [(vec![1_000_000_000; 99], true), (vec![5; 100], false), (vec![5, i32::MAX], false), (vec![i32::MIN, 5], false)]
    {
        let coins: String = line.iter().map(|coin| format!("{coin}p ")).collect();
        let version_1 = resume(1, json!({ "game": "coins", "line": line }));
        let version_2 = resume(2, json!(format!("coins --line '{coins}'")));
        for output in [version_1, version_2] {
            assert_eq!(output.out.contains("coins left"), is_allowed, "{output:?}");
            assert!(is_allowed || output.err.contains("It is kept"), "{output:?}");
        }
    }

    let output = resume(1, json!({ "game": "random-coins", "count": u64::MAX }));
    assert_eq!(output.out, "");
    assert!(output.err.contains("It is kept"), "{output:?}");
}
