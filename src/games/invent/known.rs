//! The known games, which are the presets. `--rule` takes their names, and each has its rule in words.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::{games::in_words::split_words, text::is_same_name};

#[derive(Deserialize)]
#[serde(from = "Preset")]
pub(super) struct Known {
    pub(super) name: String,
    /// The rule in words.
    pub(super) about: String,
    pub(super) rule: String,
    pub(super) start: String,
}

/// A known game as `presets.toml` has it.
#[derive(Deserialize)]
struct Preset {
    name: String,
    about: String,
    game: String,
}

impl From<Preset> for Known {
    fn from(Preset { name, about, game }: Preset) -> Self {
        let words = split_words(&game).unwrap_or_default();
        let value_of = |flag: &str| words.iter().skip_while(|&word| word != flag).nth(1).cloned().unwrap_or_default();
        Self { name, about, rule: value_of("--rule"), start: value_of("--start") }
    }
}

impl Known {
    pub(super) fn all() -> &'static [Self] {
        #[derive(Deserialize)]
        struct File {
            preset: Vec<Known>,
        }
        static FILE: LazyLock<File> =
            LazyLock::new(|| toml::from_str(super::ENTRY.presets).expect("the tests read every game's presets"));
        &FILE.preset
    }

    pub(super) fn named(name: &str) -> Option<&'static Self> {
        Self::all().iter().find(|known| is_same_name(&known.name, name))
    }

    /// Spaces make no difference.
    pub(super) fn with_rule(rule: &str) -> Option<&'static Self> {
        let is_not_a_space = |c: &char| *c != ' ';
        Self::all()
            .iter()
            .find(|known| known.rule.chars().filter(is_not_a_space).eq(rule.chars().filter(is_not_a_space)))
    }
}
