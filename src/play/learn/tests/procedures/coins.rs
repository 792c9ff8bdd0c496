//! The rules that the lessons on Coins teach.

use std::cmp::Ordering;

use crate::{play::history::History, rules::Position};

#[derive(Clone, Copy)]
pub(super) enum Rule {
    /// Take the end that uncovers the smaller coin.
    UncoverLess,
    /// Take the end that does best once the coin that it uncovers is taken off.
    CountWhatYouGive,
    /// Start on the richer stripe, and then take from the same end as the opponent.
    Stripes,
    /// Fuse every peak, and take the larger end.
    Fuse,
    StripesIfEvenElseFuse,
}

impl Rule {
    fn on_line(self, start: &Position) -> Self {
        match self {
            Self::StripesIfEvenElseFuse if start.pieces().is_multiple_of(2) => Self::Stripes,
            Self::StripesIfEvenElseFuse => Self::Fuse,
            rule => rule,
        }
    }

    pub(super) fn goes_first(self, start: &Position) -> bool {
        match self.on_line(start) {
            Self::Fuse => starters_lead(&fused(line_of(start))) > 0,
            _ => true,
        }
    }

    /// The ends that the rule allows.
    pub(super) fn ends(self, history: &History) -> Vec<String> {
        let line = line_of(history.now());
        let last = line.len() - 1;
        match self.on_line(history.start()) {
            Self::UncoverLess => better_ends(-line[1], -line[last - 1]),
            Self::CountWhatYouGive => better_ends(line[0] - line[1], line[last] - line[last - 1]),
            Self::Stripes => match history.written().pop() {
                Some(opponents_end) => vec![opponents_end],
                None => better_ends(line.iter().step_by(2).sum(), line.iter().skip(1).step_by(2).sum()),
            },
            Self::Fuse | Self::StripesIfEvenElseFuse => {
                let line = fused(line);
                better_ends(line[0], line[line.len() - 1])
            }
        }
    }
}

fn line_of(game: &Position) -> Vec<i64> {
    serde_json::from_value(game.state()["line"].clone()).unwrap()
}

fn better_ends(left: i64, right: i64) -> Vec<String> {
    match left.cmp(&right) {
        Ordering::Greater => vec!["l".into()],
        Ordering::Less => vec!["r".into()],
        Ordering::Equal => vec!["l".into(), "r".into()],
    }
}

fn fused(mut line: Vec<i64>) -> Vec<i64> {
    while let Some(first) = line.windows(3).position(|three| three[1] >= three[0] && three[1] >= three[2]) {
        let worth = line[first] + line[first + 2] - line[first + 1];
        line.splice(first..first + 3, [worth]);
    }
    line
}

/// How far ahead the starter finishes if each player takes the larger end.
fn starters_lead(line: &[i64]) -> i64 {
    match line {
        [] => 0,
        [first, rest @ ..] if Some(first) >= rest.last() => first - starters_lead(rest),
        [rest @ .., last] => last - starters_lead(rest),
    }
}
