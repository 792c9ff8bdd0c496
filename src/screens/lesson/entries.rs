//! What the learner has put on a drill's tiles, and the keys that put it there.

use std::mem;

use crate::{
    rules::{Drill, MARKED, Tiling},
    ui::keys::{Action, Binding},
};

const LONGEST_ENTRY: usize = 36;

#[derive(Default)]
pub(super) struct Entries {
    /// The text on each tile: a number, [`MARKED`], or nothing.
    pub(super) values: Vec<String>,
    /// The index of the tile that keys act on.
    pub(super) cursor: usize,
    /// The tile that was last found wrong, until any tile is changed.
    pub(super) refuted: Option<usize>,
    /// While this is set, a digit goes on the end of the number at the cursor. Otherwise it starts a new number.
    is_typing: bool,
}

impl Entries {
    pub(super) fn new(drill: &Drill) -> Self {
        Self { values: drill.blank(), cursor: drill.open_tiles().next().unwrap_or(0), ..Self::default() }
    }

    /// The keys for a drill. `check` is the binding that submits an answer.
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

    /// Whether the learner is part of the way through filling in, so that a repeated key does no harm.
    pub(super) fn is_under_way(&self, drill: &Drill) -> bool {
        self.refuted.is_none() && (self.is_typing || self.values != drill.blank())
    }

    /// Notes that a tile is wrong, and puts the cursor on it.
    pub(super) fn refute(&mut self, tile: usize) {
        self.move_to(tile);
        self.refuted = Some(tile);
    }

    pub(super) fn click(&mut self, tile: usize, drill: &Drill) {
        if tile >= drill.tiles.len() {
            return;
        }
        self.move_to(tile);
        if drill.is_marked() && !drill.tiles[tile].is_given {
            self.edit(Action::Mark, false);
        }
    }

    /// Acts on a key, and returns whether the entries should now be checked. `per_row` tiles lie side by side.
    pub(super) fn act(&mut self, action: Action, drill: &Drill, per_row: usize) -> bool {
        let was_typing = mem::take(&mut self.is_typing);
        let takes_numbers = !drill.is_marked();
        match action {
            Action::Choose => match self.first_empty_tile(drill) {
                Some(empty) if takes_numbers => self.move_to(empty),
                _ => return true,
            },
            Action::Left | Action::Right | Action::Up | Action::Down => {
                if let Some(neighbour) = self.neighbour(action, drill, per_row) {
                    self.move_to(neighbour);
                }
            }
            // The key that marks is the space bar, which also comes naturally between numbers.
            Action::Mark if takes_numbers => {
                if !self.values[self.cursor].is_empty() {
                    self.move_on(drill);
                }
            }
            _ if drill.tiles[self.cursor].is_given => {}
            _ => {
                self.edit(action, was_typing);
                if matches!(action, Action::Digit(_)) && is_run_of_single_digits(drill) {
                    self.move_on(drill);
                }
            }
        }
        false
    }

    fn move_to(&mut self, tile: usize) {
        self.cursor = tile;
        self.is_typing = false;
    }

    /// Ends the number that is being typed, and goes to the next open tile if there is one.
    fn move_on(&mut self, drill: &Drill) {
        self.move_to(self.next_open_tile(drill).unwrap_or(self.cursor));
    }

    fn edit(&mut self, action: Action, was_typing: bool) {
        let value = &mut self.values[self.cursor];
        if !was_typing && matches!(action, Action::Digit(_) | Action::Minus) {
            value.clear();
        }
        match action {
            Action::Mark if value.is_empty() => value.push_str(MARKED),
            Action::Mark => value.clear(),
            Action::Digit(digit) if value.len() < LONGEST_ENTRY => value.push(char::from(b'0' + digit)),
            Action::Minus if value.starts_with('-') => {
                value.remove(0);
            }
            Action::Minus => value.insert(0, '-'),
            Action::Erase => {
                value.pop();
            }
            _ => {}
        }
        self.refuted = None;
        self.is_typing = action != Action::Mark;
    }

    fn first_empty_tile(&self, drill: &Drill) -> Option<usize> {
        drill.open_tiles().find(|&tile| self.values[tile].is_empty())
    }

    fn next_open_tile(&self, drill: &Drill) -> Option<usize> {
        drill.open_tiles().find(|&tile| tile > self.cursor)
    }

    /// The tile that an arrow leads to from the cursor.
    fn neighbour(&self, arrow: Action, drill: &Drill, per_row: usize) -> Option<usize> {
        if drill.tiling == Tiling::Grid {
            return self.neighbour_in_grid(arrow, drill);
        }
        match arrow {
            Action::Up => self.cursor.checked_sub(per_row),
            Action::Down => Some(self.cursor + per_row).filter(|&tile| tile < drill.tiles.len()),
            Action::Left => drill.open_tiles().rfind(|&tile| tile < self.cursor),
            _ => self.next_open_tile(drill),
        }
    }

    fn neighbour_in_grid(&self, arrow: Action, drill: &Drill) -> Option<usize> {
        // Rows are counted from the bottom.
        let [row, column] = drill.tiles[self.cursor].square;
        let square = match arrow {
            Action::Up => [row + 1, column],
            Action::Down => [row.checked_sub(1)?, column],
            Action::Left => [row, column.checked_sub(1)?],
            _ => [row, column + 1],
        };
        drill.tiles.iter().position(|tile| tile.square == square)
    }
}

/// Whether the drill asks for several answers of one digit each. Those are typed with no key between them.
fn is_run_of_single_digits(drill: &Drill) -> bool {
    drill.open_tiles().count() > 2 && drill.tiles.iter().all(|tile| tile.answer.len() == 1)
}
