//! Draws a race's track: a square for every total from 0 to the finish, in rows.
//!
//! While the coach is on, a row holds a whole number of periods, so that the safe totals line up in columns.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::{Style, Stylize},
    text::Span,
    widgets::Widget,
};

use super::position::{Nim, Take};
use crate::{
    rules::{BoardView, Playable},
    ui::{
        colour::Rgb,
        geometry::{cells, middle, part, window},
        paint::{Ball, Sprite},
        theme::Role,
        widgets::Clipped,
    },
};

const TALLEST_SQUARE: u16 = 5;
/// A square may be stretched this many cells wider than a true square.
const MOST_STRETCH: u16 = 4;
/// Only a square of at least this width has a gap to its right, and only one of this height has a gap below.
const SIZE_FOR_A_GAP: Size = Size::new(5, 3);

const AHEAD_LIGHT: Rgb = [176, 84, 60];
const AHEAD_DARK: Rgb = [158, 72, 52];
const BEHIND: Rgb = [92, 62, 54];
const IN_REACH: Rgb = [240, 220, 180];
const MARKED: Rgb = [120, 190, 255];
const SAFE: Rgb = [90, 205, 120];
const FINISH: Rgb = [255, 205, 60];

pub(super) struct Track<'a> {
    pub(super) view: &'a BoardView<'a, Nim>,
}

/// How many squares go in a row, and how large each one is.
#[derive(Clone, Copy)]
struct Rows {
    per_row: u16,
    square: Size,
}

impl Rows {
    /// The rows that give the tallest squares. Their length is a multiple of the period if possible, or else round.
    fn fitting(squares: u16, period: Option<u16>, room: Size) -> Self {
        let digits = cells((squares - 1).to_string().len());
        let narrowest_square = digits.max(2) + 1;
        let most_per_row = (room.width / narrowest_square).max(1);
        let step = period.into_iter().chain([10, 5]).find(|&step| step <= most_per_row).unwrap_or(1);
        let longest = most_per_row / step * step;

        // Going from long rows to short, a tie goes to the shorter rows.
        let mut best = Self::of_length(longest, squares, room);
        for per_row in (step..longest).step_by(step.into()).rev() {
            let rows = Self::of_length(per_row, squares, room);
            if rows.square.height > 0 && rows.square.height >= best.square.height {
                best = rows;
            }
        }
        // If nothing fits, the longest rows are used, and the track scrolls.
        best.square.height = best.square.height.max(1);
        best
    }

    /// The squares have no height if there are more rows than the room holds.
    fn of_length(per_row: u16, squares: u16, room: Size) -> Self {
        let per_row = per_row.min(squares);
        let most_width = room.width / per_row;
        let most_height = room.height / squares.div_ceil(per_row);
        let height = most_height.min(most_width / 2).min(TALLEST_SQUARE);
        let width = most_width.min(2 * height.max(1) + MOST_STRETCH);
        Self { per_row, square: Size::new(width, height) }
    }
}

/// Where the squares are on the screen.
struct TrackLayout {
    rows: Rows,
    rows_shown: Range<usize>,
    area: Rect,
}

impl TrackLayout {
    /// If the rows do not all fit, those around the total `focus` are shown.
    fn new(squares: u16, period: Option<u16>, focus: u16, area: Rect) -> Self {
        let rows = Rows::fitting(squares, period, area.as_size());
        let Rows { per_row, square } = rows;
        let row_count = squares.div_ceil(per_row);
        let rows_shown = window(row_count.into(), (focus / per_row).into(), (area.height / square.height).into());
        let area = middle(area, per_row * square.width, cells(rows_shown.len()) * square.height);
        Self { rows, rows_shown, area }
    }

    /// The square of a total, if it is in view.
    fn square_of(&self, total: u64) -> Option<Rect> {
        let Rows { per_row, square } = self.rows;
        let row = cells(total) / per_row;
        if !self.rows_shown.contains(&row.into()) {
            return None;
        }
        let x = cells(total) % per_row * square.width;
        let y = (row - cells(self.rows_shown.start)) * square.height;
        Some(part(self.area, x, y, square.width, square.height))
    }
}

impl Widget for Track<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let &BoardView { now, showing, picture, .. } = self.view;
        let period = if picture.is_some() { now.grundy.period().map(|period| cells(period.length)) } else { None };
        let focus = self.total_now() + showing.marked.map_or(0, |take| take.count);
        let layout = TrackLayout::new(cells(self.finish() + 1), period, cells(focus), area);
        for total in 0..=self.finish() {
            if let Some(square) = layout.square_of(total) {
                self.draw_square(total, square, buf);
            }
        }
        self.draw_runner(&layout, buf);
    }
}

impl Track<'_> {
    fn total_now(&self) -> u64 {
        self.view.now.number_shown(self.view.now.pieces())
    }

    fn finish(&self) -> u64 {
        self.view.now.race_to.unwrap_or(0)
    }

    /// The runner has the colour of whoever moved last.
    fn runner_role(&self) -> Role {
        self.view.showing.last.map_or(Role::Token, |(_, role)| role)
    }

    /// The move that reaches a total, if there is one.
    fn move_to(&self, total: u64) -> Option<Take> {
        let count = total.checked_sub(self.total_now())?;
        self.view.now.takes().allows(count).then_some(Take { heap: 0, count })
    }

    fn is_marked(&self, total: u64) -> bool {
        self.move_to(total).is_some_and(|take| self.view.showing.marked == Some(take))
    }

    /// Safe totals are shown only by the coach, and only from the runner on.
    fn is_shown_safe(&self, total: u64) -> bool {
        self.view.picture.is_some() && total >= self.total_now() && self.view.now.is_safe(self.finish() - total)
    }

    fn draw_square(&self, total: u64, area: Rect, buf: &mut Buffer) {
        let skin = &self.view.ui.skin;
        let (colour, role) = self.square_colour(total, area);
        let style = match skin.paint(colour) {
            Some(background) => Style::new().bg(background),
            None if self.is_marked(total) => skin.marked(),
            None => skin.style(role),
        };
        let face = without_gaps(area);
        buf.set_style(face, style);

        let take = self.move_to(total);
        let sign = self.sign(total);
        let mut text = Span::raw(format!("{sign}{total}"));
        if take.is_some() || !sign.is_empty() {
            text = text.bold();
        }
        Clipped::line(text).centred().render(face, buf);
        if let Some(take) = take {
            self.view.offer(area, take);
        }
    }

    /// A square's colour, and the role that stands in for it on a terminal with few colours.
    fn square_colour(&self, total: u64, area: Rect) -> (Rgb, Role) {
        if self.is_marked(total) {
            (MARKED, Role::Accent)
        } else if total == self.total_now() && area.height == 1 {
            // The square is too small to hold the runner, so it takes the runner's colour.
            (self.view.ui.skin.rgb(self.runner_role()), self.runner_role())
        } else if self.is_shown_safe(total) {
            (SAFE, Role::Good)
        } else if total == self.finish() {
            (FINISH, Role::Gold)
        } else if self.move_to(total).is_some() {
            (IN_REACH, Role::Text)
        } else if total <= self.total_now() {
            (BEHIND, Role::Muted)
        } else {
            (chequered(area), Role::Muted)
        }
    }

    fn sign(&self, total: u64) -> &'static str {
        if total == self.total_now() {
            "▸"
        } else if self.is_shown_safe(total) {
            "✓"
        } else if total == self.finish() {
            "★"
        } else if self.is_marked(total) {
            "▲"
        } else {
            ""
        }
    }

    /// The runner is a ball with the total on it. It slides from its last square while a move is animated.
    fn draw_runner(&self, layout: &TrackLayout, buf: &mut Buffer) {
        let &BoardView { ui, showing, .. } = self.view;
        let total = self.total_now();
        let Some(to) = layout.square_of(total).filter(|square| square.height > 1) else { return };
        let from = showing.last.and_then(|(last, _)| layout.square_of(total - last.count));
        let area = from.and_then(|from| self.view.sliding(from, to)).unwrap_or(to);

        let role = self.runner_role();
        let colour = ui.skin.rgb(role);
        Sprite::new(ui, Ball(colour), role).render(area, buf);
        let style = match ui.skin.paint(colour) {
            Some(background) => Style::new().bg(background),
            None => ui.skin.style(role).reversed(),
        };
        Clipped::line(Span::styled(total.to_string(), style.bold())).centred().render(area, buf);
    }
}

/// The part of a square that is coloured.
fn without_gaps(square: Rect) -> Rect {
    let width = if square.width >= SIZE_FOR_A_GAP.width { square.width - 1 } else { square.width };
    let height = if square.height >= SIZE_FOR_A_GAP.height { square.height - 1 } else { square.height };
    Rect { width, height, ..square }
}

/// The squares ahead of the runner are light and dark in turn, so that they stand apart even without gaps.
fn chequered(square: Rect) -> Rgb {
    let column = square.x / square.width.max(1);
    let row = square.y / square.height.max(1);
    if (column + row).is_multiple_of(2) { AHEAD_LIGHT } else { AHEAD_DARK }
}
