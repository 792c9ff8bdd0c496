//! Which keys a settings file may have, and how the value of each is checked and stored.
//!
//! A file is read in two passes. The first checks each value by itself. The second checks values that depend on one
//! another: the key bindings, and the parameters of each game.

use super::{
    Settings, UiSettings,
    document::{Document, Entry, Fault},
    keymap,
    theme::find_theme,
};
use crate::{
    games::GAMES,
    play::{opponent::Levels, round::MatchSetup},
    rules::{Kind, ParameterError, Values, Variant},
    text::{Refusal, refuse},
    ui::keymap::Keymap,
};

/// Every game's section has these keys, and then those of its own parameters.
const GAME_KEYS: [&str; 2] = ["difficulty", "first"];
const LEVEL_NAMES: [&str; 3] = ["easy", "medium", "hard"];
const LEVEL_KEYS: [&str; 3] = ["sight", "greed", "careful"];
const UI_KEYS: [&str; 5] = ["theme", "think_ms", "animations", "ascii", "mouse"];

const MAX_SIGHT: u64 = 1000;
const MAX_GREED: u64 = 100;
const MAX_THINK_MS: u64 = 60_000;

/// The path of every key, in the order of the default file.
pub(super) fn all_paths() -> Vec<String> {
    let mut paths = Vec::new();
    for kind in GAMES {
        paths.extend(GAME_KEYS.map(|key| format!("{kind}.{key}")));
        paths.extend(kind.settings().map(|(key, _)| format!("{kind}.{key}")));
    }
    for level in LEVEL_NAMES {
        paths.extend(LEVEL_KEYS.map(|key| format!("levels.{level}.{key}")));
    }
    paths.extend(UI_KEYS.map(|key| format!("ui.{key}")));
    paths.extend(keymap::paths());
    paths
}

/// Overrides `settings` with the keys that `text` sets.
pub(super) fn read(mut settings: Settings, text: &str, themes: &[&str]) -> Result<Settings, Vec<Fault>> {
    let document = Document::new(text);
    let paths = all_paths();
    let paths: Vec<&str> = paths.iter().map(String::as_str).collect();
    // Each game's parameters are gathered here as text, to be checked together in the second pass.
    let mut parameters: Vec<Values> = settings.games.iter().map(|setup| setup.variant.values()).collect();

    let mut faults = document.read(&paths, |entry| {
        let (section, key) = entry.path.split_once('.').unwrap_or_default();
        match section {
            "levels" => set_level_key(&mut settings.levels, key, entry),
            "ui" => set_ui_key(&mut settings.ui, key, entry, themes),
            keymap::SECTION => keymap::set(&mut settings.keys, entry),
            game => {
                let index = game.parse::<Kind>()?.index();
                set_game_key(&mut settings.games[index], &mut parameters[index], key, entry)
            }
        }
    });
    if !faults.is_empty() {
        return Err(faults);
    }

    if settings.keys != Keymap::default() {
        faults.extend(keymap::clashes(&settings.keys, &document));
    }
    for (setup, values) in settings.games.iter_mut().zip(parameters) {
        let kind = setup.variant.kind();
        // Reading a variant may mean solving it, which would hold up the first frame.
        if values == setup.variant.values() {
            continue;
        }
        match Variant::from_values(kind, values) {
            Ok(variant) => setup.variant = variant,
            Err(error) => faults.extend(fault_at_last_blamed_key(&document, kind, &error)),
        }
    }
    if faults.is_empty() { Ok(settings) } else { Err(faults) }
}

/// `key` is the path within the section, like `easy.sight`.
fn set_level_key(levels: &mut Levels, key: &str, entry: &Entry) -> Result<(), Refusal> {
    let (name, field) = key.split_once('.').unwrap_or_default();
    let level = match name {
        "easy" => &mut levels.easy,
        "medium" => &mut levels.medium,
        "hard" => &mut levels.hard,
        _ => refuse!("there is no such key"),
    };
    match field {
        "sight" => level.sight = entry.number_up_to(MAX_SIGHT)?,
        "greed" => level.greed = entry.number_up_to(MAX_GREED)?,
        "careful" => level.careful = entry.switch()?,
        _ => refuse!("there is no such key"),
    }
    Ok(())
}

fn set_ui_key(ui: &mut UiSettings, key: &str, entry: &Entry, themes: &[&str]) -> Result<(), Refusal> {
    match key {
        "theme" => ui.theme = find_theme(&entry.text(), themes)?,
        "think_ms" => ui.think_ms = entry.number_up_to(MAX_THINK_MS)?,
        "animations" => ui.animations = entry.switch()?,
        "ascii" => ui.ascii = entry.switch()?,
        "mouse" => ui.mouse = entry.switch()?,
        _ => refuse!("there is no such key"),
    }
    Ok(())
}

fn set_game_key(setup: &mut MatchSetup, parameters: &mut Values, key: &str, entry: &Entry) -> Result<(), Refusal> {
    match key {
        "difficulty" => setup.difficulty = entry.parse()?,
        "first" => setup.first = entry.parse()?,
        _ => {
            let Some((name, _)) = setup.variant.kind().settings().find(|&(name, _)| name == key) else {
                refuse!("there is no such key");
            };
            check_parameter_alone(&setup.variant, name, &entry.text())?;
            parameters.set(name, entry.text());
        }
    }
    Ok(())
}

/// Refuses a value that is wrong in itself. A conflict with another parameter is let through, since the file may change
/// that parameter too.
fn check_parameter_alone(variant: &Variant, name: &'static str, text: &str) -> Result<(), Refusal> {
    let values = variant.values();
    if values.get(name) == Some(text) {
        return Ok(());
    }
    match Variant::from_values(variant.kind(), values.with(name, text)) {
        Err(error) if error.blamed == [name] => Err(error.why),
        _ => Ok(()),
    }
}

/// Of the parameters that conflict, the fault names the one that the file sets last.
fn fault_at_last_blamed_key(document: &Document, kind: Kind, error: &ParameterError) -> Option<Fault> {
    let blamed_paths: Vec<String> = error.blamed.iter().map(|name| format!("{kind}.{name}")).collect();
    let fault = document.with_entries(|entries| {
        let entry = entries.iter().rfind(|entry| blamed_paths.contains(&entry.path))?;
        Some(document.fault_in(entry, &error.why))
    });
    fault.unwrap_or_default()
}
