//! `arcade stats`, and the worksheet of `arcade puzzles --sheet`.

use std::fmt::Write;

use serde_json::{Map, json};

use super::{Done, Failure, output::Output, warn};
use crate::{
    game::{Playable, coins::Money},
    play::{
        any::{AnyGame, Kind},
        dice::{Purpose, Seed},
        opponent::Difficulty,
        progress::{Contest, Score},
        puzzle::{Puzzle, TOP_GRADE},
        summary,
    },
    store::{Problem, Store},
    terminal,
    text::{joined, one_of},
};

/// How often a puzzle that is already on the sheet is made anew.
const TRIES_FOR_A_NEW_ONE: usize = 20;

pub(super) fn stats(mut store: Store, out: &mut Output) -> Done {
    let progress = store.data.progress();
    for problem in store.data.take_problems() {
        match problem {
            Problem::SetAside { .. } => warn(problem),
            Problem::Newer { .. } | Problem::Unavailable(_) => return Err(Failure::Impossible(problem.to_string())),
        }
    }
    let told = |Score { won, lost, drawn }| format!("{won} won, {lost} lost, {drawn} drawn");
    let (mut lines, mut totals) = (Vec::new(), Map::new());
    for &game in Kind::ALL {
        let total = progress.score(|contest| contest.game == game);
        totals.insert(game.to_string(), json!(total));
        lines.push(format!("{}: {}", game.title(), told(total)));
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

pub(super) fn worksheet(count: u64, seed: Option<Seed>, out: &mut Output) -> Done {
    let seed = seed.unwrap_or_else(|| Seed::fresh().dice(Purpose::Series).short_seed());
    let (mut dice, mut sheet) = (seed.dice(Purpose::Puzzle), Vec::<(String, String)>::new());
    for (place, &kind) in (0..count).zip(Kind::ALL.iter().cycle()) {
        let grade = 1 + (place * u64::from(TOP_GRADE) / count) as u8;
        let mut tries =
            (1..=TRIES_FOR_A_NEW_ONE).map(|attempt| (attempt, entry(&Puzzle::generate(kind, grade, &mut dice))));
        let new = tries.find(|(attempt, entry)| *attempt == TRIES_FOR_A_NEW_ONE || !sheet.contains(entry));
        sheet.extend(new.map(|(_, entry)| entry));
    }
    let numbered = |part: fn(&(String, String)) -> &String| {
        (1..).zip(&sheet).fold(String::new(), |mut text, (number, entry)| {
            writeln!(text, "{number}. {}", part(entry)).ok();
            text
        })
    };
    let plain = format!(
        "# Find the winning move\n\nIt is your move, and your opponent never makes a mistake.\n\n{}\nMade by `arcade puzzles --sheet {count} --seed {seed}`.\n\n## Answers\n\n{}",
        numbered(|entry| &entry.0),
        numbered(|entry| &entry.1).trim_end(),
    );
    out.answer(plain, || {
        sheet.iter().map(|(question, answer)| json!({ "question": question, "answer": answer })).collect()
    })
}

fn entry(puzzle: &Puzzle) -> (String, String) {
    let game = puzzle.game();
    let position = match game {
        AnyGame::Nim(nim) if nim.heaps().len() > 1 => format!("Heaps of {}", joined(nim.heaps(), ", ")),
        AnyGame::Nim(nim) => format!("One heap of {}", nim.pieces()),
        AnyGame::Coins(coins) => Money::line(coins.coins()),
    };
    let answers = one_of(puzzle.answers().into_iter().map(|answer| game.describe(answer)));
    (
        format!("**{}** (grade {}). {position}. {}", game.kind().title(), puzzle.grade(), game.rules()),
        format!("**Take {answers}.** {}", game.explain().reasons.join(" ")),
    )
}
