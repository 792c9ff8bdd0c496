//! The move that the player has marked but not yet made. It lives outside the history.

use crate::{
    games::{
        coins::End,
        nim::{Nim, Take},
    },
    play::{
        any::{AnyGame, AnyMove},
        history::History,
    },
    rules::Game,
    ui::keys::{Action, Binding},
};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cursor(pub(crate) Option<AnyMove>);

impl Cursor {
    /// Marks the least move near where the cursor was.
    pub(crate) fn settle(&mut self, game: &AnyGame) {
        let distance = |option: &AnyMove| match (*option, self.0) {
            (AnyMove::Nim(take), Some(AnyMove::Nim(last))) => take.heap.abs_diff(last.heap),
            (option, last) => usize::from(Some(option) != last),
        };
        self.0 = game.moves().min_by_key(distance);
    }

    pub(crate) fn bindings(history: &History<AnyGame>) -> Vec<Binding> {
        let take = Binding::new([Action::Choose], "take", "take what is marked");
        let AnyGame::Nim(nim) = history.start() else {
            return vec![Binding::new([Action::Left, Action::Right], "end", "mark the coin at that end"), take];
        };
        let count = Binding::new([Action::Left, Action::Right], "how many", "mark fewer or more tokens")
            .also([Action::Home, Action::End]);
        let digits = |digits: Vec<u64>, label, detail| {
            Binding::new(digits.into_iter().map(|digit| Action::Digit(digit as u8)), label, detail)
                .also(Action::digits())
        };
        match nim.heaps() {
            &[heap] if takes_by_digit(nim) => {
                vec![count, take, digits(nim.takes().within(heap).collect(), "at once", "take that many at once")]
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

    /// Moves the mark, and returns a move if the action asks for one. That move may be illegal.
    pub(crate) fn act(&mut self, action: Action, history: &History<AnyGame>) -> Option<AnyMove> {
        match (action, self.0?, history.start(), history.now()) {
            (Action::Choose, marked, ..) => return Some(marked),
            (Action::Digit(count), _, AnyGame::Nim(start), _) if takes_by_digit(start) => {
                return Some(AnyMove::Nim(Take { heap: 0, count: count.into() }));
            }
            (_, AnyMove::Nim(take), _, AnyGame::Nim(nim)) => {
                self.0 = Some(AnyMove::Nim(moved(take, action, nim).unwrap_or(take)))
            }
            (Action::Left, ..) => self.0 = Some(AnyMove::Coins(End::Left)),
            (Action::Right, ..) => self.0 = Some(AnyMove::Coins(End::Right)),
            _ => {}
        }
        None
    }

    /// A click marks a move, and a click on what is marked makes it.
    pub(crate) fn click(&mut self, option: AnyMove, game: &AnyGame) -> Option<AnyMove> {
        let is_made = self.0 == Some(option) || game.play(option).is_err();
        self.hover(option, game);
        is_made.then_some(option)
    }

    pub(crate) fn hover(&mut self, option: AnyMove, game: &AnyGame) {
        if game.play(option).is_ok() {
            self.0 = Some(option);
        }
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
