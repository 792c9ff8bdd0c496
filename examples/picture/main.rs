//! Makes the README's picture. `cargo run --example picture` plays the real program in a pseudo-terminal, and writes
//! its screens to `docs/arcade.svg`. It works only on Unix.

#[cfg(unix)]
mod svg;
#[cfg(unix)]
#[path = "../../tests/support/terminal.rs"]
mod terminal;

/// The arguments for each screen in the picture, and the keys that are then pressed.
#[cfg(unix)]
const SCENES: [(&str, &str); 4] = [
    ("", ""),
    ("coins --seed 1 --difficulty perfect", "\rc"),
    ("tower --seed 7", ""),
    // These keys are Up, Right and Space.
    ("learn safe-squares", "\x1b[A\x1b[C "),
];

#[cfg(unix)]
fn main() -> std::process::ExitCode {
    // The example runs itself for each scene. When it has arguments, it is to be the arcade.
    if std::env::args().len() > 1 {
        return arcade::run(std::env::args_os());
    }
    let screens = SCENES.map(|(arguments, keys)| capture(arguments, keys));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/arcade.svg");
    std::fs::write(path, svg::picture(&screens)).unwrap();
    std::process::ExitCode::SUCCESS
}

/// Runs the arcade in an empty home folder, presses `keys`, and returns its screen.
#[cfg(unix)]
fn capture(arguments: &str, keys: &str) -> vt100::Screen {
    let home = tempfile::tempdir().unwrap();
    let arguments: Vec<&str> = arguments.split_whitespace().chain(["--theme", "dark"]).collect();
    let command = terminal::command(std::env::current_exe().unwrap(), &arguments, home.path());
    let mut terminal = terminal::Terminal::open(command, svg::COLUMNS, svg::ROWS);
    terminal.wait_for("help").send(keys).settle(std::time::Duration::from_secs(1));
    terminal.screen().clone()
}

#[cfg(not(unix))]
fn main() {}
