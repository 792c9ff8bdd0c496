//! Tests of reading and editing settings and themes, and of every parser against hostile text.

use proptest::prelude::*;

use super::{
    Assignment, DEFAULTS, Settings, document::Document, edit::assign, keymap, schema::all_paths, theme::Themes,
};
use crate::{
    games::{GAMES, nim::Takes},
    math::{dice::Seed, fusc, number, stepping::Base},
    rules::Variant,
    seeded,
    text::{Refusal, encoding::TextReader, is_control, joined},
    ui::{
        keys::Action,
        theme::{Colour, Role},
    },
};

/// Reads a settings file. Its faults, if it has any, come back one to a line.
fn read(text: &str) -> Result<Settings, String> {
    Settings::built_in().with(text, &Themes::default().names()).map_err(|faults| joined(faults, "\n"))
}

fn set_nim_to_hard() -> Assignment {
    Assignment { section: "nim", key: "difficulty", value: "hard".into() }
}

#[track_caller]
fn assert_round_trips(settings: Settings) {
    let text = toml::to_string(&settings).unwrap();
    assert_eq!(read(&text), Ok(settings));
}

#[test]
fn the_default_file_sets_every_key_but_the_key_bindings() {
    let paths_in_file = Document::new(DEFAULTS).with_entries(|entries| {
        entries.iter().filter(|entry| !entry.value.is_table()).map(|entry| entry.path.clone()).collect::<Vec<_>>()
    });
    let mut paths = paths_in_file.unwrap();
    paths.extend(keymap::paths());
    assert_eq!(paths, all_paths());
}

#[test]
fn printed_settings_read_back_the_same() {
    let text = "[nim]\nheaps = [3, 4]\ntake = 'any'\n[coins]\nline = '5 -10'\n[levels.hard]\nsight = 9";
    assert_round_trips(read(text).unwrap());
}

#[test]
fn capitals_and_no_break_spaces_change_nothing() {
    let clean = "[nim]\ndifficulty = \"hard\"\nmisere = true\ntake = \"any\"\n[ui]\ntheme = \"colour-blind\"";
    let untidy = "[NIM]\r\nDifficulty\u{a0}=\u{a0}\" Hard\u{a0}\"\r\nmisere = TRUE\r\ntake = 'ANY'\r\n\
                  [Ui]\r\ntheme = 'Color-Blind'";
    let expected = read(clean).unwrap();
    assert_ne!(expected, Settings::built_in());
    assert_eq!(read(untidy), Ok(expected));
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
        ("[nim]\nheaps = [201]", "1 to 200 tokens"),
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
fn key_bindings_that_do_not_clash_are_accepted_and_read_back() {
    for keys in [
        "hint = 't'\nundo = ['u', 'Ctrl+U']\nquit = 'Й'",
        "hint = 'u'\nundo = 'i'",
        "hint = 'h'\nleft = 'left'",
        "digit_1 = '&'\ndigit_6 = '-'\nhint = 1",
        "redo = [',', ' ', 'F12', 'alt-é']\npause = 'p'\npage_up = ['b', 'PgUp']\nbase = 'z'",
    ] {
        let settings = read(&format!("[keys]\n{keys}")).unwrap();
        assert_ne!(settings, Settings::built_in());
        assert_round_trips(settings);
    }
}

#[test]
fn the_default_key_bindings_do_not_clash() {
    let keymap = Settings::built_in().keys;
    assert!(Action::all().all(|action| keymap.clash(action).is_none()));
}

#[test]
fn a_bad_or_clashing_key_binding_is_one_fault() {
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
        assert!(message.contains(expected), "{keys}: {message}");
        assert_eq!(message.lines().count(), 1, "{keys}: {message}");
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
        assert_eq!(assign(before, &set_nim_to_hard()).as_deref(), Ok(after));
        assert_eq!(read(after).unwrap().table()["nim"]["difficulty"].as_str(), Some("hard"));
    }
}

#[test]
fn every_built_in_theme_but_auto_gives_every_role_a_colour() {
    let themes = Themes::default();
    for name in themes.names().into_iter().filter(|&name| name != "auto") {
        let palette = themes.palette(name);
        assert!(Role::ALL.iter().all(|&role| palette[role] != Colour::Default), "{name}");
    }
}

#[test]
fn a_theme_takes_the_roles_that_it_leaves_out_from_auto() {
    let mut themes = Themes::default();
    themes.add("Mine", "Accent = '#FF8000'\ntoken = 'Bright-Blue'\ngold = 220").unwrap();
    let palette = themes.palette(&themes.find("MINE").unwrap());
    assert_eq!(palette[Role::Accent], Colour::Rgb([255, 128, 0]));
    assert_eq!(palette[Role::Token], Colour::Indexed(12));
    assert_eq!(palette[Role::Gold], Colour::Indexed(220));
    assert_eq!(palette[Role::Text], Colour::Default);
}

#[test]
fn every_fault_in_a_theme_is_named() {
    let faults = Themes::default().add("bad", "acent = 'red'\ntext = '#12'").unwrap_err();
    let message = joined(faults, "\n");
    assert!(message.contains("did you mean accent?"), "{message}");
    assert!(message.contains("line 2: text = '#12': use \"#rrggbb\""), "{message}");
}

/// Pieces of text that mean something to one of the parsers.
const SYNTAX_PIECES: &[&str] = &[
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

/// Generates arbitrary bytes, arbitrary bytes marked as UTF-16, and jumbles of [`SYNTAX_PIECES`].
pub(crate) fn hostile_bytes() -> impl Strategy<Value = Vec<u8>> {
    const UTF16_MARK: [u8; 2] = [0xff, 0xfe];
    let any_bytes = || prop::collection::vec(any::<u8>(), 0..60);
    let utf16 = any_bytes().prop_map(|bytes| [&UTF16_MARK, &bytes[..]].concat());
    let pieces = prop::collection::vec(prop::sample::select(SYNTAX_PIECES), 0..14);
    let jumble = pieces.prop_map(|pieces| pieces.concat().into_bytes());
    prop_oneof![any_bytes(), utf16, jumble]
}

/// Gives `text` to every parser, and collects the messages of those that refuse it.
fn error_messages(text: &str) -> Vec<String> {
    let mut refusals = Vec::new();
    refusals.extend(text.parse::<Colour>().err());
    refusals.extend(number::decimal(text, 50).err().map(Refusal::from));
    refusals.extend(Base::DECIMAL.parse(text).err());
    refusals.extend(fusc::parse_fraction(text).err());
    let settings = Settings::built_in();
    for &kind in GAMES {
        refusals.extend(refusals_of_game(&settings.setup(kind).variant, text));
    }

    let mut messages: Vec<String> = refusals.iter().map(Refusal::to_string).collect();
    messages.extend(read(text).err());
    if let Err(faults) = Themes::default().add("own", text) {
        messages.push(joined(faults, "\n"));
    }
    messages
}

/// Tries `text` as each of a game's settings, as a move, and as a position in words.
fn refusals_of_game(variant: &Variant, text: &str) -> Vec<Refusal> {
    let kind = variant.kind();
    let mut refusals = Vec::new();
    for (name, _) in kind.settings() {
        if let Err(error) = Variant::from_values(kind, variant.values().with(name, text)) {
            refusals.push(error.why);
        }
    }
    refusals.extend(variant.deal(Seed(0)).parse_move(text).err());
    refusals.extend(format!("{kind} {text}").parse::<Variant>().err());
    refusals
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..seeded() })]

    #[test]
    fn no_parser_panics_or_lets_a_control_character_into_its_message(bytes in hostile_bytes()) {
        let (text, _) = TextReader::new(&bytes[..], 1 << 20).read_all().unwrap();
        for message in error_messages(&text) {
            prop_assert!(!message.is_empty());
            prop_assert!(!message.contains(|c| is_control(c) && c != '\n'), "{message:?}");
        }
    }

    #[test]
    fn an_edit_of_any_readable_file_changes_only_its_own_setting(bytes in hostile_bytes()) {
        let (text, _) = TextReader::new(&bytes[..], 1 << 20).read_all().unwrap();
        if let Ok(before) = read(&text) {
            let edited = assign(&text, &set_nim_to_hard()).unwrap();
            let expected = before.with("nim.difficulty = 'hard'", &[]).unwrap();
            prop_assert_eq!(read(&edited), Ok(expected));
        }
    }

    #[test]
    fn a_printed_set_of_takes_reads_back_the_same(amounts in prop::collection::vec(1..40u64, 1..6)) {
        let takes: Takes = joined(amounts, ",").parse().unwrap();
        prop_assert_eq!(takes.to_string().parse(), Ok(takes));
    }
}
