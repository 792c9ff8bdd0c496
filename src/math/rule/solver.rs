//! Gives each piece its number, by a search that keeps its own stack and so can go a million moves deep.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    Rule,
    measures::Measure,
    moves::{Batch, MoveFinder},
    piece::Piece,
    values::{Entry, Values},
    work::{Limits, Trouble, Work},
};

/// This keeps the stack to about a hundred megabytes.
const TALLEST_STACK: usize = 4_000_000;
/// Looking a piece up in the hash map takes about as long as trying a move alone.
const COST_OF_A_LOOKUP: u64 = 1;

pub(crate) struct Solver<M> {
    rule: Arc<Rule>,
    expected: BTreeSet<Piece>,
    finder: MoveFinder,
    values: Values,
    measure: M,
    pieces_reached: u64,
    /// The work that the pieces reached so far are sure to take.
    work_foreseen: u64,
    /// The most moves that any one piece has had, and that piece.
    busiest: (u64, Piece),
}

/// A piece on the stack.
#[derive(Clone, Copy)]
struct Pending {
    piece: Piece,
    /// Whether the pieces above it are the ones that it is waiting for.
    is_open: bool,
}

impl<M: Measure> Solver<M> {
    /// It can solve any piece, and is quickest for those that are no larger than the `expected` ones.
    pub(crate) fn new(rule: &Arc<Rule>, expected: &[Piece], limits: Limits) -> Self {
        Self {
            rule: Arc::clone(rule),
            expected: expected.iter().copied().collect(),
            finder: MoveFinder::new(Work::new(limits)),
            values: Values::around(expected, rule.width),
            measure: M::default(),
            pieces_reached: 0,
            work_foreseen: 0,
            busiest: (0, Piece::EMPTY),
        }
    }

    /// Refuses at once if solving all of these pieces is sure to be past a limit.
    pub(crate) fn foresee(&mut self, pieces: impl Iterator<Item = Piece>) -> Result<(), Trouble> {
        for piece in pieces {
            self.reach(piece)?;
        }
        Ok(())
    }

    /// Refuses if a piece that has been solved has too many moves to list, or if the expected pieces have together.
    pub(crate) fn check_moves_can_be_listed(&self) -> Result<(), Trouble> {
        let (moves, from) = self.busiest;
        let limits = self.finder.work.limits;
        if moves > limits.most_moves_of_a_piece {
            return Err(Trouble::TooManyMoves { from, limit: limits.most_moves_of_a_piece });
        }
        let mut finder = MoveFinder::new(Work::new(limits));
        let mut moves_in_all = 0;
        for &piece in &self.expected {
            finder.each_batch(&self.rule, piece, &mut |batch, _| {
                moves_in_all += batch.count as u64;
                Ok(())
            })?;
        }
        let limit = limits.most_moves_of_a_table;
        if moves_in_all > limit { Err(Trouble::TooManyMovesInAll(limit)) } else { Ok(()) }
    }

    /// The different results of a piece's moves, in rising order. This does not count towards the limit on work.
    pub(crate) fn results(&self, piece: Piece) -> Result<Vec<Vec<Piece>>, Trouble> {
        MoveFinder::new(Work::new(self.finder.work.limits)).results(&self.rule, piece)
    }

    pub(crate) fn value(&mut self, piece: Piece) -> Result<u32, Trouble> {
        if let Some(value) = self.values.get(piece).value() {
            return Ok(value);
        }
        self.reach(piece)?;
        let mut stack = vec![Pending { piece, is_open: false }];
        let searched = self.search(&mut stack);
        // After trouble with one piece, others can still be solved.
        for pending in stack.into_iter().filter(|pending| pending.is_open) {
            self.values.set(pending.piece, Entry::WAITING);
        }
        searched?;
        Ok(self.values.get(piece).value().expect("the search ends when its first piece is solved"))
    }

    fn search(&mut self, stack: &mut Vec<Pending>) -> Result<(), Trouble> {
        let mut unsolved = Vec::new();
        while let Some(top) = stack.last_mut() {
            let piece = top.piece;
            if self.values.get(piece).value().is_some() || self.try_to_solve(piece, &mut unsolved)? {
                stack.pop();
                continue;
            }
            top.is_open = true;
            self.values.set(piece, Entry::OPEN);
            // The piece that is least like this one is likely to be nearest the end of the game, so it goes on top.
            unsolved.sort_unstable_by_key(|next| (next.total().abs_diff(piece.total()), *next));
            unsolved.dedup();
            self.finder.work.spend_alone(unsolved.len() as u64)?;
            for next in unsolved.drain(..) {
                if self.values.get(next) == Entry::OPEN {
                    return Err(loop_back_to(next, stack));
                }
                self.reach(next)?;
                stack.push(Pending { piece: next, is_open: false });
            }
            if stack.len() > TALLEST_STACK {
                return Err(Trouble::TooMuchWork);
            }
        }
        Ok(())
    }

    /// Counts a piece the first time that it is reached, along with the work that it is sure to take.
    fn reach(&mut self, piece: Piece) -> Result<(), Trouble> {
        if self.values.get(piece) != Entry::UNSEEN {
            return Ok(());
        }
        let limits = self.finder.work.limits;
        self.pieces_reached += 1;
        self.work_foreseen = self.work_foreseen.saturating_add(self.finder.least_work(&self.rule, piece));
        if self.pieces_reached > limits.most_pieces {
            return Err(Trouble::TooManyPieces(limits.most_pieces));
        }
        if self.work_foreseen > limits.most_tries {
            return Err(Trouble::TooMuchWork);
        }
        self.values.set(piece, Entry::WAITING);
        Ok(())
    }

    /// Solves a piece if all that it leads to is solved. If not, it lists what is `unsolved`.
    fn try_to_solve(&mut self, piece: Piece, unsolved: &mut Vec<Piece>) -> Result<bool, Trouble> {
        let Self { rule, finder, values, measure, .. } = self;
        let mut moves = 0;
        measure.begin();
        finder.each_batch(rule, piece, &mut |batch, work| {
            moves += batch.room();
            if add_from_array(&batch, values, measure) == Some(true) {
                return Ok(());
            }
            work.spend_alone(COST_OF_A_LOOKUP * (batch.count * batch.tracks.len() - 1) as u64)?;
            add_one_by_one(&batch, values, measure, unsolved)
        })?;
        if unsolved.is_empty() {
            values.set(piece, Entry::solved(measure.finish()));
            self.busiest = self.busiest.max((moves, piece));
        }
        Ok(unsolved.is_empty())
    }
}

/// The quick way, for results of one or two pieces that are all in the array. It says whether they were all solved.
fn add_from_array<M: Measure>(batch: &Batch, values: &Values, measure: &mut M) -> Option<bool> {
    let array = &values.array[..];
    let entries = |track| {
        let (first, step) = values.walk(track, batch.count)?;
        Some((0..batch.count as isize).map(move |index| array[first.wrapping_add_signed(index * step)]))
    };
    let mut all = Entry::SOLVED;
    let mut value_of = |entry: u32| {
        all &= entry;
        entry & !Entry::SOLVED
    };
    match batch.tracks {
        [only] => measure.add(entries(only)?.map(value_of)),
        [one, other] => {
            measure.add(
                entries(one)?.zip(entries(other)?).map(|(one, other)| M::together(value_of(one), value_of(other))),
            );
        }
        _ => return None,
    }
    Some(all != 0)
}

fn add_one_by_one<M: Measure>(
    batch: &Batch,
    values: &Values,
    measure: &mut M,
    unsolved: &mut Vec<Piece>,
) -> Result<(), Trouble> {
    for index in 0..batch.count {
        let mut result = 0;
        for piece in batch.tracks.iter().map(|track| track.at(index)) {
            match values.get(piece).value() {
                Some(value) => result = M::together(result, value),
                None if unsolved.len() < TALLEST_STACK => unsolved.push(piece),
                None => return Err(Trouble::TooMuchWork),
            }
        }
        measure.add([result].into_iter());
    }
    Ok(())
}

fn loop_back_to(start: Piece, stack: &[Pending]) -> Trouble {
    let path = stack.iter().filter(|pending| pending.is_open).map(|pending| pending.piece);
    Trouble::Loop(path.skip_while(|&piece| piece != start).chain([start]).collect())
}
