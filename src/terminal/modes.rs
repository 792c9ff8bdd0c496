//! Sets the terminal's modes for a full-screen program, and restores them however the program ends.

use std::{
    io::{self, Write},
    panic, process,
    sync::atomic::{AtomicBool, Ordering},
};

use crossterm::{
    cursor::{Hide, MoveTo, Show},
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute, queue,
    terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode},
};

/// The exit status that Rust itself uses for a panic.
const PANIC_STATUS: i32 = 101;

/// Whether the modes are set. It is global so that the panic hook can restore them from any thread.
static ENTERED: AtomicBool = AtomicBool::new(false);

/// A guard that restores the terminal when it is dropped.
pub(super) struct Modes {
    captures_mouse: bool,
}

impl Modes {
    pub(super) fn enter(captures_mouse: bool) -> io::Result<Self> {
        leave_on_panic();
        let modes = Self { captures_mouse };
        modes.apply()?;
        Ok(modes)
    }

    /// Sets every mode and clears the screen. The escape codes are only queued, and go out with the next frame.
    pub(super) fn apply(&self) -> io::Result<()> {
        // After a suspend the shell has turned raw mode off, while crossterm believes that it is still on.
        disable_raw_mode()?;
        enable_raw_mode()?;
        let mut out = io::stdout();
        let was_entered = ENTERED.swap(true, Ordering::SeqCst);
        if !was_entered {
            queue!(out, EnterAlternateScreen)?;
        }
        queue!(out, Clear(ClearType::All), Hide)?;
        // The old Windows console has no bracketed paste, and pasting works without it.
        queue!(out, EnableBracketedPaste).ok();
        if self.captures_mouse {
            queue!(out, EnableMouseCapture)?;
        }
        Ok(())
    }

    pub(super) fn set_mouse(&mut self, captures_mouse: bool) -> io::Result<()> {
        if captures_mouse == self.captures_mouse {
            return Ok(());
        }
        self.captures_mouse = captures_mouse;
        let mut out = io::stdout();
        if captures_mouse { queue!(out, EnableMouseCapture) } else { queue!(out, DisableMouseCapture) }
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        leave();
    }
}

fn leave_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        leave();
        report(panic);
        // After a panic on another thread, the main thread would go on drawing over the message.
        process::exit(PANIC_STATUS);
    }));
}

/// Restores the terminal. Failures are not reported, because the terminal that would show them may have gone.
pub(super) fn leave() {
    let was_entered = ENTERED.swap(false, Ordering::SeqCst);
    if !was_entered {
        return;
    }
    let mut out = io::stdout();
    queue!(out, DisableMouseCapture).ok();
    queue!(out, DisableBracketedPaste).ok();
    // GNU screen and the Linux console may have no alternate screen, and would keep the last frame in view.
    queue!(out, Clear(ClearType::All), MoveTo(0, 0)).ok();
    execute!(out, LeaveAlternateScreen, Show).ok();
    out.flush().ok();
    disable_raw_mode().ok();
}

#[cfg(all(test, unix))]
mod tests {
    use std::{env, io::Read, thread};

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    const ENTER_ALTERNATE_SCREEN: &str = "\x1b[?1049h";

    /// No input makes the program panic, so the test runs itself in a pseudo-terminal and panics there.
    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_and_is_readable() {
        const IS_CHILD: &str = "ARCADE_TEST_PANIC";
        if env::var_os(IS_CHILD).is_some() {
            let _modes = super::Modes::enter(true).unwrap();
            thread::spawn(|| panic!("on purpose")).join().unwrap();
        }

        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_before = pty.master.get_termios();
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_on_any_thread"]);
        command.env(IS_CHILD, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);

        let mut output = Vec::new();
        pty.master.try_clone_reader().unwrap().read_to_end(&mut output).ok();
        let mut parser = vt100::Parser::default();
        parser.process(&output);
        let screen = parser.screen();

        assert_eq!(child.wait().unwrap().exit_code(), 101);
        assert!(String::from_utf8_lossy(&output).contains(ENTER_ALTERNATE_SCREEN));
        assert!(screen.contents().contains("on purpose"));
        assert!(!screen.alternate_screen());
        assert!(!screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(pty.master.get_termios(), modes_before);
    }
}
