//! Starts the app from the settings and the player's saved data.

use super::today;
use crate::{
    app::{App, Start},
    math::dice::Seed,
    screens::shared::{Features, Shared},
    store::{Loaded, Store},
};

/// What a command line that opens a screen comes to.
pub(crate) struct Launch {
    pub(crate) store: Store,
    pub(crate) loaded: Loaded,
    pub(crate) start: Start,
    /// These are shown on the first screen.
    pub(crate) notices: Vec<String>,
}

impl Launch {
    /// Also returns the store, in which the front end must save what the app asks it to.
    pub(crate) fn into_app(self, features: Features) -> (App, Store) {
        let Self { mut store, loaded, start, notices } = self;
        let mut shared = Shared::new(loaded.settings, loaded.themes);
        shared.features = features;
        shared.faults = loaded.faults;
        shared.player = store.data.player.clone();
        shared.players = store.players();
        shared.add_player(&store.data.player);
        shared.progress = store.data.progress();
        shared.saved = store.data.game();
        if first_frame_needs_date(&start, &shared) {
            shared.clock.today = today();
        }

        let mut app = App::new(shared, start, Seed::fresh());
        for notice in notices {
            app.notify(notice);
        }
        for problem in store.data.take_problems() {
            app.notify(problem.to_string());
        }
        (app, store)
    }
}

/// Finding the time zone is slow, so it waits until after the first frame unless that frame shows a day's answers.
fn first_frame_needs_date(start: &Start, shared: &Shared) -> bool {
    match start {
        Start::Daily(_) | Start::Tower(_) => true,
        Start::Menu => shared.progress.has_dailies(),
        _ => false,
    }
}
