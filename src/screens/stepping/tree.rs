//! How the numbers grow from a first digit, around the marked branch.

use ratatui::{layout::Rect, text::Span};

use super::SteppingScreen;
use crate::{
    math::stepping::{Numeral, digit_symbol},
    screens::{canvas::Canvas, explorer::brief},
    ui::{
        area::{Area, cells},
        drawn::Target,
        theme::Role,
    },
};

const NARROWEST_LEVEL: u16 = 13;
const MOST_LEVELS: usize = 6;
const WIDEST_PREFIX: u16 = 6;

struct Tree<'a> {
    screen: &'a SteppingScreen,
    marked: &'a [u8],
    /// The lengths of the prefixes at the root and at the leaves.
    first: usize,
    last: usize,
    pitch: u16,
}

pub(crate) fn draw(canvas: &mut Canvas, mut area: Rect, screen: &SteppingScreen, marked: &Numeral) {
    let (digits, depth) = (marked.digits(), screen.depth);
    if digits.len() > 1 && area.height > 6 {
        first_digits(canvas, area.cut_top(if area.height > 10 { 3 } else { 2 }), screen, digits);
    }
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
    let area = area.middle(pitch * cells(levels), (area.height / leaves).min(6) * leaves);
    Tree { screen, marked: digits, first, last: first + levels - 1, pitch }.branch(
        canvas,
        area,
        &mut digits[..first].to_vec(),
    );
}

/// The trees that stand side by side, one for each first digit.
fn first_digits(canvas: &mut Canvas, area: Rect, screen: &SteppingScreen, marked: &[u8]) {
    let count = u16::from(screen.base().get()) - 1;
    let pitch = (area.width.saturating_sub(7) / count).clamp(1, 8);
    let mut area = area.middle(7 + pitch * count, area.height);
    canvas.lines(
        area.cut_left(7),
        &["first", if pitch > 2 { "under" } else { "" }].map(|name| canvas.span(name, Role::Muted).into()),
    );
    for digit in screen.range.numbers.next_digits(&[]) {
        let (column, under) = (area.cut_left(pitch), screen.range.under(&[digit], marked.len()));
        let role = if under.is_zero() { Role::Muted } else { Role::Text };
        canvas.centre(
            column,
            Span::styled(
                digit_symbol(digit).to_string(),
                if digit == marked[0] { canvas.skin.marked() } else { canvas.skin.style(role) },
            ),
        );
        if pitch > 2 {
            canvas.centre(column.row(1), canvas.span(brief::count(&under, pitch - 1), Role::Token));
        }
        if !under.is_zero() {
            canvas.target(column, Target::Branch { kept: 0, digits: vec![digit] });
        }
    }
}

impl Tree<'_> {
    /// Draws the node for `prefix` at the left of `area`, with the step up above it and the step down below.
    fn branch(&self, canvas: &mut Canvas, mut area: Rect, prefix: &mut Vec<u8>) {
        let (level, middle) = (area.cut_left(self.pitch), area.height.saturating_sub(1) / 2);
        let label = self.node(canvas, level.row(middle), prefix);
        let (style, last_digit) = (canvas.skin.style(Role::Border), prefix[prefix.len() - 1]);
        if prefix.len() == self.last || prefix[0] == 0 {
            return;
        }
        let (joint, mut reaches) = (level.width.saturating_sub(2), [false; 2]);
        for digit in self.screen.range.numbers.next_digits(prefix) {
            let (half, is_up) = (area.height / 2, digit > last_digit);
            let child = area.part(0, if is_up { 0 } else { half }, area.width, half);
            let y = child.y - area.y + half.saturating_sub(1) / 2;
            canvas.fill(
                level.part(joint, y.min(middle), 1, y.abs_diff(middle) + 1).part(
                    0,
                    1,
                    1,
                    y.abs_diff(middle).saturating_sub(1),
                ),
                '│',
                style,
            );
            canvas.put(level, joint, y, if is_up { '╭' } else { '╰' }, style);
            canvas.put(level, joint + 1, y, '─', style);
            reaches[usize::from(is_up)] = true;
            prefix.push(digit);
            self.branch(canvas, child, prefix);
            prefix.pop();
        }
        let is_level = area.height < 4;
        let junction = match reaches {
            [false, false] => return,
            [true, true] => {
                if is_level {
                    '┬'
                } else {
                    '┤'
                }
            }
            [false, true] => {
                if is_level {
                    '─'
                } else {
                    '╯'
                }
            }
            [true, false] => '╮',
        };
        canvas.fill(level.part(label.width + 1, middle, joint.saturating_sub(label.width + 1), 1), '─', style);
        canvas.put(level, joint, middle, junction, style);
    }

    fn node(&self, canvas: &mut Canvas, area: Rect, prefix: &[u8]) -> Rect {
        let under = self.screen.range.under(prefix, self.marked.len());
        let kept = usize::from(WIDEST_PREFIX.max(self.pitch / 3));
        let cut = if prefix.len() > kept { prefix.len() - kept + 1 } else { 0 };
        let name: String = (cut > 0)
            .then_some('…')
            .into_iter()
            .chain(prefix[cut..].iter().map(|&digit| digit_symbol(digit)))
            .collect();
        let style = match self.marked.starts_with(prefix) {
            true if prefix.len() == self.screen.depth => canvas.skin.marked(),
            true => canvas.skin.style(Role::Accent).bold(),
            false => canvas.skin.style(if under.is_zero() { Role::Muted } else { Role::Text }),
        };
        let room = area.width.saturating_sub(cells(name.chars().count()) + 5);
        let count = if prefix.len() == self.marked.len() {
            String::new()
        } else {
            format!(" ({})", brief::count(&under, room))
        };
        let label = canvas.left(area, vec![Span::styled(name, style), canvas.span(count, Role::Token)]);
        if !under.is_zero() {
            canvas.target(label, Target::Branch { kept: self.first, digits: prefix[self.first..].to_vec() });
        }
        label
    }
}
