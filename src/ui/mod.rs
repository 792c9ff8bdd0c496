//! What screens and boards draw with, and the keys that they answer to.
//!
//! [`Ui`] is made once for each frame and handed to every widget in it.

mod binding;
pub(crate) mod cached_view;
pub(crate) mod colour;
pub(crate) mod drawn;
pub(crate) mod field;
pub(crate) mod geometry;
mod key;
pub(crate) mod keymap;
pub(crate) mod keys;
pub(crate) mod paint;
pub(crate) mod skin;
pub(crate) mod theme;
pub(crate) mod widgets;

use std::{cell::RefCell, time::Duration};

use drawn::{Drawn, Measures, Target};
use keymap::Keymap;
use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Position, Rect, Size},
    style::{Color, Style},
    text::{Line, Span},
    widgets::{Block, BorderType, Padding, Widget},
};
use skin::Skin;
use textwrap::{Options, WordSplitter};
use theme::Role;

/// A window that is narrower or shorter than this is compact.
const LEAST_ROOMY_SIZE: Size = Size::new(56, 20);

/// What every widget in a frame shares: the theme, the keys, the time, and the record of what can be clicked.
pub(crate) struct Ui {
    pub(crate) skin: Skin,
    pub(crate) keys: Keymap,
    /// Whether the window is too small to spend room on borders and blank lines.
    pub(crate) is_compact: bool,
    /// The time since the program started.
    pub(crate) now: Duration,
    drawn: RefCell<Drawn>,
}

impl Ui {
    /// Has `draw` fill one frame, on the theme's background, and then reduces it to ASCII if the skin asks for that.
    pub(crate) fn draw(
        buf: &mut Buffer,
        skin: Skin,
        keys: Keymap,
        now: Duration,
        draw: impl FnOnce(&Self, &mut Buffer),
    ) -> Drawn {
        let blank_style = Style::new().fg(Color::Reset).bg(Color::Reset);
        if skin.base() != blank_style {
            buf.set_style(buf.area, skin.base());
        }
        let is_compact = buf.area.width < LEAST_ROOMY_SIZE.width || buf.area.height < LEAST_ROOMY_SIZE.height;
        let ui = Self { skin, keys, is_compact, now, drawn: RefCell::default() };
        draw(&ui, buf);
        if skin.ascii {
            reduce_to_ascii(buf, &skin);
        }
        let mut drawn = ui.drawn.into_inner();
        drawn.focus = drawn.focus.or_else(|| start_of_last_marked_text(buf, &skin));
        drawn
    }

    /// Records what a click in `area` means. A later target covers an earlier one.
    pub(crate) fn target(&self, area: Rect, target: Target) {
        self.drawn.borrow_mut().targets.push((area, target));
    }

    /// Records where the marked item is. Text in the [marked](Skin::marked) style is found without this.
    pub(crate) fn focus(&self, area: Rect) {
        if !area.is_empty() {
            self.drawn.borrow_mut().focus = Some(area.as_position());
        }
    }

    /// How much this frame has had room for, as far as it has been drawn.
    pub(crate) fn measures(&self) -> Measures {
        self.drawn.borrow().measures
    }

    /// Records how much the frame had room for, so that keys can move by a row or a page.
    pub(crate) fn measure(&self, measures: Measures) {
        self.drawn.borrow_mut().measures = measures;
    }

    pub(crate) fn span(&self, text: impl Into<String>, role: Role) -> Span<'static> {
        Span::styled(text.into(), self.skin.style(role))
    }

    pub(crate) fn bold(&self, text: impl Into<String>, role: Role) -> Span<'static> {
        Span::styled(text.into(), self.skin.style(role).bold())
    }

    /// Wraps text to a width. Screens do this before they divide their area, because the layout depends on the number
    /// of lines.
    pub(crate) fn wrapped(&self, text: &str, role: Role, width: u16) -> Vec<Line<'static>> {
        // No text has more columns than bytes, so a short one needs no measuring.
        if text.len() <= width.into() {
            return vec![self.span(text, role).into()];
        }
        let options = Options::new(width.max(1).into()).word_splitter(WordSplitter::NoHyphenation);
        textwrap::wrap(text, options).into_iter().map(|line| self.span(line, role).into()).collect()
    }

    /// Like [`Self::wrapped`], but starts each sentence on a new line if that takes no more lines.
    pub(crate) fn by_sentence(&self, text: &str, role: Role, width: u16) -> Vec<Line<'static>> {
        let run_on = self.wrapped(text, role, width);
        let mut by_sentence = Vec::new();
        for sentence in text.split_inclusive(". ") {
            by_sentence.extend(self.wrapped(sentence.trim_end(), role, width));
        }
        if by_sentence.len() == run_on.len() { by_sentence } else { run_on }
    }

    /// Draws a border, and returns the area inside it.
    pub(crate) fn panel(&self, title: &str, area: Rect, buf: &mut Buffer) -> Rect {
        let mut block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.skin.style(Role::Border))
            .padding(Padding::horizontal(1));
        if !title.is_empty() {
            block = block.title(self.bold(format!(" {title} "), Role::Text));
        }
        let inner = block.inner(area);
        block.render(area, buf);
        inner
    }

    /// Draws a [`Self::panel`] around a screen's body unless the window is compact, and returns the area that is left.
    pub(crate) fn framed(&self, area: Rect, buf: &mut Buffer) -> Rect {
        if self.is_compact { area } else { self.panel("", area, buf) }
    }
}

fn start_of_last_marked_text(buf: &Buffer, skin: &Skin) -> Option<Position> {
    let marked = skin.marked();
    let is_marked = |cell: &Cell| cell.modifier.contains(marked.add_modifier);
    let end = buf.content.iter().rposition(is_marked)?;
    let start = buf.content[..end].iter().rposition(|cell| !is_marked(cell)).map_or(0, |before| before + 1);
    Some(buf.pos_of(start).into())
}

fn reduce_to_ascii(buf: &mut Buffer, skin: &Skin) {
    for cell in &mut buf.content {
        if !cell.symbol().is_ascii()
            && let Some(first) = cell.symbol().chars().next()
        {
            cell.set_char(skin.stand_in(first));
        }
    }
}
