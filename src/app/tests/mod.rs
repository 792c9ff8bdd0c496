//! The screens, driven as a player drives them: keys and clicks in, frames out.

mod explorers;
mod games;
mod keys;
mod lessons;
mod looks;
mod medley;
mod pins;
mod random;

use std::time::Duration;

use ratatui::{Terminal, backend::TestBackend, buffer::Buffer};

use super::{Effect, Save};
use crate::{
    app::{App, Event, Start},
    config::{Settings, theme::Themes},
    games::GAMES,
    math::dice::Seed,
    rules::{Move, Position},
    screens::{
        menu::Item,
        shared::{Clock, Shared},
    },
    ui::{
        drawn::{Drawn, Target},
        keys::Key,
        skin::{Abilities, Depth, Glyphs},
    },
};

struct Player {
    app: App,
    size: (u16, u16),
    depth: Depth,
    clock: Clock,
    frame: Buffer,
    drawn: Drawn,
    saves: Vec<Save>,
    /// Long jobs, which wait for [`Self::finish_work`].
    work: Vec<Effect>,
}

impl Player {
    /// `settings` are TOML, laid over a computer that answers at once.
    fn new(size: (u16, u16), settings: &str, start: impl FnOnce(&Settings) -> Start) -> Self {
        let themes = Themes::default();
        let quick = Settings::built_in().with("ui = { think_ms = 0, animations = false }", &[]).unwrap();
        let settings = quick.with(settings, &themes.names()).unwrap();
        let (start, clock) = (start(&settings), Clock { now: Duration::ZERO, today: jiff::civil::date(2027, 1, 1) });
        let shared = Shared { clock, ..Shared::new(settings, themes) };
        let (frame, drawn, saves, work) = Default::default();
        let mut player =
            Self { app: App::new(shared, start, Seed(5)), size, depth: Depth::True, clock, frame, drawn, saves, work };
        player.send(Event::Tick);
        player
    }

    fn at_menu(size: (u16, u16)) -> Self {
        Self::new(size, "", |_| Start::Menu)
    }

    fn at_board(game: &str, settings: &str) -> Self {
        Self::new((80, 24), settings, |settings| Start::Game(settings.setup(game.parse().unwrap()), Some(Seed(1))))
    }

    fn send(&mut self, event: Event) -> &mut Self {
        for effect in self.app.update(event, self.clock) {
            match effect {
                Effect::Save(save) => self.saves.push(save),
                other => self.work.push(other),
            }
        }
        let mut terminal = Terminal::new(TestBackend::new(self.size.0, self.size.1)).unwrap();
        self.frame = terminal
            .draw(|frame| {
                self.drawn = self.app.draw(Abilities { depth: self.depth, glyphs: Glyphs::All }, frame.buffer_mut())
            })
            .unwrap()
            .buffer
            .clone();
        self.app.shared.measures = self.drawn.measures;
        self
    }

    fn finish_work(&mut self) -> &mut Self {
        for effect in std::mem::take(&mut self.work) {
            if let Effect::Work(ticket, job) = effect {
                self.send(Event::Answer(ticket, job()));
            }
        }
        self
    }

    /// Keys by name, such as `Enter` and `Down*3`; `@Name` opens the menu item that starts so; any other word is typed.
    fn press(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            if let Some(name) = word.strip_prefix('@') {
                self.open(name);
                continue;
            }
            let (name, times) = word.split_once('*').map_or((word, 1), |(name, times)| (name, times.parse().unwrap()));
            let named = NAMED_KEYS.iter().find(|key| key.to_string() == name || format!("{key:?}") == name);
            let keys: Vec<Key> = named.map_or_else(|| name.chars().map(Key::Char).collect(), |&key| vec![key]);
            for key in keys.repeat(times) {
                self.send(Event::Key(key));
            }
        }
        self
    }

    fn open(&mut self, name: &str) {
        let items = Item::all(&self.app.shared);
        let row = items.iter().position(|item| item.words().0.starts_with(name)).unwrap();
        self.press(&format!("Home Right*{row} Enter"));
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.clock.now += Duration::from_millis(milliseconds);
        self.send(Event::Tick)
    }

    /// Clicks on the first place where `text` is drawn.
    fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        let (row, line) = (0..).zip(screen.lines()).find(|(_, line)| line.contains(text)).unwrap();
        let column = line[..line.find(text).unwrap()].chars().count() as u16;
        self.send(Event::Click(self.drawn.target_at(column, row).unwrap()))
    }

    /// Marks a move as the mouse does.
    fn point_at(&mut self, game: &Position, option: Move) -> &mut Self {
        self.send(Event::Hover(Target::Cursor(game.cursor_on(option).0)))
    }

    fn text(&self) -> String {
        let rows = self.frame.content.chunks(self.size.0.max(1).into());
        rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n").collect()
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "no {text:?} in\n{}", self.text());
        self
    }

    #[track_caller]
    fn does_not_see(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "{text:?} in\n{}", self.text());
        self
    }
}

const NAMED_KEYS: [Key; 15] = [
    Key::Up,
    Key::Down,
    Key::Left,
    Key::Right,
    Key::Enter,
    Key::Esc,
    Key::Tab,
    Key::BackTab,
    Key::PageUp,
    Key::PageDown,
    Key::Home,
    Key::End,
    Key::Backspace,
    Key::Delete,
    Key::Char(' '),
];

/// Each screen, and each game on each screen that shows a board, by the keys that lead to it from the menu.
fn tour() -> Vec<(String, String)> {
    let mut stops: Vec<(String, String)> = [
        ("menu", ""),
        ("nim_heaps_coach", "@Nim Down*2 Right*2 Enter c"),
        ("help", "@Nim Enter ?"),
        ("fusc_rows", "@Fusc"),
        ("fusc_chart", "@Fusc Tab"),
        ("nim_strip_coach", "@Nim Down*2 Right*4 Enter c"),
        ("nim_labels_coach", "@Nim Down*3 6,9,11,5 Enter c"),
        ("ending", "@Nim Down Right*2 Down*2 9 Enter 2 1"),
        ("fusc_derivation", "@Fusc g 43 Enter Tab*2"),
        ("fusc_fractions", "@Fusc g 43 Enter Tab*3"),
        ("stepping_list", "@Stepping"),
        ("stepping_tree", "@Stepping Tab"),
        ("stepping_counts", "@Stepping Tab*2"),
        ("stepping_check", "@Stepping Tab*3 12354"),
        ("course", "@Learn"),
        ("lesson_side", "@Learn Right Enter"),
        ("lesson_mark", "@Learn Right Enter Right Enter Enter Right*3 Space"),
        ("lesson_squares", "@Learn Down*2 Right Enter Up Right Space"),
        ("lesson_fill", "@Learn Up*3 Enter 2 Enter Enter 3"),
        ("lesson_steer", "@Learn Up*3 Right*2 Enter Left"),
        ("lesson_complete", "@Learn Up*3 Enter 2 Enter*2 3 Enter 3 Enter*2 4554 Enter*2 57877875 Enter*2"),
        ("challenge", "@Stepping c"),
        ("daily", "@Daily"),
        ("results", "@Nim Down Right*2 Enter 3*3 Esc @Results"),
        ("settings", "@Settings"),
        ("players", "@Players Down Enter Ada Enter Enter"),
        ("nim_race_coach", "@Nim Down*2 Left*2 Enter Enter c"),
    ]
    .map(|(name, keys)| (name.into(), keys.into()))
    .into();
    for kind in GAMES {
        let item = kind.title.split(' ').next().unwrap();
        for (stop, keys) in
            [("setup", ""), ("board", "Enter Enter Right"), ("coach", "Enter c"), ("review", "Enter Enter v")]
        {
            stops.push((format!("{kind}_{stop}"), format!("@{item} {keys}")));
        }
    }
    stops
}
