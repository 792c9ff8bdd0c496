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

use crate::{
    math::{
        UBig,
        fusc::{Term, hyperbinary},
    },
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

/// A term that the derivation needs.
struct Step {
    term: Term,
    /// Reached by so many halvings, and then perhaps by one step on.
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
                Layout::vertical([Length(cells(steps(term, usize::from(u8::MAX)).len() + 2)), Min(0)])
            };
            let [working, beside] = layout.areas(area);
            sums(index, beside, buf, ui);
            area = working;
        }
        let mut steps = steps(term, area.height.saturating_sub(1).into());
        steps.extend((!term.index.is_zero()).then(|| Step {
            term: Term::at(UBig::ZERO),
            up: term.index.bit_len(),
            is_neighbour: false,
        }));
        let binary_width = cells(term.index.bit_len().max(1)).min(area.width / 4);
        let longest = steps
            .iter()
            .map(|step| super::draw::equation(ui, &step.term, area.width.saturating_sub(binary_width + 2)).width())
            .max()
            .unwrap_or(0);
        let spacing = if usize::from(area.height) > 2 * steps.len() { 2 } else { 1 };
        let has_gap = |pair: &[Step]| pair[1].up > pair[0].up + 1;
        let area = middle(
            area,
            binary_width + 2 + cells(longest).max(30),
            (cells(steps.len()) + u16::from(steps.windows(2).any(has_gap))) * spacing,
        );
        let (mut y, mut last_up) = (0, 0);
        for &Step { ref term, up, is_neighbour } in &steps {
            if up > last_up + 1 {
                let gap = ui.span(format!("… {} more halvings …", grouped(up - last_up - 1)), Role::Muted);
                Clipped::line(gap).centred().render(row(area, y), buf);
                y += spacing;
            }
            if up < 64 {
                ui.target(row(area, y), Target::Relative { up, down: 0, along: is_neighbour.into() });
            }
            binary(ui, &term.index, binary_width, is_neighbour).render(row(area, y), buf);
            let room = part(area, binary_width + 2, y, area.width, 1);
            let mut line = super::draw::equation(ui, term, room.width);
            line.spans[0].style = if up == 0 { ui.skin.marked() } else { ui.skin.style(Role::Token) };
            Clipped::line(line).render(room, buf);
            (y, last_up) = (y + spacing, up);
        }
    }
}

/// The terms needed, nearest first, leaving out the middle ones if there are more than `room`.
fn steps(term: &Term, room: usize) -> Vec<Step> {
    let (levels, first_odd) = (term.index.bit_len().max(1), term.index.trailing_zeros().unwrap_or(0));
    let level = |term: Term, up: usize| {
        let neighbour = (up > first_odd).then(|| Step { term: term.next(), up, is_neighbour: true });
        neighbour.into_iter().chain([Step { term, up, is_neighbour: false }])
    };
    let from_the_top = std::iter::successors(Some(term.clone()), |term| Some(term.parent()));
    let mut steps: Vec<Step> =
        from_the_top.zip(0..levels).flat_map(|(term, up)| level(term, up)).take(room + 1).collect();
    if steps.last().is_some_and(|last| last.term.index > UBig::ONE) || steps.len() > room {
        let last_levels = levels.saturating_sub(1 + room / ROOM_FOR_A_LAST_LEVEL).max(1)..levels;
        let ending: Vec<Step> = last_levels.clone().flat_map(|up| level(Term::at(&term.index >> up), up)).collect();
        steps.truncate(room.saturating_sub(ending.len() + 1).max(1));
        steps.retain(|step| step.up < last_levels.start);
        steps.extend(ending);
    }
    // Near the end, a neighbour can be the very term that the level before has shown.
    steps.dedup_by(|later, earlier| later.term.index == earlier.term.index);
    steps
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
