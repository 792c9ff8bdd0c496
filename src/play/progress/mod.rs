//! The player's results in games, lessons and puzzles.
//!
//! They are kept as totals, so that they stay small however many games are played. They are only ever altered by
//! applying a [`Change`].

mod answers;
mod badges;
mod game_result;
mod kept_rule;
mod pupil;
mod puzzle_record;

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
};

pub(crate) use answers::{LessonRecord, StepId, StepRecord};
use badges::FreshRun;
use game_result::GameResult;
pub(crate) use game_result::{Contest, GameSpan, Score, merged};
use jiff::civil::Date;
pub(crate) use kept_rule::KeptRule;
use pupil::Pupil;
use puzzle_record::PuzzleRecord;
use serde::{Deserialize, Serialize};

use super::{
    opponent::Difficulty,
    player::Player,
    puzzle::{DAILY_PUZZLES, Puzzle},
    round::Round,
    scores::{BestScores, Run, RunScore},
    tower::{ClimbChange, TowerRecord},
};
use crate::{math::dice::Seed, rules::Kind};

/// A lesson earns one star for being finished, and a second if that took no help.
pub(crate) const MOST_STARS: u8 = 2;
const MAX_SPANS: usize = 120;
const MAX_GAME_IDS: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    games: BTreeMap<Kind, BTreeMap<Difficulty, Tally>>,
    pub(crate) wins: Streak,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    fresh_runs: BTreeMap<Kind, FreshRun>,
    /// How accurately the player has played over time, oldest first.
    pub(crate) form: Vec<GameSpan>,
    /// The ids of the latest games, so that a game that is resumed in two windows counts once.
    counted: Vec<Seed>,
    /// The most stars that each lesson has earned, by the lesson's key.
    stars: BTreeMap<String, u8>,
    /// The lessons that are begun and not finished, by key.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    lessons: BTreeMap<String, Bookmark>,
    /// How the steps of each lesson first went, by the lesson's key.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    answers: BTreeMap<String, LessonRecord>,
    pub(crate) puzzles: PuzzleRecord,
    days: BTreeMap<Date, Day>,
    #[serde(skip_serializing_if = "BestScores::is_empty")]
    pub(crate) scores: BestScores,
    #[serde(skip_serializing_if = "TowerRecord::is_empty")]
    pub(crate) tower: TowerRecord,
    /// The rules that the player has kept, by name. They are not results, so a reset leaves them.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) rules: BTreeMap<String, KeptRule>,
    /// A reset leaves this too, so that the player's hand-ins before and after it count as one pupil's.
    #[serde(skip_serializing_if = "Pupil::has_never_handed_in")]
    pub(crate) pupil: Pupil,
}

/// The scores in one game at one difficulty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Tally {
    unaided: Score,
    helped: Score,
}

/// How far the player has got in a lesson.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Bookmark {
    /// How many steps are done.
    pub(crate) step: usize,
    /// Whether the second star has been lost.
    pub(crate) helped: bool,
}

/// The results of one date's daily puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Day {
    /// Whether each puzzle so far was solved. The bonus puzzle comes after the daily set.
    answers: Vec<bool>,
    /// Whether the set was begun on its own date.
    on_the_day: bool,
}

/// Something that happened and that alters the results.
///
/// A change is applied to the results in memory, and again to the file as it stands when it is saved. That way two
/// copies of the program do not overwrite each other's results.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Change {
    /// A game against the computer ended.
    Game(GameResult),
    /// The first move was made on a fresh board against Perfect.
    Begun { game: Kind, id: Seed },
    /// A puzzle was answered.
    Puzzle { puzzle: Puzzle, right: bool },
    /// The daily puzzle at `index` in the set for `date` was answered.
    Daily { date: Date, index: usize, puzzle: Puzzle, right: bool, on_the_day: bool },
    /// An answer was given in a lesson, or help was taken.
    Answers { lesson: String, record: LessonRecord },
    /// A lesson's bookmark moved.
    Step { lesson: String, reached: Bookmark },
    /// A lesson was finished.
    Lesson { lesson: String, stars: u8 },
    /// A climb of the Tower went on, or ended.
    Climb(ClimbChange),
    /// A run ended with a score that may enter the table.
    Score { run: Run, result: RunScore },
    /// A rule was kept under a name, or the one with that name was forgotten.
    Rule { name: String, rule: Option<KeptRule> },
    /// The player's work was handed in under this name. `new_id` is used only if that is the first time.
    HandIn { name: Player, new_id: Seed },
    /// The player was given another name.
    Renamed,
    /// All the results were erased.
    Reset,
}

impl Change {
    /// What the latest move of `round` changes. It may have ended a game against the computer, or begun one that counts
    /// towards a badge.
    pub(crate) fn from_round(round: &Round, today: Date) -> Option<Self> {
        if let Some(result) = GameResult::of(round, today) {
            return Some(Self::Game(result));
        }
        let has_just_begun = round.history.at() == 1 && !round.counted;
        (has_just_begun && badges::is_part_of_a_run(round))
            .then(|| Self::Begun { game: round.game().kind(), id: round.id })
    }
}

impl Progress {
    pub(crate) fn apply(&mut self, change: &Change) {
        match change {
            Change::Game(result) => self.record_game(result),
            Change::Begun { game, id } => self.fresh_runs.entry(*game).or_default().begin(*id),
            Change::Puzzle { puzzle, right } => self.puzzles.record_answer(puzzle, *right),
            Change::Daily { date, index, puzzle, right, on_the_day } => {
                let day = self.days.entry(*date).or_default();
                // Only the first answer to each of a day's puzzles counts.
                if day.answers.len() == *index {
                    day.answers.push(*right);
                    day.on_the_day |= on_the_day;
                    self.puzzles.update_practice(puzzle, *right);
                }
            }
            Change::Answers { lesson, record } => {
                let has_gaps = self.stars(lesson) > 0 || self.bookmark(lesson).is_some();
                let first_record = LessonRecord { has_gaps, ..LessonRecord::default() };
                self.answers.entry(lesson.clone()).or_insert(first_record).add(record);
            }
            Change::Step { lesson, reached } => {
                self.lessons.insert(lesson.clone(), *reached);
            }
            Change::Lesson { lesson, stars } => {
                self.lessons.remove(lesson);
                self.award_stars(lesson, *stars);
            }
            Change::Climb(change) => self.tower.apply(change),
            Change::Score { run, result } => self.scores.add(*run, *result),
            Change::Rule { name, rule: Some(rule) } => _ = self.rules.insert(name.clone(), rule.clone()),
            Change::Rule { name, rule: None } => _ = self.rules.remove(name),
            Change::HandIn { name, new_id } => self.pupil.hand_in(name, *new_id),
            Change::Renamed => self.pupil.note_renaming(),
            Change::Reset => {
                *self = Self { rules: mem::take(&mut self.rules), pupil: mem::take(&mut self.pupil), ..Self::default() }
            }
        }
    }

    fn award_stars(&mut self, lesson: &str, stars: u8) {
        let best = self.stars.entry(lesson.into()).or_default();
        *best = stars.max(*best);
    }

    fn record_game(&mut self, result: &GameResult) {
        let Contest { game, difficulty, helped } = result.contest;
        let won = result.score.won > 0;
        if won && let Some(lesson) = &result.stage {
            self.award_stars(lesson, if helped { 1 } else { MOST_STARS });
        }

        if result.counted_before || self.counted.contains(&result.id) {
            return;
        }
        self.counted.push(result.id);
        keep_last(&mut self.counted, MAX_GAME_IDS);

        let tally = self.games.entry(game).or_default().entry(difficulty).or_default();
        let score = if helped { &mut tally.helped } else { &mut tally.unaided };
        *score = score.plus(result.score);
        self.wins.record(won);
        if result.is_part_of_a_run {
            self.fresh_runs.entry(game).or_default().finish(result.id, won && !helped);
        }

        if result.span.moves > 0 {
            self.form.push(result.span);
            self.form = merged(mem::take(&mut self.form), MAX_SPANS);
        }
        if let Some(blunder) = &result.blunder {
            self.puzzles.update_practice(blunder, false);
        }
    }

    /// The total score in the contests that `is_wanted` accepts.
    pub(crate) fn score(&self, is_wanted: impl Fn(Contest) -> bool) -> Score {
        let mut total = Score::default();
        for (&game, tallies) in &self.games {
            for (&difficulty, tally) in tallies {
                if is_wanted(Contest { game, difficulty, helped: false }) {
                    total = total.plus(tally.unaided);
                }
                if is_wanted(Contest { game, difficulty, helped: true }) {
                    total = total.plus(tally.helped);
                }
            }
        }
        total
    }

    /// All the games so far as one span.
    pub(crate) fn overall_form(&self) -> Option<GameSpan> {
        self.form.iter().copied().reduce(GameSpan::plus)
    }

    pub(crate) fn stars(&self, lesson: &str) -> u8 {
        self.stars.get(lesson).map_or(0, |&stars| stars.min(MOST_STARS))
    }

    /// The total of the stars in every course.
    pub(crate) fn all_stars(&self) -> usize {
        self.stars.keys().map(|lesson| usize::from(self.stars(lesson))).sum()
    }

    /// The keys of the lessons that are finished, in every course.
    pub(crate) fn finished(&self) -> impl Iterator<Item = &str> {
        self.stars.iter().filter(|&(_, &stars)| stars > 0).map(|(lesson, _)| lesson.as_str())
    }

    pub(crate) fn bookmark(&self, lesson: &str) -> Option<Bookmark> {
        self.lessons.get(lesson).copied()
    }

    /// The keys of the lessons that are begun or finished, in every course.
    pub(crate) fn begun(&self) -> BTreeSet<&str> {
        let unfinished = self.lessons.keys().chain(self.answers.keys());
        self.finished().chain(unfinished.map(String::as_str)).collect()
    }

    pub(crate) fn answers(&self, lesson: &str) -> Option<&LessonRecord> {
        self.answers.get(lesson)
    }

    pub(crate) fn has_dailies(&self) -> bool {
        !self.days.is_empty()
    }

    /// Whether each answer so far to a date's daily set was right. The bonus puzzle is left out.
    pub(crate) fn daily_answers(&self, date: Date) -> &[bool] {
        let Some(day) = self.days.get(&date) else { return &[] };
        let count = day.answers.len().min(DAILY_PUZZLES);
        &day.answers[..count]
    }

    pub(crate) fn bonus_answer(&self, date: Date) -> Option<bool> {
        self.days.get(&date)?.answers.get(DAILY_PUZZLES).copied()
    }

    /// The streak of consecutive days whose sets were begun on their own date, and finished.
    pub(crate) fn daily_streak(&self, today: Date) -> Streak {
        let mut streak = Streak::default();
        let mut last_counted = None;
        for (&date, day) in self.days.range(..=today) {
            if !day.on_the_day || day.answers.len() < DAILY_PUZZLES {
                continue;
            }
            if last_counted != date.yesterday().ok() {
                streak.now = 0;
            }
            streak.record(true);
            last_counted = Some(date);
        }
        // A streak that ends yesterday is not broken, since today's set may still be done.
        let is_unbroken = last_counted == Some(today) || last_counted == today.yesterday().ok();
        if !is_unbroken {
            streak.now = 0;
        }
        streak
    }
}

/// A count of successes in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Streak {
    pub(crate) now: u32,
    pub(crate) best: u32,
}

impl Streak {
    fn record(&mut self, succeeded: bool) {
        self.now = if succeeded { self.now.saturating_add(1) } else { 0 };
        self.best = self.best.max(self.now);
    }
}

/// Drops items from the front until at most `limit` are left.
pub(super) fn keep_last<T>(items: &mut Vec<T>, limit: usize) {
    let excess = items.len().saturating_sub(limit);
    items.drain(..excess);
}
