//! The computer's face and its remarks at each difficulty. Both come from `assets/opponents.toml`.

use std::{collections::BTreeMap, sync::LazyLock};

use ratatui::layout::Size;
use serde::Deserialize;

use crate::{
    play::{catalog::built_in, opponent::Difficulty, round::Round},
    rules::Outcome,
    ui::{colour::Rgb, paint::Shape},
};

static OPPONENTS: LazyLock<BTreeMap<Difficulty, Character>> =
    LazyLock::new(|| built_in(include_str!("../../../assets/opponents.toml")));

#[derive(Deserialize)]
struct Character {
    colours: BTreeMap<char, Rgb>,
    /// The rows of a square picture, with a letter for each pixel. A letter that has no colour is transparent.
    face: Vec<String>,
    ascii_face: Vec<String>,
    // The remarks for each stage of a game. `won` is for when the computer has won.
    greeting: Vec<String>,
    playing: Vec<String>,
    won: Vec<String>,
    lost: Vec<String>,
    tied: Vec<String>,
}

/// The face of the computer at this difficulty.
#[derive(Hash)]
pub(crate) struct Face(pub(crate) Difficulty);

impl Shape for Face {
    fn at(&self, x: f32, y: f32) -> Option<Rgb> {
        let Character { colours, face, .. } = &OPPONENTS[&self.0];
        // A shape's coordinates run from -1 to 1.
        let pixel = |coordinate: f32| ((coordinate + 1.0) / 2.0 * face.len() as f32) as usize;
        let letter = face.get(pixel(y))?.chars().nth(pixel(x))?;
        colours.get(&letter).copied()
    }

    fn in_ascii(&self, _: Size, _: char) -> Vec<String> {
        OPPONENTS[&self.0].ascii_face.clone()
    }
}

/// What the computer says. Until the game is over this depends only on the seed and the number of moves, so that it
/// does not give away who is winning.
pub(crate) fn remark(round: &Round) -> &'static str {
    let character = &OPPONENTS[&round.setup.difficulty];
    let turn = round.history.at() / 2;
    let remarks = match round.game().outcome() {
        None if turn == 0 => &character.greeting,
        None => &character.playing,
        Some(Outcome::Won(seat)) if seat == round.you => &character.lost,
        Some(Outcome::Won(_)) => &character.won,
        Some(Outcome::Drawn) => &character.tied,
    };
    let first = round.seed.0 as usize % remarks.len();
    &remarks[(first + turn) % remarks.len()]
}
