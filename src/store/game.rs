//! `game.json`, which holds the game that was last left unfinished.
//!
//! A saved game that could not be read whole is never overwritten or deleted. It is set aside under another name.

use std::{io, path::Path};

use serde_json::Value;

use super::{
    disk,
    document::{self, Format},
    lenient, migrate,
};
use crate::{
    math::dice::Seed,
    play::{round::Round, saved::SavedRound},
};

pub(super) const GAME: Format = Format { file_name: "game.json", migrations: &[migrate::game_1_to_2] };
const UNREAD_LABEL: &str = "unread";

/// Returns as much of a saved game as can be played, and what is wrong with the rest.
pub(super) fn open(json: &Value) -> (Option<Round>, Vec<String>) {
    let (saved, mut faults) = lenient::read::<SavedRound>(json);
    let (round, refusal) = saved.open();
    if let Some(why) = refusal {
        faults.push(why.to_string());
    }
    (round, faults)
}

/// `old` is what the file holds. If that is the same game, any keys in it that this program does not know are kept.
pub(super) fn save(path: &Path, old: Option<Value>, round: &Round) -> io::Result<()> {
    let after = SavedRound::from(round);
    let mut before = SavedRound::default();
    let mut json = GAME.empty();
    if let Some(old) = old {
        let (old_game, _) = lenient::read::<SavedRound>(&old);
        let (_, faults) = open(&old);
        if !faults.is_empty() {
            document::set_aside(path, UNREAD_LABEL)?;
        } else if old_game.id == after.id {
            before = old_game;
            json = old;
        }
    }
    lenient::write(&mut json, &before, &after);
    document::write(path, &json)
}

/// Removes the saved game only if its id is among `ids`, because another copy of the program may have saved its own.
pub(super) fn remove_if_among(path: &Path, old: Option<Value>, ids: &[Seed]) -> io::Result<()> {
    let Some(old) = old else { return Ok(()) };
    let (round, faults) = open(&old);
    if !round.is_some_and(|round| ids.contains(&round.id)) {
        return Ok(());
    }
    if faults.is_empty() {
        disk::remove(path)?;
    } else {
        document::set_aside(path, UNREAD_LABEL)?;
    }
    Ok(())
}
