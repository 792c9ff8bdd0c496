//! Older files, brought up to date as JSON before anything is typed. What is not as expected is left as it is.

use serde_json::Value;

use crate::text::joined;

/// One for each version before the present, from version 1.
pub(super) type Migrations = &'static [fn(&mut Value)];

pub(super) const GAME: Migrations = &[game_1_to_2];
pub(super) const RESULTS: Migrations = &[results_1_to_2];

fn game_1_to_2(game: &mut Value) {
    if let Some(terms) = game.as_object_mut().and_then(|game| game.shift_remove("terms")) {
        game["setup"] = terms;
    }
    for path in ["/setup/variant", "/start"] {
        game.pointer_mut(path).map(put_in_words);
    }
}

fn results_1_to_2(results: &mut Value) {
    for puzzle in results.pointer_mut("/puzzles/practice").and_then(Value::as_array_mut).into_iter().flatten() {
        puzzle.get_mut("start").map(put_in_words);
    }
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
