//! The keys that work at each stage of a floor.

use super::{Phase, TowerScreen};
use crate::{
    screens::shared::Shared,
    ui::keys::{Action, Binding},
};

pub(super) fn bindings(screen: &TowerScreen, shared: &Shared) -> Vec<Binding> {
    if screen.is_giving_up {
        let climb_on = Binding::new([Action::Cancel], "climb on", "go on with the climb");
        let give_up = Binding::new([Action::Confirm], "give up", "end the climb with the score that it has");
        return vec![give_up, climb_on.also([Action::NewGame, Action::Choose]).pinned()];
    }
    if screen.notebook.has_focus() {
        return screen.notebook.bindings();
    }
    let mut bindings = main_bindings(screen);
    bindings.extend(screen.notebook.bindings());
    if !screen.climb.is_over() {
        bindings.push(Binding::new([Action::NewGame], "give up", "end this climb, after a question"));
    }
    if shared.progress.tower.result_of(shared.clock.today).is_some() {
        bindings.push(Binding::new([Action::Command], "", "share your result in today's tower"));
    }
    bindings
}

fn main_bindings(screen: &TowerScreen) -> Vec<Binding> {
    match screen.phase {
        Phase::Choosing(_) => {
            let mut bindings = vec![
                Binding::new([Action::Left, Action::Right], "choose", "mark who starts"),
                Binding::new([Action::Choose], "play", "begin the game"),
            ];
            // A small window shows only one of a medley's tables at a time.
            let turns_tables = |binding: &Binding| binding.actions.contains(&Action::NextTable);
            bindings.extend(screen.floor.start.bindings(None).into_iter().filter(turns_tables));
            bindings
        }
        Phase::Playing => screen.round.game().bindings(screen.pane.cursor),
        Phase::Finished => {
            let label = if screen.climb.is_over() { "go on" } else { "next floor" };
            vec![
                Binding::new([Action::Choose], label, "leave this floor"),
                Binding::new([Action::Review], "review", "step through the game"),
            ]
        }
    }
}
