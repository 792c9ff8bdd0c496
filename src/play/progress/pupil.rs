//! What tells one pupil's hand-in files from those of another pupil who has the same name.

use serde::{Deserialize, Serialize};

use super::keep_last;
use crate::{math::dice::Seed, play::player::Player};

const MOST_EARLIER_NAMES: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Pupil {
    /// This is chosen at random at the first hand-in.
    pub(crate) id: Seed,
    /// How many times the pupil has handed in.
    pub(crate) hand_ins: u32,
    /// The name on the latest file. It is offered again to a player who has no name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) name: Option<Player>,
    /// The names on files that were handed in before the player was renamed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) earlier_names: Vec<Player>,
}

impl Pupil {
    pub(super) fn has_never_handed_in(&self) -> bool {
        self.hand_ins == 0
    }

    pub(super) fn hand_in(&mut self, name: &Player, new_id: Seed) {
        if self.has_never_handed_in() {
            self.id = new_id;
        }
        self.hand_ins = self.hand_ins.saturating_add(1);
        self.name = Some(name.clone());
    }

    pub(super) fn note_renaming(&mut self) {
        self.earlier_names.extend(self.name.take());
        keep_last(&mut self.earlier_names, MOST_EARLIER_NAMES);
    }
}
