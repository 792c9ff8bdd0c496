//! Someone's own program, asked a line and answering a line. It can neither block this one nor outlive it.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{Child, Command, Stdio},
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

const LONGEST_LINE: u64 = 4096;
const COMPLAINT_KEPT: usize = 600;
/// An answer that was late must come within this much more, or the program is taken to have hung.
const LEAST_GRACE: Duration = Duration::from_secs(3);
/// For the last of what a program that has ended wrote.
const LAST_WORDS: Duration = Duration::from_millis(100);

/// Why there is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Silence {
    Late,
    Hung,
    Flooded,
    Ended,
}

pub(crate) struct Program {
    child: Child,
    questions: Sender<String>,
    /// `None` for a line that is too long.
    answers: Receiver<Option<String>>,
    /// The end of its standard error, and a channel that closes with that.
    complaints: (Arc<Mutex<Vec<u8>>>, Receiver<()>),
    /// Whether the last question's answer is still to come, and to be thrown away.
    is_behind: bool,
    stopped: Option<Silence>,
}

impl Program {
    pub(crate) fn start(program: &str, arguments: &[String]) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = family::spawn(&mut command)?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let ((questions, asked), (answered, answers)) = (mpsc::channel::<String>(), mpsc::sync_channel(1));
        let (kept, (still_open, closed)) = (Arc::new(Mutex::new(Vec::new())), mpsc::channel::<()>());
        // Made first, so that the child is ended if a thread cannot start.
        let program = Self {
            child,
            questions,
            answers,
            complaints: (Arc::clone(&kept), closed),
            is_behind: false,
            stopped: None,
        };
        let (Some(mut input), Some(output), Some(mut errors)) = pipes else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        thread::Builder::new()
            .spawn(move || asked.iter().try_for_each(|question| input.write_all(question.as_bytes())))?;
        thread::Builder::new().spawn(move || {
            let (mut output, mut line) = (BufReader::new(output), Vec::new());
            while let Ok(length @ 1..) = output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
                if answered
                    .send(((length as u64) < LONGEST_LINE).then(|| String::from_utf8_lossy(&line).into()))
                    .is_err()
                {
                    break;
                }
                line.clear();
            }
        })?;
        thread::Builder::new().spawn(move || {
            let (_still_open, mut chunk) = (still_open, [0; 4096]);
            while let (Ok(length @ 1..), Ok(mut kept)) = (errors.read(&mut chunk), kept.lock()) {
                kept.extend(&chunk[..length]);
                let excess = kept.len().saturating_sub(COMPLAINT_KEPT);
                kept.drain(..excess);
            }
        })?;
        Ok(program)
    }

    /// After any silence but [`Silence::Late`], the program is ended and every later question gets the same.
    pub(crate) fn ask(&mut self, question: String, patience: Duration) -> Result<String, Silence> {
        let answer = self.stopped.map_or_else(|| self.exchange(question, patience), Err);
        self.is_behind = answer == Err(Silence::Late);
        if let (Err(silence), false, None) = (&answer, self.is_behind, self.stopped) {
            self.stopped = Some(*silence);
            family::end(&mut self.child);
        }
        answer
    }

    fn exchange(&mut self, question: String, patience: Duration) -> Result<String, Silence> {
        if self.is_behind {
            self.next_line(patience.max(LEAST_GRACE), Silence::Hung)?;
        }
        if self.answers.try_recv().is_ok() {
            return Err(Silence::Flooded);
        }
        self.questions.send(question + "\n").map_err(|_| Silence::Ended)?;
        self.next_line(patience, Silence::Late)
    }

    fn next_line(&self, patience: Duration, if_none: Silence) -> Result<String, Silence> {
        match self.answers.recv_timeout(patience) {
            Ok(line) => line.ok_or(Silence::Flooded),
            Err(RecvTimeoutError::Timeout) => Err(if_none),
            Err(RecvTimeoutError::Disconnected) => Err(Silence::Ended),
        }
    }

    /// The last that it wrote to standard error.
    pub(crate) fn complaint(&self) -> String {
        if self.stopped.is_some() {
            self.complaints.1.recv_timeout(LAST_WORDS).ok();
        }
        self.complaints.0.lock().map(|kept| String::from_utf8_lossy(&kept).trim().into()).unwrap_or_default()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if self.stopped.is_none() {
            family::end(&mut self.child);
        }
    }
}

/// A program leads a process group, so that whatever it starts ends with it, even when a signal ends this one.
#[cfg(unix)]
mod family {
    use std::{
        io,
        os::unix::process::CommandExt,
        process::{self, Child, Command},
        sync::{Mutex, PoisonError},
        thread,
    };

    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::{consts::signal, iterator::Signals};

    /// `None` until signals are being watched.
    static RUNNING: Mutex<Option<Vec<Pid>>> = Mutex::new(None);

    pub(super) fn spawn(command: &mut Command) -> io::Result<Child> {
        let mut running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
        if running.is_none() {
            let mut signals = Signals::new([signal::SIGINT, signal::SIGTERM, signal::SIGHUP, signal::SIGQUIT])?;
            thread::Builder::new().spawn(move || {
                let Some(signal) = signals.forever().next() else { return };
                let running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
                for &group in running.iter().flatten() {
                    kill_process_group(group, Signal::KILL).ok();
                }
                process::exit(128 + signal);
            })?;
        }
        let groups = running.get_or_insert_default();
        command.process_group(0).spawn().inspect(|child| groups.push(Pid::from_child(child)))
    }

    pub(super) fn end(child: &mut Child) {
        let (group, mut running) = (Pid::from_child(child), RUNNING.lock().unwrap_or_else(PoisonError::into_inner));
        running.iter_mut().for_each(|groups| groups.retain(|&other| other != group));
        kill_process_group(group, Signal::KILL).ok();
        child.kill().ok();
        child.wait().ok();
    }
}

#[cfg(not(unix))]
mod family {
    use std::{
        io,
        process::{Child, Command},
    };

    pub(super) fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub(super) fn end(child: &mut Child) {
        child.kill().ok();
        child.wait().ok();
    }
}
