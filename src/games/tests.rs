//! Tests that every game must pass. They take the games from [`GAMES`], so a new game is never skipped.

use proptest::{prelude::*, sample::Selector, test_runner::TestCaseResult};

use super::GAMES;
use crate::{
    math::dice::{Purpose, Seed},
    play::{catalog::presets, history::History, puzzle::Puzzle},
    rules::{Cursor, Move, Outcome, Position, Seat, Steered, Variant},
    ui::keys::Action,
};

/// Variants of every game that are small enough to search. They are its candidates for puzzles, won and lost alike.
pub(crate) fn small_variants() -> impl Strategy<Value = Variant> {
    (prop::sample::select(GAMES), 1..=5u8, any::<u64>())
        .prop_map(|(kind, grade, seed)| kind.puzzle(grade, &mut Seed(seed).dice(Purpose::Puzzle)))
        .prop_filter("there is a move", |variant| variant.deal(Seed(0)).outcome().is_none())
}

/// The small variants, and every game's presets.
fn variants() -> impl Strategy<Value = Variant> {
    let presets = GAMES.iter().flat_map(|&kind| presets(kind)).map(|preset| preset.variant.clone());
    prop_oneof![small_variants(), prop::sample::select(presets.collect::<Vec<_>>())]
}

/// Every place that the cursor can be moved to with the keys that the board offers.
fn reachable_cursors(game: &Position) -> Vec<Cursor> {
    let mut reached = vec![game.place_cursor(None).unwrap()];
    let mut waiting = reached.clone();
    while let Some(from) = waiting.pop() {
        let named_actions = game.bindings(Some(from)).into_iter().flat_map(|binding| binding.actions);
        for action in named_actions.filter(|action| !matches!(action, Action::Choose | Action::Digit(_))) {
            if let Some(Steered::Mark(to)) = game.steer(from, action)
                && !reached.contains(&to)
            {
                reached.push(to);
                waiting.push(to);
            }
        }
    }
    reached
}

/// Checks that a position's value is that of its best move, and that every move reads back from its notation.
fn check_moves(game: &Position) -> TestCaseResult {
    let legal = game.moves();
    let values = game.values();
    prop_assert_eq!(values.len(), legal.len());
    let best_value = values.iter().map(|&(_, value)| value).max();
    prop_assert_eq!(best_value, Some(game.value()));
    for option in legal {
        prop_assert_eq!(game.parse_move(&game.notation(option)), Ok(option));
    }
    Ok(())
}

/// Checks a position's Grundy value, if it has one, against the values that its moves lead to.
fn check_grundy_value(game: &Position) -> TestCaseResult {
    prop_assert_eq!(game.grundy().is_some(), game.check_impartial().is_ok());
    let Some(grundy) = game.grundy() else { return Ok(()) };

    let legal = game.moves();
    let reached: Vec<u64> = legal.iter().filter_map(|&option| game.play(option).unwrap().grundy()).collect();
    let smallest_missing = (0..).find(|value| !reached.contains(value));
    prop_assert_eq!(Some(grundy), smallest_missing);
    prop_assert_eq!(grundy == 0, game.value() < 0);

    for target in [0, 1, grundy, grundy + 1] {
        let to_target = legal.iter().zip(&reached).filter(|&(_, &value)| value == target);
        prop_assert!(game.moves_to_grundy(target).eq(to_target.map(|(&option, _)| option)));
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200 * GAMES.len() as u32, ..crate::seeded() })]

    #[test]
    fn moves_values_and_outcomes_agree_all_through_a_game(
        variant in variants(),
        choices in prop::collection::vec(any::<Selector>(), 1..9),
    ) {
        let mut game = variant.deal(Seed(1));
        prop_assert_eq!(game.turn(), Seat::First);
        let most_positions = game.pieces() as usize + 1;
        let mut once_legal: Vec<Move> = Vec::new();
        for choice in choices.iter().cycle().take(most_positions) {
            let legal = game.moves();

            // A move that was legal earlier, and is no longer listed, must be refused.
            once_legal.retain(|option| !legal.contains(option));
            prop_assert!(once_legal.iter().all(|&option| game.play(option).is_err()));
            once_legal.extend(&legal);

            prop_assert_eq!(game.outcome().is_some(), legal.is_empty());
            if legal.is_empty() {
                break;
            }
            check_moves(&game)?;
            check_grundy_value(&game)?;

            let next = game.play(choice.select(legal)).unwrap();
            prop_assert_eq!(next.turn(), game.turn().other());
            game = next;
        }
        let sign_of_value = match game.outcome().expect("a game has no more moves than pieces") {
            Outcome::Won(seat) if seat == game.turn() => 1,
            Outcome::Won(_) => -1,
            Outcome::Drawn => 0,
        };
        prop_assert_eq!(game.value().signum(), sign_of_value);
    }

    #[test]
    fn the_coachs_reasons_are_sentences_that_fit_two_lines(variant in variants()) {
        let game = variant.deal(Seed(1));
        let reasons = &game.analysis().explanation.reasons;
        for reason in reasons {
            prop_assert!(!reason.starts_with(char::is_lowercase) && reason.ends_with('.'), "{reason}");
        }
        let text = reasons.join(" ");
        prop_assert!(textwrap::wrap(&text, 78).len() <= 2, "{text}");
    }

    #[test]
    fn the_keys_reach_every_legal_move_and_no_other(variant in variants()) {
        let game = variant.deal(Seed(1));
        let legal = game.moves();
        let cursors = reachable_cursors(&game);
        let meant: Vec<Move> = cursors.into_iter().filter_map(|cursor| game.meaning(cursor).ok()).collect();
        prop_assert_eq!(meant.len(), legal.len());
        prop_assert!(meant.iter().all(|option| legal.contains(option)));
        for option in legal {
            prop_assert_eq!(game.meaning(game.cursor_on(option)), Ok(option));
        }
    }

    #[test]
    fn a_variant_reads_back_from_its_words_and_from_its_settings(variant in variants(), seed: u64) {
        prop_assert_eq!(&variant.to_string().parse::<Variant>().unwrap(), &variant);
        prop_assert_eq!(&Variant::from_values(variant.kind(), variant.values()).unwrap(), &variant);

        // The variant of a dealt position deals that same position, whatever the seed.
        let dealt = variant.deal(Seed(seed));
        prop_assert_eq!(dealt.variant().deal(Seed(!seed)).layout(), dealt.layout());
    }
}

#[test]
fn every_entry_has_titles_that_fit_a_solve_command_and_a_puzzle() {
    for kind in GAMES {
        assert!(kind.short_title.len() <= 7, "{kind}");
        assert!(kind.title.len() <= 16, "{kind}");
        assert!(kind.commands.iter().any(|command| command.name == "solve"), "{kind}");
        let simplest_puzzle = kind.simplest_puzzle().deal(Seed(0));
        assert!(Puzzle::new(History::new(simplest_puzzle)).is_some(), "{kind}");
    }
}

#[test]
fn a_position_in_words_is_split_as_a_shell_would() {
    for (words, tidy) in [
        ("nim", "nim --heaps 12 --take 1-3 --normal"),
        (" arcade NIM --take=any --heaps '3 4' --misere # mine", "nim --heaps 3,4 --take any --misere"),
        ("coins --line \"5p, £1\"", "coins --line '5p, £1'"),
        ("coins --shuffle --line -5\\ 7", "coins --line '-5p, 7p' --shuffle"),
        ("coins --random 30", "coins --random 30"),
    ] {
        assert_eq!(words.parse::<Variant>().unwrap().to_string(), tidy);
    }
}

#[test]
fn a_faulty_position_in_words_is_refused_with_its_cause() {
    for (words, cause) in [
        ("", "is not a game"),
        ("chess", "'chess' is not a game; use nim"),
        ("nim 3", "'3' is not a rule of nim; use --heaps, --race, --take, --misere or --normal"),
        ("nim --heaps", "--heaps needs a value"),
        ("nim --heaps 3 --heaps 4", "twice"),
        ("nim --misere=no", "takes no value"),
        ("nim --misere --normal", "--normal cannot be used with --misere"),
        ("nim --heaps 201", "--heaps: the limit for a board"),
        ("nim --heaps '3", "a quote is not closed"),
        ("nim --heaps $(true)", "is not a heap"),
        ("coins --file coins.txt", "may not name a file"),
    ] {
        let message = words.parse::<Variant>().unwrap_err().to_string();
        assert!(message.contains(cause), "{words}: {message}");
    }
}
