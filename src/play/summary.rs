//! The player's progress in words, for the Results screen and for `stats`.

use jiff::civil::Date;

use super::{
    catalog::{LADDER, ladder_stars},
    progress::{MOST_STARS, Progress, Streak},
};
use crate::text::counted;

pub(crate) fn lines(progress: &Progress, today: Date) -> [(&'static str, String); 5] {
    let streak = |Streak { now, best }| format!("{now} in a row, best {best}");
    let form = progress
        .overall_form()
        .map_or("none yet".into(), |all| format!("{:.0}% of {}", 100.0 * all.share(), counted(all.moves, "move")));
    let stages = LADDER.iter().filter(|stage| progress.stars(&stage.id) > 0).count();
    let ladder = format!(
        "{stages} of {} stages, {} of {} stars",
        LADDER.len(),
        ladder_stars(progress),
        LADDER.len() * usize::from(MOST_STARS)
    );
    [
        ("Wins", streak(progress.wins)),
        ("Best moves", form),
        ("Ladder", ladder),
        ("Puzzles", format!("{} solved; {}", progress.puzzles.solved, streak(progress.puzzles.streak))),
        ("Dailies", streak(progress.daily_streak(today))),
    ]
}

/// A day's result, which gives away none of its answers.
pub(crate) fn share_line(date: Date, answers: &[bool]) -> String {
    let marks: String = answers.iter().map(|&right| if right { '■' } else { '□' }).collect();
    format!("Arcade daily {date} {marks} {}/{}", answers.iter().filter(|&&right| right).count(), answers.len())
}
