//! The coach: who is winning, why, the picture of it, and what each move is worth.

use ratatui::text::{Line, Span};

use super::{Move, Position};
use crate::{
    play::round::Round,
    rules::Value,
    text::capitalised,
    ui::{Ui, theme::Role},
};

const MOST_LISTED: usize = 5;

fn outlook(mover: &str, value: Value) -> String {
    match value {
        1.. => format!("{mover} can force a win."),
        0 => format!("{mover} can force a tie."),
        _ => format!("{mover} cannot force a win."),
    }
}

/// Who is winning, and what the marked move would do. Where only one fits, it is the move.
pub(super) fn verdict(round: &Round, marked: Option<Move>, width: u16, ui: &Ui) -> Line<'static> {
    let game = round.game();
    let mut line = Line::from(ui.bold(outlook(round.name(game.turn()), game.value()), role_of(game.value())));
    if let Some(&(option, value)) = game.analysis().values.iter().find(|&&(option, _)| Some(option) == marked) {
        line.extend([Span::raw("   "), ui.span(worth(game, option, value), role_of(value))]);
        if line.width() > width.into() {
            line.spans.drain(..2);
        }
    }
    line
}

/// All that the coach knows.
pub(crate) fn page(game: &Position, width: u16, ui: &Ui) -> Vec<Line<'static>> {
    let explanation = &game.analysis().explanation;
    let mut parts = vec![
        ui.wrapped(
            &format!("{}. {}", game.layout(), outlook("The player to move", game.value())),
            role_of(game.value()),
            width,
        ),
        ui.wrapped(&explanation.reasons.join(" "), Role::Text, width),
        values(ui, game, width),
        ui.wrapped(&explanation.theory.join(" "), Role::Text, width),
        game.diagram(width, ui),
    ];
    parts.retain(|part| !part.is_empty());
    parts.join(&Line::default())
}

/// `✓ Taking 2 wins.`
fn worth(game: &Position, option: Move, value: Value) -> String {
    let sign = ['✗', '=', '✓'][(value.signum() + 1) as usize];
    format!("{sign} {} {}.", capitalised(&game.doing(option)), game.verdict(value))
}

fn role_of(value: Value) -> Role {
    [Role::Bad, Role::Text, Role::Good][(value.signum() + 1) as usize]
}

/// Every move's value; where there are many, the winning ones and a word for the rest.
fn values(ui: &Ui, game: &Position, width: u16) -> Vec<Line<'static>> {
    let all = &game.analysis().values;
    let listed = all.iter().filter(|&&(_, value)| all.len() <= MOST_LISTED || value > 0);
    let line = |&(option, value): &(Move, Value)| ui.wrapped(&worth(game, option, value), role_of(value), width);
    let mut lines: Vec<Line> = listed.clone().flat_map(line).collect();
    if listed.count() < all.len() {
        lines.push(
            ui.span(if lines.is_empty() { "Every move loses." } else { "Every other move loses." }, Role::Muted).into(),
        );
    }
    lines
}
