//! What the released program printed and saved. The samples were made by it, and are never made again.

use std::{fs, path::Path};

use serde_json::Value;

use crate::{
    Home,
    manual::{examples, run},
    storage::DATA,
};

/// Whether `now` says all that `released` did. An object may gain keys; nothing else may change.
fn keeps(released: &Value, now: &Value) -> bool {
    match (released, now) {
        (Value::Object(released), _) => {
            released.iter().all(|(key, value)| now.get(key).is_some_and(|now| keeps(value, now)))
        }
        (Value::Array(released), Value::Array(now)) => {
            released.len() == now.len() && released.iter().zip(now).all(|(released, now)| keeps(released, now))
        }
        _ => released == now,
    }
}

/// A worksheet's headings and numbering. Release 060e713 replaced the questions of 17de582, and its own are pinned.
fn frame_of(line: &str) -> &str {
    line.split_once(". **").map_or(line, |(number, _)| number)
}

#[test]
fn commands_and_seeded_games_print_what_they_did() {
    let examples = examples(include_str!("../samples/released.txt"));
    assert_eq!(examples.len(), 30);
    for (line, released) in examples {
        let now = run(&Home::new(), &line).out;
        let parsed = |text: &str| match line.as_str() {
            "arcade config show" => toml::from_str::<Value>(text).unwrap(),
            _ if line.contains("--sheet") => text.lines().map(frame_of).collect(),
            _ => serde_json::from_str(text).unwrap_or_else(|_| text.trim_end().into()),
        };
        assert!(keeps(&parsed(&released), &parsed(&now)), "{line} printed\n{now}\nin place of\n{released}");
    }
}

#[test]
fn version_1_games_go_on_where_they_were_left() {
    let resumed = |saved: &str, input: &str| {
        Home::new().write(&format!("{DATA}/game.json"), saved).run_with("resume --plain", input).out
    };
    let nim = resumed(include_str!("../samples/version-1/nim-game.json"), "redo\n");
    let coins = resumed(include_str!("../samples/version-1/random-coins-game.json"), "undo\n");
    assert_eq!([nim, coins].concat(), include_str!("../samples/version-1/resumed.txt"));
}

/// Runs each command of a transcript in turn, and compares what it prints.
fn assert_replays(home: &Home, transcript: &str, commands: usize) {
    let examples = examples(transcript);
    assert_eq!(examples.len(), commands);
    for (line, released) in examples {
        let now = run(home, &line);
        let parsed = |text: &str| serde_json::from_str(text).unwrap_or_else(|_| Value::from(text.trim_end()));
        assert!(keeps(&parsed(&released), &parsed(&now.out)), "{line} printed\n{}\nin place of\n{released}", now.out);
        assert_eq!(now.err, "", "{line}");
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
    copy_folder(&sample, &home.path(DATA));
    assert_replays(&home, include_str!("../samples/060e713/data.txt"), 13);
}
