//! The keys that mark a take.

use super::{Nim, Take};
use crate::{
    rules::{Solved, Steered},
    ui::keys::{Action, Binding},
};

pub(super) fn bindings(start: &Nim) -> Vec<Binding> {
    let take = Binding::new([Action::Choose], "take", "take what is marked");
    let count = Binding::new([Action::Left, Action::Right], "how many", "mark fewer or more tokens")
        .also([Action::Home, Action::End]);
    let digits = |digits: Vec<u64>, label, detail| {
        Binding::new(digits.into_iter().map(|digit| Action::Digit(digit as u8)), label, detail).also(Action::digits())
    };
    match start.heaps() {
        &[heap] if takes_by_digit(start) => {
            vec![count, take, digits(start.takes().within(heap).collect(), "at once", "take that many at once")]
        }
        [_] => vec![count, take],
        heaps => vec![
            Binding::new([Action::Up, Action::Down], "heap", "choose a heap"),
            count,
            take,
            digits((1..=heaps.len() as u64).collect(), "", "go to that heap"),
        ],
    }
}

/// The least take in the heap nearest to the last.
pub(super) fn place(nim: &Nim, before: Option<Take>) -> Option<Take> {
    nim.moves().min_by_key(|take| before.map_or(0, |before| take.heap.abs_diff(before.heap)))
}

pub(super) fn steer(nim: &Nim, start: &Nim, marked: Take, action: Action) -> Option<Steered<Take>> {
    match action {
        Action::Digit(count) if takes_by_digit(start) => Some(Steered::Make(Take { heap: 0, count: count.into() })),
        _ => moved(marked, action, nim).map(Steered::Mark),
    }
}

fn takes_by_digit(start: &Nim) -> bool {
    matches!(start.heaps(), &[heap] if heap.min(start.takes().most()) <= 9)
}

fn moved(Take { heap, count }: Take, action: Action, nim: &Nim) -> Option<Take> {
    let in_heap = |heap: usize| nim.moves().filter(move |take| take.heap == heap);
    let nearest_in = |heap: usize| in_heap(heap).take_while(|take| take.count <= count).last();
    let heaps = nim.heaps().len();
    match action {
        Action::Left => in_heap(heap).take_while(|take| take.count < count).last(),
        Action::Right => in_heap(heap).find(|take| take.count > count),
        Action::Home => in_heap(heap).next(),
        Action::End => in_heap(heap).last(),
        Action::Up => (1..heaps).find_map(|step| nearest_in((heap + heaps - step) % heaps)),
        Action::Down => (1..heaps).find_map(|step| nearest_in((heap + step) % heaps)),
        Action::Digit(number) => nearest_in(usize::from(number).checked_sub(1)?),
        _ => None,
    }
}
