//! What screens and boards draw with, and the keys that they answer to.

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
    buffer::Buffer,
    layout::{Rect, Size},
    prelude::Widget,
    style::{Color, Style},
    text::{Line, Span},
    widgets::{Block, BorderType, Padding},
};
use skin::Skin;
use textwrap::{Options, WordSplitter};
use theme::Role;

/// A window smaller than this spends nothing on borders and blank lines.
const ROOMY: Size = Size::new(56, 20);

/// What every widget in a frame shares: the theme, the keys, the time, and the record of what can be clicked.
pub(crate) struct Ui {
    pub(crate) skin: Skin,
    pub(crate) keys: Keymap,
    pub(crate) is_compact: bool,
    pub(crate) now: Duration,
    drawn: RefCell<Drawn>,
}

impl Ui {
    /// Draws one frame on the theme's background, and reduces it to ASCII where that is asked for.
    pub(crate) fn draw(
        buf: &mut Buffer,
        skin: Skin,
        keys: Keymap,
        now: Duration,
        draw: impl FnOnce(&Self, &mut Buffer),
    ) -> Drawn {
        if skin.base() != Style::new().fg(Color::Reset).bg(Color::Reset) {
            buf.set_style(buf.area, skin.base());
        }
        let is_compact = buf.area.width < ROOMY.width || buf.area.height < ROOMY.height;
        let ui = Self { skin, keys, is_compact, now, drawn: RefCell::default() };
        draw(&ui, buf);
        if skin.ascii {
            for cell in buf.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                cell.set_char(cell.symbol().chars().next().map_or(' ', |c| skin.stand_in(c)));
            }
        }
        ui.drawn.into_inner()
    }

    /// A later target covers an earlier one.
    pub(crate) fn target(&self, area: Rect, target: Target) {
        self.drawn.borrow_mut().targets.push((area, target));
    }

    pub(crate) fn measure(&self, measures: Measures) {
        self.drawn.borrow_mut().measures = measures;
    }

    pub(crate) fn span(&self, text: impl Into<String>, role: Role) -> Span<'static> {
        Span::styled(text.into(), self.skin.style(role))
    }

    pub(crate) fn bold(&self, text: impl Into<String>, role: Role) -> Span<'static> {
        Span::styled(text.into(), self.skin.style(role).bold())
    }

    /// Text is wrapped before it is laid out, since its height decides the layout.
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

    /// Draws a border, and returns the room inside it.
    pub(crate) fn panel(&self, title: &str, area: Rect, buf: &mut Buffer) -> Rect {
        let mut block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.skin.style(Role::Border))
            .padding(Padding::horizontal(1));
        if !title.is_empty() {
            block = block.title(self.bold(format!(" {title} "), Role::Text));
        }
        (&block).render(area, buf);
        block.inner(area)
    }

    /// A [`Self::panel`] around a screen's body, where there is room for one.
    pub(crate) fn framed(&self, area: Rect, buf: &mut Buffer) -> Rect {
        if self.is_compact { area } else { self.panel("", area, buf) }
    }
}
