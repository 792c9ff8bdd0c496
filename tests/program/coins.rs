//! Coin files, units, and the limits on a saved line.

use serde_json::json;

use super::Home;

const GAME: &str = ".local/share/arcade/game.json";
const SETTINGS: &str = ".config/arcade/config.toml";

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
        let ran = Home::new().run_with(&format!("coins solve --file - --json {flags}"), file);
        let solved: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
        assert_eq!(json!([solved["first"], solved["second"]]), json!(totals), "{file}");
        assert!(ran.err.contains(note) && ran.err.is_empty() == note.is_empty(), "{ran:?}");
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
        let ran = Home::new().write(SETTINGS, format!("[coins]\n{settings}")).run(arguments);
        assert!(ran.out.contains(shown), "{settings} {arguments}: {ran:?}");
    }
}

#[test]
fn flags_that_do_not_fit_are_refused() {
    for (arguments, named) in [
        ("coins solve --line £1,$1", "one currency"),
        ("coins solve --line £1 --unit usd", "--unit is usd"),
        ("coins solve --unit yen", "gbp, usd, eur or points"),
        ("coins solve --line 1,5 --count-first", "needs --file"),
        ("coins --plain --random 5 --column 2", "needs --file"),
    ] {
        let ran = Home::new().run(arguments);
        assert!(ran.status == Some(2) && ran.err.contains(named), "{arguments}: {ran:?}");
    }
}

#[test]
fn a_saved_game_keeps_its_unit_whatever_the_settings_become() {
    for (unit, left) in [("gbp", "25p, £1.10"), ("usd", "25¢, $1.10"), ("eur", "25c, €1.10"), ("points", "25, 110.")]
    {
        let home = Home::new();
        home.run_with(&format!("coins --plain --two-player --line 5,25,110 --unit {unit}"), "l\n");
        let ran = home.write(SETTINGS, "[coins]\nunit = 'usd'").run("resume --plain");
        assert!(ran.out.contains(&format!("2 coins left: {left}")), "{ran:?}");
    }
}

#[test]
fn a_saved_game_cannot_escape_the_limits() {
    let resumed = |version: u8, start| {
        Home::new().write(GAME, json!({ "version": version, "start": start }).to_string()).run("resume --plain")
    };
    for (line, is_allowed) in
        [(vec![1_000_000_000; 99], true), (vec![5; 100], false), (vec![5, i32::MAX], false), (vec![i32::MIN, 5], false)]
    {
        let words = format!("coins --line '{}'", line.iter().map(|coin| format!("{coin}p ")).collect::<String>());
        for ran in [resumed(1, json!({ "game": "coins", "line": line })), resumed(2, json!(words))] {
            assert_eq!(ran.out.contains("coins left"), is_allowed, "{ran:?}");
            assert!(is_allowed || ran.err.contains("It is kept"), "{ran:?}");
        }
    }
    let ran = resumed(1, json!({ "game": "random-coins", "count": u64::MAX }));
    assert!(ran.out.is_empty() && ran.err.contains("It is kept"), "{ran:?}");
}
