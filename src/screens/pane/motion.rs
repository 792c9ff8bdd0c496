//! The short animation after a move. It is only ever a matter of drawing, so no key waits for it.

use std::time::Duration;

use crate::{
    play::round::{Mode, Round},
    rules::Outcome,
    screens::shared::Shared,
};

const FRAME: Duration = Duration::from_millis(33);
const MOVE: Duration = Duration::from_millis(280);
const WIN: Duration = Duration::from_millis(1300);

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Motion {
    started: Duration,
    length: Duration,
}

impl Motion {
    pub(crate) fn after_move(round: &Round, shared: &Shared) -> Self {
        let is_cheered = |seat| round.is_human(seat) || round.setup.mode == Mode::Watch;
        let cheers = matches!(round.game().outcome(), Some(Outcome::Won(seat)) if is_cheered(seat));
        Self::lasting(if cheers { WIN } else { MOVE }, shared)
    }

    pub(crate) fn cheer(shared: &Shared) -> Self {
        Self::lasting(WIN, shared)
    }

    fn lasting(length: Duration, shared: &Shared) -> Self {
        Self { started: shared.clock.now, length: if shared.settings.ui.animations { length } else { Duration::ZERO } }
    }

    /// How far through the move's animation, from 0 to 1.
    pub(crate) fn moving(self, now: Duration) -> Option<f32> {
        self.through(self.length.min(MOVE), now)
    }

    pub(crate) fn cheering(self, now: Duration) -> Option<f32> {
        self.through(self.length, now).filter(|_| self.length == WIN)
    }

    pub(crate) fn deadline(self, now: Duration) -> Option<Duration> {
        self.through(self.length, now).map(|_| now + FRAME)
    }

    fn through(self, length: Duration, now: Duration) -> Option<f32> {
        let elapsed = now.saturating_sub(self.started);
        (elapsed < length).then(|| elapsed.div_duration_f32(length))
    }
}
