//! Times the short animations after a move and after a win. They affect only the drawing, so no key waits for them.

use std::time::Duration;

use crate::{
    play::round::{Mode, Round},
    rules::Outcome,
    screens::shared::Shared,
};

const FRAME_TIME: Duration = Duration::from_millis(33);
const MOVE_TIME: Duration = Duration::from_millis(280);
/// How long confetti falls. The winning move is animated during the first part of this time.
const CHEER_TIME: Duration = Duration::from_millis(1300);

/// An animation. The default one has no length, and so is already over.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Motion {
    started: Duration,
    length: Duration,
}

impl Motion {
    /// The animation of the move that was just made. A win is cheered, unless the computer has beaten the player.
    pub(crate) fn after_move(round: &Round, shared: &Shared) -> Self {
        match round.game().outcome() {
            Some(Outcome::Won(seat)) if round.is_human(seat) || round.setup.mode == Mode::Watch => Self::cheer(shared),
            _ => Self::lasting(MOVE_TIME, shared),
        }
    }

    pub(crate) fn cheer(shared: &Shared) -> Self {
        Self::lasting(CHEER_TIME, shared)
    }

    fn lasting(length: Duration, shared: &Shared) -> Self {
        let length = if shared.settings.ui.animations { length } else { Duration::ZERO };
        Self { started: shared.clock.now, length }
    }

    /// How far the animation of the move has got, from 0 to 1, while it is running.
    pub(crate) fn moving(self, now: Duration) -> Option<f32> {
        self.share_gone(self.length.min(MOVE_TIME), now)
    }

    /// How far the confetti has got, from 0 to 1, while it is falling.
    pub(crate) fn cheering(self, now: Duration) -> Option<f32> {
        if self.length == CHEER_TIME { self.share_gone(CHEER_TIME, now) } else { None }
    }

    /// When the next frame is due, while the animation is running.
    pub(crate) fn deadline(self, now: Duration) -> Option<Duration> {
        self.share_gone(self.length, now).map(|_| now + FRAME_TIME)
    }

    fn share_gone(self, length: Duration, now: Duration) -> Option<f32> {
        let elapsed = now.saturating_sub(self.started);
        (elapsed < length).then(|| elapsed.div_duration_f32(length))
    }
}
