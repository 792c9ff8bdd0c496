//! The tables of a medley, and the moves on them.

use crate::{
    rules::{Move, Pack, Packed, Position, Solved, Value, nim_sum},
    text::{Refusal, refuse},
};

#[derive(Clone, Debug)]
pub(super) struct Medley {
    /// Every table is an impartial game.
    pub(super) tables: Vec<Position>,
    /// The table of the move that led here.
    pub(super) last_table: Option<usize>,
}

/// A move of one table's own game. Tables are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TableMove {
    pub(super) table: usize,
    pub(super) own: Move,
}

impl Pack for TableMove {
    fn pack(self) -> Packed {
        self.own.0.on_table(self.table)
    }

    fn unpack(packed: Packed) -> Self {
        Self { table: packed.table, own: Move(packed.on_table(0)) }
    }
}

/// What a table is called: `a`, `b`, `c` and so on.
pub(super) fn letter(table: usize) -> char {
    ('a'..='z').nth(table).unwrap_or('?')
}

impl Medley {
    pub(super) fn new(tables: Vec<Position>) -> Self {
        Self { tables, last_table: None }
    }

    /// The size of the Nim heap that each table plays like, which is its Grundy value.
    pub(super) fn heaps(&self) -> Vec<u64> {
        let heap_of = |table: &Position| table.grundy().expect("the rules admit only impartial games as tables");
        self.tables.iter().map(heap_of).collect()
    }
}

impl Solved for Medley {
    type Move = TableMove;

    fn moves(&self) -> impl Iterator<Item = TableMove> {
        let tables = self.tables.iter().enumerate();
        tables.flat_map(|(table, game)| game.moves().into_iter().map(move |own| TableMove { table, own }))
    }

    fn play(&self, TableMove { table, own }: TableMove) -> Result<Self, Refusal> {
        let Some(game) = self.tables.get(table) else { refuse!("there is no table {}", letter(table)) };
        if game.is_over() {
            refuse!("table {} has no move left", letter(table));
        }
        let mut tables = self.tables.clone();
        tables[table] = game.play(own)?;
        Ok(Self { tables, last_table: Some(table) })
    }

    fn value(&self) -> Value {
        if nim_sum(&self.heaps()) == 0 { -1 } else { 1 }
    }

    fn grundy(&self) -> Option<u64> {
        Some(nim_sum(&self.heaps()))
    }

    /// A move changes one table, which must then play like the one heap that brings the sum to the target.
    fn moves_to_grundy(&self, target: u64) -> impl Iterator<Item = TableMove> {
        let heaps = self.heaps();
        let sum = nim_sum(&heaps);
        self.tables.iter().enumerate().flat_map(move |(table, game)| {
            let other_tables = sum ^ heaps[table];
            game.moves_to_grundy(target ^ other_tables).map(move |own| TableMove { table, own })
        })
    }

    /// Finding the winning moves directly is much quicker than playing every move to see.
    fn values(&self) -> Vec<(TableMove, Value)> {
        let winning: Vec<TableMove> = self.moves_to_grundy(0).collect();
        self.moves().map(|option| (option, if winning.contains(&option) { 1 } else { -1 })).collect()
    }

    fn is_over(&self) -> bool {
        self.tables.iter().all(|table| table.is_over())
    }
}
