//! A worksheet as one page of HTML that needs nothing else, and prints in black and white.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Ask, Problem, Sheet, SheetPart};
use crate::{
    rules::{Mark, Outline},
    text::joined,
};

const STYLE: &str = include_str!("../../../assets/worksheet.css");
const MILLIMETRES_A_UNIT: f64 = 6.5;
/// These leave a question room for its answer, on A4 and on Letter.
const LARGEST_FIGURE_MM: [f64; 2] = [165.0, 52.0];
const MARGIN: f64 = 0.1;

pub(super) fn html(sheet: &Sheet) -> String {
    let [title, task] = sheet.heading();
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                @if sheet.has(SheetPart::Questions) {
                    section {
                        header { h1 { (title) } p.blank { "Name" } }
                        p { (task) }
                        @for (number, problem) in (1..).zip(&sheet.problems) { (question(number, problem, sheet.ask)) }
                        footer { (sheet.command) }
                    }
                }
                @if sheet.has(SheetPart::Answers) {
                    section {
                        h1 { "Answers" }
                        ol { @for problem in &sheet.problems { li { b { (problem.answer(sheet.ask)) } " " (problem.reasons()) } } }
                        footer { (sheet.command) }
                    }
                }
            }
        }
    };
    page.into_string()
}

fn question(number: u32, Problem { game, grade }: &Problem, ask: Ask) -> Markup {
    html! {
        article {
            h2 { (number) ". " (game.kind().title) small { "grade " (grade) } }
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
    let edges = |axis: usize, side: f64| {
        marks.iter().map(move |mark| mark.centre[axis] + side * (mark.size[axis] / 2.0 + MARGIN))
    };
    let [left, top] = [0, 1].map(|axis| edges(axis, -1.0).fold(f64::MAX, f64::min));
    let [width, height] = [0, 1].map(|axis| edges(axis, 1.0).fold(f64::MIN, f64::max) - [left, top][axis]);
    let scale = MILLIMETRES_A_UNIT.min(LARGEST_FIGURE_MM[0] / width).min(LARGEST_FIGURE_MM[1] / height);
    let short = |length: f64| format!("{length:.2}");
    html! {
        svg role="img" aria-label=(description) viewBox=(joined([left, top, width, height].map(short), " "))
            width={ (short(width * scale)) "mm" } height={ (short(height * scale)) "mm" } {
            @for Mark { outline, centre: [x, y], size: [across, down], label } in marks {
                @if *outline != Outline::None {
                    rect x=(short(x - across / 2.0)) y=(short(y - down / 2.0)) width=(short(*across)) height=(short(*down))
                        rx=[(*outline == Outline::Round).then(|| short(across / 2.0))] {}
                }
                @if !label.is_empty() { text x=(short(*x)) y=(short(y + 0.19)) { (label) } }
            }
        }
    }
}
