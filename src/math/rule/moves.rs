//! Lists the moves of a piece, by trying each line of the rule with each of its choices.
//!
//! The moves come in batches. Where a line is linear in its last choice, all the values of that choice are one batch.
//! Any other move is a batch of its own.

use std::ops::RangeInclusive;

use super::{
    Rule,
    exact::Letters,
    linear::Linear,
    number::{NoValue, Number},
    piece::{MOST_NUMBERS, Piece},
    plan::{Choice, Plan},
    syntax::{Comparison, Condition, Letter, Set, Slot},
    work::{Trouble, Work},
};

/// Getting ready to try a choice takes about as long as trying this many moves alone.
const COST_OF_A_START: u64 = 6;
const STEPS_IN_A_TRY: u64 = 8;

/// Some moves whose results change in even steps.
pub(super) struct Batch<'a> {
    pub(super) count: usize,
    /// There is a track for each piece of the result.
    pub(super) tracks: &'a [Track],
}

impl Batch<'_> {
    /// How many moves it counts as in a list. A result takes the room of one move for every two of its pieces.
    pub(super) fn room(&self) -> u64 {
        self.count as u64 * self.tracks.len().div_ceil(2) as u64
    }
}

/// One piece of a result, through all the moves of a batch.
#[derive(Clone, Copy)]
pub(super) struct Track {
    pub(super) first: Piece,
    pub(super) steps: [i32; MOST_NUMBERS],
}

impl Track {
    const EMPTY: Self = Self { first: Piece::EMPTY, steps: [0; MOST_NUMBERS] };

    pub(super) fn at(&self, index: usize) -> Piece {
        let mut piece = self.first;
        for (number, step) in piece.0.iter_mut().zip(self.steps) {
            *number = number.wrapping_add_signed(step * index as i32);
        }
        piece
    }
}

/// What is done with each batch. It is lent the count of work, so that it can add its own.
type Visit<'a> = dyn FnMut(Batch, &mut Work) -> Result<(), Trouble> + 'a;

/// Lists moves. It keeps its scratch space from one piece to the next.
pub(super) struct MoveFinder {
    pub(super) work: Work,
    letters: Letters,
    tracks: Vec<Track>,
    piece: Piece,
    /// If this is set, the moves of a last choice are counted as work and are not tried.
    only_counts: bool,
}

impl MoveFinder {
    pub(super) fn new(work: Work) -> Self {
        Self { work, letters: Letters::new(), tracks: Vec::new(), piece: Piece::EMPTY, only_counts: false }
    }

    /// Visits every move of a piece. The same result may come more than once.
    pub(super) fn each_batch(&mut self, rule: &Rule, piece: Piece, visit: &mut Visit) -> Result<(), Trouble> {
        self.piece = piece;
        for line in &rule.lines {
            self.work.spend_alone(1)?;
            if self.matches(&line.pattern) {
                self.choose(line, &line.choices, visit)?;
            }
        }
        Ok(())
    }

    /// The different results of a piece's moves, in rising order. So are the pieces within each result.
    pub(super) fn results(&mut self, rule: &Rule, piece: Piece) -> Result<Vec<Vec<Piece>>, Trouble> {
        let mut results = Vec::new();
        let mut room = 0;
        self.each_batch(rule, piece, &mut |batch, work| {
            let limit = work.limits.most_moves_of_a_piece;
            room += batch.room();
            if room > limit {
                return Err(Trouble::TooManyMoves { from: piece, limit });
            }
            for index in 0..batch.count {
                let mut result: Vec<Piece> = batch.tracks.iter().map(|track| track.at(index)).collect();
                result.sort_unstable();
                results.push(result);
            }
            Ok(())
        })?;
        results.sort_unstable();
        results.dedup();
        Ok(results)
    }

    /// The work that a piece is sure to take, found without doing it.
    pub(super) fn least_work(&mut self, rule: &Rule, piece: Piece) -> u64 {
        let spent = std::mem::take(&mut self.work.tries);
        self.piece = piece;
        self.only_counts = true;
        for line in &rule.lines {
            if !self.matches(&line.pattern) {
                continue;
            }
            // Any trouble is met again when the work is done.
            let _ = match line.choices.split_last() {
                Some((_, [])) => self.choose(line, &line.choices, &mut |_, _| Ok(())),
                Some((_, earlier)) if earlier.iter().all(|choice| choice.sets.is_empty()) => {
                    self.work.spend_alone(u64::from(piece.largest()).pow(earlier.len() as u32) * COST_OF_A_START)
                }
                _ => Ok(()),
            };
        }
        self.only_counts = false;
        std::mem::replace(&mut self.work.tries, spent)
    }

    /// Gives the pattern's letters their values, and says whether the piece fits the pattern.
    fn matches(&mut self, pattern: &[Slot]) -> bool {
        let numbers = self.piece.0.map(i64::from);
        for (slot, number) in pattern.iter().zip(numbers) {
            if let Slot::Named(letter) = slot {
                self.letters.set(*letter, Number::Small(number));
            }
        }
        // A letter that is used twice must mean the same number both times.
        pattern.iter().zip(numbers).all(|(slot, number)| match *slot {
            Slot::Named(letter) => *self.letters.get(letter) == Number::Small(number),
            Slot::Equal(wanted) => wanted == number,
        })
    }

    /// Tries every way to make the choices that are left.
    fn choose(&mut self, line: &Plan, choices: &[Choice], visit: &mut Visit) -> Result<(), Trouble> {
        if choices.len() <= 1 {
            let holds = self.letters.all_hold(&line.early_conditions);
            self.work.spend_alone(line.weight)?;
            if self.settle(holds)? != Some(true) {
                return Ok(());
            }
        }
        let Some((choice, later)) = choices.split_first() else { return self.try_alone(line, &[], visit) };
        self.work.spend_alone(COST_OF_A_START * line.weight)?;
        if choice.sets.is_empty() {
            return self.choose_in_range(line, choice.letter, 1..=self.piece.largest().into(), later, visit);
        }
        for set in &choice.sets {
            if let Set::Range(first, last) = set {
                let first = self.letters.value(first).map(Number::ceiling);
                let last = self.letters.value(last).map(Number::floor);
                match (self.settle(first)?, self.settle(last)?) {
                    (Some(Number::Small(first)), Some(Number::Small(last))) => {
                        self.choose_in_range(line, choice.letter, first..=last, later, visit)?;
                    }
                    (Some(_), Some(_)) => return Err(Trouble::HugeSum(self.piece)),
                    _ => {}
                }
            } else {
                let members = self.letters.members(set);
                for member in self.settle(members)?.unwrap_or_default() {
                    self.letters.set(choice.letter, member);
                    self.go_on(line, later, visit)?;
                }
            }
        }
        Ok(())
    }

    /// Goes on to the later choices. If there are none, it tries the move.
    fn go_on(&mut self, line: &Plan, later: &[Choice], visit: &mut Visit) -> Result<(), Trouble> {
        if !later.is_empty() {
            return self.choose(line, later, visit);
        }
        self.work.spend_alone(line.weight)?;
        if self.only_counts { Ok(()) } else { self.try_alone(line, &line.late_conditions, visit) }
    }

    fn choose_in_range(
        &mut self,
        line: &Plan,
        letter: Letter,
        mut range: RangeInclusive<i64>,
        later: &[Choice],
        visit: &mut Visit,
    ) -> Result<(), Trouble> {
        if later.is_empty() {
            let is_fully_narrowed = self.narrow(line, letter, &mut range);
            if range.is_empty() {
                return Ok(());
            }
            let count = range.end().abs_diff(*range.start()).saturating_add(1);
            if is_fully_narrowed && self.lay_tracks(line, letter, &range).is_some() {
                self.work.spend(count.saturating_mul(line.weight))?;
                return visit(Batch { count: count as usize, tracks: &self.tracks }, &mut self.work);
            }
            if self.only_counts {
                return self.work.spend_alone(count.saturating_mul(line.weight));
            }
        }
        let limits = self.work.limits;
        if !range.is_empty() && range.end().abs_diff(*range.start()) > limits.most_tries / limits.cost_alone {
            return Err(Trouble::TooMuchWork);
        }
        for value in range {
            self.letters.set(letter, Number::Small(value));
            self.go_on(line, later, visit)?;
        }
        Ok(())
    }

    /// Cuts the range of the last choice by every condition and result that is linear in it.
    /// It returns whether all of them were, in which case every value that is left gives a move.
    fn narrow(&mut self, line: &Plan, letter: Letter, range: &mut RangeInclusive<i64>) -> bool {
        let mut is_fully_narrowed = true;
        let mut keep = |sum: Option<Linear>, comparison: Comparison| match sum
            .and_then(|sum| sum.narrow(comparison, range.clone()))
        {
            Some(narrower) => *range = narrower,
            None => is_fully_narrowed = false,
        };
        for condition in &line.late_conditions {
            if let Condition::Compare(left, comparison, right) = condition {
                let sides =
                    Linear::of(left, letter, &mut self.letters).zip(Linear::of(right, letter, &mut self.letters));
                keep(sides.and_then(|(left, right)| left.minus(right)), *comparison);
            } else {
                keep(None, Comparison::Equal);
            }
        }
        for sum in line.results.iter().flatten() {
            keep(Linear::of(sum, letter, &mut self.letters), Comparison::AtLeast);
        }
        is_fully_narrowed
    }

    /// Fills in the tracks of a batch. It fails if a result may be a fraction, or if one is too large.
    fn lay_tracks(&mut self, line: &Plan, letter: Letter, range: &RangeInclusive<i64>) -> Option<()> {
        let largest = i64::from(self.work.limits.largest_number);
        self.tracks.clear();
        for result in &line.results {
            let mut track = Track::EMPTY;
            for (place, sum) in result.iter().enumerate() {
                let linear = Linear::of(sum, letter, &mut self.letters)?;
                let (first, step) = linear.whole_at(*range.start())?;
                let (last, _) = linear.whole_at(*range.end())?;
                if first.max(last) > largest {
                    return None;
                }
                track.first.0[place] = first.try_into().ok()?;
                track.steps[place] = step.try_into().ok()?;
            }
            self.tracks.push(track);
        }
        Some(())
    }

    /// Tries the one move that the letters now stand for.
    fn try_alone(&mut self, line: &Plan, conditions: &[Condition], visit: &mut Visit) -> Result<(), Trouble> {
        let holds = self.letters.all_hold(conditions);
        if self.settle(holds)? != Some(true) {
            return Ok(());
        }
        let limit = self.work.limits.largest_number;
        let mut has_grown = false;
        self.tracks.clear();
        for result in &line.results {
            let mut track = Track::EMPTY;
            for (place, sum) in result.iter().enumerate() {
                let value = self.letters.value(sum);
                match self.settle(value)? {
                    Some(Number::Small(number)) if (0..=limit.into()).contains(&number) => {
                        track.first.0[place] = number as u32;
                    }
                    Some(number) if number.compare(&Number::Small(0)).is_gt() && Number::Small(1).divides(&number) => {
                        has_grown = true;
                    }
                    _ => return Ok(()),
                }
            }
            self.tracks.push(track);
        }
        if has_grown {
            return Err(Trouble::Grows { from: self.piece, limit });
        }
        visit(Batch { count: 1, tracks: &self.tracks }, &mut self.work)
    }

    /// Counts the work of any slow arithmetic. A value that is undefined becomes `None`.
    #[inline]
    fn settle<T>(&mut self, value: Result<T, NoValue>) -> Result<Option<T>, Trouble> {
        if self.letters.extra_steps >= STEPS_IN_A_TRY {
            self.work.spend_alone(std::mem::take(&mut self.letters.extra_steps) / STEPS_IN_A_TRY)?;
        }
        match value {
            Ok(value) => Ok(Some(value)),
            Err(NoValue::Undefined) => Ok(None),
            Err(NoValue::TooLarge) => Err(Trouble::HugeSum(self.piece)),
        }
    }
}
