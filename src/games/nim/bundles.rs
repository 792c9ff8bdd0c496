//! Draws the heaps, or their labels, regrouped in bundles of 8, 4, 2 and 1.
//!
//! The drawing is a table with a row for each heap and a column for each size of bundle. Under each column is a verdict
//! on whether its bundles pair off, both now and after the marked move.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Style,
    text::Span,
    widgets::Widget,
};

use super::{
    explain::Picture,
    heaps::{heap_label, label_width},
    position::{Nim, Take},
};
use crate::{
    rules::{Board, BoardView, Solved, odd_one_out},
    ui::{
        colour::{self, Rgb},
        geometry::{cells, middle, part, row, window},
        paint::{TINTS, Token},
        theme::Role,
        widgets::Clipped,
    },
};

/// The room for a Grundy value like ` → 2`, after a heap's number and size.
const VALUE_WIDTH: u16 = 4;
const TALLEST_TOKEN: u16 = 9;
/// A larger bundle is drawn as a box with its number on it, and not as separate tokens.
const LARGEST_LOOSE: u64 = 8;
const BOX_WIDTH: u16 = 3;
/// The rows of text, in order of need, are the verdicts now, the verdicts after the marked move, and the headings.
const MOST_TEXT_ROWS: u16 = 3;
const WIDTH_FOR_SINGLES: u16 = "singles".len() as u16;
const WIDTH_FOR_A_LONG_HEADING: u16 = "bundles of 16".len() as u16;
const NUMBER_WORDS: [&str; 9] = ["none", "one", "two", "three", "four", "five", "six", "seven", "eight"];
const ODD_ONE_OUT: Rgb = [150, 45, 45];
/// How much of a bundle's colour is mixed into the table under it.
const TRAY_TINT: f32 = 0.22;

pub(super) struct Bundles<'a> {
    pub(super) view: &'a BoardView<'a, Nim>,
}

/// How large the bundles are drawn.
#[derive(Clone, Copy)]
struct Scale {
    token: Size,
    /// How many rows of tokens a bundle is stacked in.
    rows: u16,
}

impl Scale {
    /// With no room for tokens, every bundle is a box.
    const ONLY_BOXES: Self = Self { token: Size::new(0, 1), rows: 1 };

    /// The largest tokens that fit. A bundle is stacked in two rows only if that makes them larger.
    fn largest_fitting(bundles: &[u64], width: u16, row_height: u16) -> Self {
        let round = (2..=TALLEST_TOKEN).rev().map(|height| Size::new(2 * height, height));
        let small = [Size::new(2, 1), Size::new(1, 1)];
        let mut scales = round.chain(small).flat_map(|token| [1, 2].map(|rows| Self { token, rows }));
        let fits = |scale: &Self| scale.height() <= row_height.max(1) && scale.total_width(bundles) <= width;
        scales.find(fits).unwrap_or(Self::ONLY_BOXES)
    }

    fn height(self) -> u16 {
        self.rows * self.token.height
    }

    /// How far one token is from the next. Small tokens are square, and need a gap to be told apart.
    fn pitch(self) -> u16 {
        if self.token.width == 2 { 3 } else { self.token.width }
    }

    /// Whether a bundle is drawn as separate tokens.
    fn is_loose(self, bundle: u64) -> bool {
        self.token.width > 0 && bundle <= LARGEST_LOOSE * u64::from(self.rows)
    }

    fn tokens_in_a_row(self, bundle: u64) -> u16 {
        cells(bundle).div_ceil(self.rows)
    }

    /// Loose tokens have a margin of one cell on each side.
    fn column_width(self, bundle: u64) -> u16 {
        if self.is_loose(bundle) {
            (self.tokens_in_a_row(bundle) - 1) * self.pitch() + self.token.width + 2
        } else {
            (cells(bundle.to_string().len()) + 1).max(BOX_WIDTH).max(self.token.width)
        }
    }

    fn token_area(self, token: u16, bundle: u64, tray: Rect) -> Rect {
        let x = 1 + token / self.rows * self.pitch();
        let y =
            if bundle == 1 { (self.height() - self.token.height) / 2 } else { token % self.rows * self.token.height };
        part(tray, x, y, self.token.width, self.token.height)
    }

    fn gap(self) -> u16 {
        if self.token.height > 1 { 3 } else { 1 }
    }

    fn total_width(self, bundles: &[u64]) -> u16 {
        bundles.iter().map(|&bundle| self.column_width(bundle) + self.gap()).sum()
    }
}

/// Where the parts of the table go.
struct TableLayout {
    area: Rect,
    scale: Scale,
    label_width: u16,
    /// This is 0 where there is no room for headings.
    heading_height: u16,
    row_height: u16,
    heaps_shown: Range<usize>,
}

impl TableLayout {
    /// If the heaps do not all fit, those around `marked_heap` are shown.
    fn new(area: Rect, label_width: u16, bundles: &[u64], heap_count: usize, marked_heap: usize) -> Self {
        let text_rows = area.height.saturating_sub(cells(heap_count)).clamp(1, MOST_TEXT_ROWS);
        let room = Size::new(area.width.saturating_sub(label_width), area.height.saturating_sub(text_rows));
        let room_per_heap = room.height / cells(heap_count);
        let scale = Scale::largest_fitting(bundles, room.width, room_per_heap);
        let row_height = room_per_heap.clamp(scale.height(), scale.height() + 1);
        let heaps_shown = window(heap_count, marked_heap, room.height.into());

        let width = label_width + scale.total_width(bundles);
        let height = cells(heaps_shown.len()) * row_height + text_rows;
        let heading_height = if text_rows == MOST_TEXT_ROWS { 1 } else { 0 };
        Self { area: middle(area, width, height), scale, label_width, heading_height, row_height, heaps_shown }
    }

    fn y_of_heap(&self, heap: usize) -> u16 {
        self.heading_height + cells(heap - self.heaps_shown.start) * self.row_height
    }

    fn y_of_verdicts(&self) -> u16 {
        self.y_of_heap(self.heaps_shown.end)
    }
}

/// Every size of bundle that a heap of `largest` could hold, from the largest down.
fn bundles_up_to(largest: u64) -> Vec<u64> {
    (0..=largest.max(1).ilog2()).rev().map(|bit| 1 << bit).collect()
}

/// The size of a token, when the starting heaps are drawn as bundles in this room.
pub(super) fn token_size(start: &Nim, room: Size) -> Size {
    let bundles = bundles_up_to(start.largest_heap());
    TableLayout::new(room.into(), label_width(start), &bundles, start.heaps().len(), 0).scale.token
}

impl Widget for Bundles<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let &BoardView { now, showing, .. } = self.view;
        let values: Vec<u64> = now.grundy_values().collect();
        let next = showing.marked.and_then(|take| now.play(take).ok());
        let values_after: Option<Vec<u64>> = next.map(|next| next.grundy_values().collect());

        // A move can raise a label, so the columns allow for the values after it too.
        let largest = values.iter().chain(values_after.iter().flatten()).copied().fold(1, u64::max);
        let bundles = bundles_up_to(largest);
        let label_width = label_width(self.view.start) + if self.shows_labels() { VALUE_WIDTH } else { 0 };
        let marked_heap = showing.marked.map_or(0, |take| take.heap);
        let layout = TableLayout::new(area, label_width, &bundles, values.len(), marked_heap);

        self.draw_row_names(&layout, &values, values_after.is_some(), buf);
        let mut x = label_width;
        for bundle in bundles {
            let column = part(layout.area, x, 0, layout.scale.column_width(bundle), layout.area.height);
            self.draw_column(&layout, &values, bundle, column, buf);
            self.draw_verdict(&values, bundle, row(column, layout.y_of_verdicts()), buf);
            if let Some(values_after) = &values_after {
                self.draw_verdict(values_after, bundle, row(column, layout.y_of_verdicts() + 1), buf);
            }
            x += column.width + layout.scale.gap();
        }
    }
}

impl Bundles<'_> {
    /// Whether the bundles make up the heaps' labels. If so they are not real tokens, and cannot be marked or clicked.
    fn shows_labels(&self) -> bool {
        self.view.picture == Some(&Picture::Labels)
    }

    fn draw_row_names(&self, layout: &TableLayout, values: &[u64], has_marked_move: bool, buf: &mut Buffer) {
        let ui = self.view.ui;
        let &TableLayout { area, label_width, heading_height, .. } = layout;
        for heap in layout.heaps_shown.clone() {
            let mut label = heap_label(self.view, heap);
            if self.shows_labels() {
                label.push_span(ui.bold(format!(" → {}", values[heap]), Role::Text));
            }
            let y = layout.y_of_heap(heap) + (layout.scale.height() - 1) / 2;
            label.render(part(area, 0, y, label_width, 1), buf);
        }
        let heading = if self.shows_labels() { "heap → label" } else { "  heap" };
        ui.span(heading, Role::Muted).render(part(area, 0, 0, label_width, heading_height), buf);
        ui.span("  now", Role::Muted).render(row(area, layout.y_of_verdicts()), buf);
        if has_marked_move {
            ui.span("  after", Role::Muted).render(row(area, layout.y_of_verdicts() + 1), buf);
        }
    }

    fn draw_column(&self, layout: &TableLayout, values: &[u64], bundle: u64, column: Rect, buf: &mut Buffer) {
        let &BoardView { ui, now, .. } = self.view;
        let heading = if bundle == 1 && column.width >= WIDTH_FOR_SINGLES {
            "singles".into()
        } else if column.width >= WIDTH_FOR_A_LONG_HEADING {
            format!("bundles of {bundle}")
        } else {
            format!("{bundle}s")
        };
        let heading_area = part(column, 0, 0, column.width, layout.heading_height);
        ui.bold(heading, Role::Text).into_centered_line().render(heading_area, buf);

        // At the end of a misère game the aim is no longer to pair the bundles.
        let unpaired_heap = if now.is_misere_end() { None } else { odd_one_out(values, bundle) };
        for heap in layout.heaps_shown.clone() {
            if values[heap] & bundle != 0 {
                let tray = part(column, 0, layout.y_of_heap(heap), column.width, layout.scale.height());
                self.draw_bundle(heap, bundle, unpaired_heap == Some(heap), layout.scale, tray, buf);
            }
        }
    }

    /// Draws one bundle on a tray, which is a patch of the bundle's own colour, or of red if it has no partner.
    fn draw_bundle(&self, heap: usize, bundle: u64, is_unpaired: bool, scale: Scale, tray: Rect, buf: &mut Buffer) {
        let &BoardView { ui, now, showing, .. } = self.view;
        let tint = TINTS[bundle.ilog2() as usize % TINTS.len()];
        let (colour, role) = tint;
        let background = if is_unpaired { ODD_ONE_OUT } else { colour::mix(Nim::TABLE, colour, TRAY_TINT) };
        if let Some(background) = ui.skin.paint(background) {
            buf.set_style(tray, Style::new().bg(background));
        }

        // Tokens are taken from a heap's smallest bundle first.
        let in_smaller_bundles = now.heaps()[heap] & (bundle - 1);
        let marked = match showing.marked {
            Some(take) if take.heap == heap && !self.shows_labels() => take.count,
            _ => 0,
        };
        if scale.is_loose(bundle) {
            for token in 0..bundle {
                let slot = scale.token_area(cells(token), bundle, tray);
                let count = in_smaller_bundles + bundle - token;
                Token { ui, tint: Some(tint), is_marked: count <= marked }.render(slot, buf);
                self.offer(slot, Take { heap, count });
            }
        } else {
            let number = if marked > in_smaller_bundles {
                Span::styled(bundle.to_string(), ui.skin.marked())
            } else {
                ui.bold(bundle.to_string(), role)
            };
            Clipped::line(number).centred().render(tray, buf);
            self.offer(tray, Take { heap, count: in_smaller_bundles + bundle });
        }

        if is_unpaired {
            let top_right = part(tray, tray.width.saturating_sub(1), 0, 1, 1);
            ui.bold("✗", Role::Bad).render(top_right, buf);
        }
    }

    fn offer(&self, area: Rect, take: Take) {
        if !self.shows_labels() {
            self.view.offer(area, take);
        }
    }

    fn draw_verdict(&self, values: &[u64], bundle: u64, area: Rect, buf: &mut Buffer) {
        let count = values.iter().filter(|&value| value & bundle != 0).count();
        self.verdict(count, bundle, area.width).into_centered_line().render(area, buf);
    }

    /// Says whether `count` bundles of this size are good to leave, in as many words as fit.
    fn verdict(&self, count: usize, bundle: u64, width: u16) -> Span<'static> {
        let &BoardView { ui, now, .. } = self.view;
        let fits = |text: &str| text.chars().count() <= width.into();
        let is_even = count.is_multiple_of(2);
        // At the end of a misère game the aim is an odd number of singles, and no larger bundle at all.
        let wants_odd = now.is_misere_end() && bundle == 1;
        if count == 0 && !wants_odd {
            return ui.bold(if fits("none ✓") { "none ✓" } else { "0 ✓" }, Role::Good);
        }
        let is_good = if wants_odd { !is_even } else { is_even && !now.is_misere_end() };
        let parity = if !is_even {
            "odd"
        } else if wants_odd {
            "even"
        } else {
            "paired"
        };
        let sign = if is_good { '✓' } else { '✗' };
        let number = NUMBER_WORDS.get(count).unwrap_or(&"many");
        let longest_first =
            [format!("{number}: {parity} {sign}"), format!("{parity} {sign}"), format!("{count} {sign}")];
        let text = longest_first.into_iter().find(|text| fits(text)).unwrap_or_default();
        ui.bold(text, if is_good { Role::Good } else { Role::Bad })
    }
}
