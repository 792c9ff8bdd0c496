//! The keys that work at each stage of a game.

use super::GameScreen;
use crate::{
    play::round::Mode,
    ui::keys::{Action, Binding},
};

impl GameScreen {
    pub(super) fn keys(&self) -> Vec<Binding> {
        let (round, is_retry) = (&self.round, self.retry.is_some());
        let (has_past, has_future) = (round.history.at() > 0, round.history.at() + 1 < round.history.positions().len());
        let shown_if = |shown: bool, label| if shown { label } else { "" };
        let optional = [
            (round.is_over() && !is_retry, Binding::new([Action::Review], "", "step through the game")),
            (
                round.awaits_human(),
                Binding::new([Action::Hint], "hint", "mark a best move; this counts as help")
                    .also(is_retry.then_some(Action::Answer)),
            ),
            (
                true,
                Binding::new(
                    [Action::Coach],
                    shown_if(!round.is_over(), "coach"),
                    "the coach, on or off; this counts as help",
                ),
            ),
            (
                !(round.is_over() && is_retry),
                Binding::new(
                    [Action::Explain],
                    shown_if(self.coach && !round.is_over(), "more"),
                    "read the rule, which is free; with the coach on, its explanation in full",
                ),
            ),
            (
                true,
                Binding::new(
                    [Action::Undo],
                    shown_if(has_past, "undo"),
                    "go back to your last turn; this counts as help",
                ),
            ),
            (true, Binding::new([Action::Redo], shown_if(has_future, "redo"), "make the undone moves again")),
            (
                !is_retry,
                Binding::new(
                    [Action::SwapFirst],
                    shown_if(round.is_over() || !has_past, "swap start"),
                    "a new game that the other side starts",
                ),
            ),
            (
                self.fraction().is_some(),
                Binding::new([Action::Tree], "tree", "see this fraction in the Fusc visualizer"),
            ),
            (!is_retry, Binding::new([Action::NewGame], "new", "a new game")),
            (!is_retry, Binding::new([Action::Options], "options", "choose a variant or an opponent")),
            (
                !round.is_over() && !is_retry,
                Binding::new([Action::Review], "", "step through the game so far; this counts as help"),
            ),
            (true, Binding::new([Action::Command], "", "the command that starts this very game")),
        ];
        self.turn_bindings()
            .into_iter()
            .chain(optional.into_iter().filter_map(|(works, binding)| works.then_some(binding)))
            .collect()
    }

    fn turn_bindings(&self) -> Vec<Binding> {
        match (self.round.is_over(), self.round.setup.mode) {
            (true, _) if self.retry.is_some() => {
                vec![Binding::new([Action::Choose], "review", "go back to the review")]
            }
            (true, _) => vec![
                Binding::new([Action::Left, Action::Right], "choose", "mark what to do next")
                    .also([Action::Up, Action::Down]),
                Binding::new([Action::Choose], "go", "do it"),
            ],
            (false, Mode::Watch) => vec![
                Binding::new([Action::Pause], if self.is_paused { "play" } else { "pause" }, "pause, or play on"),
                Binding::new([Action::Left, Action::Right], "step", "one move back or on").also([Action::Choose]),
            ],
            (false, _) => self.round.game().bindings(self.pane.cursor),
        }
    }
}
