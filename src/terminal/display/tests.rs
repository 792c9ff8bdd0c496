//! Frames are sent to an emulated terminal, which must then show what was drawn.
//!
//! Like tmux, the emulator measures a cluster one character at a time, and so disagrees with ratatui about many.

use std::{collections::BTreeMap, num::NonZero};

use proptest::{prelude::*, sample::select};
use ratatui::{
    buffer::{Buffer, Cell},
    layout::Size,
    style::{Color, Modifier, Style},
};

use super::Display;
use crate::ui::colour::SIXTEEN;

const SIZE: Size = Size::new(120, 3);
const WIDE: &str = "界";
const UNCERTAIN_TEXTS: [&str; 6] = ["❤️❤️", "1️⃣2️⃣", "नमस्ते दुनिया", "क्षत्रिय", "👍🏽👍🏽", "界界"];

struct Emulator {
    display: Display<Vec<u8>>,
    parser: vt100::Parser,
}

impl Emulator {
    fn new() -> Self {
        let rows = NonZero::new(SIZE.height).unwrap();
        let columns = NonZero::new(SIZE.width).unwrap();
        Self { display: Display::new(Vec::new(), SIZE).unwrap(), parser: vt100::Parser::new(rows, columns, 0) }
    }

    /// Returns the bytes that were sent.
    fn draw(&mut self, render: impl FnOnce(&mut Buffer)) -> Vec<u8> {
        let with_focus = |frame: &mut Buffer| {
            render(frame);
            ratatui::layout::Position::ORIGIN
        };
        self.display.draw(with_focus).unwrap();
        let sent = self.display.take_output();
        self.parser.process(&sent);
        sent
    }

    fn draw_text(&mut self, text: &str) -> Vec<u8> {
        self.draw(|frame| frame.set_string(0, 0, text, Style::new()))
    }

    fn text(&self) -> String {
        self.parser.screen().contents().trim_end().into()
    }
}

#[test]
fn text_of_uncertain_width_leaves_nothing_behind() {
    for text in UNCERTAIN_TEXTS {
        for next in ["", "a", "a b c d e f g h", " a b c d e f g h"] {
            let mut emulator = Emulator::new();
            emulator.draw_text(&format!("{text} and more"));
            emulator.draw_text(next);
            assert_eq!(emulator.text(), next, "after {text}");
        }
    }
}

#[test]
fn text_of_uncertain_width_covers_what_was_there() {
    for text in UNCERTAIN_TEXTS {
        let mut emulator = Emulator::new();
        emulator.draw_text(&"x".repeat(40));
        emulator.draw_text(text);
        assert!(!emulator.text().contains('x'), "{}", emulator.text());
    }
}

#[test]
fn text_of_uncertain_width_does_not_move_the_rest_of_its_row() {
    for text in UNCERTAIN_TEXTS {
        let mut emulator = Emulator::new();
        emulator.draw(|frame| {
            frame.set_string(0, 0, "-".repeat(30) + "|", Style::new());
            frame.set_string(0, 0, text, Style::new());
        });
        assert_eq!(emulator.parser.screen().cell(0, 30).unwrap().contents(), "|", "after {text}");
    }
}

#[test]
fn an_unchanged_frame_sends_nothing_until_a_reset() {
    let mut emulator = Emulator::new();
    emulator.draw_text("£1 › ▀");
    assert_eq!(emulator.draw_text("£1 › ▀"), b"");

    emulator.parser.process(b"\x1b[Hwritten by another program");
    emulator.display.reset(SIZE).unwrap();
    emulator.draw_text("£1 › ▀");
    assert_eq!(emulator.text(), "£1 › ▀");
}

#[test]
fn named_colours_are_sent_in_the_codes_of_a_sixteen_colour_terminal() {
    let style = Style::new().fg(Color::Red).bg(Color::White);
    let sent = Emulator::new().draw(|frame| frame.set_string(0, 0, "x", style));
    assert_eq!(sent, b"\x1b[1;1H\x1b[31;107mx\x1b[0m\x1b[1;1H");
}

#[test]
fn a_bright_colour_is_followed_by_a_reset_for_the_linux_console() {
    let sent = Emulator::new().draw(|frame| {
        frame.set_string(0, 0, "x", Style::new().fg(Color::LightRed));
        frame.set_string(1, 0, "y", Style::new().fg(Color::Red));
    });
    assert!(sent.starts_with(b"\x1b[1;1H\x1b[91mx\x1b[0;31my"), "{}", sent.escape_ascii());
}

fn emulated(colour: Color) -> vt100::Color {
    match colour {
        Color::Rgb(red, green, blue) => vt100::Color::Rgb(red, green, blue),
        Color::Indexed(index) => vt100::Color::Idx(index),
        named => match SIXTEEN.iter().position(|(known, _)| *known == named) {
            Some(index) => vt100::Color::Idx(index as u8),
            None => vt100::Color::Default,
        },
    }
}

fn any_colour() -> impl Strategy<Value = Color> {
    select(vec![Color::Reset, Color::Red, Color::White, Color::Indexed(100), Color::Rgb(0, 99, 255)])
}

prop_compose! {
    fn any_cell()(
        symbol in select(vec![" ", "▀", "x", WIDE]),
        foreground in any_colour(),
        background in any_colour(),
        modifier in select(vec![Modifier::empty(), Modifier::empty(), Modifier::BOLD, Modifier::BOLD | Modifier::REVERSED]),
    ) -> Cell {
        let mut cell = Cell::new(symbol);
        cell.set_style(Style::new().fg(foreground).bg(background).add_modifier(modifier));
        cell
    }
}

/// Some cells of a row, by column. Half of the rows have no wide symbol, and so are not sent whole.
fn any_row() -> impl Strategy<Value = BTreeMap<u16, Cell>> {
    let cells = prop::collection::btree_map(0..110u16, any_cell(), 0..100);
    (cells, any::<bool>()).prop_map(|(mut cells, keeps_wide)| {
        cells.retain(|_, cell| keeps_wide || cell.symbol() != WIDE);
        cells
    })
}

fn frame_with_middle_row(cells: BTreeMap<u16, Cell>) -> Buffer {
    let mut frame = Buffer::empty(SIZE.into());
    for (x, cell) in cells {
        if !is_covered(&frame, x) {
            frame[(x, 1)] = cell;
        }
    }
    frame
}

fn is_covered(frame: &Buffer, x: u16) -> bool {
    x > 0 && frame[(x - 1, 1)].symbol() == WIDE
}

fn assert_looks_like(shown: &vt100::Cell, drawn: &Cell) {
    let looks = match shown.contents() {
        "▄" => ("▀", shown.bgcolor(), shown.fgcolor()),
        "" | " " if !shown.inverse() => (" ", emulated(drawn.fg), shown.bgcolor()),
        symbol => (symbol, shown.fgcolor(), shown.bgcolor()),
    };
    assert_eq!(looks, (drawn.symbol(), emulated(drawn.fg), emulated(drawn.bg)));
    assert_eq!(shown.bold(), drawn.modifier.contains(Modifier::BOLD));
    assert_eq!(shown.inverse(), drawn.modifier.contains(Modifier::REVERSED));
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_terminal_shows_each_frame_as_it_was_drawn(rows in prop::collection::vec(any_row(), 1..4)) {
        let mut emulator = Emulator::new();
        for row in rows {
            let frame = frame_with_middle_row(row);
            emulator.draw(|blank| blank.clone_from(&frame));
            for x in (0..SIZE.width).filter(|&x| !is_covered(&frame, x)) {
                assert_looks_like(emulator.parser.screen().cell(1, x).unwrap(), &frame[(x, 1)]);
            }
        }
    }
}
