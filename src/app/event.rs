//! What goes into the app, and what comes out of it for the terminal to carry out.

use crate::{
    config::Assignment,
    play::{
        player::{Player, TypedName},
        progress::{Change, Progress},
        round::Round,
        scores::BestScores,
    },
    screens::{
        Link,
        requests::{Answer, Job, NewFile, Ticket},
    },
    ui::{drawn::Target, keys::Key},
};

/// Something that has happened outside the app.
pub(crate) enum Event {
    Key(Key),
    Paste(String),
    Click(Target),
    Hover(Target),
    /// Time has passed, and nothing else has happened. The app does whatever is due after every event.
    Tick,
    /// A long job has finished.
    Answer(Ticket, Answer),
    /// Something should be shown to the player, such as a failure to save.
    Notice(String),
    /// The results have been read from disk, with any that another copy of the program has added.
    Progress(Box<Progress>),
    /// Every player's high scores have been read from disk.
    Scores(Vec<(Player, BestScores)>),
    /// The results and the unfinished game of a newly chosen player have been read.
    Player(Player, Box<Progress>, Option<Box<Round>>),
    Renamed {
        old: Player,
        new: Player,
    },
    Removed(Player),
}

/// Something that the app wants done.
pub(crate) enum Effect {
    Quit,
    Suspend,
    /// Send the whole screen again.
    Redraw,
    /// Show the player an address for this link.
    Share(#[cfg_attr(not(target_family = "wasm"), allow(dead_code))] Link),
    /// Ask the player for a course or a record, and open it.
    OpenFile,
    Save(Save),
    /// Run a long job on another thread, and reply with [`Event::Answer`].
    Work(Ticket, Job),
}

/// Work for the thread that owns the files. It is done in the order in which it is asked for.
pub(crate) enum Save {
    /// Keep an unfinished game, so that it can be continued.
    Game(Box<Round>),
    Finished(Box<Round>),
    /// Save all that follows for this player, and reply with [`Event::Player`].
    Switch(Player),
    /// Reply with [`Event::Renamed`], or with a notice.
    Rename(Player, TypedName),
    /// Reply with [`Event::Removed`], or with a notice.
    Remove(Player),
    Result(Change),
    Setting(Assignment),
    /// Reply with [`Event::Progress`], once everything before this has been written.
    ReadResults,
    /// Reply with [`Event::Scores`].
    ReadScores,
    /// Write a file where the player will find it, and reply with [`Event::Answer`].
    File(Ticket, NewFile),
}
