//! A number as the staircase that its digits walk.

use ratatui::{buffer::Buffer, layout::Rect, text::Span, widgets::Widget};

use super::SteppingScreen;
use crate::{
    math::stepping::{Numeral, digit_symbol},
    screens::explorer::tint,
    ui::{
        Ui,
        geometry::{cells, middle, part, row, window},
        theme::Role,
        widgets::Column,
    },
};

const WIDEST_STEP: u16 = 10;

/// A long number shows the digits around its first bad step, or else its last, where neighbours differ.
pub(super) struct Staircase<'a> {
    pub(super) ui: &'a Ui,
    pub(super) screen: &'a SteppingScreen,
    pub(super) number: &'a Numeral,
}

impl Widget for Staircase<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, screen, number } = self;
        let (digits, bad) = (number.digits(), screen.range.numbers.first_bad_digit(number));
        let room = area.width.saturating_sub(2);
        let width = (room / cells(digits.len())).clamp(1, WIDEST_STEP.min(area.height / 2 + 2));
        let shown = window(digits.len(), bad.unwrap_or(digits.len()), (room / width).into());
        let area = middle(area, cells(shown.len()) * width + 2, area.height);
        let last_row = area.height.saturating_sub(1);
        for (x, is_cut) in [(0, shown.start > 0), (area.width.saturating_sub(1), shown.end < digits.len())] {
            ui.span(if is_cut { "…" } else { "" }, Role::Muted).render(part(area, x, last_row, 1, 1), buf);
        }
        // A staircase among low digits is drawn taller, so that its steps can be seen.
        let base = f64::from(digits.iter().max().map_or(0, |&top| top.saturating_add(2)).min(screen.base().get()));
        for (x, place) in (0..).zip(shown) {
            let whole = part(area, 1 + x * width, 0, width, area.height);
            let role = match bad {
                Some(bad) if place == bad => Role::Bad,
                Some(bad) if place > bad => Role::Muted,
                _ => Role::Token,
            };
            let style =
                if role == Role::Token { tint::of_striped_step(ui, digits, place) } else { ui.skin.style(role) };
            let column = Column { share: (f64::from(digits[place]) + 1.0) / base, style };
            let symbol = digit_symbol(digits[place]);
            if area.height < 3 {
                let style = if role == Role::Bad { ui.skin.marked() } else { ui.skin.style(Role::Text) };
                Span::styled(symbol.to_string(), style).render(row(whole, last_row), buf);
                let (beside, above) = (part(whole, 1, 0, width, area.height), part(whole, 0, 0, 1, last_row));
                column.render(if width > 1 { beside } else { above }, buf);
                continue;
            }
            let room = part(whole, 0, 1, width, area.height);
            column.render(room, buf);
            let label = match role {
                Role::Bad => {
                    let cross = if width > 1 { "✗" } else { "" };
                    Span::styled(format!("{cross}{symbol}"), ui.skin.style(role).reversed().bold())
                }
                Role::Token if place > 0 && width >= 5 => ui
                    .bold(format!("{}{symbol}", if digits[place - 1] < digits[place] { '↑' } else { '↓' }), Role::Text),
                _ => ui.bold(symbol, Role::Text),
            };
            label.into_centered_line().render(row(whole, last_row - column.rows(room)), buf);
        }
    }
}
