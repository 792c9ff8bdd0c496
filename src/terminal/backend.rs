//! The ratatui backend that turns changed cells into escape codes.
//!
//! It stands in for `CrosstermBackend`, for three reasons. Shaded pieces change colour at nearly every cell, and this
//! backend sends only the colour that differs. It writes the sixteen named colours with the codes that a sixteen-colour
//! terminal knows. And it does not trust the terminal to agree about how wide an emoji or a joined letter is.

use std::io::{self, Write};

use ratatui::{
    backend::{Backend, ClearType, WindowSize},
    buffer::{Cell, CellWidth},
    layout::{Position, Size},
    style::{Color, Modifier},
};

use crate::ui::colour::SIXTEEN;

const RESET_STYLE: &[u8] = b"\x1b[0m";
const LINE_WRAP_OFF: &[u8] = b"\x1b[?7l";
const LINE_WRAP_ON: &[u8] = b"\x1b[?7h";

/// The attributes that screens use, each with the code that turns it on.
const ATTRIBUTES: [(Modifier, u16); 3] = [(Modifier::BOLD, 1), (Modifier::UNDERLINED, 4), (Modifier::REVERSED, 7)];

// The code for a colour is one of these two, plus the colour's number or one of the offsets below.
const FOREGROUND: u16 = 30;
const BACKGROUND: u16 = 40;
const EXTENDED_COLOUR: u16 = 8;
const DEFAULT_COLOUR: u16 = 9;
const BRIGHT_COLOURS: u16 = 60;

pub(super) struct AnsiBackend<W> {
    out: W,
    /// The size to report. It is kept here because asking the terminal would slow every frame.
    pub(super) size: Size,
    /// What the next flush will send, so that a frame goes out in one write.
    unsent: Vec<u8>,
    /// Where the terminal's cursor is, if that is known.
    cursor: Option<Position>,
    /// The style that the terminal is writing in. Between frames it is the default.
    style: CellStyle,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct CellStyle {
    foreground: Color,
    background: Color,
    modifier: Modifier,
}

/// Whether a terminal may give this symbol other columns than ratatui does, or leave a part of it on the screen when
/// it is written over. That holds for wide characters and for clusters of several, such as `❤️` and `कि`.
pub(super) fn has_uncertain_width(symbol: &str) -> bool {
    // Nearly every cell holds ASCII, a box character or a block, and these need no measuring.
    if matches!(symbol.as_bytes(), [_] | [0xE2, 0x94..=0x96, _]) {
        return false;
    }
    symbol.chars().count() != 1 || symbol.cell_width() != 1
}

fn is_bright(colour: Color) -> bool {
    !matches!(colour, Color::Rgb(..) | Color::Indexed(_)) && SIXTEEN[8..].iter().any(|(bright, _)| *bright == colour)
}

impl<W> AnsiBackend<W> {
    pub(super) fn new(out: W, size: Size) -> Self {
        Self { out, size, unsent: Vec::new(), cursor: None, style: CellStyle::default() }
    }

    fn write_narrow_cell(&mut self, position: Position, cell: &Cell) {
        let mut symbol = cell.symbol();
        let mut style = CellStyle { foreground: cell.fg, background: cell.bg, modifier: cell.modifier };
        if style.modifier.is_empty() {
            if symbol == " " {
                // A space shows no foreground, so the current one will do.
                style.foreground = self.style.foreground;
            } else if symbol == "▀" && self.is_cheaper_swapped(style) {
                // The lower half block draws the same two pixels when its colours are swapped.
                symbol = "▄";
                std::mem::swap(&mut style.foreground, &mut style.background);
            }
        }
        self.move_to(position);
        self.set_style(style);
        self.unsent.extend_from_slice(symbol.as_bytes());
        self.cursor = Some(Position::new(position.x + 1, position.y));
    }

    fn is_cheaper_swapped(&self, style: CellStyle) -> bool {
        // The default foreground and the default background are two colours, so neither can change sides.
        let can_swap = style.foreground != Color::Reset && style.background != Color::Reset;
        can_swap && (style.foreground == self.style.background || style.background == self.style.foreground)
    }

    fn write_uncertain_cell(&mut self, position: Position, cell: &Cell) {
        self.set_style(CellStyle { foreground: cell.fg, background: cell.bg, modifier: cell.modifier });

        // The terminal may draw the symbol narrower than ratatui expects, so its columns are blanked first.
        self.move_to(position);
        self.unsent.extend(std::iter::repeat_n(b' ', cell.cell_width().into()));
        self.cursor = None;

        // It may also draw the symbol wider, which must not spill into the next row.
        self.move_to(position);
        self.unsent.extend_from_slice(LINE_WRAP_OFF);
        self.unsent.extend_from_slice(cell.symbol().as_bytes());
        self.unsent.extend_from_slice(LINE_WRAP_ON);
        self.cursor = None;
    }

    fn move_to(&mut self, position: Position) {
        if self.cursor != Some(position) {
            self.start_sequence();
            self.push_parameters(&[position.y + 1, position.x + 1]);
            self.end_sequence(b'H');
            self.cursor = Some(position);
        }
    }

    fn set_style(&mut self, style: CellStyle) {
        if style == self.style {
            return;
        }
        self.start_sequence();
        // The Linux console shows a bright colour by turning bold on, and a later colour does not turn it off.
        let leaves_bright = is_bright(self.style.foreground) && !is_bright(style.foreground);
        if style.modifier != self.style.modifier || leaves_bright {
            // Code 0 turns off every attribute, and both colours with them.
            self.push_parameters(&[0]);
            self.style = CellStyle::default();
            for (attribute, code) in ATTRIBUTES {
                if style.modifier.contains(attribute) {
                    self.push_parameters(&[code]);
                }
            }
        }
        if style.foreground != self.style.foreground {
            self.push_colour(FOREGROUND, style.foreground);
        }
        if style.background != self.style.background {
            self.push_colour(BACKGROUND, style.background);
        }
        self.end_sequence(b'm');
        self.style = style;
    }

    fn push_colour(&mut self, layer: u16, colour: Color) {
        match colour {
            Color::Rgb(red, green, blue) => {
                self.push_parameters(&[layer + EXTENDED_COLOUR, 2, red.into(), green.into(), blue.into()]);
            }
            Color::Indexed(index) => self.push_parameters(&[layer + EXTENDED_COLOUR, 5, index.into()]),
            named => {
                let offset = match SIXTEEN.iter().position(|(known, _)| *known == named) {
                    Some(number @ ..8) => number as u16,
                    Some(number) => BRIGHT_COLOURS + number as u16 - 8,
                    None => DEFAULT_COLOUR,
                };
                self.push_parameters(&[layer + offset]);
            }
        }
    }

    fn start_sequence(&mut self) {
        self.unsent.extend_from_slice(b"\x1b[");
    }

    /// Writes each number with a semicolon after it. A frame has thousands, and `write!` is several times slower.
    fn push_parameters(&mut self, numbers: &[u16]) {
        for &number in numbers {
            for place in [10_000, 1000, 100, 10] {
                if number >= place {
                    self.unsent.push(b'0' + (number / place % 10) as u8);
                }
            }
            self.unsent.extend_from_slice(&[b'0' + (number % 10) as u8, b';']);
        }
    }

    /// Puts the command's letter in place of the last parameter's semicolon.
    fn end_sequence(&mut self, command: u8) {
        self.unsent.pop();
        self.unsent.push(command);
    }
}

impl<W: Write> Backend for AnsiBackend<W> {
    type Error = io::Error;

    fn draw<'a, I>(&mut self, changes: I) -> io::Result<()>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        let mut changes = changes.peekable();
        if changes.peek().is_some() {
            // Another program may have written to the terminal since the last frame.
            self.cursor = None;
        }
        // This is the first position after the last wide symbol. ratatui may list a cell that the symbol covers, and
        // writing that cell would erase the symbol.
        let mut uncovered = Position::ORIGIN;
        for (x, y, cell) in changes {
            if y == uncovered.y && x < uncovered.x {
                continue;
            }
            if has_uncertain_width(cell.symbol()) {
                self.write_uncertain_cell(Position::new(x, y), cell);
                uncovered = Position::new(x + cell.cell_width(), y);
            } else {
                self.write_narrow_cell(Position::new(x, y), cell);
            }
        }
        if self.style != CellStyle::default() {
            self.unsent.extend_from_slice(RESET_STYLE);
            self.style = CellStyle::default();
        }
        Ok(())
    }

    /// Does nothing, because `Modes` keeps the cursor hidden.
    fn hide_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// Does nothing, because `Modes` shows the cursor again. A `Terminal` calls this as it is dropped and prints any
    /// failure, which would abort the program if its window has been closed.
    fn show_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// Always fails, because the terminal's reply would go to the input thread.
    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.move_to(position.into());
        // This ends a frame. It is sent here so that it does not wait while ratatui blanks its spare buffer.
        self.flush()
    }

    fn clear(&mut self) -> io::Result<()> {
        // Another program may have left a style on, and some terminals erase with the current background.
        self.unsent.extend_from_slice(RESET_STYLE);
        self.unsent.extend_from_slice(b"\x1b[2J");
        self.cursor = None;
        Ok(())
    }

    /// A full-screen `Terminal` only ever clears the whole screen.
    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        match region {
            ClearType::All => self.clear(),
            _ => Err(io::ErrorKind::Unsupported.into()),
        }
    }

    fn size(&self) -> io::Result<Size> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize { columns_rows: self.size, pixels: Size::ZERO })
    }

    fn flush(&mut self) -> io::Result<()> {
        let written = self.out.write_all(&self.unsent);
        self.unsent.clear();
        written?;
        self.out.flush()
    }
}

#[cfg(test)]
impl AnsiBackend<Vec<u8>> {
    pub(super) fn take_output(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.out)
    }
}
