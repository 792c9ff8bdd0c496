//! Times the commands of the explorers and of coins, each beside a plain program that does the same work.

use std::{
    fs,
    io::{self, Read},
    path::Path,
    process::{Command, Stdio},
};

use crate::{
    ARCADE, memory,
    process::{BASELINES, ROUNDS, compare, compile, json, median_milliseconds, unchanged, words},
};

/// The multiplier of Knuth's linear congruential generator.
const MULTIPLIER: u64 = 6_364_136_223_846_793_005;

/// Writes a file of coins from 1 to 1,000, which is the same every time. Returns its path.
fn coin_file(count: usize, folder: &Path) -> String {
    let mut text = String::new();
    let mut state = 1u64;
    for _ in 0..count {
        text += &format!("{}\n", 1 + (state >> 33) % 1000);
        state = state.wrapping_mul(MULTIPLIER).wrapping_add(1);
    }
    let path = folder.join(format!("{count}.txt"));
    fs::write(&path, text).unwrap();
    path.display().to_string()
}

/// The peak memory once so many bytes have been printed. It is read while the process waits to print the rest.
fn peak_memory(arguments: &[&str], bytes_printed: u64) -> f64 {
    let mut child = Command::new(ARCADE).args(arguments).stdout(Stdio::piped()).spawn().unwrap();
    let mut printed = child.stdout.take().unwrap().take(bytes_printed);
    io::copy(&mut printed, &mut io::sink()).unwrap();
    let peak = memory(child.id(), "VmHWM");
    drop(printed);
    child.wait().unwrap();
    peak.unwrap_or(f64::NAN)
}

fn explorers_beside_their_peers(folder: &Path) {
    let line = "fusc list --count 10000000";
    compare(line, &[&compile("fusc_list", folder), "10000000"], &words(line), unchanged);

    let line = "fusc at 3^209590";
    let script = format!("{BASELINES}/fusc_at.gp");
    compare(line, &["gp", "-q", "-f", "-s", "400M", &script], &words(line), unchanged);

    let line = "stepping list 0 300000000";
    compare(line, &[&compile("stepping_list", folder), "300000000"], &words(line), unchanged);
}

fn coins(folder: &Path) {
    let file = coin_file(30_000, folder);
    let first_players_total = |output: String| format!("{}\n", json(&output)["first"]);
    let peer = compile("coins_solve", folder);
    let arguments = ["coins", "solve", "--json", "--file", &file];
    compare("coins solve, 30,000 coins", &[&peer, &file], &arguments, first_players_total);

    let time_to_solve = |file: &str| median_milliseconds(&[ARCADE, "coins", "solve", "--json", "--file", file], ROUNDS);
    let small_time = time_to_solve(&coin_file(1_000_000, folder));
    let large_file = coin_file(10_000_000, folder);
    let large_time = time_to_solve(&large_file);
    let peak = peak_memory(&["coins", "solve", "--json", "--file", &large_file], 1);
    println!(
        "  coins solve: 1,000,000 in {small_time:.1} ms, 10,000,000 in {large_time:.1} ms ({:.1}x) and {peak:.0} MiB",
        large_time / small_time
    );
}

fn explorers_at_their_limits() {
    for line in ["fusc list --count 10^18", "stepping list 0 10^60"] {
        let early = peak_memory(&words(line), 1_000_000);
        let late = peak_memory(&words(line), 1_000_000_000);
        println!("  {line}: {early:.1} MiB after 1 MB, {late:.1} MiB after 1 GB");
    }
    let time = median_milliseconds(&[ARCADE, "fusc", "at", "3^2095903"], ROUNDS);
    println!("  fusc at 3^2095903 (a million digits): {time:.0} ms");
}

pub fn run() {
    let scratch = tempfile::tempdir().unwrap();
    explorers_beside_their_peers(scratch.path());
    coins(scratch.path());
    explorers_at_their_limits();
}
