//! Keys as a terminal really sends them, and windows as it really reports them.

use std::{thread::sleep, time::Duration};

use crate::{Home, terminal::RIGHT};

const TWO_PLAYERS: &str = "nim --two-player";

#[test]
fn a_late_tail_of_a_mouse_report_takes_no_token() {
    let home = Home::new();
    let mut terminal = home.open(TWO_PLAYERS);
    terminal.wait_for("12 tokens left").send("?").wait_for("Esc close").send("\x1b");
    terminal.wait_until("help to close", |terminal| !terminal.text().contains("Esc close"));
    terminal.send("[<35;40;1M").send("1").wait_for("11 tokens left");
}

#[test]
fn esc_acts_before_a_sequence_or_enter_in_the_same_read() {
    let home = Home::new();
    let mut terminal = home.open(TWO_PLAYERS);
    terminal.wait_for("12 tokens left").send("?\x1b\x1b[<35;40;1M2").wait_for("10 tokens left");
    home.open("fusc --from 0").wait_for("fusc(0)").send("g77\x1b\rl").wait_for("fusc(1) =");
}

#[test]
fn the_keypad_works_in_application_mode() {
    Home::new().open(TWO_PLAYERS).wait_for("12 tokens left").send("\x1bOr\x1bOM").wait_for("9 tokens left");
}

#[test]
fn ctrl_c_ends_a_paste_that_has_no_end() {
    let home = Home::new();
    let mut terminal = home.open("nim");
    assert_eq!(terminal.wait_for("Your turn").send("\x1b[200~123").send("\x03").exit_status(), 0);
    assert!(terminal.is_restored());
}

#[test]
fn enter_held_on_daily_spends_no_try() {
    let home = Home::new();
    let mut terminal = home.open("");
    terminal.wait_for("Daily").send(RIGHT).wait_for("▸ Daily");
    terminal.send("\r").wait_for("Find the winning move");
    for _ in 0..20 {
        sleep(Duration::from_millis(25));
        terminal.send("\r");
    }
    assert_eq!(terminal.send("q").exit_status(), 0);
    assert!(!home.run("stats").out.contains("Arcade daily"));
}

#[test]
fn a_press_that_could_have_been_a_repeat_still_acts() {
    let home = Home::new();
    let mut terminal = home.open(TWO_PLAYERS);
    for left in (8..=12).rev() {
        terminal.wait_for(&format!("{left} tokens left")).send("\r");
    }
    terminal.wait_for("7 tokens left").send("\r\r\r").wait_for("4 tokens left");
}

#[test]
fn a_window_of_no_size_or_an_impossible_one_is_usable() {
    let home = Home::new();
    for size in [0, 5000, 65535] {
        let mut terminal = home.shell(r#"echo ready; read line; exec "$0" nim --two-player"#);
        terminal.wait_for("ready").misreport_size(size, size);
        terminal.send("\n").wait_for("12 tokens left").wait_for("Esc back").misreport_size(size, 0);
        assert_eq!(terminal.send("2").wait_for("10 tokens left").send("q").exit_status(), 0);
    }
    let mut terminal = home.shell(r#"echo ready; read line; COLUMNS=30 LINES=20 exec "$0" nim"#);
    terminal.wait_for("ready").misreport_size(0, 0);
    terminal.send("\n").wait_for("too small");
}

#[test]
fn a_terminal_with_no_alternate_screen_is_left_blank() {
    let home = Home::new();
    let mut terminal = home.open("nim");
    terminal.wait_for("Your turn").send("q").exit_status();
    let mut plain = vt100::Parser::default();
    plain.process(String::from_utf8_lossy(&terminal.output).replace("\x1b[?1049", "\x1b[?9999").as_bytes());
    assert_eq!((plain.screen().contents().trim(), plain.screen().cursor_position()), ("", (0, 0)));
}
