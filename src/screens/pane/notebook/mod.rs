//! The notebook, in which a player pencils marks that nothing checks until the game is over.
//!
//! A screen keeps a [`Notebook`] and puts it in its [`Scene`](super::Scene). It offers each key and click to the
//! notebook first, and calls [`Notebook::follow`] whenever its round may have changed.

mod button;
mod draw;
mod keys;

use std::cell::OnceCell;

pub(super) use draw::Paper;

use crate::{
    play::{
        notes::{Note, Notes},
        round::Round,
    },
    rules::{Pencil, Position, Sheet},
    text::counted,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    PutAway,
    /// It is in view, and the board has the keys.
    InView,
    Focused,
}

/// A mark that has been checked.
struct Verdict {
    note: Note,
    is_right: bool,
}

pub(crate) struct Notebook {
    start: Position,
    /// These are made when they are first wanted. There is at least one, and none is empty.
    sheets: OnceCell<Vec<Sheet>>,
    notes: Notes,
    state: State,
    /// The index of the sheet in view.
    page: usize,
    /// The index of the marked box.
    cursor: usize,
    /// The box that the view is centred on. A click leaves this alone, so that boxes do not slide from under the mouse.
    centre: usize,
    /// This is `None` until the game is over.
    verdicts: Option<Vec<Verdict>>,
}

impl Notebook {
    /// A notebook for the game that starts here. It is put away.
    pub(crate) fn new(start: &Position, notes: Notes) -> Self {
        Self {
            start: start.clone(),
            sheets: OnceCell::new(),
            notes,
            state: State::PutAway,
            page: 0,
            cursor: 0,
            centre: 0,
            verdicts: None,
        }
    }

    pub(crate) fn notes(&self) -> &Notes {
        &self.notes
    }

    /// Whether it is in view. Once the game is over, a notebook with no marks has nothing to show.
    pub(crate) fn is_open(&self) -> bool {
        self.state != State::PutAway && self.is_of_use()
    }

    /// Whether it has the keys.
    pub(crate) fn has_focus(&self) -> bool {
        self.state == State::Focused
    }

    /// Puts it in view, and leaves the keys with the board.
    pub(crate) fn show(&mut self) {
        self.state = State::InView;
    }

    /// Keeps up with a round. A different start gets clean sheets, and the end of the game has the marks checked.
    pub(crate) fn follow(&mut self, round: &Round) {
        let start = round.history.start();
        if self.start.variant() != start.variant() {
            *self = Self { state: self.state, ..Self::new(start, Notes::default()) };
        }
        if !round.is_over() {
            self.verdicts = None;
        } else if !self.is_checked() {
            self.check();
        }
    }

    /// How many marks were right, as a sentence. There is none before the end, or if no mark could be checked.
    pub(crate) fn tally(&self) -> Option<String> {
        let verdicts = self.verdicts.as_ref()?;
        let right = verdicts.iter().filter(|verdict| verdict.is_right).count();
        match (right, verdicts.len()) {
            (_, 0) => None,
            (0, 1) => Some("Notebook: your one mark was wrong.".into()),
            (1, 1) => Some("Notebook: your one mark was right.".into()),
            (1, all) => Some(format!("Notebook: 1 of {} was right.", counted(all, "mark"))),
            (_, all) => Some(format!("Notebook: {right} of {} were right.", counted(all, "mark"))),
        }
    }

    /// What the marks mean, for a line under the table.
    pub(crate) fn advice(&self) -> &'static str {
        let has_several_parts = self.start.boxes_in_notebook().concat().len() > 1;
        if has_several_parts && self.start.check_impartial().is_ok() {
            "Label each with the least number that no move reaches. Equal labels cancel."
        } else if self.sheet().is_ever_checked() {
            "◆ is safe to leave, ✗ is not. Nothing is checked until the game ends."
        } else {
            "Pencil whatever helps you. These marks are never checked."
        }
    }

    /// Checks every mark, and turns to the first that is wrong.
    fn check(&mut self) {
        let verdict_on = |note: &Note| {
            let is_right = self.sheets().get(note.sheet)?.is_right(&note.name, note.mark)?;
            Some(Verdict { note: note.clone(), is_right })
        };
        let verdicts: Vec<Verdict> = self.notes().iter().filter_map(verdict_on).collect();
        let place_of = |Verdict { note, .. }: &Verdict| {
            let index = self.sheets()[note.sheet].names.iter().position(|name| *name == note.name)?;
            Some((note.sheet, index))
        };
        if let Some((page, index)) = verdicts.iter().filter(|verdict| !verdict.is_right).filter_map(place_of).min() {
            self.page = page;
            self.go_to(index);
        }
        if self.has_focus() || !verdicts.is_empty() {
            self.show();
        }
        self.verdicts = Some(verdicts);
    }

    fn is_checked(&self) -> bool {
        self.verdicts.is_some()
    }

    fn is_of_use(&self) -> bool {
        !self.is_checked() || !self.notes.is_empty()
    }

    fn sheets(&self) -> &[Sheet] {
        self.sheets.get_or_init(|| self.start.notebook())
    }

    fn sheet(&self) -> &Sheet {
        &self.sheets()[self.page]
    }

    fn mark_in(&self, index: usize) -> Option<Pencil> {
        self.notes.get(self.page, &self.sheet().names[index])
    }

    /// Whether the mark in a box is right, once it has been checked.
    fn verdict_on(&self, index: usize) -> Option<bool> {
        let name = &self.sheet().names[index];
        let verdict = self.verdicts.as_ref()?.iter().find(|verdict| verdict.note.is_in(self.page, name))?;
        Some(verdict.is_right)
    }

    fn go_to(&mut self, index: usize) {
        self.cursor = index.min(self.sheet().names.len() - 1);
        self.centre = self.cursor;
    }
}
