//! The line of coins, above each player's pile.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    text::Line,
    widgets::Widget,
};

use super::{
    Coins, End,
    explain::Picture,
    line::{CoinLine, metal},
    pile::Pile,
};
use crate::{
    rules::{Board, BoardView, Game, Steered},
    ui::{
        Ui,
        geometry::middle,
        keys::{Action, Binding},
        theme::Role,
        widgets::{Disc, Shading},
    },
};

impl Board for Coins {
    /// A line wants the width, and its piles already show the moves.
    const LISTS_MOVES: bool = false;

    fn widget<'a>(view: BoardView<'a, Self>) -> impl Widget + 'a {
        Counter(view)
    }

    fn fits(&self, width: u16) -> bool {
        CoinLine::fits(self, width)
    }

    fn diagram(picture: &Picture, _: u16, ui: &Ui) -> Vec<Line<'static>> {
        let Some([odd, even]) = picture.places else { return Vec::new() };
        vec![ui.bold(format!("odd {odd}  v  even {even}"), Role::Accent).into()]
    }

    fn bindings(&self) -> Vec<Binding> {
        vec![
            Binding::new([Action::Left, Action::Right], "end", "mark the coin at that end"),
            Binding::new([Action::Choose], "take", "take what is marked"),
        ]
    }

    fn settle(&self, before: Option<End>) -> Option<End> {
        self.moves().min_by_key(|&end| Some(end) != before)
    }

    fn steer(&self, _: &Self, _: End, action: Action) -> Option<Steered<End>> {
        Some(Steered::Mark(if action == Action::Left { End::Left } else { End::Right }))
    }
}

struct Counter<'a>(BoardView<'a, Coins>);

impl Widget for Counter<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let view = &self.0;
        let Some(players) = view.showing.players else { return CoinLine::new(view, area).render(area, buf) };
        let margin = u16::from(area.height >= 12);
        let pile_rows = if area.height >= 10 { ((area.height - margin) * 2 / 5).max(4) } else { 1 };
        let [above, piles, _] = Layout::vertical([Min(0), Length(pile_rows), Length(margin)]).areas(area);
        let halves: [Rect; 2] = Layout::horizontal([Length(piles.width / 2), Min(0)]).areas(piles);
        let line = CoinLine::new(view, above);
        let flight = line.just_taken().zip(view.showing.moving);
        line.render(above, buf);
        for (player, half) in players.into_iter().zip(halves) {
            Pile { view, player }.render(half, buf);
        }
        if let Some(((from, pence), through)) = flight {
            let to = middle(halves[usize::from(view.now.turn() == players[0].seat)], from.width, from.height);
            let between = |from: u16, to: u16| (f32::from(from) + (f32::from(to) - f32::from(from)) * through) as u16;
            let on_the_way = Rect { x: between(from.x, to.x), y: between(from.y, to.y), ..from };
            let coin = Disc::new(view.ui, metal(pence), Shading::Solid).scaled(1.0 - 0.7 * through);
            coin.render(on_the_way.intersection(area), buf);
        }
    }
}
