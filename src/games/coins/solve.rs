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
    let [first, middle @ .., last] = line else {
        return Solution { first: sum, second: 0, left: sum, right: sum, moves: vec![End::Left; line.len()] };
    };
    // Fusing can be done in any order, so the whole line and both openings share the work on its middle.
    let ([first, last], fused_middle) = ([first, last].map(Piece::of), fused(middle.iter().map(Piece::of)));
    let middle = || fused_middle.iter().copied();
    let left = first.worth - play_out(&fused(middle().chain([last])), |_, _| {});
    let right = last.worth - play_out(&fused([first].into_iter().chain(middle())), |_, _| {});
    let mut moves = Vec::with_capacity(line.len());
    let whole = fused([first].into_iter().chain(middle()).chain([last]));
    let lead = play_out(&whole, |end, coins| moves.resize(moves.len() + coins, end));
    Solution { first: (sum + lead) / 2, second: (sum - lead) / 2, left, right, moves }
}

/// How much more the player to move gets from `line` than the other.
pub(super) fn margin(line: &[Coin]) -> i64 {
    play_out(&fused(line.iter().map(Piece::of)), |_, _| {})
}

#[derive(Clone, Copy)]
struct Piece {
    worth: i64,
    coins: usize,
}

impl Piece {
    fn of(coin: &Coin) -> Self {
        Self { worth: (*coin).into(), coins: 1 }
    }
}

fn fused(line: impl Iterator<Item = Piece>) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    for mut piece in line {
        while let &[.., before, middle] = &pieces[..]
            && middle.worth >= before.worth.max(piece.worth)
        {
            piece = Piece {
                worth: before.worth - middle.worth + piece.worth,
                coins: before.coins + middle.coins + piece.coins,
            };
            pieces.truncate(pieces.len() - 2);
        }
        pieces.push(piece);
    }
    pieces
}

/// Tells `take` each run of coins that goes from one end, and returns the margin.
fn play_out(mut pieces: &[Piece], mut take: impl FnMut(End, usize)) -> i64 {
    let (mut lead, mut sign) = (0, 1);
    while let (Some((first, after)), Some((last, before))) = (pieces.split_first(), pieces.split_last()) {
        let (end, piece, others) =
            if first.worth >= last.worth { (End::Left, first, after) } else { (End::Right, last, before) };
        take(end, piece.coins);
        (pieces, lead, sign) = (others, lead + sign * piece.worth, -sign);
    }
    lead
}
