//! A position as a line drawing, for paper. `x` runs to the right and `y` downward, and a piece is about 1 across.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outline {
    None,
    Round,
    Square,
}

pub(crate) struct Mark {
    pub(crate) outline: Outline,
    pub(crate) centre: [f64; 2],
    pub(crate) size: [f64; 2],
    pub(crate) label: String,
}

impl Mark {
    pub(crate) fn new(outline: Outline, centre: [f64; 2], size: f64, label: impl ToString) -> Self {
        Self { outline, centre, size: [size; 2], label: label.to_string() }
    }

    pub(crate) fn text(centre: [f64; 2], label: impl ToString) -> Self {
        let label = label.to_string();
        Self { outline: Outline::None, centre, size: [0.32 * label.chars().count() as f64, 0.6], label }
    }

    /// The left, top, right and bottom edges of the smallest box that holds a figure.
    pub(crate) fn edges_of(figure: &[Self]) -> [f64; 4] {
        let starts = |axis: usize| figure.iter().map(move |mark| mark.centre[axis] - mark.size[axis] / 2.0);
        let ends = |axis: usize| figure.iter().map(move |mark| mark.centre[axis] + mark.size[axis] / 2.0);
        let least = |axis| starts(axis).reduce(f64::min).unwrap_or(0.0);
        let greatest = |axis| ends(axis).reduce(f64::max).unwrap_or(0.0);
        [least(0), least(1), greatest(0), greatest(1)]
    }

    /// Tokens in fives from `[0, y]`, in as many lines as they need; and the `y` of the line after.
    pub(crate) fn tokens(count: u64, y: f64) -> (Vec<Self>, f64) {
        const PER_LINE: u64 = 20;
        let token = |place: u64| {
            let along = place % PER_LINE;
            Self::new(Outline::Round, [along as f64 + 0.4 * (along / 5) as f64, y + (place / PER_LINE) as f64], 0.8, "")
        };
        ((0..count).map(token).collect(), y + count.div_ceil(PER_LINE).max(1) as f64 + 0.15)
    }
}
