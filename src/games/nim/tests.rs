use proptest::prelude::*;

use super::{
    Nim, Take,
    explain::{Picture, without_a_twin},
};
use crate::rules::{Explanation, Playable, Solved};

/// Whether whoever has just moved has done what the picture asks, by nothing but the picture's own rule.
fn is_as_pictured(picture: Picture, nim: &Nim) -> bool {
    let (heaps, least) = (nim.heaps(), nim.takes().least());
    let pair_off =
        |values: &[u64]| (0..8).all(|bit| values.iter().filter(|&value| value >> bit & 1 == 1).count() % 2 == 0);
    let odd_ones = |values: &[u64]| values.iter().all(|&value| value <= 1) && values.iter().sum::<u64>() % 2 == 1;
    let labels: Vec<u64> = nim.grundy_values().collect();
    match picture {
        Picture::Groups { heap, size, kept } => heaps[heap] >= kept && (heaps[heap] - kept) % size < least,
        Picture::Strip { heap } => nim.is_safe(heaps[heap]),
        Picture::Track => nim.is_safe(heaps[0]),
        Picture::Mirror => without_a_twin(nim).is_empty(),
        Picture::Bundles => pair_off(heaps),
        Picture::LoneTokens => odd_ones(heaps),
        Picture::Labels if nim.is_misere_end() => odd_ones(&labels),
        Picture::Labels => pair_off(&labels),
    }
}

fn nim(heaps: &[u64], takes: &str, misere: bool) -> Nim {
    Nim::new(heaps.into(), takes.parse().unwrap(), misere).unwrap()
}

#[test]
fn the_reason_is_the_simplest_that_is_true() {
    for (heaps, takes, misere, reason) in [
        (&[14][..], "1-3", false, "3 groups of 4, with 2 spare. Take 2,"),
        (&[0, 11], "2-3", false, "2 groups of 5, with too few spare"),
        (&[16], "1-3", true, "Set the last aside"),
        (&[7], "1,3,5", false, "odd and even"),
        (&[17], "1,3,4", false, "safe to leave 7, 9, 14 or 16. Take 1 to land on 16"),
        (&[4, 7], "any", false, "Take 3 from heap 2, and the two heaps are equal"),
        (&[5, 3, 5, 3], "1,3,4", false, "Every heap has an equal twin"),
        (&[3, 4, 5], "any", false, "One bundle of 2 has no partner. Take 2 from heap 1"),
        (&[1, 1, 5], "any", true, "odd number of lone tokens"),
        (&[6, 9, 11, 5], "1-3", false, "like Nim heaps of 2, 1, 3, 1"),
    ] {
        let reasons = nim(heaps, takes, misere).explain(None).reasons.join(" ");
        assert!(reasons.contains(reason), "{reasons}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, max_global_rejects: 5000, ..crate::seeded() })]

    #[test]
    fn each_reason_is_true_and_its_move_wins(
        heaps in prop::collection::vec(0..14u64, 1..5),
        takes in prop::sample::select(vec!["any", "any", "1", "1-2", "1-3", "1-5", "2-3", "2-5", "3", "1,3,4", "1,3,5", "2,4,7", "1,4,5"]),
        misere: bool,
    ) {
        let nim = nim(&heaps, takes, misere);
        prop_assume!(!nim.is_over());
        let Explanation { advice, picture, reasons, .. } = nim.explain(None);
        prop_assert_eq!((is_as_pictured(picture, &nim), advice.is_none()), (nim.value() < 0, nim.value() < 0));
        let words = reasons.join(" ");
        prop_assert!(!["xor", "binary", "Grundy", "nim-sum"].iter().any(|word| words.contains(word)));
        if words.contains("odd and even") {
            prop_assert!(nim.values().iter().all(|&(_, value)| value == nim.value()));
        }
        if let Some(take) = advice {
            let next = nim.play(take).unwrap();
            prop_assert!(next.value() < 0 && is_as_pictured(picture, &next));
            let lowers = |take: Take| nim.label_of(heaps[take.heap] - take.count) < nim.label_of(heaps[take.heap]);
            prop_assert!(picture != Picture::Labels || lowers(take) || !nim.winning_moves().any(lowers));
        }
    }
}
