//! The presets and the daily set that are built in from `assets/`.

use std::{
    collections::BTreeMap,
    sync::{LazyLock, OnceLock},
};

use serde::{Deserialize, de::DeserializeOwned};

use super::round::MatchSetup;
use crate::{
    games::GAMES,
    rules::{Kind, Variant},
};

#[derive(Deserialize)]
pub(crate) struct Preset {
    pub(crate) name: String,
    pub(crate) about: String,
    #[serde(rename = "game")]
    pub(crate) variant: Variant,
}

#[derive(Deserialize)]
pub(crate) struct DailySlot {
    pub(crate) game: Kind,
    pub(crate) grade: u8,
}

pub(crate) fn built_in<T: DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).expect("the tests read every built-in asset")
}

/// The tables of an asset that is one `[[list]]`.
fn listed<T: DeserializeOwned>(text: &str) -> Vec<T> {
    built_in::<BTreeMap<String, Vec<T>>>(text).into_values().flatten().collect()
}

pub(crate) static DAILY: LazyLock<Vec<DailySlot>> = LazyLock::new(|| listed(include_str!("../../assets/daily.toml")));

pub(crate) static BONUS: LazyLock<Vec<DailySlot>> = LazyLock::new(|| listed(include_str!("../../assets/bonus.toml")));

/// A value for each game, so that opening one reads no other's assets.
type ForEachGame<T> = [OnceLock<T>; GAMES.len()];

pub(crate) fn presets(kind: Kind) -> &'static [Preset] {
    static PRESETS: ForEachGame<Vec<Preset>> = [const { OnceLock::new() }; GAMES.len()];
    PRESETS[kind.index()].get_or_init(|| listed(kind.presets))
}

/// What a game on these terms is called.
pub(crate) fn title(setup: &MatchSetup) -> String {
    presets(setup.variant.kind())
        .iter()
        .find(|preset| preset.variant == setup.variant)
        .map_or_else(|| setup.variant.summary(), |preset| preset.name.clone())
}
