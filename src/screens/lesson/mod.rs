//! A lesson, a step at a time.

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

use self::{complete::Complete, entries::Entries};
use super::{
    Note, Screen, help_on,
    page::{Page, Part},
    pane::{Chosen, Message, Motion, Pane},
    requests::Requests,
    shared::Shared,
};
use crate::{
    math::dice::Seed,
    play::{
        learn::{Attempt, Course, Help, Lesson, MOST_TURNS, Refutation, Reply, Task, turns_to},
        review::TurningPoint,
        round::Round,
    },
    rules::Seat,
    ui::{
        Ui,
        drawn::Target,
        keys::{Action, Binding, Stakes},
    },
};

const SIDES: [&str; 2] = ["first", "second"];

enum Phase {
    Asking,
    /// A wrong answer, and then best play by both.
    PlayingOut(Round),
    /// A lost game, at the moment that decided it.
    Lost(TurningPoint),
    Passed,
}

pub(crate) struct LessonScreen {
    course: Course,
    pub(crate) attempt: Attempt,
    phase: Phase,
    pane: Pane,
    entries: Entries,
    /// The side that is marked, and the place that has been steered to.
    side: Seat,
    place: u64,
    message: Option<Message>,
    /// When the computer, or the game being played out, next moves.
    due: Option<Duration>,
}

impl LessonScreen {
    pub(crate) fn open(course: Course, lesson: Arc<Lesson>, seed: Option<Seed>, shared: &Shared, ask: &mut Requests) {
        let seeds = [seed.unwrap_or_else(|| ask.seed()), ask.seed()];
        let attempt = Attempt::new(lesson, &shared.progress, shared.settings.levels, seeds);
        let (pane, entries, message, due) = Default::default();
        let mut screen =
            Self { course, attempt, phase: Phase::Asking, pane, entries, side: Seat::First, place: 1, message, due };
        screen.begin_asking(shared);
        ask.open(screen);
    }

    fn begin_asking(&mut self, shared: &Shared) {
        (self.phase, self.pane, self.side, self.place, self.message) =
            (Phase::Asking, Pane::default(), Seat::First, 1, None);
        if let Task::Drill(drill, _) = &self.attempt.task {
            self.entries = Entries::new(drill);
        }
        self.await_move(shared);
    }

    fn await_move(&mut self, shared: &Shared) {
        if let Task::Move(round) | Task::Win(round) = &self.attempt.task {
            self.pane.begin_turn(round.game());
        }
        self.due = self.attempt.awaits_computer().then(|| shared.clock.now + shared.pause());
    }

    fn answer(&mut self, typed: &str, shared: &Shared, ask: &mut Requests) {
        match self.attempt.answer(typed) {
            Ok(reply) => self.take(reply, shared, ask),
            Err(why) => self.message = Some(why.into()),
        }
    }

    fn make(&mut self, chosen: Option<Chosen>, shared: &Shared, ask: &mut Requests) {
        let Some((game, chosen)) = self.attempt.game().zip(chosen) else { return };
        let typed = chosen.and_then(|chosen| game.play(chosen).map(|_| game.notation(chosen)));
        match typed {
            Ok(typed) => self.answer(&typed, shared, ask),
            Err(why) => self.message = Some(why.into()),
        }
    }

    fn take(&mut self, reply: Reply, shared: &Shared, ask: &mut Requests) {
        self.save(shared, ask);
        self.await_move(shared);
        if let Some(round) = self.attempt.round() {
            self.pane.motion = Motion::after_move(round, shared);
        }
        match reply {
            Reply::PlayOn => self.message = None,
            Reply::Right(words) if words.is_empty() => self.advance(shared, ask),
            Reply::Right(words) => {
                (self.phase, self.message) = (Phase::Passed, Some(Message::Good(format!("✓ {words}"))))
            }
            Reply::NotYet(words, refutation) => {
                self.message = Some(Message::Bad(format!("✗ {words}")));
                match *refutation {
                    Refutation::PlayedOut(round) => {
                        (self.phase, self.due) =
                            (Phase::PlayingOut(round), Some(shared.clock.now + shared.pause_to_watch()));
                    }
                    Refutation::Lost(point) => self.phase = Phase::Lost(point),
                    Refutation::Tile(tile) => self.entries.refute(tile),
                    Refutation::Words => {}
                }
            }
        }
    }

    fn save(&mut self, shared: &Shared, ask: &mut Requests) {
        self.attempt.take_changes(shared.clock.today).into_iter().for_each(|change| ask.record(change));
    }

    fn advance(&mut self, shared: &Shared, ask: &mut Requests) {
        if self.attempt.advance() {
            return self.begin_asking(shared);
        }
        ask.close();
        ask.open(Complete::new(self.course.clone(), &self.attempt, shared));
    }

    fn help_more(&mut self, shared: &Shared, ask: &mut Requests) {
        self.message = Some(Message::Plain(self.attempt.more_help(&self.entries.values)));
        if let (Help::Answer, Task::Move(round) | Task::Win(round)) = (self.attempt.help, &self.attempt.task) {
            self.pane.mark(round.game(), round.hint());
        }
        self.save(shared, ask);
    }

    /// Everything that the step says, for a window too small to hold it.
    fn in_full(&self) -> Page {
        let message = self.message.as_ref().map(|message| message.text().to_owned());
        let texts = [Some(self.attempt.step().say.clone()), self.attempt.game().map(|game| game.rules()), message];
        Page::new(&self.attempt.lesson.name, texts.into_iter().flatten().map(Part::Text).collect())
    }
}

impl Screen for LessonScreen {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        let enter = |label, detail| vec![Binding::new([Action::Choose], label, detail)];
        let mut bindings = match &self.phase {
            Phase::Asking => self.task_bindings(),
            Phase::PlayingOut(round) if !round.is_over() => enter("skip", "skip to the end of the game"),
            Phase::PlayingOut(_) | Phase::Lost(_) => enter("try again", "try again"),
            Phase::Passed => enter("next", "go on"),
        };
        bindings.push(Binding::new([Action::Explain], "", "read this step's words in full, which is free"));
        bindings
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
        match (action, &mut self.phase) {
            (Action::Explain, _) => ask.open(self.in_full()),
            (_, Phase::PlayingOut(round)) if !round.is_over() => {
                round.history.seek(usize::MAX);
                self.due = None;
            }
            (_, Phase::PlayingOut(_) | Phase::Lost(_)) => {
                self.attempt.ask_again();
                self.begin_asking(shared);
            }
            (_, Phase::Passed) => self.advance(shared, ask),
            (Action::Hint, Phase::Asking) if self.attempt.awaits_computer() => {}
            (Action::Hint, Phase::Asking) => self.help_more(shared, ask),
            (_, Phase::Asking) => self.act(action, shared, ask),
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
        if !matches!(self.phase, Phase::Asking) {
            return self.update(Action::Choose, shared, ask);
        }
        match (&self.attempt.task, target) {
            (Task::Side(_) | Task::Choose(_), Target::Row(side @ ..2)) => self.answer(SIDES[side], shared, ask),
            (Task::Move(round) | Task::Win(round), target) if round.awaits_human() => {
                let chosen = self.pane.click(target, round.game());
                self.make(chosen, shared, ask);
            }
            (Task::Drill(drill, _), Target::Tile(tile)) => self.entries.click(tile, drill),
            (Task::Steer(_), Target::Relative { up, down, along }) => {
                let place = ((self.place >> up).max(1) << down) + along.unsigned_abs() as u64;
                self.place = if place.ilog2() <= MOST_TURNS { place } else { self.place };
            }
            _ => {}
        }
    }

    fn hover(&mut self, target: Target) {
        if let (Phase::Asking, Task::Move(round) | Task::Win(round)) = (&self.phase, &self.attempt.task) {
            self.pane.hover(target, round.game());
        }
    }

    fn stop_animation(&mut self) {
        self.pane.motion = Motion::default();
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        self.due.into_iter().chain(self.pane.motion.deadline(now)).min()
    }

    fn tick(&mut self, shared: &Shared, ask: &mut Requests) {
        if self.due.take_if(|due| *due <= shared.clock.now).is_none() {
            return;
        }
        if let Phase::PlayingOut(round) = &mut self.phase {
            round.history.seek(round.history.at() + 1);
            self.pane.motion = Motion::after_move(round, shared);
            self.due = (!round.is_over()).then(|| shared.clock.now + shared.pause_to_watch());
        } else {
            let reply = self.attempt.computer_moves();
            self.take(reply, shared, ask);
        }
    }
}
