//! Carries out the app's saves. They are applied in memory, and then written together. What cannot be written stays in
//! memory, and is tried again at the next write.

use std::{mem, path};

use crate::{
    app::{Event, Save},
    config::Assignment,
    play::player::{Player, TypedName},
    screens::requests::{NewFile, SavedFile},
    store::{Data, Store, write_file},
    text::{counted, printable_path},
};

pub(crate) struct Saver {
    store: Store,
    /// The data of players who have been switched away from. Each is kept until all of it is written.
    earlier_players: Vec<Data>,
    /// Whether the app has asked for the results on disk, and has not been answered yet.
    are_results_wanted: bool,
    /// What the app has still to be told.
    replies: Vec<Event>,
}

impl Saver {
    pub(crate) fn new(store: Store) -> Self {
        Self { store, earlier_players: Vec::new(), are_results_wanted: false, replies: Vec::new() }
    }

    pub(crate) fn has_unwritten(&self) -> bool {
        self.store.data.has_unwritten() || !self.earlier_players.is_empty()
    }

    pub(crate) fn take_replies(&mut self) -> Vec<Event> {
        mem::take(&mut self.replies)
    }

    pub(crate) fn apply(&mut self, save: Save) {
        match save {
            Save::Game(round) => self.store.data.queue_game(*round),
            Save::Finished(round) => self.store.data.finish_game(&round),
            Save::Switch(player) => self.switch_to(player),
            Save::Rename(old, name) => self.rename(old, &name),
            Save::Remove(player) => self.remove(player),
            Save::Result(change) => self.store.data.queue_change(change),
            Save::ReadResults => self.are_results_wanted = true,
            Save::ReadScores => self.reply(Event::Scores(self.store.all_scores())),
            Save::File(ticket, file) => self.reply(Event::Answer(ticket, Box::new(save_in_current_folder(&file)))),
            Save::Setting(assignment) => self.save_setting(&assignment),
        }
    }

    fn switch_to(&mut self, player: Player) {
        let next = self.store.data_of(player);
        let previous = mem::replace(&mut self.store.data, next);
        self.earlier_players.push(previous);
        // The new player may be one of the earlier ones, whose files must be up to date before they are read.
        for data in &mut self.earlier_players {
            data.write();
        }
        self.store.data.register_player();
        self.send_player();
    }

    fn send_player(&mut self) {
        let progress = Box::new(self.store.data.progress());
        let saved_game = self.store.data.game().map(Box::new);
        self.reply(Event::Player(self.store.data.player.clone(), progress, saved_game));
    }

    fn rename(&mut self, old: Player, name: &TypedName) {
        self.write();
        if self.all_data().any(|data| data.player == old && data.has_unwritten()) {
            return self.reply(Event::Notice(format!("{old} cannot be renamed until their results have been saved.")));
        }
        match self.store.rename_player(&old, name) {
            Ok(new) => {
                let is_playing = self.store.data.player == old;
                self.reply(Event::Renamed { old, new: new.clone() });
                if is_playing {
                    self.store.data = self.store.data_of(new);
                    self.send_player();
                }
            }
            Err(why) => self.reply(Event::Notice(why.as_sentence())),
        }
    }

    fn remove(&mut self, player: Player) {
        self.write();
        match self.store.remove_player(&player) {
            Ok(()) => {
                // A later write would bring the player back.
                self.earlier_players.retain(|data| data.player != player);
                self.reply(Event::Removed(player));
            }
            Err(why) => self.reply(Event::Notice(why.as_sentence())),
        }
    }

    fn save_setting(&mut self, assignment: &Assignment) {
        if self.store.data.is_read_only {
            return;
        }
        if let Err(why) = self.store.settings.assign(assignment) {
            self.reply(Event::Notice(format!("The change applies, but was not saved: {why}")));
        }
    }

    /// Writes every player's data, and tells the app how that went.
    pub(crate) fn write(&mut self) {
        for data in self.all_data() {
            data.write();
        }
        if mem::take(&mut self.are_results_wanted)
            && !self.store.data.is_read_only
            && let Some(progress) = self.store.data.shared_progress()
        {
            self.reply(Event::Progress(Box::new(progress)));
        }
        let problems: Vec<_> = self.all_data().flat_map(Data::take_problems).collect();
        for problem in problems {
            self.reply(Event::Notice(problem.to_string()));
        }
        self.earlier_players.retain(Data::has_unwritten);
    }

    pub(crate) fn write_before_exit(&mut self) {
        self.all_data().for_each(Data::write_before_exit);
        let lost: usize = self.all_data().map(|data| data.unwritten_results()).sum();
        if lost > 0 {
            self.reply(Event::Notice(format!("{} could not be saved.", counted(lost, "result"))));
        }
    }

    fn all_data(&mut self) -> impl Iterator<Item = &mut Data> {
        self.earlier_players.iter_mut().chain([&mut self.store.data])
    }

    fn reply(&mut self, event: Event) {
        self.replies.push(event);
    }
}

fn save_in_current_folder(file: &NewFile) -> SavedFile {
    let path = path::absolute(&file.name).unwrap_or_else(|_| file.name.clone().into());
    match write_file(&path, file.text.as_bytes()) {
        Ok(()) => Ok(printable_path(&path)),
        Err(error) => Err(format!("{}: {error}. Start arcade in a folder of your own.", printable_path(&path))),
    }
}
