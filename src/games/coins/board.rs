//! The line of coins, above each player's pile.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    text::Span,
    widgets::Widget,
};

use super::{Coins, End, pile::Pile, position::Coin};
use crate::{
    games::coins::{
        line::{Lie, Slot},
        marks::Marks,
        mint::CoinFace,
    },
    rules::{Board, BoardView, Mark, Outline, Solved, Steered},
    ui::{
        colour::Rgb,
        geometry::{part, row},
        keys::{Action, Binding},
        paint::{Ring, Sprite},
        theme::Role,
        widgets::Clipped,
    },
};

impl Board for Coins {
    type Cursor = End;

    const TABLE: Rgb = [22, 96, 64];

    fn widget<'a>(view: BoardView<'a, Self>) -> impl Widget + 'a {
        Counter(view)
    }

    fn figure(&self) -> Vec<Mark> {
        let coin = |(place, &worth): (usize, &Coin)| {
            Mark::new(Outline::Round, [1.6 * place as f64, 0.0], 1.5, self.money(worth))
        };
        self.coins().iter().enumerate().map(coin).collect()
    }

    fn bindings(&self, _: Option<End>) -> Vec<Binding> {
        vec![
            Binding::new([Action::Left, Action::Right], "end", "mark the coin at that end"),
            Binding::new([Action::Choose], "take", "take what is marked"),
        ]
    }

    fn place_cursor(&self, before: Option<End>) -> Option<End> {
        self.moves().min_by_key(|&end| Some(end) != before)
    }

    fn steer(&self, _: &Self, _: End, action: Action) -> Option<Steered<End>> {
        Some(Steered::Mark(if action == Action::Left { End::Left } else { End::Right }))
    }
}

struct Counter<'a>(BoardView<'a, Coins>);

impl Widget for Counter<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let view @ &BoardView { ui, now, showing, picture, .. } = &self.0;
        let Some(players) = showing.players else { return self.coins(&Lie::new(now, area), buf) };
        let pile_rows = if area.height >= 13 { (area.height / 5).clamp(3, 7) | 1 } else { 1 };
        // The coach's rows are kept free where there is room, so that the coins stay put when it comes on.
        let mark_rows = if picture.is_some() || area.height >= 8 { 2 } else { 0 };
        let [above, piles] =
            Layout::vertical([Min(0), Length(if picture.is_some() && area.height < 7 { 0 } else { pile_rows })])
                .areas(area);
        let lie = Lie::new(now, Rect { height: above.height.saturating_sub(1 + mark_rows), ..above });
        let below = part(above, 0, lie.row.bottom().saturating_sub(above.y), above.width, above.height);
        let half = piles.width / 2;
        let theirs = part(piles, half, 0, piles.width, piles.height);
        let trays = [part(piles, 0, 0, half, piles.height), theirs];
        let pile = |side: usize| Pile { view, player: players[side], is_on_the_right: side == 1 };

        self.coins(&lie, buf);
        let last = showing.last.and_then(|(last, role)| {
            let place = if last == End::Left { now.places().start.checked_sub(1)? } else { now.places().end };
            Some((lie.slot(place)?, role))
        });
        if let Some((slot, role)) = last {
            Sprite::new(ui, Ring(ui.skin.rgb(role)), role).diameter(slot.diameter).render(slot.area, buf);
            let worth = ui.span(now.money(now.whole_line()[slot.place]).to_string(), role);
            worth.into_centered_line().render(row(slot.area, slot.area.height / 2), buf);
        }
        (0..2).for_each(|side| pile(side).render(trays[side], buf));
        self.ends(&lie, row(below, 0), buf);
        let notes = part(below, 0, 1, below.width, below.height);
        if let Some(picture) = picture {
            Marks { view, picture, lie: &lie }.render(notes, buf);
        } else if !lie.hidden.is_empty() {
            let between = format!("between: {}", now.currency().line(&now.whole_line()[lie.hidden.clone()]));
            Clipped::new(ui.wrapped(&between, Role::Muted, notes.width)).centred().render(notes, buf);
        }
        let taker = usize::from(now.mover() == players[0].seat);
        if let Some((slot, _)) = last
            && let Some(on_the_way) = view.sliding(slot.area, pile(taker).top(trays[taker]))
        {
            let diameter = slot.diameter.min(f32::from(on_the_way.width.min(2 * on_the_way.height)));
            CoinFace { ui, currency: now.currency(), worth: now.whole_line()[slot.place], diameter }
                .render(on_the_way, buf);
        }
    }
}

impl Counter<'_> {
    fn coins(&self, lie: &Lie, buf: &mut Buffer) {
        let BoardView { ui, now, .. } = self.0;
        for &Slot { place, area, diameter } in &lie.slots {
            if now.places().contains(&place) {
                CoinFace { ui, currency: now.currency(), worth: now.whole_line()[place], diameter }.render(area, buf);
            } else {
                ui.span("·", Role::Muted).into_centered_line().render(row(area, area.height / 2), buf);
            }
        }
        let more = vec![ui.span(lie.hidden.len().to_string(), Role::Text).into(), ui.span("more", Role::Muted).into()];
        Clipped::new(more).centred().render(lie.gap, buf);
    }

    /// Offers both ends, and points at the marked one from `below`.
    fn ends(&self, lie: &Lie, below: Rect, buf: &mut Buffer) {
        let BoardView { ui, now, showing, .. } = self.0;
        for end in now.moves() {
            let Some(slot) = now.place_at(end).and_then(|place| lie.slot(place)) else { continue };
            self.0.offer(slot.area, end);
            if showing.marked == Some(end) {
                let pointer = Span::styled(if slot.area.width >= 8 { " ▲ take " } else { " ▲ " }, ui.skin.marked());
                pointer.into_centered_line().render(Rect { x: slot.area.x, width: slot.area.width, ..below }, buf);
            }
        }
    }
}
