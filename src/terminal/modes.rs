//! The terminal's modes, which are put back however the program ends.

use std::{
    io::{
        Write, {self},
    },
    panic, process,
    sync::atomic::{AtomicBool, Ordering},
};

use crossterm::{
    cursor::{Hide, MoveTo, Show},
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute, queue,
    terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode},
};

const PANICKED: i32 = 101;

static ENTERED: AtomicBool = AtomicBool::new(false);

pub(super) struct Modes {
    mouse: bool,
}

impl Modes {
    pub(super) fn enter(mouse: bool) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
            // A panic on another thread must not leave this one drawing over the message.
            process::exit(PANICKED);
        }));
        let modes = Self { mouse };
        modes.enter_again().map(|()| modes)
    }

    /// What is queued here goes out with the next frame.
    pub(super) fn enter_again(&self) -> io::Result<()> {
        // After a stop the shell has changed the modes behind crossterm's back.
        disable_raw_mode()?;
        enable_raw_mode()?;
        let mut out = io::stdout();
        if !ENTERED.swap(true, Ordering::SeqCst) {
            queue!(out, EnterAlternateScreen)?;
        }
        queue!(out, Clear(ClearType::All), Hide)?;
        // The old Windows console has no such mode, and pasting works without it.
        queue!(out, EnableBracketedPaste).ok();
        if self.mouse { queue!(out, EnableMouseCapture) } else { Ok(()) }
    }

    pub(super) fn set_mouse(&mut self, mouse: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.mouse, mouse), mouse) {
            (false, true) => queue!(io::stdout(), EnableMouseCapture),
            (true, false) => queue!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        leave();
    }
}

/// Silent, since the terminal that a complaint would go to may be the one that has gone.
pub(super) fn leave() {
    if ENTERED.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        queue!(out, DisableMouseCapture).ok();
        queue!(out, DisableBracketedPaste).ok();
        // GNU screen and the Linux console may have no alternate screen to leave.
        queue!(out, Clear(ClearType::All), MoveTo(0, 0)).ok();
        execute!(out, LeaveAlternateScreen, Show).ok();
        out.flush().ok();
        disable_raw_mode().ok();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::{env, io::Read, thread};

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    /// No input makes the program panic, so the test runs itself in a pseudo-terminal and panics there.
    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_and_is_readable() {
        const CHILD: &str = "ARCADE_TEST_PANIC";
        if env::var_os(CHILD).is_some() {
            let _modes = super::Modes::enter(true).unwrap();
            thread::spawn(|| panic!("on purpose")).join().unwrap();
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let before = pty.master.get_termios();
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_on_any_thread"]);
        command.env(CHILD, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        pty.master.try_clone_reader().unwrap().read_to_end(&mut output).ok();
        let mut parser = vt100::Parser::default();
        parser.process(&output);
        let screen = parser.screen();

        assert_eq!(child.wait().unwrap().exit_code(), 101);
        assert!(String::from_utf8_lossy(&output).contains("\x1b[?1049h"));
        assert!(screen.contents().contains("on purpose") && !screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(pty.master.get_termios(), before);
    }
}
