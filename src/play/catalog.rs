//! The data that is built in from `assets/`: each game's presets, and the make-up of the daily puzzles.

use std::{
    collections::BTreeMap,
    sync::{LazyLock, OnceLock},
};

use serde::{Deserialize, de::DeserializeOwned};

use super::{fresh::Fresh, round::MatchSetup};
use crate::{
    games::GAMES,
    rules::{Kind, Variant},
};

/// A variant of a game that has a name and a description.
#[derive(Deserialize)]
pub(crate) struct Preset {
    pub(crate) name: String,
    pub(crate) about: String,
    #[serde(rename = "game")]
    pub(crate) variant: Variant,
    /// Whether the setup screen suggests fresh boards after the first game.
    #[serde(default)]
    pub(crate) then_fresh: bool,
}

/// The game and the grade of one of a day's puzzles.
#[derive(Deserialize)]
pub(crate) struct DailySlot {
    pub(crate) game: Kind,
    pub(crate) grade: u8,
}

/// Every day has a puzzle for each of these slots.
pub(crate) static DAILY: LazyLock<Vec<DailySlot>> =
    LazyLock::new(|| built_in_list(include_str!("../../assets/daily.toml")));

/// The bonus puzzle uses these slots in turn, one a day.
pub(crate) static BONUS: LazyLock<Vec<DailySlot>> =
    LazyLock::new(|| built_in_list(include_str!("../../assets/bonus.toml")));

/// Parses a built-in TOML asset.
pub(crate) fn built_in<T: DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).expect("the tests read every built-in asset")
}

/// Parses a built-in asset that consists of one array of tables, whatever that array is called.
pub(crate) fn built_in_list<T: DeserializeOwned>(text: &str) -> Vec<T> {
    let arrays: BTreeMap<String, Vec<T>> = built_in(text);
    arrays.into_values().flatten().collect()
}

pub(crate) fn presets(kind: Kind) -> &'static [Preset] {
    // Each game has a cell of its own, so that opening one game parses no other game's presets.
    static PRESETS: [OnceLock<Vec<Preset>>; GAMES.len()] = [const { OnceLock::new() }; GAMES.len()];
    PRESETS[kind.index()].get_or_init(|| built_in_list(kind.presets))
}

pub(crate) fn preset_of(variant: &Variant) -> Option<&'static Preset> {
    presets(variant.kind()).iter().find(|preset| preset.variant == *variant)
}

/// The name of the preset that `setup` plays or, if it is no preset, a summary of its variant.
/// Fresh boards get no summary, since it would give the size of another board.
pub(crate) fn title(setup: &MatchSetup) -> String {
    match (preset_of(&setup.variant), setup.fresh) {
        (Some(preset), Fresh::Never) => preset.name.clone(),
        (Some(preset), _) => format!("{}, fresh", preset.name),
        (None, Fresh::Never) => setup.variant.summary(),
        (None, _) => "Your own, fresh".into(),
    }
}
