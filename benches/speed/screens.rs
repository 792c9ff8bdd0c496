//! The screens in a pseudo-terminal. Each time runs to the last byte of the frame.

use std::{
    fs,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use crate::{
    ARCADE, median, memory,
    terminal::{DOWN, LEFT, RIGHT, Terminal, UP, command},
};

const PAGE_UP: &str = "\x1b[5~";
const PAGE_DOWN: &str = "\x1b[6~";
const QUIET: Duration = Duration::from_millis(25);
const LONGEST_WAIT: Duration = Duration::from_secs(1);
const STARTS: usize = 101;
const KEYS: usize = 200;
const IDLE: Duration = Duration::from_secs(5);

fn opened(program: &str, arguments: &[&str], home: &Path, (columns, rows): (u16, u16)) -> Terminal {
    let mut terminal = Terminal::open(command(program, arguments, home), columns, rows);
    terminal.read_a_frame(LONGEST_WAIT, QUIET);
    terminal.wait_until("the first frame", |terminal| terminal.text().split_whitespace().count() > 10).settle(QUIET);
    terminal
}

fn first_frame(program: &str, arguments: &[&str], home: &Path) -> f64 {
    let terminal = opened(program, arguments, home, (80, 24));
    (terminal.arrived - terminal.started).as_secs_f64() * 1000.0
}

/// `None` if the key changes nothing, as at the end of a range.
fn key_to_redraw(terminal: &mut Terminal, key: &str) -> Option<f64> {
    let sent = Instant::now();
    terminal.send(key).read_a_frame(LONGEST_WAIT, QUIET / 4).then(|| (terminal.arrived - sent).as_secs_f64() * 1000.0)
}

/// The time that all of a process's threads have spent running, in milliseconds.
fn processor_time(process: u32) -> f64 {
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    threads
        .filter_map(|thread| {
            fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse::<f64>().ok()
        })
        .sum::<f64>()
        / 1e6
}

pub fn beside_nudoku() {
    let home = tempfile::tempdir().unwrap();
    let nudoku = ["/usr/games/nudoku", "/usr/bin/nudoku"].into_iter().find(|path| Path::new(path).exists());
    let mut programs: Vec<(&str, &str, &[&str], [&str; 2])> = vec![
        ("arcade", ARCADE, &[], [RIGHT, LEFT]),
        ("arcade nim", ARCADE, &["nim"], [RIGHT, LEFT]),
        ("arcade coins", ARCADE, &["coins"], [RIGHT, LEFT]),
    ];
    programs.extend(nudoku.map(|path| ("nudoku", path, &[][..], ["l", "h"])));
    if nudoku.is_none() {
        println!("  nudoku is not installed, so there is no baseline");
    }
    let (mut starts, mut keys) = (vec![Vec::new(); programs.len()], vec![Vec::new(); programs.len()]);
    for (place, (_, program, arguments, _)) in (0..STARTS).flat_map(|_| programs.iter().enumerate()) {
        starts[place].push(first_frame(program, arguments, home.path()));
    }
    let mut terminals: Vec<Terminal> =
        programs.iter().map(|(_, program, arguments, _)| opened(program, arguments, home.path(), (80, 24))).collect();
    for (press, place) in (0..KEYS).flat_map(|press| (0..programs.len()).map(move |place| (press, place))) {
        keys[place].push(key_to_redraw(&mut terminals[place], programs[place].3[press % 2]).expect("a frame"));
    }
    for (place, terminal) in terminals.iter_mut().enumerate() {
        let (process, written) = (terminal.process_id(), terminal.output.len());
        let busy = processor_time(process);
        terminal.read(IDLE);
        println!(
            "  {:13} first frame {:.2} ms   key to redraw {:.3} ms   {:.1} MiB   idle for {IDLE:?}: {} bytes, {:.2} ms of CPU",
            programs[place].0,
            median(starts[place].clone()),
            median(keys[place].clone()),
            memory(process, "VmHWM").unwrap_or(f64::NAN),
            terminal.output.len() - written,
            processor_time(process) - busy,
        );
    }
}

/// From a key to the end of its frame at 200×60, for each view of each explorer.
pub fn frames() {
    let home = tempfile::tempdir().unwrap();
    let cases: [(&[&str], String, [&str; 2]); 4] = [
        (&["fusc", "--from", "0"], DOWN.repeat(16) + &RIGHT.repeat(3), [RIGHT, LEFT]),
        (&["fusc", "--from", "3^2095"], String::new(), [RIGHT, LEFT]),
        (&["fusc", "--from", "3^2095"], DOWN.repeat(16), [PAGE_DOWN, PAGE_UP]),
        (&["stepping", "--from", "0", "--to", "10^1000-1"], "g5*10^999\r".into(), [DOWN, UP]),
    ];
    for (arguments, setup, keys) in cases {
        let mut terminal = opened(ARCADE, arguments, home.path(), (200, 60));
        terminal.send(&setup).settle(QUIET * 4);
        let times = [0, 1, 2, 3].map(|view| {
            let keys = if arguments[0] == "stepping" && view == 3 { [RIGHT, LEFT] } else { keys };
            let time = median((0..40).filter_map(|press| key_to_redraw(&mut terminal, keys[press % 2])).collect());
            terminal.send("\t").settle(QUIET * 4);
            format!("{time:.2}")
        });
        let zoom = if setup.starts_with(DOWN) { ", zoomed out and moving" } else { "" };
        println!("  {}{zoom}: {} ms in the four views", arguments.join(" "), times.join(", "));
    }
}

/// The slowest key at 200×60 in each view of fusc at a million digits, and the time to type as many.
pub fn limits() {
    let home = tempfile::tempdir().unwrap();
    for index in ["3^2095903", "2^3321927", "2^3321928-1", "10^999999"] {
        let mut terminal = opened(ARCADE, &["fusc", "--from", index], home.path(), (200, 60));
        terminal.wait_for("1,000,000 digits").settle(QUIET);
        let mut slowest = |setup: &str| {
            terminal.send(setup).settle(QUIET * 8);
            let keys = [LEFT, RIGHT, PAGE_UP, PAGE_DOWN].repeat(5);
            format!("{:.1}", keys.iter().filter_map(|key| key_to_redraw(&mut terminal, key)).fold(0.0, f64::max))
        };
        let (views, zoomed_out) =
            (["", "\t", "\t", "\t"].map(&mut slowest), slowest(&format!("\t{}", DOWN.repeat(16))));
        let peak = memory(terminal.process_id(), "VmHWM").unwrap_or(f64::NAN);
        println!(
            "  fusc --from {index}: {} ms in the four views, {zoomed_out} ms zoomed out, {peak:.0} MiB",
            views.join(", ")
        );
    }
    let mut terminal = opened(ARCADE, &["fusc"], home.path(), (200, 60));
    let started = Instant::now();
    terminal.send("g");
    for _ in 0..1000 {
        terminal.send(&"7".repeat(1000)).read(Duration::ZERO);
    }
    terminal.send("12345").wait_for("712345");
    println!("  a million digits typed one by one: {:.2} s", started.elapsed().as_secs_f64());
}

/// The first frame with no results, and after 100,000 games have really been played.
pub fn piled_up_results() {
    let [empty, full] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut terminal = opened(ARCADE, &["nim", "--heaps", "3", "--first", "you"], full.path(), (80, 24));
    terminal.send(&"3n".repeat(100_000)).send("q");
    assert_eq!(terminal.exit_status(), 0);
    let stats = Command::new(ARCADE).args(["stats", "--json"]).env_clear().env("HOME", full.path()).output().unwrap();
    let games = serde_json::from_slice::<serde_json::Value>(&stats.stdout).unwrap()["nim"]["won"].clone();
    let (before, after): (Vec<f64>, Vec<f64>) =
        (0..STARTS).map(|_| (first_frame(ARCADE, &[], empty.path()), first_frame(ARCADE, &[], full.path()))).unzip();
    println!("  first frame with no games {:.2} ms, with {games} games {:.2} ms", median(before), median(after));
}
