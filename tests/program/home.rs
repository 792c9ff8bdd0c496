//! Runs the program in a temporary home folder, so that no test sees the files of another, or of whoever runs it.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

pub const ARCADE: &str = env!("CARGO_BIN_EXE_arcade");

/// An empty home folder, which is also the current folder of every program that is run in it.
pub struct Home(tempfile::TempDir);

/// The exit status, standard output and standard error of a program that has ended.
#[derive(Debug)]
pub struct Output {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().current_dir(self.root());
        for home_variable in ["HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"] {
            command.env(home_variable, self.root());
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// A command that runs `arcade`. The arguments are split at spaces, and a `~` stands for a space within one.
    pub fn arcade(&self, arguments: &str) -> Command {
        let mut command = self.command(ARCADE);
        command.args(arguments.split_whitespace().map(|argument| argument.replace('~', " ")));
        command
    }

    pub fn run(&self, arguments: &str) -> Output {
        self.run_with(arguments, "")
    }

    /// Runs `arcade` with this standard input.
    pub fn run_with(&self, arguments: &str, input: impl AsRef<[u8]>) -> Output {
        run_to_end(&mut self.arcade(arguments), input)
    }

    /// Runs `arcade` with `--json`, and parses what it prints.
    #[track_caller]
    pub fn json(&self, arguments: &str) -> serde_json::Value {
        let output = self.run(&format!("{arguments} --json"));
        serde_json::from_str(&output.out).unwrap_or_else(|_| panic!("{output:?}"))
    }
}

impl Output {
    /// Asserts that the program refused its input, with a message that contains `phrase`.
    #[track_caller]
    pub fn assert_refused(&self, phrase: &str) {
        assert_eq!(self.status, Some(2), "expected a refusal with {phrase:?}: {self:?}");
        assert!(self.err.contains(phrase), "expected a refusal with {phrase:?}: {self:?}");
    }
}

pub fn run_to_end(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let mut child = command.spawn().unwrap();
    // The write may fail, because a program that refuses its input stops reading it.
    child.stdin.take().unwrap().write_all(input.as_ref()).ok();
    let output = child.wait_with_output().unwrap();
    Output {
        status: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Encodes text as Windows saves "Unicode": in little-endian UTF-16, after a byte order mark.
pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}
