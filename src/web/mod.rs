//! Runs the app in a page. The page's script, `web/page.js`, passes on each event, and then asks for a [`Report`].
//!
//! Rust never calls the script, so the app is never entered while it is already running.

mod display;
mod keys;

use std::{mem, time::Duration};

use display::Display;
use serde::Serialize;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::{
    app::{App, Effect, Event, Save},
    cli::address,
    host::{Saver, today},
    screens::{
        Link,
        requests::{Job, NewFile, SavedFile, Ticket},
        shared::{Clock, Features},
    },
    store::{self, Store},
    ui::{
        drawn::{Drawn, Target},
        keys::{Action, Stakes},
    },
};

const FEATURES: Features =
    Features { can_suspend: false, can_quit: false, can_share_links: true, can_open_files: true };

/// What only the script can do.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Errand {
    Share(Link),
    OpenFile,
    Download { name: String, text: String },
}

/// How things stand after an event.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Report {
    /// In how many milliseconds the app needs a tick. It is `None` while nothing is moving.
    wake_in: Option<f64>,
    has_job: bool,
    is_typing: bool,
    /// The name and the label of each action that works at the moment.
    buttons: Vec<[String; 2]>,
    /// The colour of the window around the screen.
    background: String,
    errands: Vec<Errand>,
    /// What the address should ask for, so that reloading the page goes on from here.
    arguments: String,
}

#[wasm_bindgen]
struct Arcade {
    app: App,
    store: Store,
    saver: Saver,
    /// What the address asked for, until the player goes back to the menu.
    arguments: String,
    /// Whether a game has been saved since the player was last at the menu, and is not over.
    is_in_a_game: bool,
    /// This is `None` until the script has sized the screen.
    display: Option<Display>,
    /// The click targets of the last frame.
    drawn: Drawn,
    now: Duration,
    /// Only the latest long job is still wanted.
    job: Option<(Ticket, Job)>,
    errands: Vec<Errand>,
}

#[wasm_bindgen]
impl Arcade {
    /// `arguments` come from the page's address.
    #[wasm_bindgen(constructor)]
    pub fn new(arguments: &str) -> Self {
        console_error_panic_hook::set_once();
        let mut launch = address::launch(arguments);
        keys::avoid_shortcuts(&mut launch.loaded.settings);
        let (app, store) = launch.into_app(FEATURES);
        store.remember_player(&app.shared.player);
        let saver = Saver::new(store.clone());
        let mut arcade = Self {
            app,
            store,
            saver,
            arguments: arguments.into(),
            is_in_a_game: false,
            display: None,
            drawn: Drawn::default(),
            now: Duration::ZERO,
            job: None,
            errands: Vec::new(),
        };
        arcade.tick();
        arcade
    }

    /// The script calls this before each event, with the time since the app started.
    #[wasm_bindgen(js_name = setTime)]
    pub fn set_time(&mut self, milliseconds: f64) {
        self.now = Duration::from_secs_f64(milliseconds / 1000.0);
    }

    /// Makes a new, blank screen that fills the element `#screen`.
    pub fn resize(&mut self) -> Result<(), JsError> {
        self.display = None;
        self.display = Some(Display::new()?);
        Ok(())
    }

    pub fn tick(&mut self) {
        self.update(Event::Tick);
    }

    /// `name` is the browser's name for the key. Returns whether the app has a use for it.
    pub fn key(&mut self, name: &str, has_shift: bool, is_repeat: bool) -> bool {
        let Some(key) = keys::named(name, has_shift).filter(|&key| self.app.takes(key)) else { return false };
        // A key that is held down must not make moves, or answer questions as they appear.
        if !is_repeat || self.app.stakes(key) == Stakes::None {
            self.update(Event::Key(key));
        }
        true
    }

    pub fn paste(&mut self, text: String) {
        self.update(Event::Paste(text));
    }

    /// `name` is that of one of the report's buttons.
    pub fn button(&mut self, name: &str) {
        if let Some(offer) = self.app.offers().into_iter().find(|offer| offer.action.name() == name) {
            self.update(Event::Click(Target::Action(offer.action)));
        }
    }

    pub fn click(&mut self, column: u16, row: u16) {
        if let Some(target) = self.drawn.target_at(column, row) {
            self.update(Event::Click(target));
        }
    }

    /// Returns whether a click there would do anything.
    pub fn hover(&mut self, column: u16, row: u16) -> bool {
        let Some(target) = self.drawn.target_at(column, row) else { return false };
        if target.follows_pointer() {
            self.update(Event::Hover(target));
        }
        true
    }

    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, name: &str, bytes: &[u8]) {
        self.tick();
        match address::open_file(name, bytes, &self.app.shared.progress) {
            Ok(start) => {
                self.app.restart_at(start);
                self.forget_address();
            }
            Err(faults) => faults.into_iter().for_each(|fault| self.app.notify(fault)),
        }
        self.tick();
    }

    /// The page has gone out of view, and may be about to close.
    pub fn hide(&mut self) {
        self.tick();
        self.app.hide();
        self.save();
    }

    #[wasm_bindgen(js_name = runJob)]
    pub fn run_job(&mut self) {
        if let Some((ticket, job)) = self.job.take() {
            self.update(Event::Answer(ticket, job()));
        }
    }

    /// Draws the cells that have changed, and returns a [`Report`] as JSON.
    pub fn draw(&mut self) -> Result<String, JsError> {
        let mut background = String::new();
        if let Some(display) = &mut self.display {
            self.drawn = display.draw(&self.app)?;
            self.app.shared.measures = self.drawn.measures;
            background = display.background();
        }
        let offers = self.app.offers().into_iter().filter(|offer| !is_on_the_pad(offer.action));
        let report = Report {
            wake_in: self.app.deadline().map(|deadline| deadline.saturating_sub(self.now).as_secs_f64() * 1000.0),
            has_job: self.job.is_some(),
            is_typing: self.app.is_typing(),
            buttons: offers.map(|offer| [offer.action.name(), offer.label]).collect(),
            background,
            errands: mem::take(&mut self.errands),
            arguments: if self.is_in_a_game { "resume".into() } else { self.arguments.clone() },
        };
        Ok(serde_json::to_string(&report)?)
    }
}

impl Arcade {
    fn update(&mut self, event: Event) {
        let player_before = self.app.shared.player.clone();
        let mut is_save_needed = false;
        for effect in self.app.update(event, Clock { now: self.now, today: today() }) {
            match effect {
                Effect::Save(Save::File(ticket, file)) => self.download(ticket, file),
                Effect::Save(save) => {
                    match save {
                        Save::Game(_) => self.is_in_a_game = !self.store.data.is_read_only,
                        Save::Finished(_) => self.is_in_a_game = false,
                        _ => {}
                    }
                    self.saver.apply(save);
                    is_save_needed = true;
                }
                Effect::Work(ticket, job) => self.job = Some((ticket, job)),
                Effect::Share(link) => self.errands.push(Errand::Share(link)),
                Effect::OpenFile => self.errands.push(Errand::OpenFile),
                // The app is told that a page has none of these features.
                Effect::Quit | Effect::Suspend | Effect::Redraw => {}
            }
        }
        if self.app.shared.player.name() != player_before.name() {
            self.store.remember_player(&self.app.shared.player);
        }
        if self.app.is_at_menu() {
            self.forget_address();
        }
        if is_save_needed {
            self.save();
        }
    }

    fn forget_address(&mut self) {
        self.arguments.clear();
        self.is_in_a_game = false;
    }

    fn save(&mut self) {
        self.saver.write();
        for reply in self.saver.take_replies() {
            self.update(reply);
        }
    }

    fn download(&mut self, ticket: Ticket, NewFile { name, text }: NewFile) {
        let place: SavedFile = Ok(format!("{name}, in your downloads"));
        self.errands.push(Errand::Download { name, text });
        self.update(Event::Answer(ticket, Box::new(place)));
    }
}

#[wasm_bindgen(js_name = grantLock)]
pub fn grant_lock() {
    store::grant_lock();
}

/// The page always has buttons for these.
fn is_on_the_pad(action: Action) -> bool {
    use Action::{Back, Choose, Down, Left, Right, Up};
    matches!(action, Left | Up | Down | Right | Choose | Back)
}
