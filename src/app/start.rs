//! The screens that a command can open directly.

use std::sync::Arc;

use jiff::civil::Date;

use crate::{
    math::{UBig, dice::Seed, stepping},
    play::{
        learn::{Course, Lesson},
        round::{MatchSetup, Round},
        rush::Plan,
    },
    screens::{
        course::CourseMap,
        fusc::FuscScreen,
        game::GameScreen,
        lesson::LessonScreen,
        puzzles::{Puzzles, Selection},
        requests::Requests,
        review::Review,
        rush::RushScreen,
        shared::Shared,
        stepping::SteppingScreen,
        tower::TowerScreen,
        workshop::Workshop,
    },
};

/// The first screen to show. The menu always lies under it.
pub(crate) enum Start {
    Menu,
    Game(MatchSetup, Option<Seed>),
    Workshop(MatchSetup),
    Resume(Box<Round>),
    Fusc(Option<UBig>),
    Stepping(Box<stepping::Range>),
    /// The map of a course, and perhaps one of its lessons on top.
    Learn(Course, Option<Arc<Lesson>>, Option<Seed>),
    Puzzles(Selection),
    Review(Box<Round>),
    Daily(Date),
    Rush(Plan),
    Tower(Option<Seed>),
}

impl Start {
    /// Asks for this screen to be opened.
    pub(super) fn open(self, shared: &Shared, requests: &mut Requests) {
        match self {
            Self::Menu => {}
            Self::Game(setup, seed) => {
                let round = requests.new_round(setup, seed);
                requests.open(GameScreen::new(round, shared));
            }
            Self::Workshop(setup) => requests.open(Workshop::new(setup)),
            Self::Resume(round) => requests.open(GameScreen::new(*round, shared)),
            Self::Fusc(index) => FuscScreen::open(index, shared, requests),
            Self::Stepping(range) => requests.open(SteppingScreen::new(*range)),
            Self::Learn(course, lesson, seed) => {
                requests.open(CourseMap::new(course.clone()).marking(lesson.as_deref()));
                if let Some(lesson) = lesson {
                    LessonScreen::open(course, lesson, seed, shared, requests);
                }
            }
            Self::Puzzles(selection) => {
                let puzzles = Puzzles::endless(selection, shared, requests);
                requests.open(puzzles);
            }
            Self::Tower(seed) => TowerScreen::open(seed, shared, requests),
            Self::Review(round) => requests.open(Review::new(&round)),
            Self::Daily(date) => requests.open(Puzzles::daily(date, shared)),
            Self::Rush(plan) => RushScreen::open(plan, shared, requests),
        }
    }
}
