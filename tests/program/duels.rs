//! Duels in which one contestant is a real child process: a shell script called `bot.sh`.

use std::{fs, process::Child, thread, time::Duration};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::{Value, json};

use crate::{
    home::{ARCADE, Home},
    terminal::CTRL_C,
    unix::game_names,
};

/// Shell that answers the request in `$line` with the first of its legal moves.
const PLAY_FIRST_MOVE: &str = r#"first=${line#*'"moves":["'}; echo "${first%%'"'*}""#;
/// A time for each move that no working script will need.
const AMPLE_MS: u32 = 30_000;

struct Duel {
    totals: Value,
    warnings: String,
}

/// Plays four games in which the script moves first against the easy level.
fn duel(home: &Home, game: &str, script: &str, move_ms: u32) -> Duel {
    home.write("bot.sh", script);
    let output =
        home.run(&format!("{game} duel run:/bin/sh~bot.sh easy --games 4 --seed 1 --move-ms {move_ms} --json"));
    let totals = serde_json::from_str(&output.out).unwrap_or_else(|_| panic!("{output:?}"));
    Duel { totals, warnings: output.err }
}

/// Waits up to 30 seconds for a condition, which is far longer than any should take, and returns whether it came true.
fn eventually(condition: impl Fn() -> bool) -> bool {
    for _ in 0..3000 {
        if condition() {
            return true;
        }
        thread::sleep(Duration::from_millis(10));
    }
    false
}

/// The process whose id a script has written to the file `pid`.
fn recorded_process(home: &Home) -> Option<Pid> {
    let text = fs::read_to_string(home.path("pid")).ok()?;
    Pid::from_raw(text.trim().parse().ok()?)
}

/// A zombie counts as ended, because an orphan that has been killed may wait a long time to be reaped.
fn has_ended(process: Pid) -> bool {
    let stat = fs::read_to_string(format!("/proc/{}/stat", process.as_raw_nonzero()));
    let is_zombie = stat.is_ok_and(|stat| stat.contains(") Z"));
    is_zombie || test_kill_process(process).is_err()
}

#[test]
fn a_program_is_started_once_and_told_each_position_of_any_game() {
    let script = format!("echo started >> log; while read -r line; do echo \"$line\" >> log; {PLAY_FIRST_MOVE}; done");
    for game in game_names() {
        let home = Home::new();
        let totals = duel(&home, &game, &script, AMPLE_MS).totals;
        assert_eq!(totals["first_forfeits"], 0, "{game}");

        let log = fs::read_to_string(home.path("log")).unwrap();
        assert_eq!(log.matches("started").count(), 1, "{game}");
        let first_request: Value = serde_json::from_str(log.lines().nth(1).unwrap()).unwrap();
        assert_eq!(first_request["game"], game);
        if game == "nim" {
            assert_eq!(first_request["heaps"], json!([12]));
            assert_eq!(first_request["moves"], json!(["1", "2", "3"]));
        }
    }
}

#[test]
fn a_program_that_fails_forfeits_with_one_reason_and_is_not_left_running() {
    let start_a_child = "/bin/sleep 600 > /dev/null 2>&1 & echo $! > pid";
    for (failure, move_ms, reason) in [
        ("while read -r line; do echo '\x1b[2J'; done", AMPLE_MS, "its answer '\\u{1b}[2J' is illegal"),
        ("echo Traceback >&2; exit 1", AMPLE_MS, "Traceback"),
        ("while :; do printf 1111111111111111; done", AMPLE_MS, "more than one short line"),
        ("wait", 1000, "no answer within 1000 ms"),
    ] {
        let home = Home::new();
        let Duel { totals, warnings } = duel(&home, "nim", &format!("{start_a_child}; {failure}"), move_ms);
        assert_eq!(totals["first_forfeits"], 4, "{failure}");
        assert_eq!(totals["second_wins"], 4, "{failure}");
        assert_eq!(totals["second_forfeits"], 0, "{failure}");
        assert!(warnings.contains(reason), "{warnings}");
        assert_eq!(warnings.matches("forfeits").count(), 1, "{warnings}");
        assert!(eventually(|| has_ended(recorded_process(&home).unwrap())), "{failure}");
    }
}

#[test]
fn a_late_answer_loses_only_its_own_game() {
    let be_late = "read -r line; /bin/sleep 2.3; echo late";
    let script = format!("read -r line; echo 1; {be_late}; while read -r line; do {PLAY_FIRST_MOVE}; done");
    let Duel { totals, warnings } = duel(&Home::new(), "nim", &script, 2000);
    assert_eq!(totals["first_forfeits"], 1);
    assert!(!warnings.contains("flushed"), "{warnings}");
}

#[test]
fn a_slow_start_loses_nothing() {
    let script = format!("/bin/sleep 1.5; while read -r line; do {PLAY_FIRST_MOVE}; done");
    assert_eq!(duel(&Home::new(), "nim", &script, 1000).totals["first_forfeits"], 0);
}

#[test]
fn a_number_that_is_printed_before_a_move_is_reported() {
    let every_turn =
        duel(&Home::new(), "nim", "while read -r line; do echo 1; /bin/sleep 0.02; echo 2; done", AMPLE_MS);
    assert_eq!(every_turn.totals["first_forfeits"], 4);
    assert!(every_turn.warnings.contains("print only the move"), "{}", every_turn.warnings);

    let script = "read -r line; echo 3; read -r line; echo 3; echo 3; read -r line";
    let last_turn = Home::new().write("bot.sh", script).run("nim duel run:/bin/sh~bot.sh easy --heaps 3 --games 2");
    assert!(last_turn.err.contains("more lines than it had turns"), "{last_turn:?}");
}

/// Starts a duel of two games through a shell, and waits until its program has been asked for its second move.
fn duel_waiting_for_go(home: &Home, before: &str, move_ms: u32) -> Child {
    let wait_for_go = "echo $$ > pid; until [ -e go ]; do /bin/sleep 0.01; done";
    home.write("bot.sh", format!("read -r line; echo 3; read -r line; {wait_for_go}; echo 3; read -r line"));
    let duel = format!("nim duel 'run:/bin/sh bot.sh' easy --heaps 3 --games 2 --move-ms {move_ms} --json");
    let child = home.command("/bin/sh").args(["-c", &format!("{before}; exec \"$0\" {duel}"), ARCADE]).spawn().unwrap();
    assert!(eventually(|| recorded_process(home).is_some()));
    child
}

fn first_wins(duel: Child) -> Value {
    serde_json::from_slice::<Value>(&duel.wait_with_output().unwrap().stdout).unwrap()["first_wins"].clone()
}

#[test]
fn time_spent_suspended_is_not_counted() {
    let home = Home::new();
    let duel = duel_waiting_for_go(&home, "true", 2000);
    kill_process(Pid::from_child(&duel), Signal::STOP).unwrap();
    thread::sleep(Duration::from_millis(2200));
    kill_process(Pid::from_child(&duel), Signal::CONT).unwrap();
    home.write("go", "");
    assert_eq!(first_wins(duel), 2);
}

#[test]
fn a_duel_under_nohup_survives_a_hang_up() {
    let home = Home::new();
    let duel = duel_waiting_for_go(&home, "trap '' HUP", AMPLE_MS);
    kill_process(Pid::from_child(&duel), Signal::HUP).unwrap();
    home.write("go", "");
    assert_eq!(first_wins(duel), 2);
}

#[test]
fn ctrl_c_stops_a_shells_loop_of_duels_and_their_programs() {
    let home = Home::new();
    home.write("bot.sh", "echo $$ > pid; /bin/sleep 600");
    home.write(
        "loop.sh",
        "for n in 1 2; do \"$1\" nim duel 'run:/bin/sh bot.sh' easy --move-ms 600000; : > went-on; done",
    );
    let mut terminal = home.open_shell("exec bash loop.sh \"$0\"");
    assert!(eventually(|| recorded_process(&home).is_some()));
    terminal.send(CTRL_C).exit_status();
    assert!(!home.path("went-on").exists());
    assert!(eventually(|| has_ended(recorded_process(&home).unwrap())));
}

#[test]
fn a_signal_that_ends_the_duel_ends_its_programs_too() {
    let home = Home::new();
    home.write("bot.sh", "/bin/sleep 600 & echo $! > pid; wait");
    let mut arcade = home.arcade("nim duel run:/bin/sh~bot.sh easy --move-ms 600000").spawn().unwrap();
    assert!(eventually(|| recorded_process(&home).is_some()));

    kill_process(Pid::from_child(&arcade), Signal::TERM).unwrap();
    assert_eq!(arcade.wait().unwrap().code(), Some(143));
    assert!(eventually(|| has_ended(recorded_process(&home).unwrap())));
}

#[test]
fn greedy_takes_the_larger_end_or_the_left_if_they_are_equal() {
    for (line, first_wins) in [("5,25,10,1", 0), ("2,9,1,2", 0), ("2,1,9,2", 1)] {
        let totals = Home::new().json(&format!("coins duel greedy greedy --games 1 --line {line}"));
        assert_eq!(totals["first_wins"], first_wins, "{line}");
    }
}
