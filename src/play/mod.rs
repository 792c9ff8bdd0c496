//! The parts of playing that are the same for every game: rounds, opponents, review, puzzles, lessons and results.

pub(crate) mod catalog;
pub(crate) mod fair;
pub(crate) mod fresh;
pub(crate) mod hand_in;
pub(crate) mod history;
pub(crate) mod learn;
pub(crate) mod marks;
pub(crate) mod notes;
pub(crate) mod opponent;
pub(crate) mod player;
pub(crate) mod progress;
pub(crate) mod puzzle;
pub(crate) mod record;
pub(crate) mod review;
pub(crate) mod round;
pub(crate) mod rush;
pub(crate) mod saved;
pub(crate) mod scores;
pub(crate) mod summary;
pub(crate) mod tower;

#[cfg(test)]
mod tests;
