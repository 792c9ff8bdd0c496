//! The tables side by side, each drawn by its own board. Where they do not fit, one is shown and the rest are tabs.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length, Min},
        Layout, Margin, Rect,
    },
    text::{Line, Span},
    widgets::{Block, Borders, Widget},
};

use super::{
    coach::Heaps,
    cursor::{self, TableCursor},
    position::{Medley, TableMove, letter},
};
use crate::{
    rules::{Board, BoardShape, BoardView, Mark, Move, Showing, Steered},
    ui::{
        colour::Rgb,
        drawn::Target,
        geometry::cells,
        keys::{Action, Binding},
        paint::Felt,
        theme::Role,
        widgets::Clipped,
    },
};

/// A narrower table would not hold its title.
const NARROWEST_TABLE: u16 = 14;
/// On a narrower table the pieces need every column.
const WIDTH_FOR_A_MARGIN: u16 = 28;
/// A board this tall has room for each table's rule under it.
const HEIGHT_FOR_RULES: u16 = 10;
const HEIGHT_FOR_TITLES_IN_A_PREVIEW: u16 = 7;
const MOST_ROWS_OF_A_RULE: u16 = 3;
/// On paper, the space between two tables. A piece is about 1 across.
const GAP_BETWEEN_FIGURES: f64 = 2.0;

impl Board for Medley {
    type Cursor = TableCursor;

    /// This shows only around the tables, which have colours of their own.
    const TABLE: Rgb = [30, 30, 42];
    const SHAPE: BoardShape = BoardShape::Whole;

    fn widget<'a>(view: BoardView<'a, Self>) -> impl Widget + 'a {
        Tables(view)
    }

    fn figure(&self) -> Vec<Mark> {
        let mut marks = Vec::new();
        let mut next_left = 0.0;
        for (table, game) in self.tables.iter().enumerate() {
            let figure = game.figure();
            let [left, top, right, _] = Mark::edges_of(&figure);
            marks.push(Mark::text([next_left + (right - left) / 2.0, -0.6], format!("table {}", letter(table))));
            for mark in figure {
                let [x, y] = mark.centre;
                marks.push(Mark { centre: [x - left + next_left, y - top], ..mark });
            }
            next_left += right - left + GAP_BETWEEN_FIGURES;
        }
        marks
    }

    fn bindings(&self, cursor: Option<TableCursor>) -> Vec<Binding> {
        cursor::bindings(self, cursor)
    }

    fn place_cursor(&self, before: Option<TableCursor>) -> Option<TableCursor> {
        cursor::place(self, before)
    }

    fn steer(&self, _: &Self, cursor: TableCursor, action: Action) -> Option<Steered<TableCursor>> {
        cursor::steer(self, cursor, action)
    }
}

struct Tables<'a>(BoardView<'a, Medley>);

impl Widget for Tables<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if self.0.showing.players.is_none() {
            self.preview(area, buf);
            return;
        }
        match self.columns_side_by_side(area) {
            Some(columns) => self.side_by_side(&columns, area, buf),
            None => self.one_with_tabs(area, buf),
        }
    }
}

impl Tables<'_> {
    fn equal_columns(&self, area: Rect) -> Vec<Rect> {
        Layout::horizontal(self.0.now.tables.iter().map(|_| Fill(1))).spacing(1).split(area).to_vec()
    }

    /// Columns that are as equal as the tables allow, or none if the tables do not fit.
    fn columns_side_by_side(&self, area: Rect) -> Option<Vec<Rect>> {
        let tables = &self.0.now.tables;
        let mut widths: Vec<u16> = tables.iter().map(|table| table.least_width().max(NARROWEST_TABLE)).collect();
        let gaps = cells(tables.len() - 1);
        let spare = area.width.checked_sub(widths.iter().sum::<u16>() + gaps)?;
        for _ in 0..spare {
            *widths.iter_mut().min()? += 1;
        }
        Some(Layout::horizontal(widths.into_iter().map(Length)).spacing(1).split(area).to_vec())
    }

    /// Every table, however narrow, with no rules and no coach.
    fn preview(&self, area: Rect, buf: &mut Buffer) {
        let title_rows = if area.height >= HEIGHT_FOR_TITLES_IN_A_PREVIEW { 1 } else { 0 };
        let [titles, tables] = Layout::vertical([Length(title_rows), Min(0)]).areas(area);
        let columns = self.equal_columns(area);
        for (table, column) in columns.iter().enumerate() {
            self.title(table, None, column.intersection(titles), buf);
            self.table(table, column.intersection(tables), buf);
        }
        self.dividers(&columns, tables, buf);
    }

    /// Where the tables have no colours to tell them apart, a line goes between them.
    fn dividers(&self, columns: &[Rect], tables: Rect, buf: &mut Buffer) {
        let skin = &self.0.ui.skin;
        if skin.is_painted() {
            return;
        }
        for column in columns {
            let gap = Rect { x: column.right(), width: 1, ..tables }.intersection(tables);
            Block::new().borders(Borders::LEFT).style(skin.style(Role::Border)).render(gap, buf);
        }
    }

    fn side_by_side(&self, columns: &[Rect], area: Rect, buf: &mut Buffer) {
        let heaps = Heaps::of(&self.0, columns, area.height);
        let rules: Vec<Vec<Line>> =
            columns.iter().enumerate().map(|(table, column)| self.rule(table, column.width)).collect();
        let rows_below = match &heaps {
            Some(heaps) => heaps.height(),
            None if area.height >= HEIGHT_FOR_RULES => {
                cells(rules.iter().map(Vec::len).max().unwrap_or(0)).min(MOST_ROWS_OF_A_RULE)
            }
            None => 0,
        };
        let [titles, tables, below] = Layout::vertical([Length(1), Min(0), Length(rows_below)]).areas(area);
        for (table, (&column, rule)) in columns.iter().zip(rules).enumerate() {
            self.title(table, heaps.as_ref(), column.intersection(titles), buf);
            self.table(table, column.intersection(tables), buf);
            if heaps.is_none() {
                Clipped::new(rule).centred().render(column.intersection(below), buf);
            }
        }
        self.dividers(columns, tables, buf);
        if let Some(heaps) = heaps {
            heaps.render(columns, below, buf);
        }
    }

    fn one_with_tabs(&self, area: Rect, buf: &mut Buffer) {
        let BoardView { now, showing, .. } = self.0;
        let shown = showing.cursor.map(|cursor| cursor.table).or(now.last_table).unwrap_or(0);
        let columns = self.equal_columns(area);
        let heaps = Heaps::of(&self.0, &columns, area.height);
        let rows_below = heaps.as_ref().map_or(1, Heaps::height);
        let [tabs, table, below] = Layout::vertical([Length(1), Min(0), Length(rows_below)]).areas(area);
        for (table, column) in columns.iter().enumerate() {
            let tab = column.intersection(tabs);
            if table == shown {
                // The tab has its table's colour, so that the two are seen to be joined.
                Felt { ui: self.0.ui, colour: now.tables[table].table() }.render(tab, buf);
            }
            self.title(table, heaps.as_ref(), tab, buf);
        }
        self.table(shown, table, buf);
        match heaps {
            Some(heaps) => heaps.render(&columns, below, buf),
            None => Clipped::new(self.rule(shown, below.width)).centred().render(below, buf),
        }
    }

    /// How to move on a table.
    fn rule(&self, table: usize, width: u16) -> Vec<Line<'static>> {
        let game = &self.0.now.tables[table];
        let words = if game.is_over() { "No move is left here.".into() } else { game.how_to_move() };
        self.0.ui.wrapped(&words, Role::Muted, width)
    }

    /// `▸ b Kayles`. A click on it goes to that table.
    fn title(&self, table: usize, heaps: Option<&Heaps>, area: Rect, buf: &mut Buffer) {
        let BoardView { ui, now, showing, .. } = self.0;
        let game = &now.tables[table];
        let is_current = showing.cursor.is_some_and(|cursor| cursor.table == table);
        let styled = |name: String| {
            if is_current {
                ui.bold(format!("▸ {name}"), Role::Accent)
            } else if game.is_over() {
                ui.span(name, Role::Muted)
            } else {
                ui.bold(name, Role::Text)
            }
        };
        // The coach's heaps take the place of the rule under the table, so a short rule moves up here.
        let rule = heaps.map_or(Span::default(), |_| ui.span(format!("  {}", game.how_to_move()), Role::Muted));
        let heap = heaps.map_or(Span::default(), |heaps| heaps.beside_title(table));
        let full_name = styled(format!("{}: {}", letter(table), game.title()));
        let short_name = styled(format!("{}: {}", letter(table), game.kind().short_title));
        let only_letter = styled(letter(table).into());
        let longest_first = [
            Line::from(vec![full_name.clone(), heap.clone(), rule]),
            Line::from(vec![full_name, heap.clone()]),
            Line::from(vec![short_name, heap.clone()]),
        ];
        let fitting = longest_first.into_iter().find(|line| line.width() < area.width.into());
        Clipped::line(fitting.unwrap_or(Line::from(vec![only_letter, heap]))).centred().render(area, buf);
        if showing.players.is_some() {
            ui.target(area, Target::View(table));
        }
    }

    /// Has a table's own board draw it, with only the moves that were made on that table.
    fn table(&self, table: usize, area: Rect, buf: &mut Buffer) {
        let BoardView { ui, now, showing, .. } = self.0;
        let game = &now.tables[table];
        let if_here = |chosen: TableMove| (chosen.table == table).then_some(chosen.own);
        let played: Vec<Move> = showing.played.iter().copied().filter_map(if_here).collect();
        let last = showing.last.and_then(|(last, role)| Some((if_here(last)?, role)));
        let own_showing = Showing {
            players: showing.players,
            played: &played,
            cursor: showing.cursor.filter(|cursor| cursor.table == table).map(|cursor| cursor.own),
            marked: showing.marked.and_then(if_here),
            last,
            moving: showing.moving.filter(|_| last.is_some()),
            table,
        };
        Felt { ui, colour: game.table() }.render(area, buf);
        let has_spare_width = area.width >= game.least_width().max(WIDTH_FOR_A_MARGIN) + 2;
        let inside = area.inner(Margin::new(if has_spare_width { 1 } else { 0 }, 0));
        game.render(own_showing, false, inside, buf, ui);
    }
}
