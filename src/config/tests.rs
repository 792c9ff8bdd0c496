use proptest::prelude::*;

use super::{document::Document, edit::assign, schema::all_keys, theme::Themes, *};
use crate::{
    games::nim::Takes,
    math::{dice::Seed, fusc, number, stepping::Base},
    seeded,
    text::{Refusal, encoding::TextReader, is_control},
    ui::{
        keys::Action,
        theme::{Colour, Role},
    },
};

fn read(text: &str) -> Result<Settings, String> {
    Settings::built_in().with(text, &Themes::default().names()).map_err(|faults| crate::text::joined(faults, "\n"))
}

fn hard() -> Assignment {
    Assignment { section: "nim", key: "difficulty", value: "hard".into() }
}

#[test]
fn the_defaults_set_every_key_and_what_is_shown_reads_back() {
    let set = Document::new(DEFAULTS).entries(|entries| {
        entries.iter().filter(|entry| !entry.value.is_table()).map(|entry| entry.path.clone()).collect::<Vec<_>>()
    });
    assert_eq!(set.unwrap().into_iter().chain(keymap::paths()).collect::<Vec<_>>(), all_keys());
    let own = read("[nim]\nheaps = [3, 4]\ntake = 'any'\n[coins]\nline = '5 -10'\n[levels.hard]\nsight = 9").unwrap();
    assert_eq!(read(&toml::to_string(&own).unwrap()), Ok(own));
}

#[test]
fn capitals_and_no_break_spaces_change_nothing() {
    let clean =
        read("[nim]\ndifficulty = \"hard\"\nmisere = true\ntake = \"any\"\n[ui]\ntheme = \"colour-blind\"").unwrap();
    assert_ne!(clean, Settings::built_in());
    assert_eq!(
        read(
            "[NIM]\r\nDifficulty\u{a0}=\u{a0}\" Hard\u{a0}\"\r\nmisere = TRUE\r\ntake = 'ANY'\r\n[Ui]\r\ntheme = 'Color-Blind'"
        ),
        Ok(clean)
    );
}

#[test]
fn a_fault_names_its_line_its_value_and_what_is_allowed() {
    for (text, expected) in [
        ("\n[nim]\ndifficulty = \"brutal\"", "line 3: nim.difficulty = \"brutal\": use easy, medium, hard or perfect"),
        (
            "[nim]\ndificulty = 'easy'",
            "line 2: nim.dificulty = 'easy': there is no such key; did you mean nim.difficulty?",
        ),
        ("[nim]\ntheme = 'dark'", "did you mean ui.theme?"),
        ("[coin]\nfirst = 'you'", "did you mean coins.first?"),
        ("[ui]\nthink_ms = -1", "think_ms = -1: use a whole number from 0 to 60000"),
        ("[ui]\nthink_ms = nan", "use a whole number"),
        ("[ui]\ntheme = 'drak'", "use auto, dark, light, high-contrast or colour-blind"),
        ("[nim]\nheaps = [100]", "1 to 99 tokens"),
        ("[nim]\nheaps = [1]\ntake = '2,3'", "line 3: nim.take = '2,3': no move is possible"),
        ("[nim]\nfirst = 'you'\nFirst = 'you'", "set twice"),
        ("[coins]\nline = '1.50'", "could be pounds or pence"),
        ("ui = 3", "this is a section"),
        ("[nim]\nfirst = “you”", "line 2: first = “you”: use straight quotes"),
        ("[nim]\nfirst = you", "line 2: first = you:"),
    ] {
        let message = read(text).unwrap_err();
        assert!(message.contains(expected), "{text}: {message}");
    }
}

#[test]
fn keys_read_back_and_clash_only_on_one_screen() {
    for keys in [
        "hint = 't'\nundo = ['u', 'Ctrl+U']\nquit = 'Й'",
        "hint = 'u'\nundo = 'i'",
        "hint = 'h'\nleft = 'left'",
        "digit_1 = '&'\ndigit_6 = '-'\nhint = 1",
        "redo = [',', ' ', 'F12', 'alt-é']\npause = 'p'\npage_up = ['b', 'PgUp']\nbase = 'z'",
    ] {
        let own = read(&format!("[keys]\n{keys}")).unwrap();
        assert_ne!(own, Settings::built_in());
        assert_eq!(read(&toml::to_string(&own).unwrap()), Ok(own));
    }
    assert!(Action::all().all(|action| Settings::built_in().keys.clash(action).is_none()));
    for (keys, expected) in [
        ("hint = 'U'", "line 2: keys.hint = 'U': u clashes with keys.undo on the same screen"),
        ("hint = 'z'\nundo = 'z'", "line 3: keys.undo = 'z': z clashes with keys.hint"),
        ("quit = 't'", "t clashes with keys.to"),
        ("hint = 'h'", "h clashes with keys.left"),
        ("hint = '3'", "3 clashes with keys.digit_3"),
        ("interrupt = 'f9'\nhint = 'ctrl-c'", "ctrl-c clashes with keys.interrupt"),
        ("hint = 'ctrl-m'", "terminals send ctrl-m as enter"),
        ("hint = 'tt'", "a key is one character"),
        ("hint = \"\\u001b\"", "a key is one character"),
        ("hint = []", "name from 1 to 8 keys"),
        ("hnit = 't'", "did you mean keys.hint?"),
    ] {
        let message = read(&format!("[keys]\n{keys}")).unwrap_err();
        assert!(message.contains(expected) && message.lines().count() == 1, "{keys}: {message}");
    }
}

#[test]
fn an_edit_changes_one_key_and_no_other_byte() {
    for (before, after) in [
        (
            "# mine\r\n[nim]\r\ndifficulty  =  'easy'   # why\r\n",
            "# mine\r\n[nim]\r\ndifficulty  =  \"hard\"   # why\r\n",
        ),
        ("[NIM]\nDifficulty\u{a0}= 'easy'", "[NIM]\nDifficulty\u{a0}= \"hard\""),
        ("", "[nim]\ndifficulty = \"hard\"\n"),
        ("[ui]\r\nascii = true", "[ui]\r\nascii = true\r\n\r\n[nim]\r\ndifficulty = \"hard\"\r\n"),
        ("[ nim ] # here\nfirst = 'you'\n", "[ nim ] # here\ndifficulty = \"hard\"\nfirst = 'you'\n"),
        ("[nim]", "[nim]\ndifficulty = \"hard\"\n"),
        ("nim = { first = 'you' }", "nim = { difficulty = \"hard\", first = 'you' }"),
        ("nim = {}", "nim = { difficulty = \"hard\" }"),
        ("nim.first = 'you'\nnim.misere = true\n", "nim.difficulty = \"hard\"\nnim.first = 'you'\nnim.misere = true\n"),
    ] {
        assert_eq!(assign(before, &hard()).as_deref(), Ok(after));
        assert_eq!(read(after).unwrap().table()["nim"]["difficulty"].as_str(), Some("hard"));
    }
}

#[test]
fn a_theme_fills_its_gaps_from_auto_and_names_its_faults() {
    let mut themes = Themes::default();
    for name in themes.names().into_iter().filter(|&name| name != "auto") {
        assert!(Role::ALL.iter().all(|&role| themes.palette(name)[role] != Colour::Default), "{name}");
    }
    themes.add("Mine", "Accent = '#FF8000'\ntoken = 'Bright-Blue'\ngold = 220").unwrap();
    let mine = themes.palette(&themes.find("MINE").unwrap());
    assert_eq!(
        [Role::Accent, Role::Token, Role::Gold, Role::Text].map(|role| mine[role]),
        [Colour::Rgb([255, 128, 0]), Colour::Indexed(12), Colour::Indexed(220), Colour::Default]
    );
    let faults = crate::text::joined(themes.add("bad", "acent = 'red'\ntext = '#12'").unwrap_err(), "\n");
    assert!(
        faults.contains("did you mean accent?") && faults.contains("line 2: text = '#12': use \"#rrggbb\""),
        "{faults}"
    );
}

/// Arbitrary bytes, and jumbles of the pieces that the parsers look for.
pub(crate) fn hostile_bytes() -> impl Strategy<Value = Vec<u8>> {
    let pieces = [
        "[nim]",
        "[ui]",
        "nim",
        "difficulty",
        "take",
        "heaps",
        "accent",
        "=",
        ".",
        "\"",
        "'",
        "\\",
        "{",
        "}",
        "[",
        "]",
        "#",
        "\n",
        "\r",
        " ",
        "\u{a0}",
        ",",
        ";",
        "£",
        "p",
        "-",
        "−",
        "+",
        "^",
        "*",
        "/",
        "_",
        "0",
        "1",
        "9",
        "000",
        "99999999999999999999",
        "TRUE",
        "any",
        "é",
        "İ",
        "\x1b[2J",
        "\u{feff}",
        "Title",
    ];
    prop_oneof![
        prop::collection::vec(any::<u8>(), 0..60),
        prop::collection::vec(any::<u8>(), 0..60).prop_map(|bytes| [&[0xff, 0xfe], &bytes[..]].concat()),
        prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..14)
            .prop_map(|pieces| pieces.concat().into_bytes()),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..seeded() })]

    #[test]
    fn no_parser_panics_or_lets_a_control_character_into_its_message(bytes in hostile_bytes()) {
        let (text, _) = TextReader::new(&bytes[..], 1 << 20).read_all().unwrap();
        let of_games = GAMES.iter().flat_map(|&kind| {
            let usual = Settings::built_in().setup(kind).variant;
            let refused = |(name, _)| Variant::from_values(kind, usual.values().with(name, &text)).err().map(|error| error.why);
            let typed = [usual.deal(Seed(0)).parse_move(&text).err(), format!("{kind} {text}").parse::<Variant>().err()];
            kind.settings().map(refused).chain(typed).collect::<Vec<_>>()
        });
        let refusals = [
            text.parse::<Colour>().err(),
            number::decimal(&text, 50).err().map(Refusal::from),
            Base::DECIMAL.parse(&text).err(),
            fusc::parse_fraction(&text).err(),
        ];
        let faults = [read(&text).err(), Themes::default().add("own", &text).err().map(|faults| crate::text::joined(faults, "\n"))];
        for message in refusals.into_iter().chain(of_games).flatten().map(|why| why.to_string()).chain(faults.into_iter().flatten()) {
            prop_assert!(!message.is_empty() && !message.contains(|c| is_control(c) && c != '\n'), "{message:?}");
        }
        if let Ok(before) = read(&text) {
            let after = read(&assign(&text, &hard()).unwrap());
            prop_assert_eq!(after, before.with("nim.difficulty = 'hard'", &[]).map_err(|_| String::new()));
        }
    }

    #[test]
    fn what_is_written_reads_back(takes in prop::collection::vec(1..40u64, 1..6)) {
        let takes: Takes = crate::text::joined(takes, ",").parse().unwrap();
        prop_assert_eq!(takes.to_string().parse(), Ok(takes));
    }
}
