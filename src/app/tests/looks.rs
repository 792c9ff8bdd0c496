//! How the screens look: their snapshots, and the rules for colour, contrast and ASCII that all of them must keep.

use ratatui::{
    buffer::Cell,
    style::{Color, Modifier},
};

use super::{Player, tour};
use crate::{
    app::Start,
    config::theme::Themes,
    terminal::display::Display,
    text::joined,
    ui::{
        colour::{SIXTEEN, contrast, known},
        skin::{Abilities, Depth, Glyphs, Skin},
        theme::Role,
    },
};

/// The contrast that the Web Content Accessibility Guidelines ask of text.
const LEAST_CONTRAST: f32 = 4.5;

fn snapshot(name: String, content: String) {
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, content);
    });
}

/// A player at the menu, whose terminal has this many colours.
fn player_with_depth(size: (u16, u16), settings: &str, depth: Depth) -> Player {
    let mut player = Player::new(size, settings, |_| Start::Menu);
    player.depth = depth;
    player.wait(0);
    player
}

/// Whether a stop of the tour shows a game in play.
fn shows_a_board(name: &str) -> bool {
    name.ends_with("_board") || name.ends_with("_coach")
}

/// The frame with a letter for each cell's style, followed by a legend of the letters.
fn style_map(player: &Player) -> String {
    let (width, _) = player.size;
    let mut styles: Vec<String> = Vec::new();
    let mut lines = Vec::new();
    for row in player.frame.content.chunks(width.into()) {
        let mut line = String::new();
        for cell in row {
            let style = format!("{} on {}, {:?}", cell.fg, cell.bg, cell.modifier);
            if !styles.contains(&style) {
                styles.push(style.clone());
            }
            let index = styles.iter().position(|other| *other == style).unwrap();
            line.push(char::from(b'a' + index as u8 % 26));
        }
        lines.push(line);
    }
    for (letter, style) in ('a'..='z').zip(styles) {
        lines.push(format!("{letter}: {style}"));
    }
    lines.join("\n")
}

#[test]
fn every_screen_matches_its_snapshots() {
    for (name, keys) in tour() {
        let mut sizes = vec![(40, 12), (80, 24)];
        if shows_a_board(&name) {
            sizes.push((160, 48));
        }
        for (width, height) in sizes {
            snapshot(format!("{name}_{width}x{height}"), Player::at_menu((width, height)).press(&keys).text());
        }
        if name.ends_with("_board") || name == "menu" {
            let mut player = player_with_depth((80, 24), "", Depth::Sixteen);
            snapshot(format!("{name}_styles"), style_map(player.press(&keys)));
        }
    }
}

#[test]
fn in_ascii_every_glyph_but_the_pound_sign_has_a_stand_in() {
    for (name, keys) in tour() {
        for size in [(40, 12), (80, 24), (160, 48)] {
            let ascii = Player::new(size, "ui.ascii = true", |_| Start::Menu).press(&keys).text();
            let unicode = Player::at_menu(size).press(&keys).text();
            assert!(ascii.chars().all(|c| c.is_ascii() || c == '£'), "{name}:\n{ascii}");
            // A glyph with no stand-in is shown as a question mark.
            assert_eq!(
                ascii.matches('?').count(),
                unicode.matches('?').count(),
                "a glyph has no stand-in in {name}:\n{ascii}"
            );
        }
    }
}

#[test]
fn a_terminal_without_colour_gets_none_and_still_shows_the_cursor() {
    let is_uncoloured = |cell: &Cell| cell.fg == Color::Reset && cell.bg == Color::Reset;
    let is_a_cursor = |cell: &Cell| cell.modifier.contains(Modifier::REVERSED) || "▲▒".contains(cell.symbol());
    for (name, keys) in tour() {
        let mut player = player_with_depth((80, 24), "ui.theme = 'dark'", Depth::None);
        let cells = &player.press(&keys).frame.content;
        assert!(cells.iter().all(is_uncoloured), "{name}");
        if !["results", "high_scores", "tower_summary", "help"].contains(&name.as_str()) {
            assert!(cells.iter().any(is_a_cursor), "{name}");
        }
    }
}

#[test]
fn a_terminal_gets_only_the_kind_of_colour_that_it_announces() {
    let mut player = Player::new((80, 24), "ui.theme = 'dark'", |_| Start::Menu);
    for depth in [Depth::True, Depth::Indexed, Depth::Sixteen] {
        player.depth = depth;
        let colours: Vec<Color> = player.wait(0).frame.content.iter().flat_map(|cell| [cell.fg, cell.bg]).collect();
        let has_rgb = colours.iter().any(|colour| matches!(colour, Color::Rgb(..)));
        let has_indexed = colours.iter().any(|colour| matches!(colour, Color::Indexed(_)));
        assert_eq!(has_rgb, depth == Depth::True);
        assert_eq!(has_indexed, depth == Depth::Indexed);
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
    for (name, keys) in tour() {
        if name == "help" || name == "stepping_check" {
            continue;
        }
        let mut player = Player::at_menu((160, 48));
        let screen = player.press(&keys).text();
        let footer = screen.lines().last().unwrap();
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
        let on_both_terminals = |role| {
            let (_, looks) = SIXTEEN.into_iter().find(|(named, _)| *named == skin.colour(role)).unwrap();
            looks
        };
        for &role in Role::ALL {
            if matches!(role, Role::Background | Role::Ink | Role::Border) {
                continue;
            }
            for (text, background) in on_both_terminals(role).into_iter().zip(on_both_terminals(Role::Background)) {
                assert!(contrast(text, background) >= LEAST_CONTRAST, "{name} {role}");
            }
        }
        assert_ne!(skin.colour(Role::Good), skin.colour(Role::Bad), "{name}");
    }
}

/// Checks every letter and digit that stands on a background of a known colour.
fn assert_text_is_legible(player: &Player, context: &str) {
    for cell in &player.frame.content {
        if cell.symbol().contains(char::is_alphanumeric)
            && let Some(background) = known(cell.bg)
        {
            let ratio = known(cell.fg).map(|text| contrast(text, background));
            assert!(ratio.is_some_and(|ratio| ratio >= LEAST_CONTRAST), "{context}: {cell:?} has {ratio:?}");
        }
    }
}

#[test]
fn text_on_a_painted_background_can_be_read_in_every_theme() {
    for theme in Themes::built_in_names() {
        for depth in [Depth::True, Depth::Indexed] {
            // Help dims the screen under it on purpose.
            for (name, keys) in tour().iter().filter(|(name, _)| name != "help") {
                let mut player = player_with_depth((100, 30), &format!("ui.theme = '{theme}'"), depth);
                assert_text_is_legible(player.press(keys).wait(0), &format!("{theme} {name}"));
            }
        }
    }
}

#[test]
fn a_cursor_key_sends_under_twelve_kilobytes() {
    for (name, keys) in tour().iter().filter(|(name, _)| name == "menu" || shows_a_board(name)) {
        let mut player = Player::at_menu((100, 30));
        let mut display = Display::new(Vec::new(), player.size.into()).unwrap();
        let mut bytes_to_show = |player: &Player| {
            display
                .draw(|frame| {
                    frame.clone_from(&player.frame);
                    player.drawn.focus.unwrap_or_default()
                })
                .unwrap();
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
    let board_rows = |player: &Player| joined(player.text().lines().skip(2).take(4), "\n");
    for (name, keys) in tour().iter().filter(|(name, _)| name.ends_with("_coach")) {
        let mut player = player_with_depth((40, 12), "ui.ascii = true", Depth::None);
        let with_coach = board_rows(player.press(keys));
        let without_coach = board_rows(player.press("c"));
        assert_ne!(with_coach, without_coach, "{name}");
    }
}
