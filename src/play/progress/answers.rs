//! How each step of a lesson went the first time that it was done, which is what a teacher marks.

use std::{collections::BTreeMap, ops::Not};

use serde::{Deserialize, Serialize};

/// Tells a step from every other step of its lesson, and from the same step once it has been rewritten.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct StepId(pub(crate) String);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct StepRecord {
    /// Whether the first answer ever given was right. A written answer is neither right nor wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) right: Option<bool>,
    #[serde(skip_serializing_if = "Not::not")]
    pub(crate) helped: bool,
    /// Whether the learner has got past the step. Nothing in the record changes after that.
    #[serde(skip_serializing_if = "Not::not")]
    pub(crate) passed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) written: Option<String>,
    /// The first answer to a question that the course's author wrote, if it was wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) mistake: Option<String>,
}

impl StepRecord {
    /// Adds what happened later in the same step.
    fn add(&mut self, later: &Self) {
        if self.passed {
            return;
        }
        if self.right.is_none() {
            self.mistake.clone_from(&later.mistake);
        }
        self.right = self.right.or(later.right);
        self.helped |= later.helped;
        self.passed = later.passed;
        self.written.clone_from(&later.written);
    }

    pub(crate) fn was_right_first_time(&self) -> bool {
        self.right == Some(true) && !self.helped
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LessonRecord {
    /// Whether the lesson was begun with a release that recorded no answers, so that some may be missing.
    #[serde(skip_serializing_if = "Not::not")]
    pub(crate) has_gaps: bool,
    pub(crate) steps: BTreeMap<StepId, StepRecord>,
}

impl LessonRecord {
    /// This stands for the record of a lesson that has none.
    pub(crate) const WITH_GAPS: Self = Self { has_gaps: true, steps: BTreeMap::new() };

    /// Adds what happened later in the same lesson.
    pub(crate) fn add(&mut self, later: &Self) {
        for (id, record) in &later.steps {
            self.steps.entry(id.clone()).or_default().add(record);
        }
    }

    pub(crate) fn has_passed(&self, step: &StepId) -> bool {
        self.steps.get(step).is_some_and(|record| record.passed)
    }
}
