//! Shows frames in the page. ratzilla's backend makes an element for each cell, and changes those that differ.

use std::io;

use ratatui::{
    Terminal, TerminalOptions, Viewport,
    backend::Backend,
    buffer::{Buffer, Cell},
    style::Color,
};
use ratzilla::DomBackend;
use unicode_width::UnicodeWidthStr;
use web_sys::Element;

use crate::{
    app::App,
    ui::{
        colour::{self, Rgb},
        drawn::Drawn,
        skin::{Abilities, Depth, Glyphs},
    },
};

const ABILITIES: Abilities = Abilities { depth: Depth::True, glyphs: Glyphs::All };
const SCREEN_ID: &str = "screen";
/// These stand for a terminal's own colours.
const DEFAULT_TEXT: Rgb = [229, 229, 229];
const DEFAULT_BACKGROUND: Rgb = [20, 20, 20];
/// A font's blocks and lines do not fill a cell exactly, and leave seams. So `web/page.css` draws these.
const SHAPES: &str = "▀▁▂▃▄▅▆▇█▌▐▖▗▘▙▚▛▜▝▞▟─━│┃┬┴├┤┼╭╮╰╯";

pub(super) struct Display {
    terminal: Terminal<DomBackend>,
    screen: Element,
    /// The shape in each cell of the last frame, if it had one.
    shapes: Vec<Option<char>>,
    /// The text of each row of the last frame.
    lines: Vec<String>,
    background: Color,
}

impl Display {
    pub(super) fn new() -> io::Result<Self> {
        let screen = web_sys::window().and_then(|window| window.document()?.get_element_by_id(SCREEN_ID));
        let screen = screen.ok_or_else(|| io::Error::other("the page has no screen"))?;
        screen.set_text_content(None);
        let mut backend = DomBackend::new_by_id(SCREEN_ID)?;
        // The backend's `size` is a guess from the window. Only this is the size of the grid that it has made.
        let size = backend.window_size()?.columns_rows;
        let terminal = Terminal::with_options(backend, TerminalOptions { viewport: Viewport::Fixed(size.into()) })?;
        Ok(Self { terminal, screen, shapes: Vec::new(), lines: Vec::new(), background: Color::Reset })
    }

    pub(super) fn draw(&mut self, app: &App) -> io::Result<Drawn> {
        let mut drawn = Drawn::default();
        let mut shapes = Vec::new();
        let completed = self.terminal.draw(|frame| {
            drawn = app.draw(ABILITIES, frame.buffer_mut());
            for cell in &mut frame.buffer_mut().content {
                cell.fg = exact(cell.fg, DEFAULT_TEXT);
                cell.bg = exact(cell.bg, DEFAULT_BACKGROUND);
                shapes.push(take_shape(cell));
            }
        })?;
        let lines = lines_of(completed.buffer);
        // The last cell is in the footer, which has the theme's background.
        self.background = completed.buffer.content.last().map_or(Color::Reset, |cell| cell.bg);
        self.update_elements(&shapes, &lines);
        self.shapes = shapes;
        self.lines = lines;
        Ok(drawn)
    }

    /// The theme's background, as CSS writes it.
    pub(super) fn background(&self) -> String {
        self.background.to_string()
    }

    /// Gives each cell its shape, and each row its text as a label, so that a screen reader does not spell it out.
    fn update_elements(&self, shapes: &[Option<char>], lines: &[String]) -> Option<()> {
        let rows = self.screen.first_element_child()?.children();
        let width = shapes.len().checked_div(lines.len())?;
        for (y, line) in lines.iter().enumerate() {
            let row = rows.item(y as u32)?;
            if self.lines.get(y) != Some(line) {
                row.set_attribute("role", "img").ok();
                row.set_attribute("aria-label", line).ok();
                row.set_attribute("aria-hidden", if line.is_empty() { "true" } else { "false" }).ok();
            }
            let cells = row.children();
            for x in 0..width {
                let index = y * width + x;
                if self.shapes.get(index).copied().flatten() != shapes[index] {
                    cells.item(x as u32)?.set_class_name(&shapes[index].map(String::from).unwrap_or_default());
                }
            }
        }
        Some(())
    }
}

/// The backend has no default colours to reverse, and its named ones are not those that the themes expect.
fn exact(wanted: Color, default: Rgb) -> Color {
    let named = colour::SIXTEEN.iter().position(|&(name, _)| name == wanted);
    let [red, green, blue] =
        colour::known(wanted).or(named.map(|index| colour::of_index(index as u8))).unwrap_or(default);
    Color::Rgb(red, green, blue)
}

/// Leaves a space in place of a symbol that is one of the [`SHAPES`], and returns that symbol.
fn take_shape(cell: &mut Cell) -> Option<char> {
    let shape = cell.symbol().parse().ok().filter(|&symbol: &char| !symbol.is_ascii() && SHAPES.contains(symbol))?;
    cell.set_char(' ');
    Some(shape)
}

fn lines_of(frame: &Buffer) -> Vec<String> {
    let mut lines = Vec::new();
    for row in frame.content.chunks(frame.area.width.max(1).into()) {
        let mut line = String::new();
        let mut column = 0;
        while let Some(cell) = row.get(column) {
            line += cell.symbol();
            // A wide symbol also covers the next cell.
            column += cell.symbol().width().max(1);
        }
        lines.push(line.trim().into());
    }
    lines
}
