//! `arcade stats`: one player's results.

use serde_json::{Map, Value, json};

use crate::{
    games::GAMES,
    host,
    play::{
        opponent::Difficulty,
        progress::{Contest, Progress, Score},
        summary,
    },
    rules::Kind,
    script::{Done, Failure, Output, warn},
    store::Store,
};

pub(super) fn run(mut store: Store, out: &mut Output) -> Done {
    let progress = store.data.audited_progress();
    for problem in store.data.take_problems() {
        if problem.stops_saving() {
            return Err(Failure::Impossible(problem.to_string()));
        }
        warn(problem);
    }

    let mut lines = Vec::new();
    for &game in GAMES {
        lines.extend(game_lines(game, &progress));
    }
    let today = host::today();
    for (name, value) in summary::lines(&progress, today) {
        lines.push(format!("{name}: {value}"));
    }
    let daily_answers = progress.daily_answers(today);
    if !daily_answers.is_empty() {
        lines.push(summary::share_line(today, daily_answers));
    }
    lines.extend(progress.tower.result_of(today));
    out.answer(lines.join("\n"), || totals_json(&progress))
}

/// The game's total, and under it the score at each level that has been played, without help and with it.
fn game_lines(game: Kind, progress: &Progress) -> Vec<String> {
    let total = progress.score(|contest| contest.game == game);
    let mut lines = vec![format!("{}: {}", game.title, describe_score(total))];
    for &difficulty in Difficulty::ALL {
        for (helped, label) in [(false, "unaided"), (true, "with help")] {
            let score = progress.score(|contest| contest == Contest { game, difficulty, helped });
            if score != Score::default() {
                lines.push(format!("  {difficulty}, {label}: {}", describe_score(score)));
            }
        }
    }
    lines
}

pub(super) fn describe_score(Score { won, lost, drawn }: Score) -> String {
    format!("{won} won, {lost} lost, {drawn} drawn")
}

/// An object that holds the total score of every game, by the game's name.
pub(super) fn totals_json(progress: &Progress) -> Value {
    let mut totals = Map::new();
    for &game in GAMES {
        totals.insert(game.to_string(), json!(progress.score(|contest| contest.game == game)));
    }
    totals.into()
}
