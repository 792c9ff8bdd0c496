//! A board with its phrases and its side panel, for any game.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    text::{Line, Span},
    widgets::{List, Widget},
};

use super::{Message, Pane, coach};
use crate::{
    play::{
        catalog::lesson_for,
        round::{Mode, Round},
    },
    rules::{Move, Outcome, Position, Showing, Sitter},
    ui::{
        Ui,
        drawn::Target,
        geometry::{cells, part, row},
        keys::Action,
        theme::Role,
        widgets::{Clipped, Confetti, Figure},
    },
};

const WIDTH_FOR_A_SIDE: u16 = 76;
/// The height inside the frame at which each phrase gets a row of its own, and then the count a large figure.
const ROOMY_HEIGHT: u16 = 17;
const HEIGHT_FOR_A_FIGURE: u16 = 36;
/// A panel's borders and padding.
const PANEL_SIDES: u16 = 4;
const LEAST_PANEL_HEIGHT: u16 = 4;

#[derive(Clone, Copy)]
pub(crate) enum Side {
    Nothing,
    Moves,
    Coach,
    /// A stage's lesson, once it is over.
    Lesson,
}

pub(crate) struct Scene<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) round: &'a Round,
    pub(crate) pane: Pane,
    /// What has just happened.
    pub(crate) narration: String,
    pub(crate) message: Option<&'a Message>,
    pub(crate) status: String,
    pub(crate) side: Side,
    /// In a review the marked move is the one that matters, and the move before it would only distract.
    pub(crate) is_review: bool,
}

impl Widget for Scene<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (ui, game) = (self.ui, self.round.game());
        let width = if matches!(self.side, Side::Moves) { (area.width / 5).max(26) } else { (area.width / 4).max(29) };
        let fits = |width: u16| game.fits(width.saturating_sub(PANEL_SIDES));
        let has_room = area.width >= WIDTH_FOR_A_SIDE
            && !ui.is_compact
            && (!self.is_coached() || fits(area.width - width) || !fits(area.width));
        let wants_side = match self.side {
            Side::Nothing => false,
            Side::Moves => game.lists_moves(),
            Side::Coach | Side::Lesson => true,
        };
        let mut area = area;
        if has_room && wants_side {
            let [main, side] = Layout::horizontal([Min(0), Length(width)]).areas(area);
            self.side_panel(side, buf);
            area = main;
        }
        let area = ui.framed(area, buf);
        let board = if ui.is_compact || area.height < ROOMY_HEIGHT {
            self.tight_phrases(!has_room, area, buf)
        } else {
            self.roomy_phrases(!has_room, area, buf)
        };
        let played: Vec<Move> = self.round.history.played().map(|(_, chosen)| chosen).collect();
        let showing = Showing {
            players: Some(self.round.sitters()),
            played: &played,
            marked: self.pane.marked,
            last: self.last_move(),
            moving: self.pane.motion.moving(ui.now),
        };
        game.render(showing, self.is_coached(), board, buf, ui);
        if let Some(through) = self.pane.motion.cheering(ui.now) {
            Confetti { ui, through }.render(board, buf);
        }
    }
}

impl<'a> Scene<'a> {
    pub(crate) fn new(ui: &'a Ui, round: &'a Round, pane: Pane) -> Self {
        let narration = round.history.played().next_back().map(|last| round.told(last)).unwrap_or_default();
        Self { ui, round, pane, narration, message: None, status: round.status(), side: Side::Moves, is_review: false }
    }

    /// The last move, and the colour of whoever made it.
    fn last_move(&self) -> Option<(Move, Role)> {
        let (position, chosen) = self.round.history.played().next_back().filter(|_| !self.is_review)?;
        Some((chosen, self.round.sitter(position.turn()).role))
    }

    fn is_coached(&self) -> bool {
        matches!(self.side, Side::Coach) && !self.round.is_over()
    }

    /// Like [`Self::roomy_phrases`], it returns the room left for the board.
    fn tight_phrases(&self, lacks_side: bool, area: Rect, buf: &mut Buffer) -> Rect {
        let (ui, game) = (self.ui, self.round.game());
        let mut notes = self.notes(area.width, lacks_side);
        let rows = if lacks_side && self.is_coached() {
            (area.height.saturating_sub(1) / 3).max(3)
        } else {
            cells(notes.len()).clamp(2, 3)
        };
        if self.message.is_none() && notes.is_empty() {
            notes = ui.by_sentence(&game.rules(), Role::Muted, area.width);
        }
        let rows = if ui.is_compact && !self.is_review { rows } else { cells(notes.len()).min(rows) };
        let [top, board, narration, below] = Layout::vertical([Length(1), Min(0), Length(1), Length(rows)]).areas(area);
        ui.bold(game.remaining(), Role::Text).render(top, buf);
        self.status_line().into_right_aligned_line().render(top, buf);
        Clipped::line(self.narration_line()).centred().render(narration, buf);
        Clipped::new(notes).centred().render(below, buf);
        board
    }

    fn roomy_phrases(&self, lacks_side: bool, area: Rect, buf: &mut Buffer) -> Rect {
        let (ui, game) = (self.ui, self.round.game());
        let figure_rows = if area.height >= HEIGHT_FOR_A_FIGURE && !ui.skin.ascii { Figure::HEIGHT } else { 0 };
        let mut heading = vec![ui.bold(game.remaining(), Role::Text).into()];
        heading.extend(ui.by_sentence(&game.rules(), Role::Muted, area.width));
        let (heading_rows, notes) = (cells(heading.len()).min(3), self.notes(area.width, lacks_side));
        let [above, board, below] = Layout::vertical([
            Length(figure_rows + heading_rows + 1),
            Min(0),
            Length(2 + cells(notes.len()).clamp(2, 5)),
        ])
        .areas(area);
        let figure = Figure { text: &game.pieces().to_string(), style: ui.skin.style(Role::Text) };
        figure.render(part(above, 0, 0, area.width, figure_rows), buf);
        Clipped::new(heading).centred().render(part(above, 0, figure_rows, area.width, heading_rows), buf);
        Clipped::line(self.narration_line()).centred().render(row(below, 0), buf);
        Clipped::line(self.status_line()).centred().render(row(below, 1), buf);
        Clipped::new(notes).centred().render(part(below, 0, 2, area.width, below.height), buf);
        board
    }

    fn narration_line(&self) -> Span<'static> {
        self.ui.span(&self.narration, self.last_move().map_or(Role::Text, |(_, role)| role))
    }

    fn status_line(&self) -> Span<'static> {
        let role = match self.round.game().outcome() {
            None if self.round.awaits_human() => return self.ui.bold(&self.status, Role::Accent),
            None => return self.ui.span(&self.status, Role::Muted),
            Some(Outcome::Drawn) => Role::Text,
            Some(Outcome::Won(seat)) if self.round.setup.mode != Mode::Solo => self.round.sitter(seat).role,
            Some(Outcome::Won(seat)) if seat == self.round.you => Role::Good,
            Some(Outcome::Won(_)) => Role::Bad,
        };
        Span::styled(format!(" {} ", self.status), self.ui.skin.style(role).reversed().bold())
    }

    /// The message and, where there is no side panel, the coach's gist.
    fn notes(&self, width: u16, lacks_side: bool) -> Vec<Line<'static>> {
        let mut lines = match self.message {
            Some(Message::Plain(_)) if lacks_side && self.is_coached() => Vec::new(),
            Some(Message::Plain(text)) => self.ui.wrapped(text, Role::Text, width),
            Some(Message::Good(text)) => self.ui.wrapped(text, Role::Good, width),
            Some(Message::Bad(text)) => self.ui.wrapped(text, Role::Bad, width),
            None => Vec::new(),
        };
        if lacks_side && self.is_coached() {
            lines.extend(coach::gist(self.ui, self.round.game(), width));
            lines.extend(self.ui.wrapped(
                &self.round.game().analysis().explanation.reasons.join(" "),
                Role::Text,
                width,
            ));
        }
        lines
    }

    fn side_panel(&self, mut area: Rect, buf: &mut Buffer) {
        let (ui, width) = (self.ui, area.width.saturating_sub(PANEL_SIDES));
        if self.is_coached() {
            area = self.section("Coach", coach::lines(ui, self.round.game(), Some(self), width), area, buf);
        }
        if self.is_coached() || matches!(self.side, Side::Lesson) {
            let lesson = lesson_for(self.round);
            area = self.section(&lesson.title, ui.wrapped(&lesson.text, Role::Text, width), area, buf);
        }
        self.moves(ui.panel("Moves", area, buf), buf);
    }

    /// Returns the room under it.
    fn section(&self, title: &str, lines: Vec<Line>, area: Rect, buf: &mut Buffer) -> Rect {
        let (ui, needed) = (self.ui, cells(lines.len()) + 2);
        let height = if needed + LEAST_PANEL_HEIGHT <= area.height { needed } else { area.height };
        let panel = part(area, 0, 0, area.width, height);
        Clipped::new(lines).render(ui.panel(title, panel, buf), buf);
        if needed > height {
            let more = Line::from(vec![
                ui.bold(format!(" {}", ui.keys.key(Action::Explain)), Role::Accent),
                ui.span(" more ", Role::Muted),
            ]);
            let width = cells(more.width());
            let covered = part(panel, panel.width.saturating_sub(width + 2), height.saturating_sub(1), width, 1);
            more.render(covered, buf);
            ui.target(covered, Target::Action(Action::Explain));
        }
        part(area, 0, height, area.width, area.height)
    }

    fn moves(&self, area: Rect, buf: &mut Buffer) {
        let (ui, played) = (self.ui, self.round.history.played().enumerate());
        let hidden = played.len().saturating_sub(area.height.into());
        let item = |(index, (position, chosen)): (usize, (&Position, Move))| {
            let Sitter { name, role, .. } = self.round.sitter(position.turn());
            let (number, brief) = (format!("{:2} ", index + 1), format!(" {}", position.brief(chosen)));
            Line::from(vec![
                ui.span(number, Role::Muted),
                ui.span(format!("{name:9}"), role),
                ui.span(brief, Role::Text),
            ])
        };
        List::new(played.skip(hidden).map(item)).render(area, buf);
        if self.round.history.at() == 0 {
            ui.span("None yet.", Role::Muted).render(area, buf);
        }
    }
}
