//! `cargo bench` times the real program beside its peers. `cargo bench -- screens` runs one group.

#[cfg(unix)]
mod commands;
#[cfg(unix)]
mod games;
#[cfg(unix)]
mod invent;
#[cfg(unix)]
mod marks;
#[cfg(unix)]
mod process;
#[cfg(unix)]
mod screens;
#[cfg(unix)]
#[path = "../../tests/support/terminal.rs"]
mod terminal;

#[cfg(unix)]
const ARCADE: &str = env!("CARGO_BIN_EXE_arcade");

#[cfg(unix)]
const GROUPS: [(&str, fn()); 9] = [
    ("commands", commands::run),
    ("games", games::run),
    ("medley", games::beside_igsolve),
    ("invent", invent::run),
    ("screens", screens::beside_nudoku),
    ("frames", screens::frames),
    ("limits", screens::limits),
    ("results", screens::piled_up_results),
    ("marks", marks::run),
];

#[cfg(unix)]
fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// A field of a running process's status, such as `VmHWM`, in MiB.
#[cfg(unix)]
fn memory(process: u32, field: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with(field))?;
    let kibibytes: f64 = line.split_whitespace().nth(1)?.parse().ok()?;
    Some(kibibytes / 1024.0)
}

fn main() {
    #[cfg(unix)]
    {
        let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
        for (name, run_group) in GROUPS {
            if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
                println!("\n{name}");
                run_group();
            }
        }
    }
}
