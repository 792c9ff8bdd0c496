//! A whole frame: the screens in view, the notices and the footer.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
};

use super::App;
use crate::{
    screens::{canvas::Canvas, chrome},
    ui::{
        Ui,
        area::Area,
        drawn::Drawn,
        skin::{Depth, Skin},
        theme::Role,
    },
};

const LEAST_SIZE: Size = Size::new(40, 12);

impl App {
    /// Drawing changes nothing. It returns what it drew where.
    pub(crate) fn draw(&self, depth: Depth, buf: &mut Buffer) -> Drawn {
        let skin = Skin::new(self.palette, depth, self.shared.settings.ui.ascii);
        Ui::draw(buf, skin, self.shared.clock.now, |ui, buf| self.draw_screens(buf.area, buf, ui))
    }

    fn draw_screens(&self, mut area: Rect, buf: &mut Buffer, ui: &Ui) {
        let mut canvas = Canvas::new(buf, ui, &self.shared);
        if area.width < LEAST_SIZE.width || area.height < LEAST_SIZE.height {
            let note = format!("The window is too small: arcade needs more room, at least {LEAST_SIZE}.");
            return canvas.centred_lines(area, &ui.wrapped(&note, Role::Text, area.width));
        }
        let (header, footer) = (area.cut_top(1), area.cut_bottom(1));
        chrome::notices(&mut canvas, &mut area)(&mut canvas);
        chrome::footer(&mut canvas, footer, &self.bindings());
        let shown = self.screens.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0);
        for screen in &self.screens[shown..] {
            screen.draw([header, area], buf, ui, &self.shared);
        }
    }
}
