//! Draws the rectangle as large as it fits, divided into the squares that this move can cut.
//!
//! The coach and the preview also show all the smaller squares that later moves will cut.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect, Size,
    },
    text::{Line, Span},
    widgets::{Block, Borders, Fill, Widget},
};

use super::position::{Rectangle, Run};
use crate::{
    rules::{Board, BoardView, Mark, Outline, Solved},
    ui::{
        colour::{self, Rgb, WHITE},
        geometry::{cells, middle, part, row},
        paint::{Canvas, TINTS},
        theme::Role,
        widgets::Clipped,
    },
};

/// The room for the length of the short side. The same margin is left on the right, to keep the rectangle centred.
const SIDE_LABEL_WIDTH: u16 = 4;
const LEAST_HEIGHT_FOR_A_TOP_LABEL: u16 = 6;
/// A very thin rectangle is drawn this many rows tall, so that it can be seen.
const LEAST_DRAWN_HEIGHT: u16 = 2;
const LEAST_WIDTH_FOR_ARROWS: u16 = 8;
const LEAST_WIDTH_FOR_A_FULL_NOTE: u16 = 70;

/// The colour of the part that this move cannot cut.
const REMAINDER: (Rgb, Role) = ([150, 165, 195], Role::Muted);
const MARKED: (Rgb, Role) = ([250, 245, 235], Role::Accent);
/// Each size of square takes the next of these colours.
const TINTS_BY_SIZE: [(Rgb, Role); 4] = [TINTS[2], TINTS[1], TINTS[0], TINTS[3]];

const MOST_FIGURE_WIDTH: f64 = 14.0;
const MOST_FIGURE_HEIGHT: f64 = 4.0;

impl Board for Rectangle {
    type Cursor = u64;

    const TABLE: Rgb = [24, 46, 84];

    fn widget<'a>(view: BoardView<'a, Self>) -> impl Widget + 'a {
        RectangleWidget(view)
    }

    fn figure(&self) -> Vec<Mark> {
        let scale = f64::min(MOST_FIGURE_WIDTH / self.long as f64, MOST_FIGURE_HEIGHT / self.short as f64);
        let width = scale * self.long as f64;
        let height = scale * self.short as f64;

        let mut marks = Vec::new();
        for index in 0..self.squares_that_fit() {
            let x = (index as f64 + 0.5) * height;
            marks.push(Mark::new(Outline::Square, [x, 0.0], height, ""));
        }
        let centre = [width / 2.0, 0.0];
        marks.push(Mark { outline: Outline::Square, centre, size: [width, height], label: String::new() });
        marks.push(Mark::text([width / 2.0, -height / 2.0 - 0.5], self.long));
        marks.push(Mark::text([-0.8, 0.0], self.short));
        marks
    }
}

/// The largest size, in cells, at which the rectangle fits the room. A cell is twice as tall as it is wide.
fn size_on_screen(rectangle: &Rectangle, room: Size) -> Size {
    let long = rectangle.long as f64;
    let short = rectangle.short as f64;
    let columns_per_unit = f64::min(f64::from(room.width) / long, 2.0 * f64::from(room.height) / short);
    let width = (columns_per_unit * long).round() as u16;
    let height = (columns_per_unit * short / 2.0).round() as u16;
    Size::new(width, height.max(LEAST_DRAWN_HEIGHT))
}

/// A point of the rectangle, in the units of its sides, from its top left corner.
#[derive(Clone, Copy)]
struct Point {
    x: u64,
    y: u64,
}

/// The cells between two points of a rectangle that is drawn to fill `area`.
fn cells_between(top_left: Point, bottom_right: Point, rectangle: &Rectangle, area: Rect) -> Rect {
    let nearest_column = |x: u64| cells((x * u64::from(area.width) + rectangle.long / 2) / rectangle.long);
    let nearest_row = |y: u64| cells((y * u64::from(area.height) + rectangle.short / 2) / rectangle.short);
    let left = nearest_column(top_left.x);
    let top = nearest_row(top_left.y);
    let right = nearest_column(bottom_right.x);
    let bottom = nearest_row(bottom_right.y);
    part(area, left, top, right - left, bottom - top)
}

struct RectangleWidget<'a>(BoardView<'a, Rectangle>);

impl Widget for RectangleWidget<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let BoardView { ui, now, showing, picture, .. } = self.0;
        if now.short == 0 {
            Clipped::line(ui.span("Every square is cut.", Role::Muted)).centred().render(area, buf);
            return;
        }

        let is_preview = showing.players.is_none();
        let margin = if is_preview { 0 } else { SIDE_LABEL_WIDTH };
        let top_label_height = if is_preview || area.height < LEAST_HEIGHT_FOR_A_TOP_LABEL { 0 } else { 1 };
        let note_height = if is_preview { 0 } else { 1 };
        let [area, note] = Layout::vertical([Min(0), Length(note_height)]).areas(area);
        let below_label = part(area, 0, top_label_height, area.width, area.height);
        let room = Size::new(area.width.saturating_sub(2 * margin), below_label.height);
        let size = size_on_screen(now, room);
        let full_size = middle(below_label, size.width, size.height);

        // After a cut, what is left grows from the far corner until it has its full size.
        let far_corner =
            part(full_size, full_size.width * 2 / 3, full_size.height / 3, full_size.width, full_size.height);
        let drawn = self.0.sliding(far_corner, full_size).unwrap_or(full_size);
        self.draw_squares(drawn, picture.is_some() || is_preview, buf);

        if !is_preview {
            self.draw_side_labels(full_size, top_label_height, buf);
            Clipped::line(self.note(note.width)).centred().render(note, buf);
        }
    }
}

impl RectangleWidget<'_> {
    fn draw_side_labels(&self, rectangle: Rect, top_label_height: u16, buf: &mut Buffer) {
        let BoardView { ui, now, .. } = self.0;
        let above = Rect { y: rectangle.y.saturating_sub(1), height: top_label_height, ..rectangle };
        ui.bold(format!("← {} →", now.long), Role::Text).into_centered_line().render(above, buf);

        let middle_row = row(rectangle, rectangle.height.saturating_sub(1) / 2);
        let beside =
            Rect { x: rectangle.x.saturating_sub(SIDE_LABEL_WIDTH), width: SIDE_LABEL_WIDTH - 1, ..middle_row };
        ui.bold(now.short.to_string(), Role::Text).into_right_aligned_line().render(beside, buf);
    }

    /// The largest squares run to the right. Those of the next size run downward in what is left, and so on in turn.
    fn draw_squares(&self, area: Rect, shows_every_size: bool, buf: &mut Buffer) {
        let BoardView { now, showing, .. } = self.0;
        let mut corner = Point { x: 0, y: 0 };
        for (run_index, Run { side, count }) in now.runs().into_iter().enumerate() {
            let can_be_cut = run_index == 0;
            if !can_be_cut && !shows_every_size {
                let remainder = cells_between(corner, Point { x: now.long, y: now.short }, now, area);
                self.draw_square(remainder, REMAINDER, String::new(), buf);
                return;
            }
            for number in 1..=count {
                let far_corner = Point { x: corner.x + side, y: corner.y + side };
                let square = cells_between(corner, far_corner, now, area);
                let is_marked = can_be_cut && showing.marked.is_some_and(|marked| number <= marked);
                let tint = if is_marked { MARKED } else { TINTS_BY_SIZE[run_index % TINTS_BY_SIZE.len()] };
                let has_arrows = is_marked && square.width >= LEAST_WIDTH_FOR_ARROWS;
                let label = if has_arrows { format!("▸ {side} ◂") } else { side.to_string() };
                self.draw_square(square, tint, label, buf);
                if can_be_cut {
                    self.0.offer(square, number);
                }
                if run_index.is_multiple_of(2) {
                    corner.x += side;
                } else {
                    corner.y += side;
                }
            }
        }
    }

    fn draw_square(&self, area: Rect, tint: (Rgb, Role), label: String, buf: &mut Buffer) {
        let skin = &self.0.ui.skin;
        let (colour, role) = tint;
        if skin.is_painted() {
            self.paint_tile(area, colour, buf);
        } else {
            let filling = if tint == MARKED { "▒" } else { " " };
            Fill::new(filling).style(skin.style(role)).render(area, buf);
            let has_room_for_a_box = area.height > 2 && area.width > 3;
            let borders = if has_room_for_a_box { Borders::ALL } else { Borders::LEFT | Borders::RIGHT };
            Block::new().borders(borders).style(skin.style(role)).render(area, buf);
        }
        if label.chars().count() < area.width.into() {
            let style = skin.paint(colour).map_or(skin.style(role), |ground| skin.style(Role::Ink).bg(ground));
            Clipped::line(Span::styled(label, style.bold())).centred().render(area, buf);
        }
    }

    /// Paints a tile with a light edge at its top and left, and a dark one at its bottom and right.
    fn paint_tile(&self, area: Rect, colour: Rgb, buf: &mut Buffer) {
        let ui = self.0.ui;
        let canvas = Canvas { ui, area };
        let tile = Rect::new(0, 0, area.width, 2 * area.height);
        let without_dark_edge = Rect::new(0, 0, tile.width.saturating_sub(1).max(1), tile.height.saturating_sub(1));
        canvas.fill(tile, colour::lit(colour, 0.55), buf);
        if area.height > 2 {
            canvas.fill(without_dark_edge, colour::mix(colour, WHITE, 0.35), buf);
            canvas.fill(part(without_dark_edge, 1, 1, tile.width, tile.height), colour, buf);
        } else {
            canvas.fill(without_dark_edge, colour, buf);
        }
    }

    /// Says what the marked move leaves. The coach adds who would then have the next choice.
    fn note(&self, width: u16) -> Line<'static> {
        let BoardView { ui, now, showing, picture, .. } = self.0;
        let after_marked = showing.marked.and_then(|count| now.play(count).ok());
        let Some((count, next)) = showing.marked.zip(after_marked) else {
            return ui.span(format!("{} by {}", now.long, now.short), Role::Text).into();
        };
        let marked_move = format!(" cut {count} of {} ", now.squares_that_fit());
        let mut line = Line::from(Span::styled(marked_move, ui.skin.marked()));
        if next.short == 0 {
            return line;
        }

        let is_coached = picture.is_some();
        let is_wide = width >= LEAST_WIDTH_FOR_A_FULL_NOTE;
        if is_wide || !is_coached {
            line.push_span(ui.span(format!(" This leaves {} by {}.", next.long, next.short), Role::Text));
        }
        if is_coached {
            line.push_span(if next.value() < 0 {
                ui.bold(" The next choice is yours. ✓", Role::Good)
            } else {
                ui.bold(" The next choice is theirs. ✗", Role::Bad)
            });
        }
        line
    }
}
