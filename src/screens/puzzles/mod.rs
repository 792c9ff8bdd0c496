//! Puzzles, endless or the day's set.

mod draw;

use std::time::Duration;

use jiff::civil::Date;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    Note, Screen, help_on,
    page::Page,
    pane::{Chosen, Message, Motion, Pane},
    requests::Requests,
    shared::Shared,
};
use crate::{
    games::{FIRST_GAMES, GAMES},
    math::dice::{Purpose, Seed},
    play::{
        fair::{Grades, QuestionPicker},
        progress::Change,
        puzzle::{
            DAILY_PUZZLES, Puzzle, {self},
        },
        round::Round,
    },
    rules::{Kind, Move},
    text::capitalised,
    ui::{
        Ui,
        drawn::Target,
        keys::{Action, Binding, Stakes},
    },
};

/// Every so many puzzles, one comes from those waiting for practice.
const PRACTICE_EVERY: usize = 3;
/// A set for a class reaches its top grade within so many.
const RISING_OVER: usize = 20;

#[derive(Clone)]
pub(crate) enum Source {
    Endless(Series),
    Daily(DailySet),
}

/// What was asked for of the endless puzzles.
#[derive(Clone, Default)]
pub(crate) struct Selection {
    /// With a seed everyone gets the same, whatever they have done before.
    pub(crate) seed: Option<Seed>,
    /// With none named, all.
    pub(crate) games: Vec<Kind>,
    pub(crate) grades: Option<Grades>,
}

#[derive(Clone)]
pub(crate) struct Series {
    selection: Selection,
    next: Seed,
    served: usize,
    picker: QuestionPicker,
}

#[derive(Clone)]
pub(crate) struct DailySet {
    date: Date,
    /// A set belongs to the day on which it was opened, even past midnight.
    opened_on: Date,
    answers: Vec<bool>,
}

impl DailySet {
    fn has_a_bonus_left(&self) -> bool {
        self.answers.len() == DAILY_PUZZLES
    }

    /// A day still to come is not recorded, so that its tries and its streak are still to be had.
    fn is_practice(&self) -> bool {
        self.date > self.opened_on
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Asking,
    /// A wrong answer, followed by best play from both sides.
    PlayingOut {
        due: Duration,
    },
    Explained,
    DayDone,
}

pub(crate) struct Puzzles {
    pub(crate) source: Source,
    pub(crate) puzzle: Puzzle,
    pub(crate) grade: u8,
    /// The missed puzzle that this one stands in for.
    pub(crate) practised: Option<Puzzle>,
    pub(crate) round: Round,
    pub(crate) phase: Phase,
    pub(crate) pane: Pane,
    pub(crate) message: Option<Message>,
}

impl Puzzles {
    pub(crate) fn endless(mut selection: Selection, shared: &Shared, ask: &mut Requests) -> Self {
        if selection.games.is_empty() {
            selection.games = if selection.seed.is_some() { FIRST_GAMES } else { GAMES }.into();
        }
        let next = selection.seed.unwrap_or_else(|| ask.seed());
        Self::serve_endless(Series { selection, next, served: 0, picker: QuestionPicker::default() }, shared)
    }

    fn serve_endless(mut series: Series, shared: &Shared) -> Self {
        let (record, mut dice) = (&shared.progress.puzzles, series.next.dice(Purpose::Puzzle));
        let Selection { seed, ref games, grades } = series.selection;
        let is_personal = seed.is_none() && grades.is_none();
        let practice = record.practice.iter().find(|puzzle| games.contains(&puzzle.game().kind()));
        let practised = practice.filter(|_| is_personal && series.served.is_multiple_of(PRACTICE_EVERY)).cloned();
        let kind = games[series.served % games.len()];
        let grade =
            if is_personal { record.grade() } else { grades.unwrap_or(Grades::ALL).rising(series.served, RISING_OVER) };
        let (puzzle, grade) = match &practised {
            Some(missed) => (missed.twin(&mut dice), missed.grade()),
            None => (
                series
                    .picker
                    .puzzle(kind, grade, &mut dice)
                    .unwrap_or_else(|| Puzzle::generate(kind, grade, &mut dice)),
                grade,
            ),
        };
        (series.next, series.served) = (dice.seed(), series.served + 1);
        Self { practised, grade, ..Self::asking(puzzle, Source::Endless(series)) }
    }

    /// Goes on from the first puzzle of that date that has no answer yet.
    pub(crate) fn daily(date: Date, shared: &Shared) -> Self {
        Self::serve_daily(DailySet { date, opened_on: shared.clock.today, answers: Vec::new() }, shared)
    }

    fn serve_daily(mut set: DailySet, shared: &Shared) -> Self {
        if !set.is_practice() {
            set.answers = shared
                .progress
                .daily_answers(set.date)
                .iter()
                .copied()
                .chain(shared.progress.bonus_answer(set.date))
                .collect();
        }
        let (puzzles, index) = (puzzle::daily(set.date), set.answers.len());
        let phase = if index < puzzles.len() { Phase::Asking } else { Phase::DayDone };
        Self { phase, ..Self::asking(puzzles[index.min(puzzles.len() - 1)].clone(), Source::Daily(set)) }
    }

    fn asking(puzzle: Puzzle, source: Source) -> Self {
        let round = Round::at(puzzle.history().clone());
        let mut pane = Pane::default();
        pane.begin_turn(puzzle.game());
        let message = Some(Message::Plain("Find the winning move.".into()));
        Self { source, grade: puzzle.grade(), puzzle, practised: None, round, phase: Phase::Asking, pane, message }
    }

    fn answer(&mut self, chosen: Chosen, shared: &Shared, ask: &mut Requests) {
        match chosen.and_then(|chosen| self.round.history.play(chosen).map(|()| chosen)) {
            Ok(played) => self.judge(played, shared, ask),
            Err(why) => self.message = Some(why.into()),
        }
    }

    fn judge(&mut self, chosen: Move, shared: &Shared, ask: &mut Requests) {
        let (puzzle, right) = (self.puzzle.clone(), self.puzzle.answers().contains(&chosen));
        match &mut self.source {
            Source::Endless(_) => {
                ask.record(Change::Puzzle { puzzle: self.practised.clone().unwrap_or(puzzle), right })
            }
            Source::Daily(set) => {
                if !set.is_practice() {
                    let (date, index, on_the_day) = (set.date, set.answers.len(), set.date == set.opened_on);
                    ask.record(Change::Daily { date, index, puzzle, right, on_the_day });
                }
                set.answers.push(right);
            }
        }
        let doing = self.puzzle.game().doing(chosen);
        if right {
            self.message = Some(Message::Good(format!("✓ Right: {doing} wins.")));
            self.explain(Some(chosen));
        } else {
            self.message = Some(Message::Bad(format!("✗ {} throws the win away.", capitalised(&doing))));
            self.show_move(shared);
        }
    }

    fn show_move(&mut self, shared: &Shared) {
        let pause = shared.pause_to_watch() * if self.round.is_over() { 2 } else { 1 };
        (self.pane.motion, self.phase) =
            (Motion::after_move(&self.round, shared), Phase::PlayingOut { due: shared.clock.now + pause });
    }

    /// Returns to the puzzle's position, with a right answer marked.
    fn explain(&mut self, answer: Option<Move>) {
        self.round.history.seek(self.puzzle.history().at());
        (self.phase, self.pane) = (Phase::Explained, Pane::marking(self.round.game(), answer.or(self.round.hint())));
    }

    fn play_on(&mut self, shared: &Shared) -> bool {
        self.round.computer_move(&shared.settings.levels).is_some_and(|best| self.round.history.play(best).is_ok())
    }
}

impl Screen for Puzzles {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        match self.phase {
            Phase::Asking => self.round.game().bindings(self.pane.cursor),
            Phase::PlayingOut { .. } => vec![Binding::new([Action::Choose], "explain", "skip to the explanation")],
            Phase::Explained => vec![
                Binding::new([Action::Choose], "next", "the next puzzle").also([Action::NewGame]),
                Binding::new([Action::Explain], "lesson", "the explanation and its lesson, in full"),
            ],
            Phase::DayDone if matches!(&self.source, Source::Daily(set) if set.has_a_bonus_left()) => {
                vec![Binding::new(
                    [Action::Choose],
                    "bonus puzzle",
                    "a sixth, from another game, which is outside the streak",
                )]
            }
            Phase::DayDone => vec![Binding::new([Action::Choose], "more puzzles", "go on to the endless puzzles")],
        }
    }

    fn help(&self) -> Note {
        help_on(if matches!(self.source, Source::Daily(_)) { "daily" } else { "puzzles" })
    }

    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        draw::draw(self, areas, buf, ui, shared);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        match (self.phase, self.source.clone()) {
            (Phase::Asking, _) => {
                self.pane.act(action, self.round.game()).into_iter().for_each(|chosen| self.answer(chosen, shared, ask))
            }
            (Phase::PlayingOut { .. }, _) => {
                while self.play_on(shared) {}
                self.explain(None);
            }
            _ if action == Action::Explain => ask.open(Page::coach(&self.round)),
            (Phase::DayDone, Source::Daily(set)) if set.has_a_bonus_left() => {
                *self = Self::asking(puzzle::bonus(set.date), Source::Daily(set))
            }
            (Phase::DayDone, _) => *self = Self::endless(Selection::default(), shared, ask),
            (_, Source::Endless(series)) => *self = Self::serve_endless(series, shared),
            (_, Source::Daily(set)) => *self = Self::serve_daily(set, shared),
        }
    }

    fn stakes(&self) -> Stakes {
        Stakes::NewQuestion
    }

    fn click(&mut self, target: Target, shared: &Shared, ask: &mut Requests) {
        if self.phase == Phase::Asking
            && let Some(chosen) = self.pane.click(target, self.round.game())
        {
            self.answer(chosen, shared, ask);
        }
    }

    fn hover(&mut self, target: Target) {
        if self.phase == Phase::Asking {
            self.pane.hover(target, self.round.game());
        }
    }

    fn stop_animation(&mut self) {
        self.pane.motion = Motion::default();
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        let Phase::PlayingOut { due } = self.phase else { return None };
        Some(self.pane.motion.deadline(now).map_or(due, |frame| frame.min(due)))
    }

    fn tick(&mut self, shared: &Shared, _: &mut Requests) {
        if matches!(self.phase, Phase::PlayingOut { due } if due <= shared.clock.now) {
            if self.play_on(shared) { self.show_move(shared) } else { self.explain(None) }
        }
    }
}
