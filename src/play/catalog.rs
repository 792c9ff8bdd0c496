//! The presets, notes, ladder and daily set that are built in from `assets/`.

use std::{
    collections::BTreeMap,
    sync::{LazyLock, OnceLock},
};

use serde::{Deserialize, de::DeserializeOwned};

use super::{
    opponent::Difficulty,
    progress::Progress,
    round::{First, MatchSetup, Mode, Round},
};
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
pub(crate) struct Note {
    pub(crate) title: String,
    pub(crate) text: String,
}

#[derive(Deserialize)]
pub(crate) struct Stage {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) intro: String,
    lesson: String,
    #[serde(rename = "game")]
    pub(crate) variant: Variant,
    pub(crate) difficulty: Difficulty,
    pub(crate) first: First,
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

pub(crate) static LADDER: LazyLock<Vec<Stage>> = LazyLock::new(|| listed(include_str!("../../assets/ladder.toml")));
pub(crate) static DAILY: LazyLock<Vec<DailySlot>> = LazyLock::new(|| listed(include_str!("../../assets/daily.toml")));

/// A value for each game, so that opening one reads no other's assets.
type ForEachGame<T> = [OnceLock<T>; GAMES.len()];

pub(crate) fn presets(kind: Kind) -> &'static [Preset] {
    static PRESETS: ForEachGame<Vec<Preset>> = [const { OnceLock::new() }; GAMES.len()];
    PRESETS[kind.index()].get_or_init(|| listed(kind.presets))
}

pub(crate) fn note(kind: Kind, key: &str) -> &'static Note {
    static NOTES: ForEachGame<BTreeMap<String, Note>> = [const { OnceLock::new() }; GAMES.len()];
    &NOTES[kind.index()].get_or_init(|| built_in(kind.notes))[key]
}

impl Stage {
    pub(crate) fn setup(&self) -> MatchSetup {
        MatchSetup {
            variant: self.variant.clone(),
            mode: Mode::Solo,
            difficulty: self.difficulty,
            first: self.first,
            stage: Some(self.id.clone()),
        }
    }

    pub(crate) fn lesson(&self) -> &'static Note {
        note(self.variant.kind(), &self.lesson)
    }
}

/// The place in the ladder of the stage that these terms are.
pub(crate) fn stage_of(setup: &MatchSetup) -> Option<usize> {
    let id = setup.stage.as_ref()?;
    LADDER.iter().position(|stage| stage.id == *id)
}

/// The first stage not yet won; after that, the first not yet won unaided.
pub(crate) fn suggested_stage(progress: &Progress) -> usize {
    (0..LADDER.len()).min_by_key(|&index| progress.stars(&LADDER[index].id)).unwrap_or(0)
}

pub(crate) fn ladder_stars(progress: &Progress) -> usize {
    LADDER.iter().map(|stage| usize::from(progress.stars(&stage.id))).sum()
}

/// What a game on these terms is called.
pub(crate) fn title(setup: &MatchSetup) -> String {
    if let Some(index) = stage_of(setup) {
        return format!("{}. {}", index + 1, LADDER[index].name);
    }
    presets(setup.variant.kind())
        .iter()
        .find(|preset| preset.variant == setup.variant)
        .map_or_else(|| setup.variant.summary(), |preset| preset.name.clone())
}

/// A stage's own lesson, or else the one on the idea that explains the position.
pub(crate) fn lesson_for(round: &Round) -> &'static Note {
    match stage_of(&round.setup) {
        Some(index) => LADDER[index].lesson(),
        None => note(round.game().kind(), round.game().analysis().explanation.idea),
    }
}
