//! The Calkin–Wilf tree around fusc(n)/fusc(n+1).

use dashu_int::ops::BitTest;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    style::Style,
    text::Span,
    widgets::{Fill, Widget},
};

use crate::{
    math::{UBig, fusc::Term},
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

const NARROWEST_LEAF: u16 = 8;
const MOST_LEVELS: u16 = 6;

pub(super) struct Fractions<'a> {
    pub(super) ui: &'a Ui,
    pub(super) term: &'a Term,
    /// In a lesson, the levels under the marked fraction may be still to be found.
    pub(super) hides_children: bool,
}

impl Widget for Fractions<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, term, hides_children } = self;
        let [area, below] = Layout::vertical([Min(0), Length(1)]).areas(area);
        Clipped::line(path(ui, term, area.width)).centred().render(below, buf);
        let depth = term.index.bit_len().saturating_sub(1);
        let leaf_width = cells(2 * (term.value.bit_len().min(1000) * 3 / 10 + 2) + 2).clamp(NARROWEST_LEAF, 19);
        let levels =
            cells((area.width / leaf_width).max(2).ilog2() + 1).min(area.height.div_ceil(2)).clamp(1, MOST_LEVELS);
        // Tall enough, a fraction is written one number over the other.
        let node_height = if area.height + 1 >= 4 * levels { 3 } else { 1 };
        let pitch = ((area.height + 1) / levels).clamp(node_height + 1, node_height + 3);
        let area = middle(area, area.width, (pitch * levels).saturating_sub(pitch - node_height));
        let up = depth.min(usize::from(levels).saturating_sub(2));
        let is_outside = term.index.is_zero();
        let mut level = vec![if is_outside { term.next() } else { term.ancestor(up) }];
        for down in 0..if hides_children { cells(up + 1) } else { levels } {
            if down > 0 {
                level = level.into_iter().flat_map(|node| [false, true].map(|odd| node.child(odd))).collect();
            }
            let row_of_level = depth - up + usize::from(down);
            let slot = |term: usize, count: usize| {
                let edge = |term: usize| cells(term * usize::from(area.width) / count);
                part(area, edge(term), down * pitch, edge(term + 1) - edge(term), pitch)
            };
            for (along, node) in level.iter().enumerate() {
                let whole = slot(along, level.len());
                let is_on_path =
                    !is_outside && usize::from(down) <= up && &term.index >> (up - usize::from(down)) == node.index;
                let style = match is_on_path {
                    true if node.index == term.index => ui.skin.marked(),
                    true => tint::of_row(ui, row_of_level).bold(),
                    false => tint::of_row(ui, row_of_level),
                };
                let face = part(whole, 0, 0, whole.width, node_height);
                let room = part(whole, 0, node_height, whole.width, pitch);
                fraction(node, style, face, buf);
                ui.target(
                    face,
                    if is_outside {
                        Target::along(i32::try_from(&node.index).unwrap_or(0))
                    } else {
                        Target::Relative { up, down: down.into(), along: along as i32 }
                    },
                );
                if down + 1 < levels {
                    let [left, right] = [0, 1]
                        .map(|child| slot(2 * along + child, 2 * level.len()))
                        .map(|child| child.x + child.width.saturating_sub(1) / 2);
                    let stem = (face.x + face.width.saturating_sub(1) / 2).saturating_sub(left);
                    fork(
                        stem,
                        if is_on_path { tint::of_row(ui, row_of_level + 1) } else { ui.skin.style(Role::Border) },
                        Rect { x: left, width: right - left + 1, ..room },
                        buf,
                    );
                }
            }
        }
    }
}

/// `n = 43: fusc(n)/fusc(n+1) = 13/5`.
pub(crate) fn headline(ui: &Ui, term: &Term, width: u16) -> Vec<Span<'static>> {
    let link = if width < 70 { " gives " } else { ": fusc(n)/fusc(n+1) = " };
    let room = width.saturating_sub(cells(link.len()) + 5) / 3;
    let [index, above, below] = [&term.index, &term.value, &term.following].map(|number| brief::number(number, room));
    vec![
        ui.bold(format!("n = {index}"), Role::Accent),
        ui.span(link, Role::Text),
        ui.bold(format!("{above}/{below}"), Role::Accent),
    ]
}

fn fraction(term: &Term, style: Style, area: Rect, buf: &mut Buffer) {
    let room = area.width.saturating_sub(1);
    if area.height < 3 {
        let [above, below] =
            [&term.value, &term.following].map(|number| brief::number(number, room.saturating_sub(1) / 2));
        Span::styled(format!("{above}/{below}"), style).into_centered_line().render(area, buf);
        return;
    }
    let [above, below] = [&term.value, &term.following].map(|number| brief::number(number, room));
    let width = above.chars().count().max(below.chars().count());
    let width = (width + 2).min(room.into()).max(width);
    for (y, text) in (0..).zip([above, "─".repeat(width), below]) {
        Span::styled(format!("{text:^width$}"), style).into_centered_line().render(row(area, y), buf);
    }
}

/// The lines from a node, at `stem`, to its two children at the ends of `area`.
fn fork(stem: u16, style: Style, area: Rect, buf: &mut Buffer) {
    let (bar, last) = (area.height / 2, area.width - 1);
    for (glyph, stroke) in [
        ("│", part(area, stem, 0, 1, bar)),
        ("─", row(area, bar)),
        ("│", part(area, 0, bar, 1, area.height)),
        ("│", part(area, last, bar, 1, area.height)),
        ("┴", part(area, stem, bar, 1, 1)),
        ("╭", part(area, 0, bar, 1, 1)),
        ("╮", part(area, last, bar, 1, 1)),
    ] {
        Fill::new(glyph).style(style).render(stroke, buf);
    }
}

/// The turns from the root, which are the index's binary digits after the first.
fn path(ui: &Ui, term: &Term, width: u16) -> Vec<Span<'static>> {
    let turns = term.index.bit_len().saturating_sub(1);
    let turn = |bit: usize| if term.index.bit(bit) { 'R' } else { 'L' };
    let text = if term.index <= UBig::ONE {
        if term.index.is_zero() { "0/1 comes just before the root" } else { "1/1 is the root" }.into()
    } else {
        let by_fractions = || {
            (0..turns)
                .rev()
                .map(|bit| (turn(bit), term.ancestor(bit)))
                .map(|(turn, node)| format!(" {turn} {}/{}", node.value, node.following))
        };
        let full = (turns < 30)
            .then(|| "path: 1/1".to_owned() + &by_fractions().collect::<String>())
            .filter(|full| full.len() <= width.into());
        full.unwrap_or_else(|| {
            let count = format!(" ({} turns)", grouped(turns));
            let room = usize::from(width).saturating_sub(count.len() + 7);
            let end = room.saturating_sub(1) / 2;
            let letters: String = match turns <= room {
                true => (0..turns).rev().map(turn).collect(),
                false => (turns - end..turns).rev().map(turn).chain(['…']).chain((0..end).rev().map(turn)).collect(),
            };
            format!("path: {letters}{count}")
        })
    };
    vec![ui.span(text, Role::Accent)]
}
