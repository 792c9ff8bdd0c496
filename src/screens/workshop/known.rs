//! The games that a rule can start from: those that the player has kept, and then the presets.

use crate::{
    play::{
        catalog::presets,
        progress::{KeptRule, Progress},
    },
    rules::Kind,
    text::{Refusal, is_same_name, joined, printable, refuse},
};

const MOST_KEPT: usize = 100;

pub(super) struct Known {
    pub(super) name: String,
    pub(super) about: &'static str,
    pub(super) game: KeptRule,
    pub(super) is_kept: bool,
}

pub(super) fn list(kind: Kind, progress: &Progress) -> Vec<Known> {
    let kept = progress.rules.iter().map(|(name, kept)| {
        // These come from a file, which anyone may have changed.
        let game = KeptRule { rule: printable(&kept.rule), start: printable(&kept.start) };
        Known { name: name.clone(), about: "You kept this rule.", game, is_kept: true }
    });
    let built_in = presets(kind).iter().map(|preset| {
        let game = KeptRule::of(&preset.variant);
        Known { name: preset.name.clone(), about: &preset.about, game, is_kept: false }
    });
    kept.chain(built_in).collect()
}

/// Tidies a name for a rule. One that is taken is refused, so that keeping a rule never loses another.
pub(super) fn check_name(typed: &str, known: &[Known]) -> Result<String, Refusal> {
    let name = joined(typed.split_whitespace(), " ");
    if !name.starts_with(char::is_alphabetic) || !name.chars().all(|c| c.is_alphanumeric() || " -'".contains(c)) {
        refuse!("a name starts with a letter, and has only letters, digits and spaces");
    }
    if let Some(other) = known.iter().find(|other| is_same_name(&other.name, &name)) {
        refuse!("there is already a game called {}", printable(&other.name));
    }
    if known.iter().filter(|other| other.is_kept).count() >= MOST_KEPT {
        refuse!("the limit is {MOST_KEPT} rules; forget one first");
    }
    Ok(name)
}
