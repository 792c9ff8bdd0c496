//! The questions that a lesson can ask about fusc and about its tree of fractions.
//!
//! A "place" is an index into the sequence. The fraction at place n is fusc(n)/fusc(n + 1). In the tree, 1/1 is at the
//! top, at place 1, and the children of place n are at 2n on the left and 2n + 1 on the right. So the binary digits of
//! a place, after the first, spell the turns that lead down to it.

use crate::{
    math::{
        UBig,
        dice::Dice,
        fusc::{self, Term},
        number,
    },
    rules::{Drill, Tile},
    text::{Refusal, joined, refuse},
};

pub(crate) const MOST_TURNS: u32 = 30;
const MAX_PLACE: u64 = 1_000_000_000_000_000_000;
const MAX_ROW_TO_FILL: u64 = 5;
const MAX_PEAK_ROW: u64 = 20;
/// The background to a question lists at most this many terms.
const MAX_TERMS_LISTED: u64 = 34;

#[derive(Clone, Copy)]
pub(crate) enum FuscQuestion {
    /// Asks for the term at this place.
    At(u64),
    /// Asks for the terms that are new in this row of the triangle.
    Row(u64),
    /// Asks for the greatest term of this row.
    Peak(u64),
    /// Shows the fraction at this place, and asks for the place.
    Index(u64),
    /// Asks for the children of the fraction at this place.
    Children(u64),
    /// Asks for the parent of the fraction at this place.
    Parent(u64),
}

impl FuscQuestion {
    /// Reads the words that follow `fusc` in a step's `ask`.
    pub(super) fn read(words: &[&str]) -> Result<Self, Refusal> {
        let question = match *words {
            ["at", place] => Self::At(number::within(place, 0..=MAX_PLACE)?),
            ["row", row] => Self::Row(number::within(row, 1..=MAX_ROW_TO_FILL)?),
            ["peak", row] => Self::Peak(number::within(row, 1..=MAX_PEAK_ROW)?),
            ["index", fraction] => Self::Index(place_of(fraction)?),
            ["children", fraction] => Self::Children(place_of(fraction)?),
            ["parent", fraction] => match place_of(fraction)? {
                1 => refuse!("1/1 has no parent"),
                place => Self::Parent(place),
            },
            _ => refuse!("use fusc at N, row N, peak N, index P/Q, children P/Q or parent P/Q"),
        };
        Ok(question)
    }

    pub(super) fn background(self) -> Option<String> {
        match self {
            Self::At(place) => {
                let count = place.clamp(2, MAX_TERMS_LISTED);
                let terms = (0..count).map(|earlier| format!("{earlier} has {}", term(earlier)));
                Some(format!("By place: {}.", joined(terms, ", ")))
            }
            Self::Row(_) => None,
            Self::Peak(row) => {
                let earlier_peaks = joined((0..row).map(peak), ", ");
                Some(format!("From row 0, the greatest numbers are {earlier_peaks}."))
            }
            Self::Index(_) | Self::Children(_) | Self::Parent(_) => Some(top_of_the_tree()),
        }
    }

    pub(super) fn like(self, dice: &mut Dice) -> Self {
        match self {
            Self::At(place) => Self::At(random_place_in_row_of(place, dice)),
            Self::Index(place) => Self::Index(random_place_in_row_of(place, dice)),
            Self::Children(place) => Self::Children(random_place_in_row_of(place, dice)),
            Self::Parent(place) => Self::Parent(random_place_in_row_of(place, dice)),
            Self::Row(row) => Self::Row(row),
            Self::Peak(row) => Self::Peak(dice.within(row..=row + 3).min(MAX_PEAK_ROW)),
        }
    }

    pub(super) fn drill(self) -> Drill {
        match self {
            Self::At(place) => term_drill(place),
            Self::Row(row) => row_drill(row),
            Self::Peak(row) => peak_drill(row),
            Self::Index(place) => index_drill(place),
            Self::Children(place) => children_drill(place),
            Self::Parent(place) => parent_drill(place),
        }
    }
}

/// Places 0 and 1 have no row to vary in, so they are treated as being in the row that starts at 2.
fn random_place_in_row_of(place: u64, dice: &mut Dice) -> u64 {
    let row_start = 1 << place.max(2).ilog2();
    row_start + dice.below(row_start)
}

fn term_drill(place: u64) -> Drill {
    let half = place / 2;
    let why = if place < 2 {
        "The sequence starts 0, 1.".into()
    } else if place.is_multiple_of(2) {
        format!("{place} is even, so it copies the number at place {half}.")
    } else {
        format!("{place} is odd, so it adds the numbers at places {half} and {}.", half + 1)
    };
    let tile = Tile::new(format!("place {place}"), term(place), why);
    Drill::of_numbers(format!("What number is at place {place} of fusc?"), vec![tile])
}

fn row_drill(row: u64) -> Drill {
    let row_start: u64 = 1 << row;
    let mut tiles = Vec::new();
    for place in row_start..=2 * row_start {
        let why = format!("That gap lies between {} and {}. Add them.", term(place - 1), term(place + 1));
        let mut tile = Tile::new("", term(place), why);
        tile.is_given = place.is_multiple_of(2);
        tiles.push(tile);
    }
    Drill::of_numbers(format!("What fills the gaps in row {row}?"), tiles)
}

fn peak_drill(row: u64) -> Drill {
    let above = peak(row - 1);
    let why = format!("It is made from the peak above, {above}, and that one's larger neighbour: the peak before it.");
    let tile = Tile::new(format!("peak of row {row}"), peak(row), why);
    Drill::of_numbers(format!("What is the greatest number in row {row}?"), vec![tile])
}

fn index_drill(place: u64) -> Drill {
    let fraction = fraction_at(place);
    let level_start: u64 = 1 << place.ilog2();
    let first = fraction_at(level_start);
    let why = format!("Its level of the tree begins with {first}, at place {level_start}. Count on from there.");
    let tile = Tile::new(format!("place of {fraction}"), place, why);
    Drill::of_numbers(format!("At what place is {fraction}?"), vec![tile])
}

fn children_drill(place: u64) -> Drill {
    let top = term(place);
    let bottom = term(place + 1);
    let sum = &top + &bottom;
    let why_left = format!("The left child keeps the top, and has {top} + {bottom} below.");
    let why_right = format!("The right child keeps the bottom, and has {top} + {bottom} on top.");
    let left = Tile::new(format!("left: {top}/?"), &sum, why_left);
    let right = Tile::new(format!("right: ?/{bottom}"), &sum, why_right);
    Drill::of_numbers(format!("What hangs under {top}/{bottom}?"), vec![left, right])
}

fn parent_drill(place: u64) -> Drill {
    let fraction = fraction_at(place);
    let parent = place / 2;
    let why = format!("Going down, the larger number of {fraction} was made by adding the smaller. Take it off again.");
    let top = Tile::new(format!("above {fraction}: top"), term(parent), &why);
    let bottom = Tile::new("bottom", term(parent + 1), &why);
    Drill::of_numbers(format!("What does {fraction} hang under?"), vec![top, bottom])
}

fn term(place: u64) -> UBig {
    fusc::at(&place.into())
}

/// The greatest term of a row.
fn peak(row: u64) -> UBig {
    Term::at(UBig::ONE).block(row as usize).greatest
}

pub(crate) fn fraction_at(place: u64) -> String {
    format!("{}/{}", term(place), term(place + 1))
}

fn place_of(fraction: &str) -> Result<u64, Refusal> {
    match u64::try_from(fusc::parse_fraction(fraction)?) {
        Ok(place) if place > 0 && place.ilog2() <= MOST_TURNS => Ok(place),
        _ => refuse!("the limit for a fraction is {MOST_TURNS} turns down the tree, and 0 is not in it"),
    }
}

/// Describes the first four levels of the tree in words.
pub(super) fn top_of_the_tree() -> String {
    let sentences = (1..8).map(|place| {
        let left = fraction_at(2 * place);
        let right = fraction_at(2 * place + 1);
        format!("Under {} hang {left} and {right}.", fraction_at(place))
    });
    joined(sentences, " ")
}

/// The turns from the top of the tree to a place, as in `L R R`.
pub(crate) fn turns_to(place: u64) -> String {
    let turns = (0..place.ilog2()).rev().map(|bit| if (place >> bit) & 1 == 1 { 'R' } else { 'L' });
    joined(turns, " ")
}

/// The place that typed turns lead to from the top of the tree.
pub(super) fn place_after(typed: &str) -> Result<u64, Refusal> {
    let turns = typed.to_lowercase().replace("left", "l").replace("right", "r").replace([' ', ','], "");
    if turns.len() > MOST_TURNS as usize || turns.contains(|turn| turn != 'l' && turn != 'r') {
        refuse!("type up to {MOST_TURNS} turns, like L R R");
    }
    let mut place = 1;
    for turn in turns.chars() {
        place = if turn == 'l' { 2 * place } else { 2 * place + 1 };
    }
    Ok(place)
}

/// Says where the learner's turns, which led to the place `reached`, left the path to `target`.
pub(super) fn explain_wrong_turns(reached: u64, target: u64) -> String {
    let fork = common_ancestor(reached, target);
    let advice = if fork == reached {
        "It is on the way: go further down.".into()
    } else if fork == target {
        "You went past it.".into()
    } else {
        format!("You left the way at {}.", fraction_at(fork))
    };
    format!("That is {}, not {}. {advice}", fraction_at(reached), fraction_at(target))
}

/// The last place that is on the paths from the top of the tree to both places.
fn common_ancestor(mut one: u64, mut other: u64) -> u64 {
    while one != other {
        if one > other {
            one /= 2;
        } else {
            other /= 2;
        }
    }
    one
}
