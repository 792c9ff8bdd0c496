//! Where each coin is drawn, at its true relative size. A line that is too long shows only its two ends.
//!
//! A coin's *place* is its index in the line as the game began. A coin that is taken leaves its place empty, so the
//! others do not shift. A line's *scale* is the diameter in pixels of its largest coin, or of a £2 coin if that is
//! larger. A pixel is one column wide and half a row tall.

use std::ops::Range;

use ratatui::layout::Rect;

use super::{
    Coins,
    mint::{USUAL_LARGEST_MM, design_of},
};
use crate::ui::geometry::{cells, middle, part};

const LARGEST_SCALE: u16 = 34;
const SMALLEST_SCALE: u16 = 4;
const FEWEST_ROWS: u16 = 3;
/// A long line is drawn large enough to show about this many coins.
const COINS_IN_VIEW: u16 = 9;
/// A gap stands for the hidden middle of a long line. It shows their number, with the word `more` under it.
const GAP_WIDTH: u16 = 6;

/// Where one coin is drawn.
pub(super) struct Slot {
    /// The coin's index in the whole line.
    pub(super) place: usize,
    pub(super) area: Rect,
    /// The coin's diameter in pixels.
    pub(super) diameter: f32,
}

/// Where the whole line is drawn.
pub(super) struct LineLayout {
    pub(super) slots: Vec<Slot>,
    /// The places in the middle of the line that are out of view.
    pub(super) hidden: Range<usize>,
    /// The gap that stands for the hidden places.
    pub(super) gap: Rect,
    /// The area around all the slots.
    pub(super) area: Rect,
}

impl LineLayout {
    pub(super) fn new(game: &Coins, room: Rect) -> Self {
        let sizes = CoinSizes::of(game);
        let remaining = game.remaining_places();
        let mut shown: Vec<usize> = (0..game.whole_line().len()).collect();

        let fitting_scale = scales(room).find(|&scale| sizes.width(&shown, scale) <= room.width.into());
        let scale = match fitting_scale {
            Some(scale) => scale,
            None => {
                // One empty place is kept on each side of the remaining coins, for the outline of the coin just taken.
                let near_the_coins = remaining.start.saturating_sub(1)..remaining.end + 1;
                shown.retain(|place| near_the_coins.contains(place));
                scales(room).find(|&scale| scale * COINS_IN_VIEW <= room.width).unwrap_or(SMALLEST_SCALE)
            }
        };

        let mut hidden = 0..0;
        while shown.len() > 2 && sizes.width(&shown, scale) + u32::from(gap_width(&hidden)) > room.width.into() {
            hide_more(&mut shown, &mut hidden, &remaining);
        }
        Self::centred(&sizes, scale, &shown, hidden, room)
    }

    /// Puts the shown coins side by side in the middle of `room`.
    fn centred(sizes: &CoinSizes, scale: u16, shown: &[usize], hidden: Range<usize>, room: Rect) -> Self {
        let area = middle(room, cells(sizes.width(shown, scale)) + gap_width(&hidden), rows_for(scale));
        let mut slots = Vec::new();
        let mut gap = Rect::ZERO;
        let mut x = 0;
        for &place in shown {
            if place == hidden.end && !hidden.is_empty() {
                gap = part(area, x, 0, GAP_WIDTH, area.height);
                x += GAP_WIDTH;
            }
            let diameter = sizes.diameter(place, scale);
            slots.push(Slot { place, area: part(area, x, 0, diameter.ceil() as u16, area.height), diameter });
            x += sizes.width_with_space(place, scale);
        }
        Self { slots, hidden, gap, area }
    }

    pub(super) fn slot(&self, place: usize) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.place == place)
    }
}

/// The number of rows is always odd, so that there is a middle one for the label.
fn rows_for(scale: u16) -> u16 {
    scale.div_ceil(2) | 1
}

/// The scales that are not too tall for `room`, largest first.
fn scales(room: Rect) -> impl Iterator<Item = u16> {
    let most_rows = room.height.max(FEWEST_ROWS);
    (SMALLEST_SCALE..=LARGEST_SCALE).rev().filter(move |&scale| rows_for(scale) <= most_rows)
}

fn gap_width(hidden: &Range<usize>) -> u16 {
    if hidden.is_empty() { 0 } else { GAP_WIDTH }
}

/// Hides the coin that is furthest from the two that can be taken. If only those two are left, it removes the empty
/// places instead, and these get no gap.
fn hide_more(shown: &mut Vec<usize>, hidden: &mut Range<usize>, remaining: &Range<usize>) {
    let left_end = remaining.start;
    let right_end = remaining.end.saturating_sub(1);
    let between = shown.iter().copied().filter(|&place| left_end < place && place < right_end);
    let innermost = between.max_by_key(|&place| (place - left_end).min(right_end - place));
    match innermost {
        Some(place) if (*hidden).is_empty() => *hidden = place..place + 1,
        Some(place) => *hidden = hidden.start.min(place)..hidden.end.max(place + 1),
        None => shown.retain(|&place| place == left_end || place == right_end),
    }
    shown.retain(|place| !hidden.contains(place));
}

/// What decides the size of each coin in the whole line, at any scale.
struct CoinSizes {
    millimetres: Vec<f32>,
    largest_millimetres: f32,
    label_widths: Vec<f32>,
}

impl CoinSizes {
    fn of(game: &Coins) -> Self {
        let mut millimetres = Vec::new();
        let mut label_widths = Vec::new();
        for &worth in game.whole_line() {
            millimetres.push(design_of(game.currency(), worth).millimetres);
            label_widths.push(game.money(worth).to_string().chars().count() as f32);
        }
        let largest_millimetres = millimetres.iter().copied().fold(USUAL_LARGEST_MM, f32::max);
        Self { millimetres, largest_millimetres, label_widths }
    }

    /// A coin is never too small for its label.
    fn diameter(&self, place: usize, scale: u16) -> f32 {
        let true_to_scale = self.millimetres[place] / self.largest_millimetres * f32::from(scale);
        true_to_scale.max(self.label_widths[place] + 1.0)
    }

    fn width_with_space(&self, place: usize, scale: u16) -> u16 {
        // The space after a coin is about a tenth of the scale.
        let space = (scale + 4) / 10;
        self.diameter(place, scale).ceil() as u16 + space
    }

    fn width(&self, places: &[usize], scale: u16) -> u32 {
        places.iter().map(|&place| u32::from(self.width_with_space(place, scale))).sum()
    }
}
