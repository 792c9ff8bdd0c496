//! A number as the staircase that its digits walk.

use ratatui::{layout::Rect, text::Span};

use super::SteppingScreen;
use crate::{
    math::stepping::{Numeral, digit_symbol},
    screens::{canvas::Canvas, widgets::bar},
    ui::{
        area::{Area, cells, window},
        theme::Role,
    },
};

const WIDEST_STEP: u16 = 10;

/// A long number shows the digits around its first bad step, or else its last, where neighbours differ.
pub(crate) fn draw(canvas: &mut Canvas, area: Rect, screen: &SteppingScreen, number: &Numeral) {
    let (digits, bad) = (number.digits(), screen.range.numbers.first_bad_digit(number));
    let room = area.width.saturating_sub(2);
    let width = (room / cells(digits.len())).clamp(1, WIDEST_STEP.min(area.height / 2 + 2));
    let shown = window(digits.len(), bad.unwrap_or(digits.len()), (room / width).into());
    let mut area = area.middle(cells(shown.len()) * width + 2, area.height);
    for (mut edge, is_cut) in [(area.cut_left(1), shown.start > 0), (area.cut_right(1), shown.end < digits.len())] {
        canvas.left(edge.cut_bottom(1), canvas.span(if is_cut { "…" } else { "" }, Role::Muted));
    }
    let base = f64::from(screen.base().get());
    for (x, place) in (0..).zip(shown) {
        let mut column = area.part(x * width, 0, width, area.height);
        let role = match bad {
            Some(bad) if place == bad => Role::Bad,
            Some(bad) if place > bad => Role::Muted,
            _ => Role::Token,
        };
        let (symbol, share) = (digit_symbol(digits[place]), (f64::from(digits[place]) + 1.0) / base);
        let style = canvas.skin.style(role).fg(if place % 2 == 1 && role != Role::Bad {
            canvas.skin.shade(role)
        } else {
            canvas.skin.colour(role)
        });
        if area.height < 3 {
            canvas.put(
                column,
                0,
                column.height.saturating_sub(1),
                symbol,
                if role == Role::Bad { canvas.skin.marked() } else { canvas.skin.style(Role::Text) },
            );
            column =
                if width > 1 { column.cut_right(width - 1) } else { column.cut_top(area.height.saturating_sub(1)) };
            bar(canvas, column, share, style);
            continue;
        }
        let whole = column;
        column.cut_top(1);
        let rows = bar(canvas, column, share, style);
        let label = whole.row(whole.height - rows - 1);
        match role {
            Role::Bad => canvas.centre(
                label,
                Span::styled(
                    if width > 1 { format!("✗{symbol}") } else { symbol.into() },
                    canvas.skin.style(role).reversed().bold(),
                ),
            ),
            _ => canvas.centre(label, canvas.bold(symbol, Role::Text)),
        };
    }
}
