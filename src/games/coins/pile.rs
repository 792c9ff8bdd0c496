//! A player's name and total, beside the coins that make it up.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    style::Style,
    text::{Line, Span, Text},
    widgets::{Fill, Widget},
};

use super::{
    Coin, Coins, End,
    line::{face, metal},
};
use crate::{
    rules::{BoardView, Sitter},
    ui::{
        Ui,
        geometry::{cells, part, row},
        theme::Role,
        widgets::{Clipped, Figure},
    },
};

pub(super) struct Pile<'a> {
    pub(super) view: &'a BoardView<'a, Coins>,
    pub(super) player: Sitter,
}

impl Pile<'_> {
    fn taken(&self) -> Vec<Coin> {
        let mut line = self.view.now.whole_line().iter().copied();
        let in_turn = self.view.showing.played.iter().filter_map(|&end| match end {
            End::Left => line.next(),
            End::Right => line.next_back(),
        });
        in_turn.skip(self.player.seat as usize).step_by(2).collect()
    }
}

impl Widget for Pile<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (ui, taken, Sitter { seat, name, role }) = (self.view.ui, self.taken(), self.player);
        let total = self.view.now.money(self.view.now.total(seat)).to_string();
        if area.height <= 1 {
            let mut line =
                Line::from(vec![ui.span(format!("{name} "), role), ui.bold(format!("{total} "), Role::Text)]);
            let room = usize::from(area.width).saturating_sub(line.width() + 1);
            line.extend(taken.iter().rev().take(room).rev().map(|&pence| ui.span("●", metal(pence))));
            return Clipped::line(line).centred().render(area, buf);
        }
        let is_large = area.height >= 9 && !ui.skin.ascii && Figure::width(&total) <= area.width / 2;
        let area = area.inner(Margin::new(1, 0));
        let label_width = (area.width / 2).max(cells(total.chars().count().max(name.len())) + 1);
        let label = part(area, 0, 0, label_width.saturating_sub(if is_large { 3 } else { 1 }), area.height);
        let stacks = part(area, label_width, 0, area.width, area.height.saturating_sub(is_large.into()));
        if is_large {
            let (width, y) = (Figure::width(&total), label.height.saturating_sub(Figure::HEIGHT + 1));
            let figure = part(label, label.width.saturating_sub(width), y, width, Figure::HEIGHT);
            Figure { text: &total, style: ui.skin.style(role) }.render(figure, buf);
            let words = Line::from(vec![ui.bold(name, role), ui.span(format!("  {total}"), Role::Text)]);
            words.right_aligned().render(row(label, y.saturating_sub(1)), buf);
        } else {
            let words = Text::from_iter([ui.bold(name, role), ui.bold(total, Role::Text)]);
            words.right_aligned().render(part(label, 0, label.height.saturating_sub(2), label.width, 2), buf);
        }
        stack(self.view.now, &taken, is_large, stacks, buf, ui);
    }
}

/// Coins seen from the side, in stacks from the left. If there are too many, the latest are shown.
fn stack(coins: &Coins, taken: &[Coin], is_large: bool, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let longest = cells(taken.iter().map(|&pence| face(coins, pence).chars().count()).max().unwrap_or(0));
    let width = longest.max(3) + if is_large { 8 } else { 2 };
    let stacks = ((area.width + 1) / (width + 2)).max(1);
    let thickness = if is_large && taken.len() <= usize::from(stacks * (area.height / 2)) { 2 } else { 1 };
    let height = (area.height / thickness).max(1);
    let hidden = taken.len().saturating_sub(usize::from(stacks * height));
    for (number, &pence) in (0..).zip(&taken[hidden..]) {
        let y = area.height.saturating_sub((1 + number % height) * thickness);
        let coin = part(area, number / height * (width + 2) + number % height % 2, y, width, thickness);
        let (text, role) = (format!("{:^1$}", face(coins, pence), usize::from(width - 2)), metal(pence));
        let top = part(coin, 1, 0, width - 2, thickness - 1);
        Fill::new("▄").style(Style::new().fg(ui.skin.shade(role))).render(top, buf);
        let [left, right] = if ui.skin.ascii { ["(", ")"] } else { ["▐", "▌"] }.map(|end| ui.span(end, role));
        Line::from(vec![left, Span::styled(text, ui.skin.on(role)), right]).render(row(coin, thickness - 1), buf);
    }
}
