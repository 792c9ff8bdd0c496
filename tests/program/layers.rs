//! The layers import one way.

use std::{fs, path::Path};

/// Each layer may use only those before it.
const LAYERS: &[&str] =
    &["text", "math", "script", "ui", "rules", "games", "play", "config", "store", "screens", "app", "terminal", "cli"];

/// What touches the world, and the only layers that may.
const RESTRICTED: [(&str, &[&str]); 6] = [
    ("ratatui", &["ui", "screens", "app", "terminal"]),
    ("crossterm", &["terminal"]),
    ("fs::", &["store", "cli"]),
    ("env::", &["store", "terminal"]),
    ("Instant", &["script", "terminal"]),
    ("::now()", &["script", "terminal"]),
];

/// The code of every file in a folder, without its tests and comments.
fn code(folder: &Path) -> String {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.file_stem().unwrap() != "tests");
    let file = |path: &Path| {
        let text = fs::read_to_string(path).unwrap();
        let lines = text
            .lines()
            .take_while(|line| !line.starts_with("mod tests"))
            .filter(|line| !line.trim_start().starts_with("//"));
        lines.collect::<Vec<_>>().join("\n")
    };
    paths.map(|path| if path.is_dir() { code(&path) } else { file(&path) }).collect()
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
        let code = code(&source.join(layer));
        for used in imports(&code) {
            assert!(LAYERS[..=place].contains(&used) || (layer, used) == ("rules", "games"), "{layer} uses {used}");
        }
        for (word, users) in RESTRICTED {
            assert!(users.contains(&layer) || !code.contains(word), "{layer} uses {word}");
        }
    }
}
