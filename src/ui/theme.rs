//! What a theme is made of: the roles that things on a screen have, and a colour for each role.

use std::{ops::Index, str::FromStr};

use super::colour::Rgb;
use crate::text::{Refusal, refuse, words};

/// The names of the indexed colours 0 to 7. With `bright-` in front they name 8 to 15.
const ANSI_NAMES: [&str; 8] = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];

words! {
    /// A kind of thing on the screen. The word is its key in a theme's file, and `Role::ALL` lists every role.
    pub(crate) enum Role {
        Background = "background",
        Text = "text",
        Muted = "muted",
        Border = "border",
        /// The cursor, and the names of keys.
        Accent = "accent",
        Good = "good",
        Bad = "bad",
        You = "you",
        Rival = "rival",
        /// The pieces of the heap games.
        Token = "token",
        Copper = "copper",
        Silver = "silver",
        Gold = "gold",
        /// Writing on a piece, such as the value of a coin.
        Ink = "ink",
    }
}

/// A colour as a theme gives it. [`Skin`](super::skin::Skin) finds the nearest that the terminal can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Colour {
    /// The terminal's own colour for text, or for the background.
    #[default]
    Default,
    Indexed(u8),
    Rgb(Rgb),
}

impl FromStr for Colour {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let text = text.trim().to_lowercase();
        if let Some(rgb) = parse_hex(&text) {
            Ok(Self::Rgb(rgb))
        } else if let Some(index) = index_of_name(&text) {
            Ok(Self::Indexed(index))
        } else if let Ok(index) = text.parse() {
            Ok(Self::Indexed(index))
        } else if text == "default" {
            Ok(Self::Default)
        } else {
            refuse!("use \"#rrggbb\", a number from 0 to 255, a name like \"red\" or \"bright-blue\", or \"default\"")
        }
    }
}

/// Reads `#rrggbb`.
fn parse_hex(text: &str) -> Option<Rgb> {
    let digits = text.strip_prefix('#')?;
    if digits.len() != 6 || !digits.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return None;
    }
    let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some([red, green, blue])
}

fn index_of_name(name: &str) -> Option<u8> {
    let position = |name| ANSI_NAMES.iter().position(|&known| known == name);
    let index = match name.strip_prefix("bright-") {
        Some(plain_name) => ANSI_NAMES.len() + position(plain_name)?,
        None => position(name)?,
    };
    Some(index as u8)
}

/// A colour for each role, in the order of `Role::ALL`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Palette(pub(crate) [Colour; Role::ALL.len()]);

impl Index<Role> for Palette {
    type Output = Colour;

    fn index(&self, role: Role) -> &Colour {
        &self.0[role as usize]
    }
}
