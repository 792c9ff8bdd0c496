//! Where each coin is drawn, at its true relative size.
//!
//! A long line is broken into *bands*, which are read like lines of text. If even that does not fit, the coins become
//! *chips*, which are labels one row tall. The last resort is to hide the middle of the line.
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
/// From this scale, coins are round enough to be told apart by their shapes.
pub(super) const CLEAR_SCALE: u16 = 8;
const SMALLEST_SCALE: u16 = 6;
/// The scale that stands for chips.
const CHIPS: u16 = 0;
/// With several bands, this many columns are kept on each side for a pointer or an arrow.
pub(super) const BAND_MARGIN: u16 = 2;
/// A gap stands for the hidden middle of a long line. It shows their number, as in `+24`.
const GAP_WIDTH: u16 = 5;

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
    pub(super) scale: u16,
    /// The area around the slots of each band, from the top.
    pub(super) bands: Vec<Rect>,
    /// The places in the middle of the line that are out of view.
    pub(super) hidden: Range<usize>,
    /// The gap that stands for the hidden places.
    pub(super) gap: Rect,
    /// The area around all the slots.
    pub(super) area: Rect,
}

/// One way to draw the line.
struct Plan {
    scale: u16,
    /// The places in each band.
    bands: Vec<Vec<usize>>,
    hidden: Range<usize>,
}

impl LineLayout {
    /// `rows_between` is the number of free rows between one band and the next.
    pub(super) fn new(game: &Coins, room: Rect, rows_between: u16) -> Self {
        let sizes = CoinSizes::of(game);
        let whole = |scales: &[u16]| plan_for_whole_line(&sizes, scales, room, rows_between);
        let scales_down_to = |smallest: u16| (smallest..=LARGEST_SCALE).rev().collect::<Vec<u16>>();
        let plan = whole(&scales_down_to(CLEAR_SCALE))
            .or_else(|| whole(&scales_down_to(SMALLEST_SCALE)))
            .or_else(|| whole(&[CHIPS]))
            .unwrap_or_else(|| plan_for_ends(&sizes, game.remaining_places(), room.width));
        Self::centred(&sizes, plan, room, rows_between)
    }

    /// Puts the bands in the middle of `room`, each starting under the one before.
    fn centred(sizes: &CoinSizes, plan: Plan, room: Rect, rows_between: u16) -> Self {
        let Plan { scale, bands, hidden } = plan;
        let widest = bands.iter().map(|places| sizes.width(places, scale)).max().unwrap_or(0);
        let area = middle(room, cells(widest) + gap_width(&hidden), height_of(bands.len(), scale, rows_between));
        let mut layout = Self { slots: Vec::new(), scale, bands: Vec::new(), hidden, gap: Rect::ZERO, area };
        for (index, places) in (0..).zip(&bands) {
            let band = part(area, 0, index * (rows_for(scale) + rows_between), area.width, rows_for(scale));
            layout.fill_band(sizes, places, band);
        }
        layout
    }

    fn fill_band(&mut self, sizes: &CoinSizes, places: &[usize], band: Rect) {
        let mut x = 0;
        for &place in places {
            if place == self.hidden.end && !self.hidden.is_empty() {
                self.gap = part(band, x, 0, GAP_WIDTH - 1, band.height);
                x += GAP_WIDTH;
            }
            let diameter = sizes.diameter(place, self.scale);
            self.slots.push(Slot { place, area: part(band, x, 0, diameter.ceil() as u16, band.height), diameter });
            x += diameter.ceil() as u16 + space_for(self.scale);
        }
        self.bands.push(part(band, 0, 0, x.saturating_sub(space_for(self.scale)), band.height));
    }

    pub(super) fn slot(&self, place: usize) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.place == place)
    }

    pub(super) fn is_broken(&self) -> bool {
        self.bands.len() > 1
    }
}

/// The fewest bands in which the whole line fits at one of these scales, and the first such scale.
fn plan_for_whole_line(sizes: &CoinSizes, scales: &[u16], room: Rect, rows_between: u16) -> Option<Plan> {
    let places: Vec<usize> = (0..sizes.millimetres.len()).collect();
    for count in 1..=usize::from(room.height.max(1)).min(places.len()) {
        let bands: Vec<Vec<usize>> = places.chunks(places.len().div_ceil(count)).map(<[usize]>::to_vec).collect();
        let width = if count == 1 { room.width } else { room.width.saturating_sub(2 * BAND_MARGIN) };
        let fits = |scale: u16| {
            height_of(bands.len(), scale, rows_between) <= room.height.max(1)
                && bands.iter().all(|band| sizes.width(band, scale) <= width.into())
        };
        if let Some(&scale) = scales.iter().find(|&&scale| fits(scale)) {
            return Some(Plan { scale, bands, hidden: 0..0 });
        }
    }
    None
}

/// One band of chips, with as many from each end as fit.
fn plan_for_ends(sizes: &CoinSizes, remaining: Range<usize>, width: u16) -> Plan {
    let mut shown: Vec<usize> = remaining.collect();
    let mut hidden = 0..0;
    while shown.len() > 2 && sizes.width(&shown, CHIPS) + u32::from(gap_width(&hidden)) > width.into() {
        let innermost = shown.len() / 2;
        let place = shown.remove(innermost);
        hidden = if hidden.is_empty() { place..place + 1 } else { hidden.start.min(place)..hidden.end.max(place + 1) };
    }
    Plan { scale: CHIPS, bands: vec![shown], hidden }
}

/// The number of rows is always odd, so that there is a middle one for the label.
fn rows_for(scale: u16) -> u16 {
    scale.div_ceil(2) | 1
}

fn height_of(bands: usize, scale: u16, rows_between: u16) -> u16 {
    cells(bands).saturating_mul(rows_for(scale) + rows_between).saturating_sub(rows_between)
}

/// The space between two coins is about a tenth of the scale.
fn space_for(scale: u16) -> u16 {
    ((scale + 4) / 10).max(1)
}

fn gap_width(hidden: &Range<usize>) -> u16 {
    if hidden.is_empty() { 0 } else { GAP_WIDTH }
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

    /// A coin always has room for its label and a rim. A chip is as wide as its label.
    fn diameter(&self, place: usize, scale: u16) -> f32 {
        if scale == CHIPS {
            return self.label_widths[place];
        }
        let true_to_scale = self.millimetres[place] / self.largest_millimetres * f32::from(scale);
        true_to_scale.max(self.label_widths[place] + 2.0)
    }

    fn width(&self, places: &[usize], scale: u16) -> u32 {
        let space = u32::from(space_for(scale));
        let with_spaces: u32 = places.iter().map(|&place| self.diameter(place, scale).ceil() as u32 + space).sum();
        with_spaces.saturating_sub(space)
    }
}
