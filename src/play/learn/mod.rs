//! Lessons: their file format, the built-in course, and a learner's progress through one.
//!
//! A [`Course`] is a list of chapters. A [`Chapter`] is one TOML file of lessons, and a [`Lesson`] is a list of steps.
//! The solvers work out a step's answers when it is posed as a [`Task`]. Only an [`OwnQuestion`] brings its own. An
//! [`Attempt`] poses each step in turn and judges what the learner types.

mod attempt;
mod course;
mod fusc;
mod help;
mod judge;
mod own_question;
mod path;
mod question;
mod read;
mod section;
mod step;
mod stepping;

pub(crate) use attempt::Attempt;
pub(crate) use course::{Chapter, Course, Lesson, Tally};
pub(crate) use fusc::{FuscQuestion, MOST_TURNS, fraction_at, turns_to};
pub(crate) use help::Help;
pub(crate) use judge::{Refutation, Reply};
pub(crate) use own_question::{MOST_ANSWER_CHARS, OwnQuestion};
pub(crate) use question::Question;
pub(crate) use read::{MOST_COURSE_BYTES, OwnFile, read_own};
pub(crate) use step::{Exhibit, Task};
pub(crate) use stepping::{Asked, SteppingQuestion};

#[cfg(test)]
pub(crate) mod tests;
