//! Who wins when the last move loses. Pieces then have no values that add up, so whole tables are searched.

use std::sync::Arc;

use foldhash::HashMap;

use super::{
    Rule,
    moves::MoveFinder,
    piece::Piece,
    work::{Limits, Trouble, Work},
};

/// Building a table and looking it up takes about as long as trying this many moves alone, and one more for each piece.
const COST_OF_A_TABLE: u64 = 4;
/// A table that is kept takes about as much memory as this many pieces, besides its own.
const ROOM_FOR_A_TABLE: u64 = 3;

/// The rule must have no loop among the pieces that are searched.
pub(crate) struct MisereSearch {
    rule: Arc<Rule>,
    finder: MoveFinder,
    /// Whether the player to move wins each table. A table is in rising order, and has only pieces that can move.
    wins: HashMap<Box<[Piece]>, bool>,
    can_move: HashMap<Piece, bool>,
    /// The memory that the tables take, in pieces.
    room_used: u64,
}

impl MisereSearch {
    pub(crate) fn new(rule: &Arc<Rule>, limits: Limits) -> Self {
        let finder = MoveFinder::new(Work::new(limits));
        Self { rule: Arc::clone(rule), finder, wins: HashMap::default(), can_move: HashMap::default(), room_used: 0 }
    }

    /// It also solves every table that can follow, so asking about those takes no more work.
    pub(crate) fn mover_wins(&mut self, pieces: &[Piece]) -> Result<bool, Trouble> {
        let mut start = Vec::new();
        self.add_pieces(&mut start, pieces.iter().copied())?;
        let mut stack = vec![start.clone()];
        let mut room_on_stack = room_for(&start);
        while let Some(table) = stack.last() {
            let unsolved = if self.wins.contains_key(&table[..]) { Vec::new() } else { self.try_to_solve(table)? };
            if unsolved.is_empty() {
                room_on_stack -= room_for(table);
                stack.pop();
            }
            room_on_stack += unsolved.iter().map(|table| room_for(table)).sum::<u64>();
            stack.extend(unsolved);
            self.check_room(room_on_stack)?;
        }
        Ok(self.wins[&start[..]])
    }

    /// Solves a table if all that it leads to is solved. If not, it returns those that are not, the smallest last.
    fn try_to_solve(&mut self, table: &[Piece]) -> Result<Vec<Vec<Piece>>, Trouble> {
        let mut wins = table.is_empty();
        let mut unsolved = Vec::new();
        let mut room_for_unsolved = 0;
        let mut next = Vec::new();
        for (index, &piece) in
            table.iter().enumerate().filter(|&(index, piece)| index == 0 || table[index - 1] != *piece)
        {
            for result in self.finder.results(&self.rule, piece)?.into_iter().rev() {
                self.finder.work.spend_alone(COST_OF_A_TABLE + table.len() as u64)?;
                next.clear();
                next.extend_from_slice(table);
                next.remove(index);
                self.add_pieces(&mut next, result.into_iter())?;
                if let Some(&opponent_wins) = self.wins.get(&next[..]) {
                    wins |= !opponent_wins;
                } else {
                    room_for_unsolved += room_for(&next);
                    self.check_room(room_for_unsolved)?;
                    unsolved.push(next.clone());
                }
            }
        }
        if unsolved.is_empty() {
            self.room_used += room_for(table);
            self.wins.insert(table.into(), wins);
        }
        Ok(unsolved)
    }

    fn add_pieces(&mut self, table: &mut Vec<Piece>, pieces: impl Iterator<Item = Piece>) -> Result<(), Trouble> {
        for piece in pieces {
            if self.can_move(piece)? {
                table.insert(table.partition_point(|&other| other < piece), piece);
            }
        }
        Ok(())
    }

    fn can_move(&mut self, piece: Piece) -> Result<bool, Trouble> {
        if let Some(&can_move) = self.can_move.get(&piece) {
            return Ok(can_move);
        }
        let mut can_move = false;
        self.finder.each_batch(&self.rule, piece, &mut |_, _| {
            can_move = true;
            Ok(())
        })?;
        self.room_used += 1;
        self.can_move.insert(piece, can_move);
        Ok(can_move)
    }

    fn check_room(&self, more: u64) -> Result<(), Trouble> {
        let limit = self.finder.work.limits.most_pieces;
        if self.room_used + more > limit { Err(Trouble::TooManyPieces(limit / (ROOM_FOR_A_TABLE + 1))) } else { Ok(()) }
    }
}

fn room_for(table: &[Piece]) -> u64 {
    ROOM_FOR_A_TABLE + table.len() as u64
}
