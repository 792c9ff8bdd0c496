//! High scores. Each player keeps only their own best few, and a table is made by putting everyone's together.

use std::{cmp::Reverse, collections::BTreeMap};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::player::Player;
use crate::{math::dice::Seed, text::words};

/// A table has this many places, so no player needs to keep more scores than this.
pub(crate) const PLACES: usize = 10;

words! {
    /// A way of playing that ends with a score.
    pub(crate) enum Run { Tower = "tower", Rush = "rush" }
}

impl Run {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Tower => "Tower",
            Self::Rush => "Rush",
        }
    }
}

/// The result of one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RunScore {
    /// Tells this run from every other, so that it enters a table only once.
    pub(crate) id: Seed,
    pub(crate) score: u32,
    pub(crate) date: Date,
    /// The floor that a climb reached, or the most right answers in a row in a rush.
    #[serde(default)]
    pub(crate) reached: u32,
}

impl RunScore {
    /// Sorts the best first. Of two equal scores, the earlier keeps its place.
    fn rank(&self) -> (Reverse<u32>, Date) {
        (Reverse(self.score), self.date)
    }

    /// What [`Self::reached`] means, in words.
    pub(crate) fn reached_in_words(&self, run: Run) -> String {
        match run {
            Run::Tower => format!("floor {}", self.reached),
            Run::Rush => format!("combo {}", self.reached),
        }
    }
}

/// One player's best scores in each run, best first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct BestScores(BTreeMap<Run, Vec<RunScore>>);

impl BestScores {
    pub(super) fn add(&mut self, run: Run, result: RunScore) {
        let scores = self.0.entry(run).or_default();
        if scores.iter().all(|known| known.id != result.id) {
            scores.push(result);
            scores.sort_by_key(RunScore::rank);
            scores.truncate(PLACES);
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn of(&self, run: Run) -> &[RunScore] {
        self.0.get(&run).map_or(&[], Vec::as_slice)
    }
}

/// A row of a high-score table.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HighScore {
    pub(crate) player: Player,
    pub(crate) result: RunScore,
}

/// The best scores of all these players, best first.
pub(crate) fn table<'a>(run: Run, players: impl IntoIterator<Item = (&'a Player, &'a BestScores)>) -> Vec<HighScore> {
    let mut rows = Vec::new();
    for (player, scores) in players {
        rows.extend(scores.of(run).iter().map(|&result| HighScore { player: player.clone(), result }));
    }
    rows.sort_by_key(|row| row.result.rank());
    rows.truncate(PLACES);
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    fn result(id: u64, score: u32, day: i8) -> RunScore {
        RunScore { id: Seed(id), score, date: jiff::civil::date(2027, 1, day), reached: 1 }
    }

    #[test]
    fn a_player_keeps_only_the_best_and_each_run_once() {
        let mut scores = BestScores::default();
        for id in (0..500).chain(0..500) {
            scores.add(Run::Rush, result(id, id as u32, 1));
        }
        let kept: Vec<u32> = scores.of(Run::Rush).iter().map(|result| result.score).collect();
        assert_eq!(kept, (490..500).rev().collect::<Vec<_>>());
        assert!(scores.of(Run::Tower).is_empty());
    }

    #[test]
    fn a_table_mixes_the_players_and_a_tie_goes_to_the_earlier_score() {
        let ada: Player = "Ada".parse().unwrap();
        let ben: Player = "Ben".parse().unwrap();
        let mut adas = BestScores::default();
        let mut bens = BestScores::default();
        adas.add(Run::Tower, result(1, 300, 9));
        adas.add(Run::Tower, result(2, 500, 9));
        bens.add(Run::Tower, result(3, 300, 2));
        let ids: Vec<u64> =
            table(Run::Tower, [(&ada, &adas), (&ben, &bens)]).iter().map(|row| row.result.id.0).collect();
        assert_eq!(ids, [2, 3, 1]);
    }
}
