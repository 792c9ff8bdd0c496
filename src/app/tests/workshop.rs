//! The workshop: typing a rule, reading its picture, and playing, sharing and keeping it.

use super::Player;
use crate::{
    app::{Event, Start},
    play::progress::Change,
    ui::keys::Key,
};

fn at_workshop() -> Player {
    let mut player = Player::new((80, 24), "", |settings| Start::Workshop(settings.setup("invent".parse().unwrap())));
    player.finish_work();
    player
}

fn with_rule(rule: &str) -> Player {
    let mut player = at_workshop();
    player.send(Event::Paste(rule.into())).finish_work();
    player
}

#[test]
fn the_picture_follows_the_typing_and_keeps_the_last_good_rule() {
    let mut player = at_workshop();
    player.sees("Safe: 0, 1, 3, 7, 15");
    player.press("n->n-1 Down n->n-2").finish_work().sees("Safe: 0, 3, 6, 9").sees("repeat every 3");
    player.press("-").finish_work().sees("Line 2, column 8").sees("Safe: 0, 3, 6, 9");
    player.press("Enter").finish_work().sees("Mend the rule first");
}

#[test]
fn no_key_waits_for_the_solver() {
    let mut player = at_workshop();
    player.press("n->n-3").sees("Safe: 0, 1, 3, 7, 15");
    player.finish_work().sees("Safe: 0, 1, 2, 6, 7, 8");
}

#[test]
fn a_pattern_is_stated_with_how_far_it_was_checked() {
    for (rule, pattern) in [
        ("a,b -> a-k,b\r\na,b -> a,b-k", "The safe squares are those where a = b. Checked up to 99,99, not proven."),
        ("x,y -> x-1,y; x,y -> x,y-1", "where 2 divides x + y."),
        ("n -> n-k; n -> k & n-k if k < n", "The values repeat every 4 from 1, with 4 added each time."),
        ("n -> n - k^2", "No repeat was found. Checked up to 1199, not proven."),
    ] {
        let mut player = with_rule(rule);
        player.press("Tab");
        let panel: Vec<String> = player.text().lines().map(|line| line.chars().take(38).collect()).collect();
        let words = panel.join(" ").split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(words.contains(pattern), "{rule}: {words}");
    }
}

#[test]
fn a_loop_is_shown_and_cannot_be_played() {
    let mut player = with_rule("n -> n-1; 5 -> 5");
    player.sees("5 -> 5").sees("loop");
    player.press("Enter").finish_work().sees("loop").does_not_see("Your turn");
}

#[test]
fn enter_plays_the_marked_position_and_s_shares_it() {
    let mut player = with_rule("n -> n-2");
    player.press("Tab Left Up").sees("From 9 a move can reach 7.");
    player.press("s").sees("arcade invent --rule 'n -> n-2' --start 9");
    player.press("Esc Enter").finish_work().sees("A heap of 9").sees("Your turn");
    player.press("Esc").sees("From 9 a move can reach 7.");
}

#[test]
fn looking_at_the_known_games_does_not_lose_what_was_typed() {
    let mut player = with_rule("n -> n-17");
    player.press("Tab Tab Down").finish_work().sees("k divides n").does_not_see("n-17");
    player.press("Tab").sees("n-17");
    player.press("Tab Tab Enter").sees("k divides n").does_not_see("n-17");
}

#[test]
fn a_kept_rule_is_a_known_game_and_outlasts_a_reset() {
    let mut player = with_rule("n -> n-17");
    player.send(Event::Key(Key::Ctrl('s'))).press("rook Enter").sees("already a game called Rook");
    player.press("s Enter").sees("Kept as rooks");
    player.app.shared.progress.apply(&Change::Reset);
    player.press("Tab Tab").sees("▸ rooks").sees("n-17");
    player.press("Delete").sees("no longer kept").sees("n-17");
    assert!(player.app.shared.progress.rules.is_empty());
}

#[test]
fn a_rule_in_plain_words_is_answered_with_an_example() {
    with_rule("take 1, 2 or a third of the heap").sees("take 1, type n -> n-1").does_not_see("did you mean");
    let mut player = with_rule("n -> n-1; n -> n-2; n -> n-n/3 if n > 0");
    player.sees("Safe: 0, 3, 6, 10, 13").sees("from 10").sees("A fraction cannot be left");
}

#[test]
fn the_arrows_cross_the_columns_of_known_games() {
    at_workshop().press("Tab Tab Down Right").sees("▸ Rook").press("Left").sees("▸ Divisors");
}
