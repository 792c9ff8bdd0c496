//! What surrounds a view in either explorer: the tabs above, and below it what to notice or what is being typed.

use std::fmt::Display;

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Margin, Rect,
    },
    widgets::{Tabs, Widget},
};

use crate::{
    text::capitalised,
    ui::{
        Ui,
        colour::Rgb,
        drawn::Target,
        field::Field,
        geometry::{cells, part},
        paint::Felt,
        theme::Role,
        widgets::{Clipped, Header, TextField},
    },
};

pub(crate) struct ViewTabs<'a, V> {
    pub(crate) ui: &'a Ui,
    pub(crate) title: &'a str,
    pub(crate) views: &'a [V],
    pub(crate) current: usize,
}

impl<V: Display> Widget for ViewTabs<'_, V> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, title, views, current } = self;
        let names: Vec<String> = views.iter().map(|view| format!(" {view} ")).collect();
        let width = cells(names.iter().map(String::len).sum::<usize>()) + u16::from(!ui.is_compact);
        let [header, tabs] = Layout::horizontal([Min(0), Length(width)]).areas(area);
        let fits = usize::from(header.width) > title.len();
        Header::new(ui, &[if fits { title } else { title.split(' ').next().unwrap_or(title) }]).render(header, buf);
        let mut x = 0;
        for (view, name) in names.iter().enumerate() {
            ui.target(part(tabs, x, 0, cells(name.len()), 1), Target::View(view));
            x += cells(name.len());
        }
        Tabs::new(names)
            .select(current)
            .divider("")
            .padding("", "")
            .style(ui.skin.style(Role::Muted))
            .highlight_style(ui.skin.marked())
            .render(tabs, buf);
    }
}

pub(crate) struct Prompt<'a> {
    pub(crate) label: &'a str,
    pub(crate) field: &'a Field,
    pub(crate) hint: &'a str,
}

/// Draws the prompt or, without one, `notice`: a short sentence, and more if it fits. Returns the room above it.
pub(crate) fn caption(prompt: Option<Prompt>, notice: [&str; 2], area: Rect, buf: &mut Buffer, ui: &Ui) -> Rect {
    let margin = Margin::new((!ui.is_compact).into(), 0);
    let width = area.inner(margin).width;
    let lines = match &prompt {
        Some(Prompt { field: Field { fault: Some(fault), .. }, .. }) => {
            ui.wrapped(&format!("✗ {}", capitalised(fault)), Role::Bad, width)
        }
        Some(prompt) => ui.wrapped(prompt.hint, Role::Muted, width),
        None if ui.is_compact => ui.wrapped(notice[0], Role::Text, width),
        None => ui.wrapped(&notice.join(" "), Role::Text, width),
    };
    let prompt_rows = u16::from(prompt.is_some());
    let text_rows = cells(lines.len()).clamp(2 - prompt_rows, 3);
    let [view, typed, text] = Layout::vertical([Min(0), Length(prompt_rows), Length(text_rows)]).areas(area);
    if let Some(Prompt { label, field, .. }) = prompt {
        let [name, entry] = Layout::horizontal([Length(cells(label.len()) + 2), Min(0)]).areas(typed.inner(margin));
        ui.bold(format!("{label}:"), Role::Accent).render(name, buf);
        TextField { ui, field }.render(entry, buf);
    }
    Clipped::new(lines).render(text.inner(margin), buf);
    view
}

/// A view on its own ground, or in a frame where none can be painted.
pub(crate) fn staged(ground: Rgb, area: Rect, buf: &mut Buffer, ui: &Ui, draw: impl FnOnce(Rect, &mut Buffer)) {
    Felt { ui, colour: ground }.under(area, buf, |buf| {
        let is_bare = ui.skin.is_painted() && !ui.is_compact;
        draw(if is_bare { area.inner(Margin::new(2, 1)) } else { ui.framed(area, buf) }, buf);
    });
}
