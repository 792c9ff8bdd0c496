//! Numbers, lists and settings as people type them, and the completions and manual page that help them type.

use serde_json::json;

use crate::home::{Home, run_to_end};

#[test]
fn numbers_are_read_as_other_programs_write_them() {
    let home = Home::new();
    for (number, term) in
        [("1e18", 29_665_503), ("10**9", 7623), ("0b1011", 5), ("0x10", 1), ("１２３", 14), ("(2^10-1)/3", 55)]
    {
        assert_eq!(home.run(&format!("fusc at {number}")).out, format!("{term}\n"), "{number}");
    }
    assert_eq!(home.run_with("fusc at -", "1000000000\\\n000000000\n").out, "29665503\n");
    assert_eq!(home.run("fusc index (2+1)/2").out, "5\n");
}

#[test]
fn a_list_needs_no_quotes_and_does_not_swallow_a_duels_levels() {
    let home = Home::new();
    for (typed, standard) in [
        ("nim solve --heaps 3 4 5 --take 1, 3 or 4", "nim solve --heaps 3,4,5 --take 1,3,4"),
        ("nim solve --heaps=3 4 5 --take any number", "nim solve --heaps 3,4,5 --take any"),
        ("nim solve --heaps [5,3,4,5] --take {1,3,4}", "nim solve --heaps 5,3,4,5 --take 1,3,4"),
        ("nim table --take 2 to 4", "nim table --take 2-4"),
        ("nim duel --seed 1 --heaps 3 4 hard easy", "nim duel --seed 1 --heaps 3,4 hard easy"),
        ("nim duel HARD easy --heaps 3 4 --seed 1", "nim duel --seed 1 --heaps 3,4 hard easy"),
        ("wythoff solve --heaps 14 20", "wythoff solve --heaps 14,20"),
        ("coins solve --line 5p -2p £1", "coins solve --line 5p,~-2p,~£1"),
    ] {
        assert_eq!(home.json(typed), home.json(standard), "{typed}");
    }
}

#[test]
fn what_could_be_misread_is_refused_with_the_right_form() {
    let home = Home::new();
    home.write("sum.toml", "nim.heaps = '5-3-2'").write("mac.toml", "# Mine\r[nim]\rheaps = 3\r");
    for (arguments, advice) in [
        ("nim solve --heaps 5-3-2", "5,3,2"),
        ("nim --heaps 1 + 2 + 3", "1,2,3"),
        ("wythoff solve --heaps 12-9", "12,9"),
        ("config check --config sum.toml", "5,3,2"),
        ("config check --config mac.toml", "LF or CRLF"),
        ("fusc index 1+1/2", "brackets"),
        ("fusc at 7/2", "remainder"),
        ("nim --heaps 3 4 solve", "flags go after"),
        ("nim duel --heaps 3 4 hrad easy", "easy, medium, hard or perfect"),
    ] {
        home.run(arguments).assert_refused(advice);
    }
}

#[test]
fn a_move_too_large_for_javascript_is_also_given_as_typed() {
    let solved = Home::new().json("nim solve --heaps 10^18,3 --take any");
    assert_eq!(solved["moves"][0]["move"], "1 999999999999999997");
}

#[test]
fn settings_may_be_pasted_with_their_fence_or_typed_full_width() {
    let home = Home::new();
    home.write("own.toml", "```toml\n[nim]\ndifficulty = 'ｈａｒｄ'\nheaps = '（３，４）'\n```\n");
    let shown = home.json("config show --config own.toml");
    assert_eq!(shown["nim"]["difficulty"], "hard");
    assert_eq!(shown["nim"]["heaps"], json!([3, 4]));
}

#[test]
fn every_theme_has_one_name_that_can_be_shown_and_chosen() {
    let home = Home::new();
    for name in ["sea ", "Sea", "sky ", "odd\u{9b}\u{202e}", " "] {
        home.write(&format!("themes/{name}.toml"), "");
    }
    // The control characters in a file's name are spelt out in the theme's name.
    let odd = r"odd\u{9b}\u{202e}";
    for name in ["sea", "sky", odd] {
        home.write("own.toml", format!("ui.theme = '{name}'"));
        assert_eq!(home.json("config show --config own.toml")["ui"]["theme"], name);
    }

    home.write("own.toml", r#"ui.theme = "odd\u009b\u202e""#);
    let faults = home.run("config check --config own.toml").err;
    assert!(faults.contains(&format!("colour-blind, sea, {odd} or sky\n")), "{faults}");
    assert!(faults.contains("needs a name"), "{faults}");
}

/// What bash offers after `arcade WORDS `, using the completions in the file `script`.
fn bash_completions(home: &Home, words: &str) -> String {
    let press_tab = format!(
        r#". ./script; COMP_WORDS=(arcade {words} ''); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
        _arcade arcade '' "${{COMP_WORDS[COMP_CWORD-1]}}"; echo "${{COMPREPLY[*]}}""#
    );
    run_to_end(home.command("bash").args(["-c", &press_tab]), "").out.trim().to_owned()
}

#[test]
fn bash_offers_a_flags_values_and_offers_files_only_where_a_file_is_wanted() {
    let home = Home::new();
    let script = home.run("completions bash").out;
    assert!(!script.contains("-o default"));
    home.write("script", script);
    for (words, expected) in [
        ("nim --difficulty", "easy medium hard perfect"),
        ("coins --first", "you computer random"),
        ("stepping list --rule", "step up down straight"),
        ("fusc --theme", "auto dark light high-contrast colour-blind"),
        ("nim solve --heaps", ""),
        ("daily --date", ""),
        ("coins solve --file", "script"),
        ("--json stats --config", "script"),
        ("review", "script"),
        ("review --plain", "script"),
        ("review --player", ""),
    ] {
        assert_eq!(bash_completions(&home, words), expected, "{words}");
    }
    assert!(bash_completions(&home, "puzzles --game").starts_with("nim coins"));
    assert!(bash_completions(&home, "nim duel").contains("easy medium hard"));
}

#[test]
fn zsh_offers_levels_and_no_stray_files() {
    let script = Home::new().run("completions zsh").out;
    assert!(script.contains("LEVEL:(easy medium hard perfect)"));
    assert!(!script.contains(":_default"));
}

#[test]
fn fish_offers_levels_and_no_stray_files() {
    let script = Home::new().run("completions fish").out;
    assert!(script.contains("from duel' -f -a 'easy medium hard perfect greedy'"));
    assert!(script.contains("arcade -l config -r -F\n"));
    assert!(script.contains("arcade -l theme -r -f -a 'auto dark"));
    // A line that ends with -r takes a value but says nothing of it, so fish would offer files.
    assert!(!script.contains(" -r\n"));
}

#[test]
fn the_manual_page_has_synopses_variables_and_files() {
    let page = Home::new().run("man").out;
    assert!(page.is_ascii() && page.contains(r"\[u00A3]"));
    assert!(page.contains(".TH arcade 1 20"), "the date must come before the version");
    for part in
        [".SY \"arcade nim duel\"\n\\%<A>\n\\%<B>", ".SH ENVIRONMENT", "ARCADE_CONFIG", ".SH FILES", "game.json"]
    {
        assert!(page.contains(part), "{part}");
    }
}
