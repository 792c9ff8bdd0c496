//! The Derivation view, which shows how a term comes from earlier ones, all the way down to fusc(1) and fusc(0).
//!
//! Halving an even index needs one earlier term, and halving an odd one needs two neighbours. Those two come from two
//! neighbours in turn, so no level of the derivation has more than two terms. Beside a short derivation are the sums of
//! powers of two that the term counts.

use dashu_int::ops::BitTest;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    text::Line,
    widgets::Widget,
};

use super::equation::Equation;
use crate::{
    math::{
        UBig,
        fusc::{Term, hyperbinary},
    },
    screens::explorer::tint,
    text::{counted, grouped, joined},
    ui::{
        Ui,
        drawn::Target,
        geometry::{cells, middle, part, row},
        theme::Role,
        widgets::Clipped,
    },
};

const MAX_INDEX_WITH_SUMS: u32 = 1024;
/// In a narrower area the sums go under the derivation.
const MIN_WIDTH_FOR_SUMS_BESIDE: u16 = 70;
const MAX_SUMS_WIDTH: u16 = 50;
/// A derivation that is cut short shows one more of its last levels for each time that it has this many lines.
const LINES_PER_LAST_LEVEL: usize = 10;
/// The space between an index in binary and its equation.
const COLUMN_GAP: u16 = 2;
const MIN_EQUATION_WIDTH: u16 = 30;
/// Climbing further than this from the cursor would be slow, so such a line cannot be clicked.
const CLICKABLE_HALVINGS_LIMIT: usize = 64;

/// A term that the derivation needs.
#[derive(Clone, Copy)]
struct Step {
    /// How many times the cursor's index is halved, rounding down.
    halvings: usize,
    /// Whether the term is the one after the halved index.
    is_next: bool,
}

impl Step {
    fn index(self, cursor_index: &UBig) -> UBig {
        let halved = cursor_index >> self.halvings;
        if self.is_next { halved + 1u8 } else { halved }
    }
}

pub(super) struct Derivation<'a> {
    pub(super) ui: &'a Ui,
    pub(super) cursor: &'a Term,
}

/// One line of the derivation, ready to draw.
struct StepLine {
    step: Step,
    binary: Line<'static>,
    equation: Line<'static>,
}

impl Widget for Derivation<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let top_gap = if self.ui.is_compact { 0 } else { 1 };
        let area = part(area, 0, top_gap, area.width, area.height);
        match u32::try_from(&self.cursor.index) {
            Ok(index @ 1..=MAX_INDEX_WITH_SUMS) => {
                let [steps_area, sums_area] = self.layout_with_sums(area).areas(area);
                draw_sums(index - 1, sums_area, buf, self.ui);
                self.draw_steps(steps_area, buf);
            }
            _ => self.draw_steps(area, buf),
        }
    }
}

impl Derivation<'_> {
    fn layout_with_sums(&self, area: Rect) -> Layout {
        if area.width >= MIN_WIDTH_FOR_SUMS_BESIDE {
            let sums_width = (area.width * 2 / 5).min(MAX_SUMS_WIDTH) - 1;
            Layout::horizontal([Min(0), Length(sums_width)]).spacing(1)
        } else {
            let all_steps = choose_steps(&self.cursor.index, u8::MAX.into());
            Layout::vertical([Length(cells(all_steps.len() + 2)), Min(0)])
        }
    }

    fn draw_steps(&self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let index = &self.cursor.index;
        // The last line is kept for fusc(0).
        let mut steps = choose_steps(index, area.height.saturating_sub(1).into());
        if !index.is_zero() {
            steps.push(Step { halvings: index.bit_len(), is_next: false });
        }

        let binary_width = cells(index.bit_len().max(1)).min(area.width / 4);
        let equation_x = binary_width + COLUMN_GAP;
        let lines = self.step_lines(&steps, binary_width, area.width.saturating_sub(equation_x));

        let longest_equation = lines.iter().map(|line| line.equation.width()).max().unwrap_or(0);
        let width = equation_x + cells(longest_equation).max(MIN_EQUATION_WIDTH);
        let line_spacing = if usize::from(area.height) > 2 * steps.len() { 2 } else { 1 };
        let skips_levels = steps.windows(2).any(|pair| pair[1].halvings > pair[0].halvings + 1);
        let line_count = if skips_levels { steps.len() + 1 } else { steps.len() };
        let area = middle(area, width, cells(line_count) * line_spacing);

        let mut y = 0;
        let mut previous_halvings = 0;
        for StepLine { step, binary, equation } in lines {
            let skipped = step.halvings.saturating_sub(previous_halvings + 1);
            if skipped > 0 {
                let note = ui.span(format!("… {} more halvings …", grouped(skipped)), Role::Muted);
                Clipped::line(note).centred().render(row(area, y), buf);
                y += line_spacing;
            }
            if step.halvings < CLICKABLE_HALVINGS_LIMIT {
                let along = if step.is_next { 1 } else { 0 };
                ui.target(row(area, y), Target::Relative { up: step.halvings, down: 0, along });
            }
            binary.render(row(area, y), buf);
            Clipped::line(equation).render(part(area, equation_x, y, area.width, 1), buf);
            y += line_spacing;
            previous_halvings = step.halvings;
        }
    }

    /// Works out each step's term and writes it. Only one level is held at a time, since a term can take a megabyte.
    fn step_lines(&self, steps: &[Step], binary_width: u16, equation_width: u16) -> Vec<StepLine> {
        let ui = self.ui;
        let mut halved = self.cursor.clone();
        let mut previous_halvings = 0;
        let mut lines = Vec::new();
        for &step in steps {
            match step.halvings - previous_halvings {
                0 => {}
                1 => halved = halved.parent(),
                // After skipped levels only a short index is left, so its term is quick to find from nothing.
                halvings => halved = Term::at(&halved.index >> halvings),
            }
            previous_halvings = step.halvings;
            let term = if step.is_next { &halved.next() } else { &halved };

            let name_style = if step.halvings == 0 {
                ui.skin.marked()
            } else {
                let row = self.cursor.index.bit_len().saturating_sub(step.halvings + 1);
                tint::of_row(ui, row).bold()
            };
            lines.push(StepLine {
                step,
                binary: in_binary(&term.index, binary_width, step.is_next, ui),
                equation: Equation::new(term, equation_width).into_line(name_style, ui),
            });
        }
        lines
    }
}

/// The terms that `index` needs, nearest first. If there are more than `room`, the middle ones are left out.
fn choose_steps(index: &UBig, room: usize) -> Vec<Step> {
    let levels = index.bit_len().max(1);
    let halvings_until_odd = index.trailing_zeros().unwrap_or(0);
    let steps_at = |halvings: usize| {
        let halved = Step { halvings, is_next: false };
        let next = Step { halvings, is_next: true };
        if halvings > halvings_until_odd { vec![next, halved] } else { vec![halved] }
    };

    let mut steps: Vec<Step> = (0..levels).flat_map(steps_at).take(room + 1).collect();
    if steps.len() > room {
        let levels_in_ending = 1 + room / LINES_PER_LAST_LEVEL;
        let ending_starts_at = levels.saturating_sub(levels_in_ending).max(1);
        let ending: Vec<Step> = (ending_starts_at..levels).flat_map(steps_at).collect();
        // One line goes to the note that says how many levels are left out.
        let room_for_beginning = room.saturating_sub(ending.len() + 1).max(1);
        steps.truncate(room_for_beginning);
        steps.retain(|step| step.halvings < ending_starts_at);
        steps.extend(ending);
    }

    // In the last two levels, a step can be the very term that the level before has just shown.
    steps.dedup_by(|later, earlier| levels - earlier.halvings <= 2 && later.index(index) == earlier.index(index));
    steps
}

/// The end of an index in binary. Its last digit, which decides the next step, is picked out.
fn in_binary(index: &UBig, width: u16, is_muted: bool, ui: &Ui) -> Line<'static> {
    let max_digits = usize::from(width.max(2));
    let digit_count = index.bit_len().clamp(1, max_digits);
    let digit = |bit: usize| if index.bit(bit) { '1' } else { '0' };
    let mut front: String = (1..digit_count).rev().map(digit).collect();
    if index.bit_len() > max_digits {
        front.replace_range(..1, "…");
    }
    if is_muted {
        Line::from(vec![ui.span(front, Role::Muted), ui.bold(digit(0), Role::Muted)])
    } else {
        Line::from(vec![ui.span(front, Role::Text), ui.bold(digit(0), Role::Accent)])
    }
}

/// Lists the ways to make `total` from powers of two, using each at most twice. There are fusc(`total` + 1) of them.
fn draw_sums(total: u32, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let sums = hyperbinary(total);
    let title = format!("{} to make {total} from powers of two, each at most twice:", counted(sums.len(), "way"));
    let mut lines = ui.wrapped(&title, Role::Muted, area.width);
    for parts in sums {
        lines.push(ui.span(sum_text(&parts, area.width), Role::Text).into());
    }
    let area = middle(area, area.width, cells(lines.len()));
    Clipped::new(lines).render(area, buf);
}

fn sum_text(parts: &[u32], width: u16) -> String {
    if parts.is_empty() {
        return "the empty sum".into();
    }
    let spaced = joined(parts, " + ");
    if spaced.len() <= width.into() { spaced } else { joined(parts, "+") }
}
