//! The fusc visualizer.

use ratatui::{layout::Rect, text::Line};

use super::{FuscScreen, SPINNER_FRAME, View, chart, derivation, fractions, rows};
use crate::{
    math::{UBig, fusc::Term},
    screens::{
        canvas::Canvas,
        explorer::{
            brief,
            draw::{Prompt, caption, tabs},
        },
    },
    ui::{area::Area, theme::Role},
};

pub(crate) fn draw(canvas: &mut Canvas, fusc: &FuscScreen, top: Rect, mut body: Rect) {
    tabs(canvas, top, "Fusc", View::ALL, fusc.view as usize);
    let prompt = fusc.prompt.as_ref().map(|field| Prompt {
        label: "Go to",
        field,
        hint: "An index like 10^25+1, or a fraction like 83116/51639.",
    });
    let notice = match fusc.view {
        View::Chart if fusc.zoom == 0 => [
            "Each power of two (▲) drops to 1, and ★ marks a record.",
            "Zoom out with ↓, and the same arches return at every scale.",
        ],
        View::Chart => [
            "Each arch between powers of two (▲) is the last, twice as wide.",
            "A bar reaches its greatest term; the shaded foot is its least.",
        ],
        View::Derivation => [
            "Each halving drops one binary digit of the index.",
            "An even index copies a term; an odd one adds two neighbours.",
        ],
        View::Rows => [
            "Every row is a mirror of itself, and peaks at a Fibonacci number.",
            "Each is the row above with sums put between its terms.",
        ],
        View::Fractions => [
            "Every positive fraction is in this tree exactly once.",
            "Under a/b hang a/(a+b) and (a+b)/b, always in lowest terms.",
        ],
    };
    caption(canvas, &mut body, prompt, notice);
    let mut area = canvas.frame(body, "");
    let headline = area.cut_top(1);
    if fusc.waiting.is_some() {
        let turn = (canvas.shared.clock.now.as_millis() / SPINNER_FRAME.as_millis()) as usize;
        canvas.centre(headline, canvas.bold(format!("Working {}", ['|', '/', '-', '\\'][turn % 4]), Role::Accent));
    } else if fusc.view == View::Fractions {
        canvas.centre(headline, fractions::headline(canvas, &fusc.term, headline.width));
    } else {
        let line = equation(canvas, &fusc.term, headline.width);
        let lacks_way = line.spans[1].content == " = " && fusc.term.index > UBig::ONE;
        canvas.centre(headline, line);
        if lacks_way && fusc.view != View::Rows {
            canvas.centre(area.cut_top(1), canvas.span(way_in_symbols(&fusc.term, headline.width), Role::Text));
        }
    }
    match fusc.view {
        View::Chart => chart::draw(canvas, area, fusc),
        View::Derivation => derivation::draw(canvas, area, &fusc.term),
        View::Rows => rows::draw(canvas, area, &fusc.term),
        View::Fractions => fractions::draw(canvas, area, &fusc.term),
    }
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
pub(crate) fn equation(canvas: &Canvas, term: &Term, width: u16) -> Line<'static> {
    let parent = term.parent();
    let room = width.saturating_sub(9) / 2;
    let show = |number: &UBig| brief::number(number, room);
    let (name, value) = (format!("fusc({})", show(&term.index)), show(&term.value));
    let ways = if term.index <= UBig::ONE || name.contains('…') {
        Vec::new()
    } else if term.is_odd() {
        let terms = format!(" = fusc({}) + fusc({})", show(&parent.index), show(&(&parent.index + 1u8)));
        let sum = format!(" = {} + {}", show(&parent.value), show(&parent.following));
        vec![terms.clone() + &sum, terms, sum]
    } else {
        vec![format!(" = fusc({})", show(&parent.index))]
    };
    let way = ways.into_iter().find(|way| name.len() + way.len() + 3 + value.len() <= width.into()).unwrap_or_default();
    vec![canvas.bold(name, Role::Accent), canvas.span(way + " = ", Role::Text), canvas.bold(value, Role::Accent)].into()
}
