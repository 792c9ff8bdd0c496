//! The file in which a pupil hands in their lessons. Its format is described in `docs/saved-data.md`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    player::Player,
    progress::{Change, LessonRecord, Progress},
};
use crate::{
    math::dice::Seed,
    text::{Refusal, excerpt, refuse},
};

pub(crate) const MOST_HAND_IN_BYTES: u64 = 1 << 20;
const KIND: &str = "arcade hand-in";
const VERSION: u64 = 1;
/// How many characters of a pupil's name may appear in their file's name.
const MOST_NAME_CHARS: usize = 30;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct HandIn {
    #[serde(flatten)]
    heading: Heading,
    pub(crate) name: Player,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) earlier_names: Vec<Player>,
    /// This is the same in all of one pupil's files.
    pub(crate) pupil: Seed,
    /// A pupil's first file is number 1.
    pub(crate) number: u32,
    /// The lessons that are begun or finished, by key.
    pub(crate) lessons: BTreeMap<String, Work>,
}

/// This is read first, since the rest of a newer file may have another shape.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Heading {
    kind: String,
    version: u64,
}

/// What a pupil has done in one lesson.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Work {
    pub(crate) stars: u8,
    pub(crate) answers: LessonRecord,
}

impl HandIn {
    /// Also returns the change that the pupil's results need, so that their next file follows on from this one.
    pub(crate) fn new(name: Player, progress: &Progress, new_id: Seed) -> (Self, Change) {
        let change = Change::HandIn { name: name.clone(), new_id };
        let mut progress = progress.clone();
        progress.apply(&change);
        let mut lessons = BTreeMap::new();
        for key in progress.begun() {
            let answers = progress.answers(key).cloned().unwrap_or(LessonRecord::WITH_GAPS);
            lessons.insert(key.into(), Work { stars: progress.stars(key), answers });
        }
        let hand_in = Self {
            heading: Heading { kind: KIND.into(), version: VERSION },
            name,
            earlier_names: progress.pupil.earlier_names,
            pupil: progress.pupil.id,
            number: progress.pupil.hand_ins,
            lessons,
        };
        (hand_in, change)
    }

    pub(crate) fn read(text: &str) -> Result<Self, Refusal> {
        let damaged = |error: serde_json::Error| {
            let why = if error.is_eof() { "it ends too soon".into() } else { excerpt(&error.to_string()) };
            Refusal::new(format!("it is damaged, or is not a hand-in ({why})"))
        };
        let Heading { kind, version } = serde_json::from_str(text).map_err(damaged)?;
        if kind != KIND {
            refuse!("it is not a hand-in");
        }
        if version > VERSION {
            refuse!("it is from a newer version of arcade");
        }
        serde_json::from_str(text).map_err(damaged)
    }

    /// The text of the file. One that is too large to be marked is refused.
    pub(crate) fn write(&self) -> Result<String, Refusal> {
        let text = serde_json::json!(self).to_string();
        if text.len() as u64 >= MOST_HAND_IN_BYTES {
            refuse!("there is too much work to hand in: the limit for the file is 1 MiB");
        }
        Ok(text)
    }

    /// A name that is safe on any system. Its digits keep two pupils with one name from replacing each other's file.
    pub(crate) fn file_name(&self) -> String {
        let characters = self.name.name().chars().take(MOST_NAME_CHARS);
        let name: String = characters.map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
        format!("hand-in-{name}-{:04}.json", self.pupil.0 % 10_000)
    }
}
