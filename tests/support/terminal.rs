//! Runs a program in a pseudo-terminal, and feeds its output to an emulator so that its screen can be inspected.
//! The tests, the benchmarks and the example that makes the README's picture all use this.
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
const TIMEOUT: Duration = Duration::from_secs(30);
const POLL_INTERVAL: Duration = Duration::from_millis(5);
const READ_CHUNK_BYTES: usize = 1 << 14;
const SEND_CHUNK_BYTES: usize = 256;

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const END: &str = "\x1b[F";
pub const ENTER: &str = "\r";
pub const ESC: &str = "\x1b";
pub const CTRL_C: &str = "\x03";
pub const CTRL_Z: &str = "\x1a";
pub const PASTE_START: &str = "\x1b[200~";
pub const PASTE_END: &str = "\x1b[201~";

/// A command whose settings and saved data are all under `home`.
pub fn command(program: impl AsRef<Path>, arguments: &[&str], home: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::new(program.as_ref());
    command.args(arguments);
    command.env_clear();
    command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
    command.env("HOME", home);
    command.env("TERM", "xterm-256color");
    command.env("COLORTERM", "truecolor");
    command.env("LANG", "C.UTF-8");
    command.cwd(home);
    command
}

/// Our end of the pseudo-terminal.
struct Pty {
    master: Box<dyn MasterPty + Send>,
    /// Reads and writes go through this, because portable-pty's own writer types a line end when it is dropped.
    file: FileDescriptor,
}

pub struct Terminal {
    /// This is `None` after [`Self::hang_up`].
    pty: Option<Pty>,
    child: Box<dyn Child + Send + Sync>,
    emulator: vt100::Parser,
    modes_at_start: String,
    /// Every byte that the program has written.
    pub output: Vec<u8>,
    pub started: Instant,
    /// When the latest output arrived.
    pub arrived: Instant,
}

impl Terminal {
    pub fn open(command: CommandBuilder, columns: u16, rows: u16) -> Self {
        let pair = native_pty_system().openpty(pty_size(columns, rows)).unwrap();
        let file = FileDescriptor::dup(&pair.master.as_raw_fd().unwrap()).unwrap();
        let pty = Pty { master: pair.master, file };
        let modes_at_start = pty.modes();
        let emulator = vt100::Parser::new(at_least_one(rows), at_least_one(columns), 0);
        let started = Instant::now();
        let child = pair.slave.spawn_command(command).unwrap();
        Self { pty: Some(pty), child, emulator, modes_at_start, output: Vec::new(), started, arrived: started }
    }

    fn pty(&mut self) -> &mut Pty {
        self.pty.as_mut().unwrap()
    }

    /// Waits up to `timeout` for some output, and returns whether any came.
    pub fn read(&mut self, timeout: Duration) -> bool {
        let start = self.output.len();
        let has_output = self.receive(timeout);
        self.emulator.process(&self.output[start..]);
        has_output
    }

    /// Like [`Self::read`], but goes on until a silence of `quiet`.
    /// The output is emulated only afterwards, so that the emulator does not slow the frame that is being timed.
    pub fn read_a_frame(&mut self, timeout: Duration, quiet: Duration) -> bool {
        let start = self.output.len();
        let has_output = self.receive(timeout);
        while self.receive(quiet) {}
        self.emulator.process(&self.output[start..]);
        has_output
    }

    /// Adds one chunk to `output` without emulating it, and returns whether there was one.
    fn receive(&mut self, timeout: Duration) -> bool {
        if !self.pty().is_ready(POLLIN, timeout) {
            return false;
        }
        let mut chunk = [0; READ_CHUNK_BYTES];
        // The read fails once the program has ended.
        let length = self.pty().file.read(&mut chunk).unwrap_or(0);
        if length == 0 {
            return false;
        }
        self.arrived = Instant::now();
        self.output.extend(&chunk[..length]);
        true
    }

    /// Reads until the program has been silent for `quiet`.
    pub fn settle(&mut self, quiet: Duration) {
        while self.read(quiet) {}
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        // A long input and its output would block each other, so the input goes in chunks, and the output is read
        // whenever there is no room for the next.
        for chunk in keys.as_bytes().chunks(SEND_CHUNK_BYTES) {
            self.wait_until("room to type", |terminal| terminal.pty().is_ready(POLLOUT, Duration::ZERO));
            self.pty().file.write_all(chunk).unwrap();
        }
        self
    }

    /// Reads output until `condition` holds. If it never does, this panics with `description` and the screen.
    #[track_caller]
    pub fn wait_until(&mut self, description: &str, mut condition: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + TIMEOUT;
        while !condition(self) {
            assert!(Instant::now() < deadline, "gave up waiting for {description}:\n{}", self.text());
            if self.pty.is_some() {
                self.read(POLL_INTERVAL);
            } else {
                std::thread::yield_now();
            }
        }
        self
    }

    /// Waits until `text` is on the screen.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |terminal| terminal.text().contains(text))
    }

    /// Waits for the program to end, and reads the last of its output.
    #[track_caller]
    pub fn exit_status(&mut self) -> u32 {
        self.wait_until("the program to end", |terminal| terminal.child.try_wait().unwrap().is_some());
        if self.pty.is_some() {
            self.settle(Duration::ZERO);
        }
        self.child.wait().unwrap().exit_code()
    }

    /// Presses `q`, and asserts that the program ends successfully.
    #[track_caller]
    pub fn quit(&mut self) {
        assert_eq!(self.send("q").exit_status(), 0);
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn text(&self) -> String {
        let (_rows, columns) = self.screen().size();
        let lines: Vec<String> = self.screen().rows(0, columns.get()).collect();
        lines.join("\n")
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.emulator.screen_mut().set_size(at_least_one(rows), at_least_one(columns));
        self.pty().report_size(columns, rows);
    }

    /// Changes the size that the terminal reports, and not the size that it has.
    pub fn misreport_size(&mut self, columns: u16, rows: u16) {
        self.pty().report_size(columns, rows);
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&self, signal: Signal) {
        let process = Pid::from_raw(self.process_id() as i32).unwrap();
        kill_process(process, signal).unwrap();
    }

    /// Closes the terminal under the program, as closing its window would.
    pub fn hang_up(&mut self) {
        self.pty = None;
    }

    /// Whether every mode of the terminal is as it was before the program started.
    pub fn is_restored(&mut self) -> bool {
        let modes = self.pty().modes();
        let screen = self.screen();
        modes == self.modes_at_start
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let is_running = matches!(self.child.try_wait(), Ok(None));
        if is_running {
            self.signal(Signal::KILL);
            self.child.wait().ok();
        }
    }
}

impl Pty {
    /// Waits up to `timeout` for one of these `poll` events.
    fn is_ready(&self, events: i16, timeout: Duration) -> bool {
        let mut descriptors = [pollfd { fd: self.master.as_raw_fd().unwrap(), events, revents: 0 }];
        poll(&mut descriptors, Some(timeout)).unwrap_or(0) > 0
    }

    /// The terminal's termios settings, as text that can be compared.
    fn modes(&self) -> String {
        format!("{:?}", self.master.get_termios())
    }

    fn report_size(&self, columns: u16, rows: u16) {
        self.master.resize(pty_size(columns, rows)).unwrap();
    }
}

fn pty_size(columns: u16, rows: u16) -> PtySize {
    PtySize { rows, cols: columns, ..PtySize::default() }
}

fn at_least_one(cells: u16) -> NonZero<u16> {
    NonZero::new(cells).unwrap_or(NonZero::<u16>::MIN)
}
