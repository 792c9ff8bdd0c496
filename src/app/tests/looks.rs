use ratatui::style::{Color, Modifier};

use super::*;
use crate::{
    terminal::display::Display,
    text::joined,
    ui::{
        colour::{SIXTEEN, contrast, known},
        skin::{Depth, Glyphs, Skin},
        theme::Role,
    },
};

fn snapshot(name: String, content: String) {
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, content);
    });
}

/// A letter for each cell's style, then what the letters stand for.
fn styles(player: &Player) -> String {
    let mut known = Vec::new();
    let mut letter = |cell: &ratatui::buffer::Cell| {
        let style = format!("{} on {}, {:?}", cell.fg, cell.bg, cell.modifier);
        if !known.contains(&style) {
            known.push(style.clone());
        }
        char::from(b'a' + known.iter().position(|other| *other == style).unwrap() as u8 % 26)
    };
    let rows: Vec<String> =
        player.frame.content.chunks(player.size.0.into()).map(|row| row.iter().map(&mut letter).collect()).collect();
    joined(rows.into_iter().chain(('a'..='z').zip(known).map(|(letter, style)| format!("{letter}: {style}"))), "\n")
}

#[test]
fn every_screen_looks_as_it_should() {
    for (name, keys) in tour() {
        let is_a_board = name.ends_with("_board") || name.ends_with("_coach");
        for size in [(40, 12), (80, 24)].into_iter().chain(is_a_board.then_some((160, 48))) {
            snapshot(format!("{name}_{}x{}", size.0, size.1), Player::at_menu(size).press(&keys).text());
        }
        if name.ends_with("_board") || name == "menu" {
            let mut player = Player::at_menu((80, 24));
            player.depth = Depth::Sixteen;
            snapshot(format!("{name}_styles"), styles(player.wait(0).press(&keys)));
        }
    }
}

#[test]
fn ascii_means_ascii_and_the_pound_sign() {
    for ((name, keys), size) in tour().iter().flat_map(|stop| [(40, 12), (80, 24), (160, 48)].map(|size| (stop, size)))
    {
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
    for (name, keys) in &tour() {
        let mut player = Player::new((80, 24), "ui.theme = 'dark'", |_| Start::Menu);
        player.depth = Depth::None;
        let cells = &player.send(Event::Tick).press(keys).frame.content;
        assert!(cells.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)), "{name}");
        let has_cursor =
            cells.iter().any(|cell| cell.modifier.contains(Modifier::REVERSED) || "▲▒".contains(cell.symbol()));
        assert!(has_cursor || ["results", "help"].contains(&name.as_str()), "{name}");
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
    for (name, keys) in tour().iter().filter(|(name, _)| !["help", "stepping_check"].contains(&name.as_str())) {
        let mut player = Player::at_menu((160, 48));
        let footer = player.press(keys).text().lines().last().unwrap().to_owned();
        let help = player.press("?").text();
        for item in footer.trim().split("  ") {
            let key = item.split(' ').next().unwrap();
            assert!(help.contains(&format!("│ {key} ")), "{name} has no help for {item}:\n{help}");
        }
    }
}

#[test]
fn sixteen_colours_can_be_read_in_every_theme_on_xterm_and_on_the_console() {
    let themes = Themes::default();
    for name in themes.names() {
        let skin = Skin::new(themes.palette(name), Abilities { depth: Depth::Sixteen, glyphs: Glyphs::All }, false);
        let looks = |role| SIXTEEN.iter().find(|(known, _)| *known == skin.colour(role)).unwrap().1;
        for &role in Role::ALL.iter().filter(|role| ![Role::Background, Role::Ink, Role::Border].contains(role)) {
            for (ink, ground) in looks(role).into_iter().zip(looks(Role::Background)) {
                assert!(contrast(ink, ground) >= 4.5, "{name} {role}");
            }
        }
        assert_ne!(skin.colour(Role::Good), skin.colour(Role::Bad), "{name}");
    }
}

#[test]
fn writing_on_a_painted_ground_can_be_read_in_every_theme() {
    for (theme, depth) in Themes::built_in_names().flat_map(|theme| [(theme, Depth::True), (theme, Depth::Indexed)]) {
        for (name, keys) in tour().iter().filter(|(name, _)| name != "help") {
            let mut player = Player::new((100, 30), &format!("ui.theme = '{theme}'"), |_| Start::Menu);
            player.depth = depth;
            for cell in &player.press(keys).wait(0).frame.content {
                if let Some(ground) = known(cell.bg).filter(|_| cell.symbol().contains(char::is_alphanumeric)) {
                    let ratio = known(cell.fg).map(|ink| contrast(ink, ground));
                    assert!(ratio >= Some(4.5), "{theme} {name}: {cell:?} has {ratio:?}");
                }
            }
        }
    }
}

#[test]
fn a_cursor_key_sends_under_twelve_kilobytes() {
    for (name, keys) in
        tour().iter().filter(|(name, _)| name == "menu" || name.ends_with("_board") || name.ends_with("_coach"))
    {
        let mut player = Player::at_menu((100, 30));
        let mut display = Display::new(Vec::new(), player.size.into()).unwrap();
        let mut bytes_to_show = |player: &Player| {
            display.draw(|frame| frame.clone_from(&player.frame)).unwrap();
            display.take_output().len()
        };
        bytes_to_show(player.press(keys));
        for arrow in ["Right", "Down", "Left", "Left", "Up"] {
            let sent = bytes_to_show(player.press(arrow));
            assert!(sent < 12_000, "{arrow} on {name} sent {sent}");
        }
    }
}

#[test]
fn the_coach_marks_the_board_with_no_colour_and_in_ascii_at_the_least_size() {
    for (name, keys) in tour().iter().filter(|(name, _)| name.ends_with("_coach")) {
        let mut player = Player::new((40, 12), "ui.ascii = true", |_| Start::Menu);
        player.depth = Depth::None;
        let board = |player: &Player| joined(player.text().lines().skip(2).take(4), "\n");
        assert_ne!(board(player.press(keys)), board(player.press("c")), "{name}");
    }
}
