//! Themes: a colour for each role, built in from `assets/themes/` or written by the player.

use std::{ops::Index, str::FromStr};

use super::{Fault, document::Document, keys::theme_named};
use crate::text::{Refusal, refuse, words};

const BUILT_IN: [(&str, &str); 5] = [
    ("auto", include_str!("../../assets/themes/auto.toml")),
    ("dark", include_str!("../../assets/themes/dark.toml")),
    ("light", include_str!("../../assets/themes/light.toml")),
    ("high-contrast", include_str!("../../assets/themes/high-contrast.toml")),
    ("colour-blind", include_str!("../../assets/themes/colour-blind.toml")),
];
const ANSI_NAMES: [&str; 8] = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];

words! {
    pub(crate) enum Role {
        Background = "background",
        Text = "text",
        Muted = "muted",
        Border = "border",
        Accent = "accent",
        Good = "good",
        Bad = "bad",
        You = "you",
        Rival = "rival",
        Token = "token",
        Copper = "copper",
        Silver = "silver",
        Gold = "gold",
        Ink = "ink",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Colour {
    /// Whatever the terminal uses.
    #[default]
    Default,
    Indexed(u8),
    Rgb([u8; 3]),
}

impl FromStr for Colour {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let text = text.trim().to_lowercase();
        let (name, bright) = text.strip_prefix("bright-").map_or((text.as_str(), 0), |name| (name, 8));
        let hex =
            text.strip_prefix('#').filter(|hex| hex.len() == 6 && hex.bytes().all(|byte| byte.is_ascii_hexdigit()));
        if let Some([_, rgb @ ..]) = hex.and_then(|hex| u32::from_str_radix(hex, 16).ok()).map(u32::to_be_bytes) {
            Ok(Self::Rgb(rgb))
        } else if let Some(index) = (0..)
            .zip(ANSI_NAMES)
            .find(|&(_, known)| known == name)
            .map(|(index, _)| index + bright)
            .or(text.parse().ok())
        {
            Ok(Self::Indexed(index))
        } else if text == "default" {
            Ok(Self::Default)
        } else {
            refuse!("use \"#rrggbb\", a number from 0 to 255, a name like \"red\" or \"bright-blue\", or \"default\"")
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Palette([Colour; Role::ALL.len()]);

impl Index<Role> for Palette {
    type Output = Colour;

    fn index(&self, role: Role) -> &Colour {
        &self.0[role as usize]
    }
}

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
    /// A role that the file leaves out is as in the built-in theme of that name, or else as in `auto`.
    pub(crate) fn add(&mut self, name: &str, text: &str) -> Result<(), Vec<Fault>> {
        let name = name.to_lowercase();
        let palette = Palette::built_in(&name).with(text)?;
        self.own.push((name, palette));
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
