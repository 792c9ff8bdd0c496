//! The screens of the two explorers, fusc and stepping numbers.

use super::Player;
use crate::{
    app::{Event, Start},
    math::{self, UBig},
    text::grouped,
};

fn fusc() -> Player {
    Player::new((80, 24), "", |_| Start::Fusc(Some(UBig::ZERO)))
}

fn stepping() -> Player {
    let mut player = Player::at_menu((80, 24));
    player.press("@Stepping");
    player
}

#[test]
fn the_chart_opens_on_fifty_terms_and_scrolls_on() {
    let mut player = fusc();
    player.sees("23 24").sees("48 49");
    player.press("Right*51").sees("fusc(51) = fusc(25) + fusc(26) = 7 + 5 = 12").sees("50 51");
}

#[test]
fn fusc_opens_on_the_rule_that_makes_it() {
    let mut player = Player::at_menu((80, 24));
    player.press("@Fusc").sees("Start with 1 1").sees("the sum of the 3 and the 2 above it").sees("─+─");
    player.press("Right").sees("copied down");
    player.press("Tab").sees(" 0  1  2  3");
}

#[test]
fn go_to_takes_an_index_a_fraction_or_a_paste() {
    let mut player = fusc();
    player.press("g 10^25+1 Enter").sees("= 178653872807");
    player.press("g 10^60+1 Enter").sees("fusc((n-1)/2) + fusc((n+1)/2) = ");
    player.press("g 83116/51639 Enter").sees("fusc(123456789)");

    fusc().press("g").send(Event::Paste(" 1,173\n".into())).press("Enter").sees("= 108");
    fusc().press("g 19 Left 7 Home Delete End 0 Enter").sees("fusc(790)");
}

#[test]
fn a_bad_entry_gets_a_message_and_changes_nothing() {
    let mut player = fusc();
    player.press("Right*3 g 1x Enter").sees("'x' is not a digit");
    player.press("Esc").sees("fusc(3)");

    fusc().press("g 1/10^18 Enter").finish_work().sees("too long to write");

    let mut player = stepping();
    player.press("t 9z Enter").sees("'z' is not a digit");
    player.press("Esc").sees("to 999");

    stepping().press("g").send(Event::Paste("\x1b[2J".into())).sees("\\u{1b}[2J");
}

#[test]
fn keys_jump_between_records_and_powers_of_two_and_walk_the_tree() {
    let mut player = fusc();
    player.press("]*5").sees("fusc(11)");
    player.press("[").sees("fusc(9)");
    player.press(">").sees("fusc(16)");
    player.press("< <").sees("fusc(4)");

    let mut player = fusc();
    player.press("Tab*2 Down 1 0").sees("path: 1/1 R 2/1 L 2/3");
    player.press("Right").sees("= 3/1");
    player.press("Up").sees("n = 3");
}

#[test]
fn zoomed_out_a_million_terms_are_on_the_narrowest_screen() {
    let mut player = fusc();
    player.size = (40, 12);
    player.press("Down*20").sees("1,310,720 terms; here 0 to 987");
}

#[test]
fn a_long_jump_shows_that_it_is_working_and_can_be_cancelled() {
    let mut player = fusc();
    player.press("g 10^6000 Enter").sees("Working");
    player.press("Esc Right").finish_work().sees("fusc(1) = 1");
    player.press("g 10^6000 Enter").finish_work().sees("(6,001 digits)");
    player.press("w").finish_work().sees("n (6,001 digits)");
}

#[test]
fn long_jumps_in_quick_succession_all_count() {
    let mut player = fusc();
    player.press("g 2^20000+5 Enter").finish_work().press("> > > < BackTab").finish_work().sees("F20004");
    player.press("> Esc Tab*2 s").finish_work().sees(&(UBig::ONE << 20_002).to_string()[..20]);
}

#[test]
fn a_long_index_is_drawn_with_the_true_ends_of_its_numbers() {
    let index = UBig::from(3u8).pow(20_001);
    let mut player = fusc();
    player.size = (200, 60);
    // The chart labels every fourth index, by its last six digits.
    let label = (&index + 7u8) % 1_000_000u32 / 4 * 4;
    player.press("g 3^20001 Enter").finish_work().sees(&format!("…{label:06}"));

    player.press("Tab");
    for halvings in 0..12 {
        let ancestor = &index >> halvings;
        for number in [math::fusc::at(&ancestor), ancestor] {
            let digits = number.to_string();
            let start = &digits[..15];
            let end = &digits[digits.len() - 25..];
            player.sees(start).sees(&format!("{end} ({} digits)", grouped(digits.len())));
        }
    }
}

#[test]
fn every_view_shows_a_long_index_in_a_wide_window() {
    let mut player = fusc();
    player.press("g 3^9001 Enter").finish_work();
    for size in [(200, 60), (500, 200)] {
        player.size = size;
        for _ in 0..4 {
            player.press("Tab").sees("(4,295 digits)");
        }
    }
}

#[test]
fn the_list_opens_on_all_thirty_two_and_one_key_changes_the_rule() {
    let mut player = stepping();
    player.sees("101  121  123").sees("987  989").sees("of 32");
    player.press("r").sees("of 7").sees("123  234  345  456  567  678  789");
}

#[test]
fn a_huge_range_is_paged_and_searched() {
    let mut player = stepping();
    player
        .press("f 0 Enter t 10^40 Enter End")
        .sees(&"98".repeat(20))
        .press("g 500 Enter Tab*3")
        .sees("543 is a stepping number");
    player.press("g #12 Enter").sees("12 is a stepping number");
    player.press("g 10^41 Enter").sees("none at or after");
}

#[test]
fn bounds_keep_their_value_in_a_new_base_and_an_empty_range_says_so() {
    stepping().press("b 16 Enter").sees("from 64 to 3e7");

    let mut player = stepping();
    player.press("t 100 Enter").sees("empty");
    player.press("End Tab Down Tab*2 s").sees("arcade stepping check 100");
}

#[test]
fn the_views_share_one_cursor_and_each_gives_its_command() {
    let mut player = stepping();
    player.press("Tab Down*2 s").sees("stepping list 321 345 --rule step");
    player.press("Esc Tab*2").sees("321 is a stepping number");

    let mut player = fusc();
    player.press("s").sees("arcade fusc list --from 0 --count 50");
    player.press("Esc Right*5 Tab s").sees("arcade fusc at 5");
}
