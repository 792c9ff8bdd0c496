//! The coach's marks under the coins.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::{Fill, Widget},
};

use super::{
    Coins, End,
    explain::{Picture, uncovered_by},
    line::LineLayout,
    solve::Piece,
};
use crate::{
    rules::BoardView,
    ui::{geometry::row, theme::Role},
};

/// The stripe that starts at the left end is solid, and the other is dashed.
const STRIPE_SYMBOLS: [&str; 2] = ["━", "┄"];
const WIDTH_FOR_WORDED_TOTALS: u16 = 60;
/// Under a narrower line of coins, the captions of its two ends would run into each other.
const WIDTH_FOR_TWO_CAPTIONS: u16 = 38;

/// Two rows under the coins. The first marks some coins, and the second says what they come to.
pub(super) struct Marks<'a> {
    pub(super) view: &'a BoardView<'a, Coins>,
    pub(super) picture: &'a Picture,
    pub(super) layout: &'a LineLayout,
}

impl Widget for Marks<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mark_row = row(area, 0);
        let caption_row = row(area, 1);
        match self.picture {
            Picture::Stripes(sums) => self.draw_stripes(*sums, mark_row, caption_row, buf),
            Picture::Uncovered => self.draw_uncovered(mark_row, caption_row, buf),
            Picture::Fused(pieces) => self.draw_fused(pieces, mark_row, caption_row, buf),
        }
    }
}

impl Marks<'_> {
    fn draw_stripes(&self, sums: [i64; 2], mark_row: Rect, caption_row: Rect, buf: &mut Buffer) {
        let now = self.view.now;
        let styles = End::BOTH.map(|end| self.style(self.is_marked(end)));
        for (index, place) in now.remaining_places().enumerate() {
            let stripe = index % 2;
            for under_coin in self.under(place..place + 1, mark_row) {
                Fill::new(STRIPE_SYMBOLS[stripe]).style(styles[stripe]).render(under_coin, buf);
            }
        }

        let words = if caption_row.width >= WIDTH_FOR_WORDED_TOTALS { "add up to " } else { "" };
        let mut caption = Line::default();
        for (stripe, sum) in sums.into_iter().enumerate() {
            let sample = STRIPE_SYMBOLS[stripe].repeat(2);
            caption.push_span(Span::styled(format!("  {sample} {words}{}  ", now.money(sum)), styles[stripe]));
        }
        caption.centered().render(caption_row, buf);
    }

    fn draw_uncovered(&self, mark_row: Rect, caption_row: Rect, buf: &mut Buffer) {
        let now = self.view.now;
        let line_area = self.layout.area;
        let caption_area = if line_area.width >= WIDTH_FOR_TWO_CAPTIONS {
            Rect { x: line_area.x, width: line_area.width, ..caption_row }
        } else {
            caption_row
        };
        for end in End::BOTH {
            let Some(uncovered) = uncovered_by(now.coins(), end) else { continue };
            let style = self.style(self.is_marked(end));
            let (place, arrow) = match end {
                End::Left => (now.remaining_places().start + 1, "╰→"),
                End::Right => (now.remaining_places().end - 2, "←╯"),
            };
            for under_coin in self.under(place..place + 1, mark_row) {
                Span::styled(arrow, style).into_centered_line().render(under_coin, buf);
            }

            let caption = Span::styled(format!("{} uncovers {}", end.word(), now.money(uncovered)), style);
            match end {
                End::Left => caption.into_left_aligned_line().render(caption_area, buf),
                End::Right => caption.into_right_aligned_line().render(caption_area, buf),
            }
        }
    }

    fn draw_fused(&self, pieces: &[Piece], mark_row: Rect, caption_row: Rect, buf: &mut Buffer) {
        let now = self.view.now;
        let mut first_place = now.remaining_places().start;
        for (index, piece) in pieces.iter().enumerate() {
            let is_first = index == 0;
            let is_last = index + 1 == pieces.len();
            let is_marked = (is_first && self.is_marked(End::Left)) || (is_last && self.is_marked(End::Right));
            let style = self.style(is_marked);
            let places = first_place..first_place + piece.coins;

            let worth = now.money(piece.worth).to_string();
            for (index, area) in self.under(places, mark_row).into_iter().enumerate() {
                let inner_width = usize::from(area.width.saturating_sub(2));
                // A broken line has only one row under each band, so the worth goes inside the bracket.
                let bracket = match (self.layout.is_broken(), piece.coins) {
                    (true, 1) => worth.clone(),
                    (true, _) if index == 0 => format!("╰{:─^inner_width$}╯", format!(" {worth} ")),
                    (true, _) => format!("{:─>1$}", "╯", usize::from(area.width)),
                    (false, 1) => "│".into(),
                    (false, _) => format!("╰{:─^inner_width$}╯", "┬"),
                };
                Span::styled(bracket, style).into_centered_line().render(area, buf);
                if !self.layout.is_broken() {
                    let caption_area = Rect { x: area.x, width: area.width, ..caption_row };
                    Span::styled(&worth, style).into_centered_line().render(caption_area, buf);
                }
            }
            first_place += piece.coins;
        }
    }

    /// The row under the coins at these places, in each band that has some of them. `last_row` is under the last band.
    fn under(&self, places: Range<usize>, last_row: Rect) -> Vec<Rect> {
        let under_band = |band: &Rect| {
            let slots = self.layout.slots.iter().filter(|slot| places.contains(&slot.place) && slot.area.y == band.y);
            let coins = slots.map(|slot| slot.area).reduce(Rect::union)?;
            let rows_up = self.layout.area.bottom() - band.bottom();
            Some(Rect { x: coins.x, y: last_row.y.saturating_sub(rows_up), width: coins.width, ..last_row })
        };
        self.layout.bands.iter().filter_map(under_band).collect()
    }

    fn is_marked(&self, end: End) -> bool {
        self.view.showing.marked == Some(end)
    }

    /// What the marked move leads to stands out.
    fn style(&self, is_marked: bool) -> Style {
        let skin = &self.view.ui.skin;
        if is_marked { skin.style(Role::Good).bold() } else { skin.style(Role::Muted) }
    }
}
