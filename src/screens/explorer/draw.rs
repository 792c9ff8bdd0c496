//! What surrounds a view in either explorer: the tabs above, and below it what to notice or what is being typed.

use std::fmt::Display;

use ratatui::{layout::Rect, text::Span};

use crate::{
    screens::{canvas::Canvas, chrome::header, widgets},
    text::capitalised,
    ui::{
        area::{Area, cells},
        drawn::Target,
        field::Field,
        theme::Role,
    },
};

pub(crate) fn tabs(canvas: &mut Canvas, mut top: Rect, title: &str, views: &[impl Display], current: usize) {
    let names: Vec<String> = views.iter().map(|view| format!(" {view} ")).collect();
    let mut row = top.cut_right(cells(names.iter().map(String::len).sum::<usize>()) + u16::from(!canvas.is_compact()));
    header(
        canvas,
        top,
        &[if top.width as usize > title.len() { title } else { title.split(' ').next().unwrap_or(title) }],
        "",
    );
    for (place, name) in names.into_iter().enumerate() {
        let style = if place == current { canvas.skin.marked() } else { canvas.skin.style(Role::Muted) };
        let tab = canvas.left(row.cut_left(cells(name.len())), Span::styled(name, style));
        canvas.target(tab, Target::View(place));
    }
}

pub(crate) struct Prompt<'a> {
    pub(crate) label: &'a str,
    pub(crate) field: &'a Field,
    pub(crate) hint: &'a str,
}

/// Takes the bottom of `area` for the prompt or, without one, for `notice`: a short sentence, and more if it fits.
pub(crate) fn caption(canvas: &mut Canvas, area: &mut Rect, prompt: Option<Prompt>, notice: [&str; 2]) {
    let width = area.inset(u16::from(!canvas.is_compact()), 0).width;
    let lines = match &prompt {
        Some(Prompt { field: Field { fault: Some(fault), .. }, .. }) => {
            canvas.wrapped(&format!("✗ {}", capitalised(fault)), Role::Bad, width)
        }
        Some(prompt) => canvas.wrapped(prompt.hint, Role::Muted, width),
        None if canvas.is_compact() => canvas.wrapped(notice[0], Role::Text, width),
        None => canvas.wrapped(&notice.join(" "), Role::Text, width),
    };
    let height = (cells(lines.len()).min(3) + u16::from(prompt.is_some())).max(2);
    let mut room = area.cut_bottom(height).middle(width, height);
    if let Some(Prompt { label, field, .. }) = prompt {
        let mut line = room.cut_top(1);
        canvas.left(line.cut_left(cells(label.len()) + 2), canvas.bold(format!("{label}:"), Role::Accent));
        widgets::field(canvas, line, field);
    }
    canvas.lines(room, &lines);
}
