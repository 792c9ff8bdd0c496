//! Decides from the locale whether a terminal can be sent more than ASCII.

use std::{env, io::IsTerminal};

/// The first of these that is set, and not empty, names the locale.
const LOCALE_VARIABLES: [&str; 3] = ["LC_ALL", "LC_CTYPE", "LANG"];

/// Whether the locale's encoding is UTF-8.
pub(crate) fn is_utf8() -> bool {
    // Windows does not use the locale variables, and its console takes Unicode.
    if cfg!(windows) {
        return true;
    }
    let Some(locale) = LOCALE_VARIABLES.into_iter().filter_map(env::var_os).find(|value| !value.is_empty()) else {
        return false;
    };
    locale.to_string_lossy().to_lowercase().replace('-', "").contains("utf8")
}

/// Whether `stream` is a terminal that cannot show UTF-8.
///
/// Files and pipes always get UTF-8, so that a script reads the same output in any locale.
pub(super) fn needs_ascii(stream: &impl IsTerminal) -> bool {
    !is_utf8() && stream.is_terminal()
}
