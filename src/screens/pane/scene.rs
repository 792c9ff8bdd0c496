//! A scene is all that is shown of a game in progress: the table with its board, and a few lines of text below it.
//!
//! A screen makes the usual scene with [`Scene::new`], and then changes whichever fields it needs to. This file draws
//! the text, and `table.rs` draws the table.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    text::{Line, Span},
    widgets::Widget,
};

use super::{Message, Notebook, Pane, coach, opponent::Character};
use crate::{
    play::round::{Mode, Round},
    rules::Outcome,
    text::capitalised,
    ui::{
        Ui,
        geometry::{cells, middle},
        theme::Role,
        widgets::Clipped,
    },
};

const WIDEST_TEXT: u16 = 110;
const USUAL_TEXT_ROWS: u16 = 3;
const TALL_TEXT_ROWS: u16 = 5;
const HEIGHT_FOR_USUAL_TEXT: u16 = 17;
const HEIGHT_FOR_TALL_TEXT: u16 = 28;

pub(crate) struct Scene<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) round: &'a Round,
    pub(crate) pane: Pane,
    pub(crate) is_coached: bool,
    /// A screen turns this off when the marked move is the one that matters, as the move before it would distract.
    pub(crate) shows_last_move: bool,
    /// The character that the computer plays as, and its remark.
    pub(crate) opponent: Option<(&'static Character, &'a str)>,
    /// Whether the face stays even if the pieces must be smaller, because the opponent is new to the player.
    pub(crate) keeps_face: bool,
    /// Text that is drawn in large letters beside the opponent.
    pub(crate) banner: Option<(&'a str, Role)>,
    /// Usually this says what is left on the board.
    pub(crate) heading: String,
    /// Usually this says what the last move was.
    pub(crate) narration: String,
    /// Usually this says whose turn it is, or how the game ended.
    pub(crate) status: Span<'static>,
    pub(crate) message: Option<&'a Message>,
    /// A line that is shown under the rules, if there is room for it.
    pub(crate) caution: Option<&'a str>,
    /// This is drawn only while it is open.
    pub(crate) notebook: Option<&'a Notebook>,
}

impl<'a> Scene<'a> {
    pub(crate) fn new(ui: &'a Ui, round: &'a Round, pane: Pane) -> Self {
        let last_move = round.history.played().next_back();
        Self {
            ui,
            round,
            pane,
            is_coached: false,
            shows_last_move: true,
            opponent: None,
            keeps_face: false,
            banner: None,
            heading: capitalised(&round.game().remaining()),
            narration: last_move.map(|last| round.describe_move(last)).unwrap_or_default(),
            status: status(round, ui),
            message: None,
            caution: None,
            notebook: None,
        }
    }

    pub(super) fn shows_coach(&self) -> bool {
        self.is_coached && !self.round.is_over()
    }

    pub(super) fn focused_notebook(&self) -> Option<&Notebook> {
        self.notebook.filter(|notebook| notebook.has_focus())
    }

    /// The coach's reasons, under its verdict. A good or a bad message takes the place of the verdict.
    fn text_with_coach(&self, width: u16) -> Vec<Line<'static>> {
        let ui = self.ui;
        let game = self.round.game();
        let mut lines = match self.message {
            Some(Message::Plain(_)) | None => Vec::new(),
            Some(message) => message.lines(width, ui),
        };
        if lines.is_empty() {
            lines.push(coach::verdict(self.round, self.pane.marked(game), width, ui));
        }
        let reasons = game.analysis().explanation.reasons.join(" ");
        lines.extend(ui.by_sentence(&reasons, Role::Text, width));
        lines
    }

    /// The message, the rules and the caution. A compact window has room for only the message or the rules.
    fn text_without_coach(&self, width: u16) -> Vec<Line<'static>> {
        let ui = self.ui;
        let mut lines = self.message.map(|message| message.lines(width, ui)).unwrap_or_default();
        if ui.is_compact && !lines.is_empty() {
            return lines;
        }
        lines.extend(ui.by_sentence(&self.round.game().rules(), Role::Muted, width));
        if let Some(caution) = self.focused_notebook().map(Notebook::advice).or(self.caution)
            && !ui.is_compact
            && lines.len() < USUAL_TEXT_ROWS.into()
        {
            lines.push(ui.span(caution, Role::Muted).into());
        }
        lines
    }

    /// How many rows the text gets. Where there is room the number is fixed, so that the table keeps its size from
    /// move to move.
    fn text_rows(&self, lines: u16, height: u16) -> u16 {
        if self.ui.is_compact && self.shows_coach() {
            let most = (height / 3).max(USUAL_TEXT_ROWS + 1);
            lines.clamp(USUAL_TEXT_ROWS, most)
        } else if height < HEIGHT_FOR_USUAL_TEXT {
            lines.clamp(2, USUAL_TEXT_ROWS)
        } else if height < HEIGHT_FOR_TALL_TEXT {
            USUAL_TEXT_ROWS
        } else {
            TALL_TEXT_ROWS
        }
    }
}

impl Widget for Scene<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let width = if self.ui.is_compact { area.width } else { (area.width - 2).min(WIDEST_TEXT) };
        let text = if self.shows_coach() { self.text_with_coach(width) } else { self.text_without_coach(width) };
        let rows = self.text_rows(cells(text.len()), area.height);
        let [table, below] = Layout::vertical([Min(0), Length(rows)]).areas(area);
        self.table(table, buf);
        Clipped::new(text).centred().render(middle(below, width, rows), buf);
    }
}

/// Whose turn it is, or how the game ended.
fn status(round: &Round, ui: &Ui) -> Span<'static> {
    match round.game().outcome() {
        None if round.awaits_human() => ui.bold(round.status(), Role::Accent),
        None => ui.span(round.status(), Role::Muted),
        Some(_) => {
            let style = ui.skin.style(result_role(round)).reversed().bold();
            Span::styled(format!(" {} ", round.status()), style)
        }
    }
}

/// The colour of a game's result. Against the computer it is good or bad, and otherwise it is the winner's colour.
pub(crate) fn result_role(round: &Round) -> Role {
    match round.game().outcome() {
        Some(Outcome::Won(seat)) if round.setup.mode != Mode::Solo => round.seated_player(seat).role,
        Some(Outcome::Won(seat)) if seat == round.you => Role::Good,
        Some(Outcome::Won(_)) => Role::Bad,
        Some(Outcome::Drawn) | None => Role::Text,
    }
}
