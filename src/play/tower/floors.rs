//! Deals the floors of a tower, by the plans in `assets/tower/floors.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{
    new_rule::Wording,
    quality::{can_be_drawn, is_good_rule, needs_thought, safe_pattern},
    template::{draw_number, draw_one, fill},
};
use crate::{
    math::dice::{Dice, Purpose, Seed},
    play::{
        catalog::built_in,
        opponent::{Difficulty, Levels},
    },
    rules::{Position, Variant},
};

pub(crate) const FLOORS: usize = 12;
/// How many positions are dealt from one game or one new rule, before another is tried.
const TRIES_PER_GAME: usize = 24;

pub(super) static PLANS: LazyLock<Plans> =
    LazyLock::new(|| built_in(include_str!("../../../assets/tower/floors.toml")));

#[derive(Deserialize)]
pub(super) struct Plans {
    trial: String,
    pub(super) levels: Levels,
    floor: [FloorPlan; FLOORS],
}

#[derive(Deserialize)]
struct FloorPlan {
    difficulty: Difficulty,
    new_rule: Option<RulePlan>,
    games: Vec<String>,
}

#[derive(Deserialize)]
struct RulePlan {
    part: String,
    judged_up_to: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Floor {
    /// The ground floor is number 1.
    pub(crate) number: usize,
    pub(crate) start: Position,
    pub(crate) difficulty: Difficulty,
    /// The sentence of the rule that was made for this floor, if one was.
    pub(crate) new_rule: Option<String>,
    /// Decides the opponent's moves.
    pub(super) seed: Seed,
}

impl Floor {
    pub(crate) fn title(&self) -> &'static str {
        let kind = self.start.kind();
        if kind.has_workshop() { "A new rule" } else { kind.title }
    }

    /// The rules, for someone who may never have seen the game.
    pub(crate) fn rules(&self) -> String {
        let rules = self.start.rules();
        match &self.start.kind().phrases.for_a_newcomer {
            Some(more) => format!("{rules} {more}"),
            None => rules,
        }
    }
}

pub(crate) fn floors(seed: Seed) -> Vec<Floor> {
    let mut dice = seed.dice(Purpose::Tower);
    let mut floors = Vec::new();
    for plan in &PLANS.floor {
        let floor = plan.deal(&floors, &mut dice);
        floors.push(floor);
    }
    floors
}

impl FloorPlan {
    /// The winning seat is drawn first, so that going first is no better a guess than going second.
    fn deal(&self, below: &[Floor], dice: &mut Dice) -> Floor {
        let first_wins = dice.chance(1, 2);
        let mut games = self.games_played_least(below);
        loop {
            let game = draw_one(&games, dice);
            let wording = self.new_rule.as_ref().map(|plan| plan.draw(below, dice));
            for _ in 0..TRIES_PER_GAME {
                if let Some(start) = deal_start(game, wording.as_ref(), dice)
                    && (start.value() > 0) == first_wins
                    && !can_be_drawn(&start)
                    && needs_thought(&start, dice)
                {
                    let new_rule = wording.map(|wording| wording.says);
                    return Floor {
                        number: below.len() + 1,
                        start,
                        difficulty: self.difficulty,
                        new_rule,
                        seed: dice.seed(),
                    };
                }
            }
            // That game may have no such position.
            games = self.games.iter().collect();
        }
    }

    fn games_played_least(&self, below: &[Floor]) -> Vec<&String> {
        let times_played =
            |game: &String| below.iter().filter(|floor| game.starts_with(floor.start.kind().name)).count();
        let least = self.games.iter().map(times_played).min();
        self.games.iter().filter(|game| Some(times_played(game)) == least).collect()
    }
}

/// Returns `None` if the numbers that are drawn make no position.
fn deal_start(game: &str, wording: Option<&Wording>, dice: &mut Dice) -> Option<Position> {
    let words = fill(game, |gap| match (gap, wording) {
        ("rule", Some(wording)) => wording.rule.clone(),
        ("says", Some(wording)) => wording.says.clone(),
        _ => draw_number(gap, dice).unwrap_or_default(),
    });
    let variant: Variant = words.parse().ok()?;
    Some(variant.deal(dice.seed()))
}

impl RulePlan {
    /// A good rule that is unlike any on the floors below.
    fn draw(&self, below: &[Floor], dice: &mut Dice) -> Wording {
        loop {
            let wording = Wording::draw(&self.part, dice);
            let is_new = !below.iter().flat_map(|floor| &floor.new_rule).any(|says| wording.is_like(says));
            if is_new && self.is_good(&wording) {
                return wording;
            }
        }
    }

    /// Besides being a good game, a rule must have no line that makes no difference to who wins.
    fn is_good(&self, wording: &Wording) -> bool {
        let Some(game) = self.trial_game(&wording.rule).filter(is_good_rule) else { return false };
        let pattern = safe_pattern(&game);
        let mut simpler_games = wording.with_a_line_left_out().filter_map(|rule| self.trial_game(&rule));
        simpler_games.all(|simpler| safe_pattern(&simpler) != pattern)
    }

    fn trial_game(&self, rule: &str) -> Option<Position> {
        let words = fill(&PLANS.trial, |gap| if gap == "rule" { rule.into() } else { self.judged_up_to.clone() });
        Some(words.parse::<Variant>().ok()?.deal(Seed(0)))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// Dealing goes on until it finds a good rule, so there must be plenty.
    #[test]
    fn every_floor_with_a_new_rule_has_many_to_choose_from() {
        let mut dice = Seed(1).dice(Purpose::Tower);
        for plan in PLANS.floor.iter().filter_map(|floor| floor.new_rule.as_ref()) {
            let wordings = (0..1500).map(|_| Wording::draw(&plan.part, &mut dice));
            let good: BTreeSet<String> =
                wordings.filter(|wording| plan.is_good(wording)).map(|wording| wording.says).collect();
            assert!(good.len() >= 30, "{good:?}");
        }
    }
}
