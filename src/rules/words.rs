//! How a position is put in words, and how it looks to someone who has not solved it.

use super::{Entry, NamedDrill, Pack, Phrases, SeatedPlayer, Sheet, Solved, Value, Verb, heaps::typed_numbers};
use crate::text::{Refusal, counted};

/// Why a position is won or lost. `M` is the type of a move, and `P` of the coach's picture.
pub(crate) struct Explanation<M, P = ()> {
    /// A best move. There is none where every move is equally hopeless.
    pub(crate) advice: Option<M>,
    /// The simplest true reason, in a short sentence or two that a beginner can follow.
    pub(crate) reasons: Vec<String>,
    /// More about this position, in the proper words. The coach's page shows it after the game's fixed theory.
    pub(crate) theory: Vec<String>,
    /// The id of the lesson that teaches the idea behind the reasons.
    pub(crate) idea: &'static str,
    pub(crate) picture: P,
}

/// The words of a game. The defaults take what they can from the game's [`Phrases`].
pub(crate) trait Playable: Solved {
    /// What the coach draws on the board.
    type Picture: Send + Sync;

    const ENTRY: &Entry;
    /// What a lesson can ask about a position, besides its moves.
    const DRILLS: &[NamedDrill<Self>];

    /// How many pieces are left. A game never lasts more moves than this.
    fn pieces(&self) -> u64;

    /// The pieces, for a reader who has no board: `Heaps of 3, 4, 5`.
    fn layout(&self) -> String;

    /// The position as a JSON object, for a program in a duel.
    fn state(&self) -> serde_json::Value;

    /// The words for a move that follow the verb: `2 from heap 3`.
    fn describe(&self, chosen: Self::Move) -> String;

    /// Why the best move is best, or why there is no good one.
    /// In a lesson, a game with several ideas uses that lesson's idea wherever it is true.
    fn explain(&self, lesson: Option<&str>) -> Explanation<Self::Move, Self::Picture>;

    /// Whether what this lesson teaches is enough to get the position right. A fresh step deals only such positions.
    /// A game overrides this if one of its lessons teaches a rule that holds only in some positions.
    fn suits_lesson(&self, _lesson: &str) -> bool {
        true
    }

    /// Whether the explanation is an argument that a person could find and write down. It is not if the computer only
    /// knows the answer by trying every move.
    fn has_a_reason(&self) -> bool {
        true
    }

    /// The sheets of the notebook. This is asked of the start of the game. Which boxes a sheet has must not give away
    /// which of them are safe.
    fn notebook(&self) -> Vec<Sheet> {
        vec![Sheet::for_jottings(self.pieces())]
    }

    /// For each sheet of the notebook, the names of the boxes that together make up this position.
    fn boxes_in_notebook(&self) -> Vec<Vec<String>> {
        vec![Vec::new()]
    }

    /// How tempting a move is at first sight. By default a beginner takes as many pieces as possible.
    fn appeal(&self, option: Self::Move) -> i64 {
        match self.play(option) {
            Ok(next) => (self.pieces() - next.pieces()) as i64,
            Err(_) => 0,
        }
    }

    /// A move as it is typed and saved. The default suits a move that is one number.
    fn notation(&self, chosen: Self::Move) -> String {
        u64::unpack(chosen.pack()).to_string()
    }

    /// Reads what [`Self::notation`] writes. The move may be illegal.
    fn parse_move(&self, text: &str) -> Result<Self::Move, Refusal> {
        match typed_numbers(text).as_deref() {
            Some(&[number]) => Ok(Pack::unpack(number.pack())),
            _ => Err(Self::phrases().not_a_move()),
        }
    }

    fn phrases() -> &'static Phrases {
        &Self::ENTRY.phrases
    }

    /// What this game is called, where it stands among other games.
    fn title(&self) -> &'static str {
        Self::ENTRY.title
    }

    fn verb(&self, _option: Self::Move) -> &'static Verb {
        &Self::phrases().verb
    }

    /// What a move is, in one sentence.
    fn how_to_move(&self) -> String {
        Self::phrases().how_to_move.clone()
    }

    /// How the game is won, in one sentence.
    fn goal(&self) -> String {
        Self::phrases().goal.clone()
    }

    fn rules(&self) -> String {
        format!("{} {}", self.how_to_move(), self.goal())
    }

    /// What the plain dialogue says when it asks for a move.
    fn question(&self) -> &'static str {
        &Self::phrases().question
    }

    /// What is left, in words that can follow "with": `12 tokens left`.
    fn remaining(&self) -> String {
        format!("{} left", counted(self.pieces(), &Self::phrases().piece))
    }

    /// How things stand, for the plain dialogue.
    fn report(&self, _players: &[SeatedPlayer; 2]) -> String {
        format!("{}. {}", self.remaining(), self.layout())
    }

    /// What each player has, in a game that keeps a score.
    fn score(&self, _players: &[SeatedPlayer; 2]) -> Option<String> {
        None
    }

    /// A difference between two scores as the game writes it, in a game that keeps a score.
    fn margin(&self, _difference: Value) -> Option<String> {
        None
    }

    /// What a move of this value does: `wins`, or `loses by 12p`.
    fn verdict(&self, value: Value) -> String {
        let result = match value {
            0 => return "ties".into(),
            1.. => "wins",
            _ => "loses",
        };
        match self.margin(value.abs()) {
            Some(margin) => format!("{result} by {margin}"),
            None => result.into(),
        }
    }
}
