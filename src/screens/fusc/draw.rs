//! The fusc visualizer.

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
    FuscScreen, SPINNER_FRAME, View, chart::Chart, derivation::Derivation, emblem::NIGHT, fractions,
    fractions::Fractions, rows::Rows,
};
use crate::{
    math::{UBig, fusc::Term},
    screens::explorer::{
        brief,
        draw::{Prompt, ViewTabs, caption, on_background},
    },
    ui::{
        Ui,
        geometry::{cells, row},
        theme::Role,
        widgets::Clipped,
    },
};

pub(super) fn draw(fusc: &FuscScreen, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui) {
    ViewTabs { ui, title: "Fusc", views: View::ALL, current: fusc.view as usize }.render(top, buf);
    let prompt = fusc.prompt.as_ref().map(|field| Prompt {
        label: "Go to",
        field,
        hint: "A place like 10^25+1, or a fraction like 83116/51639.",
    });
    let notice = match fusc.view {
        View::Chart if fusc.zoom == 0 => [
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
    };
    let area = caption(prompt, notice, body, buf, ui);
    fusc.picture.render((fusc.view, fusc.zoom, fusc.bars_before), area, buf, ui, |buf| {
        on_background(NIGHT, area, buf, ui, |area, buf| view(fusc, area, buf, ui));
    });
    if fusc.waiting.is_some() {
        spinner(row(area, (!ui.is_compact).into()), buf, ui);
    }
}

/// It covers the headline, so that the view under it need not be drawn again.
fn spinner(area: Rect, buf: &mut Buffer, ui: &Ui) {
    let turn = (ui.now.as_millis() / SPINNER_FRAME.as_millis()) as usize;
    Clear.render(area, buf);
    buf.set_style(area, ui.skin.base());
    Clipped::line(ui.bold(format!("Working {}", ['|', '/', '-', '\\'][turn % 4]), Role::Accent))
        .centred()
        .render(area, buf);
}

fn view(fusc: &FuscScreen, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let headlines = headlines(fusc, area.width, ui);
    let [above, area] = Layout::vertical([Length(cells(headlines.len())), Min(0)]).areas(area);
    Clipped::new(headlines).centred().render(above, buf);
    let term = &fusc.term;
    match fusc.view {
        View::Chart => {
            Chart { ui, term, zoom: fusc.zoom, bars_before: fusc.bars_before, lesson: None }.render(area, buf)
        }
        View::Derivation => Derivation { ui, term }.render(area, buf),
        View::Rows => Rows { ui, term, last_row: None }.render(area, buf),
        View::Fractions => Fractions { ui, term, hides_children: false }.render(area, buf),
    }
}

fn headlines(fusc: &FuscScreen, width: u16, ui: &Ui) -> Vec<Line<'static>> {
    if fusc.view == View::Fractions {
        return vec![fractions::headline(ui, &fusc.term, width).into()];
    }
    let mut lines = vec![equation(ui, &fusc.term, width)];
    let lacks_way = lines[0].spans[1].content == " = " && fusc.term.index > UBig::ONE;
    if lacks_way && fusc.view != View::Rows {
        lines.push(ui.span(way_in_symbols(&fusc.term, width), Role::Text).into());
    }
    lines
}

/// How a term is made, for an index too long to repeat.
fn way_in_symbols(term: &Term, width: u16) -> String {
    if !term.is_odd() {
        return "n is even, so this is fusc(n/2)".into();
    }
    let (parent, terms) = (term.parent(), "fusc((n-1)/2) + fusc((n+1)/2)");
    match width.saturating_sub(35) / 2 {
        room @ 12.. => {
            format!("{terms} = {} + {}", brief::number(&parent.value, room), brief::number(&parent.following, room))
        }
        _ => terms.into(),
    }
}

/// How a term is made, as fully as `width` allows: `fusc(11) = fusc(5) + fusc(6) = 3 + 2 = 5`.
pub(crate) fn equation(ui: &Ui, term: &Term, width: u16) -> Line<'static> {
    let room = width.saturating_sub(9) / 2;
    let show = |number: &UBig| brief::number(number, room);
    let (name, value) = (format!("fusc({})", show(&term.index)), show(&term.value));
    let ways = if term.index <= UBig::ONE || name.contains('…') {
        Vec::new()
    } else if term.is_odd() {
        let parent = term.parent();
        let terms = format!(" = fusc({}) + fusc({})", show(&parent.index), show(&(&parent.index + 1u8)));
        let sum = format!(" = {} + {}", show(&parent.value), show(&parent.following));
        vec![terms.clone() + &sum, terms, sum]
    } else {
        vec![format!(" = fusc({})", show(&(&term.index >> 1)))]
    };
    let way = ways.into_iter().find(|way| name.len() + way.len() + 3 + value.len() <= width.into()).unwrap_or_default();
    vec![ui.bold(name, Role::Accent), ui.span(way + " = ", Role::Text), ui.bold(value, Role::Accent)].into()
}
