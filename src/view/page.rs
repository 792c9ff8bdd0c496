//! A text over the screen that opened it.

use ratatui::{layout::Rect, text::Line};

use super::{
    area::{Area, cells},
    canvas::Canvas,
    game::coach,
    widgets::scrolled,
};
use crate::{
    app::{
        Target,
        keys::{Action, Binding},
        page::{Block, Page},
    },
    config::theme::Role,
    game::Playable,
    play::catalog::lesson_on,
};

const TEXT_WIDTH: u16 = 72;

pub(super) fn draw(canvas: &mut Canvas, page: &Page, area: Rect) {
    canvas.forget_targets();
    canvas.target(area, Target::Action(Action::Cancel));
    // Text to be copied gets the whole window and no sides, which would be copied with it.
    let is_bare = canvas.is_compact() || page.blocks.iter().any(|block| matches!(block, Block::Verbatim(_)));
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
        Block::Coach(game) => {
            let lesson = lesson_on(&game.explain().picture);
            let mut lines = coach::lines(canvas, game, None, width);
            lines.extend([Line::default(), canvas.bold(&lesson.title, Role::Accent).into()]);
            lines.extend(canvas.wrapped(&lesson.text, Role::Text, width));
            lines
        }
    }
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
