//! Figures: positions as line drawings, for printed worksheets.
//!
//! A figure is a list of [`Mark`]s. Points are `[x, y]`, where `x` runs to the right and `y` runs downward. A piece is
//! about one unit across.

const CHARACTER_WIDTH: f64 = 0.32;
const TEXT_HEIGHT: f64 = 0.6;

const TOKEN_DIAMETER: f64 = 0.8;
const TOKENS_PER_LINE: u64 = 20;
/// Tokens are drawn in groups, so that they are easy to count.
const TOKENS_PER_GROUP: u64 = 5;
const GAP_BETWEEN_GROUPS: f64 = 0.4;
const GAP_AFTER_A_HEAP: f64 = 0.15;

/// Where a chessboard's numbers go, in squares from the middle of its corner.
const ROW_NUMBERS_X: f64 = -1.0;
const COLUMN_NUMBERS_Y: f64 = 0.9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outline {
    None,
    Round,
    Square,
}

/// One element of a figure: an outline, a label, or both.
pub(crate) struct Mark {
    pub(crate) outline: Outline,
    pub(crate) centre: [f64; 2],
    /// The width and the height.
    pub(crate) size: [f64; 2],
    pub(crate) label: String,
}

impl Mark {
    pub(crate) fn new(outline: Outline, centre: [f64; 2], size: f64, label: impl ToString) -> Self {
        Self { outline, centre, size: [size; 2], label: label.to_string() }
    }

    pub(crate) fn text(centre: [f64; 2], label: impl ToString) -> Self {
        let label = label.to_string();
        let width = CHARACTER_WIDTH * label.chars().count() as f64;
        Self { outline: Outline::None, centre, size: [width, TEXT_HEIGHT], label }
    }

    /// The left, top, right and bottom edges of the smallest box that holds a figure.
    pub(crate) fn edges_of(figure: &[Self]) -> [f64; 4] {
        let start_along = |axis: usize| {
            let starts = figure.iter().map(|mark| mark.centre[axis] - mark.size[axis] / 2.0);
            starts.reduce(f64::min).unwrap_or(0.0)
        };
        let end_along = |axis: usize| {
            let ends = figure.iter().map(|mark| mark.centre[axis] + mark.size[axis] / 2.0);
            ends.reduce(f64::max).unwrap_or(0.0)
        };
        [start_along(0), start_along(1), end_along(0), end_along(1)]
    }

    /// Draws a numbered chessboard, up to this top right square. A square is a row and a column.
    pub(crate) fn chessboard(
        [last_row, last_column]: [u64; 2],
        sign_on: impl Fn([u64; 2]) -> &'static str,
    ) -> Vec<Self> {
        let mut marks = Vec::new();
        for column in 0..=last_column {
            marks.push(Self::text([column as f64, COLUMN_NUMBERS_Y], column));
        }
        for row in 0..=last_row {
            // A figure's y runs downward, but the rows are counted upward.
            let y = -(row as f64);
            marks.push(Self::text([ROW_NUMBERS_X, y], row));
            for column in 0..=last_column {
                marks.push(Self::new(Outline::Square, [column as f64, y], 1.0, sign_on([row, column])));
            }
        }
        marks
    }

    /// Draws a heap of tokens whose first is at `[0, top]`. Returns them, and the `y` at which the next heap can start.
    pub(crate) fn tokens(count: u64, top: f64) -> (Vec<Self>, f64) {
        let mut tokens = Vec::new();
        for index in 0..count {
            let line = index / TOKENS_PER_LINE;
            let column = index % TOKENS_PER_LINE;
            let group = column / TOKENS_PER_GROUP;
            let x = column as f64 + GAP_BETWEEN_GROUPS * group as f64;
            let y = top + line as f64;
            tokens.push(Self::new(Outline::Round, [x, y], TOKEN_DIAMETER, ""));
        }
        let lines = count.div_ceil(TOKENS_PER_LINE).max(1);
        (tokens, top + lines as f64 + GAP_AFTER_A_HEAP)
    }
}
