//! A player's name and total, beside the coins that they have taken.

use ratatui::{
    buffer::Buffer,
    layout::{Alignment, Rect},
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::{
    Coin, Coins, End,
    mint::{CoinFace, USUAL_LARGEST_MM, design_of},
};
use crate::{
    rules::{BoardView, SeatedPlayer},
    ui::{
        geometry::{cells, middle, part},
        theme::Role,
    },
};

const LEAST_LABEL_WIDTH: u16 = 9;
/// In fewer rows, each coin is only a dot.
const ROWS_FOR_DRAWN_COINS: u16 = 3;

#[derive(Clone, Copy)]
pub(super) struct Pile<'a> {
    pub(super) view: &'a BoardView<'a, Coins>,
    pub(super) player: SeatedPlayer<'a>,
    pub(super) is_on_the_right: bool,
}

impl Widget for Pile<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.height < ROWS_FOR_DRAWN_COINS {
            self.draw_as_dots(area, buf);
        } else {
            self.draw_as_coins(area, buf);
        }
    }
}

impl Pile<'_> {
    /// Where the latest coin comes to rest.
    pub(super) fn top(&self, area: Rect) -> Rect {
        let count = cells(self.taken().len());
        self.slot(count.saturating_sub(1), count, area)
    }

    /// This player's coins, in the order in which they were taken.
    fn taken(&self) -> Vec<Coin> {
        let mut line = self.view.now.whole_line().iter().copied();
        let mut taken = Vec::new();
        for (turn, end) in self.view.showing.played.iter().enumerate() {
            let coin = match end {
                End::Left => line.next(),
                End::Right => line.next_back(),
            };
            if turn % 2 == self.player.seat as usize {
                taken.extend(coin);
            }
        }
        taken
    }

    /// The player's name, and their total.
    fn label(&self) -> [Span<'static>; 2] {
        let &BoardView { ui, now, .. } = self.view;
        let SeatedPlayer { seat, name, role } = self.player;
        let total = now.money(now.total(seat));
        [ui.bold(format!("{name} "), role), ui.bold(format!("{total} "), Role::Text)]
    }

    fn alignment(&self) -> Alignment {
        if self.is_on_the_right { Alignment::Right } else { Alignment::Left }
    }

    /// Where one of `count` coins is drawn. The coins overlap more as the pile grows.
    fn slot(&self, index: u16, count: u16, area: Rect) -> Rect {
        let coin_width = 2 * area.height;
        let widest_text = self.label().iter().map(Span::width).max().unwrap_or(0);
        let label_width = cells(widest_text).max(LEAST_LABEL_WIDTH);

        let room = area.width.saturating_sub(label_width + coin_width);
        let steps = count.saturating_sub(1).max(1);
        let longest_step = coin_width * 2 / 3 + 1;
        let step = (room / steps).clamp(1, longest_step);

        let from_edge = label_width + step * index;
        let x = if self.is_on_the_right { area.width.saturating_sub(from_edge + coin_width) } else { from_edge };
        let furthest_x = area.width.saturating_sub(coin_width);
        part(area, x.min(furthest_x), 0, coin_width, area.height)
    }

    /// Draws the label and a dot for each coin, on one row. The earliest coins are left out if there is no room.
    fn draw_as_dots(&self, area: Rect, buf: &mut Buffer) {
        let &BoardView { ui, now, .. } = self.view;
        let taken = self.taken();
        let mut line = Line::from_iter(self.label());
        let room = usize::from(area.width).saturating_sub(line.width() + 1);
        let first_shown = taken.len().saturating_sub(room);
        for &worth in &taken[first_shown..] {
            line.push_span(ui.span("●", design_of(now.currency(), worth).metal));
        }
        line.alignment(self.alignment()).render(area, buf);
    }

    fn draw_as_coins(&self, area: Rect, buf: &mut Buffer) {
        let &BoardView { ui, now, showing, .. } = self.view;
        let currency = now.currency();
        let mut taken = self.taken();
        let count = cells(taken.len());
        // The board draws the latest coin for as long as it is sliding here.
        let is_latest_sliding = showing.moving.is_some() && now.mover() != self.player.seat;
        if is_latest_sliding {
            taken.pop();
        }
        for (index, worth) in (0..).zip(taken) {
            let relative_size = (design_of(currency, worth).millimetres / USUAL_LARGEST_MM).min(1.0);
            let diameter = f32::from(2 * area.height) * relative_size;
            let slot = self.slot(index, count, area);
            let next_slot = self.slot(index + 1, count, area);
            let is_on_top = index + 1 == count;
            let overlap = if is_on_top { 0 } else { slot.intersection(next_slot).width };
            CoinFace { ui, currency, worth, diameter, overlap }.render(slot, buf);
        }
        Text::from_iter(self.label()).alignment(self.alignment()).render(middle(area, area.width, 2), buf);
    }
}
