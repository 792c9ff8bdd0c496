//! A player's name and total, beside the coins that make it up.

use ratatui::{
    buffer::Buffer,
    layout::{Alignment, Rect},
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::{Coin, Coins, End};
use crate::{
    games::coins::mint::{CoinFace, USUAL_LARGEST_MM, minted},
    rules::{BoardView, SeatedPlayer},
    ui::{
        geometry::{cells, middle, part},
        theme::Role,
    },
};

const NAME_WIDTH: u16 = 9;

pub(super) struct Pile<'a> {
    pub(super) view: &'a BoardView<'a, Coins>,
    pub(super) player: SeatedPlayer<'a>,
    pub(super) is_on_the_right: bool,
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

    fn words(&self) -> [Span<'static>; 2] {
        let (ui, now, SeatedPlayer { seat, name, role }) = (self.view.ui, self.view.now, self.player);
        [ui.bold(format!("{name} "), role), ui.bold(format!("{} ", now.money(now.total(seat))), Role::Text)]
    }

    /// The coin of this number among `count`. They overlap more as the pile grows.
    fn slot(&self, number: u16, count: u16, area: Rect) -> Rect {
        let (width, words) =
            (2 * area.height, cells(self.words().iter().map(Span::width).max().unwrap_or(0)).max(NAME_WIDTH));
        let room = area.width.saturating_sub(words + width);
        let offset = words + (room / count.saturating_sub(1).max(1)).clamp(1, width * 2 / 3 + 1) * number;
        let x = if self.is_on_the_right { area.width.saturating_sub(offset + width) } else { offset };
        part(area, x.min(area.width.saturating_sub(width)), 0, width, area.height)
    }

    /// Where the latest coin comes to rest.
    pub(super) fn top(&self, area: Rect) -> Rect {
        let count = cells(self.taken().len());
        self.slot(count.saturating_sub(1), count, area)
    }
}

impl Widget for Pile<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let &BoardView { ui, now, showing, .. } = self.view;
        let (mut taken, currency) = (self.taken(), now.currency());
        let align = if self.is_on_the_right { Alignment::Right } else { Alignment::Left };
        if area.height < 3 {
            let mut line = Line::from_iter(self.words());
            let room = usize::from(area.width).saturating_sub(line.width() + 1);
            line.extend(taken.iter().rev().take(room).rev().map(|&worth| ui.span("●", minted(currency, worth).metal)));
            return line.alignment(align).render(area, buf);
        }
        let count = cells(taken.len());
        if showing.moving.is_some() && now.mover() != self.player.seat {
            taken.pop();
        }
        for (number, worth) in (0..).zip(taken) {
            let diameter =
                f32::from(2 * area.height) * (minted(currency, worth).millimetres / USUAL_LARGEST_MM).min(1.0);
            CoinFace { ui, currency, worth, diameter }.render(self.slot(number, count, area), buf);
        }
        Text::from_iter(self.words()).alignment(align).render(middle(area, area.width, 2), buf);
    }
}
