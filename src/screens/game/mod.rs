//! A game on the board, whichever game it is and whoever is playing.

mod draw;
mod ending;
mod keys;

use std::{sync::Arc, time::Duration};

use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    Note, Screen,
    fusc::FuscScreen,
    lesson::LessonScreen,
    page::Page,
    pane::{Chosen, Message, Motion, Pane},
    requests::{Request, Requests},
    review::Review,
    setup::SetupScreen,
    shared::Shared,
};
use crate::{
    math::dice::Purpose,
    play::{
        learn::Course,
        progress::{Change, Score},
        review::has_choice,
        round::{First, MatchSetup, Mode, Round},
    },
    rules::{Move, Seat},
    screens::game::ending::{Ending, Next},
    text::Refusal,
    ui::{
        Ui,
        drawn::Target,
        keys::{Action, Binding, Stakes},
    },
};

pub(crate) struct GameScreen {
    pub(crate) round: Round,
    pub(crate) pane: Pane,
    pub(crate) message: Option<Message>,
    pub(crate) coach: bool,
    /// Across rematches.
    pub(crate) score: Score,
    pub(crate) is_paused: bool,
    /// The move being tried again from a review. Such a game is neither saved nor counted.
    pub(crate) retry: Option<usize>,
    computer_due: Option<Duration>,
    ending: Option<Ending>,
}

impl GameScreen {
    pub(crate) fn new(round: Round, shared: &Shared) -> Self {
        Self::seated(round, None, shared)
    }

    pub(crate) fn retry(round: &Round, moves: usize, shared: &Shared) -> Self {
        let history = round.history.up_to(moves);
        let mut round = Round { history, counted: true, ..round.clone() };
        round.setup.stage = None;
        if !round.awaits_human() {
            (round.setup.mode, round.you) = (Mode::Solo, round.game().turn());
        }
        Self::seated(round, Some(moves), shared)
    }

    fn seated(round: Round, retry: Option<usize>, shared: &Shared) -> Self {
        let (pane, score) = Default::default();
        let mut game = Self {
            round,
            pane,
            message: None,
            coach: false,
            score,
            is_paused: false,
            retry,
            computer_due: None,
            ending: None,
        };
        game.begin(shared);
        game
    }

    fn is_won(&self) -> bool {
        Score::of(&self.round).is_some_and(|score| score.won > 0)
    }

    fn begin(&mut self, shared: &Shared) {
        (self.pane.motion, self.is_paused) = (Motion::default(), false);
        self.round.helped |= self.coach;
        self.message = match self.retry {
            Some(_) if !has_choice(self.round.game()) => {
                Some(Message::Plain("No move is better than another here.".into()))
            }
            Some(_) => Some(Message::Plain("Try again: find a best move here.".into())),

            None if self.round.setup.mode == Mode::Solo
                && self.round.history.positions().len() == 1
                && self.round.awaits_human() =>
            {
                Some(Message::Plain(format!(
                    "Is it better to start, or not? {} lets the computer start.",
                    shared.settings.keys.key(Action::SwapFirst)
                )))
            }
            None => None,
        };
        self.await_move(shared);
    }

    /// The seed follows from the last, so that `--seed` repeats a whole series.
    fn rematch(&mut self, setup: MatchSetup, shared: &Shared, ask: &mut Requests) {
        self.round = ask
            .new_round(MatchSetup { stage: None, ..setup }, Some(self.round.seed.dice(Purpose::Series).short_seed()));
        self.begin(shared);
    }

    fn await_move(&mut self, shared: &Shared) {
        self.pane.begin_turn(self.round.game());
        self.ending = (self.round.is_over() && self.retry.is_none()).then(|| Ending::of(&self.round));
        let pause = shared.pause() * if self.round.setup.mode == Mode::Watch { 2 } else { 1 };
        self.computer_due = (self.round.awaits_computer() && !self.is_paused).then(|| shared.clock.now + pause);
    }

    fn computer_moves(&mut self, shared: &Shared, ask: &mut Requests) {
        if let Some(chosen) = self.round.computer_move(&shared.settings.levels) {
            self.message.take_if(|message| matches!(message, Message::Bad(_)) && self.retry.is_none());
            self.play(chosen, shared, ask);
        }
    }

    fn player_moves(&mut self, chosen: Chosen, shared: &Shared, ask: &mut Requests) {
        let chosen = match chosen {
            Ok(chosen) => chosen,
            Err(why) => {
                self.message = Some(why.into());
                return;
            }
        };
        let game = self.round.game();
        self.message = match game.play(chosen) {
            _ if self.round.awaits_computer() => Some(Message::Bad("Wait: the computer is about to move.".into())),
            Ok(next) if self.retry == Some(self.round.history.at()) && has_choice(game) => {
                Some(match -next.value() == game.value() {
                    true => Message::Good("Yes: that was a best move. Play on, or go back.".into()),
                    false => Message::Bad("Not the best. Undo to try again.".into()),
                })
            }
            _ => None,
        };
        if self.round.awaits_human() {
            self.play(chosen, shared, ask);
        }
    }

    fn play(&mut self, chosen: Move, shared: &Shared, ask: &mut Requests) {
        if let Err(why) = self.round.history.play(chosen) {
            self.message = Some(why.into());
            return;
        }
        self.pane.motion = Motion::after_move(&self.round, shared);
        if let Some(score) = Score::of(&self.round).filter(|_| self.retry.is_none()) {
            Change::from_round(&self.round, shared.clock.today).into_iter().for_each(|result| ask.record(result));
            if !std::mem::replace(&mut self.round.counted, true) {
                self.score = self.score.plus(score);
            }
            self.message = self.stars();
        }
        self.save(ask);
        self.await_move(shared);
    }

    fn stars(&self) -> Option<Message> {
        let words = if self.round.helped {
            "★☆  Win with no hint, coach or undo for both stars."
        } else {
            "★★  Won with no help."
        };
        (self.is_won() && self.round.setup.stage.is_some()).then(|| Message::Good(words.into()))
    }

    fn save(&self, ask: &mut Requests) {
        if self.retry.is_none() && self.round.is_worth_saving() {
            ask.request(Request::Keep(Box::new(self.round.clone())));
        }
    }

    fn accept_help(&mut self, ask: &mut Requests) {
        if !self.round.is_over() && !std::mem::replace(&mut self.round.helped, true) {
            self.save(ask);
        }
    }

    fn travel(&mut self, moved: Result<(), Refusal>, shared: &Shared, ask: &mut Requests) {
        self.message = moved.clone().err().map(Message::from);
        if moved.is_ok() {
            (self.pane.motion, self.is_paused) = (Motion::default(), self.round.setup.mode == Mode::Watch);
            self.save(ask);
            self.await_move(shared);
        }
    }

    /// A position that is one pair of numbers is also a fraction, which has a place in the Fusc visualizer's tree.
    fn fraction(&self) -> Option<[u64; 2]> {
        let state = self.round.game().state();
        let pair = [state["pair"][0].as_u64()?, state["pair"][1].as_u64()?];
        Some(pair).filter(|pair| !pair.contains(&0))
    }

    fn hint(&mut self, ask: &mut Requests) {
        let best = self.round.hint();
        self.pane.mark(self.round.game(), best);
        self.message = best.map(|best| Message::Good(self.round.hint_words(best)));
        self.accept_help(ask);
    }

    /// Does what is marked on the ending.
    fn go_on(&mut self, shared: &Shared, ask: &mut Requests) {
        let Some(ending) = &self.ending else { return };
        match ending.choices[ending.marked] {
            Next::Rematch => self.update(Action::NewGame, shared, ask),
            Next::Swap => self.update(Action::SwapFirst, shared, ask),
            Next::Review => self.update(Action::Review, shared, ask),
            Next::Lesson => LessonScreen::open(Course::BuiltIn, Arc::clone(&ending.lesson), None, shared, ask),
        }
    }
}

impl Screen for GameScreen {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        self.keys()
    }

    fn help(&self) -> Note {
        Note::on_playing(self.round.game().kind())
    }

    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, _: &Shared) {
        draw::draw(self, areas, buf, ui);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        let (setup, is_watched) = (self.round.setup.clone(), self.round.setup.mode == Mode::Watch);
        if let Some(ending) = &mut self.ending {
            match action {
                Action::Left | Action::Right | Action::Up | Action::Down => {
                    ending.marked = (ending.marked + ending.choices.len()).wrapping_add_signed(action.step())
                        % ending.choices.len();
                    return;
                }
                Action::Choose => return self.go_on(shared, ask),
                Action::Explain => return ask.open(Page::coach(&ending.point.moment)),
                _ => {}
            }
        }
        match action {
            Action::Choose if self.round.is_over() => ask.close(),
            Action::NewGame => self.rematch(setup, shared, ask),
            Action::SwapFirst => {
                let first = if self.round.you == Seat::First { First::Computer } else { First::You };
                self.rematch(MatchSetup { first, ..setup }, shared, ask);
            }
            Action::Options => {
                let screen = SetupScreen::new(setup, ask.game_seed(), shared);
                ask.open(screen);
            }
            Action::Command => {
                ask.open(Page::command("This command starts this very game, on any machine.", self.round.command()))
            }
            Action::Undo | Action::Left if action == Action::Undo || is_watched => {
                let moved = self.round.undo();
                self.travel(moved, shared, ask);
            }
            Action::Redo => {
                let moved = self.round.redo();
                self.travel(moved, shared, ask);
            }
            Action::Tree => {
                if let Some(fraction) = self.fraction() {
                    FuscScreen::open_tree(fraction, shared, ask);
                }
            }
            Action::Hint | Action::Answer => self.hint(ask),
            Action::Coach => {
                self.coach = !self.coach;
                self.accept_help(ask);
            }
            Action::Explain if self.coach => ask.open(Page::coach(&self.round)),
            Action::Explain => ask.open(Page::rule(&self.round, &shared.settings.keys)),
            Action::Review if self.round.history.at() == 0 => {
                self.message = Some(Refusal::new("there is no move to review yet").into())
            }
            Action::Review => {
                self.accept_help(ask);
                ask.open(Review::new(&self.round));
            }
            Action::Pause => {
                self.is_paused = !self.is_paused;
                self.await_move(shared);
            }
            _ if is_watched => {
                self.is_paused = true;
                self.computer_moves(shared, ask);
            }
            _ => {
                self.message.take_if(|message| !matches!(message, Message::Plain(_)));
                if let Some(chosen) = self.pane.act(action, self.round.game()) {
                    self.player_moves(chosen, shared, ask);
                }
            }
        }
    }

    fn stakes(&self) -> Stakes {
        match self.round.setup.mode {
            _ if self.round.is_over() => Stakes::NewQuestion,
            Mode::Watch => Stakes::None,
            _ if self.round.history.at() == 0 => Stakes::NewQuestion,
            _ => Stakes::Move,
        }
    }

    fn click(&mut self, target: Target, shared: &Shared, ask: &mut Requests) {
        if let (Some(ending), &Target::Row(choice)) = (&mut self.ending, &target) {
            ending.marked = choice.min(ending.choices.len() - 1);
            self.go_on(shared, ask);
        } else if self.round.awaits_human()
            && let Some(chosen) = self.pane.click(target, self.round.game())
        {
            self.player_moves(chosen, shared, ask);
        }
    }

    fn hover(&mut self, target: Target) {
        self.pane.hover(target, self.round.game());
    }

    fn stop_animation(&mut self) {
        self.pane.motion = Motion::default();
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        self.computer_due.into_iter().chain(self.pane.motion.deadline(now)).min()
    }

    fn tick(&mut self, shared: &Shared, ask: &mut Requests) {
        if self.computer_due.take_if(|due| *due <= shared.clock.now).is_some() {
            self.computer_moves(shared, ask);
        }
    }
}
