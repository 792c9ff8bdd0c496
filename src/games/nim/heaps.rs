//! Heaps in rows, with the coach's groups, twins and lone tokens marked on them.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    Nim, Take,
    explain::{Picture, without_a_twin},
    grid::Grid,
};
use crate::{
    rules::{BoardView, Solved},
    text::bracket,
    ui::{
        colour::Rgb,
        geometry::{cells, middle, part, window},
        paint::{Ring, SPARE, Sprite, TINTS, Token},
        theme::Role,
    },
};

/// `▸ 1 (12) `, before each of several heaps.
pub(super) const LABEL_WIDTH: u16 = 9;
const NOTE_WIDTH: u16 = 8;
/// `no twin ✗`, after each heap.
const REMARK_WIDTH: u16 = 11;

pub(super) struct Heaps<'a> {
    pub(super) view: &'a BoardView<'a, Nim>,
}

impl Widget for Heaps<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let &BoardView { ui, start, now, picture, showing } = self.view;
        let is_preview = showing.players.is_none();
        // A mirror is seen best with nothing but what is left, lined up at the end that stays.
        let is_mirror = picture == Some(&Picture::Mirror);
        let heaps: Vec<u16> = if is_mirror { now } else { start }.heaps().iter().map(|&heap| cells(heap)).collect();
        let label_width = if heaps.len() > 1 && !is_preview { LABEL_WIDTH } else { 0 };
        let remarks = self.remarks();
        let margins = label_width + if remarks.is_empty() { 0 } else { REMARK_WIDTH };
        let groups = match picture {
            Some(&Picture::Groups { heap, size, kept }) if size <= start.heaps()[heap] => {
                Some((cells(size), cells(kept)))
            }
            _ => None,
        };
        let room = part(area, margins, 0, area.width, area.height);
        let slots: Vec<u16> = heaps.iter().map(|&heap| heap.max(1)).collect();
        let Some(grid) = [groups, None].into_iter().find_map(|groups| Grid::fitting(&slots, room, groups, !is_preview))
        else {
            return self.crowded(label_width, area, buf);
        };
        let height: u16 = slots.iter().map(|&heap| grid.height(heap)).sum();
        let (table, mut y) = (middle(area, margins + grid.width(), height), 0);
        let mut leaving = Vec::new();
        for (heap, &tokens) in heaps.iter().enumerate() {
            let (level, spare) = (y + (grid.token.1 - 1) / 2, grid.per_row.saturating_sub(grid.slots(tokens)));
            heap_label(self.view, heap).render(part(table, 0, level, label_width, 1), buf);
            remarks.get(heap).into_iter().for_each(|remark| {
                remark.render(part(table, label_width + grid.width() + 1, level, REMARK_WIDTH, 1), buf)
            });
            let indent = match (is_mirror, is_preview) {
                (true, _) => grid.x(spare),
                (_, true) => grid.x(spare) / 2,
                _ => 0,
            };
            let rows = part(table, label_width + indent, y, grid.width(), grid.height(slots[heap]));
            leaving.extend(self.heap(heap, tokens, grid, rows, buf));
            y += rows.height;
            if is_mirror && heaps.len() == 2 && heap == 0 && grid.gap.1 > 0 && grid.token.1 > 1 {
                self.mirror_line(part(table, label_width, y - 1, grid.width(), 1), buf);
            }
        }
        if let Some((_, role)) = showing.last {
            let is_yours = showing.players.is_some_and(|[you, _]| you.role == role);
            let hand = if is_yours {
                part(area, area.width / 2, area.height.saturating_sub(2), 4, 2)
            } else {
                Rect::new(area.x, area.y.saturating_sub(2), 4, 2)
            };
            for on_the_way in leaving.into_iter().filter_map(|slot| self.view.sliding(slot, hand)) {
                Token { ui, tint: None, is_marked: false }.render(on_the_way, buf);
            }
        }
    }
}

impl Heaps<'_> {
    /// Returns where the tokens just taken lay.
    fn heap(&self, heap: usize, tokens: u16, grid: Grid, rows: Rect, buf: &mut Buffer) -> Vec<Rect> {
        let &BoardView { ui, now, showing, .. } = self.view;
        let (before, gone) = (grid.padding(tokens).0, tokens - cells(now.heaps()[heap]));
        let count_of = |take: Take| if take.heap == heap { cells(take.count) } else { 0 };
        let (marked, taken) = (showing.marked.map_or(0, count_of), showing.last.map_or(0, |(last, _)| count_of(last)));
        let slot = |token: u16| grid.slot(rows, before + token);
        (0..tokens).for_each(|token| self.token(heap, i64::from(token) - i64::from(gone), slot(token), buf));
        for token in gone..tokens {
            let below = Rect { y: slot(token).bottom(), height: grid.gap.1, ..slot(token) };
            if token < gone + marked {
                let pointer = if below.width.is_multiple_of(2) { "▲▲" } else { "▲" };
                ui.bold(pointer, Role::Text).into_centered_line().render(below, buf);
            } else if let Some((size, kept)) = grid.groups
                && (token == gone + marked || (before + token).is_multiple_of(size))
            {
                // What the marked move would leave of each group.
                let members = (size - (before + token) % size).min(tokens - token);
                let (name, role) = match members {
                    _ if token + kept >= tokens => ("last".into(), Role::Rival),
                    whole if whole == size => (size.to_string(), Role::Good),
                    some => (format!("{some} spare"), Role::Gold),
                };
                let width = slot(token + members - 1).right().saturating_sub(below.x);
                ui.span(bracket(&name, width), role).render(Rect { width, ..below }, buf);
            }
        }
        (gone.saturating_sub(taken)..gone).map(slot).collect()
    }

    /// Draws the token that a take of `depth + 1` would reach; below zero, one that has gone.
    fn token(&self, heap: usize, depth: i64, area: Rect, buf: &mut Buffer) {
        let &BoardView { ui, showing, .. } = self.view;
        let count_of = |take: Take| if take.heap == heap { take.count as i64 } else { 0 };
        match showing.last {
            _ if depth >= 0 => {
                let is_marked = depth < showing.marked.map_or(0, count_of);
                Token { ui, tint: self.tint(heap, depth as u64), is_marked }.render(area, buf);
                self.view.offer(area, Take { heap, count: depth as u64 + 1 });
            }
            Some((last, role)) if -depth <= count_of(last) && area.height > 1 => {
                Sprite::new(ui, Ring(ui.skin.rgb(role)), role).render(area, buf)
            }
            Some((last, role)) if -depth <= count_of(last) => ui.span("×", role).render(area, buf),
            _ => ui.span("·", Role::Muted).render(part(area, area.width / 2, area.height / 2, 1, 1), buf),
        }
    }

    fn tint(&self, heap: usize, depth: u64) -> Option<(Rgb, Role)> {
        let now = self.view.now;
        let from_the_back = now.heaps()[heap] - depth;
        let is_spare = match *self.view.picture? {
            Picture::Groups { kept, .. } if from_the_back <= kept => return Some(TINTS[0]),
            Picture::Groups { size, kept, .. } => depth < (now.heaps()[heap] - kept) % size,
            Picture::Mirror => match without_a_twin(now)[..] {
                [(_, single)] => heap == single,
                [(smaller, _), (_, larger)] => heap == larger && from_the_back > smaller,
                _ => false,
            },
            Picture::LoneTokens => now.heaps()[heap] > 1,
            _ => false,
        };
        is_spare.then_some(SPARE)
    }

    /// What each heap would be after the marked move.
    fn remarks(&self) -> Vec<Span<'static>> {
        let &BoardView { ui, now, picture, showing, .. } = self.view;
        let next = showing.marked.and_then(|take| now.play(take).ok()).unwrap_or_else(|| now.clone());
        let (single, mut lone) = (without_a_twin(&next), 0);
        let mut remark = |(heap, &size): (usize, &u64)| match picture? {
            Picture::Mirror | Picture::LoneTokens if size < next.takes().least() => Some(Span::default()),
            Picture::Mirror if single.contains(&(size, heap)) => Some(ui.span(format!("{size} alone ✗"), Role::Bad)),
            Picture::Mirror => Some(ui.span(format!("{size} twin ✓"), Role::Good)),
            Picture::LoneTokens if size > 1 => Some(ui.span("too many ✗", Role::Bad)),
            Picture::LoneTokens => {
                lone += 1;
                Some(if lone % 2 == 1 {
                    ui.span(format!("{lone}: odd"), Role::Good)
                } else {
                    ui.span(format!("{lone}: even"), Role::Bad)
                })
            }
            _ => None,
        };
        next.heaps().iter().enumerate().filter_map(&mut remark).collect()
    }

    /// Between two heaps, around the pointers that share its row.
    fn mirror_line(&self, area: Rect, buf: &mut Buffer) {
        for position in area.intersection(buf.area).positions() {
            if buf[position].symbol() != "▲" {
                buf[position].set_char('┄').set_style(self.view.ui.skin.style(Role::Text));
            }
        }
    }

    /// A row for each heap in view, with the tokens around the edge of the mark.
    fn crowded(&self, label_width: u16, area: Rect, buf: &mut Buffer) {
        let &BoardView { ui, now, showing, .. } = self.view;
        let focus = showing.marked.or(showing.last.map(|(last, _)| last)).unwrap_or(Take { heap: 0, count: 0 });
        let shown = window(now.heaps().len(), focus.heap, area.height.into());
        for (y, heap) in (0..).zip(shown.clone()) {
            heap_label(self.view, heap).render(part(area, 0, y, label_width, 1), buf);
            let line = part(area, label_width, y, area.width, 1);
            let (tokens, is_focus) = (now.heaps()[heap] as usize, heap == focus.heap && showing.marked.is_some());
            let edge = if is_focus { focus.count as usize } else { 0 };
            let depths = window(tokens, edge, line.width.saturating_sub(NOTE_WIDTH).into());
            for (x, depth) in (0..).zip(depths.clone()) {
                self.token(heap, depth as i64, part(line, x, 0, 1, 1), buf);
            }
            if depths.start > 0 {
                ui.span("…", Role::Text).render(line, buf);
            }
            let more = match heap {
                _ if is_focus => format!("take {}", focus.count),
                _ if heap == shown.start && heap > 0 => "↑ more".into(),
                _ if heap + 1 == shown.end && shown.end < now.heaps().len() => "↓ more".into(),
                _ => String::new(),
            };
            let note = format!("{}{more}", if depths.end < tokens { "…" } else { " " });
            ui.span(note, Role::Muted).render(part(line, cells(depths.len()), 0, NOTE_WIDTH, 1), buf);
        }
    }
}

/// `▸ 1 (12)`.
pub(super) fn heap_label(view: &BoardView<Nim>, heap: usize) -> Line<'static> {
    let &BoardView { ui, now, showing, .. } = view;
    let name = if showing.marked.is_some_and(|take| take.heap == heap) {
        ui.bold(format!("▸ {}", heap + 1), Role::Accent)
    } else {
        ui.span(format!("  {}", heap + 1), Role::Text)
    };
    vec![name, ui.span(format!(" ({})", now.heaps()[heap]), Role::Muted)].into()
}
