//! A course's worksheet as a page to print.

use maud::{Markup, html};

use super::{
    Sheet,
    item::{Item, ReplySpace},
};
use crate::{
    cli::sheet::{SheetPart, figure::figure, page::whole_page},
    rules::{Drill, MARKED, Tile, Tiling},
};

const STYLE: &str = include_str!("../../../../assets/course-worksheet.css");
const LINES_FOR_AN_EXPLANATION: usize = 4;

pub(super) fn html(sheet: &Sheet) -> String {
    let body = html! {
        @if sheet.flags.includes(SheetPart::Questions) { (questions(sheet)) }
        @if sheet.flags.includes(SheetPart::Answers) { (answers(sheet)) }
    };
    whole_page(&sheet.title, STYLE, body)
}

fn questions(sheet: &Sheet) -> Markup {
    html! {
        section {
            header {
                h1 { (sheet.title) }
                p.blank { "Name" }
            }
            p { (sheet.instructions()) }
            @for section in &sheet.sections {
                h2 { (section.lesson.name) }
                @for item in &section.items { (question(item)) }
            }
            footer { (sheet.command) }
        }
    }
}

fn answers(sheet: &Sheet) -> Markup {
    html! {
        section {
            h1 { "Answers: " (sheet.title) }
            @for section in &sheet.sections {
                h2 { (section.lesson.name) }
                ol {
                    @for item in section.answered_items() {
                        li value=(item.number) { b { (item.answer) } " " (item.reason) }
                    }
                }
                @if !section.lesson.rule.is_empty() { p { i { "The rule: " } (section.lesson.rule) } }
            }
            footer { (sheet.command) }
        }
    }
}

fn question(item: &Item) -> Markup {
    // A drill's tiles can stand for smaller positions. The largest would only be in their way.
    let shows_figure = match &item.reply {
        ReplySpace::Tiles(drill) => drill.shows_exhibit && drill.tiling != Tiling::Grid,
        _ => true,
    };
    html! {
        article.follows-on[item.follows_on] {
            h3 { (item.number) ". " (item.text) }
            p { (item.facts) }
            p { (item.request) }
            div.work {
                @if let Some(game) = item.game.as_ref().filter(|_| shows_figure) {
                    (figure(&game.figure(), &game.layout()))
                }
                (reply_space(item))
            }
        }
    }
}

fn reply_space(item: &Item) -> Markup {
    let sides = html! { p { "I go" span.box {} "first" span.box {} "second" } };
    let space = match &item.reply {
        ReplySpace::None => return html! {},
        ReplySpace::Tiles(drill) if drill.tiling == Tiling::Grid => return grid(drill),
        ReplySpace::Tiles(drill) => return html! { div.tiles { @for own in &drill.tiles { (tile(drill, own)) } } },
        ReplySpace::Side => sides,
        ReplySpace::Move => html! { p.blank { "My move" } },
        ReplySpace::SideAndMove => html! { (sides) p.blank { "If first, my move" } },
        ReplySpace::Choices(choices) => html! {
            p { @for choice in choices { span.choice { span.box {} (choice) } " " } }
        },
        ReplySpace::Short => html! { p.blank { "My answer" } },
        ReplySpace::Long => html! { @for _ in 0..LINES_FOR_AN_EXPLANATION { p.blank {} } },
    };
    html! {
        div.reply {
            (space)
            @if item.asks_why {
                p.blank { "because" }
                p.blank {}
            }
        }
    }
}

fn tile(drill: &Drill, tile: &Tile) -> Markup {
    html! {
        @if drill.is_marked() {
            div.tile.given[tile.is_given] { (name_to_circle(tile)) }
        } @else {
            figure {
                @if !tile.sketch.is_empty() { pre { (tile.sketch) } }
                figcaption { (tile.name) }
                div.tile.given[tile.is_given].begun[!tile.prefix.is_empty()] { (tile.prefix) @if tile.is_given { (tile.answer) } }
            }
        }
    }
}

fn name_to_circle(tile: &Tile) -> Markup {
    html! { span.circled[tile.is_given && tile.answer == MARKED] { (tile.name) } }
}

/// The rows are counted from the bottom, as on the board.
fn grid(drill: &Drill) -> Markup {
    let last = |axis: usize| drill.tiles.iter().map(|tile| tile.square[axis]).max().unwrap_or(0);
    html! {
        table.grid style={ "--columns: " (last(1) + 1) } {
            @for row in (0..=last(0)).rev() {
                tr {
                    @for column in 0..=last(1) {
                        @match drill.tiles.iter().find(|tile| tile.square == [row, column]) {
                            Some(tile) => td.given[tile.is_given] { (name_to_circle(tile)) },
                            None => th {},
                        }
                    }
                }
            }
        }
    }
}
