//! Keys as a terminal really sends them, and window sizes as it really reports them.

use std::{thread::sleep, time::Duration};

use crate::{
    home::Home,
    terminal::{CTRL_C, ENTER, ESC, PASTE_START, RIGHT},
};

const TWO_PLAYERS: &str = "nim --two-player";
/// The report of a mouse movement is an Esc followed by this. If it were read as keys, its digits would make moves.
const MOUSE_REPORT_TAIL: &str = "[<35;40;1M";

#[test]
fn the_late_tail_of_a_mouse_report_takes_no_token() {
    let home = Home::new();
    let mut terminal = home.open(TWO_PLAYERS);
    terminal.wait_for("12 tokens left").send("?").wait_for("Esc close");
    terminal.send(ESC).wait_until("help to close", |terminal| !terminal.text().contains("Esc close"));
    terminal.send(MOUSE_REPORT_TAIL).send("1").wait_for("11 tokens left");
}

#[test]
fn esc_acts_even_if_a_sequence_or_enter_follows_in_the_same_read() {
    let home = Home::new();
    let mut game = home.open(TWO_PLAYERS);
    game.wait_for("12 tokens left");
    game.send(&["?", ESC, ESC, MOUSE_REPORT_TAIL, "2"].concat()).wait_for("10 tokens left");

    // Esc cancels the jump to term 77, so that `l` steps on from term 0.
    let mut explorer = home.open("fusc --from 0");
    explorer.wait_for("fusc(0)");
    explorer.send(&["g77", ESC, ENTER, "l"].concat()).wait_for("fusc(1) =");
}

#[test]
fn the_keypad_works_in_application_mode() {
    const KEYPAD_2: &str = "\x1bOr";
    const KEYPAD_ENTER: &str = "\x1bOM";
    let home = Home::new();
    let mut terminal = home.open(TWO_PLAYERS);
    terminal.wait_for("12 tokens left").send(&[KEYPAD_2, KEYPAD_ENTER].concat()).wait_for("9 tokens left");
}

#[test]
fn ctrl_c_quits_during_a_paste_that_never_ends() {
    let home = Home::new();
    let mut terminal = home.open("nim");
    terminal.wait_for("Your turn").send(&[PASTE_START, "123"].concat()).send(CTRL_C);
    assert_eq!(terminal.exit_status(), 0);
    assert!(terminal.is_restored());
}

#[test]
fn holding_enter_to_open_the_daily_does_not_answer_its_first_puzzle() {
    let home = Home::new();
    let mut terminal = home.open("");
    terminal.wait_for("Daily").send(RIGHT).send(RIGHT).send(RIGHT).wait_for("▸ Daily");
    terminal.send(ENTER).wait_for("Find the winning move");
    for _ in 0..20 {
        sleep(Duration::from_millis(25));
        terminal.send(ENTER);
    }
    terminal.quit();
    assert!(!home.run("stats").out.contains("Arcade daily"));
}

#[test]
fn a_press_that_could_have_been_a_repeat_still_acts() {
    let home = Home::new();
    let mut terminal = home.open(TWO_PLAYERS);
    for left in (8..=12).rev() {
        terminal.wait_for(&format!("{left} tokens left")).send(ENTER);
    }
    terminal.wait_for("7 tokens left").send(&ENTER.repeat(3)).wait_for("4 tokens left");
}

#[test]
fn a_window_that_reports_no_size_or_an_impossible_one_is_usable() {
    let home = Home::new();
    for size in [0, 5000, 65535] {
        // The script waits for a line, so that the size is wrong before the program starts.
        let mut terminal = home.open_shell(r#"echo ready; read line; exec "$0" nim --two-player"#);
        terminal.wait_for("ready").misreport_size(size, size);
        terminal.send("\n").wait_for("12 tokens left").wait_for("Esc back");
        terminal.misreport_size(size, 0);
        terminal.send("2").wait_for("10 tokens left").quit();
    }
}

#[test]
fn a_window_that_reports_no_size_takes_it_from_the_environment() {
    let home = Home::new();
    let mut terminal = home.open_shell(r#"echo ready; read line; COLUMNS=30 LINES=20 exec "$0" nim"#);
    terminal.wait_for("ready").misreport_size(0, 0);
    terminal.send("\n").wait_for("too small");
}

#[test]
fn a_terminal_with_no_alternate_screen_is_left_blank() {
    let home = Home::new();
    let mut terminal = home.open("nim");
    terminal.wait_for("Your turn").quit();

    // The output is replayed with the alternate screen's mode, 1049, changed to one that means nothing.
    let output = String::from_utf8_lossy(&terminal.output).replace("\x1b[?1049", "\x1b[?9999");
    let mut emulator = vt100::Parser::default();
    emulator.process(output.as_bytes());
    assert_eq!(emulator.screen().contents().trim(), "");
    assert_eq!(emulator.screen().cursor_position(), (0, 0));
}
