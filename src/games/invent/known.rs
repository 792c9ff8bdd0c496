//! The known games, which are the presets. `--rule` takes their names, and each has its rule in words.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::{games::in_words::split_words, text::is_same_name};

#[derive(Deserialize)]
pub(super) struct Known {
    pub(super) name: String,
    /// The rule in words.
    pub(super) about: String,
    game: String,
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
        Self::all().iter().find(|known| known.flag("--rule").replace(' ', "") == rule.replace(' ', ""))
    }

    /// The value of one of its flags.
    pub(super) fn flag(&self, flag: &str) -> String {
        let words = split_words(&self.game).unwrap_or_default();
        words.into_iter().skip_while(|word| word != flag).nth(1).unwrap_or_default()
    }
}
