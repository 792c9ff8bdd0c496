//! How a term comes from earlier ones, down to 0 and 1, and the sums of powers of two that it counts.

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

use super::draw::equation;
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

/// The largest index whose sums are written out.
const MOST_SUMMED: u32 = 1024;
const WIDTH_FOR_SUMS_BESIDE: u16 = 70;
/// A long derivation shows one more of its last halvings for every so many rows.
const ROOM_FOR_A_LAST_LEVEL: usize = 10;

/// A term that the derivation needs: reached by so many halvings, and then perhaps by one step on.
#[derive(Clone, Copy)]
struct Step {
    up: usize,
    is_neighbour: bool,
}

pub(super) struct Derivation<'a> {
    pub(super) ui: &'a Ui,
    pub(super) term: &'a Term,
}

impl Widget for Derivation<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, term } = self;
        let mut area = part(area, 0, (!ui.is_compact).into(), area.width, area.height);
        if let Some(index) = u32::try_from(&term.index).ok().filter(|index| (1..=MOST_SUMMED).contains(index)) {
            let layout = if area.width >= WIDTH_FOR_SUMS_BESIDE {
                Layout::horizontal([Min(0), Length((area.width * 2 / 5).min(50) - 1)]).spacing(1)
            } else {
                Layout::vertical([Length(cells(steps(&term.index, usize::from(u8::MAX)).len() + 2)), Min(0)])
            };
            let [working, beside] = layout.areas(area);
            sums(index, beside, buf, ui);
            area = working;
        }
        let mut steps = steps(&term.index, area.height.saturating_sub(1).into());
        steps.extend((!term.index.is_zero()).then(|| Step { up: term.index.bit_len(), is_neighbour: false }));
        let binary_width = cells(term.index.bit_len().max(1)).min(area.width / 4);
        let equation_width = area.width.saturating_sub(binary_width + 2);
        let lines: Vec<[Line; 2]> = terms(term, &steps)
            .zip(&steps)
            .map(|(term, step)| {
                [binary(ui, &term.index, binary_width, step.is_neighbour), equation(ui, &term, equation_width)]
            })
            .collect();
        let longest = lines.iter().map(|[_, equation]| equation.width()).max().unwrap_or(0);
        let spacing = if usize::from(area.height) > 2 * steps.len() { 2 } else { 1 };
        let has_gap = |pair: &[Step]| pair[1].up > pair[0].up + 1;
        let area = middle(
            area,
            binary_width + 2 + cells(longest).max(30),
            (cells(steps.len()) + u16::from(steps.windows(2).any(has_gap))) * spacing,
        );
        let (mut y, mut last_up) = (0, 0);
        for (Step { up, is_neighbour }, [binary, mut line]) in steps.into_iter().zip(lines) {
            if up > last_up + 1 {
                let gap = ui.span(format!("… {} more halvings …", grouped(up - last_up - 1)), Role::Muted);
                Clipped::line(gap).centred().render(row(area, y), buf);
                y += spacing;
            }
            if up < 64 {
                ui.target(row(area, y), Target::Relative { up, down: 0, along: is_neighbour.into() });
            }
            binary.render(row(area, y), buf);
            let room = part(area, binary_width + 2, y, area.width, 1);
            line.spans[0].style = match up {
                0 => ui.skin.marked(),
                _ => tint::of_row(ui, term.index.bit_len().saturating_sub(up + 1)).bold(),
            };
            Clipped::line(line).render(room, buf);
            (y, last_up) = (y + spacing, up);
        }
    }
}

/// The terms needed, nearest first, leaving out the middle ones if there are more than `room`.
fn steps(index: &UBig, room: usize) -> Vec<Step> {
    let (levels, first_odd) = (index.bit_len().max(1), index.trailing_zeros().unwrap_or(0));
    let level = |up: usize| {
        let neighbour = (up > first_odd).then_some(Step { up, is_neighbour: true });
        neighbour.into_iter().chain([Step { up, is_neighbour: false }])
    };
    let mut steps: Vec<Step> = (0..levels).flat_map(level).take(room + 1).collect();
    if steps.len() > room {
        let last_levels = levels.saturating_sub(1 + room / ROOM_FOR_A_LAST_LEVEL).max(1)..levels;
        let ending: Vec<Step> = last_levels.clone().flat_map(level).collect();
        steps.truncate(room.saturating_sub(ending.len() + 1).max(1));
        steps.retain(|step| step.up < last_levels.start);
        steps.extend(ending);
    }
    // Near the end, a neighbour can be the very term that the level before has shown.
    let reached = |step: &Step| (index >> step.up) + u8::from(step.is_neighbour);
    steps.dedup_by(|later, earlier| levels - earlier.up <= 2 && reached(later) == reached(earlier));
    steps
}

/// The term at each step, one at a time, since each can take a megabyte.
fn terms(start: &Term, steps: &[Step]) -> impl Iterator<Item = Term> {
    let (mut level, mut last_up) = (start.clone(), 0);
    steps.iter().map(move |step| {
        let halvings = step.up - std::mem::replace(&mut last_up, step.up);
        if halvings > 0 {
            // Across the gap, what is left of the index is short.
            level = if halvings == 1 { level.parent() } else { Term::at(&level.index >> halvings) };
        }
        if step.is_neighbour { level.next() } else { level.clone() }
    })
}

/// The index in binary with its last digit, which decides the step, picked out.
fn binary(ui: &Ui, index: &UBig, width: u16, is_neighbour: bool) -> Line<'static> {
    let kept = usize::from(width.max(2));
    let bits: String =
        (0..index.bit_len().clamp(1, kept)).rev().map(|bit| if index.bit(bit) { '1' } else { '0' }).collect();
    let (front, last) = bits.split_at(bits.len() - 1);
    let front = if index.bit_len() > kept { format!("…{}", &front[1..]) } else { front.into() };
    let role = if is_neighbour { Role::Muted } else { Role::Text };
    vec![ui.span(front, role), ui.bold(last, if is_neighbour { role } else { Role::Accent })].into()
}

fn sums(index: u32, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let ways = hyperbinary(index - 1);
    let title = format!("{} to make {} from powers of two, each at most twice:", counted(ways.len(), "way"), index - 1);
    let mut lines = ui.wrapped(&title, Role::Muted, area.width);
    for way in ways {
        let plus = if joined(&way, " + ").len() <= area.width.into() { " + " } else { "+" };
        lines.push(ui.span(if way.is_empty() { "the empty sum".into() } else { joined(way, plus) }, Role::Text).into());
    }
    let area = middle(area, area.width, cells(lines.len()));
    Clipped::new(lines).render(area, buf);
}
