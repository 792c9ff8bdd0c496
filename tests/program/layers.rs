//! The layers import one way, and only `games/` knows which games there are.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// Each layer may use only those before it.
const LAYERS: &[&str] =
    &["text", "math", "script", "ui", "rules", "games", "play", "config", "store", "screens", "app", "terminal", "cli"];

/// What touches the world, and the only layers that may.
const RESTRICTED: [(&str, &[&str]); 6] = [
    ("ratatui", &["ui", "rules", "games", "screens", "app", "terminal"]),
    ("crossterm", &["terminal"]),
    ("fs::", &["store", "script"]),
    ("env::", &["script", "store", "terminal"]),
    ("Instant", &["script", "terminal"]),
    ("::now()", &["script", "terminal"]),
];

/// The code of every file under a path, without its tests and comments.
fn code(path: &Path) -> Vec<(PathBuf, String)> {
    if path.file_stem().unwrap() == "tests" {
        return Vec::new();
    }
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|entry| code(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let lines =
        text.lines().take_while(|line| *line != "mod tests {").filter(|line| !line.trim_start().starts_with("//"));
    vec![(path.into(), lines.collect::<Vec<_>>().join("\n"))]
}

/// In lower case, split wherever a name or a sentence would be: `AnyMove::Nim` holds `any`, `move` and `nim`.
fn words(code: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (c, before) in code.chars().zip(format!(" {code}").chars()) {
        spaced.extend((c.is_uppercase() && before.is_lowercase()).then_some(' '));
        spaced.push(c.to_ascii_lowercase());
    }
    spaced.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// The first name of each path under `crate::`, in `crate::a::b` and in `crate::{a::{b}, c}` alike.
fn imports(code: &str) -> Vec<&str> {
    fn name(text: &str) -> &str {
        text.trim_start().split(|c: char| !c.is_alphanumeric()).next().unwrap()
    }
    let mut names = Vec::new();
    for path in code.split("crate::").skip(1) {
        let mut depth = 0;
        for (at, c) in path.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (depth, c) {
                (0, _) => {
                    names.push(name(path));
                    break;
                }
                (1, '{' | ',') => names.push(name(&path[at + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

#[test]
fn imports_are_found_in_every_form() {
    assert_eq!(imports("use crate::{a::{x, y}, b::z,\n};\nlet w = crate::c::d(e, f);"), ["a", "b", "c"]);
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    assert_eq!(
        fs::read_dir(&source).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir()).count(),
        LAYERS.len()
    );
    for (place, &layer) in LAYERS.iter().enumerate() {
        let code: String = code(&source.join(layer)).into_iter().map(|(_, code)| code).collect();
        for used in imports(&code) {
            assert!(LAYERS[..=place].contains(&used), "{layer} uses {used}");
        }
        for (word, users) in RESTRICTED {
            assert!(users.contains(&layer) || !code.contains(word), "{layer} uses {word}");
        }
    }
}

#[test]
fn nothing_outside_its_folder_names_a_game() {
    assert_eq!(words("AnyMove::Nim(_) => NIM_SUM, minimum"), ["any", "move", "nim", "nim", "sum", "minimum"]);
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let folders =
        fs::read_dir(source.join("games")).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir());
    let games: Vec<String> = folders.map(|path| path.file_name().unwrap().to_str().unwrap().into()).collect();
    assert!(games.len() >= 2);
    let may_name = ["games", "game.rs", "store/migrate.rs"].map(|path| source.join(path));
    for (path, code) in
        code(&source).iter().filter(|(path, _)| !may_name.iter().any(|allowed| path.starts_with(allowed)))
    {
        for word in words(&code.replace("rem_euclid", "")) {
            let is_a_game = games.contains(&word) || games.contains(&format!("{word}s"));
            assert!(!is_a_game && !["money", "pence"].contains(&word.as_str()), "{} names {word}", path.display());
        }
    }
}
