//! Checks that the coach's reasons are true, and as simple as they can be.

use proptest::prelude::*;

use super::{
    explain::{Picture, without_a_twin},
    position::{Nim, Take},
};
use crate::rules::{Explanation, Playable, Solved};

/// `any` is listed twice, so that it is drawn twice as often.
const TAKES: &[&str] = &["any", "any", "1", "1-2", "1-3", "1-5", "2-3", "2-5", "3", "1,3,4", "1,3,5", "2,4,7", "1,4,5"];
const JARGON: [&str; 4] = ["xor", "binary", "Grundy", "nim-sum"];

fn every_bundle_is_paired(values: &[u64]) -> bool {
    (0..8).all(|bit| {
        let bundles = values.iter().filter(|&value| value >> bit & 1 == 1).count();
        bundles % 2 == 0
    })
}

fn is_an_odd_number_of_ones(values: &[u64]) -> bool {
    values.iter().all(|&value| value <= 1) && values.iter().sum::<u64>() % 2 == 1
}

/// Whether the player who has just moved has done what the picture asks. Only the picture's own rule is used.
fn is_as_pictured(picture: Picture, nim: &Nim) -> bool {
    let heaps = nim.heaps();
    let least = nim.takes().least();
    let labels: Vec<u64> = nim.grundy_values().collect();
    match picture {
        Picture::Groups { heap, size, kept } => heaps[heap] >= kept && (heaps[heap] - kept) % size < least,
        Picture::Strip { heap } => nim.is_safe(heaps[heap]),
        Picture::Track => nim.is_safe(heaps[0]),
        Picture::Mirror => without_a_twin(nim).is_empty(),
        Picture::Bundles => every_bundle_is_paired(heaps),
        Picture::LoneTokens => is_an_odd_number_of_ones(heaps),
        Picture::Labels if nim.is_misere_end() => is_an_odd_number_of_ones(&labels),
        Picture::Labels => every_bundle_is_paired(&labels),
    }
}

fn nim(heaps: &[u64], takes: &str, misere: bool) -> Nim {
    Nim::new(heaps.into(), takes.parse().unwrap(), misere).unwrap()
}

#[test]
fn the_reason_is_the_simplest_that_is_true() {
    for (heaps, takes, misere, reason) in [
        (&[14][..], "1-3", false, "3 groups of 4, with 2 spare. Take 2."),
        (&[0, 11], "2-3", false, "2 groups of 5, with too few spare"),
        (&[16], "1-3", true, "Set the last token aside"),
        (&[7], "1,3,5", false, "odd and even"),
        (&[17], "1,3,4", false, "safe to leave 7, 9, 14 or 16. Take 1 to leave 16"),
        (&[4, 7], "any", false, "Take 3 from heap 2, and the two heaps are equal"),
        (&[5, 3, 5, 3], "1,3,4", false, "Every heap has an equal twin"),
        (&[3, 4, 5], "any", false, "One bundle of 2 has no partner. Take 2 from heap 1"),
        (&[1, 1, 5], "any", true, "odd number of lone tokens"),
        (&[6, 9, 11, 5], "1-3", false, "like Nim heaps of 2, 1, 3 and 1"),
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
        takes in prop::sample::select(TAKES),
        misere: bool,
    ) {
        let nim = nim(&heaps, takes, misere);
        prop_assume!(!nim.is_over());
        let Explanation { advice, picture, reasons, .. } = nim.explain(None);
        let is_lost = nim.value() < 0;
        prop_assert_eq!(is_as_pictured(picture, &nim), is_lost);
        prop_assert_eq!(advice.is_none(), is_lost);

        let words = reasons.join(" ");
        prop_assert!(!JARGON.iter().any(|word| words.contains(word)));
        if words.contains("odd and even") {
            // That reason says that it does not matter which move is made.
            prop_assert!(nim.values().iter().all(|&(_, value)| value == nim.value()));
        }

        if let Some(take) = advice {
            let next = nim.play(take).unwrap();
            prop_assert!(next.value() < 0);
            prop_assert!(is_as_pictured(picture, &next));

            let lowers_a_label = |take: Take| {
                let size = heaps[take.heap];
                nim.label_of(size - take.count) < nim.label_of(size)
            };
            if picture == Picture::Labels && nim.winning_moves().any(lowers_a_label) {
                prop_assert!(lowers_a_label(take));
            }
        }
    }
}
