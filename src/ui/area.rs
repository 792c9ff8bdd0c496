//! Layout by cutting pieces off a rectangle. A piece is never larger than what was left, so nothing can overflow.

use ratatui::layout::Rect;

pub(crate) trait Area: Sized {
    fn cut_top(&mut self, rows: u16) -> Self;
    fn cut_bottom(&mut self, rows: u16) -> Self;
    fn cut_left(&mut self, columns: u16) -> Self;
    fn cut_right(&mut self, columns: u16) -> Self;
    fn middle(self, width: u16, height: u16) -> Self;
    fn inset(self, columns: u16, rows: u16) -> Self;
    /// The part of this area at an offset from its corner.
    fn part(self, x: u16, y: u16, width: u16, height: u16) -> Self;
    fn row(self, y: u16) -> Self;
}

impl Area for Rect {
    fn cut_top(&mut self, rows: u16) -> Self {
        let piece = Self { height: rows.min(self.height), ..*self };
        (self.y, self.height) = (piece.bottom(), self.height - piece.height);
        piece
    }

    fn cut_bottom(&mut self, rows: u16) -> Self {
        let height = rows.min(self.height);
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    fn cut_left(&mut self, columns: u16) -> Self {
        let piece = Self { width: columns.min(self.width), ..*self };
        (self.x, self.width) = (piece.right(), self.width - piece.width);
        piece
    }

    fn cut_right(&mut self, columns: u16) -> Self {
        let width = columns.min(self.width);
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    fn middle(self, width: u16, height: u16) -> Self {
        self.part(self.width.saturating_sub(width) / 2, self.height.saturating_sub(height) / 2, width, height)
    }

    fn inset(self, columns: u16, rows: u16) -> Self {
        self.middle(self.width.saturating_sub(2 * columns), self.height.saturating_sub(2 * rows))
    }

    fn part(mut self, x: u16, y: u16, width: u16, height: u16) -> Self {
        self.cut_left(x);
        self.cut_top(y);
        self.cut_left(width).cut_top(height)
    }

    fn row(self, y: u16) -> Self {
        self.part(0, y, self.width, 1)
    }
}
