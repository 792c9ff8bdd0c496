//! The first screen.

mod draw;

use catalog::Note;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    Screen,
    fusc::FuscScreen,
    game::GameScreen,
    help_on,
    ladder::Ladder,
    moved_row,
    puzzles::Puzzles,
    requests::{Request, Requests},
    results::Results,
    settings::SettingsScreen,
    setup::SetupScreen,
    shared::Shared,
    stepping::SteppingScreen,
};
use crate::{
    games::GAMES,
    math::UBig,
    play::catalog,
    rules::Kind,
    ui::{
        Ui,
        drawn::Target,
        keys::{Action, Binding},
    },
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
    pub(crate) fn all(shared: &Shared) -> Vec<Self> {
        let games = GAMES.iter().copied().map(Self::Game);
        let rest =
            [Self::Fusc, Self::Stepping, Self::Ladder, Self::Puzzles, Self::Daily, Self::Results, Self::Settings];
        shared.saved.iter().map(|_| Self::Continue).chain(games).chain(rest).collect()
    }

    /// Its name, and a line about it.
    pub(crate) fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Continue => ("Continue", "Go on with your unfinished game."),
            Self::Game(kind) => (kind.title, kind.about),
            Self::Fusc => ("Fusc visualizer", "A sequence made by halving, which holds every fraction once."),
            Self::Stepping => ("Stepping numbers", "Numbers whose digits go up and down one step at a time."),
            Self::Ladder => ("Ladder", "From a first win to mastery, one idea at a time."),
            Self::Puzzles => ("Puzzles", "Find the winning move. They get harder as you get better."),
            Self::Daily => ("Daily", "Five puzzles, the same for everyone today."),
            Self::Results => ("Results", "Your games, your streaks, and how often you find the best move."),
            Self::Settings => ("Settings", "Difficulty, who starts, theme and more."),
        }
    }

    pub(crate) fn about(self, shared: &Shared) -> String {
        match (self, &shared.saved) {
            (Self::Continue, Some(round)) => {
                format!(
                    "Back to {}: {}, with {}.",
                    round.game().kind().title,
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

impl Screen for Menu {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        vec![Binding::rows("mark an item"), Binding::new([Action::Choose], "open", "open it").also([Action::Right])]
    }

    fn help(&self) -> &'static Note {
        help_on("menu")
    }

    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        draw::draw(self, areas[0].union(areas[1]), buf, ui, shared);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        let items = Item::all(shared);
        let item = items[moved_row(self.row(&items), items.len(), action)];
        self.marked = Some(item);
        if !matches!(action, Action::Choose | Action::Right) {
            return;
        }
        match item {
            Item::Continue => {
                if let Some(round) = &shared.saved {
                    ask.open(GameScreen::new(round.clone(), shared));
                }
            }
            Item::Game(kind) => {
                let seed = ask.game_seed();
                ask.open(SetupScreen::new(shared.settings.setup(kind), seed));
            }
            Item::Fusc => FuscScreen::open(UBig::ZERO, shared, ask),
            Item::Stepping => ask.open(SteppingScreen::default()),
            Item::Ladder => ask.open(Ladder::default()),
            Item::Puzzles => {
                let puzzles = Puzzles::endless(None, Vec::new(), shared, ask);
                ask.open(puzzles);
            }
            Item::Daily => ask.open(Puzzles::daily(shared.clock.today, shared)),
            Item::Results => {
                ask.request(Request::ReadResults);
                ask.open(Results::default());
            }
            Item::Settings => ask.open(SettingsScreen::new(shared)),
        }
    }

    fn click(&mut self, target: Target, shared: &Shared, ask: &mut Requests) {
        if let Target::Row(row) = target {
            self.marked = Item::all(shared).get(row).copied();
            self.update(Action::Choose, shared, ask);
        }
    }
}
