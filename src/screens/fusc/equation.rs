//! Writes how a term is made from earlier ones, as in `fusc(11) = fusc(5) + fusc(6) = 3 + 2 = 5`.

use ratatui::{
    style::Style,
    text::{Line, Span},
};

use crate::{
    math::{UBig, fusc::Term},
    screens::explorer::brief,
    ui::{Ui, theme::Role},
};

pub(super) struct Equation {
    /// The left side, as in `fusc(11)`.
    name: String,
    /// The steps between the name and the value, each after an equals sign. It is empty if none of them fits.
    working: String,
    value: String,
}

impl Equation {
    /// Shows as much of the working as fits in `width`.
    pub(super) fn new(term: &Term, width: u16) -> Self {
        let number_width = width.saturating_sub("fusc() = ".len() as u16) / 2;
        let name = format!("fusc({})", brief::number(&term.index, number_width));
        let value = brief::number(&term.value, number_width);

        let is_index_shortened = name.contains('…');
        if term.index <= UBig::ONE || is_index_shortened {
            return Self { name, working: String::new(), value };
        }
        let fits = |working: &String| name.len() + working.len() + " = ".len() + value.len() <= width.into();
        let working = workings(term, number_width).into_iter().find(fits).unwrap_or_default();
        Self { name, working, value }
    }

    pub(super) fn has_working(&self) -> bool {
        !self.working.is_empty()
    }

    pub(super) fn into_line(self, name_style: Style, ui: &Ui) -> Line<'static> {
        Line::from(vec![
            Span::styled(self.name, name_style),
            ui.span(self.working + " = ", Role::Text),
            ui.bold(self.value, Role::Accent),
        ])
    }
}

/// The ways of writing a term's working, best first.
fn workings(term: &Term, number_width: u16) -> Vec<String> {
    let shown = |number: &UBig| brief::number(number, number_width);
    if !term.is_odd() {
        return vec![format!(" = fusc({})", shown(&(&term.index >> 1)))];
    }
    let parent = term.parent();
    let as_terms = format!(" = fusc({}) + fusc({})", shown(&parent.index), shown(&(&parent.index + 1u8)));
    let as_values = format!(" = {} + {}", shown(&parent.value), shown(&parent.following));
    vec![format!("{as_terms}{as_values}"), as_terms, as_values]
}

/// The working written in terms of n, for an index that is too long to repeat.
pub(super) fn working_in_symbols(term: &Term, width: u16) -> String {
    const ODD_RULE: &str = "fusc((n-1)/2) + fusc((n+1)/2)";
    const MIN_NUMBER_WIDTH: u16 = 12;

    if !term.is_odd() {
        return "n is even, so this is fusc(n/2)".into();
    }
    let text_width = ODD_RULE.len() + " = ".len() + " + ".len();
    let number_width = width.saturating_sub(text_width as u16) / 2;
    if number_width < MIN_NUMBER_WIDTH {
        return ODD_RULE.into();
    }
    let parent = term.parent();
    let left = brief::number(&parent.value, number_width);
    let right = brief::number(&parent.following, number_width);
    format!("{ODD_RULE} = {left} + {right}")
}
