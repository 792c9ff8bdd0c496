//! The table that a board stands on, which is brightest in the middle.
//!
//! The edges and shadows of pieces can only be blended into a known colour, and the terminal's own background is not
//! one. So every painted board has a table under it.

use std::array;

use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    style::{Color, Modifier},
    widgets::Widget,
};

use crate::ui::{
    Ui,
    colour::{self, BLACK, Rgb},
    geometry::rows_mut,
    skin::Skin,
    theme::Role,
};

/// The light falls off in only this many steps, because neighbouring cells of one colour are cheap to send.
const STEPS: usize = 9;
/// The fall is added up in whole numbers, with this many to a step.
const UNITS_PER_STEP: usize = 256;
const LIGHT_IN_THE_CORNERS: f32 = 0.55;
/// A theme with a pure black background wants high contrast, so its tables are much darker.
const HIGH_CONTRAST_LIGHT: f32 = 0.3;

pub(crate) struct Felt<'a> {
    pub(crate) ui: &'a Ui,
    /// The colour in the middle of the table.
    pub(crate) colour: Rgb,
}

impl Felt<'_> {
    /// Paints the table, has `draw` put things on it, and then adjusts any text there so that it can be read.
    pub(crate) fn under(self, area: Rect, buf: &mut Buffer, draw: impl FnOnce(&mut Buffer)) {
        let skin = &self.ui.skin;
        self.render(area, buf);
        draw(buf);
        if skin.is_painted() {
            make_text_legible(area, buf, skin);
        }
    }

    /// The table's colour at each step, from the middle to the corners.
    fn shades(&self) -> [Color; STEPS + 1] {
        let skin = &self.ui.skin;
        let is_high_contrast = colour::known(skin.colour(Role::Background)) == Some(BLACK);
        let middle = if is_high_contrast { colour::lit(self.colour, HIGH_CONTRAST_LIGHT) } else { self.colour };
        // With only 256 colours the steps would show as stripes of other hues, so the table is plain.
        let whole_fall = if skin.has_true_colour() { 1.0 - LIGHT_IN_THE_CORNERS } else { 0.0 };
        array::from_fn(|step| {
            let light = 1.0 - whole_fall * step as f32 / STEPS as f32;
            skin.paint_or(colour::lit(middle, light), Role::Background)
        })
    }
}

impl Widget for Felt<'_> {
    /// Paints the bare table. Where boards are flat there is none.
    fn render(self, area: Rect, buf: &mut Buffer) {
        if !self.ui.skin.is_painted() {
            return;
        }
        let area = area.intersection(buf.area);
        let shades = self.shades();
        let column_falls: Vec<usize> = (0..area.width).map(|x| fall_along_axis(x, area.width)).collect();
        for (y, row) in (0..).zip(rows_mut(buf, area)) {
            let row_fall = fall_along_axis(y, area.height);
            for (cell, column_fall) in row.iter_mut().zip(&column_falls) {
                let step = (row_fall + column_fall) / UNITS_PER_STEP;
                cell.set_fg(Color::Reset).set_bg(shades[step]);
            }
        }
    }
}

/// How many units of light a cell loses by its place along one axis. The loss grows with the square of its distance
/// from the middle, and each axis accounts for half of the whole fall.
fn fall_along_axis(place: u16, length: u16) -> usize {
    // This runs from −1 at one edge to 1 at the other.
    let offset = (2.0 * f32::from(place) + 1.0) / f32::from(length) - 1.0;
    (offset.powi(2) * (STEPS * UNITS_PER_STEP / 2) as f32) as usize
}

fn make_text_legible(area: Rect, buf: &mut Buffer, skin: &Skin) {
    // The letters of a word share their colours, so the last answer is usually the next one too.
    let mut last_colours = None;
    let mut legible = Color::Reset;
    for row in rows_mut(buf, area) {
        for cell in row.iter_mut().filter(|cell| is_text(cell)) {
            let Some(background) = colour::known(cell.bg) else { continue };
            if last_colours != Some((cell.fg, cell.bg)) {
                last_colours = Some((cell.fg, cell.bg));
                legible = skin.legible(cell.fg, background);
            }
            cell.fg = legible;
        }
    }
}

fn is_text(cell: &Cell) -> bool {
    // These bytes are a space, and the blocks from ▀ to ▟ in UTF-8.
    let is_picture = matches!(cell.symbol().as_bytes(), b" " | [0xE2, 0x96, 0x80..=0x9F]);
    !is_picture || cell.modifier.contains(Modifier::REVERSED)
}
