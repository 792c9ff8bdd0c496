//! What a frame leaves behind: what can be clicked where, and how much it had room for.

use ratatui::layout::{Position, Rect};

use super::keys::Action;

/// A game's move or cursor as plain numbers, which code can hold without knowing the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Packed {
    /// In a medley, which table it is on, counted from 0. In any other game this is 0.
    pub(crate) table: usize,
    pub(crate) numbers: [u64; 3],
}

/// What a part of the last frame stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Action(Action),
    Row(usize),
    View(usize),
    /// One that a lesson asks to be marked or filled in.
    Tile(usize),
    /// A place for a board's cursor.
    Cursor(Packed),
    /// A place in an explorer, reached from its cursor: so many levels up, then down, then along.
    Relative {
        up: usize,
        down: usize,
        along: i32,
    },
    /// A branch of the stepping tree: so many digits of the marked number, and then these.
    Branch {
        kept: usize,
        digits: Vec<u8>,
    },
}

impl Target {
    /// Whether merely pointing at it marks it.
    pub(crate) fn follows_pointer(&self) -> bool {
        matches!(self, Self::Cursor(_))
    }

    pub(crate) fn along(along: i32) -> Self {
        Self::Relative { up: 0, down: 0, along }
    }
}

/// What the last frame had room for, so that keys can page without a second copy of the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Measures {
    pub(crate) columns: usize,
    pub(crate) rows: usize,
    /// The lines of a scrolling text that did not fit.
    pub(crate) overflow: usize,
}

impl Default for Measures {
    fn default() -> Self {
        Self { columns: 8, rows: 8, overflow: 0 }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Drawn {
    pub(super) targets: Vec<(Rect, Target)>,
    pub(crate) measures: Measures,
    /// Where the marked item is. The terminal's cursor is put there, because screen readers follow it.
    pub(crate) focus: Option<Position>,
}

impl Drawn {
    pub(crate) fn target_at(&self, column: u16, row: u16) -> Option<Target> {
        let covering = self.targets.iter().rfind(|(area, _)| area.contains((column, row).into()));
        covering.map(|(_, target)| target.clone())
    }
}
