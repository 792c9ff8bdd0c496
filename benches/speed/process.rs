//! Timing whole processes, and comparing the program with a peer that does the same work.

use std::{
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

use crate::{ARCADE, median};

pub const BASELINES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/speed/baselines");
pub const ROUNDS: usize = 7;
/// The program is so much quicker than its peers that it can be timed this often in each round.
const RUNS_A_ROUND: usize = 9;

pub fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn without_input(command: &[&str]) -> Command {
    let mut process = Command::new(command[0]);
    process.args(&command[1..]).stdin(Stdio::null());
    process
}

/// How long one run takes, with its output discarded.
fn milliseconds(command: &[&str]) -> f64 {
    let started = Instant::now();
    let status = without_input(command).stdout(Stdio::null()).status().unwrap();
    assert!(status.success());
    started.elapsed().as_secs_f64() * 1000.0
}

pub fn median_milliseconds(command: &[&str], runs: usize) -> f64 {
    median((0..runs).map(|_| milliseconds(command)).collect())
}

/// What a command prints, or nothing if it is not installed or fails.
pub fn output(command: &[&str]) -> Option<String> {
    let output = without_input(command).output().ok()?;
    if !output.status.success() {
        return None;
    }
    String::from_utf8(output.stdout).ok()
}

/// Compiles one of the peers that are written in C, and returns the path of the program.
pub fn compile(name: &str, folder: &Path) -> String {
    let program = folder.join(name).display().to_string();
    output(&["cc", "-O2", "-o", &program, &format!("{BASELINES}/{name}.c")]);
    program
}

/// Checks that the program and a peer give the same answer, and then times them in turn.
/// `as_the_peer_prints` turns the program's output into the form of the peer's.
pub fn compare(name: &str, peer: &[&str], arguments: &[&str], as_the_peer_prints: fn(String) -> String) {
    let own = [&[ARCADE], arguments].concat();
    let Some(expected) = output(peer) else {
        println!("  {name}: skipped, since {} cannot be run", peer[0]);
        return;
    };
    assert!(as_the_peer_prints(output(&own).unwrap()) == expected, "{name}: the answers differ");

    let (own_time, peer_time) = time_in_turn(&own, peer);
    print_comparison(name, own_time, "baseline", peer_time);
}

/// The median times of the program and of a peer. They take turns, so that a busy machine slows both alike.
pub fn time_in_turn(own: &[&str], peer: &[&str]) -> (f64, f64) {
    let mut peer_times = Vec::new();
    let mut own_times = Vec::new();
    for _ in 0..ROUNDS {
        peer_times.push(milliseconds(peer));
        own_times.extend((0..RUNS_A_ROUND).map(|_| milliseconds(own)));
    }
    (median(own_times), median(peer_times))
}

pub fn print_comparison(name: &str, own_time: f64, peer: &str, peer_time: f64) {
    println!("  {name:34} {own_time:8.2} ms   {peer:8} {peer_time:7.1} ms   {:6.1}x", peer_time / own_time);
}

pub fn unchanged(output: String) -> String {
    output
}

pub fn json(output: &str) -> serde_json::Value {
    serde_json::from_str(output).unwrap()
}
