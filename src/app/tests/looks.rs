use ratatui::style::{Color, Modifier};

use super::*;
use crate::ui::skin::Depth;

fn check(size: (u16, u16), keys: &str, snapshot: &str) {
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(format!("{snapshot}_{}x{}", size.0, size.1), Player::at_menu(size).press(keys).text());
    });
}

#[test]
fn every_screen_looks_as_it_should() {
    for (name, keys) in TOUR {
        check((80, 24), keys, name);
        check((40, 12), keys, name);
    }
}

#[test]
fn ascii_means_ascii_and_the_pound_sign() {
    for ((name, keys), size) in TOUR.iter().flat_map(|stop| [(40, 12), (80, 24), (160, 48)].map(|size| (stop, size))) {
        let [plain, drawn] =
            ["ui.ascii = true", ""].map(|settings| Player::new(size, settings, |_| Start::Menu).press(keys).text());
        assert!(plain.chars().all(|c| c.is_ascii() || c == '£'), "{name}:\n{plain}");
        assert_eq!(
            plain.matches('?').count(),
            drawn.matches('?').count(),
            "a glyph has no stand-in in {name}:\n{plain}"
        );
    }
}

#[test]
fn with_no_colour_there_is_none_and_the_cursor_still_shows() {
    for (name, keys) in TOUR {
        let mut player = Player::new((80, 24), "ui.theme = 'dark'", |_| Start::Menu);
        player.depth = Depth::None;
        let cells = &player.send(Event::Tick).press(keys).frame.content;
        assert!(cells.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)), "{name}");
        let has_cursor = cells.iter().any(|cell| cell.modifier.contains(Modifier::REVERSED) || cell.symbol() == "▲");
        assert!(has_cursor || ["results", "nim_help"].contains(&name), "{name}");
    }
}

#[test]
fn true_colour_only_where_it_is_announced() {
    let mut player = Player::new((80, 24), "ui.theme = 'dark'", |_| Start::Menu);
    for (depth, has_rgb, has_indexed) in
        [(Depth::True, true, false), (Depth::Indexed, false, true), (Depth::Sixteen, false, false)]
    {
        player.depth = depth;
        let colours: Vec<Color> =
            player.send(Event::Tick).frame.content.iter().flat_map(|cell| [cell.fg, cell.bg]).collect();
        assert_eq!(colours.iter().any(|colour| matches!(colour, Color::Rgb(..))), has_rgb);
        assert_eq!(colours.iter().any(|colour| matches!(colour, Color::Indexed(_))), has_indexed);
    }
}

#[test]
fn a_small_window_asks_for_more_room() {
    for size in [(39, 12), (40, 11)] {
        Player::at_menu(size).sees("too small").does_not_see("Coins");
    }
}

#[test]
fn help_lists_every_key_of_the_footer() {
    for (name, keys) in TOUR.iter().filter(|(name, _)| !["nim_help", "stepping_check"].contains(name)) {
        let mut player = Player::at_menu((160, 48));
        let bindings = player.press(keys).app.bindings();
        let help = player.press("?").text();
        assert!(
            bindings.iter().all(|binding| help.contains(&format!("{:11}{}", binding.keys(), binding.detail))),
            "{name}:\n{help}"
        );
    }
}
