//! Who was winning after each move, with the slips marked beneath.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    widgets::{Fill, Widget},
};

use super::Review;
use crate::{
    play::review::{Slip, standing},
    ui::{
        Ui,
        drawn::Target,
        geometry::{cells, part, row, window},
        theme::Role,
    },
};

const NAME_WIDTH: u16 = 11;

pub(super) struct Graph<'a> {
    pub(super) ui: &'a Ui,
    pub(super) review: &'a Review,
}

impl Widget for Graph<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, review } = self;
        let round = &review.round;
        let standings: Vec<i64> =
            round.history.positions().iter().map(|position| standing(position, round.you)).collect();
        let largest = standings.iter().map(|value| value.abs()).max().unwrap_or(0).max(1);
        let [names, plot] =
            Layout::horizontal([Length(if area.height > 2 { NAME_WIDTH } else { 0 }), Min(0)]).areas(area);
        let [area, marks] = Layout::vertical([Min(0), Length(1)]).areas(plot);
        for (player, y) in round.seated_players().into_iter().zip([0, area.height.saturating_sub(1)]) {
            ui.span(player.name, player.role).render(row(names, y), buf);
        }

        let pitch = (area.width / cells(standings.len())).clamp(1, 12);
        let width = (pitch - 1).max(1);
        for (x, after) in (0..).zip(window(standings.len(), review.at() + 1, (area.width / pitch).into())) {
            let column = part(area, x * pitch, 0, width, area.height);
            signed_bar(standings[after] as f64 / largest as f64, column, buf, ui);
            let mark = part(marks, x * pitch, 0, width, 1);
            let Some(number) = after.checked_sub(1) else {
                ui.span(if width >= 5 { "start" } else { "" }, Role::Muted).into_centered_line().render(mark, buf);
                continue;
            };
            let (sign, role) = match review.judged[number].slip() {
                Some(Slip::Cost(_)) => ("?", Role::Bad),
                Some(_) => ("✗", Role::Bad),
                None => ("", Role::Muted),
            };
            let text = Some(format!("{after}{sign}")).filter(|text| text.chars().count() <= width.into());
            ui.bold(text.unwrap_or(if sign.is_empty() { "·" } else { sign }.into()), role)
                .into_centered_line()
                .render(mark, buf);
            if number == review.at() {
                buf.set_style(mark, ui.skin.marked());
            }
            ui.target(column.union(mark), Target::Row(number));
        }
    }
}

/// From the middle of `area`, up for a `share` above zero and down for one below, in half cells.
fn signed_bar(share: f64, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let length = (share.abs() * f64::from(area.height)).ceil() as u16;
    let (halves, role) = if share > 0.0 {
        (area.height - length..area.height, Role::You)
    } else {
        (area.height..area.height + length, Role::Rival)
    };
    if length == 0 {
        Fill::new("─").style(ui.skin.style(Role::Muted)).render(row(area, area.height / 2), buf);
    }
    for y in 0..area.height {
        let glyph = match (halves.contains(&(2 * y)), halves.contains(&(2 * y + 1))) {
            (true, true) => "█",
            (true, false) => "▀",
            (false, true) => "▄",
            (false, false) => continue,
        };
        Fill::new(glyph).style(ui.skin.style(role)).render(row(area, y), buf);
    }
}
