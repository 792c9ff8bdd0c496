//! The picture of the tower itself, with a block of stone for each floor and battlements on top.

use ratatui::{buffer::Buffer, layout::Rect, style::Style, text::Span, widgets::Widget};

use crate::{
    play::tower::{Climb, FLOORS, Verdict},
    ui::{
        Ui,
        colour::{Rgb, lit},
        geometry::{part, row},
        paint::{Canvas, Felt},
        theme::Role,
    },
};

pub(super) const NIGHT: Rgb = [34, 30, 72];
pub(super) const STONE: Rgb = [92, 96, 120];
const PRESENT: Rgb = [232, 184, 60];
const WON: Rgb = [58, 132, 92];
const LOST: Rgb = [160, 58, 66];
/// How much light the left edge, the right edge and the mortar have.
const LIT_EDGE: f32 = 1.15;
const SHADED_EDGE: f32 = 0.78;
const MORTAR: f32 = 0.55;
/// In an area this tall, a floor has three rows and not two.
const HEIGHT_FOR_TALL_FLOORS: u16 = 38;

pub(super) struct Masonry<'a> {
    pub(super) ui: &'a Ui,
    pub(super) climb: &'a Climb,
    pub(super) floor_in_view: usize,
}

impl Masonry<'_> {
    /// How wide the picture is, at the side of this area.
    pub(super) fn width(area: Rect) -> u16 {
        if area.height >= HEIGHT_FOR_TALL_FLOORS { 13 } else { 7 }
    }

    /// The colour of a floor, its role where nothing is painted, and what is written on it.
    fn look(&self, number: usize) -> (Rgb, Role, String) {
        let pointer = if number == self.floor_in_view { "▸" } else { " " };
        match self.climb.verdicts().get(number - 1) {
            Some(verdict @ Verdict::Lost) => (LOST, Role::Bad, format!("{pointer}{} ", verdict.sign())),
            Some(verdict) => (WON, Role::Good, format!("{pointer}{} ", verdict.sign())),
            None if number == self.floor_in_view => (PRESENT, Role::Gold, format!("▸{number:<2}")),
            None if self.climb.floors[number - 1].new_rule.is_some() => (STONE, Role::Muted, " ? ".into()),
            None => (STONE, Role::Muted, format!("{number:^3}")),
        }
    }

    fn draw_floor(&self, number: usize, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let (colour, role, label) = self.look(number);
        let canvas = Canvas { ui, area };
        let height = 2 * area.height;
        canvas.fill(Rect::new(0, 0, area.width, height), colour, buf);
        canvas.fill(Rect::new(0, 0, 1, height), lit(colour, LIT_EDGE), buf);
        canvas.fill(Rect::new(area.width.saturating_sub(1), 0, 1, height), lit(colour, SHADED_EDGE), buf);
        canvas.fill(Rect::new(0, height.saturating_sub(1), area.width, 1), lit(colour, MORTAR), buf);

        let label = if ui.skin.is_painted() {
            Span::styled(label, Style::new().bold())
        } else {
            ui.bold(format!("[{label}]"), role)
        };
        label.into_centered_line().render(row(area, area.height.saturating_sub(1) / 2), buf);
    }
}

impl Widget for Masonry<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let floor_rows = if area.height >= HEIGHT_FOR_TALL_FLOORS { 3 } else { 2 };
        // The top row is kept for the battlements.
        let room_for = usize::from(area.height.saturating_sub(1) / floor_rows).min(FLOORS);
        let lowest = self.floor_in_view.saturating_sub(room_for / 2).clamp(1, FLOORS + 1 - room_for.max(1));
        let wall = part(area, 1, 0, area.width.saturating_sub(2), area.height);

        Felt { ui, colour: NIGHT }.under(area, buf, |buf| {
            let mut top = area.height;
            for number in lowest..lowest + room_for {
                top -= floor_rows;
                self.draw_floor(number, part(wall, 0, top, wall.width, floor_rows), buf);
            }
            let above = part(wall, 0, top.saturating_sub(1), wall.width, top.min(1));
            if lowest + room_for > FLOORS {
                battlements(above, buf, ui);
            } else {
                Canvas { ui, area: above }.fill(Rect::new(0, 0, wall.width, 1), lit(STONE, SHADED_EDGE), buf);
                Canvas { ui, area: above }.fill(Rect::new(0, 1, wall.width, 1), lit(STONE, MORTAR), buf);
            }
        });
    }
}

fn battlements(area: Rect, buf: &mut Buffer, ui: &Ui) {
    let canvas = Canvas { ui, area };
    canvas.fill(Rect::new(0, 1, area.width, 1), lit(STONE, LIT_EDGE), buf);
    for x in (0..area.width).step_by(2) {
        canvas.dot(x, 0, lit(STONE, LIT_EDGE), buf);
    }
}
