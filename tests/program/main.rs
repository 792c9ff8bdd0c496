//! The real program: its commands, its dialogue, its terminal, its files and its manual.

#[cfg(unix)]
mod class;
#[cfg(unix)]
mod coins;
mod commands;
#[cfg(unix)]
mod duels;
#[cfg(unix)]
mod frames;
#[cfg(unix)]
mod input;
mod layers;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod plain;
#[cfg(unix)]
mod released;
#[cfg(unix)]
mod screens;
#[cfg(unix)]
mod storage;
#[cfg(unix)]
#[path = "../support/terminal.rs"]
mod terminal;
#[cfg(unix)]
mod typing;

use std::{
    fs,
    io::Write,
    path::PathBuf,
    process::{Command, Stdio},
};

const ARCADE: &str = env!("CARGO_BIN_EXE_arcade");

/// A player with an empty home of their own.
struct Home(tempfile::TempDir);

#[derive(Debug)]
struct Ran {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().env("HOME", self.0.path()).current_dir(self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// The arguments are split at spaces; a `~` stands for a space within one.
    fn run_with(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        finish(
            self.command(ARCADE).args(arguments.split_whitespace().map(|argument| argument.replace('~', " "))),
            input.as_ref(),
        )
    }

    fn run(&self, arguments: &str) -> Ran {
        self.run_with(arguments, "")
    }

    #[track_caller]
    fn json(&self, arguments: &str) -> serde_json::Value {
        let ran = self.run(&format!("{arguments} --json"));
        serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"))
    }
}

fn finish(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = command.spawn().unwrap();
    // A program that refuses its input stops reading it.
    child.stdin.take().unwrap().write_all(input).ok();
    let output = child.wait_with_output().unwrap();
    Ran {
        status: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}
