//! Draws the heaps as rows of tokens, with the marked move and the coach's groups shown under them.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    text::Line,
    widgets::Widget,
};

use super::{
    annotations,
    explain::Picture,
    grid::{Grid, Groups},
    position::{Nim, Take},
};
use crate::{
    rules::BoardView,
    text::bracket,
    ui::{
        geometry::{cells, middle, part, window},
        paint::{Ring, Sprite, Token},
        theme::Role,
    },
};

/// The room for a remark like `120 alone ✗`, after each heap.
const REMARK_WIDTH: u16 = 12;
/// The room for a note like `…take 120`, after a heap on a crowded board.
const NOTE_WIDTH: u16 = 9;
/// The size to which a token shrinks as it slides off to the player who took it.
const TOKEN_IN_HAND: Size = Size::new(4, 2);

pub(super) struct Heaps<'a> {
    pub(super) view: &'a BoardView<'a, Nim>,
}

/// Where the tokens of one heap are drawn.
#[derive(Clone, Copy)]
struct HeapLayout {
    heap: usize,
    /// How many tokens have a slot, counting those that have gone.
    tokens: u16,
    /// How many have gone. They are the first ones.
    gone: u16,
    grid: Grid,
    area: Rect,
}

impl HeapLayout {
    fn slot_number(self, token: u16) -> u16 {
        self.grid.padding_before(self.tokens) + token
    }

    fn slot(self, token: u16) -> Rect {
        self.grid.slot(self.area, self.slot_number(token))
    }

    /// The gap under a token, which holds a pointer or a bracket.
    fn below(self, token: u16) -> Rect {
        let slot = self.slot(token);
        Rect { y: slot.bottom(), height: self.grid.gap.height, ..slot }
    }
}

impl Widget for Heaps<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let &BoardView { start, now, .. } = self.view;
        // A mirror is seen best when only the tokens that are left have a slot.
        let laid_out = if self.is_mirror() { now } else { start };
        let sizes: Vec<u16> = laid_out.heaps().iter().map(|&size| cells(size)).collect();
        // An empty heap still needs a row, for its label.
        let slot_counts: Vec<u16> = sizes.iter().map(|&size| size.max(1)).collect();

        let remarks = annotations::remarks(self.view);
        let label_width = self.label_width();
        let margins = if remarks.is_empty() { label_width } else { label_width + REMARK_WIDTH };
        let room = part(area, margins, 0, area.width, area.height);
        let Some(grid) = self.choose_grid(&slot_counts, room) else {
            self.draw_crowded(area, buf);
            return;
        };

        let table = middle(area, margins + grid.width(), grid.total_height(&slot_counts));
        let has_mirror_line = self.is_mirror() && sizes.len() == 2 && grid.gap.height > 0 && grid.token.height > 1;
        let mut slots_just_emptied = Vec::new();
        let mut y = 0;
        for (heap, &tokens) in sizes.iter().enumerate() {
            let text_y = y + (grid.token.height - 1) / 2;
            heap_label(self.view, heap).render(part(table, 0, text_y, label_width, 1), buf);
            if let Some(remark) = remarks.get(heap) {
                remark.render(part(table, label_width + grid.width() + 1, text_y, REMARK_WIDTH, 1), buf);
            }

            let x = label_width + self.indent(grid, tokens);
            let rows = part(table, x, y, grid.width(), grid.height(slot_counts[heap]));
            let layout = HeapLayout { heap, tokens, gone: tokens - cells(now.heaps()[heap]), grid, area: rows };
            self.draw_heap(layout, buf);
            slots_just_emptied.extend(self.just_taken(layout).map(|token| layout.slot(token)));

            y += rows.height;
            if has_mirror_line && heap == 0 {
                self.draw_mirror_line(part(table, label_width, y - 1, grid.width(), 1), buf);
            }
        }
        self.draw_leaving_tokens(&slots_just_emptied, area, buf);
    }
}

impl Heaps<'_> {
    fn is_preview(&self) -> bool {
        self.view.showing.players.is_none()
    }

    fn is_mirror(&self) -> bool {
        self.view.picture == Some(&Picture::Mirror)
    }

    fn label_width(&self) -> u16 {
        if self.view.now.heaps().len() > 1 && !self.is_preview() { label_width(self.view.start) } else { 0 }
    }

    /// A grid that shows the coach's groups if there is room for that, and otherwise a plain one.
    fn choose_grid(&self, slot_counts: &[u16], room: Rect) -> Option<Grid> {
        let fitting = |groups| Grid::fitting(slot_counts, room, groups, !self.is_preview());
        match self.view.picture {
            Some(&Picture::Groups { heap, size, kept }) if size <= self.view.start.heaps()[heap] => {
                let groups = Groups { size: cells(size), kept: cells(kept) };
                fitting(Some(groups)).or_else(|| fitting(None))
            }
            _ => fitting(None),
        }
    }

    /// In a mirror the heaps are lined up at the back, which is the end that stays. In a preview they are centred.
    fn indent(&self, grid: Grid, tokens: u16) -> u16 {
        let unused_width = grid.x(grid.per_row.saturating_sub(grid.slots(tokens)));
        if self.is_mirror() {
            unused_width
        } else if self.is_preview() {
            unused_width / 2
        } else {
            0
        }
    }

    /// How many tokens of this heap the marked move would take.
    fn marked_in(&self, heap: usize) -> u64 {
        match self.view.showing.marked {
            Some(take) if take.heap == heap => take.count,
            _ => 0,
        }
    }

    /// The tokens of a heap that the last move took.
    fn just_taken(&self, layout: HeapLayout) -> Range<u16> {
        let count = match self.view.showing.last {
            Some((take, _)) if take.heap == layout.heap => cells(take.count),
            _ => 0,
        };
        layout.gone.saturating_sub(count)..layout.gone
    }

    fn draw_heap(&self, layout: HeapLayout, buf: &mut Buffer) {
        let just_taken = self.just_taken(layout);
        for token in 0..layout.gone {
            self.draw_empty_slot(just_taken.contains(&token), layout.slot(token), buf);
        }
        for token in layout.gone..layout.tokens {
            self.draw_token(layout.heap, (token - layout.gone).into(), layout.slot(token), buf);
        }

        let first_unmarked = layout.gone + cells(self.marked_in(layout.heap));
        for token in layout.gone..layout.tokens {
            if token < first_unmarked {
                self.draw_pointer(layout.below(token), buf);
            } else if let Some(groups) = layout.grid.groups {
                let starts_a_group = token == first_unmarked || layout.slot_number(token).is_multiple_of(groups.size);
                if starts_a_group {
                    self.draw_group_bracket(layout, groups, token, buf);
                }
            }
        }
    }

    /// `in_front` is how many tokens would be taken before this one. A click on the token takes them and it.
    fn draw_token(&self, heap: usize, in_front: u64, area: Rect, buf: &mut Buffer) {
        let tint = annotations::tint(self.view, heap, in_front);
        let is_marked = in_front < self.marked_in(heap);
        Token { ui: self.view.ui, tint, is_marked }.render(area, buf);
        self.view.offer(area, Take { heap, count: in_front + 1 });
    }

    /// A slot that the last move emptied is marked in its player's colour. Any other has only a dot.
    fn draw_empty_slot(&self, was_just_emptied: bool, area: Rect, buf: &mut Buffer) {
        let &BoardView { ui, showing, .. } = self.view;
        match showing.last.filter(|_| was_just_emptied) {
            Some((_, role)) if area.height > 1 => Sprite::new(ui, Ring(ui.skin.rgb(role)), role).render(area, buf),
            Some((_, role)) => ui.span("×", role).render(area, buf),
            None => {
                let centre = part(area, area.width / 2, area.height / 2, 1, 1);
                ui.span("·", Role::Muted).render(centre, buf);
            }
        }
    }

    fn draw_pointer(&self, area: Rect, buf: &mut Buffer) {
        // One character cannot be centred in an even width.
        let pointer = if area.width.is_multiple_of(2) { "▲▲" } else { "▲" };
        self.view.ui.bold(pointer, Role::Text).into_centered_line().render(area, buf);
    }

    /// Brackets what the marked move would leave of one group, from the token `first` to the group's end.
    fn draw_group_bracket(&self, layout: HeapLayout, groups: Groups, first: u16, buf: &mut Buffer) {
        let slots_to_group_end = groups.size - layout.slot_number(first) % groups.size;
        let members = slots_to_group_end.min(layout.tokens - first);
        let (name, role) = if first + groups.kept >= layout.tokens {
            ("last".into(), Role::Rival)
        } else if members == groups.size {
            (members.to_string(), Role::Good)
        } else {
            (format!("{members} spare"), Role::Gold)
        };
        let below = layout.below(first);
        let width = layout.slot(first + members - 1).right().saturating_sub(below.x);
        self.view.ui.span(bracket(&name, width), role).render(Rect { width, ..below }, buf);
    }

    /// Draws a line between two heaps. It shares its row with the first heap's pointers, and leaves them showing.
    fn draw_mirror_line(&self, area: Rect, buf: &mut Buffer) {
        for position in area.intersection(buf.area).positions() {
            if buf[position].symbol() != "▲" {
                buf[position].set_char('┄').set_style(self.view.ui.skin.style(Role::Text));
            }
        }
    }

    /// While a move is animated, its tokens slide down to the player at the keyboard, or up to the opponent.
    fn draw_leaving_tokens(&self, slots: &[Rect], area: Rect, buf: &mut Buffer) {
        let &BoardView { ui, showing, .. } = self.view;
        let Some((_, role)) = showing.last else { return };
        let Size { width, height } = TOKEN_IN_HAND;
        let is_yours = showing.players.is_some_and(|[you, _]| you.role == role);
        let hand = if is_yours {
            part(area, area.width / 2, area.height.saturating_sub(height), width, height)
        } else {
            Rect::new(area.x, area.y.saturating_sub(height), width, height)
        };
        for &slot in slots {
            if let Some(on_the_way) = self.view.sliding(slot, hand) {
                Token { ui, tint: None, is_marked: false }.render(on_the_way, buf);
            }
        }
    }

    /// When no grid fits, each heap gets one row. The rows scroll to keep the marked move in view.
    fn draw_crowded(&self, area: Rect, buf: &mut Buffer) {
        let &BoardView { now, showing, .. } = self.view;
        let last_move = showing.last.map(|(take, _)| take);
        let focus = showing.marked.or(last_move).map_or(0, |take| take.heap);
        let shown = window(now.heaps().len(), focus, area.height.into());
        let label_width = self.label_width();
        for (y, heap) in (0..).zip(shown.clone()) {
            heap_label(self.view, heap).render(part(area, 0, y, label_width, 1), buf);
            let note = self.crowded_note(heap, &shown);
            self.draw_crowded_heap(heap, &note, part(area, label_width, y, area.width, 1), buf);
        }
    }

    /// Says how many tokens are marked, or that more heaps are out of view.
    fn crowded_note(&self, heap: usize, shown: &Range<usize>) -> String {
        if let Some(take) = self.view.showing.marked
            && take.heap == heap
        {
            format!("take {}", take.count)
        } else if heap == shown.start && heap > 0 {
            "↑ more".into()
        } else if heap + 1 == shown.end && shown.end < self.view.now.heaps().len() {
            "↓ more".into()
        } else {
            String::new()
        }
    }

    /// Draws as many tokens as fit, around the place where the marked ones end.
    fn draw_crowded_heap(&self, heap: usize, note: &str, line: Rect, buf: &mut Buffer) {
        let &BoardView { ui, now, .. } = self.view;
        let tokens = now.heaps()[heap] as usize;
        let room = line.width.saturating_sub(NOTE_WIDTH);
        let shown = window(tokens, self.marked_in(heap) as usize, room.into());
        for (x, token) in (0..).zip(shown.clone()) {
            self.draw_token(heap, token as u64, part(line, x, 0, 1, 1), buf);
        }
        if shown.start > 0 {
            ui.span("…", Role::Text).render(line, buf);
        }
        let ending = if shown.end < tokens { "…" } else { " " };
        let after_tokens = part(line, cells(shown.len()), 0, NOTE_WIDTH, 1);
        ui.span(format!("{ending}{note}"), Role::Muted).render(after_tokens, buf);
    }
}

/// The size of a token, when the starting heaps are drawn in this room.
pub(super) fn token_size(start: &Nim, room: Size) -> Size {
    let heaps: Vec<u16> = start.heaps().iter().map(|&size| cells(size).max(1)).collect();
    let labels = if heaps.len() > 1 { label_width(start) } else { 0 };
    let area = Rect::new(0, 0, room.width.saturating_sub(labels), room.height);
    Grid::fitting(&heaps, area, None, true).map_or(Size::ZERO, |grid| grid.token)
}

/// The room for a label like `▸ 1 (12) `, before each of several heaps.
pub(super) fn label_width(start: &Nim) -> u16 {
    if start.largest_heap() < 100 { 9 } else { 10 }
}

/// A heap's number and size, with an arrow if the cursor is on it: `▸ 1 (12)`.
pub(super) fn heap_label(view: &BoardView<Nim>, heap: usize) -> Line<'static> {
    let &BoardView { ui, now, showing, .. } = view;
    let number = if showing.marked.is_some_and(|take| take.heap == heap) {
        ui.bold(format!("▸ {}", heap + 1), Role::Accent)
    } else {
        ui.span(format!("  {}", heap + 1), Role::Text)
    };
    let size = ui.span(format!(" ({})", now.heaps()[heap]), Role::Muted);
    Line::from(vec![number, size])
}
