//! Draws the workshop: the rule and what is known about it on the left, and its picture on the right.
//! A compact window shows only the part that has the keys.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Margin, Rect,
    },
    text::{Line, Span},
    widgets::{Paragraph, Widget},
};

use super::{Focus, Workshop, chart::Chart, known::Known, picture::Picture};
use crate::{
    math::rule::pieces_in_words,
    text::{Refusal, joined, printable},
    ui::{
        Ui,
        drawn::{Measures, Target},
        field::Field,
        geometry::{cells, part, row, window},
        theme::Role,
        widgets::{Clipped, Header, TextField},
    },
};

const NARROWEST_PANEL: u16 = 38;
const WIDEST_PANEL: u16 = 56;
const FEWEST_EDITOR_ROWS: u16 = 3;
const MOST_MOVES_LISTED: usize = 6;
const KNOWN_NAME_WIDTH: u16 = 17;
/// A few moves to copy, each with what it does.
const GUIDE_TO_HEAPS: [(&str, &str); 4] = [
    ("n -> n-2", "take 2 from n"),
    ("n -> n-n/2 if n > 0", "take half"),
    ("n -> n-k if k <= 3", "k is a choice"),
    ("n -> k & n-k if k < n", "split"),
];
const GUIDE_TO_BOARDS: [(&str, &str); 4] = [
    ("a,b -> a-1,b", "one row down"),
    ("a,b -> a,b-k", "any way left"),
    ("a,b -> a-k,b-k", "diagonally"),
    ("a,b -> a-1,b if a > b", "a condition"),
];
const ADVICE_ON_WORDS: &str = "write what is left, with an arrow: to take 1, type n -> n-1. Each move has its own line";
const GUIDE_WIDTH: usize = 23;

pub(super) fn draw(workshop: &Workshop, known: &[Known], [header, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui) {
    Header::new(ui, &[workshop.setup.variant.kind().title]).render(header, buf);
    let view = View { workshop, known, ui };
    if ui.is_compact {
        return view.draw_compact(body, buf);
    }
    let panel_width = (body.width * 2 / 5).clamp(NARROWEST_PANEL, WIDEST_PANEL);
    let [above, status] = Layout::vertical([Min(0), Length(1)]).areas(body);
    let [panel, picture] = Layout::horizontal([Length(panel_width), Min(0)]).spacing(2).areas(above);
    view.draw_panel(panel, buf);
    view.draw_picture(picture, buf);
    view.draw_status(status.inner(Margin::new(1, 0)), buf);
}

struct View<'a> {
    workshop: &'a Workshop,
    known: &'a [Known],
    ui: &'a Ui,
}

impl View<'_> {
    fn draw_compact(&self, area: Rect, buf: &mut Buffer) {
        let [above, status] = Layout::vertical([Min(0), Length(1)]).areas(area);
        match self.workshop.focus {
            Focus::Picture if self.workshop.message.is_none() => self.draw_picture(above, buf),
            Focus::Known => self.draw_list(above, buf),
            _ => {
                let [editor, text] = Layout::vertical([Length(above.height / 2), Min(0)]).areas(above);
                self.draw_editor(editor, buf);
                let lines = self.problem(text.width).unwrap_or_else(|| self.pattern(text.width));
                Clipped::new(lines).render(text, buf);
            }
        }
        self.draw_status(status, buf);
    }

    fn draw_panel(&self, area: Rect, buf: &mut Buffer) {
        let workshop = self.workshop;
        let lines =
            cells(workshop.editor.lines().len()).clamp(FEWEST_EDITOR_ROWS, (area.height / 3).max(FEWEST_EDITOR_ROWS));
        let [editor, below] = Layout::vertical([Length(lines + 2), Min(0)]).areas(area);
        let below = part(below, 1, 0, below.width, below.height);
        self.draw_editor(editor, buf);
        if workshop.focus == Focus::Known {
            return self.draw_list(below, buf);
        }
        let mut paragraphs = Vec::new();
        paragraphs.extend(self.problem(below.width));
        if workshop.focus == Focus::Rule {
            paragraphs.push(self.guide());
        }
        paragraphs.push(self.pattern(below.width));
        paragraphs.push(self.reach(below.width));
        let [text, offer] = Layout::vertical([Min(0), Length(1)]).areas(below);
        let mut lines: Vec<Line> = Vec::new();
        for paragraph in paragraphs.into_iter().filter(|paragraph| !paragraph.is_empty()) {
            if lines.is_empty() || lines.len() + paragraph.len() <= text.height.into() {
                lines.extend(paragraph);
                lines.push(Line::default());
            }
        }
        Paragraph::new(lines).render(text, buf);
        self.draw_offer(offer, buf);
    }

    fn draw_editor(&self, area: Rect, buf: &mut Buffer) {
        let Self { workshop, ui, .. } = *self;
        let area = ui.panel("Moves, one on each line", area, buf);
        if workshop.focus == Focus::Known {
            let rule = self.known.get(workshop.marked_known).map_or("", |known| &known.game.rule);
            let lines = rule.split(';').flat_map(|line| ui.wrapped(line.trim(), Role::Text, area.width));
            return Paragraph::new(lines.collect::<Vec<Line>>()).render(area, buf);
        }
        let editor = &workshop.editor;
        for (y, index) in (0..).zip(window(editor.lines().len(), editor.current(), area.height.into())) {
            let field = &editor.lines()[index];
            let line = row(area, y);
            if index == editor.current() && workshop.focus == Focus::Rule && workshop.name.is_none() {
                TextField { ui, field }.render(line, buf);
            } else if field.text().is_empty() && workshop.focus == Focus::Rule {
                ui.span("↓ here for another move", Role::Muted).render(line, buf);
            } else {
                Clipped::line(ui.bold(field.text(), Role::Text)).render(line, buf);
            }
            self.point_at_fault(index, field, line, buf);
            ui.target(line, Target::Tile(index));
        }
    }

    fn point_at_fault(&self, index: usize, field: &Field, line: Rect, buf: &mut Buffer) {
        let Some(fault) = self.workshop.rule.as_ref().err().filter(|fault| fault.line == Some(index)) else { return };
        // A long line is scrolled, and then only the message says where the fault is.
        if field.text().chars().count() < line.width.into() {
            buf.set_style(part(line, cells(fault.column), 0, 1, 1), self.ui.skin.style(Role::Bad).reversed());
        }
    }

    /// A message, or else what is wrong with the rule.
    fn problem(&self, width: u16) -> Option<Vec<Line<'static>>> {
        let Self { workshop, ui, .. } = *self;
        if let Some(message) = &workshop.message {
            return Some(message.lines(width, ui));
        }
        let field = workshop.name.as_ref().unwrap_or(&workshop.editor.lines()[workshop.editor.current()]);
        let why = match (&field.fault, &workshop.rule) {
            (Some(fault), _) => fault.clone(),
            (_, Err(_)) if is_in_words(field.text()) => ADVICE_ON_WORDS.into(),
            (_, Err(fault)) => fault.to_string(),
            _ => workshop.chart.as_ref()?.trouble.as_ref()?.to_string(),
        };
        Some(ui.wrapped(&Refusal::new(why).as_sentence(), Role::Bad, width))
    }

    fn guide(&self) -> Vec<Line<'static>> {
        let line = |(rule, meaning): (&str, &str)| {
            Line::from(vec![
                self.ui.span(format!("{rule:GUIDE_WIDTH$}"), Role::Accent),
                self.ui.span(meaning, Role::Muted),
            ])
        };
        let is_board = self.workshop.chart.as_ref().is_some_and(|chart| !chart.is_strip());
        let guide = if is_board { GUIDE_TO_BOARDS } else { GUIDE_TO_HEAPS };
        guide.into_iter().map(line).collect()
    }

    fn pattern(&self, width: u16) -> Vec<Line<'static>> {
        let pattern = self.workshop.chart.as_ref().map_or("", |chart| &chart.pattern);
        let role = if self.is_chart_current() { Role::Good } else { Role::Muted };
        if pattern.is_empty() { Vec::new() } else { self.ui.wrapped(pattern, role, width) }
    }

    fn is_chart_current(&self) -> bool {
        self.workshop.rule.is_ok()
    }

    fn reach(&self, width: u16) -> Vec<Line<'static>> {
        let Some(chart) = &self.workshop.chart else { return Vec::new() };
        let mut lines = self.ui.wrapped(&self.reach_in_words(chart), Role::Text, width);
        let rule = chart.rule.to_string();
        if rule.split(';').any(|line| line.split("if").next().is_some_and(|result| result.contains('/'))) {
            lines.extend(self.ui.wrapped("A fraction cannot be left. Use floor( ) to round down.", Role::Muted, width));
        }
        lines
    }

    fn reach_in_words(&self, chart: &Chart) -> String {
        let piece = chart.piece(self.workshop.marked);
        let Some(results) = &self.workshop.reach else { return format!("The moves from {piece} cannot be listed.") };
        let divider = if chart.is_strip() { ", " } else { "; " };
        let listed =
            joined(results.iter().rev().take(MOST_MOVES_LISTED).map(|result| pieces_in_words(result)), divider);
        match results.len() {
            0 => format!("There is no move from {piece}."),
            1..=MOST_MOVES_LISTED => format!("From {piece} a move can reach {listed}."),
            count => format!("From {piece} a move can reach {listed} and {} more.", count - MOST_MOVES_LISTED),
        }
    }

    /// The first few known games, on one line.
    fn draw_offer(&self, area: Rect, buf: &mut Buffer) {
        let label = if self.workshop.focus == Focus::Rule { "Tab twice for known games: " } else { "Known games: " };
        let names = joined(self.known.iter().map(|known| printable(&known.name)), ", ");
        Clipped::line(vec![self.ui.span(label, Role::Muted), self.ui.span(names, Role::Accent)]).render(area, buf);
        self.ui.target(area, Target::Row(0));
    }

    fn draw_list(&self, area: Rect, buf: &mut Buffer) {
        let Self { workshop, known, ui } = *self;
        let about = known.get(workshop.marked_known).map_or("", |known| known.about);
        let mut text = ui.wrapped(about, Role::Text, area.width);
        let rows = cells(known.len()).div_ceil(2).min(area.height.saturating_sub(3)).max(1);
        let [list, below] = Layout::vertical([Length(rows), Min(0)]).spacing(u16::from(!ui.is_compact)).areas(area);
        ui.measure(Measures { rows: rows.into(), ..ui.measures() });
        for (position, index) in (0..).zip(window(known.len(), workshop.marked_known, 2 * usize::from(rows))) {
            let place = part(list, position / rows * (KNOWN_NAME_WIDTH + 1), position % rows, KNOWN_NAME_WIDTH, 1);
            let name = printable(&known[index].name);
            let label = if index == workshop.marked_known {
                Span::styled(format!("▸ {name} "), ui.skin.marked())
            } else {
                ui.span(format!("  {name}"), if known[index].is_kept { Role::Gold } else { Role::Text })
            };
            Clipped::line(label).render(place, buf);
            ui.target(place, Target::Row(index));
        }
        let pattern = self.pattern(area.width);
        if text.len() + pattern.len() <= below.height.into() {
            text.extend(pattern);
        }
        Clipped::new(text).render(below, buf);
    }

    fn draw_picture(&self, area: Rect, buf: &mut Buffer) {
        let Self { workshop, ui, .. } = *self;
        let Some(chart) = &workshop.chart else { return };
        let reach = workshop.reach.iter().flatten().flatten().copied().collect();
        Picture { ui, chart, marked: chart.nearest(workshop.marked), reach, is_zoomed_out: workshop.is_zoomed_out }
            .render(area, buf);
    }

    /// The name that is being typed, or else a key to the picture.
    fn draw_status(&self, area: Rect, buf: &mut Buffer) {
        let Self { workshop, ui, .. } = *self;
        if let Some(field) = &workshop.name {
            let label = ui.bold("Keep it as ", Role::Text);
            let left = cells(label.width());
            label.render(area, buf);
            return TextField { ui, field }.render(part(area, left, 0, NARROWEST_PANEL, 1), buf);
        }
        let status = match &workshop.chart {
            Some(chart) if ui.is_compact && workshop.focus == Focus::Picture => self.reach_in_words(chart),
            _ if ui.is_compact => String::new(),
            _ if !self.is_chart_current() => "The picture is of the last rule that made sense.".into(),
            _ if workshop.is_zoomed_out => {
                "Each dot is a position. Green is safe to leave. Brighter is a larger value.".into()
            }
            Some(chart) if !chart.is_strip() => {
                "◆ is safe: move there and you can win. A square is its row, then its column.".into()
            }
            _ => "◆ is safe: move there and you can win. The help explains the other numbers.".into(),
        };
        Clipped::line(ui.span(status, Role::Muted)).render(area, buf);
    }
}

/// Whether a line looks like a sentence, such as `take 1 or 2`, and not like the start of a move.
fn is_in_words(line: &str) -> bool {
    let first_word = line.trim_start().chars().take_while(|c| c.is_alphabetic());
    first_word.count() > 1 && !line.contains(['>', '→'])
}
