//! What every front end does for the app: it starts the app from the saved data, saves for it, and tells it the date.

mod launch;
mod saver;

use jiff::{ZonedDateTime, civil::Date};
pub(crate) use launch::Launch;
pub(crate) use saver::Saver;

pub(crate) fn today() -> Date {
    ZonedDateTime::now().date()
}
