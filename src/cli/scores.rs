//! `arcade scores`: the high-score tables of the Tower and of Rush, over every player.

use serde_json::{Map, Value, json};

use crate::{
    play::scores::{self, HighScore, Run},
    script::{Done, Output},
    store::Store,
};

pub(super) fn run(store: &Store, out: &mut Output) -> Done {
    let players = store.all_scores();
    let mut lines = Vec::new();
    let mut tables = Map::new();
    for &run in Run::ALL {
        let table = scores::table(run, players.iter().map(|(player, scores)| (player, scores)));
        lines.extend(table_lines(run, &table));
        tables.insert(run.to_string(), table.iter().map(|row| row_json(run, row)).collect());
    }
    out.answer(lines.join("\n"), || tables.into())
}

fn table_lines(run: Run, table: &[HighScore]) -> Vec<String> {
    if table.is_empty() {
        return vec![format!("{}: no scores yet", run.title())];
    }
    let mut lines = vec![format!("{}:", run.title())];
    for (place, HighScore { player, result }) in (1..).zip(table) {
        let reached = result.reached_in_words(run);
        lines.push(format!("{place:>4}. {:>5}  {reached:<9} {}  {player}", result.score, result.date));
    }
    lines
}

fn row_json(run: Run, HighScore { player, result }: &HighScore) -> Value {
    let reached_key = match run {
        Run::Tower => "floor",
        Run::Rush => "combo",
    };
    json!({ "name": player, "score": result.score, "date": result.date, reached_key: result.reached })
}
