//! What goes into the app, and what comes out of it for the terminal to carry out.

use crate::{
    config::Assignment,
    play::{
        player::Player,
        progress::{Change, Progress},
        round::Round,
    },
    screens::requests::{Answer, Job, Ticket},
    ui::{drawn::Target, keys::Key},
};

pub(crate) enum Event {
    Key(Key),
    Paste(String),
    Click(Target),
    Hover(Target),
    /// Time has passed. Whatever is due happens after any event, this one included.
    Tick,
    Answer(Ticket, Answer),
    Notice(String),
    /// The results as they stand on disk, another copy's included.
    Progress(Box<Progress>),
    /// What a player who has just been chosen had stored.
    Player(Player, Box<Progress>, Option<Box<Round>>),
}

pub(crate) enum Effect {
    Quit,
    Suspend,
    /// Send the whole screen again.
    Redraw,
    Save(Save),
    Work(Ticket, Job),
}

pub(crate) enum Save {
    Game(Box<Round>),
    Finished(Box<Round>),
    /// All that follows is this player's. Answered by [`Event::Player`].
    Switch(Player),
    Result(Change),
    Setting(Assignment),
    /// Answered by [`Event::Progress`], once all before it is written.
    ReadResults,
}
