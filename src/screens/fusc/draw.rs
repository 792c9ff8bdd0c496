//! Draws the fusc explorer: its tabs, its caption, a headline about the cursor's term, and the current view.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    text::Line,
    widgets::{Clear, Widget},
};

use super::{
    FuscScreen, SPINNER_FRAME, View,
    chart::{Chart, ChartMode},
    derivation::Derivation,
    emblem::NIGHT,
    equation::{Equation, working_in_symbols},
    fractions::{self, Fractions},
    rows::Rows,
};
use crate::{
    math::UBig,
    screens::explorer::draw::{Prompt, ViewTabs, caption, on_background},
    ui::{
        Ui,
        geometry::{cells, row},
        theme::Role,
        widgets::Clipped,
    },
};

const SPINNER_GLYPHS: [char; 4] = ['|', '/', '-', '\\'];

pub(super) fn draw(screen: &FuscScreen, [header, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui) {
    ViewTabs { ui, title: "Fusc", views: View::ALL, current: screen.view as usize }.render(header, buf);
    let prompt = screen.prompt.as_ref().map(|field| Prompt {
        label: "Go to",
        field,
        hint: "A place like 10^25+1, or a fraction like 83116/51639.",
    });
    let area = caption(prompt, caption_sentences(screen), body, buf, ui);

    let cache_key = (screen.view, screen.zoom, screen.bars_before);
    screen.cached_view.render(cache_key, area, buf, ui, |buf| {
        on_background(NIGHT, area, buf, ui, |inside, buf| draw_view(screen, inside, buf, ui));
    });

    // The spinner is drawn over the headline, so that the cached view need not be drawn again as it turns.
    if screen.waiting.is_some() {
        let headline_y = if ui.is_compact { 0 } else { 1 };
        draw_spinner(row(area, headline_y), buf, ui);
    }
}

fn caption_sentences(screen: &FuscScreen) -> [&'static str; 2] {
    match screen.view {
        View::Chart if screen.zoom == 0 => [
            "Each colour is a row, which starts at ▲; ★ marks a record.",
            "Zoom out with ↓, and the same arches return at every scale.",
        ],
        View::Chart => [
            "Each arch between powers of two (▲) is the last, twice as wide.",
            "A bar reaches its greatest term; the shaded foot is its least.",
        ],
        View::Derivation => [
            "Each halving drops the last digit of the place, written in twos.",
            "An even place copies a term; an odd one adds two neighbours.",
        ],
        View::Rows => [
            "Start with 1 1. Copy each row, and put the sum of each pair between them.",
            "Read row by row, without each row's last 1, that is the fusc sequence.",
        ],
        View::Fractions => [
            "Every positive fraction is in this tree exactly once.",
            "Under a/b hang a/(a+b) and (a+b)/b, always in lowest terms.",
        ],
    }
}

fn draw_spinner(area: Rect, buf: &mut Buffer, ui: &Ui) {
    let frame = (ui.now.as_millis() / SPINNER_FRAME.as_millis()) as usize;
    let glyph = SPINNER_GLYPHS[frame % SPINNER_GLYPHS.len()];
    Clear.render(area, buf);
    buf.set_style(area, ui.skin.base());
    Clipped::line(ui.bold(format!("Working {glyph}"), Role::Accent)).centred().render(area, buf);
}

fn draw_view(screen: &FuscScreen, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let headline = headline(screen, area.width, ui);
    let [headline_area, view_area] = Layout::vertical([Length(cells(headline.len())), Min(0)]).areas(area);
    Clipped::new(headline).centred().render(headline_area, buf);

    let cursor = &screen.cursor;
    match screen.view {
        View::Chart => {
            Chart { ui, cursor, zoom: screen.zoom, bars_before: screen.bars_before, mode: ChartMode::Explorer }
                .render(view_area, buf);
        }
        View::Derivation => Derivation { ui, cursor }.render(view_area, buf),
        View::Rows => Rows { ui, cursor, last_row: None }.render(view_area, buf),
        View::Fractions => Fractions { ui, cursor, hides_children: false }.render(view_area, buf),
    }
}

fn headline(screen: &FuscScreen, width: u16, ui: &Ui) -> Vec<Line<'static>> {
    let cursor = &screen.cursor;
    if screen.view == View::Fractions {
        return vec![fractions::headline(ui, cursor, width)];
    }
    let equation = Equation::new(cursor, width);
    // The Rows view has a line of its own that says how the term is made.
    let needs_second_line = !equation.has_working() && cursor.index > UBig::ONE && screen.view != View::Rows;
    let mut lines = vec![equation.into_line(ui.skin.style(Role::Accent).bold(), ui)];
    if needs_second_line {
        lines.push(ui.span(working_in_symbols(cursor, width), Role::Text).into());
    }
    lines
}
