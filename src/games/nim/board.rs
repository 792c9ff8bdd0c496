//! The board, which is laid out as the coach's reason needs.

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
    Nim, Take,
    bundles::Bundles,
    cursor,
    explain::Picture,
    heaps::{self, Heaps},
    strip::Strip,
    track::Track,
};
use crate::{
    rules::{Board, BoardView, Mark, Steered},
    ui::{
        Ui,
        colour::Rgb,
        geometry::cells,
        keys::{Action, Binding},
    },
};

/// Narrower than this, the labels' game of Nim is shown without the heaps beside it.
const WIDTH_FOR_BOTH: u16 = 70;
const WIDTH_OF_A_SHORT_TRACK: u16 = 36;
const WIDTH_OF_A_WRAPPED_HEAP: u16 = 20;

impl Board for Nim {
    type Cursor = Take;

    const TABLE: Rgb = [70, 48, 42];

    fn widget<'a>(view: BoardView<'a, Self>) -> impl Widget + 'a {
        NimBoard(view)
    }

    fn diagram(&self, width: u16, ui: &Ui) -> Vec<Line<'static>> {
        super::theory::diagram(self, width, ui)
    }

    fn least_width(&self) -> u16 {
        let largest = cells(self.heaps().iter().copied().max().unwrap_or(0));
        if self.race_to.is_some() {
            WIDTH_OF_A_SHORT_TRACK
        } else if self.heaps().len() > 1 {
            heaps::LABEL_WIDTH + 2 * largest
        } else {
            // One heap wraps on to as many rows as it needs.
            (2 * largest).min(WIDTH_OF_A_WRAPPED_HEAP)
        }
    }

    fn figure(&self) -> Vec<Mark> {
        let (mut marks, mut y) = (Vec::new(), 0.0);
        for (number, &heap) in (1..).zip(self.heaps()) {
            marks.extend((self.heaps().len() > 1).then(|| Mark::text([-1.8, y], format!("heap {number}"))));
            let (tokens, next) = Mark::tokens(heap, y);
            marks.extend(tokens);
            y = next;
        }
        marks
    }

    fn bindings(&self, _: Option<Take>) -> Vec<Binding> {
        cursor::bindings(self)
    }

    fn place_cursor(&self, before: Option<Take>) -> Option<Take> {
        cursor::place(self, before)
    }

    fn steer(&self, start: &Self, marked: Take, action: Action) -> Option<Steered<Take>> {
        cursor::steer(self, start, marked, action)
    }
}

struct NimBoard<'a>(BoardView<'a, Nim>);

impl Widget for NimBoard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let view = &self.0;
        match view.picture {
            _ if view.now.race_to.is_some() => Track { view }.render(area, buf),
            Some(&Picture::Strip { heap }) => {
                let [above, below] = Layout::vertical([Min(0), Length(Strip::height(area))]).areas(area);
                Heaps { view }.render(above, buf);
                Strip { view, heap }.render(below, buf);
            }
            Some(Picture::Labels) if area.width >= WIDTH_FOR_BOTH => {
                let [heaps, labels] = Layout::horizontal([Min(0), Length(area.width * 2 / 5)]).spacing(1).areas(area);
                Heaps { view }.render(heaps, buf);
                Bundles { view }.render(labels, buf);
            }
            Some(Picture::Bundles | Picture::Labels) => Bundles { view }.render(area, buf),
            _ => Heaps { view }.render(area, buf),
        }
    }
}
