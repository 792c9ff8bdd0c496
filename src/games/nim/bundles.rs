//! Heaps, or their labels, regrouped in bundles of 8, 4, 2 and 1, with a column for each size.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Style,
    text::Span,
    widgets::Widget,
};

use super::{Nim, Take, explain::Picture, heaps::heap_label};
use crate::{
    rules::{Board, BoardView, Solved, odd_one_out},
    ui::{
        colour,
        colour::Rgb,
        geometry::{cells, middle, part, row, window},
        paint::{TINTS, Token},
        theme::Role,
        widgets::Clipped,
    },
};

const LABEL_WIDTH: u16 = 9;
/// For `plays like 2`, after the heap's own label.
const LIKE_WIDTH: u16 = 4;
const TALLEST_TOKEN: u16 = 9;
/// A larger bundle is a box with its number on it, as every bundle is where there is no room for tokens.
const LARGEST_LOOSE: u64 = 8;
const BOX_WIDTH: u16 = 3;
const ODD_ONE_OUT: Rgb = [150, 45, 45];

pub(super) struct Bundles<'a> {
    pub(super) view: &'a BoardView<'a, Nim>,
}

/// The size of a token, which is none where bundles are boxes.
#[derive(Clone, Copy)]
struct Scale {
    token: Size,
}

impl Scale {
    fn is_loose(self, bundle: u64) -> bool {
        self.token.width > 0 && bundle <= LARGEST_LOOSE
    }

    /// With a margin on each side.
    fn width(self, bundle: u64) -> u16 {
        if self.is_loose(bundle) { cells(bundle) * self.token.width + 2 } else { BOX_WIDTH.max(self.token.width) }
    }

    fn gap(self) -> u16 {
        if self.token.height > 1 { 2 } else { 1 }
    }

    fn whole_width(self, bundles: &[u64]) -> u16 {
        bundles.iter().map(|&bundle| self.width(bundle) + self.gap()).sum()
    }
}

impl Widget for Bundles<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let &BoardView { ui, now, showing, picture, .. } = self.view;
        let is_labels = picture == Some(&Picture::Labels);
        let values: Vec<u64> = now.grundy_values().collect();
        let next: Option<Vec<u64>> =
            showing.marked.and_then(|take| now.play(take).ok()).map(|next| next.grundy_values().collect());
        let largest = values.iter().chain(next.iter().flatten()).fold(1, |all, value| all | value);
        let bundles: Vec<u64> = (0..=largest.ilog2()).rev().map(|bit| 1 << bit).collect();
        let (count, label_width) = (cells(values.len()), LABEL_WIDTH + if is_labels { LIKE_WIDTH } else { 0 });
        // In order of need: the verdict on each column, what the marked move would make of it, and its name.
        let notes = area.height.saturating_sub(count).clamp(1, 3);
        let room = Size::new(area.width.saturating_sub(label_width), area.height.saturating_sub(notes));
        let round = (2..=TALLEST_TOKEN.min(room.height / count)).rev().map(|height| Size::new(2 * height, height));
        let scale = round
            .chain([Size::new(2, 1), Size::new(1, 1)])
            .map(|token| Scale { token })
            .find(|scale| scale.whole_width(&bundles) <= room.width);
        let scale = scale.unwrap_or(Scale { token: Size::new(0, 1) });
        let pitch = (room.height / count).clamp(scale.token.height, scale.token.height + 1);
        let shown = window(values.len(), showing.marked.map_or(0, |take| take.heap), room.height.into());
        let area = middle(area, label_width + scale.whole_width(&bundles), cells(shown.len()) * pitch + notes);
        let (top, mut x) = (u16::from(notes > 2), label_width);
        let bottom = top + cells(shown.len()) * pitch;
        for (y, heap) in (0..).zip(shown.clone()) {
            let mut label = heap_label(self.view, heap);
            label.extend(is_labels.then(|| ui.bold(format!(" → {}", values[heap]), Role::Text)));
            label.render(part(area, 0, top + y * pitch + (scale.token.height - 1) / 2, label_width, 1), buf);
        }
        ui.span(if is_labels { "heap → label" } else { "  heap" }, Role::Muted)
            .render(part(area, 0, 0, label_width, top), buf);
        ui.span("  now", Role::Muted).render(row(area, bottom), buf);
        ui.span(if next.is_some() { "  after" } else { "" }, Role::Muted).render(row(area, bottom + 1), buf);
        for &bundle in &bundles {
            let column = part(area, x, 0, scale.width(bundle), area.height);
            let name = match (bundle, column.width) {
                (1, 7..) => "singles".into(),
                (_, 13..) => format!("bundles of {bundle}"),
                _ => format!("{bundle}s"),
            };
            ui.bold(name, Role::Text).into_centered_line().render(part(column, 0, 0, column.width, top), buf);
            let odd_one_out = odd_one_out(&values, bundle).filter(|_| !now.is_misere_end());
            for (y, heap) in (0..).zip(shown.clone()).filter(|&(_, heap)| values[heap] & bundle != 0) {
                let tray = part(column, 0, top + y * pitch, column.width, scale.token.height);
                self.bundle(heap, odd_one_out == Some(heap), bundle, scale, tray, buf);
            }
            for (y, values) in (bottom..).zip([Some(&values), next.as_ref()].into_iter().flatten()) {
                self.verdict(values, bundle, column.width).into_centered_line().render(row(column, y), buf);
            }
            x += column.width + scale.gap();
        }
    }
}

impl Bundles<'_> {
    fn verdict(&self, values: &[u64], bundle: u64, width: u16) -> Span<'static> {
        let count = values.iter().filter(|&value| value & bundle != 0).count();
        let is_misere_end = self.view.now.is_misere_end();
        let (word, is_good) = match (count % 2 == 0, bundle) {
            (is_even, 1) if is_misere_end => (if is_even { "even" } else { "odd" }, !is_even),
            _ if count == 0 => return self.view.ui.bold(if width >= 6 { "none ✓" } else { "0 ✓" }, Role::Good),
            (true, _) => ("paired", !is_misere_end),
            (false, _) => ("odd", false),
        };
        let (sign, role) = if is_good { ('✓', Role::Good) } else { ('✗', Role::Bad) };
        let number =
            ["none", "one", "two", "three", "four", "five", "six", "seven", "eight"].get(count).unwrap_or(&"many");
        let ways = [format!("{number}: {word} {sign}"), format!("{word} {sign}"), format!("{count} {sign}")];
        self.view.ui.bold(ways.into_iter().find(|way| way.chars().count() <= width.into()).unwrap_or_default(), role)
    }

    /// Tokens are taken from a heap's smallest bundle first.
    fn bundle(&self, heap: usize, is_odd_one_out: bool, bundle: u64, scale: Scale, tray: Rect, buf: &mut Buffer) {
        let &BoardView { ui, now, showing, picture, .. } = self.view;
        let (tint @ (colour, role), is_tokens) =
            (TINTS[bundle.ilog2() as usize % TINTS.len()], picture == Some(&Picture::Bundles));
        let smaller = now.heaps()[heap] & (bundle - 1);
        let marked = showing.marked.filter(|take| take.heap == heap && is_tokens).map_or(0, |take| take.count);
        let ground = if is_odd_one_out { ODD_ONE_OUT } else { colour::mix(Nim::TABLE, colour, 0.22) };
        if let Some(ground) = ui.skin.paint(ground) {
            buf.set_style(tray, Style::new().bg(ground));
        }
        let offer = |area: Rect, count: u64| is_tokens.then(|| self.view.offer(area, Take { heap, count }));
        if scale.is_loose(bundle) {
            for token in 0..bundle {
                let (slot, count) = (
                    part(tray, 1 + cells(token) * scale.token.width, 0, scale.token.width, tray.height),
                    smaller + bundle - token,
                );
                Token { ui, tint: Some(tint), is_marked: count <= marked }.render(slot, buf);
                offer(slot, count);
            }
        } else {
            let number = if marked > smaller {
                Span::styled(bundle.to_string(), ui.skin.marked())
            } else {
                ui.bold(bundle.to_string(), role)
            };
            Clipped::line(number).centred().render(tray, buf);
            offer(tray, smaller + bundle);
        }
        if is_odd_one_out {
            ui.bold("✗", Role::Bad).render(part(tray, tray.width.saturating_sub(1), 0, 1, 1), buf);
        }
    }
}
