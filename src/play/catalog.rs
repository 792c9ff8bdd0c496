//! The presets, lessons and ladder that are built in from `assets/`.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, de::DeserializeOwned};

use super::{
    opponent::Difficulty,
    progress::Progress,
    round::{First, MatchSetup, Mode, Round},
    variant::Variant,
};
use crate::{
    games::{coins, nim},
    rules::{Picture, Playable},
};

#[derive(Deserialize)]
pub(crate) struct Preset {
    pub(crate) name: String,
    pub(crate) about: String,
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
    pub(crate) variant: Variant,
    pub(crate) difficulty: Difficulty,
    pub(crate) first: First,
}

pub(crate) fn built_in<T: DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).expect("the tests read every built-in asset")
}

/// The tables of an asset that is one `[[list]]`.
fn listed<T: DeserializeOwned>(text: &str) -> Vec<T> {
    built_in::<BTreeMap<String, Vec<T>>>(text).into_values().flatten().collect()
}

pub(crate) static PRESETS: LazyLock<Vec<Preset>> = LazyLock::new(|| listed(include_str!("../../assets/presets.toml")));
pub(crate) static LADDER: LazyLock<Vec<Stage>> = LazyLock::new(|| listed(include_str!("../../assets/ladder.toml")));
static LESSONS: LazyLock<BTreeMap<String, Note>> =
    LazyLock::new(|| built_in(include_str!("../../assets/lessons.toml")));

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
        &LESSONS[&self.lesson]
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
    PRESETS
        .iter()
        .find(|preset| preset.variant == setup.variant)
        .map_or_else(|| setup.variant.summary(), |preset| preset.name.clone())
}

/// A stage's own lesson, or else the one on the idea that explains the position.
pub(crate) fn lesson_for(round: &Round) -> &'static Note {
    stage_of(&round.setup).map_or_else(|| lesson_on(&round.game().explain().picture), |index| LADDER[index].lesson())
}

pub(super) fn lesson_on(picture: &Picture) -> &'static Note {
    &LESSONS[match picture {
        Picture::Nim(nim::Picture::Groups { kept: 0, .. }) => "groups",
        Picture::Nim(nim::Picture::Groups { .. }) => "misere-groups",
        Picture::Nim(nim::Picture::NimSum { .. }) => "nim-sum",
        Picture::Nim(nim::Picture::Grundy { heaps, .. }) if heaps.len() == 1 => "grundy",
        Picture::Nim(nim::Picture::Grundy { .. }) => "grundy-sum",
        Picture::Nim(nim::Picture::MisereEnd { .. }) => "misere-end",
        Picture::Coins(coins::Picture { greed_fails: true, .. }) => "greed",
        Picture::Coins(coins::Picture { places: Some(_), .. }) => "places",
        Picture::Coins(_) => "odd-line",
    }]
}
