//! Starts a child process, and makes sure that it does not outlive this program.
//!
//! On Unix the child is put in a process group of its own, so that killing the group also kills whatever the child has
//! started. The group is led by a guard, which kills the group as soon as this program ends, for any reason. So signals
//! need no handlers here, and Ctrl-C and `nohup` do what they always do. Elsewhere only the child itself is killed.

use std::{
    io,
    process::{Child, Command},
};

pub(super) struct ProcessGroup {
    pub(super) child: Child,
    #[cfg(unix)]
    guard: Child,
}

impl ProcessGroup {
    #[cfg(unix)]
    pub(super) fn spawn(command: &mut Command) -> io::Result<Self> {
        use std::{os::unix::process::CommandExt, process::Stdio, sync::Arc};

        use signal_hook::{consts::SIGTERM, flag::register_conditional_shutdown};

        /// The shell waits for its input to close, and then kills its own group.
        const GUARD_SCRIPT: &str = "read nothing; kill -s KILL 0";

        // A duel that is told to end exits with 128 plus the signal's number, as a screen does.
        register_conditional_shutdown(SIGTERM, 128 + SIGTERM, Arc::new(true.into()))?;
        let mut guard = Command::new("/bin/sh");
        guard.args(["-c", GUARD_SCRIPT]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let guard = guard.process_group(0).spawn()?;
        let child = command.process_group(guard.id() as i32).spawn()?;
        Ok(Self { child, guard })
    }

    #[cfg(not(unix))]
    pub(super) fn spawn(command: &mut Command) -> io::Result<Self> {
        Ok(Self { child: command.spawn()? })
    }

    /// Kills the group, and waits for the child to end. It is safe to call this again.
    pub(super) fn kill(&mut self) {
        // Waiting for the guard closes its input.
        #[cfg(unix)]
        self.guard.wait().ok();
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.kill();
    }
}
