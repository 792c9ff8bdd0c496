//! Runs a user's own program as a child process, which is sent a line and answers with a line.
//!
//! Each of the child's three pipes has its own thread, so the child cannot block this program, whatever it does.
//! The child is killed when it misbehaves, or when its [`Program`] is dropped.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{ChildStderr, ChildStdin, ChildStdout, Command, Stdio},
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender},
    },
    thread,
    time::Duration,
};

use super::process_group::ProcessGroup;

/// An answer must be shorter than this many bytes.
const LINE_LIMIT: u64 = 4096;
/// How many bytes are kept from the end of the child's standard error.
const STDERR_TAIL_BYTES: usize = 600;
/// A late answer gets at least this much more time to arrive, before the child is taken to have hung.
const MIN_GRACE_PERIOD: Duration = Duration::from_secs(3);
/// How long to wait for the rest of a killed child's standard error.
const STDERR_DRAIN_TIMEOUT: Duration = Duration::from_millis(100);
/// How long to watch for a line that was not asked for, after the first answer and after the last.
const WATCH_FOR_EXTRA_LINE: Duration = Duration::from_millis(250);
/// A wait is counted in slices of this length, so that time spent suspended by Ctrl-Z does not count.
const WAIT_SLICE: Duration = Duration::from_millis(20);

/// Why the child gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoAnswer {
    /// It did not answer in time. It is left running, and may be asked again.
    Late,
    /// It was late, and still had not answered after the grace period.
    Hung,
    /// It wrote a line that was too long, or one that was not asked for.
    Flooded,
    /// It exited, or closed a pipe.
    Ended,
}

/// A line from the child's standard output.
enum Line {
    Text(String),
    TooLong,
}

pub(crate) struct Program {
    process: ProcessGroup,
    /// The extra time that the next answer may take. Only the first has any.
    time_to_start: Option<Duration>,
    has_answered: bool,
    questions: Sender<String>,
    answers: Receiver<Line>,
    stderr_tail: Arc<Mutex<Vec<u8>>>,
    /// Nothing is sent on this channel. It disconnects when all of the child's standard error has been read.
    stderr_closed: Receiver<()>,
    /// Whether the answer to the last question is still to come, and must be thrown away when it does.
    owes_late_answer: bool,
    /// Why the child was killed, if it has been.
    killed_for: Option<NoAnswer>,
}

impl Program {
    pub(crate) fn start(program: &str, arguments: &[String], time_to_start: Duration) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (questions, question_receiver) = mpsc::channel();
        let (answer_sender, answers) = mpsc::sync_channel(1);
        let (stderr_open, stderr_closed) = mpsc::channel();
        let stderr_tail = Arc::new(Mutex::new(Vec::new()));

        // The `Program` is made before the threads, so that dropping it kills the child if one of them cannot start.
        let mut program = Self {
            process: ProcessGroup::spawn(&mut command)?,
            time_to_start: Some(time_to_start),
            has_answered: false,
            questions,
            answers,
            stderr_tail: Arc::clone(&stderr_tail),
            stderr_closed,
            owes_late_answer: false,
            killed_for: None,
        };
        let stdin = program.process.child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let stdout = program.process.child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let stderr = program.process.child.stderr.take().ok_or(io::ErrorKind::BrokenPipe)?;
        thread::Builder::new().spawn(move || write_questions(stdin, question_receiver))?;
        thread::Builder::new().spawn(move || read_answers(stdout, answer_sender))?;
        thread::Builder::new().spawn(move || {
            keep_tail(stderr, &stderr_tail);
            drop(stderr_open);
        })?;
        Ok(program)
    }

    /// Sends one line, and waits up to `timeout` for the line that answers it.
    ///
    /// Any failure but [`NoAnswer::Late`] kills the child, and every later question then fails in the same way.
    pub(crate) fn ask(&mut self, question: String, timeout: Duration) -> Result<String, NoAnswer> {
        if let Some(reason) = self.killed_for {
            return Err(reason);
        }
        let answer = self.exchange(question, timeout);
        self.owes_late_answer = answer == Err(NoAnswer::Late);
        if let Err(reason) = answer
            && reason != NoAnswer::Late
        {
            self.killed_for = Some(reason);
            self.process.kill();
        }
        answer
    }

    fn exchange(&mut self, question: String, timeout: Duration) -> Result<String, NoAnswer> {
        if self.owes_late_answer {
            self.next_line(timeout.max(MIN_GRACE_PERIOD), NoAnswer::Hung)?;
        }
        let wrote_unasked = self.answers.try_recv().is_ok();
        if wrote_unasked {
            return Err(NoAnswer::Flooded);
        }
        self.questions.send(question + "\n").map_err(|_| NoAnswer::Ended)?;
        let time_to_start = self.time_to_start.take().unwrap_or_default();
        let answer = self.next_line(timeout + time_to_start, NoAnswer::Late)?;
        // A program that prints something before each move is caught here, before that is played as its move.
        if !self.has_answered && self.writes_an_extra_line() {
            return Err(NoAnswer::Flooded);
        }
        self.has_answered = true;
        Ok(answer)
    }

    pub(crate) fn has_answered(&self) -> bool {
        self.has_answered
    }

    /// Waits a moment to see whether the child writes a line that it does not owe.
    pub(crate) fn writes_an_extra_line(&self) -> bool {
        let is_quiet_now = self.killed_for.is_none() && !self.owes_late_answer;
        is_quiet_now && self.answers.recv_timeout(WATCH_FOR_EXTRA_LINE).is_ok()
    }

    fn next_line(&self, timeout: Duration, on_timeout: NoAnswer) -> Result<String, NoAnswer> {
        let mut time_left = timeout;
        while !time_left.is_zero() {
            let slice = time_left.min(WAIT_SLICE);
            match self.answers.recv_timeout(slice) {
                Ok(Line::Text(text)) => return Ok(text),
                Ok(Line::TooLong) => return Err(NoAnswer::Flooded),
                Err(RecvTimeoutError::Timeout) => time_left -= slice,
                Err(RecvTimeoutError::Disconnected) => return Err(NoAnswer::Ended),
            }
        }
        Err(on_timeout)
    }

    /// Returns the end of what the child has written to standard error.
    pub(crate) fn last_error_output(&self) -> String {
        if self.killed_for.is_some() {
            self.stderr_closed.recv_timeout(STDERR_DRAIN_TIMEOUT).ok();
        }
        match self.stderr_tail.lock() {
            Ok(tail) => String::from_utf8_lossy(&tail).trim().into(),
            Err(_) => String::new(),
        }
    }
}

/// Passes each question to the child, until the channel or the pipe closes.
fn write_questions(mut stdin: ChildStdin, questions: Receiver<String>) {
    for question in &questions {
        if stdin.write_all(question.as_bytes()).is_err() {
            return;
        }
    }
}

/// Passes on each line that the child writes, until the pipe or the channel closes.
fn read_answers(stdout: ChildStdout, answers: SyncSender<Line>) {
    let mut reader = BufReader::new(stdout);
    let mut bytes = Vec::new();
    while let Ok(length) = reader.by_ref().take(LINE_LIMIT).read_until(b'\n', &mut bytes)
        && length > 0
    {
        let is_too_long = length as u64 >= LINE_LIMIT;
        let line = if is_too_long { Line::TooLong } else { Line::Text(String::from_utf8_lossy(&bytes).into()) };
        if answers.send(line).is_err() {
            return;
        }
        bytes.clear();
    }
}

/// Reads the child's standard error to its end, keeping only the latest bytes in `tail`.
fn keep_tail(mut stderr: ChildStderr, tail: &Mutex<Vec<u8>>) {
    let mut chunk = [0; 4096];
    while let Ok(length) = stderr.read(&mut chunk)
        && length > 0
    {
        let Ok(mut tail) = tail.lock() else { return };
        tail.extend(&chunk[..length]);
        let excess = tail.len().saturating_sub(STDERR_TAIL_BYTES);
        tail.drain(..excess);
    }
}
