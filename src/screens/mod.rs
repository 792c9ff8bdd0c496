//! The screens, a folder each.

pub(crate) mod canvas;
pub(crate) mod chrome;
pub(crate) mod context;
pub(crate) mod explorer;
pub(crate) mod fusc;
pub(crate) mod game;
pub(crate) mod ladder;
pub(crate) mod menu;
pub(crate) mod page;
pub(crate) mod pane;
pub(crate) mod puzzles;
pub(crate) mod results;
pub(crate) mod review;
pub(crate) mod settings;
pub(crate) mod setup;
pub(crate) mod sprite;
pub(crate) mod stepping;
pub(crate) mod widgets;

use std::time::Duration;

use context::Context;

use crate::{
    play::any::AnyMove,
    ui::{
        field::Field,
        keys::{Action, Binding},
    },
};

/// What a part of the last frame stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Action(Action),
    Row(usize),
    View(usize),
    Move(AnyMove),
    /// A place in an explorer, reached from its cursor: so many levels up, then down, then along.
    Relative {
        up: usize,
        down: usize,
        along: i32,
    },
    /// A branch of the stepping tree: so many digits of the marked number, and then these.
    Branch {
        shared: usize,
        digits: Vec<u8>,
    },
}

impl Target {
    /// Whether merely pointing at it marks it.
    pub(crate) fn follows_pointer(&self) -> bool {
        matches!(self, Self::Move(_))
    }

    pub(crate) fn along(along: i32) -> Self {
        Self::Relative { up: 0, down: 0, along }
    }
}

/// How a screen behaves. How it looks is in `view`.
pub(crate) trait Behaviour {
    /// The keys that work now, most useful first.
    fn bindings(&self, cx: &Context) -> Vec<Binding>;

    fn act(&mut self, action: Action, cx: &mut Context);

    /// The key of its text in `assets/help.toml`.
    fn topic(&self) -> &'static str;

    fn click(&mut self, _target: Target, _cx: &mut Context) {}

    fn hover(&mut self, _target: Target) {}

    /// The text being typed, which then takes the keys that edit.
    fn field(&mut self) -> Option<&mut Field> {
        None
    }

    fn is_typing(&self) -> bool {
        false
    }

    fn edited(&mut self) {}

    fn deadline(&self, _now: Duration) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _cx: &mut Context) {}
}

macro_rules! screens {
    ($($module:ident::$name:ident),+) => {
        pub(crate) enum Screen { $($name(Box<$module::$name>)),+ }

        impl Screen {
            pub(crate) fn behaviour(&self) -> &dyn Behaviour {
                match self { $(Self::$name(screen) => &**screen),+ }
            }

            pub(crate) fn behaviour_mut(&mut self) -> &mut dyn Behaviour {
                match self { $(Self::$name(screen) => &mut **screen),+ }
            }
        }

        $(impl From<$module::$name> for Screen {
            fn from(screen: $module::$name) -> Self {
                Self::$name(Box::new(screen))
            }
        })+
    };
}

screens!(
    menu::Menu,
    setup::SetupScreen,
    game::GameScreen,
    review::Review,
    fusc::FuscScreen,
    stepping::SteppingScreen,
    ladder::Ladder,
    puzzles::Puzzles,
    results::Results,
    settings::SettingsScreen,
    page::Page
);

/// The row that an action leads to in a list of `rows`, going round at either end.
pub(crate) fn moved_row(row: usize, rows: usize, action: Action) -> usize {
    match action {
        Action::Up => (row + rows - 1) % rows,
        Action::Down => (row + 1) % rows,
        Action::Home => 0,
        Action::End => rows - 1,
        _ => row,
    }
}
