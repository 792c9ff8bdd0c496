use proptest::prelude::*;

use super::{Nim, explain::Picture};
use crate::rules::{Game, Playable};

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn the_rule_in_each_picture_decides_the_game_and_its_advice_wins(
        heaps in prop::collection::vec(2..12u64, 1..4),
        takes in prop::sample::select(vec!["any", "1", "1-2", "1-3", "1-5", "2-3", "2-5", "1,3,4", "2,4,7", "1,4,5"]),
        misere: bool,
    ) {
        let nim = Nim::new(heaps, takes.parse().unwrap(), misere).unwrap();
        let (explanation, sum) = (nim.explain(), |values: &[u64]| values.iter().fold(0, |sum, value| sum ^ value));
        let is_lost = match explanation.picture {
            Picture::Groups { size, groups, spare, kept } => groups * size + kept == nim.pieces() && spare == 0,
            Picture::NimSum { heaps } => sum(&heaps) == 0,
            Picture::Grundy { strip, heaps, .. } if heaps.len() == 1 => strip[heaps[0] as usize] == u64::from(misere),
            Picture::Grundy { values, .. } => sum(&values) == 0,
            Picture::MisereEnd { values, .. } => values.iter().all(|&value| value <= 1) && sum(&values) == 1,
        };
        prop_assert_eq!(is_lost, nim.value() < 0);
        prop_assert_eq!(explanation.advice.map(|take| nim.play(take).unwrap().value()), (!is_lost).then_some(-1));
    }
}
