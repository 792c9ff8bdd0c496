//! What the released program printed and saved. The samples were made by it, and are never made again.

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

/// A worksheet's headings and numbering. Its questions were mended, since they repeated and could be guessed.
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
