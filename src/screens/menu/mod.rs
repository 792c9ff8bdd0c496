//! The first screen.

pub(crate) mod draw;

use super::{
    Behaviour, Context, Screen, Target, fusc::FuscScreen, game::GameScreen, ladder::Ladder, moved_row,
    puzzles::Puzzles, results::Results, settings::SettingsScreen, setup::SetupScreen, stepping::SteppingScreen,
};
use crate::{
    math::UBig,
    play::{any::Kind, catalog},
    rules::Playable,
    ui::keys::{Action, Binding},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Continue,
    Game(Kind),
    Fusc,
    Stepping,
    Ladder,
    Puzzles,
    Daily,
    Results,
    Settings,
}

impl Item {
    pub(crate) fn all(cx: &Context) -> Vec<Self> {
        let games = Kind::ALL.iter().copied().map(Self::Game);
        let rest =
            [Self::Fusc, Self::Stepping, Self::Ladder, Self::Puzzles, Self::Daily, Self::Results, Self::Settings];
        cx.saved.iter().map(|_| Self::Continue).chain(games).chain(rest).collect()
    }

    /// Its name, and a line about it.
    pub(crate) fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Continue => ("Continue", "Go on with your unfinished game."),
            Self::Game(Kind::Nim) => ("Nim", "Take tokens in turn; whoever takes the last wins."),
            Self::Game(Kind::Coins) => ("Coins", "Take coins from the ends of a line; the larger total wins."),
            Self::Fusc => ("Fusc visualizer", "A sequence made by halving, which holds every fraction once."),
            Self::Stepping => ("Stepping numbers", "Numbers whose digits go up and down one step at a time."),
            Self::Ladder => ("Ladder", "From a first win to mastery, one idea at a time."),
            Self::Puzzles => ("Puzzles", "Find the winning move. They get harder as you get better."),
            Self::Daily => ("Daily", "Five puzzles, the same for everyone today."),
            Self::Results => ("Results", "Your games, your streaks, and how often you find the best move."),
            Self::Settings => ("Settings", "Difficulty, who starts, theme and more."),
        }
    }

    pub(crate) fn about(self, cx: &Context) -> String {
        match (self, &cx.saved) {
            (Self::Continue, Some(round)) => {
                format!(
                    "Back to {}: {}, with {}.",
                    round.game().kind().title(),
                    catalog::title(&round.setup),
                    round.game().remaining()
                )
            }
            _ => self.words().1.into(),
        }
    }
}

#[derive(Default)]
pub(crate) struct Menu {
    /// An item, not a row, since Continue comes and goes above it.
    marked: Option<Item>,
}

impl Menu {
    pub(crate) fn row(&self, items: &[Item]) -> usize {
        items.iter().position(|&item| Some(item) == self.marked).unwrap_or(0)
    }
}

impl Behaviour for Menu {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![Binding::rows("mark an item"), Binding::new([Action::Choose], "open", "open it").also([Action::Right])]
    }

    fn topic(&self) -> &'static str {
        "menu"
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let items = Item::all(cx);
        let item = items[moved_row(self.row(&items), items.len(), action)];
        self.marked = Some(item);
        if !matches!(action, Action::Choose | Action::Right) {
            return;
        }
        let screen: Screen = match item {
            Item::Continue => {
                let Some(round) = cx.saved.clone() else { return };
                GameScreen::new(round, cx).into()
            }
            Item::Game(kind) => SetupScreen::new(cx.settings.setup(kind), cx.game_seed()).into(),
            Item::Fusc => FuscScreen::new(UBig::ZERO, cx).into(),
            Item::Stepping => SteppingScreen::default().into(),
            Item::Ladder => Ladder::default().into(),
            Item::Puzzles => Puzzles::endless(None, cx).into(),
            Item::Daily => Puzzles::daily(cx.clock.today, cx).into(),
            Item::Results => Results::new(cx).into(),
            Item::Settings => SettingsScreen::new(cx).into(),
        };
        cx.open(screen);
    }

    fn click(&mut self, target: Target, cx: &mut Context) {
        if let Target::Row(row) = target {
            self.marked = Item::all(cx).get(row).copied();
            self.act(Action::Choose, cx);
        }
    }
}
