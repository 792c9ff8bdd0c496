//! The chessboard, with the two heaps beside it. A board too large for its room follows the marked square.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::{Style, Stylize},
    text::{Line, Span, Text},
    widgets::{Paragraph, Widget},
};

use super::{
    cursor::SquareCursor,
    piece::BODY,
    position::{Direction, Queen, Slide, Square, is_safe},
};
use crate::{
    games::wythoff::piece::Crown,
    rules::BoardView,
    ui::{
        colour::Rgb,
        geometry::{cells, middle, part, row},
        paint::{Ball, Ring, Shape, Sprite},
        theme::Role,
        widgets::Clipped,
    },
};

const TALLEST_SQUARE: u16 = 6;
pub(super) const AXIS_WIDTH: u16 = 3;
const HEAPS_WIDTH: u16 = 16;
/// A narrower table shows only the chessboard.
const WIDTH_FOR_THE_HEAPS: u16 = 40;
const TOKENS_A_ROW: u64 = 5;

/// Light and dark squares: out of her reach, within it, and safe.
const WOOD: [Rgb; 2] = [[138, 120, 108], [108, 88, 78]];
const LIT: [Rgb; 2] = [[240, 220, 180], [215, 180, 135]];
const SAFE: Rgb = [80, 205, 115];
const MARKED: Rgb = [120, 190, 255];
/// Under the cursor, on a square that she cannot reach.
const OUT_OF_REACH: Rgb = [150, 160, 180];
/// Under a queen too small to be more than a letter.
const THRONE: Rgb = [255, 200, 40];
const REPLY: Rgb = [235, 130, 110];

pub(super) struct Chessboard<'a>(pub(super) BoardView<'a, Queen>);

impl Widget for Chessboard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let BoardView { start, now, showing, .. } = self.0;
        let [all_rows, all_columns] = start.square.map(|last| last as usize + 1);
        let axis = if showing.players.is_some() { Size::new(AXIS_WIDTH, 1) } else { Size::ZERO };
        let heaps = if showing.players.is_some() && area.width >= WIDTH_FOR_THE_HEAPS { HEAPS_WIDTH } else { 0 };
        let room = Size::new(area.width.saturating_sub(axis.width + heaps), area.height.saturating_sub(axis.height));
        let height = (room.height / cells(all_rows)).min(room.width / cells(2 * all_columns)).clamp(1, TALLEST_SQUARE);
        // A square one row high is roomier a little too wide.
        let width = if height == 1 && room.width >= cells(3 * all_columns) { 3 } else { 2 * height };
        let focus = showing.cursor.map_or(now.square, |SquareCursor(square)| square);
        let rows = in_view(all_rows, [now.square[0], focus[0]], room.height / height);
        let columns = in_view(all_columns, [now.square[1], focus[1]], room.width / width);
        let size = Size::new(cells(columns.len()) * width, cells(rows.len()) * height);
        let area = middle(area, axis.width + size.width + heaps, size.height + axis.height);
        let place = |[row, column]: Square| {
            let (row, column) = (row as usize, column as usize);
            let is_shown = rows.contains(&row) && columns.contains(&column);
            is_shown.then(|| {
                part(
                    area,
                    axis.width + cells(column - columns.start) * width,
                    cells(rows.end - 1 - row) * height,
                    width,
                    height,
                )
            })
        };
        let squares = || rows.clone().flat_map(|row| columns.clone().map(move |column| [row as u64, column as u64]));
        // The reply that would punish the marked move.
        let reply = showing.marked.filter(|_| self.0.picture.is_some()).map(|_| Queen::new(focus));
        let reply = reply.and_then(|next| Some((next.clone(), next.winning_moves().next()?)));
        squares().for_each(|square| self.square(square, reply.as_ref(), place(square).unwrap_or_default(), buf));
        // After every square, since a piece's shadow falls on its neighbours.
        squares().for_each(|square| self.marks(square, place(square).unwrap_or_default(), buf));
        let came_from =
            showing.last.and_then(|(last, _)| place([0, 1].map(|heap| now.square[heap] + last.taken()[heap])));
        if let Some((from, (_, role))) = came_from.zip(showing.last) {
            self.sign("○", Ring(self.0.ui.skin.rgb(role)), role, from, buf);
        }
        if let Some(to) = place(now.square) {
            let on_the_way = came_from.and_then(|from| self.0.sliding(from, to));
            self.queen(on_the_way.unwrap_or(to), buf);
        }
        if let Some(to) = place(now.square).filter(|_| showing.cursor == Some(SquareCursor(now.square))) {
            // The queen's picture has covered the cursor.
            self.marks(now.square, to, buf);
        }
        if showing.players.is_some() {
            self.axes([rows.clone(), columns.clone()], focus, Size::new(width, height), area, buf);
            let heaps = part(area, AXIS_WIDTH + size.width + 2, 0, HEAPS_WIDTH, size.height + 1);
            for heap in 0..2 {
                self.heap(heap.into(), part(heaps, 0, heap * (heaps.height / 2), heaps.width, heaps.height / 2), buf);
            }
        }
    }
}

/// Holds both the queen and the marked square where it can, and always the marked one.
fn in_view(count: usize, [queen, marked]: [u64; 2], room: u16) -> Range<usize> {
    let first =
        (queen as usize + 1).saturating_sub(room.into()).min((marked as usize).saturating_sub((room > 2).into()));
    first..count.min(first + usize::from(room))
}

/// Whether `square` lies between a queen and the end of her move.
fn is_on_the_way(queen: &Queen, slide: Slide, square: Square) -> bool {
    queen.slide_to(square).is_some_and(|part| part.direction == slide.direction && part.distance < slide.distance)
}

impl Chessboard<'_> {
    fn square(&self, square: Square, reply: Option<&(Queen, Slide)>, area: Rect, buf: &mut Buffer) {
        let BoardView { ui, now, showing, picture, .. } = self.0;
        let (slide, shade) = (now.slide_to(square), (square[0] + square[1] + 1) as usize % 2);
        let (is_marked, is_safe) = (slide.is_some() && slide == showing.marked, picture.is_some() && is_safe(square));
        let is_small = area.height == 1;
        let best = picture.copied().flatten().filter(|&best| is_on_the_way(now, best, square));
        let reply = reply.filter(|(next, reply)| is_on_the_way(next, *reply, square)).map(|&(_, reply)| reply);
        let (ground, role) = match slide {
            _ if is_marked => (MARKED, Role::Accent),
            _ if square == now.square => (if area.height <= 3 { THRONE } else { LIT[shade] }, Role::Gold),
            _ if showing.cursor == Some(SquareCursor(square)) => (OUT_OF_REACH, Role::Muted),
            _ if is_safe && is_small => (SAFE, Role::Good),
            _ if reply.is_some() => (REPLY, Role::Bad),
            Some(_) => (LIT[shade], Role::Accent),
            None => (WOOD[shade], Role::Muted),
        };
        let has_cursor = showing.cursor == Some(SquareCursor(square));
        let flat = if has_cursor && is_small { ui.skin.marked() } else { ui.skin.style(role) };
        buf.set_style(area, ui.skin.paint(ground).map_or(flat, |ground| ui.skin.style(Role::Ink).bg(ground)));
        let arrow = |slide: Slide| match slide.direction {
            Direction::Left => "←",
            Direction::Diagonal => "╱",
            Direction::Down => "↓",
        };
        let sign = match best.or(reply) {
            _ if square == [0, 0] && !is_safe => "★",
            Some(slide) => arrow(slide),
            None if ui.skin.is_painted() || is_safe || square == now.square => "",
            None if slide.is_some() => "+",
            None => "·",
        };
        Clipped::line(Span::raw(sign).bold()).centred().render(area, buf);
        self.0.offer(area, SquareCursor(square));
    }

    fn marks(&self, square: Square, area: Rect, buf: &mut Buffer) {
        let BoardView { now, showing, picture, .. } = self.0;
        let is_safe = picture.is_some() && is_safe(square);
        if is_safe && square != now.square {
            self.sign("◆", Ball(SAFE), Role::Good, area, buf);
        }
        if showing.cursor == Some(SquareCursor(square)) {
            let line = row(area, area.height.saturating_sub(1) / 2);
            Span::raw("◂").into_right_aligned_line().render(line, buf);
            Span::raw(if is_safe && area.width == 2 { "◆" } else { "▸" }).render(line, buf);
        }
    }

    fn queen(&self, area: Rect, buf: &mut Buffer) {
        let skin = &self.0.ui.skin;
        if !(2..=3).contains(&area.height) || skin.ascii {
            return self.sign(if skin.ascii { "Q" } else { "♛" }, Crown, Role::Gold, area, buf);
        }
        // So few pixels make only a blot of the sprite, and quarter blocks have twice as many across.
        let ink = skin.paint_or(BODY, Role::Gold);
        Text::styled("▌▐▌▐\n▜██▛", Style::new().fg(ink)).render(middle(area, 4, 2), buf);
    }

    /// A piece on a square, or a letter for it on one that is too small.
    fn sign(&self, letter: &str, shape: impl Shape, role: Role, area: Rect, buf: &mut Buffer) {
        let skin = &self.0.ui.skin;
        if area.height > 1 && !skin.ascii {
            let diameter = f32::from(area.width) * if role == Role::Gold { 1.0 } else { 0.8 };
            return Sprite::new(self.0.ui, shape, role).diameter(diameter).render(area, buf);
        }
        let style = if skin.is_painted() { Style::new() } else { skin.style(role) };
        Clipped::line(Span::styled(letter, style.bold())).centred().render(area, buf);
    }

    fn axes(&self, [rows, columns]: [Range<usize>; 2], focus: Square, square: Size, area: Rect, buf: &mut Buffer) {
        let label = |number: usize, heap: usize| match number as u64 == focus[heap] {
            true => self.0.ui.bold(number.to_string(), Role::Accent),
            false => self.0.ui.span(number.to_string(), Role::Muted),
        };
        let bottom = cells(rows.len()) * square.height;
        for (y, row) in (0..).zip(rows.rev()) {
            let beside = part(area, 0, y * square.height + (square.height - 1) / 2, AXIS_WIDTH - 1, 1);
            label(row, 0).into_right_aligned_line().render(beside, buf);
        }
        // Numbers of two digits would run together under the narrowest squares.
        let is_labelled = |column: usize| square.width > 2 || columns.end <= 10 || column as u64 % 2 == focus[1] % 2;
        for (x, column) in (0..).zip(columns.clone()).filter(|&(_, column)| is_labelled(column)) {
            label(column, 1)
                .into_centered_line()
                .render(part(area, AXIS_WIDTH + x * square.width, bottom, square.width, 1), buf);
        }
    }

    /// Its name and size and then, if they fit, its tokens.
    fn heap(&self, heap: usize, area: Rect, buf: &mut Buffer) {
        let BoardView { ui, now, showing, .. } = self.0;
        let (tokens, taken) = (now.square[heap], showing.marked.map_or(0, |marked| marked.taken()[heap]));
        let left = if taken > 0 { format!(" → {}", tokens - taken) } else { String::new() };
        let name = ui.span(["row ", "column "][heap], Role::Muted);
        let mut lines =
            vec![Line::from(vec![name, ui.bold(tokens.to_string(), Role::Text), ui.bold(left, Role::Accent)])];
        let fits = |per_row: u64| tokens.div_ceil(per_row) < area.height.into();
        if let Some((per_row, gap)) =
            [(TOKENS_A_ROW, " "), (2 * TOKENS_A_ROW, "")].into_iter().find(|&(per_row, _)| fits(per_row))
        {
            let token = |token: u64| match token + taken < tokens {
                true => ui.span(format!("●{gap}"), Role::Token),
                false => ui.span(format!("○{gap}"), Role::Text),
            };
            lines.extend(
                (0..tokens)
                    .step_by(per_row as usize)
                    .map(|first| (first..tokens.min(first + per_row)).map(token).collect()),
            );
        }
        Paragraph::new(lines).render(area, buf);
    }
}
