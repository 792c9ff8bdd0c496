//! Draws pieces of two numbers on a chessboard. The first number is the row, and the second is the column.

use std::collections::HashMap;

use ratatui::{buffer::Buffer, layout::Rect, text::Span, widgets::Widget};

use super::position::{Change, Table};
use crate::{
    math::rule::Piece,
    rules::{Board, BoardView},
    ui::{
        colour::Rgb,
        geometry::middle,
        paint::{Canvas, TINTS, Token},
        theme::Role,
        widgets::squares::{Extent, LIT, MARKED, SAFE, Square, SquareGrid, WOOD},
    },
};

/// Pieces with a larger number are only written.
const LONGEST_SIDE: u32 = 300;
/// In pixels.
const CLEAR_SQUARE_WIDTH: u16 = 4;
const UNDER_A_PIECE: Rgb = [70, 20, 90];
/// A square that is too small for a token is gold itself.
const SMALL_PIECE: Rgb = [255, 200, 40];

pub(super) fn suits(table: &Table) -> bool {
    table.width() == 2 && table.pieces.iter().all(|piece| piece.largest() <= LONGEST_SIDE)
}

pub(super) fn piece_size(table: &Table, room: Rect) -> u16 {
    let last = top_corner(table.pieces.iter().copied());
    let extent = Extent { last, piece: last, focus: last, has_numbers: true };
    let square = extent.square_size(room.as_size(), true);
    let rows_in_view = (2 * room.height / square.height).min(last[0] as u16 + 2);
    square.width.min(CLEAR_SQUARE_WIDTH) * rows_in_view
}

/// The top right square of the smallest board that holds these pieces.
pub(super) fn top_corner(pieces: impl Iterator<Item = Piece>) -> Square {
    pieces.map(square_of).fold([0, 0], |[rows, columns], [row, column]| [rows.max(row), columns.max(column)])
}

fn square_of(piece: Piece) -> Square {
    [0, 1].map(|index| piece.numbers()[index].into())
}

pub(super) struct Chessboard<'a>(pub(super) &'a BoardView<'a, Table>);

/// What is on the squares.
struct Contents {
    /// The piece whose moves are lit.
    mover: Option<Piece>,
    /// A move for each square that it can reach.
    reach: HashMap<Piece, Change>,
    /// What the marked move leaves.
    marked: Vec<Piece>,
    /// Squares are only shown as safe while one piece is in play, since it takes labels to judge several.
    shows_safe: bool,
}

impl Widget for Chessboard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let BoardView { ui, start, now, showing, .. } = *self.0;
        let contents = self.contents();
        let everything = start.pieces.iter().chain(&now.pieces).chain(contents.reach.keys());
        let piece = square_of(contents.mover.unwrap_or(now.pieces[0]));
        let focus = contents.marked.first().copied().map_or(piece, square_of);
        let extent =
            Extent { last: top_corner(everything.copied()), piece, focus, has_numbers: showing.players.is_some() };
        let grid = SquareGrid::new(ui, extent, area);
        let canvas = Canvas { ui, area: grid.area };

        for square in grid.squares() {
            let (colour, ..) = self.look_of(square, &contents, &grid);
            canvas.fill(grid.pixels(square).unwrap_or_default(), colour, buf);
        }
        for square in grid.squares() {
            self.write_on(square, &contents, &grid, buf);
            self.offer(square, &contents, &grid);
        }
        if extent.has_numbers {
            grid.draw_numbers(ui, buf);
        }
    }
}

pub(super) fn piece_on(square: Square) -> Piece {
    Piece::new(square.map(|number| number as u32))
}

impl Chessboard<'_> {
    fn contents(&self) -> Contents {
        let BoardView { now, showing, picture, .. } = *self.0;
        let focus = showing.cursor.or_else(|| now.place_cursor(None));
        let mover = focus.and_then(|focus| now.pieces.get(focus.place).copied());
        let mut reach = HashMap::new();
        if let (Some(focus), Some(mover)) = (focus, mover) {
            for (change, result) in now.changes_at(focus.place).zip(now.game.results(mover).iter()) {
                reach.extend(result.iter().map(|&piece| (piece, change)));
            }
        }
        let marked = showing.marked.and_then(|change| now.parts_of(change)).map(|(_, result)| result);
        let shows_safe = picture.is_some() && now.live_pieces().len() == 1;
        Contents { mover, reach, marked: marked.unwrap_or_default(), shows_safe }
    }

    fn has_tokens(&self, grid: &SquareGrid) -> bool {
        self.0.ui.skin.is_painted() && grid.square.height >= 4 && grid.square.height.is_multiple_of(2)
    }

    /// A square's colour, the role that takes its place where boards are flat, and its sign.
    fn look_of(&self, square: Square, contents: &Contents, grid: &SquareGrid) -> (Rgb, Role, &'static str) {
        let BoardView { ui, now, showing, .. } = *self.0;
        let piece = piece_on(square);
        let shade = (square[0] + square[1] + 1) as usize % 2;
        let when_flat = |sign| if ui.skin.is_painted() { "" } else { sign };
        let is_safe = contents.shows_safe && now.game.is_safe(piece);
        let was_left = showing.last.is_some() && now.last_change.is_some_and(|(left, _)| left == piece);
        let sign = match () {
            () if is_safe => "◆",
            () if was_left => "○",
            () => "",
        };
        if contents.marked.contains(&piece) {
            (MARKED, Role::Accent, if is_safe { sign } else { "▸" })
        } else if now.pieces.contains(&piece) {
            let colour = if self.has_tokens(grid) { UNDER_A_PIECE } else { SMALL_PIECE };
            (colour, Role::Gold, "●")
        } else if is_safe {
            (SAFE, Role::Good, sign)
        } else if contents.reach.contains_key(&piece) {
            (LIT[shade], Role::Accent, if was_left { sign } else { when_flat("+") })
        } else {
            (WOOD[shade], Role::Muted, if was_left { sign } else { when_flat("·") })
        }
    }

    fn write_on(&self, square: Square, contents: &Contents, grid: &SquareGrid, buf: &mut Buffer) {
        let ui = self.0.ui;
        let (colour, role, sign) = self.look_of(square, contents, grid);
        if role == Role::Gold && self.has_tokens(grid) {
            let tint = (contents.mover == Some(piece_on(square))).then_some(TINTS[1]);
            return Token { ui, tint, is_marked: false }.render(grid.cells(square), buf);
        }
        let style = match ui.skin.paint(colour) {
            Some(ground) => ui.skin.style(Role::Ink).bg(ground).bold(),
            None if colour == MARKED => ui.skin.marked(),
            None => ui.skin.style(role),
        };
        Span::styled(sign, style).render(middle(grid.cells(square), 1, 1), buf);
    }

    /// A lit square stands for a move to it. Another piece stands for its own first move.
    fn offer(&self, square: Square, contents: &Contents, grid: &SquareGrid) {
        let now = self.0.now;
        let piece = piece_on(square);
        let other_piece = || {
            let place = now.pieces.iter().position(|&other| other == piece && Some(other) != contents.mover)?;
            now.changes_at(place).next_back()
        };
        if let Some(change) = contents.reach.get(&piece).copied().or_else(other_piece) {
            self.0.offer(grid.target(square), change);
        }
    }
}
