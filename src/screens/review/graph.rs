//! Who was winning after each move, with the slips marked beneath.

use ratatui::layout::Rect;

use super::Review;
use crate::{
    play::review::{Slip, standing},
    screens::canvas::Canvas,
    ui::{
        area::Area,
        drawn::Target,
        geometry::{cells, window},
        theme::Role,
    },
};

pub(crate) fn draw(canvas: &mut Canvas, review: &Review, mut area: Rect) {
    let round = &review.round;
    let standings: Vec<i64> = round.history.positions().iter().map(|position| standing(position, round.you)).collect();
    let largest = standings.iter().map(|value| value.abs()).max().unwrap_or(0).max(1);
    let mut names = area.cut_left(if area.height > 2 { 11 } else { 0 });
    let marks = area.cut_bottom(1);
    names.cut_bottom(1);
    canvas.left(names.cut_top(1), canvas.span(round.name(round.you), Role::You));
    canvas.left(names.cut_bottom(1), canvas.span(round.name(round.you.other()), Role::Rival));

    let pitch = (area.width / cells(standings.len())).clamp(1, 12);
    let width = (pitch - 1).max(1);
    for (x, place) in (0..).zip(window(standings.len(), review.at() + 1, (area.width / pitch).into())) {
        let column = area.part(x * pitch, 0, width, area.height);
        signed_bar(canvas, column, standings[place] as f64 / largest as f64);
        let mark = marks.part(x * pitch, 0, width, 1);
        let Some(number) = place.checked_sub(1) else {
            canvas.centre(mark, canvas.span(if width >= 5 { "start" } else { "" }, Role::Muted));
            continue;
        };
        let (sign, role) = match review.judged[number].slip() {
            Some(Slip::Cost(_)) => ("?", Role::Bad),
            Some(_) => ("✗", Role::Bad),
            None => ("", Role::Muted),
        };
        let text = Some(format!("{place}{sign}")).filter(|text| text.chars().count() <= width.into());
        canvas.centre(mark, canvas.bold(text.unwrap_or(if sign.is_empty() { "·" } else { sign }.into()), role));
        if number == review.at() {
            canvas.restyle(mark, canvas.skin.marked());
        }
        canvas.target(column.union(mark), Target::Row(number));
    }
}

/// From the middle of `area`, up for a `share` above zero and down for one below, in half cells.
fn signed_bar(canvas: &mut Canvas, area: Rect, share: f64) {
    let length = (share.abs() * f64::from(area.height)).ceil() as u16;
    let (halves, role) = if share > 0.0 {
        (area.height - length..area.height, Role::You)
    } else {
        (area.height..area.height + length, Role::Rival)
    };
    if length == 0 {
        canvas.fill(area.row(area.height / 2), '─', canvas.skin.style(Role::Muted));
    }
    for y in 0..area.height {
        let glyph = match (halves.contains(&(2 * y)), halves.contains(&(2 * y + 1))) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => continue,
        };
        canvas.fill(area.row(y), glyph, canvas.skin.style(role));
    }
}
