//! The keys that work at each stage of a game.
//!
//! A key with an empty label still works and is listed in help, but takes no room at the foot of the screen.

use super::GameScreen;
use crate::{
    play::round::Mode,
    ui::keys::{Action, Binding},
};

pub(super) fn bindings(screen: &GameScreen) -> Vec<Binding> {
    if screen.notebook.has_focus() {
        return screen.notebook.bindings();
    }
    let mut bindings = main_bindings(screen);
    if screen.round.is_over() && !screen.is_retry() {
        bindings.push(Binding::new([Action::Review], "", "step through the game"));
    }
    bindings.extend(help_bindings(screen));
    bindings.extend(history_bindings(screen));
    bindings.extend(screen.notebook.bindings());
    bindings.extend(other_bindings(screen));
    bindings
}

/// What the arrows and Enter do.
fn main_bindings(screen: &GameScreen) -> Vec<Binding> {
    let round = &screen.round;
    if round.is_over() && screen.is_retry() {
        vec![Binding::new([Action::Choose], "review", "go back to the review")]
    } else if round.is_over() {
        let choose = Binding::new([Action::Left, Action::Right], "choose", "mark what to do next");
        vec![
            choose.also([Action::Up, Action::Down]),
            Binding::new([Action::Choose], "go", "do it"),
            Binding::new([Action::NextTable], "why", "see the moment that decided the game, or its end again"),
        ]
    } else if round.setup.mode == Mode::Watch {
        let pause_label = if screen.is_paused { "play" } else { "pause" };
        vec![
            Binding::new([Action::Pause], pause_label, "pause, or play on"),
            Binding::new([Action::Left, Action::Right], "step", "one move back or on").also([Action::Choose]),
        ]
    } else {
        round.game().bindings(screen.pane.cursor)
    }
}

/// The hint, the coach and the rule.
fn help_bindings(screen: &GameScreen) -> Vec<Binding> {
    let is_playing = !screen.round.is_over();
    let mut bindings = Vec::new();
    if screen.round.awaits_human() {
        let hint = Binding::new([Action::Hint], "hint", "mark a best move; this counts as help");
        // A retry is opened from a review, so the review's key for the answer goes on working.
        bindings.push(if screen.is_retry() { hint.also([Action::Answer]) } else { hint });
    }
    let label = label_if(is_playing, "coach");
    bindings.push(Binding::new([Action::Coach], label, "the coach, on or off; this counts as help"));
    if is_playing || !screen.is_retry() {
        let label = label_if(screen.is_coached && is_playing, "more");
        let detail = "read the rule, which is free; with the coach on, its explanation in full";
        bindings.push(Binding::new([Action::Explain], label, detail));
    }
    bindings
}

fn history_bindings(screen: &GameScreen) -> [Binding; 2] {
    let history = &screen.round.history;
    let can_undo = history.at() > 0;
    let can_redo = history.at() + 1 < history.positions().len();
    [
        Binding::new([Action::Undo], label_if(can_undo, "undo"), "go back to your last turn; this counts as help"),
        Binding::new([Action::Redo], label_if(can_redo, "redo"), "make the undone moves again"),
    ]
}

/// The keys that lead to another game or another screen.
fn other_bindings(screen: &GameScreen) -> Vec<Binding> {
    let round = &screen.round;
    let mut bindings = Vec::new();
    if !screen.is_retry() {
        let label = label_if(round.is_over() || round.history.at() == 0, "swap start");
        bindings.push(Binding::new(
            [Action::SwapFirst],
            label,
            "the same position again, with the other side to start",
        ));
    }
    if screen.fraction().is_some() {
        bindings.push(Binding::new([Action::Tree], "tree", "see this fraction in the Fusc visualizer"));
    }
    if !screen.is_retry() {
        bindings.push(Binding::new([Action::NewGame], "new", "a new game"));
        bindings.push(Binding::new([Action::Options], "options", "choose a variant or an opponent"));
        if !round.is_over() {
            bindings.push(Binding::new([Action::Review], "", "step through the game so far; this counts as help"));
        }
    }
    bindings.push(Binding::new([Action::Command], "", "the command that starts this very game"));
    bindings
}

fn label_if(is_shown: bool, label: &'static str) -> &'static str {
    if is_shown { label } else { "" }
}
