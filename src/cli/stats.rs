//! `arcade stats`.

use serde_json::{Map, json};

use crate::{
    games::GAMES,
    play::{
        opponent::Difficulty,
        progress::{Contest, Score},
        summary,
    },
    script::{Done, Failure, Output, warn},
    store::Store,
    terminal,
};

pub(super) fn stats(mut store: Store, out: &mut Output) -> Done {
    let progress = store.data.audited_progress();
    for problem in store.data.take_problems() {
        if problem.stops_saving() {
            return Err(Failure::Impossible(problem.to_string()));
        }
        warn(problem);
    }
    let told = |Score { won, lost, drawn }| format!("{won} won, {lost} lost, {drawn} drawn");
    let (mut lines, mut totals) = (Vec::new(), Map::new());
    for &game in GAMES {
        let total = progress.score(|contest| contest.game == game);
        totals.insert(game.to_string(), json!(total));
        lines.push(format!("{}: {}", game.title, told(total)));
        for contest in Difficulty::ALL
            .iter()
            .flat_map(|&difficulty| [false, true].map(|helped| Contest { game, difficulty, helped }))
        {
            let score = progress.score(|other| other == contest);
            if score != Score::default() {
                lines.push(format!(
                    "  {}, {}: {}",
                    contest.difficulty,
                    if contest.helped { "with help" } else { "unaided" },
                    told(score)
                ));
            }
        }
    }
    let today = terminal::today();
    lines.extend(summary::lines(&progress, today).map(|(name, value)| format!("{name}: {value}")));
    lines.extend(
        Some(progress.daily_answers(today))
            .filter(|answers| !answers.is_empty())
            .map(|answers| summary::share_line(today, answers)),
    );
    out.answer(lines.join("\n"), || totals.into())
}
