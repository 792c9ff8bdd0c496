//! How the numbers grow from a first digit, around the marked branch.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    text::{Line, Span, Text},
    widgets::{Fill, Widget},
};

use super::SteppingScreen;
use crate::{
    math::stepping::{Numeral, digit_symbol},
    screens::explorer::{brief, tint},
    ui::{
        Ui,
        drawn::Target,
        geometry::{cells, middle, part, row},
        theme::Role,
        widgets::Clipped,
    },
};

const NARROWEST_LEVEL: u16 = 13;
const MOST_LEVELS: usize = 6;
const NAME_WIDTH: u16 = 7;
const WIDEST_PREFIX: u16 = 6;

struct Branches<'a> {
    ui: &'a Ui,
    screen: &'a SteppingScreen,
    marked: &'a [u8],
    /// The lengths of the prefixes at the root and at the leaves.
    first: usize,
    last: usize,
    pitch: u16,
}

pub(super) struct Tree<'a> {
    pub(super) ui: &'a Ui,
    pub(super) screen: &'a SteppingScreen,
    pub(super) marked: &'a Numeral,
}

impl Widget for Tree<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, screen, marked } = self;
        let (digits, depth) = (marked.digits(), screen.depth);
        let root_rows = match area.height {
            _ if digits.len() == 1 => 0,
            ..=6 => 0,
            7..=10 => 2,
            _ => 3,
        };
        let [roots, area] = Layout::vertical([Length(root_rows), Min(0)]).areas(area);
        first_digits(screen, digits, roots, buf, ui);
        let levels = (area.height.max(1).ilog2() as usize + 1)
            .min((area.width / NARROWEST_LEVEL).into())
            .clamp(1, MOST_LEVELS)
            .min(digits.len());
        let first = depth
            .saturating_sub(levels.saturating_sub(2).max(1))
            .clamp(1, digits.len() + 1 - levels)
            .max((depth + 1).saturating_sub(levels));
        let pitch = (area.width / cells(levels)).min(if digits.len() > 8 { 40 } else { 24 });
        let leaves = 1 << (levels - 1);
        let area = middle(area, pitch * cells(levels), (area.height / leaves).min(6) * leaves);
        let branches = Branches { ui, screen, marked: digits, first, last: first + levels - 1, pitch };
        branches.branch(&mut digits[..first].to_vec(), area, buf);
    }
}

/// The trees that stand side by side, one for each first digit.
fn first_digits(screen: &SteppingScreen, marked: &[u8], area: Rect, buf: &mut Buffer, ui: &Ui) {
    let count = u16::from(screen.base().get()) - 1;
    let pitch = (area.width.saturating_sub(NAME_WIDTH) / count).clamp(1, 8);
    let (area, has_counts) = (middle(area, NAME_WIDTH + pitch * count, area.height), pitch > 2);
    Text::styled(if has_counts { "first\nunder" } else { "first" }, ui.skin.style(Role::Muted)).render(area, buf);
    for (x, digit) in (0..).zip(screen.range.numbers.next_digits(&[])) {
        let column = part(area, NAME_WIDTH + x * pitch, 0, pitch, area.height);
        let under = screen.range.under(&[digit], marked.len());
        let role = if under.is_zero() { Role::Muted } else { Role::Text };
        let style = if digit == marked[0] { ui.skin.marked() } else { ui.skin.style(role) };
        Span::styled(digit_symbol(digit).to_string(), style).into_centered_line().render(column, buf);
        if has_counts {
            ui.span(brief::count(&under, pitch - 1), Role::Token).into_centered_line().render(row(column, 1), buf);
        }
        if !under.is_zero() {
            ui.target(column, Target::Branch { kept: 0, digits: vec![digit] });
        }
    }
}

impl Branches<'_> {
    /// Draws the node for `prefix` at the left of `area`, with the step up above it and the step down below.
    fn branch(&self, prefix: &mut Vec<u8>, area: Rect, buf: &mut Buffer) {
        let (level, centre) = (part(area, 0, 0, self.pitch, area.height), area.height.saturating_sub(1) / 2);
        let label_width = self.node(prefix, row(level, centre), buf);
        if prefix.len() == self.last || prefix[0] == 0 {
            return;
        }
        let stroke = |glyph| Fill::new(glyph).style(self.ui.skin.style(Role::Border));
        let (joint, half, last_digit) = (level.width.saturating_sub(2), area.height / 2, prefix[prefix.len() - 1]);
        let (mut goes_up, mut goes_down) = (false, false);
        for digit in self.screen.range.numbers.next_digits(prefix) {
            let is_up = digit > last_digit;
            let top = if is_up { 0 } else { half };
            let y = top + half.saturating_sub(1) / 2;
            stroke("│").render(part(level, joint, y.min(centre) + 1, 1, y.abs_diff(centre).saturating_sub(1)), buf);
            let step = tint::of_step(self.ui, &[last_digit, digit], 1);
            Span::styled(if is_up { "╭─" } else { "╰─" }, step).render(part(level, joint, y, 2, 1), buf);
            (goes_up, goes_down) = (goes_up || is_up, goes_down || !is_up);
            prefix.push(digit);
            self.branch(prefix, part(area, self.pitch, top, area.width, half), buf);
            prefix.pop();
        }
        let is_level = area.height < 4;
        let junction = match (goes_up, goes_down) {
            (false, false) => return,
            (true, true) if is_level => "┬",
            (true, true) => "┤",
            (true, false) if is_level => "─",
            (true, false) => "╯",
            (false, true) => "╮",
        };
        stroke("─").render(part(level, label_width + 1, centre, joint.saturating_sub(label_width + 1), 1), buf);
        stroke(junction).render(part(level, joint, centre, 1, 1), buf);
    }

    /// Returns the width of its label.
    fn node(&self, prefix: &[u8], area: Rect, buf: &mut Buffer) -> u16 {
        let ui = self.ui;
        let under = self.screen.range.under(prefix, self.marked.len());
        let kept = usize::from(WIDEST_PREFIX.max(self.pitch / 3));
        let cut = if prefix.len() > kept { prefix.len() - kept + 1 } else { 0 };
        let name: String = (cut > 0)
            .then_some('…')
            .into_iter()
            .chain(prefix[cut..].iter().map(|&digit| digit_symbol(digit)))
            .collect();
        let style = match self.marked.starts_with(prefix) {
            true if prefix.len() == self.screen.depth => ui.skin.marked(),
            true => ui.skin.style(Role::Accent).bold(),
            false if under.is_zero() => ui.skin.style(Role::Muted),
            false => tint::of_step(ui, prefix, prefix.len() - 1),
        };
        let room = area.width.saturating_sub(cells(name.chars().count()) + 5);
        let count = if prefix.len() == self.marked.len() {
            String::new()
        } else {
            format!(" ({})", brief::count(&under, room))
        };
        let line = Line::from(vec![Span::styled(name, style), ui.span(count, Role::Token)]);
        let label = part(area, 0, 0, cells(line.width()), 1);
        Clipped::line(line).render(label, buf);
        if !under.is_zero() {
            ui.target(label, Target::Branch { kept: self.first, digits: prefix[self.first..].to_vec() });
        }
        label.width
    }
}
