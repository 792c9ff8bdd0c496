//! Older files, brought up to date as JSON before anything is typed. What is not as expected is left as it is.

use serde_json::{Value, json};

use crate::text::joined;

pub(super) fn game_1_to_2(game: &mut Value) {
    if let Some(terms) = game.as_object_mut().and_then(|game| game.shift_remove("terms")) {
        game["setup"] = terms;
    }
    for path in ["/setup/variant", "/start"] {
        game.pointer_mut(path).map(put_in_words);
    }
}

pub(super) fn results_1_to_2(results: &mut Value) {
    if results.get("games").is_none()
        && let Some(tallies) = results.get_mut("tallies").and_then(Value::as_array_mut)
    {
        let mut games = json!({});
        tallies.retain(|tally| file_under_its_game(tally, &mut games).is_none());
        if let Some(results) = results.as_object_mut() {
            results.retain(|key, left| key != "tallies" || *left != json!([]));
            results.insert("games".into(), games);
        }
    }
    for puzzle in results.pointer_mut("/puzzles/practice").and_then(Value::as_array_mut).into_iter().flatten() {
        puzzle.get_mut("start").map(put_in_words);
    }
}

/// Version 1 listed the scores; they are now keyed by game, level and help.
fn file_under_its_game(tally: &Value, games: &mut Value) -> Option<()> {
    let mut score = tally.as_object()?.clone();
    let [game, difficulty, helped] =
        ["game", "difficulty", "helped"].map(|key| score.shift_remove(key).unwrap_or_default());
    let help = if helped == true { "helped" } else { "unaided" };
    let (game, difficulty) = (game.as_str()?, difficulty.as_str()?);
    let slot = &mut games[game][difficulty][help];
    slot.is_null().then(|| *slot = score.into())
}

/// Version 1 wrote a variant as an object; it is now a position in words.
fn put_in_words(variant: &mut Value) -> Option<()> {
    let numbers = |key: &str| variant[key].as_array()?.iter().map(Value::as_i64).collect::<Option<Vec<i64>>>();
    let switch = |key: &str| if variant[key] == true { format!(" --{key}") } else { String::new() };
    let words = match variant["game"].as_str()? {
        "nim" => {
            let (heaps, take) = (joined(numbers("heaps")?, ","), shell_words::quote(variant["take"].as_str()?));
            format!("nim --heaps {heaps} --take {take}{}", switch("misere"))
        }
        "coins" => format!("coins --line '{}p'{}", joined(numbers("line")?, "p, "), switch("shuffle")),
        "random-coins" => format!("coins --random {}", variant["count"].as_u64()?),
        _ => return None,
    };
    *variant = words.into();
    Some(())
}
