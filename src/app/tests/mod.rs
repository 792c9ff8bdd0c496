//! Tests of the screens. A [`Player`] drives them with keys and clicks, and reads the frames that they draw.

mod explorers;
mod fresh;
mod games;
mod keys;
mod lessons;
mod links;
mod looks;
mod medley;
mod notebook;
mod pins;
mod random;
mod rush;
mod tower;
mod workshop;

use std::{any::Any, mem, time::Duration};

use ratatui::{Terminal, backend::TestBackend, buffer::Buffer};

use super::{Effect, Save};
use crate::{
    app::{App, Event, Start},
    config::{Settings, theme::Themes},
    games::GAMES,
    math::dice::Seed,
    rules::{Move, Position},
    screens::{
        menu::item::Sections,
        shared::{Clock, Shared},
    },
    ui::{
        drawn::{Drawn, Target},
        keys::Key,
        skin::{Abilities, Depth, Glyphs},
    },
};

/// The settings that every test starts from. The computer answers at once, and nothing is animated.
const NO_DELAYS: &str = "ui = { think_ms = 0, animations = false }";

/// The app in a pretend terminal, with a clock that moves only when a test says so.
struct Player {
    app: App,
    /// The width and height of the window. A change shows after the next event.
    size: (u16, u16),
    depth: Depth,
    clock: Clock,
    /// The frame that was drawn after the last event.
    frame: Buffer,
    drawn: Drawn,
    /// Everything that the app has asked to save.
    saves: Vec<Save>,
    /// Every other effect that the app has asked for. Long jobs wait here for [`Self::finish_work`].
    work: Vec<Effect>,
}

impl Player {
    /// `settings` is TOML, which is laid over [`NO_DELAYS`].
    fn new(size: (u16, u16), settings: &str, start: impl FnOnce(&Settings) -> Start) -> Self {
        let themes = Themes::default();
        let base_settings = Settings::built_in().with(NO_DELAYS, &[]).unwrap();
        let settings = base_settings.with(settings, &themes.names()).unwrap();
        let start = start(&settings);
        let clock = Clock { now: Duration::ZERO, today: jiff::civil::date(2027, 1, 1) };
        let shared = Shared { clock, ..Shared::new(settings, themes) };
        let mut player = Self {
            app: App::new(shared, start, Seed(5)),
            size,
            depth: Depth::True,
            clock,
            frame: Buffer::default(),
            drawn: Drawn::default(),
            saves: Vec::new(),
            work: Vec::new(),
        };
        player.send(Event::Tick);
        player
    }

    fn at_menu(size: (u16, u16)) -> Self {
        Self::new(size, "", |_| Start::Menu)
    }

    fn at_board(game: &str, settings: &str) -> Self {
        Self::new((80, 24), settings, |settings| Start::Game(settings.setup(game.parse().unwrap()), Some(Seed(1))))
    }

    /// Gives the app an event, and draws the next frame.
    fn send(&mut self, event: Event) -> &mut Self {
        for effect in self.app.update(event, self.clock) {
            match effect {
                Effect::Save(save) => self.saves.push(save),
                other => self.work.push(other),
            }
        }
        self.draw();
        self
    }

    fn draw(&mut self) {
        let (width, height) = self.size;
        let abilities = Abilities { depth: self.depth, glyphs: Glyphs::All };
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let finished = terminal.draw(|frame| self.drawn = self.app.draw(abilities, frame.buffer_mut())).unwrap();
        self.frame = finished.buffer.clone();
        self.app.shared.measures = self.drawn.measures;
    }

    /// Runs the long jobs that are waiting, and gives the app their answers.
    fn finish_work(&mut self) -> &mut Self {
        for effect in mem::take(&mut self.work) {
            if let Effect::Work(ticket, job) = effect {
                self.send(Event::Answer(ticket, job()));
            }
        }
        self
    }

    /// Presses the keys that each word of `keys` stands for.
    ///
    /// - A key's name, such as `Enter`, presses that key.
    /// - `@Name` opens the menu item that starts with `Name`.
    /// - `Work` finishes the long jobs that are waiting.
    /// - Any other word is typed, a character at a time.
    /// - A count repeats a key or a typed word, as in `Down*3`.
    fn press(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            if let Some(name) = word.strip_prefix('@') {
                self.open(name);
            } else if word == "Work" {
                self.finish_work();
            } else {
                for key in parse_keys(word) {
                    self.send(Event::Key(key));
                }
            }
        }
        self
    }

    /// Opens the first item of the menu that starts with `name`.
    fn open(&mut self, name: &str) {
        let items = Sections::new(&self.app.shared).items();
        let index = items.iter().position(|item| item.name().starts_with(name)).unwrap();
        self.press(&format!("Home Right*{index} Enter"));
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.clock.now += Duration::from_millis(milliseconds);
        self.send(Event::Tick)
    }

    /// Clicks on the first place where `text` is drawn.
    fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        let (row, line) = screen.lines().enumerate().find(|(_, line)| line.contains(text)).unwrap();
        let (before_text, _) = line.split_once(text).unwrap();
        let column = before_text.chars().count();
        let target = self.drawn.target_at(column as u16, row as u16).unwrap();
        self.send(Event::Click(target))
    }

    /// Marks a move as the mouse does.
    fn point_at(&mut self, game: &Position, option: Move) -> &mut Self {
        self.send(Event::Hover(Target::Cursor(game.cursor_on(option).0)))
    }

    /// The top screen, if it is of this type.
    fn top_screen<S: Any>(&self) -> Option<&S> {
        let top: &dyn Any = self.app.top();
        top.downcast_ref()
    }

    /// The frame as lines of text, with no spaces at their ends.
    fn text(&self) -> String {
        let (width, _) = self.size;
        let mut text = String::new();
        for row in self.frame.content.chunks(width.max(1).into()) {
            let line: String = row.iter().map(|cell| cell.symbol()).collect();
            text += line.trim_end();
            text.push('\n');
        }
        text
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

/// The keys that one word stands for, such as `Enter`, `Down*3` or `10^40`.
fn parse_keys(word: &str) -> Vec<Key> {
    let (name, times) = match word.split_once('*') {
        Some((name, times)) => (name, times.parse().unwrap()),
        None => (word, 1),
    };
    // A key may be named as it is on screen, or as it is in the code.
    let named = NAMED_KEYS.iter().find(|key| key.to_string() == name || format!("{key:?}") == name);
    let keys: Vec<Key> = match named {
        Some(&key) => vec![key],
        None => name.chars().map(Key::Char).collect(),
    };
    keys.repeat(times)
}

/// The stops that the tour makes once. Each has a name, and the keys that lead to it from the menu.
const SINGLE_STOPS: &[(&str, &str)] = &[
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
    ("lesson_side", "@Learn Right Enter Left"),
    ("lesson_mark", "@Learn Right Enter Right Enter Enter Right*3 Space"),
    ("lesson_squares", "@Learn Down*2 Right Enter Up Right Space"),
    ("lesson_fill", "@Learn Up*4 Enter 2 Enter Enter 3"),
    ("lesson_steer", "@Learn Up*4 Right*2 Enter Left"),
    ("lesson_complete", "@Learn Up*4 Enter 2 Enter*2 3 Enter 3 Enter*2 4554 Enter*2 57877875 Enter*2"),
    ("challenge", "@Stepping c"),
    ("daily", "@Daily Left"),
    ("rush_lobby", "@Rush"),
    ("rush_question", "@Rush Enter Left"),
    ("rush_missed", "@Rush Enter Left Right Enter"),
    ("rush_paused", "@Rush Enter Esc"),
    ("rush_summary", "@Rush Enter Left Right Enter Esc*3"),
    ("rush_misses", "@Rush Enter Left Right Enter Esc*3 Enter"),
    ("results", "@Nim Down Right*2 Enter 3*3 Esc @Results"),
    ("tower_choosing", "@Tower Left"),
    ("tower_playing", "@Tower Left Enter"),
    ("tower_loss", "@Tower Right Enter 1*4"),
    ("tower_summary", "@Tower n y"),
    ("high_scores", "@Results Tab"),
    ("hand_in", "@Results i Ada"),
    ("settings", "@Settings"),
    ("players", "@Players Down Enter Ada Enter Enter"),
    ("notebook_strip", "@Nim Enter b Space Right Space*2 Right 2 Right"),
    ("notebook_grid", "@Corner Enter b Space Up Right*2 Space Up"),
    ("notebook_checked", "@Nim Down Right*2 Down*2 9 Enter b Space Right Space Right 2 Esc 2 1"),
    ("nim_race_coach", "@Nim Down*2 Left*2 Enter Enter c"),
];

/// The stops that the tour makes in every game. Their keys start from the game's setup screen.
const STOPS_IN_EACH_GAME: [(&str, &str); 4] =
    [("setup", ""), ("board", "Enter Enter Right"), ("coach", "Enter c"), ("review", "Enter Enter v")];

/// A tour of every screen and every game. Each stop has a name, and the keys that lead to it from the menu.
fn tour() -> Vec<(String, String)> {
    let mut stops = Vec::new();
    for &(name, keys) in SINGLE_STOPS {
        stops.push((name.to_owned(), keys.to_owned()));
    }
    for game in GAMES {
        let first_word = game.title.split(' ').next().unwrap();
        for (name, keys) in STOPS_IN_EACH_GAME {
            // A workshop takes the place of the setup screen. It solves its rule in long jobs.
            let keys = if game.has_workshop() {
                format!("Work {}", keys.replacen("Enter", "Enter Work", 1))
            } else {
                keys.to_owned()
            };
            stops.push((format!("{game}_{name}"), format!("@{first_word} {keys}")));
        }
    }
    stops
}
