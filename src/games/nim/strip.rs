//! The sizes that a heap can come down to, with the safe ones marked and an arrow for each move.

use ratatui::{buffer::Buffer, layout::Rect, text::Span, widgets::Widget};

use super::{Nim, Take};
use crate::{
    rules::{BoardView, Solved},
    ui::{
        colour::Rgb,
        geometry::{cells, middle, part},
        theme::Role,
    },
};

const SAFE: Rgb = [110, 205, 120];
const WIDEST: u16 = 6;

pub(super) struct Strip<'a> {
    pub(super) view: &'a BoardView<'a, Nim>,
    pub(super) heap: usize,
}

impl Strip<'_> {
    pub(super) fn height(board: Rect) -> u16 {
        if board.height >= 10 { 5 } else { 3 }
    }
}

impl Widget for Strip<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (&BoardView { ui, now, showing, .. }, heap) = (self.view, self.heap);
        let (tokens, is_tall) = (now.heaps()[heap], area.height >= 5);
        let pitch = (area.width / cells(tokens + 1)).clamp(3, WIDEST);
        let room = u64::from((area.width / pitch).max(1));
        let landing = showing.marked.map_or(tokens, |take| tokens - take.count);
        let first = (tokens + 1).saturating_sub(room).min(landing);
        let sizes = first..(tokens + 1).min(first + room);
        let area = middle(area, cells(sizes.end - first) * pitch, area.height);
        let (rail, numbers) = if is_tall { (1, 3) } else { (0, 1) };
        let furthest = now.takes().within(tokens).last().unwrap_or(0);
        for (x, size) in (0..).zip(sizes) {
            let cell = |y: u16| part(area, x * pitch, y, pitch, 1);
            let (count, is_safe) = (tokens - size, now.is_safe(size));
            let is_move = now.play(Take { heap, count }).is_ok();
            let style = if is_move && size == landing { ui.skin.marked() } else { ui.skin.style(Role::Text) };
            let (left, right) = (usize::from(pitch - 1) / 2, usize::from(pitch) / 2);
            let joint = match count {
                0 => format!("{}╮", "─".repeat(left)),
                _ if count == furthest => format!("{}╭{}", " ".repeat(left), "─".repeat(right)),
                _ if count < furthest => {
                    format!("{}{}{}", "─".repeat(left), if is_move { '┬' } else { '─' }, "─".repeat(right))
                }
                _ => String::new(),
            };
            ui.span(joint, Role::Text).render(cell(rail), buf);
            if is_move {
                Span::styled(format!("-{count}"), style).into_centered_line().render(cell(0), buf);
                self.view.offer(part(area, x * pitch, 0, pitch, area.height), Take { heap, count });
            }
            if is_tall && (is_move || count == 0) {
                ui.span(if is_move { "▼" } else { "│" }, Role::Text).into_centered_line().render(cell(2), buf);
            }
            let tile = match ui.skin.paint(SAFE) {
                _ if !is_safe => ui.skin.style(if count == 0 { Role::Text } else { Role::Muted }),
                Some(ground) => ui.skin.style(Role::Ink).bg(ground),
                None => ui.skin.style(Role::Good),
            };
            Span::styled(format!("{size:^0$}", usize::from(pitch)), tile.bold()).render(cell(numbers), buf);
            let remark = match (is_safe, is_move && size == landing) {
                (true, _) => ui.bold(if pitch >= 5 { "safe" } else { "✓" }, Role::Good),
                (false, true) => ui.bold("✗", Role::Bad),
                (false, false) => Span::default(),
            };
            remark.into_centered_line().render(cell(numbers + 1), buf);
        }
    }
}
