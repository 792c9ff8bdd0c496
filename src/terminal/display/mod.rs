//! Showing frames. ratatui's `Terminal` compares each frame with the last, and sends the cells that differ.

#[cfg(test)]
mod tests;

use std::io::{self, Write};

use ratatui::{
    Terminal,
    buffer::{Buffer, CellDiffOption},
    layout::{Position, Size},
};

use super::backend::{AnsiBackend, has_uncertain_width};

pub(crate) struct Display<W: Write> {
    terminal: Terminal<AnsiBackend<W>>,
}

impl<W: Write> Display<W> {
    /// The screen must be blank.
    pub(crate) fn new(out: W, size: Size) -> io::Result<Self> {
        let terminal = Terminal::new(AnsiBackend::new(out, size))?;
        Ok(Self { terminal })
    }

    /// Has `render` fill a blank frame, and shows it. The hidden cursor goes to the position that `render` returns.
    pub(crate) fn draw(&mut self, render: impl FnOnce(&mut Buffer) -> Position) -> io::Result<()> {
        self.terminal.draw(|frame| {
            let focus = render(frame.buffer_mut());
            frame.set_cursor_position(focus);
            resend_uncertain_rows(frame.buffer_mut());
        })?;
        Ok(())
    }

    /// Forgets what is on the screen, so that the next frame clears it and is sent whole, at this size.
    pub(crate) fn reset(&mut self, size: Size) -> io::Result<()> {
        self.terminal.backend_mut().size = size;
        // `Terminal::clear` would ask where the cursor is, which fails while another thread reads input.
        self.terminal.resize(size.into())
    }
}

#[cfg(test)]
impl Display<Vec<u8>> {
    /// Returns what has been sent since the last call.
    pub(crate) fn take_output(&mut self) -> Vec<u8> {
        self.terminal.backend_mut().take_output()
    }
}

/// Has ratatui send the whole of each row that holds a symbol of uncertain width, since nobody knows which of the row's
/// columns the terminal has drawn that symbol on.
///
/// A marked cell never equals an unmarked one. So the row is also sent whole in the first frame without the symbol,
/// and that erases whatever is left of it.
fn resend_uncertain_rows(frame: &mut Buffer) {
    let width = usize::from(frame.area.width.max(1));
    for row in frame.content.chunks_mut(width) {
        if row.iter().any(|cell| has_uncertain_width(cell.symbol())) {
            for cell in row {
                cell.set_diff_option(CellDiffOption::AlwaysUpdate);
            }
        }
    }
}
