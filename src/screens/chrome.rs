//! What surrounds every screen: the header, notices, and the footer of keys.

use ratatui::{layout::Rect, text::Line};

use super::canvas::Canvas;
use crate::ui::{
    area::{Area, cells},
    drawn::Target,
    keys::{Action, Binding},
    theme::Role,
};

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

/// Takes room for the notices from the bottom of `area`, and returns the way to draw them there.
pub(crate) fn notices(canvas: &mut Canvas, area: &mut Rect) -> impl FnOnce(&mut Canvas) + use<> {
    let lines: Vec<Line> =
        canvas.shared.notices.iter().flat_map(|notice| canvas.wrapped(notice, Role::Bad, area.width - 3)).collect();
    let mut room = area.cut_bottom(cells(lines.len()).min(area.height / 2));
    move |canvas| {
        canvas.left(room.cut_left(3), canvas.bold(" !", Role::Bad));
        canvas.lines(room, &lines);
    }
}

/// As many of the keys as fit, in their order, and always the pinned ones.
pub(crate) fn footer(canvas: &mut Canvas, mut area: Rect, bindings: &[Binding]) {
    let labelled = bindings.iter().filter(|binding| !binding.label.is_empty());
    let items: Vec<(&Binding, Line)> = labelled
        .map(|binding| {
            (
                binding,
                vec![
                    canvas.bold(binding.keys(), Role::Accent),
                    canvas.span(format!(" {}", binding.label), Role::Muted),
                ]
                .into(),
            )
        })
        .collect();
    let gap = if area.width < 60 { 1 } else { 2 };
    area.cut_left(gap - 1);
    // In a narrow window the keys that play matter more than the one that everybody tries.
    let is_pinned = |binding: &Binding| binding.is_pinned && (gap > 1 || binding.actions != [Action::Back]);
    let cost = |line: &Line| cells(line.width()) + gap;
    let mut spare = (area.width + gap)
        .saturating_sub(items.iter().filter(|(binding, _)| is_pinned(binding)).map(|(_, line)| cost(line)).sum());
    for (binding, line) in items {
        if is_pinned(binding) || spare.checked_sub(cost(&line)).map(|left| spare = left).is_some() {
            let covered = canvas.left(area.cut_left(cost(&line)), line);
            if let [action] = binding.actions[..] {
                canvas.target(covered, Target::Action(action));
            }
        }
    }
}
