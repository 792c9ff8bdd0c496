//! Times the screens of the real program in a pseudo-terminal. Each time runs to the last byte of the frame.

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
const TAB: &str = "\t";

const USUAL_WINDOW: (u16, u16) = (80, 24);
const LARGE_WINDOW: (u16, u16) = (200, 60);

/// A silence this long means that a frame is complete.
const QUIET: Duration = Duration::from_millis(25);
const LONGEST_WAIT: Duration = Duration::from_secs(1);
const IDLE_TIME: Duration = Duration::from_secs(5);

const START_SAMPLES: usize = 101;
const KEY_SAMPLES: usize = 200;
const EXPLORER_KEY_SAMPLES: usize = 40;

const VIEWS_PER_EXPLORER: usize = 4;
/// This many presses of Down zoom the fusc chart all the way out.
const ZOOM_STEPS: usize = 16;

/// Starts a program, and waits for the whole of its first frame.
fn open(program: &str, arguments: &[&str], home: &Path, (columns, rows): (u16, u16)) -> Terminal {
    let mut terminal = Terminal::open(command(program, arguments, home), columns, rows);
    terminal.read_a_frame(LONGEST_WAIT, QUIET);
    terminal.wait_until("the first frame", |terminal| terminal.text().split_whitespace().count() > 10);
    terminal.settle(QUIET);
    terminal
}

fn milliseconds(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1000.0
}

fn first_frame_ms(program: &str, arguments: &[&str], home: &Path) -> f64 {
    let terminal = open(program, arguments, home, USUAL_WINDOW);
    milliseconds(terminal.arrived - terminal.started)
}

/// Returns `None` if the key changes nothing, as at the end of a range.
fn key_to_redraw_ms(terminal: &mut Terminal, key: &str) -> Option<f64> {
    let sent = Instant::now();
    let has_redrawn = terminal.send(key).read_a_frame(LONGEST_WAIT, QUIET / 4);
    has_redrawn.then(|| milliseconds(terminal.arrived - sent))
}

/// The time that all of a process's threads have spent running.
fn processor_ms(process: u32) -> f64 {
    let Ok(threads) = fs::read_dir(format!("/proc/{process}/task")) else { return 0.0 };
    let nanoseconds: u64 = threads.flatten().filter_map(|thread| running_nanoseconds(&thread.path())).sum();
    milliseconds(Duration::from_nanos(nanoseconds))
}

fn running_nanoseconds(thread: &Path) -> Option<u64> {
    let statistics = fs::read_to_string(thread.join("schedstat")).ok()?;
    statistics.split(' ').next()?.parse().ok()
}

fn peak_mebibytes(terminal: &Terminal) -> f64 {
    memory(terminal.process_id(), "VmHWM").unwrap_or(f64::NAN)
}

/// One of the programs that [`beside_nudoku`] compares, and the times taken for it so far.
struct Subject {
    name: &'static str,
    program: &'static str,
    arguments: &'static [&'static str],
    /// The keys that move its cursor one way and back again.
    cursor_keys: [&'static str; 2],
    start_times: Vec<f64>,
    key_times: Vec<f64>,
}

impl Subject {
    fn new(name: &'static str, program: &'static str, arguments: &'static [&'static str]) -> Self {
        Self { name, program, arguments, cursor_keys: [RIGHT, LEFT], start_times: Vec::new(), key_times: Vec::new() }
    }
}

/// Compares the first frame, a cursor key, memory and idling with those of nudoku, which is C and ncurses.
pub fn beside_nudoku() {
    let home = tempfile::tempdir().unwrap();
    let mut subjects = vec![
        Subject::new("arcade", ARCADE, &[]),
        Subject::new("arcade nim", ARCADE, &["nim"]),
        Subject::new("arcade coins", ARCADE, &["coins"]),
    ];
    match ["/usr/games/nudoku", "/usr/bin/nudoku"].into_iter().find(|path| Path::new(path).exists()) {
        Some(path) => subjects.push(Subject { cursor_keys: ["l", "h"], ..Subject::new("nudoku", path, &[]) }),
        None => println!("  nudoku is not installed, so there is no baseline"),
    }

    // The programs take turns, so that noise on the machine falls on them all alike.
    for _ in 0..START_SAMPLES {
        for subject in &mut subjects {
            subject.start_times.push(first_frame_ms(subject.program, subject.arguments, home.path()));
        }
    }
    let mut terminals: Vec<Terminal> =
        subjects.iter().map(|subject| open(subject.program, subject.arguments, home.path(), USUAL_WINDOW)).collect();
    for press in 0..KEY_SAMPLES {
        for (subject, terminal) in subjects.iter_mut().zip(&mut terminals) {
            let key = subject.cursor_keys[press % 2];
            subject.key_times.push(key_to_redraw_ms(terminal, key).expect("a frame"));
        }
    }

    for (subject, terminal) in subjects.into_iter().zip(&mut terminals) {
        let bytes_before = terminal.output.len();
        let processor_before = processor_ms(terminal.process_id());
        terminal.read(IDLE_TIME);
        let idle_bytes = terminal.output.len() - bytes_before;
        let idle_processor = processor_ms(terminal.process_id()) - processor_before;
        println!(
            "  {:13} first frame {:.2} ms   key to redraw {:.3} ms   {:.1} MiB   \
             idle for {IDLE_TIME:?}: {idle_bytes} bytes, {idle_processor:.2} ms of CPU",
            subject.name,
            median(subject.start_times),
            median(subject.key_times),
            peak_mebibytes(terminal),
        );
    }
}

/// Times a cursor key in a large window, in each view of each explorer.
pub fn frames() {
    let zoom_out = DOWN.repeat(ZOOM_STEPS);
    let sideways = [RIGHT, LEFT];
    let by_page = [PAGE_DOWN, PAGE_UP];
    let by_row = [DOWN, UP];
    time_views(&["fusc", "--from", "0"], &format!("{zoom_out}{}", RIGHT.repeat(3)), [sideways; 4]);
    time_views(&["fusc", "--from", "3^2095"], "", [sideways; 4]);
    time_views(&["fusc", "--from", "3^2095"], &zoom_out, [by_page; 4]);
    time_views(&["stepping", "--from", "0", "--to", "10^1000-1"], "g5*10^999\r", [by_row, by_row, by_row, sideways]);
}

/// Opens an explorer and types `setup`. Then it times, in each view, the pair of keys that is given for that view.
fn time_views(arguments: &[&str], setup: &str, keys_by_view: [[&str; 2]; VIEWS_PER_EXPLORER]) {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = open(ARCADE, arguments, home.path(), LARGE_WINDOW);
    terminal.send(setup).settle(QUIET * 4);
    let mut medians = Vec::new();
    for keys in keys_by_view {
        let times = (0..EXPLORER_KEY_SAMPLES).filter_map(|press| key_to_redraw_ms(&mut terminal, keys[press % 2]));
        medians.push(format!("{:.2}", median(times.collect())));
        terminal.send(TAB).settle(QUIET * 4);
    }
    let zoom = if setup.starts_with(DOWN) { ", zoomed out and moving" } else { "" };
    println!("  {}{zoom}: {} ms in the four views", arguments.join(" "), medians.join(", "));
}

/// Times the slowest key in each view of fusc at an index of a million digits, and the typing of such an index.
pub fn limits() {
    let home = tempfile::tempdir().unwrap();
    for index in ["3^2095903", "2^3321927", "2^3321928-1", "10^999999"] {
        let mut terminal = open(ARCADE, &["fusc", "--from", index], home.path(), LARGE_WINDOW);
        terminal.wait_for("1,000,000 digits").settle(QUIET);
        let mut views = Vec::new();
        for _ in 0..VIEWS_PER_EXPLORER {
            views.push(format!("{:.1}", slowest_key_ms(&mut terminal)));
            terminal.send(TAB).settle(QUIET * 8);
        }
        terminal.send(&DOWN.repeat(ZOOM_STEPS)).settle(QUIET * 8);
        let zoomed_out = slowest_key_ms(&mut terminal);
        println!(
            "  fusc --from {index}: {} ms in the four views, {zoomed_out:.1} ms zoomed out, {:.0} MiB",
            views.join(", "),
            peak_mebibytes(&terminal),
        );
    }

    let mut terminal = open(ARCADE, &["fusc"], home.path(), LARGE_WINDOW);
    let started = Instant::now();
    terminal.send("g");
    for _ in 0..1000 {
        terminal.send(&"7".repeat(1000)).read(Duration::ZERO);
    }
    terminal.send("12345").wait_for("712345");
    println!("  a million digits typed one by one: {:.2} s", started.elapsed().as_secs_f64());
}

fn slowest_key_ms(terminal: &mut Terminal) -> f64 {
    let keys = [LEFT, RIGHT, PAGE_UP, PAGE_DOWN].repeat(5);
    keys.iter().filter_map(|key| key_to_redraw_ms(terminal, key)).fold(0.0, f64::max)
}

/// Times the first frame with no results, and after 100,000 games have really been played.
pub fn piled_up_results() {
    let new_home = tempfile::tempdir().unwrap();
    let used_home = tempfile::tempdir().unwrap();
    let mut terminal = open(ARCADE, &["nim", "--heaps", "3", "--first", "you"], used_home.path(), USUAL_WINDOW);
    // The 3 takes the whole heap and wins, and the n starts a new game.
    terminal.send(&"3n".repeat(100_000)).send("q");
    assert_eq!(terminal.exit_status(), 0);

    let output = Command::new(ARCADE).args(["stats", "--json"]).env_clear().env("HOME", used_home.path()).output();
    let stats: serde_json::Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
    let games = &stats["nim"]["won"];

    let mut without_games = Vec::new();
    let mut with_games = Vec::new();
    for _ in 0..START_SAMPLES {
        without_games.push(first_frame_ms(ARCADE, &[], new_home.path()));
        with_games.push(first_frame_ms(ARCADE, &[], used_home.path()));
    }
    println!(
        "  first frame with no games {:.2} ms, with {games} games {:.2} ms",
        median(without_games),
        median(with_games)
    );
}
