//! Fresh boards: a new start for each game, like the one that was chosen, which either seat is as likely to win.

use super::catalog::preset_of;
use crate::{
    math::dice::{Purpose, Seed},
    rules::{Position, Variant},
    text::words,
};

words! {
    /// Which games of a series get a fresh board.
    pub(crate) enum Fresh { Never = "never", AfterFirstGame = "after-first-game", Always = "always" }
}

impl Fresh {
    /// What the setup screen suggests for a variant.
    pub(crate) fn usual_for(variant: &Variant) -> Self {
        if preset_of(variant).is_some_and(|preset| preset.then_fresh) { Self::AfterFirstGame } else { Self::Never }
    }
}

/// A start like those of `original`, and other than `previous`.
///
/// The winner is drawn first, and then a start is sought that suits it. Some rules have none, as when a whole heap may
/// be taken at once. Any other start will then do, and failing that the original's own.
pub(crate) fn deal(original: &Variant, seed: Seed, previous: Option<&Position>) -> Position {
    let mut dice = seed.dice(Purpose::Deal);
    let starter_wins = dice.chance(1, 2);
    let previous = previous.map(|start| start.variant());
    let is_new = |start: &Position| previous.as_ref().is_none_or(|previous| *previous != start.variant());

    let mut second_best = None;
    for start in original.fresh(starter_wins, &mut dice).filter(|start| !start.is_over()) {
        let suits_winner = if starter_wins { start.value() > 0 } else { start.value() < 0 };
        if suits_winner && is_new(&start) {
            return start;
        }
        if second_best.is_none() && is_new(&start) {
            second_best = Some(start);
        }
    }
    second_best.unwrap_or_else(|| original.deal(seed))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{games::GAMES, play::catalog::presets, text::joined};

    /// The boards of a series of games.
    fn series(original: &Variant, seeds: std::ops::Range<u64>) -> Vec<Position> {
        let mut boards = Vec::new();
        for seed in seeds {
            boards.push(deal(original, Seed(seed), boards.last()));
        }
        boards
    }

    fn assert_playable_and_varied(original: &Variant, boards: &[Position]) {
        for (board, next) in boards.iter().zip(&boards[1..]) {
            assert!(!board.is_over(), "{board:?}");
            assert_ne!(board.variant(), next.variant(), "like {original}");
            // Reading it back checks the limits of a board.
            assert_eq!(board.variant().to_string().parse(), Ok(board.variant()));
        }
    }

    #[test]
    fn every_preset_deals_boards_of_its_own_size_that_either_seat_may_win() {
        for preset in GAMES.iter().flat_map(|&kind| presets(kind)) {
            let original = &preset.variant;
            let boards = series(original, 0..300);
            assert_playable_and_varied(original, &boards);

            let percent_won = boards.iter().filter(|board| board.value() > 0).count() / 3;
            let size = original.deal(Seed(0)).pieces();
            let mean_size = boards.iter().map(|board| board.pieces()).sum::<u64>() / 300;
            println!("{percent_won}% won by the starter, size {mean_size} for {size}: {original}");
            assert!((40..=60).contains(&percent_won), "{percent_won}% like {original}");
            assert!((size / 2..=size * 2).contains(&mean_size), "size {mean_size} like {original}");
        }
    }

    #[test]
    fn the_smallest_and_largest_boards_deal_others_within_the_limits() {
        for words in include_str!("../../tests/samples/fresh/limits.txt").lines() {
            let original: Variant = words.parse().unwrap();
            assert_playable_and_varied(&original, &series(&original, 0..6));
        }
    }

    #[test]
    fn a_seeds_fresh_boards_never_change() {
        let sample = include_str!("../../tests/samples/fresh/series.txt").replace("\r\n", "\n");
        for pinned in sample.trim_end().split("\n\n") {
            let original = pinned.lines().next().unwrap();
            let boards = series(&original.parse().unwrap(), 2026..2030).into_iter().map(|board| board.variant());
            assert_eq!(format!("{original}\n{}", joined(boards, "\n")), pinned);
        }
    }
}
