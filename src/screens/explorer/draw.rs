//! Draws what surrounds a view in either explorer: the tabs above it, its background, and the caption below it.

use std::fmt::Display;

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Margin, Rect,
    },
    text::Line,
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

/// A caption keeps this many rows even if it needs fewer, so that the view above it seldom changes size.
const MIN_CAPTION_ROWS: u16 = 2;
const MAX_CAPTION_TEXT_ROWS: u16 = 3;

/// The header row: the explorer's title on the left, and a tab for each view on the right.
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
        let names_width: usize = names.iter().map(String::len).sum();
        let tabs_width = cells(names_width) + side_margin(ui);
        let [header, tabs] = Layout::horizontal([Min(0), Length(tabs_width)]).areas(area);

        let first_word = title.split(' ').next().unwrap_or(title);
        let title = if title.len() < header.width.into() { title } else { first_word };
        Header::new(ui, &[title]).render(header, buf);

        let mut x = 0;
        for (index, name) in names.iter().enumerate() {
            let width = cells(name.len());
            ui.target(part(tabs, x, 0, width, 1), Target::View(index));
            x += width;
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

fn side_margin(ui: &Ui) -> u16 {
    if ui.is_compact { 0 } else { 1 }
}

/// A field that is being typed in, with its label and a hint about what to type.
pub(crate) struct Prompt<'a> {
    pub(crate) label: &'a str,
    pub(crate) field: &'a Field,
    pub(crate) hint: &'a str,
}

impl Prompt<'_> {
    fn draw_field(&self, area: Rect, buf: &mut Buffer, ui: &Ui) {
        let label_width = cells(self.label.len()) + 2;
        let [label, field] = Layout::horizontal([Length(label_width), Min(0)]).areas(area);
        ui.bold(format!("{}:", self.label), Role::Accent).render(label, buf);
        TextField { ui, field: self.field }.render(field, buf);
    }

    /// What is wrong with the typed text or, if nothing is, the hint.
    fn message(&self, width: u16, ui: &Ui) -> Vec<Line<'static>> {
        match &self.field.fault {
            Some(fault) => ui.wrapped(&format!("✗ {}", capitalised(fault)), Role::Bad, width),
            None => ui.wrapped(self.hint, Role::Muted, width),
        }
    }
}

/// Draws the prompt, or else two sentences about the view, at the bottom of `area`. Returns the area that is left.
///
/// A compact window shows only the first sentence.
pub(crate) fn caption(prompt: Option<Prompt>, sentences: [&str; 2], area: Rect, buf: &mut Buffer, ui: &Ui) -> Rect {
    let margin = Margin::new(side_margin(ui), 0);
    let width = area.inner(margin).width;
    let lines = match &prompt {
        Some(prompt) => prompt.message(width, ui),
        None if ui.is_compact => ui.wrapped(sentences[0], Role::Text, width),
        None => ui.wrapped(&sentences.join(" "), Role::Text, width),
    };
    let field_rows = if prompt.is_some() { 1 } else { 0 };
    let text_rows = cells(lines.len()).clamp(MIN_CAPTION_ROWS - field_rows, MAX_CAPTION_TEXT_ROWS);
    let [view, field, text] = Layout::vertical([Min(0), Length(field_rows), Length(text_rows)]).areas(area);
    if let Some(prompt) = prompt {
        prompt.draw_field(field.inner(margin), buf, ui);
    }
    Clipped::new(lines).render(text.inner(margin), buf);
    view
}

/// Draws a view on a coloured background, or inside a border if the terminal cannot show that.
pub(crate) fn on_background(
    colour: Rgb,
    area: Rect,
    buf: &mut Buffer,
    ui: &Ui,
    draw_view: impl FnOnce(Rect, &mut Buffer),
) {
    Felt { ui, colour }.under(area, buf, |buf| {
        let inside =
            if ui.skin.is_painted() && !ui.is_compact { area.inner(Margin::new(2, 1)) } else { ui.framed(area, buf) };
        draw_view(inside, buf);
    });
}
