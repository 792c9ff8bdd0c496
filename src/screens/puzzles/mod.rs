//! The puzzle screen, which asks for the winning move. Its puzzles come from an endless series or from a day's set.

mod daily;
mod draw;
mod series;

use std::time::Duration;

use daily::DailySet;
use jiff::civil::Date;
use ratatui::{buffer::Buffer, layout::Rect};
pub(crate) use series::Selection;
use series::{Series, Served};

use super::{
    Link, Note, Screen, help_on,
    page::Page,
    pane::{Chosen, Message, Motion, Pane},
    requests::Requests,
    shared::Shared,
};
use crate::{
    play::{
        progress::Change,
        puzzle::{self, Puzzle},
        round::Round,
    },
    rules::Move,
    text::capitalised,
    ui::{
        Ui,
        drawn::Target,
        keys::{Action, Binding, Stakes},
    },
};

/// Where the puzzles come from.
#[derive(Clone)]
enum Source {
    Endless(Series),
    Daily(DailySet),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Asking,
    /// The answer was wrong, and the game is going on with best play by both sides.
    PlayingOut {
        next_move_due: Duration,
    },
    /// The puzzle is shown again, with a right answer and the coach's reasons.
    Explained,
    /// A day's set is finished, and its summary is shown.
    DayDone,
}

pub(crate) struct Puzzles {
    source: Source,
    pub(crate) puzzle: Puzzle,
    grade: u8,
    /// The missed puzzle that this one is practice for.
    practised: Option<Puzzle>,
    /// The game on the board. It begins at the puzzle's position.
    round: Round,
    phase: Phase,
    pane: Pane,
    message: Option<Message>,
}

impl Puzzles {
    pub(crate) fn endless(selection: Selection, shared: &Shared, ask: &mut Requests) -> Self {
        Self::next_in_series(Series::new(selection, ask), shared)
    }

    /// Goes on from the first puzzle of that date that has no answer yet.
    pub(crate) fn daily(date: Date, shared: &Shared) -> Self {
        Self::next_in_set(DailySet::new(date, shared.clock.today), shared)
    }

    fn next_in_series(mut series: Series, shared: &Shared) -> Self {
        let Served { puzzle, grade, practised } = series.serve(&shared.progress);
        Self { grade, practised, ..Self::asking(puzzle, Source::Endless(series)) }
    }

    fn next_in_set(mut set: DailySet, shared: &Shared) -> Self {
        set.read_answers(&shared.progress);
        let puzzles = puzzle::daily(set.date);
        if let Some(unanswered) = puzzles.get(set.answers.len()) {
            return Self::asking(unanswered.clone(), Source::Daily(set));
        }
        // The screen always holds a puzzle, though the summary does not show it.
        let last = puzzles[puzzles.len() - 1].clone();
        Self { phase: Phase::DayDone, ..Self::asking(last, Source::Daily(set)) }
    }

    fn asking(puzzle: Puzzle, source: Source) -> Self {
        Self {
            source,
            grade: puzzle.grade(),
            round: Round::at(puzzle.history().clone()),
            puzzle,
            practised: None,
            phase: Phase::Asking,
            pane: Pane::default(),
            message: Some(question()),
        }
    }

    /// What comes after an explanation, or after the summary of a day.
    fn following(&self, shared: &Shared, ask: &mut Requests) -> Self {
        match self.source.clone() {
            Source::Endless(series) => Self::next_in_series(series, shared),
            Source::Daily(set) if self.phase != Phase::DayDone => Self::next_in_set(set, shared),
            Source::Daily(set) if set.is_bonus_next() => Self::asking(puzzle::bonus(set.date), Source::Daily(set)),
            Source::Daily(_) => Self::endless(Selection::default(), shared, ask),
        }
    }

    /// An illegal move is refused, and does not count as an answer.
    fn answer(&mut self, chosen: Chosen, shared: &Shared, ask: &mut Requests) {
        let played = chosen.and_then(|chosen| {
            self.round.history.play(chosen)?;
            Ok(chosen)
        });
        match played {
            Ok(played) => self.judge(played, shared, ask),
            Err(why) => self.message = Some(why.into()),
        }
    }

    fn judge(&mut self, chosen: Move, shared: &Shared, ask: &mut Requests) {
        let is_right = self.puzzle.answers().contains(&chosen);
        self.record_answer(is_right, ask);
        let doing = self.puzzle.game().doing(chosen);
        if is_right {
            self.message = Some(Message::Good(format!("✓ Right: {doing} wins.")));
            self.explain_right_answer(chosen);
        } else {
            self.message = Some(Message::Bad(format!("✗ {} throws the win away.", capitalised(&doing))));
            self.show_last_move(shared);
        }
    }

    fn record_answer(&mut self, right: bool, ask: &mut Requests) {
        match &mut self.source {
            Source::Endless(_) => {
                // The answer to a practice puzzle counts for the puzzle that was missed.
                let puzzle = self.practised.as_ref().unwrap_or(&self.puzzle).clone();
                ask.record(Change::Puzzle { puzzle, right });
            }
            Source::Daily(set) => set.record_answer(self.puzzle.clone(), right, ask),
        }
    }

    /// Animates the last move of a game that is being played out, and pauses. The end of the game gets a longer pause.
    fn show_last_move(&mut self, shared: &Shared) {
        let pause = if self.round.is_over() { 2 * shared.pause_to_watch() } else { shared.pause_to_watch() };
        self.pane.motion = Motion::after_move(&self.round, shared);
        self.phase = Phase::PlayingOut { next_move_due: shared.clock.now + pause };
    }

    /// Makes the next move of a game that is being played out, and returns whether there was one.
    fn play_best_move(&mut self, shared: &Shared) -> bool {
        match self.round.computer_move(&shared.settings.levels) {
            Some(best) => self.round.history.play(best).is_ok(),
            None => false,
        }
    }

    /// The coach explains a puzzle by its own choice of move. After any other winning move the board stays as that move
    /// left it, so that the coach explains that position instead.
    fn explain_right_answer(&mut self, chosen: Move) {
        if self.puzzle.game().analysis().explanation.advice == Some(chosen) {
            self.explain(Some(chosen));
        } else {
            self.phase = Phase::Explained;
            self.pane = Pane::default();
        }
    }

    /// Returns to the puzzle's position and marks a winning move, which is the player's own if that was right.
    fn explain(&mut self, right_answer: Option<Move>) {
        self.round.history.seek(self.puzzle.history().at());
        self.phase = Phase::Explained;
        self.pane = Pane::marking(self.round.game(), right_answer.or(self.round.hint()));
    }
}

fn question() -> Message {
    Message::Plain("Find the winning move.".into())
}

impl Screen for Puzzles {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        let enter = |label, detail| Binding::new([Action::Choose], label, detail);
        match (self.phase, &self.source) {
            (Phase::Asking, _) => self.round.game().bindings(self.pane.cursor),
            (Phase::PlayingOut { .. }, _) => vec![enter("explain", "skip to the explanation")],
            (Phase::Explained, _) => vec![
                enter("next", "the next puzzle").also([Action::NewGame]),
                Binding::new([Action::Explain], "lesson", "the explanation and its lesson, in full"),
            ],
            (Phase::DayDone, Source::Daily(set)) if set.is_bonus_next() => {
                vec![enter("bonus puzzle", "a sixth, from another game, which is outside the streak")]
            }
            (Phase::DayDone, _) => vec![enter("more puzzles", "go on to the endless puzzles")],
        }
    }

    fn link(&self, _: &Shared) -> Option<Link> {
        match &self.source {
            Source::Daily(set) => Some(Link::to(&format!("daily --date {}", set.date))),
            Source::Endless(_) => None,
        }
    }

    fn help(&self) -> Note {
        match &self.source {
            Source::Endless(series) if series.adapts_to_player() => help_on("puzzles"),
            Source::Endless(_) => help_on("set-puzzles"),
            Source::Daily(_) => help_on("daily"),
        }
    }

    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        draw::draw(self, areas, buf, ui, shared);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        match self.phase {
            Phase::Asking => {
                self.message = Some(question());
                if let Some(chosen) = self.pane.act(action, self.round.game()) {
                    self.answer(chosen, shared, ask);
                }
            }
            Phase::PlayingOut { .. } => {
                while self.play_best_move(shared) {}
                self.explain(None);
            }
            Phase::Explained | Phase::DayDone if action == Action::Explain => ask.open(Page::coach(&self.round)),
            Phase::Explained | Phase::DayDone => *self = self.following(shared, ask),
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
        let Phase::PlayingOut { next_move_due } = self.phase else { return None };
        match self.pane.motion.deadline(now) {
            Some(next_frame) => Some(next_frame.min(next_move_due)),
            None => Some(next_move_due),
        }
    }

    fn tick(&mut self, shared: &Shared, _: &mut Requests) {
        if let Phase::PlayingOut { next_move_due } = self.phase
            && next_move_due <= shared.clock.now
        {
            if self.play_best_move(shared) {
                self.show_last_move(shared);
            } else {
                self.explain(None);
            }
        }
    }
}
