//! What the tests that run only on Unix share: terminals, shells, the places of files, and the list of games.

use std::{
    env,
    path::{Path, PathBuf},
};

use crate::{
    home::{ARCADE, Home, Output, run_to_end},
    terminal::{self, Terminal},
};

pub const COLUMNS: u16 = 80;
pub const ROWS: u16 = 24;

const MACOS_FOLDER: &str = "Library/Application Support/arcade";
const DATA_FOLDER: &str = if cfg!(target_os = "macos") { MACOS_FOLDER } else { ".local/share/arcade" };
const SETTINGS_FOLDER: &str = if cfg!(target_os = "macos") { MACOS_FOLDER } else { ".config/arcade" };

impl Home {
    pub fn data_folder(&self) -> PathBuf {
        self.path(DATA_FOLDER)
    }

    pub fn data_path(&self, name: &str) -> PathBuf {
        self.data_folder().join(name)
    }

    pub fn write_data(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        self.write(&format!("{DATA_FOLDER}/{name}"), content)
    }

    pub fn write_settings(&self, content: impl AsRef<[u8]>) -> &Self {
        self.write(&format!("{SETTINGS_FOLDER}/config.toml"), content)
    }

    /// Starts `arcade` in a terminal.
    pub fn open(&self, arguments: &str) -> Terminal {
        let arguments: Vec<&str> = arguments.split_whitespace().collect();
        Terminal::open(terminal::command(ARCADE, &arguments, self.root()), COLUMNS, ROWS)
    }

    /// Starts a shell script in a terminal. In the script, `"$0"` is `arcade`.
    pub fn open_shell(&self, script: &str) -> Terminal {
        Terminal::open(terminal::command("sh", &["-c", script, ARCADE], self.root()), COLUMNS, ROWS)
    }

    /// Runs a line of shell with `arcade` on the path, and with no terminal.
    pub fn run_shell(&self, line: &str) -> Output {
        let arcade_folder = Path::new(ARCADE).parent().unwrap();
        let path = format!("{}:{}", arcade_folder.display(), env::var("PATH").unwrap());
        run_to_end(self.command("sh").env("PATH", path).args(["-c", line]), "")
    }
}

/// Asks the program which games it has, so that no test can skip a new one.
pub fn game_names() -> Vec<String> {
    let totals = Home::new().json("stats");
    let names: Vec<String> = totals.as_object().unwrap().keys().cloned().collect();
    assert!(!names.is_empty());
    names
}

/// One command of a transcript, and what it printed.
pub struct Example {
    pub command: String,
    pub printed: String,
}

/// In a transcript, each command is on a line that starts with `$ `, and its output follows it.
pub fn parse_transcript(transcript: &str) -> Vec<Example> {
    let mut examples = Vec::new();
    for text in format!("\n{transcript}").split("\n$ ").skip(1) {
        let (command, printed) = text.split_once('\n').unwrap_or((text, ""));
        examples.push(Example { command: command.into(), printed: printed.trim_end().into() });
    }
    examples
}
