//! The player's results in games, lessons and puzzles.
//!
//! They are kept as totals, so that they stay small however many games are played. They are only ever altered by
//! applying a [`Change`].

use std::{collections::BTreeMap, mem};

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

/// A lesson earns one star for being finished, and a second if that took no help.
pub(crate) const MOST_STARS: u8 = 2;
const MAX_SPANS: usize = 120;
const MAX_GAME_IDS: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    games: BTreeMap<Kind, BTreeMap<Difficulty, Tally>>,
    pub(crate) wins: Streak,
    /// How accurately the player has played over time, oldest first.
    pub(crate) form: Vec<GameSpan>,
    /// The ids of the latest games, so that a game that is resumed in two windows counts once.
    counted: Vec<Seed>,
    /// The most stars that each lesson has earned, by the lesson's key.
    stars: BTreeMap<String, u8>,
    /// The lessons that are begun and not finished, by key.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    lessons: BTreeMap<String, Bookmark>,
    pub(crate) puzzles: PuzzleRecord,
    days: BTreeMap<Date, Day>,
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
    /// A puzzle was answered.
    Puzzle { puzzle: Puzzle, right: bool },
    /// The daily puzzle at `index` in the set for `date` was answered.
    Daily { date: Date, index: usize, puzzle: Puzzle, right: bool, on_the_day: bool },
    /// A lesson's bookmark moved.
    Step { lesson: String, reached: Bookmark },
    /// A lesson was finished.
    Lesson { lesson: String, stars: u8 },
    /// All the results were erased.
    Reset,
}

impl Change {
    /// The result of `round`, if it is a finished game of the player against the computer.
    pub(crate) fn from_round(round: &Round, today: Date) -> Option<Self> {
        GameResult::of(round, today).map(Self::Game)
    }
}

impl Progress {
    pub(crate) fn apply(&mut self, change: &Change) {
        match change {
            Change::Game(result) => self.record_game(result),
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
            Change::Step { lesson, reached } => {
                self.lessons.insert(lesson.clone(), *reached);
            }
            Change::Lesson { lesson, stars } => {
                self.lessons.remove(lesson);
                self.award_stars(lesson, *stars);
            }
            Change::Reset => *self = Self::default(),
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
fn keep_last<T>(items: &mut Vec<T>, limit: usize) {
    let excess = items.len().saturating_sub(limit);
    items.drain(..excess);
}

/// What one finished game against the computer adds to the results.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct GameResult {
    id: Seed,
    /// Whether the game had ended once already. An ending after an undo can earn a star, but is not another game.
    counted_before: bool,
    contest: Contest,
    score: Score,
    span: GameSpan,
    /// The lesson whose stars a win earns.
    stage: Option<String>,
    /// The last position in which the player threw away a win, to be practised as a puzzle.
    blunder: Option<Puzzle>,
}

impl GameResult {
    fn of(round: &Round, today: Date) -> Option<Self> {
        if round.setup.mode != Mode::Solo {
            return None;
        }
        let score = Score::of(round)?;

        let mut span = GameSpan { from: today, games: 1, moves: 0, best: 0 };
        let mut last_blunder = None;
        for (index, judgement) in judge(&round.history).iter().enumerate() {
            if judgement.mover != round.you || !judgement.mattered {
                continue;
            }
            span.moves += 1;
            match judgement.slip() {
                None => span.best += 1,
                Some(Slip::ThrewAwayWin) => last_blunder = Some(index),
                Some(Slip::ThrewAwayTie | Slip::Cost(_)) => {}
            }
        }

        Some(Self {
            id: round.id,
            counted_before: round.counted,
            contest: Contest { game: round.game().kind(), difficulty: round.setup.difficulty, helped: round.helped },
            score,
            span,
            stage: round.setup.stage.clone(),
            blunder: last_blunder.and_then(|index| Puzzle::new(round.history.up_to(index))),
        })
    }
}

/// The conditions under which a game was played. Each contest has a score of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Contest {
    pub(crate) game: Kind,
    pub(crate) difficulty: Difficulty,
    pub(crate) helped: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Score {
    pub(crate) won: u32,
    pub(crate) lost: u32,
    pub(crate) drawn: u32,
}

impl Score {
    /// The player's score from this one round, or `None` if it is not over.
    pub(crate) fn of(round: &Round) -> Option<Self> {
        let mut score = Self::default();
        match round.game().outcome()? {
            Outcome::Won(winner) if winner == round.you => score.won = 1,
            Outcome::Won(_) => score.lost = 1,
            Outcome::Drawn => score.drawn = 1,
        }
        Some(score)
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            won: self.won.saturating_add(other.won),
            lost: self.lost.saturating_add(other.lost),
            drawn: self.drawn.saturating_add(other.drawn),
        }
    }
}

/// A run of consecutive games, and how accurately the player played in them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameSpan {
    /// The date of the first game.
    pub(crate) from: Date,
    pub(crate) games: u32,
    /// How many moves the player made where it was possible to go wrong.
    pub(crate) moves: u32,
    /// How many of those were best moves.
    pub(crate) best: u32,
}

impl GameSpan {
    fn plus(self, later: Self) -> Self {
        Self {
            from: self.from,
            games: self.games.saturating_add(later.games),
            moves: self.moves.saturating_add(later.moves),
            best: self.best.saturating_add(later.best),
        }
    }

    /// The share of the moves that were best, from 0 to 1.
    pub(crate) fn share(self) -> f64 {
        let share = f64::from(self.best) / f64::from(self.moves.max(1));
        share.min(1.0)
    }
}

/// Joins neighbouring spans until at most `limit` are left. The pair with the fewest games goes first, oldest on a tie.
pub(crate) fn merged(mut spans: Vec<GameSpan>, limit: usize) -> Vec<GameSpan> {
    while spans.len() > limit {
        let joined_pairs = spans.windows(2).map(|pair| pair[0].plus(pair[1]));
        let Some((index, joined)) = joined_pairs.enumerate().min_by_key(|(_, joined)| joined.games) else { break };
        spans[index] = joined;
        spans.remove(index + 1);
    }
    spans
}

const MAX_PRACTICE_PUZZLES: usize = 40;
const RATING_PER_GRADE: u8 = 3;
const MAX_RATING: u8 = TOP_GRADE * RATING_PER_GRADE - 1;
const RATING_GAINED_BY_SOLVING: u8 = 1;
const RATING_LOST_BY_MISSING: u8 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PuzzleRecord {
    pub(crate) solved: u32,
    pub(crate) missed: u32,
    pub(crate) streak: Streak,
    /// Rises with each puzzle solved and falls with each one missed. It sets the grade of the next puzzle.
    rating: u8,
    /// The queue of missed puzzles and of blunders from games, which are to be asked again.
    pub(crate) practice: Vec<Puzzle>,
}

impl PuzzleRecord {
    /// The grade of puzzle that suits the player.
    pub(crate) fn grade(&self) -> u8 {
        (1 + self.rating / RATING_PER_GRADE).min(TOP_GRADE)
    }

    fn record_answer(&mut self, puzzle: &Puzzle, is_solved: bool) {
        if is_solved {
            self.solved = self.solved.saturating_add(1);
            self.rating = self.rating.saturating_add(RATING_GAINED_BY_SOLVING);
        } else {
            self.missed = self.missed.saturating_add(1);
            self.rating = self.rating.saturating_sub(RATING_LOST_BY_MISSING);
        }
        self.rating = self.rating.min(MAX_RATING);
        self.streak.record(is_solved);
        self.update_practice(puzzle, is_solved);
    }

    /// A solved puzzle leaves the practice queue, and a missed one goes to the back of it.
    fn update_practice(&mut self, puzzle: &Puzzle, is_solved: bool) {
        self.practice.retain(|waiting| waiting != puzzle);
        if !is_solved {
            self.practice.push(puzzle.clone());
        }
        keep_last(&mut self.practice, MAX_PRACTICE_PUZZLES);
    }
}
