//! Draws one band of the Chart view: a line of bars, with their marks and their indices under them.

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
    math::{UBig, fusc::Block, number::ratio},
    screens::explorer::tint,
    ui::{
        Ui,
        colour::WHITE,
        drawn::Target,
        geometry::{cells, part, row},
        theme::Role,
        widgets::Column,
    },
};

/// From this index on, the axis shows only the last six digits.
const FIRST_SHORTENED_INDEX: u64 = 1 << 29;
/// A shorter band of labelled bars leaves out the marks, to give their row to the bars.
const MIN_HEIGHT_FOR_LABELS_AND_MARKS: u16 = 6;

pub(super) struct Bar {
    /// The index of its first term or, if that is very large, a smaller number that looks the same on the axis.
    pub(super) axis_index: u64,
    /// Its least and greatest terms. They are always true to scale, and exact when short enough to be a label.
    pub(super) block: Block,
    pub(super) mark: Option<Mark>,
    /// The row of Stern's triangle that it is in.
    pub(super) row: usize,
    /// How many bars after the cursor's it is.
    pub(super) from_cursor: i32,
}

#[derive(Clone, Copy)]
pub(super) enum Mark {
    /// The bar starts at a power of two.
    RowStart,
    /// The bar holds a term that is greater than all before it.
    Record,
}

impl Bar {
    fn is_cursor(&self) -> bool {
        self.from_cursor == 0
    }

    fn axis_label(&self) -> String {
        if self.axis_index < FIRST_SHORTENED_INDEX {
            self.axis_index.to_string()
        } else {
            format!("…{:06}", self.axis_index % 1_000_000)
        }
    }
}

pub(super) struct Band<'a> {
    pub(super) ui: &'a Ui,
    pub(super) bars: &'a [Bar],
    /// The distance in cells from one bar to the next.
    pub(super) pitch: u16,
    /// The value that a bar of full height stands for.
    pub(super) tallest: &'a UBig,
    /// Each bar stands for 2 to the power of this many terms.
    pub(super) generations: usize,
    /// Whether each bar has its value written above it.
    pub(super) is_labelled: bool,
    /// Whether a lesson is asking for the cursor's term. If so, that bar, all later ones and the marks are hidden.
    pub(super) is_asking: bool,
}

impl Widget for Band<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let mark_rows = if self.is_labelled && area.height < MIN_HEIGHT_FOR_LABELS_AND_MARKS { 0 } else { 1 };
        let [plot, marks, axis] = Layout::vertical([Min(0), Length(mark_rows), Length(1)]).areas(area);
        self.draw_axis(axis, buf);

        let bar_width = (self.pitch - 1).max(1);
        for (position, bar) in (0..).zip(self.bars) {
            let x = position * self.pitch;
            let bar_area = part(plot, x, 0, bar_width, plot.height);
            let mark_area = part(marks, x, 0, bar_area.width, 1);
            ui.target(bar_area.union(mark_area), Target::along(bar.from_cursor << self.generations));

            if !self.is_asking || bar.from_cursor < 0 {
                self.draw_bar(bar, bar_area, buf);
                self.draw_mark(bar, mark_area, buf);
            } else if bar.is_cursor() {
                let bottom_row = row(bar_area, bar_area.height.saturating_sub(1));
                Span::styled("?", ui.skin.marked()).into_right_aligned_line().render(bottom_row, buf);
            }
        }
    }
}

impl Band<'_> {
    fn draw_bar(&self, bar: &Bar, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let style = if bar.is_cursor() {
            ui.skin.style(Role::Text).fg(ui.skin.paint_or(WHITE, Role::Accent))
        } else {
            tint::of_row(ui, bar.row)
        };
        let label_rows = if self.is_labelled { 1 } else { 0 };
        let column_area = part(area, 0, label_rows, area.width, area.height);
        let column = Column { share: ratio(&bar.block.greatest, self.tallest), style };
        let height = column.rows(column_area);
        column.render(column_area, buf);
        if self.generations > 0 {
            self.draw_foot(bar, style, height, column_area, buf);
        }

        if self.is_labelled {
            let label_style = if bar.is_cursor() { ui.skin.marked() } else { ui.skin.style(Role::Text) };
            let label = Span::styled(bar.block.greatest.to_string(), label_style).into_right_aligned_line();
            label.render(row(area, area.height.saturating_sub(height + 1)), buf);
        } else if bar.is_cursor() {
            let above_the_bar = part(area, 0, 0, 1, area.height - height);
            Fill::new("│").style(style).render(above_the_bar, buf);
        }
    }

    /// Draws a block's least term inside its bar: in a darker shade where that can be shown, or else in a pattern.
    fn draw_foot(&self, bar: &Bar, bar_style: Style, bar_height: u16, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let share = ratio(&bar.block.least, self.tallest);
        let height = share * f64::from(area.height);
        // A cell has only two colours, so a shaded foot cannot end in the same cell as its bar.
        let ends_below_top_cell = height <= f64::from(bar_height.saturating_sub(1));
        if ui.skin.is_painted() && ends_below_top_cell {
            let shade = if bar.is_cursor() { tint::of_row(ui, bar.row) } else { tint::shade_of_row(ui, bar.row) };
            Column { share, style: shade.bg(bar_style.fg.unwrap_or_default()) }.render(area, buf);
        } else {
            let top = area.height.saturating_sub(height.round() as u16);
            Fill::new("▒").style(bar_style).render(part(area, 0, top, area.width, area.height), buf);
        }
    }

    fn draw_mark(&self, bar: &Bar, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        if !self.is_asking
            && let Some(mark) = bar.mark
        {
            let glyph = match mark {
                Mark::RowStart => ui.span('▲', Role::Text),
                Mark::Record => ui.span('★', Role::Gold),
            };
            glyph.into_right_aligned_line().render(area, buf);
        }
        if bar.is_cursor() && !self.is_labelled {
            buf.set_style(area, ui.skin.marked());
        }
    }

    /// Writes the index under every bar, or under every second, fourth or so on, as the labels have room.
    fn draw_axis(&self, area: Rect, buf: &mut Buffer) {
        let longest_label = self.bars.last().map_or(1, |bar| cells(bar.axis_label().chars().count()));
        let gap = if self.pitch == 1 { 2 } else { 1 };
        let bars_per_label = (longest_label + gap).div_ceil(self.pitch).next_power_of_two();

        for (position, bar) in (0..).zip(self.bars) {
            let bar_number = bar.axis_index >> self.generations;
            if !bar_number.is_multiple_of(bars_per_label.into()) {
                continue;
            }
            let label = bar.axis_label();
            let width = cells(label.chars().count());
            // A label that is narrower than its bar is aligned with the bar's right edge.
            let x = position * self.pitch + self.pitch.saturating_sub(1 + width);
            if x + width <= area.width {
                let role = if bar.is_cursor() { Role::Accent } else { Role::Muted };
                self.ui.span(label, role).render(part(area, x, 0, width, 1), buf);
            }
        }
    }
}
