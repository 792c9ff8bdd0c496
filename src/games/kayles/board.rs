//! The board of Kayles: its size, its figure for a worksheet, and the keys that aim a knock.

use std::collections::BTreeSet;

use ratatui::widgets::Widget;

use super::{
    alley::Alley,
    lane::{Knock, Lane, Pin},
};
use crate::{
    rules::{Board, BoardView, Mark, Outline, Solved, Steered},
    text::cycled,
    ui::{
        colour::Rgb,
        geometry::cells,
        keys::{Action, Binding},
    },
};

const WIDTH_OF_A_WRAPPED_LANE: u16 = 33;

impl Board for Lane {
    type Cursor = Knock;

    const TABLE: Rgb = [110, 74, 36];

    fn widget<'a>(view: BoardView<'a, Self>) -> impl Widget + 'a {
        Alley(view)
    }

    fn least_width(&self) -> u16 {
        // A pin needs three columns for its number, and so does a gap. A longer lane wraps on to more lines.
        let in_one_line = 3 * cells(self.total + self.rows.len() as Pin - 1);
        if self.is_ring { WIDTH_OF_A_WRAPPED_LANE } else { in_one_line.min(WIDTH_OF_A_WRAPPED_LANE) }
    }

    fn figure(&self) -> Vec<Mark> {
        let pins = self
            .rows
            .iter()
            .zip(0..)
            .flat_map(|(row, gaps)| (0..row.length).map(move |offset| (row.first as u64 + offset, gaps)));
        pins.map(|(pin, gaps): (u64, u64)| Mark::new(Outline::Round, [1.1 * (pin + gaps) as f64, 0.0], 1.0, pin + 1))
            .collect()
    }

    fn bindings(&self, _: Option<Knock>) -> Vec<Binding> {
        vec![
            Binding::new([Action::Left, Action::Right], "aim", "aim at the pins before or after")
                .also([Action::Home, Action::End]),
            Binding::new([Action::Up, Action::Down], "how many", "aim at more pins or fewer"),
            Binding::new([Action::Choose], "roll", "knock down the marked pins"),
        ]
    }

    fn place_cursor(&self, before: Option<Knock>) -> Option<Knock> {
        self.moves().min_by_key(|knock| (knock.count, before.map_or(0, |before| knock.first.abs_diff(before.first))))
    }

    fn steer(&self, _: &Self, marked: Knock, action: Action) -> Option<Steered<Knock>> {
        let with_count = |count: usize| self.moves().filter(move |knock| knock.count == count);
        let alike: Vec<Knock> = with_count(marked.count).collect();
        let counts = Vec::from_iter(self.moves().map(|knock| knock.count).collect::<BTreeSet<_>>());
        let knock = match action {
            Action::Left | Action::Right => Some(cycled(&alike, &marked, action.step())),
            Action::Home => alike.first().copied(),
            Action::End => alike.last().copied(),
            Action::Up | Action::Down => with_count(cycled(&counts, &marked.count, -action.step()))
                .min_by_key(|knock| knock.first.abs_diff(marked.first)),
            _ => None,
        };
        knock.map(Steered::Mark)
    }
}
