//! A game's fixed prose, which is read from the `phrases.toml` in its folder of `assets/games`.

use serde::Deserialize;

use crate::text::Refusal;

/// A game whose words depend on its variant overrides the method that would use one of these.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Phrases {
    /// What `?` says on the game's screens.
    pub(crate) how_to_play: String,
    /// What one piece is called: `token`.
    pub(crate) piece: String,
    pub(crate) verb: Verb,
    /// The verb for the variants in which `verb` does not fit.
    pub(crate) other_verb: Option<Verb>,
    /// What a move is, in one sentence.
    #[serde(default)]
    pub(crate) how_to_move: String,
    /// How the game is won, in one sentence.
    #[serde(default)]
    pub(crate) goal: String,
    /// What those two sentences leave out, which someone who is new to the game would need.
    pub(crate) for_a_newcomer: Option<String>,
    /// What the plain dialogue says when it asks for a move.
    pub(crate) question: String,
    /// The reply to text that is not a move.
    #[serde(default)]
    how_to_type: String,
    /// What the coach's page says about every position, in the proper words.
    pub(crate) theory: Option<String>,
}

/// The verb for making a move.
#[derive(Deserialize)]
pub(crate) struct Verb {
    pub(crate) present: String,
    pub(crate) past: String,
    pub(crate) ongoing: String,
}

impl Verb {
    pub(super) fn has_form(&self, word: &str) -> bool {
        word == self.present || word == self.past || word == self.ongoing
    }
}

impl Phrases {
    pub(crate) fn read(text: &str) -> Self {
        toml::from_str(text).expect("the tests read every game's phrases")
    }

    pub(crate) fn not_a_move(&self) -> Refusal {
        Refusal::new(self.how_to_type.clone())
    }
}
