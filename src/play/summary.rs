//! The player's progress in words, for the Results screen and for `stats`.

use jiff::civil::Date;

use super::{
    learn::Course,
    progress::{Progress, Streak},
};
use crate::text::counted;

pub(crate) fn lines(progress: &Progress, today: Date) -> [(&'static str, String); 5] {
    let streak = |Streak { now, best }| format!("{now} in a row, best {best}");
    let form = progress
        .overall_form()
        .map_or("none yet".into(), |all| format!("{:.0}% of {}", 100.0 * all.share(), counted(all.moves, "move")));
    let lessons = Course::BuiltIn.tally(progress).to_string();
    [
        ("Wins", streak(progress.wins)),
        ("Best moves", form),
        ("Lessons", lessons),
        ("Puzzles", format!("{} solved; {}", progress.puzzles.solved, streak(progress.puzzles.streak))),
        ("Dailies", streak(progress.daily_streak(today))),
    ]
}

/// A day's result, which gives away none of its answers.
pub(crate) fn share_line(date: Date, answers: &[bool]) -> String {
    let marks: String = answers.iter().map(|&right| if right { '■' } else { '□' }).collect();
    format!("Arcade daily {date} {marks} {}/{}", answers.iter().filter(|&&right| right).count(), answers.len())
}
