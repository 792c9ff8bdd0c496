//! A game is its start plus its moves; undo is a place in that list.

use crate::{
    rules::{Move, Position},
    text::Refusal,
};

#[derive(Clone, Debug)]
pub(crate) struct History {
    /// One more than there are moves.
    positions: Vec<Position>,
    moves: Vec<Move>,
    at: usize,
}

impl History {
    pub(crate) fn new(start: Position) -> Self {
        Self { positions: vec![start], moves: Vec::new(), at: 0 }
    }

    /// Plays written moves through the rules.
    pub(crate) fn replay(start: Position, moves: &[String]) -> Result<Self, Refusal> {
        let mut history = Self::new(start);
        history.play_written(moves).map(|()| history)
    }

    /// Stops at the first that is illegal.
    pub(crate) fn play_written(&mut self, moves: &[String]) -> Result<(), Refusal> {
        for (number, written) in (1..).zip(moves) {
            let played = self.now().parse_move(written).and_then(|chosen| self.play(chosen));
            played.map_err(|why| Refusal::new(format!("move {number} is illegal: {why}")))?;
        }
        Ok(())
    }

    /// Every move, the undone ones included, as [`Self::replay`] reads them.
    pub(crate) fn written(&self) -> Vec<String> {
        self.positions.iter().zip(&self.moves).map(|(position, &chosen)| position.notation(chosen)).collect()
    }

    pub(crate) fn start(&self) -> &Position {
        &self.positions[0]
    }

    pub(crate) fn now(&self) -> &Position {
        &self.positions[self.at]
    }

    /// How many moves lead to the present position.
    pub(crate) fn at(&self) -> usize {
        self.at
    }

    /// Every position, the undone ones included.
    pub(crate) fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves that lead to the present, each with the position that it was made in.
    pub(crate) fn played(&self) -> impl DoubleEndedIterator<Item = (&Position, Move)> + ExactSizeIterator {
        self.positions.iter().zip(self.moves[..self.at].iter().copied())
    }

    /// Makes a move, and drops whatever had been undone.
    pub(crate) fn play(&mut self, chosen: Move) -> Result<(), Refusal> {
        let next = self.now().play(chosen)?;
        self.moves.truncate(self.at);
        self.moves.push(chosen);
        self.at += 1;
        self.positions.truncate(self.at);
        self.positions.push(next);
        Ok(())
    }

    pub(crate) fn seek(&mut self, at: usize) {
        self.at = at.min(self.moves.len());
    }

    /// This game as far as its first `moves` moves.
    pub(crate) fn up_to(&self, moves: usize) -> Self {
        Self { positions: self.positions[..=moves].to_vec(), moves: self.moves[..moves].to_vec(), at: moves }
    }
}
