//! What surrounds every screen: the header, notices, and the footer of keys.

use ratatui::{layout::Rect, text::Line};

use super::canvas::Canvas;
use crate::ui::{area::Area, theme::Role};

/// `ARCADE › Nim › Classic`, with `aside` on the right. The trail loses its start where the two do not fit.
pub(crate) fn header<'t>(canvas: &mut Canvas, area: Rect, trail: &[&str], aside: impl Into<Line<'t>>) {
    let mut area = area.inset(u16::from(!canvas.is_compact()), 0);
    let used = canvas.right(area, aside).width;
    area.cut_right(used + used.min(1));
    let mut spans = vec![canvas.bold("ARCADE", Role::Accent)];
    spans.extend(trail.iter().flat_map(|name| [canvas.span(" › ", Role::Muted), canvas.bold(*name, Role::Text)]));
    while spans.len() > 1 && spans.iter().map(|span| span.width()).sum::<usize>() > area.width.into() {
        spans.drain(..2);
    }
    canvas.left(area, spans);
}
