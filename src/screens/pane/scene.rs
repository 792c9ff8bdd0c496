//! A board on its table, with the opponent above it and the words below, for any game.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Margin, Rect, Size,
    },
    text::{Line, Span, Text},
    widgets::Widget,
};
use tui_big_text::{BigText, PixelSize};

use super::{Message, Pane, coach, opponent::Face};
use crate::{
    play::{
        opponent::Difficulty,
        round::{Mode, Round},
    },
    rules::{BoardShape, Move, Outcome, Showing},
    ui::{
        Ui,
        geometry::{cells, middle, part, row},
        paint::{Felt, Sprite},
        theme::Role,
        widgets::{Clipped, Confetti},
    },
};

/// The heights at which the table has room for the opponent's face, and for that at twice the size.
const HEIGHT_FOR_A_FACE: u16 = 17;
const HEIGHT_FOR_A_LARGE_FACE: u16 = 46;
/// A board that needs the whole table gives up room for the face only at this height.
const HEIGHT_FOR_A_FACE_OVER_ALL: u16 = 32;
const FACE_ROWS: u16 = 4;
/// The face and the longest remark.
const OPPONENT_WIDTH: u16 = 35;
/// A tall board has the opponent beside it, in a window this wide.
const WIDTH_FOR_A_SIDE: u16 = 76;
const SIDE_WIDTH: u16 = 18;
/// The space between the last move and whose turn it is.
const TURN_GAP: u16 = 4;
const WIDEST_TEXT: u16 = 110;

pub(crate) struct Scene<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) round: &'a Round,
    pub(crate) pane: Pane,
    pub(crate) is_coached: bool,
    /// Where the marked move is the one that matters, the move before it would only distract.
    pub(crate) shows_last_move: bool,
    pub(crate) opponent: Option<(Difficulty, &'a str)>,
    /// In large letters, beside the opponent.
    pub(crate) banner: Option<(&'a str, Role)>,
    pub(crate) heading: String,
    /// What has just happened.
    pub(crate) narration: String,
    pub(crate) status: Span<'static>,
    pub(crate) message: Option<&'a Message>,
    /// Under the rules.
    pub(crate) caution: Option<&'a str>,
}

impl<'a> Scene<'a> {
    pub(crate) fn new(ui: &'a Ui, round: &'a Round, pane: Pane) -> Self {
        Self {
            ui,
            round,
            pane,
            is_coached: false,
            shows_last_move: true,
            opponent: None,
            banner: None,
            heading: round.game().remaining(),
            narration: round.history.played().next_back().map(|last| round.told(last)).unwrap_or_default(),
            status: status(round, ui),
            message: None,
            caution: None,
        }
    }

    /// Draws everything but the words under the table.
    pub(crate) fn table(&self, area: Rect, buf: &mut Buffer) {
        let (ui, game) = (self.ui, self.round.game());
        Felt { ui, colour: game.table() }.under(area, buf, |buf| {
            let is_beside = game.shape() == BoardShape::Tall
                && area.width >= WIDTH_FOR_A_SIDE
                && self.banner.is_none()
                && !ui.is_compact;
            let has_margin = area.height >= if is_beside { 28 } else { 22 };
            let inner = area.inner(Margin::new(if ui.is_compact { 0 } else { 2 }, has_margin.into()));
            let board = if ui.is_compact {
                self.tight_phrases(inner, buf)
            } else if game.shape() == BoardShape::Whole
                && area.height < HEIGHT_FOR_A_FACE_OVER_ALL
                && self.banner.is_none()
            {
                self.phrases_below(area, buf)
            } else if is_beside {
                self.phrases_beside(inner, buf)
            } else {
                self.roomy_phrases(inner, buf)
            };
            let played: Vec<Move> = self.round.history.played().map(|(_, chosen)| chosen).collect();
            let showing = Showing {
                players: Some(self.round.seated_players()),
                played: &played,
                cursor: self.pane.cursor,
                marked: self.pane.marked(game),
                last: self.last_move(),
                moving: self.pane.motion.moving(ui.now).filter(|_| self.shows_last_move),
                table: 0,
            };
            game.render(showing, self.is_coached(), board, buf, ui);
            if let Some(through) = self.pane.motion.cheering(ui.now) {
                Confetti { ui, through }.render(area, buf);
            }
        });
    }

    /// The last move, and the colour of whoever made it.
    fn last_move(&self) -> Option<(Move, Role)> {
        let (position, chosen) = self.round.history.played().next_back().filter(|_| self.shows_last_move)?;
        Some((chosen, self.round.seated_player(position.turn()).role))
    }

    fn is_coached(&self) -> bool {
        self.is_coached && !self.round.is_over()
    }

    fn narration(&self) -> Span<'static> {
        self.ui.span(&self.narration, self.last_move().map_or(Role::Text, |(_, role)| role))
    }

    /// Returns the room left for the board.
    fn tight_phrases(&self, area: Rect, buf: &mut Buffer) -> Rect {
        let narration_rows =
            u16::from(area.height > 8 || (!self.is_coached() && (area.height > 6 || !self.narration.is_empty())));
        let [top, board, below] = Layout::vertical([Length(1), Min(0), Length(narration_rows)]).areas(area);
        self.ui.bold(&self.heading, Role::Text).render(top, buf);
        self.status.clone().into_right_aligned_line().render(top, buf);
        Clipped::line(self.narration()).centred().render(below, buf);
        board
    }

    fn turn_line(&self, area: Rect, buf: &mut Buffer) {
        let has_both = !self.narration.is_empty() && !self.status.content.is_empty();
        let gap = Span::raw(" ".repeat(if has_both { TURN_GAP.into() } else { 0 }));
        Clipped::line(vec![self.narration(), gap, self.status.clone()]).centred().render(area, buf);
    }

    /// Puts all the phrases in the last row. Returns the room left for the board.
    fn phrases_below(&self, area: Rect, buf: &mut Buffer) -> Rect {
        let [board, below] = Layout::vertical([Min(0), Length(1)]).areas(area);
        let heading = self.ui.span(format!(" {}", self.heading), Role::Muted);
        let margin = cells(heading.width() + 1);
        let is_short = cells(self.narration.len() + self.status.width()) + TURN_GAP + 2 * margin <= below.width;
        heading.render(below, buf);
        // A short line is centred on the table. A long one has all the room beside the heading.
        let right_margin = if is_short { margin } else { 0 };
        self.turn_line(part(below, margin, 0, below.width.saturating_sub(margin + right_margin), 1), buf);
        board
    }

    /// Returns the room left for the board.
    fn phrases_beside(&self, area: Rect, buf: &mut Buffer) -> Rect {
        let ui = self.ui;
        let [above, below] = Layout::vertical([Min(0), Length(1)]).areas(area);
        let [side, board] = Layout::horizontal([Length(SIDE_WIDTH.max(area.width / 6)), Min(0)]).areas(above);
        let face_rows = if area.height < HEIGHT_FOR_A_LARGE_FACE { FACE_ROWS } else { 2 * FACE_ROWS };
        self.turn_line(below, buf);
        if let Some((level, remark)) = self.opponent {
            Sprite::new(ui, Face(level), Role::Rival).render(part(side, 0, 1, 2 * face_rows, face_rows), buf);
            let mut words = ui.wrapped(&format!("“{remark}”"), Role::Text, side.width - 1);
            words.insert(0, ui.bold(level.title(), Role::Rival).into());
            Text::from(words).render(part(side, 0, face_rows + 2, side.width, 4), buf);
        }
        ui.bold(&self.heading, Role::Text).render(row(side, side.height.saturating_sub(2)), buf);
        board
    }

    /// Returns the room left for the board.
    fn roomy_phrases(&self, area: Rect, buf: &mut Buffer) -> Rect {
        let ui = self.ui;
        let face_rows = match area.height {
            ..HEIGHT_FOR_A_FACE => 0,
            _ if self.opponent.is_none() && self.banner.is_none() => 0,
            HEIGHT_FOR_A_FACE..HEIGHT_FOR_A_LARGE_FACE => FACE_ROWS,
            _ => 2 * FACE_ROWS,
        };
        let [top, board, below] = Layout::vertical([Length(face_rows.max(1)), Min(0), Length(1)]).areas(area);
        self.turn_line(below, buf);
        ui.bold(&self.heading, Role::Text).into_centered_line().render(row(top, top.height.saturating_sub(1)), buf);
        if face_rows == 0 {
            return board;
        }
        let mut taken = 0;
        if let Some((level, remark)) = self.opponent {
            Sprite::new(ui, Face(level), Role::Rival).render(part(top, 0, 0, 2 * face_rows, face_rows), buf);
            let words =
                Text::from_iter([ui.bold(level.title(), Role::Rival), ui.span(format!("“{remark}”"), Role::Text)]);
            words.render(part(top, 2 * face_rows + 2, face_rows / 2 - 2, OPPONENT_WIDTH, 2), buf);
            taken = 2 * face_rows + OPPONENT_WIDTH;
        }
        let Some((banner, role)) = self.banner.filter(|_| !ui.skin.ascii) else {
            return board;
        };
        let room = part(top, taken, 0, top.width, face_rows);
        let letters = cells(banner.len());
        let (size, letter) = match room.width / letters {
            8.. if face_rows > FACE_ROWS => (PixelSize::Full, Size::new(8, 8)),
            8.. => (PixelSize::HalfHeight, Size::new(8, 4)),
            _ => (PixelSize::Quadrant, Size::new(4, 4)),
        };
        let big = BigText::builder().pixel_size(size).lines([banner.into()]).style(ui.skin.style(role)).build();
        big.render(middle(room, letters * letter.width, letter.height), buf);
        board
    }

    /// The message, and the coach or else the rules.
    fn words(&self, width: u16) -> Vec<Line<'static>> {
        let (ui, game) = (self.ui, self.round.game());
        let mut lines = match self.message {
            Some(Message::Plain(_)) if self.is_coached() => Vec::new(),
            Some(message) => message.lines(width, ui),
            None => Vec::new(),
        };
        if self.is_coached() {
            if lines.is_empty() {
                lines.push(coach::verdict(self.round, self.pane.marked(game), width, ui));
            }
            lines.extend(ui.by_sentence(&game.analysis().explanation.reasons.join(" "), Role::Text, width));
        } else if lines.is_empty() || !ui.is_compact {
            lines.extend(ui.by_sentence(&game.rules(), Role::Muted, width));
            lines.extend(
                self.caution
                    .filter(|_| !ui.is_compact && lines.len() < 3)
                    .map(|text| ui.span(text, Role::Muted).into()),
            );
        }
        lines
    }
}

impl Widget for Scene<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let width = if ui.is_compact { area.width } else { (area.width - 2).min(WIDEST_TEXT) };
        let words = self.words(width);
        // The table keeps its size from move to move, wherever there is room for the longest words.
        let rows = match area.height {
            _ if ui.is_compact && self.is_coached() => cells(words.len()).clamp(3, (area.height / 3).max(4)),
            ..HEIGHT_FOR_A_FACE => cells(words.len()).clamp(2, 3),
            HEIGHT_FOR_A_FACE..28 => 3,
            _ => 5,
        };
        let [table, below] = Layout::vertical([Min(0), Length(rows)]).areas(area);
        self.table(table, buf);
        Clipped::new(words).centred().render(middle(below, width, rows), buf);
    }
}

/// Whose turn it is, or how the game ended.
fn status(round: &Round, ui: &Ui) -> Span<'static> {
    match round.game().outcome() {
        None if round.awaits_human() => ui.bold(round.status(), Role::Accent),
        None => ui.span(round.status(), Role::Muted),
        Some(_) => Span::styled(format!(" {} ", round.status()), ui.skin.style(result_role(round)).reversed().bold()),
    }
}

pub(crate) fn result_role(round: &Round) -> Role {
    match round.game().outcome() {
        Some(Outcome::Won(seat)) if round.setup.mode != Mode::Solo => round.seated_player(seat).role,
        Some(Outcome::Won(seat)) if seat == round.you => Role::Good,
        Some(Outcome::Won(_)) => Role::Bad,
        _ => Role::Text,
    }
}
