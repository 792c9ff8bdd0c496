//! The keys that work on every screen, and keys that the player's settings have changed.

use super::{Player, tour};
use crate::{
    app::{Effect, Event, Start},
    games::GAMES,
    ui::{
        drawn::Target,
        keys::{Action, Binding, Key},
    },
};

const OWN_KEYS: &str = "
[keys]
hint = 't'
undo = ['z', 'ctrl-u']
quit = 'й'
review = 'alt-v'
choose = 'm'
help = 'f1'
digit_1 = '&'
digit_2 = 'é'
left = ['left', 'd']
to = 'p'
confirm = 'o'
swap_first = 'b'
";

fn nim_with_own_keys() -> Player {
    Player::at_board("nim", &format!("nim.difficulty = 'perfect'\n{OWN_KEYS}"))
}

#[test]
fn own_keys_act_in_place_of_the_default_ones() {
    let mut player = nim_with_own_keys();
    player.press("1 i").sees("12 tokens left");
    player.press("É").sees("8 tokens left");
    player.press("u").sees("8 tokens left");
    player.send(Event::Key(Key::Ctrl('u'))).sees("12 tokens left");
    player.press("Enter m").sees("4 tokens left");
    assert!(player.press("q").work.is_empty());
    assert!(matches!(player.press("Й").work[..], [Effect::Quit]));
}

#[test]
fn the_footer_help_and_messages_name_own_keys_and_clicks_still_work() {
    let mut player = nim_with_own_keys();
    player.size = (120, 50);
    player.press("&").sees("m take").sees("& é 3 at once").sees("t hint");
    player.click("z undo").sees("12 tokens left");
    player.click("F1 help").sees("z Ctrl-U");
    player.press("Esc & & &").sees("b swap start");
    player.press("Esc").send(Event::Key(Key::F(1))).sees("d, j, k and l are");
    player.press("Esc @Results x").sees("o erases them");
    player.press("Esc Esc @Stepping g 99999 Enter").sees("p raises its end");
}

#[test]
fn in_a_field_letters_are_text_and_a_digits_key_types_the_digit() {
    let mut player = Player::new((80, 24), OWN_KEYS, |_| Start::Menu);
    player.press("@Stepping g m&").sees("m&").sees("Enter go");
    player.press("?").sees("Esc close");
    player.press("Esc Esc g é3é").sees("232");
}

#[test]
fn the_table_of_actions_knows_which_ones_share_a_screen() {
    for (name, keys) in tour() {
        let mut player = Player::at_menu((80, 24));
        player.press(&keys);
        // Several actions close an overlay, so it does not matter which of them a key stands for.
        if player.app.top().is_overlay() {
            continue;
        }
        let actions: Vec<Action> = Binding::offered(&player.app.bindings()).collect();
        for &action in &actions {
            for &other in &actions {
                assert!(action.shares_a_screen_with(other), "{action:?} and {other:?} on {name}");
            }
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

#[test]
fn the_focus_is_on_the_marked_item_of_every_game_and_follows_the_keys() {
    let mut player = Player::at_menu((80, 24));
    for keys in ["Right", "Right", "@Settings", "Down"] {
        let focus = player.press(keys).drawn.focus.unwrap();
        assert_eq!(player.frame[focus].symbol(), "▸", "{keys}");
    }
    for kind in GAMES {
        let mut player = Player::at_board(kind.name, "");
        let focus = player.drawn.focus.unwrap();
        assert!(matches!(player.drawn.target_at(focus.x, focus.y), Some(Target::Cursor(_))), "{kind}");
        let after_keys = ["Left", "Right"].map(|key| player.press(key).drawn.focus);
        assert_ne!(after_keys, [Some(focus); 2], "{kind}");
    }
}

#[test]
fn long_help_opens_with_its_scroll_hint() {
    Player::at_menu((40, 12)).press("?").sees("↑↓ scroll");
    Player::at_menu((120, 60)).press("?").does_not_see("↑↓ scroll");
}

#[test]
fn a_tall_narrow_menu_has_pictures_and_each_arrow_reaches_every_item() {
    for arrow in ["Down", "Right"] {
        let mut player = Player::at_menu((46, 38));
        player.sees("▀");
        let items = crate::screens::menu::item::Sections::new(&player.app.shared).items();
        let mut screens = String::new();
        for _ in &items {
            screens += &player.press(arrow).text();
        }
        for item in items {
            assert!(screens.contains(&format!("▸ {}", item.name())), "{arrow} misses {item:?}");
        }
    }
}
