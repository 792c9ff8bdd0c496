//! Rush, played on its screens.

use super::Player;
use crate::{
    app::{Effect, Save, Start},
    games::GAMES,
    math::dice::Seed,
    play::{
        progress::Change,
        rush::{Plan, STANDARD_SECONDS},
    },
    rules::Position,
    screens::rush::RushScreen,
};

fn nim_plan() -> Plan {
    Plan { seed: None, games: vec![GAMES[0]], seconds: STANDARD_SECONDS }
}

fn start(plan: Plan) -> Player {
    Player::new((80, 24), "", |_| Start::Rush(plan))
}

impl Player {
    fn rush_question(&self) -> Position {
        self.top_screen::<RushScreen>().unwrap().rush.question().game.clone()
    }

    fn answer_rush(&mut self, is_right: bool) -> &mut Self {
        let game = self.rush_question();
        let (option, _) = game.values().into_iter().find(|&(_, value)| (value > 0) == is_right).unwrap();
        self.point_at(&game, option).press("Enter")
    }

    /// Waits a second at a time, since a longer gap between ticks means that the program was stopped.
    fn wait_seconds(&mut self, seconds: u64) -> &mut Self {
        for _ in 0..seconds {
            self.wait(1000);
        }
        self
    }

    fn scores_saved(&self) -> usize {
        self.saves.iter().filter(|save| matches!(save, Save::Result(Change::Score { .. }))).count()
    }
}

#[test]
fn a_run_is_scored_and_its_misses_can_be_studied() {
    let mut player = start(nim_plan());
    player.sees("3:00").sees("Score 0").answer_rush(true).sees("Score 1").sees("Right");
    player.answer_rush(false).sees("2:50").sees("fails. Taking").press("1 2 Enter").wait(1800).sees("2:50");
    player.wait_seconds(169).sees("0:01").wait(1000).sees("Time is up").sees("Score 1").sees("A new best!");
    assert_eq!(player.scores_saved(), 1);
    assert_eq!(player.app.deadline(), None);

    player.wait(1000).click("See your miss").sees("Miss 1 of 1").sees("Taking 1 is beaten by taking 2").sees("Answer:");
    player.click("Lesson:").does_not_see("Miss 1").press("Esc Esc").click("Play again").sees("Score 0").sees("best 1");
}

#[test]
fn the_phrases_and_the_rule_are_text_in_every_game_at_the_least_size_and_in_ascii() {
    for &kind in GAMES {
        let plan = Plan { seed: Some(Seed(1)), games: vec![kind], seconds: 2 };
        let mut player = Player::new((40, 12), "ui.ascii = true", |_| Start::Rush(plan));
        let rules = player.rush_question().rules();
        player.sees(rules.rsplit(' ').next().unwrap()).answer_rush(true).sees("Score 1");
        player.wait_seconds(2).sees("Time is up").sees("Score 1");
    }
}

#[test]
fn an_illegal_move_and_a_spare_enter_cost_nothing() {
    let mut player = start(nim_plan());
    player.answer_rush(true).press("Enter").sees("Nothing is marked").sees("3:00").sees("combo 1");
}

#[test]
fn a_change_of_game_is_announced() {
    let mut player = start(Plan { games: GAMES[..2].into(), ..nim_plan() });
    for _ in 0..4 {
        player.does_not_see("NEW GAME").answer_rush(true);
    }
    player.sees("NEW GAME").answer_rush(true).does_not_see("NEW GAME").sees("5 seconds back").sees("3:05");
}

#[test]
fn a_pause_and_the_help_page_hide_the_board_and_stop_the_clock() {
    for (away, back) in [("Esc", "Enter"), ("Space", "Space"), ("?", "Esc Enter")] {
        let mut player = Player::new((160, 48), "", |_| Start::Rush(nim_plan()));
        player.wait_seconds(5).sees("tokens left").press(away).does_not_see("tokens left");
        assert_eq!(player.app.deadline(), None);
        player.wait(600_000).press(back).sees("tokens left");
        player.sees("2:55");
    }
}

#[test]
fn a_run_comes_back_paused_after_the_program_was_stopped() {
    let mut player = start(nim_plan());
    player.wait(600_000).sees("Paused").sees("2:59").does_not_see("tokens left");
}

#[test]
fn keys_on_their_way_do_not_dismiss_the_end() {
    let mut player = start(Plan { seconds: 1, ..nim_plan() });
    player.wait(1000);
    for _ in 0..15 {
        player.press("Enter Esc n").wait(100).sees("Time is up");
    }
    player.wait(300).press("Enter").sees("0:01");
}

#[test]
fn only_a_standard_run_with_a_score_enters_the_table() {
    let runs = [
        (Plan { seed: Some(Seed(1)), ..nim_plan() }, true, "chosen seed"),
        (Plan { seconds: 60, ..nim_plan() }, true, "180 seconds"),
        (nim_plan(), false, "A score of 0"),
    ];
    for (plan, is_right, reason) in runs {
        let mut player = start(plan);
        player
            .answer_rush(is_right)
            .press("Esc Esc")
            .sees("again ends the run")
            .press("Esc")
            .sees(reason)
            .does_not_see("new best");
        assert_eq!(player.scores_saved(), 0);
    }
}

#[test]
fn questions_are_dealt_ahead_and_are_the_same_if_the_worker_is_slow() {
    let plan = Plan { seed: Some(Seed(4)), games: Vec::new(), ..nim_plan() };
    let mut prompt = start(plan.clone());
    let mut slow = start(plan);
    assert!(prompt.work.iter().any(|effect| matches!(effect, Effect::Work(..))));
    for number in 0..20 {
        assert_eq!(prompt.rush_question().variant(), slow.rush_question().variant());
        prompt.finish_work().answer_rush(true);
        slow.answer_rush(true);
        if number % 7 == 6 {
            slow.finish_work();
        }
    }
}

#[test]
fn the_lobby_starts_a_run_of_the_ticked_games() {
    let mut player = Player::at_menu((80, 24));
    player.press("@Rush").sees("[✓] Nim").sees("[✓] Coins").sees("[ ] Chomp");
    assert_eq!(player.app.deadline(), None);
    player.press("Space Down Space Enter").sees("Tick at least one game");
    player.click("Chomp").click("starts the clock").sees("Rush › Chomp").sees("3:00");
    player.press("Esc*3").click("Choose games").sees("[✓] Chomp").sees("[ ] Nim");
}
