//! Why one end is better: what greed would uncover, and the odd places against the even.

use super::{
    Coins, End,
    money::{Currency, Money},
};
use crate::rules::{Explanation, Playable, Value};

pub(crate) struct Picture {
    /// The worth of the odd places and of the even ones, where the number of coins lets the mover choose.
    pub(crate) places: Option<[Money; 2]>,
}

/// `values` are those of [`crate::rules::Game::values`], which a caller with a long line may already have.
pub(crate) fn explain(position: &Coins, values: &[(End, Value)]) -> Explanation<End, Picture> {
    let coins = position.coins();
    let best = values.iter().rev().max_by_key(|&&(end, value)| (value, position.appeal(end))).copied();
    let sum_from = |place| coins.iter().skip(place).step_by(2).map(|&coin| i64::from(coin)).sum::<i64>();
    let places = coins.len().is_multiple_of(2).then(|| [sum_from(0), sum_from(1)]);
    let (mut reasons, mut greed_fails) = (Vec::new(), false);
    if let (Some((end, value)), 2..) = (best, coins.len()) {
        let other = if end == End::Left { End::Right } else { End::Left };
        greed_fails = position.appeal(other) > position.appeal(end);
        reasons.push(by_ends(position, [end, other], value - values[other as usize].1));
        reasons.push(match places {
            Some([odd, even]) => by_places(position.currency(), odd - even, end, value - position.lead()),
            None => "With an odd number left, the opponent gets the choice of odd or even places.".into(),
        });
        if value < 0 && value >= position.lead() {
            reasons.push(format!("That cannot make up for being {} behind.", position.money(-position.lead())));
        }
    } else if best.is_some() {
        reasons.push("Only one coin is left.".into());
    }
    let idea = match places {
        _ if greed_fails => "greed",
        Some(_) => "places",
        None => "odd-line",
    };
    Explanation {
        advice: best.map(|(end, _)| end),
        reasons,
        idea,
        picture: Picture { places: places.map(|sums| sums.map(|sum| position.money(sum))) },
    }
}

/// Why `end` is better than `other`, by `cost`.
fn by_ends(position: &Coins, [end, other]: [End; 2], cost: Value) -> String {
    if cost == 0 {
        return "Both ends lead to the same totals.".into();
    }
    let coins = position.coins();
    let behind = |end| if end == End::Left { coins[1] } else { coins[coins.len() - 2] };
    let [taken, passed] = [end, other].map(|end| position.money(position.appeal(end)));
    let subject =
        if passed.amount > taken.amount { format!("The {passed} is tempting, but it") } else { "The other end".into() };
    // What it uncovers is a reason only if that is new, and more than the best move uncovers.
    let is_telling = coins.len() > 2 && behind(other) > behind(end);
    let uncovers = if is_telling { format!(" uncovers {} and", position.money(behind(other))) } else { String::new() };
    format!("Take the {taken} on the {}. {subject}{uncovers} comes out {} worse.", end.word(), position.money(cost))
}

fn by_places(currency: Currency, odd_lead: i64, advised: End, best_gain: Value) -> String {
    let (places, end) = if odd_lead > 0 { ("odd", End::Left) } else { ("even", End::Right) };
    let (gain, best) = (currency.money(odd_lead.abs()), currency.money(best_gain));
    match (odd_lead, gain == best) {
        (0, true) => "The odd and even places left are worth the same.".into(),
        (0, false) => format!("Odd and even places only tie on the coins left; best play gains {best}."),
        (_, true) if end == advised => format!("Keeping to the {places} places gains {gain} on the coins left."),
        (_, true) => {
            format!("Keeping to the {places} places, from the {}, gains {gain} on the coins left.", end.word())
        }
        (_, false) => format!("Best play gains {best} on the coins left; the {places} places alone, only {gain}."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reason_is_given_only_where_it_is_one() {
        let reasons = |line: &[i32]| Coins::new(line).explain().reasons.join(" ");
        assert!(reasons(&[5, 25, 10, 1]).contains("The 5p is tempting, but it uncovers 25p and comes out 22p worse."));
        assert!(
            !reasons(&[1, 5]).contains("uncovers") && !reasons(&[10, 5, 100, 1, 20, 20, 20]).contains("uncovers 5p")
        );
        let against_the_places = reasons(&[50, 5, 100, 200, 10, 2, 20, 1]);
        assert!(against_the_places.ends_with("gains £1.18 on the coins left; the even places alone, only 28p."));
    }
}
