//! The first screen.

mod draw;
mod grid;

use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    Note, Screen,
    course::CourseMap,
    fusc::FuscScreen,
    game::GameScreen,
    help_on,
    players::Players,
    puzzles::{Puzzles, Selection},
    requests::{Request, Requests},
    results::Results,
    settings::SettingsScreen,
    setup::SetupScreen,
    shared::Shared,
    stepping::SteppingScreen,
};
use crate::{
    games::GAMES,
    play::{catalog, learn::Course, progress::Progress, puzzle::DAILY_PUZZLES},
    rules::Kind,
    ui::{
        Ui,
        cached_view::CachedView,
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
    Learn,
    Puzzles,
    Daily,
    Results,
    Players,
    Settings,
}

impl Item {
    /// What to go on with, then the pictures, then the rest.
    fn bands(shared: &Shared) -> [Vec<Self>; 3] {
        [
            shared.saved.iter().map(|_| Self::Continue).chain([Self::Learn, Self::Daily]).collect(),
            GAMES.iter().copied().map(Self::Game).chain([Self::Fusc, Self::Stepping]).collect(),
            vec![Self::Puzzles, Self::Results, Self::Players, Self::Settings],
        ]
    }

    pub(crate) fn all(shared: &Shared) -> Vec<Self> {
        Self::bands(shared).concat()
    }

    /// Its name, with where the player has got to in it.
    fn label(self, shared: &Shared) -> String {
        let state = match (self, &shared.saved) {
            (Self::Continue, Some(round)) => round.game().kind().short_title.into(),
            (Self::Learn, _) if is_new(shared) => "start here".into(),
            (Self::Learn, _) => Course::suggested_name(&shared.progress).unwrap_or("all done").into(),
            (Self::Daily, _) => match shared.progress.daily_answers(shared.clock.today).len() {
                0 => "new".into(),
                DAILY_PUZZLES => "done".into(),
                answered => format!("{answered} of {DAILY_PUZZLES}"),
            },
            _ => return self.words().0.into(),
        };
        format!("{}: {state}", self.words().0)
    }

    /// Its name, and a line about it.
    pub(crate) fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Continue => ("Continue", "Go on with your unfinished game."),
            Self::Game(kind) => (kind.title, kind.about),
            Self::Fusc => ("Fusc visualizer", "A sequence made by halving, which holds every fraction once."),
            Self::Stepping => ("Stepping numbers", "Numbers whose digits go up and down one step at a time."),
            Self::Learn => ("Learn", "From a first win to mastery, one idea at a time."),
            Self::Puzzles => ("Puzzles", "Find the winning move. They get harder as you get better."),
            Self::Daily => ("Daily", "Five puzzles, the same for everyone today."),
            Self::Results => ("Results", "Your games, your streaks, and how often you find the best move."),
            Self::Players => ("Players", "Share this computer: each name has its own game, results and lessons."),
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
            (Self::Learn, _) if is_new(shared) => {
                "New here? The course begins with a game that you can win in a minute.".into()
            }
            _ => self.words().1.into(),
        }
    }
}

fn is_new(shared: &Shared) -> bool {
    shared.progress == Progress::default() && shared.saved.is_none()
}

#[derive(Default)]
pub(crate) struct Menu {
    /// One for each game, and the two explorers.
    pictures: [CachedView<()>; GAMES.len() + 2],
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
        vec![
            Binding::new([Action::Left, Action::Up, Action::Down, Action::Right], "move", "mark an item")
                .also([Action::Home, Action::End]),
            Binding::new([Action::Choose], "open", "open it"),
        ]
    }

    fn help(&self) -> Note {
        help_on("menu")
    }

    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        draw::draw(self, areas, buf, ui, shared);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        let items = Item::all(shared);
        let item = items[grid::moved(
            self.row(&items),
            action,
            Item::bands(shared).map(|band| band.len()),
            shared.measures.columns,
        )];
        self.marked = Some(item);
        if action != Action::Choose {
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
                ask.open(SetupScreen::new(shared.settings.setup(kind), seed, shared));
            }
            Item::Fusc => FuscScreen::open(None, shared, ask),
            Item::Stepping => ask.open(SteppingScreen::default()),
            Item::Learn => ask.open(CourseMap::new(Course::BuiltIn)),
            Item::Puzzles => {
                let puzzles = Puzzles::endless(Selection::default(), shared, ask);
                ask.open(puzzles);
            }
            Item::Daily => ask.open(Puzzles::daily(shared.clock.today, shared)),
            Item::Results => {
                ask.request(Request::ReadResults);
                ask.open(Results::default());
            }
            Item::Players => ask.open(Players::new(shared)),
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
