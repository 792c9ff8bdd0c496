//! The keys that mark one of the squares that the queen can reach.

use super::position::{Queen, Slide, Way};
use crate::ui::keys::{Action, Binding};

pub(super) fn bindings() -> Vec<Binding> {
    vec![
        Binding::new(
            [Action::Left, Action::Up, Action::Down, Action::Right],
            "square",
            "←→ further or nearer; ↑↓ another of her lines",
        )
        .also([Action::Home, Action::End]),
        Binding::new([Action::Choose], "move", "move her to the marked square"),
        Binding::new([1, 2, 3].map(Action::Digit), "", "take from heap 1 (down), heap 2 (left), or both"),
    ]
}

/// Her lines lie one under another: her row, her diagonal, her column. In the column, up and down also go along it.
pub(super) fn steer(queen: &Queen, Slide { way, distance }: Slide, action: Action) -> Option<Slide> {
    let (way, distance) = match (action, way) {
        (Action::Left, _) | (Action::Down, Way::Down) => (way, distance + 1),
        (Action::Up, Way::Down) if distance > 1 => (way, distance - 1),
        (Action::Right, _) => (way, distance - 1),
        (Action::Home, _) => (way, 1),
        (Action::End, _) => (way, u64::MAX),
        (Action::Down, Way::Left) | (Action::Up, Way::Down) | (Action::Digit(3), _) => (Way::Diagonal, distance),
        (Action::Down, Way::Diagonal) | (Action::Digit(1), _) => (Way::Down, distance),
        (Action::Up, Way::Diagonal) | (Action::Digit(2), _) => (Way::Left, distance),
        _ => return None,
    };
    Some(way.by(distance.min(queen.reach(way)))).filter(|slide| slide.distance > 0)
}
