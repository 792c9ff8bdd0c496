//! Draws the menu: its title, and then either pictures between two rows of buttons, or a list if they would not fit.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    text::{Line, Span},
    widgets::Widget,
};
use unicode_width::UnicodeWidthStr;

use super::{
    Menu,
    item::{Item, Sections},
    tiles::Tiles,
    title::Title,
};
use crate::{
    math::dice::Seed,
    play::progress::Score,
    rules::{Kind, Position, Variant},
    screens::{fusc, pane::Preview, shared::Shared, stepping, workshop},
    text::joined,
    ui::{
        Ui,
        drawn::{Measures, Target},
        geometry::{cells, middle, part, row},
        theme::Role,
        widgets::{Buttons, Choices, Clipped},
    },
};

const LIST_WIDTH: u16 = 32;
const ABOUT_ROWS_IN_A_LIST: u16 = 2;
/// The first row of buttons, a sign of more pictures on each side, and the line about the marked item.
const ROWS_AROUND_TILES: u16 = 4;
/// In a narrow window, the buttons under the pictures take this many rows.
const NARROW_ROWS_OF_BUTTONS: u16 = 2;
/// A window this tall has a blank row under the title, another under the last buttons, and two rows about the marked item.
const HEIGHT_FOR_PADDING: u16 = 34;

pub(super) fn draw(menu: &Menu, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
    let area = top.union(body);
    let sections = Sections::new(shared);
    let items = sections.items();
    let marked = menu.marked_index(&items);
    let view = MenuView { menu, ui, shared, sections, items, marked };

    let title = Title::new(ui, shared, area.as_size());
    let padding = if area.height >= HEIGHT_FOR_PADDING { 1 } else { 0 };
    let is_narrow = area.width < Tiles::LEAST_WIDTH_FOR_ALL_COLUMNS;
    let rows_below = if is_narrow { NARROW_ROWS_OF_BUTTONS } else { 1 };
    let other_rows = title.height() + ROWS_AROUND_TILES + rows_below + 3 * padding;
    let room = Size::new(area.width, area.height.saturating_sub(other_rows));
    let picture_count = view.sections.pictures.len();
    let tiles = if is_narrow {
        Tiles::fitting_narrow(picture_count, room)
    } else {
        Tiles::fitting(picture_count, room).filter(|_| !ui.is_compact)
    };
    let Some(tiles) = tiles else {
        let below_title = part(area, 0, title.height(), area.width, area.height);
        title.render(part(area, 0, 0, area.width, area.height - below_title.height), buf);
        view.list(below_title, buf);
        ui.measure(Measures { columns: 1, ..Measures::default() });
        return;
    };

    let size = tiles.whole_size();
    let area = middle(area, area.width, size.height + other_rows);
    let title_area = part(area, 0, 0, area.width, title.height());
    title.render(middle(title_area, size.width, title_area.height), buf);
    view.with_pictures(
        tiles,
        padding,
        rows_below,
        part(area, 0, title_area.height + padding, area.width, area.height),
        buf,
    );
    ui.measure(Measures { columns: tiles.columns, rows: tiles.rows_in_view, ..Measures::default() });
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
        let list = part(area, 0, 0, area.width, area.height.saturating_sub(ABOUT_ROWS_IN_A_LIST));
        let mut lines = Vec::new();
        for (index, item) in self.items.iter().enumerate() {
            let style = if index == self.marked { ui.skin.marked() } else { ui.skin.style(Role::Text) };
            lines.push(Span::styled(format!(" {} ", item.label(self.shared)), style).into());
        }
        Choices { ui, items: lines, marked: self.marked }.render(middle(list, LIST_WIDTH, list.height), buf);
        self.about_marked(part(area, 0, list.height, area.width, ABOUT_ROWS_IN_A_LIST), buf);
    }

    fn with_pictures(&self, tiles: Tiles, padding: u16, rows_below: u16, area: Rect, buf: &mut Buffer) {
        let size = tiles.whole_size();
        let first_picture = self.sections.above.len();
        let first_below = first_picture + self.sections.pictures.len();
        let in_view = tiles.in_view(self.menu.top_row, self.sections.row_of(self.items[self.marked], tiles.columns));

        self.buttons(0..first_picture, row(area, 0), buf);
        if let Some(row_above) = in_view.start.checked_sub(1) {
            self.sign_of_more('▲', row_above, tiles.columns, row(area, 1), buf);
        }
        let grid = middle(part(area, 0, 2, area.width, size.height), size.width, size.height);
        self.tiles(tiles, in_view.clone(), grid, buf);
        let below = part(area, 0, 2 + size.height, area.width, area.height);
        if in_view.end < tiles.rows {
            self.sign_of_more('▼', in_view.end, tiles.columns, row(below, 0), buf);
        }
        let per_row = self.sections.below.len().div_ceil(rows_below.into());
        for (y, first) in (1..).zip((first_below..self.items.len()).step_by(per_row)) {
            self.buttons(first..self.items.len().min(first + per_row), row(below, y), buf);
        }
        self.about_marked(part(below, 0, 1 + rows_below + padding, below.width, 1 + padding), buf);
    }

    fn tiles(&self, tiles: Tiles, in_view: Range<usize>, area: Rect, buf: &mut Buffer) {
        let Size { width, height } = tiles.size;
        let picture_size = tiles.picture_size();
        let columns = tiles.columns;
        let slots = in_view.start * columns..self.sections.pictures.len().min(in_view.end * columns);
        for (place, slot) in slots.enumerate() {
            let index = self.sections.above.len() + slot;
            let whole = part(area, cells(place % columns) * width, cells(place / columns) * height, width, height);
            let picture = part(whole, 1, 0, picture_size.width, picture_size.height);
            self.picture(slot, picture, buf);
            if let Some(badge) = self.items[index].badge(self.shared) {
                self.badge(badge, picture, buf);
            }
            self.name(index).render(row(whole, picture.height), buf);
            self.ui.target(whole, Target::Row(index));
        }
    }

    /// Names the pictures in the nearest row that is out of view. A click scrolls to them.
    fn sign_of_more(&self, arrow: char, hidden_row: usize, columns: usize, area: Rect, buf: &mut Buffer) {
        let hidden = self.sections.pictures.iter().skip(hidden_row * columns).take(columns);
        let names = joined(hidden.map(|item| item.name()), " · ");
        self.ui.span(format!("{arrow} More: {names} {arrow}"), Role::Accent).into_centered_line().render(area, buf);
        self.ui.target(area, Target::View(hidden_row));
    }

    /// While the row is too wide, its longest label is cut down to the item's name.
    fn buttons(&self, indices: Range<usize>, area: Rect, buf: &mut Buffer) {
        let items = &self.items[indices.clone()];
        let mut labels: Vec<String> = items.iter().map(|item| item.label(self.shared)).collect();
        let mut longest_last: Vec<usize> = (0..items.len()).collect();
        longest_last.sort_by_key(|&place| labels[place].width());
        while Buttons::least_width(&labels) > area.width
            && let Some(place) = longest_last.pop()
        {
            labels[place] = items[place].name().into();
        }
        let marked = indices.clone().position(|index| index == self.marked);
        let buttons = labels.into_iter().zip(indices.map(Target::Row)).collect();
        Buttons { ui: self.ui, buttons, marked }.render(area, buf);
    }

    fn about_marked(&self, area: Rect, buf: &mut Buffer) {
        let item = self.items[self.marked];
        let mut lines = self.ui.wrapped(&item.about(self.shared), Role::Muted, area.width);
        if let Item::Game(kind) = item {
            let progress = &self.shared.progress;
            let goal = self.ui.wrapped(&progress.badge_goal(kind), Role::Gold, area.width);
            let has_been_played = progress.score(|contest| contest.game == kind) != Score::default();
            if lines.len() + goal.len() <= area.height.into() {
                lines.extend(goal);
            } else if has_been_played {
                // Whoever has played a game knows what it is about.
                lines = goal;
            }
        }
        Clipped::new(lines).centred().render(area, buf);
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

    /// Draws a badge in the top left corner of a picture.
    fn badge(&self, symbol: &str, picture: Rect, buf: &mut Buffer) {
        let text = Span::styled(format!(" {symbol} "), self.ui.skin.on(Role::Gold));
        text.render(row(picture, 0), buf);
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
