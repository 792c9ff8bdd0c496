//! The heap, with the tokens within the cap lit. The coach gives each Fibonacci group rows of its own.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect, Size,
    },
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    position::{Heap, groups},
    words::sum_of_groups,
};
use crate::{
    rules::{Board, BoardView, Mark, Solved},
    ui::{
        colour,
        colour::Rgb,
        geometry::{cells, middle, part},
        paint::{Ring, Sprite, TINTS, Token},
        theme::Role,
        widgets::Clipped,
    },
};

const LABEL_WIDTH: u16 = 4;
const TALLEST_TOKEN: u16 = 9;
const OUT_OF_REACH: (Rgb, Role) = ([120, 125, 140], Role::Muted);
const WITHIN_REACH: (Rgb, Role) = ([245, 185, 60], Role::Gold);

impl Board for Heap {
    type Cursor = u64;

    const TABLE: Rgb = [34, 66, 44];

    fn widget<'a>(view: BoardView<'a, Self>) -> impl Widget + 'a {
        Tokens(view)
    }

    fn figure(&self) -> Vec<Mark> {
        Mark::tokens(self.tokens, 0.0).0
    }
}

struct Tokens<'a>(BoardView<'a, Heap>);

/// The largest tokens at which every group fits, and how many go in a row. Failing all, the smallest.
fn fitting(groups: &[u64], room: Size) -> (Size, u16) {
    let largest = cells(groups.iter().copied().max().unwrap_or(1)).max(1);
    let with_row = |token: Size| (token, largest.div_ceil(largest.div_ceil((room.width / token.width).max(1))));
    let round = (2..=TALLEST_TOKEN).rev().map(|height| Size::new(2 * height + 1, height));
    let fits = |&(token, per_row): &(Size, u16)| {
        token.width <= room.width
            && groups.iter().map(|&group| cells(group).div_ceil(per_row) * token.height).sum::<u16>() <= room.height
    };
    round.chain([Size::new(4, 2), Size::new(2, 1)]).map(with_row).find(fits).unwrap_or(with_row(Size::new(1, 1)))
}

impl Widget for Tokens<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let BoardView { ui, start, now, showing, picture } = self.0;
        let has_notes = showing.players.is_some() && now.tokens > 0;
        let [area, note] = Layout::vertical([Min(0), Length(has_notes.into())]).areas(area);
        // Without the coach every token keeps its slot, and those that have gone come first.
        let (groups, gone, label_width) = match picture {
            Some(()) => (groups(now.tokens), 0, LABEL_WIDTH),
            None => (vec![start.tokens], start.tokens - now.tokens, 0),
        };
        let (token, per_row) = fitting(&groups, Size::new(area.width.saturating_sub(label_width), area.height));
        let rows = |group: u64| cells(group).div_ceil(per_row) * token.height;
        let height = groups.iter().map(|&group| rows(group)).sum();
        let (table, mut y, mut before) = (middle(area, label_width + per_row * token.width, height), 0, 0);
        for (number, &group) in groups.iter().enumerate() {
            let tint = picture.map(|()| TINTS[(number + 1) % TINTS.len()]);
            if let Some((_, role)) = tint {
                ui.bold(format!("{group:2}"), role)
                    .render(part(table, 0, y + (token.height - 1) / 2, label_width, 1), buf);
            }
            for place in 0..cells(group) {
                let slot = part(
                    table,
                    label_width + place % per_row * token.width,
                    y + place / per_row * token.height,
                    token.width,
                    token.height,
                );
                self.token((before + u64::from(place) + 1) as i64 - gone as i64, tint, slot, area, buf);
            }
            (y, before) = (y + rows(group), before + group);
        }
        Clipped::line(self.note(note.width)).centred().render(note, buf);
    }
}

impl Tokens<'_> {
    /// The token that a take of `count` would reach; from zero down, one that has gone.
    fn token(&self, count: i64, tint: Option<(Rgb, Role)>, slot: Rect, table: Rect, buf: &mut Buffer) {
        let BoardView { ui, now, showing, .. } = self.0;
        match (u64::try_from(count), showing.last) {
            (Ok(count @ 1..), _) => {
                let is_in_reach = count <= now.most();
                let tint = match tint {
                    Some((colour, role)) => (colour::lit(colour, if is_in_reach { 1.0 } else { 0.6 }), role),
                    None if is_in_reach => WITHIN_REACH,
                    None => OUT_OF_REACH,
                };
                Token { ui, tint: Some(tint), is_marked: showing.marked.is_some_and(|marked| count <= marked) }
                    .render(slot, buf);
                self.0.offer(slot, count);
            }
            (_, Some((last, role))) if count.unsigned_abs() < last => {
                match slot.height {
                    2.. => Sprite::new(ui, Ring(ui.skin.rgb(role)), role).render(slot, buf),
                    _ => ui.span("×", role).render(slot, buf),
                }
                let hand = if role == Role::You { table.height.saturating_sub(2) } else { 0 };
                if let Some(on_the_way) = self.0.sliding(slot, part(table, table.width / 2, hand, 4, 2)) {
                    Token { ui, tint: Some(WITHIN_REACH), is_marked: false }.render(on_the_way, buf);
                }
            }
            _ => ui.span("·", Role::Muted).render(middle(slot, 1, 1), buf),
        }
    }

    /// The cap, and what the marked move would make of it.
    fn note(&self, width: u16) -> Line<'static> {
        let BoardView { ui, now, showing, picture, .. } = self.0;
        let mut line = Line::from(ui.bold(format!("cap {}", now.most()), Role::Gold));
        let Some((count, next)) = showing.marked.and_then(|count| Some((count, now.play(count).ok()?))) else {
            return line;
        };
        line.extend([Span::raw("  "), Span::styled(format!(" take {count} "), ui.skin.marked())]);
        let (words, role) = match (picture, groups(next.tokens).first()) {
            (_, None) => return line,
            (None, _) => (format!("next cap {}", next.cap), Role::Text),
            (Some(()), Some(smallest)) => {
                let left = if width >= 70 { format!("leaves {}: ", sum_of_groups(next.tokens)) } else { String::new() };
                match next.value() {
                    ..0 => (format!("{left}cap {} < {smallest} ✓", next.cap), Role::Good),
                    _ => (format!("{left}cap {} gets {smallest} ✗", next.cap), Role::Bad),
                }
            }
        };
        line.push_span(ui.span(format!("  {words}"), role));
        line
    }
}
