//! A part of a frame that is dear to draw, and so is drawn again only when it changes.

use std::cell::RefCell;

use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
};

use super::{
    Ui,
    drawn::{Measures, Target},
    skin::Skin,
};

/// Its owner replaces it with a fresh one when anything changes that the `Key` does not cover.
pub(crate) struct CachedView<Key>(RefCell<Option<Picture<Key>>>);

struct Picture<Key> {
    conditions: (Key, Rect, Skin, bool),
    cells: Vec<Cell>,
    targets: Vec<(Rect, Target)>,
    measures: Measures,
}

impl<Key> Default for CachedView<Key> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<Key: PartialEq> CachedView<Key> {
    /// `draw` must stay within `area`, and must not depend on the time.
    pub(crate) fn render(&self, key: Key, area: Rect, buf: &mut Buffer, ui: &Ui, draw: impl FnOnce(&mut Buffer)) {
        let area = area.intersection(buf.area);
        let (conditions, mut kept) = ((key, area, ui.skin, ui.is_compact), self.0.borrow_mut());
        if let Some(picture) = kept.as_ref().filter(|picture| picture.conditions == conditions) {
            area.positions().zip(&picture.cells).for_each(|(place, cell)| buf[place].clone_from(cell));
            ui.drawn.borrow_mut().targets.extend_from_slice(&picture.targets);
            return ui.measure(picture.measures);
        }
        let earlier_targets = ui.drawn.borrow().targets.len();
        draw(buf);
        let (cells, drawn) = (area.positions().map(|place| buf[place].clone()).collect(), ui.drawn.borrow());
        let targets = drawn.targets[earlier_targets..].to_vec();
        *kept = Some(Picture { conditions, cells, targets, measures: drawn.measures });
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::ui::{
        skin::{Abilities, Depth, Glyphs},
        theme::Palette,
    };

    #[test]
    fn a_picture_is_repeated_whole_until_its_key_or_its_place_changes() {
        let skin = Skin::new(Palette::default(), Abilities { depth: Depth::None, glyphs: Glyphs::All }, false);
        let (still, mut drawings) = (CachedView::default(), 0);
        let mut frame = |key: usize, width: u16| {
            let (mut buf, area) = (Buffer::empty(Rect::new(0, 0, 9, 3)), Rect::new(1, 1, width, 1));
            let drawn = Ui::draw(&mut buf, skin, Default::default(), Duration::ZERO, |ui, buf| {
                still.render(key, area, buf, ui, |buf| {
                    drawings += 1;
                    buf[(2, 1)].set_symbol(&drawings.to_string());
                    ui.target(area, Target::Row(key));
                    ui.measure(Measures { columns: key, ..Measures::default() });
                });
            });
            assert_eq!((drawn.target_at(1, 1), drawn.measures.columns), (Some(Target::Row(key)), key));
            buf[(2, 1)].symbol().to_owned()
        };
        assert_eq!([frame(5, 4), frame(5, 4), frame(6, 4), frame(6, 3), frame(6, 3)], ["1", "1", "2", "3", "3"]);
    }
}
