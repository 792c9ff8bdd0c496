//! Lessons: their format, the built-in course, and a learner's way through one.

mod attempt;
mod course;
mod fusc;
mod question;
mod read;
mod step;
mod stepping;

pub(crate) use attempt::{Attempt, Help, Refutation, Reply};
pub(crate) use course::{Chapter, Course, Lesson, Tally};
pub(crate) use fusc::{FuscQuestion, MOST_TURNS, fraction_at, top_of_the_tree, turns_to};
pub(crate) use question::Question;
pub(crate) use read::{MOST_COURSE_BYTES, read_own};
pub(crate) use step::{Exhibit, Task};
pub(crate) use stepping::{Asked, SteppingQuestion};

#[cfg(test)]
pub(crate) mod tests;
