//! The saved game's file.

use std::{fs, io, path::Path};

use serde_json::Value;

use super::{
    document::{
        Format, set_aside, {self},
    },
    lenient, migrate,
};
use crate::{
    math::dice::Seed,
    play::{round::Round, saved::SavedRound},
};

pub(super) const GAME: Format = Format { name: "game.json", migrations: &[migrate::game_1_to_2] };

/// As much of a saved game as can be played, and what is wrong with the rest.
pub(super) fn open(json: &Value) -> (Option<Round>, Vec<String>) {
    let (saved, mut faults) = lenient::read::<SavedRound>(json);
    let (round, fault) = saved.open();
    faults.extend(fault.map(|why| why.to_string()));
    (round, faults)
}

/// `old` is what the file holds. The same game keeps its unknown keys, and one that was not read whole is kept.
pub(super) fn save(path: &Path, old: Option<Value>, round: &Round) -> io::Result<()> {
    let new = SavedRound::from(round);
    let (mut before, mut json) = (SavedRound::default(), GAME.empty());
    if let Some(old) = old {
        let (saved, _) = lenient::read::<SavedRound>(&old);
        if !open(&old).1.is_empty() {
            set_aside(path, "unread")?;
        } else if saved.id == new.id {
            (before, json) = (saved, old);
        }
    }
    lenient::write(&mut json, &before, &new);
    document::write(path, &json)
}

/// Removes the saved game if it is one of these: another copy of the program may since have saved its own.
pub(super) fn forget(path: &Path, old: Option<Value>, ids: &[Seed]) -> io::Result<()> {
    match old.as_ref().map(open) {
        Some((Some(saved), _)) if !ids.contains(&saved.id) => Ok(()),
        Some((Some(_), faults)) if faults.is_empty() => fs::remove_file(path),
        Some((Some(_), _)) => set_aside(path, "unread").map(drop),
        _ => Ok(()),
    }
}
