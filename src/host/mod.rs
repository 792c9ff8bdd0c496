//! What every front end does for the app: it starts the app from the saved data, saves for it, and tells it the date.

mod launch;
mod saver;

use jiff::civil::Date;
pub(crate) use launch::Launch;
pub(crate) use saver::Saver;

#[cfg(not(target_family = "wasm"))]
pub(crate) fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// The browser knows the time zone, so the page needs no database of zones.
#[cfg(target_family = "wasm")]
pub(crate) fn today() -> Date {
    let now = js_sys::Date::new_0();
    // JavaScript counts months from 0.
    Date::new(now.get_full_year() as i16, now.get_month() as i8 + 1, now.get_date() as i8).unwrap_or_default()
}
