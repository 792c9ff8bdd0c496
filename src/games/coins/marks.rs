//! The coach's marks under the coins.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::{Fill, Widget},
};

use super::{
    Coins, End,
    explain::{Picture, behind},
    line::Lie,
};
use crate::{
    rules::BoardView,
    ui::{geometry::row, theme::Role},
};

const STRIPES: [&str; 2] = ["━", "┄"];

/// Two rows: marks on the coins, and what they come to.
pub(super) struct Marks<'a> {
    pub(super) view: &'a BoardView<'a, Coins>,
    pub(super) picture: &'a Picture,
    pub(super) lie: &'a Lie,
}

impl Widget for Marks<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let &BoardView { ui, now, showing, .. } = self.view;
        let places = now.places();
        let under = |first: usize, last: usize, y: u16| {
            let mut in_view =
                self.lie.slots.iter().filter(|slot| (first..=last).contains(&slot.place)).map(|slot| slot.area);
            let span = in_view.next().map(|first| in_view.fold(first, Rect::union)).unwrap_or_default();
            Rect { x: span.x, width: span.width, ..row(area, y) }
        };
        // What the marked move leads to stands out.
        let style = |end: End| {
            if showing.marked == Some(end) { ui.skin.style(Role::Good).bold() } else { ui.skin.style(Role::Muted) }
        };
        match self.picture {
            Picture::Stripes(sums) => {
                let ends = [End::Left, End::Right];
                for place in places.clone() {
                    let stripe = (place - places.start) % 2;
                    Fill::new(STRIPES[stripe]).style(style(ends[stripe])).render(under(place, place, 0), buf);
                }
                let words = if area.width >= 60 { "add up to " } else { "" };
                let total = |stripe: usize| {
                    Span::styled(
                        format!("  {} {words}{}  ", STRIPES[stripe].repeat(2), now.money(sums[stripe])),
                        style(ends[stripe]),
                    )
                };
                Line::from_iter([0, 1].map(total)).centered().render(row(area, 1), buf);
            }
            Picture::Uncovered => {
                for (end, place) in [(End::Left, places.start + 1), (End::Right, places.end.saturating_sub(2))] {
                    let Some(uncovered) = behind(now.coins(), end) else { continue };
                    let pointer = if end == End::Left { "╰→" } else { "←╯" };
                    Span::styled(pointer, style(end)).into_centered_line().render(under(place, place, 0), buf);
                    let words = Span::styled(format!("{} uncovers {}", end.word(), now.money(uncovered)), style(end));
                    let line = Rect { x: self.lie.row.x, width: self.lie.row.width, ..row(area, 1) };
                    let line = if line.width < 38 { row(area, 1) } else { line };
                    if end == End::Left { words.into_left_aligned_line() } else { words.into_right_aligned_line() }
                        .render(line, buf);
                }
            }
            Picture::Fused(pieces) => {
                let mut first = places.start;
                for (number, &(coins, worth)) in pieces.iter().enumerate() {
                    let is_marked = showing.marked == Some(End::Left) && number == 0
                        || showing.marked == Some(End::Right) && number + 1 == pieces.len();
                    let style = if is_marked { ui.skin.style(Role::Good).bold() } else { ui.skin.style(Role::Muted) };
                    let span = under(first, first + coins - 1, 0);
                    let inner = usize::from(span.width.saturating_sub(2));
                    Span::styled(if coins > 1 { format!("╰{:─^inner$}╯", "┬") } else { "│".into() }, style)
                        .into_centered_line()
                        .render(span, buf);
                    Span::styled(now.money(worth).to_string(), style)
                        .into_centered_line()
                        .render(under(first, first + coins - 1, 1), buf);
                    first += coins;
                }
            }
        }
    }
}
