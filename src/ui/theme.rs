//! The roles that a theme colours.

use std::{ops::Index, str::FromStr};

use crate::text::{Refusal, refuse, words};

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
pub(crate) struct Palette(pub(crate) [Colour; Role::ALL.len()]);

impl Index<Role> for Palette {
    type Output = Colour;

    fn index(&self, role: Role) -> &Colour {
        &self.0[role as usize]
    }
}
