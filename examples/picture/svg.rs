//! Terminal screens as one SVG, two abreast. Blocks and lines are shapes, so that no font can leave gaps in them.

use std::collections::BTreeMap;

use vt100::{Color, Screen};

pub const COLUMNS: u16 = 100;
pub const ROWS: u16 = 30;
const WIDTH: u16 = 8;
const HEIGHT: u16 = 16;
const MARGIN: u16 = 8;

/// Left, top, width and height within a cell.
type Shape = [u16; 4];

/// Placed one by one, so that a font of another width cannot drift far.
struct Word {
    x: u16,
    end: u16,
    y: u16,
    ink: Color,
    is_bold: bool,
    text: String,
}

fn shapes(glyph: char) -> Option<Vec<Shape>> {
    let pick =
        |parts: [Shape; 4], mask: usize| (0..4).filter(|part| mask >> part & 1 == 1).map(|part| parts[part]).collect();
    let place = |glyphs: &str| glyphs.chars().position(|known| known == glyph);
    let quarters =
        || place(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟").map(|mask| pick([[0, 0, 4, 8], [4, 0, 4, 8], [0, 8, 4, 8], [4, 8, 4, 8]], mask));
    let eighths = || {
        place("▁▂▃▄▅▆▇█").map(|eighths| 2 * eighths as u16 + 2).map(|height| vec![[0, HEIGHT - height, WIDTH, height]])
    };
    let lines =
        || place("   ─ ╯╰┴ ╮╭┬│┤").map(|mask| pick([[0, 8, 5, 1], [4, 8, 4, 1], [4, 0, 1, 9], [4, 8, 1, 8]], mask));
    eighths().or_else(quarters).or_else(lines).or((glyph == '▒').then(|| vec![[0, 0, WIDTH, HEIGHT]]))
}

fn hex(colour: Color) -> String {
    let Color::Rgb(red, green, blue) = colour else { return "#000".into() };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn screen(screen: &Screen) -> String {
    let paper = screen.cell(0, 0).unwrap().bgcolor();
    let mut layers: [BTreeMap<String, String>; 2] = Default::default();
    let mut words: Vec<Word> = Vec::new();
    for (row, column) in (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (row, column))) {
        let cell = screen.cell(row, column).unwrap();
        let (ink, back) =
            if cell.inverse() { (cell.bgcolor(), cell.fgcolor()) } else { (cell.fgcolor(), cell.bgcolor()) };
        let (x, y, glyph) = (column * WIDTH, row * HEIGHT, cell.contents().chars().next().unwrap_or(' '));
        let mut paint = |layer: usize, colour, [left, top, width, height]: Shape| {
            *layers[layer].entry(hex(colour)).or_default() +=
                &format!("M{} {}h{width}v{height}h-{width}z", x + left, y + top);
        };
        if back != paper {
            paint(0, back, [0, 0, WIDTH, HEIGHT]);
        }
        if let Some(shapes) = shapes(glyph) {
            shapes.into_iter().for_each(|shape| paint(1, ink, shape));
        } else {
            let letter = if "<>&".contains(glyph) { format!("&#{};", u32::from(glyph)) } else { glyph.into() };
            match words.last_mut() {
                Some(word) if (word.end, word.y, word.ink, word.is_bold) == (x, y, ink, cell.bold()) => {
                    word.end += WIDTH;
                    word.text += &letter;
                }
                _ => words.push(Word { x, end: x + WIDTH, y, ink, is_bold: cell.bold(), text: letter }),
            }
        }
    }
    let (width, height) = (COLUMNS * WIDTH + 8, ROWS * HEIGHT + 8);
    let window = format!("<rect x='-4' y='-4' width='{width}' height='{height}' rx='6' fill='{}'/>\n", hex(paper));
    let paths = layers.iter().flatten().map(|(colour, path)| format!("<path fill='{colour}' d='{path}'/>\n"));
    let texts = words.iter().map(|Word { x, y, ink, is_bold, text, .. }| {
        let weight = if *is_bold { " font-weight='bold'" } else { "" };
        format!("<text x='{x}' y='{}' fill='{}'{weight}>{text}</text>\n", y + 12, hex(*ink))
    });
    [window].into_iter().chain(paths).chain(texts).collect()
}

pub fn picture(screens: &[Screen]) -> String {
    let (across, down) = (COLUMNS * WIDTH + 2 * MARGIN, ROWS * HEIGHT + 2 * MARGIN);
    let placed = (0..).zip(screens).map(|(place, one)| {
        format!(
            "<g transform='translate({} {})'>\n{}</g>\n",
            place % 2 * across + MARGIN,
            place / 2 * down + MARGIN,
            screen(one)
        )
    });
    let size = format!("viewBox='0 0 {} {}'", 2 * across, screens.len().div_ceil(2) as u16 * down);
    let font = "font-family='DejaVu Sans Mono, Menlo, Consolas, monospace' font-size='13.3'";
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' {size} {font} shape-rendering='crispEdges'>\n{}</svg>\n",
        placed.collect::<String>()
    )
}
