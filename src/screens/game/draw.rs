//! A game on its board, under the score.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::GameScreen;
use crate::{
    play::{catalog, progress::Score, round::Mode},
    screens::pane::{Pane, Scene, Side},
    ui::{Ui, theme::Role, widgets::Header},
};

pub(super) fn draw(screen: &GameScreen, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui) {
    let (round, Score { won, lost, drawn }) = (&screen.round, screen.score);
    let players = match round.setup.mode {
        Mode::Solo => format!("you v {}", round.setup.difficulty.title()),
        Mode::TwoPlayer => "two players".into(),
        Mode::Watch => format!("watching {}", round.setup.difficulty.title()),
    };
    let score = if screen.retry.is_some() { "retry".into() } else { format!("{won} – {lost}") };
    let score = if drawn > 0 { format!("{score}, {drawn} tied") } else { score };
    let aside = vec![ui.span(players + "  ", Role::Muted), ui.bold(score, Role::Text)];
    Header::new(ui, &[round.game().kind().title, &catalog::title(&round.setup)]).aside(aside).render(top, buf);
    let side = match screen.stage() {
        Some(_) if round.is_over() => Side::Lesson,
        _ if screen.coach => Side::Coach,
        _ => Side::Moves,
    };
    let status = if screen.is_paused && !round.is_over() { "Paused".into() } else { round.status() };
    let pane = Pane { marked: screen.pane.marked.filter(|_| round.awaits_human()), ..screen.pane };
    Scene { status, message: screen.message.as_ref(), side, ..Scene::new(ui, round, pane) }.render(body, buf);
}
