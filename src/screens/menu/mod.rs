//! The menu, which is the first screen and opens all the others.

mod draw;
mod grid;
pub(crate) mod item;
mod tiles;
mod title;

use item::{Item, Sections};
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
    rush::Lobby,
    settings::SettingsScreen,
    setup::SetupScreen,
    shared::Shared,
    stepping::SteppingScreen,
    tower::TowerScreen,
    workshop::Workshop,
};
use crate::{
    games::GAMES,
    play::{learn::Course, rush::Plan},
    ui::{
        Ui,
        cached_view::CachedView,
        drawn::Target,
        keys::{Action, Binding},
    },
};

#[derive(Default)]
pub(crate) struct Menu {
    /// There is a picture for each game, and for each of the two explorers.
    pictures: [CachedView<()>; GAMES.len() + 2],
    /// This is an item and not an index, because the indices change when Continue comes or goes.
    marked: Option<Item>,
    /// The first row of pictures that is in view.
    top_row: usize,
}

impl Menu {
    fn marked_index(&self, items: &[Item]) -> usize {
        items.iter().position(|&item| Some(item) == self.marked).unwrap_or(0)
    }

    /// Marks an item, and scrolls to it. The buttons above the pictures bring back the first row.
    fn mark(&mut self, item: Item, sections: &Sections, shared: &Shared) {
        let row = if sections.above.contains(&item) { Some(0) } else { sections.row_of(item, shared.measures.columns) };
        self.top_row = tiles::scrolled(self.top_row, row, shared.measures.rows);
        self.marked = Some(item);
    }
}

fn open(item: Item, shared: &Shared, ask: &mut Requests) {
    match item {
        Item::Continue => {
            if let Some(round) = &shared.saved {
                ask.open(GameScreen::new(round.clone(), shared));
            }
        }
        Item::Game(kind) if kind.has_workshop() => ask.open(Workshop::new(shared.settings.setup(kind))),
        Item::Game(kind) => {
            let seed = ask.game_seed();
            ask.open(SetupScreen::from_settings(kind, seed, shared));
        }
        Item::Fusc => FuscScreen::open(None, shared, ask),
        Item::Stepping => ask.open(SteppingScreen::default()),
        Item::Learn => ask.open(CourseMap::new(Course::BuiltIn)),
        Item::Tower => TowerScreen::open(None, shared, ask),
        Item::Rush => ask.open(Lobby::new(Plan::default(), shared)),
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
        Item::OpenFile => ask.request(Request::OpenFile),
        Item::Settings => ask.open(SettingsScreen::new(shared)),
    }
}

impl Screen for Menu {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        let arrows = [Action::Left, Action::Up, Action::Down, Action::Right];
        vec![
            Binding::new(arrows, "move", "mark an item").also([Action::Home, Action::End]),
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
        let sections = Sections::new(shared);
        let items = sections.items();
        let index = grid::moved(self.marked_index(&items), action, &sections, shared.measures.columns);
        self.mark(items[index], &sections, shared);
        if action == Action::Choose {
            open(items[index], shared, ask);
        }
    }

    fn click(&mut self, target: Target, shared: &Shared, ask: &mut Requests) {
        let sections = Sections::new(shared);
        match target {
            Target::Row(index) => {
                self.marked = sections.items().get(index).copied();
                self.update(Action::Choose, shared, ask);
            }
            Target::View(row) => {
                if let Some(&first_in_row) = sections.pictures.get(row * shared.measures.columns) {
                    self.mark(first_in_row, &sections, shared);
                }
            }
            _ => {}
        }
    }
}
