//! What only a terminal shows.

use std::{fs, time::Duration};

use rustix::process::Signal;

use crate::{
    ARCADE, Home,
    terminal::{DOWN, RIGHT, Terminal, UP, command},
};

impl Home {
    pub fn open(&self, arguments: &str) -> Terminal {
        Terminal::open(command(ARCADE, &arguments.split_whitespace().collect::<Vec<_>>(), self.0.path()), 80, 24)
    }

    pub fn shell(&self, script: &str) -> Terminal {
        Terminal::open(command("sh", &["-c", script, ARCADE], self.0.path()), 80, 24)
    }
}

#[test]
fn a_whole_game_with_arrows_and_enter() {
    let home = Home::new();
    let mut terminal = home.open("");
    terminal
        .wait_for("Stepping numbers")
        .send(&[DOWN, "\r"].concat())
        .wait_for("Who starts")
        .send(&[DOWN, RIGHT, RIGHT, "\r"].concat());
    for left in [12, 8, 4] {
        terminal.wait_for(&format!(" {left} tokens left")).wait_for("Your turn").send(RIGHT).send("\r");
    }
    assert_eq!(terminal.wait_for("Computer wins").send("q").exit_status(), 0);
    assert!(terminal.is_restored());
    assert_eq!(home.json("stats")["nim"]["lost"], 1);
}

#[test]
fn ctrl_c_and_the_four_signals_leave_the_terminal_as_it_was() {
    let home = Home::new();
    for (signal, status) in [
        (None, 0),
        (Some(Signal::HUP), 129),
        (Some(Signal::INT), 130),
        (Some(Signal::QUIT), 131),
        (Some(Signal::TERM), 143),
    ] {
        let mut terminal = home.open("nim");
        assert!(!terminal.wait_for("Your turn").is_restored());
        match signal {
            Some(signal) => terminal.signal(signal),
            None => _ = terminal.send("\x03"),
        }
        assert_eq!(terminal.exit_status(), status);
        assert!(terminal.is_restored(), "{signal:?}");
    }
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_redraws() {
    let home = Home::new();
    // The inner shell is a wrapper script, which has to stop too.
    let mut terminal =
        home.shell(r#"set -m; sh -c '"$0" nim --two-player; true' "$0"; echo stopped; read line; fg; echo ended"#);
    assert!(terminal.wait_for("12 tokens left").send("2\x1a").wait_for("stopped").is_restored());
    terminal.send("\n").wait_for("10 tokens left").send("1").wait_for("9 tokens left");
    assert!(terminal.send("q").wait_for("ended").is_restored());
}

#[test]
fn ctrl_z_does_not_freeze_a_window_that_has_no_shell() {
    Home::new()
        .open("nim --two-player")
        .wait_for("Your turn")
        .send("\x1a")
        .wait_for("Not suspended")
        .send("1")
        .wait_for("11 tokens left");
}

#[test]
fn a_closed_window_ends_the_program_even_if_no_signal_reaches_it() {
    let home = Home::new();
    for script in [r#"exec "$0" nim"#, r#"trap '' HUP; "$0" nim; exit $?"#] {
        let mut terminal = home.shell(script);
        terminal.wait_for("Your turn").hang_up();
        assert_eq!(terminal.exit_status(), 129);
    }
}

#[test]
fn no_key_of_a_burst_is_lost_even_across_a_resize() {
    let home = Home::new();
    let mut terminal = home.open("fusc --from 0");
    terminal
        .wait_for("fusc(0)")
        .send(&"l".repeat(1500))
        .wait_for("fusc(1500) =")
        .send(&RIGHT.repeat(500))
        .wait_for("fusc(2000) =");
    terminal.resize(30, 8);
    terminal.send("l").wait_for("too small").resize(100, 30);
    terminal.send("l").wait_for("fusc(2002) =");
}

#[test]
fn a_long_paste_is_text_in_a_field_and_nothing_outside_one() {
    let (home, paste) = (Home::new(), |text: &str| format!("\x1b[200~{}\x1b[201~", text.repeat(100_000)));
    home.open("fusc --from 0")
        .wait_for("fusc(0)")
        .send(&paste("q"))
        .send("g")
        .send(&paste("7"))
        .send("\r")
        .wait_for("(100,000 digits)");
}

#[test]
fn a_click_at_the_very_corner_is_harmless() {
    Home::new().open("").wait_for("Coins").send("\x1b[<0;0;0M\x1b[<0;0;0m").send(UP).wait_for("Difficulty, who starts");
}

#[test]
fn no_color_sends_no_colour_and_keeps_the_selection() {
    let home = Home::new();
    let mut terminal = home.shell(r#"NO_COLOR=1 exec "$0" --theme dark"#);
    terminal.wait_for("quit");
    let cells: Vec<_> = (0..24)
        .flat_map(|row| (0..80).map(move |column| (row, column)))
        .map(|(row, column)| terminal.screen().cell(row, column).unwrap())
        .collect();
    assert!(cells.iter().all(|cell| [cell.fgcolor(), cell.bgcolor()] == [vt100::Color::Default; 2]));
    assert!(
        cells.iter().filter(|cell| cell.inverse()).map(|cell| cell.contents()).collect::<String>().contains("Learn")
    );
}

#[test]
fn without_a_fit_terminal_the_message_points_to_plain() {
    let home = Home::new();
    for script in [r#"TERM=dumb "$0" nim"#, r#""$0" nim > out"#, r#""$0" < /dev/null"#] {
        let mut terminal = home.shell(script);
        assert_eq!(terminal.wait_for("--plain").exit_status(), 1);
        assert!(!terminal.output.contains(&0x1b));
    }
}

#[test]
fn version_help_and_usage_errors_never_touch_the_terminal() {
    let home = Home::new();
    for (arguments, status) in [("--version", 0), ("--help", 0), ("nim --heaps 0", 2), ("chess", 2)] {
        let mut terminal = home.open(arguments);
        assert_eq!(terminal.exit_status(), status);
        assert!(
            terminal.is_restored() && !terminal.output.is_empty() && !terminal.output.contains(&0x1b),
            "{arguments}"
        );
    }
}

#[test]
fn an_idle_screen_writes_nothing() {
    let home = Home::new();
    let mut terminal = home.open("nim");
    terminal.wait_for("Esc back").settle(Duration::from_millis(100));
    // Longer than the loop's check that its window is still there.
    assert!(!terminal.read(Duration::from_millis(700)));
}

#[test]
fn long_work_shows_progress_on_a_terminal() {
    Home::new().open("nim duel easy easy --games 10^9").wait_for("of 1,000,000,000");
}

#[test]
fn settings_are_saved_at_once_unless_the_file_has_a_fault() {
    let home = Home::new();
    let saved = || fs::read_to_string(home.path("own.toml")).unwrap();
    let change = [UP, "\r", RIGHT].concat();
    let mut terminal = home.write("own.toml", "[nim]\ndifficulty = \"easy\" # mine\n").open("--config own.toml");
    terminal
        .wait_for("Settings")
        .send(&change)
        .wait_until("the file to change", |_| saved() == "[nim]\ndifficulty = \"medium\" # mine\n");

    let mut terminal = home.write("own.toml", "[nim]\ndifficulty = \"brutal\"\n").open("--config own.toml");
    terminal
        .wait_for("own.toml, line 2: nim.difficulty = \"brutal\": use easy, medium, hard or")
        .send(&change)
        .wait_for(" hard ");
    assert_eq!((terminal.send("q").exit_status(), saved()), (0, "[nim]\ndifficulty = \"brutal\"\n".into()));
}

#[test]
fn a_terminal_whose_locale_is_not_utf8_gets_ascii_alone() {
    let home = Home::new();
    for locale in ["LANG=C", "LC_ALL=en_GB.ISO-8859-1", "LANG= "] {
        let mut screen = home.shell(&format!(r#"{locale} exec "$0" coins --line '100p 200p'"#));
        let mut lines = home.shell(&format!(r#"export {locale}; "$0" coins solve; "$0" coins solve --line 1.5"#));
        assert!(screen.wait_for("L2").output.is_ascii() && lines.wait_for("L3.06").wait_for("L1.50").output.is_ascii());
    }
    let mut console = home.shell(r#"TERM=linux exec "$0" coins"#);
    assert!(console.wait_for("£2").text().chars().all(|c| c.is_ascii() || c == '£'));
}
