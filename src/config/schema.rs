//! Every settings key, and how its value is checked.

use super::{
    Fault, Settings,
    document::{Document, Entry},
    keymap,
};
use crate::{
    games::GAMES,
    play::round::MatchSetup,
    rules::{Kind, ParameterError, Values, Variant},
    text::{Refusal, one_of, refuse},
    ui::keymap::Keymap,
};

const LONGEST_PAUSE_MS: u64 = 60_000;
const MOST_SIGHT: u64 = 1000;

/// Ties each key to the field of the same name.
macro_rules! keys {
    (|$entry:ident, $themes:ident| $($first:ident $(. $field:ident)+ = $value:expr;)+) => {
        const COMMON_KEYS: &[&str] = &[$(concat!(stringify!($first) $(, ".", stringify!($field))+)),+];

        fn set_common(settings: &mut Settings, $entry: &Entry, $themes: &[&str]) -> Result<(), Refusal> {
            $(if $entry.path == concat!(stringify!($first) $(, ".", stringify!($field))+) {
                settings.$first$(.$field)+ = $value?;
            })+
            Ok(())
        }
    };
}

keys! {
    |entry, themes|
    levels.easy.sight = entry.number(MOST_SIGHT);
    levels.easy.greed = entry.number(100);
    levels.easy.careful = entry.switch();
    levels.medium.sight = entry.number(MOST_SIGHT);
    levels.medium.greed = entry.number(100);
    levels.medium.careful = entry.switch();
    levels.hard.sight = entry.number(MOST_SIGHT);
    levels.hard.greed = entry.number(100);
    levels.hard.careful = entry.switch();
    ui.theme = theme_named(&entry.text(), themes);
    ui.think_ms = entry.number(LONGEST_PAUSE_MS);
    ui.animations = entry.switch();
    ui.ascii = entry.switch();
    ui.mouse = entry.switch();
}

pub(super) fn theme_named(name: &str, themes: &[&str]) -> Result<String, Refusal> {
    let name = name.trim().to_lowercase();
    let found =
        [name.clone(), name.replace("color", "colour")].into_iter().find(|name| themes.contains(&name.as_str()));
    let Some(name) = found else { refuse!("use {}", crate::text::printable(&one_of(themes))) };
    Ok(name)
}

/// Each game's keys, then the rest.
pub(super) fn all_keys() -> Vec<String> {
    let of_game = |kind: &'static Kind| {
        let names = ["difficulty", "first"].into_iter().chain(kind.settings().map(|(name, _)| name));
        names.map(move |name| format!("{kind}.{name}"))
    };
    GAMES.iter().flat_map(of_game).chain(COMMON_KEYS.iter().map(|&key| key.into())).chain(keymap::paths()).collect()
}

pub(super) fn read(mut settings: Settings, text: &str, themes: &[&str]) -> Result<Settings, Vec<Fault>> {
    let (document, keys) = (Document::new(text), all_keys());
    let mut values: Vec<Values> = settings.games.iter().map(|setup| setup.variant.values()).collect();
    let mut faults = document.read(&keys.iter().map(String::as_str).collect::<Vec<_>>(), |entry| {
        let (section, key) = entry.path.split_once('.').unwrap_or_default();
        match GAMES.iter().position(|kind| kind.name == section) {
            Some(game) => set_in_game(&mut settings.games[game], &mut values[game], key, entry),
            None if section == keymap::SECTION => keymap::set(&mut settings.keys, entry),
            None => set_common(&mut settings, entry, themes),
        }
    });
    if !faults.is_empty() {
        return Err(faults);
    }
    if settings.keys != Keymap::default() {
        faults = keymap::clashes(&settings.keys, &document);
    }
    for (setup, values) in settings.games.iter_mut().zip(values) {
        let kind = setup.variant.kind();
        match Variant::from_values(kind, values) {
            Ok(variant) => setup.variant = variant,
            Err(error) => faults.extend(last_to_blame(&document, kind, &error)),
        }
    }
    if faults.is_empty() { Ok(settings) } else { Err(faults) }
}

/// A parameter is checked here by itself, and later with the others of its game.
fn set_in_game(setup: &mut MatchSetup, values: &mut Values, key: &str, entry: &Entry) -> Result<(), Refusal> {
    let kind = setup.variant.kind();
    match kind.settings().find(|(name, _)| *name == key) {
        Some((name, _)) => match Variant::from_values(kind, setup.variant.values().with(name, entry.text())) {
            Err(error) if error.blamed == [name] => return Err(error.why),
            _ => values.set(name, entry.text()),
        },
        None if key == "first" => setup.first = entry.parsed()?,
        None => setup.difficulty = entry.parsed()?,
    }
    Ok(())
}

fn last_to_blame(document: &Document, kind: Kind, error: &ParameterError) -> Option<Fault> {
    let is_blamed = |entry: &&Entry| error.blamed.iter().any(|name| entry.path == format!("{kind}.{name}"));
    let fault = |entries: &[Entry]| entries.iter().rfind(is_blamed).map(|entry| document.fault_in(entry, &error.why));
    document.entries(fault).ok().flatten()
}
