//! An invented game in words: its notation and its phrases.

use serde_json::json;

use super::{
    known::Known,
    position::{Change, Table},
    rules::parse_pieces,
};
use crate::{
    math::rule::{Limits, Piece, pieces_in_words},
    rules::{Entry, Explanation, NamedDrill, Playable, SeatedPlayer, Sheet},
    text::{Refusal, capitalised, counted, joined, one_of, refuse},
};

/// A longer list of pieces is only counted in a heading.
const MOST_PIECES_IN_A_HEADING: usize = 4;
const MOST_MOVES_SUGGESTED: usize = 4;
/// The lesson on splitting works out the labels of heaps up to this size.
const LARGEST_TAUGHT: u32 = 7;

impl Table {
    fn pieces_named(&self) -> String {
        match (self.width(), &self.pieces[..]) {
            (1, [only]) => format!("a heap of {only}"),
            (1, heaps) => format!("heaps of {}", joined(heaps, ", ")),
            (2, [only]) => format!("a piece on {only}"),
            (2, pieces) => format!("pieces on {}", pieces_in_words(pieces)),
            (_, pieces) => format!("columns of {}", pieces_in_words(pieces)),
        }
    }

    /// The place of the piece that a typed move starts from. With only one piece to move, it need not be named.
    fn place_named(&self, text: Option<&str>) -> Result<usize, Refusal> {
        let Some(text) = text else {
            return match self.movable_places()[..] {
                [only] => Ok(only),
                _ => Err(Self::phrases().not_a_move()),
            };
        };
        let [piece] = self.typed_pieces(text)?[..] else { return Err(Self::phrases().not_a_move()) };
        let Some(place) = self.pieces.iter().position(|&other| other == piece) else {
            refuse!("there is no {piece} on the table")
        };
        Ok(place)
    }

    fn typed_pieces(&self, text: &str) -> Result<Vec<Piece>, Refusal> {
        parse_pieces(text, self.width(), Limits::SCRIPT.largest_number).map_err(|_| Self::phrases().not_a_move())
    }
}

impl Playable for Table {
    /// The coach asks the game itself which pieces are safe, so its picture needs no data.
    type Picture = ();

    const ENTRY: &Entry = &super::ENTRY;
    const DRILLS: &[NamedDrill<Self>] = super::drills::ALL;

    fn notebook(&self) -> Vec<Sheet> {
        vec![super::drills::sheet(self)]
    }

    fn boxes_in_notebook(&self) -> Vec<Vec<String>> {
        vec![super::drills::boxes(self)]
    }

    fn pieces(&self) -> u64 {
        self.game.longest_game(&self.pieces)
    }

    /// A beginner makes the largest change.
    fn appeal(&self, change: Change) -> i64 {
        let Some((piece, result)) = self.parts_of(change) else { return 0 };
        piece.total().abs_diff(result.iter().map(Piece::total).max().unwrap_or(0)) as i64
    }

    fn title(&self) -> &'static str {
        Known::with_rule(&self.game.rule.to_string()).map_or("Invented game", |known| &known.name)
    }

    fn layout(&self) -> String {
        capitalised(&self.pieces_named())
    }

    fn remaining(&self) -> String {
        if self.pieces.len() <= MOST_PIECES_IN_A_HEADING {
            self.pieces_named()
        } else {
            counted(self.pieces.len(), if self.width() == 1 { "heap" } else { "piece" })
        }
    }

    fn report(&self, _: &[SeatedPlayer; 2]) -> String {
        self.layout()
    }

    fn state(&self) -> serde_json::Value {
        let pieces: Vec<&[u32]> = self.pieces.iter().map(Piece::numbers).collect();
        json!({ "rule": self.game.rule.to_string(), "pieces": pieces, "misere": self.game.is_misere })
    }

    fn describe(&self, change: Change) -> String {
        self.notation(change).replace("->", "into")
    }

    fn notation(&self, change: Change) -> String {
        let written = |(piece, result): (Piece, Vec<Piece>)| format!("{piece} -> {}", pieces_in_words(&result));
        self.parts_of(change).map(written).unwrap_or_default()
    }

    fn parse_move(&self, text: &str) -> Result<Change, Refusal> {
        let text = text.replace('→', "->");
        let (from, to) = text.split_once("->").map_or((None, &text[..]), |(from, to)| (Some(from), to));
        let place = self.place_named(from)?;
        let mut wanted = self.typed_pieces(to)?;
        wanted.sort_unstable();

        let piece = self.pieces[place];
        let results = self.game.results(piece);
        if let Ok(result) = results.binary_search(&wanted) {
            return Ok(Change { place, result });
        }
        if results.is_empty() {
            refuse!("{piece} has no move");
        }
        let allowed = one_of(results.iter().take(MOST_MOVES_SUGGESTED).map(|result| pieces_in_words(result)));
        let more = if results.len() > MOST_MOVES_SUGGESTED { ", for example" } else { "" };
        refuse!("{piece} cannot become {}; it can become {allowed}{more}", pieces_in_words(&wanted))
    }

    fn how_to_move(&self) -> String {
        let says = &self.game.says;
        let rule = self.game.rule.to_string();
        if says.ends_with(['.', '!', '?']) {
            says.clone()
        } else if !says.is_empty() {
            format!("{says}.")
        } else if let Some(known) = Known::with_rule(&rule) {
            known.about.clone()
        } else {
            format!("The rule is {rule}.")
        }
    }

    fn goal(&self) -> String {
        format!("Whoever cannot move {}.", if self.game.is_misere { "wins" } else { "loses" })
    }

    fn suits_lesson(&self, lesson: &str) -> bool {
        lesson != "splitting" || self.pieces.iter().all(|piece| piece.largest() <= LARGEST_TAUGHT)
    }

    fn has_a_reason(&self) -> bool {
        super::explain::has_an_argument(self)
    }

    fn explain(&self, _: Option<&str>) -> Explanation<Change> {
        super::explain::explain(self)
    }
}
