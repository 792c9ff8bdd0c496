//! Draws a position for a printed page, in SVG.

use maud::{Markup, html};

use crate::rules::{Mark, Outline};

/// A figure is measured in units, and a piece is about one unit across.
const MM_PER_UNIT: f64 = 6.5;
/// A larger figure is scaled down, so that its question has room for an answer on both A4 and Letter paper.
const MAX_FIGURE_WIDTH_MM: f64 = 165.0;
const MAX_FIGURE_HEIGHT_MM: f64 = 52.0;
/// The space around a figure, in units.
const MARGIN: f64 = 0.1;
/// SVG places text by its baseline, which must be this many units below the centre for the text to look centred.
const BASELINE_OFFSET: f64 = 0.19;

pub(super) fn figure(marks: &[Mark], description: &str) -> Markup {
    let (left, width) = extent(marks, 0);
    let (top, height) = extent(marks, 1);
    let scale = MM_PER_UNIT.min(MAX_FIGURE_WIDTH_MM / width).min(MAX_FIGURE_HEIGHT_MM / height);
    let view_box = [left, top, width, height].map(rounded).join(" ");
    let printed_width = format!("{}mm", rounded(width * scale));
    let printed_height = format!("{}mm", rounded(height * scale));
    html! {
        svg role="img" aria-label=(description) viewBox=(view_box) width=(printed_width) height=(printed_height) {
            @for mark in marks { (draw_mark(mark)) }
        }
    }
}

/// Returns where the figure starts and how long it is, with its margins, along axis 0 (x) or axis 1 (y).
fn extent(marks: &[Mark], axis: usize) -> (f64, f64) {
    let mut start = f64::MAX;
    let mut end = f64::MIN;
    for mark in marks {
        let reach = mark.size[axis] / 2.0 + MARGIN;
        start = start.min(mark.centre[axis] - reach);
        end = end.max(mark.centre[axis] + reach);
    }
    (start, end - start)
}

fn draw_mark(mark: &Mark) -> Markup {
    let [x, y] = mark.centre;
    let [width, height] = mark.size;
    let left = x - width / 2.0;
    let top = y - height / 2.0;
    let corner_radius = (mark.outline == Outline::Round).then(|| rounded(width / 2.0));
    html! {
        @if mark.outline != Outline::None {
            rect x=(rounded(left)) y=(rounded(top)) width=(rounded(width)) height=(rounded(height)) rx=[corner_radius] {}
        }
        @if !mark.label.is_empty() {
            text x=(rounded(x)) y=(rounded(y + BASELINE_OFFSET)) { (mark.label) }
        }
    }
}

fn rounded(length: f64) -> String {
    format!("{length:.2}")
}
