//! Starts and kills a child process.
//!
//! On Unix each child leads its own process group, so that killing it also kills whatever it has started. A thread
//! watches for the signals that end this program, and kills the groups first. Elsewhere only the child is killed.

use std::process::Child;
#[cfg(not(unix))]
use std::{io, process::Command};

#[cfg(unix)]
pub(super) use unix::spawn;

#[cfg(not(unix))]
pub(super) fn spawn(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

/// Kills a child that [`spawn`] started, and waits for it to end.
pub(super) fn kill(child: &mut Child) {
    #[cfg(unix)]
    unix::kill_group(child);
    child.kill().ok();
    child.wait().ok();
}

#[cfg(unix)]
mod unix {
    use std::{
        io,
        os::unix::process::CommandExt,
        process::{self, Child, Command},
        sync::{Mutex, MutexGuard, PoisonError},
        thread,
    };

    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::{
        consts::signal::{SIGHUP, SIGINT, SIGQUIT, SIGTERM},
        iterator::Signals,
    };

    /// By convention, a program that a signal ends exits with this status plus the signal's number.
    const SIGNAL_STATUS_BASE: i32 = 128;

    struct Children {
        groups: Vec<Pid>,
        is_watching_signals: bool,
    }

    static CHILDREN: Mutex<Children> = Mutex::new(Children { groups: Vec::new(), is_watching_signals: false });

    fn lock_children() -> MutexGuard<'static, Children> {
        CHILDREN.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(in crate::script) fn spawn(command: &mut Command) -> io::Result<Child> {
        // The lock is held until the new group is listed, so that a signal cannot miss it.
        let mut children = lock_children();
        if !children.is_watching_signals {
            let signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT])?;
            thread::Builder::new().spawn(move || exit_on_signal(signals))?;
            children.is_watching_signals = true;
        }
        let child = command.process_group(0).spawn()?;
        children.groups.push(Pid::from_child(&child));
        Ok(child)
    }

    pub(super) fn kill_group(child: &Child) {
        let group = Pid::from_child(child);
        let mut children = lock_children();
        children.groups.retain(|&other| other != group);
        kill_process_group(group, Signal::KILL).ok();
    }

    /// Waits for one of the signals, then kills every child's group and exits.
    fn exit_on_signal(mut signals: Signals) {
        let Some(signal) = signals.forever().next() else { return };
        let children = lock_children();
        for &group in &children.groups {
            kill_process_group(group, Signal::KILL).ok();
        }
        process::exit(SIGNAL_STATUS_BASE + signal);
    }
}
