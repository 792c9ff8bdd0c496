//! Heaps of tokens, as large as the room allows.

use ratatui::{buffer::Buffer, layout::Rect, text::Line, widgets::Widget};

use super::{Nim, Take, cursor, explain::Picture};
use crate::{
    rules::{Board, BoardView, Playable, Steered},
    ui::{
        Ui,
        geometry::{cells, middle, part, window},
        keys::{Action, Binding},
        theme::Role,
        widgets::{Disc, Shading},
    },
};

const LARGEST_TOKEN: u16 = 12;
/// `▸ 1 (12) `, before each of several heaps.
const LABEL_WIDTH: u16 = 9;
const NOTE_WIDTH: u16 = 8;

/// Every token keeps its slot for the whole game. They go from the front, so groups are counted from the back.
#[derive(Clone, Copy)]
struct Grid {
    token: (u16, u16),
    gap: (u16, u16),
    per_row: u16,
    /// The size of the coach's groups, and how many tokens stand apart at the back.
    groups: Option<(u16, u16)>,
}

impl Grid {
    fn group(self) -> u16 {
        self.groups.map_or(1, |(size, _)| size)
    }

    /// The empty slots before a heap's first token, and after its last.
    fn padding(self, tokens: u16) -> (u16, u16) {
        let after = self.groups.map_or(0, |(size, kept)| kept * (size - 1));
        ((tokens + after).next_multiple_of(self.group()) - tokens - after, after)
    }

    fn slots(self, tokens: u16) -> u16 {
        self.padding(tokens).0 + tokens + self.padding(tokens).1
    }

    fn x(self, column: u16) -> u16 {
        column * (self.token.0 + self.gap.0)
            + if self.groups.is_some() { column / self.group() * 2 * self.gap.0.max(1) } else { 0 }
    }

    fn width(self) -> u16 {
        self.x(self.per_row - 1) + self.token.0
    }

    fn height(self, tokens: u16) -> u16 {
        self.slots(tokens).div_ceil(self.per_row) * (self.token.1 + self.gap.1)
    }

    fn slot(self, area: Rect, slot: u16) -> Rect {
        part(
            area,
            self.x(slot % self.per_row),
            slot / self.per_row * (self.token.1 + self.gap.1),
            self.token.0,
            self.token.1,
        )
    }

    /// The largest tokens that fit, in rows as even as they can be. Several heaps wrap only as a last resort.
    fn fitting(heaps: &[u16], area: Rect, groups: Option<(u16, u16)>) -> Option<Self> {
        let largest = heaps.iter().copied().max()?;
        let discs = (2..=LARGEST_TOKEN).rev().map(|size| ((2 * size, size), (1 + size / 4, 1)));
        discs.chain([((1, 1), (1, 1)), ((1, 1), (1, 0)), ((1, 1), (0, 0))]).find_map(|(token, gap)| {
            let grid = Self { token, gap, per_row: 1, groups };
            let slots = grid.slots(largest);
            let most_rows = if heaps.len() > 1 && token.1 > 1 { 1 } else { slots };
            let mut grids = (1..=most_rows)
                .map(|rows| Self { per_row: slots.div_ceil(rows).next_multiple_of(grid.group()), ..grid });
            grids
                .find(|grid| grid.width() <= area.width)
                .filter(|grid| heaps.iter().map(|&heap| grid.height(heap)).sum::<u16>() <= area.height)
        })
    }
}

impl Board for Nim {
    fn widget<'a>(view: BoardView<'a, Self>) -> impl Widget + 'a {
        Heaps(view)
    }

    fn diagram(picture: &Picture, width: u16, ui: &Ui) -> Vec<Line<'static>> {
        super::diagram::lines(ui, picture, width)
    }

    fn bindings(&self) -> Vec<Binding> {
        cursor::bindings(self)
    }

    fn settle(&self, before: Option<Take>) -> Option<Take> {
        cursor::settle(self, before)
    }

    fn steer(&self, start: &Self, marked: Take, action: Action) -> Option<Steered<Take>> {
        cursor::steer(self, start, marked, action)
    }
}

struct Heaps<'a>(BoardView<'a, Nim>);

impl Widget for Heaps<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let BoardView { ui, start, now, picture, .. } = self.0;
        let heaps: Vec<u16> = start.heaps().iter().map(|&heap| cells(heap)).collect();
        let label_width = if heaps.len() > 1 { LABEL_WIDTH } else { 0 };
        let groups = match picture {
            Some(&Picture::Groups { size, kept, .. }) if size <= start.pieces() => Some((cells(size), cells(kept))),
            _ => None,
        };
        let room = part(area, label_width, 0, area.width, area.height);
        let Some(grid) = Grid::fitting(&heaps, room, groups).or_else(|| Grid::fitting(&heaps, room, None)) else {
            return self.crowded(label_width, area, buf);
        };
        let area = middle(area, label_width + grid.width(), heaps.iter().map(|&heap| grid.height(heap)).sum());
        let mut y = 0;
        for (heap, &tokens) in heaps.iter().enumerate() {
            self.label(heap).render(part(area, 0, y + (grid.token.1 - 1) / 2, label_width, 1), buf);
            let rows = part(area, label_width, y, area.width, grid.height(tokens));
            let (before, gone) = (grid.padding(tokens).0, tokens - cells(now.heaps()[heap]));
            for token in 0..tokens {
                let slot = grid.slot(rows, before + token);
                let is_marked = self.token(heap, i64::from(token) - i64::from(gone), slot, buf);
                let below = Rect { y: slot.bottom(), height: grid.gap.1, ..slot };
                if is_marked {
                    let pointer = if slot.width.is_multiple_of(2) { "▲▲" } else { "▲" };
                    ui.bold(pointer, Role::Accent).into_centered_line().render(below, buf);
                } else if let Some((size, kept)) =
                    grid.groups.filter(|&(size, _)| token >= gone && (before + token).is_multiple_of(size))
                {
                    let members = if token + kept >= tokens { 1 } else { size };
                    let width = grid.slot(rows, before + token + members - 1).right() - slot.x;
                    ui.span(bracket(members, width), Role::Muted).render(Rect { width, ..below }, buf);
                }
            }
            y += rows.height;
        }
    }
}

impl Heaps<'_> {
    /// Draws the token that a take of `depth + 1` would reach; below zero, one that has gone. Returns whether it is marked.
    fn token(&self, heap: usize, depth: i64, area: Rect, buf: &mut Buffer) -> bool {
        let BoardView { ui, showing, .. } = self.0;
        let count_of = |take: Take| if take.heap == heap { take.count as i64 } else { 0 };
        let is_marked = (0..showing.marked.map_or(0, count_of)).contains(&depth);
        match showing.last {
            _ if depth >= 0 => {
                let (role, shading) =
                    if is_marked { (Role::Accent, Shading::Hatched) } else { (Role::Token, Shading::Solid) };
                Disc::new(ui, role, shading).render(area, buf);
                self.0.offer(area, Take { heap, count: depth as u64 + 1 });
            }
            Some((last, role)) if -depth <= count_of(last) => match showing.moving {
                Some(through) => Disc::new(ui, role, Shading::Solid).scaled(1.0 - through).render(area, buf),
                None => Disc::new(ui, role, Shading::Ring).render(area, buf),
            },
            _ => ui.span("·", Role::Muted).render(part(area, area.width / 2, area.height / 2, 1, 1), buf),
        }
        is_marked
    }

    fn label(&self, heap: usize) -> Line<'static> {
        let BoardView { ui, now, showing, .. } = self.0;
        let name = if showing.marked.is_some_and(|take| take.heap == heap) {
            ui.bold(format!("▸ {}", heap + 1), Role::Accent)
        } else {
            ui.span(format!("  {}", heap + 1), Role::Text)
        };
        vec![name, ui.span(format!(" ({})", now.heaps()[heap]), Role::Muted)].into()
    }

    /// A row for each heap in view, with the tokens around the edge of the mark.
    fn crowded(&self, label_width: u16, area: Rect, buf: &mut Buffer) {
        let BoardView { ui, now, showing, .. } = self.0;
        let focus = showing.marked.or(showing.last.map(|(last, _)| last)).unwrap_or(Take { heap: 0, count: 0 });
        let shown = window(now.heaps().len(), focus.heap, area.height.into());
        for (y, heap) in (0..).zip(shown.clone()) {
            self.label(heap).render(part(area, 0, y, label_width, 1), buf);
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

/// `╰── 4 ──╯` under a whole group.
fn bracket(members: u16, width: u16) -> String {
    if width > 2 { format!("╰{members:─^0$}╯", usize::from(width - 2)) } else { members.to_string() }
}
