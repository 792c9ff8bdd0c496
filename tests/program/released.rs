//! Checks that the program still prints and opens what its releases did.
//! The samples were made by those releases, and are never made again.

use std::{fs, path::Path};

use serde_json::Value;

use crate::{
    home::Home,
    unix::{Example, parse_transcript},
};

/// Whether `current` says all that `released` did. An object may gain keys, and nothing else may change.
fn preserves(released: &Value, current: &Value) -> bool {
    match (released, current) {
        (Value::Object(released), _) => {
            released.iter().all(|(key, old)| current.get(key).is_some_and(|new| preserves(old, new)))
        }
        (Value::Array(released), Value::Array(current)) => {
            released.len() == current.len() && released.iter().zip(current).all(|(old, new)| preserves(old, new))
        }
        _ => released == current,
    }
}

/// Asserts that `printed` preserves the example's output, once `parse` has read them both.
#[track_caller]
fn assert_preserved(example: &Example, printed: &str, parse: fn(&str) -> Value) {
    let Example { command, printed: released } = example;
    assert!(preserves(&parse(released), &parse(printed)), "{command} printed\n{printed}\nin place of\n{released}");
}

/// Output that is not JSON becomes one string, which must then match exactly.
fn parse_json_or_text(output: &str) -> Value {
    serde_json::from_str(output).unwrap_or_else(|_| output.trim_end().into())
}

fn parse_toml(output: &str) -> Value {
    toml::from_str(output).unwrap()
}

/// Keeps only a worksheet's headings and numbering.
/// Release 060e713 replaced the questions of release 17de582, and its own questions are pinned by another test.
fn parse_worksheet_outline(output: &str) -> Value {
    output.lines().map(|line| line.split_once(". **").map_or(line, |(number, _)| number)).collect()
}

#[test]
fn commands_and_seeded_games_print_what_they_did() {
    let examples = parse_transcript(include_str!("../samples/released.txt"));
    assert_eq!(examples.len(), 30);
    for example in examples {
        let parse = if example.command == "arcade config show" {
            parse_toml
        } else if example.command.contains("--sheet") {
            parse_worksheet_outline
        } else {
            parse_json_or_text
        };
        assert_preserved(&example, &Home::new().run_shell(&example.command).out, parse);
    }
}

#[test]
fn version_1_games_go_on_where_they_were_left() {
    let resume =
        |saved: &str, input: &str| Home::new().write_data("game.json", saved).run_with("resume --plain", input).out;
    let nim = resume(include_str!("../samples/version-1/nim-game.json"), "redo\n");
    let coins = resume(include_str!("../samples/version-1/random-coins-game.json"), "undo\n");
    assert_eq!(nim + &coins, include_str!("../samples/version-1/resumed.txt"));
}

/// Runs each command of a transcript in turn, and compares what it prints.
fn assert_replays(home: &Home, transcript: &str, command_count: usize) {
    let examples = parse_transcript(transcript);
    assert_eq!(examples.len(), command_count);
    for example in examples {
        let output = home.run_shell(&example.command);
        assert_preserved(&example, &output.out, parse_json_or_text);
        assert_eq!(output.err, "", "{}", example.command);
    }
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap() {
        let entry = entry.unwrap();
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}

/// Every word of the questions and the answers is pinned. The coach's reason after an answer is not part of the sample.
#[test]
fn a_seeds_worksheet_has_the_same_questions_and_answers() {
    assert_replays(&Home::new(), include_str!("../samples/060e713/worksheets.txt"), 39);
}

#[test]
fn a_seeds_game_and_duel_go_as_they_did_at_every_level() {
    assert_replays(&Home::new(), include_str!("../samples/060e713/games.txt"), 42);
}

#[test]
fn a_data_folder_with_named_players_opens_whole() {
    let home = Home::new();
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/060e713/data");
    copy_folder(&sample, &home.data_folder());
    assert_replays(&home, include_str!("../samples/060e713/data.txt"), 13);
}
