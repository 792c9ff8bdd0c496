//! The board of Kayles: its size, its figure for a worksheet, and the keys that aim a knock.

use std::collections::BTreeSet;

use ratatui::{
    layout::{Rect, Size},
    widgets::Widget,
};

use super::{
    alley::Alley,
    lane::{Knock, Lane, Pin},
    places::Places,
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

/// A pin needs this many columns for its number, and a gap between rows is as wide.
const WIDTH_OF_A_PIN: u16 = 3;
/// A lane that is longer than this can wrap on to more lines.
const WIDTH_OF_A_WRAPPED_LANE: u16 = 33;
/// On a worksheet, the distance from the centre of one pin to the next, in diameters.
const FIGURE_SPACING: f64 = 1.1;

impl Board for Lane {
    type Cursor = Knock;

    const TABLE: Rgb = [110, 74, 36];

    fn widget<'a>(view: BoardView<'a, Self>) -> impl Widget + 'a {
        Alley(view)
    }

    fn least_width(&self) -> u16 {
        if self.is_ring {
            return WIDTH_OF_A_WRAPPED_LANE;
        }
        let pins_and_gaps = self.total + self.rows.len() as Pin - 1;
        let in_one_line = WIDTH_OF_A_PIN * cells(pins_and_gaps);
        in_one_line.min(WIDTH_OF_A_WRAPPED_LANE)
    }

    fn piece_size(&self, room: Size, _: bool) -> u16 {
        const CLEAR_PIN_HEIGHT: u16 = 5;
        let floor = Rect::new(0, 0, room.width, room.height.saturating_sub(1));
        Places::new(self, 2, floor).slots.first().map_or(0, |slot| slot.height.min(CLEAR_PIN_HEIGHT))
    }

    fn figure(&self) -> Vec<Mark> {
        let mut marks = Vec::new();
        for (gaps_before, row) in self.rows.iter().enumerate() {
            for offset in 0..row.length {
                let pin = row.first as u64 + offset;
                let x = FIGURE_SPACING * (pin + gaps_before as u64) as f64;
                marks.push(Mark::new(Outline::Round, [x, 0.0], 1.0, pin + 1));
            }
        }
        marks
    }

    fn bindings(&self, _: Option<Knock>) -> Vec<Binding> {
        vec![
            Binding::new([Action::Left, Action::Right], "aim", "aim at the pins before or after")
                .also([Action::Home, Action::End]),
            Binding::new([Action::Up, Action::Down], "how many", "aim at more pins or fewer"),
            Binding::new([Action::Choose], "roll", "knock down the marked pins"),
        ]
    }

    /// Chooses a knock of the fewest pins, as near as it can be to where the cursor was.
    fn place_cursor(&self, before: Option<Knock>) -> Option<Knock> {
        let distance = |knock: &Knock| before.map_or(0, |before| knock.first.abs_diff(before.first));
        self.moves().min_by_key(|knock| (knock.count, distance(knock)))
    }

    fn steer(&self, _: &Self, marked: Knock, action: Action) -> Option<Steered<Knock>> {
        let same_count = self.knocks_of_count(marked.count);
        let knock = match action {
            Action::Left | Action::Right => cycled(&same_count, &marked, action.step()),
            Action::Home => *same_count.first()?,
            Action::End => *same_count.last()?,
            // Up is a step backward in a list, but here it means more pins.
            Action::Up | Action::Down => self.with_next_count(marked, -action.step())?,
            _ => return None,
        };
        Some(Steered::Mark(knock))
    }
}

impl Lane {
    fn knocks_of_count(&self, count: usize) -> Vec<Knock> {
        self.moves().filter(|knock| knock.count == count).collect()
    }

    /// Steps through the counts that can be played, and finds the knock of the new count that is nearest to `marked`.
    fn with_next_count(&self, marked: Knock, step: isize) -> Option<Knock> {
        let distinct_counts: BTreeSet<usize> = self.moves().map(|knock| knock.count).collect();
        let counts = Vec::from_iter(distinct_counts);
        let count = cycled(&counts, &marked.count, step);
        self.knocks_of_count(count).into_iter().min_by_key(|knock| knock.first.abs_diff(marked.first))
    }
}
