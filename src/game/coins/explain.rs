//! Why one end is better: what greed would uncover, and the odd places against the even.

use super::{Coins, End, Money};
use crate::game::{self, Explanation, Playable, Value};

pub(crate) struct Picture {
    /// The worth of the odd places and of the even ones, where the number of coins lets the mover choose.
    pub(crate) places: Option<[i64; 2]>,
    /// Whether the larger end is the worse move.
    pub(crate) greed_fails: bool,
}

/// `values` are those of [`game::Game::values`], which a caller with a long line may already have.
pub(crate) fn explain(position: &Coins, values: &[(End, Value)]) -> Explanation<End> {
    let coins = position.coins();
    let best = values.iter().rev().max_by_key(|&&(end, value)| (value, position.appeal(end))).copied();
    let sum_from = |place| coins.iter().skip(place).step_by(2).map(|&coin| i64::from(coin)).sum::<i64>();
    let places = coins.len().is_multiple_of(2).then(|| [sum_from(0), sum_from(1)]);
    let (mut reasons, mut greed_fails) = (Vec::new(), false);
    if let (Some((end, value)), &[_, second, ..], &[.., next_to_last, _]) = (best, coins, coins) {
        let (other, uncovered) = if end == End::Left { (End::Right, next_to_last) } else { (End::Left, second) };
        let cost = value - values[other as usize].1;
        let [taken, passed] = [end, other].map(|end| Money(position.appeal(end)));
        greed_fails = passed.0 > taken.0;
        reasons.push(match cost {
            0 => "Both ends lead to the same totals.".into(),
            _ if greed_fails => format!(
                "Take the {taken} on the {}. The {passed} is tempting, but it uncovers {} and ends {} worse.",
                end.word(),
                Money(uncovered.into()),
                Money(cost)
            ),
            _ => format!(
                "Take the {taken} on the {}. The other end uncovers {} and ends {} worse.",
                end.word(),
                Money(uncovered.into()),
                Money(cost)
            ),
        });
        reasons.push(match places {
            Some([odd, even]) => by_places(odd, even, value - position.lead()),
            None => "With an odd number left, the opponent gets the choice of odd or even places.".into(),
        });
    } else if best.is_some() {
        reasons.push("Only one coin is left.".into());
    }
    Explanation {
        advice: best.map(|(end, _)| end),
        reasons,
        picture: game::Picture::Coins(Picture { places, greed_fails }),
    }
}

fn by_places(odd: i64, even: i64, best_gain: i64) -> String {
    let gain = (odd - even).abs();
    let better = if best_gain > gain { format!("; best play gains {}", Money(best_gain)) } else { String::new() };
    let (places, end) = if odd > even { ("odd", "left") } else { ("even", "right") };
    match gain {
        0 => format!("Odd and even places are worth the same{better}."),
        _ => format!("Keeping to the {places} places, from the {end}, gains {}{better}.", Money(gain)),
    }
}
