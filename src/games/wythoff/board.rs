//! The chessboard, with the two heaps beside it. A board too large for its room follows the marked square.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Style,
    text::Line,
    widgets::{Paragraph, Widget},
};

use super::{
    cursor,
    position::{Queen, Slide, Square, Way, is_safe},
};
use crate::{
    rules::{Board, BoardView, Game, Steered},
    ui::{
        geometry::{cells, middle, part},
        keys::{Action, Binding},
        theme::Role,
        widgets::Clipped,
    },
};

const TALLEST_SQUARE: u16 = 6;
const AXIS_WIDTH: u16 = 3;
const HEAPS_WIDTH: u16 = 17;
const TOKENS_A_ROW: u64 = 5;

/// Light and dark squares: out of her reach, within it, and safe.
const WOOD: [[u8; 3]; 2] = [[138, 120, 108], [108, 88, 78]];
const LIT: [[u8; 3]; 2] = [[240, 220, 180], [215, 180, 135]];
const SAFE: [[u8; 3]; 2] = [[120, 215, 135], [95, 195, 115]];
const MARKED: [u8; 3] = [120, 190, 255];
const THRONE: [u8; 3] = [255, 200, 40];
const INK: [u8; 3] = [20, 14, 10];

/// For squares of one row, two, and three or more.
const CROWNS: [&[&str]; 3] = [&["♛"], &["▌▐▌▐", "▜██▛"], &["▚▐▌▞", "▝██▘", "▗██▖"]];
const ASCII_CROWNS: [&[&str]; 3] = [&["Q"], &["\\^^/", "[__]"], &["\\^^/", " QQ ", "[__]"]];

impl Board for Queen {
    fn widget<'a>(view: BoardView<'a, Self>) -> impl Widget + 'a {
        Chessboard(view)
    }

    fn bindings(&self) -> Vec<Binding> {
        cursor::bindings()
    }

    fn settle(&self, _: Option<Slide>) -> Option<Slide> {
        self.moves().next()
    }

    fn steer(&self, _: &Self, marked: Slide, action: Action) -> Option<Steered<Slide>> {
        cursor::steer(self, marked, action).map(Steered::Mark)
    }
}

struct Chessboard<'a>(BoardView<'a, Queen>);

impl Widget for Chessboard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let BoardView { ui, start, now, showing, .. } = self.0;
        let [all_rows, all_columns] = start.square.map(|last| last as usize + 1);
        let room = Size::new(area.width.saturating_sub(AXIS_WIDTH + HEAPS_WIDTH), area.height.saturating_sub(1));
        let height = (room.height / cells(all_rows)).min(room.width / cells(2 * all_columns)).clamp(1, TALLEST_SQUARE);
        let width = 2 * height;
        let focus = showing.marked.map_or(now.square, |marked| now.landing(marked));
        let rows = in_view(all_rows, [now.square[0], focus[0]], room.height / height);
        let columns = in_view(all_columns, [now.square[1], focus[1]], room.width / width);
        let size = Size::new(cells(columns.len()) * width, cells(rows.len()) * height);
        let area = middle(area, AXIS_WIDTH + size.width + HEAPS_WIDTH, size.height + 1);
        let label = |number: usize, heap: usize| match number as u64 == focus[heap] {
            true => ui.bold(number.to_string(), Role::Accent),
            false => ui.span(number.to_string(), Role::Muted),
        };
        for (y, row) in (0..).zip(rows.rev()) {
            let beside = part(area, 0, y * height + (height - 1) / 2, AXIS_WIDTH - 1, 1);
            label(row, 0).into_right_aligned_line().render(beside, buf);
            for (x, column) in (0..).zip(columns.clone()) {
                self.square(
                    [row as u64, column as u64],
                    part(area, AXIS_WIDTH + x * width, y * height, width, height),
                    buf,
                );
            }
        }
        // Numbers of two digits would run together under the narrowest squares.
        let is_labelled = |column: usize| width > 2 || columns.end <= 10 || column as u64 % 2 == focus[1] % 2;
        for (x, column) in (0..).zip(columns.clone()).filter(|&(_, column)| is_labelled(column)) {
            label(column, 1)
                .into_centered_line()
                .render(part(area, AXIS_WIDTH + x * width, size.height, width, 1), buf);
        }
        let heaps = part(area, AXIS_WIDTH + size.width + 2, 0, HEAPS_WIDTH, size.height + 1);
        for heap in 0..2 {
            let room = part(heaps, 0, heap * (heaps.height / 2), heaps.width, heaps.height / 2);
            Paragraph::new(self.heap(heap.into(), room.height)).render(room, buf);
        }
    }
}

/// Holds both the queen and the marked square where it can, and always the marked one.
fn in_view(count: usize, [queen, marked]: [u64; 2], room: u16) -> Range<usize> {
    let first =
        (queen as usize + 1).saturating_sub(room.into()).min((marked as usize).saturating_sub((room > 2).into()));
    first..count.min(first + usize::from(room))
}

impl Chessboard<'_> {
    fn square(&self, square: Square, area: Rect, buf: &mut Buffer) {
        let BoardView { ui, now, showing, picture, .. } = self.0;
        let (slide, shade) = (now.slide_to(square), (square[0] + square[1] + 1) as usize % 2);
        let (is_marked, is_safe) = (slide.is_some() && slide == showing.marked, picture.is_some() && is_safe(square));
        let came_from = showing.last.map(|(last, _)| [0, 1].map(|heap| now.square[heap] + last.taken()[heap]));
        let on_the_way = slide
            .zip(picture.copied().flatten())
            .filter(|(slide, best)| slide.way == best.way && slide.distance < best.distance);
        let (ground, role) = match slide {
            _ if is_marked => (MARKED, Role::Accent),
            _ if is_safe => (SAFE[shade], Role::Good),
            _ if square == now.square => (THRONE, Role::Gold),
            Some(_) => (LIT[shade], Role::Accent),
            None => (WOOD[shade], Role::Muted),
        };
        let painted =
            ui.skin.paint(ground).zip(ui.skin.paint(INK)).map(|(ground, ink)| Style::new().fg(ink).bg(ground));
        let flat = if is_marked { ui.skin.marked() } else { ui.skin.style(role) };
        buf.set_style(area, painted.unwrap_or(flat));
        let signs: &[&str] = match on_the_way {
            _ if square == now.square => {
                (if ui.skin.ascii { ASCII_CROWNS } else { CROWNS })[usize::from(area.height.clamp(1, 3) - 1)]
            }
            _ if is_marked && is_safe => &["▸◆"],
            _ if is_marked => &["▸◂"],
            _ if square == [0, 0] => &["★"],
            _ if is_safe => &["◆"],
            Some((slide, _)) => match slide.way {
                Way::Left => &["←"],
                Way::Diagonal => &["╱"],
                Way::Down => &["↓"],
            },
            _ if came_from == Some(square) => &["○"],
            _ if painted.is_some() => &[],
            _ if slide.is_some() => &["+"],
            _ => &["·"],
        };
        Clipped::new(signs.iter().map(|&sign| sign.into()).collect()).centred().render(area, buf);
        if let Some(slide) = slide {
            self.0.offer(area, slide);
        }
    }

    /// Its name and size and then, if they fit, its tokens.
    fn heap(&self, heap: usize, height: u16) -> Vec<Line<'static>> {
        let BoardView { ui, now, showing, .. } = self.0;
        let (tokens, taken) = (now.square[heap], showing.marked.map_or(0, |marked| marked.taken()[heap]));
        let left = if taken > 0 { format!(" → {}", tokens - taken) } else { String::new() };
        let name = ui.span(["row ", "column "][heap], Role::Muted);
        let mut lines =
            vec![Line::from(vec![name, ui.bold(tokens.to_string(), Role::Text), ui.bold(left, Role::Accent)])];
        let fits = |per_row: u64| tokens.div_ceil(per_row) < height.into();
        let Some((per_row, gap)) =
            [(TOKENS_A_ROW, " "), (2 * TOKENS_A_ROW, "")].into_iter().find(|&(per_row, _)| fits(per_row))
        else {
            return lines;
        };
        let token = |token: u64| match token + taken < tokens {
            true => ui.span(format!("●{gap}"), Role::Token),
            false => ui.span(format!("○{gap}"), Role::Accent),
        };
        lines.extend(
            (0..tokens)
                .step_by(per_row as usize)
                .map(|first| (first..tokens.min(first + per_row)).map(token).collect()),
        );
        lines
    }
}
