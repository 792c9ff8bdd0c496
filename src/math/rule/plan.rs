//! How to try the moves of one line: its choices in order, each with the numbers that it runs through.

use super::{
    fault::Fault,
    syntax::{Condition, Letter, Line, Operation, Set, Slot, Sum},
};

const MOST_CHOICES: usize = 3;
/// A line with more steps of arithmetic than this counts as more than one try.
const STEPS_IN_A_TRY: u64 = 12;
const STEPS_FOR_A_GCD: u64 = 24;
/// Testing a list makes a copy of it first.
const STEPS_FOR_A_LIST: u64 = 12;

pub(super) struct Plan {
    pub(super) pattern: Vec<Slot>,
    pub(super) results: Vec<Vec<Sum>>,
    /// A choice comes after any that its set depends on.
    pub(super) choices: Vec<Choice>,
    /// The conditions that do not use the last choice. They are tested before it is made.
    pub(super) early_conditions: Vec<Condition>,
    pub(super) late_conditions: Vec<Condition>,
    /// How many tries it counts as to work the line out once.
    pub(super) weight: u64,
}

pub(super) struct Choice {
    pub(super) letter: Letter,
    /// It runs through each of these. With none, it runs from 1 to the piece's largest number.
    pub(super) sets: Vec<Set>,
}

impl Plan {
    pub(super) fn of(line: Line) -> Result<Self, Fault> {
        let Line { pattern, results, mut conditions, choices } = line;
        if let Some(&(letter, column)) = choices.get(MOST_CHOICES) {
            let why = format!("{} would be a fourth choice, and the limit for a line is three", letter.as_char());
            return Err(Fault::at(column, why));
        }
        let steps: u64 = results.iter().flatten().map(steps_in_sum).chain(conditions.iter().map(steps_in)).sum();

        let mut waiting: Vec<Letter> = choices.into_iter().map(|(letter, _)| letter).collect();
        let mut choices = Vec::new();
        while !waiting.is_empty() {
            let choice = next_choice(&waiting, &mut conditions);
            waiting.retain(|&letter| letter != choice.letter);
            choices.push(choice);
        }
        let last_letter = choices.last().map(|choice| choice.letter);
        let (late_conditions, early_conditions) =
            conditions.into_iter().partition(|condition| last_letter.is_some_and(|letter| condition.uses(letter)));
        let weight = steps.div_ceil(STEPS_IN_A_TRY);
        Ok(Self { pattern, results, choices, early_conditions, late_conditions, weight })
    }
}

/// Takes a letter whose set can be worked out already, or else one that has no set.
fn next_choice(waiting: &[Letter], conditions: &mut Vec<Condition>) -> Choice {
    for &letter in waiting {
        for (index, condition) in conditions.iter().enumerate() {
            let Some(sets) = sets_given_by(condition, letter, waiting) else { continue };
            // A condition that only names the set holds for every number in it.
            if matches!(condition, Condition::In(..)) {
                conditions.remove(index);
            }
            return Choice { letter, sets };
        }
    }
    let has_no_set =
        |&&letter: &&Letter| conditions.iter().all(|part| sets_given_by(part, letter, &[letter]).is_none());
    let &letter = waiting.iter().find(has_no_set).unwrap_or(&waiting[0]);
    Choice { letter, sets: Vec::new() }
}

/// The sets that `letter` must be in for the condition to hold. They may not use any of the `unknown` letters.
fn sets_given_by(condition: &Condition, letter: Letter, unknown: &[Letter]) -> Option<Vec<Set>> {
    let of_part = |part| sets_given_by(part, letter, unknown);
    match condition {
        Condition::In(Sum::Letter(own), set) if *own == letter && !unknown.iter().any(|&other| set.uses(other)) => {
            Some(vec![set.clone()])
        }
        Condition::All(parts) => parts.iter().find_map(of_part),
        Condition::Any(parts) => Some(parts.iter().map(of_part).collect::<Option<Vec<_>>>()?.concat()),
        _ => None,
    }
}

fn steps_in_sum(sum: &Sum) -> u64 {
    match sum {
        Sum::Number(_) | Sum::Letter(_) => 1,
        Sum::Floor(inner) | Sum::Ceiling(inner) => 1 + steps_in_sum(inner),
        Sum::Of(Operation::Gcd, sides) => STEPS_FOR_A_GCD + steps_in_sum(&sides[0]) + steps_in_sum(&sides[1]),
        Sum::Of(_, sides) => steps_in_sum(&sides[0]) + steps_in_sum(&sides[1]),
    }
}

fn steps_in(condition: &Condition) -> u64 {
    match condition {
        Condition::All(parts) | Condition::Any(parts) => parts.iter().map(steps_in).sum(),
        Condition::Not(inner) => steps_in(inner),
        Condition::Is(sum, _) => steps_in_sum(sum),
        Condition::Compare(one, _, other) | Condition::Divides(one, other) | Condition::In(one, Set::Digits(other)) => {
            steps_in_sum(one) + steps_in_sum(other)
        }
        Condition::In(sum, Set::Range(first, last)) => [sum, first, last].into_iter().map(steps_in_sum).sum(),
        Condition::In(sum, Set::List(items)) => {
            STEPS_FOR_A_LIST + items.iter().chain([sum]).map(steps_in_sum).sum::<u64>()
        }
    }
}
