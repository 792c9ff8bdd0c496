//! A course's worksheet as Markdown.

use super::{
    Section, Sheet,
    item::{Item, ReplySpace},
};
use crate::{
    cli::sheet::SheetPart,
    rules::{Drill, MARKED},
    text::joined,
};

const BLANK: &str = r"\_\_\_\_\_\_";
const SIDES: &str = "I go: ☐ first ☐ second";

pub(super) fn write(sheet: &Sheet) -> String {
    let title = escaped(&sheet.title);
    let footer = format!("Made by: {}", escaped(&sheet.command));
    let mut blocks = Vec::new();
    if sheet.flags.includes(SheetPart::Questions) {
        blocks.extend([format!("# {title}"), sheet.instructions().into()]);
        blocks.extend(sheet.sections.iter().flat_map(questions));
        blocks.push(footer.clone());
    }
    if sheet.flags.includes(SheetPart::Answers) {
        blocks.push(format!("## Answers: {title}"));
        blocks.extend(sheet.sections.iter().flat_map(answers));
        blocks.push(footer);
    }
    joined(blocks.iter().filter(|block| !block.is_empty()), "\n\n")
}

fn questions(section: &Section) -> Vec<String> {
    let mut blocks = vec![format!("## {}", escaped(&section.lesson.name))];
    for item in &section.items {
        blocks.push(format!("**{}.** {}", item.number, escaped(&item.question())));
        blocks.push(reply_space(item));
        if item.asks_why {
            blocks.push(format!("because {BLANK}"));
        }
    }
    blocks
}

fn answers(section: &Section) -> Vec<String> {
    let mut blocks = vec![format!("### {}", escaped(&section.lesson.name))];
    for item in section.answered_items() {
        let line = format!("Step {}: **{}** {}", item.number, escaped(&item.answer), escaped(&item.reason));
        blocks.push(line.trim_end().into());
    }
    if !section.lesson.rule.is_empty() {
        blocks.push(format!("The rule: {}", escaped(&section.lesson.rule)));
    }
    blocks
}

fn reply_space(item: &Item) -> String {
    match &item.reply {
        ReplySpace::None => String::new(),
        ReplySpace::Side => SIDES.into(),
        ReplySpace::Move => format!("My move: {BLANK}"),
        ReplySpace::SideAndMove => format!("{SIDES}. If first, my move: {BLANK}"),
        ReplySpace::Tiles(drill) => format!("> {}", tiles(drill)),
        ReplySpace::Choices(choices) => joined(choices.iter().map(|choice| format!("☐ {}", escaped(choice))), " "),
        ReplySpace::Short | ReplySpace::Long => format!("My answer: {BLANK}"),
    }
}

/// Markdown has no shading, so a tile that is done already says what it is.
fn tiles(drill: &Drill) -> String {
    let tiles = drill.tiles.iter().map(|tile| {
        let name = escaped(&tile.name);
        if drill.is_marked() {
            match (tile.is_given, tile.answer == MARKED) {
                (false, _) => name,
                (true, true) => format!("{name} (safe)"),
                (true, false) => format!("{name} (not safe)"),
            }
        } else {
            let content = if tile.is_given { &tile.answer } else { BLANK };
            if name.is_empty() { content.into() } else { format!("{name}: {}{content}", tile.prefix) }
        }
    });
    joined(tiles, " · ")
}

/// Keeps an author's text from being read as Markdown or as HTML. A sign with a space after it begins neither.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let is_before_a_word = characters.peek().is_some_and(|&next| next != ' ' && next != '=');
        match character {
            '<' if is_before_a_word => escaped += "&lt;",
            '&' if is_before_a_word => escaped += "&amp;",
            '\\' | '`' | '*' | '_' | '[' | ']' | '~' => escaped.extend(['\\', character]),
            _ => escaped.push(character),
        }
    }
    escaped
}
