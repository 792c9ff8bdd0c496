//! The keys that work in each part of the workshop.

use super::{Focus, Workshop};
use crate::{
    screens::shared::Shared,
    ui::{
        field::Field,
        keys::{Action, Binding},
    },
};

pub(super) fn bindings(workshop: &Workshop, shared: &Shared) -> Vec<Binding> {
    if workshop.name.is_some() {
        return Field::bindings("keep");
    }
    let next = |label| {
        Binding::new([Action::NextView], label, "the rule, the picture or the known games").also([Action::PreviousView])
    };
    let play = Binding::new([Action::Choose], "play", "play from the marked position");
    let keep = Binding::new([Action::Keep], "keep", "keep the rule under a name");
    let arrows = [Action::Left, Action::Up, Action::Down, Action::Right];
    match workshop.focus {
        Focus::Rule => {
            vec![play, next("picture"), Binding::new([Action::Up, Action::Down], "line", "another line"), keep]
        }
        Focus::Picture => vec![
            play,
            next("known games"),
            Binding::new(arrows, "move", "mark another position").also([
                Action::Home,
                Action::End,
                Action::PageUp,
                Action::PageDown,
            ]),
            Binding::new([Action::ZoomOut, Action::ZoomIn], "zoom", "see a dot for each position, or its value"),
            Binding::new([Action::Command], "share", "the command that plays this game"),
            keep,
        ],
        Focus::Known => {
            let choose = Binding::new([Action::Choose], "use it", "put its rule in the editor");
            let mut bindings = vec![
                choose,
                Binding::new(arrows, "move", "mark a game").also([Action::Home, Action::End]),
                next("your rule"),
            ];
            if workshop.known_games(shared).get(workshop.marked_known).is_some_and(|known| known.is_kept) {
                bindings.push(Binding::new([Action::Forget], "forget", "stop keeping this rule"));
            }
            bindings
        }
    }
}
