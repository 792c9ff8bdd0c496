//! Themes: a colour for each role, built in from `assets/themes/` or written by the player.

use super::{Fault, document::Document, schema::theme_named};
use crate::{
    text::{Refusal, printable},
    ui::theme::{Palette, Role},
};

const BUILT_IN: [(&str, &str); 5] = [
    ("auto", include_str!("../../assets/themes/auto.toml")),
    ("dark", include_str!("../../assets/themes/dark.toml")),
    ("light", include_str!("../../assets/themes/light.toml")),
    ("high-contrast", include_str!("../../assets/themes/high-contrast.toml")),
    ("colour-blind", include_str!("../../assets/themes/colour-blind.toml")),
];
impl Palette {
    fn with(mut self, text: &str) -> Result<Self, Vec<Fault>> {
        let roles: Vec<&str> = Role::ALL.iter().map(|role| role.word()).collect();
        let faults = Document::new(text).read(&roles, |entry| {
            self.0[entry.path.parse::<Role>()? as usize] = entry.parsed()?;
            Ok(())
        });
        if faults.is_empty() { Ok(self) } else { Err(faults) }
    }

    fn built_in(name: &str) -> Self {
        let (_, text) = BUILT_IN.iter().find(|(known, _)| *known == name).unwrap_or(&BUILT_IN[0]);
        Self::default().with(text).expect("the tests read every built-in theme")
    }
}

/// The built-in themes, and the player's own.
#[derive(Clone, Debug, Default)]
pub(crate) struct Themes {
    own: Vec<(String, Palette)>,
}

impl Themes {
    pub(crate) fn built_in_names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|(name, _)| *name)
    }

    /// A role that the file leaves out is as in the built-in theme of that name, or else as in `auto`.
    /// The name is kept as it can be shown and typed, and the first theme to have it keeps it.
    pub(crate) fn add(&mut self, name: &str, text: &str) -> Result<(), Vec<Fault>> {
        let name = printable(name.trim()).to_lowercase();
        let palette = Palette::built_in(&name).with(text)?;
        if self.own.iter().all(|(known, _)| *known != name) {
            self.own.push((name, palette));
        }
        Ok(())
    }

    pub(crate) fn names(&self) -> Vec<&str> {
        let mut names: Vec<&str> = BUILT_IN.iter().map(|(name, _)| *name).collect();
        names.extend(
            self.own
                .iter()
                .map(|(name, _)| name.as_str())
                .filter(|name| BUILT_IN.iter().all(|(known, _)| known != name)),
        );
        names
    }

    /// The name as [`Self::palette`] knows it.
    pub(crate) fn find(&self, name: &str) -> Result<String, Refusal> {
        theme_named(name, &self.names())
    }

    pub(crate) fn palette(&self, name: &str) -> Palette {
        self.own
            .iter()
            .find(|(known, _)| known == name)
            .map_or_else(|| Palette::built_in(name), |(_, palette)| *palette)
    }
}
