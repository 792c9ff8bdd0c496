//! A theme as this terminal can show it.

use ratatui::style::{Color, Style};

use super::theme::{Colour, Palette, Role};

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
}

#[rustfmt::skip]
const SIXTEEN: [(Color, [u8; 3]); 16] = [
    (Color::Black, [0, 0, 0]), (Color::Red, [205, 49, 49]), (Color::Green, [13, 170, 60]), (Color::Yellow, [205, 165, 0]),
    (Color::Blue, [36, 114, 200]), (Color::Magenta, [188, 63, 188]), (Color::Cyan, [17, 168, 180]), (Color::Gray, [200, 200, 200]),
    (Color::DarkGray, [110, 110, 110]), (Color::LightRed, [255, 110, 95]), (Color::LightGreen, [95, 255, 110]),
    (Color::LightYellow, [255, 235, 80]), (Color::LightBlue, [100, 160, 255]), (Color::LightMagenta, [255, 110, 255]),
    (Color::LightCyan, [95, 255, 255]), (Color::White, [255, 255, 255]),
];
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

#[derive(Clone, Copy)]
pub(crate) struct Skin {
    palette: Palette,
    colours: [Color; Role::ALL.len()],
    depth: Depth,
    pub(crate) ascii: bool,
}

impl Skin {
    pub(crate) fn new(palette: Palette, depth: Depth, ascii: bool) -> Self {
        Self { palette, colours: std::array::from_fn(|role| shown(palette[Role::ALL[role]], depth)), depth, ascii }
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

    /// A colour of a board's own, where the terminal has enough colours to come near it.
    pub(crate) fn paint(&self, rgb: [u8; 3]) -> Option<Color> {
        matches!(self.depth, Depth::Indexed | Depth::True).then(|| shown(Colour::Rgb(rgb), self.depth))
    }

    /// A darker shade, for the rim of a piece.
    pub(crate) fn shade(&self, role: Role) -> Color {
        match rgb(self.palette[role]).filter(|_| self.depth != Depth::Sixteen) {
            Some(rgb) => shown(Colour::Rgb(rgb.map(|part| (u16::from(part) * 3 / 4) as u8)), self.depth),
            None => self.colour(role),
        }
    }
}

/// `None` for the colours that each terminal chooses for itself.
fn rgb(colour: Colour) -> Option<[u8; 3]> {
    match colour {
        Colour::Rgb(rgb) => Some(rgb),
        Colour::Indexed(grey @ 232..) => Some([8 + 10 * (grey - 232); 3]),
        Colour::Indexed(cube @ 16..) => Some([36, 6, 1].map(|place| CUBE_LEVELS[usize::from((cube - 16) / place % 6)])),
        Colour::Indexed(_) | Colour::Default => None,
    }
}

fn shown(colour: Colour, depth: Depth) -> Color {
    let distance = |other: [u8; 3]| {
        rgb(colour).into_iter().flatten().zip(other).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
    };
    match (colour, depth) {
        (Colour::Default, _) | (_, Depth::None) => Color::Reset,
        (Colour::Indexed(index @ ..16), _) => SIXTEEN[usize::from(index)].0,
        (_, Depth::Sixteen) => {
            SIXTEEN.iter().min_by_key(|(_, rgb)| distance(*rgb)).map_or(Color::Reset, |(colour, _)| *colour)
        }
        (Colour::Indexed(index), _) => Color::Indexed(index),
        (Colour::Rgb([r, g, b]), Depth::True) => Color::Rgb(r, g, b),
        (Colour::Rgb(parts), Depth::Indexed) => {
            let level =
                |part: u8| (0..6).min_by_key(|&level| CUBE_LEVELS[usize::from(level)].abs_diff(part)).unwrap_or(0);
            let cube = 16 + parts.into_iter().fold(0, |index, part| 6 * index + level(part));
            let nearest = (232..=255).chain([cube]).min_by_key(|&index| rgb(Colour::Indexed(index)).map(distance));
            Color::Indexed(nearest.unwrap_or(cube))
        }
    }
}

/// The ASCII character that stands for one that is drawn.
pub(crate) fn as_ascii(c: char) -> char {
    const STAND_INS: [(&str, char); 23] = [
        ("─–−┬┴", '-'),
        ("━", '='),
        ("│", '|'),
        ("╭╮╰╯┌┐└┘├┤┼", '+'),
        ("█▇▆▅▌▐▛▜▙▟■┃", '#'),
        ("▄▃▂▁▖▗", '_'),
        ("▀▘▝", '"'),
        ("▒░", ':'),
        ("●", 'O'),
        ("○", 'o'),
        ("·☆□", '.'),
        ("★◆•", '*'),
        ("×✗", 'x'),
        ("✓", '+'),
        ("←◂‹", '<'),
        ("→▸›▶", '>'),
        ("↑▲", '^'),
        ("↓▼", 'v'),
        ("…", '~'),
        ("è", 'e'),
        ("╱", '/'),
        ("╲", '\\'),
        ("£", '£'),
    ];
    STAND_INS.iter().find(|(drawn, _)| drawn.contains(c)).map_or('?', |&(_, plain)| plain)
}
