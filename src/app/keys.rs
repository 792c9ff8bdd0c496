//! Which keys work on the top screen, and where each one goes.
//!
//! A key is offered first to the screen's text field, if one is open. Otherwise it is looked up among the bindings.
//! The app itself handles the actions that every screen has, such as help and quit, and passes on the rest.

use super::{App, Effect};
use crate::{
    screens::{Link, page::Page, requests::Request},
    ui::{
        keymap::Keymap,
        keys::{Action, Binding, Key, Stakes},
    },
};

impl App {
    /// The top screen's bindings, and then those that every screen has. Dispatch, the footer and help all use this.
    pub(super) fn bindings(&self) -> Vec<Binding> {
        let top = self.top();
        let is_at_menu = self.is_at_menu();
        let features = self.shared.features;
        let mut bindings = top.bindings(&self.shared);
        if self.link().is_some() {
            bindings.retain(|binding| binding.actions != [Action::Command]);
            bindings.push(Binding::new([Action::Command], "share", "an address that opens this"));
        }
        if !top.is_overlay() {
            bindings.push(Binding::new([Action::Help], "help", "these rules and keys").pinned());
        }
        if features.can_quit && !top.is_typing() {
            let quit = Binding::new([Action::Quit], "quit", "quit; a game is kept for later");
            bindings.push(if is_at_menu { quit.pinned() } else { quit });
        }
        let has_own_way_back =
            Binding::offered(&bindings).any(|action| matches!(action, Action::Back | Action::Cancel));
        if !is_at_menu && !has_own_way_back {
            bindings.push(Binding::new([Action::Back], "back", "go back").pinned());
        }
        if features.can_quit {
            bindings.extend(self.control_key_bindings(&bindings));
        }
        bindings
    }

    /// The keys that only a program in a terminal has, given the `others` that work at the moment.
    fn control_key_bindings(&self, others: &[Binding]) -> Vec<Binding> {
        let mut bindings = vec![Binding::new([Action::Interrupt], "", "quit from anywhere")];
        if self.shared.features.can_suspend {
            bindings.push(Binding::new([Action::Suspend], "", "suspend; fg comes back"));
        }
        // The settings may have given Redraw's only key to an action of this screen.
        let keymap = &self.shared.settings.keys;
        if keymap.keys(Action::Redraw).iter().any(|&key| keymap.find(others, key).is_none()) {
            bindings.push(Binding::new([Action::Redraw], "", "redraw the screen"));
        }
        bindings
    }

    /// Where the front end can share links, the top screen's link takes the place of the command that it would show.
    fn link(&self) -> Option<Link> {
        let is_offered = self.shared.features.can_share_links && !self.top().is_typing();
        if is_offered { self.top().link(&self.shared) } else { None }
    }

    /// The keymap in force on the top screen.
    pub(super) fn keymap(&self) -> Keymap {
        let keymap = &self.shared.settings.keys;
        if self.top().is_typing() { keymap.while_typing() } else { keymap.clone() }
    }

    /// The action that a key stands for on the top screen, if no text field takes it first.
    pub(crate) fn action(&self, key: Key) -> Option<Action> {
        self.keymap().find(&self.bindings(), key)
    }

    /// What would be lost if this key were only a repeat. Only Enter and the digits make a move or give an answer.
    pub(crate) fn stakes(&self, key: Key) -> Stakes {
        let stakes = self.top().stakes();
        if stakes != Stakes::None && matches!(self.action(key), Some(Action::Choose | Action::Digit(_))) {
            stakes
        } else {
            Stakes::None
        }
    }

    pub(super) fn press(&mut self, key: Key) {
        let typed = self.shared.settings.keys.typed(key);
        let top = self.top_mut();
        if top.field().is_some_and(|field| field.press(typed)) {
            top.on_edit();
        } else if let Some(action) = self.action(key) {
            self.dispatch(action);
        } else if let Key::Alt(c) = key
            && !self.shared.settings.keys.has(key)
        {
            // Terminals send Esc and a quick second key just as they send Alt with that key.
            self.press(Key::Esc);
            self.press(Key::Char(c));
        }
    }

    pub(super) fn dispatch(&mut self, action: Action) {
        let now = self.shared.clock.now;
        match action {
            Action::Quit | Action::Interrupt => self.effects.push(Effect::Quit),
            Action::Suspend => {
                self.top_mut().on_hidden(now);
                self.effects.push(Effect::Suspend);
            }
            Action::Redraw => self.effects.push(Effect::Redraw),
            Action::Command if let Some(link) = self.link() => {
                self.top_mut().on_hidden(now);
                self.effects.push(Effect::Share(link));
            }
            Action::Back => self.carry_out(Request::Close),
            Action::Help if !self.top().is_overlay() => {
                let page = Page::help(&self.top().help(), &self.bindings(), self.keymap());
                self.top_mut().on_hidden(now);
                self.screens.push(Box::new(page));
            }
            action => self.with_top(|top, shared, requests| top.update(action, shared, requests)),
        }
    }
}
