//! Best play in linear time.
//!
//! Where a piece M lies between two no larger, x and y, whoever takes x gives M to the other and then
//! gets y: the three act as one piece worth x − M + y. Fusing until no such three remain leaves a line
//! that falls and then rises, in which taking the larger end is always best.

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
    // Fusing can be done in any order, so the whole line and both openings share the work on its middle.
    let middle = Fusion::of(middle);
    let middle = middle.pieces();
    let left = i64::from(first) - middle.with(End::Right, last).play_out(|_, _| {});
    let right = i64::from(last) - middle.with(End::Left, first).play_out(|_, _| {});
    let mut moves = Vec::with_capacity(line.len());
    let whole = middle.with(End::Left, first).with(End::Right, last);
    let lead = whole.play_out(|end, coins| moves.resize(moves.len() + coins, end));
    Solution { first: (sum + lead) / 2, second: (sum - lead) / 2, left, right, moves }
}

/// How much more the player to move gets from `line` than the other.
pub(super) fn margin(line: &[Coin]) -> i64 {
    Fusion::of(line).pieces().play_out(|_, _| {})
}

/// The line with every peak fused: how many coins make each piece, and its worth.
pub(super) fn pieces(line: &[Coin]) -> Vec<(usize, i64)> {
    let fusion = Fusion::of(line);
    let mut pieces = fusion.pieces();
    std::iter::from_fn(|| pieces.take(End::Left)).map(|piece| (piece.coins, piece.worth)).collect()
}

#[derive(Clone, Copy)]
struct Piece {
    worth: i64,
    coins: usize,
}

impl Piece {
    fn of(coin: Coin) -> Self {
        Self { worth: coin.into(), coins: 1 }
    }

    /// The three as one, if `middle` is a peak.
    fn fused(self, middle: Self, beyond: Self) -> Option<Self> {
        (middle.worth >= self.worth.max(beyond.worth)).then(|| Self {
            worth: self.worth - middle.worth + beyond.worth,
            coins: self.coins + middle.coins + beyond.coins,
        })
    }
}

/// The pieces that are kept in full while a line is fused. A line that soon fuses never has more.
const RECENT: usize = 1024;

/// A line with every peak fused. A coin that stays single costs one byte, since the line already holds its worth.
#[derive(Default)]
struct Fusion<'a> {
    line: &'a [Coin],
    /// How many of the line's coins the pieces hold.
    coins: usize,
    is_fused: Vec<bool>,
    fused: Vec<Piece>,
}

impl<'a> Fusion<'a> {
    fn of(line: &'a [Coin]) -> Self {
        let (mut fusion, mut recent) = (Self { line, ..Self::default() }, Vec::<Piece>::new());
        for &coin in line {
            let mut piece = Piece::of(coin);
            loop {
                if recent.len() < 2 {
                    recent.splice(..0, [fusion.pop(), fusion.pop()].into_iter().rev().flatten());
                }
                let &[.., before, middle] = &recent[..] else { break };
                let Some(fused) = piece.fused(middle, before) else { break };
                piece = fused;
                recent.truncate(recent.len() - 2);
            }
            if recent.len() == RECENT {
                recent.drain(..RECENT / 2).for_each(|piece| fusion.push(piece));
            }
            recent.push(piece);
        }
        recent.into_iter().for_each(|piece| fusion.push(piece));
        fusion
    }

    fn push(&mut self, piece: Piece) {
        self.coins += piece.coins;
        self.is_fused.push(piece.coins > 1);
        if piece.coins > 1 {
            self.fused.push(piece);
        }
    }

    fn pop(&mut self) -> Option<Piece> {
        let piece = if self.is_fused.pop()? { self.fused.pop()? } else { Piece::of(self.line[self.coins - 1]) };
        self.coins -= piece.coins;
        Some(piece)
    }

    fn pieces(&self) -> Pieces<'_> {
        Pieces { line: &self.line[..self.coins], is_fused: &self.is_fused, fused: &self.fused, added: [None; 2] }
    }
}

/// What is left of a [`Fusion`], perhaps with a piece added at either end.
#[derive(Clone, Copy)]
struct Pieces<'a> {
    line: &'a [Coin],
    is_fused: &'a [bool],
    fused: &'a [Piece],
    added: [Option<Piece>; 2],
}

/// Takes `count` items off one end, and gives the outermost.
fn split_off<T: Copy>(items: &mut &[T], end: End, count: usize) -> Option<T> {
    let outermost = *if end == End::Left { items.first() } else { items.last() }?;
    *items = if end == End::Left { &items[count..] } else { &items[..items.len() - count] };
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
                split_off(&mut self.line, end, piece.coins).map(|_| piece)
            }
            Some(false) => split_off(&mut self.line, end, 1).map(Piece::of),
            None => self.added[1 - end as usize].take(),
        }
    }

    /// With one more coin at an end that has had none added.
    fn with(mut self, end: End, coin: Coin) -> Self {
        let (mut piece, mut rest) = (Piece::of(coin), self);
        while let Some(fused) =
            rest.take(end).zip(rest.take(end)).and_then(|(middle, beyond)| piece.fused(middle, beyond))
        {
            (piece, self) = (fused, rest);
        }
        self.added[end as usize] = Some(piece);
        self
    }

    /// Tells `took` each run of coins that goes from one end, and returns the margin.
    fn play_out(mut self, mut took: impl FnMut(End, usize)) -> i64 {
        let (mut lead, mut sign) = (0, 1);
        let mut play = |end, piece: Piece| {
            took(end, piece.coins);
            (lead, sign) = (lead + sign * piece.worth, -sign);
        };
        let (mut left, mut right) = (self.take(End::Left), self.take(End::Right));
        while let (Some(first), Some(last)) = (left, right) {
            if first.worth >= last.worth {
                play(End::Left, first);
                left = self.take(End::Left);
            } else {
                play(End::Right, last);
                right = self.take(End::Right);
            }
        }
        left.or(right).into_iter().for_each(|only| play(End::Left, only));
        lead
    }
}
