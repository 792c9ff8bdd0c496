//! The computer's face, and what it says.

use serde::Deserialize;

use crate::{
    play::{opponent::Difficulty, round::Round},
    rules::Outcome,
    screens::{BTreeMap, LazyLock, built_in},
    ui::{colour::Rgb, paint::Shape},
};
static OPPONENTS: LazyLock<BTreeMap<Difficulty, Character>> =
    LazyLock::new(|| built_in(include_str!("../../../assets/opponents.toml")));

#[derive(Deserialize)]
struct Character {
    colours: BTreeMap<char, Rgb>,
    face: Vec<String>,
    greeting: Vec<String>,
    playing: Vec<String>,
    won: Vec<String>,
    lost: Vec<String>,
    tied: Vec<String>,
}

/// A level, as the shape of its face.
#[derive(Hash)]
pub(crate) struct Face(pub(crate) Difficulty);

impl Shape for Face {
    fn at(&self, x: f32, y: f32) -> Option<Rgb> {
        let Character { colours, face, .. } = &OPPONENTS[&self.0];
        let [column, row] = [x, y].map(|at| ((at + 1.0) / 2.0 * face.len() as f32) as usize);
        colours.get(&face.get(row)?.chars().nth(column)?).copied()
    }
}

/// Until the game is over, this depends on nothing but the seed and the number of moves.
pub(crate) fn remark(round: &Round) -> &'static str {
    let (character, turn) = (&OPPONENTS[&round.setup.difficulty], round.history.at() / 2);
    let lines = match round.game().outcome() {
        None if turn == 0 => &character.greeting,
        None => &character.playing,
        Some(Outcome::Won(seat)) if seat == round.you => &character.lost,
        Some(Outcome::Won(_)) => &character.won,
        Some(Outcome::Drawn) => &character.tied,
    };
    &lines[(round.seed.0 as usize % lines.len() + turn) % lines.len()]
}
