//! What must hold of every game.

use arcade::game::{Game, Outcome, Seat, coins::Coins, nim::Nim};
use proptest::{prelude::*, sample::Selector};

fn obeys_the_laws<G: Game>(mut game: G, choices: &[Selector]) {
    assert_eq!(game.turn(), Seat::First);
    let mut ever_legal = Vec::new();
    for choice in choices {
        let legal: Vec<G::Move> = game.moves().collect();
        ever_legal.extend(&legal);
        for option in &ever_legal {
            assert_eq!(game.play(*option).is_ok(), legal.contains(option));
        }
        assert_eq!(game.outcome().is_some(), legal.is_empty());
        if let Some(outcome) = game.outcome() {
            let sign = match outcome {
                Outcome::Won(seat) if seat == game.turn() => 1,
                Outcome::Won(_) => -1,
                Outcome::Drawn => 0,
            };
            return assert_eq!(game.value().signum(), sign);
        }
        assert_eq!(game.values().iter().map(|option| option.1).max(), Some(game.value()));
        let next = game.play(choice.select(legal)).unwrap();
        assert_eq!(next.turn(), game.turn().other());
        game = next;
    }
    panic!("the game did not end");
}

fn choices() -> impl Strategy<Value = Vec<Selector>> {
    prop::collection::vec(any::<Selector>(), 41)
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn nim(heaps in prop::collection::vec(0..11u64, 1..5), (takes, _) in crate::nim::takes(), misere: bool, choices in choices()) {
        obeys_the_laws(Nim::new(heaps, takes, misere).unwrap(), &choices);
    }

    #[test]
    fn coins(line in crate::coins::lines(), choices in choices()) {
        obeys_the_laws(Coins::new(&line), &choices);
    }
}
