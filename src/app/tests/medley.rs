//! A medley's board and its setup screen.

use super::Player;
use crate::app::Start;

const TRIO: &str = "medley = { games = 'nim --heaps 6 + kayles --rows 5 + chomp --size 2x2', difficulty = 'perfect' }";

#[test]
fn tab_changes_table_and_the_keys_follow_it() {
    let mut player = Player::at_board("medley", TRIO);
    player.sees("▸ a: Nim").sees("Enter take");
    player.press("Tab").sees("▸ b: Kayles").sees("Enter roll");
    player.press("Tab Tab").sees("▸ a: Nim");
    player.press("BackTab").sees("▸ c: Chomp").sees("Enter bite");
    player.click("b: Kayles").sees("▸ b: Kayles").sees("15 pieces left");
    player.press("Right*2 Enter").sees("Computer took 3 on table a").sees("11 pieces left");
}

#[test]
fn the_coach_draws_each_tables_heap_and_what_the_marked_move_leaves() {
    let mut player = Player::at_board("medley", TRIO);
    player.press("c").sees("plays like a heap of 4").sees("no partner ✗").sees("paired ✓");
    player.sees("leaves heaps of 1, 4, 2: 4, 2 and 1 have no partner ✗");
    player.press("Tab Right*2").sees("leaves heaps of 2, 0, 2: every bundle has a partner ✓");
}

#[test]
fn tab_skips_a_table_that_has_no_move() {
    let settings = "medley.games = 'nim --heaps 1 + kayles --rows 9 + chomp --size 4x4'";
    let mut player = Player::at_board("medley", settings);
    player.press("Enter").sees("No move is left here");
    for _ in 0..3 {
        assert!(!player.press("Tab").text().contains("▸ a"));
    }
}

#[test]
fn the_setup_screen_adds_changes_and_removes_tables() {
    let mut player = Player::new((80, 24), TRIO, |_| Start::Menu);
    player.press("@Medley Down*3 Right").sees("Table d").sees("Queen: From 2,3");
    player.press("Right Down Left").sees("Fib Nim: 12 tokens");
    player.press("Up Left*5");
    assert!(!player.text().contains("Table c"));
    player.press("Enter").sees("a: Fibonacci Nim").sees("b: Kayles").sees("17 pieces left");
}

#[test]
fn settings_that_gave_tab_to_another_action_still_work() {
    let mut player = Player::at_board("nim", "nim.heaps = 5\nkeys.hint = 'tab'");
    player.press("Tab").sees("take 1");
}
