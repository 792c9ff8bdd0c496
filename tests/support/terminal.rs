//! A program in a pseudo-terminal, with an emulated copy of its screen. The tests, benchmarks and picture share it.
#![allow(dead_code, reason = "each of its users needs a different part")]

use std::{
    io::{Read, Write},
    num::NonZero,
    path::Path,
    time::{Duration, Instant},
};

use filedescriptor::{FileDescriptor, POLLIN, POLLOUT, poll, pollfd};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

/// Only a failing test ever waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const END: &str = "\x1b[F";
pub const LEFT: &str = "\x1b[D";

/// A command whose settings and saved data are all under `home`.
pub fn command(program: impl AsRef<Path>, arguments: &[&str], home: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::new(program.as_ref());
    command.args(arguments);
    command.env_clear();
    command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
    command.env("HOME", home);
    [("TERM", "xterm-256color"), ("COLORTERM", "truecolor"), ("LANG", "C.UTF-8")]
        .into_iter()
        .for_each(|(name, value)| command.env(name, value));
    command.cwd(home);
    command
}

fn some(cells: u16) -> NonZero<u16> {
    NonZero::new(cells).unwrap_or(NonZero::<u16>::MIN)
}

struct Line {
    master: Box<dyn MasterPty + Send>,
    /// Not portable-pty's own writer, which types a line end when it is dropped.
    file: FileDescriptor,
}

pub struct Terminal {
    line: Option<Line>,
    child: Box<dyn Child + Send + Sync>,
    parser: vt100::Parser,
    modes_before: String,
    pub output: Vec<u8>,
    pub started: Instant,
    /// When the latest output came.
    pub arrived: Instant,
}

impl Terminal {
    pub fn open(command: CommandBuilder, columns: u16, rows: u16) -> Self {
        let pty = native_pty_system().openpty(PtySize { rows, cols: columns, ..PtySize::default() }).unwrap();
        let file = FileDescriptor::dup(&pty.master.as_raw_fd().unwrap()).unwrap();
        let (modes_before, parser) =
            (format!("{:?}", pty.master.get_termios()), vt100::Parser::new(some(rows), some(columns), 0));
        let started = Instant::now();
        let child = pty.slave.spawn_command(command).unwrap();
        Self {
            line: Some(Line { master: pty.master, file }),
            child,
            parser,
            modes_before,
            output: Vec::new(),
            started,
            arrived: started,
        }
    }

    fn line(&mut self) -> &mut Line {
        self.line.as_mut().unwrap()
    }

    /// Takes what output comes within `timeout`, and returns whether there was any.
    pub fn read(&mut self, timeout: Duration) -> bool {
        let (before, has_come) = (self.output.len(), self.receive(timeout));
        self.parser.process(&self.output[before..]);
        has_come
    }

    /// Takes output from its first byte until a silence of `quiet`. It is emulated afterwards, so as not to slow it.
    pub fn read_a_frame(&mut self, timeout: Duration, quiet: Duration) -> bool {
        let (before, has_come) = (self.output.len(), self.receive(timeout));
        while self.receive(quiet) {}
        self.parser.process(&self.output[before..]);
        has_come
    }

    fn receive(&mut self, timeout: Duration) -> bool {
        let mut chunk = [0; 1 << 14];
        let length = if self.is_ready(POLLIN, timeout) { self.line().file.read(&mut chunk).unwrap_or(0) } else { 0 };
        if length > 0 {
            self.arrived = Instant::now();
            self.output.extend(&chunk[..length]);
        }
        length > 0
    }

    /// Reads until the program has been silent for `quiet`.
    pub fn settle(&mut self, quiet: Duration) {
        while self.read(quiet) {}
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        // In pieces, reading while there is no room, or a long input and its output would block each other.
        for bytes in keys.as_bytes().chunks(256) {
            self.wait_until("room to type", |terminal| terminal.is_ready(POLLOUT, Duration::ZERO));
            self.line().file.write_all(bytes).unwrap();
        }
        self
    }

    fn is_ready(&mut self, events: i16, timeout: Duration) -> bool {
        let mut ready = [pollfd { fd: self.line().master.as_raw_fd().unwrap(), events, revents: 0 }];
        poll(&mut ready, Some(timeout)).unwrap_or(0) > 0
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let end = Instant::now() + PATIENCE;
        while !holds(self) {
            assert!(Instant::now() < end, "gave up waiting for {what}:\n{}", self.text());
            match self.line {
                Some(_) => drop(self.read(Duration::from_millis(5))),
                None => std::thread::yield_now(),
            }
        }
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |terminal| terminal.text().contains(text))
    }

    #[track_caller]
    pub fn exit_status(&mut self) -> u32 {
        self.wait_until("the program to end", |terminal| terminal.child.try_wait().unwrap().is_some());
        while self.line.is_some() && self.read(Duration::ZERO) {}
        self.child.wait().unwrap().exit_code()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().rows(0, self.screen().size().1.get()).collect::<Vec<_>>().join("\n")
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.parser.screen_mut().set_size(some(rows), some(columns));
        self.line().master.resize(PtySize { rows, cols: columns, ..PtySize::default() }).unwrap();
    }

    /// Changes the size that the terminal reports, and not the size that it has.
    pub fn misreport_size(&mut self, columns: u16, rows: u16) {
        self.line().master.resize(PtySize { rows, cols: columns, ..PtySize::default() }).unwrap();
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.process_id() as i32).unwrap(), signal).unwrap();
    }

    /// Closes the terminal under the program, as closing its window would.
    pub fn hang_up(&mut self) {
        self.line = None;
    }

    /// Whether every mode of the terminal is as it was before the program started.
    pub fn is_restored(&mut self) -> bool {
        let (modes, screen) = (format!("{:?}", self.line().master.get_termios()), self.screen());
        let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        modes == self.modes_before
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste() || has_mouse)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal(Signal::KILL);
            self.child.wait().ok();
        }
    }
}
