//! The frame being drawn. Everything is clipped to its area, and what can be clicked is recorded as it is drawn.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
};
use textwrap::{Options, WordSplitter};

use super::shared::Shared;
use crate::{
    text::is_control,
    ui::{
        Ui,
        area::Area,
        drawn::{Measures, Target},
        geometry::cells,
        skin::Skin,
        theme::Role,
    },
};

pub(crate) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub(crate) ui: &'a Ui,
    pub(crate) shared: &'a Shared,
    pub(crate) skin: Skin,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(buffer: &'a mut Buffer, ui: &'a Ui, shared: &'a Shared) -> Self {
        Self { buffer, ui, shared, skin: ui.skin }
    }

    pub(crate) fn is_compact(&self) -> bool {
        self.ui.is_compact
    }

    pub(crate) fn target(&mut self, area: Rect, target: Target) {
        self.ui.target(area, target);
    }

    pub(crate) fn measure(&mut self, measures: Measures) {
        self.ui.measure(measures);
    }

    pub(crate) fn span(&self, text: impl Into<String>, role: Role) -> Span<'static> {
        Span::styled(text.into(), self.skin.style(role))
    }

    pub(crate) fn bold(&self, text: impl Into<String>, role: Role) -> Span<'static> {
        Span::styled(text.into(), self.skin.style(role).bold())
    }

    pub(crate) fn wrapped(&self, text: &str, role: Role, width: u16) -> Vec<Line<'static>> {
        if text.len() <= width.into() {
            return vec![self.span(text, role).into()];
        }
        let options = Options::new(width.max(1).into()).word_splitter(WordSplitter::NoHyphenation);
        textwrap::wrap(text, options).into_iter().map(|line| self.span(line, role).into()).collect()
    }

    /// Like [`Self::wrapped`], but a text that needs two lines breaks between its sentences.
    pub(crate) fn by_sentence(&self, text: &str, role: Role, width: u16) -> Vec<Line<'static>> {
        let whole = self.wrapped(text, role, width);
        let split: Vec<Line> =
            text.split_inclusive(". ").flat_map(|part| self.wrapped(part.trim_end(), role, width)).collect();
        if split.len() == whole.len() { split } else { whole }
    }

    pub(crate) fn put(&mut self, area: Rect, x: u16, y: u16, glyph: char, style: Style) {
        if x < area.width
            && y < area.height
            && let Some(cell) = self.buffer.cell_mut((area.x + x, area.y + y))
        {
            cell.set_char(if is_control(glyph) { '?' } else { glyph }).set_style(style);
        }
    }

    pub(crate) fn is_blank(&self, area: Rect, x: u16, y: u16) -> bool {
        self.buffer.cell((area.x + x, area.y + y)).is_some_and(|cell| cell.symbol() == " ")
    }

    pub(crate) fn fill(&mut self, area: Rect, glyph: char, style: Style) {
        (0..area.height).for_each(|y| (0..area.width).for_each(|x| self.put(area, x, y, glyph, style)));
    }

    pub(crate) fn clear(&mut self, area: Rect) {
        self.fill(area, ' ', Style::reset().patch(self.skin.base()));
    }

    pub(crate) fn restyle(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    /// Writes on the first row of `area`, ending in `…` if it does not fit. Returns the part that it covered.
    pub(crate) fn left<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) -> Rect {
        let (line, area) = (line.into(), area.row(0));
        if !area.is_empty() {
            self.buffer.set_line(area.x, area.y, &line, area.width);
            if line.width() > area.width.into() {
                self.put(area, area.width - 1, 0, '…', Style::new());
            }
        }
        area.part(0, 0, cells(line.width()), 1)
    }

    pub(crate) fn centre<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) -> Rect {
        let line = line.into();
        self.left(area.row(0).middle(cells(line.width()), 1), line)
    }

    pub(crate) fn right<'t>(&mut self, mut area: Rect, line: impl Into<Line<'t>>) -> Rect {
        let line = line.into();
        self.left(area.cut_right(cells(line.width())), line)
    }

    /// Writes from the top; if some lines do not fit, the last that does ends in `…`.
    pub(crate) fn lines(&mut self, area: Rect, lines: &[Line]) {
        let mut last = Rect::ZERO;
        for (y, line) in (0..area.height).zip(lines) {
            last = if line.alignment.is_some() {
                self.centre(area.row(y), line.clone())
            } else {
                self.left(area.row(y), line.clone())
            };
        }
        if lines.len() > area.height.into() && !area.is_empty() {
            self.put(
                area,
                (last.right() - area.x).min(area.width - 1),
                area.height - 1,
                '…',
                self.skin.style(Role::Muted),
            );
        }
    }

    pub(crate) fn centred_lines(&mut self, area: Rect, lines: &[Line]) {
        let lines: Vec<Line> = lines.iter().cloned().map(Line::centered).collect();
        self.lines(area.middle(area.width, cells(lines.len())), &lines);
    }

    /// Draws a border, and returns the room inside it.
    pub(crate) fn panel(&mut self, area: Rect, title: &str) -> Rect {
        // By hand, since ratatui's Block restyles its whole area and merges each corner with what lies beneath.
        let (style, right, bottom) =
            (self.skin.style(Role::Border), area.width.saturating_sub(1), area.height.saturating_sub(1));
        for (edge, glyph) in [
            (area.row(0), '─'),
            (area.row(bottom), '─'),
            (area.part(0, 0, 1, bottom), '│'),
            (area.part(right, 0, 1, bottom), '│'),
        ] {
            self.fill(edge, glyph, style);
        }
        for (x, y, corner) in [(0, 0, '╭'), (right, 0, '╮'), (0, bottom, '╰'), (right, bottom, '╯')] {
            self.put(area, x, y, corner, style);
        }
        if !title.is_empty() {
            self.left(area.inset(1, 0), self.bold(format!(" {title} "), Role::Text));
        }
        area.inset(2, 1)
    }

    /// A [`Self::panel`] where there is room for one.
    pub(crate) fn frame(&mut self, area: Rect, title: &str) -> Rect {
        if self.is_compact() { area } else { self.panel(area, title) }
    }
}
