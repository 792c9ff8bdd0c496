//! A board with its phrases and its side panel, for any game.

use ratatui::{layout::Rect, text::Line};

use super::{coach, coins, message::Message, motion::Motion, nim};
use crate::{
    play::{
        any::{AnyGame, AnyMove, Kind},
        catalog::lesson_for,
        round::{Mode, Round},
    },
    rules::{Game, Outcome, Playable, Seat},
    screens::{canvas::Canvas, sprite},
    ui::{area::Area, drawn::Target, geometry::cells, keys::Action, theme::Role},
};

const WIDTH_FOR_A_SIDE: u16 = 76;

#[derive(Clone, Copy)]
pub(crate) enum Side {
    Nothing,
    Moves,
    Coach,
    /// A stage's lesson, once it is over.
    Lesson,
}

pub(crate) struct Scene<'a> {
    pub(crate) round: &'a Round,
    pub(crate) marked: Option<AnyMove>,
    pub(crate) motion: Motion,
    /// What has just happened.
    pub(crate) narration: String,
    pub(crate) message: Option<Message>,
    pub(crate) status: String,
    pub(crate) side: Side,
    /// In a review the marked move is the one that matters, and the move before it would only distract.
    pub(crate) is_review: bool,
}

impl<'a> Scene<'a> {
    pub(crate) fn still(round: &'a Round) -> Self {
        let narration = round.history.played().next_back().map(|last| round.told(last)).unwrap_or_default();
        Self {
            round,
            marked: None,
            motion: Motion::default(),
            narration,
            message: None,
            status: round.status(),
            side: Side::Moves,
            is_review: false,
        }
    }

    pub(crate) fn role(&self, seat: Seat) -> Role {
        if seat == self.round.you { Role::You } else { Role::Rival }
    }

    /// The last move, and the colour of whoever made it.
    pub(crate) fn last_move(&self) -> Option<(AnyMove, Role)> {
        let (position, chosen) = self.round.history.played().next_back().filter(|_| !self.is_review)?;
        Some((chosen, self.role(position.turn())))
    }

    pub(crate) fn is_coached(&self) -> bool {
        matches!(self.side, Side::Coach) && !self.round.is_over()
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let width = if matches!(self.side, Side::Moves) { (area.width / 5).max(26) } else { (area.width / 4).max(29) };
        let hides_coins = |width: u16| match self.round.game() {
            AnyGame::Coins(game) => !coins::fits(game, width.saturating_sub(4)),
            AnyGame::Nim(_) => false,
        };
        let has_room = area.width >= WIDTH_FOR_A_SIDE
            && !canvas.is_compact()
            && (!self.is_coached() || !hides_coins(area.width - width) || hides_coins(area.width));
        // A line of coins wants the width, and its piles already show the moves.
        let wants_side = match self.side {
            Side::Nothing => false,
            Side::Moves => self.round.game().kind() == Kind::Nim,
            Side::Coach | Side::Lesson => true,
        };
        if has_room && wants_side {
            self.side_panel(canvas, area.cut_right(width));
        }
        let mut area = canvas.frame(area, "");
        if canvas.is_compact() || area.height < 17 {
            self.tight_phrases(canvas, &mut area, !has_room);
        } else {
            self.roomy_phrases(canvas, &mut area, !has_room);
        }
        match self.round.game() {
            AnyGame::Nim(game) => nim::draw(canvas, area, self, game),
            AnyGame::Coins(game) => coins::draw(canvas, area, self, game),
        }
        if let Some(through) = self.motion.cheering(canvas.shared.clock.now) {
            sprite::confetti(canvas, area, through);
        }
    }

    fn tight_phrases(&self, canvas: &mut Canvas, area: &mut Rect, lacks_side: bool) {
        let top = area.cut_top(1);
        canvas.left(top, canvas.bold(self.round.game().remaining(), Role::Text));
        canvas.right(top, self.status_line(canvas));
        let mut notes = self.notes(canvas, area.width, lacks_side);
        let rows =
            if lacks_side && self.is_coached() { (area.height / 3).max(3) } else { cells(notes.len()).clamp(2, 3) };
        if self.message.is_none() && notes.is_empty() {
            notes = canvas.by_sentence(&self.round.game().rules(), Role::Muted, area.width);
        }
        let rows = if canvas.is_compact() && !self.is_review { rows } else { cells(notes.len()).min(rows) };
        canvas.centred_lines(area.cut_bottom(rows), &notes);
        canvas.centre(area.cut_bottom(1), self.narration_line(canvas));
    }

    fn roomy_phrases(&self, canvas: &mut Canvas, area: &mut Rect, lacks_side: bool) {
        let game = self.round.game();
        if area.height >= 36 && !canvas.skin.ascii {
            sprite::figure(
                canvas,
                area.cut_top(sprite::FIGURE_HEIGHT),
                &game.pieces().to_string(),
                canvas.skin.style(Role::Text),
            );
        }
        canvas.centre(area.cut_top(1), canvas.bold(game.remaining(), Role::Text));
        let rules = canvas.by_sentence(&game.rules(), Role::Muted, area.width);
        canvas.centred_lines(area.cut_top(cells(rules.len()).min(2)), &rules);
        area.cut_top(1);
        let notes = self.notes(canvas, area.width, lacks_side);
        canvas.centred_lines(area.cut_bottom(cells(notes.len()).clamp(2, 5)), &notes);
        canvas.centre(area.cut_bottom(1), self.status_line(canvas));
        canvas.centre(area.cut_bottom(1), self.narration_line(canvas));
    }

    fn narration_line(&self, canvas: &Canvas) -> Line<'static> {
        canvas.span(&self.narration, self.last_move().map_or(Role::Text, |(_, role)| role)).into()
    }

    fn status_line(&self, canvas: &Canvas) -> Line<'static> {
        let role = match self.round.game().outcome() {
            None if self.round.awaits_human() => return canvas.bold(&self.status, Role::Accent).into(),
            None => return canvas.span(&self.status, Role::Muted).into(),
            Some(Outcome::Drawn) => Role::Text,
            Some(Outcome::Won(seat)) if self.round.setup.mode != Mode::Solo => self.role(seat),
            Some(Outcome::Won(seat)) => {
                if seat == self.round.you {
                    Role::Good
                } else {
                    Role::Bad
                }
            }
        };
        Line::styled(format!(" {} ", self.status), canvas.skin.style(role).reversed().bold())
    }

    /// The message and, where there is no side panel, the coach's gist.
    fn notes(&self, canvas: &Canvas, width: u16, lacks_side: bool) -> Vec<Line<'static>> {
        let mut lines = match &self.message {
            Some(Message::Plain(_)) if lacks_side && self.is_coached() => Vec::new(),
            Some(Message::Plain(text)) => canvas.wrapped(text, Role::Text, width),
            Some(Message::Good(text)) => canvas.wrapped(text, Role::Good, width),
            Some(Message::Bad(text)) => canvas.wrapped(text, Role::Bad, width),
            None => Vec::new(),
        };
        if lacks_side && self.is_coached() {
            lines.extend(coach::gist(canvas.ui, self.round.game(), width));
            lines.extend(canvas.wrapped(&self.round.game().explain().reasons.join(" "), Role::Text, width));
        }
        lines
    }

    fn side_panel(&self, canvas: &mut Canvas, mut area: Rect) {
        let width = area.width.saturating_sub(4);
        let mut section = |canvas: &mut Canvas, title: &str, lines: &[Line]| {
            // What would be left is not worth a panel of its own.
            let height = Some(cells(lines.len()) + 2).filter(|height| height + 4 <= area.height).unwrap_or(area.height);
            let mut panel = area.cut_top(height);
            let room = canvas.panel(panel, title);
            canvas.lines(room, lines);
            if lines.len() > room.height.into() {
                let more = vec![
                    canvas.bold(format!(" {}", Action::Explain.key()), Role::Accent),
                    canvas.span(" more ", Role::Muted),
                ];
                let place = canvas.right(panel.cut_bottom(1).inset(2, 0), more);
                canvas.target(place, Target::Action(Action::Explain));
            }
        };
        if self.is_coached() {
            section(canvas, "Coach", &coach::lines(canvas.ui, self.round.game(), Some(self), width));
        }
        if self.is_coached() || matches!(self.side, Side::Lesson) {
            let lesson = lesson_for(self.round);
            section(canvas, &lesson.title, &canvas.wrapped(&lesson.text, Role::Text, width));
        }
        self.moves(canvas, area);
    }

    fn moves(&self, canvas: &mut Canvas, area: Rect) {
        let room = canvas.panel(area, "Moves");
        let played = self.round.history.played().enumerate();
        let hidden = played.len().saturating_sub(room.height.into());
        for (y, (number, (position, chosen))) in (0..).zip(played.skip(hidden)) {
            let name = canvas.span(format!("{:9}", self.round.name(position.turn())), self.role(position.turn()));
            let taken = match (position, chosen) {
                (AnyGame::Nim(nim), AnyMove::Nim(take)) if nim.heaps().len() > 1 => {
                    format!(" {} from {}", take.count, take.heap + 1)
                }
                _ => format!(" {}", position.describe(chosen).replace(" from the", ",")),
            };
            canvas.left(
                room.row(y),
                vec![canvas.span(format!("{:2} ", number + 1), Role::Muted), name, canvas.span(taken, Role::Text)],
            );
        }
        if self.round.history.at() == 0 {
            canvas.left(room, canvas.span("None yet.", Role::Muted));
        }
    }
}
