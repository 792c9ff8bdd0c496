//! Checks the source for two rules of the architecture: the layers import in one direction only, and nothing outside
//! `games/` knows which games there are.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// Each layer may use only those before it.
const LAYERS: &[&str] = &[
    "text", "math", "script", "ui", "rules", "games", "play", "config", "store", "screens", "app", "host", "terminal",
    "cli", "web",
];

/// Code that touches the terminal, the disk, the environment or the clock, with the only layers that may contain it.
const RESTRICTED: [(&str, &[&str]); 8] = [
    ("ratatui", &["ui", "rules", "games", "screens", "app", "terminal", "web"]),
    ("web_sys", &["store", "web"]),
    ("\"wasm\"", &["math", "script", "store", "app", "host", "cli"]),
    ("crossterm", &["terminal"]),
    ("fs::", &["store", "script"]),
    ("env::", &["script", "store", "terminal"]),
    ("Instant", &["script", "terminal"]),
    ("::now()", &["script", "store", "host", "terminal"]),
];

/// The only paths under `src/` that may name a game.
const MAY_NAME_A_GAME: [&str; 3] = ["games", "game.rs", "store/migrate.rs"];
/// These words belong to one game as surely as its name does.
const WORDS_OF_ONE_GAME: [&str; 2] = ["money", "pence"];

struct SourceFile {
    path: PathBuf,
    /// The file's text without its tests and comments.
    code: String,
}

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Reads every file under `path`, except for tests.
fn source_files(path: &Path) -> Vec<SourceFile> {
    if path.file_stem().unwrap() == "tests" {
        return Vec::new();
    }
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|entry| source_files(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let before_tests = text.lines().take_while(|line| *line != "mod tests {");
    let lines: Vec<&str> = before_tests.filter(|line| !line.trim_start().starts_with("//")).collect();
    vec![SourceFile { path: path.into(), code: lines.join("\n") }]
}

fn subfolder_names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap());
    entries.filter(|entry| entry.path().is_dir()).map(|entry| entry.file_name().into_string().unwrap()).collect()
}

/// Splits code into words in lower case, within names too: `AnyMove::Nim` holds `any`, `move` and `nim`.
fn words(code: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for c in code.chars() {
        if c.is_uppercase() && previous.is_lowercase() {
            spaced.push(' ');
        }
        spaced.push(c.to_ascii_lowercase());
        previous = c;
    }
    spaced.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// The first name of each path under `crate::`, in `crate::a::b` and in `crate::{a::{b}, c}` alike.
fn imported_layers(code: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for path in code.split("crate::").skip(1) {
        if path.starts_with('{') {
            names.extend(first_names_in_group(path));
        } else {
            names.push(first_name(path));
        }
    }
    // A trailing comma gives an empty name.
    names.retain(|name| !name.is_empty());
    names
}

/// The first name of each item in the pair of braces that opens `text`.
fn first_names_in_group(text: &str) -> Vec<&str> {
    let mut names = Vec::new();
    let mut depth = 0;
    for (offset, c) in text.char_indices() {
        match c {
            '{' => depth += 1,
            '}' => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            break;
        }
        if depth == 1 && matches!(c, '{' | ',') {
            names.push(first_name(&text[offset + 1..]));
        }
    }
    names
}

fn first_name(text: &str) -> &str {
    text.trim_start().split(|c: char| !c.is_alphanumeric()).next().unwrap()
}

#[test]
fn imports_are_found_in_every_form() {
    assert_eq!(imported_layers("use crate::{a::{x, y}, b::z,\n};\nlet w = crate::c::d(e, f);"), ["a", "b", "c"]);
}

#[test]
fn words_are_found_within_names() {
    assert_eq!(words("AnyMove::Nim(_) => NIM_SUM, minimum"), ["any", "move", "nim", "nim", "sum", "minimum"]);
}

#[test]
fn each_layer_uses_only_the_layers_before_it() {
    assert_eq!(subfolder_names(&source_folder()).len(), LAYERS.len(), "every folder must be listed as a layer");
    for (index, layer) in LAYERS.iter().enumerate() {
        let allowed = &LAYERS[..=index];
        for SourceFile { path, code } in source_files(&source_folder().join(layer)) {
            for imported in imported_layers(&code) {
                assert!(allowed.contains(&imported), "{} uses {imported}", path.display());
            }
            for (restricted, users) in RESTRICTED {
                assert!(users.contains(layer) || !code.contains(restricted), "{} uses {restricted}", path.display());
            }
        }
    }
}

#[test]
fn nothing_outside_its_folder_names_a_game() {
    let source = source_folder();
    let games = subfolder_names(&source.join("games"));
    assert!(games.len() >= 2);
    for SourceFile { path, code } in source_files(&source) {
        if MAY_NAME_A_GAME.iter().any(|allowed| path.starts_with(source.join(allowed))) {
            continue;
        }
        // These are terms of mathematics, and belong to no one game.
        for word in words(&code.replace("rem_euclid", "").replace("div_euclid", "").replace("nim_sum", "")) {
            let names_a_game = games.contains(&word) || games.contains(&format!("{word}s"));
            assert!(!names_a_game && !WORDS_OF_ONE_GAME.contains(&word.as_str()), "{} names {word}", path.display());
        }
    }
}
