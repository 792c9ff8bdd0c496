//! Fresh boards: the setup screen's row, and a series of games.

use super::Player;
use crate::{
    app::Start,
    math::dice::Seed,
    play::{
        fresh::Fresh,
        round::{MatchSetup, Round},
        saved::SavedRound,
    },
};

/// A game against Perfect on a fresh board.
fn at_fresh_board(game: &str) -> Player {
    Player::new((80, 24), &format!("{game}.difficulty = 'perfect'"), |settings| {
        let setup = MatchSetup { fresh: Fresh::Always, ..settings.setup(game.parse().unwrap()) };
        Start::Game(setup, Some(Seed(1)))
    })
}

/// The position that the screen gives as the game's command.
fn board(player: &mut Player) -> String {
    let screen = player.press("s").text();
    player.press("Esc");
    let (_, command) = screen.split_once("arcade ").unwrap();
    command.split(" --difficulty").next().unwrap().to_owned()
}

#[test]
fn the_menu_suggests_fresh_boards_only_for_a_classic_that_asks_for_them() {
    Player::at_menu((80, 24)).press("@Nim").sees("as set out");
    Player::at_menu((80, 24)).press("@Coins").sees("as set out");

    let mut player = Player::at_menu((80, 24));
    player.press("@Corner").sees("this one, then fresh");
    player.press("Down*2 Right").sees("as set out").press("Left").sees("this one, then fresh");
    player.press("Enter").sees("fresh boards");
    assert_eq!(board(&mut player), "wythoff --heaps 9,12");
    assert_ne!(board(player.press("n")), "wythoff --heaps 9,12");

    player.press("o Down*3 5,7").sees("as set out").press("Enter").does_not_see("fresh");
    assert_eq!(board(player.press("n")), "wythoff --heaps 5,7");
}

#[test]
fn the_players_own_choice_outlasts_a_change_of_variant_and_is_previewed() {
    let mut player = Player::at_menu((80, 24));
    player.press("@Euclid End Right Home Down*2 Right*2").sees("fresh each game").sees("Many choices");
    assert_ne!(board(player.press("Enter")), "euclid --pair 169,70");

    let mut player = Player::at_menu((80, 24));
    let preview = player.press("@Coins End Right").text();
    let coins_in = |screen: &str| screen.lines().skip(3).take(9).find(|line| line.contains('p')).map(words);
    assert_eq!(coins_in(&preview).unwrap(), coins_in(&player.press("Enter").text()).unwrap());
}

fn words(line: &str) -> Vec<String> {
    line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(String::from).collect()
}

#[test]
fn a_seed_repeats_a_series_and_a_swap_is_for_one_board() {
    let series = || {
        let mut player = at_fresh_board("kayles");
        (0..5).map(|_| board(player.press("n"))).collect::<Vec<_>>()
    };
    assert_eq!(series(), series());

    let mut player = at_fresh_board("nim");
    let first = board(&mut player);
    assert_eq!(board(player.press("f").sees("Computer took")), first);
    player.press("n").does_not_see("Computer took");
}

#[test]
fn a_saved_game_goes_on_with_the_same_series() {
    let mut player = at_fresh_board("nim");
    let round: Round = player.press("1").app.shared.saved.clone().unwrap();
    let json = serde_json::to_string(&SavedRound::from(&round)).unwrap();
    let (restored, _) = serde_json::from_str::<SavedRound>(&json).unwrap().open();
    let restored = restored.unwrap();
    assert!(restored.is_fresh);
    assert_eq!(restored.command(), round.command());
    assert_eq!(restored.rematch(Seed(0)).command(), round.rematch(Seed(0)).command());
}
