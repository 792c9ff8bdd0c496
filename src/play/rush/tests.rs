//! Tests of a run's clock, combo and questions, and of whether guessing pays.

use std::{collections::HashSet, time::Duration};

use super::{CORRECTION_TIME, Novelty, Plan, Question, Rush, STANDARD_SECONDS, Stage, Supply, dealer::BATCH_SIZE};
use crate::{
    games::{FIRST_GAMES, GAMES},
    math::dice::{Purpose, Seed},
    play::{
        learn::Course,
        progress::{Change, Progress},
    },
    rules::{Kind, Move},
};

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn start(games: &[Kind]) -> Rush {
    let plan = Plan { seed: None, games: games.into(), seconds: STANDARD_SECONDS };
    Rush::start(&plan, Seed(1), Duration::ZERO)
}

fn usual_games(progress: &Progress) -> Vec<Kind> {
    Plan::default().with_default_games(progress).games
}

fn right(question: &Question) -> Move {
    question.solution().unwrap()
}

fn wrong(question: &Question) -> Move {
    question.game.moves().into_iter().find(|option| !question.answers.contains(option)).unwrap()
}

fn answer(rush: &mut Rush, choose: fn(&Question) -> Move, now: Duration) {
    rush.answer(choose(rush.question()), now).unwrap();
}

fn positions(supply: &mut Supply, count: usize) -> Vec<String> {
    (0..count).map(|_| supply.take().game.variant().to_string()).collect()
}

#[test]
fn every_fifth_right_answer_in_a_row_gives_five_seconds() {
    let mut rush = start(FIRST_GAMES);
    let mut readings = Vec::new();
    for _ in 0..10 {
        answer(&mut rush, right, seconds(20));
        readings.push(rush.seconds_left(seconds(20)));
    }
    assert_eq!(readings, [160, 160, 160, 160, 165, 165, 165, 165, 165, 170]);
    assert_eq!((rush.score(), rush.combo(), rush.bar()), (10, 10, 5));
}

#[test]
fn a_miss_costs_ten_seconds_and_the_combo_and_nothing_hurries_its_correction() {
    let mut rush = start(FIRST_GAMES);
    answer(&mut rush, right, seconds(1));
    answer(&mut rush, wrong, seconds(2));
    answer(&mut rush, right, seconds(3));
    assert_eq!((rush.score(), rush.combo(), rush.longest_combo()), (1, 0, 1));
    assert_eq!(rush.seconds_left(seconds(3)), 168);

    let after = seconds(2) + CORRECTION_TIME;
    assert_eq!(rush.next_change(seconds(3)), Some(after));
    answer(&mut rush, right, after);
    assert_eq!((rush.score(), rush.seconds_left(after)), (2, 168));
}

#[test]
fn a_pause_stops_the_clock_and_a_late_answer_does_not_count() {
    let mut rush = start(FIRST_GAMES);
    rush.pause(seconds(30));
    answer(&mut rush, right, seconds(40));
    assert_eq!(rush.next_change(seconds(40)), None);
    rush.resume(seconds(1000));
    assert_eq!(rush.next_change(seconds(1000)), Some(seconds(1001)));
    answer(&mut rush, right, seconds(1150));
    assert_eq!((rush.stage(), rush.score()), (Stage::TimeIsUp, 0));
}

#[test]
fn a_miss_in_the_last_seconds_is_shown_before_the_end() {
    let mut rush = start(FIRST_GAMES);
    answer(&mut rush, wrong, seconds(175));
    assert!(matches!(rush.stage(), Stage::Correcting { .. }));
    rush.advance(seconds(175) + CORRECTION_TIME);
    assert_eq!(rush.stage(), Stage::TimeIsUp);
}

#[test]
fn a_game_lasts_for_a_batch_and_its_rule_seldom_changes_within_one() {
    let mut rush = start(GAMES);
    let mut rule_changes = 0;
    for number in 1..2 * GAMES.len() * BATCH_SIZE {
        answer(&mut rush, right, Duration::ZERO);
        assert_eq!(rush.novelty() == Some(Novelty::Game), number % BATCH_SIZE == 0);
        rule_changes += usize::from(rush.novelty() == Some(Novelty::Rule));
    }
    assert!(rule_changes <= 2, "{rule_changes}");
}

#[test]
fn questions_grow_and_do_not_repeat() {
    for &kind in GAMES {
        let mut supply = Supply::new(&[kind], Seed(3));
        let games: Vec<_> = (0..48).map(|_| supply.take().game).collect();
        let different: HashSet<String> = games.iter().map(|game| game.variant().to_string()).collect();
        assert_eq!(different.len(), games.len(), "{kind}");
        let pieces: Vec<u64> = games.iter().map(|game| game.pieces()).collect();
        assert!(pieces[..8].iter().sum::<u64>() < pieces[40..].iter().sum(), "{kind}: {pieces:?}");
    }
}

#[test]
fn batches_that_come_early_or_late_change_nothing() {
    let expected = positions(&mut Supply::new(FIRST_GAMES, Seed(2)), 16);
    let mut supply = Supply::new(FIRST_GAMES, Seed(2));
    let late = supply.job();
    let mut dealt = positions(&mut supply, 5);
    supply.add(late());
    supply.add(supply.job()());
    dealt.extend(positions(&mut supply, 11));
    assert_eq!(dealt, expected);
}

#[test]
fn a_seeds_questions_never_change() {
    let plan = Plan { seed: Some(Seed(7)), games: Vec::new(), seconds: 1 }.with_default_games(&Progress::default());
    let dealt = positions(&mut Supply::new(&plan.games, Seed(7)), 56);
    let pinned: Vec<&str> = include_str!("../../../tests/samples/rush.txt").lines().collect();
    assert_eq!(dealt, pinned);
}

#[test]
fn the_usual_games_are_those_met_or_else_those_of_the_daily() {
    let mut progress = Progress::default();
    assert_eq!(usual_games(&progress), GAMES[..2]);
    let lesson = Course::BuiltIn.lessons().find(|lesson| lesson.topic() == Some(GAMES[4].name)).unwrap();
    progress.apply(&Change::Lesson { lesson: lesson.key.clone(), stars: 1 });
    assert_eq!(usual_games(&progress), [GAMES[4]]);
}

/// The score of a standard run by a player who takes `pace` over each answer.
fn score_of(supply: &Supply, pace: Duration, mut choose: impl FnMut(&Question) -> Move) -> u32 {
    let mut rush = Rush::asking_from(supply.clone(), seconds(STANDARD_SECONDS));
    let mut now = Duration::ZERO;
    while rush.stage() != Stage::TimeIsUp {
        now += pace;
        rush.answer(choose(rush.question()), now).unwrap();
        if let Stage::Correcting { until, .. } = rush.stage() {
            now = until;
            rush.advance(now);
        }
    }
    rush.score()
}

/// `cargo test guessing -- --nocapture` prints the figures.
#[test]
fn guessing_at_full_speed_scores_less_than_taking_care() {
    let mut choices = vec![usual_games(&Progress::default()), FIRST_GAMES.into()];
    choices.extend(GAMES.iter().map(|&kind| vec![kind]));
    for games in choices {
        let mut guessed = Vec::new();
        let mut careful = u32::MAX;
        for seed in (0..10).map(Seed) {
            // Dealing is the slow part, so many runs share each seed's questions.
            let mut supply = Supply::new(&games, seed);
            for _ in 0..10 {
                supply.add(supply.job()());
            }
            careful = careful.min(score_of(&supply, seconds(8), right));
            let mut dice = seed.dice(Purpose::Series);
            let mut guess = |question: &Question| dice.pick(&question.game.moves()).unwrap();
            guessed.extend((0..20).map(|_| score_of(&supply, Duration::from_millis(100), &mut guess)));
        }
        let mean = f64::from(guessed.iter().sum::<u32>()) / guessed.len() as f64;
        let best = guessed.iter().max().unwrap();
        println!("{games:?}: guessing scores {mean:.1}, and {best} at best; taking care scores {careful}");
        assert!(mean < 0.8 * f64::from(careful), "{games:?}");
    }
}
