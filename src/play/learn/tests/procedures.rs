//! Follows each lesson's rule on fresh positions of its steps, as a learner would, and checks that it always wins.
//!
//! The rules are written out again here. They see a position only as the JSON that a program in a duel is given, and
//! never ask a solver.

mod coins;
mod invent;
mod safe;

use std::sync::Arc;

use serde_json::Value;

use super::{answer_until_judged, attempt_at_step, course_with_step};
use crate::{
    math::dice::Seed,
    play::{
        learn::{Attempt, Course, Exhibit, Lesson, Reply, Task, step::Step},
        round::Round,
    },
    rules::{Position, Variant},
};

const SEEDS: u64 = 40;

#[derive(Clone, Copy)]
enum Rule {
    /// Go second from a position that passes this test. Otherwise go first, and always leave such a position.
    LeaveSafe(fn(&Value) -> bool),
    Coins(coins::Rule),
}

fn rule_of(lesson: &str) -> Rule {
    match lesson {
        "behind" => Rule::Coins(coins::Rule::UncoverLess),
        "greed" => Rule::Coins(coins::Rule::CountWhatYouGive),
        "places" | "debts" => Rule::Coins(coins::Rule::Stripes),
        "odd-line" | "peaks" | "long-line" => Rule::Coins(coins::Rule::Fuse),
        "coins-challenge" => Rule::Coins(coins::Rule::StripesIfEvenElseFuse),
        _ => Rule::LeaveSafe(safe::test_taught_by(lesson)),
    }
}

impl Rule {
    fn side(self, game: &Position) -> &'static str {
        let goes_first = match self {
            Self::LeaveSafe(is_safe) => !is_safe(&game.state()),
            Self::Coins(rule) => rule.goes_first(game),
        };
        if goes_first { "first" } else { "second" }
    }

    /// Every move that the rule allows, as it is typed.
    fn moves(self, round: &Round) -> Vec<String> {
        let game = round.game();
        match self {
            Self::LeaveSafe(is_safe) => {
                let to_safety = game.moves().into_iter().filter(|&option| is_safe(&game.play(option).unwrap().state()));
                to_safety.map(|option| game.notation(option)).collect()
            }
            Self::Coins(rule) => rule.ends(&round.history),
        }
    }

    /// Where the rule allows several moves, the seed picks one.
    fn answer(self, attempt: &Attempt, seed: u64) -> String {
        let round = attempt.round().unwrap();
        if matches!(attempt.task, Task::Side(_) | Task::Choose(_)) {
            return self.side(round.game()).into();
        }
        let moves = self.moves(round);
        assert!(!moves.is_empty(), "{} gives no move in {:?}", attempt.lesson.id, round.game());
        moves[seed as usize % moves.len()].clone()
    }
}

fn assert_always_wins(rule: Rule, lesson: &Arc<Lesson>, step: usize) {
    for seed in 0..SEEDS {
        let mut attempt = attempt_at_step(lesson, step, seed);
        let start = attempt.game().unwrap().clone();
        let reply = answer_until_judged(&mut attempt, |attempt| rule.answer(attempt, seed));
        assert!(matches!(reply, Reply::Right(_)), "the rule of {} fails on {start:?}", lesson.id);
    }
}

/// A fresh step falls back on the position in its file if it finds no other. That would leave the rule untested.
fn assert_always_fresh(lesson: &Arc<Lesson>, step: usize) {
    let Some(Exhibit::Board(pattern)) = lesson.steps[step].exhibit() else { panic!("{} has no game", lesson.id) };
    assert!(pattern.suits_lesson(&lesson.steps[step].idea), "{}: {pattern:?}", lesson.id);
    for seed in 0..SEEDS {
        let attempt = attempt_at_step(lesson, step, seed);
        assert_ne!(attempt.game().unwrap().layout(), pattern.layout(), "{}", lesson.id);
    }
}

fn is_a_fresh_game(step: &Step) -> bool {
    step.is_fresh && matches!(step.activity.as_str(), "side" | "move" | "win")
}

#[test]
fn each_lessons_rule_alone_wins_its_fresh_steps() {
    for lesson in Course::BuiltIn.lessons() {
        for (index, _) in lesson.steps.iter().enumerate().filter(|(_, step)| is_a_fresh_game(step)) {
            assert_always_fresh(&lesson, index);
            assert_always_wins(rule_of(&lesson.id), &lesson, index);
        }
    }
}

fn assert_rule_wins_game(lesson: &str, game: &Variant) {
    let course = course_with_step(&format!("do = 'win'\nfirst = 'choose'\ngame = \"{game}\"")).unwrap();
    assert_always_wins(rule_of(lesson), &course.find("a").unwrap(), 0);
}

#[test]
fn the_rule_for_coins_wins_lines_longer_than_those_of_its_lessons() {
    let random: Variant = "coins --random 11".parse().unwrap();
    for seed in 30..50 {
        let line = random.deal(Seed(seed));
        if line.value() != 0 {
            assert_rule_wins_game("coins-challenge", &line.variant());
        }
    }
}

#[test]
fn the_shapes_taught_for_three_rows_win_every_whole_bar_up_to_six_long() {
    for columns in 2..=6 {
        assert_rule_wins_game("stealing", &format!("chomp --size 3x{columns}").parse().unwrap());
    }
}
