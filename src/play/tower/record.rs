//! What a player's results keep of the Tower: the unfinished climbs, and the result of the latest day's tower.
//!
//! A climb is kept as its seed and its moves, because the floors follow from the seed.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{
    math::dice::Seed,
    play::{notes::Notes, progress::keep_last},
    text::printable_lines,
};

/// Beginning a tower from a seed sets the present climb aside, so several can be unfinished.
const MOST_UNFINISHED: usize = 8;
const MOST_ENDED_IDS: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TowerRecord {
    /// The one that was played last comes last.
    climbs: Vec<SavedClimb>,
    /// The ids of the latest climbs to end, so that a second window cannot bring one back to life.
    ended: Vec<Seed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<DailyResult>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedClimb {
    pub(super) id: Seed,
    pub(super) seed: Seed,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) daily: Option<Date>,
    /// This follows from the games. It is kept so that the menu need not replay them.
    pub(super) floor: usize,
    pub(super) games: Vec<SavedGame>,
    #[serde(default, skip_serializing_if = "Notes::is_empty")]
    pub(super) notes: Notes,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedGame {
    pub(super) you_first: bool,
    pub(super) moves: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DailyResult {
    pub(super) date: Date,
    /// The lines to share.
    pub(super) text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ClimbChange {
    Moved(SavedClimb),
    Ended { id: Seed, daily: Option<DailyResult> },
}

impl SavedClimb {
    /// How many seats have been chosen and moves made.
    fn length(&self) -> usize {
        self.games.iter().map(|game| 1 + game.moves.len()).sum()
    }
}

impl TowerRecord {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn apply(&mut self, change: &ClimbChange) {
        match change {
            ClimbChange::Moved(climb) => self.keep(climb),
            ClimbChange::Ended { id, daily } => self.end(*id, daily.as_ref()),
        }
    }

    /// A window that is behind another cannot take the climb back to an earlier move.
    fn keep(&mut self, climb: &SavedClimb) {
        let is_behind = self.climbs.iter().any(|kept| kept.id == climb.id && kept.length() > climb.length());
        if is_behind || self.ended.contains(&climb.id) {
            return;
        }
        self.climbs.retain(|kept| kept.id != climb.id);
        self.climbs.push(climb.clone());
        keep_last(&mut self.climbs, MOST_UNFINISHED);
    }

    fn end(&mut self, id: Seed, daily: Option<&DailyResult>) {
        self.climbs.retain(|kept| kept.id != id);
        self.ended.push(id);
        keep_last(&mut self.ended, MOST_ENDED_IDS);
        if let Some(daily) = daily
            && self.daily.as_ref().is_none_or(|kept| kept.date < daily.date)
        {
            self.daily = Some(daily.clone());
        }
    }

    /// The latest unfinished climb, of this tower if one is given.
    pub(super) fn unfinished(&self, seed: Option<Seed>) -> Option<&SavedClimb> {
        self.climbs.iter().rfind(|climb| seed.is_none_or(|seed| seed == climb.seed))
    }

    /// The floor that the latest unfinished climb has reached.
    pub(crate) fn floor_in_play(&self) -> Option<usize> {
        self.unfinished(None).map(|climb| climb.floor)
    }

    /// The lines to share for a date's tower, if it is the latest that has been finished.
    pub(crate) fn result_of(&self, date: Date) -> Option<String> {
        let daily = self.daily.as_ref().filter(|daily| daily.date == date)?;
        Some(printable_lines(&daily.text))
    }
}
