//! Sending ratatui's frames to the terminal. Shaded pieces change colour at nearly every cell, and its own backend
//! then sends both colours and measures every symbol, which takes longer than drawing the frame.

use std::{
    io::{self, Write},
    mem,
};

use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    style::{Color, Modifier},
};
use unicode_width::UnicodeWidthStr;

use crate::ui::colour::SIXTEEN;

const FOREGROUND: u16 = 30;
const BACKGROUND: u16 = 40;
const ATTRIBUTES: [(Modifier, u16); 3] = [(Modifier::BOLD, 1), (Modifier::UNDERLINED, 4), (Modifier::REVERSED, 7)];

/// It starts by taking the screen to be blank.
#[derive(Default)]
pub(super) struct Painter {
    shown: Buffer,
    spare: Buffer,
}

/// What has been written, and how the terminal stands after it.
#[derive(Default)]
struct Pen {
    bytes: Vec<u8>,
    place: Option<(u16, u16)>,
    ink: Color,
    ground: Color,
    modifier: Modifier,
}

impl Pen {
    /// A wide symbol covers the cell after it, and uncovers that when it goes.
    fn write_changes(&mut self, y: u16, row: &[Cell], before: &[Cell]) {
        let mut is_uncovered = false;
        for (x, (cell, old)) in row.iter().zip(before).enumerate() {
            if is_uncovered || !is_same(cell, old) {
                if !row[..x].last().is_some_and(is_wide) {
                    self.write(x as u16, y, cell);
                }
                is_uncovered = is_wide(old);
            }
        }
    }

    fn write(&mut self, x: u16, y: u16, cell: &Cell) {
        if self.place != Some((x, y)) {
            self.sequence(b'H', |pen| pen.numbers(&[y + 1, x + 1]));
        }
        self.place = (!is_wide(cell)).then_some((x + 1, y));
        let (symbol, ink, ground) = match (cell.symbol(), cell.fg, cell.bg) {
            (symbol, ink, ground) if !cell.modifier.is_empty() => (symbol, ink, ground),
            (" ", _, ground) => (" ", self.ink, ground),
            // The other half block draws the same pixels, and may need fewer changes of colour.
            ("▀", upper, lower)
                if lower != Color::Reset && upper != Color::Reset && (upper == self.ground || lower == self.ink) =>
            {
                ("▄", lower, upper)
            }
            cell => cell,
        };
        if (ink, ground, cell.modifier) != (self.ink, self.ground, self.modifier) {
            self.sequence(b'm', |pen| pen.restyle(ink, ground, cell.modifier));
        }
        self.bytes.extend_from_slice(symbol.as_bytes());
    }

    fn restyle(&mut self, ink: Color, ground: Color, modifier: Modifier) {
        if modifier != self.modifier {
            self.numbers(&[0]);
            ATTRIBUTES
                .iter()
                .filter(|(attribute, _)| modifier.contains(*attribute))
                .for_each(|&(_, code)| self.numbers(&[code]));
            (self.ink, self.ground) = Default::default();
        }
        for (layer, new, old) in [(FOREGROUND, ink, self.ink), (BACKGROUND, ground, self.ground)] {
            match new {
                _ if new == old => {}
                Color::Rgb(red, green, blue) => self.numbers(&[layer + 8, 2, red.into(), green.into(), blue.into()]),
                Color::Indexed(index) => self.numbers(&[layer + 8, 5, index.into()]),
                _ => {
                    let named = (0..).zip(SIXTEEN).find(|(_, (named, _))| *named == new);
                    self.numbers(&[layer + named.map_or(9, |(number, _)| number % 8 + 60 * (number / 8))]);
                }
            }
        }
        (self.ink, self.ground, self.modifier) = (ink, ground, modifier);
    }

    /// `parameters` must write at least one number.
    fn sequence(&mut self, last: u8, parameters: impl FnOnce(&mut Self)) {
        self.bytes.extend_from_slice(b"\x1b[");
        parameters(self);
        self.bytes.pop();
        self.bytes.push(last);
    }

    /// Each is followed by a semicolon.
    fn numbers(&mut self, numbers: &[u16]) {
        for &number in numbers {
            for unit in [10_000, 1000, 100, 10] {
                if number >= unit {
                    self.bytes.push(b'0' + (number / unit % 10) as u8);
                }
            }
            self.bytes.extend_from_slice(&[b'0' + (number % 10) as u8, b';']);
        }
    }
}

impl Painter {
    /// Has `draw` fill a blank frame, and sends the cells that differ from the last.
    pub(super) fn paint<T>(
        &mut self,
        area: Rect,
        out: &mut impl Write,
        draw: impl FnOnce(&mut Buffer) -> T,
    ) -> io::Result<T> {
        let (mut frame, mut pen) = (mem::take(&mut self.spare), Pen::default());
        if self.shown.area != area {
            if self.shown.area != Rect::ZERO {
                pen.sequence(b'J', |pen| pen.numbers(&[2]));
            }
            self.shown = Buffer::empty(area);
        }
        frame.resize(area);
        let drawn = draw(&mut frame);
        let width = area.width.max(1).into();
        for (y, (row, before)) in (0..).zip(frame.content.chunks(width).zip(self.shown.content.chunks(width))) {
            pen.write_changes(y, row, before);
        }
        if !pen.bytes.is_empty() {
            pen.sequence(b'm', |pen| pen.numbers(&[0]));
        }
        self.spare = mem::replace(&mut self.shown, frame);
        let sent = out.write_all(&pen.bytes).and_then(|()| out.flush());
        // Now, while nobody is waiting.
        self.spare.reset();
        sent.map(|()| drawn)
    }
}

fn is_same(one: &Cell, other: &Cell) -> bool {
    (one.bg, one.fg, one.modifier) == (other.bg, other.fg, other.modifier)
        && one.symbol().bytes().eq(other.symbol().bytes())
}

/// Nothing that is drawn here is wide but text from a user, so most cells are ruled out by their first byte.
fn is_wide(cell: &Cell) -> bool {
    !matches!(cell.symbol().as_bytes(), [_] | [0xE2, 0x94..=0x96, _]) && cell.symbol().width() > 1
}

#[cfg(test)]
mod tests {
    use std::num::NonZero;

    use proptest::prelude::*;

    use super::*;

    fn seen(colour: Color) -> vt100::Color {
        match colour {
            Color::Rgb(red, green, blue) => vt100::Color::Rgb(red, green, blue),
            Color::Indexed(index) => vt100::Color::Idx(index),
            named => (0..)
                .zip(SIXTEEN)
                .find(|(_, (known, _))| *known == named)
                .map_or(vt100::Color::Default, |(index, _)| vt100::Color::Idx(index)),
        }
    }

    fn cell() -> impl Strategy<Value = Cell> {
        let colour = || {
            prop::sample::select(vec![
                Color::Reset,
                Color::Red,
                Color::White,
                Color::Indexed(100),
                Color::Rgb(0, 99, 255),
            ])
        };
        let modifier = prop::sample::select(vec![
            Modifier::empty(),
            Modifier::empty(),
            Modifier::BOLD,
            Modifier::BOLD | Modifier::REVERSED,
        ]);
        (prop::sample::select(vec![" ", "▀", "x", "界"]), colour(), colour(), modifier).prop_map(
            |(symbol, ink, ground, modifier)| {
                let mut cell = Cell::new(symbol);
                (cell.fg, cell.bg, cell.modifier) = (ink, ground, modifier);
                cell
            },
        )
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn a_terminal_shows_each_frame_as_it_was_drawn(frames in prop::collection::vec(prop::collection::btree_map(0..110u16, cell(), 0..100), 1..4)) {
            let (mut painter, mut terminal) = (Painter::default(), vt100::Parser::new(NonZero::new(3).unwrap(), NonZero::new(120).unwrap(), 0));
            for cells in frames {
                let (mut sent, area) = (Vec::new(), Rect::new(0, 0, 120, 3));
                let frame = painter.paint(area, &mut sent, |frame| {
                    cells.iter().for_each(|(&x, cell)| frame[(x, 1)] = cell.clone());
                    for x in 0..110 {
                        if is_wide(&frame[(x, 1)]) {
                            frame[(x + 1, 1)].reset();
                        }
                    }
                    frame.clone()
                })?;
                terminal.process(&sent);
                for x in (0..120).filter(|&x| x == 0 || !is_wide(&frame[(x - 1, 1)])) {
                    let (shown, cell) = (terminal.screen().cell(1, x).unwrap(), &frame[(x, 1)]);
                    let (symbol, ink, ground) = match shown.contents() {
                        "▄" => ("▀", shown.bgcolor(), shown.fgcolor()),
                        "" | " " if !shown.inverse() => (" ", seen(cell.fg), shown.bgcolor()),
                        symbol => (symbol, shown.fgcolor(), shown.bgcolor()),
                    };
                    prop_assert_eq!((symbol, ink, ground), (cell.symbol(), seen(cell.fg), seen(cell.bg)));
                    prop_assert_eq!([shown.bold(), shown.inverse()], [Modifier::BOLD, Modifier::REVERSED].map(|modifier| cell.modifier.contains(modifier)));
                }
            }
        }
    }
}
