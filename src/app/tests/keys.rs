//! Keys of the player's own.

use super::*;
use crate::ui::keys::{Action, Binding};

const OWN: &str = "[keys]\nhint = 't'\nundo = ['z', 'ctrl-u']\nquit = 'й'\nreview = 'alt-v'\nchoose = 'm'\nhelp = 'f1'
digit_1 = '&'\ndigit_2 = 'é'\nleft = ['left', 'd']\nto = 'p'\nconfirm = 'o'\nswap_first = 'b'";

#[test]
fn own_keys_act_in_place_of_the_usual_ones() {
    let mut player = Player::at_board("nim", &format!("nim.difficulty = 'perfect'\n{OWN}"));
    player.press("1 i").sees("12 tokens left").press("É").sees("8 tokens left").press("u").sees("8 tokens left");
    player.send(Event::Key(Key::Ctrl('u'))).sees("12 tokens left").press("Enter m").sees("4 tokens left");
    assert!(player.press("q").work.is_empty());
    assert!(matches!(player.press("Й").work[..], [Effect::Quit]));
}

#[test]
fn the_footer_help_and_messages_name_them_and_clicks_still_work() {
    let mut player = Player::at_board("nim", &format!("nim.difficulty = 'perfect'\n{OWN}"));
    player.size = (120, 50);
    player.press("&").sees("m take").sees("& é 3 at once").sees("t hint").click("z undo").sees("12 tokens left");
    player.click("F1 help").sees("z Ctrl-U").press("Esc & & &").sees("b swap start");
    player.press("Esc").send(Event::Key(Key::F(1))).sees("d, j, k and l are");
    player.press("Esc @Results x").sees("o erases them");
    player.press("Esc Esc @Stepping g 99999 Enter").sees("p raises its end");
}

#[test]
fn in_a_field_letters_are_text_and_a_digits_key_is_its_digit() {
    let mut player = Player::new((80, 24), OWN, |_| Start::Menu);
    player.press("@Stepping g m&").sees("m&").sees("Enter go").press("?").sees("Esc close");
    player.press("Esc Esc g é3é").sees("232");
}

#[test]
fn actions_that_share_a_screen_are_known_to_meet() {
    for (name, keys) in tour() {
        let mut player = Player::at_menu((80, 24));
        let actions: Vec<Action> = Binding::offered(&player.press(&keys).app.bindings()).collect();
        // Several keys close a page, and it does not matter which.
        for action in actions.iter().filter(|_| !player.app.top().is_overlay()) {
            assert_eq!(actions.iter().find(|other| !other.meets(*action)), None, "{action:?} on {name}");
        }
    }
}

#[test]
fn ctrl_l_asks_for_a_redraw_on_every_screen_and_changes_nothing() {
    for (name, keys) in tour() {
        let mut player = Player::at_menu((80, 24));
        let before = player.press(&keys).wait(0).text();
        player.send(Event::Key(Key::Ctrl('l')));
        assert!(matches!(player.work.last(), Some(Effect::Redraw)), "{name}");
        assert_eq!(player.text(), before, "{name}");
    }
}

#[test]
fn help_offers_ctrl_l_for_a_redraw_only_where_no_other_action_has_it() {
    let mut player = Player::at_board("nim", "keys.undo = 'ctrl-l'");
    player.press("? End").sees("Ctrl-L").does_not_see("redraw the screen");
    player.press("Esc Esc ? End").sees("Ctrl-L     redraw the screen");
}
