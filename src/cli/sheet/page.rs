//! A worksheet as one self-contained page of HTML that prints in black and white. Each position is drawn in SVG.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Ask, Problem, Sheet, SheetPart};
use crate::rules::{Mark, Outline};

const STYLE: &str = include_str!("../../../assets/worksheet.css");

/// A figure is measured in units, and a piece is about one unit across.
const MM_PER_UNIT: f64 = 6.5;
/// A larger figure is scaled down, so that its question has room for an answer on both A4 and Letter paper.
const MAX_FIGURE_WIDTH_MM: f64 = 165.0;
const MAX_FIGURE_HEIGHT_MM: f64 = 52.0;
/// The space around a figure, in units.
const MARGIN: f64 = 0.1;
/// SVG places text by its baseline, which must be this many units below the centre for the text to look centred.
const BASELINE_OFFSET: f64 = 0.19;

pub(super) fn html(sheet: &Sheet) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (sheet.title()) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                @if sheet.includes(SheetPart::Questions) { (questions_section(sheet)) }
                @if sheet.includes(SheetPart::Answers) { (answers_section(sheet)) }
            }
        }
    };
    page.into_string()
}

fn questions_section(sheet: &Sheet) -> Markup {
    html! {
        section {
            header {
                h1 { (sheet.title()) }
                p.blank { "Name" }
            }
            p { (sheet.instructions()) }
            @for (number, problem) in (1..).zip(&sheet.problems) {
                (question(number, problem, sheet.ask))
            }
            footer { (sheet.command) }
        }
    }
}

fn answers_section(sheet: &Sheet) -> Markup {
    html! {
        section {
            h1 { "Answers" }
            ol {
                @for problem in &sheet.problems {
                    li { b { (problem.answer(sheet.ask)) } " " (problem.reasons()) }
                }
            }
            footer { (sheet.command) }
        }
    }
}

fn question(number: u32, Problem { game, grade }: &Problem, ask: Ask) -> Markup {
    html! {
        article {
            h2 { (number) ". " (game.title()) small { "grade " (grade) } }
            p { (game.layout()) ". " (game.rules()) }
            div.work {
                (figure(&game.figure(), &game.layout()))
                div.reply {
                    @match ask {
                        Ask::Move => p.blank { "My move" },
                        Ask::Side => p { "I go" span.box {} "first" span.box {} "second" },
                    }
                    p.blank { "because" }
                    p.blank {}
                }
            }
        }
    }
}

fn figure(marks: &[Mark], description: &str) -> Markup {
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
