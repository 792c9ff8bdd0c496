//! The screens of Rush. The [`Lobby`] leads to the run, which is in this file. The run leads to its summary, and that
//! to its misses.

mod draw;
mod gauges;
mod lobby;
mod misses;
mod summary;

use std::{mem, time::Duration};

pub(crate) use lobby::Lobby;
use ratatui::{buffer::Buffer, layout::Rect};
use summary::Summary;

use super::{
    Link, Note, Screen, help_on,
    pane::{Chosen, Message, Pane},
    requests::{Answer, Request, Requests, Ticket},
    shared::Shared,
};
use crate::{
    math::dice::Seed,
    play::{
        rush::{BONUS, Batch, FULL_BAR, Plan, Rush, Stage},
        scores::Run,
    },
    ui::{
        Ui,
        colour::Rgb,
        drawn::Target,
        keys::{Action, Binding, Stakes},
    },
};

/// The cloth under whatever is not a board.
const BACKDROP: Rgb = [34, 28, 62];
/// A tick that is later than this shows that the program was stopped, by a signal or by the computer going to sleep.
const LATEST_TICK: Duration = Duration::from_secs(2);

pub(crate) struct RushScreen {
    plan: Plan,
    seed: Seed,
    pub(crate) rush: Rush,
    pane: Pane,
    message: Option<Message>,
    /// The job that is dealing ahead, and how many batches had been dealt when it was asked for.
    job: Option<(Ticket, usize)>,
    /// When the run was last brought up to date.
    updated_at: Duration,
    /// Whether the pause is asking if the run really is to end. The key that pauses also ends, and may be pressed twice.
    is_ending: bool,
}

impl RushScreen {
    /// Starts a run at once.
    pub(crate) fn open(plan: Plan, shared: &Shared, ask: &mut Requests) {
        let plan = plan.with_default_games(&shared.progress);
        let seed = plan.seed.unwrap_or_else(|| ask.seed());
        let mut screen = Self {
            rush: Rush::start(&plan, seed, shared.clock.now),
            plan,
            seed,
            pane: Pane::default(),
            message: None,
            job: None,
            updated_at: shared.clock.now,
            is_ending: false,
        };
        screen.deal_ahead(ask);
        ask.request(Request::ReadScores);
        ask.open(screen);
    }

    fn deal_ahead(&mut self, ask: &mut Requests) {
        let supply = &self.rush.supply;
        let is_on_its_way = self.job.is_some_and(|(_, batches_dealt)| batches_dealt == supply.batches_dealt());
        if supply.is_low() && !is_on_its_way {
            self.job = Some((ask.work(supply.job()), supply.batches_dealt()));
        }
    }

    /// Brings the run up to the present. A run that has been stopped is paused, as of the first tick that it missed.
    fn catch_up(&mut self, now: Duration) {
        if let Some(due) = self.rush.next_change(self.updated_at)
            && now > due + LATEST_TICK
        {
            self.rush.pause(due);
        }
        self.rush.advance(now);
        self.updated_at = now;
    }

    /// Handles a key or a click at the present time. An input that was meant for an earlier stage is dropped.
    fn handle(&mut self, shared: &Shared, ask: &mut Requests, input: impl FnOnce(&mut Self, &mut Requests)) {
        let stage_seen = self.rush.stage();
        self.catch_up(shared.clock.now);
        if self.rush.stage() == stage_seen {
            input(self, ask);
        }
        if self.rush.stage() == Stage::TimeIsUp {
            self.finish(shared, ask);
        }
    }

    fn finish(&self, shared: &Shared, ask: &mut Requests) {
        ask.close();
        Summary::open(&self.rush, self.plan.clone(), self.seed, shared, ask);
    }

    fn act(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        let now = shared.clock.now;
        let was_ending = mem::take(&mut self.is_ending);
        match (self.rush.stage(), action) {
            (Stage::Paused { .. }, Action::Cancel) if was_ending => self.finish(shared, ask),
            (Stage::Paused { .. }, Action::Cancel) => self.is_ending = true,
            (Stage::Paused { .. }, _) => self.rush.resume(now),
            (_, Action::Cancel | Action::Pause) => self.rush.pause(now),
            (Stage::Asking { .. }, _) => {
                self.message = None;
                if let Some(chosen) = self.pane.act(action, &self.rush.question().game) {
                    self.answer(chosen, now, ask);
                }
            }
            (Stage::Correcting { .. } | Stage::TimeIsUp, _) => {}
        }
    }

    fn answer(&mut self, chosen: Chosen, now: Duration, ask: &mut Requests) {
        if let Err(why) = chosen.and_then(|chosen| self.rush.answer(chosen, now)) {
            self.message = Some(why.into());
            return;
        }
        self.message = match self.rush.bar() {
            0 => None,
            FULL_BAR => Some(Message::Good(format!("✓ Right. {} seconds back!", BONUS.as_secs()))),
            _ => Some(Message::Good("✓ Right".into())),
        };
        // With nothing marked, one Enter too many cannot answer the new question.
        self.pane = Pane::default();
        self.deal_ahead(ask);
    }

    fn is_asking(&self) -> bool {
        matches!(self.rush.stage(), Stage::Asking { .. })
    }
}

/// The player's best score so far.
fn best_score(shared: &Shared) -> Option<u32> {
    shared.progress.scores.of(Run::Rush).first().map(|best| best.score)
}

impl Screen for RushScreen {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        let pause = Binding::new([Action::Cancel], "pause", "stop the clock and hide the board; so does {pause}");
        let mut bindings = match self.rush.stage() {
            Stage::Asking { .. } => self.rush.question().game.bindings(self.pane.cursor),
            Stage::Correcting { .. } | Stage::TimeIsUp => Vec::new(),
            Stage::Paused { .. } => {
                return vec![
                    Binding::new([Action::Choose], "go on", "start the clock again").also([Action::Pause]),
                    Binding::new([Action::Cancel], "end the run", "stop here, and keep the score").pinned(),
                ];
            }
        };
        bindings.push(pause.also([Action::Pause]).pinned());
        bindings
    }

    fn link(&self, _: &Shared) -> Option<Link> {
        Some(Link::to(&self.plan.command(self.seed)))
    }

    fn help(&self) -> Note {
        let mut note = help_on("rush");
        let game = Note::on_playing(self.rush.question().game.kind());
        note.text = format!("{}\n\n{}", note.text, game.text);
        note
    }

    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        draw::draw(self, areas, buf, ui, shared);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        self.handle(shared, ask, |screen, ask| screen.act(action, shared, ask));
    }

    fn stakes(&self) -> Stakes {
        Stakes::NewQuestion
    }

    fn click(&mut self, target: Target, shared: &Shared, ask: &mut Requests) {
        self.handle(shared, ask, |screen, ask| {
            if screen.is_asking()
                && let Some(chosen) = screen.pane.click(target, &screen.rush.question().game)
            {
                screen.answer(chosen, shared.clock.now, ask);
            }
        });
    }

    fn hover(&mut self, target: Target) {
        if self.is_asking() {
            self.pane.hover(target, &self.rush.question().game);
        }
    }

    fn on_hidden(&mut self, now: Duration) {
        self.catch_up(now);
        self.rush.pause(now);
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        // The time may have run out just as the help page was opened.
        if self.rush.stage() == Stage::TimeIsUp { Some(now) } else { self.rush.next_change(self.updated_at) }
    }

    fn tick(&mut self, shared: &Shared, ask: &mut Requests) {
        self.handle(shared, ask, |_, _| {});
    }

    fn awaits(&self) -> Option<Ticket> {
        self.job.map(|(ticket, _)| ticket)
    }

    fn receive(&mut self, answer: Answer, _: &Shared, ask: &mut Requests) {
        self.job = None;
        if let Ok(batch) = answer.downcast::<Batch>() {
            self.rush.supply.add(*batch);
            self.deal_ahead(ask);
        }
    }
}
