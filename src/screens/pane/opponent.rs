//! The characters that the computer plays as. Each has a name, a face, and remarks for each stage of a game.

use std::{collections::BTreeMap, sync::LazyLock};

use ratatui::layout::Size;
use serde::Deserialize;

use crate::{
    play::{catalog::built_in, opponent::Difficulty, round::Round},
    rules::Outcome,
    ui::{colour::Rgb, paint::Shape},
};

#[derive(Deserialize, Hash)]
pub(crate) struct Character {
    pub(crate) name: String,
    colours: BTreeMap<char, Rgb>,
    /// The rows of a square picture, with a letter for each pixel. A letter that has no colour is transparent.
    face: Vec<String>,
    ascii_face: Vec<String>,
    // The remarks for each stage of a game. `won` is for when the computer has won.
    greeting: Vec<String>,
    playing: Vec<String>,
    won: Vec<String>,
    lost: Vec<String>,
    #[serde(default)]
    tied: Vec<String>,
}

impl Character {
    /// The character of an ordinary game at this difficulty.
    pub(crate) fn of(difficulty: Difficulty) -> &'static Self {
        static CHARACTERS: LazyLock<BTreeMap<Difficulty, Character>> =
            LazyLock::new(|| built_in(include_str!("../../../assets/opponents.toml")));
        &CHARACTERS[&difficulty]
    }

    /// Until the game is over this depends only on the seed and the number of moves, so that it does not give away who
    /// is winning.
    pub(crate) fn remark(&self, round: &Round) -> &str {
        let turn = round.history.at() / 2;
        let remarks = match round.game().outcome() {
            None if turn == 0 => &self.greeting,
            None => &self.playing,
            Some(Outcome::Won(seat)) if seat == round.you => &self.lost,
            Some(Outcome::Won(_)) => &self.won,
            Some(Outcome::Drawn) => &self.tied,
        };
        let Some(first) = round.seed.0.checked_rem(remarks.len() as u64) else { return "" };
        &remarks[(first as usize + turn) % remarks.len()]
    }
}

#[derive(Hash)]
pub(crate) struct Face(pub(crate) &'static Character);

impl Shape for Face {
    fn at(&self, x: f32, y: f32) -> Option<Rgb> {
        let Character { colours, face, .. } = self.0;
        // A shape's coordinates run from -1 to 1.
        let pixel = |coordinate: f32| ((coordinate + 1.0) / 2.0 * face.len() as f32) as usize;
        let letter = face.get(pixel(y))?.chars().nth(pixel(x))?;
        colours.get(&letter).copied()
    }

    fn in_ascii(&self, _: Size, _: char) -> Vec<String> {
        self.0.ascii_face.clone()
    }
}
