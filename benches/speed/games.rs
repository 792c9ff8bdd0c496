//! The Grundy engine and the Chomp sieve beside their peers, and the slowest move on each game's largest board.

use std::{path::Path, time::Instant};

use crate::{
    ARCADE,
    commands::{compare, compiled, milliseconds, output},
    median,
    terminal::{Terminal, command},
};

const ROUNDS: usize = 3;

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn timed(program: &str, line: &str) -> f64 {
    median((0..ROUNDS).map(|_| milliseconds(&[&[program], &words(line)[..]].concat())).collect())
}

/// Both must give the same value for the last heap.
fn beside_ogsolve(code: &str, heaps: u64, method: &str) {
    let peer = format!("{code} -n {heaps} -m {method}");
    let Some(theirs) = output(&[&["ogsolve"], &words(&peer)[..]].concat()) else {
        return println!("  {code}: skipped, since ogsolve cannot be run");
    };
    let table =
        output(&[ARCADE, "kayles", "table", "--code", code, "--count", &(heaps + 1).to_string(), "--bfile"]).unwrap();
    let last = table.lines().last().unwrap().replace(' ', ": ");
    assert!(theirs.contains(&format!("nimber of {last} ")), "{code}: the answers differ");
    let (ours, theirs) =
        (timed(ARCADE, &format!("kayles table --code {code} --search {heaps} --json")), timed("ogsolve", &peer));
    println!("  {:34} {ours:8.2} ms   ogsolve  {theirs:7.1} ms   {:6.1}x", format!("{code} to {heaps}"), theirs / ours);
}

/// By the shell's `time`, since the process does not wait to be asked.
fn peak_memory(line: &str) -> String {
    let script = format!("/usr/bin/time -f %M {ARCADE} {line} 2>&1 >/dev/null");
    let kibibytes = output(&["sh", "-c", &script]).and_then(|text| text.trim().parse::<f64>().ok());
    kibibytes.map_or("memory not measured, for want of /usr/bin/time".into(), |kibibytes| {
        format!("{:.1} MiB", kibibytes / 1024.0)
    })
}

/// From Enter to the frame that shows the reply, with the coach on, over the first moves of a game.
fn slowest_move(game: &str, home: &Path) -> f64 {
    std::fs::write(home.join("quick.toml"), "ui = { think_ms = 0, animations = false }").unwrap();
    let line = format!("{game} --difficulty perfect --first you --seed 1 --config quick.toml");
    let mut terminal = Terminal::open(command(ARCADE, &words(&line), home), 120, 36);
    terminal.wait_for("Your turn").send("c");
    let mut one_move = || {
        terminal.settle(std::time::Duration::from_millis(300));
        // The arrow shows that Enter is not being held down.
        let sent = Instant::now();
        terminal.send("\r\x1b[H").settle(std::time::Duration::from_millis(150));
        terminal.arrived.saturating_duration_since(sent).as_secs_f64() * 1000.0
    };
    (0..6).map(|_| one_move()).fold(0.0, f64::max)
}

pub fn run() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    for (code, heaps, method) in
        [("0.16", 510_000, "rc"), ("0.56", 660_000, "rc"), ("0.127", 100_000, "rc2"), ("0.6", 1_000_000, "rc2")]
    {
        beside_ogsolve(code, heaps, method);
    }
    let textbook = compiled("octal_table", folder);
    compare(
        "0.16 to 50000",
        &[&textbook, "16", "50000"],
        &words("kayles table --code 0.16 --count 50000 --bfile"),
        |table| table,
    );
    compare(
        "0.007 to 20000",
        &[&textbook, "007", "20000"],
        &words("kayles table --code 0.007 --count 20000 --bfile"),
        |table| table,
    );
    let bites = |json: String| {
        let solution: serde_json::Value = serde_json::from_str(&json).unwrap();
        solution["moves"].as_array().unwrap().iter().map(|bite| format!("{}\n", bite.as_str().unwrap())).collect()
    };
    compare(
        "chomp solve --size 12x14",
        &[&compiled("chomp_solve", folder), "12", "14"],
        &words("chomp solve --size 12x14 --json"),
        bites,
    );
    let takes: Vec<String> = (1..=100u64).map(|place| (place * place * 97 % 9973 + place).to_string()).collect();
    for line in [
        "chomp solve --size 12x14",
        "kayles table --code 0.376 --search 10^8",
        "kayles table --code 0.354 --search 10^8",
        "nim solve --heaps 10^6 --take squares",
        "nim solve --heaps 10^6 --take primes",
        &format!("nim solve --heaps 10^6 --take {}", takes.join(",")),
    ] {
        println!("  {line:.44}: {:.0} ms, {}", timed(ARCADE, line), peak_memory(line));
    }
    for game in [
        "kayles --rows 60",
        "kayles --rows 60 --code 0.7777777777777777",
        "chomp --size 10x12",
        "euclid --pair 999,7",
        "fibonacci --heap 99",
        "wythoff --heaps 98,99",
    ] {
        println!("  slowest move of {game}: {:.1} ms", slowest_move(game, folder));
    }
}
