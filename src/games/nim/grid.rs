//! Where tokens lie: as large as the room allows.

use ratatui::layout::Rect;

use crate::ui::geometry::part;
const LARGEST_TOKEN: u16 = 12;

/// Every token keeps its slot for the whole game. They go from the front, so groups are counted from the back.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub(super) token: (u16, u16),
    pub(super) gap: (u16, u16),
    pub(super) per_row: u16,
    /// The size of the coach's groups, and how many tokens stand apart at the back.
    pub(super) groups: Option<(u16, u16)>,
}

impl Grid {
    fn group(self) -> u16 {
        self.groups.map_or(1, |(size, _)| size)
    }

    /// The empty slots before a heap's first token, and after its last.
    pub(super) fn padding(self, tokens: u16) -> (u16, u16) {
        let after = self.groups.map_or(0, |(size, kept)| (size - kept) % size);
        ((tokens + after).next_multiple_of(self.group()) - tokens - after, after)
    }

    pub(super) fn slots(self, tokens: u16) -> u16 {
        self.padding(tokens).0 + tokens + self.padding(tokens).1
    }

    pub(super) fn x(self, column: u16) -> u16 {
        column * (self.token.0 + self.gap.0)
            + if self.groups.is_some() { column / self.group() * 2 * self.gap.0.max(1) } else { 0 }
    }

    pub(super) fn width(self) -> u16 {
        self.x(self.per_row - 1) + self.token.0
    }

    pub(super) fn height(self, tokens: u16) -> u16 {
        self.slots(tokens).div_ceil(self.per_row) * (self.token.1 + self.gap.1)
    }

    pub(super) fn slot(self, area: Rect, slot: u16) -> Rect {
        part(
            area,
            self.x(slot % self.per_row),
            slot / self.per_row * (self.token.1 + self.gap.1),
            self.token.0,
            self.token.1,
        )
    }

    /// The largest tokens that fit, in rows as even as they can be. Several heaps wrap only as a last resort.
    pub(super) fn fitting(heaps: &[u16], area: Rect, groups: Option<(u16, u16)>, has_pointers: bool) -> Option<Self> {
        let largest = heaps.iter().copied().max()?;
        let discs = (2..=LARGEST_TOKEN).rev().map(|size| ((2 * size, size), (1 + size / 4, u16::from(has_pointers))));
        discs.chain([((4, 2), (0, 1)), ((1, 1), (1, 1)), ((1, 1), (1, 0)), ((1, 1), (0, 0))]).find_map(
            |(token, gap)| {
                let grid = Self { token, gap, per_row: 1, groups };
                let slots = grid.slots(largest);
                let most_rows = if heaps.len() > 1 && token.1 > 1 { 1 } else { slots };
                let mut grids = (1..=most_rows)
                    .map(|rows| Self { per_row: slots.div_ceil(rows).next_multiple_of(grid.group()), ..grid });
                grids
                    .find(|grid| grid.width() <= area.width)
                    .filter(|grid| heaps.iter().map(|&heap| grid.height(heap)).sum::<u16>() <= area.height)
            },
        )
    }
}
