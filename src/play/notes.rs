//! The marks that a player has pencilled in a notebook.

use serde::{Deserialize, Serialize};

use crate::rules::Pencil;

/// The marks, in order of sheet and then of name. A box has at most one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Notes(Vec<Note>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Note {
    /// Which sheet of the notebook, counted from 0.
    pub(crate) sheet: usize,
    /// The name of the box.
    pub(crate) name: String,
    pub(crate) mark: Pencil,
}

impl Note {
    pub(crate) fn is_in(&self, sheet: usize, name: &str) -> bool {
        self.sheet == sheet && self.name == name
    }
}

impl Notes {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Note> {
        self.0.iter()
    }

    pub(crate) fn get(&self, sheet: usize, name: &str) -> Option<Pencil> {
        self.iter().find(|note| note.is_in(sheet, name)).map(|note| note.mark)
    }

    /// Replaces the mark in a box. `None` erases it.
    pub(crate) fn set(&mut self, sheet: usize, name: &str, mark: Option<Pencil>) {
        self.0.retain(|note| !note.is_in(sheet, name));
        self.0.extend(mark.map(|mark| Note { sheet, name: name.into(), mark }));
        self.0.sort_by(|one, other| (one.sheet, &one.name).cmp(&(other.sheet, &other.name)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_are_saved_as_a_plain_list_whatever_order_they_were_made_in() {
        let mut notes = Notes::default();
        notes.set(1, "2,3", Some(Pencil::Safe));
        notes.set(0, "7", Some(Pencil::Safe));
        notes.set(0, "4", Some(Pencil::NotSafe));
        notes.set(1, "2,3", Some(Pencil::Label(5)));
        notes.set(0, "7", None);

        let saved = r#"[{"sheet":0,"name":"4","mark":"not_safe"},{"sheet":1,"name":"2,3","mark":{"label":5}}]"#;
        assert_eq!(serde_json::to_string(&notes).unwrap(), saved);
        assert_eq!(serde_json::from_str::<Notes>(saved).unwrap(), notes);
    }
}
