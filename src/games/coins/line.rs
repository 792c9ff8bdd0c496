//! Where the coins lie, at their true relative sizes: all of them where they fit, and else both ends.

use std::ops::Range;

use ratatui::layout::Rect;

use super::{
    Coins,
    mint::{USUAL_LARGEST_MM, minted},
};
use crate::ui::geometry::{cells, middle, part};

const TALLEST: u16 = 17;
const SHORTEST: u16 = 3;
/// A long line is drawn large enough to show about this many.
const COINS_IN_VIEW: u16 = 9;
/// Room for `87 more`.
const BREAK_WIDTH: u16 = 6;

pub(super) struct Slot {
    /// In the whole line.
    pub(super) place: usize,
    pub(super) area: Rect,
    /// In pixels.
    pub(super) diameter: f32,
}

pub(super) struct Lie {
    pub(super) slots: Vec<Slot>,
    /// The places out of view, and the gap that stands for them.
    pub(super) hidden: Range<usize>,
    pub(super) gap: Rect,
    pub(super) row: Rect,
}

impl Lie {
    pub(super) fn new(coins: &Coins, area: Rect) -> Self {
        let (line, currency) = (coins.whole_line(), coins.currency());
        let largest = line.iter().map(|&worth| minted(currency, worth).millimetres).fold(USUAL_LARGEST_MM, f32::max);
        let writing: Vec<f32> =
            line.iter().map(|&worth| coins.money(worth).to_string().chars().count() as f32).collect();
        // `across` is the largest coin's diameter. None is too small for its writing.
        let diameter = |place: usize, across: u16| {
            (minted(currency, line[place]).millimetres / largest * f32::from(across)).max(writing[place] + 1.0)
        };
        let pitch = |place: usize, across: u16| diameter(place, across).ceil() as u16 + (across + 4) / 10;
        let width =
            |places: &[usize], across: u16| places.iter().map(|&place| u32::from(pitch(place, across))).sum::<u32>();
        // An odd number of rows has a middle one for the writing.
        let rows = |across: u16| across.div_ceil(2) | 1;
        let sizes = || (4..=2 * TALLEST).rev().filter(|&across| rows(across) <= area.height.max(SHORTEST));

        let mut shown: Vec<usize> = (0..line.len()).collect();
        let mut hidden = 0..0;
        let across = sizes().find(|&across| width(&shown, across) <= area.width.into()).unwrap_or_else(|| {
            // One place beyond each end, where the coin just taken leaves its ring.
            shown.retain(|&place| (coins.places().start.saturating_sub(1)..=coins.places().end).contains(&place));
            sizes().find(|&across| across * COINS_IN_VIEW <= area.width).unwrap_or(4)
        });
        while shown.len() > 2
            && width(&shown, across) + u32::from(BREAK_WIDTH) * u32::from(!hidden.is_empty()) > area.width.into()
        {
            let ends = [coins.places().start, coins.places().end.saturating_sub(1)];
            let between = shown
                .iter()
                .filter(|&&place| place > ends[0] && place < ends[1])
                .max_by_key(|&&place| (place - ends[0]).min(ends[1] - place));
            match between.copied() {
                Some(place) => {
                    hidden = if hidden.is_empty() {
                        place..place + 1
                    } else {
                        hidden.start.min(place)..hidden.end.max(place + 1)
                    }
                }
                None => shown.retain(|place| ends.contains(place)),
            }
            shown.retain(|place| !hidden.contains(place));
        }

        let break_width = if hidden.is_empty() { 0 } else { BREAK_WIDTH };
        let row = middle(area, cells(width(&shown, across)) + break_width, rows(across));
        let (mut slots, mut gap, mut x) = (Vec::new(), Rect::ZERO, 0);
        for place in shown {
            if place == hidden.end && !hidden.is_empty() {
                (gap, x) = (part(row, x, 0, break_width, row.height), x + break_width);
            }
            let diameter = diameter(place, across);
            slots.push(Slot { place, area: part(row, x, 0, diameter.ceil() as u16, row.height), diameter });
            x += pitch(place, across);
        }
        Self { slots, hidden, gap, row }
    }

    pub(super) fn slot(&self, place: usize) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.place == place)
    }
}
