//! What the learner has put on a drill's tiles, and the keys that put it there.

use std::mem;

use crate::{
    rules::{Drill, MARKED, Tiling},
    ui::keys::{Action, Binding},
};

const LONGEST_ENTRY: usize = 36;

#[derive(Default)]
pub(super) struct Entries {
    pub(super) values: Vec<String>,
    pub(super) cursor: usize,
    /// The tile that was last found wrong, until it is changed.
    pub(super) refuted: Option<usize>,
    /// Whether a digit goes on the end of the marked tile's number, or starts it again.
    is_typing: bool,
}

impl Entries {
    pub(super) fn new(drill: &Drill) -> Self {
        Self { values: drill.blank(), cursor: drill.open_tiles().next().unwrap_or(0), ..Self::default() }
    }

    pub(super) fn bindings(drill: &Drill, check: Binding) -> Vec<Binding> {
        let arrows = [Action::Left, Action::Up, Action::Down, Action::Right];
        let along = Binding::new([Action::Left, Action::Right], "move", "go to another tile").also(arrows);
        let mark = Binding::new([Action::Mark], "mark", "mark it, or take its mark off");
        match drill.tiling {
            Tiling::Grid => vec![mark, check, Binding::new(arrows, "square", "go to another square")],
            Tiling::Strip | Tiling::Bundles => vec![mark, check, along],
            Tiling::Numbers => vec![
                Binding::new(Action::digits(), "type", "type a number; {minus} makes it negative")
                    .also([Action::Minus, Action::Mark]),
                Binding::new(
                    [Action::Choose],
                    "next, check",
                    "go to the next empty tile, or check when all are filled",
                ),
                along,
                Binding::new([Action::Erase], "", "rub out a digit"),
            ],
        }
    }

    /// Whether keys are only filling in, so that a repeated one answers nothing.
    pub(super) fn is_under_way(&self, drill: &Drill) -> bool {
        self.refuted.is_none() && (self.is_typing || self.values != drill.blank())
    }

    pub(super) fn refute(&mut self, tile: usize) {
        (self.cursor, self.refuted, self.is_typing) = (tile, Some(tile), false);
    }

    pub(super) fn click(&mut self, tile: usize, drill: &Drill) {
        if tile < drill.tiles.len() {
            (self.cursor, self.is_typing) = (tile, false);
            if drill.is_marked() {
                self.act(Action::Mark, drill, 1);
            }
        }
    }

    /// Returns whether the entries are to be checked. `per_row` tiles lie side by side.
    pub(super) fn act(&mut self, action: Action, drill: &Drill, per_row: usize) -> bool {
        let was_typing = mem::take(&mut self.is_typing);
        let next = drill.open_tiles().find(|&tile| tile > self.cursor).unwrap_or(self.cursor);
        match action {
            Action::Choose => match drill.open_tiles().find(|&tile| self.values[tile].is_empty()) {
                Some(empty) if !drill.is_marked() => self.cursor = empty,
                _ => return true,
            },
            Action::Left | Action::Right | Action::Up | Action::Down => {
                self.cursor = self.beside(action, drill, per_row)
            }
            Action::Mark if !drill.is_marked() => {
                self.cursor = if self.values[self.cursor].is_empty() { self.cursor } else { next }
            }
            _ if drill.tiles[self.cursor].is_given => {}
            _ => {
                self.edit(action, was_typing);
                // A long strip of single digits is filled in without a key between them.
                let is_quick = drill.open_tiles().count() > 2 && drill.tiles.iter().all(|tile| tile.answer.len() == 1);
                if is_quick && matches!(action, Action::Digit(_)) {
                    (self.cursor, self.is_typing) = (next, false);
                }
            }
        }
        false
    }

    fn edit(&mut self, action: Action, was_typing: bool) {
        let value = &mut self.values[self.cursor];
        if !was_typing && matches!(action, Action::Digit(_) | Action::Minus) {
            value.clear();
        }
        match action {
            Action::Mark => *value = if value.is_empty() { MARKED.into() } else { String::new() },
            Action::Digit(digit) if value.len() < LONGEST_ENTRY => value.push(char::from(b'0' + digit)),
            Action::Minus => *value = value.strip_prefix('-').map_or(format!("-{value}"), String::from),
            Action::Erase => drop(value.pop()),
            _ => {}
        }
        (self.refuted, self.is_typing) = (None, action != Action::Mark);
    }

    fn beside(&self, action: Action, drill: &Drill, per_row: usize) -> usize {
        let (is_vertical, step) = (matches!(action, Action::Up | Action::Down), action.step());
        let found = match drill.tiling {
            Tiling::Grid => {
                let [row, column] = drill.tiles[self.cursor].square;
                let square = if is_vertical {
                    [row.wrapping_add_signed(-step), column]
                } else {
                    [row, column.wrapping_add_signed(step)]
                };
                drill.tiles.iter().position(|tile| tile.square == square)
            }
            _ if is_vertical => {
                self.cursor.checked_add_signed(step * per_row as isize).filter(|&tile| tile < drill.tiles.len())
            }
            _ if step < 0 => drill.open_tiles().rfind(|&tile| tile < self.cursor),
            _ => drill.open_tiles().find(|&tile| tile > self.cursor),
        };
        found.unwrap_or(self.cursor)
    }
}
