//! A medley in words. Most of them are the words of one table, with its letter added.

use serde_json::json;

use super::position::{Medley, TableMove, letter};
use crate::{
    math::number,
    rules::{Entry, Explanation, NamedDrill, Playable, SeatedPlayer, Sheet, Verb},
    text::{Refusal, joined, one_of, refuse},
};

impl Medley {
    /// `Table b (Kayles)`.
    fn table_name(&self, table: usize) -> String {
        format!("Table {} ({})", letter(table), self.tables[table].title())
    }
}

impl Playable for Medley {
    /// The coach draws the heap that each table plays like.
    type Picture = Vec<u64>;

    const ENTRY: &Entry = &super::ENTRY;
    const DRILLS: &[NamedDrill<Self>] = super::drills::ALL;

    fn notebook(&self) -> Vec<Sheet> {
        super::drills::sheets(self)
    }

    fn boxes_in_notebook(&self) -> Vec<Vec<String>> {
        self.tables.iter().flat_map(|table| table.boxes_in_notebook()).collect()
    }

    fn pieces(&self) -> u64 {
        self.tables.iter().map(|table| table.pieces()).fold(0, u64::saturating_add)
    }

    /// Each table comes with its rule, since the rules of a medley do not say how to move on it.
    fn layout(&self) -> String {
        let tables = self.tables.iter().enumerate();
        let sentences = tables
            .map(|(table, game)| format!("{}: {}. {}", self.table_name(table), game.layout(), game.how_to_move()));
        joined(sentences, " ").trim_end_matches('.').into()
    }

    fn report(&self, players: &[SeatedPlayer; 2]) -> String {
        let mut lines = vec![format!("{}.", self.remaining())];
        for (table, game) in self.tables.iter().enumerate() {
            let name = self.table_name(table);
            if game.is_over() {
                lines.push(format!("{name} has no move left."));
            } else {
                lines.push(format!("{name}: {}. {}", game.report(players), game.how_to_move()));
            }
        }
        lines.join("\n").trim_end_matches('.').into()
    }

    fn state(&self) -> serde_json::Value {
        let mut tables = Vec::new();
        for table in &self.tables {
            let mut state = table.state();
            state["game"] = json!(table.kind());
            tables.push(state);
        }
        json!({ "tables": tables })
    }

    fn verb(&self, TableMove { table, own }: TableMove) -> &'static Verb {
        self.tables[table].verb(own)
    }

    fn describe(&self, TableMove { table, own }: TableMove) -> String {
        format!("{} on table {}", self.tables[table].describe(own), letter(table))
    }

    fn notation(&self, TableMove { table, own }: TableMove) -> String {
        format!("{} {}", letter(table), self.tables[table].notation(own))
    }

    fn parse_move(&self, text: &str) -> Result<TableMove, Refusal> {
        let text = number::normalise(text).trim().to_lowercase();
        let Some(table) = ('a'..='z').position(|letter| text.starts_with(letter)) else {
            return Err(Self::phrases().not_a_move());
        };
        let own_text = text[1..].trim_start_matches([' ', ':', ',', '.', ')']);
        if own_text.starts_with(char::is_alphabetic) {
            return Err(Self::phrases().not_a_move());
        }
        let Some(game) = self.tables.get(table) else {
            refuse!("there is no table {}; use {}", letter(table), one_of((0..self.tables.len()).map(letter)))
        };
        let own =
            game.parse_move(own_text).map_err(|why| Refusal::new(format!("after the {}, {why}", letter(table))))?;
        Ok(TableMove { table, own })
    }

    fn suits_lesson(&self, lesson: &str) -> bool {
        self.tables.iter().all(|table| table.suits_lesson(lesson))
    }

    fn explain(&self, _: Option<&str>) -> Explanation<TableMove, Vec<u64>> {
        super::explain::explain(self)
    }
}
