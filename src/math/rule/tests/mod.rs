//! The engine's tests, with a few short ways to ask it about a rule.

mod brute_force;
mod faults;
mod fuzz;
mod language;
mod limits;
mod published;
mod random_rules;

use std::sync::Arc;

use super::{Grundy, Limits, Piece, Rule, Solver, Trouble, pieces_in_words};
use crate::text::joined;

fn rule(text: &str) -> Arc<Rule> {
    Arc::new(text.parse().unwrap_or_else(|fault| panic!("{text}: {fault}")))
}

fn piece(numbers: &[u32]) -> Piece {
    Piece::new(numbers.iter().copied())
}

fn solver(text: &str, start: &[u32], limits: Limits) -> Solver<Grundy> {
    Solver::new(&rule(text), &[piece(start)], limits)
}

fn grundy(text: &str, start: &[u32], limits: Limits) -> Result<u32, Trouble> {
    solver(text, start, limits).value(piece(start))
}

/// What each move leaves, as in `1 & 4; 2 & 3`.
fn moves(text: &str, from: &[u32]) -> String {
    let results = solver(text, from, Limits::SCRIPT).results(piece(from)).unwrap();
    joined(results.iter().map(|result| pieces_in_words(result)), "; ")
}
