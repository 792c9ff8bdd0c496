//! The cursor of a medley: which table the player is at, and that table's own cursor.

use super::position::{Medley, TableMove};
use crate::{
    rules::{BoardCursor, Cursor, Pack, Packed, Steered},
    text::Refusal,
    ui::keys::{Action, Binding},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TableCursor {
    pub(super) table: usize,
    pub(super) own: Cursor,
}

impl Pack for TableCursor {
    fn pack(self) -> Packed {
        self.own.0.on_table(self.table)
    }

    fn unpack(packed: Packed) -> Self {
        Self { table: packed.table, own: Cursor(packed.on_table(0)) }
    }
}

impl BoardCursor<Medley> for TableCursor {
    fn on(medley: &Medley, TableMove { table, own }: TableMove) -> Self {
        Self { table, own: medley.tables[table].cursor_on(own) }
    }

    fn meaning(self, medley: &Medley) -> Result<TableMove, Refusal> {
        let own = medley.tables[self.table].meaning(self.own)?;
        Ok(TableMove { table: self.table, own })
    }
}

/// The key that changes table, and then the keys of the table that the cursor is on.
pub(super) fn bindings(start: &Medley, cursor: Option<TableCursor>) -> Vec<Binding> {
    let table = cursor.map_or(0, |cursor| cursor.table);
    let change_table = Binding::new([Action::NextTable], "table", "go to the next table").also([Action::PreviousTable]);
    let mut bindings = vec![change_table];
    bindings.extend(start.tables[table].bindings(cursor.map(|cursor| cursor.own)));
    bindings
}

/// A turn begins on the table of the last move. Where one table is shown at a time, this keeps that move in view.
pub(super) fn place(medley: &Medley, before: Option<TableCursor>) -> Option<TableCursor> {
    let table = medley.last_table.unwrap_or(0);
    let before_on_this_table = before.filter(|cursor| cursor.table == table).map(|cursor| cursor.own);
    match medley.tables[table].place_cursor(before_on_this_table) {
        Some(own) => Some(TableCursor { table, own }),
        None => on_another_table(medley, table, Action::NextTable),
    }
}

pub(super) fn steer(medley: &Medley, cursor: TableCursor, action: Action) -> Option<Steered<TableCursor>> {
    let table = cursor.table;
    if matches!(action, Action::NextTable | Action::PreviousTable) {
        return on_another_table(medley, table, action).map(Steered::Mark);
    }
    let steered = medley.tables[table].steer(cursor.own, action)?;
    Some(steered.map(|own| TableCursor { table, own }))
}

/// The next table in the action's direction that still has a move, going round at the end.
fn on_another_table(medley: &Medley, from: usize, action: Action) -> Option<TableCursor> {
    let count = medley.tables.len();
    let mut others: Vec<usize> = (1..count).map(|step| (from + step) % count).collect();
    if action == Action::PreviousTable {
        others.reverse();
    }
    others.into_iter().find_map(|table| Some(TableCursor { table, own: medley.tables[table].place_cursor(None)? }))
}
