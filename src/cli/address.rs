//! What the page's address asks for, and what a file that is dropped on the page holds.

use std::{iter, path::Path};

use clap::Parser;

use super::{
    args::Cli,
    records,
    route::{Route, route},
    usage_failure,
};
use crate::{
    app::Start,
    config::Settings,
    games::in_words::split_words,
    host::Launch,
    play::{
        learn::{MOST_COURSE_BYTES, OwnFile, read_own},
        progress::Progress,
        record::{self, MOST_RECORD_BYTES},
    },
    script::{Failure, read_all},
    text::{joined, printable, quoted},
};

const MOST_FAULTS_SHOWN: usize = 2;
const NOT_A_SCREEN: &str = "it is a command that prints, and those need a terminal";

/// `arguments` are what would follow `arcade` in a terminal. If they are wrong, the menu opens with a notice.
pub(crate) fn launch(arguments: &str) -> Launch {
    launch_or_fail(arguments).unwrap_or_else(|why| {
        let mut menu = launch_or_fail("").expect("the menu can always open");
        // What follows the first paragraph of a usage error is advice on running commands.
        let why = why.to_string();
        let cause = joined(why.split("\n\n").next().unwrap_or_default().split_whitespace(), " ");
        menu.notices.push(format!("The address {} does not open: {}", quoted(arguments), printable(&cause)));
        menu
    })
}

fn launch_or_fail(arguments: &str) -> Result<Launch, Failure> {
    let words = split_words(arguments).map_err(|why| Failure::Input(why.to_string()))?;
    let words = words.into_iter().skip_while(|word| word == "arcade");
    let cli = Cli::try_parse_from(iter::once("arcade".into()).chain(words)).map_err(|error| {
        // clap delivers the text of `--help` as an error.
        if error.use_stderr() { usage_failure(&error) } else { Failure::Input(NOT_A_SCREEN.into()) }
    })?;
    if cli.common.config.is_some() {
        return Err(Failure::Input("it cannot name a settings file".into()));
    }
    match route(cli)? {
        Route::Screen(launch) => Ok(*launch),
        Route::Print(_) => Err(Failure::Input(NOT_A_SCREEN.into())),
    }
}

/// The screen for a course or a record, or else the notices that say what is wrong with the file.
pub(crate) fn open_file(name: &str, bytes: &[u8], progress: &Progress) -> Result<Start, Vec<String>> {
    let path = Path::new(name);
    let read = |limit| read_all(path, bytes, limit).map_err(|why| vec![why.to_string()]);
    let in_file = |fault: &str| format!("{}, {fault}", printable(name));

    // Some editors and mail programs add .txt to a name, so the text itself is looked at too.
    let text = read(MOST_RECORD_BYTES)?;
    let is_course = name.to_lowercase().contains(".toml") || text.to_lowercase().contains("[[lesson");
    if !is_course {
        let record = record::read(&text).map_err(|why| vec![in_file(&why.to_string())])?;
        return records::review_screen(record.round).map_err(|why| vec![why.to_string()]);
    }
    let file = OwnFile {
        text: &read(MOST_COURSE_BYTES)?,
        name: path.file_stem().and_then(|stem| stem.to_str()),
        progress,
        levels: Settings::built_in().levels,
        wants_notes: false,
    };
    match read_own(file) {
        Ok((course, _notes)) => Ok(Start::Learn(course, None, None)),
        Err(faults) => Err(faults.iter().take(MOST_FAULTS_SHOWN).map(|fault| in_file(fault)).collect()),
    }
}
