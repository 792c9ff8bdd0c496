//! `cargo bench` times the real program beside its baselines. `cargo bench -- screens` runs one group.

#[cfg(unix)]
mod commands;
#[cfg(unix)]
mod games;
#[cfg(unix)]
mod screens;
#[cfg(unix)]
#[path = "../../tests/support/terminal.rs"]
mod terminal;

#[cfg(unix)]
const ARCADE: &str = env!("CARGO_BIN_EXE_arcade");

#[cfg(unix)]
fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// A field of a running process's status, in MiB.
#[cfg(unix)]
fn memory(process: u32, field: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes: f64 =
        status.lines().find(|line| line.starts_with(field))?.split_whitespace().nth(1)?.parse().ok()?;
    Some(kibibytes / 1024.0)
}

fn main() {
    #[cfg(unix)]
    for (name, group) in [
        ("commands", commands::run as fn()),
        ("games", games::run),
        ("screens", screens::beside_nudoku),
        ("frames", screens::frames),
        ("limits", screens::limits),
        ("results", screens::piled_up_results),
    ] {
        let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n{name}");
            group();
        }
    }
}
