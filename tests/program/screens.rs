//! What can be seen only with the program in a terminal: signals, suspending, colours, locales and bursts of input.

use std::{fs, time::Duration};

use rustix::process::Signal;

use crate::{
    home::Home,
    terminal::{CTRL_C, CTRL_Z, DOWN, ENTER, PASTE_END, PASTE_START, RIGHT, Terminal, UP},
    unix::{COLUMNS, ROWS},
};

fn has_written_an_escape(terminal: &Terminal) -> bool {
    terminal.output.contains(&0x1b)
}

#[test]
fn a_whole_game_can_be_played_with_the_arrows_and_enter() {
    let home = Home::new();
    let mut terminal = home.open("");
    terminal.wait_for("Stepping numbers").send(&[DOWN, ENTER].concat());
    terminal.wait_for("Who starts").send(&[DOWN, RIGHT, RIGHT, ENTER].concat());
    for left in [12, 8, 4] {
        terminal.wait_for(&format!(" {left} tokens left")).wait_for("Your turn").send(RIGHT).send(ENTER);
    }
    terminal.wait_for("Computer wins").quit();
    assert!(terminal.is_restored());
    assert_eq!(home.json("stats")["nim"]["lost"], 1);
}

#[test]
fn ctrl_c_leaves_the_terminal_as_it_was() {
    let home = Home::new();
    let mut terminal = home.open("nim");
    terminal.wait_for("Your turn");
    assert!(!terminal.is_restored());
    assert_eq!(terminal.send(CTRL_C).exit_status(), 0);
    assert!(terminal.is_restored());
}

#[test]
fn a_signal_leaves_the_terminal_as_it_was() {
    let home = Home::new();
    for (signal, status) in [(Signal::HUP, 129), (Signal::INT, 130), (Signal::QUIT, 131), (Signal::TERM, 143)] {
        let mut terminal = home.open("nim");
        terminal.wait_for("Your turn");
        assert!(!terminal.is_restored());
        terminal.signal(signal);
        assert_eq!(terminal.exit_status(), status);
        assert!(terminal.is_restored(), "{signal:?}");
    }
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_redraws() {
    let home = Home::new();
    // The inner shell is a wrapper script, which has to stop too.
    let script = r#"set -m; sh -c '"$0" nim --two-player; true' "$0"; echo stopped; read line; fg; echo ended"#;
    let mut terminal = home.open_shell(script);
    terminal.wait_for("12 tokens left").send(&["2", CTRL_Z].concat()).wait_for("stopped");
    assert!(terminal.is_restored());

    terminal.send("\n").wait_for("10 tokens left").send("1").wait_for("9 tokens left");
    terminal.send("q").wait_for("ended");
    assert!(terminal.is_restored());
}

#[test]
fn ctrl_z_does_not_freeze_a_window_that_has_no_shell() {
    let home = Home::new();
    let mut terminal = home.open("nim --two-player");
    terminal.wait_for("Your turn").send(CTRL_Z).wait_for("Not suspended");
    terminal.send("1").wait_for("11 tokens left");
}

#[test]
fn a_closed_window_ends_the_program_even_if_no_signal_reaches_it() {
    let home = Home::new();
    for script in [r#"exec "$0" nim"#, r#"trap '' HUP; "$0" nim; exit $?"#] {
        let mut terminal = home.open_shell(script);
        terminal.wait_for("Your turn").hang_up();
        assert_eq!(terminal.exit_status(), 129);
    }
}

#[test]
fn no_key_of_a_burst_is_lost_even_across_a_resize() {
    let home = Home::new();
    let mut terminal = home.open("fusc --from 0");
    terminal.wait_for("fusc(0)");
    terminal.send(&"l".repeat(1500)).wait_for("fusc(1500) =");
    terminal.send(&RIGHT.repeat(500)).wait_for("fusc(2000) =");
    terminal.resize(30, 8);
    terminal.send("l").wait_for("too small");
    terminal.resize(100, 30);
    terminal.send("l").wait_for("fusc(2002) =");
}

#[test]
fn a_long_paste_is_text_in_a_field_and_is_ignored_outside_one() {
    let long_paste = |text: &str| [PASTE_START, &text.repeat(100_000), PASTE_END].concat();
    let home = Home::new();
    let mut terminal = home.open("fusc --from 0");
    terminal.wait_for("fusc(0)").send(&long_paste("q"));
    terminal.send("g").send(&long_paste("7")).send(ENTER).wait_for("(100,000 digits)");
}

#[test]
fn a_click_reported_at_row_and_column_zero_is_harmless() {
    const PRESS_AND_RELEASE: &str = "\x1b[<0;0;0M\x1b[<0;0;0m";
    let home = Home::new();
    home.open("").wait_for("Coins").send(PRESS_AND_RELEASE).send(UP).wait_for("Difficulty, who starts");
}

#[test]
fn no_color_sends_no_colour_and_shows_the_selection_in_inverse() {
    let home = Home::new();
    let mut terminal = home.open_shell(r#"NO_COLOR=1 exec "$0" --theme dark"#);
    terminal.wait_for("quit");
    let mut inverse_text = String::new();
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            let cell = terminal.screen().cell(row, column).unwrap();
            assert_eq!(cell.fgcolor(), vt100::Color::Default);
            assert_eq!(cell.bgcolor(), vt100::Color::Default);
            if cell.inverse() {
                inverse_text += cell.contents();
            }
        }
    }
    assert!(inverse_text.contains("Learn"));
}

#[test]
fn without_a_usable_terminal_the_message_points_to_plain() {
    let home = Home::new();
    for script in [r#"TERM=dumb "$0" nim"#, r#""$0" nim > out"#, r#""$0" < /dev/null"#] {
        let mut terminal = home.open_shell(script);
        assert_eq!(terminal.wait_for("--plain").exit_status(), 1);
        assert!(!has_written_an_escape(&terminal), "{script}");
    }
}

#[test]
fn version_help_and_usage_errors_never_touch_the_terminal() {
    let home = Home::new();
    for (arguments, status) in [("--version", 0), ("--help", 0), ("nim --heaps 0", 2), ("chess", 2)] {
        let mut terminal = home.open(arguments);
        assert_eq!(terminal.exit_status(), status);
        assert!(terminal.is_restored(), "{arguments}");
        assert!(!terminal.output.is_empty(), "{arguments}");
        assert!(!has_written_an_escape(&terminal), "{arguments}");
    }
}

#[test]
fn an_idle_screen_writes_nothing() {
    let home = Home::new();
    let mut terminal = home.open("nim");
    terminal.wait_for("Esc back").settle(Duration::from_millis(100));
    // This is longer than the interval at which the event loop checks that its window is still there.
    let has_written = terminal.read(Duration::from_millis(700));
    assert!(!has_written);
}

#[test]
fn long_work_shows_progress_on_a_terminal() {
    Home::new().open("nim duel easy easy --games 10^9").wait_for("of 1,000,000,000");
}

/// From the menu, these keys open Settings and raise the difficulty of every game.
const RAISE_DIFFICULTY: [&str; 3] = [UP, ENTER, RIGHT];

#[test]
fn a_changed_setting_is_saved_at_once() {
    let home = Home::new();
    home.write("own.toml", "[nim]\ndifficulty = \"easy\" # mine\n");
    let mut terminal = home.open("--config own.toml");
    terminal.wait_for("Settings").send(&RAISE_DIFFICULTY.concat());
    terminal.wait_until("the file to change", |_| {
        let text = fs::read_to_string(home.path("own.toml")).unwrap();
        text.starts_with("[nim]\ndifficulty = \"medium\" # mine\n")
            && text.contains("[medley]\ndifficulty = \"medium\"")
    });
}

#[test]
fn a_kept_rule_can_be_named_in_a_command_until_it_is_forgotten() {
    const CTRL_S: &str = "\x13";
    const DELETE: &str = "\x1b[3~";
    let home = Home::new();
    let solve = || home.run("invent solve --rule my~twos");
    let mut terminal = home.open("invent");
    terminal.wait_for("Safe: 0, 1, 3").send(&format!("n -> n-2{CTRL_S}My twos{ENTER}")).wait_for("Kept as My twos");
    terminal.wait_until("the rule to be kept", |_| solve().out.starts_with("A heap of 20. The rule is n -> n-2."));
    terminal.send(&format!("\t\t{DELETE}")).wait_for("no longer kept");
    terminal.wait_until("the rule to be forgotten", |_| solve().err.contains("no rule has this name"));
}

#[test]
fn a_changed_setting_is_not_saved_if_the_file_has_a_fault() {
    let home = Home::new();
    let faulty = "[nim]\ndifficulty = \"brutal\"\n";
    home.write("own.toml", faulty);
    let mut terminal = home.open("--config own.toml");
    terminal.wait_for("own.toml, line 2: nim.difficulty = \"brutal\": use easy, medium, hard or");
    terminal.send(&RAISE_DIFFICULTY.concat()).wait_for(" hard ").quit();
    assert_eq!(fs::read_to_string(home.path("own.toml")).unwrap(), faulty);
}

#[test]
fn a_terminal_whose_locale_is_not_utf8_gets_only_ascii() {
    let home = Home::new();
    // In ASCII, the pound sign is written as L.
    for locale in ["LANG=C", "LC_ALL=en_GB.ISO-8859-1", "LANG= "] {
        let mut screen = home.open_shell(&format!(r#"{locale} exec "$0" coins --line '100p 200p'"#));
        assert!(screen.wait_for("L2").output.is_ascii(), "{locale}");

        let script = format!(r#"export {locale}; "$0" coins solve; "$0" coins solve --line 1.5"#);
        let mut commands = home.open_shell(&script);
        assert!(commands.wait_for("L3.06").wait_for("L1.50").output.is_ascii(), "{locale}");
    }
}

#[test]
fn the_linux_console_gets_only_ascii_and_currency_signs() {
    let home = Home::new();
    let mut console = home.open_shell(r#"TERM=linux exec "$0" coins"#);
    assert!(console.wait_for("£2").text().chars().all(|c| c.is_ascii() || c == '£'));
}
