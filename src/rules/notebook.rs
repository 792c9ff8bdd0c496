//! The sheets of a game's notebook, on which a player pencils what they think of smaller positions.
//!
//! A sheet holds no answers. It solves a position only when a mark on it is checked, so it is quick to make.

use serde::{Deserialize, Serialize};

use super::Solved;

/// A grid shows no row or column beyond this one.
const LAST_ON_A_GRID: u64 = 30;
/// A strip of sizes shows none beyond this one.
const LAST_ON_A_STRIP: u64 = 1000;

/// What a player has pencilled in a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pencil {
    /// Whoever leaves this position wins.
    Safe,
    NotSafe,
    /// This is the position's Grundy value.
    Label(u8),
}

/// Says whether a mark is right, given the index of its box.
type Check = Box<dyn Fn(usize, Pencil) -> Option<bool> + Send + Sync>;

/// A strip or a grid of boxes. Each box stands for a position.
pub(crate) struct Sheet {
    /// A few words that say what the boxes stand for.
    pub(crate) title: String,
    /// The name of each box. A grid is listed a row at a time, from the bottom left corner.
    pub(crate) names: Vec<String>,
    /// How many columns a grid has. A strip has `None`.
    pub(crate) columns: Option<usize>,
    check: Option<Check>,
}

impl Sheet {
    /// A strip of these positions, each with its name.
    pub(crate) fn of_positions<G: Solved>(title: &str, named: impl Iterator<Item = (String, G)>) -> Self {
        let (names, positions): (Vec<String>, Vec<G>) = named.unzip();
        Self::new(title, names, None, move |index| positions.get(index).cloned())
    }

    /// A strip of the sizes from 0 to `largest`. `position` returns `None` for one that cannot be solved.
    pub(crate) fn of_sizes<G: Solved>(
        title: &str,
        largest: u64,
        position: impl Fn(u64) -> Option<G> + Send + Sync + 'static,
    ) -> Self {
        let names = (0..=largest.min(LAST_ON_A_STRIP)).map(|size| size.to_string()).collect();
        Self::new(title, names, None, move |index| position(index as u64))
    }

    /// A grid from the corner to this row and column. A large board gives only its part near the corner.
    pub(crate) fn of_squares<G: Solved>(
        title: &str,
        last: [u64; 2],
        position: impl Fn([u64; 2]) -> Option<G> + Send + Sync + 'static,
    ) -> Self {
        let [rows, columns] = last.map(|last| last.min(LAST_ON_A_GRID) + 1);
        let square = move |index: u64| [index / columns, index % columns];
        let names = (0..rows * columns).map(|index| Self::square_name(square(index))).collect();
        Self::new(title, names, Some(columns as usize), move |index| position(square(index as u64)))
    }

    /// A strip of boxes numbered from 1, which stand for no position and so are never checked.
    pub(crate) fn for_jottings(count: u64) -> Self {
        let names = (1..=count.clamp(1, LAST_ON_A_STRIP)).map(|number| number.to_string()).collect();
        Self { title: "for jottings".into(), names, columns: None, check: None }
    }

    fn new<G: Solved>(
        title: &str,
        names: Vec<String>,
        columns: Option<usize>,
        position: impl Fn(usize) -> Option<G> + Send + Sync + 'static,
    ) -> Self {
        let check = move |index, mark| {
            let game = position(index)?;
            match mark {
                Pencil::Safe => Some(game.value() < 0),
                Pencil::NotSafe => Some(game.value() >= 0),
                Pencil::Label(label) => Some(game.grundy()? == u64::from(label)),
            }
        };
        Self { title: title.into(), names, columns, check: Some(Box::new(check)) }
    }

    /// The name of the box in this row and column of a grid.
    pub(crate) fn square_name([row, column]: [u64; 2]) -> String {
        format!("{row},{column}")
    }

    pub(crate) fn is_ever_checked(&self) -> bool {
        self.check.is_some()
    }

    /// Whether a mark in the box with this name is right. There is no answer for a label in a game that has none.
    pub(crate) fn is_right(&self, name: &str, mark: Pencil) -> Option<bool> {
        let index = self.names.iter().position(|known| known == name)?;
        self.check.as_ref()?(index, mark)
    }
}
