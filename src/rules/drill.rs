//! Drills: the exercises in which a learner marks tiles or fills them in.
//!
//! A game builds a [`Drill`] from a position. The drill holds the tiles, the right answer for each, and what to say
//! about a wrong one. The learner's work is a list of entries, with one string for each tile.

use std::{collections::HashMap, sync::Arc};

use super::{position::Position, words::Playable};
use crate::text::{Refusal, counted, joined, quoted, refuse};

/// The entry of a tile that is marked. An unmarked tile has an empty entry.
pub(crate) const MARKED: &str = "x";
/// What is typed to mark no tile at all.
const NO_TILES: &str = "none";

/// What the tiles of a drill stand for, and so how they are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tiling {
    /// The tiles are positions in order of size, and the learner marks some of them.
    Strip,
    /// The tiles are positions on the squares of a board, and the learner marks some of them.
    Grid,
    /// The tiles are sizes, and the learner marks those that add up to a given number.
    Bundles,
    /// The learner types a number into each tile.
    Numbers,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Tile {
    pub(crate) name: String,
    pub(crate) answer: String,
    /// The start of a number, such as `1.`, which is shown so that the learner types only the rest.
    pub(crate) prefix: &'static str,
    /// A line of symbols that pictures what the tile stands for.
    pub(crate) sketch: String,
    /// What to tell the learner if this is the first tile that is wrong.
    pub(crate) why: String,
    /// A lesson can give away the answers of all tiles up to some size.
    pub(crate) size: u64,
    /// Whether the answer is filled in from the start.
    pub(crate) is_given: bool,
    /// In a grid, the tile's row from the bottom and its column.
    pub(crate) square: [usize; 2],
    /// The indices of the tiles that are one move away.
    pub(crate) reaches: Vec<usize>,
    /// The index of a safe tile that is one move away, which shows that this one is not safe.
    pub(crate) refuted_by: Option<usize>,
}

impl Tile {
    pub(crate) fn new(name: impl ToString, answer: impl ToString, why: impl Into<String>) -> Self {
        Self { name: name.to_string(), answer: answer.to_string(), why: why.into(), size: u64::MAX, ..Self::default() }
    }

    /// A tile that is to be marked if the position is safe to leave. Its moves are not yet looked at.
    fn of_position(name: &str, game: &impl Playable) -> Self {
        if game.value() >= 0 {
            Self::new(name, "", format!("{name} is not safe: whoever is left with it has won."))
        } else if game.is_over() {
            Self::new(name, MARKED, format!("{name} is safe to leave: there is no move from it."))
        } else {
            let why = format!("{name} needs a mark: it is safe, because no move from it reaches a safe one.");
            Self::new(name, MARKED, why)
        }
    }
}

/// A drill that a game offers: the name by which a lesson asks for it, and the function that builds it.
pub(crate) type NamedDrill<G> = (&'static str, fn(&G) -> Result<Drill<G>, Refusal>);

/// How much of a drill is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    /// The tiles and their answers, which is enough to check a course.
    Answers,
    /// Also what to say about each tile. That can mean trying every move from every tile.
    Reasons,
}

/// Fills in the tiles' reasons, given their positions.
pub(crate) type AddReasons<P> = Arc<dyn Fn(&mut [Tile], &[P]) + Send + Sync>;

/// An exercise, with its answers. `P` is the type of a position.
#[derive(Clone)]
pub(crate) struct Drill<P = Position> {
    pub(crate) tiling: Tiling,
    /// What the plain dialogue asks, since it has no tiles to show.
    pub(crate) question: String,
    /// The tiles are in the order in which their answers are worked out.
    pub(crate) tiles: Vec<Tile>,
    /// The position of each tile. This is empty if the tiles are not positions.
    pub(crate) positions: Vec<P>,
    /// A drill whose reasons are slow to find leaves them to this, which is called only for [`Detail::Reasons`].
    pub(crate) add_reasons: Option<AddReasons<P>>,
    /// Whether the step's board or picture is drawn above the tiles. It is left out where it would not help.
    pub(crate) shows_exhibit: bool,
}

impl<G: Playable> Drill<G> {
    /// Asks which positions are safe to leave, which are those that the player to move loses.
    ///
    /// `positions` starts with the smallest, whose answer is given. `label` returns a tile's name, size and square.
    pub(crate) fn of_safe_ones(
        tiling: Tiling,
        positions: Vec<G>,
        label: impl Fn(&G) -> (String, u64, [usize; 2]) + Send + Sync + 'static,
    ) -> Self {
        let mut tiles = Vec::new();
        for game in &positions {
            let (name, size, square) = label(game);
            tiles.push(Tile { size, square, is_given: tiles.is_empty(), ..Tile::of_position(&name, game) });
        }

        let last = &tiles[tiles.len() - 1];
        let first_open = tiles.get(1).unwrap_or(last);
        let question =
            format!("Which are safe to leave, from {} to {}? Put spaces between them.", first_open.name, last.name);
        let add_reasons: AddReasons<G> = Arc::new(move |tiles, positions| {
            add_moves_between(tiles, positions, |game| label(game).0);
        });
        Self { tiling, question, tiles, positions, add_reasons: Some(add_reasons), shows_exhibit: true }
    }
}

/// Gives each tile the tiles that are one move away. If one of those is safe, that move is why the tile is not.
fn add_moves_between<G: Playable>(tiles: &mut [Tile], positions: &[G], name_of: impl Fn(&G) -> String) {
    let index_by_name: HashMap<String, usize> = tiles.iter().map(|tile| tile.name.clone()).zip(0..).collect();
    for (tile, game) in tiles.iter_mut().zip(positions) {
        for option in game.moves() {
            let Ok(next) = game.play(option) else { continue };
            let next_name = name_of(&next);
            let next_index = index_by_name.get(&next_name).copied();
            tile.reaches.extend(next_index);
            if next.value() < 0 && tile.refuted_by.is_none() {
                let reply = format!("{}s {}", game.verb(option).present, game.describe(option));
                let result = if next.is_over() { "wins".into() } else { format!("leaves you {next_name}") };
                tile.why = format!("{} is not safe: your opponent {reply}, and {result}.", tile.name);
                tile.refuted_by = next_index;
            }
        }
    }
}

impl<P> Drill<P> {
    pub(crate) fn of_numbers(question: impl Into<String>, tiles: Vec<Tile>) -> Self {
        Self {
            tiling: Tiling::Numbers,
            question: question.into(),
            tiles,
            positions: Vec::new(),
            add_reasons: None,
            shows_exhibit: true,
        }
    }

    /// Asks which of `sizes` add up to `whole`, if each is taken whenever it still fits. The largest size comes first.
    pub(crate) fn of_bundles(whole: u64, sizes: &[u64]) -> Self {
        let mut left = whole;
        let mut tiles = Vec::new();
        for &size in sizes {
            let tile = if size <= left {
                let why = format!("Biggest first: with {left} to pack, a bundle of {size} fits.");
                left -= size;
                Tile::new(size, MARKED, why)
            } else {
                Tile::new(size, "", format!("With {left} still to pack, a bundle of {size} is too big."))
            };
            tiles.push(Tile { size, ..tile });
        }
        let question = format!("Which of {} make {whole}, taking the biggest first?", joined(sizes, ", "));
        Self { tiling: Tiling::Bundles, question, tiles, positions: Vec::new(), add_reasons: None, shows_exhibit: true }
    }

    /// Whether the learner marks the tiles, as opposed to typing numbers into them.
    pub(crate) fn is_marked(&self) -> bool {
        self.tiling != Tiling::Numbers
    }

    /// What a screen asks, where the tiles are in view and no answer is typed as a list.
    pub(crate) fn instruction(&self) -> String {
        match self.tiling {
            Tiling::Strip => "Mark every one that is safe to leave.".into(),
            Tiling::Grid => "Mark every square that is safe to leave.".into(),
            Tiling::Bundles | Tiling::Numbers => self.question.clone(),
        }
    }

    /// The entries before the learner starts: only the given answers are filled in.
    pub(crate) fn blank(&self) -> Vec<String> {
        self.tiles.iter().map(|tile| if tile.is_given { tile.answer.clone() } else { String::new() }).collect()
    }

    pub(crate) fn answers(&self) -> Vec<String> {
        self.tiles.iter().map(|tile| tile.answer.clone()).collect()
    }

    /// The indices of the tiles whose answers are not given.
    pub(crate) fn open_tiles(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.tiles.len()).filter(|&index| !self.tiles[index].is_given)
    }

    pub(crate) fn first_wrong(&self, entries: &[String]) -> Option<usize> {
        self.tiles.iter().zip(entries).position(|(tile, entry)| tile.answer != *entry)
    }

    /// Writes entries as they are typed: the names of the marked tiles, or the numbers in order.
    pub(crate) fn written(&self, entries: &[String]) -> String {
        let filled = self.open_tiles().filter(|&index| !entries[index].is_empty());
        let words = filled.map(|index| if self.is_marked() { &self.tiles[index].name } else { &entries[index] });
        let text = joined(words, " ");
        if text.is_empty() { NO_TILES.into() } else { text }
    }

    /// Reads what [`Self::written`] writes, and returns an entry for each tile.
    pub(crate) fn read(&self, typed: &str) -> Result<Vec<String>, Refusal> {
        let typed = self.separated_by_spaces(typed);
        let words: Vec<&str> = typed.split_whitespace().filter(|&word| word != NO_TILES).collect();
        if self.is_marked() { self.read_marks(&words) } else { self.read_numbers(&words) }
    }

    /// Rewrites typed text so that only spaces separate its answers. What a comma means depends on the drill.
    fn separated_by_spaces(&self, typed: &str) -> String {
        if self.tiling == Tiling::Grid {
            // The name of a square has a comma in it, so `(1, 2)` becomes `1,2`.
            let unbracketed = typed.replace(['(', ')'], " ");
            joined(unbracketed.split(',').map(str::trim), ",")
        } else if self.tiling == Tiling::Numbers && self.open_tiles().count() == 1 {
            // Only one number is wanted, so a comma can only separate its thousands.
            typed.replace(',', "")
        } else {
            typed.replace([',', '+'], " ")
        }
    }

    fn read_marks(&self, names: &[&str]) -> Result<Vec<String>, Refusal> {
        let mut entries = self.blank();
        for &name in names {
            let Some(index) = self.tiles.iter().position(|tile| tile.name == name) else {
                refuse!("{} is not one of these", quoted(name))
            };
            entries[index] = MARKED.into();
        }
        Ok(entries)
    }

    fn read_numbers(&self, words: &[&str]) -> Result<Vec<String>, Refusal> {
        let wanted = self.open_tiles().count();
        if words.len() != wanted {
            refuse!("type {}", counted(wanted, "number"));
        }
        let mut entries = self.blank();
        for (index, &word) in self.open_tiles().zip(words) {
            let word = word.strip_prefix(self.tiles[index].prefix).unwrap_or(word);
            // An amount of money may be typed as `25p`.
            let Ok(number) = word.trim_end_matches('p').parse::<i128>() else {
                refuse!("{} is not a whole number", quoted(word))
            };
            entries[index] = number.to_string();
        }
        Ok(entries)
    }
}
