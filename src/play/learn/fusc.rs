//! Questions about fusc, and steering down its tree of fractions.

use crate::{
    math::{UBig, dice::Dice, fusc, fusc::Term, number},
    rules::{Drill, Tile},
    text::{Refusal, joined, refuse},
};

const LAST_PLACE: u64 = 1_000_000_000_000_000_000;
const LAST_ROW_FILLED: u64 = 5;
const MOST_TOLD: u64 = 34;
const LAST_PEAK: u64 = 20;
pub(crate) const MOST_TURNS: u32 = 30;

/// A fraction is held as its place in the sequence.
#[derive(Clone, Copy)]
pub(crate) enum FuscQuestion {
    At(u64),
    /// The gaps in a row of the triangle.
    Row(u64),
    /// The greatest term of a row.
    Peak(u64),
    Index(u64),
    Children(u64),
    Parent(u64),
}

fn term(place: u64) -> UBig {
    fusc::at(&place.into())
}

fn peak(row: u64) -> UBig {
    Term::at(UBig::ONE).block(row as usize).greatest
}

pub(crate) fn top_of_the_tree() -> String {
    joined(
        (1..8).map(|place| {
            format!("Under {} hang {} and {}.", fraction_at(place), fraction_at(2 * place), fraction_at(2 * place + 1))
        }),
        " ",
    )
}

pub(crate) fn fraction_at(place: u64) -> String {
    format!("{}/{}", term(place), term(place + 1))
}

/// The turns from the top of the tree to a place, which are its binary digits after the first.
pub(crate) fn turns_to(place: u64) -> String {
    joined((0..place.ilog2()).rev().map(|bit| if place >> bit & 1 == 1 { 'R' } else { 'L' }), " ")
}

pub(super) fn place_after(typed: &str) -> Result<u64, Refusal> {
    let turns = typed.to_lowercase().replace("left", "l").replace("right", "r").replace([' ', ','], "");
    if turns.len() > MOST_TURNS as usize || turns.contains(|turn| turn != 'l' && turn != 'r') {
        refuse!("type up to {MOST_TURNS} turns, like L R R");
    }
    Ok(turns.chars().fold(1, |place, turn| 2 * place + u64::from(turn == 'r')))
}

fn place_of(fraction: &str) -> Result<u64, Refusal> {
    match u64::try_from(fusc::parse_fraction(fraction)?) {
        Ok(place @ 1..) if place.ilog2() <= MOST_TURNS => Ok(place),
        _ => refuse!("the limit for a fraction is {MOST_TURNS} turns down the tree, and 0 is not in it"),
    }
}

impl FuscQuestion {
    pub(super) fn read(words: &[&str]) -> Result<Self, Refusal> {
        Ok(match *words {
            ["at", place] => Self::At(number::within(place, 0..=LAST_PLACE)?),
            ["row", row] => Self::Row(number::within(row, 1..=LAST_ROW_FILLED)?),
            ["peak", row] => Self::Peak(number::within(row, 1..=LAST_PEAK)?),
            ["index", fraction] => Self::Index(place_of(fraction)?),
            ["children", fraction] => Self::Children(place_of(fraction)?),
            ["parent", fraction] => match place_of(fraction)? {
                1 => refuse!("1/1 has no parent"),
                place => Self::Parent(place),
            },
            _ => refuse!("use fusc at N, row N, peak N, index P/Q, children P/Q or parent P/Q"),
        })
    }

    pub(super) fn background(self) -> Option<String> {
        match self {
            Self::At(place) => Some(format!(
                "By place: {}.",
                joined((0..place.clamp(2, MOST_TOLD)).map(|place| format!("{place} has {}", term(place))), ", ")
            )),
            Self::Row(_) => None,
            Self::Peak(row) => {
                Some(format!("From row 0, the greatest numbers are {}.", joined((0..row).map(peak), ", ")))
            }
            Self::Index(_) | Self::Children(_) | Self::Parent(_) => Some(top_of_the_tree()),
        }
    }

    pub(super) fn like(self, dice: &mut Dice) -> Self {
        let mut in_its_row = |place: u64| {
            let first = 1 << place.max(2).ilog2();
            first + dice.below(first)
        };
        match self {
            Self::At(place) => Self::At(in_its_row(place)),
            Self::Index(place) => Self::Index(in_its_row(place)),
            Self::Children(place) => Self::Children(in_its_row(place)),
            Self::Parent(place) => Self::Parent(in_its_row(place)),
            Self::Row(row) => Self::Row(row),
            Self::Peak(row) => Self::Peak(dice.within(row..=row + 3).min(LAST_PEAK)),
        }
    }

    pub(super) fn drill(self) -> Drill {
        match self {
            Self::At(place) => {
                let why = match (place, place / 2) {
                    (0 | 1, _) => "The sequence starts 0, 1.".into(),
                    (_, half) if place % 2 == 0 => format!("{place} is even, so it copies the number at place {half}."),
                    (_, half) => format!("{place} is odd, so it adds the numbers at places {half} and {}.", half + 1),
                };
                Drill::of_numbers(
                    format!("What number is at place {place} of fusc?"),
                    vec![Tile::new(format!("place {place}"), term(place), why)],
                )
            }
            Self::Row(row) => {
                let tile = |place: u64| {
                    let why = format!("That gap lies between {} and {}. Add them.", term(place - 1), term(place + 1));
                    Tile { is_given: place.is_multiple_of(2), ..Tile::new("", term(place), why) }
                };
                Drill::of_numbers(
                    format!("What fills the gaps in row {row}?"),
                    (1 << row..=2 << row).map(tile).collect(),
                )
            }
            Self::Peak(row) => {
                let why = format!(
                    "It is made from the peak above, {}, and that one's larger neighbour: the peak before it.",
                    peak(row - 1)
                );
                Drill::of_numbers(
                    format!("What is the greatest number in row {row}?"),
                    vec![Tile::new(format!("peak of row {row}"), peak(row), why)],
                )
            }
            Self::Index(place) => {
                let (name, first) = (fraction_at(place), 1u64 << place.ilog2());
                let why = format!(
                    "Its level of the tree begins with {}, at place {first}. Count on from there.",
                    fraction_at(first)
                );
                Drill::of_numbers(
                    format!("At what place is {name}?"),
                    vec![Tile::new(format!("place of {name}"), place, why)],
                )
            }
            Self::Children(place) => {
                let (top, bottom) = (term(place), term(place + 1));
                let tiles = [
                    (
                        format!("left: {top}/?"),
                        format!("The left child keeps the top, and has {top} + {bottom} below."),
                    ),
                    (
                        format!("right: ?/{bottom}"),
                        format!("The right child keeps the bottom, and has {top} + {bottom} on top."),
                    ),
                ];
                let tiles = tiles.map(|(name, why)| Tile::new(name, &top + &bottom, why));
                Drill::of_numbers(format!("What hangs under {top}/{bottom}?"), tiles.into())
            }
            Self::Parent(place) => {
                let name = fraction_at(place);
                let why = format!(
                    "Going down, the larger number of {name} was made by adding the smaller. Take it off again."
                );
                let tiles = [(format!("above {name}: top"), place / 2), ("bottom".into(), place / 2 + 1)];
                Drill::of_numbers(
                    format!("What does {name} hang under?"),
                    tiles.map(|(name, place)| Tile::new(name, term(place), &why)).into(),
                )
            }
        }
    }
}
