//! The screen on which any game is played: against the computer, by two players, or by the computer alone.
//!
//! This file turns keys and clicks into what they ask for. `turns.rs` makes the moves.

mod draw;
mod ending;
mod keys;
mod turns;

use std::{sync::Arc, time::Duration};

use ending::{Ending, Next};
use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    Link, Note, Screen,
    fusc::FuscScreen,
    lesson::LessonScreen,
    page::Page,
    pane::{Message, Motion, Notebook, Pane},
    requests::Requests,
    review::Review,
    setup::SetupScreen,
    shared::Shared,
};
use crate::{
    play::{
        learn::Course,
        notes::Notes,
        progress::Score,
        round::{Mode, Round},
    },
    text::Refusal,
    ui::{
        Ui,
        drawn::Target,
        keys::{Action, Binding, Stakes},
    },
};

pub(crate) struct GameScreen {
    round: Round,
    pane: Pane,
    notebook: Notebook,
    message: Option<Message>,
    is_coached: bool,
    /// The running score of this game and its rematches.
    score: Score,
    /// Only a watched game can be paused.
    is_paused: bool,
    /// The index of the move that is being tried again from a review. Such a game is neither saved nor counted.
    retried_move: Option<usize>,
    /// When the computer will make its move.
    computer_due: Option<Duration>,
    ending: Option<Ending>,
}

impl GameScreen {
    pub(crate) fn new(round: Round, shared: &Shared) -> Self {
        Self::starting(round, None, shared)
    }

    /// Lets the player try a move of a reviewed game again, and play on from there.
    pub(crate) fn retry(reviewed: &Round, retried_move: usize, shared: &Shared) -> Self {
        let history = reviewed.history.up_to(retried_move);
        let mut round = Round { history, counted: true, ..reviewed.clone() };
        round.setup.stage = None;
        // To retry a move of the computer's, the player takes its seat.
        if !round.awaits_human() {
            round.setup.mode = Mode::Solo;
            round.you = round.game().turn();
        }
        Self::starting(round, Some(retried_move), shared)
    }

    fn starting(round: Round, retried_move: Option<usize>, shared: &Shared) -> Self {
        let mut screen = Self {
            notebook: Notebook::new(round.history.start(), Notes::default()),
            round,
            pane: Pane::default(),
            message: None,
            is_coached: false,
            score: Score::default(),
            is_paused: false,
            retried_move,
            computer_due: None,
            ending: None,
        };
        screen.begin_game(shared);
        screen
    }

    fn is_retry(&self) -> bool {
        self.retried_move.is_some()
    }

    fn is_watched(&self) -> bool {
        self.round.setup.mode == Mode::Watch
    }

    /// A position that is one pair of numbers is also a fraction, which has a place in the Fusc visualizer's tree.
    fn fraction(&self) -> Option<[u64; 2]> {
        let state = self.round.game().state();
        let pair = [state["pair"][0].as_u64()?, state["pair"][1].as_u64()?];
        if pair.contains(&0) { None } else { Some(pair) }
    }

    /// Handles the keys that mean the same during a game and on its ending.
    fn act(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        match action {
            // Only a retry is over without an ending. Closing it goes back to the review.
            Action::Choose if self.round.is_over() => ask.close(),
            Action::NewGame => self.rematch(shared, ask),
            Action::SwapFirst => self.swap_start(shared, ask),
            Action::Options => {
                let seed = ask.game_seed();
                ask.open(SetupScreen::new(self.round.setup.clone(), seed, shared));
            }
            Action::Command => {
                let about = "This command starts this very game, on any machine.";
                ask.open(Page::command(about, self.round.command()));
            }
            Action::Undo => self.undo(shared, ask),
            Action::Left if self.is_watched() => self.undo(shared, ask),
            Action::Redo => self.redo(shared, ask),
            Action::Tree => {
                if let Some(fraction) = self.fraction() {
                    FuscScreen::open_tree(fraction, shared, ask);
                }
            }
            Action::Hint | Action::Answer => self.hint(ask),
            Action::Coach => {
                self.is_coached = !self.is_coached;
                self.count_as_helped(ask);
            }
            Action::Explain if self.is_coached => ask.open(Page::coach(&self.round)),
            Action::Explain => ask.open(Page::rule(&self.round, &shared.settings.keys)),
            Action::Review => self.open_review(ask),
            Action::Pause => {
                self.is_paused = !self.is_paused;
                self.begin_turn(shared);
            }
            _ => self.act_on_board(action, shared, ask),
        }
    }

    /// Moves the cursor or makes a move. In a watched game, this steps on by one move.
    fn act_on_board(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        if self.is_watched() {
            self.is_paused = true;
            self.computer_moves(shared, ask);
            return;
        }
        // A hint or a refusal is about the move that was marked, so it goes. A plain message stays until a move.
        if matches!(self.message, Some(Message::Good(_) | Message::Bad(_))) {
            self.message = None;
        }
        if let Some(chosen) = self.pane.act(action, self.round.game()) {
            self.player_moves(chosen, shared, ask);
        }
    }

    fn hint(&mut self, ask: &mut Requests) {
        let best = self.round.hint();
        self.pane.mark(self.round.game(), best);
        self.message = best.map(|best| Message::Good(self.round.hint_words(best)));
        self.count_as_helped(ask);
    }

    fn open_review(&mut self, ask: &mut Requests) {
        if self.round.history.at() == 0 {
            self.message = Some(Refusal::new("there is no move to review yet").into());
        } else {
            self.count_as_helped(ask);
            ask.open(Review::new(&self.round));
        }
    }

    /// Does what the marked button of the ending says.
    fn press_marked_button(&mut self, shared: &Shared, ask: &mut Requests) {
        let Some(ending) = &mut self.ending else { return };
        match ending.choices[ending.marked] {
            Next::Rematch => self.rematch(shared, ask),
            Next::Swap => self.swap_start(shared, ask),
            Next::Review => self.open_review(ask),
            Next::Lesson => LessonScreen::open(Course::BuiltIn, Arc::clone(&ending.lesson), None, shared, ask),
            Next::OtherView => ending.shows_turning_point ^= true,
        }
    }
}

impl Screen for GameScreen {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        keys::bindings(self)
    }

    fn link(&self, _: &Shared) -> Option<Link> {
        Some(Link::to(&self.round.command()))
    }

    fn help(&self) -> Note {
        Note::on_playing(self.round.game().kind())
    }

    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, _: &Shared) {
        draw::draw(self, areas, buf, ui);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        if self.notebook.act(action) {
            return;
        }
        match (&mut self.ending, action) {
            (Some(ending), Action::Left | Action::Right | Action::Up | Action::Down) => ending.move_mark(action.step()),
            (Some(ending), Action::NextTable) => ending.shows_turning_point ^= true,
            (Some(_), Action::Choose) => self.press_marked_button(shared, ask),
            (Some(ending), Action::Explain) => ask.open(Page::coach(&ending.turning_point.moment)),
            _ => self.act(action, shared, ask),
        }
        self.notebook.follow(&self.round);
    }

    fn stakes(&self) -> Stakes {
        if self.notebook.has_focus() {
            Stakes::None
        } else if self.round.is_over() {
            Stakes::NewQuestion
        } else if self.is_watched() {
            Stakes::None
        } else if self.round.history.at() == 0 {
            Stakes::NewQuestion
        } else {
            Stakes::Move
        }
    }

    fn click(&mut self, target: Target, shared: &Shared, ask: &mut Requests) {
        if self.notebook.click(&target) {
            return;
        }
        if let Some(ending) = &mut self.ending
            && let Target::Row(choice) = target
        {
            ending.marked = choice.min(ending.choices.len() - 1);
            self.press_marked_button(shared, ask);
        } else if self.round.awaits_human()
            && let Some(chosen) = self.pane.click(target, self.round.game())
        {
            self.player_moves(chosen, shared, ask);
        }
        self.notebook.follow(&self.round);
    }

    fn hover(&mut self, target: Target) {
        self.pane.hover(target, self.round.game());
    }

    fn stop_animation(&mut self) {
        self.pane.motion = Motion::default();
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        let next_frame = self.pane.motion.deadline(now);
        [self.computer_due, next_frame].into_iter().flatten().min()
    }

    fn tick(&mut self, shared: &Shared, ask: &mut Requests) {
        if self.computer_due.is_some_and(|due| due <= shared.clock.now) {
            self.computer_due = None;
            self.computer_moves(shared, ask);
            self.notebook.follow(&self.round);
        }
    }
}
