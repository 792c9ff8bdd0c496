//! The clock, the combo bar and the score of a run.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Margin, Rect,
    },
    style::Style,
    text::{Line, Span},
    widgets::{Fill, Widget},
};

use super::BACKDROP;
use crate::{
    play::rush::{BONUS, FULL_BAR, PENALTY, Rush, Stage},
    ui::{
        Ui,
        colour::{self, Rgb},
        geometry::{cells, middle, part, row},
        paint::Felt,
        theme::Role,
        widgets::Banner,
    },
};

/// The width and the height of a large digit.
const DIGIT_WIDTH: u16 = 8;
pub(super) const DIGIT_ROWS: u16 = 4;
/// A large colon is as wide as a digit but mostly blank, so its neighbours move in by this much.
const COLON_OVERLAP: u16 = 2;
const WIDEST_PANEL: u16 = 110;
const WIDEST_SEGMENT: u16 = 6;
/// What the words on either side of the bar need, when they share its row.
const COMBO_LABEL_WIDTH: u16 = 10;
const TIME_LABEL_WIDTH: u16 = 6;
/// The clock turns red with this many seconds left.
const LAST_SECONDS: u64 = 10;
const EMPTY_SEGMENT: Rgb = [70, 66, 96];
const FIRST_SEGMENT: Rgb = [240, 190, 60];
const LAST_SEGMENT: Rgb = [240, 110, 170];

pub(super) struct Gauges<'a> {
    pub(super) ui: &'a Ui,
    pub(super) rush: &'a Rush,
    pub(super) seconds_left: u64,
}

impl Gauges<'_> {
    /// The clock as text, such as `1:47`.
    pub(super) fn clock(&self) -> Span<'static> {
        self.ui.bold(format!("{}:{:02}", self.seconds_left / 60, self.seconds_left % 60), self.clock_role())
    }

    fn clock_role(&self) -> Role {
        if self.seconds_left <= LAST_SECONDS || self.is_penalised() { Role::Bad } else { Role::Accent }
    }

    fn is_penalised(&self) -> bool {
        matches!(self.rush.stage(), Stage::Correcting { .. })
    }

    fn combo_label(&self) -> Span<'static> {
        self.ui.bold(format!("combo {}", self.rush.combo()), Role::Gold)
    }

    /// What a full bar gives, or what a miss has just cost.
    fn time_label(&self) -> Line<'static> {
        let bonus = format!("+{} s", BONUS.as_secs());
        let label = if self.is_penalised() {
            self.ui.bold(format!("−{} s", PENALTY.as_secs()), Role::Bad)
        } else if self.rush.bar() == FULL_BAR {
            self.ui.bold(bonus, Role::Good)
        } else {
            self.ui.span(bonus, Role::Muted)
        };
        label.into_right_aligned_line()
    }

    /// The clock and the score in large digits, with the bar between them.
    pub(super) fn panel(&self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let clock = self.clock().content;
        let score = self.rush.score().to_string();
        let inner = middle(area.inner(Margin::new(1, 0)), WIDEST_PANEL, DIGIT_ROWS);
        let clock_width = cells(clock.len()) * DIGIT_WIDTH - 2 * COLON_OVERLAP;
        let widths = [Length(clock_width), Min(0), Length(2 * DIGIT_WIDTH)];
        let [left, centre, right] = Layout::horizontal(widths).spacing(2).areas(inner);
        Felt { ui, colour: BACKDROP }.under(area, buf, |buf| {
            self.large_clock(&clock, left, buf);
            Banner { ui, text: &score, role: Role::Gold }.render(right, buf);
            let centre = middle(centre, bar_width(centre.width), 2);
            self.combo_label().render(row(centre, 0), buf);
            self.time_label().render(row(centre, 0), buf);
            self.bar(row(centre, 1), buf);
        });
    }

    fn large_clock(&self, clock: &str, area: Rect, buf: &mut Buffer) {
        let Some((minutes, seconds)) = clock.split_once(':') else { return };
        let colon_left = cells(minutes.len()) * DIGIT_WIDTH - COLON_OVERLAP;
        let seconds_left = colon_left + DIGIT_WIDTH - COLON_OVERLAP;
        // The colon comes first, because flat letters blank the cells around them.
        for (text, left) in [(":", colon_left), (minutes, 0), (seconds, seconds_left)] {
            let place = part(area, left, 0, cells(text.len()) * DIGIT_WIDTH, DIGIT_ROWS);
            Banner { ui: self.ui, text, role: self.clock_role() }.render(place, buf);
        }
    }

    /// The bar between its labels, in one row.
    pub(super) fn strip(&self, area: Rect, buf: &mut Buffer) {
        let labels_width = COMBO_LABEL_WIDTH + TIME_LABEL_WIDTH;
        let width = bar_width(area.width.saturating_sub(labels_width));
        let area = middle(area, width + labels_width, 1);
        self.combo_label().render(area, buf);
        self.time_label().render(area, buf);
        self.bar(part(area, COMBO_LABEL_WIDTH, 0, width, 1), buf);
    }

    /// A segment for each right answer that the bar needs.
    fn bar(&self, area: Rect, buf: &mut Buffer) {
        let skin = &self.ui.skin;
        let pitch = (area.width + 1) / cells(FULL_BAR);
        for index in 0..FULL_BAR {
            let segment = part(area, cells(index) * pitch, 0, pitch.saturating_sub(1), 1);
            let is_filled = index < self.rush.bar();
            let lit = colour::mix(FIRST_SEGMENT, LAST_SEGMENT, index as f32 / (FULL_BAR - 1) as f32);
            let fill = match skin.paint(if is_filled { lit } else { EMPTY_SEGMENT }) {
                Some(colour) => Fill::new(" ").style(Style::new().bg(colour)),
                None if is_filled => Fill::new("■").style(skin.style(Role::Gold)),
                None => Fill::new("·").style(skin.style(Role::Muted)),
            };
            fill.render(segment, buf);
        }
    }
}

/// The width of the widest bar that fits, with equal segments and a gap between each two.
fn bar_width(room: u16) -> u16 {
    let segments = cells(FULL_BAR);
    let pitch = ((room + 1) / segments).min(WIDEST_SEGMENT + 1);
    (pitch * segments).saturating_sub(1)
}

/// A tick or a cross for each of the latest `count` answers.
pub(super) fn marks(answers: &[bool], count: usize, ui: &Ui) -> Line<'static> {
    let latest = &answers[answers.len().saturating_sub(count)..];
    let mark = |&is_right: &bool| if is_right { ui.span("✓", Role::Good) } else { ui.span("✗", Role::Bad) };
    latest.iter().map(mark).collect()
}
