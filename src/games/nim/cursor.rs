//! The keys that choose a heap, and how many to take from it.

use super::position::{Nim, Take};
use crate::{
    rules::{Solved, Steered},
    ui::keys::{Action, Binding},
};

const LARGEST_DIGIT: u64 = 9;

pub(super) fn bindings(start: &Nim) -> Vec<Binding> {
    let take = Binding::new([Action::Choose], "take", "take what is marked");
    let how_many = Binding::new([Action::Left, Action::Right], "how many", "mark fewer or more tokens")
        .also([Action::Home, Action::End]);
    let digit = |number: u64| Action::Digit(number as u8);
    match start.heaps() {
        &[heap] if takes_by_digit(start) => {
            let counts = start.takes().within(heap).map(digit);
            let at_once = Binding::new(counts, "at once", "take that many at once").also(Action::digits());
            vec![how_many, take, at_once]
        }
        [_] => vec![how_many, take],
        heaps => {
            let which_heap = Binding::new([Action::Up, Action::Down], "heap", "choose a heap");
            let heap_numbers = (1..=heaps.len() as u64).map(digit);
            let go_to_heap = Binding::new(heap_numbers, "", "go to that heap").also(Action::digits());
            vec![which_heap, how_many, take, go_to_heap]
        }
    }
}

/// The smallest take, in the heap nearest to where the cursor was before.
pub(super) fn place(nim: &Nim, before: Option<Take>) -> Option<Take> {
    match before {
        Some(before) => nim.moves().min_by_key(|take| take.heap.abs_diff(before.heap)),
        None => nim.moves().next(),
    }
}

pub(super) fn steer(nim: &Nim, start: &Nim, marked: Take, action: Action) -> Option<Steered<Take>> {
    match action {
        Action::Digit(count) if takes_by_digit(start) => Some(Steered::Make(Take { heap: 0, count: count.into() })),
        _ => next_mark(nim, marked, action).map(Steered::Mark),
    }
}

/// Whether a digit key takes that many tokens. It does when there is one heap, and every take is a single digit.
fn takes_by_digit(start: &Nim) -> bool {
    match start.heaps() {
        &[heap] => heap.min(start.takes().most()) <= LARGEST_DIGIT,
        _ => false,
    }
}

fn next_mark(nim: &Nim, marked: Take, action: Action) -> Option<Take> {
    let takes_in = |heap: usize| nim.moves().filter(move |take| take.heap == heap);
    // In another heap the cursor keeps its count if it can. A heap with no move is passed over.
    let nearest_take_in = |heap: usize| takes_in(heap).take_while(|take| take.count <= marked.count).last();
    let heap_count = nim.heaps().len();
    let mut other_heaps_downward = (1..heap_count).map(|step| (marked.heap + step) % heap_count);
    match action {
        Action::Left => takes_in(marked.heap).take_while(|take| take.count < marked.count).last(),
        Action::Right => takes_in(marked.heap).find(|take| take.count > marked.count),
        Action::Home => takes_in(marked.heap).next(),
        Action::End => takes_in(marked.heap).last(),
        Action::Up => other_heaps_downward.rev().find_map(nearest_take_in),
        Action::Down => other_heaps_downward.find_map(nearest_take_in),
        Action::Digit(number) => nearest_take_in(usize::from(number).checked_sub(1)?),
        _ => None,
    }
}
