//! The moves of a game and the positions that they led to.
//!
//! Undo and redo only move an index into these lists, so undone moves are kept until a new move replaces them.

use crate::{
    rules::{Move, Position},
    text::{Refusal, refuse},
};

#[derive(Clone, Debug)]
pub(crate) struct History {
    /// The start, and then the position after each move.
    positions: Vec<Position>,
    moves: Vec<Move>,
    /// The index of the current position.
    current: usize,
}

impl History {
    pub(crate) fn new(start: Position) -> Self {
        Self { positions: vec![start], moves: Vec::new(), current: 0 }
    }

    /// The game that results from playing `moves`, written in the game's notation, from `start`.
    pub(crate) fn replay(start: Position, moves: &[String]) -> Result<Self, Refusal> {
        let mut history = Self::new(start);
        history.play_written(moves)?;
        Ok(history)
    }

    /// Plays moves written in the game's notation. If one is illegal, those before it stay played.
    pub(crate) fn play_written(&mut self, moves: &[String]) -> Result<(), Refusal> {
        for (number, written) in (1..).zip(moves) {
            if let Err(why) = self.parse_and_play(written) {
                refuse!("move {number} is illegal: {why}");
            }
        }
        Ok(())
    }

    pub(super) fn parse_and_play(&mut self, written: &str) -> Result<(), Refusal> {
        let chosen = self.now().read_move(written)?;
        self.play(chosen)
    }

    /// Makes a move, and drops any moves that had been undone.
    pub(crate) fn play(&mut self, chosen: Move) -> Result<(), Refusal> {
        let next = self.now().play(chosen)?;
        self.moves.truncate(self.current);
        self.positions.truncate(self.current + 1);
        self.moves.push(chosen);
        self.positions.push(next);
        self.current += 1;
        Ok(())
    }

    /// Every move, including the undone ones, in the notation that [`Self::replay`] reads.
    pub(crate) fn written(&self) -> Vec<String> {
        self.positions.iter().zip(&self.moves).map(|(position, &chosen)| position.notation(chosen)).collect()
    }

    pub(crate) fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The current position.
    pub(crate) fn now(&self) -> &Position {
        &self.positions[self.current]
    }

    /// How many moves lead to the current position.
    pub(crate) fn at(&self) -> usize {
        self.current
    }

    /// Every position, including those after undone moves.
    pub(crate) fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves that lead to the current position, each with the position that it was made in.
    pub(crate) fn played(&self) -> impl DoubleEndedIterator<Item = (&Position, Move)> + ExactSizeIterator {
        let moves = &self.moves[..self.current];
        self.positions.iter().zip(moves.iter().copied())
    }

    /// Goes to the position after this many moves, or to the last position if there are fewer.
    pub(crate) fn seek(&mut self, moves: usize) {
        self.current = moves.min(self.moves.len());
    }

    /// A copy of this game that has only its first `moves` moves.
    pub(crate) fn up_to(&self, moves: usize) -> Self {
        Self { positions: self.positions[..=moves].to_vec(), moves: self.moves[..moves].to_vec(), current: moves }
    }
}
