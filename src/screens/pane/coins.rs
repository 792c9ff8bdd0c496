//! The line of coins, and each player's pile.

use std::ops::Range;

use ratatui::{layout::Rect, text::Span};

use super::scene::Scene;
use crate::{
    games::coins::{Coin, Coins, End, Money},
    play::any::AnyMove,
    rules::{Game, Playable, Seat},
    screens::{
        canvas::Canvas,
        sprite,
        sprite::{Fill, disc},
    },
    ui::{area::Area, drawn::Target, geometry::cells, theme::Role},
};

/// Width, height and gap. Odd sizes have a middle for the value.
const SIZES: [(u16, u16, u16); 12] = [
    (27, 13, 3),
    (23, 11, 2),
    (19, 9, 2),
    (17, 9, 1),
    (15, 7, 1),
    (13, 7, 1),
    (11, 5, 1),
    (9, 5, 1),
    (9, 5, 0),
    (7, 3, 1),
    (5, 3, 1),
    (5, 3, 0),
];
/// A long line is drawn large enough to show about this many.
const COINS_IN_VIEW: u16 = 9;

fn metal(pence: Coin) -> Role {
    match pence {
        ..0 => Role::Bad,
        0..5 => Role::Copper,
        5..100 => Role::Silver,
        _ => Role::Gold,
    }
}

fn face(pence: Coin) -> String {
    Money(pence.into()).to_string()
}

pub(crate) fn coin(canvas: &mut Canvas, area: Rect, pence: Coin, scale: f32) {
    let (role, face) = (metal(pence), face(pence));
    let is_outline = canvas.skin.ascii;
    disc(canvas, area, role, if is_outline { Fill::Ring } else { Fill::Solid }, scale);
    let style = if is_outline { canvas.skin.style(Role::Text) } else { canvas.skin.on(role) };
    if has_figure(canvas, area, pence) {
        sprite::figure(canvas, area, &face, style);
    } else {
        canvas.centre(area.row(area.height / 2), Span::styled(face, style.bold()));
    }
}

fn has_figure(canvas: &Canvas, area: Rect, pence: Coin) -> bool {
    !canvas.skin.ascii
        && area.height >= 7
        && sprite::figure_width(&face(pence)).max(sprite::figure_width("50p")) + 4 <= area.width
}

pub(crate) fn draw(canvas: &mut Canvas, mut area: Rect, scene: &Scene, coins: &Coins) {
    area.cut_bottom(u16::from(area.height >= 12));
    let mut piles = area.cut_bottom(if area.height >= 10 { (area.height * 2 / 5).max(4) } else { 1 });
    let flight = line(canvas, area, scene, coins);
    let seats = [scene.round.you, scene.round.you.other()];
    let halves = [piles.cut_left(piles.width / 2), piles];
    for (seat, half) in seats.into_iter().zip(halves) {
        pile(canvas, half, scene, coins, seat);
    }
    if let (Some((from, pence)), Some(through)) = (flight, scene.motion.moving(canvas.shared.clock.now)) {
        let to = halves[usize::from(coins.turn() == scene.round.you)].middle(from.width, from.height);
        let between = |from: u16, to: u16| (f32::from(from) + (f32::from(to) - f32::from(from)) * through) as u16;
        let place = Rect { x: between(from.x, to.x), y: between(from.y, to.y), ..from };
        disc(
            canvas,
            place.intersection(area.union(piles).union(halves[0])),
            metal(pence),
            Fill::Solid,
            1.0 - 0.7 * through,
        );
    }
}

struct Layout {
    size: (u16, u16, u16),
    /// The places drawn at each end. The second is empty when the whole line is in view.
    ends: [Range<usize>; 2],
}

impl Layout {
    fn fitting(coins: &Coins, area: Rect) -> Self {
        let line = coins.whole_line();
        let least_width = cells(line.iter().map(|&pence| face(pence).chars().count()).max().unwrap_or(0)) + 2;
        let sizes = || {
            SIZES
                .iter()
                .filter(|size| size.1 < area.height || size.1 == 3)
                .map(|&(width, height, gap)| (width.max(least_width), height, gap))
        };
        let room = |(width, _, gap): (u16, u16, u16)| (area.width + gap) / (width + gap);
        if let Some(size) = sizes().find(|&size| usize::from(room(size)) >= line.len()) {
            return Self { size, ends: [0..line.len(), 0..0] };
        }
        let size = sizes()
            .find(|&size| room(size) >= COINS_IN_VIEW && size.1 + 4 <= area.height)
            .or(sizes().nth_back(1))
            .unwrap_or_default();
        // One place beyond each end, where the coin just taken leaves its ring.
        let spare = usize::from(room(size) >= 5);
        let places = coins.places().start.saturating_sub(spare)..(coins.places().end + spare).min(line.len());
        let each = usize::from(room(size).max(3) - 1) / 2;
        let ends = if places.len() <= 2 * each + usize::from(room(size) > 2) {
            [places, 0..0]
        } else {
            [places.start..places.start + each, places.end - each..places.end]
        };
        Self { size, ends }
    }
}

/// Whether the whole line can be seen in `width`.
pub(crate) fn fits(coins: &Coins, width: u16) -> bool {
    Layout::fitting(coins, Rect::new(0, 0, width, 0)).ends[0].len() == coins.whole_line().len()
}

/// Returns where the coin just taken lay.
pub(crate) fn line(canvas: &mut Canvas, area: Rect, scene: &Scene, coins: &Coins) -> Option<(Rect, Coin)> {
    let Layout { size: (width, height, gap), ends: [front, back] } = Layout::fitting(coins, area);
    let hidden = if back.is_empty() { &[][..] } else { &coins.whole_line()[front.end..back.start] };
    let listed = if hidden.is_empty() {
        Vec::new()
    } else {
        canvas.wrapped(&format!("between: {}", Money::line(hidden)), Role::Muted, area.width)
    };
    let mut block = area.middle(area.width, height + 2 + cells(listed.len()));
    let above = block.cut_top(u16::from(block.height >= height + 2));
    let (coins_row, below) = (block.cut_top(height), block.cut_top(1));
    canvas.centred_lines(block, &listed);

    let break_width = if hidden.is_empty() {
        0
    } else {
        (width + gap).min(area.width.saturating_sub(cells(2 * back.len()) * (width + gap)))
    };
    let mut row = coins_row
        .middle(cells(front.len() + back.len()) * (width + gap) + break_width - gap.min(cells(front.len())), height);
    let scale = match (gap, width) {
        // With no gap between their slots, coins are drawn half a column short on each side.
        (0, _) => 1.0 - 1.2 / f32::from(width),
        // The smallest are rounder two rows high than three.
        (_, ..=5) => 0.86,
        _ => 1.0,
    };
    let mut flight = None;
    for place in front.clone().chain(back.clone()) {
        if place == back.start && !hidden.is_empty() {
            let lines =
                [canvas.span(hidden.len().to_string(), Role::Text).into(), canvas.span("more", Role::Muted).into()];
            canvas.centred_lines(row.cut_left(break_width).cut_left(break_width.saturating_sub(gap)), &lines);
        }
        let (slot, pence) = (row.cut_left(width + gap).cut_left(width), coins.whole_line()[place]);
        let [above, below] = [above, below].map(|line| Rect { x: slot.x, width: slot.width, ..line });
        if coins.places().contains(&place) {
            coin(canvas, slot, pence, scale);
            captions(canvas, [above, slot, below], scene, coins, place);
        } else if let Some((_, role)) = scene.last_move().filter(|&(last, _)| just_taken(coins, last) == Some(place)) {
            // In ASCII every coin is a ring.
            if !canvas.skin.ascii {
                disc(canvas, slot, role, Fill::Ring, scale);
            }
            canvas.centre(below, canvas.span("gone", role));
            canvas.centre(slot.row(height / 2), canvas.span(face(pence), role));
            flight = Some((slot, pence));
        } else {
            canvas.centre(slot.row(height / 2), canvas.span("·", Role::Muted));
        }
    }
    flight
}

fn just_taken(coins: &Coins, last: AnyMove) -> Option<usize> {
    if last == AnyMove::Coins(End::Left) { coins.places().start.checked_sub(1) } else { Some(coins.places().end) }
}

fn captions(canvas: &mut Canvas, [above, slot, below]: [Rect; 3], scene: &Scene, coins: &Coins, place: usize) {
    let pence = coins.whole_line()[place];
    let mut caption =
        vec![canvas.span(if has_figure(canvas, slot, pence) { face(pence) } else { String::new() }, Role::Muted)];
    for end in coins.moves().filter(|&end| coins.place_at(end) == Some(place)) {
        canvas.target(slot, Target::Move(AnyMove::Coins(end).packed()));
        if scene.marked == Some(AnyMove::Coins(end)) {
            caption = vec![Span::styled(
                if slot.width >= face(pence).len() as u16 + 4 {
                    format!(" ▲ {} ", face(pence))
                } else {
                    " ▲ ".into()
                },
                canvas.skin.marked(),
            )];
        }
    }
    canvas.centre(below, caption);
    if scene.is_coached() && coins.pieces().is_multiple_of(2) {
        let is_odd = (place - coins.places().start).is_multiple_of(2);
        canvas.centre(above, canvas.span(if is_odd { "odd" } else { "even" }, Role::Muted));
    }
}

/// A player's name and total, beside the coins that make it up.
fn pile(canvas: &mut Canvas, area: Rect, scene: &Scene, coins: &Coins, seat: Seat) {
    let own = scene.round.history.played().filter(|(position, _)| position.turn() == seat);
    let taken: Vec<Coin> = own.map(|(position, end)| position.appeal(end) as Coin).collect();
    let (name, role, total) = (scene.round.name(seat), scene.role(seat), Money(coins.total(seat)).to_string());
    if area.height == 1 {
        let mut spans = vec![canvas.span(format!("{name} "), role), canvas.bold(format!("{total} "), Role::Text)];
        let room = usize::from(area.width).saturating_sub(name.len() + total.chars().count() + 3);
        spans.extend(taken.iter().rev().take(room).rev().map(|&pence| canvas.span("●", metal(pence))));
        canvas.centre(area, spans);
        return;
    }
    let is_large = area.height >= 9 && !canvas.skin.ascii && sprite::figure_width(&total) <= area.width / 2;
    let mut stacks = area.inset(1, 0);
    let mut label = stacks.cut_left((stacks.width / 2).max(cells(total.chars().count().max(name.len())) + 1));
    if is_large {
        let figure = label.cut_bottom(sprite::FIGURE_HEIGHT + 1).cut_top(sprite::FIGURE_HEIGHT);
        sprite::figure(
            canvas,
            figure.part(
                label.width.saturating_sub(sprite::figure_width(&total) + 3),
                0,
                sprite::figure_width(&total),
                figure.height,
            ),
            &total,
            canvas.skin.style(role),
        );
        label.cut_right(3);
        canvas.right(label.cut_bottom(1), vec![canvas.bold(name, role), canvas.span(format!("  {total}"), Role::Text)]);
    } else {
        label.cut_right(1);
        canvas.right(label.cut_bottom(2).row(0), canvas.bold(name, role));
        canvas.right(Rect { y: area.bottom() - 1, height: 1, ..label }, canvas.bold(total, Role::Text));
    }
    stack(canvas, stacks.part(0, 0, stacks.width, stacks.height - u16::from(is_large)), &taken, is_large);
}

/// Coins seen from the side, in stacks from the left. If there are too many, the latest are shown.
fn stack(canvas: &mut Canvas, area: Rect, taken: &[Coin], is_large: bool) {
    let width = cells(taken.iter().map(|&pence| face(pence).chars().count()).max().unwrap_or(0)).max(3)
        + if is_large { 8 } else { 2 };
    let stacks = ((area.width + 1) / (width + 2)).max(1);
    let thickness = if is_large && taken.len() <= usize::from(stacks * (area.height / 2)) { 2 } else { 1 };
    let height = (area.height / thickness).max(1);
    let hidden = taken.len().saturating_sub(usize::from(stacks * height));
    for (place, &pence) in (0..).zip(&taken[hidden..]) {
        let y = area.height.saturating_sub((1 + place % height) * thickness);
        let mut top = area.part(place / height * (width + 2) + place % height % 2, y, width, thickness);
        let edge = top.cut_bottom(1);
        canvas.fill(top.inset(1, 0), '▄', canvas.skin.style(Role::Text).fg(canvas.skin.shade(metal(pence))));
        let (text, role) = (format!("{:^1$}", face(pence), usize::from(width - 2)), metal(pence));
        let [left, right] = if canvas.skin.ascii { ["(", ")"] } else { ["▐", "▌"] }.map(|end| canvas.span(end, role));
        canvas.left(edge, vec![left, Span::styled(text, canvas.skin.on(role)), right]);
    }
}
