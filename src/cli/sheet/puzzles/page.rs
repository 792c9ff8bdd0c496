//! A worksheet of puzzles as a page to print.

use maud::{Markup, html};

use super::{Ask, Problem, Sheet};
use crate::cli::sheet::{SheetPart, figure::figure, page::whole_page};

pub(super) fn html(sheet: &Sheet) -> String {
    let body = html! {
        @if SheetPart::Questions.is_printed(sheet.part) { (questions_section(sheet)) }
        @if SheetPart::Answers.is_printed(sheet.part) { (answers_section(sheet)) }
    };
    whole_page(sheet.title(), "", body)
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
                (question(number, problem, sheet))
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

fn question(number: u32, Problem { game, grade }: &Problem, sheet: &Sheet) -> Markup {
    html! {
        article {
            h2 { (number) ". " (game.title()) small { "grade " (grade) } }
            p { (game.layout()) ". " (game.rules()) }
            div.work {
                (figure(&game.figure(), &game.layout()))
                div.reply {
                    @match sheet.ask {
                        Ask::Move => p.blank { "My move" },
                        Ask::Side => p { "I go" span.box {} "first" span.box {} "second" },
                    }
                    @if game.has_a_reason() || !sheet.has_fair_reasons {
                        p.blank { "because" }
                        p.blank {}
                    }
                }
            }
        }
    }
}
