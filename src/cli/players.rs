//! `arcade players`: a report on every player, as text, JSON or CSV, such as a teacher wants for a class.

use std::collections::BTreeSet;

use serde_json::json;

use super::{
    out_file::{Document, OutFlag},
    stats::{describe_score, totals_json},
};
use crate::{
    play::{learn::Course, player::Player, progress::Progress},
    script::{Done, Output, warn},
    store::Store,
    text::{counted, joined, printable},
};

/// A column for each lesson follows these.
const CSV_HEADINGS: [&str; 8] =
    ["name", "lessons", "stars", "puzzles solved", "puzzles missed", "won", "lost", "drawn"];

/// One player's part of the report. Its methods take the keys of all the lessons, in the order to list them.
struct Row {
    player: Player,
    progress: Progress,
}

pub(super) fn report(store: &Store, is_csv: bool, out_flag: &OutFlag, out: &mut Output) -> Done {
    store.folders_left_out().iter().for_each(warn);
    let rows = load_rows(store);
    let lessons = lesson_keys(&rows);
    let document = if out.is_json {
        Document::Json(rows.iter().map(|row| row.json(&lessons)).collect())
    } else if is_csv || out_flag.has_extension("csv") {
        Document::Csv(csv_table(&rows, &lessons))
    } else {
        Document::Text(joined(rows.iter().map(|row| row.text(&lessons)), "\n"))
    };
    out_flag.deliver(document, &[], store, out)
}

fn load_rows(store: &Store) -> Vec<Row> {
    let mut rows = Vec::new();
    for player in store.players() {
        let mut data = store.data_of(player.clone());
        let progress = data.progress();
        for problem in data.take_problems() {
            warn(format!("{player}: {problem}"));
        }
        rows.push(Row { player, progress });
    }
    // The default player comes first, and is left out if only the named players have done anything.
    if rows.len() > 1 && rows[0].progress == Progress::default() {
        rows.remove(0);
    }
    rows
}

/// The keys of the built-in lessons in course order, and then of any other lesson that a player has finished.
fn lesson_keys(rows: &[Row]) -> Vec<String> {
    let mut keys: Vec<String> = Course::BuiltIn.lessons().map(|lesson| lesson.key.clone()).collect();
    let finished: BTreeSet<&str> = rows.iter().flat_map(|row| row.progress.finished()).collect();
    for key in finished {
        if !keys.iter().any(|known| known == key) {
            keys.push(key.into());
        }
    }
    keys
}

impl Row {
    fn finished_lessons<'a>(&self, lessons: &'a [String]) -> Vec<&'a String> {
        lessons.iter().filter(|key| self.progress.stars(key) > 0).collect()
    }

    fn text(&self, lessons: &[String]) -> String {
        let Self { player, progress } = self;
        let finished = self.finished_lessons(lessons);
        let summary = format!(
            "{player}: {}, {}; {} solved, {} missed; {}",
            counted(finished.len(), "lesson"),
            counted(progress.all_stars(), "star"),
            counted(progress.puzzles.solved, "puzzle"),
            progress.puzzles.missed,
            describe_score(progress.score(|_| true)),
        );
        if finished.is_empty() {
            return summary;
        }
        let with_stars = finished.iter().map(|key| {
            let stars = "*".repeat(progress.stars(key).into());
            format!("{} {stars}", printable(key))
        });
        format!("{summary}\n  {}", joined(with_stars, ", "))
    }

    fn json(&self, lessons: &[String]) -> serde_json::Value {
        let Self { player, progress } = self;
        json!({
            "name": player,
            "lessons": self.finished_lessons(lessons),
            "stars": progress.all_stars(),
            "puzzles": { "solved": progress.puzzles.solved, "missed": progress.puzzles.missed },
            "results": totals_json(progress),
        })
    }

    fn csv_cells(&self, lessons: &[String]) -> Vec<String> {
        let Self { player, progress } = self;
        let score = progress.score(|_| true);
        let mut cells = vec![
            player.to_string(),
            progress.finished().count().to_string(),
            progress.all_stars().to_string(),
            progress.puzzles.solved.to_string(),
            progress.puzzles.missed.to_string(),
            score.won.to_string(),
            score.lost.to_string(),
            score.drawn.to_string(),
        ];
        cells.extend(lessons.iter().map(|key| progress.stars(key).to_string()));
        cells
    }
}

fn csv_table(rows: &[Row], lessons: &[String]) -> Vec<Vec<String>> {
    let headings = CSV_HEADINGS.into_iter().chain(lessons.iter().map(String::as_str));
    let mut table = vec![headings.map(String::from).collect()];
    table.extend(rows.iter().map(|row| row.csv_cells(lessons)));
    table
}
