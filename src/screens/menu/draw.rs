//! The menu as pictures between two rows of buttons, or as a list where they would not fit.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect, Size,
    },
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::{Item, Menu};
use crate::{
    math::dice::Seed,
    rules::{Kind, Position, Variant},
    screens::{Shared, fusc, pane::Preview, stepping},
    ui::{
        Ui,
        drawn::{Measures, Target},
        geometry::{cells, middle, part, row},
        theme::Role,
        widgets::{Buttons, Choices, Clipped, Header},
    },
};

/// A picture with its name under it and a gap beside it.
const LEAST_TILE: Size = Size::new(15, 6);
const LARGEST_TILE: Size = Size::new(56, 19);
const LIST_WIDTH: u16 = 32;

pub(super) fn draw(menu: &Menu, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
    let (stars, streak) = (shared.progress.all_stars(), shared.progress.daily_streak(shared.clock.today).now);
    let mut earned = Line::default();
    earned.extend(shared.player.named().map(|player| ui.bold(format!("{player:.20}   "), Role::You)));
    earned.extend((stars > 0).then(|| ui.span(format!("★ {stars}"), Role::Gold)));
    earned.extend((streak > 0).then(|| ui.span(format!("   {streak}-day streak"), Role::Muted)));
    Header::new(ui, &[]).aside(earned).render(top, buf);
    let (items, [above, pictures, _]) = (Item::all(shared), Item::bands(shared));
    let marked = menu.row(&items);
    let about = Clipped::new(ui.wrapped(&items[marked].about(shared), Role::Muted, body.width)).centred();
    let padding = u16::from(body.height >= 28);
    let frame = 4 + 4 * padding;
    let fit =
        tiles(pictures.len(), Size::new(body.width, body.height.saturating_sub(frame))).filter(|_| !ui.is_compact);
    ui.measure(Measures { columns: fit.map_or(1, |(columns, _)| columns.into()), ..Measures::default() });
    let Some((columns, tile)) = fit else {
        let [list, below] = Layout::vertical([Min(0), Length(2)]).areas(body);
        let line = |(row, item): (usize, &Item)| {
            let style = if row == marked { ui.skin.marked() } else { ui.skin.style(Role::Text) };
            Span::styled(format!(" {} ", item.label(shared)), style).into()
        };
        Choices { ui, items: items.iter().enumerate().map(line).collect(), marked }
            .render(middle(list, LIST_WIDTH, u16::MAX), buf);
        return about.render(below, buf);
    };
    let grid_rows = cells(pictures.len()).div_ceil(columns) * tile.height;
    let rows = [Length(2 + padding), Length(grid_rows), Length(1 + padding), Length(1 + 2 * padding)];
    let [first, grid, last, below] = Layout::vertical(rows).areas(middle(body, body.width, grid_rows + frame));
    let buttons = |band: Range<usize>| Buttons {
        ui,
        buttons: band.clone().map(|row| (items[row].label(shared), Target::Row(row))).collect(),
        marked: band.contains(&marked).then(|| marked - band.start),
    };
    buttons(0..above.len()).render(row(first, padding), buf);
    buttons(above.len() + pictures.len()..items.len()).render(row(last, 0), buf);
    about.render(below, buf);
    let grid = middle(grid, columns * tile.width, grid.height);
    for (number, item) in (0..).zip(pictures) {
        let area = part(grid, number % columns * tile.width, number / columns * tile.height, tile.width, tile.height);
        let (row_number, picture) =
            (above.len() + usize::from(number), part(area, 1, 0, tile.width - 2, tile.height - 2));
        menu.pictures[usize::from(number)].render((), picture, buf, ui, |buf| match item {
            Item::Game(kind) => Preview { ui, game: &emblem(kind) }.render(picture, buf),
            Item::Fusc => fusc::Emblem { ui }.render(picture, buf),
            _ => stepping::Emblem { ui }.render(picture, buf),
        });
        let name = item.words().0;
        let (name, style) = if row_number == marked {
            (format!("▸ {name} "), ui.skin.marked())
        } else {
            (name.into(), ui.skin.style(Role::Text).bold())
        };
        let lines = ui
            .wrapped(&name, Role::Text, tile.width - 1)
            .into_iter()
            .map(|line| Span::styled(line.to_string(), style).into_centered_line());
        Text::from_iter(lines).render(part(area, 0, picture.height, tile.width, 2), buf);
        ui.target(area, Target::Row(row_number));
    }
}

fn emblem(kind: Kind) -> Position {
    kind.emblem.parse::<Variant>().expect("the tests draw every emblem").deal(Seed(0))
}

/// How many columns give the largest pictures, and their size.
fn tiles(count: usize, room: Size) -> Option<(u16, Size)> {
    let sized = |columns: u16| {
        let height = (room.height / cells(count).div_ceil(columns)).min(LARGEST_TILE.height);
        let width = (room.width / columns).min(LARGEST_TILE.width).min(4 * height);
        (columns, Size::new(width, height.min(width / 2)))
    };
    let fitting = (2..=cells(count))
        .map(sized)
        .filter(|(_, tile)| tile.width >= LEAST_TILE.width && tile.height >= LEAST_TILE.height);
    fitting.max_by_key(|(_, tile)| tile.width * tile.height)
}

#[cfg(test)]
mod tests {
    #[test]
    fn nine_pictures_fit_the_usual_window() {
        assert!(super::tiles(9, ratatui::layout::Size::new(80, 18)).is_some());
    }
}
