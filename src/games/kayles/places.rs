//! Where each pin stands on the screen: in lines across the lane, or round a ring.

use std::f32::consts::TAU;

use ratatui::layout::Rect;

use super::lane::{Lane, Pin};
use crate::ui::geometry::{cells, middle, part};

const TALLEST_SKITTLE: u16 = 14;
const SHORTEST_SKITTLE: u16 = 3;
/// Skittles shrink as far as this to stay in one line. After that they wrap.
const SHORTEST_BEFORE_WRAPPING: u16 = 4;

/// A ring is drawn as a daisy, with a petal for each pin.
const TALLEST_PETAL: u16 = 5;
/// Even a ring of a few pins has room for this many petals, which leaves space for its heart.
const FEWEST_PETAL_SPACES: usize = 7;
/// The least distance from one petal to the next, in rows.
const LEAST_PETAL_SPACE: f32 = 1.4;
/// The heart's height, as a multiple of the radius of the space inside the petals.
const HEART_SCALE: f32 = 1.7;

pub(super) struct Places {
    /// The area of each pin of the starting lane, in order.
    pub(super) slots: Vec<Rect>,
    /// Whether there is room to show the pins' numbers.
    pub(super) has_numbers: bool,
    /// The middle of the daisy, if the pins are drawn round a ring.
    pub(super) heart: Option<Rect>,
}

impl Places {
    /// Pins in lines have `rows_under` rows kept free under each line, if they fit. The first is for their numbers.
    pub(super) fn new(start: &Lane, rows_under: u16, area: Rect) -> Self {
        let ring = if start.is_ring { Self::round_a_ring(start.total as usize, area) } else { None };
        ring.unwrap_or_else(|| Self::in_lines(start, rows_under, area))
    }

    /// Whether the pins are drawn round a ring. A ring that does not fit is drawn in lines.
    pub(super) fn is_round(&self) -> bool {
        self.heart.is_some()
    }

    /// The cell in which to show a pin, or its absence, as a single character.
    pub(super) fn foot_of(&self, slot: Rect) -> Rect {
        let x = slot.width.saturating_sub(1) / 2;
        let y = if self.is_round() { slot.height / 2 } else { slot.height.saturating_sub(1) };
        part(slot, x, y, 1, 1)
    }

    /// Uses the largest petals that fit. Returns `None` if even the smallest do not.
    fn round_a_ring(pin_count: usize, area: Rect) -> Option<Self> {
        // Lengths are in rows here. One row is as long as two columns.
        let diameter = f32::from(area.height.min(area.width / 2));
        let radius_for = |petal_height: u16| (diameter - f32::from(petal_height)) / 2.0;
        let fits = |petal_height: u16| {
            let space_each = f32::from(petal_height).max(LEAST_PETAL_SPACE);
            let space_needed = pin_count.max(FEWEST_PETAL_SPACES) as f32 * space_each;
            radius_for(petal_height) * TAU >= space_needed
        };
        let petal_height = (1..=TALLEST_PETAL).rev().find(|&height| fits(height))?;
        let petal_width = 2 * petal_height;
        let radius = radius_for(petal_height);
        let centre = middle(area, petal_width, petal_height);

        let mut slots = Vec::new();
        for pin in 0..pin_count {
            let (sine, cosine) = (TAU * pin as f32 / pin_count as f32).sin_cos();
            let x = f32::from(centre.x - area.x) + 2.0 * radius * sine;
            let y = f32::from(centre.y - area.y) - radius * cosine;
            slots.push(part(area, x.round() as u16, y.round() as u16, petal_width, petal_height));
        }
        let inner_radius = radius - f32::from(petal_height) / 2.0;
        let heart_height = (inner_radius * HEART_SCALE) as u16;
        Some(Self { slots, has_numbers: true, heart: Some(middle(area, 2 * heart_height, heart_height)) })
    }

    /// Sets the pins out like words on a page, with one empty slot between a row of pins and the next.
    fn in_lines(start: &Lane, rows_under: u16, area: Rect) -> Self {
        let slot_count = cells(start.total + start.rows.len() as Pin).saturating_sub(1).max(1);
        let size = SlotSize::best(slot_count, rows_under, area);
        let line_count = size.lines_needed(slot_count, area);
        let slots_a_line = slot_count.div_ceil(line_count);
        let block = middle(area, slots_a_line * size.width, line_count * size.line_height());

        let mut slots = Vec::new();
        for (gaps_before, row) in (0..).zip(&start.rows) {
            for offset in 0..cells(row.length) {
                let index = cells(row.first) + offset + gaps_before;
                let x = index % slots_a_line * size.width;
                let y = index / slots_a_line * size.line_height();
                slots.push(part(block, x, y, size.width, size.height));
            }
        }
        let has_numbers = rows_under > 0 && size.rows_under == rows_under;
        Self { slots, has_numbers, heart: None }
    }
}

/// The room that one pin takes in a line.
#[derive(Clone, Copy)]
struct SlotSize {
    width: u16,
    height: u16,
    rows_under: u16,
}

impl SlotSize {
    /// Prefers tall skittles in one line, then skittles in several lines, and then single characters.
    fn best(slot_count: u16, rows_under: u16, area: Rect) -> Self {
        let lines_needed = |size: Self| size.lines_needed(slot_count, area);
        let fits = |size: Self| lines_needed(size) * size.line_height() <= area.height;

        for height in (SHORTEST_BEFORE_WRAPPING..=TALLEST_SKITTLE).rev() {
            let size = Self::of_a_skittle(height, rows_under);
            if lines_needed(size) == 1 && fits(size) {
                return size;
            }
        }
        for height in (SHORTEST_SKITTLE..=TALLEST_SKITTLE).rev() {
            let size = Self::of_a_skittle(height, rows_under);
            if fits(size) {
                return size;
            }
        }
        let numbered = Self { width: 3, height: 1, rows_under };
        if fits(numbered) {
            return numbered;
        }
        // Anything narrower has no room for a number, so it gives up that row.
        let spaced = Self { width: 2, height: 1, rows_under: rows_under.saturating_sub(1) };
        if fits(spaced) { spaced } else { Self { width: 1, ..spaced } }
    }

    fn of_a_skittle(height: u16, rows_under: u16) -> Self {
        let room_for_a_number = u16::from(rows_under > 0);
        Self { width: height * 2 / 3 + 1 + room_for_a_number, height, rows_under }
    }

    fn line_height(self) -> u16 {
        self.height + self.rows_under
    }

    fn lines_needed(self, slot_count: u16, area: Rect) -> u16 {
        let most_in_a_line = (area.width / self.width).max(1);
        slot_count.div_ceil(most_in_a_line)
    }
}
