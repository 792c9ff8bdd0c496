//! The screens that a command can open directly.

use std::sync::Arc;

use jiff::civil::Date;

use crate::{
    math::{UBig, dice::Seed},
    play::{
        learn::{Course, Lesson},
        round::{MatchSetup, Round},
    },
    screens::puzzles::Selection,
};

/// The screen that a command opens.
pub(crate) enum Start {
    Menu,
    Game(MatchSetup, Option<Seed>),
    Resume(Box<Round>),
    Fusc(Option<UBig>),
    Stepping(Box<crate::math::stepping::Range>),
    /// The map of a course, and perhaps a lesson over it.
    Learn(Course, Option<Arc<Lesson>>, Option<Seed>),
    Puzzles(Selection),
    Review(Box<Round>),
    Daily(Date),
}
