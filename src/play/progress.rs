//! The player's results, kept as totals so that they stay small however many games are played.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    opponent::Difficulty,
    puzzle::{DAILY_PUZZLES, Puzzle, TOP_GRADE},
    review::{Slip, judge},
    round::{Mode, Round},
};
use crate::{
    math::dice::Seed,
    rules::{Kind, Outcome},
};

pub(crate) const MOST_STARS: u8 = 2;
const MOST_SPANS: usize = 120;
const MOST_PRACTICE: usize = 40;
const GAMES_REMEMBERED: usize = 64;
const RATING_PER_GRADE: u8 = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    games: BTreeMap<Kind, BTreeMap<Difficulty, Tally>>,
    pub(crate) wins: Streak,
    pub(crate) form: Vec<GameSpan>,
    /// The ids of the latest games, so that one resumed in two windows counts once.
    counted: Vec<Seed>,
    stars: BTreeMap<String, u8>,
    /// The lessons that are begun and not finished.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    lessons: BTreeMap<String, Bookmark>,
    pub(crate) puzzles: PuzzleRecord,
    days: BTreeMap<Date, Day>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Score {
    pub(crate) won: u32,
    pub(crate) lost: u32,
    pub(crate) drawn: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Contest {
    pub(crate) game: Kind,
    pub(crate) difficulty: Difficulty,
    pub(crate) helped: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Tally {
    unaided: Score,
    helped: Score,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Streak {
    pub(crate) now: u32,
    pub(crate) best: u32,
}

/// How far a lesson has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Bookmark {
    /// How many steps are done.
    pub(crate) step: usize,
    /// Whether the second star has been lost.
    pub(crate) helped: bool,
}

/// A run of games, and how many of the player's moves that mattered were best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameSpan {
    pub(crate) from: Date,
    pub(crate) games: u32,
    pub(crate) moves: u32,
    pub(crate) best: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PuzzleRecord {
    pub(crate) solved: u32,
    pub(crate) missed: u32,
    pub(crate) streak: Streak,
    rating: u8,
    pub(crate) practice: Vec<Puzzle>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Day {
    answers: Vec<bool>,
    /// Whether it was begun on the day itself.
    on_the_day: bool,
}

/// Changes are applied to the copy in memory and, again, to the file as it then stands.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Change {
    Game(GameResult),
    Puzzle { puzzle: Puzzle, right: bool },
    Daily { date: Date, index: usize, puzzle: Puzzle, right: bool, on_the_day: bool },
    Step { lesson: String, reached: Bookmark },
    Lesson { lesson: String, stars: u8 },
    Reset,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct GameResult {
    id: Seed,
    /// An ending after an undo can still earn a star, but is not another game.
    counted_before: bool,
    contest: Contest,
    score: Score,
    span: GameSpan,
    stage: Option<String>,
    blunder: Option<Puzzle>,
}

impl Score {
    /// One game, as the player in `round` had it.
    pub(crate) fn of(round: &Round) -> Option<Self> {
        Some(match round.game().outcome()? {
            Outcome::Won(seat) if seat == round.you => Self { won: 1, ..Self::default() },
            Outcome::Won(_) => Self { lost: 1, ..Self::default() },
            Outcome::Drawn => Self { drawn: 1, ..Self::default() },
        })
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            won: self.won.saturating_add(other.won),
            lost: self.lost.saturating_add(other.lost),
            drawn: self.drawn.saturating_add(other.drawn),
        }
    }
}

impl Streak {
    fn extend(&mut self, kept: bool) {
        self.now = if kept { self.now.saturating_add(1) } else { 0 };
        self.best = self.best.max(self.now);
    }
}

impl GameSpan {
    fn plus(self, later: Self) -> Self {
        let (games, moves) = (self.games.saturating_add(later.games), self.moves.saturating_add(later.moves));
        Self { from: self.from, games, moves, best: self.best.saturating_add(later.best) }
    }

    pub(crate) fn share(self) -> f64 {
        (f64::from(self.best) / f64::from(self.moves.max(1))).min(1.0)
    }
}

impl PuzzleRecord {
    pub(crate) fn grade(&self) -> u8 {
        (1 + self.rating / RATING_PER_GRADE).min(TOP_GRADE)
    }

    /// A missed puzzle goes to the back of the queue; a solved one leaves it.
    fn queue(&mut self, puzzle: &Puzzle, again: bool) {
        self.practice.retain(|waiting| waiting != puzzle);
        self.practice.extend(again.then(|| puzzle.clone()));
        keep_last(&mut self.practice, MOST_PRACTICE);
    }
}

impl Change {
    /// The result of a round that has ended, if it is one of the player's own.
    pub(crate) fn from_round(round: &Round, today: Date) -> Option<Self> {
        let score = Score::of(round).filter(|_| round.setup.mode == Mode::Solo)?;
        let judged = judge(&round.history);
        let own = || judged.iter().enumerate().filter(|(_, judged)| judged.mover == round.you && judged.mattered);
        let best = own().filter(|(_, judged)| judged.slip().is_none()).count() as u32;
        let blunder = own().rfind(|(_, judged)| judged.slip() == Some(Slip::ThrewAwayWin));
        Some(Self::Game(GameResult {
            id: round.id,
            counted_before: round.counted,
            contest: Contest { game: round.game().kind(), difficulty: round.setup.difficulty, helped: round.helped },
            score,
            span: GameSpan { from: today, games: 1, moves: own().count() as u32, best },
            stage: round.setup.stage.clone(),
            blunder: blunder.and_then(|(moves, _)| Puzzle::new(round.history.up_to(moves))),
        }))
    }
}

impl Progress {
    pub(crate) fn apply(&mut self, change: &Change) {
        match change {
            Change::Game(result) => self.record(result),
            Change::Puzzle { puzzle, right } => {
                let record = &mut self.puzzles;
                let count = if *right { &mut record.solved } else { &mut record.missed };
                *count = count.saturating_add(1);
                record.streak.extend(*right);
                record.rating = record
                    .rating
                    .saturating_add_signed(if *right { 1 } else { -2 })
                    .min(TOP_GRADE * RATING_PER_GRADE - 1);
                record.queue(puzzle, !right);
            }
            Change::Daily { date, index, puzzle, right, on_the_day } => {
                let day = self.days.entry(*date).or_default();
                if day.answers.len() == *index {
                    day.answers.push(*right);
                    day.on_the_day |= on_the_day;
                    self.puzzles.queue(puzzle, !right);
                }
            }
            Change::Step { lesson, reached } => drop(self.lessons.insert(lesson.clone(), *reached)),
            Change::Lesson { lesson, stars } => {
                self.lessons.remove(lesson);
                self.award(lesson, *stars);
            }
            Change::Reset => *self = Self::default(),
        }
    }

    fn award(&mut self, lesson: &str, stars: u8) {
        let best = self.stars.entry(lesson.into()).or_default();
        *best = stars.max(*best);
    }

    fn record(&mut self, result: &GameResult) {
        let won = result.score.won > 0;
        if let Some(lesson) = result.stage.as_ref().filter(|_| won) {
            self.award(lesson, if result.contest.helped { 1 } else { MOST_STARS });
        }
        if result.counted_before || self.counted.contains(&result.id) {
            return;
        }
        self.counted.push(result.id);
        keep_last(&mut self.counted, GAMES_REMEMBERED);
        let tally = self.games.entry(result.contest.game).or_default().entry(result.contest.difficulty).or_default();
        let score = if result.contest.helped { &mut tally.helped } else { &mut tally.unaided };
        *score = score.plus(result.score);
        self.wins.extend(won);
        if result.span.moves > 0 {
            self.form.push(result.span);
            self.form = merged(std::mem::take(&mut self.form), MOST_SPANS);
        }
        if let Some(blunder) = &result.blunder {
            self.puzzles.queue(blunder, true);
        }
    }

    pub(crate) fn score(&self, wanted: impl Fn(Contest) -> bool) -> Score {
        let mut sum = Score::default();
        for (&game, levels) in &self.games {
            for (&difficulty, tally) in levels {
                for (helped, score) in [(false, tally.unaided), (true, tally.helped)] {
                    if wanted(Contest { game, difficulty, helped }) {
                        sum = sum.plus(score);
                    }
                }
            }
        }
        sum
    }

    /// All the games so far as one span.
    pub(crate) fn overall_form(&self) -> Option<GameSpan> {
        self.form.iter().copied().reduce(GameSpan::plus)
    }

    pub(crate) fn stars(&self, lesson: &str) -> u8 {
        self.stars.get(lesson).map_or(0, |&stars| stars.min(MOST_STARS))
    }

    /// In every course.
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

    pub(crate) fn has_dailies(&self) -> bool {
        !self.days.is_empty()
    }

    pub(crate) fn daily_answers(&self, date: Date) -> &[bool] {
        self.days.get(&date).map_or(&[], |day| &day.answers[..day.answers.len().min(DAILY_PUZZLES)])
    }

    pub(crate) fn bonus_answer(&self, date: Date) -> Option<bool> {
        self.days.get(&date)?.answers.get(DAILY_PUZZLES).copied()
    }

    /// Days in a row whose sets were begun on the day, and finished. Today's may still be to come.
    pub(crate) fn daily_streak(&self, today: Date) -> Streak {
        let finished = self
            .days
            .iter()
            .filter(|(date, day)| **date <= today && day.on_the_day && day.answers.len() >= DAILY_PUZZLES);
        let (mut streak, mut last) = (Streak::default(), None);
        for (date, _) in finished {
            if last != date.yesterday().ok() {
                streak.now = 0;
            }
            streak.extend(true);
            last = Some(*date);
        }
        if last != Some(today) && last != today.yesterday().ok() {
            streak.now = 0;
        }
        streak
    }
}

/// At most `most` spans that cover the same games: the shortest neighbours join, oldest first.
pub(crate) fn merged(mut spans: Vec<GameSpan>, most: usize) -> Vec<GameSpan> {
    while spans.len() > most
        && let Some(later) = (1..spans.len()).min_by_key(|&later| spans[later - 1].plus(spans[later]).games)
    {
        spans[later - 1] = spans[later - 1].plus(spans[later]);
        spans.remove(later);
    }
    spans
}

fn keep_last<T>(items: &mut Vec<T>, most: usize) {
    items.drain(..items.len().saturating_sub(most));
}
