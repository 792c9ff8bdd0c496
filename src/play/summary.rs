//! The player's progress in words, for the Results screen and the `stats` command.

use jiff::civil::Date;

use super::{
    learn::Course,
    progress::{Progress, Streak},
};
use crate::text::counted;

/// The lines of the summary, each as a label and its text.
pub(crate) fn lines(progress: &Progress, today: Date) -> [(&'static str, String); 5] {
    let best_moves = match progress.overall_form() {
        Some(all_games) => format!("{:.0}% of {}", 100.0 * all_games.share(), counted(all_games.moves, "move")),
        None => "none yet".into(),
    };
    let puzzles = &progress.puzzles;
    [
        ("Wins", streak_words(progress.wins)),
        ("Best moves", best_moves),
        ("Lessons", Course::BuiltIn.tally(progress).to_string()),
        ("Puzzles", format!("{} solved; {}", puzzles.solved, streak_words(puzzles.streak))),
        ("Dailies", streak_words(progress.daily_streak(today))),
    ]
}

fn streak_words(streak: Streak) -> String {
    format!("{} in a row, best {}", streak.now, streak.best)
}

/// A day's result as a line to share with others. It shows which puzzles were solved, but none of their answers.
pub(crate) fn share_line(date: Date, answers: &[bool]) -> String {
    let marks: String = answers.iter().map(|&right| if right { '■' } else { '□' }).collect();
    let solved = answers.iter().filter(|&&right| right).count();
    format!("Arcade daily {date} {marks} {solved}/{}", answers.len())
}
