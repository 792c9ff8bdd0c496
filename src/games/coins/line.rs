//! The coins still in the line: all of them where they fit, and else both its ends.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use super::{Coin, Coins, End};
use crate::{
    rules::{BoardView, Game},
    ui::{
        geometry::{cells, middle, part, row},
        theme::Role,
        widgets::{Clipped, Disc, Figure, Shading},
    },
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

pub(super) fn metal(pence: Coin) -> Role {
    match pence {
        ..0 => Role::Bad,
        0..5 => Role::Copper,
        5..100 => Role::Silver,
        _ => Role::Gold,
    }
}

pub(super) fn face(coins: &Coins, coin: Coin) -> String {
    coins.money(coin).to_string()
}

struct Fit {
    size: (u16, u16, u16),
    /// The places drawn at each end. The second is empty when the whole line is in view.
    ends: [Range<usize>; 2],
}

impl Fit {
    fn fitting(coins: &Coins, area: Rect) -> Self {
        let line = coins.whole_line();
        let least_width = cells(line.iter().map(|&pence| face(coins, pence).chars().count()).max().unwrap_or(0)) + 2;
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

pub(super) struct CoinLine<'a> {
    view: &'a BoardView<'a, Coins>,
    /// Each place in view, and where it is drawn.
    slots: Vec<(usize, Rect)>,
    scale: f32,
    /// The coins out of view, the gap that stands for them, and their list.
    hidden: usize,
    gap: Rect,
    listed: Vec<Line<'static>>,
    /// The rows over and under the coins, and the room for the list.
    above: Rect,
    below: Rect,
    rest: Rect,
}

impl<'a> CoinLine<'a> {
    pub(super) fn fits(coins: &Coins, width: u16) -> bool {
        Fit::fitting(coins, Rect::new(0, 0, width, 0)).ends[0].len() == coins.whole_line().len()
    }

    pub(super) fn new(view: &'a BoardView<'a, Coins>, area: Rect) -> Self {
        let Fit { size: (width, height, gap), ends: [front, back] } = Fit::fitting(view.now, area);
        let pitch = width + gap;
        let (hidden, listed, gap_width) = if back.is_empty() {
            (0, Vec::new(), 0)
        } else {
            let hidden = &view.now.whole_line()[front.end..back.start];
            let listed =
                view.ui.wrapped(&format!("between: {}", view.now.currency().line(hidden)), Role::Muted, area.width);
            (hidden.len(), listed, pitch.min(area.width.saturating_sub(cells(2 * back.len()) * pitch)))
        };
        let block = middle(area, area.width, height + 2 + cells(listed.len()));
        let top = u16::from(block.height >= height + 2);
        let whole_width = cells(front.len() + back.len()) * pitch + gap_width - gap.min(cells(front.len()));
        let coins = middle(part(block, 0, top, area.width, height), whole_width, height);
        let front_width = cells(front.len()) * pitch;
        let lefts =
            (0..).map(|x| x * pitch).take(front.len()).chain((0..).map(|x| front_width + gap_width + x * pitch));
        Self {
            view,
            slots: front.chain(back).zip(lefts).map(|(place, x)| (place, part(coins, x, 0, width, height))).collect(),
            scale: match (gap, width) {
                // With no gap between their slots, coins are drawn half a column short on each side.
                (0, _) => 1.0 - 1.2 / f32::from(width),
                // The smallest are rounder two rows high than three.
                (_, ..=5) => 0.86,
                _ => 1.0,
            },
            hidden,
            gap: part(coins, front_width, 0, gap_width.saturating_sub(gap), height),
            listed,
            above: part(block, 0, 0, area.width, top),
            below: row(block, top + height),
            rest: part(block, 0, top + height + 1, area.width, area.height),
        }
    }

    /// Where the coin just taken lay.
    pub(super) fn just_taken(&self) -> Option<(Rect, Coin)> {
        let (coins, (last, _)) = (self.view.now, self.view.showing.last?);
        let place = if last == End::Left { coins.places().start.checked_sub(1)? } else { coins.places().end };
        self.slots.iter().find(|(shown, _)| *shown == place).map(|&(_, slot)| (slot, coins.whole_line()[place]))
    }

    fn coin(&self, place: usize, slot: Rect, buf: &mut Buffer) {
        let &BoardView { ui, now, showing, picture, .. } = self.view;
        let (role, face) = (metal(now.whole_line()[place]), face(now, now.whole_line()[place]));
        let (shading, style) = match ui.skin.ascii {
            true => (Shading::Ring, ui.skin.style(Role::Text)),
            false => (Shading::Solid, ui.skin.on(role)),
        };
        Disc::new(ui, role, shading).scaled(self.scale).render(slot, buf);
        let figure_width = Figure::width(&face).max(Figure::width("50p"));
        let mut caption = Span::default();
        if !ui.skin.ascii && slot.height >= 7 && figure_width + 4 <= slot.width {
            Figure { text: &face, style }.render(slot, buf);
            caption = ui.span(&face, Role::Muted);
        } else {
            Span::styled(&face, style.bold()).into_centered_line().render(row(slot, slot.height / 2), buf);
        }
        for end in now.moves().filter(|&end| now.place_at(end) == Some(place)) {
            self.view.offer(slot, end);
            if showing.marked == Some(end) {
                let has_room = usize::from(slot.width) >= face.len() + 4;
                caption = Span::styled(if has_room { format!(" ▲ {face} ") } else { " ▲ ".into() }, ui.skin.marked());
            }
        }
        caption.into_centered_line().render(in_line_with(slot, self.below), buf);
        if picture.is_some_and(|picture| picture.places.is_some()) {
            let stripe = if (place - now.places().start).is_multiple_of(2) { "odd" } else { "even" };
            ui.span(stripe, Role::Muted).into_centered_line().render(in_line_with(slot, self.above), buf);
        }
    }
}

impl Widget for CoinLine<'_> {
    fn render(self, _: Rect, buf: &mut Buffer) {
        let &BoardView { ui, now, showing, .. } = self.view;
        for &(place, slot) in &self.slots {
            if now.places().contains(&place) {
                self.coin(place, slot, buf);
            } else {
                ui.span("·", Role::Muted).into_centered_line().render(row(slot, slot.height / 2), buf);
            }
        }
        if let Some(((slot, pence), (_, role))) = self.just_taken().zip(showing.last) {
            // In ASCII every coin is a ring.
            if !ui.skin.ascii {
                Disc::new(ui, role, Shading::Ring).scaled(self.scale).render(slot, buf);
            }
            ui.span("gone", role).into_centered_line().render(in_line_with(slot, self.below), buf);
            ui.span(face(now, pence), role).into_centered_line().render(row(slot, slot.height / 2), buf);
        }
        let more = vec![ui.span(self.hidden.to_string(), Role::Text).into(), ui.span("more", Role::Muted).into()];
        Clipped::new(more).centred().render(self.gap, buf);
        Clipped::new(self.listed).centred().render(self.rest, buf);
    }
}

fn in_line_with(slot: Rect, line: Rect) -> Rect {
    Rect { x: slot.x, width: slot.width, ..line }
}
