//! Draws the sheet in view: a strip under the board, or a grid beside it.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    style::Style,
    text::Line,
    widgets::{Fill, Widget},
};

use super::Notebook;
use crate::{
    rules::{Pencil, Position},
    ui::{
        Ui,
        colour::Rgb,
        drawn::Target,
        geometry::{cells, middle, part, row, window},
        keys::Action,
        theme::Role,
        widgets::Clipped,
    },
};

/// The colours of an empty box. A grid is chequered with both.
const PAPER: [Rgb; 2] = [[226, 212, 180], [204, 188, 154]];
const SAFE: Rgb = [80, 205, 115];
const NOT_SAFE: Rgb = [165, 155, 145];
const CURSOR: Rgb = [110, 180, 255];
const HERE: Rgb = [240, 190, 70];
const WRONG: Rgb = [245, 130, 115];

/// A mark has a cell on each side, for the cursor or for its verdict.
const BOX_WIDTH: u16 = 3;
/// A strip has a row each for its title, its names and its marks.
const STRIP_ROWS: u16 = 3;
/// The room at each end of a strip for the arrow that says there is more.
const ARROW_WIDTH: u16 = 2;
/// The width of a grid's row numbers, with the gap after them.
const AXIS_WIDTH: u16 = 3;
/// A grid has a row each for its title, its column numbers and its key.
const ROWS_AROUND_A_GRID: u16 = 3;
/// The key is the line of labels to click on, or at the end the meaning of the verdicts.
const KEY_WIDTH: u16 = 25;
const KEY_GAP: u16 = 3;
/// A grid's area is wide enough for its title and its key.
const LEAST_GRID_WIDTH: u16 = 27;
/// The notebook shares an area with the board only if that leaves the board this much.
const LEAST_BOARD_ROWS: u16 = 6;
const LEAST_BOARD_WIDTH: u16 = 30;
/// In a shorter area, a grid gives up its key for one more row of squares.
const HEIGHT_FOR_A_KEY: u16 = 9;

/// The notebook's sheet, as it is drawn in one frame.
pub(in crate::screens::pane) struct Paper<'a> {
    ui: &'a Ui,
    notebook: &'a Notebook,
    /// The names of the boxes where the game now stands.
    here: Vec<String>,
}

impl<'a> Paper<'a> {
    pub(in crate::screens::pane) fn new(ui: &'a Ui, notebook: &'a Notebook, game: &Position) -> Self {
        let here = if game.is_over() { None } else { game.boxes_in_notebook().into_iter().nth(notebook.page) };
        Self { ui, notebook, here: here.unwrap_or_default() }
    }

    /// How many rows a grid needs to be seen whole. A strip has `None`.
    pub(in crate::screens::pane) fn grid_height(&self) -> Option<u16> {
        let sheet = self.notebook.sheet();
        Some(cells(sheet.names.len() / sheet.columns?) + ROWS_AROUND_A_GRID)
    }

    /// Divides an area between the board and the notebook. If both do not fit, the one that has the keys gets it all.
    pub(in crate::screens::pane) fn share(&self, area: Rect) -> [Rect; 2] {
        match self.notebook.sheet().columns {
            None if area.height >= LEAST_BOARD_ROWS + STRIP_ROWS => {
                Layout::vertical([Min(0), Length(STRIP_ROWS)]).areas(area)
            }
            Some(columns) if area.width >= LEAST_BOARD_WIDTH + LEAST_GRID_WIDTH => {
                let wanted = AXIS_WIDTH + cells(columns) * BOX_WIDTH + 1;
                let most = (area.width * 3 / 5).min(area.width - LEAST_BOARD_WIDTH);
                let width = wanted.min(most).max(LEAST_GRID_WIDTH);
                Layout::horizontal([Min(0), Length(width)]).spacing(1).areas(area)
            }
            _ if self.notebook.has_focus() => [Rect::ZERO, area],
            _ => [area, Rect::ZERO],
        }
    }

    /// The most boxes of a strip that fit, and their width. They are all as wide as the longest name among them.
    fn strip_in_view(&self, room: u16) -> (Range<usize>, u16) {
        let names = &self.notebook.sheet().names;
        let view_of = |count: u16| {
            let shown = window(names.len(), self.notebook.centre, count.into());
            let width = names[shown.clone()].iter().map(|name| cells(name.len())).fold(BOX_WIDTH, u16::max);
            (shown, width)
        };
        let fits = |(shown, width): &(Range<usize>, u16)| shown.len() * usize::from(width + 1) <= usize::from(room) + 1;
        (1..=room / BOX_WIDTH).rev().map(view_of).find(fits).unwrap_or_else(|| view_of(1))
    }

    fn draw_strip(&self, area: Rect, buf: &mut Buffer) {
        let names = &self.notebook.sheet().names;
        let (shown, width) = self.strip_in_view(area.width.saturating_sub(2 * ARROW_WIDTH));
        let pitch = width + 1;
        let whole = middle(area, area.width, STRIP_ROWS);
        let boxes = middle(part(whole, 0, 1, whole.width, 2), cells(shown.len()) * pitch - 1, 2);

        for (slot, index) in (0..).zip(shown.clone()) {
            let area = part(boxes, slot * pitch, 0, width, 2);
            self.draw_box(index, PAPER[0], area, buf);
            Line::from(names[index].as_str()).centered().render(row(area, 0), buf);
        }
        let before = part(whole, (boxes.x - whole.x).saturating_sub(ARROW_WIDTH), 1, ARROW_WIDTH, 2);
        let after = part(whole, boxes.right() - whole.x, 1, ARROW_WIDTH, 2);
        self.draw_arrows(&shown, names.len(), 1, [("‹", before), (" ›", after)], buf);

        // The key goes beside the title if it fits there, and otherwise under the boxes.
        let title = self.title();
        let width_with_key = cells(title.width()) + KEY_GAP + KEY_WIDTH;
        if self.has_key() && whole.width >= width_with_key {
            let top = middle(row(whole, 0), boxes.width.max(width_with_key), 1);
            title.render(top, buf);
            self.draw_key(part(top, top.width - KEY_WIDTH, 0, KEY_WIDTH, 1), buf);
        } else {
            Clipped::line(title).centred().render(row(whole, 0), buf);
            self.draw_key(middle(row(area, whole.bottom() - area.y), KEY_WIDTH, 1), buf);
        }
    }

    /// Row 0 is at the bottom, and the columns are numbered below it, as on a board.
    fn draw_grid(&self, column_count: usize, area: Rect, buf: &mut Buffer) {
        let Self { ui, notebook, .. } = *self;
        let row_count = notebook.sheet().names.len() / column_count;
        let rows_around = if area.height >= HEIGHT_FOR_A_KEY { ROWS_AROUND_A_GRID } else { ROWS_AROUND_A_GRID - 1 };
        let room_down = area.height.saturating_sub(rows_around);
        let room_across = area.width.saturating_sub(AXIS_WIDTH + 1) / BOX_WIDTH;
        let rows = window(row_count, notebook.centre / column_count, room_down.into());
        let columns = window(column_count, notebook.centre % column_count, room_across.into());
        let height = cells(rows.len());
        let width = AXIS_WIDTH + cells(columns.len()) * BOX_WIDTH + 1;
        let whole = middle(area, width.max(LEAST_GRID_WIDTH), height + rows_around);
        let grid = middle(part(whole, 0, 1, whole.width, height + 1), width, height + 1);
        let left_of = |column: usize| AXIS_WIDTH + cells(column - columns.start) * BOX_WIDTH;

        let number = |number: usize, marked: usize| {
            let is_marked = notebook.has_focus() && number == marked;
            if is_marked { ui.bold(number.to_string(), Role::Accent) } else { ui.span(number.to_string(), Role::Muted) }
        };
        for (y, row) in (0..).zip(rows.clone().rev()) {
            let label = number(row, notebook.cursor / column_count);
            label.into_right_aligned_line().render(part(grid, 0, y, AXIS_WIDTH - 1, 1), buf);
            for column in columns.clone() {
                let square = part(grid, left_of(column), y, BOX_WIDTH, 1);
                self.draw_box(row * column_count + column, PAPER[(row + column) % 2], square, buf);
            }
        }
        for column in columns.clone() {
            let label = number(column, notebook.cursor % column_count);
            label.into_centered_line().render(part(grid, left_of(column), height, BOX_WIDTH, 1), buf);
        }
        let right = width - 1;
        let sideways = [("‹", part(grid, 1, height, 1, 1)), ("›", part(grid, right, height, 1, 1))];
        self.draw_arrows(&columns, column_count, 1, sideways, buf);
        let upright = [("▼", part(grid, right, height.saturating_sub(1), 1, 1)), ("▲", part(grid, right, 0, 1, 1))];
        self.draw_arrows(&rows, row_count, column_count, upright, buf);

        Clipped::line(self.title()).centred().render(row(whole, 0), buf);
        self.draw_key(middle(row(whole, height + 2), KEY_WIDTH, 1), buf);
    }

    /// Draws an arrow at each end where boxes are out of view. `stride` is the step in index from one box to the next.
    fn draw_arrows(
        &self,
        shown: &Range<usize>,
        count: usize,
        stride: usize,
        ends: [(&str, Rect); 2],
        buf: &mut Buffer,
    ) {
        let centre = self.notebook.centre / stride % count;
        let nearest_hidden = [shown.start.checked_sub(1), (shown.end < count).then_some(shown.end)];
        for ((arrow, area), hidden) in ends.into_iter().zip(nearest_hidden) {
            let Some(hidden) = hidden else { continue };
            self.ui.bold(arrow, Role::Accent).render(area, buf);
            self.ui.target(area, Target::along((hidden as i32 - centre as i32) * stride as i32));
        }
    }

    fn title(&self) -> Line<'static> {
        let role = if self.notebook.has_focus() { Role::Accent } else { Role::Muted };
        let title = &self.notebook.sheet().title;
        Line::from(vec![self.ui.bold("Notebook", role), self.ui.span(format!(" {title}"), Role::Muted)])
    }

    fn has_key(&self) -> bool {
        if self.notebook.is_checked() { self.notebook.tally().is_some() } else { self.notebook.has_focus() }
    }

    fn draw_key(&self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        if !self.has_key() {
            return;
        }
        if self.notebook.is_checked() {
            ui.span("✓ right   ! wrong", Role::Muted).into_centered_line().render(area, buf);
        } else {
            let word = ui.span("label ", Role::Muted);
            let first = cells(word.width());
            word.render(area, buf);
            for digit in 0..=9 {
                let place = part(area, first + 2 * u16::from(digit), 0, 1, 1);
                ui.span(digit.to_string(), Role::Accent).render(place, buf);
                ui.target(place, Target::Action(Action::Digit(digit)));
            }
        }
    }

    /// Colours a box, and writes its mark in its last row.
    fn draw_box(&self, index: usize, paper: Rgb, area: Rect, buf: &mut Buffer) {
        Fill::new(" ").render(area, buf);
        buf.set_style(area, self.style(index, paper));
        let mark_row = row(area, area.height.saturating_sub(1));
        Line::from(self.mark_text(index)).centered().render(mark_row, buf);
        if self.is_cursor(index) {
            self.ui.focus(middle(mark_row, 1, 1));
        }
        self.ui.target(area, Target::Tile(index));
    }

    fn style(&self, index: usize, paper: Rgb) -> Style {
        let (colour, role) = match self.notebook.mark_in(index) {
            _ if self.is_cursor(index) => (CURSOR, Role::Accent),
            _ if self.notebook.verdict_on(index) == Some(false) => (WRONG, Role::Bad),
            _ if self.is_here(index) => (HERE, Role::Gold),
            Some(Pencil::Safe | Pencil::Label(0)) => (SAFE, Role::Good),
            Some(Pencil::NotSafe) => (NOT_SAFE, Role::Muted),
            Some(Pencil::Label(_)) | None => (paper, Role::Text),
        };
        let skin = &self.ui.skin;
        match skin.paint(colour) {
            Some(background) => skin.style(Role::Ink).bg(background).bold(),
            None if self.is_cursor(index) => skin.marked(),
            None => skin.style(role),
        }
    }

    /// A box's mark, with a sign on each side.
    fn mark_text(&self, index: usize) -> String {
        let mark = match self.notebook.mark_in(index) {
            Some(Pencil::Safe) => "◆".into(),
            Some(Pencil::NotSafe) => "✗".into(),
            Some(Pencil::Label(label)) => label.to_string(),
            None if self.ui.skin.is_painted() => " ".into(),
            None => "·".into(),
        };
        let (left, right) = if self.is_cursor(index) {
            ('▸', '◂')
        } else if self.is_here(index) {
            ('(', ')')
        } else {
            (' ', ' ')
        };
        let right = match self.notebook.verdict_on(index) {
            Some(true) => '✓',
            Some(false) => '!',
            None => right,
        };
        format!("{left}{mark}{right}")
    }

    fn is_cursor(&self, index: usize) -> bool {
        self.notebook.has_focus() && index == self.notebook.cursor
    }

    fn is_here(&self, index: usize) -> bool {
        self.here.contains(&self.notebook.sheet().names[index])
    }
}

impl Widget for Paper<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        match self.notebook.sheet().columns {
            _ if area.is_empty() => {}
            Some(columns) => self.draw_grid(columns, area, buf),
            None => self.draw_strip(area, buf),
        }
    }
}
