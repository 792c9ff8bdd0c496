//! Moving over the menu. Each arrow, pressed again and again, reaches every item.

use crate::{text::cycled, ui::keys::Action};
/// `bands` are how many items lie above the pictures, among them and below them; `columns` is 1 for a plain list.
pub(super) fn moved(item: usize, action: Action, bands: [usize; 3], columns: usize) -> usize {
    let count = bands.iter().sum();
    let mut order: Vec<usize> = (0..count).collect();
    if matches!(action, Action::Up | Action::Down) {
        order.sort_by_key(|&item| column_of(item, bands, columns.max(1)));
    }
    match action {
        Action::Home => 0,
        Action::End => count - 1,
        Action::Choose => item,
        _ => cycled(&order, &item, action.step()),
    }
}

/// A row of buttons is spread over the columns, from the first to the last.
fn column_of(item: usize, [above, pictures, below]: [usize; 3], columns: usize) -> usize {
    let spread = |place: usize, count: usize| place * (columns - 1) / (count - 1).max(1);
    match item.checked_sub(above) {
        None => spread(item, above),
        Some(picture) if picture < pictures => picture % columns,
        Some(after) => spread(after - pictures, below),
    }
}
