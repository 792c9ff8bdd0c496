//! Checks that no game or result is lost to a kill, to a second copy of the program, or to a disk that refuses a write.

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    process::Command,
    thread,
    time::Duration,
};

use rustix::process::Signal;

use crate::{
    home::{Home, run_to_end},
    terminal::{CTRL_C, END, ENTER, RIGHT},
};

fn wins(home: &Home) -> u64 {
    home.json("stats")["nim"]["won"].as_u64().unwrap()
}

fn win_a_plain_game(home: &Home) {
    home.run_with("nim --plain --heaps 3 --first you", "3\n");
}

#[test]
fn a_game_comes_back_with_its_history_after_a_kill_or_a_closed_window() {
    for is_killed in [true, false] {
        let home = Home::new();
        let mut terminal = home.open("nim --difficulty perfect");
        terminal.wait_for("Your turn").send("1").wait_for("8 tokens left");
        if is_killed {
            let saved_game = || fs::read_to_string(home.data_path("game.json")).unwrap_or_default();
            terminal.wait_until("the save", |_| saved_game().contains(r#"["1","3"]"#));
            terminal.signal(Signal::KILL);
        } else {
            terminal.hang_up();
        }
        terminal.exit_status();

        home.open("").wait_for("Continue").send(ENTER).wait_for("8 tokens left");
        home.open("resume").wait_for("8 tokens left").send("u").wait_for("12 tokens left");
    }
}

#[test]
fn a_kill_at_any_moment_damages_nothing() {
    const WIN_AND_START_AGAIN: &str = "111n";
    let home = Home::new();
    home.write("quick.toml", "[ui]\nthink_ms = 0");
    let mut wins_so_far = 0;
    for trial in 1..=25 {
        let mut terminal = home.open("nim --heaps 5 --take 1 --config quick.toml");
        terminal.wait_for("Your turn").send(WIN_AND_START_AGAIN);
        terminal.wait_until("one whole game", |_| wins(&home) > wins_so_far);

        // Each trial types a different number of keys before the kill.
        let key_count = 2 * (trial * 7919 % 40);
        for key in WIN_AND_START_AGAIN.chars().cycle().take(key_count) {
            terminal.send(&key.to_string()).read(Duration::from_millis(1));
        }
        terminal.signal(Signal::KILL);
        terminal.exit_status();

        assert!(wins(&home) > wins_so_far);
        wins_so_far = wins(&home);
        let resumed = home.run("resume --plain");
        assert!(resumed.out.contains("Your turn") || resumed.err.contains("no unfinished game"), "{resumed:?}");
    }
    assert!(!home.data_path("results.json.damaged-1").exists());
    assert!(!home.data_path("game.json.damaged-1").exists());
}

#[test]
fn copies_running_at_once_all_have_their_results_counted() {
    let home = Home::new();
    let mut windows = [home.open("nim --heaps 3"), home.open("nim --heaps 3")];
    // Four threads win ten games each, while the two windows win twenty each.
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                for _ in 0..10 {
                    win_a_plain_game(&home);
                }
            });
        }
        for _ in 0..20 {
            for window in &mut windows {
                window.wait_for("Your turn").send("3").wait_for("You win").send("n");
            }
        }
    });
    for mut window in windows {
        window.quit();
    }
    assert_eq!(wins(&home), 80);
}

#[test]
fn one_game_resumed_in_two_windows_counts_once() {
    let home = Home::new();
    home.run_with("nim --plain --heaps 3 --take 1 --first you", "1\n");
    let mut windows = [home.open("resume"), home.open("resume")];
    for window in &mut windows {
        window.wait_for("1 token left");
    }
    for window in &mut windows {
        window.send("1").wait_for("You win").quit();
    }
    assert_eq!(wins(&home), 1);
}

#[test]
fn the_player_is_told_of_a_damaged_file() {
    let home = Home::new();
    let cut_short = "{\"version\": 1, \"tal";
    home.write_data("results.json", cut_short);
    home.open("").wait_for("results.json was damaged");
    assert_eq!(fs::read_to_string(home.data_path("results.json.damaged-1")).unwrap(), cut_short);
}

#[test]
fn where_nothing_can_be_saved_play_goes_on_with_one_notice() {
    let home = Home::new();
    home.write("a-file", "");
    for unusable_home in [home.path("a-file"), PathBuf::from("/proc/no-such-home")] {
        let mut command = home.arcade("nim --plain --heaps 5 --take 1 --first you");
        let output = run_to_end(command.env("HOME", unusable_home), "1\n1\n1\n");
        assert_eq!(output.status, Some(0), "{output:?}");
        assert!(output.out.contains("You win"), "{output:?}");
        assert_eq!(output.err.matches("cannot be saved").count(), 1, "{output:?}");
    }
}

#[test]
fn a_full_disk_keeps_what_was_saved_before() {
    let home = Home::new();
    win_a_plain_game(&home);
    // A file size limit of zero makes every write fail, as a full disk does.
    let mut terminal = home.open_shell(r#"ulimit -f 0; exec "$0" nim --heaps 3"#);
    terminal.wait_for("Your turn").send("3").wait_for("cannot be saved");
    terminal.send("n3").wait_for("2 – 0").quit();
    assert_eq!(wins(&home), 1);
}

#[test]
fn a_result_that_could_not_be_written_is_written_later_unasked() {
    let home = Home::new();
    let mut terminal = home.open("nim --heaps 3");
    terminal.wait_for("Your turn");

    // A folder in the file's place makes the write fail.
    fs::create_dir_all(home.data_path("results.json")).unwrap();
    terminal.send("3").wait_for("cannot be saved");
    terminal.send("n3").wait_for("2 – 0");

    fs::remove_dir(home.data_path("results.json")).unwrap();
    terminal.wait_until("both wins", |_| wins(&home) == 2);
}

#[test]
fn a_result_is_kept_even_if_its_file_refuses_the_very_last_write() {
    let home = Home::new();
    fs::create_dir_all(home.data_path("results.json")).unwrap();
    assert_eq!(home.run_with("nim --plain --heaps 3 --first you", "3\n").status, Some(0));
    home.open("nim --heaps 3").wait_for("Your turn").send("3").wait_for("You win").quit();

    fs::remove_dir(home.data_path("results.json")).unwrap();
    assert_eq!(wins(&home), 2);
}

#[test]
fn a_plain_game_fails_if_its_result_is_lost() {
    let home = Home::new();
    let output = home.run_shell("trap '' XFSZ; ulimit -f 0; echo 3 | arcade nim --plain --heaps 3 --first you");
    assert_eq!(output.status, Some(1), "{output:?}");
    assert!(output.err.contains("1 result could not be saved"), "{output:?}");
}

#[test]
fn a_copy_that_keeps_the_lock_delays_no_exit_and_loses_nothing() {
    let home = Home::new();
    fs::create_dir_all(home.data_folder()).unwrap();
    let lock = fs::File::create(home.data_path("arcade.lock")).unwrap();
    lock.lock().unwrap();

    let mut terminal = home.open("nim --heaps 5 --take 1 --two-player");
    terminal.wait_for("Your turn").send("1").wait_for("4 tokens left").quit();
    assert!(home.run("resume --plain").out.contains("4 tokens left"));

    home.open("nim --heaps 3").wait_for("Your turn").send("3").wait_for("You win").quit();
    assert_eq!(wins(&home), 1);
}

fn make_pipe(path: &Path) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    assert!(Command::new("mkfifo").arg(path).status().unwrap().success());
}

#[test]
fn a_pipe_in_place_of_a_data_file_blocks_nothing() {
    for name in ["game.json", "results.json", "arcade.lock"] {
        let home = Home::new();
        make_pipe(&home.data_path(name));
        let mut terminal = home.open("nim --heaps 3");
        terminal.wait_for("Your turn").send("3").wait_for("ordinary");
        assert_eq!(terminal.send("q").exit_status(), 0, "{name}");
    }
}

#[test]
fn a_settings_file_that_is_a_pipe_is_waited_for_with_a_notice_and_never_written() {
    let home = Home::new();
    make_pipe(&home.path("piped.toml"));
    let mut terminal = home.open("--config piped.toml");
    terminal.wait_for("waiting for piped.toml").send(CTRL_C);
    assert_ne!(terminal.exit_status(), 0);

    let mut terminal = home.open("--config piped.toml");
    fs::write(home.path("piped.toml"), "nim.difficulty = 'hard'").unwrap();
    terminal.wait_for("Settings").send(&[END, ENTER].concat()).wait_for("hard");
    terminal.send(RIGHT).wait_for("was not saved").quit();
}

#[test]
fn new_folders_are_private_and_no_draft_is_left() {
    let home = Home::new();
    win_a_plain_game(&home);
    for folder in home.data_folder().ancestors().take(3) {
        assert_eq!(fs::metadata(folder).unwrap().permissions().mode() & 0o777, 0o700);
    }
    let mut files: Vec<_> = fs::read_dir(home.data_folder()).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    files.sort();
    assert_eq!(files, ["arcade.lock", "last-game.txt", "results.json"]);
}
