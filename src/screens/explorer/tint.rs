//! Colours that carry a meaning in the explorers, each with the role that stands for it where nothing is painted.

use ratatui::style::Style;

use crate::ui::{Ui, colour, colour::Rgb, theme::Role};
type Tint = (Rgb, Role);

const ROWS: [Tint; 6] = [
    ([110, 175, 255], Role::You),
    ([90, 215, 200], Role::Token),
    ([150, 220, 110], Role::Good),
    ([245, 205, 90], Role::Gold),
    ([255, 150, 100], Role::Rival),
    ([235, 130, 220], Role::Copper),
];

fn shown(ui: &Ui, (rgb, role): Tint, light: f32) -> Style {
    Style::new().fg(ui.skin.paint_or(colour::lit(rgb, light), role))
}

/// A row of fusc has the same colour in every view.
pub(crate) fn of_row(ui: &Ui, row: usize) -> Style {
    shown(ui, ROWS[row % ROWS.len()], 1.0)
}

pub(crate) fn shade_of_row(ui: &Ui, row: usize) -> Style {
    shown(ui, ROWS[row % ROWS.len()], 0.65)
}

/// The digit at `place`, by whether it is a step up or down. Every other one may be a little darker.
pub(crate) fn of_step(ui: &Ui, digits: &[u8], place: usize, is_striped: bool) -> Style {
    let tint = match place.checked_sub(1) {
        None => ROWS[0],
        Some(before) if digits[before] < digits[place] => ROWS[2],
        Some(_) => ROWS[4],
    };
    shown(ui, tint, if is_striped && place % 2 == 1 { 0.82 } else { 1.0 })
}
