//! Draws a whole frame: the screens that are in view, any notices, and the footer.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Size,
    },
    text::Line,
    widgets::Widget,
};

use super::App;
use crate::ui::{
    Ui,
    drawn::Drawn,
    geometry::{cells, part},
    skin::{Abilities, Skin},
    theme::Role,
    widgets::{Clipped, Footer},
};

const LEAST_SIZE: Size = Size::new(40, 12);
const NOTICE_INDENT: u16 = 3;

impl App {
    /// Fills a blank frame, and returns what can be clicked in it and how much it had room for.
    pub(crate) fn draw(&self, abilities: Abilities, buf: &mut Buffer) -> Drawn {
        let skin = Skin::new(self.palette, abilities, self.shared.settings.ui.ascii);
        Ui::draw(buf, skin, self.keymap(), self.shared.clock.now, |ui, buf| {
            if buf.area.width < LEAST_SIZE.width || buf.area.height < LEAST_SIZE.height {
                ask_for_more_room(buf, ui);
            } else {
                self.draw_screens(buf, ui);
            }
        })
    }

    fn draw_screens(&self, buf: &mut Buffer, ui: &Ui) {
        let area = buf.area;
        let mut notices: Vec<Line> = Vec::new();
        for notice in &self.shared.notices {
            notices.extend(ui.wrapped(notice, Role::Bad, area.width - NOTICE_INDENT));
        }
        let notice_rows = cells(notices.len()).min(area.height / 2 - 1);
        let [header, body, notice_area, footer] =
            Layout::vertical([Length(1), Min(0), Length(notice_rows), Length(1)]).areas(area);

        // An overlay leaves the screen under it in view.
        let lowest_in_view = self.screens.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0);
        for screen in &self.screens[lowest_in_view..] {
            screen.draw([header, body], buf, ui, &self.shared);
        }
        ui.bold(" !", Role::Bad).render(notice_area, buf);
        Clipped::new(notices).render(part(notice_area, NOTICE_INDENT, 0, area.width, notice_rows), buf);
        Footer { ui, bindings: &self.bindings() }.render(footer, buf);
    }
}

fn ask_for_more_room(buf: &mut Buffer, ui: &Ui) {
    let note = format!("The window is too small: arcade needs more room, at least {LEAST_SIZE}.");
    Clipped::new(ui.wrapped(&note, Role::Text, buf.area.width)).centred().render(buf.area, buf);
}
