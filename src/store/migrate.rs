//! Brings files of older versions up to date. A migration works on the JSON, before any of it is read into a type, and
//! leaves alone whatever is not in the shape that it expects.

use serde_json::{Value, json};

use crate::text::joined;

/// Version 2 renames `terms` to `setup`, and writes variants in words.
pub(super) fn game_1_to_2(game: &mut Value) {
    if let Some(terms) = game.as_object_mut().and_then(|game| game.shift_remove("terms")) {
        game["setup"] = terms;
    }
    for pointer in ["/setup/variant", "/start"] {
        if let Some(variant) = game.pointer_mut(pointer) {
            rewrite_variant(variant);
        }
    }
}

/// Version 2 replaces the list `tallies` with the object `games`, and writes variants in words.
pub(super) fn results_1_to_2(results: &mut Value) {
    if results.get("games").is_none() {
        move_tallies_to_games(results);
    }
    if let Some(Value::Array(puzzles)) = results.pointer_mut("/puzzles/practice") {
        for puzzle in puzzles {
            if let Some(variant) = puzzle.get_mut("start") {
                rewrite_variant(variant);
            }
        }
    }
}

/// A tally that cannot be moved stays in `tallies`, which is removed only if it ends up empty.
fn move_tallies_to_games(results: &mut Value) {
    let Value::Object(results) = results else { return };
    let Some(Value::Array(tallies)) = results.get_mut("tallies") else { return };
    let mut games = json!({});
    tallies.retain(|tally| !add_tally(tally, &mut games));
    if tallies.is_empty() {
        results.shift_remove("tallies");
    }
    results.insert("games".into(), games);
}

/// Puts a tally's score at `games[game][difficulty][help]`.
/// Returns `false` if the tally is not understood, or if that place is taken.
fn add_tally(tally: &Value, games: &mut Value) -> bool {
    let Some(game) = tally["game"].as_str() else { return false };
    let Some(difficulty) = tally["difficulty"].as_str() else { return false };
    let help = if tally["helped"] == true { "helped" } else { "unaided" };
    let place = &mut games[game][difficulty][help];
    if !place.is_null() {
        return false;
    }
    let mut score = tally.as_object().cloned().unwrap_or_default();
    for key in ["game", "difficulty", "helped"] {
        score.shift_remove(key);
    }
    *place = score.into();
    true
}

/// Version 1 wrote a variant as an object, and version 2 writes it as a position in words.
fn rewrite_variant(variant: &mut Value) {
    if let Some(words) = variant_in_words(variant) {
        *variant = words.into();
    }
}

fn variant_in_words(variant: &Value) -> Option<String> {
    let numbers = |key: &str| variant[key].as_array()?.iter().map(Value::as_i64).collect::<Option<Vec<i64>>>();
    let switch = |key: &str| if variant[key] == true { format!(" --{key}") } else { String::new() };
    match variant["game"].as_str()? {
        "nim" => {
            let heaps = joined(numbers("heaps")?, ",");
            let take = shell_words::quote(variant["take"].as_str()?);
            Some(format!("nim --heaps {heaps} --take {take}{}", switch("misere")))
        }
        "coins" => {
            let line = joined(numbers("line")?, "p, ");
            Some(format!("coins --line '{line}p'{}", switch("shuffle")))
        }
        "random-coins" => Some(format!("coins --random {}", variant["count"].as_u64()?)),
        _ => None,
    }
}
