//! `cargo run --example picture` plays the real program in a pseudo-terminal and writes `docs/arcade.svg`.

#[cfg(unix)]
mod svg;
#[cfg(unix)]
#[path = "../../tests/support/terminal.rs"]
mod terminal;

#[cfg(unix)]
fn main() -> std::process::ExitCode {
    use std::{env, fs, time::Duration};

    const SCENES: [(&str, &str); 4] = [
        ("", ""),
        ("coins --seed 1 --difficulty perfect", "\rc"),
        ("nim --heaps 3,5,7 --take any --seed 2", "c"),
        ("learn safe-squares", "\x1b[A\x1b[C "),
    ];

    // With arguments, this is the program being pictured.
    if env::args().len() > 1 {
        return arcade::run(env::args_os());
    }
    let screens = SCENES.map(|(arguments, keys)| {
        let home = tempfile::tempdir().unwrap();
        let arguments: Vec<&str> = arguments.split_whitespace().chain(["--theme", "dark"]).collect();
        let mut terminal = terminal::Terminal::open(
            terminal::command(env::current_exe().unwrap(), &arguments, home.path()),
            svg::COLUMNS,
            svg::ROWS,
        );
        terminal.wait_for("ARCADE").send(keys).settle(Duration::from_secs(1));
        terminal.screen().clone()
    });
    fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/arcade.svg"), svg::picture(&screens)).unwrap();
    std::process::ExitCode::SUCCESS
}

#[cfg(not(unix))]
fn main() {}
