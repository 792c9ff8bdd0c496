//! The menu, under the logo.

use ratatui::{layout::Rect, text::Span};

use super::{Item, Menu};
use crate::{
    math::{UBig, fusc},
    screens::{
        canvas::Canvas,
        pane::coins::coin,
        sprite::{Fill, disc},
        widgets::{bar, list},
    },
    ui::{area::Area, geometry::cells, theme::Role},
};

const LOGO: &str = include_str!("../../../assets/logo.txt");
const LETTER_WIDTH: u16 = 7;
const LIST_WIDTH: u16 = 20;

pub(crate) fn draw(canvas: &mut Canvas, menu: &Menu, mut area: Rect) {
    let items = Item::all(canvas.shared);
    let marked = menu.row(&items);
    let scale = if area.height >= 40 && area.width >= 100 { 2 } else { 1 };
    if canvas.is_compact() {
        canvas.centre(area.cut_top(1), canvas.bold("A R C A D E", Role::Accent));
    } else {
        skyline(canvas, area.cut_bottom(area.height.saturating_sub(19).min(2 * scale)));
        area = area.middle(area.width, 19 * scale + 1);
        area.cut_top(1);
        logo(canvas, area.cut_top(4 * scale), scale);
        canvas.centre(
            area.cut_top(2 * scale).row(scale - 1),
            canvas.span("games you can solve, and sequences to explore", Role::Muted),
        );
    }
    let about = canvas.wrapped(&items[marked].about(canvas.shared), Role::Text, area.width);
    canvas.centred_lines(area.cut_bottom(if canvas.is_compact() { 2 } else { 3 }), &about);
    let side = (area.width - LIST_WIDTH) / 2;
    let (left, right) = (area.cut_left(side), area.cut_right(side));
    list(canvas, area, items.len(), marked, |canvas, row, line| {
        let style = if row == marked { canvas.skin.marked() } else { canvas.skin.style(Role::Text) };
        canvas.left(line, Span::styled(format!(" {:17}", items[row].words().0), style));
    });
    if !canvas.is_compact() && side >= 24 {
        pieces(canvas, left, right, if side >= 50 && scale > 1 { 7 } else { 3 });
    }
}

fn logo(canvas: &mut Canvas, area: Rect, scale: u16) {
    const ROLES: [Role; 6] = [Role::Gold, Role::Copper, Role::Rival, Role::Token, Role::You, Role::Good];
    let area =
        area.middle(scale * cells(LOGO.lines().map(|line| line.chars().count()).max().unwrap_or(0)), area.height);
    for (y, line) in (0..).zip(LOGO.lines()) {
        for (x, glyph) in (0..).zip(line.chars()) {
            let (mut block, style) = (
                area.part(x * scale, y * scale, scale, scale),
                canvas.skin.style(ROLES[usize::from(x / LETTER_WIDTH) % ROLES.len()]),
            );
            match (glyph, scale) {
                (' ', _) => {}
                ('▄', 2) => canvas.fill(block.cut_bottom(1), '█', style),
                ('▀', 2) => canvas.fill(block.cut_top(1), '█', style),
                _ => canvas.fill(block, glyph, style),
            }
        }
    }
}

/// Three tokens to the left of the list, and three coins to the right.
fn pieces(canvas: &mut Canvas, left: Rect, right: Rect, height: u16) {
    let width = 2 * height + 1;
    let [left, right] = [left, right].map(|side| side.middle(2 * width + 1, 2 * height));
    for (x, y, pence) in [(width.div_ceil(2), 0, 200), (0, height, 2), (width + 1, height, 50)] {
        disc(canvas, left.part(x, y, width, height), Role::Token, Fill::Solid, 1.0);
        coin(canvas, right.part(x, y, width, height), pence, 1.0);
    }
}

/// The fusc sequence, as a horizon.
fn skyline(canvas: &mut Canvas, area: Rect) {
    let terms: Vec<f64> =
        fusc::terms(UBig::from(256u16)).take(area.width.into()).map(|term| term.to_f64().value()).collect();
    let tallest = terms.iter().copied().fold(1.0, f64::max);
    for (x, term) in (0..).zip(terms) {
        bar(canvas, area.part(x, 0, 1, area.height), term / tallest, canvas.skin.style(Role::Border));
    }
}
