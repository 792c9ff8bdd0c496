//! Every settings key, and how its value is checked.

use super::{
    Fault, Settings,
    document::{Document, Entry},
};
use crate::{
    games::{coins, nim},
    play::{any::Kind, variant::Room},
    text::{Refusal, one_of, refuse},
};

const LONGEST_PAUSE_MS: u64 = 60_000;
const MOST_SIGHT: u64 = 1000;

/// Ties each key to the field of the same name.
macro_rules! keys {
    (|$entry:ident, $themes:ident| $($first:ident $(. $field:ident)+ = $value:expr;)+) => {
        pub(super) const KEYS: &[&str] = &[$(concat!(stringify!($first) $(, ".", stringify!($field))+)),+];

        fn set(settings: &mut Settings, $entry: &Entry, $themes: &[&str]) -> Result<(), Refusal> {
            $(if $entry.path == concat!(stringify!($first) $(, ".", stringify!($field))+) {
                settings.$first$(.$field)+ = $value?;
            })+
            Ok(())
        }
    };
}

keys! {
    |entry, themes|
    nim.difficulty = entry.parsed();
    nim.first = entry.parsed();
    nim.heaps = nim::parse_heaps(&entry.text()).and_then(|heaps| Room::BOARD.check_heaps(&heaps).map(|()| heaps));
    nim.take = entry.parsed();
    nim.misere = entry.switch();
    coins.difficulty = entry.parsed();
    coins.first = entry.parsed();
    coins.line = coins::parse_line(&entry.text()).and_then(|line| Room::BOARD.check_coins(line.len()).map(|()| line));
    coins.shuffle = entry.switch();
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

pub(super) fn read(mut settings: Settings, text: &str, themes: &[&str]) -> Result<Settings, Vec<Fault>> {
    let document = Document::new(text);
    let mut faults = document.read(KEYS, |entry| set(&mut settings, entry, themes));
    if let (Err(why), true) = (settings.variant(Kind::Nim), faults.is_empty()) {
        let blame = |entries: &[Entry]| {
            entries
                .iter()
                .rfind(|entry| entry.path == "nim.take" || entry.path == "nim.heaps")
                .map(|entry| document.fault_in(entry, &why))
        };
        faults.extend(document.entries(blame).ok().flatten());
    }
    if faults.is_empty() { Ok(settings) } else { Err(faults) }
}
