//! The Tower: twelve floors and three lives, with a rule that nobody has seen on every third floor.
//!
//! A tower's floors depend on its seed alone. People share seeds and a day's tower is the same for everyone, so the
//! order in which the dice are thrown here never changes. Tests pin it.

mod climb;
mod floors;
mod new_rule;
mod quality;
mod record;
mod template;
mod verdict;

pub(crate) use climb::{Climb, LIVES};
pub(crate) use floors::{FLOORS, Floor, floors};
pub(crate) use record::{ClimbChange, TowerRecord};
pub(crate) use verdict::Verdict;

#[cfg(test)]
mod tests;
