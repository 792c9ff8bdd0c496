//! A theme as this terminal can show it.

use ratatui::style::{Color, Style};

use super::{
    colour::{self, Rgb, SIXTEEN},
    theme::{Colour, Palette, Role},
};
use crate::{
    text::ascii,
    ui::colour::{BLACK, LEGIBLE, WHITE},
};

/// An ink that has to be changed is taken a little past the least that is legible.
const COMFORTABLE: f32 = 6.0;
const PLAIN_PIECE: Rgb = [200, 200, 200];

/// How many colours the terminal has announced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    None,
    Sixteen,
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Abilities {
    pub(crate) depth: Depth,
    pub(crate) glyphs: Glyphs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Glyphs {
    Ascii,
    AsciiAndCurrency,
    All,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Skin {
    palette: Palette,
    colours: [Color; Role::ALL.len()],
    depth: Depth,
    glyphs: Glyphs,
    pub(crate) ascii: bool,
}

impl Skin {
    pub(crate) fn new(palette: Palette, Abilities { depth, glyphs }: Abilities, wants_ascii: bool) -> Self {
        let colours = std::array::from_fn(|role| match depth {
            Depth::Sixteen => among_sixteen(palette, Role::ALL[role]),
            _ => shown(palette[Role::ALL[role]], depth),
        });
        let mut skin = Self { palette, colours, depth, glyphs, ascii: wants_ascii || glyphs != Glyphs::All };
        if let Some(page) = colour::known(skin.colour(Role::Background)) {
            for &role in Role::ALL.iter().filter(|role| ![Role::Background, Role::Border, Role::Ink].contains(role)) {
                if colour::known(skin.colour(role)).is_some() {
                    skin.colours[role as usize] = skin.legible(skin.colour(role), page);
                }
            }
        }
        skin
    }

    pub(super) fn stand_in(&self, c: char) -> char {
        if self.glyphs != Glyphs::Ascii && "£€¢".contains(c) { c } else { ascii::stand_in(c) }
    }

    pub(crate) fn colour(&self, role: Role) -> Color {
        self.colours[role as usize]
    }

    pub(crate) fn style(&self, role: Role) -> Style {
        Style::new().fg(self.colour(role))
    }

    pub(crate) fn base(&self) -> Style {
        self.style(Role::Text).bg(self.colour(Role::Background))
    }

    /// The cursor, which is reversed so that it shows with no colour at all.
    pub(crate) fn marked(&self) -> Style {
        self.style(Role::Accent).reversed().bold()
    }

    /// Writing on a piece of this colour.
    pub(crate) fn on(&self, role: Role) -> Style {
        match self.colour(role) {
            Color::Reset => Style::new().reversed().bold(),
            face => self.style(Role::Ink).bg(face),
        }
    }

    /// Whether there are the colours and the half blocks for shaded pieces. Without them the same shapes are flat.
    pub(crate) fn is_painted(&self) -> bool {
        matches!(self.depth, Depth::Indexed | Depth::True) && !self.ascii
    }

    pub(crate) fn has_every_colour(&self) -> bool {
        self.depth == Depth::True
    }

    /// A colour of a board's own, where boards are painted.
    #[inline]
    pub(crate) fn paint(&self, rgb @ [red, green, blue]: Rgb) -> Option<Color> {
        self.is_painted().then(|| {
            if self.has_every_colour() {
                Color::Rgb(red, green, blue)
            } else {
                Color::Indexed(colour::nearest_index(rgb))
            }
        })
    }

    /// As [`Self::paint`], with the role that stands for the colour where boards are flat.
    pub(crate) fn paint_or(&self, rgb: Rgb, role: Role) -> Color {
        self.paint(rgb).unwrap_or(self.colour(role))
    }

    /// A role's colour as a piece has it, to be shaded.
    pub(crate) fn rgb(&self, role: Role) -> Rgb {
        match self.palette[role] {
            Colour::Rgb(rgb) => rgb,
            Colour::Indexed(index) => colour::of_index(index),
            Colour::Default => PLAIN_PIECE,
        }
    }

    /// `ink`, made as much lighter or darker as it must be to be read on `ground`. An unknown ink is plain text.
    pub(crate) fn legible(&self, ink: Color, ground: Rgb) -> Color {
        let extreme = if colour::is_light(ground) { BLACK } else { WHITE };
        let own = colour::known(ink).unwrap_or(colour::mix(ground, extreme, 0.9));
        let reads =
            |ink: Color, least: f32| colour::known(ink).is_some_and(|ink| colour::contrast(ink, ground) >= least);
        let nearer = |tenths: u8| shown(Colour::Rgb(colour::mix(own, extreme, f32::from(tenths) / 10.0)), self.depth);
        if reads(ink, LEGIBLE) {
            ink
        } else {
            (0..10).map(nearer).find(|&ink| reads(ink, COMFORTABLE)).unwrap_or(nearer(10))
        }
    }
}

/// `None` for the colours that each terminal chooses for itself.
fn rgb(colour: Colour) -> Option<Rgb> {
    match colour {
        Colour::Rgb(rgb) => Some(rgb),
        Colour::Indexed(index @ 16..) => Some(colour::of_index(index)),
        Colour::Indexed(_) | Colour::Default => None,
    }
}

fn shown(colour: Colour, depth: Depth) -> Color {
    match (colour, depth) {
        (Colour::Default, _) | (_, Depth::None) => Color::Reset,
        (Colour::Indexed(index @ ..16), _) => SIXTEEN[usize::from(index)].0,
        (Colour::Indexed(index), _) => Color::Indexed(index),
        (Colour::Rgb([red, green, blue]), Depth::True) => Color::Rgb(red, green, blue),
        (Colour::Rgb(rgb), _) => Color::Indexed(colour::nearest_index(rgb)),
    }
}

/// None of the sixteen can be read on both black and white, so the ground is painted as one or the other.
fn among_sixteen(palette: Palette, role: Role) -> Color {
    let is_light = match palette[Role::Background] {
        Colour::Default => false,
        Colour::Indexed(index) => colour::is_light(colour::of_index(index)),
        Colour::Rgb(rgb) => colour::is_light(rgb),
    };
    let (ground, looks, text) =
        if is_light { (Color::White, [255; 3], Color::Black) } else { (Color::Black, [0; 3], Color::White) };
    match (role, palette[role]) {
        (_, named @ Colour::Indexed(..16)) => shown(named, Depth::Sixteen),
        (Role::Background | Role::Ink, _) => ground,
        (Role::Border, _) => Color::DarkGray,
        (_, own) => rgb(own).map_or(text, |rgb| colour::nearest_legible(rgb, looks)),
    }
}
