//! What a front end needs if the player may have no keyboard, and can hand it a file or leave it at any time.

use super::{App, Start};
use crate::ui::keys::{Action, Binding, Key};

/// Something that the top screen can do, for a button of its own.
pub(crate) struct Offer {
    pub(crate) action: Action,
    pub(crate) label: String,
}

impl App {
    /// Every action of the top screen, most useful first. Second ways to do the same thing are left out.
    pub(crate) fn offers(&self) -> Vec<Offer> {
        let bindings = self.bindings();
        let mut offers: Vec<Offer> = Vec::new();
        for binding in &bindings {
            offers.extend(binding.actions.iter().map(|&action| Offer { action, label: label_of(action, binding) }));
        }
        // The actions that the footer never shows come last.
        for action in Binding::offered(&bindings).filter(|&action| is_never_a_second_way(action)) {
            if offers.iter().all(|offer| offer.action != action) {
                offers.push(Offer { action, label: name_of(action) });
            }
        }
        offers
    }

    pub(crate) fn is_typing(&self) -> bool {
        self.top().is_typing()
    }

    /// Whether a key would do anything. One that would not is left to the front end.
    pub(crate) fn takes(&self, key: Key) -> bool {
        let is_editing_key = !matches!(key, Key::Tab | Key::BackTab | Key::F(_));
        self.action(key).is_some() || (self.is_typing() && is_editing_key)
    }

    /// Closes every screen but the menu, and opens `start`.
    pub(crate) fn restart_at(&mut self, start: Start) {
        self.screens.truncate(1);
        self.shared.notices.clear();
        start.open(&self.shared, &mut self.requests);
        self.carry_out_requests();
    }

    /// Tells the top screen that the player cannot see it.
    pub(crate) fn hide(&mut self) {
        let now = self.shared.clock.now;
        self.top_mut().on_hidden(now);
    }
}

fn is_never_a_second_way(action: Action) -> bool {
    action.is_movement() || matches!(action, Action::Digit(_) | Action::Minus | Action::ZoomIn | Action::ZoomOut)
}

fn label_of(action: Action, binding: &Binding) -> String {
    if binding.actions != [action] || binding.label.is_empty() {
        name_of(action)
    } else if action == Action::Confirm {
        format!("yes, {}", binding.label)
    } else {
        binding.label.into()
    }
}

fn name_of(action: Action) -> String {
    match action {
        Action::Digit(_) | Action::Minus => action.key().to_string(),
        Action::Home => "first".into(),
        Action::End => "last".into(),
        _ => action.name().replace('_', " "),
    }
}
