//! The rectangle, as large as it fits, with the squares that can be cut. The coach draws all those to come.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect, Size,
    },
    style::Stylize,
    text::{Line, Span},
    widgets::{Block, Borders, Fill, Widget},
};

use super::{
    position::{Rectangle, Run},
    words::forced_moves,
};
use crate::{
    rules::{Board, BoardView, Mark, Outline, Solved},
    ui::{
        colour,
        colour::Rgb,
        geometry::{cells, middle, part, row},
        paint::TINTS,
        theme::Role,
        widgets::Clipped,
    },
};

const SIDE_WIDTH: u16 = 4;
const PAPER: (Rgb, Role) = ([150, 165, 195], Role::Muted);
const MARKED: (Rgb, Role) = ([250, 245, 235], Role::Accent);
/// Each size of square has the next of these.
const SIZES: [(Rgb, Role); 4] = [TINTS[2], TINTS[1], TINTS[0], TINTS[3]];

impl Board for Rectangle {
    type Cursor = u64;

    const TABLE: Rgb = [24, 46, 84];

    fn widget<'a>(view: BoardView<'a, Self>) -> impl Widget + 'a {
        Sheet(view)
    }

    fn figure(&self) -> Vec<Mark> {
        let scale = (14.0 / self.long as f64).min(4.0 / self.short as f64);
        let (length, side) = (scale * self.long as f64, scale * self.short as f64);
        let whole = Mark { size: [length, side], ..Mark::new(Outline::Square, [length / 2.0, 0.0], side, "") };
        let squares =
            (0..self.most()).map(|square| Mark::new(Outline::Square, [(square as f64 + 0.5) * side, 0.0], side, ""));
        squares
            .chain([
                whole,
                Mark::text([length / 2.0, -side / 2.0 - 0.5], self.long),
                Mark::text([-0.8, 0.0], self.short),
            ])
            .collect()
    }
}

struct Sheet<'a>(BoardView<'a, Rectangle>);

impl Widget for Sheet<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let BoardView { ui, now, showing, picture, .. } = self.0;
        if now.short == 0 {
            return Clipped::line(ui.span("Every square is cut.", Role::Muted)).centred().render(area, buf);
        }
        let is_played = showing.players.is_some();
        let (side, top) = if is_played { (SIDE_WIDTH, u16::from(area.height > 5)) } else { (0, 0) };
        let [area, note] = Layout::vertical([Min(0), Length(is_played.into())]).areas(area);
        let room = Size::new(area.width.saturating_sub(2 * side), area.height.saturating_sub(top));
        // A cell is twice as tall as it is wide. A sliver is drawn thicker than it is, to be seen at all.
        let scale = (f64::from(room.width) / now.long as f64).min(2.0 * f64::from(room.height) / now.short as f64);
        let size = Size::new(
            (scale * now.long as f64).round() as u16,
            ((scale * now.short as f64 / 2.0).round() as u16).max(2),
        );
        let whole = middle(part(area, 0, top, area.width, area.height), size.width, size.height);
        // What is left after a cut grows from the far end to fill the table.
        let paper = self
            .0
            .sliding(part(whole, whole.width * 2 / 3, whole.height / 3, whole.width, whole.height), whole)
            .unwrap_or(whole);
        self.squares(paper, picture.is_some() || !is_played, buf);
        if is_played {
            let above = Rect { y: whole.y.saturating_sub(1), height: top, ..whole };
            ui.bold(format!("← {} →", now.long), Role::Text).into_centered_line().render(above, buf);
            let beside = Rect {
                x: whole.x.saturating_sub(side),
                width: side - 1,
                ..row(whole, whole.height.saturating_sub(1) / 2)
            };
            ui.bold(now.short.to_string(), Role::Text).into_right_aligned_line().render(beside, buf);
            Clipped::line(self.note(note.width)).centred().render(note, buf);
        }
    }
}

impl Sheet<'_> {
    fn squares(&self, paper: Rect, shows_all: bool, buf: &mut Buffer) {
        let BoardView { now, showing, .. } = self.0;
        let place = |from: [u64; 2], to: [u64; 2]| {
            let across = |x: u64| cells((x * u64::from(paper.width) + now.long / 2) / now.long);
            let down = |y: u64| cells((y * u64::from(paper.height) + now.short / 2) / now.short);
            part(paper, across(from[0]), down(from[1]), across(to[0]) - across(from[0]), down(to[1]) - down(from[1]))
        };
        let mut corner = [0, 0];
        for (size, Run { side, count }) in now.runs().into_iter().enumerate() {
            if size == 1 && !shows_all {
                return self.square(place(corner, [now.long, now.short]), PAPER, String::new(), buf);
            }
            for number in 1..=count {
                let area = place(corner, corner.map(|at| at + side));
                let is_marked = size == 0 && showing.marked.is_some_and(|marked| number <= marked);
                let label = if is_marked && area.width >= 8 { format!("▸ {side} ◂") } else { side.to_string() };
                self.square(area, if is_marked { MARKED } else { SIZES[size % SIZES.len()] }, label, buf);
                if size == 0 {
                    self.0.offer(area, number);
                }
                corner[size % 2] += side;
            }
        }
    }

    /// Lit from the upper left, so that neighbours of one colour stand apart.
    fn square(&self, area: Rect, (colour, role): (Rgb, Role), label: String, buf: &mut Buffer) {
        const SHADES: f32 = 3.0;
        let skin = &self.0.ui.skin;
        if skin.is_painted() {
            for place in area.intersection(buf.area).positions() {
                let [across, down] = [(place.x - area.x, area.width), (place.y - area.y, area.height)]
                    .map(|(at, of)| f32::from(at) / f32::from(of));
                let ground = skin
                    .paint(colour::lit(colour, 1.0 - 0.07 * ((across + down) * SHADES).floor()))
                    .unwrap_or_default();
                buf[place].set_style(skin.style(Role::Ink).bg(ground));
            }
        } else {
            Fill::new(if (colour, role) == MARKED { "▒" } else { " " }).style(skin.style(role)).render(area, buf);
            let borders = if area.height > 2 && area.width > 3 { Borders::ALL } else { Borders::LEFT | Borders::RIGHT };
            Block::new().borders(borders).style(skin.style(role)).render(area, buf);
        }
        if label.chars().count() < area.width.into() {
            Clipped::line(Span::raw(label).bold()).centred().render(area, buf);
        }
    }

    /// What the marked move leaves; with the coach, who would then have the next choice.
    fn note(&self, width: u16) -> Line<'static> {
        let BoardView { ui, now, showing, picture, .. } = self.0;
        let Some((count, next)) = showing.marked.and_then(|count| Some((count, now.play(count).ok()?))) else {
            return ui.span(format!("{} by {}", now.long, now.short), Role::Text).into();
        };
        let mut line = Line::from(Span::styled(format!(" cut {count} of {} ", now.most()), ui.skin.marked()));
        if next.short > 0 && (picture.is_none() || width >= 70) {
            line.push_span(ui.span(format!("  leaves {} by {}", next.long, next.short), Role::Text));
        }
        if picture.is_some() && next.short > 0 {
            let (whose, role) = if next.value() < 0 { ("you ✓", Role::Good) } else { ("them ✗", Role::Bad) };
            let wait = if width >= 70 { format!("{} forced, then ", forced_moves(&next)) } else { String::new() };
            line.push_span(ui.bold(format!("  {wait}next choice: {whose}"), role));
        }
        line
    }
}
