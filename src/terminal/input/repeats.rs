//! Keeps a key that is held down from answering questions as they appear.
//!
//! A terminal sends a repeat just as it sends a press. So a press that could be a repeat is delayed for a moment. If
//! the same key comes again in that time, it is being held and is dropped. Otherwise it acts late.

use std::time::{Duration, Instant};

use crate::ui::keys::{Key, Stakes};

/// No keyboard repeats faster than this, so keys that are closer together come from a script.
const SHORTEST_REPEAT_GAP: Duration = Duration::from_millis(4);
const LONGEST_REPEAT_GAP: Duration = Duration::from_millis(110);
/// A keyboard waits longer before its first repeat than between the later ones.
const LONGEST_FIRST_REPEAT_GAP: Duration = Duration::from_millis(1100);

/// For each key that arrives, call [`Self::resolve_delayed`] and then [`Self::admit`].
#[derive(Default)]
pub(in crate::terminal) struct RepeatFilter {
    /// The last key, and when it arrived.
    last: Option<(Key, Instant)>,
    /// Whether the last key has been delayed, and has not acted yet.
    is_delayed: bool,
    /// Whether the last key is known to be held down.
    is_held: bool,
}

impl RepeatFilter {
    /// When the delayed key should be [taken](Self::take_delayed), if no other has come by then.
    pub(in crate::terminal) fn deadline(&self) -> Option<Instant> {
        let (_, arrived) = self.last?;
        self.is_delayed.then_some(arrived + LONGEST_REPEAT_GAP)
    }

    /// Ends the delay, and returns the key that was delayed, if there is one.
    pub(in crate::terminal) fn take_delayed(&mut self) -> Option<Key> {
        if !self.is_delayed {
            return None;
        }
        self.is_delayed = false;
        self.last.map(|(key, _)| key)
    }

    /// Uses a newly arrived key to judge the delayed one. Returns the delayed key if it was a real press.
    pub(in crate::terminal) fn resolve_delayed(&mut self, key: Key, arrived: Instant) -> Option<Key> {
        let gap = self.time_since_same_key(key, arrived);
        let confirms_hold = self.is_delayed && gap >= SHORTEST_REPEAT_GAP;
        self.is_held = gap < LONGEST_REPEAT_GAP && (self.is_held || confirms_hold);
        let delayed = self.take_delayed();
        if self.is_held { None } else { delayed }
    }

    /// Records a key, and returns whether it should act at once. If not, it has been delayed or dropped.
    pub(in crate::terminal) fn admit(&mut self, key: Key, arrived: Instant, stakes: Stakes) -> bool {
        let gap = self.time_since_same_key(key, arrived);
        self.last = Some((key, arrived));
        let suspect_gaps = match stakes {
            Stakes::None => return true,
            Stakes::Move => SHORTEST_REPEAT_GAP..LONGEST_REPEAT_GAP,
            Stakes::NewQuestion => SHORTEST_REPEAT_GAP..LONGEST_FIRST_REPEAT_GAP,
        };
        self.is_delayed = !self.is_held && suspect_gaps.contains(&gap);
        !self.is_held && !self.is_delayed
    }

    /// Returns `Duration::MAX` if the last key was a different one.
    fn time_since_same_key(&self, key: Key, arrived: Instant) -> Duration {
        match self.last {
            Some((last_key, last_arrived)) if last_key == key => arrived - last_arrived,
            _ => Duration::MAX,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Sends Enter at each of these times, in milliseconds, and returns how often it acts.
    fn times_acted(stakes: Stakes, arrivals_ms: &[u64]) -> usize {
        let mut filter = RepeatFilter::default();
        let start = Instant::now();
        let mut acted = 0;
        for &arrival_ms in arrivals_ms {
            let arrived = start + Duration::from_millis(arrival_ms);
            if filter.resolve_delayed(Key::Enter, arrived).is_some() {
                acted += 1;
            }
            if filter.admit(Key::Enter, arrived, stakes) {
                acted += 1;
            }
        }
        if filter.take_delayed().is_some() {
            acted += 1;
        }
        acted
    }

    #[test]
    fn a_held_key_acts_once_whatever_the_keyboard() {
        for (first_gap, gap) in [(30, 30), (250, 33), (500, 90), (660, 40), (1000, 15)] {
            let mut arrivals = vec![0];
            arrivals.extend((0..30).map(|repeat| first_gap + gap * repeat));
            assert_eq!(times_acted(Stakes::NewQuestion, &arrivals), 1);
            assert_eq!(times_acted(Stakes::None, &arrivals), 31);
            assert!(times_acted(Stakes::Move, &arrivals) <= 2);

            let pressed_again = arrivals[30] + 200;
            arrivals.push(pressed_again);
            assert_eq!(times_acted(Stakes::NewQuestion, &arrivals), 2);
        }
    }

    #[test]
    fn repeats_that_a_network_delivers_together_are_still_repeats() {
        assert_eq!(times_acted(Stakes::NewQuestion, &[0, 500, 530, 620, 620, 620, 650]), 1);
    }

    #[test]
    fn quick_presses_and_bursts_all_act() {
        let quick_presses: Vec<u64> = (0..10).map(|press| press * 150).collect();
        for stakes in [Stakes::Move, Stakes::NewQuestion] {
            assert_eq!(times_acted(stakes, &quick_presses), 10);
            assert_eq!(times_acted(stakes, &[0, 0, 0, 50, 50, 50]), 6);
            assert_eq!(times_acted(stakes, &[0, 60]), 2);
        }
    }
}
