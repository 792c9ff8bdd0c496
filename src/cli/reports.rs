//! `arcade stats`, and the worksheet of `arcade puzzles --sheet`.

use serde_json::{Map, json};

use crate::{
    games::GAMES,
    math::dice::{Purpose, Seed},
    play::{
        catalog::DAILY,
        opponent::Difficulty,
        progress::{Contest, Score},
        puzzle::{Puzzle, TOP_GRADE},
        summary,
    },
    rules::Kind,
    script::{Done, Failure, Output, warn},
    store::Store,
    terminal,
    text::{capitalised, joined, one_of},
};

const PUZZLES_WITHOUT_A_REPEAT: usize = 60;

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

pub(super) fn worksheet(count: u64, seed: Option<Seed>, chosen: &[Kind], out: &mut Output) -> Done {
    let seed = seed.unwrap_or_else(|| Seed::fresh().dice(Purpose::Series).short_seed());
    // A seed's worksheet must not change when a game is added.
    let of_the_daily = GAMES.iter().copied().filter(|&kind| DAILY.iter().any(|slot| slot.game == kind));
    let (games, flag) = match chosen {
        [] => (of_the_daily.collect(), String::new()),
        chosen => (chosen.to_vec(), format!(" --game {}", joined(chosen, ","))),
    };
    let (mut dice, mut puzzles) = (seed.dice(Purpose::Puzzle), Vec::new());
    for (index, &kind) in (0..count).zip(games.iter().cycle()) {
        let recent = &puzzles[puzzles.len().saturating_sub(PUZZLES_WITHOUT_A_REPEAT)..];
        puzzles.push(Puzzle::unlike(recent, kind, 1 + (index * u64::from(TOP_GRADE) / count) as u8, &mut dice));
    }
    let sheet: Vec<(String, String)> = puzzles.iter().map(entry).collect();
    let numbered = |part: fn(&(String, String)) -> &String| {
        joined((1..).zip(&sheet).map(|(number, entry)| format!("{number}. {}", part(entry))), "\n")
    };
    let plain = format!(
        "# Find the winning move\n\nIt is your move, and your opponent never makes a mistake.\n\n{}\n\n\
         Made by `arcade puzzles --sheet {count} --seed {seed}{flag}`.\n\n## Answers\n\n{}",
        numbered(|entry| &entry.0),
        numbered(|entry| &entry.1),
    );
    out.answer(plain, || {
        sheet.iter().map(|(question, answer)| json!({ "question": question, "answer": answer })).collect()
    })
}

fn entry(puzzle: &Puzzle) -> (String, String) {
    let game = puzzle.game();
    let answers = one_of(puzzle.answers().into_iter().map(|answer| game.describe(answer)));
    (
        format!("**{}** (grade {}). {}. {}", game.kind().title, puzzle.grade(), game.layout(), game.rules()),
        format!(
            "**{} {answers}.** {}",
            capitalised(game.verb().present),
            game.analysis().explanation.reasons.join(" ")
        ),
    )
}
