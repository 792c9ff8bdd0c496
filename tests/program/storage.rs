//! Nothing is lost: not to a kill, a second copy, or a disk that refuses.

use std::{fs, path::PathBuf, time::Duration};

use rustix::process::Signal;

use crate::{ARCADE, Home, finish};

pub const DATA: &str =
    if cfg!(target_os = "macos") { "Library/Application Support/arcade" } else { ".local/share/arcade" };

fn data(home: &Home, name: &str) -> PathBuf {
    home.path(DATA).join(name)
}

fn wins(home: &Home) -> u64 {
    home.json("stats")["nim"]["won"].as_u64().unwrap()
}

#[test]
fn a_game_comes_back_with_its_history_after_a_kill_or_a_closed_window() {
    for is_killed in [true, false] {
        let home = Home::new();
        let mut terminal = home.open("nim --difficulty perfect");
        terminal.wait_for("Your turn").send("1").wait_for("8 tokens left");
        if is_killed {
            terminal.wait_until("the save", |_| {
                fs::read_to_string(data(&home, "game.json")).is_ok_and(|saved| saved.contains(r#"["1","3"]"#))
            });
            terminal.signal(Signal::KILL);
        } else {
            terminal.hang_up();
        }
        terminal.exit_status();
        home.open("").wait_for("Continue").send("\r").wait_for("8 tokens left");
        home.open("resume").wait_for("8 tokens left").send("u").wait_for("12 tokens left");
    }
}

#[test]
fn a_kill_at_any_moment_damages_nothing() {
    let home = Home::new();
    home.write("quick.toml", "[ui]\nthink_ms = 0");
    let mut counted = 0;
    for moment in (1..=25u64).map(|kill| kill * 7919 % 40) {
        let mut terminal = home.open("nim --heaps 5 --take 1 --config quick.toml");
        terminal.wait_for("Your turn").send("111n").wait_until("one whole game", |_| wins(&home) > counted);
        for key in "111n".chars().cycle().take(2 * moment as usize) {
            terminal.send(&key.to_string()).read(Duration::from_millis(1));
        }
        terminal.signal(Signal::KILL);
        terminal.exit_status();
        assert!(wins(&home) > counted);
        counted = wins(&home);
        let resumed = home.run("resume --plain");
        assert!(resumed.out.contains("Your turn") || resumed.err.contains("no unfinished game"), "{resumed:?}");
    }
    assert!(!data(&home, "results.json.damaged-1").exists() && !data(&home, "game.json.damaged-1").exists());
}

#[test]
fn copies_running_at_once_all_have_their_results_counted() {
    let home = Home::new();
    let mut windows = [(); 2].map(|()| home.open("nim --heaps 3"));
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (0..10).for_each(|_| drop(home.run_with("nim --plain --heaps 3 --first you", "3\n"))));
        }
        for turn in 0..40 {
            windows[turn % 2].wait_for("Your turn").send("3").wait_for("You win").send("n");
        }
    });
    assert_eq!(windows.map(|mut window| window.send("q").exit_status()), [0, 0]);
    assert_eq!(wins(&home), 80);
}

#[test]
fn one_game_resumed_in_two_windows_counts_once() {
    let home = Home::new();
    home.run_with("nim --plain --heaps 3 --take 1 --first you", "1\n");
    let mut windows = [(); 2].map(|()| home.open("resume"));
    for window in &mut windows {
        window.wait_for("1 token left");
    }
    assert_eq!(windows.map(|mut window| window.send("1").wait_for("You win").send("q").exit_status()), [0, 0]);
    assert_eq!(wins(&home), 1);
}

#[test]
fn the_player_is_told_of_a_damaged_file() {
    let home = Home::new();
    home.write(&format!("{DATA}/results.json"), "{\"version\": 1, \"tal").open("").wait_for("results.json was damaged");
    assert_eq!(fs::read_to_string(data(&home, "results.json.damaged-1")).unwrap(), "{\"version\": 1, \"tal");
}

#[test]
fn where_nothing_can_be_saved_play_goes_on_with_one_notice() {
    let home = Home::new();
    home.write("a-file", "");
    for folder in [home.path("a-file"), PathBuf::from("/proc/no-such-home")] {
        let ran = finish(
            home.command(ARCADE)
                .env("HOME", folder)
                .args(["nim", "--plain", "--heaps", "5", "--take", "1", "--first", "you"]),
            b"1\n1\n1\n",
        );
        assert!(
            ran.status == Some(0) && ran.out.contains("You win") && ran.err.matches("cannot be saved").count() == 1,
            "{ran:?}"
        );
    }
}

#[test]
fn a_full_disk_keeps_what_was_saved_before() {
    let home = Home::new();
    home.run_with("nim --plain --heaps 3 --first you", "3\n");
    // A file size limit of nothing makes every write fail, as a full disk does.
    let mut terminal = home.shell(r#"ulimit -f 0; exec "$0" nim --heaps 3"#);
    terminal.wait_for("Your turn").send("3").wait_for("cannot be saved").send("n3").wait_for("2 – 0");
    assert_eq!((terminal.send("q").exit_status(), wins(&home)), (0, 1));
}

#[test]
fn a_result_that_could_not_be_written_is_written_later_unasked() {
    let home = Home::new();
    let mut terminal = home.open("nim --heaps 3");
    terminal.wait_for("Your turn");
    fs::create_dir_all(data(&home, "results.json")).unwrap();
    terminal.send("3").wait_for("cannot be saved").send("n3").wait_for("2 – 0");
    fs::remove_dir(data(&home, "results.json")).unwrap();
    terminal.wait_until("both wins", |_| wins(&home) == 2);
}

#[test]
fn a_copy_that_keeps_the_lock_delays_no_exit_and_loses_nothing() {
    let home = Home::new();
    let lock = fs::File::create(home.write(&format!("{DATA}/arcade.lock"), "").path(DATA).join("arcade.lock")).unwrap();
    lock.lock().unwrap();
    let mut terminal = home.open("nim --heaps 5 --take 1 --two-player");
    assert_eq!(terminal.wait_for("Your turn").send("1").wait_for("4 tokens left").send("q").exit_status(), 0);
    assert!(home.run("resume --plain").out.contains("4 tokens left"));
    assert_eq!(
        home.open("nim --heaps 3").wait_for("Your turn").send("3").wait_for("You win").send("q").exit_status(),
        0
    );
    assert_eq!(wins(&home), 1);
}

fn make_pipe(path: PathBuf) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(path).status().unwrap().success());
}

#[test]
fn a_pipe_among_the_data_blocks_nothing() {
    for name in ["game.json", "results.json", "arcade.lock"] {
        let home = Home::new();
        make_pipe(data(&home, name));
        let mut terminal = home.open("nim --heaps 3");
        assert_eq!(terminal.wait_for("Your turn").send("3").wait_for("ordinary").send("q").exit_status(), 0, "{name}");
    }
}

#[test]
fn a_pipe_as_the_settings_is_waited_for_aloud_and_never_written() {
    let home = Home::new();
    make_pipe(home.path("piped.toml"));
    assert_ne!(home.open("--config piped.toml").wait_for("waiting for piped.toml").send("\x03").exit_status(), 0);
    let mut terminal = home.open("--config piped.toml");
    fs::write(home.path("piped.toml"), "nim.difficulty = 'hard'").unwrap();
    terminal
        .wait_for("Settings")
        .send(&[crate::terminal::END, "\r"].concat())
        .wait_for("hard")
        .send(crate::terminal::RIGHT);
    assert_eq!(terminal.wait_for("was not saved").send("q").exit_status(), 0);
}

#[test]
fn new_folders_are_private_and_no_draft_is_left() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::new();
    home.run_with("nim --plain --heaps 3 --first you", "3\n");
    for folder in home.path(DATA).ancestors().take(3) {
        assert_eq!(fs::metadata(folder).unwrap().permissions().mode() & 0o777, 0o700);
    }
    assert_eq!(fs::read_dir(home.path(DATA)).unwrap().count(), ["arcade.lock", "last-game.txt", "results.json"].len());
}
