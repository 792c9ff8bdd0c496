//! How the arrow keys move over the menu.
//!
//! Left and Right go through the items in reading order. Up and Down go through them column by column. Both orders go
//! round at the ends, so any one arrow reaches every item if it is pressed often enough.

use super::item::Sections;
use crate::{text::cycled, ui::keys::Action};

/// The index of the item that a key leads to. The pictures lie in `columns` columns, which is 1 for a plain list.
pub(super) fn moved(index: usize, action: Action, sections: &Sections, columns: usize) -> usize {
    let count = sections.items().len();
    let mut order: Vec<usize> = (0..count).collect();
    if matches!(action, Action::Up | Action::Down) {
        order.sort_by_key(|&index| column_of(index, sections, columns.max(1)));
    }
    match action {
        Action::Home => 0,
        Action::End => count - 1,
        Action::Choose => index,
        _ => cycled(&order, &index, action.step()),
    }
}

fn column_of(index: usize, sections: &Sections, columns: usize) -> usize {
    // A row of buttons is spread evenly, from the first column to the last.
    let column_of_button = |place: usize, buttons: usize| place * (columns - 1) / (buttons - 1).max(1);
    let first_picture = sections.above.len();
    let first_below = first_picture + sections.pictures.len();
    if index < first_picture {
        column_of_button(index, sections.above.len())
    } else if index < first_below {
        (index - first_picture) % columns
    } else {
        column_of_button(index - first_below, sections.below.len())
    }
}
