//! When the whole screen is sent again, and that nothing is left of an earlier frame.

use std::{num::NonZero, time::Duration};

use rustix::process::Signal;

use crate::{
    home::Home,
    terminal::{LEFT, Terminal},
};

const CTRL_L: &str = "\x0c";
const QUIET: Duration = Duration::from_millis(100);

/// The rows of a screen, without the blanks at their ends.
fn trimmed_rows(screen: &vt100::Screen) -> Vec<String> {
    screen.rows(0, 80).map(|row| row.trim_end().into()).collect()
}

/// Checks that `cause` makes the program send enough to put its screen right, whatever was on it.
#[track_caller]
fn assert_repaints(terminal: &mut Terminal, cause: impl FnOnce(&mut Terminal)) {
    terminal.wait_for("? help").settle(QUIET);
    let expected = trimmed_rows(terminal.screen());
    let sent_before = terminal.output.len();
    cause(terminal);
    terminal.wait_until("the whole screen to be sent again", |terminal| {
        let mut spoiled = vt100::Parser::new(NonZero::new(24).unwrap(), NonZero::new(80).unwrap(), 0);
        spoiled.process(&[b'#'; 80 * 24]);
        spoiled.process(&terminal.output[sent_before..]);
        trimmed_rows(spoiled.screen()) == expected
    });
}

fn press_ctrl_l(terminal: &mut Terminal) {
    terminal.send(CTRL_L);
}

#[test]
fn a_resize_repaints_even_if_the_size_ends_as_it_began() {
    let home = Home::new();
    let mut terminal = home.open("nim");
    assert_repaints(&mut terminal, |terminal| {
        terminal.resize(50, 15);
        terminal.resize(80, 24);
    });
    // This is all that the program sees of two resizes if it is too slow to measure the window between them.
    assert_repaints(&mut terminal, |terminal| terminal.signal(Signal::WINCH));
}

#[test]
fn ctrl_l_repaints_the_menu_a_board_and_a_field() {
    let home = Home::new();
    assert_repaints(&mut home.open(""), press_ctrl_l);
    assert_repaints(&mut home.open("nim"), press_ctrl_l);

    let mut terminal = home.open("fusc --from 0");
    terminal.wait_for("fusc(0)").send("g1234").wait_for("1234");
    assert_repaints(&mut terminal, press_ctrl_l);
    terminal.send("5\r").wait_for("fusc(12345)");
}

#[test]
fn settings_that_give_ctrl_l_to_another_action_still_work() {
    let home = Home::new();
    home.write("own.toml", "[keys]\nundo = \"ctrl-l\"\n");
    let mut terminal = home.open("--config own.toml nim --two-player");
    terminal.wait_for("12 tokens left").send("2").wait_for("10 tokens left");
    terminal.send(CTRL_L).wait_for("12 tokens left");
    assert!(!terminal.text().contains("clashes"));

    // The menu has no undo, so the key is free there.
    assert_repaints(&mut home.open("--config own.toml"), press_ctrl_l);
}

#[test]
fn a_name_with_emoji_or_joined_letters_leaves_nothing_behind() {
    for name in ["A❤️B❤️C", "A1️⃣B2️⃣C", "नमस्ते क्षत्रिय"] {
        let home = Home::new();
        let mut terminal = home.open("");
        // Players is the last item but one.
        terminal.wait_for("Players").send(&LEFT.repeat(2)).send("\r").wait_for("New player");
        terminal.send("j\r").send(name).send("\r").wait_for("Stepping numbers");
        terminal.send("\r").wait_for("New player").send("\x1b").wait_for("Stepping numbers");
        terminal.send("l\r").wait_for("Esc back");
        assert_repaints(&mut terminal, press_ctrl_l);
    }
}
