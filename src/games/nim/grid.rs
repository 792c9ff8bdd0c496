//! The grid on which a heap's tokens are laid out, as large as the room allows.
//!
//! Every token keeps its slot for the whole game. Tokens are taken from the front of a heap, so the coach's groups are
//! counted from the back. Empty slots at both ends of the heap line those groups up with the columns.

use ratatui::layout::{Rect, Size};

use crate::ui::geometry::part;

const TALLEST_TOKEN: u16 = 12;
/// A token of this size is drawn as one character.
const ONE_CELL: Size = Size::new(1, 1);

/// How the coach divides a heap.
#[derive(Clone, Copy)]
pub(super) struct Groups {
    pub(super) size: u16,
    /// How many tokens stand apart at the back, for the opponent.
    pub(super) kept: u16,
}

#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub(super) token: Size,
    /// The space to the right of each token, and below it.
    pub(super) gap: Size,
    pub(super) per_row: u16,
    pub(super) groups: Option<Groups>,
}

impl Grid {
    /// The grid with the largest tokens that fit. `has_pointers` asks for a row under the tokens, to mark a take in.
    pub(super) fn fitting(heaps: &[u16], area: Rect, groups: Option<Groups>, has_pointers: bool) -> Option<Self> {
        let grid = |token: Size, gap: Size| Self { token, gap, per_row: 1, groups };
        let pointer_rows = if has_pointers { 1 } else { 0 };
        let well_spaced = (2..=TALLEST_TOKEN)
            .rev()
            .map(|height| grid(Size::new(2 * height, height), Size::new(1 + height / 4, pointer_rows)));
        let cramped = [
            grid(Size::new(3, 2), Size::new(1, pointer_rows)),
            grid(Size::new(2, 1), Size::new(1, 1)),
            grid(ONE_CELL, Size::new(1, 1)),
            grid(ONE_CELL, Size::new(1, 0)),
            grid(ONE_CELL, Size::ZERO),
        ];
        well_spaced.chain(cramped).find_map(|grid| grid.wrapped_to_fit(heaps, area))
    }

    /// This grid in as few rows as fit the area, with the rows as even as they can be.
    fn wrapped_to_fit(self, heaps: &[u16], area: Rect) -> Option<Self> {
        let largest_heap = heaps.iter().copied().max()?;
        let slots = self.slots(largest_heap);
        // Several heaps are easiest to compare in one row each, so they are wrapped only once their tokens are small.
        let most_rows = if heaps.len() > 1 && self.token.width > 3 { 1 } else { slots };
        let in_rows = |rows: u16| Self { per_row: slots.div_ceil(rows).next_multiple_of(self.group_size()), ..self };
        let grid = (1..=most_rows).map(in_rows).find(|grid| grid.width() <= area.width)?;
        if grid.total_height(heaps) <= area.height { Some(grid) } else { None }
    }

    fn group_size(self) -> u16 {
        self.groups.map_or(1, |groups| groups.size)
    }

    /// The empty slots after a heap's last token. They fill out the group that holds the kept tokens.
    fn padding_after(self) -> u16 {
        self.groups.map_or(0, |Groups { size, kept }| (size - kept) % size)
    }

    /// The empty slots before a heap's first token. They fill out the first group.
    pub(super) fn padding_before(self, tokens: u16) -> u16 {
        self.slots(tokens) - tokens - self.padding_after()
    }

    /// How many slots a heap needs, with its padding.
    pub(super) fn slots(self, tokens: u16) -> u16 {
        (tokens + self.padding_after()).next_multiple_of(self.group_size())
    }

    /// How far a column is from the left of the grid.
    pub(super) fn x(self, column: u16) -> u16 {
        let without_groups = column * (self.token.width + self.gap.width);
        let Some(groups) = self.groups else { return without_groups };
        let gap_between_groups = 2 * self.gap.width.max(1);
        without_groups + column / groups.size * gap_between_groups
    }

    pub(super) fn width(self) -> u16 {
        self.x(self.per_row - 1) + self.token.width
    }

    fn row_height(self) -> u16 {
        self.token.height + self.gap.height
    }

    /// The height of one heap.
    pub(super) fn height(self, tokens: u16) -> u16 {
        self.slots(tokens).div_ceil(self.per_row) * self.row_height()
    }

    pub(super) fn total_height(self, heaps: &[u16]) -> u16 {
        heaps.iter().map(|&tokens| self.height(tokens)).sum()
    }

    /// Where a slot is, in the area of one heap.
    pub(super) fn slot(self, area: Rect, slot: u16) -> Rect {
        let x = self.x(slot % self.per_row);
        let y = slot / self.per_row * self.row_height();
        part(area, x, y, self.token.width, self.token.height)
    }
}
