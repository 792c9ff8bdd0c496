//! Best play in linear time.
//!
//! A peak is a piece M between two pieces x and y that are no larger. Whoever takes x gives M to the other player, and
//! then gets y. So the three act as one piece worth x − M + y, and are fused into it.
//!
//! Once no peak is left, the line falls and then rises. In such a line, taking the larger end is always best.

use super::{Coin, End};

/// A game in which both sides play their best.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The first player's total, in pence.
    pub first: i64,
    /// The second player's total.
    pub second: i64,
    /// The first player's final lead after opening on the left.
    pub left: i64,
    /// The first player's final lead after opening on the right.
    pub right: i64,
    /// Every move of the game.
    pub moves: Vec<End>,
}

/// Solves a line, in time and memory proportional to its length.
///
/// ```
/// let solution = arcade::game::coins::solve(&[100, 50, 1, 10, 5, 20, 200, 2]);
/// assert_eq!((solution.first, solution.second), (306, 82));
/// ```
pub fn solve(line: &[Coin]) -> Solution {
    let sum: i64 = line.iter().map(|&coin| i64::from(coin)).sum();
    let &[first, ref middle @ .., last] = line else {
        return Solution { first: sum, second: 0, left: sum, right: sum, moves: vec![End::Left; line.len()] };
    };
    // Peaks can be fused in any order, so the whole line and both openings share the work on the middle.
    let fused_middle = FusedLine::of(middle);
    let middle = fused_middle.pieces();
    let left = i64::from(first) - middle.with(End::Right, last).margin();
    let right = i64::from(last) - middle.with(End::Left, first).margin();

    let mut moves = Vec::with_capacity(line.len());
    let whole = middle.with(End::Left, first).with(End::Right, last);
    let lead = whole.play_out(|end, coins| moves.resize(moves.len() + coins, end));
    Solution { first: (sum + lead) / 2, second: (sum - lead) / 2, left, right, moves }
}

/// How much more the player to move gets from `line` than the other.
pub(super) fn margin(line: &[Coin]) -> i64 {
    FusedLine::of(line).pieces().margin()
}

/// The line with every peak fused, from left to right.
pub(super) fn fused_pieces(line: &[Coin]) -> Vec<Piece> {
    let fused_line = FusedLine::of(line);
    let mut pieces = fused_line.pieces();
    std::iter::from_fn(|| pieces.take(End::Left)).collect()
}

/// One coin, or a run of coins that acts as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub(super) worth: i64,
    /// How many coins it is made of.
    pub(super) coins: usize,
}

impl Piece {
    fn of(coin: Coin) -> Self {
        Self { worth: coin.into(), coins: 1 }
    }

    /// Fuses this piece with the next two, if `middle` is a peak.
    fn fused(self, middle: Self, beyond: Self) -> Option<Self> {
        let is_peak = middle.worth >= self.worth.max(beyond.worth);
        is_peak.then(|| Self {
            worth: self.worth - middle.worth + beyond.worth,
            coins: self.coins + middle.coins + beyond.coins,
        })
    }
}

/// How many of the latest pieces are kept unpacked while a line is fused. Most lines fuse too soon to have more.
const MOST_RECENT_PIECES: usize = 1024;

/// A line with every peak fused, as a packed stack of pieces.
///
/// A coin that stays single costs only one byte, because the line already holds its worth.
#[derive(Default)]
struct FusedLine<'a> {
    line: &'a [Coin],
    /// How many of the line's coins the pieces hold.
    coins: usize,
    /// For each piece, whether it is more than one coin.
    is_fused: Vec<bool>,
    /// The pieces that are more than one coin, in order.
    fused: Vec<Piece>,
}

impl<'a> FusedLine<'a> {
    fn of(line: &'a [Coin]) -> Self {
        let mut packed = Self { line, ..Self::default() };
        // The top of the stack is kept unpacked, because that is where all the work is done.
        let mut recent: Vec<Piece> = Vec::new();
        for &coin in line {
            let mut piece = Piece::of(coin);
            // Fusing one peak can make another, so go on until the top of the stack is no peak.
            loop {
                if recent.len() < 2 {
                    let nearer = packed.pop();
                    let further = packed.pop();
                    recent.splice(..0, [further, nearer].into_iter().flatten());
                }
                let &[.., beyond, middle] = &recent[..] else { break };
                let Some(fused) = piece.fused(middle, beyond) else { break };
                piece = fused;
                recent.truncate(recent.len() - 2);
            }
            if recent.len() == MOST_RECENT_PIECES {
                recent.drain(..MOST_RECENT_PIECES / 2).for_each(|older| packed.push(older));
            }
            recent.push(piece);
        }
        recent.into_iter().for_each(|piece| packed.push(piece));
        packed
    }

    fn push(&mut self, piece: Piece) {
        self.coins += piece.coins;
        self.is_fused.push(piece.coins > 1);
        if piece.coins > 1 {
            self.fused.push(piece);
        }
    }

    fn pop(&mut self) -> Option<Piece> {
        let is_fused = self.is_fused.pop()?;
        let piece = if is_fused { self.fused.pop()? } else { Piece::of(self.line[self.coins - 1]) };
        self.coins -= piece.coins;
        Some(piece)
    }

    fn pieces(&self) -> Pieces<'_> {
        Pieces { line: &self.line[..self.coins], is_fused: &self.is_fused, fused: &self.fused, added: [None; 2] }
    }
}

/// A view of a [`FusedLine`] that is cheap to copy. Pieces can be taken from either end of it.
#[derive(Clone, Copy)]
struct Pieces<'a> {
    line: &'a [Coin],
    is_fused: &'a [bool],
    fused: &'a [Piece],
    /// An extra piece at the left end, and one at the right.
    added: [Option<Piece>; 2],
}

/// Takes `count` items off one end, and returns the outermost of them.
fn split_off<T: Copy>(items: &mut &[T], end: End, count: usize) -> Option<T> {
    let outermost = match end {
        End::Left => *items.first()?,
        End::Right => *items.last()?,
    };
    *items = match end {
        End::Left => &items[count..],
        End::Right => &items[..items.len() - count],
    };
    Some(outermost)
}

impl Pieces<'_> {
    #[inline]
    fn take(&mut self, end: End) -> Option<Piece> {
        if let Some(added) = self.added[end as usize].take() {
            return Some(added);
        }
        match split_off(&mut self.is_fused, end, 1) {
            Some(true) => {
                let piece = split_off(&mut self.fused, end, 1)?;
                split_off(&mut self.line, end, piece.coins)?;
                Some(piece)
            }
            Some(false) => split_off(&mut self.line, end, 1).map(Piece::of),
            // Only a piece that was added at the far end can be left.
            None => self.added[end.other() as usize].take(),
        }
    }

    /// Adds a coin at one end, and fuses the peaks that this makes. Each end can be added to only once.
    fn with(mut self, end: End, coin: Coin) -> Self {
        let mut piece = Piece::of(coin);
        loop {
            // Look ahead in a copy, so that the two pieces stay if they do not fuse.
            let mut rest = self;
            let Some(middle) = rest.take(end) else { break };
            let Some(beyond) = rest.take(end) else { break };
            let Some(fused) = piece.fused(middle, beyond) else { break };
            piece = fused;
            self = rest;
        }
        self.added[end as usize] = Some(piece);
        self
    }

    /// How much more the player to move gets than the other.
    fn margin(self) -> i64 {
        self.play_out(|_, _| {})
    }

    /// Always takes the larger end, and returns the margin. `on_take` is told each piece's end and number of coins.
    fn play_out(mut self, mut on_take: impl FnMut(End, usize)) -> i64 {
        let mut lead = 0;
        // Every piece has an odd number of coins, so the players take pieces in turn.
        let mut sign = 1;
        let mut play = |end, piece: Piece| {
            on_take(end, piece.coins);
            lead += sign * piece.worth;
            sign = -sign;
        };
        let mut left = self.take(End::Left);
        let mut right = self.take(End::Right);
        while let (Some(first), Some(last)) = (left, right) {
            if first.worth >= last.worth {
                play(End::Left, first);
                left = self.take(End::Left);
            } else {
                play(End::Right, last);
                right = self.take(End::Right);
            }
        }
        if let Some(only) = left.or(right) {
            play(End::Left, only);
        }
        lead
    }
}
