//! How a term comes from earlier ones, down to 0 and 1, and the sums of powers of two that it counts.

use dashu_int::ops::BitTest;
use ratatui::{layout::Rect, text::Line};

use crate::{
    math::{
        UBig,
        fusc::{Term, hyperbinary},
    },
    screens::canvas::Canvas,
    text::{counted, grouped, joined},
    ui::{
        area::{Area, cells},
        drawn::Target,
        theme::Role,
    },
};

/// The largest index whose sums are written out.
const MOST_SUMMED: u32 = 1024;
/// A long derivation shows one more of its last halvings for every so many rows.
const ROOM_FOR_A_LAST_LEVEL: usize = 10;

/// A term that the derivation needs.
struct Step {
    term: Term,
    /// Reached by so many halvings, and then perhaps by one step on.
    up: usize,
    is_neighbour: bool,
}

pub(crate) fn draw(canvas: &mut Canvas, mut area: Rect, term: &Term) {
    area.cut_top(u16::from(!canvas.is_compact()));
    if let Some(index) = u32::try_from(&term.index).ok().filter(|index| (1..=MOST_SUMMED).contains(index)) {
        let room = if area.width >= 70 {
            area.cut_right((area.width * 2 / 5).min(50)).inset(1, 0)
        } else {
            area.cut_bottom(area.height.saturating_sub(cells(steps(term, 99).len() + 2)))
        };
        sums(canvas, room, index);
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
        .map(|step| super::draw::equation(canvas, &step.term, area.width.saturating_sub(binary_width + 2)).width())
        .max()
        .unwrap_or(0);
    let spacing = if usize::from(area.height) > 2 * steps.len() { 2 } else { 1 };
    let has_gap = |pair: &[Step]| pair[1].up > pair[0].up + 1;
    let mut area = area.middle(
        binary_width + 2 + cells(longest).max(30),
        (cells(steps.len()) + u16::from(steps.windows(2).any(has_gap))) * spacing,
    );
    let mut last_up = 0;
    for Step { term, up, is_neighbour } in &steps {
        if *up > last_up + 1 {
            canvas.centre(
                area.cut_top(spacing),
                canvas.span(format!("… {} more halvings …", grouped(up - last_up - 1)), Role::Muted),
            );
        }
        last_up = *up;
        let mut row = area.cut_top(spacing).row(0);
        if *up < 64 {
            canvas.target(row, Target::Relative { up: *up, down: 0, along: (*is_neighbour).into() });
        }
        canvas.left(row.cut_left(binary_width + 2), binary(canvas, &term.index, binary_width, *is_neighbour));
        let mut line = super::draw::equation(canvas, term, row.width);
        line.spans[0].style = if *up == 0 { canvas.skin.marked() } else { canvas.skin.style(Role::Token) };
        canvas.left(row, line);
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
fn binary(canvas: &Canvas, index: &UBig, width: u16, is_neighbour: bool) -> Line<'static> {
    let kept = usize::from(width.max(2));
    let bits: String =
        (0..index.bit_len().clamp(1, kept)).rev().map(|bit| if index.bit(bit) { '1' } else { '0' }).collect();
    let (front, last) = bits.split_at(bits.len() - 1);
    let front = if index.bit_len() > kept { format!("…{}", &front[1..]) } else { front.into() };
    let role = if is_neighbour { Role::Muted } else { Role::Text };
    vec![canvas.span(front, role), canvas.bold(last, if is_neighbour { role } else { Role::Accent })].into()
}

fn sums(canvas: &mut Canvas, area: Rect, index: u32) {
    let ways = hyperbinary(index - 1);
    let title = format!("{} to make {} from powers of two, each at most twice:", counted(ways.len(), "way"), index - 1);
    let mut lines = canvas.wrapped(&title, Role::Muted, area.width);
    for way in ways {
        let plus = if joined(&way, " + ").len() <= area.width.into() { " + " } else { "+" };
        lines.push(
            canvas.span(if way.is_empty() { "the empty sum".into() } else { joined(way, plus) }, Role::Text).into(),
        );
    }
    canvas.lines(area.middle(area.width, cells(lines.len())), &lines);
}
