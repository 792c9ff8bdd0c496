//! The board pane, shared by every screen that shows a game.

pub(crate) mod coach;
pub(crate) mod coins;
pub(crate) mod cursor;
pub(crate) mod message;
pub(crate) mod motion;
pub(crate) mod nim;
pub(crate) mod scene;
