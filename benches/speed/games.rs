//! Times the games' solvers beside their peers, and the slowest move on each game's largest board.

use std::{
    fs,
    path::Path,
    time::{Duration, Instant},
};

use crate::{
    ARCADE,
    process::{compare, compile, json, median_milliseconds, output, print_comparison, unchanged, words},
    terminal::{Terminal, command},
};

/// Some of this work takes seconds, so it is run only a few times.
const RUNS: usize = 3;
const MOVES_TIMED: usize = 6;

fn command_line<'a>(program: &'a str, line: &'a str) -> Vec<&'a str> {
    [vec![program], words(line)].concat()
}

fn timed(program: &str, line: &str) -> f64 {
    median_milliseconds(&command_line(program, line), RUNS)
}

/// Times the Grundy values of an octal game, after checking that both programs agree about the last heap.
fn beside_ogsolve(code: &str, heaps: u64, method: &str) {
    let peer_line = format!("{code} -n {heaps} -m {method}");
    let Some(peer_output) = output(&command_line("ogsolve", &peer_line)) else {
        println!("  {code}: skipped, since ogsolve cannot be run");
        return;
    };
    let table_line = format!("kayles table --code {code} --count {} --bfile", heaps + 1);
    let table = output(&command_line(ARCADE, &table_line)).unwrap();
    let last_heap_and_value = table.lines().last().unwrap().replace(' ', ": ");
    assert!(peer_output.contains(&format!("nimber of {last_heap_and_value} ")), "{code}: the answers differ");

    let own_time = timed(ARCADE, &format!("kayles table --code {code} --search {heaps} --json"));
    print_comparison(&format!("{code} to {heaps}"), own_time, "ogsolve", timed("ogsolve", &peer_line));
}

/// Times the Grundy value of Chomp's largest board, after checking that both programs agree about it.
pub fn beside_igsolve() {
    let own = [ARCADE, "medley", "solve", "--games", "chomp --size 10x12", "--json"];
    let peer = words("igsolve chomp-sl -r 10 -c 12");
    let Some(peer_output) = output(&peer) else {
        println!("  skipped, since igsolve cannot be run");
        return;
    };
    let grundy = &json(&output(&own).unwrap())["grundy"];
    assert!(peer_output.contains(&format!("Nimber of initial position: {grundy}\n")), "the answers differ");

    let own_time = median_milliseconds(&own, RUNS);
    print_comparison("Grundy value of Chomp's 10x12", own_time, "igsolve", median_milliseconds(&peer, RUNS));
}

fn beside_plain_c(folder: &Path) {
    let every_split = compile("octal_table", folder);
    for (digits, heaps) in [("16", "50000"), ("007", "20000")] {
        let line = format!("kayles table --code 0.{digits} --count {heaps} --bfile");
        compare(&format!("0.{digits} to {heaps}"), &[&every_split, digits, heaps], &words(&line), unchanged);
    }

    let one_bite_a_line = |output: String| {
        let solution = json(&output);
        let bites = solution["moves"].as_array().unwrap();
        bites.iter().map(|bite| format!("{}\n", bite.as_str().unwrap())).collect()
    };
    let every_move = compile("chomp_solve", folder);
    let arguments = words("chomp solve --size 12x14 --json");
    compare("chomp solve --size 12x14", &[&every_move, "12", "14"], &arguments, one_bite_a_line);
}

/// This uses the `time` program, because the process ends before its status could be read.
fn peak_memory(line: &str) -> String {
    let script = format!("/usr/bin/time -f %M {ARCADE} {line} 2>&1 >/dev/null");
    let kibibytes = output(&["sh", "-c", &script]).and_then(|text| text.trim().parse::<f64>().ok());
    match kibibytes {
        Some(kibibytes) => format!("{:.1} MiB", kibibytes / 1024.0),
        None => "memory not measured, since /usr/bin/time cannot be run".into(),
    }
}

fn hardest_commands() {
    let scattered_takes: Vec<String> =
        (1..=100u64).map(|place| (place * place * 97 % 9973 + place).to_string()).collect();
    for line in [
        "chomp solve --size 12x14",
        "kayles table --code 0.376 --search 10^8",
        "kayles table --code 0.354 --search 10^8",
        "nim solve --heaps 10^6 --take squares",
        "nim solve --heaps 10^6 --take primes",
        &format!("nim solve --heaps 10^6 --take {}", scattered_takes.join(",")),
    ] {
        println!("  {line:.44}: {:.0} ms, {}", timed(ARCADE, line), peak_memory(line));
    }
}

/// The longest time from Enter to the frame that shows Perfect's reply, with the coach on, over the first few moves.
fn slowest_move(game: &str, home: &Path) -> f64 {
    fs::write(home.join("quick.toml"), "ui = { think_ms = 0, animations = false }").unwrap();
    let line = format!("{game} --difficulty perfect --first you --seed 1 --config quick.toml");
    let arguments = shell_words::split(&line).unwrap();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let mut terminal = Terminal::open(command(ARCADE, &arguments, home), 120, 36);
    terminal.wait_for("Your turn").send("c");

    let mut slowest = Duration::ZERO;
    for _ in 0..MOVES_TIMED {
        terminal.settle(Duration::from_millis(300));
        let sent = Instant::now();
        // Home follows Enter, to show the program that Enter is not being held down.
        terminal.send("\r\x1b[H").settle(Duration::from_millis(150));
        slowest = slowest.max(terminal.arrived.saturating_duration_since(sent));
    }
    slowest.as_secs_f64() * 1000.0
}

pub fn run() {
    let scratch = tempfile::tempdir().unwrap();
    beside_ogsolve("0.16", 510_000, "rc");
    beside_ogsolve("0.56", 660_000, "rc");
    beside_ogsolve("0.127", 100_000, "rc2");
    beside_ogsolve("0.6", 1_000_000, "rc2");
    beside_plain_c(scratch.path());
    hardest_commands();
    for game in [
        "kayles --rows 60",
        "kayles --rows 60 --code 0.7777777777777777",
        "chomp --size 10x12",
        "euclid --pair 999,7",
        "fibonacci --heap 99",
        "wythoff --heaps 98,99",
        "medley --games 'wythoff --heaps 98,99 + chomp --size 10x12 + kayles --rows 60 + fibonacci --heap 99'",
    ] {
        println!("  slowest move of {game}: {:.1} ms", slowest_move(game, scratch.path()));
    }
}
