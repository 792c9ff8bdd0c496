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
    let mut moves = Vec::with_capacity(line.len());
    let lead = play_out(line, |end, coins| moves.resize(moves.len() + coins, end));
    let (left, right) = match (line, moves.first()) {
        ([rest @ .., last], Some(End::Left)) => (lead, i64::from(*last) - margin(rest)),
        ([first, rest @ ..], _) => (i64::from(*first) - margin(rest), lead),
        ([], _) => (0, 0),
    };
    let sum: i64 = line.iter().map(|&coin| i64::from(coin)).sum();
    Solution { first: (sum + lead) / 2, second: (sum - lead) / 2, left, right, moves }
}

/// How much more the player to move gets from `line` than the other.
pub(super) fn margin(line: &[Coin]) -> i64 {
    play_out(line, |_, _| {})
}

#[derive(Clone, Copy)]
struct Piece {
    worth: i64,
    coins: usize,
}

/// Tells `take` each run of coins that goes from one end, and returns the margin.
fn play_out(line: &[Coin], mut take: impl FnMut(End, usize)) -> i64 {
    let mut pieces: Vec<Piece> = Vec::new();
    for &coin in line {
        let mut piece = Piece { worth: coin.into(), coins: 1 };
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
    let (mut rest, mut lead, mut sign) = (&pieces[..], 0, 1);
    while let (Some((first, after)), Some((last, before))) = (rest.split_first(), rest.split_last()) {
        let (end, piece, others) =
            if first.worth >= last.worth { (End::Left, first, after) } else { (End::Right, last, before) };
        take(end, piece.coins);
        (rest, lead, sign) = (others, lead + sign * piece.worth, -sign);
    }
    lead
}
