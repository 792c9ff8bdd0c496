//! Which keys work on the top screen, and where each one goes.
//!
//! A key is offered first to the screen's text field, if one is open. Otherwise it is looked up among the bindings.
//! The app itself handles the actions that every screen has, such as help and quit, and passes on the rest.

use super::{App, Effect, LEAST_NOTICE};
use crate::{
    screens::{page::Page, requests::Request},
    ui::{
        keymap::Keymap,
        keys::{Action, Binding, Key, Stakes},
    },
};

impl App {
    /// The one table behind dispatch, the footer and help.
    pub(super) fn bindings(&self) -> Vec<Binding> {
        let mut bindings = self.top().bindings(&self.shared);
        if !self.top().is_overlay() {
            bindings.push(Binding::new([Action::Help], "help", "these rules and keys").pinned());
        }
        if !self.top().is_typing() {
            let quit = Binding::new([Action::Quit], "quit", "quit; a game is kept for later");
            bindings.push(if self.screens.len() == 1 { quit.pinned() } else { quit });
        }
        if self.screens.len() > 1
            && !Binding::offered(&bindings).any(|action| matches!(action, Action::Back | Action::Cancel))
        {
            bindings.push(Binding::new([Action::Back], "back", "go back").pinned());
        }
        bindings.push(Binding::new([Action::Interrupt], "", "quit from anywhere"));
        if cfg!(unix) {
            bindings.push(Binding::new([Action::Suspend], "", "suspend; fg comes back"));
        }
        // The settings may have given Redraw's only key to an action of this screen.
        let keys = &self.shared.settings.keys;
        if keys.keys(Action::Redraw).iter().any(|&key| keys.find(&bindings, key).is_none()) {
            bindings.push(Binding::new([Action::Redraw], "", "redraw the screen"));
        }
        bindings
    }

    pub(super) fn keys(&self) -> Keymap {
        let keys = &self.shared.settings.keys;
        if self.top().is_typing() { keys.while_typing() } else { keys.clone() }
    }

    /// What a key stands for now, unless it is typed as text.
    pub(crate) fn action(&self, key: Key) -> Option<Action> {
        self.keys().find(&self.bindings(), key)
    }

    pub(crate) fn stakes(&self, key: Key) -> Stakes {
        match self.top().stakes() {
            Stakes::None => Stakes::None,
            stakes if matches!(self.action(key), Some(Action::Choose | Action::Digit(_))) => stakes,
            _ => Stakes::None,
        }
    }

    pub(super) fn press(&mut self, key: Key) {
        if self.shared.clock.now >= self.noticed_at + LEAST_NOTICE {
            self.shared.notices.clear();
        }
        let typed = self.shared.settings.keys.typed(key);
        if self.with_top(|top, _, _| top.field().is_some_and(|field| field.press(typed))) {
            self.with_top(|top, _, _| top.edited());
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
        match action {
            Action::Quit | Action::Interrupt => self.effects.push(Effect::Quit),
            Action::Suspend => self.effects.push(Effect::Suspend),
            Action::Redraw => self.effects.push(Effect::Redraw),
            Action::Back => self.carry_out(Request::Close),
            Action::Help if !self.top().is_overlay() => {
                let page = Page::help(&self.top().help(), &self.bindings(), self.keys());
                self.screens.push(Box::new(page));
            }
            action => self.with_top(|top, shared, ask| top.update(action, shared, ask)),
        }
    }
}
