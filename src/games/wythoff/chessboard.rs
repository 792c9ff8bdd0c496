//! The widget that draws the chessboard, with the queen, the cursor and the coach's marks on it.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Style, Stylize},
    text::{Span, Text},
    widgets::Widget,
};

use super::{
    cursor::SquareCursor,
    grid::Grid,
    heaps::draw_heaps,
    piece::{BODY, Crown},
    position::{CORNER, Direction, Queen, Slide, Square, is_safe},
};
use crate::{
    rules::BoardView,
    ui::{
        colour::Rgb,
        geometry::{middle, row},
        paint::{Ball, Ring, Shape, Sprite},
        theme::Role,
        widgets::Clipped,
    },
};

/// The light and the dark squares that the queen cannot reach.
const WOOD: [Rgb; 2] = [[138, 120, 108], [108, 88, 78]];
/// The light and the dark squares that she can reach.
const LIT: [Rgb; 2] = [[240, 220, 180], [215, 180, 135]];
const SAFE: Rgb = [80, 205, 115];
const MARKED: Rgb = [120, 190, 255];
/// The square under the cursor, when she cannot reach it.
const OUT_OF_REACH: Rgb = [150, 160, 180];
/// The square under a queen who is too small to stand out by herself.
const THRONE: Rgb = [255, 200, 40];
/// The path of the reply that would punish the marked move.
const REPLY: Rgb = [235, 130, 110];

/// On a square that is no taller than this, the queen is drawn with characters and not as a sprite.
const TALLEST_SMALL_QUEEN: u16 = 3;
/// The width of any piece but the queen, as a share of its square.
const MARKER_SCALE: f32 = 0.8;
/// The narrowest squares have this width.
const NARROW: u16 = 2;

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
        let grid = Grid::new(&self.0, area);
        let squares = grid.squares();
        let advice = self.advised_path();
        let reply = self.reply_path(grid.focus);

        for &(square, place) in &squares {
            let advice_arrow = advice.as_ref().and_then(|path| path.arrow_on(square));
            let reply_arrow = reply.as_ref().and_then(|path| path.arrow_on(square));
            let style = self.square_style(square, place, reply_arrow.is_some());
            buf.set_style(place, style);
            let sign = self.square_sign(square, advice_arrow.or(reply_arrow));
            Clipped::line(Span::raw(sign).bold()).centred().render(place, buf);
            self.0.offer(place, SquareCursor(square));
        }
        // The pieces come after every square, because a piece's shadow falls on its neighbours.
        for &(square, place) in &squares {
            self.draw_marks(square, place, buf);
        }
        self.draw_queen_and_last_move(&grid, buf);

        if self.0.showing.players.is_some() {
            self.draw_axes(&grid, buf);
            draw_heaps(&self.0, grid.heaps_area(), buf);
        }
    }
}

impl Chessboard<'_> {
    fn has_cursor(&self, square: Square) -> bool {
        self.0.showing.cursor == Some(SquareCursor(square))
    }

    /// Only the coach shows which squares are safe.
    fn is_shown_safe(&self, square: Square) -> bool {
        self.0.picture.is_some() && is_safe(square)
    }

    /// The winning move that the coach advises, if the coach is on and there is one.
    fn advised_path(&self) -> Option<Path> {
        let advice = *self.0.picture?;
        Some(Path { from: self.0.now.clone(), slide: advice? })
    }

    /// The winning reply to the marked move, if the coach is on and there is one.
    fn reply_path(&self, marked_square: Square) -> Option<Path> {
        if self.0.picture.is_none() || self.0.showing.marked.is_none() {
            return None;
        }
        let from = Queen::new(marked_square);
        let slide = from.winning_moves().next()?;
        Some(Path { from, slide })
    }

    /// The colour of a square, and the role that takes its place where boards are flat.
    fn square_colour(&self, square: Square, place: Rect, is_on_reply: bool) -> (Rgb, Role) {
        let BoardView { now, showing, .. } = self.0;
        let [row, column] = square;
        let shade = (row + column + 1) as usize % 2;
        let slide = now.slide_to(square);
        if slide.is_some() && slide == showing.marked {
            (MARKED, Role::Accent)
        } else if square == now.square {
            let colour = if place.height <= TALLEST_SMALL_QUEEN { THRONE } else { LIT[shade] };
            (colour, Role::Gold)
        } else if self.has_cursor(square) {
            (OUT_OF_REACH, Role::Muted)
        } else if self.is_shown_safe(square) && place.height == 1 {
            (SAFE, Role::Good)
        } else if is_on_reply {
            (REPLY, Role::Bad)
        } else if slide.is_some() {
            (LIT[shade], Role::Accent)
        } else {
            (WOOD[shade], Role::Muted)
        }
    }

    fn square_style(&self, square: Square, place: Rect, is_on_reply: bool) -> Style {
        let skin = &self.0.ui.skin;
        let (colour, role) = self.square_colour(square, place, is_on_reply);
        match skin.paint(colour) {
            Some(ground) => skin.style(Role::Ink).bg(ground),
            None if self.has_cursor(square) && place.height == 1 => skin.marked(),
            None => skin.style(role),
        }
    }

    /// The character in the middle of a square. A flat board has no colours to show her reach, so it uses signs.
    fn square_sign(&self, square: Square, arrow: Option<&'static str>) -> &'static str {
        let BoardView { ui, now, .. } = self.0;
        let is_shown_safe = self.is_shown_safe(square);
        if square == CORNER && !is_shown_safe {
            "★"
        } else if let Some(arrow) = arrow {
            arrow
        } else if ui.skin.is_painted() || is_shown_safe || square == now.square {
            ""
        } else if now.slide_to(square).is_some() {
            "+"
        } else {
            "·"
        }
    }

    /// Draws the coach's marker if the square is safe, and the cursor if it is there.
    fn draw_marks(&self, square: Square, place: Rect, buf: &mut Buffer) {
        let is_shown_safe = self.is_shown_safe(square);
        if is_shown_safe && square != self.0.now.square {
            self.draw_piece("◆", Ball(SAFE), Role::Good, place, buf);
        }
        if self.has_cursor(square) {
            let line = row(place, place.height.saturating_sub(1) / 2);
            // On a narrow square the cursor would hide the marker, so the marker takes the cursor's left side.
            let left_side = if is_shown_safe && place.width == NARROW { "◆" } else { "▸" };
            Span::raw("◂").into_right_aligned_line().render(line, buf);
            Span::raw(left_side).render(line, buf);
        }
    }

    /// Draws a ring where the queen came from, and then the queen, who may still be sliding from there.
    fn draw_queen_and_last_move(&self, grid: &Grid, buf: &mut Buffer) {
        let BoardView { ui, now, showing, .. } = self.0;
        let mut came_from = None;
        if let Some((slide, player)) = showing.last {
            came_from = grid.place(now.square_before(slide));
            if let Some(place) = came_from {
                self.draw_piece("○", Ring(ui.skin.rgb(player)), player, place, buf);
            }
        }

        let Some(place) = grid.place(now.square) else { return };
        let on_the_way = came_from.and_then(|from| self.0.sliding(from, place));
        self.draw_queen(on_the_way.unwrap_or(place), buf);
        if self.has_cursor(now.square) {
            // The queen's picture has covered the cursor.
            self.draw_marks(now.square, place, buf);
        }
    }

    fn draw_queen(&self, place: Rect, buf: &mut Buffer) {
        let skin = &self.0.ui.skin;
        if (2..=TALLEST_SMALL_QUEEN).contains(&place.height) && !skin.ascii {
            // A sprite this small would be a blot. Quarter blocks give twice as many pixels across.
            let ink = skin.paint_or(BODY, Role::Gold);
            Text::styled("▌▐▌▐\n▜██▛", Style::new().fg(ink)).render(middle(place, 4, 2), buf);
        } else {
            let letter = if skin.ascii { "Q" } else { "♛" };
            self.draw_piece(letter, Crown, Role::Gold, place, buf);
        }
    }

    /// Draws a piece on a square. In ASCII, or on a square that is one row high, it draws the letter instead.
    fn draw_piece(&self, letter: &str, shape: impl Shape, role: Role, place: Rect, buf: &mut Buffer) {
        let ui = self.0.ui;
        if place.height > 1 && !ui.skin.ascii {
            let is_queen = role == Role::Gold;
            let scale = if is_queen { 1.0 } else { MARKER_SCALE };
            Sprite::new(ui, shape, role).diameter(f32::from(place.width) * scale).render(place, buf);
        } else {
            let style = if ui.skin.is_painted() { Style::new() } else { ui.skin.style(role) };
            Clipped::line(Span::styled(letter, style.bold())).centred().render(place, buf);
        }
    }

    fn draw_axes(&self, grid: &Grid, buf: &mut Buffer) {
        let [focus_row, focus_column] = grid.focus.map(|number| number as usize);
        for row in grid.rows.clone().rev() {
            let number = self.axis_number(row, row == focus_row);
            number.into_right_aligned_line().render(grid.row_number_area(row), buf);
        }
        // Long numbers would run together under narrow squares, so only every other one is shown.
        let is_crowded = usize::from(grid.square_size.width) <= (grid.columns.end - 1).to_string().len();
        for column in grid.columns.clone() {
            if is_crowded && column % 2 != focus_column % 2 {
                continue;
            }
            let number = self.axis_number(column, column == focus_column);
            number.into_centered_line().render(grid.column_number_area(column), buf);
        }
    }

    fn axis_number(&self, number: usize, is_in_focus: bool) -> Span<'static> {
        let ui = self.0.ui;
        let text = number.to_string();
        if is_in_focus { ui.bold(text, Role::Accent) } else { ui.span(text, Role::Muted) }
    }
}
