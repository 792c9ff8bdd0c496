//! A whole frame: the screens in view, the notices and the footer.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect, Size,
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
    /// Drawing changes nothing. It returns what it drew where.
    pub(crate) fn draw(&self, abilities: Abilities, buf: &mut Buffer) -> Drawn {
        let skin = Skin::new(self.palette, abilities, self.shared.settings.ui.ascii);
        Ui::draw(buf, skin, self.keys(), self.shared.clock.now, |ui, buf| self.draw_screens(buf.area, buf, ui))
    }

    fn draw_screens(&self, area: Rect, buf: &mut Buffer, ui: &Ui) {
        if area.width < LEAST_SIZE.width || area.height < LEAST_SIZE.height {
            let note = format!("The window is too small: arcade needs more room, at least {LEAST_SIZE}.");
            return Clipped::new(ui.wrapped(&note, Role::Text, area.width)).centred().render(area, buf);
        }
        let wrapped = |notice: &String| ui.wrapped(notice, Role::Bad, area.width - NOTICE_INDENT);
        let notices: Vec<Line> = self.shared.notices.iter().flat_map(wrapped).collect();
        let notice_rows = cells(notices.len()).min(area.height / 2 - 1);
        let [header, body, notice_area, footer] =
            Layout::vertical([Length(1), Min(0), Length(notice_rows), Length(1)]).areas(area);
        let shown = self.screens.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0);
        for screen in &self.screens[shown..] {
            screen.draw([header, body], buf, ui, &self.shared);
        }
        ui.bold(" !", Role::Bad).render(notice_area, buf);
        Clipped::new(notices).render(part(notice_area, NOTICE_INDENT, 0, area.width, notice_rows), buf);
        Footer { ui, bindings: &self.bindings() }.render(footer, buf);
    }
}
