//! The pieces on the table, and the moves that the rule gives them.

use std::{collections::HashSet, sync::Arc};

use super::invention::Invention;
use crate::{
    math::rule::{Limits, Piece},
    rules::{Pack, Packed, Solved, Value, nim_sum},
    text::{Refusal, refuse},
};

#[derive(Clone)]
pub(super) struct Table {
    pub(super) game: Arc<Invention>,
    /// A result takes the place of its piece, so the others keep their order.
    pub(super) pieces: Vec<Piece>,
    /// The piece that the last move replaced, and how many pieces replaced it.
    pub(super) last_change: Option<(Piece, usize)>,
}

/// A move: the place of a piece on the table, and the place of a result in that piece's list.
/// Of two equal pieces, only the first is moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Change {
    pub(super) place: usize,
    pub(super) result: usize,
}

impl Pack for Change {
    fn pack(self) -> Packed {
        Packed::new([self.place as u64, self.result as u64, 0])
    }

    fn unpack(packed: Packed) -> Self {
        let [place, result, _] = packed.numbers;
        Self { place: place as usize, result: result as usize }
    }
}

impl Table {
    pub(super) fn new(game: &Arc<Invention>, pieces: Vec<Piece>) -> Self {
        Self { game: Arc::clone(game), pieces, last_change: None }
    }

    /// The same rule, solved anew from another start.
    pub(super) fn solved_from(&self, start: Vec<Piece>, limits: Limits) -> Result<Self, Refusal> {
        let Invention { rule, says, is_misere, .. } = &*self.game;
        let game = Invention::solve(Arc::clone(rule), says.clone(), *is_misere, &start, limits)?;
        game.check_length(&start)?;
        Ok(Self::new(&Arc::new(game), start))
    }

    pub(super) fn width(&self) -> usize {
        self.game.rule.width()
    }

    /// The places of the pieces that can be moved.
    pub(super) fn movable_places(&self) -> Vec<usize> {
        let mut seen = HashSet::new();
        let is_movable = |&place: &usize| seen.insert(self.pieces[place]) && self.game.can_move(self.pieces[place]);
        (0..self.pieces.len()).filter(is_movable).collect()
    }

    /// The pieces that still have a move.
    pub(super) fn live_pieces(&self) -> Vec<Piece> {
        self.pieces.iter().copied().filter(|&piece| self.game.can_move(piece)).collect()
    }

    pub(super) fn changes_at(&self, place: usize) -> impl DoubleEndedIterator<Item = Change> + use<> {
        let count = self.pieces.get(place).map_or(0, |&piece| self.game.results(piece).len());
        (0..count).map(move |result| Change { place, result })
    }

    /// The piece that a move replaces, and what it leaves. There are none if the move is illegal.
    pub(super) fn parts_of(&self, change: Change) -> Option<(Piece, Vec<Piece>)> {
        let &piece = self.pieces.get(change.place)?;
        let result = self.game.results(piece).get(change.result)?.clone();
        (!self.pieces[..change.place].contains(&piece)).then_some((piece, result))
    }

    pub(super) fn labels(&self, pieces: &[Piece]) -> Vec<u64> {
        pieces.iter().map(|&piece| self.game.label(piece)).collect()
    }

    pub(super) fn wins(&self, change: Change) -> bool {
        self.play(change).is_ok_and(|next| next.value() < 0)
    }

    pub(super) fn winning_moves(&self) -> impl Iterator<Item = Change> {
        self.values().into_iter().filter(|&(_, value)| value > 0).map(|(change, _)| change)
    }
}

impl Solved for Table {
    type Move = Change;

    fn moves(&self) -> impl Iterator<Item = Change> {
        self.movable_places().into_iter().flat_map(|place| self.changes_at(place))
    }

    fn play(&self, change: Change) -> Result<Self, Refusal> {
        let Some((piece, result)) = self.parts_of(change) else { refuse!("the rule does not allow that move") };
        let last_change = Some((piece, result.len()));
        let mut pieces = self.pieces.clone();
        pieces.splice(change.place..=change.place, result);
        Ok(Self { game: Arc::clone(&self.game), pieces, last_change })
    }

    fn value(&self) -> Value {
        if self.game.mover_wins(&self.pieces) { 1 } else { -1 }
    }

    fn grundy(&self) -> Option<u64> {
        (!self.game.is_misere).then(|| nim_sum(&self.labels(&self.pieces)))
    }

    fn check_impartial(&self) -> Result<(), Refusal> {
        if self.game.is_misere {
            refuse!("its last move loses");
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        !self.pieces.iter().any(|&piece| self.game.can_move(piece))
    }

    /// Adding up the labels of a result is much quicker than playing the move.
    fn values(&self) -> Vec<(Change, Value)> {
        let sum = self.grundy();
        let mut values = Vec::new();
        for place in self.movable_places() {
            let piece = self.pieces[place];
            for (change, result) in self.changes_at(place).zip(self.game.results(piece).iter()) {
                let wins = match sum {
                    Some(sum) => sum ^ self.game.label(piece) == nim_sum(&self.labels(result)),
                    None => self.wins(change),
                };
                values.push((change, if wins { 1 } else { -1 }));
            }
        }
        values
    }
}
