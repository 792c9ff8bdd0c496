//! Draws a page, either in a panel over the dimmed screen or over the whole window.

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

const MAX_TEXT_WIDTH: u16 = 72;
/// What a panel's border and padding add to the width of its text.
const PANEL_SIDES_WIDTH: u16 = 4;
/// Less of the screen than this, on each side of a panel, would show only scraps of words, and is cleared.
const MIN_WIDTH_BESIDE_PANEL: u16 = 5;
const KEYS_COLUMN_WIDTH: u16 = 11;

pub(super) fn draw(page: &Page, area: Rect, buf: &mut Buffer, ui: &Ui) {
    // A click anywhere closes the page.
    ui.target(area, Target::Action(Action::Cancel));
    // Text that is to be copied has no panel, since the border would be copied with it.
    if ui.is_compact || page.has_text_to_copy() {
        draw_over_whole_window(page, area, buf, ui);
    } else {
        draw_in_panel(page, area, buf, ui);
    }
}

fn draw_over_whole_window(page: &Page, area: Rect, buf: &mut Buffer, ui: &Ui) {
    clear(area, buf, ui);
    let title_rows = if ui.is_compact { 1 } else { 2 };
    let [title, text] = Layout::vertical([Length(title_rows), Min(0)]).areas(area);
    ui.bold(&page.title, Role::Accent).render(title, buf);

    let width = area.width - 1;
    Scrolled { ui, lines: page_lines(page, width, ui), scroll: page.scroll }.render(Rect { width, ..text }, buf);
}

fn draw_in_panel(page: &Page, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let text_width = MAX_TEXT_WIDTH.min(area.width - PANEL_SIDES_WIDTH);
    let lines = page_lines(page, text_width, ui);
    let panel_width = text_width + PANEL_SIDES_WIDTH;
    let panel = middle(area, panel_width, cells(lines.len()).saturating_add(2));

    dim(area, buf, ui);
    let has_room_beside = area.width >= panel_width + 2 * MIN_WIDTH_BESIDE_PANEL;
    let cleared_width = if has_room_beside { panel_width + 2 } else { area.width };
    clear(middle(area, cleared_width, panel.height), buf, ui);

    let inside = ui.panel(&page.title, panel, buf);
    Scrolled { ui, lines, scroll: page.scroll }.render(inside, buf);
}

fn clear(area: Rect, buf: &mut Buffer, ui: &Ui) {
    Clear.render(area, buf);
    buf.set_style(area, ui.skin.base());
}

/// The lines of every part, with a blank line between one part and the next.
fn page_lines<'p>(page: &'p Page, width: u16, ui: &Ui) -> Vec<Line<'p>> {
    let paragraphs: Vec<Vec<Line>> = page.parts.iter().map(|part| part_lines(part, width, ui)).collect();
    paragraphs.join(&Line::default())
}

fn part_lines<'p>(part: &'p Part, width: u16, ui: &Ui) -> Vec<Line<'p>> {
    match part {
        Part::Text(text) => ui.wrapped(text, Role::Text, width),
        Part::Verbatim(text) => {
            let style = ui.skin.style(Role::Accent).bold();
            text.lines()
                .flat_map(|line| break_at_width(line, width.into()))
                .map(|line| Line::styled(line, style))
                .collect()
        }
        Part::Keys(bindings, keymap) => {
            bindings.iter().flat_map(|binding| binding_lines(binding, keymap, width, ui)).collect()
        }
        Part::Command(command) => {
            break_command(command, width.into()).into_iter().map(|line| ui.bold(line, Role::Accent).into()).collect()
        }
        Part::Coach(game) => coach::page(game, width, ui),
        Part::Rule(lesson) => {
            let mut lines = vec![ui.bold(&lesson.name, Role::Accent).into()];
            lines.extend(ui.wrapped(&lesson.rule, Role::Text, width));
            lines
        }
    }
}

/// The length in bytes of the first `count` characters of `text`, or of all of it if it has fewer.
fn bytes_in_first(count: usize, text: &str) -> usize {
    text.char_indices().nth(count).map_or(text.len(), |(offset, _)| offset)
}

fn break_at_width(text: &str, width: usize) -> Vec<&str> {
    let mut starts: Vec<usize> = text.char_indices().step_by(width).map(|(offset, _)| offset).collect();
    starts.push(text.len());
    starts.windows(2).map(|bounds| &text[bounds[0]..bounds[1]]).collect()
}

/// Breaks a command into lines that a shell reads as the same command.
///
/// A line ends in a backslash, except inside quotes. There a backslash would become part of the argument, whereas a
/// line break is only more white space between the items of a list.
fn break_command(command: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = command;
    let mut is_in_quotes = false;
    while bytes_in_first(width, rest) < rest.len() {
        // The last cell is kept for the backslash.
        let limit = bytes_in_first(width - 1, rest);
        let end = rest[..limit].rfind(' ').map_or(limit, |space| space + 1);
        let (line, after) = rest.split_at(end);
        if line.matches('\'').count() % 2 == 1 {
            is_in_quotes = !is_in_quotes;
        }
        lines.push(if is_in_quotes { line.into() } else { format!("{line}\\") });
        rest = after;
    }
    lines.push(rest.into());
    lines
}

/// A binding's keys in one column, and what they do in another. Keys too wide for their column go on a line above.
fn binding_lines(binding: &Binding, keymap: &Keymap, width: u16, ui: &Ui) -> Vec<Line<'static>> {
    let keys = match binding.actions[..] {
        [action] => joined(keymap.keys(action), " "),
        _ => binding.keys(keymap),
    };
    let column_width = usize::from(KEYS_COLUMN_WIDTH);
    let keys_fit = keys.width() < column_width;
    let mut lines = if keys_fit { Vec::new() } else { ui.wrapped(&keys, Role::Accent, width) };

    let description = ui.wrapped(&keymap.fill(binding.detail), Role::Text, width - KEYS_COLUMN_WIDTH);
    for (index, mut line) in description.into_iter().enumerate() {
        let in_column = if index == 0 && keys_fit { keys.as_str() } else { "" };
        let padding = " ".repeat(column_width - in_column.width());
        line.spans.insert(0, ui.bold(format!("{in_column}{padding}"), Role::Accent));
        lines.push(line);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::break_command;

    #[test]
    fn a_command_broken_into_lines_is_still_the_same_command_to_a_shell() {
        let lines = break_command("arcade coins --line '£1, 50p, 2p' --seed 1234567890123", 12);
        assert_eq!(lines, ["arcade \\", "coins \\", "--line \\", "'£1, 50p, ", "2p' --seed \\", "12345678901\\", "23"]);
    }
}
