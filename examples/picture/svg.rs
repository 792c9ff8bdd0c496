//! Turns terminal screens into one SVG, two to a row.
//!
//! Block and line characters are drawn as rectangles and not as text, so that no font can leave gaps between them.

use std::collections::BTreeMap;

use vt100::{Cell, Color, Screen};

pub const COLUMNS: u16 = 100;
pub const ROWS: u16 = 30;

// These sizes are in pixels.
const CELL_WIDTH: u16 = 8;
const CELL_HEIGHT: u16 = 16;
/// How far below the top of its cell the text stands.
const BASELINE: u16 = 12;
/// How far a screen's background reaches beyond its cells.
const PADDING: u16 = 4;
const MARGIN: u16 = 8;

/// A rectangle within a cell, as its left, top, width and height.
type Shape = [u16; 4];

const WHOLE_CELL: Shape = [0, 0, CELL_WIDTH, CELL_HEIGHT];
const EIGHTH_BLOCKS: &str = "▁▂▃▄▅▆▇█";

/// The top left, top right, bottom left and bottom right quarters of a cell.
const QUARTERS: [Shape; 4] = [[0, 0, 4, 8], [4, 0, 4, 8], [0, 8, 4, 8], [4, 8, 4, 8]];
/// A glyph's position in this string, in binary, says which of the `QUARTERS` it has.
const QUARTER_GLYPHS: &str = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟";

/// The lines that go left, right, up and down from the centre of a cell.
const ARMS: [Shape; 4] = [[0, 8, 5, 1], [4, 8, 4, 1], [4, 0, 1, 9], [4, 8, 1, 8]];
/// A glyph's position in this string, in binary, says which of the `ARMS` it has. The spaces are unused positions.
const LINE_GLYPHS: &str = "   ─ ╯╰┴ ╮╭┬│┤";

pub fn picture(screens: &[Screen]) -> String {
    let tile_width = COLUMNS * CELL_WIDTH + 2 * MARGIN;
    let tile_height = ROWS * CELL_HEIGHT + 2 * MARGIN;
    let tile_rows = screens.len().div_ceil(2) as u16;
    let size = format!("viewBox='0 0 {} {}'", 2 * tile_width, tile_rows * tile_height);
    let font = "font-family='DejaVu Sans Mono, Menlo, Consolas, monospace' font-size='13.3'";

    let mut svg = format!("<svg xmlns='http://www.w3.org/2000/svg' {size} {font} shape-rendering='crispEdges'>\n");
    for (index, screen) in (0..).zip(screens) {
        let x = index % 2 * tile_width + MARGIN;
        let y = index / 2 * tile_height + MARGIN;
        svg += &format!("<g transform='translate({x} {y})'>\n{}</g>\n", Drawing::of(screen).to_svg());
    }
    svg + "</svg>\n"
}

/// Everything that is drawn for one screen, from the back to the front.
struct Drawing {
    background: Color,
    cell_backgrounds: Layer,
    shapes: Layer,
    words: Vec<Word>,
}

impl Drawing {
    fn of(screen: &Screen) -> Self {
        let mut drawing = Self {
            background: screen.cell(0, 0).unwrap().bgcolor(),
            cell_backgrounds: Layer::default(),
            shapes: Layer::default(),
            words: Vec::new(),
        };
        for row in 0..ROWS {
            for column in 0..COLUMNS {
                drawing.add_cell(screen.cell(row, column).unwrap(), column * CELL_WIDTH, row * CELL_HEIGHT);
            }
        }
        drawing
    }

    fn add_cell(&mut self, cell: &Cell, x: u16, y: u16) {
        let foreground = if cell.inverse() { cell.bgcolor() } else { cell.fgcolor() };
        let background = if cell.inverse() { cell.fgcolor() } else { cell.bgcolor() };
        if background != self.background {
            self.cell_backgrounds.add(WHOLE_CELL, x, y, background);
        }
        let glyph = cell.contents().chars().next().unwrap_or(' ');
        match shapes_of(glyph) {
            Some(shapes) => {
                for shape in shapes {
                    self.shapes.add(shape, x, y, foreground);
                }
            }
            None => self.add_letter(glyph, x, y, foreground, cell.bold()),
        }
    }

    /// Adds a letter to the last word if it carries on from it in the same style, and otherwise starts a new word.
    fn add_letter(&mut self, letter: char, x: u16, y: u16, colour: Color, is_bold: bool) {
        let text = if "<>&".contains(letter) { format!("&#{};", u32::from(letter)) } else { letter.into() };
        match self.words.last_mut() {
            Some(word) if word.end_x == x && word.y == y && word.colour == colour && word.is_bold == is_bold => {
                word.end_x += CELL_WIDTH;
                word.text += &text;
            }
            _ => self.words.push(Word { x, end_x: x + CELL_WIDTH, y, colour, is_bold, text }),
        }
    }

    fn to_svg(&self) -> String {
        let width = COLUMNS * CELL_WIDTH + 2 * PADDING;
        let height = ROWS * CELL_HEIGHT + 2 * PADDING;
        let fill = hex(self.background);
        let mut svg =
            format!("<rect x='-{PADDING}' y='-{PADDING}' width='{width}' height='{height}' rx='6' fill='{fill}'/>\n");
        svg += &self.cell_backgrounds.to_svg();
        svg += &self.shapes.to_svg();
        for word in &self.words {
            svg += &word.to_svg();
        }
        svg
    }
}

/// Rectangles, gathered into one SVG path for each colour to keep the file small.
#[derive(Default)]
struct Layer {
    paths_by_colour: BTreeMap<String, String>,
}

impl Layer {
    /// Adds a shape to the cell whose top left corner is at `x` and `y`.
    fn add(&mut self, [left, top, width, height]: Shape, x: u16, y: u16, colour: Color) {
        let path = self.paths_by_colour.entry(hex(colour)).or_default();
        *path += &format!("M{} {}h{width}v{height}h-{width}z", x + left, y + top);
    }

    fn to_svg(&self) -> String {
        self.paths_by_colour.iter().map(|(colour, path)| format!("<path fill='{colour}' d='{path}'/>\n")).collect()
    }
}

/// Each word is placed by itself, so that text in a font of another width cannot drift far from its cells.
struct Word {
    x: u16,
    end_x: u16,
    y: u16,
    colour: Color,
    is_bold: bool,
    text: String,
}

impl Word {
    fn to_svg(&self) -> String {
        let weight = if self.is_bold { " font-weight='bold'" } else { "" };
        let fill = hex(self.colour);
        format!("<text x='{}' y='{}' fill='{fill}'{weight}>{}</text>\n", self.x, self.y + BASELINE, self.text)
    }
}

/// The rectangles that make up a glyph, or `None` if it is to be drawn as text. A space has no rectangles.
fn shapes_of(glyph: char) -> Option<Vec<Shape>> {
    let position_in = |glyphs: &str| glyphs.chars().position(|known| known == glyph);
    if let Some(position) = position_in(EIGHTH_BLOCKS) {
        let height = (position as u16 + 1) * CELL_HEIGHT / 8;
        Some(vec![[0, CELL_HEIGHT - height, CELL_WIDTH, height]])
    } else if let Some(bits) = position_in(QUARTER_GLYPHS) {
        Some(selected(QUARTERS, bits))
    } else if let Some(bits) = position_in(LINE_GLYPHS) {
        Some(selected(ARMS, bits))
    } else if glyph == '▒' {
        Some(vec![WHOLE_CELL])
    } else {
        None
    }
}

/// The shapes whose bits are set, where bit 0 stands for the first shape.
fn selected(shapes: [Shape; 4], bits: usize) -> Vec<Shape> {
    (0..shapes.len()).filter(|index| (bits >> index) & 1 == 1).map(|index| shapes[index]).collect()
}

fn hex(colour: Color) -> String {
    let Color::Rgb(red, green, blue) = colour else { return "#000".into() };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
