//! The Tree view, which shows how the numbers of one length grow from their first digits.
//!
//! A node is a prefix, with a count of the numbers in the range that start with it. The tree runs from left to right,
//! and each node has up to two children: a step up, drawn above it, and a step down, drawn below. Only a few levels
//! around the marked branch are shown.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    text::{Line, Span, Text},
    widgets::{Fill, Widget},
};

use crate::{
    math::stepping::{Numeral, Range, digit_symbol},
    screens::explorer::{brief, tint},
    ui::{
        Ui,
        drawn::Target,
        geometry::{cells, middle, part, row},
        theme::Role,
        widgets::Clipped,
    },
};

const MAX_LEVELS: usize = 6;
const MIN_LEVEL_WIDTH: u16 = 13;
const MAX_ROWS_PER_LEAF: u16 = 6;
/// A prefix of up to this many digits is never shortened.
const MIN_PREFIX_WIDTH: u16 = 6;
/// The width of the labels at the left of the row of first digits.
const FIRST_DIGITS_LABEL_WIDTH: u16 = 7;
const MAX_FIRST_DIGIT_WIDTH: u16 = 8;

pub(super) struct Tree<'a> {
    pub(super) ui: &'a Ui,
    pub(super) range: &'a Range,
    pub(super) marked: &'a Numeral,
    /// How many of the marked number's digits lead to the marked branch.
    pub(super) depth: usize,
}

/// The levels that are shown.
#[derive(Clone, Copy)]
struct Levels {
    /// The length of the prefix at the leftmost level.
    root_length: usize,
    /// The length of the prefixes at the rightmost level.
    leaf_length: usize,
    width: u16,
}

impl Widget for Tree<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let length = self.marked.len();
        let first_digits_rows = if length == 1 || area.height <= 6 {
            0
        } else if area.height <= 10 {
            2
        } else {
            3
        };
        let [first_digits, area] = Layout::vertical([Length(first_digits_rows), Min(0)]).areas(area);
        self.draw_first_digits(first_digits, buf);

        // Each level doubles the rows that are needed.
        let levels_by_height = area.height.max(1).ilog2() as usize + 1;
        let levels_by_width = usize::from(area.width / MIN_LEVEL_WIDTH);
        let level_count = levels_by_height.min(levels_by_width).clamp(1, MAX_LEVELS).min(length);
        let root_length = self.root_length(level_count);
        let max_level_width = if length > 8 { 40 } else { 24 };
        let level_width = (area.width / cells(level_count)).min(max_level_width);
        let levels = Levels { root_length, leaf_length: root_length + level_count - 1, width: level_width };

        let leaves = 1 << (level_count - 1);
        let rows_per_leaf = (area.height / leaves).min(MAX_ROWS_PER_LEAF);
        let area = middle(area, level_width * cells(level_count), rows_per_leaf * leaves);
        self.draw_branch(&self.marked.digits()[..root_length], levels, area, buf);
    }
}

impl Tree<'_> {
    /// Chooses the root so that the marked branch is on the last level but one, as far as the number allows.
    fn root_length(&self, level_count: usize) -> usize {
        let levels_before_marked = match level_count {
            1 => 0,
            2 => 1,
            _ => level_count - 2,
        };
        let deepest_root = self.marked.len() + 1 - level_count;
        self.depth.saturating_sub(levels_before_marked).clamp(1, deepest_root)
    }

    /// Draws a row of all the first digits, each with a count of the numbers under it. Each has a tree of its own.
    fn draw_first_digits(&self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let digit_count = u16::from(self.range.numbers.base.get()) - 1;
        let pitch = (area.width.saturating_sub(FIRST_DIGITS_LABEL_WIDTH) / digit_count).clamp(1, MAX_FIRST_DIGIT_WIDTH);
        let area = middle(area, FIRST_DIGITS_LABEL_WIDTH + pitch * digit_count, area.height);
        let shows_counts = pitch > 2;
        let labels = if shows_counts { "first\nunder" } else { "first" };
        Text::styled(labels, ui.skin.style(Role::Muted)).render(area, buf);

        for (position, digit) in (0..).zip(self.range.numbers.next_digits(&[])) {
            let column = part(area, FIRST_DIGITS_LABEL_WIDTH + position * pitch, 0, pitch, area.height);
            let count = self.range.under(&[digit], self.marked.len());
            let style = if digit == self.marked.digits()[0] {
                ui.skin.marked()
            } else if count.is_zero() {
                ui.skin.style(Role::Muted)
            } else {
                ui.skin.style(Role::Text)
            };
            Span::styled(digit_symbol(digit).to_string(), style).into_centered_line().render(column, buf);
            if shows_counts {
                ui.span(brief::count(&count, pitch - 1), Role::Token).into_centered_line().render(row(column, 1), buf);
            }
            if !count.is_zero() {
                ui.target(column, Target::Branch { kept: 0, digits: vec![digit] });
            }
        }
    }

    /// Draws the node for `prefix` at the left of `area`, and its children's branches in the two halves to its right.
    fn draw_branch(&self, prefix: &[u8], levels: Levels, area: Rect, buf: &mut Buffer) {
        let level = part(area, 0, 0, levels.width, area.height);
        let node_y = middle_row(area.height);
        let label_width = self.draw_node(prefix, levels, row(level, node_y), buf);
        // Nothing grows from the number 0.
        if prefix.len() == levels.leaf_length || prefix[0] == 0 {
            return;
        }

        let stroke = |glyph| Fill::new(glyph).style(self.ui.skin.style(Role::Border));
        let junction_x = level.width.saturating_sub(2);
        let half_height = area.height / 2;
        let last_digit = prefix[prefix.len() - 1];
        let mut steps_up = false;
        let mut steps_down = false;
        for digit in self.range.numbers.next_digits(prefix) {
            let is_up = digit > last_digit;
            steps_up |= is_up;
            steps_down |= !is_up;

            let child = [prefix, &[digit]].concat();
            let child_top = if is_up { 0 } else { half_height };
            let child_y = child_top + middle_row(half_height);
            let rows_between = child_y.abs_diff(node_y).saturating_sub(1);
            stroke("│").render(part(level, junction_x, child_y.min(node_y) + 1, 1, rows_between), buf);
            let corner = if is_up { "╭─" } else { "╰─" };
            let corner_style = tint::of_step(self.ui, &child, prefix.len());
            Span::styled(corner, corner_style).render(part(level, junction_x, child_y, 2, 1), buf);
            self.draw_branch(&child, levels, part(area, levels.width, child_top, area.width, half_height), buf);
        }

        let upper_child_is_level = area.height < 4;
        let junction = match (steps_up, steps_down) {
            (false, false) => return,
            (true, true) if upper_child_is_level => "┬",
            (true, true) => "┤",
            (true, false) if upper_child_is_level => "─",
            (true, false) => "╯",
            (false, true) => "╮",
        };
        let line_x = label_width + 1;
        stroke("─").render(part(level, line_x, node_y, junction_x.saturating_sub(line_x), 1), buf);
        stroke(junction).render(part(level, junction_x, node_y, 1, 1), buf);
    }

    /// Draws a label such as `454 (7)`, and returns its width.
    fn draw_node(&self, prefix: &[u8], levels: Levels, area: Rect, buf: &mut Buffer) -> u16 {
        let ui = self.ui;
        let count = self.range.under(prefix, self.marked.len());
        let is_on_marked_path = self.marked.digits().starts_with(prefix);
        let style = if is_on_marked_path && prefix.len() == self.depth {
            ui.skin.marked()
        } else if is_on_marked_path {
            ui.skin.style(Role::Accent).bold()
        } else if count.is_zero() {
            ui.skin.style(Role::Muted)
        } else {
            tint::of_step(ui, prefix, prefix.len() - 1)
        };

        let name = prefix_text(prefix, MIN_PREFIX_WIDTH.max(levels.width / 3).into());
        // The count shares the level with the name, a space, its brackets, and two cells for the junction.
        let count_width = area.width.saturating_sub(cells(name.chars().count()) + 5);
        let mut line = Line::from(Span::styled(name, style));
        if prefix.len() < self.marked.len() {
            line.push_span(ui.span(format!(" ({})", brief::count(&count, count_width)), Role::Token));
        }

        let label = part(area, 0, 0, cells(line.width()), 1);
        Clipped::line(line).render(label, buf);
        if !count.is_zero() {
            let kept = levels.root_length;
            ui.target(label, Target::Branch { kept, digits: prefix[kept..].to_vec() });
        }
        label.width
    }
}

fn middle_row(height: u16) -> u16 {
    height.saturating_sub(1) / 2
}

/// Writes a prefix, or as many of its last digits as fit in `width` after an ellipsis.
fn prefix_text(prefix: &[u8], width: usize) -> String {
    let symbols = |digits: &[u8]| -> String { digits.iter().map(|&digit| digit_symbol(digit)).collect() };
    if prefix.len() <= width {
        return symbols(prefix);
    }
    let first_shown = prefix.len() - (width - 1);
    format!("…{}", symbols(&prefix[first_shown..]))
}
