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
        ("nim --heaps 3,4,5 --take any --seed 2", "ci"),
        ("coins --seed 1", "\r"),
        ("fusc --from 43", "\t\t\t"),
        ("fusc --from 43691", "jjjjjjjjjjj"),
    ];

    // With arguments, this is the program being pictured.
    if env::args().len() > 1 {
        return arcade::run(env::args_os());
    }
    let screens = SCENES.map(|(arguments, keys)| {
        let home = tempfile::tempdir().unwrap();
        let arguments: Vec<&str> = arguments.split(' ').chain(["--theme", "dark"]).collect();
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
