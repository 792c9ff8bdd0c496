//! Whether a terminal can be sent more than ASCII.

use std::{env, io::IsTerminal};

/// By the first of the locale's variables that is set. Windows has none, and its console takes Unicode.
pub(crate) fn is_utf8() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter_map(env::var_os).find(|name| !name.is_empty());
    cfg!(windows) || locale.is_some_and(|name| name.to_string_lossy().to_lowercase().replace('-', "").contains("utf8"))
}

/// Files and pipes always get UTF-8, so that a script reads the same in any locale.
pub(super) fn needs_ascii(stream: &impl IsTerminal) -> bool {
    !is_utf8() && stream.is_terminal()
}
