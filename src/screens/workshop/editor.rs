//! The lines of the rule that is being typed. There is always an empty one at the end, for another move.

use crate::{
    math::rule::{LINE_ENDS, MOST_CHARACTERS, MOST_LINES},
    text::joined,
    ui::field::Field,
};

pub(super) struct Editor {
    lines: Vec<Field>,
    current: usize,
}

fn line_of(text: &str) -> Field {
    let mut field = Field::new(text.trim_start(), MOST_CHARACTERS).with_line_break(";");
    field.is_selected = false;
    field
}

impl Editor {
    pub(super) fn new(rule: &str) -> Self {
        let mut editor = Self { lines: vec![line_of(rule)], current: 0 };
        editor.break_lines();
        editor
    }

    /// If the rule has one line, the first thing that is typed replaces it.
    pub(super) fn ready_to_replace(mut self) -> Self {
        self.lines[0].is_selected = self.lines.len() == 2;
        self
    }

    pub(super) fn lines(&self) -> &[Field] {
        &self.lines
    }

    pub(super) fn current(&self) -> usize {
        self.current
    }

    pub(super) fn field(&mut self) -> &mut Field {
        &mut self.lines[self.current]
    }

    pub(super) fn text(&self) -> String {
        joined(self.lines.iter().map(Field::text), "\n")
    }

    /// Moves to another line. A line that is left empty is removed.
    pub(super) fn go_to(&mut self, line: usize) {
        let mut line = line.min(self.lines.len() - 1);
        self.field().is_selected = false;
        let is_last = self.current + 1 == self.lines.len();
        if line != self.current && !is_last && self.field().text().trim().is_empty() {
            self.lines.remove(self.current);
            line -= usize::from(line > self.current);
        }
        self.current = line;
    }

    /// Starts a new line wherever a `;` has been typed or pasted, as far as there is room.
    pub(super) fn break_lines(&mut self) {
        let room = (MOST_LINES + 1).saturating_sub(self.lines.len());
        let parts: Vec<Field> = self.field().text().splitn(room + 1, LINE_ENDS).map(line_of).collect();
        if let added @ 1.. = parts.len() - 1 {
            self.lines.splice(self.current..=self.current, parts);
            self.current += added;
        }
        while self.lines.len() > self.current + 1 && self.lines.last().is_some_and(|line| line.text().is_empty()) {
            self.lines.pop();
        }
        if self.lines.len() < MOST_LINES && self.lines.last().is_some_and(|line| !line.text().is_empty()) {
            self.lines.push(line_of(""));
        }
    }
}
