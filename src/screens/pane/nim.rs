//! Heaps of tokens, as large as the room allows.

use ratatui::layout::Rect;

use super::scene::Scene;
use crate::{
    games::nim::{Nim, Picture, Take},
    play::any::{AnyGame, AnyMove},
    rules::{
        Playable, {self},
    },
    screens::{
        canvas::Canvas,
        sprite::{Fill, disc},
    },
    ui::{
        area::Area,
        drawn::Target,
        geometry::{cells, window},
        theme::Role,
    },
};

const LARGEST_TOKEN: u16 = 12;
/// `▸ 1 (12) `, before each of several heaps.
const LABEL_WIDTH: u16 = 9;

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
        area.part(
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

pub(crate) fn draw(canvas: &mut Canvas, mut area: Rect, scene: &Scene, nim: &Nim) {
    let AnyGame::Nim(start) = scene.round.history.start() else { return };
    let heaps: Vec<u16> = start.heaps().iter().map(|&heap| cells(heap)).collect();
    let label_width = if heaps.len() > 1 { LABEL_WIDTH } else { 0 };
    let groups = match scene.is_coached().then(|| nim.explain().picture) {
        Some(rules::Picture::Nim(Picture::Groups { size, kept, .. })) if size <= start.pieces() => {
            Some((cells(size), cells(kept)))
        }
        _ => None,
    };
    let room = area.part(label_width, 0, area.width, area.height);
    let Some(grid) = Grid::fitting(&heaps, room, groups).or_else(|| Grid::fitting(&heaps, room, None)) else {
        return crowded(canvas, area, scene, nim, label_width);
    };
    let height: u16 = heaps.iter().map(|&heap| grid.height(heap)).sum();
    area = area.middle(label_width + grid.width(), height);
    for (heap, &tokens) in heaps.iter().enumerate() {
        let mut rows = area.cut_top(grid.height(tokens));
        label(canvas, rows.cut_left(label_width).row((grid.token.1 - 1) / 2), scene, nim, heap);
        let (before, gone) = (grid.padding(tokens).0, tokens - cells(nim.heaps()[heap]));
        for token in 0..tokens {
            let place = grid.slot(rows, before + token);
            let is_marked = token_at(canvas, place, scene, heap, i64::from(token) - i64::from(gone));
            let below = Rect { y: place.bottom(), height: grid.gap.1, ..place };
            if is_marked {
                canvas.centre(below, canvas.bold(if place.width.is_multiple_of(2) { "▲▲" } else { "▲" }, Role::Accent));
            } else if let Some((size, kept)) =
                grid.groups.filter(|&(size, _)| token >= gone && (before + token).is_multiple_of(size))
            {
                let members = if token + kept >= tokens { 1 } else { size };
                bracket(
                    canvas,
                    Rect { width: grid.slot(rows, before + token + members - 1).right() - place.x, ..below },
                    members,
                );
            }
        }
    }
}

/// Draws the token that a move of `place + 1` would reach; below zero, one that has gone. Returns whether it is marked.
fn token_at(canvas: &mut Canvas, area: Rect, scene: &Scene, heap: usize, place: i64) -> bool {
    let count_of = |chosen: AnyMove| {
        if let AnyMove::Nim(take) = chosen
            && take.heap == heap
        {
            take.count as i64
        } else {
            0
        }
    };
    let is_marked = (0..scene.marked.map_or(0, count_of)).contains(&place);
    match scene.last_move() {
        _ if place >= 0 => {
            let (role, fill) = if is_marked { (Role::Accent, Fill::Shaded) } else { (Role::Token, Fill::Solid) };
            disc(canvas, area, role, fill, 1.0);
            canvas.target(area, Target::Move(AnyMove::Nim(Take { heap, count: place as u64 + 1 }).packed()));
        }
        Some((last, role)) if -place <= count_of(last) => match scene.motion.moving(canvas.shared.clock.now) {
            Some(through) => disc(canvas, area, role, Fill::Solid, 1.0 - through),
            None => disc(canvas, area, role, Fill::Ring, 1.0),
        },
        _ => canvas.put(area, area.width / 2, area.height / 2, '·', canvas.skin.style(Role::Muted)),
    }
    is_marked
}

fn label(canvas: &mut Canvas, area: Rect, scene: &Scene, nim: &Nim, heap: usize) {
    let is_marked = matches!(scene.marked, Some(AnyMove::Nim(take)) if take.heap == heap);
    let name = if is_marked {
        canvas.bold(format!("▸ {}", heap + 1), Role::Accent)
    } else {
        canvas.span(format!("  {}", heap + 1), Role::Text)
    };
    canvas.left(area, vec![name, canvas.span(format!(" ({})", nim.heaps()[heap]), Role::Muted)]);
}

/// `╰── 4 ──╯` under a whole group.
fn bracket(canvas: &mut Canvas, area: Rect, members: u16) {
    let style = canvas.skin.style(Role::Muted);
    if area.width > 2 {
        canvas.fill(area, '─', style);
        canvas.put(area, 0, 0, '╰', style);
        canvas.put(area, area.width - 1, 0, '╯', style);
    }
    canvas.centre(area, canvas.span(members.to_string(), Role::Muted));
}

/// A row for each heap in view, with the tokens around the edge of the mark.
fn crowded(canvas: &mut Canvas, area: Rect, scene: &Scene, nim: &Nim, label_width: u16) {
    let focus = match scene.marked.or(scene.last_move().map(|(last, _)| last)) {
        Some(AnyMove::Nim(take)) => take,
        _ => Take { heap: 0, count: 0 },
    };
    let shown = window(nim.heaps().len(), focus.heap, area.height.into());
    for (y, heap) in (0..).zip(shown.clone()) {
        let mut row = area.row(y);
        label(canvas, row.cut_left(label_width), scene, nim, heap);
        let (tokens, is_focus) = (nim.heaps()[heap] as usize, heap == focus.heap && scene.marked.is_some());
        let places =
            window(tokens, if is_focus { focus.count as usize } else { 0 }, row.width.saturating_sub(8).into());
        for (x, place) in (0..).zip(places.clone()) {
            token_at(canvas, row.part(x, 0, 1, 1), scene, heap, place as i64);
        }
        if places.start > 0 {
            canvas.put(row, 0, 0, '…', canvas.skin.style(Role::Text));
        }
        let more = match heap {
            _ if is_focus => format!("take {}", focus.count),
            _ if heap == shown.start && heap > 0 => "↑ more".into(),
            _ if heap + 1 == shown.end && shown.end < nim.heaps().len() => "↓ more".into(),
            _ => String::new(),
        };
        canvas.left(
            row.part(cells(places.len()), 0, 8, 1),
            canvas.span(format!("{}{more}", if places.end < tokens { "…" } else { " " }), Role::Muted),
        );
    }
}
