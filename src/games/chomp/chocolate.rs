//! The bar, with the marked bite lit. The coach marks its shape, or else the reply to that bite.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect, Size,
    },
    text::Span,
    widgets::{Fill, Widget},
};

use super::{
    bar::{Bar, Bite},
    explain::{Picture, rule_that_makes_safe},
};
use crate::{
    rules::{BoardView, Playable, Solved},
    ui::{
        colour,
        colour::Rgb,
        geometry::{cells, middle, part, window},
        paint::{Shape, Sprite},
        theme::Role,
        widgets::Clipped,
    },
};

const TALLEST_SQUARE: u16 = 6;
pub(super) const AXIS_WIDTH: u16 = 3;
const WIDTH_FOR_A_MARGIN: u16 = 30;
const CHOCOLATE: Rgb = [140, 84, 46];
const POISON: Rgb = [110, 200, 70];
const BITTEN: Rgb = [250, 232, 200];
const REPLY: Rgb = [225, 110, 95];
/// The arms of a mirror, and the square that sticks out of two lines.
const PICKED_OUT: Rgb = [215, 160, 60];

/// A square with a raised middle and bevelled edges.
#[derive(Hash)]
struct Square(Rgb);

impl Shape for Square {
    fn at(&self, x: f32, y: f32) -> Option<Rgb> {
        let light = match x.abs().max(y.abs()) {
            ..0.6 => 1.0 - 0.06 * (x + y),
            _ if x + y < 0.0 => 1.28,
            _ => 0.66,
        };
        Some(colour::lit(self.0, light))
    }
}

pub(super) struct Chocolate<'a>(pub(super) BoardView<'a, Bar>);

impl Widget for Chocolate<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let BoardView { ui, start, now, showing, picture } = self.0;
        let is_played = showing.players.is_some();
        let (axis, all_rows, all_columns) = (if is_played { AXIS_WIDTH } else { 0 }, start.rows.len(), start.rows[0]);
        let [area, note] = Layout::vertical([
            Min(0),
            Length((is_played && area.height > if picture.is_some() { cells(all_rows) + 1 } else { 12 }).into()),
        ])
        .areas(area);
        // The columns' numbers give way to the last row of chocolate.
        let numbers = u16::from(is_played && area.height != cells(all_rows));
        // A margin on the right balances the rows' numbers. A narrow table keeps only enough for the scrolling arrows.
        let margins = axis + if area.width >= WIDTH_FOR_A_MARGIN { axis } else { axis.min(2) };
        let room = Size::new(area.width.saturating_sub(margins), area.height.saturating_sub(numbers));
        let height = (room.height / cells(all_rows)).min(room.width / cells(2 * all_columns)).clamp(1, TALLEST_SQUARE);
        let width = if height == 1 && room.width >= cells(3 * all_columns) { 3 } else { 2 * height };
        let rows = window(all_rows, showing.marked.map_or(0, |bite| bite.row), (room.height / height).into());
        let table = middle(area, margins + cells(all_columns) * width, cells(rows.len()) * height + numbers);
        let next = showing.marked.and_then(|bite| now.play(bite).ok());
        let reply = next.as_ref().filter(|_| picture.is_some()).and_then(|next| next.winning_moves().next());
        let before = showing
            .played
            .split_last()
            .and_then(|(_, earlier)| earlier.iter().try_fold(start.clone(), |bar, &bite| bar.play(bite).ok()));
        let label = |number: usize, is_marked: bool| {
            ui.span((number + 1).to_string(), if is_marked { Role::Accent } else { Role::Muted })
        };
        for (y, row) in (0..).zip(rows.clone().rev()) {
            let beside = part(table, 0, y * height + (height - 1) / 2, axis.saturating_sub(1), 1);
            label(row, showing.marked.is_some_and(|bite| bite.row == row))
                .into_right_aligned_line()
                .render(beside, buf);
            for column in 0..start.rows[row] {
                let slot = part(table, axis + cells(column) * width, y * height, width, height);
                match showing.last {
                    _ if now.has(row, column) => self.square(Bite { row, column }, reply, slot, buf),
                    Some((_, role)) if before.as_ref().is_some_and(|before| before.has(row, column)) => {
                        self.crumb(role, slot, buf)
                    }
                    _ => ui.span("·", Role::Muted).render(middle(slot, 1, 1), buf),
                }
            }
        }
        for column in (0..all_columns).filter(|column| numbers > 0 && (width > 2 || *column < 9 || column % 2 == 1)) {
            let under = part(table, axis + cells(column) * width, cells(rows.len()) * height, width, 1);
            label(column, showing.marked.is_some_and(|bite| bite.column == column))
                .into_centered_line()
                .render(under, buf);
        }
        for (y, is_cut, sign) in
            [(0, rows.end < all_rows, "↑"), (cells(rows.len()).saturating_sub(1), rows.start > 0, "↓")]
        {
            ui.bold(if is_cut { sign } else { "" }, Role::Text)
                .render(part(table, axis + cells(all_columns) * width + 1, y, 1, 1), buf);
        }
        if let Some(next) = next.filter(|_| picture.is_some()) {
            Clipped::line(self.note(&next, reply)).centred().render(note, buf);
        }
    }
}

impl Chocolate<'_> {
    fn square(&self, here: Bite, reply: Option<Bite>, slot: Rect, buf: &mut Buffer) {
        let BoardView { ui, now, showing, picture, .. } = self.0;
        let Bite { row, column } = here;
        let wins = picture.is_some() && now.play(here).is_ok_and(|next| next.value() < 0);
        let is_picked_out = match picture {
            Some(Picture::Mirror) => row.min(column) == 0 && row.max(column) < now.rows.len().min(now.rows[0]),
            Some(Picture::TwoLines) => {
                (row == 0 && !now.has(1, column) && now.has(1, column.max(1) - 1))
                    || (column == 0 && !now.has(row, 1) && now.has(row.max(1) - 1, 1))
            }
            _ => false,
        };
        let is_bitten = showing.marked.is_some_and(|bite| bite.takes(row, column));
        let (colour, role) = match (row, column) {
            (0, 0) => (POISON, Role::Good),
            _ if is_bitten => (BITTEN, Role::Accent),
            _ if reply.is_some_and(|bite| bite.takes(row, column)) => (REPLY, Role::Bad),
            _ if is_picked_out => (PICKED_OUT, Role::Gold),
            _ => (CHOCOLATE, Role::Copper),
        };
        match ui.skin.paint(colour::lit(colour, if (row + column) % 2 == 0 { 1.0 } else { 0.82 })) {
            Some(ground) if slot.height == 1 => buf.set_style(slot, ui.skin.style(Role::Ink).bg(ground)),
            Some(_) => Sprite::new(ui, Square(colour), role).render(slot, buf),
            None => {
                let inside = part(slot, 0, (slot.height > 1).into(), slot.width.saturating_sub(1), slot.height);
                Fill::new(if is_bitten { "▒" } else { "█" }).style(ui.skin.style(role)).render(inside, buf);
            }
        }
        let sign = match (row, column) {
            (0, 0) => "×",
            _ if wins => "✓",
            _ if showing.marked == Some(here) => "▲",
            _ if reply == Some(here) => "✗",
            _ => "",
        };
        if !sign.is_empty() {
            let style = ui
                .skin
                .paint(colour)
                .map_or(ui.skin.style(role).reversed(), |ground| ui.skin.style(Role::Ink).bg(ground));
            Span::styled(sign, style.bold())
                .render(part(slot, slot.width.saturating_sub(1) / 2, slot.height / 2, 1, 1), buf);
        }
        self.0.offer(slot, here);
    }

    /// A square that has just been bitten shrinks away.
    fn crumb(&self, role: Role, slot: Rect, buf: &mut Buffer) {
        let ui = self.0.ui;
        match self.0.showing.moving.filter(|_| slot.height > 1) {
            Some(through) => Sprite::new(ui, Square(CHOCOLATE), role)
                .diameter((f32::from(slot.width) * (1.0 - through)).ceil())
                .render(slot, buf),
            None => ui.bold("○", role).render(middle(slot, 1, 1), buf),
        }
    }

    /// What the marked bite would leave.
    fn note(&self, next: &Bar, reply: Option<Bite>) -> Span<'static> {
        let (words, role) = match (reply, rule_that_makes_safe(next)) {
            (Some(reply), _) => (format!("✗ the reply is {}", next.describe(reply)), Role::Bad),
            _ if next.is_over() => ("✓ only the poison is left".into(), Role::Good),
            (_, Some(Picture::Mirror)) => (format!("✓ two arms of {}", next.rows[0] - 1), Role::Good),
            (_, Some(_)) => ("✓ two lines, one a square longer".into(), Role::Good),
            _ => ("✓ no reply beats this".into(), Role::Good),
        };
        self.0.ui.bold(words, role)
    }
}
