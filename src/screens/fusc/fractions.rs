//! The Fractions view, which draws the part of the Calkin–Wilf tree that is around the cursor.
//!
//! The node with index n is the fraction fusc(n)/fusc(n+1), and its children have the indices 2n and 2n + 1. The root
//! is 1/1, at index 1. Index 0 is not in the tree.

use std::ops::Range;

use dashu_int::ops::BitTest;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    style::Style,
    text::{Line, Span},
    widgets::{Fill, Widget},
};

use super::row_of;
use crate::{
    math::fusc::Term,
    screens::explorer::{brief, tint},
    text::grouped,
    ui::{
        Ui,
        drawn::Target,
        geometry::{cells, middle, part, row},
        theme::Role,
        widgets::Clipped,
    },
};

const MIN_LEAF_WIDTH: u16 = 8;
const MAX_LEAF_WIDTH: u16 = 19;
const MAX_LEVELS: u16 = 6;
/// The height of a fraction that is written as one number over the other.
const STACKED_HEIGHT: u16 = 3;
/// The fractions along a path are listed only if it has fewer turns than this.
const LISTED_TURNS_LIMIT: usize = 30;

pub(super) struct Fractions<'a> {
    pub(super) ui: &'a Ui,
    pub(super) cursor: &'a Term,
    /// Whether to hide the levels under the cursor, because a lesson is asking for them.
    pub(super) hides_children: bool,
}

/// Where the nodes go. Each level divides the whole width equally among its nodes.
struct TreeLayout {
    area: Rect,
    levels: u16,
    node_height: u16,
    /// The height of a node together with the lines to its children.
    level_height: u16,
}

impl TreeLayout {
    fn new(cursor: &Term, area: Rect) -> Self {
        // A bit is about 0.3 of a digit, and the leaves' numbers are a little longer than the cursor's.
        let leaf_digits = cursor.value.bit_len().min(1000) * 3 / 10 + 2;
        let leaf_width = cells(2 * leaf_digits + 2).clamp(MIN_LEAF_WIDTH, MAX_LEAF_WIDTH);
        let leaves_that_fit = (area.width / leaf_width).max(2);
        let levels_by_width = cells(leaves_that_fit.ilog2() + 1);
        let levels_by_height = area.height.div_ceil(2);
        let levels = levels_by_width.min(levels_by_height).clamp(1, MAX_LEVELS);

        // The last level has no lines under it, which saves at least one row.
        let height_per_level = (area.height + 1) / levels;
        let node_height = if height_per_level > STACKED_HEIGHT { STACKED_HEIGHT } else { 1 };
        let level_height = height_per_level.clamp(node_height + 1, node_height + 3);
        let total_height = level_height * (levels - 1) + node_height;
        Self { area: middle(area, area.width, total_height), levels, node_height, level_height }
    }

    /// The area of a node and of the lines under it. `position` counts from the left of the level.
    fn slot(&self, level: u16, position: usize) -> Rect {
        let nodes = 1 << level;
        let left = cells(position * usize::from(self.area.width) / nodes);
        let right = cells((position + 1) * usize::from(self.area.width) / nodes);
        part(self.area, left, level * self.level_height, right - left, self.level_height)
    }

    fn node_area(&self, level: u16, position: usize) -> Rect {
        let slot = self.slot(level, position);
        part(slot, 0, 0, slot.width, self.node_height)
    }

    /// Draws the lines from a node to its two children.
    fn draw_fork(&self, level: u16, position: usize, style: Style, buf: &mut Buffer) {
        let slot = self.slot(level, position);
        let left_child_x = centre_x(self.slot(level + 1, 2 * position));
        let right_child_x = centre_x(self.slot(level + 1, 2 * position + 1));
        let under_the_node = part(slot, 0, self.node_height, slot.width, slot.height);
        let area = Rect { x: left_child_x, width: right_child_x - left_child_x + 1, ..under_the_node };

        let stem_x = centre_x(slot).saturating_sub(left_child_x);
        let right_x = area.width - 1;
        let crossbar_y = area.height / 2;
        let mut stroke = |glyph, place| Fill::new(glyph).style(style).render(place, buf);
        stroke("│", part(area, stem_x, 0, 1, crossbar_y));
        stroke("─", row(area, crossbar_y));
        stroke("│", part(area, 0, crossbar_y, 1, area.height));
        stroke("│", part(area, right_x, crossbar_y, 1, area.height));
        stroke("┴", part(area, stem_x, crossbar_y, 1, 1));
        stroke("╭", part(area, 0, crossbar_y, 1, 1));
        stroke("╮", part(area, right_x, crossbar_y, 1, 1));
    }
}

fn centre_x(area: Rect) -> u16 {
    area.x + area.width.saturating_sub(1) / 2
}

impl Widget for Fractions<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, cursor, hides_children } = self;
        let [tree_area, path_area] = Layout::vertical([Min(0), Length(1)]).areas(area);
        Clipped::line(ui.span(path_text(cursor, tree_area.width), Role::Accent)).centred().render(path_area, buf);

        let layout = TreeLayout::new(cursor, tree_area);
        // The cursor is on the last level but one, so that its children show, unless it is too near the root for that.
        let cursor_depth = row_of(&cursor.index);
        let cursor_level = cursor_depth.min(usize::from(layout.levels).saturating_sub(2));
        let top_depth = cursor_depth - cursor_level;
        let levels_drawn = if hides_children { cells(cursor_level + 1) } else { layout.levels };
        let is_in_tree = !cursor.index.is_zero();

        let mut nodes = vec![if is_in_tree { cursor.ancestor(cursor_level) } else { cursor.next() }];
        for level in 0..levels_drawn {
            if level > 0 {
                nodes = nodes.into_iter().flat_map(|node| [node.child(false), node.child(true)]).collect();
            }
            let depth = top_depth + usize::from(level);
            // This is the index of the level's node on the path from the root to the cursor, if it has one.
            let index_on_path = cursor_depth.checked_sub(depth).map(|levels_up| &cursor.index >> levels_up);

            for (position, node) in nodes.iter().enumerate() {
                let is_on_path = index_on_path.as_ref() == Some(&node.index);
                let style = if node.index == cursor.index {
                    ui.skin.marked()
                } else if is_on_path {
                    tint::of_row(ui, depth).bold()
                } else {
                    tint::of_row(ui, depth)
                };
                let node_area = layout.node_area(level, position);
                draw_fraction(node, style, node_area, buf);

                let target = if is_in_tree {
                    Target::Relative { up: cursor_level, down: level.into(), along: position as i32 }
                } else {
                    Target::along(i32::try_from(&node.index).unwrap_or(0))
                };
                ui.target(node_area, target);

                if level + 1 < layout.levels {
                    let style = if is_on_path { tint::of_row(ui, depth + 1) } else { ui.skin.style(Role::Border) };
                    layout.draw_fork(level, position, style, buf);
                }
            }
        }
    }
}

fn draw_fraction(term: &Term, style: Style, area: Rect, buf: &mut Buffer) {
    // One cell is left free, to part the fraction from its neighbour.
    let max_width = area.width.saturating_sub(1);
    if area.height < STACKED_HEIGHT {
        let number_width = max_width.saturating_sub(1) / 2;
        let top = brief::number(&term.value, number_width);
        let bottom = brief::number(&term.following, number_width);
        Span::styled(format!("{top}/{bottom}"), style).into_centered_line().render(area, buf);
        return;
    }
    let top = brief::number(&term.value, max_width);
    let bottom = brief::number(&term.following, max_width);
    let numbers_width = top.chars().count().max(bottom.chars().count());
    // The fraction's line sticks out by a cell on each side, where there is room.
    let width = (numbers_width + 2).min(max_width.into()).max(numbers_width);
    for (y, text) in (0..).zip([top, "─".repeat(width), bottom]) {
        Span::styled(format!("{text:^width$}"), style).into_centered_line().render(row(area, y), buf);
    }
}

/// Gives the cursor's index and its fraction, as in `n = 43: fusc(n)/fusc(n+1) = 13/5`.
pub(super) fn headline(ui: &Ui, term: &Term, width: u16) -> Line<'static> {
    let link = if width < 70 { " gives " } else { ": fusc(n)/fusc(n+1) = " };
    let text_width = cells("n = ".len() + link.len() + "/".len());
    let number_width = width.saturating_sub(text_width) / 3;
    let index = brief::number(&term.index, number_width);
    let top = brief::number(&term.value, number_width);
    let bottom = brief::number(&term.following, number_width);
    Line::from(vec![
        ui.bold(format!("n = {index}"), Role::Accent),
        ui.span(link, Role::Text),
        ui.bold(format!("{top}/{bottom}"), Role::Accent),
    ])
}

/// Describes the path from the root to a term, as fully as `width` allows.
fn path_text(term: &Term, width: u16) -> String {
    if term.index.is_zero() {
        return "0/1 comes just before the root".into();
    }
    if term.index.is_one() {
        return "1/1 is the root".into();
    }
    if row_of(&term.index) < LISTED_TURNS_LIMIT {
        let path = path_with_fractions(term);
        if path.len() <= width.into() {
            return path;
        }
    }
    path_in_letters(term, width)
}

/// The turns are the index's binary digits after the first. Bit 0 is the last turn.
fn turn_letter(term: &Term, bit: usize) -> char {
    if term.index.bit(bit) { 'R' } else { 'L' }
}

/// Gives each turn and the fraction that it reaches, as in `path: 1/1 L 1/2 R 3/2`.
fn path_with_fractions(term: &Term) -> String {
    let mut path = String::from("path: 1/1");
    for bit in (0..row_of(&term.index)).rev() {
        let node = term.ancestor(bit);
        path += &format!(" {} {}/{}", turn_letter(term, bit), node.value, node.following);
    }
    path
}

/// Gives only the turns, and leaves out the middle ones if they do not all fit.
fn path_in_letters(term: &Term, width: u16) -> String {
    let letters = |bits: Range<usize>| -> String { bits.rev().map(|bit| turn_letter(term, bit)).collect() };
    let turns = row_of(&term.index);
    let note = format!(" ({} turns)", grouped(turns));
    let room = usize::from(width).saturating_sub("path: ".len() + note.len() + 1);
    if turns <= room {
        return format!("path: {}{note}", letters(0..turns));
    }
    let at_each_end = room.saturating_sub(1) / 2;
    format!("path: {}…{}{note}", letters(turns - at_each_end..turns), letters(0..at_each_end))
}
