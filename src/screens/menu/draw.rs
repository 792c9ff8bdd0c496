//! The menu, under the logo.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Max, Min},
        Flex, Layout, Rect, Size,
    },
    text::Span,
    widgets::{Fill, Sparkline, Widget},
};

use super::{Item, Menu};
use crate::{
    math::{UBig, fusc},
    screens::Shared,
    ui::{
        Ui,
        geometry::{cells, middle, part, row},
        theme::Role,
        widgets::{Choices, Clipped, Disc, Shading},
    },
};

const LOGO: &str = include_str!("../../../assets/logo.txt");
const LETTER_WIDTH: u16 = 7;
const LIST_WIDTH: u16 = 20;
const LOGO_HEIGHT: u16 = 4;
/// A window this large has the logo at twice the size.
const GRAND: Size = Size::new(100, 40);

pub(super) fn draw(menu: &Menu, area: Rect, buf: &mut Buffer, ui: &Ui, shared: &Shared) {
    let items = Item::all(shared);
    let marked = menu.row(&items);
    let scale = if area.width >= GRAND.width && area.height >= GRAND.height { 2 } else { 1 };
    let [title, list, about] = if ui.is_compact {
        Layout::vertical([Length(1), Min(0), Length(2)]).areas(area)
    } else {
        let (title_rows, list_rows) = ((LOGO_HEIGHT + 2) * scale + 1, cells(items.len()) * scale);
        let horizon = area.height.saturating_sub(title_rows + list_rows + 3).min(2 * scale);
        skyline(part(area, 0, area.height - horizon, area.width, horizon), buf, ui);
        let rows = Layout::vertical([Length(title_rows), Max(list_rows), Length(3)]).flex(Flex::Center);
        rows.areas(part(area, 0, 0, area.width, area.height - horizon))
    };
    if ui.is_compact {
        ui.bold("A R C A D E", Role::Accent).into_centered_line().render(title, buf);
    } else {
        logo(scale, part(title, 0, 1, title.width, LOGO_HEIGHT * scale), buf, ui);
        let motto = ui.span("games you can solve, and sequences to explore", Role::Muted);
        motto.into_centered_line().render(row(title, (LOGO_HEIGHT + 1) * scale), buf);
    }
    Clipped::new(ui.wrapped(&items[marked].about(shared), Role::Text, about.width)).centred().render(about, buf);
    let line = |(row, item): (usize, &Item)| {
        let style = if row == marked { ui.skin.marked() } else { ui.skin.style(Role::Text) };
        Span::styled(format!(" {:17}", item.words().0), style).into()
    };
    Choices { ui, items: items.iter().enumerate().map(line).collect(), marked }
        .render(middle(list, LIST_WIDTH, u16::MAX), buf);
    let side = (list.width - LIST_WIDTH) / 2;
    if !ui.is_compact && side >= 24 {
        let size = if side >= 50 && scale > 1 { 7 } else { 3 };
        pieces([Role::Token; 3], size, part(list, 0, 0, side, list.height), buf, ui);
        pieces(
            [Role::Gold, Role::Copper, Role::Silver],
            size,
            part(list, side + LIST_WIDTH, 0, side, list.height),
            buf,
            ui,
        );
    }
}

fn logo(scale: u16, area: Rect, buf: &mut Buffer, ui: &Ui) {
    const ROLES: [Role; 6] = [Role::Gold, Role::Copper, Role::Rival, Role::Token, Role::You, Role::Good];
    let area =
        middle(area, scale * cells(LOGO.lines().map(|line| line.chars().count()).max().unwrap_or(0)), area.height);
    for (y, line) in (0..).zip(LOGO.lines()) {
        for (x, glyph) in (0..).zip(line.matches(|_| true)) {
            let block = part(area, x * scale, y * scale, scale, scale);
            let (glyph, block) = match (glyph, scale) {
                ("▄", 2) => ("█", row(block, 1)),
                ("▀", 2) => ("█", row(block, 0)),
                _ => (glyph, block),
            };
            Fill::new(glyph)
                .style(ui.skin.style(ROLES[usize::from(x / LETTER_WIDTH) % ROLES.len()]))
                .render(block, buf);
        }
    }
}

/// Three in a triangle.
fn pieces(roles: [Role; 3], height: u16, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let width = 2 * height + 1;
    let area = middle(area, 2 * width + 1, 2 * height);
    for (role, (x, y)) in roles.into_iter().zip([(width.div_ceil(2), 0), (0, height), (width + 1, height)]) {
        Disc::new(ui, role, Shading::Solid).render(part(area, x, y, width, height), buf);
    }
}

/// The fusc sequence, as a horizon.
fn skyline(area: Rect, buf: &mut Buffer, ui: &Ui) {
    let terms = fusc::terms(UBig::from(256u16)).take(area.width.into()).map(|term| u64::try_from(term).unwrap_or(0));
    Sparkline::default().data(terms).style(ui.skin.style(Role::Border)).render(area, buf);
}
