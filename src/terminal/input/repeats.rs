//! A key that is held down must not answer questions as they appear.
//!
//! A terminal sends a repeat just as it sends a press. So a press that could be a repeat waits for a moment: if
//! the same key comes again in that time, it is being held.

use std::time::{Duration, Instant};

use crate::ui::keys::{Key, Stakes};

/// No keyboard repeats this fast: keys so close together come from a script.
const BURST: Duration = Duration::from_millis(4);
const SLOWEST_REPEAT: Duration = Duration::from_millis(110);
const LATEST_FIRST_REPEAT: Duration = Duration::from_millis(1100);

#[derive(Default)]
pub(in crate::terminal) struct Repeats {
    last: Option<(Key, Instant)>,
    /// The last key has not acted yet.
    is_waiting: bool,
    is_held: bool,
}

impl Repeats {
    /// When the key that waits should be [released](Self::release), if nothing else has come.
    pub(in crate::terminal) fn deadline(&self) -> Option<Instant> {
        self.last.filter(|_| self.is_waiting).map(|(_, at)| at + SLOWEST_REPEAT)
    }

    /// The key that waited, which was a press after all.
    pub(in crate::terminal) fn release(&mut self) -> Option<Key> {
        self.last.filter(|_| std::mem::take(&mut self.is_waiting)).map(|(key, _)| key)
    }

    /// Settles the key that waits, now that another has come, and returns it if it should act first.
    pub(in crate::terminal) fn resolve_waiting(&mut self, key: Key, at: Instant) -> Option<Key> {
        let gap = self.gap(key, at);
        self.is_held = gap < SLOWEST_REPEAT && (self.is_held || (self.is_waiting && gap >= BURST));
        self.release().filter(|_| !self.is_held)
    }

    /// Whether a key acts now. It follows [`Self::resolve_waiting`].
    pub(in crate::terminal) fn admits(&mut self, key: Key, at: Instant, stakes: Stakes) -> bool {
        let gap = self.gap(key, at);
        self.last = Some((key, at));
        let doubtful = match stakes {
            Stakes::None => return true,
            Stakes::Move => BURST..SLOWEST_REPEAT,
            Stakes::NewQuestion => BURST..LATEST_FIRST_REPEAT,
        };
        self.is_waiting = !self.is_held && doubtful.contains(&gap);
        !self.is_held && !self.is_waiting
    }

    fn gap(&self, key: Key, at: Instant) -> Duration {
        self.last.filter(|&(last, _)| last == key).map_or(Duration::MAX, |(_, before)| at - before)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of these presses of Enter act, given in milliseconds.
    fn acting(stakes: Stakes, times: impl IntoIterator<Item = u64>) -> usize {
        let (mut repeats, start, mut acted) = (Repeats::default(), Instant::now(), 0);
        for at in times.into_iter().map(|time| start + Duration::from_millis(time)) {
            acted += usize::from(repeats.resolve_waiting(Key::Enter, at).is_some());
            acted += usize::from(repeats.admits(Key::Enter, at, stakes));
        }
        acted + usize::from(repeats.release().is_some())
    }

    #[test]
    fn a_held_key_acts_once_whatever_the_keyboard() {
        for (delay, gap) in [(30, 30), (250, 33), (500, 90), (660, 40), (1000, 15)] {
            let held = || [0].into_iter().chain((0..30).map(|repeat| delay + gap * repeat));
            assert_eq!(acting(Stakes::NewQuestion, held()), 1);
            assert_eq!(acting(Stakes::NewQuestion, held().chain([delay + gap * 29 + 200])), 2);
            assert_eq!(acting(Stakes::None, held()), 31);
            assert!(acting(Stakes::Move, held()) <= 2);
        }
    }

    #[test]
    fn repeats_that_a_network_bunches_are_still_repeats() {
        assert_eq!(acting(Stakes::NewQuestion, [0, 500, 530, 620, 620, 620, 650]), 1);
    }

    #[test]
    fn quick_presses_and_bursts_all_act() {
        for stakes in [Stakes::Move, Stakes::NewQuestion] {
            assert_eq!(acting(stakes, (0..10).map(|press| press * 150)), 10);
            assert_eq!(acting(stakes, [0, 0, 0, 50, 50, 50]), 6);
            assert_eq!(acting(stakes, [0, 60]), 2);
        }
    }
}
