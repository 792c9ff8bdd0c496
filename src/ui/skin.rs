//! A theme fitted to one terminal. Its colours become ones that the terminal has, and that can be read.
//!
//! With 256 colours or more, boards are *painted*: their pieces are shaded, in colours of their own. With fewer
//! colours, or in ASCII, they are *flat*, and each piece has the one colour of a role.

use std::array;

use ratatui::style::{Color, Style};

use super::{
    colour::{self, BLACK, FIRST_CUBE_INDEX, LEGIBLE, Rgb, SIXTEEN, WHITE},
    theme::{Colour, Palette, Role},
};
use crate::text::ascii;

/// Text whose colour has to be changed is given this contrast, which is a little more than is just legible.
const COMFORTABLE_CONTRAST: f32 = 6.0;
/// Such text is moved toward black or white in this many steps, and stops at the first that is enough.
const CONTRAST_STEPS: u8 = 10;
/// Text in an unknown colour is taken to be this far from its background toward black or white.
const PLAIN_TEXT_SHARE: f32 = 0.9;
/// The colour of a painted piece whose role has the terminal's default colour.
const DEFAULT_PIECE_COLOUR: Rgb = [200, 200, 200];

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    None,
    Sixteen,
    /// It has 256.
    Indexed,
    /// It takes any red, green and blue.
    True,
}

/// Which characters the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Glyphs {
    Ascii,
    AsciiAndCurrency,
    All,
}

/// What a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Abilities {
    pub(crate) depth: Depth,
    pub(crate) glyphs: Glyphs,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Skin {
    palette: Palette,
    /// The colour to send for each role, in the order of `Role::ALL`.
    colours: [Color; Role::ALL.len()],
    depth: Depth,
    glyphs: Glyphs,
    /// Whether frames are reduced to ASCII, because the terminal needs it or the player wants it.
    pub(crate) ascii: bool,
}

impl Skin {
    pub(crate) fn new(palette: Palette, abilities: Abilities, wants_ascii: bool) -> Self {
        let Abilities { depth, glyphs } = abilities;
        let colours = array::from_fn(|index| {
            let role = Role::ALL[index];
            match depth {
                Depth::Sixteen => among_sixteen(palette, role),
                _ => at_depth(palette[role], depth),
            }
        });
        let ascii = wants_ascii || glyphs != Glyphs::All;
        let mut skin = Self { palette, colours, depth, glyphs, ascii };
        skin.make_text_roles_legible();
        skin
    }

    /// Adjusts each role that text is written in, where both it and the background have known colours.
    fn make_text_roles_legible(&mut self) {
        let Some(background) = colour::known(self.colour(Role::Background)) else { return };
        for &role in Role::ALL {
            let is_text_on_the_background = !matches!(role, Role::Background | Role::Border | Role::Ink);
            if is_text_on_the_background && colour::known(self.colour(role)).is_some() {
                self.colours[role as usize] = self.legible(self.colour(role), background);
            }
        }
    }

    /// What to show for a character in a frame that is reduced to ASCII. Currency signs stay if the terminal has them.
    pub(super) fn stand_in(&self, c: char) -> char {
        if self.glyphs != Glyphs::Ascii && "£€¢".contains(c) { c } else { ascii::stand_in(c) }
    }

    pub(crate) fn colour(&self, role: Role) -> Color {
        self.colours[role as usize]
    }

    pub(crate) fn style(&self, role: Role) -> Style {
        Style::new().fg(self.colour(role))
    }

    /// The style of plain text on the background.
    pub(crate) fn base(&self) -> Style {
        self.style(Role::Text).bg(self.colour(Role::Background))
    }

    /// The style of whatever the cursor is on. It is reversed so that it shows even with no colours.
    pub(crate) fn marked(&self) -> Style {
        self.style(Role::Accent).reversed().bold()
    }

    /// The style of text on a piece that has this role's colour.
    pub(crate) fn on(&self, role: Role) -> Style {
        match self.colour(role) {
            Color::Reset => Style::new().reversed().bold(),
            piece => self.style(Role::Ink).bg(piece),
        }
    }

    /// Whether the terminal has the colours and the half blocks for shaded pieces.
    pub(crate) fn is_painted(&self) -> bool {
        matches!(self.depth, Depth::Indexed | Depth::True) && !self.ascii
    }

    pub(crate) fn has_true_colour(&self) -> bool {
        self.depth == Depth::True
    }

    /// The terminal's nearest colour to one of a board's own, or `None` where boards are flat.
    #[inline]
    pub(crate) fn paint(&self, rgb: Rgb) -> Option<Color> {
        if self.is_painted() { Some(at_depth(Colour::Rgb(rgb), self.depth)) } else { None }
    }

    /// Like [`Self::paint`], but gives a role's colour where boards are flat.
    pub(crate) fn paint_or(&self, rgb: Rgb, role: Role) -> Color {
        self.paint(rgb).unwrap_or(self.colour(role))
    }

    /// The theme's colour for a role, as numbers from which a piece can be shaded.
    pub(crate) fn rgb(&self, role: Role) -> Rgb {
        theme_rgb(self.palette[role]).unwrap_or(DEFAULT_PIECE_COLOUR)
    }

    /// Returns `text` made as much lighter or darker as it must be to be read on `background`.
    pub(crate) fn legible(&self, text: Color, background: Rgb) -> Color {
        let has_contrast = |text: Color, least: f32| match colour::known(text) {
            Some(rgb) => colour::contrast(rgb, background) >= least,
            None => false,
        };
        if has_contrast(text, LEGIBLE) {
            return text;
        }
        let extreme = if colour::is_light(background) { BLACK } else { WHITE };
        let start = colour::known(text).unwrap_or_else(|| colour::mix(background, extreme, PLAIN_TEXT_SHARE));
        for step in 0..CONTRAST_STEPS {
            let mixed = colour::mix(start, extreme, f32::from(step) / f32::from(CONTRAST_STEPS));
            let candidate = at_depth(Colour::Rgb(mixed), self.depth);
            if has_contrast(candidate, COMFORTABLE_CONTRAST) {
                return candidate;
            }
        }
        at_depth(Colour::Rgb(extreme), self.depth)
    }
}

/// How a theme's colour looks, or `None` for the terminal's default. Named colours are taken as xterm shows them.
fn theme_rgb(colour: Colour) -> Option<Rgb> {
    match colour {
        Colour::Rgb(rgb) => Some(rgb),
        Colour::Indexed(index) => Some(colour::of_index(index)),
        Colour::Default => None,
    }
}

/// The colour to send to a terminal of this depth. For sixteen colours, see [`among_sixteen`].
#[inline]
fn at_depth(colour: Colour, depth: Depth) -> Color {
    match (colour, depth) {
        (Colour::Default, _) | (_, Depth::None) => Color::Reset,
        (Colour::Indexed(index @ ..FIRST_CUBE_INDEX), _) => {
            let (named, _) = SIXTEEN[usize::from(index)];
            named
        }
        (Colour::Indexed(index), _) => Color::Indexed(index),
        (Colour::Rgb([red, green, blue]), Depth::True) => Color::Rgb(red, green, blue),
        (Colour::Rgb(rgb), _) => Color::Indexed(colour::nearest_index(rgb)),
    }
}

/// A role's colour on a terminal with sixteen. None of those can be read on both black and white, so the background is
/// set to one or the other, whatever the terminal's own is.
fn among_sixteen(palette: Palette, role: Role) -> Color {
    let is_light = theme_rgb(palette[Role::Background]).is_some_and(colour::is_light);
    let background = if is_light { Color::White } else { Color::Black };
    let background_rgb = if is_light { WHITE } else { BLACK };
    let plain_text = if is_light { Color::Black } else { Color::White };
    match (role, palette[role]) {
        (_, named @ Colour::Indexed(..FIRST_CUBE_INDEX)) => at_depth(named, Depth::Sixteen),
        (Role::Background | Role::Ink, _) => background,
        (Role::Border, _) => Color::DarkGray,
        (_, wanted) => match theme_rgb(wanted) {
            Some(rgb) => colour::nearest_legible(rgb, background_rgb),
            None => plain_text,
        },
    }
}
