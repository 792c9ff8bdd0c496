//! Tiles for a learner to mark or to fill in, with the answers that a solver gave.

use std::collections::HashMap;

use super::{position::Position, words::Playable};
use crate::text::{Refusal, counted, joined, quoted, refuse};

/// The entry of a tile that is marked.
pub(crate) const MARKED: &str = "x";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tiling {
    /// Positions in order of size, of which some are to be marked.
    Strip,
    /// The same, on squares.
    Grid,
    /// Sizes, of which those that make up the whole are to be marked.
    Bundles,
    /// Each takes a number.
    Numbers,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Tile {
    pub(crate) name: String,
    pub(crate) answer: String,
    /// What to say if it is the first that is wrong.
    pub(crate) why: String,
    /// A lesson may give the answers up to a size.
    pub(crate) size: u64,
    pub(crate) is_given: bool,
    /// In a grid: its row from the bottom, and its column.
    pub(crate) square: [usize; 2],
    /// The tiles that one move leads to, and among them one that shows this not to be safe.
    pub(crate) reaches: Vec<usize>,
    pub(crate) refuted_by: Option<usize>,
}

impl Tile {
    pub(crate) fn new(name: impl ToString, answer: impl ToString, why: impl Into<String>) -> Self {
        Self { name: name.to_string(), answer: answer.to_string(), why: why.into(), size: u64::MAX, ..Self::default() }
    }
}

/// A drill that a game offers, under the word that a lesson asks for it by.
pub(crate) type NamedDrill<G> = (&'static str, fn(&G) -> Result<Drill<G>, Refusal>);

#[derive(Clone, Debug)]
pub(crate) struct Drill<P = Position> {
    pub(crate) tiling: Tiling,
    /// For the plain dialogue.
    pub(crate) question: String,
    /// In the order in which they are worked out.
    pub(crate) tiles: Vec<Tile>,
    /// Each tile's position, where tiles are positions.
    pub(crate) positions: Vec<P>,
}

impl<G: Playable> Drill<G> {
    /// `positions` run from the smallest, and the first is given. `place` gives one's name, size and square.
    pub(crate) fn of_safe_ones(
        tiling: Tiling,
        positions: Vec<G>,
        place: impl Fn(&G) -> (String, u64, [usize; 2]),
    ) -> Self {
        let numbers: HashMap<String, usize> =
            positions.iter().zip(0..).map(|(game, number)| (place(game).0, number)).collect();
        let mut tiles = Vec::new();
        for game in &positions {
            let (name, size, square) = place(game);
            let mut tile = match game.value() {
                ..0 if game.is_over() => {
                    Tile::new(&name, MARKED, format!("{name} is safe to leave: there is no move from it."))
                }
                ..0 => Tile::new(
                    &name,
                    MARKED,
                    format!("{name} needs a mark: no move from it reaches a safe one, so it is safe itself."),
                ),
                _ => Tile::new(&name, "", format!("{name} is not safe: whoever is left with it has won.")),
            };
            for option in game.moves() {
                let Ok(next) = game.play(option) else { continue };
                let (next_name, ..) = place(&next);
                let number = numbers.get(&next_name).copied();
                tile.reaches.extend(number);
                if next.value() < 0 && tile.refuted_by.is_none() {
                    let result = if next.is_over() { "and wins".into() } else { format!("and leaves you {next_name}") };
                    tile.why = format!(
                        "{name} is not safe: your opponent {}s {}, {result}.",
                        game.verb(option).present,
                        game.describe(option)
                    );
                    tile.refuted_by = number;
                }
            }
            tiles.push(Tile { size, square, is_given: tiles.is_empty(), ..tile });
        }
        let (first, last) = (&tiles[1.min(tiles.len() - 1)].name, &tiles[tiles.len() - 1].name);
        let question = format!("Which are safe to leave, from {first} to {last}? Put spaces between them.");
        Self { tiling, question, tiles, positions }
    }
}

impl<P> Drill<P> {
    pub(crate) fn of_numbers(question: impl Into<String>, tiles: Vec<Tile>) -> Self {
        Self { tiling: Tiling::Numbers, question: question.into(), tiles, positions: Vec::new() }
    }

    /// Which of `sizes`, largest first, make `whole` when each is taken if it still fits.
    pub(crate) fn of_bundles(whole: u64, sizes: &[u64]) -> Self {
        let (mut left, mut tiles) = (whole, Vec::new());
        for &size in sizes {
            let tile = match left.checked_sub(size) {
                Some(_) => {
                    Tile::new(size, MARKED, format!("Biggest first: with {left} to pack, a bundle of {size} fits."))
                }
                None => Tile::new(size, "", format!("With {left} still to pack, a bundle of {size} is too big.")),
            };
            left = left.checked_sub(size).unwrap_or(left);
            tiles.push(Tile { size, ..tile });
        }
        let question = format!("Which of {} make {whole}, taking the biggest first?", joined(sizes, ", "));
        Self { tiling: Tiling::Bundles, question, tiles, positions: Vec::new() }
    }

    pub(crate) fn is_marked(&self) -> bool {
        self.tiling != Tiling::Numbers
    }

    /// What is there before the learner starts.
    pub(crate) fn blank(&self) -> Vec<String> {
        self.tiles.iter().map(|tile| if tile.is_given { tile.answer.clone() } else { String::new() }).collect()
    }

    pub(crate) fn answers(&self) -> Vec<String> {
        self.tiles.iter().map(|tile| tile.answer.clone()).collect()
    }

    /// The tiles that are the learner's to do.
    pub(crate) fn open_tiles(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.tiles.len()).filter(|&tile| !self.tiles[tile].is_given)
    }

    pub(crate) fn first_wrong(&self, entries: &[String]) -> Option<usize> {
        self.tiles.iter().zip(entries).position(|(tile, entry)| tile.answer != *entry)
    }

    /// Entries as they are typed: the names of those marked, or the numbers in order.
    pub(crate) fn written(&self, entries: &[String]) -> String {
        let filled = self.open_tiles().filter(|&tile| !entries[tile].is_empty());
        let words = filled.map(|tile| if self.is_marked() { &self.tiles[tile].name } else { &entries[tile] });
        Some(joined(words, " ")).filter(|words| !words.is_empty()).unwrap_or("none".into())
    }

    pub(crate) fn read(&self, typed: &str) -> Result<Vec<String>, Refusal> {
        let (mut entries, open) = (self.blank(), self.open_tiles().collect::<Vec<_>>());
        let typed = match (self.tiling, &open[..]) {
            (Tiling::Grid, _) => joined(typed.replace(['(', ')'], " ").split(',').map(str::trim), ","),
            (Tiling::Numbers, [_]) => typed.replace(',', ""),
            _ => typed.replace([',', '+'], " "),
        };
        let words: Vec<&str> = typed.split_whitespace().filter(|&word| word != "none").collect();
        if self.is_marked() {
            for word in words {
                let Some(tile) = self.tiles.iter().position(|tile| tile.name == word) else {
                    refuse!("{} is not one of these", quoted(word))
                };
                entries[tile] = MARKED.into();
            }
        } else if words.len() == open.len() {
            for (tile, word) in open.into_iter().zip(words) {
                let Ok(number) = word.trim_end_matches('p').parse::<i128>() else {
                    refuse!("{} is not a whole number", quoted(word))
                };
                entries[tile] = number.to_string();
            }
        } else {
            refuse!("type {}", counted(open.len(), "number"));
        }
        Ok(entries)
    }
}
