//! Programs in duels, as real child processes.

use std::{fs, time::Duration};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::{Value, json};

use crate::{ARCADE, Home};

/// Answers with the first of the legal moves.
const FIRST_MOVE: &str = r#"first=${line#*'"moves":["'}; echo "${first%%'"'*}""#;

/// The totals, and what was said of forfeits.
fn duel(home: &Home, script: &str, move_ms: u32) -> (Value, String) {
    let ran = home
        .write("bot.sh", script)
        .run(&format!("nim duel run:/bin/sh~bot.sh easy --games 4 --seed 1 --move-ms {move_ms} --json"));
    (serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}")), ran.err)
}

/// Waits until `holds`, for far longer than it can take.
fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..3000).any(|_| {
        holds() || {
            std::thread::sleep(Duration::from_millis(10));
            false
        }
    })
}

fn process_in(home: &Home) -> Option<Pid> {
    Pid::from_raw(fs::read_to_string(home.path("pid")).ok()?.trim().parse().ok()?)
}

/// An orphan that has been killed may wait a long time to be collected.
fn has_ended(process: Pid) -> bool {
    let is_a_zombie =
        fs::read_to_string(format!("/proc/{}/stat", process.as_raw_nonzero())).is_ok_and(|stat| stat.contains(") Z"));
    is_a_zombie || test_kill_process(process).is_err()
}

#[test]
fn a_program_is_started_once_and_told_each_position_of_any_game() {
    for game in ["nim", "coins", "wythoff", "kayles", "chomp", "euclid", "fibonacci"] {
        let home = Home::new();
        let script = format!("echo started >> log; while read -r line; do echo \"$line\" >> log; {FIRST_MOVE}; done");
        home.write("bot.sh", script);
        let totals = home.json(&format!("{game} duel run:/bin/sh~bot.sh easy --games 4 --move-ms 30000"));
        let log = fs::read_to_string(home.path("log")).unwrap();
        assert_eq!((&totals["first_forfeits"], log.matches("started").count()), (&json!(0), 1));
        let first: Value = serde_json::from_str(log.lines().nth(1).unwrap()).unwrap();
        assert!(
            first["game"] == game
                && (game != "nim" || (first["heaps"] == json!([12]) && first["moves"] == json!(["1", "2", "3"])))
        );
    }
}

#[test]
fn a_program_that_fails_forfeits_with_one_reason_and_is_not_left_running() {
    for (script, reason) in [
        ("while read -r line; do echo '\x1b[2J'; done", "its answer '\\u{1b}[2J' is illegal"),
        ("echo Traceback >&2; exit 1", "Traceback"),
        ("while :; do printf 1111111111111111; done", "more than one short line"),
        ("wait", "no answer within 1000 ms"),
    ] {
        let home = Home::new();
        let (totals, said) = duel(
            &home,
            &format!("/bin/sleep 600 > /dev/null 2>&1 & echo $! > pid; {script}"),
            if script == "wait" { 1000 } else { 30_000 },
        );
        assert_eq!(
            [&totals["first_forfeits"], &totals["second_wins"], &totals["second_forfeits"]],
            [4, 4, 0],
            "{script}"
        );
        assert!(said.contains(reason) && said.matches("forfeits").count() == 1, "{said}");
        assert!(eventually(|| has_ended(process_in(&home).unwrap())), "{script}");
    }
}

#[test]
fn a_late_answer_loses_only_its_own_game() {
    let script = format!("read -r line; /bin/sleep 2.3; echo late; while read -r line; do {FIRST_MOVE}; done");
    assert_eq!(duel(&Home::new(), &script, 2000).0["first_forfeits"], 1);
}

#[test]
fn a_signal_ends_the_programs_too() {
    let home = Home::new();
    home.write("bot.sh", "/bin/sleep 600 & echo $! > pid; wait");
    let mut child = home
        .command(ARCADE)
        .args(["nim", "duel", "run:/bin/sh bot.sh", "easy", "--move-ms", "600000"])
        .spawn()
        .unwrap();
    assert!(eventually(|| process_in(&home).is_some()));
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(143));
    assert!(eventually(|| has_ended(process_in(&home).unwrap())));
}

#[test]
fn greedy_takes_the_larger_end_and_of_equals_the_left() {
    let winners = |line: &str| {
        Home::new().json(&format!("coins duel greedy greedy --games 1 --line {line}"))["first_wins"].clone()
    };
    assert_eq!(["5,25,10,1", "2,9,1,2", "2,1,9,2"].map(winners), [0, 0, 1]);
}
