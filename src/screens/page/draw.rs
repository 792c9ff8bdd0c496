//! A text over the screen that opened it.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    text::Line,
    widgets::{Clear, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{Page, Part};
use crate::{
    screens::pane::coach,
    text::joined,
    ui::{
        Ui,
        drawn::Target,
        geometry::{cells, middle},
        keymap::Keymap,
        keys::{Action, Binding},
        paint::dim,
        theme::Role,
        widgets::Scrolled,
    },
};

const TEXT_WIDTH: u16 = 72;

pub(super) fn draw(page: &Page, area: Rect, buf: &mut Buffer, ui: &Ui) {
    ui.target(area, Target::Action(Action::Cancel));
    // Text to be copied gets the whole window and no sides, which would be copied with it.
    let is_bare = ui.is_compact || page.parts.iter().any(|part| matches!(part, Part::Verbatim(_) | Part::Command(_)));
    let width = if is_bare { area.width - 1 } else { TEXT_WIDTH.min(area.width - 4) };
    let paragraphs: Vec<Vec<Line>> = page.parts.iter().map(|part| lines(ui, part, width)).collect();
    let lines = paragraphs.join(&Line::default());
    let clear = |area: Rect, buf: &mut Buffer| {
        Clear.render(area, buf);
        buf.set_style(area, ui.skin.base());
    };
    let room = if is_bare {
        clear(area, buf);
        let [title, text] = Layout::vertical([Length(if ui.is_compact { 1 } else { 2 }), Min(0)]).areas(area);
        ui.bold(&page.title, Role::Accent).render(title, buf);
        Rect { width, ..text }
    } else {
        let panel = middle(area, width + 4, cells(lines.len()).saturating_add(2));
        dim(area, buf, ui);
        clear(middle(area, if area.width < width + 14 { area.width } else { width + 6 }, panel.height), buf);
        ui.panel(&page.title, panel, buf)
    };
    Scrolled { ui, lines, scroll: page.scroll }.render(room, buf);
}

fn lines<'p>(ui: &Ui, part: &'p Part, width: u16) -> Vec<Line<'p>> {
    match part {
        Part::Text(text) => ui.wrapped(text, Role::Text, width),
        Part::Verbatim(text) => {
            let starts: Vec<usize> =
                text.char_indices().map(|(at, _)| at).step_by(width.into()).chain([text.len()]).collect();
            starts
                .windows(2)
                .map(|ends| Line::styled(&text[ends[0]..ends[1]], ui.skin.style(Role::Accent).bold()))
                .collect()
        }
        Part::Keys(bindings, keymap) => {
            bindings.iter().flat_map(|binding| key_lines(ui, binding, keymap, width)).collect()
        }
        Part::Command(command) => {
            command_lines(command, width.into()).into_iter().map(|line| ui.bold(line, Role::Accent).into()).collect()
        }
        Part::Coach(game) => coach::page(game, width, ui),
        Part::Rule(lesson) => {
            [vec![ui.bold(&lesson.name, Role::Accent).into()], ui.wrapped(&lesson.rule, Role::Text, width)].concat()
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

fn key_lines(ui: &Ui, binding: &Binding, keymap: &Keymap, width: u16) -> Vec<Line<'static>> {
    const KEYS_WIDTH: u16 = 11;
    let mut keys = match binding.actions[..] {
        [action] => joined(keymap.keys(action), " "),
        _ => binding.keys(keymap),
    };
    // Keys too wide for their column go above what they do.
    let mut lines = Vec::new();
    if keys.width() >= KEYS_WIDTH.into() {
        lines = ui.wrapped(&std::mem::take(&mut keys), Role::Accent, width);
    }
    for mut line in ui.wrapped(&keymap.fill(binding.detail), Role::Text, width - KEYS_WIDTH) {
        let padding = " ".repeat(usize::from(KEYS_WIDTH) - keys.width());
        line.spans.insert(0, ui.bold(std::mem::take(&mut keys) + &padding, Role::Accent));
        lines.push(line);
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
