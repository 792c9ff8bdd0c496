//! The screen that takes a learner through a lesson, a step at a time.
//!
//! An [`Attempt`] poses the steps and judges the answers. This screen turns keys and clicks into the text that the
//! attempt expects, and shows its replies.

mod answer_box;
mod complete;
mod draw;
mod entries;
mod exhibit;
mod input;
mod table;
mod tiles;

use std::{sync::Arc, time::Duration};

pub(crate) use exhibit::{ground, show};
use ratatui::{buffer::Buffer, layout::Rect};

use self::{answer_box::AnswerBox, complete::CompleteScreen, entries::Entries};
use super::{
    Link, Note, Screen, help_on,
    page::{Page, Part},
    pane::{Message, Motion, Pane},
    requests::Requests,
    shared::Shared,
};
use crate::{
    math::dice::Seed,
    play::{
        learn::{Attempt, Course, Help, Lesson, Refutation, Reply, Task},
        review::TurningPoint,
        round::Round,
    },
    rules::Seat,
    ui::{
        Ui,
        drawn::Target,
        field::Field,
        keys::{Action, Binding, Stakes},
    },
};

/// The answers to "first or second?", in the order of [`Seat`].
const SIDES: [&str; 2] = ["first", "second"];
/// The top of the tree of fractions. The children of place `n` are `2n` and `2n + 1`.
const TOP_PLACE: u64 = 1;

/// How far the current step has got.
enum Phase {
    /// The step is waiting for an answer, or its game is still going on.
    Asking,
    /// The answer was wrong, and the rest of the game is being shown with best play by both sides.
    PlayingOut(Round),
    /// The learner lost a game, and is being shown the moment that decided it.
    Lost(TurningPoint),
    /// The answer was right, and the learner is reading the reply.
    Passed,
}

pub(crate) struct LessonScreen {
    course: Course,
    pub(crate) attempt: Attempt,
    /// Whether the finale follows this lesson.
    finishes_course: bool,
    phase: Phase,
    pane: Pane,
    /// In a drill, what the learner has put on the tiles.
    entries: Entries,
    /// In a question that the course's author wrote, what the learner has typed or marked.
    answer_box: Option<AnswerBox>,
    /// In a choice between going first and second, the side that is marked.
    side: Option<Seat>,
    /// In the tree of fractions, the place that the learner has steered to.
    place: u64,
    message: Option<Message>,
    /// When the computer next moves, or when the next move of a game that is being played out is shown.
    next_move_at: Option<Duration>,
}

impl LessonScreen {
    pub(crate) fn open(course: Course, lesson: Arc<Lesson>, seed: Option<Seed>, shared: &Shared, ask: &mut Requests) {
        let position_seed = seed.unwrap_or_else(|| ask.seed());
        let id_seed = ask.seed();
        let mut screen = Self {
            finishes_course: course.is_finished_by(&lesson, &shared.progress),
            course,
            attempt: Attempt::new(lesson, &shared.progress, shared.settings.levels, [position_seed, id_seed]),
            phase: Phase::Asking,
            pane: Pane::default(),
            entries: Entries::default(),
            answer_box: None,
            side: None,
            place: TOP_PLACE,
            message: None,
            next_move_at: None,
        };
        screen.begin_asking(shared);
        ask.open(screen);
    }

    /// Clears away the last answer, ready for the attempt's current task.
    fn begin_asking(&mut self, shared: &Shared) {
        self.phase = Phase::Asking;
        self.pane = Pane::default();
        self.side = None;
        self.place = TOP_PLACE;
        self.message = None;
        if let Task::Drill(drill, _) = &self.attempt.task {
            self.entries = Entries::new(drill);
        }
        self.answer_box = match &self.attempt.task {
            Task::Answer(question, _) => Some(AnswerBox::new(question)),
            _ => None,
        };
        self.begin_turn(shared);
    }

    fn begin_turn(&mut self, shared: &Shared) {
        // A step opens with nothing marked, so that Enter alone answers nothing.
        if let Task::Win(round) = &self.attempt.task
            && self.pane.cursor.is_some()
        {
            self.pane.begin_turn(round.game());
        }
        self.next_move_at = self.attempt.awaits_computer().then(|| shared.clock.now + shared.pause());
    }

    fn answer(&mut self, typed: &str, shared: &Shared, ask: &mut Requests) {
        match self.attempt.answer(typed) {
            Ok(reply) => self.handle_reply(reply, shared, ask),
            Err(why) => self.message = Some(why.into()),
        }
    }

    fn handle_reply(&mut self, reply: Reply, shared: &Shared, ask: &mut Requests) {
        self.save_progress(shared, ask);
        self.begin_turn(shared);
        if let Some(round) = self.attempt.round() {
            self.pane.motion = Motion::after_move(round, shared);
        }
        match reply {
            Reply::PlayOn => self.message = None,
            Reply::Right(words) if words.is_empty() => self.advance(shared, ask),
            Reply::Right(words) => {
                self.phase = Phase::Passed;
                self.message = Some(Message::Good(format!("✓ {words}")));
            }
            Reply::NotYet(words, refutation) => {
                self.message = Some(Message::Bad(format!("✗ {words}")));
                self.show_refutation(*refutation, shared);
            }
        }
    }

    fn show_refutation(&mut self, refutation: Refutation, shared: &Shared) {
        match refutation {
            Refutation::PlayedOut(round) => {
                self.phase = Phase::PlayingOut(round);
                self.next_move_at = Some(shared.clock.now + shared.pause_to_watch());
            }
            Refutation::Lost(turning_point) => self.phase = Phase::Lost(turning_point),
            Refutation::Tile(tile) => self.entries.refute(tile),
            Refutation::Words => {
                // The next answer replaces the wrong one.
                if let Some(field) = self.field() {
                    field.is_selected = true;
                }
            }
        }
    }

    fn save_progress(&mut self, shared: &Shared, ask: &mut Requests) {
        for change in self.attempt.take_changes(shared.clock.today) {
            ask.record(change);
        }
    }

    /// Goes on to the next step. After the last one, the lesson's ending takes the place of this screen.
    fn advance(&mut self, shared: &Shared, ask: &mut Requests) {
        if self.attempt.advance() {
            self.begin_asking(shared);
        } else {
            ask.close();
            ask.open(CompleteScreen::new(self.course.clone(), &self.attempt, self.finishes_course, shared));
        }
    }

    fn give_more_help(&mut self, shared: &Shared, ask: &mut Requests) {
        self.message = Some(Message::Plain(self.attempt.more_help(&self.entries.values)));
        if self.attempt.help == Help::Answer
            && let Task::Move(round) | Task::Win(round) = &self.attempt.task
        {
            self.pane.mark(round.game(), round.hint());
        }
        self.save_progress(shared, ask);
    }

    /// A page with everything that the step says, for when the window is too small to hold it.
    fn step_in_full(&self) -> Page {
        let mut parts = vec![Part::Text(self.attempt.step().say.clone())];
        parts.extend(self.attempt.rules().map(Part::Text));
        if let Task::Answer(question, _) = &self.attempt.task {
            parts.extend(question.lettered_choices().into_iter().map(Part::Text));
        }
        if let Some(message) = &self.message {
            parts.push(Part::Text(message.text().to_owned()));
        }
        Page::new(&self.attempt.lesson.name, parts)
    }

    fn is_asking(&self) -> bool {
        matches!(self.phase, Phase::Asking)
    }
}

impl Screen for LessonScreen {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        let only_enter = |label, detail| vec![Binding::new([Action::Choose], label, detail)];
        let mut bindings = match &self.phase {
            Phase::Asking => self.task_bindings(),
            Phase::PlayingOut(round) if !round.is_over() => only_enter("skip", "skip to the end of the game"),
            Phase::PlayingOut(_) | Phase::Lost(_) => only_enter("try again", "try again"),
            Phase::Passed => only_enter("next", "go on"),
        };
        let (explain, label) =
            if self.is_typing() { (Action::PreviousTable, "in full") } else { (Action::Explain, "") };
        bindings.push(Binding::new([explain], label, "read this step's words in full, which is free"));
        bindings
    }

    fn link(&self, _: &Shared) -> Option<Link> {
        matches!(self.course, Course::BuiltIn).then(|| Link::to(&format!("learn {}", self.attempt.lesson.id)))
    }

    fn help(&self) -> Note {
        let mut note = help_on("lesson");
        if let Some(game) = self.attempt.game() {
            note.text = format!("{}\n\n{}", game.kind().phrases.how_to_play, note.text);
        }
        note
    }

    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, _: &Shared) {
        draw::draw(self, areas, buf, ui);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        // Letters go into a field, so other keys stand in for them there.
        let action = match action {
            Action::NextTable if self.is_typing() => Action::Hint,
            Action::PreviousTable if self.is_typing() => Action::Explain,
            other => other,
        };
        if action == Action::Explain {
            ask.open(self.step_in_full());
            return;
        }
        // Once a step has been answered, the only other action that is bound is Choose.
        match &mut self.phase {
            Phase::PlayingOut(round) if !round.is_over() => {
                round.history.seek(usize::MAX);
                self.next_move_at = None;
            }
            Phase::PlayingOut(_) | Phase::Lost(_) => {
                self.attempt.ask_again();
                self.begin_asking(shared);
            }
            Phase::Passed => self.advance(shared, ask),
            Phase::Asking if action == Action::Hint => {
                if !self.attempt.awaits_computer() {
                    self.give_more_help(shared, ask);
                }
            }
            Phase::Asking => self.act_on_task(action, shared, ask),
        }
    }

    fn stakes(&self) -> Stakes {
        match (&self.phase, &self.attempt.task) {
            (Phase::Asking, Task::Drill(drill, _)) if self.entries.is_under_way(drill) => Stakes::None,
            (Phase::Asking, Task::Win(round)) if round.history.at() > 0 => Stakes::Move,
            _ => Stakes::NewQuestion,
        }
    }

    fn click(&mut self, target: Target, shared: &Shared, ask: &mut Requests) {
        if self.is_asking() {
            self.click_on_task(target, shared, ask);
        } else {
            self.update(Action::Choose, shared, ask);
        }
    }

    fn hover(&mut self, target: Target) {
        if self.is_asking()
            && let Task::Move(round) | Task::Win(round) = &self.attempt.task
        {
            self.pane.hover(target, round.game());
        }
    }

    fn field(&mut self) -> Option<&mut Field> {
        if self.is_asking() { self.answer_box.as_mut()?.field() } else { None }
    }

    fn is_typing(&self) -> bool {
        self.is_asking() && matches!(self.answer_box, Some(AnswerBox::Typed { .. }))
    }

    fn on_edit(&mut self) {
        if self.is_typing() {
            self.message.take_if(|message| matches!(message, Message::Bad(_)));
        }
    }

    fn stop_animation(&mut self) {
        self.pane.motion = Motion::default();
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        let next_frame_at = self.pane.motion.deadline(now);
        [self.next_move_at, next_frame_at].into_iter().flatten().min()
    }

    fn tick(&mut self, shared: &Shared, ask: &mut Requests) {
        let move_is_due = self.next_move_at.is_some_and(|time| time <= shared.clock.now);
        if !move_is_due {
            return;
        }
        self.next_move_at = None;
        if let Phase::PlayingOut(round) = &mut self.phase {
            round.history.seek(round.history.at() + 1);
            self.pane.motion = Motion::after_move(round, shared);
            if !round.is_over() {
                self.next_move_at = Some(shared.clock.now + shared.pause_to_watch());
            }
        } else {
            let reply = self.attempt.computer_moves();
            self.handle_reply(reply, shared, ask);
        }
    }
}
