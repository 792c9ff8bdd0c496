//! The widget that draws the chessboard, with the queen, the cursor and the coach's marks on it.

use std::f32::consts::GOLDEN_RATIO;

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::Style,
    text::Span,
    widgets::Widget,
};

use super::{
    cursor::SquareCursor,
    heaps::{HEAPS_WIDTH, draw_heaps},
    piece::draw_crown,
    position::{CORNER, Direction, Queen, Slide, Square, is_safe},
};
use crate::{
    rules::BoardView,
    ui::{
        colour::Rgb,
        geometry::{middle, part},
        paint::Canvas,
        theme::Role,
        widgets::squares::{Extent, LIT, MARKED, SAFE, SquareGrid, WOOD},
    },
};

/// The square under the cursor, when she cannot reach it.
const OUT_OF_REACH: Rgb = [150, 160, 180];
/// Her own square is dark, so that her gold crown stands out.
const THRONE: Rgb = [70, 20, 90];
/// A square that is too small for the crown is gold itself.
const SMALL_THRONE: Rgb = [255, 200, 40];
/// The path of the reply that would punish the marked move.
const REPLY: Rgb = [235, 130, 110];
const GOLDEN_LINE: Rgb = [255, 215, 0];

/// In pixels.
const HEIGHT_FOR_A_CROWN: u16 = 3;
const GAP_BEFORE_THE_HEAPS: u16 = 2;

pub(super) struct Chessboard<'a>(pub(super) BoardView<'a, Queen>);

/// A move that the coach draws as a line of arrows.
struct Path {
    from: Queen,
    slide: Slide,
}

impl Path {
    /// The arrow for a square that the move passes over. Neither end of the move has one.
    fn arrow_on(&self, square: Square) -> Option<&'static str> {
        let so_far = self.from.slide_to(square)?;
        if so_far.direction != self.slide.direction || so_far.distance >= self.slide.distance {
            return None;
        }
        Some(match self.slide.direction {
            Direction::Left => "←",
            Direction::Diagonal => "╱",
            Direction::Down => "↓",
        })
    }
}

impl Widget for Chessboard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ui = self.0.ui;
        let [room, heaps_room] = self.share_with_heaps(area);
        let grid = SquareGrid::new(ui, self.extent(), room);
        let canvas = Canvas { ui, area: grid.area };
        let advice = self.advised_path();
        let reply = self.reply_path();
        let arrow_of = |path: &Option<Path>, square| path.as_ref().and_then(|path| path.arrow_on(square));

        for square in grid.squares() {
            let (colour, _) = self.square_colour(square, &grid, arrow_of(&reply, square).is_some());
            canvas.fill(grid.pixels(square).unwrap_or_default(), colour, buf);
            self.0.offer(grid.target(square), SquareCursor(square));
        }
        if self.shows_lines() {
            draw_golden_lines(&grid, &canvas, buf);
        }
        for square in grid.squares() {
            let reply_arrow = arrow_of(&reply, square);
            let sign = self.square_sign(square, &grid, arrow_of(&advice, square).or(reply_arrow));
            self.write_on(square, sign, reply_arrow.is_some(), &grid, buf);
        }
        self.draw_crown(&grid, &canvas, buf);

        if self.0.showing.players.is_some() {
            grid.draw_numbers(ui, buf);
            let beside = Rect { x: grid.area.right() + GAP_BEFORE_THE_HEAPS, width: heaps_room.width, ..grid.area };
            draw_heaps(&self.0, beside.intersection(area), buf);
        }
    }
}

/// Whether one of the two lines on which the safe squares lie passes within `margin` of a point. The point is measured
/// in squares from the outer corner of the board.
fn is_near_a_golden_line(x: f32, y: f32, margin: f32) -> bool {
    (x.min(y) - x.max(y) / GOLDEN_RATIO).abs() < margin
}

fn draw_golden_lines(grid: &SquareGrid, canvas: &Canvas, buf: &mut Buffer) {
    let half_a_pixel = 0.5 / f32::from(grid.square.height);
    for square in grid.squares().filter(|&square| !is_safe(square)) {
        let [row, column] = square.map(|number| number as f32);
        let pixels = grid.pixels(square).unwrap_or_default();
        for Position { x, y } in pixels.positions() {
            let across = column + (f32::from(x - pixels.x) + 0.5) / f32::from(pixels.width);
            let up = row + (f32::from(pixels.bottom() - y) - 0.5) / f32::from(pixels.height);
            if is_near_a_golden_line(across, up, half_a_pixel) {
                canvas.dot(x, y, GOLDEN_LINE, buf);
            }
        }
    }
}

impl Chessboard<'_> {
    fn extent(&self) -> Extent {
        let BoardView { start, now, showing, .. } = self.0;
        let focus = showing.cursor.map_or(now.square, |cursor| cursor.0);
        Extent { last: start.square, piece: now.square, focus, has_numbers: showing.players.is_some() }
    }

    /// Divides the area between the board and the heaps. The heaps get room only if the board has no use for it.
    fn share_with_heaps(&self, area: Rect) -> [Rect; 2] {
        let extent = self.extent();
        let narrower = Rect { width: area.width.saturating_sub(GAP_BEFORE_THE_HEAPS + HEAPS_WIDTH), ..area };
        let square = extent.square_size(area.as_size(), self.0.ui.skin.is_painted());
        let needed_width = (extent.last[1] + 2) * u64::from(square.width);
        if extent.has_numbers && needed_width + 1 < u64::from(narrower.width) {
            [narrower, part(area, narrower.width + GAP_BEFORE_THE_HEAPS, 0, HEAPS_WIDTH, area.height)]
        } else {
            [area, Rect::ZERO]
        }
    }

    fn has_cursor(&self, square: Square) -> bool {
        self.0.showing.cursor == Some(SquareCursor(square))
    }

    /// Only the coach shows which squares are safe.
    fn is_shown_safe(&self, square: Square) -> bool {
        self.0.picture.is_some() && is_safe(square)
    }

    fn shows_lines(&self) -> bool {
        self.0.picture.is_some_and(|picture| picture.has_golden_lines)
    }

    fn has_crown(&self, grid: &SquareGrid) -> bool {
        self.0.ui.skin.is_painted() && grid.square.height >= HEIGHT_FOR_A_CROWN
    }

    /// The winning move that the coach advises, if the coach is on and there is one.
    fn advised_path(&self) -> Option<Path> {
        Some(Path { from: self.0.now.clone(), slide: self.0.picture?.advice? })
    }

    /// The winning reply to the marked move, if the coach is on and there is one.
    fn reply_path(&self) -> Option<Path> {
        self.0.picture?;
        let from = self.0.now.after(self.0.showing.marked?);
        let slide = from.winning_moves().next()?;
        Some(Path { from, slide })
    }

    /// The square that the last move left.
    fn came_from(&self) -> Option<Square> {
        let (slide, _) = self.0.showing.last?;
        Some(self.0.now.square_before(slide))
    }

    /// The colour of a square, and the role that takes its place where boards are flat.
    fn square_colour(&self, square: Square, grid: &SquareGrid, is_on_reply: bool) -> (Rgb, Role) {
        let BoardView { now, showing, .. } = self.0;
        let [row, column] = square;
        let shade = (row + column + 1) as usize % 2;
        let slide = now.slide_to(square);
        if slide.is_some() && slide == showing.marked {
            (MARKED, Role::Accent)
        } else if square == now.square {
            (if self.has_crown(grid) { THRONE } else { SMALL_THRONE }, Role::Gold)
        } else if self.has_cursor(square) {
            (OUT_OF_REACH, Role::Muted)
        } else if self.is_shown_safe(square) {
            (SAFE, Role::Good)
        } else if is_on_reply {
            (REPLY, Role::Bad)
        } else if slide.is_some() {
            (LIT[shade], Role::Accent)
        } else {
            (WOOD[shade], Role::Muted)
        }
    }

    /// What is written in the middle of a square. A flat board has no colours to show her reach, so it uses signs.
    fn square_sign(&self, square: Square, grid: &SquareGrid, arrow: Option<&'static str>) -> &'static str {
        let BoardView { ui, now, .. } = self.0;
        let [row, column] = square.map(|number| number as f32 + 0.5);
        if square == now.square {
            self.queens_sign(grid)
        } else if square == CORNER {
            "★"
        } else if self.is_shown_safe(square) {
            "◆"
        } else if let Some(arrow) = arrow {
            arrow
        } else if self.came_from() == Some(square) {
            "○"
        } else if ui.skin.is_painted() {
            ""
        } else if self.shows_lines() && is_near_a_golden_line(column, row, 0.5) {
            ":"
        } else if now.slide_to(square).is_some() {
            "+"
        } else {
            "·"
        }
    }

    fn queens_sign(&self, grid: &SquareGrid) -> &'static str {
        if self.has_crown(grid) {
            ""
        } else if self.0.ui.skin.ascii {
            "Q"
        } else {
            "♛"
        }
    }

    /// Writes a square's sign, and the cursor if it is there.
    fn write_on(&self, square: Square, sign: &str, is_on_reply: bool, grid: &SquareGrid, buf: &mut Buffer) {
        if sign.is_empty() && !self.has_cursor(square) {
            return;
        }
        let skin = &self.0.ui.skin;
        let (colour, role) = self.square_colour(square, grid, is_on_reply);
        let style: Style = match skin.paint(colour) {
            Some(ground) => skin.style(Role::Ink).bg(ground).bold(),
            None if self.has_cursor(square) => skin.marked(),
            None if square == self.0.now.square => skin.style(role).reversed().bold(),
            None => skin.style(role),
        };
        let line = middle(grid.cells(square), grid.square.width, 1);
        if !skin.is_painted() {
            buf.set_style(line, style);
        }
        if self.has_cursor(square) {
            Span::styled("▸", style).render(line, buf);
            Span::styled("◂", style).into_right_aligned_line().render(line, buf);
        }
        Span::styled(sign, style).render(middle(line, 1, 1), buf);
    }

    /// Draws the queen, who may still be sliding from the square that she came from.
    fn draw_crown(&self, grid: &SquareGrid, canvas: &Canvas, buf: &mut Buffer) {
        let Some(square) = grid.pixels(self.0.now.square).filter(|_| self.has_crown(grid)) else { return };
        let from = self.came_from().and_then(|from| grid.pixels(from));
        let on_the_way = from.and_then(|from| self.0.sliding(from, square));
        draw_crown(canvas, on_the_way.unwrap_or(square), buf);
    }
}
