//! Where the learner answers a question that the course's author wrote: a field to type in, or a list of choices.

use ratatui::{buffer::Buffer, layout::Rect, text::Line, widgets::Widget};

use crate::{
    play::learn::{MOST_ANSWER_CHARS, OwnQuestion},
    text::Refusal,
    ui::{
        Ui,
        drawn::Target,
        field::Field,
        geometry::{cells, middle, part, row, window},
        keys::{Action, Binding},
        theme::Role,
        widgets::{Buttons, TextField},
    },
};

const COMPACT_LABEL: &str = "Answer: ";
const SHORT_FIELD_WIDTH: u16 = 30;
const LONG_FIELD_WIDTH: u16 = 84;
/// This leaves a row above and a row below, for a border or for space.
const ROOMY_HEIGHT: u16 = 3;

pub(super) enum AnswerBox {
    Typed {
        field: Field,
        is_long: bool,
    },
    /// Nothing is marked at first, so that Enter alone answers nothing.
    Chosen {
        choices: Vec<String>,
        marked: Option<usize>,
    },
}

impl AnswerBox {
    pub(super) fn new(question: &OwnQuestion) -> Self {
        if question.choices.is_empty() {
            let field = Field::new("", MOST_ANSWER_CHARS).with_line_break(" ").for_prose();
            Self::Typed { field, is_long: question.is_written() }
        } else {
            Self::Chosen { choices: question.choices.clone(), marked: None }
        }
    }

    pub(super) fn field(&mut self) -> Option<&mut Field> {
        match self {
            Self::Typed { field, .. } => Some(field),
            Self::Chosen { .. } => None,
        }
    }

    /// Whether leaving now would lose words that took some time to write.
    pub(super) fn holds_writing(&self) -> bool {
        matches!(self, Self::Typed { field, is_long: true } if !field.text().is_empty())
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        match self {
            Self::Typed { .. } => vec![Binding::new([Action::Choose], "answer", "give the answer that you typed")],
            Self::Chosen { .. } => vec![
                Binding::new([Action::Left, Action::Right], "mark", "mark an answer").also([Action::Up, Action::Down]),
                Binding::new([Action::Choose], "choose", "choose it"),
            ],
        }
    }

    /// Marks the choice at `index`, if there is one. Returns whether there is.
    pub(super) fn mark(&mut self, index: usize) -> bool {
        match self {
            Self::Chosen { choices, marked } if index < choices.len() => {
                *marked = Some(index);
                true
            }
            _ => false,
        }
    }

    pub(super) fn move_mark(&mut self, arrow: Action) {
        if let Self::Chosen { choices, marked } = self {
            // Between two choices the right arrow marks the right one, as it does between first and second.
            let first_to_mark = usize::from(choices.len() == 2 && arrow == Action::Right);
            let next = marked.map_or(first_to_mark, |index| index.saturating_add_signed(arrow.step()));
            *marked = Some(next.min(choices.len() - 1));
        }
    }

    pub(super) fn answer(&self) -> Result<String, Refusal> {
        match self {
            Self::Typed { field, .. } => Ok(field.text().into()),
            Self::Chosen { choices, marked: Some(index) } => Ok(choices[*index].clone()),
            Self::Chosen { marked: None, .. } => Err(Refusal::new("use the arrows to mark an answer")),
        }
    }

    pub(super) fn height(&self, width: u16, ui: &Ui) -> u16 {
        match self {
            Self::Chosen { choices, .. } if Buttons::least_width(choices) > width => cells(choices.len()),
            _ if ui.is_compact => 1,
            _ => ROOMY_HEIGHT,
        }
    }

    pub(super) fn draw(&self, area: Rect, buf: &mut Buffer, ui: &Ui) {
        match self {
            Self::Typed { field, is_long } => {
                let width = if *is_long { LONG_FIELD_WIDTH } else { SHORT_FIELD_WIDTH };
                draw_field(field, middle(area, width, area.height), buf, ui);
            }
            Self::Chosen { choices, marked } if Buttons::least_width(choices) <= area.width => {
                let buttons = choices.iter().cloned().zip((0..).map(Target::Row)).collect();
                Buttons { ui, buttons, marked: *marked }.render(area, buf);
            }
            Self::Chosen { choices, marked } => draw_column(choices, *marked, area, buf, ui),
        }
    }
}

fn draw_field(field: &Field, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let title = field.fault.as_deref().unwrap_or("Your answer");
    let inside = if ui.is_compact {
        ui.bold(COMPACT_LABEL, Role::Accent).render(area, buf);
        part(area, cells(COMPACT_LABEL.len()), 0, area.width, 1)
    } else {
        ui.panel(title, area, buf)
    };
    TextField { ui, field }.render(inside, buf);
}

/// Draws a choice on each row. If they do not all fit, a sign shows on which side there are more.
fn draw_column(choices: &[String], marked: Option<usize>, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let shown = window(choices.len(), marked.unwrap_or(0), area.height.into());
    for (y, index) in (0..).zip(shown.clone()) {
        let buttons = vec![(choices[index].clone(), Target::Row(index))];
        Buttons { ui, buttons, marked: (marked == Some(index)).then_some(0) }.render(row(area, y), buf);
    }
    let sign = |text| Line::from(ui.bold(text, Role::Accent)).right_aligned();
    if shown.start > 0 {
        sign("↑").render(row(area, 0), buf);
    }
    if shown.end < choices.len() {
        sign("↓").render(row(area, area.height.saturating_sub(1)), buf);
    }
}
