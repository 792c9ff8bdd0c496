//! The screen at the end of a climb. A climb that reached the top is first celebrated on the roof.

use std::{sync::Arc, time::Duration};

use ratatui::{buffer::Buffer, layout::Rect};

use super::{TowerScreen, page_to_share, summary, summit};
use crate::{
    play::{
        learn::{Course, Lesson},
        scores::Run,
        tower::{Climb, Verdict},
    },
    screens::{
        Link, Note, Screen, help_on, lesson::LessonScreen, moved_row, pane::Motion, requests::Requests, review::Review,
        shared::Shared,
    },
    ui::{
        Ui,
        drawn::Target,
        keys::{Action, Binding, Stakes},
    },
};

/// A floor that cost a life.
pub(super) struct Loss {
    pub(super) floor_number: usize,
    pub(super) words: String,
    pub(super) lesson: Arc<Lesson>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum View {
    Roof,
    Summary,
    /// A narrow window has no room for the high scores beside the summary.
    HighScores,
}

pub(crate) struct TowerEnding {
    pub(super) climb: Climb,
    pub(super) losses: Vec<Loss>,
    /// The index of the marked loss.
    pub(super) marked: usize,
    pub(super) view: View,
    pub(super) motion: Motion,
}

impl TowerEnding {
    pub(super) fn new(climb: Climb, shared: &Shared) -> Self {
        let mut losses = Vec::new();
        for (floor_number, (verdict, round)) in (1..).zip(climb.verdicts().iter().zip(climb.games())) {
            if *verdict == Verdict::Lost {
                losses.push(Loss {
                    floor_number,
                    words: verdict.in_words(floor_number, round),
                    lesson: Verdict::lesson_for(round),
                });
            }
        }
        let mut ending = Self { climb, losses, marked: 0, view: View::Summary, motion: Motion::default() };
        if ending.climb.has_reached_the_top() {
            ending.view = View::Roof;
        }
        if ending.climb.has_reached_the_top() || ending.is_new_best(shared) {
            ending.motion = Motion::cheer(shared);
        }
        ending
    }

    pub(super) fn is_new_best(&self, shared: &Shared) -> bool {
        shared.progress.scores.of(Run::Tower).first().is_some_and(|best| best.id == self.climb.id)
    }

    fn open_lesson(&self, shared: &Shared, ask: &mut Requests) {
        if let Some(loss) = self.losses.get(self.marked) {
            LessonScreen::open(Course::BuiltIn, Arc::clone(&loss.lesson), None, shared, ask);
        }
    }
}

impl Screen for TowerEnding {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        let share = Binding::new([Action::Command], "share", "a few lines that show how the climb went");
        if self.view == View::Roof {
            return vec![Binding::new([Action::Choose], "see the climb", "see each floor, and the high scores"), share];
        }
        let mut bindings = vec![Binding::new([Action::Choose], "climb again", "begin another tower"), share];
        if !self.losses.is_empty() {
            bindings.push(Binding::new([Action::Explain], "lesson", "do the lesson for the marked loss"));
            bindings.push(Binding::new([Action::Review], "review", "step through that game"));
        }
        if self.losses.len() > 1 {
            bindings.push(Binding::new([Action::Up, Action::Down], "loss", "mark another loss"));
        }
        bindings.push(Binding::new([Action::NextTable], "scores", "see the high scores alone, or the climb again"));
        bindings
    }

    fn link(&self, _: &Shared) -> Option<Link> {
        Some(Link { text: self.climb.text_to_share(), ..Link::to(&self.climb.command()) })
    }

    fn help(&self) -> Note {
        help_on("tower")
    }

    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        match self.view {
            View::Roof => summit::draw(self, areas, buf, ui),
            View::Summary | View::HighScores => summary::draw(self, areas, buf, ui, shared),
        }
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        match action {
            Action::Choose if self.view == View::Roof => self.view = View::Summary,
            Action::Choose => {
                let climb = Climb::begin(None, &shared.progress.tower, shared.clock.today, ask.seed());
                ask.close();
                ask.open(TowerScreen::at_present_floor(climb, shared));
            }
            Action::Command => ask.open(page_to_share(&self.climb.text_to_share())),
            Action::Explain => self.open_lesson(shared, ask),
            Action::Review => {
                let floor_number = self.losses[self.marked].floor_number;
                ask.open(Review::new(&self.climb.games()[floor_number - 1]));
            }
            Action::NextTable if self.view == View::Summary => self.view = View::HighScores,
            Action::NextTable => self.view = View::Summary,
            _ => self.marked = moved_row(self.marked, self.losses.len(), action),
        }
    }

    fn stakes(&self) -> Stakes {
        Stakes::NewQuestion
    }

    /// The first click on a loss marks it, and a second opens its lesson.
    fn click(&mut self, target: Target, shared: &Shared, ask: &mut Requests) {
        match target {
            Target::Row(index) if index == self.marked => self.open_lesson(shared, ask),
            Target::Row(index) if index < self.losses.len() => self.marked = index,
            _ => {}
        }
    }

    fn stop_animation(&mut self) {
        self.motion = Motion::default();
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        self.motion.deadline(now)
    }
}
