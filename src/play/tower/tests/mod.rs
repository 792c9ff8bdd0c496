//! Tests of the Tower's floors and climbs.

mod sentences;

use std::{collections::BTreeSet, fmt::Write};

use jiff::civil::{Date, date};

use super::*;
use crate::{
    math::dice::{Dice, Purpose, Seed},
    play::{
        opponent::{Difficulty, perfect},
        progress::Progress,
        puzzle::greediest_move,
        scores::Run,
    },
    rules::{Move, Position, Seat},
};

const TODAY: Date = date(2027, 1, 1);

/// A way of playing: how it chooses a seat, and how it chooses a move.
#[derive(Clone, Copy)]
struct Strategy {
    seat: fn(&Position, &mut Dice) -> Seat,
    choose: fn(&Position, &mut Dice) -> Option<Move>,
}

const PERFECT: Strategy =
    Strategy { seat: |start, _| if start.value() > 0 { Seat::First } else { Seat::Second }, choose: perfect };
const RANDOM: Strategy = Strategy {
    seat: |_, dice| if dice.chance(1, 2) { Seat::First } else { Seat::Second },
    choose: |game, dice| dice.pick(&game.moves()),
};
const GREEDY: Strategy = Strategy { seat: |_, _| Seat::First, choose: |game, _| greediest_move(game) };

/// How many towers the slower tests try.
fn towers() -> u64 {
    std::env::var("ARCADE_TOWERS").map_or(30, |count| count.parse().unwrap())
}

fn climb_of(seed: u64) -> Climb {
    Climb::begin(Some(Seed(seed)), &TowerRecord::default(), TODAY, Seed(seed))
}

/// Chooses a seat or makes one move.
fn step(climb: &mut Climb, strategy: Strategy, dice: &mut Dice) {
    match climb.game_in_play() {
        None => climb.choose_seat((strategy.seat)(&climb.floor().start, dice)).unwrap(),
        Some(round) => {
            let chosen = climb.opponents_move().or_else(|| (strategy.choose)(round.game(), dice));
            climb.play(chosen.unwrap()).unwrap();
        }
    }
}

fn finished(mut climb: Climb, strategy: Strategy) -> Climb {
    let mut dice = climb.seed.dice(Purpose::Series);
    while !climb.is_over() {
        step(&mut climb, strategy, &mut dice);
    }
    climb
}

fn record(climb: &Climb, progress: &mut Progress) {
    climb.changes(TODAY).iter().for_each(|change| progress.apply(change));
}

#[test]
fn only_a_player_who_thinks_gets_far() {
    let mut floors_reached = [0, 0];
    for seed in 0..towers() {
        let climb = climb_of(seed);
        let best = finished(climb.clone(), PERFECT);
        assert!(best.has_reached_the_top(), "{seed}");
        assert_eq!((best.lives(), best.score()), (3, 4560), "{seed}");
        for (total, strategy) in floors_reached.iter_mut().zip([RANDOM, GREEDY]) {
            *total += finished(climb.clone(), strategy).floor().number;
        }
    }
    let averages = floors_reached.map(|total| total as f64 / towers() as f64);
    println!("The random and the greedy player end on floors {averages:?}.");
    assert!(averages.iter().all(|&average| average < 6.0), "{averages:?}");
}

#[test]
fn towers_are_varied_and_favour_neither_seat() {
    let mut rules = BTreeSet::new();
    let mut first_wins = 0;
    for seed in 0..20 {
        let floors = floors(Seed(seed));
        assert!(floors.is_sorted_by_key(|floor| floor.difficulty));
        assert_eq!((floors[0].difficulty, floors[11].difficulty), (Difficulty::Easy, Difficulty::Perfect));
        assert_eq!(floors[11].title(), "Medley");
        for floor in floors {
            assert_eq!(floor.new_rule.is_some(), floor.number % 3 == 0);
            assert!(floor.start.value() != 0 && !floor.start.is_over());
            first_wins += usize::from(floor.start.value() > 0);
            if floor.title() == "A new rule" {
                rules.extend(floor.new_rule);
            }
        }
    }
    println!("Twenty towers hold {} rules below the top floor.", rules.len());
    assert!(rules.len() >= 30, "{rules:?}");
    assert!((96..=144).contains(&first_wins), "{first_wins} of 240");
}

#[test]
fn a_seeds_tower_never_changes() {
    let mut listed = String::new();
    for seed in [7, 20_270_101, u64::MAX] {
        let climb = finished(climb_of(seed), PERFECT);
        writeln!(listed, "seed {seed}").unwrap();
        for (floor, round) in climb.floors.iter().zip(climb.games()) {
            writeln!(listed, "{} {}: {}", floor.difficulty, floor.start.variant(), round.history.written().join("; "))
                .unwrap();
        }
    }
    assert!(listed == include_str!("../../../../tests/samples/towers.txt"), "the towers are now:\n{listed}");
}

#[test]
fn a_climb_that_is_saved_and_continued_at_every_step_ends_the_same() {
    let straight = finished(climb_of(3), RANDOM);
    let mut progress = Progress::default();
    let mut climb = climb_of(3);
    let mut dice = climb.seed.dice(Purpose::Series);
    while !climb.is_over() {
        step(&mut climb, RANDOM, &mut dice);
        record(&climb, &mut progress);
        progress = serde_json::from_value(serde_json::json!(progress)).unwrap();
        if !climb.is_over() {
            climb = Climb::resume_or_begin(None, &progress.tower, TODAY, Seed(99));
        }
    }
    assert_eq!(climb.text_to_share(), straight.text_to_share());
    assert_eq!(progress.tower.floor_in_play(), None);
}

#[test]
fn a_second_window_cannot_take_a_climb_back() {
    let mut progress = Progress::default();
    let mut dice = Seed(0).dice(Purpose::Series);
    let mut early = climb_of(1);
    step(&mut early, PERFECT, &mut dice);
    let mut later = early.clone();
    while later.floor().number < 3 {
        step(&mut later, PERFECT, &mut dice);
    }
    record(&later, &mut progress);
    record(&early, &mut progress);
    assert_eq!(progress.tower.floor_in_play(), Some(3));

    later.give_up();
    record(&later, &mut progress);
    record(&early, &mut progress);
    assert_eq!(progress.tower.floor_in_play(), None);
    assert_eq!(progress.scores.of(Run::Tower)[0].score, 220 + 240);
}

#[test]
fn the_first_climb_of_a_day_is_that_days_tower() {
    let mut progress = Progress::default();
    let first = Climb::resume_or_begin(None, &progress.tower, TODAY, Seed(1));
    assert_eq!((first.seed, first.daily), (Seed(20_270_101), Some(TODAY)));
    record(&finished(first, PERFECT), &mut progress);
    let shared = "Arcade tower 2027-01-01\n★★★★★★★★★★★★\nThe top, 4560 points\narcade tower --seed 20270101";
    assert_eq!(progress.tower.result_of(TODAY).as_deref(), Some(shared));

    assert_ne!(Climb::resume_or_begin(None, &progress.tower, TODAY, Seed(2)).seed, Seed(20_270_101));
    let again = Climb::resume_or_begin(Some(Seed(20_270_101)), &progress.tower, TODAY, Seed(3));
    record(&finished(again, RANDOM), &mut progress);
    assert_eq!(progress.tower.result_of(TODAY).as_deref(), Some(shared));
}
