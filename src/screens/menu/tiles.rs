//! How large the menu's pictures are, and which rows of them are in view. A tile is a picture with its name under it.

use std::ops::Range;

use ratatui::layout::Size;

use crate::ui::geometry::cells;

/// There are never more, so that each picture keeps its place in a wide window of any size.
const COLUMNS: usize = 4;
/// A narrow window, such as a phone's, has this many columns if it is tall enough for three rows.
const NARROW_COLUMNS: usize = 2;
const LEAST_NARROW_ROWS: usize = 3;
/// The longest name must fit on one line.
const LEAST_TILE: Size = Size::new(19, 6);
const LARGEST_TILE: Size = Size::new(56, 19);
const HEIGHT_FOR_A_GAP: u16 = 8;

#[derive(Clone, Copy)]
pub(super) struct Tiles {
    pub(super) size: Size,
    pub(super) columns: usize,
    /// How many rows there are, in view or not.
    pub(super) rows: usize,
    pub(super) rows_in_view: usize,
}

impl Tiles {
    pub(super) const LEAST_WIDTH_FOR_ALL_COLUMNS: u16 = COLUMNS as u16 * LEAST_TILE.width;

    /// Shows as many rows of `count` tiles as fit, if any do.
    pub(super) fn fitting(count: usize, room: Size) -> Option<Self> {
        Self::in_columns(COLUMNS, count, room)
    }

    pub(super) fn fitting_narrow(count: usize, room: Size) -> Option<Self> {
        Self::in_columns(NARROW_COLUMNS, count, room).filter(|tiles| tiles.rows_in_view >= LEAST_NARROW_ROWS)
    }

    fn in_columns(columns: usize, count: usize, room: Size) -> Option<Self> {
        let rows = count.div_ceil(columns);
        let rows_in_view = rows.min((room.height / LEAST_TILE.height).into());
        let most_width = (room.width / cells(columns)).min(LARGEST_TILE.width);
        if rows_in_view == 0 || most_width < LEAST_TILE.width {
            return None;
        }
        let most_height = (room.height / cells(rows_in_view)).min(LARGEST_TILE.height);
        // A tile has from two to four times as many columns as rows.
        let width = most_width.min(4 * most_height);
        let height = most_height.min(width / 2);
        Some(Self { size: Size::new(width, height), columns, rows, rows_in_view })
    }

    /// The size of all the tiles that are in view.
    pub(super) fn whole_size(self) -> Size {
        Size::new(cells(self.columns) * self.size.width, cells(self.rows_in_view) * self.size.height)
    }

    /// A picture has a gap on either side. Under it is its name, and in a tall tile a blank row.
    pub(super) fn picture_size(self) -> Size {
        let rows_below = if self.size.height >= HEIGHT_FOR_A_GAP { 2 } else { 1 };
        Size::new(self.size.width - 2, self.size.height - rows_below)
    }

    pub(super) fn in_view(self, top_row: usize, marked_row: Option<usize>) -> Range<usize> {
        let top_row = scrolled(top_row, marked_row, self.rows_in_view).min(self.rows - self.rows_in_view);
        top_row..top_row + self.rows_in_view
    }
}

/// The top row, after the least scrolling that brings the marked row into view.
pub(super) fn scrolled(top_row: usize, marked_row: Option<usize>, rows_in_view: usize) -> usize {
    match marked_row {
        Some(marked) => top_row.max((marked + 1).saturating_sub(rows_in_view)).min(marked),
        None => top_row,
    }
}
