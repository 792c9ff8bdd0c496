//! A bar graph of who was winning at the start and after each move.
//!
//! A bar goes up where the player was winning, and down where the opponent was. The label under it has the number of
//! the move, and a sign if the move was a slip.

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
    rules::Value,
    ui::{
        Ui,
        drawn::Target,
        geometry::{cells, part, row, window},
        theme::Role,
    },
};

const NAME_WIDTH: u16 = 11;
const HEIGHT_FOR_NAMES: u16 = 3;
/// The most columns from one bar to the next.
const WIDEST_PITCH: u16 = 12;
const START_LABEL: &str = "start";

pub(super) struct Graph<'a> {
    pub(super) ui: &'a Ui,
    pub(super) review: &'a Review,
}

impl Widget for Graph<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let name_width = if area.height >= HEIGHT_FOR_NAMES { NAME_WIDTH } else { 0 };
        let [names, plot] = Layout::horizontal([Length(name_width), Min(0)]).areas(area);
        let [bars, labels] = Layout::vertical([Min(0), Length(1)]).areas(plot);
        let [you, rival] = self.review.round.seated_players();
        ui.span(you.name, you.role).render(row(names, 0), buf);
        ui.span(rival.name, rival.role).render(row(names, bars.height.saturating_sub(1)), buf);
        self.bars_and_labels(bars, labels, buf);
    }
}

impl Graph<'_> {
    fn bars_and_labels(&self, bars: Rect, labels: Rect, buf: &mut Buffer) {
        let Self { ui, review } = *self;
        let round = &review.round;
        let positions = round.history.positions();
        let standings: Vec<Value> = positions.iter().map(|position| standing(position, round.you)).collect();
        let largest = standings.iter().map(|value| value.abs()).max().unwrap_or(0).max(1);

        let pitch = (bars.width / cells(standings.len())).clamp(1, WIDEST_PITCH);
        let bar_width = (pitch - 1).max(1);
        let shown = window(standings.len(), review.at() + 1, (bars.width / pitch).into());
        for (slot, moves_made) in (0..).zip(shown) {
            let bar = part(bars, slot * pitch, 0, bar_width, bars.height);
            let label = part(labels, slot * pitch, 0, bar_width, 1);
            signed_bar(standings[moves_made] as f64 / largest as f64, bar, buf, ui);
            if moves_made > 0 {
                self.move_label(moves_made - 1, bar_width, label, buf);
                ui.target(bar.union(label), Target::Row(moves_made - 1));
            } else if bar_width >= cells(START_LABEL.len()) {
                ui.span(START_LABEL, Role::Muted).into_centered_line().render(label, buf);
            }
        }
    }

    /// Labels the move that has this index. Its number is left out if the bar is too narrow.
    fn move_label(&self, index: usize, bar_width: u16, area: Rect, buf: &mut Buffer) {
        let Self { ui, review } = *self;
        let (sign, role) = match review.judgements[index].slip() {
            Some(Slip::Cost(_)) => ("?", Role::Bad),
            Some(_) => ("✗", Role::Bad),
            None => ("", Role::Muted),
        };
        let numbered = format!("{}{sign}", index + 1);
        let text = if numbered.chars().count() <= bar_width.into() {
            numbered.as_str()
        } else if sign.is_empty() {
            "·"
        } else {
            sign
        };
        ui.bold(text, role).into_centered_line().render(area, buf);
        if index == review.at() {
            buf.set_style(area, ui.skin.marked());
        }
    }
}

/// Draws a bar from the middle of `area`. It reaches the top for a `share` of 1, and the bottom for a `share` of -1.
fn signed_bar(share: f64, area: Rect, buf: &mut Buffer, ui: &Ui) {
    // Lengths are counted in half rows from the top, so the axis is `area.height` of them down.
    let axis = area.height;
    let length = (share.abs() * f64::from(axis)).ceil() as u16;
    if length == 0 {
        Fill::new("─").style(ui.skin.style(Role::Muted)).render(row(area, area.height / 2), buf);
        return;
    }
    let filled = if share > 0.0 { axis - length..axis } else { axis..axis + length };
    let role = if share > 0.0 { Role::You } else { Role::Rival };
    for y in 0..area.height {
        let has_upper_half = filled.contains(&(2 * y));
        let has_lower_half = filled.contains(&(2 * y + 1));
        let glyph = match (has_upper_half, has_lower_half) {
            (true, true) => "█",
            (true, false) => "▀",
            (false, true) => "▄",
            (false, false) => continue,
        };
        Fill::new(glyph).style(ui.skin.style(role)).render(row(area, y), buf);
    }
}
