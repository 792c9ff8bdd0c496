//! What the coach adds to heaps that are drawn in rows: a colour for some tokens, and a remark after each heap.

use ratatui::text::Span;

use super::{
    explain::{Picture, without_a_twin},
    position::Nim,
};
use crate::{
    rules::{BoardView, Solved},
    ui::{
        Ui,
        colour::Rgb,
        paint::{SPARE, TINTS},
        theme::Role,
    },
};

/// The colour of the tokens that are set aside for the opponent under misère.
const KEPT: (Rgb, Role) = TINTS[0];

/// The coach's colour for a token, if it has one. `in_front` is how many tokens would be taken before this one.
pub(super) fn tint(view: &BoardView<Nim>, heap: usize, in_front: u64) -> Option<(Rgb, Role)> {
    let tokens = view.now.heaps()[heap];
    let place_from_the_back = tokens - in_front;
    let is_spare = match *view.picture? {
        Picture::Groups { kept, .. } if place_from_the_back <= kept => return Some(KEPT),
        Picture::Groups { size, kept, .. } => in_front < (tokens - kept) % size,
        Picture::Mirror => match without_a_twin(view.now)[..] {
            [(_, single_heap)] => heap == single_heap,
            [(smaller_size, _), (_, larger_heap)] => heap == larger_heap && place_from_the_back > smaller_size,
            _ => false,
        },
        Picture::LoneTokens => tokens > 1,
        _ => false,
    };
    is_spare.then_some(SPARE)
}

/// A remark on each heap as it would be after the marked move. Most pictures have none.
pub(super) fn remarks(view: &BoardView<Nim>) -> Vec<Span<'static>> {
    let after_marked = view.showing.marked.and_then(|take| view.now.play(take).ok());
    let next = after_marked.as_ref().unwrap_or(view.now);
    match view.picture {
        Some(Picture::Mirror) => remarks_on_twins(next, view.ui),
        Some(Picture::LoneTokens) => remarks_on_lone_tokens(next, view.ui),
        _ => Vec::new(),
    }
}

fn remarks_on_twins(nim: &Nim, ui: &Ui) -> Vec<Span<'static>> {
    let singles = without_a_twin(nim);
    let remark = |(heap, &size): (usize, &u64)| {
        if size < nim.takes().least() {
            Span::default()
        } else if singles.contains(&(size, heap)) {
            ui.span(format!("{size} alone ✗"), Role::Bad)
        } else {
            ui.span(format!("{size} twin ✓"), Role::Good)
        }
    };
    nim.heaps().iter().enumerate().map(remark).collect()
}

/// Counts the lone tokens from the top, saying at each whether the count is odd.
fn remarks_on_lone_tokens(nim: &Nim, ui: &Ui) -> Vec<Span<'static>> {
    let mut remarks = Vec::new();
    let mut count = 0;
    for &size in nim.heaps() {
        let remark = if size < nim.takes().least() {
            Span::default()
        } else if size > 1 {
            ui.span("too many ✗", Role::Bad)
        } else {
            count += 1;
            if count % 2 == 1 {
                ui.span(format!("{count}: odd"), Role::Good)
            } else {
                ui.span(format!("{count}: even"), Role::Bad)
            }
        };
        remarks.push(remark);
    }
    remarks
}
