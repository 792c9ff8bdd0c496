//! Puts the coach's analysis into lines of text: who is winning, why, and what each move is worth.

use ratatui::text::{Line, Span};

use crate::{
    play::round::Round,
    rules::{Move, Position, Value},
    text::capitalised,
    ui::{Ui, theme::Role},
};

/// In a position with more moves than this, only the winning moves are listed.
const MOST_LISTED: usize = 5;

/// One line that says who is winning and what the marked move is worth. If both do not fit, it has only the move.
pub(super) fn verdict(round: &Round, marked: Option<Move>, width: u16, ui: &Ui) -> Line<'static> {
    let game = round.game();
    let mover = round.name(game.turn());
    let who_wins = ui.bold(outlook(mover, game.value()), role_of(game.value()));
    let marked_with_value = game.analysis().values.iter().find(|&&(option, _)| Some(option) == marked);
    let Some(&(option, value)) = marked_with_value else {
        return who_wins.into();
    };
    let about_the_move = ui.span(worth(game, option, value), role_of(value));
    let both = Line::from(vec![who_wins, Span::raw("   "), about_the_move.clone()]);
    if both.width() > width.into() { about_the_move.into() } else { both }
}

/// Everything that the coach knows about a position, as paragraphs with blank lines between them.
pub(crate) fn page(game: &Position, width: u16, ui: &Ui) -> Vec<Line<'static>> {
    let explanation = &game.analysis().explanation;
    let summary = format!("{}. {}", game.layout(), outlook("The player to move", game.value()));
    let mut paragraphs = vec![
        ui.wrapped(&summary, role_of(game.value()), width),
        ui.wrapped(&explanation.reasons.join(" "), Role::Text, width),
        list_of_moves(game, width, ui),
        ui.wrapped(&explanation.theory.join(" "), Role::Text, width),
        game.diagram(width, ui),
    ];
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join(&Line::default())
}

/// What each move is worth. Where there are many moves, one sentence covers all those that do not win.
fn list_of_moves(game: &Position, width: u16, ui: &Ui) -> Vec<Line<'static>> {
    let values = &game.analysis().values;
    let mut lines = Vec::new();
    let mut has_left_some_out = false;
    for &(option, value) in values {
        if values.len() <= MOST_LISTED || value > 0 {
            lines.extend(ui.wrapped(&worth(game, option, value), role_of(value), width));
        } else {
            has_left_some_out = true;
        }
    }
    if has_left_some_out {
        let the_rest = if lines.is_empty() { "Every move loses." } else { "Every other move loses." };
        lines.push(ui.span(the_rest, Role::Muted).into());
    }
    lines
}

fn outlook(mover: &str, value: Value) -> String {
    match value {
        1.. => format!("{mover} can be sure to win."),
        0 => format!("{mover} can be sure of a tie."),
        ..0 => format!("{mover} can be beaten."),
    }
}

/// What a move is worth, as a sentence: `✓ Taking 2 wins.`
fn worth(game: &Position, option: Move, value: Value) -> String {
    let sign = match value {
        1.. => '✓',
        0 => '=',
        ..0 => '✗',
    };
    format!("{sign} {} {}.", capitalised(&game.doing(option)), game.verdict(value))
}

fn role_of(value: Value) -> Role {
    match value {
        1.. => Role::Good,
        0 => Role::Text,
        ..0 => Role::Bad,
    }
}
