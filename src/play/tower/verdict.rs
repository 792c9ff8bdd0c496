//! How one floor went: whether it was won, what it scored, and what lost it.

use std::sync::Arc;

use crate::{
    play::{
        learn::{Course, Lesson},
        progress::Score,
        review::{TurningPoint, judge, standing},
        round::Round,
    },
    rules::Seat,
    text::capitalised,
};

const POINTS_FOR_A_WIN: u32 = 100;
const POINTS_PER_FLOOR: u32 = 20;
const POINTS_FOR_NO_SLIP: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The player chose the right seat, and never gave the opponent a chance.
    Flawless,
    /// The player slipped, but so did the opponent.
    Won,
    Lost,
}

impl Verdict {
    /// Returns `None` if the game is not over.
    pub(crate) fn of(round: &Round) -> Option<Self> {
        if Score::of(round)?.won == 0 {
            return Some(Self::Lost);
        }
        let chose_well = standing(round.history.start(), round.you) > 0;
        let has_slipped = judge(&round.history).iter().any(|judgement| judgement.changed_the_result());
        Some(if chose_well && !has_slipped { Self::Flawless } else { Self::Won })
    }

    pub(crate) fn points(self, floor_number: usize) -> u32 {
        let for_winning = POINTS_FOR_A_WIN + POINTS_PER_FLOOR * floor_number as u32;
        match self {
            Self::Flawless => for_winning + POINTS_FOR_NO_SLIP,
            Self::Won => for_winning,
            Self::Lost => 0,
        }
    }

    pub(crate) fn sign(self) -> char {
        match self {
            Self::Flawless => '★',
            Self::Won => '✓',
            Self::Lost => '✗',
        }
    }

    /// The lesson that teaches the idea which decided a game.
    pub(crate) fn lesson_for(round: &Round) -> Arc<Lesson> {
        Course::lesson_for(TurningPoint::of(round).moment.game())
    }

    /// What the floor scored and why, or else what lost it.
    pub(crate) fn in_words(self, floor_number: usize, round: &Round) -> String {
        let points = Self::Won.points(floor_number);
        match self {
            Self::Flawless => {
                format!("{points} points for the floor, and {POINTS_FOR_NO_SLIP} more for making no slip.")
            }
            Self::Won if standing(round.history.start(), round.you) < 0 => {
                format!("{points} points. That was lucky: {} was the sure way.", going(round.you.other()))
            }
            Self::Won => format!("{points} points. You slipped on the way, but so did your opponent."),
            Self::Lost => what_went_wrong(round),
        }
    }
}

/// A player who chose the wrong seat may have been let off, and then have slipped again. Both are said.
fn what_went_wrong(round: &Round) -> String {
    let TurningPoint { moment, slip, .. } = TurningPoint::of(round);
    let right_seat = capitalised(going(round.you.other()));
    let (Some(slip), Some(best)) = (slip, moment.hint()) else {
        return format!("{} lost it. {right_seat} wins.", capitalised(going(round.you)));
    };
    let game = moment.game();
    let number = moment.history.at() + 1;
    let words = format!("Move {number}, {}, lost it. {} wins.", game.doing(slip), capitalised(&game.doing(best)));
    if standing(round.history.start(), round.you) < 0 {
        format!("{words} {right_seat} was the sure way.")
    } else {
        words
    }
}

fn going(seat: Seat) -> &'static str {
    match seat {
        Seat::First => "going first",
        Seat::Second => "going second",
    }
}
