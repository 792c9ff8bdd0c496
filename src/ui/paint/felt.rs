//! The table that a board stands on. Pieces can only be blended into a colour that is known.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Modifier},
    widgets::Widget,
};

use crate::ui::{
    Role, Ui, colour,
    colour::{BLACK, Rgb},
};
/// The light falls off in this many steps. Cells of one colour in a row are cheap to send.
const STEPS: f32 = 9.0;
const LIGHT_AT_THE_EDGE: f32 = 0.55;

pub(crate) struct Felt<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) colour: Rgb,
}

impl Felt<'_> {
    /// Paints the table, has `draw` put things on it, and then sees that all the writing there can be read.
    pub(crate) fn under(self, area: Rect, buf: &mut Buffer, draw: impl FnOnce(&mut Buffer)) {
        let (skin, area) = (&self.ui.skin, area.intersection(buf.area));
        if !skin.is_painted() {
            return draw(buf);
        }
        self.render(area, buf);
        draw(buf);
        let mut last = None;
        let (whole, left) = (buf.area, usize::from(area.x.saturating_sub(buf.area.x)));
        let rows = buf
            .content
            .chunks_mut(whole.width.max(1).into())
            .skip(area.y.saturating_sub(whole.y).into())
            .take(area.height.into());
        for cell in
            rows.flat_map(|row| row.iter_mut().skip(left).take(area.width.into())).filter(|cell| is_writing(cell))
        {
            let Some(ground) = colour::known(cell.bg) else { continue };
            let ink = match last {
                Some((colours, ink)) if colours == (cell.fg, cell.bg) => ink,
                _ => skin.legible(cell.fg, ground),
            };
            last = Some(((cell.fg, cell.bg), ink));
            cell.fg = ink;
        }
    }
}

fn is_writing(cell: &ratatui::buffer::Cell) -> bool {
    // A space, or one of the blocks from ▀ to ▟.
    let is_picture = matches!(cell.symbol().as_bytes(), b" " | [0xE2, 0x96, 0x80..=0x9F]);
    !is_picture || cell.modifier.contains(Modifier::REVERSED)
}

impl Widget for Felt<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (skin, area) = (&self.ui.skin, area.intersection(buf.area));
        let is_high_contrast = colour::known(skin.colour(Role::Background)) == Some(BLACK);
        let centre = if is_high_contrast { colour::lit(self.colour, 0.3) } else { self.colour };
        // Among 256 colours the steps would be stripes of other hues.
        let fall = if skin.has_true_colour() { 1.0 - LIGHT_AT_THE_EDGE } else { 0.0 };
        let shades: Option<Vec<Color>> = (0..=STEPS as u8)
            .map(|step| skin.paint(colour::lit(centre, 1.0 - fall * f32::from(step) / STEPS)))
            .collect();
        let Some(shades) = shades else { return };
        // Each axis gives half of the fall, in 256ths of a step.
        let squared = |at: u16, length: u16| {
            (((2.0 * f32::from(at) + 1.0) / f32::from(length) - 1.0).powi(2) * STEPS * 128.0) as usize
        };
        let across: Vec<usize> = (0..area.width).map(|x| squared(x, area.width)).collect();
        for y in 0..area.height {
            let (first, down) = (buf.index_of(area.x.min(buf.area.right() - 1), area.y + y), squared(y, area.height));
            for (cell, across) in buf.content[first..].iter_mut().zip(&across) {
                cell.set_fg(Color::Reset).set_bg(shades[(across + down) / 256]);
            }
        }
    }
}
