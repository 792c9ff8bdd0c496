//! A text over the screen that opened it.

use ratatui::{layout::Rect, text::Line};

use super::{Block, Page};
use crate::{
    screens::{canvas::Canvas, pane::coach, widgets::scrolled},
    ui::{
        area::{Area, cells},
        drawn::Target,
        keys::{Action, Binding},
        theme::Role,
    },
};

const TEXT_WIDTH: u16 = 72;

pub(crate) fn draw(canvas: &mut Canvas, page: &Page, area: Rect) {
    canvas.target(area, Target::Action(Action::Cancel));
    // Text to be copied gets the whole window and no sides, which would be copied with it.
    let is_bare =
        canvas.is_compact() || page.blocks.iter().any(|block| matches!(block, Block::Verbatim(_) | Block::Command(_)));
    let width = if is_bare { area.width - 1 } else { TEXT_WIDTH.min(area.width - 4) };
    let paragraphs: Vec<Vec<Line>> = page.blocks.iter().map(|block| lines(canvas, block, width)).collect();
    let lines = paragraphs.join(&Line::default());
    let room = if is_bare {
        let mut room = area;
        canvas.clear(room);
        canvas.left(room.cut_top(if canvas.is_compact() { 1 } else { 2 }), canvas.bold(&page.title, Role::Accent));
        room.cut_left(width)
    } else {
        let panel = area.middle(width + 4, cells(lines.len()).saturating_add(2));
        canvas.restyle(area, canvas.skin.style(Role::Border).not_bold());
        canvas.clear(area.middle(if area.width < width + 14 { area.width } else { width + 6 }, panel.height));
        canvas.panel(panel, &page.title)
    };
    scrolled(canvas, room, &lines, page.scroll);
}

fn lines<'p>(canvas: &Canvas, block: &'p Block, width: u16) -> Vec<Line<'p>> {
    match block {
        Block::Text(text) => canvas.wrapped(text, Role::Text, width),
        Block::Verbatim(text) => {
            let starts: Vec<usize> =
                text.char_indices().map(|(at, _)| at).step_by(width.into()).chain([text.len()]).collect();
            starts
                .windows(2)
                .map(|ends| Line::styled(&text[ends[0]..ends[1]], canvas.skin.style(Role::Accent).bold()))
                .collect()
        }
        Block::Keys(bindings) => bindings.iter().flat_map(|binding| key_lines(canvas, binding, width)).collect(),
        Block::Command(command) => command_lines(command, width.into())
            .into_iter()
            .map(|line| canvas.bold(line, Role::Accent).into())
            .collect(),
        Block::Coach(game) => coach::lines(canvas, game, None, width),
        Block::Lesson(lesson) => {
            [vec![canvas.bold(&lesson.title, Role::Accent).into()], canvas.wrapped(&lesson.text, Role::Text, width)]
                .concat()
        }
    }
}

/// Lines end in a backslash, except inside quotes, where a line end is only another space between coins.
fn command_lines(mut rest: &str, width: usize) -> Vec<String> {
    let (mut lines, mut is_quoted) = (Vec::new(), false);
    while let Some((limit, _)) = rest.char_indices().nth(width - 1).filter(|_| rest.char_indices().nth(width).is_some())
    {
        let (line, after) = rest.split_at(rest[..limit].rfind(' ').map_or(limit, |space| space + 1));
        is_quoted ^= line.matches('\'').count() % 2 == 1;
        lines.push(format!("{line}{}", if is_quoted { "" } else { "\\" }));
        rest = after;
    }
    lines.push(rest.into());
    lines
}

fn key_lines(canvas: &Canvas, binding: &Binding, width: u16) -> Vec<Line<'static>> {
    const KEYS_WIDTH: u16 = 11;
    let mut lines = canvas.wrapped(binding.detail, Role::Text, width - KEYS_WIDTH);
    let mut keys = binding.keys();
    for line in &mut lines {
        line.spans.insert(0, canvas.bold(format!("{:1$}", std::mem::take(&mut keys), KEYS_WIDTH.into()), Role::Accent));
    }
    lines
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_broken_command_is_still_the_same_command_to_a_shell() {
        let lines = super::command_lines("arcade coins --line '£1, 50p, 2p' --seed 1234567890123", 12);
        assert_eq!(lines.join("\n"), "arcade \\\ncoins \\\n--line \\\n'£1, 50p, \n2p' --seed \\\n12345678901\\\n23");
    }
}
