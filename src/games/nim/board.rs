//! Nim's board. It chooses a drawing to suit the game and the coach's reason: heaps, bundles, a strip or a track.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect, Size,
    },
    text::Line,
    widgets::Widget,
};

use super::{
    bundles::{self, Bundles},
    cursor,
    explain::Picture,
    heaps::{self, Heaps},
    position::{Nim, Take},
    strip::Strip,
    theory,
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

/// A narrower board shows the bundles of the labels without the heaps beside them.
const WIDTH_FOR_HEAPS_AND_LABELS: u16 = 70;
const CLEAR_TOKEN_WIDTH: u16 = 6;
const WIDTH_OF_A_SHORT_TRACK: u16 = 36;
const WIDTH_OF_A_WRAPPED_HEAP: u16 = 20;
/// On paper, a heap's name is centred this far across, to the left of its tokens.
const X_OF_A_HEAP_NAME: f64 = -1.8;

impl Board for Nim {
    type Cursor = Take;

    const TABLE: Rgb = [70, 48, 42];

    fn widget<'a>(view: BoardView<'a, Self>) -> impl Widget + 'a {
        NimBoard(view)
    }

    fn diagram(&self, width: u16, ui: &Ui) -> Vec<Line<'static>> {
        theory::diagram(self, width, ui)
    }

    fn least_width(&self) -> u16 {
        let largest = cells(self.largest_heap());
        if self.race_to.is_some() {
            WIDTH_OF_A_SHORT_TRACK
        } else if self.heaps().len() > 1 {
            heaps::label_width(self) + 2 * largest
        } else {
            // One heap wraps on to as many rows as it needs.
            (2 * largest).min(WIDTH_OF_A_WRAPPED_HEAP)
        }
    }

    fn piece_size(&self, room: Size, is_coached: bool) -> u16 {
        let token = if self.race_to.is_some() {
            Size::ZERO
        } else if is_coached && self.heaps().len() > 1 {
            bundles::token_size(self, room)
        } else {
            heaps::token_size(self, room)
        };
        token.width.min(CLEAR_TOKEN_WIDTH)
    }

    fn figure(&self) -> Vec<Mark> {
        let mut marks = Vec::new();
        let mut y = 0.0;
        for (number, &heap) in (1..).zip(self.heaps()) {
            if self.heaps().len() > 1 {
                marks.push(Mark::text([X_OF_A_HEAP_NAME, y], format!("heap {number}")));
            }
            let (tokens, next_y) = Mark::tokens(heap, y);
            marks.extend(tokens);
            y = next_y;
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
        if view.now.race_to.is_some() {
            Track { view }.render(area, buf);
            return;
        }
        match view.picture {
            Some(&Picture::Strip { heap }) => {
                let [above, below] = Layout::vertical([Min(0), Length(Strip::height(area))]).areas(area);
                Heaps { view }.render(above, buf);
                Strip { view, heap }.render(below, buf);
            }
            Some(Picture::Labels) if area.width >= WIDTH_FOR_HEAPS_AND_LABELS => {
                let [heaps, labels] = Layout::horizontal([Min(0), Length(area.width * 2 / 5)]).spacing(1).areas(area);
                Heaps { view }.render(heaps, buf);
                Bundles { view }.render(labels, buf);
            }
            Some(Picture::Bundles | Picture::Labels) => Bundles { view }.render(area, buf),
            _ => Heaps { view }.render(area, buf),
        }
    }
}
