//! Climbing the Tower on screen.

use super::Player;
use crate::{
    app::{Event, Start},
    math::dice::Seed,
    play::{opponent::best_moves, round::Round, scores::Run},
    screens::tower::TowerScreen,
    ui::keys::Key,
};

fn in_tower(size: (u16, u16), settings: &str) -> Player {
    Player::new(size, settings, |_| Start::Tower(Some(Seed(7))))
}

impl Player {
    fn floor_game(&self) -> Round {
        self.top_screen::<TowerScreen>().unwrap().round().clone()
    }

    /// Chooses the right seat, and then makes the best moves, or the worst.
    fn play_floor(&mut self, plays_well: bool) -> &mut Self {
        let goes_first = self.floor_game().game().value() > 0;
        self.press(if goes_first == plays_well { "Left Enter" } else { "Right Enter" });
        while !self.floor_game().is_over() {
            let game = self.floor_game().game().clone();
            let worst = game.values().into_iter().min_by_key(|&(_, value)| value).unwrap().0;
            self.point_at(&game, if plays_well { best_moves(&game)[0] } else { worst }).press("Enter");
        }
        self
    }
}

#[test]
fn a_perfect_climb_reaches_the_top_at_any_size() {
    for size in [(80, 24), (40, 12), (160, 48)] {
        let mut player = in_tower(size, "");
        for floor in 1..=12 {
            player.sees(&format!("Floor {floor}")).sees("Lives 3").play_floor(true).sees("You win").press("Enter");
        }
        player.sees("You reached the top").sees("Score 4560").press("Enter").sees("A new best!");
        player.press("Tab").sees("▸1 You").press("s").sees("★★★★★★★★★★★★");
        assert_eq!(player.app.deadline(), None);
    }
}

#[test]
fn every_floor_states_its_whole_rule() {
    for size in [(80, 24), (40, 12)] {
        let mut player = in_tower(size, "");
        for _ in 1..12 {
            let rules = player.floor_game().game().rules();
            let text = player.text().split_whitespace().collect::<Vec<_>>().join(" ");
            assert!(text.contains(&rules), "no {rules:?} in\n{}", player.text());
            player.play_floor(true).press("Enter");
        }
    }
}

#[test]
fn the_end_shows_what_lost_each_life_and_leads_to_its_lesson() {
    let mut player = in_tower((80, 24), "");
    player.play_floor(true).press("Enter");
    while player.top_screen::<TowerScreen>().is_some() {
        player.play_floor(false).press("Enter");
    }
    let text = player.sees("Game over").sees("Lives 0").sees("★  1 Nim").text();
    assert_eq!(text.matches("lost it").count(), 3, "{text}");
    assert_eq!(text.matches("The lesson for it").count(), 3, "{text}");
    assert_eq!(player.app.shared.progress.scores.of(Run::Tower).len(), 1);
    player
        .press("v")
        .sees("Review")
        .press("Esc e")
        .sees("Learn")
        .press("Esc Enter")
        .sees("Today's tower")
        .sees("Lives 3");
}

#[test]
fn leaving_and_coming_back_keeps_the_seat_the_moves_and_the_notebook() {
    let mut player = in_tower((80, 24), "");
    player.play_floor(false).press("Enter Left Enter b Space Esc");
    let before = player.text();
    player.press("Esc").sees("Tower: floor 2").press("@Tower");
    assert_eq!(player.text(), before);
}

#[test]
fn there_is_no_help_and_a_stray_enter_chooses_nothing() {
    let mut player = in_tower((80, 24), "");
    player.press("Enter Enter").sees("Go first").click("Go first").sees("Your turn");
    for key in ['i', 'c', 'u', 'v', 'e', 'f'] {
        assert_eq!(player.app.action(Key::Char(key)), None, "{key}");
    }
    assert_eq!(player.send(Event::Tick).app.deadline(), None);
}

#[test]
fn giving_up_asks_first() {
    let mut player = in_tower((80, 24), "");
    player.play_floor(true).press("Enter n").sees("Give up, and end").press("Esc").sees("Floor 2");
    player.press("n y").sees("Game over").sees("Score 220");
    assert_eq!(player.app.shared.progress.tower.floor_in_play(), None);
}

#[test]
fn the_opponents_do_not_follow_the_settings() {
    let moves = |settings| in_tower((80, 24), settings).play_floor(false).floor_game().history.written();
    assert_eq!(moves(""), moves("levels.easy = { sight = 99, greed = 100, careful = true }"));
}
