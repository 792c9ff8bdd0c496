//! Moves the stepping-number explorer's cursor. What an arrow key does depends on the view.

use dashu_int::IBig;

use super::{SteppingScreen, View};
use crate::{
    math::{
        UBig,
        stepping::{MOST_DIGITS, Numeral},
    },
    screens::shared::Shared,
    ui::keys::Action,
};

/// In the Tree view, Page Up and Page Down move along the number by this many digits.
const DIGITS_PER_PAGE: isize = 10;

impl SteppingScreen {
    /// Puts the cursor at `offset`, or on the last number if that is past the end.
    pub(super) fn set_cursor(&mut self, offset: UBig) {
        let count = &self.range.count;
        self.offset = if count.is_zero() { UBig::ZERO } else { offset.min(count - 1u8) };
        self.marked = self.range.onwards(&self.offset).next();
        self.length = self.marked.as_ref().unwrap_or(&self.range.low).len();
        self.depth = self.depth.min(self.length);
        self.checked = None;
    }

    /// Moves the cursor, stopping at either end of the range. The list scrolls only when the cursor goes off its edge.
    pub(super) fn move_to(&mut self, offset: impl Into<IBig>, shared: &Shared) {
        let columns = shared.measures.columns.max(1);
        let rows = shared.measures.rows.max(1);
        let old_row = IBig::from(&self.offset / columns);
        self.set_cursor(UBig::try_from(offset.into()).unwrap_or(UBig::ZERO));
        let new_row = IBig::from(&self.offset / columns);

        let rows_moved = (new_row - old_row).clamp(-IBig::from(rows), IBig::from(rows));
        let rows_moved = isize::try_from(rows_moved).unwrap_or(0);
        self.rows_above = self.rows_above.min(rows - 1).saturating_add_signed(rows_moved);
    }

    pub(super) fn move_by(&mut self, distance: isize, shared: &Shared) {
        self.move_to(IBig::from(self.offset.clone()) + distance, shared);
    }

    /// Handles an arrow key, Page Up or Page Down.
    pub(super) fn move_by_key(&mut self, action: Action, shared: &Shared) {
        let direction = action.step();
        let is_vertical = matches!(action, Action::Up | Action::Down);
        let is_page = matches!(action, Action::PageUp | Action::PageDown);
        let columns = shared.measures.columns as isize;
        let rows = shared.measures.rows as isize;
        match self.view {
            // An empty range has no tree to move in.
            View::Tree if self.marked.is_none() => self.move_by(direction, shared),
            View::Tree if is_vertical => self.move_to_adjacent_branch(direction, shared),
            View::Tree if is_page => self.change_depth(direction * DIGITS_PER_PAGE),
            View::Tree => self.change_depth(direction),
            View::Counts if is_vertical => self.mark_length(self.length.saturating_add_signed(direction), shared),
            View::Counts if is_page => self.mark_length(self.length.saturating_add_signed(direction * rows), shared),
            View::List if is_vertical => self.move_by(direction * columns, shared),
            View::List | View::Check if is_page => self.move_by(direction * columns * rows, shared),
            View::List | View::Counts | View::Check => self.move_by(direction, shared),
        }
    }

    /// The offsets of the numbers under the Tree view's marked branch, or `None` if the range is empty.
    pub(super) fn branch_offsets(&self) -> Option<std::ops::Range<UBig>> {
        let marked = self.marked.as_ref()?;
        let prefix = &marked.digits()[..self.depth];
        let start = self.range.offset_of_branch(prefix, marked.len());
        let end = &start + self.range.under(prefix, marked.len());
        Some(start..end)
    }

    /// Moves to the number just before the marked branch, or just after it.
    fn move_to_adjacent_branch(&mut self, direction: isize, shared: &Shared) {
        let Some(branch) = self.branch_offsets() else { return };
        if direction < 0 {
            self.move_to(IBig::from(branch.start) - 1, shared);
        } else {
            self.move_to(branch.end, shared);
        }
    }

    fn change_depth(&mut self, change: isize) {
        if let Some(marked) = &self.marked {
            self.depth = self.depth.saturating_add_signed(change).clamp(1, marked.len());
        }
    }

    /// Marks the branch that starts with the marked number's first `kept` digits, and goes on with `digits`.
    pub(super) fn mark_branch(&mut self, kept: usize, digits: &[u8], shared: &Shared) {
        let Some(marked) = &self.marked else { return };
        if kept + digits.len() > marked.len() {
            return;
        }
        let prefix = [&marked.digits()[..kept], digits].concat();
        if !marked.digits().starts_with(&prefix) {
            self.move_to(self.range.offset_of_branch(&prefix, marked.len()), shared);
        }
        let max_depth = self.marked.as_ref().map_or(1, Numeral::len);
        self.depth = prefix.len().clamp(1, max_depth);
    }

    /// Marks a row of the Counts view, and moves to the first number of that length if the range covers it.
    pub(super) fn mark_length(&mut self, length: usize, shared: &Shared) {
        let length = length.clamp(1, MOST_DIGITS);
        if (self.range.low.len()..=self.range.high.len()).contains(&length) {
            let lowest_first_digit = if length == 1 { 0 } else { 1 };
            self.move_to(self.range.offset_of_branch(&[lowest_first_digit], length), shared);
        }
        self.length = length;
    }
}
