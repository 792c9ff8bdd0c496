//! How a game goes from turn to turn: beginning it, making and undoing moves, and saving it and its result.

use super::{GameScreen, ending::Ending};
use crate::{
    play::{
        progress::{Change, Score},
        review::has_choice,
        round::Mode,
    },
    rules::Move,
    screens::{
        pane::{Chosen, Message, Motion},
        requests::{Request, Requests},
        shared::Shared,
    },
    text::Refusal,
    ui::keys::Action,
};

impl GameScreen {
    #[cfg(test)]
    pub(crate) fn round(&self) -> &crate::play::round::Round {
        &self.round
    }

    pub(super) fn begin_game(&mut self, shared: &Shared) {
        self.pane.motion = Motion::default();
        self.is_paused = false;
        self.round.helped |= self.is_coached;
        self.message = self.opening_message(shared).map(Message::Plain);
        self.begin_turn(shared);
    }

    fn opening_message(&self, shared: &Shared) -> Option<String> {
        let round = &self.round;
        let is_new_game = round.history.positions().len() == 1;
        if self.is_retry() && has_choice(round.game()) {
            Some("Try again: find a best move here.".into())
        } else if self.is_retry() {
            Some("No move is better than another here.".into())
        } else if round.setup.mode == Mode::Solo && is_new_game && round.awaits_human() {
            let key = shared.settings.keys.key(Action::SwapFirst);
            Some(format!("Is it better to start, or not? {key} lets the computer start."))
        } else {
            None
        }
    }

    /// Begins a new game on a new deal.
    pub(super) fn rematch(&mut self, shared: &Shared, ask: &mut Requests) {
        self.round = self.round.rematch(ask.seed());
        self.begin_game(shared);
    }

    /// Begins the same position again, with the other side to start.
    pub(super) fn swap_start(&mut self, shared: &Shared, ask: &mut Requests) {
        self.round = self.round.swapped(ask.seed());
        self.begin_game(shared);
    }

    /// Places the cursor, and sets the time of the computer's move. If the game is over, this prepares its ending.
    pub(super) fn begin_turn(&mut self, shared: &Shared) {
        self.pane.begin_turn(self.round.game());
        let has_ending = self.round.is_over() && !self.is_retry();
        self.ending = has_ending.then(|| Ending::of(&self.round));

        let pause = if self.is_watched() { 2 * shared.pause() } else { shared.pause() };
        let computer_will_move = self.round.awaits_computer() && !self.is_paused;
        self.computer_due = computer_will_move.then(|| shared.clock.now + pause);
    }

    pub(super) fn computer_moves(&mut self, shared: &Shared, ask: &mut Requests) {
        let Some(chosen) = self.round.computer_move(&shared.settings.levels) else { return };
        // In a retry, a bad message is the verdict on the player's move, which has to stay long enough to be read.
        if matches!(self.message, Some(Message::Bad(_))) && !self.is_retry() {
            self.message = None;
        }
        self.play(chosen, shared, ask);
    }

    pub(super) fn player_moves(&mut self, chosen: Chosen, shared: &Shared, ask: &mut Requests) {
        match chosen {
            Err(why) => self.message = Some(why.into()),
            Ok(_) if self.round.awaits_computer() => {
                self.message = Some(Message::Bad("Wait: the computer is about to move.".into()));
            }
            Ok(chosen) => {
                self.message = self.verdict_on_retry(chosen);
                if self.round.awaits_human() {
                    self.play(chosen, shared, ask);
                }
            }
        }
    }

    /// Says whether a move is a best one, if it is the move that is being tried again.
    fn verdict_on_retry(&self, chosen: Move) -> Option<Message> {
        let game = self.round.game();
        let next = game.play(chosen).ok()?;
        if self.retried_move != Some(self.round.history.at()) || !has_choice(game) {
            return None;
        }
        if -next.value() == game.value() {
            Some(Message::Good("Yes: that was a best move. Play on, or go back.".into()))
        } else {
            Some(Message::Bad("Not the best. Undo to try again.".into()))
        }
    }

    fn play(&mut self, chosen: Move, shared: &Shared, ask: &mut Requests) {
        if let Err(why) = self.round.history.play(chosen) {
            self.message = Some(why.into());
            return;
        }
        self.pane.motion = Motion::after_move(&self.round, shared);
        if !self.is_retry() {
            self.record_move(shared, ask);
        }
        self.save(ask);
        self.begin_turn(shared);
    }

    /// Records whatever the last move means for the player's results.
    fn record_move(&mut self, shared: &Shared, ask: &mut Requests) {
        let mut badge_news = None;
        if let Some(change) = Change::from_round(&self.round, shared.clock.today) {
            badge_news = shared.progress.badge_news(self.round.game().kind(), &change);
            ask.record(change);
        }
        let Some(score) = Score::of(&self.round) else { return };
        // Undo lets a game end more than once, but only its first ending counts.
        if !self.round.counted {
            self.round.counted = true;
            self.score = self.score.plus(score);
        }
        let has_won_a_stage = score.won > 0 && self.round.setup.stage.is_some();
        self.message = if has_won_a_stage { Some(self.stars_message()) } else { badge_news.map(Message::Good) };
    }

    fn stars_message(&self) -> Message {
        if self.round.helped {
            Message::Good("★☆  Win with no hint, coach or undo for both stars.".into())
        } else {
            Message::Good("★★  Won with no help.".into())
        }
    }

    pub(super) fn undo(&mut self, shared: &Shared, ask: &mut Requests) {
        let result = self.round.undo();
        self.after_undo_or_redo(result, shared, ask);
    }

    pub(super) fn redo(&mut self, shared: &Shared, ask: &mut Requests) {
        let result = self.round.redo();
        self.after_undo_or_redo(result, shared, ask);
    }

    fn after_undo_or_redo(&mut self, result: Result<(), Refusal>, shared: &Shared, ask: &mut Requests) {
        if let Err(why) = result {
            self.message = Some(why.into());
            return;
        }
        self.message = None;
        self.pane.motion = Motion::default();
        self.is_paused = self.is_watched();
        self.save(ask);
        self.begin_turn(shared);
    }

    /// Notes that the player has had help. Help costs nothing once the game is over.
    pub(super) fn count_as_helped(&mut self, ask: &mut Requests) {
        if !self.round.is_over() && !self.round.helped {
            self.round.helped = true;
            self.save(ask);
        }
    }

    fn save(&self, ask: &mut Requests) {
        if !self.is_retry() && self.round.is_worth_saving() {
            ask.request(Request::Keep(Box::new(self.round.clone())));
        }
    }
}
