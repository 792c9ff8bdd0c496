//! An invented game: its rule, and what has been solved. Every position of a game shares this.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use crate::{
    math::rule::{Grundy, Limits, LongestGame, MisereSearch, Piece, Rule, Solver, Trouble},
    text::{Refusal, grouped, refuse},
};

/// A rule that splits can make a game that nobody could finish.
const MOST_MOVES_IN_A_GAME: u64 = 20_000;
/// The lists of moves are forgotten when they hold more than this many in all.
const MOST_MOVES_REMEMBERED: usize = 200_000;

/// What each move of a piece leaves in its place.
pub(super) type Results = Arc<[Vec<Piece>]>;

pub(super) struct Invention {
    pub(super) rule: Arc<Rule>,
    /// The rule in the inventor's own words, or nothing.
    pub(super) says: String,
    pub(super) is_misere: bool,
    solved: Mutex<Solved>,
}

struct Solved {
    labels: Solver<Grundy>,
    lengths: Solver<LongestGame>,
    misere: MisereSearch,
    results: HashMap<Piece, Results>,
    moves_remembered: usize,
    /// The pieces that were asked about, and could not be solved.
    unsolvable: HashSet<Piece>,
}

impl Invention {
    /// Solves everything that can follow from `start`.
    pub(super) fn solve(
        rule: Arc<Rule>,
        says: String,
        is_misere: bool,
        start: &[Piece],
        limits: Limits,
    ) -> Result<Self, Refusal> {
        let mut solved = Solved {
            labels: Solver::new(&rule, start, limits),
            lengths: Solver::new(&rule, start, limits),
            misere: MisereSearch::new(&rule, limits),
            results: HashMap::new(),
            moves_remembered: 0,
            unsolvable: HashSet::new(),
        };
        for &piece in start {
            solved.labels.value(piece)?;
        }
        solved.labels.check_moves_can_be_listed()?;
        if is_misere {
            solved.misere.mover_wins(start)?;
        }
        Ok(Self { rule, says, is_misere, solved: Mutex::new(solved) })
    }

    /// Refuses a game that is too long to be played out.
    pub(super) fn check_length(&self, start: &[Piece]) -> Result<(), Refusal> {
        if self.rule.splits() && self.longest_game(start) > MOST_MOVES_IN_A_GAME {
            refuse!("this game could last more than {} moves; try smaller numbers", grouped(MOST_MOVES_IN_A_GAME));
        }
        Ok(())
    }

    fn solved(&self) -> MutexGuard<'_, Solved> {
        self.solved.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A piece's Grundy value. The piece must be one that can follow from the start, or that [`Self::can_solve`].
    pub(super) fn label(&self, piece: Piece) -> u64 {
        self.solved().labels.value(piece).expect("every piece of a game is solved before it begins").into()
    }

    /// Whether the player to move wins with these pieces on the table.
    pub(super) fn mover_wins(&self, pieces: &[Piece]) -> bool {
        if self.is_misere {
            self.solved().misere.mover_wins(pieces).expect("every table of a game is solved before it begins")
        } else {
            pieces.iter().fold(0, |sum, &piece| sum ^ self.label(piece)) != 0
        }
    }

    /// Solves a piece that may never come up in this game, if that is still within the limits.
    pub(super) fn can_solve(&self, piece: Piece) -> bool {
        let mut solved = self.solved();
        if solved.unsolvable.contains(&piece) {
            return false;
        }
        let mut solve = || -> Result<(), Trouble> {
            solved.labels.value(piece)?;
            if self.is_misere {
                solved.misere.mover_wins(&[piece])?;
            }
            Ok(())
        };
        let is_solved = solve().is_ok();
        if !is_solved {
            solved.unsolvable.insert(piece);
        }
        is_solved
    }

    /// Whether a piece, alone on the table, is safe to leave.
    pub(super) fn is_safe(&self, piece: Piece) -> bool {
        self.can_solve(piece) && !self.mover_wins(&[piece])
    }

    pub(super) fn longest_game(&self, pieces: &[Piece]) -> u64 {
        let lengths = &mut self.solved().lengths;
        pieces.iter().map(|&piece| u64::from(lengths.value(piece).unwrap_or(u32::MAX))).sum()
    }

    pub(super) fn results(&self, piece: Piece) -> Results {
        let mut solved = self.solved();
        if let Some(results) = solved.results.get(&piece) {
            return Arc::clone(results);
        }
        let results: Results = solved.labels.results(piece).unwrap_or_default().into();
        if solved.moves_remembered > MOST_MOVES_REMEMBERED {
            solved.results.clear();
            solved.moves_remembered = 0;
        }
        solved.moves_remembered += 1 + results.len();
        solved.results.insert(piece, Arc::clone(&results));
        results
    }

    pub(super) fn can_move(&self, piece: Piece) -> bool {
        // Only a piece with the label 0 can be out of moves.
        self.label(piece) != 0 || !self.results(piece).is_empty()
    }
}
