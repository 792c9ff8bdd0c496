//! A cache for a part of a frame that is slow to draw. The part is drawn again only when it changes.

use std::cell::RefCell;

use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
};

use super::{
    Ui,
    drawn::{Measures, Target},
    geometry::rows_mut,
    skin::Skin,
};

/// Keeps the last picture that was drawn through it. If the picture depends on anything that `Key` does not cover, the
/// owner must replace the cache with a new one when that changes.
pub(crate) struct CachedView<Key> {
    picture: RefCell<Option<Picture<Key>>>,
}

/// Everything that decides whether a picture can be used again.
#[derive(PartialEq)]
struct Conditions<Key> {
    key: Key,
    area: Rect,
    skin: Skin,
    is_compact: bool,
}

struct Picture<Key> {
    conditions: Conditions<Key>,
    rows: Vec<Vec<Cell>>,
    targets: Vec<(Rect, Target)>,
    measures: Measures,
}

// A derived `Default` would needlessly require one of `Key`.
impl<Key> Default for CachedView<Key> {
    fn default() -> Self {
        Self { picture: RefCell::new(None) }
    }
}

impl<Key: PartialEq> CachedView<Key> {
    /// Repeats the kept picture, with its click targets and measures, or else has `draw` make a new one.
    ///
    /// `draw` must stay within `area`, and must not depend on the time.
    pub(crate) fn render(&self, key: Key, area: Rect, buf: &mut Buffer, ui: &Ui, draw: impl FnOnce(&mut Buffer)) {
        let area = area.intersection(buf.area);
        let conditions = Conditions { key, area, skin: ui.skin, is_compact: ui.is_compact };
        let mut kept = self.picture.borrow_mut();
        match kept.as_ref() {
            Some(picture) if picture.conditions == conditions => picture.repeat(buf, ui),
            _ => *kept = Some(Picture::record(conditions, buf, ui, draw)),
        }
    }
}

impl<Key> Picture<Key> {
    fn record(conditions: Conditions<Key>, buf: &mut Buffer, ui: &Ui, draw: impl FnOnce(&mut Buffer)) -> Self {
        let first_new_target = ui.drawn.borrow().targets.len();
        draw(buf);
        let drawn = ui.drawn.borrow();
        Self {
            rows: rows_mut(buf, conditions.area).map(|row| row.to_vec()).collect(),
            targets: drawn.targets[first_new_target..].to_vec(),
            measures: drawn.measures,
            conditions,
        }
    }

    fn repeat(&self, buf: &mut Buffer, ui: &Ui) {
        for (row, kept_row) in rows_mut(buf, self.conditions.area).zip(&self.rows) {
            row.clone_from_slice(kept_row);
        }
        ui.drawn.borrow_mut().targets.extend_from_slice(&self.targets);
        ui.measure(self.measures);
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::ui::{
        keymap::Keymap,
        skin::{Abilities, Depth, Glyphs},
        theme::Palette,
    };

    #[test]
    fn a_picture_is_repeated_whole_until_its_key_or_its_area_changes() {
        let skin = Skin::new(Palette::default(), Abilities { depth: Depth::None, glyphs: Glyphs::All }, false);
        let cache = CachedView::default();
        let mut times_drawn = 0;
        // Each picture shows its own number, which this returns.
        let mut picture_shown = |key: usize, width: u16| {
            let mut buf = Buffer::empty(Rect::new(0, 0, 9, 3));
            let area = Rect::new(1, 1, width, 1);
            let drawn = Ui::draw(&mut buf, skin, Keymap::default(), Duration::ZERO, |ui, buf| {
                cache.render(key, area, buf, ui, |buf| {
                    times_drawn += 1;
                    buf[(2, 1)].set_symbol(&times_drawn.to_string());
                    ui.target(area, Target::Row(key));
                    ui.measure(Measures { columns: key, ..Measures::default() });
                });
            });
            assert_eq!(drawn.target_at(1, 1), Some(Target::Row(key)));
            assert_eq!(drawn.measures.columns, key);
            buf[(2, 1)].symbol().to_owned()
        };
        assert_eq!(picture_shown(5, 4), "1");
        assert_eq!(picture_shown(5, 4), "1");
        assert_eq!(picture_shown(6, 4), "2");
        assert_eq!(picture_shown(6, 3), "3");
        assert_eq!(picture_shown(6, 3), "3");
    }
}
