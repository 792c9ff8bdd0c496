//! Checks each new rule's sentence against its moves, by reading the English as a player would.

use std::collections::BTreeSet;

use crate::{
    math::dice::{Purpose, Seed},
    play::tower::{floors, new_rule::Wording},
    rules::{Detail, Position, Variant},
};

type Piece = Vec<i64>;

/// How many tokens words such as `1 or 3` or `half` take from a heap.
fn amounts(words: &str, heap: i64) -> Vec<i64> {
    match words {
        "half" => vec![heap / 2],
        "a third" => vec![heap / 3],
        "it all" => vec![heap],
        _ => words.split(" or ").map(|number| number.parse().unwrap()).collect(),
    }
}

fn holds(condition: &str, heap: i64) -> bool {
    match condition {
        "is even" => heap % 2 == 0,
        "is odd" => heap % 2 == 1,
        _ => heap % condition.strip_prefix("divides by ").unwrap().parse::<i64>().unwrap() == 0,
    }
}

fn takes(sentence: &str, heap: i64) -> Vec<i64> {
    if let Some((usual, exception)) = sentence.split_once("; if the heap ") {
        let (condition, instead) = exception.strip_suffix(" instead").unwrap().split_once(", you may take ").unwrap();
        let extra = if holds(condition, heap) { amounts(instead, heap) } else { Vec::new() };
        return [amounts(usual, heap), extra].concat();
    }
    if let Some((usual, forbidden)) = sentence.split_once(", but never leave exactly ") {
        return amounts(usual, heap).into_iter().filter(|take| (heap - take).to_string() != forbidden).collect();
    }
    if let Some((large, rest)) = sentence.split_once(" from a heap of ") {
        let (size, small) =
            rest.strip_suffix(" from a smaller heap").unwrap().split_once(" or more, or take ").unwrap();
        return amounts(if heap >= size.parse().unwrap() { large } else { small }, heap);
    }
    let (odd, even) = sentence.split_once(" from an odd heap, or take ").unwrap();
    let even = even.strip_suffix(" from an even heap").unwrap();
    amounts(if heap % 2 == 1 { odd } else { even }, heap)
}

/// The squares that words such as `2 left and 1 down` lead to.
fn squares_after(step: &str, square: &Piece) -> Vec<Piece> {
    let mut squares = vec![square.clone()];
    for leg in step.split(" and ") {
        let (distance, direction) = leg.rsplit_once(' ').unwrap();
        let distances = if distance == "any distance" { (1..20).collect() } else { vec![distance.parse().unwrap()] };
        let from = squares[0].clone();
        let moved = |&distance: &i64| match direction {
            "down" => vec![from[0] - distance, from[1]],
            "left" => vec![from[0], from[1] - distance],
            other => panic!("{other} is not a direction"),
        };
        squares = distances.iter().map(moved).collect();
    }
    squares
}

fn results_by_the_sentence(says: &str, piece: &Piece) -> BTreeSet<Piece> {
    let says = says.strip_suffix('.').unwrap();
    let results: Vec<Piece> = match says.strip_prefix("Move the piece ") {
        Some(steps) => steps.split(", or ").flat_map(|step| squares_after(step, piece)).collect(),
        None => takes(says.strip_prefix("Take ").unwrap(), piece[0]).iter().map(|take| vec![piece[0] - take]).collect(),
    };
    results.into_iter().filter(|result| result != piece && result.iter().all(|&number| number >= 0)).collect()
}

fn only_piece(game: &Position) -> Piece {
    serde_json::from_value(game.state()["pieces"][0].clone()).unwrap()
}

/// Compares the sentence with the moves of every position up to `start`.
fn check(says: &str, start: &Position) {
    for game in start.drill("mark", Detail::Answers).unwrap().positions {
        let results = game.moves().into_iter().map(|option| only_piece(&game.play(option).unwrap())).collect();
        assert_eq!(results_by_the_sentence(says, &only_piece(&game)), results, "{says} {game:?}");
    }
}

#[test]
fn every_sentence_that_the_parts_can_make_is_true_of_its_rule() {
    let mut dice = Seed(1).dice(Purpose::Tower);
    let mut checked = BTreeSet::new();
    for (part, start) in [("heap rule", "24"), ("board rule", "6,7")] {
        for _ in 0..30_000 {
            let Wording { says, rule } = Wording::draw(part, &mut dice);
            if !checked.insert((says.clone(), rule.clone())) {
                continue;
            }

            let variant: Variant = format!("invent --rule '{rule}' --start {start}").parse().unwrap();
            check(&says, &variant.deal(Seed(0)));
        }
    }
    println!("{} sentences were checked.", checked.len());
}

#[test]
fn a_floor_shows_the_sentence_of_its_own_rule() {
    for floor in (0..5).flat_map(|seed| floors(Seed(seed))) {
        let Some(says) = &floor.new_rule else { continue };
        if floor.title() == "A new rule" {
            check(&floor.start.how_to_move(), &floor.start);
        } else {
            assert!(floor.start.layout().contains(says), "{floor:?}");
        }
    }
}
