//! Draws a scene's table: the board, and the labels around it.
//!
//! The labels are the heading, the narration, the status, the opponent and the banner. There are four ways to arrange
//! them, to suit the window and the shape of the board. Each `labels_` method draws one arrangement, and returns the
//! area that is left for the board.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Margin, Rect, Size,
    },
    text::{Span, Text},
    widgets::Widget,
};

use super::{
    Scene,
    notebook::Paper,
    opponent::{Character, Face},
};
use crate::{
    rules::{BoardShape, Move, Showing},
    ui::{
        Ui,
        geometry::{cells, middle, part, row},
        paint::{Felt, Sprite},
        theme::Role,
        widgets::{Banner, Clipped, Confetti},
    },
};

const FACE_ROWS: u16 = 4;
const HEIGHT_FOR_A_FACE: u16 = 17;
/// At this height the face is drawn at twice the size.
const HEIGHT_FOR_A_LARGE_FACE: u16 = 46;
/// A board that needs the whole table gives up room for the face only at this height.
const HEIGHT_FOR_A_FACE_OVER_ALL: u16 = 32;
/// This is enough for the longest remark.
const REMARK_WIDTH: u16 = 35;
const WIDTH_FOR_A_REMARK_AND_A_BANNER: u16 = 116;
/// A tall board has the opponent in a sidebar, on a table at least this wide.
const WIDTH_FOR_A_SIDEBAR: u16 = 76;
const LEAST_SIDEBAR_WIDTH: u16 = 18;
/// The rows in the sidebar for the opponent's name and remark.
const SIDEBAR_TEXT_ROWS: u16 = 4;
/// A table at least this tall keeps a blank row at its top and at its bottom.
const HEIGHT_FOR_A_MARGIN: u16 = 22;
const HEIGHT_FOR_A_MARGIN_WITH_A_SIDEBAR: u16 = 28;
/// A compact table at least this tall always keeps a row for the narration.
const HEIGHT_FOR_NARRATION: u16 = 7;
const HEIGHT_FOR_NARRATION_WITH_THE_COACH: u16 = 9;
/// The space between the narration and the status.
const TURN_GAP: u16 = 4;

impl Scene<'_> {
    /// Draws everything but the text under the table.
    pub(crate) fn table(&self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        Felt { ui, colour: self.round.game().table() }.under(area, buf, |buf| {
            let open_notebook = self.notebook.filter(|notebook| notebook.is_open());
            let paper = open_notebook.map(|notebook| Paper::new(ui, notebook, self.round.game()));
            let room = self.labels(paper.as_ref(), area, buf);
            if let Some(paper) = paper {
                let [board, notebook] = paper.share(room);
                if !board.is_empty() {
                    self.board(board, buf);
                }
                paper.render(notebook, buf);
            } else {
                self.board(room, buf);
            }
            if let Some(through) = self.pane.motion.cheering(ui.now) {
                Confetti { ui, through }.render(area, buf);
            }
        });
    }

    fn board(&self, area: Rect, buf: &mut Buffer) {
        let game = self.round.game();
        let played: Vec<Move> = self.round.history.played().map(|(_, chosen)| chosen).collect();
        let pane = if self.focused_notebook().is_some() { self.pane.without_cursor() } else { self.pane };
        let showing = Showing {
            players: Some(self.round.seated_players()),
            played: &played,
            cursor: pane.cursor,
            marked: pane.marked(game),
            last: self.last_move(),
            moving: if self.shows_last_move { self.pane.motion.moving(self.ui.now) } else { None },
            table: 0,
        };
        game.render(showing, self.shows_coach(), area, buf, self.ui);
    }

    /// The last move, and the colour of whoever made it.
    fn last_move(&self) -> Option<(Move, Role)> {
        if !self.shows_last_move {
            return None;
        }
        let (position, chosen) = self.round.history.played().next_back()?;
        Some((chosen, self.round.seated_player(position.turn()).role))
    }

    /// Draws the labels in whichever arrangement suits, and returns the area that is left for the board and notebook.
    fn labels(&self, paper: Option<&Paper>, area: Rect, buf: &mut Buffer) -> Rect {
        let inside_margin = |columns: u16, least_height: u16| {
            let rows = if area.height >= least_height { 1 } else { 0 };
            area.inner(Margin::new(columns, rows))
        };
        if self.ui.is_compact {
            return self.labels_compact(inside_margin(0, HEIGHT_FOR_A_MARGIN), buf);
        }
        // A banner has a place only above the board.
        if self.banner.is_some() {
            return self.labels_above(inside_margin(2, HEIGHT_FOR_A_MARGIN), buf);
        }
        let shape = self.round.game().shape();
        let grid_height = paper.and_then(Paper::grid_height);
        let has_sidebar = shape == BoardShape::Tall && grid_height.is_none() && area.width >= WIDTH_FOR_A_SIDEBAR;
        let inner =
            inside_margin(2, if has_sidebar { HEIGHT_FOR_A_MARGIN_WITH_A_SIDEBAR } else { HEIGHT_FOR_A_MARGIN });
        let room = if has_sidebar {
            Size::new(inner.width - sidebar_width(inner), inner.height.saturating_sub(1))
        } else {
            Size::new(inner.width, inner.height.saturating_sub(self.top_rows(inner) + 1))
        };
        let whole_table = Size::new(area.width, area.height.saturating_sub(1));
        let piece_size = |room| self.round.game().piece_size(room, self.shows_coach());
        // A board is small if the notebook's grid of it fits.
        let is_cramped = match grid_height {
            Some(height) => height > room.height,
            None => !self.keeps_face && piece_size(room) < piece_size(whole_table),
        };
        let needs_all = shape == BoardShape::Whole && area.height < HEIGHT_FOR_A_FACE_OVER_ALL;
        if needs_all || is_cramped {
            self.labels_below(area, buf)
        } else if has_sidebar {
            self.labels_beside(inner, buf)
        } else {
            self.labels_above(inner, buf)
        }
    }

    /// The rows above the board. There is one for the heading, or more if the table is tall enough for pictures.
    fn top_rows(&self, area: Rect) -> u16 {
        let has_pictures = area.height >= HEIGHT_FOR_A_FACE && (self.opponent.is_some() || self.banner.is_some());
        if has_pictures { face_rows(area.height) } else { 1 }
    }

    /// The heading and the status share the top row. The narration has the last row, if that can be spared.
    fn labels_compact(&self, area: Rect, buf: &mut Buffer) -> Rect {
        let has_narration_row = if self.shows_coach() {
            area.height >= HEIGHT_FOR_NARRATION_WITH_THE_COACH
        } else {
            area.height >= HEIGHT_FOR_NARRATION || !self.narration.is_empty()
        };
        let narration_rows = if has_narration_row { 1 } else { 0 };
        let [top, board, below] = Layout::vertical([Length(1), Min(0), Length(narration_rows)]).areas(area);
        self.ui.bold(&self.heading, Role::Text).render(top, buf);
        self.status.clone().into_right_aligned_line().render(top, buf);
        Clipped::line(self.coloured_narration()).centred().render(below, buf);
        board
    }

    /// The heading, the narration and the status all share the last row. The opponent is left out.
    fn labels_below(&self, area: Rect, buf: &mut Buffer) -> Rect {
        let [board, below] = Layout::vertical([Min(0), Length(1)]).areas(area);
        let heading = self.ui.bold(format!(" {}", self.heading), Role::Text);
        let line_width = cells(self.narration.len() + self.status.width()) + TURN_GAP;
        let mut left_margin = cells(heading.width() + 1);
        if left_margin + line_width <= below.width {
            heading.render(below, buf);
        } else {
            left_margin = 0;
        }

        // A short line is centred on the table. A long one has all the room beside the heading, or takes its place.
        let is_short = line_width + 2 * left_margin <= below.width;
        let right_margin = if is_short { left_margin } else { 0 };
        let room = below.width.saturating_sub(left_margin + right_margin);
        self.turn_line(part(below, left_margin, 0, room, 1), below, buf);
        board
    }

    /// The opponent and the heading are in a sidebar on the left.
    fn labels_beside(&self, area: Rect, buf: &mut Buffer) -> Rect {
        let ui = self.ui;
        let [above, below] = Layout::vertical([Min(0), Length(1)]).areas(area);
        let [sidebar, board] = Layout::horizontal([Length(sidebar_width(area)), Min(0)]).areas(above);
        self.turn_line(below, below, buf);
        if let Some((character, remark)) = self.opponent {
            let face_rows = face_rows(area.height);
            face(character, part(sidebar, 0, 1, 2 * face_rows, face_rows), buf, ui);
            let mut text = Text::from(ui.bold(&character.name, Role::Rival));
            text.extend(ui.wrapped(&format!("“{remark}”"), Role::Text, sidebar.width - 1));
            text.render(part(sidebar, 0, face_rows + 2, sidebar.width, SIDEBAR_TEXT_ROWS), buf);
        }
        let heading_row = row(sidebar, sidebar.height.saturating_sub(2));
        ui.bold(&self.heading, Role::Text).render(heading_row, buf);
        board
    }

    /// The heading is above the board. So are the opponent and the banner, if the table is tall enough.
    fn labels_above(&self, area: Rect, buf: &mut Buffer) -> Rect {
        let top_rows = self.top_rows(area);
        let [top, board, below] = Layout::vertical([Length(top_rows), Min(0), Length(1)]).areas(area);
        self.turn_line(below, below, buf);
        let heading_row = row(top, top.height.saturating_sub(1));
        self.ui.bold(&self.heading, Role::Text).into_centered_line().render(heading_row, buf);
        if top_rows > 1 {
            self.opponent_and_banner(top, top_rows, buf);
        }
        board
    }

    /// A banner takes the place of the opponent's remark, unless the table is wide enough for both.
    fn opponent_and_banner(&self, area: Rect, face_rows: u16, buf: &mut Buffer) {
        let ui = self.ui;
        let face_width = 2 * face_rows;
        let banner = self.banner.filter(|_| !ui.skin.ascii);
        let mut banner_left = 0;
        if let Some((character, remark)) = self.opponent {
            face(character, part(area, 0, 0, face_width, face_rows), buf, ui);
            banner_left = face_width;
            if banner.is_none() || area.width >= WIDTH_FOR_A_REMARK_AND_A_BANNER {
                let name = ui.bold(&character.name, Role::Rival);
                let remark = ui.span(format!("“{remark}”"), Role::Text);
                let beside_face = part(area, face_width + 2, face_rows / 2 - 2, REMARK_WIDTH, 2);
                Text::from_iter([name, remark]).render(beside_face, buf);
                banner_left += REMARK_WIDTH;
            }
        }
        if let Some((text, role)) = banner {
            Banner { ui, text, role }.render(part(area, banner_left, 0, area.width, face_rows), buf);
        }
    }

    /// The narration and the status, side by side in `area`. The notebook's button goes at the end of their row.
    fn turn_line(&self, area: Rect, whole_row: Rect, buf: &mut Buffer) {
        let has_both = !self.narration.is_empty() && !self.status.content.is_empty();
        let gap = if has_both { TURN_GAP } else { 0 };
        let spans = vec![self.coloured_narration(), Span::raw(" ".repeat(gap.into())), self.status.clone()];
        let text = middle(area, cells(spans.iter().map(Span::width).sum::<usize>()), 1);
        Clipped::line(spans).centred().render(area, buf);
        if let Some(notebook) = self.notebook {
            let after_text = part(whole_row, text.right() - whole_row.x, 0, whole_row.width, 1);
            notebook.draw_button(after_text, buf, self.ui);
        }
    }

    fn coloured_narration(&self) -> Span<'static> {
        let role = self.last_move().map_or(Role::Text, |(_, role)| role);
        self.ui.span(&self.narration, role)
    }
}

fn sidebar_width(table: Rect) -> u16 {
    LEAST_SIDEBAR_WIDTH.max(table.width / 6)
}

fn face_rows(table_height: u16) -> u16 {
    if table_height >= HEIGHT_FOR_A_LARGE_FACE { 2 * FACE_ROWS } else { FACE_ROWS }
}

fn face(character: &'static Character, area: Rect, buf: &mut Buffer, ui: &Ui) {
    Sprite::new(ui, Face(character), Role::Rival).render(area, buf);
}
