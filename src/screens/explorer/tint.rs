//! The colours that carry a meaning in the explorers: which row of fusc a term is in, and which way a digit steps.

use ratatui::style::Style;

use crate::ui::{
    Ui,
    colour::{self, Rgb},
    theme::Role,
};

/// A colour, and the theme's role that replaces it in a terminal that cannot show it.
#[derive(Clone, Copy)]
struct Tint {
    rgb: Rgb,
    fallback: Role,
}

const BLUE: Tint = Tint { rgb: [110, 175, 255], fallback: Role::You };
const TEAL: Tint = Tint { rgb: [90, 215, 200], fallback: Role::Token };
const GREEN: Tint = Tint { rgb: [150, 220, 110], fallback: Role::Good };
const YELLOW: Tint = Tint { rgb: [245, 205, 90], fallback: Role::Gold };
const ORANGE: Tint = Tint { rgb: [255, 150, 100], fallback: Role::Rival };
const PINK: Tint = Tint { rgb: [235, 130, 220], fallback: Role::Copper };
const ROW_TINTS: [Tint; 6] = [BLUE, TEAL, GREEN, YELLOW, ORANGE, PINK];

const FULL_BRIGHTNESS: f32 = 1.0;
const STRIPE_BRIGHTNESS: f32 = 0.82;
const SHADE_BRIGHTNESS: f32 = 0.65;

impl Tint {
    fn style(self, ui: &Ui, brightness: f32) -> Style {
        Style::new().fg(ui.skin.paint_or(colour::lit(self.rgb, brightness), self.fallback))
    }
}

/// The colour of a row of fusc, which is the same in every view.
pub(crate) fn of_row(ui: &Ui, row: usize) -> Style {
    ROW_TINTS[row % ROW_TINTS.len()].style(ui, FULL_BRIGHTNESS)
}

/// A darker shade of [`of_row`].
pub(crate) fn shade_of_row(ui: &Ui, row: usize) -> Style {
    ROW_TINTS[row % ROW_TINTS.len()].style(ui, SHADE_BRIGHTNESS)
}

/// The colour of the digit at `place`, which tells whether it is the first digit, a step up or a step down.
pub(crate) fn of_step(ui: &Ui, digits: &[u8], place: usize) -> Style {
    step_tint(digits, place).style(ui, FULL_BRIGHTNESS)
}

/// Like [`of_step`], but every other digit is a little darker, so that bars which touch can be told apart.
pub(crate) fn of_striped_step(ui: &Ui, digits: &[u8], place: usize) -> Style {
    let brightness = if place % 2 == 1 { STRIPE_BRIGHTNESS } else { FULL_BRIGHTNESS };
    step_tint(digits, place).style(ui, brightness)
}

fn step_tint(digits: &[u8], place: usize) -> Tint {
    if place == 0 {
        BLUE
    } else if digits[place - 1] < digits[place] {
        GREEN
    } else {
        ORANGE
    }
}
