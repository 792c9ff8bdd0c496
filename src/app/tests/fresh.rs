//! Fresh boards: the setup screen's row, a series of games, and the badges that they earn.

use super::Player;
use crate::{
    app::Start,
    math::dice::Seed,
    play::{
        fresh::Fresh,
        round::{MatchSetup, Round},
        saved::SavedRound,
    },
    screens::game::GameScreen,
};

/// A game against Perfect on a fresh board.
fn at_fresh_board(game: &str) -> Player {
    Player::new((80, 24), &format!("{game}.difficulty = 'perfect'"), |settings| {
        let setup = MatchSetup { fresh: Fresh::Always, ..settings.setup(game.parse().unwrap()) };
        Start::Game(setup, Some(Seed(1)))
    })
}

fn round(player: &Player) -> Round {
    player.top_screen::<GameScreen>().unwrap().round().clone()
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
    player.press("Enter").sees("Classic, fresh");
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

/// Makes the best move on each of the player's turns, until the game is over.
fn play_well(player: &mut Player) -> &mut Player {
    while !round(player).is_over() {
        let round = round(player);
        player.point_at(round.game(), round.hint().unwrap()).press("Enter");
    }
    player
}

/// Takes the seat that is to win or lose, before any move, and plays the board out.
fn play_board(player: &mut Player, is_to_win: bool) -> &mut Player {
    if (round(player).game().value() > 0) != is_to_win {
        player.press("f");
    }
    play_well(player)
}

#[test]
fn beating_perfect_earns_a_badge_and_three_fresh_boards_earn_another_for_good() {
    let mut player = at_fresh_board("nim");
    play_board(&mut player, true).sees("☆ A new badge!");
    play_board(player.press("n"), true).sees("2 of 3");
    play_board(player.press("n"), true).sees("★ A new badge!");
    play_board(player.press("n"), false).sees("Computer wins");
    player.press("Esc").sees(" ★").press("@Nim Esc").sees("★ You beat Perfect");
    player.size = (40, 12);
    player.wait(0).sees("Nim ★");
}

#[test]
fn a_loss_or_help_or_walking_away_ends_a_run_of_fresh_boards() {
    let spoilers: [fn(&mut Player); 3] = [
        |player| _ = play_board(player, false),
        |player| _ = play_board(player.press("i"), true),
        |player| _ = player.press("1"),
    ];
    for spoil in spoilers {
        let mut player = at_fresh_board("nim");
        play_board(&mut player, true).press("n");
        play_board(&mut player, true).press("n");
        spoil(&mut player);
        play_board(player.press("n"), true).does_not_see("★ A new badge!");
        player.press("Esc @Nim Esc").sees("1 so far");
    }
}

#[test]
fn a_board_that_has_been_played_on_is_no_longer_fresh() {
    let mut player = at_fresh_board("nim");
    play_board(&mut player, false).press("f");
    play_well(&mut player).sees("☆ A new badge!");
    player.press("Esc @Nim Esc").sees("0 so far");
}
