//! Draws the menu as a grid of pictures between two rows of buttons, or as a list where the pictures would not fit.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect, Size,
    },
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    Menu,
    item::{Item, Sections},
};
use crate::{
    math::dice::Seed,
    rules::{Kind, Position, Variant},
    screens::{fusc, pane::Preview, shared::Shared, stepping, workshop},
    text::shortened,
    ui::{
        Ui,
        drawn::{Measures, Target},
        geometry::{cells, middle, part, row},
        theme::Role,
        widgets::{Buttons, Choices, Clipped, Header},
    },
};

/// A tile is a picture, with its name under it and a gap on either side. The longest name must fit on one line.
const LEAST_TILE: Size = Size::new(19, 6);
const LARGEST_TILE: Size = Size::new(56, 19);
const NAME_ROWS: u16 = 2;
const WIDEST_NAME: usize = 20;
const LIST_WIDTH: u16 = 32;
const HEIGHT_FOR_PADDING: u16 = 28;

pub(super) fn draw(menu: &Menu, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
    Header::new(ui, &[]).aside(achievements(ui, shared)).render(top, buf);
    let sections = Sections::new(shared);
    let items = sections.items();
    let marked = menu.marked_index(&items);
    let view = MenuView { menu, ui, shared, sections, items, marked };

    let padding = if body.height >= HEIGHT_FOR_PADDING { 1 } else { 0 };
    let room = Size::new(body.width, body.height.saturating_sub(rows_around_grid(padding)));
    let grid = if ui.is_compact { None } else { Grid::largest(view.sections.pictures.len(), room) };
    let columns = grid.map_or(1, |grid| grid.columns);
    ui.measure(Measures { columns: columns.into(), ..Measures::default() });
    match grid {
        Some(grid) => view.with_pictures(grid, padding, body, buf),
        None => view.list(body, buf),
    }
}

/// The player's name, stars and daily streak, as far as there are any.
fn achievements(ui: &Ui, shared: &Shared) -> Line<'static> {
    let mut line = Line::default();
    if let Some(player) = shared.player.named() {
        line.push_span(ui.bold(shortened(player.name(), WIDEST_NAME) + "   ", Role::You));
    }
    let stars = shared.progress.all_stars();
    if stars > 0 {
        line.push_span(ui.span(format!("★ {stars}"), Role::Gold));
    }
    let streak = shared.progress.daily_streak(shared.clock.today).now;
    if streak > 0 {
        line.push_span(ui.span(format!("   {streak}-day streak"), Role::Muted));
    }
    line
}

/// The rows that the buttons and the line about the marked item take.
fn rows_around_grid(padding: u16) -> u16 {
    4 + 4 * padding
}

#[derive(Clone, Copy)]
struct Grid {
    columns: u16,
    rows: u16,
    tile: Size,
}

impl Grid {
    /// The grid that gives `count` pictures the largest tiles, if any grid gives them enough room.
    fn largest(count: usize, room: Size) -> Option<Self> {
        let count = cells(count);
        (2..=count)
            .map(|columns| Self::with_columns(columns, count, room))
            .filter(|grid| grid.tile.width >= LEAST_TILE.width && grid.tile.height >= LEAST_TILE.height)
            .max_by_key(|grid| grid.tile.width * grid.tile.height)
    }

    fn with_columns(columns: u16, count: u16, room: Size) -> Self {
        let rows = count.div_ceil(columns);
        let most_width = (room.width / columns).min(LARGEST_TILE.width);
        let most_height = (room.height / rows).min(LARGEST_TILE.height);
        // A tile has from two to four times as many columns as rows.
        let width = most_width.min(4 * most_height);
        let height = most_height.min(width / 2);
        Self { columns, rows, tile: Size::new(width, height) }
    }
}

/// All that one frame of the menu is drawn from.
struct MenuView<'a> {
    menu: &'a Menu,
    ui: &'a Ui,
    shared: &'a Shared,
    sections: Sections,
    items: Vec<Item>,
    /// The index of the marked item.
    marked: usize,
}

impl MenuView<'_> {
    fn list(&self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let [list, below] = Layout::vertical([Min(0), Length(2)]).areas(area);
        let mut lines = Vec::new();
        for (index, item) in self.items.iter().enumerate() {
            let style = if index == self.marked { ui.skin.marked() } else { ui.skin.style(Role::Text) };
            lines.push(Span::styled(format!(" {} ", item.label(self.shared)), style).into());
        }
        Choices { ui, items: lines, marked: self.marked }.render(middle(list, LIST_WIDTH, list.height), buf);
        self.about_marked(below, buf);
    }

    fn with_pictures(&self, grid: Grid, padding: u16, area: Rect, buf: &mut Buffer) {
        let Grid { columns, rows, tile } = grid;
        let grid_height = rows * tile.height;
        let area = middle(area, area.width, grid_height + rows_around_grid(padding));
        let heights = [Length(2 + padding), Length(grid_height), Length(1 + padding), Length(1 + 2 * padding)];
        let [above, pictures, below, about] = Layout::vertical(heights).areas(area);

        let first_picture = self.sections.above.len();
        let first_below = first_picture + self.sections.pictures.len();
        self.buttons(0..first_picture, row(above, padding), buf);
        self.buttons(first_below..self.items.len(), row(below, 0), buf);
        self.about_marked(about, buf);

        let pictures = middle(pictures, columns * tile.width, pictures.height);
        for (slot, index) in (0..).zip(first_picture..first_below) {
            let x = slot % columns * tile.width;
            let y = slot / columns * tile.height;
            let whole = part(pictures, x, y, tile.width, tile.height);
            let picture = part(whole, 1, 0, tile.width - 2, tile.height - NAME_ROWS);
            self.picture(slot.into(), picture, buf);
            self.name(index).render(row(whole, picture.height), buf);
            self.ui.target(whole, Target::Row(index));
        }
    }

    fn buttons(&self, indices: Range<usize>, area: Rect, buf: &mut Buffer) {
        let marked = indices.clone().position(|index| index == self.marked);
        let buttons = indices.map(|index| (self.items[index].label(self.shared), Target::Row(index))).collect();
        Buttons { ui: self.ui, buttons, marked }.render(area, buf);
    }

    fn about_marked(&self, area: Rect, buf: &mut Buffer) {
        let about = self.items[self.marked].about(self.shared);
        Clipped::new(self.ui.wrapped(&about, Role::Muted, area.width)).centred().render(area, buf);
    }

    fn picture(&self, slot: usize, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        self.menu.pictures[slot].render((), area, buf, ui, |buf| match self.sections.pictures[slot] {
            Item::Game(kind) if kind.has_workshop() => workshop::Emblem { ui }.render(area, buf),
            Item::Game(kind) => Preview { ui, game: &emblem(kind) }.render(area, buf),
            Item::Fusc => fusc::Emblem { ui }.render(area, buf),
            _ => stepping::Emblem { ui }.render(area, buf),
        });
    }

    /// The name that goes under an item's picture.
    fn name(&self, index: usize) -> Line<'static> {
        let skin = &self.ui.skin;
        let name = self.items[index].name();
        let name = if index == self.marked {
            Span::styled(format!("▸ {name} "), skin.marked())
        } else {
            Span::styled(name, skin.style(Role::Text).bold())
        };
        name.into_centered_line()
    }
}

/// The position that stands for a game in the menu.
fn emblem(kind: Kind) -> Position {
    let variant: Variant = kind.emblem.parse().expect("the tests draw every emblem");
    variant.deal(Seed(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_fits_the_usual_window() {
        let pictures = Menu::default().pictures.len();
        assert!(Grid::largest(pictures, Size::new(80, 18)).is_some());
    }
}
