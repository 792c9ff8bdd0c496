//! Themes. A theme gives a colour to each role, and is either built in from `assets/themes/` or written by the player.

use super::document::{Document, Fault};
use crate::{
    text::{Refusal, one_of, printable, refuse},
    ui::theme::{Palette, Role},
};

const AUTO: &str = include_str!("../../assets/themes/auto.toml");

/// The name and the text of each built-in theme.
const BUILT_IN: [(&str, &str); 5] = [
    ("auto", AUTO),
    ("dark", include_str!("../../assets/themes/dark.toml")),
    ("light", include_str!("../../assets/themes/light.toml")),
    ("high-contrast", include_str!("../../assets/themes/high-contrast.toml")),
    ("colour-blind", include_str!("../../assets/themes/colour-blind.toml")),
];

/// The built-in themes, and the player's own. A theme of the player's replaces a built-in one of the same name.
#[derive(Clone, Debug, Default)]
pub(crate) struct Themes {
    own: Vec<(String, Palette)>,
}

impl Themes {
    pub(crate) fn built_in_names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|(name, _)| *name)
    }

    /// Adds a theme of the player's, unless one with that name has been added already.
    /// A role that the text leaves out has its colour from the built-in theme of the same name, or else from `auto`.
    pub(crate) fn add(&mut self, name: &str, text: &str) -> Result<(), Vec<Fault>> {
        // The name comes from a file's name, so it is put in a form that can be shown and typed.
        let name = printable(name.trim()).to_lowercase();
        let palette = read_palette(built_in_palette(&name), text)?;
        if self.own_palette(&name).is_none() {
            self.own.push((name, palette));
        }
        Ok(())
    }

    pub(crate) fn names(&self) -> Vec<&str> {
        let mut names: Vec<&str> = Self::built_in_names().collect();
        for (name, _) in &self.own {
            if !names.contains(&name.as_str()) {
                names.push(name);
            }
        }
        names
    }

    /// Converts a name as it was typed to the name that [`Self::palette`] takes.
    pub(crate) fn find(&self, name: &str) -> Result<String, Refusal> {
        find_theme(name, &self.names())
    }

    pub(crate) fn palette(&self, name: &str) -> Palette {
        self.own_palette(name).unwrap_or_else(|| built_in_palette(name))
    }

    fn own_palette(&self, name: &str) -> Option<Palette> {
        self.own.iter().find(|(known, _)| known == name).map(|(_, palette)| *palette)
    }
}

/// Finds a typed name among `names`, whatever its case, and with either spelling of "colour".
pub(super) fn find_theme(typed: &str, names: &[&str]) -> Result<String, Refusal> {
    let name = typed.trim().to_lowercase();
    let british_name = name.replace("color", "colour");
    if names.contains(&name.as_str()) {
        Ok(name)
    } else if names.contains(&british_name.as_str()) {
        Ok(british_name)
    } else {
        refuse!("use {}", printable(&one_of(names)))
    }
}

/// An unknown name gets the palette of `auto`.
fn built_in_palette(name: &str) -> Palette {
    let text = BUILT_IN.iter().find(|(known, _)| *known == name).map_or(AUTO, |(_, text)| text);
    read_palette(Palette::default(), text).expect("the tests read every built-in theme")
}

/// Overrides `palette` with the colours that a theme's text sets.
fn read_palette(mut palette: Palette, text: &str) -> Result<Palette, Vec<Fault>> {
    let role_names: Vec<&str> = Role::ALL.iter().map(|role| role.word()).collect();
    let faults = Document::new(text).read(&role_names, |entry| {
        let role: Role = entry.path.parse()?;
        palette.0[role as usize] = entry.parse()?;
        Ok(())
    });
    if faults.is_empty() { Ok(palette) } else { Err(faults) }
}
