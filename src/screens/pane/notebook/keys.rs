//! What keys and clicks do to the notebook.

use super::{Notebook, State};
use crate::{
    rules::Pencil,
    ui::{
        drawn::Target,
        keys::{Action, Binding},
    },
};

impl Notebook {
    /// While the notebook has the keys, a screen offers only these. Otherwise it adds them to its own.
    pub(crate) fn bindings(&self) -> Vec<Binding> {
        if !self.is_of_use() {
            return Vec::new();
        }
        let put_away = |label| Binding::new([Action::PutAway], label, "put the notebook away; it keeps its marks");
        if self.has_focus() {
            let mut bindings = self.bindings_with_focus();
            bindings.push(put_away("put away"));
            return bindings;
        }
        // A notebook that is put away has a button on the table, so it takes no room in the footer.
        let label = if self.is_open() { "notebook" } else { "" };
        let open = Binding::new([Action::Notebook], label, "pencil marks in the notebook, which is free");
        let mut bindings = vec![if self.tab_switches() { open.also([Action::NextTable]) } else { open }];
        if self.is_open() {
            bindings.push(put_away(""));
        }
        bindings
    }

    fn bindings_with_focus(&self) -> Vec<Binding> {
        let mut arrows = vec![Action::Left, Action::Right];
        if self.sheet().columns.is_some() {
            arrows.extend([Action::Up, Action::Down]);
        }
        let mut bindings = vec![Binding::new(arrows, "move", "go to another box").also([Action::Home, Action::End])];
        if !self.is_checked() {
            let pencil = Binding::new([Action::Mark], "pencil", "pencil ◆ safe, then ✗ not safe, then nothing");
            bindings.push(pencil.also([Action::Choose]).pinned());
            bindings.push(Binding::new(Action::digits(), "label", "pencil a label"));
            bindings.push(Binding::new([Action::Erase], "", "erase the mark"));
        }
        let back = Binding::new([Action::Cancel], "board", "go back to the board; so does {notebook}").pinned();
        if self.sheets().len() > 1 {
            let turn = Binding::new([Action::NextTable], "sheet", "turn to the next table's sheet");
            bindings.extend([turn.also([Action::PreviousTable]), back.also([Action::Notebook])]);
        } else {
            bindings.push(back.also([Action::Notebook, Action::NextTable]));
        }
        bindings
    }

    /// Whether the key for the next table opens the notebook, because neither the game nor its ending needs it.
    fn tab_switches(&self) -> bool {
        !self.is_checked() && !Binding::offered(&self.start.bindings(None)).any(|action| action == Action::NextTable)
    }

    /// Returns whether the action was the notebook's. While it has the keys, every action is.
    pub(crate) fn act(&mut self, action: Action) -> bool {
        match action {
            _ if !self.is_of_use() => return false,
            Action::PutAway => self.state = State::PutAway,
            _ if self.has_focus() => self.act_with_focus(action),
            Action::Notebook => self.state = State::Focused,
            Action::NextTable if self.tab_switches() => self.state = State::Focused,
            _ => return false,
        }
        true
    }

    fn act_with_focus(&mut self, action: Action) {
        let sheet_count = self.sheets().len();
        match action {
            Action::NextTable if sheet_count > 1 => self.turn_to((self.page + 1) % sheet_count),
            Action::PreviousTable => self.turn_to((self.page + sheet_count - 1) % sheet_count),
            Action::Cancel | Action::Notebook | Action::NextTable => self.show(),
            Action::Mark | Action::Choose => self.pencil_next_mark(),
            Action::Digit(label) => self.pencil(Some(Pencil::Label(label))),
            Action::Erase => self.pencil(None),
            _ => self.move_cursor(action),
        }
    }

    /// Returns whether the click was on the notebook. A click on the board gives the keys back to the board.
    pub(crate) fn click(&mut self, target: &Target) -> bool {
        if !self.is_open() {
            return false;
        }
        match *target {
            Target::Tile(index) if index < self.sheet().names.len() => {
                self.cursor = index;
                self.pencil_next_mark();
            }
            Target::Relative { along, .. } => self.go_to(self.centre.saturating_add_signed(along as isize)),
            _ => {
                self.show();
                return false;
            }
        }
        self.state = State::Focused;
        true
    }

    fn turn_to(&mut self, page: usize) {
        self.page = page;
        self.go_to(0);
    }

    /// A strip is moved over as a grid of one row.
    fn move_cursor(&mut self, action: Action) {
        let count = self.sheet().names.len();
        let columns = self.sheet().columns.unwrap_or(count);
        let column = self.cursor % columns;
        let next = match action {
            Action::Left if column > 0 => self.cursor - 1,
            Action::Right if column + 1 < columns => self.cursor + 1,
            Action::Down if self.cursor >= columns => self.cursor - columns,
            Action::Up if self.cursor + columns < count => self.cursor + columns,
            Action::Home => 0,
            Action::End => count - 1,
            _ => return,
        };
        self.go_to(next);
    }

    fn pencil_next_mark(&mut self) {
        self.pencil(match self.mark_in(self.cursor) {
            None => Some(Pencil::Safe),
            Some(Pencil::Safe) => Some(Pencil::NotSafe),
            Some(Pencil::NotSafe | Pencil::Label(_)) => None,
        });
    }

    /// Marks that have been checked stay as they are.
    fn pencil(&mut self, mark: Option<Pencil>) {
        if !self.is_checked() {
            let name = self.sheet().names[self.cursor].clone();
            self.notes.set(self.page, &name, mark);
        }
    }
}
