//! `arcade players`.

use std::{collections::BTreeSet, io, io::Write};

use serde_json::{Map, json};

use crate::{
    games::GAMES,
    play::{
        learn::Course,
        player::Player,
        progress::{Progress, Score},
    },
    script::{Done, Output, warn},
    store::Store,
    text::{counted, joined, printable},
};

pub(super) fn players(store: &Store, is_csv: bool, out: &mut Output) -> Done {
    let mut class: Vec<(Player, Progress)> = Vec::new();
    for player in store.players() {
        let mut data = store.data_of(player.clone());
        class.push((player.clone(), data.progress()));
        data.take_problems().iter().for_each(|problem| warn(format!("{player}: {problem}")));
    }
    if class.len() > 1 && class[0].1 == Progress::default() {
        class.remove(0);
    }
    let mut lessons: Vec<String> = Course::BuiltIn.lessons().map(|lesson| lesson.key.clone()).collect();
    let own: BTreeSet<&str> = class.iter().flat_map(|(_, progress)| progress.finished()).collect();
    lessons.extend(
        own.into_iter().filter(|key| !lessons.iter().any(|known| known == key)).map(String::from).collect::<Vec<_>>(),
    );
    if is_csv {
        return spreadsheet(&class, &lessons, out);
    }
    let finished =
        |progress: &Progress| lessons.iter().filter(|key| progress.stars(key) > 0).cloned().collect::<Vec<_>>();
    let told = |(player, progress): &(Player, Progress)| {
        let (Score { won, lost, drawn }, done) = (progress.score(|_| true), finished(progress));
        let summary = format!(
            "{player}: {}, {}; {} solved, {} missed; {won} won, {lost} lost, {drawn} drawn",
            counted(done.len(), "lesson"),
            counted(progress.all_stars(), "star"),
            counted(progress.puzzles.solved, "puzzle"),
            progress.puzzles.missed
        );
        let starred = done.iter().map(|key| format!("{} {}", printable(key), "*".repeat(progress.stars(key).into())));
        if done.is_empty() { summary } else { format!("{summary}\n  {}", joined(starred, ", ")) }
    };
    let entry = |(player, progress): &(Player, Progress)| {
        let results: Map<_, _> = GAMES
            .iter()
            .map(|&game| (game.to_string(), json!(progress.score(|contest| contest.game == game))))
            .collect();
        let puzzles = json!({ "solved": progress.puzzles.solved, "missed": progress.puzzles.missed });
        json!({ "name": player, "lessons": finished(progress), "stars": progress.all_stars(), "puzzles": puzzles, "results": results })
    };
    out.answer(joined(class.iter().map(told), "\n"), || class.iter().map(entry).collect())
}

fn spreadsheet(class: &[(Player, Progress)], lessons: &[String], out: &mut Output) -> Done {
    // A spreadsheet would take these as the start of a formula.
    let as_text =
        |text: &str| format!("{}{}", if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" }, printable(text));
    let mut table = csv::Writer::from_writer(Vec::new());
    let headings = ["name", "lessons", "stars", "puzzles solved", "puzzles missed", "won", "lost", "drawn"];
    table
        .write_record(headings.into_iter().chain(lessons.iter().map(String::as_str)).map(as_text))
        .map_err(io::Error::from)?;
    for (player, progress) in class {
        let (Score { won, lost, drawn }, puzzles) = (progress.score(|_| true), &progress.puzzles);
        let totals = [
            progress.finished().count() as u32,
            progress.all_stars() as u32,
            puzzles.solved,
            puzzles.missed,
            won,
            lost,
            drawn,
        ];
        let numbers = totals
            .into_iter()
            .chain(lessons.iter().map(|key| progress.stars(key).into()))
            .map(|number| number.to_string());
        table.write_record([as_text(player.name())].into_iter().chain(numbers)).map_err(io::Error::from)?;
    }
    Ok(out.write_all(&table.into_inner().map_err(|error| error.into_error())?)?)
}
