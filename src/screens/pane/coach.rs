//! The coach: who is winning, why, the picture of it, and what each move is worth.

use ratatui::text::Line;

use super::{Move, Position, scene::Scene};
use crate::{
    rules::Value,
    ui::{Ui, theme::Role},
};

const MOST_LISTED: usize = 5;

/// `scene` is the board that it stands beside, if there is one.
pub(crate) fn lines(ui: &Ui, game: &Position, scene: Option<&Scene>, width: u16) -> Vec<Line<'static>> {
    let (explanation, value) = (&game.analysis().explanation, game.value());
    let mover = scene.map_or("The player to move", |scene| scene.round.name(game.turn()));
    let outlook = match value {
        1.. => "can force a win",
        0 => "can force a tie",
        _ => "cannot force a win",
    };
    let mut parts = vec![
        ui.wrapped(&format!("{mover} {outlook}."), role_of(value), width),
        game.diagram(width, ui),
        ui.wrapped(&explanation.reasons.join(" "), Role::Text, width),
        values(ui, game, scene.and_then(|scene| scene.pane.marked), width),
    ];
    if scene.is_none() {
        parts.push(ui.wrapped(&format!("{}.", game.layout()), Role::Muted, width));
    }
    parts.retain(|part| !part.is_empty());
    parts.join(&Line::default())
}

/// Every move's value on one line, if they fit.
pub(crate) fn gist(ui: &Ui, game: &Position, width: u16) -> Option<Line<'static>> {
    let part = |(option, value)| {
        ui.span(format!(" {} {} ", game.notation(option).to_uppercase(), game.verdict(value)), role_of(value))
    };
    let is_clear = |line: &Line| {
        line.width() <= width.into()
            && !game.analysis().values.iter().any(|&(option, _)| game.notation(option).contains(' '))
    };
    Some(game.analysis().values.iter().copied().map(part).collect()).filter(is_clear)
}

fn role_of(value: Value) -> Role {
    [Role::Bad, Role::Text, Role::Good][(value.signum() + 1) as usize]
}

/// Every move's value; where there are many, the marked move, the winning ones, and a word for the rest.
fn values(ui: &Ui, game: &Position, marked: Option<Move>, width: u16) -> Vec<Line<'static>> {
    let all = &game.analysis().values;
    let is_listed =
        |&&(option, value): &&(Move, Value)| all.len() <= MOST_LISTED || value > 0 || Some(option) == marked;
    let mut lines = Vec::new();
    for &(option, value) in all.iter().filter(is_listed) {
        let name = game.label(option);
        let (pointer, sign) =
            (if Some(option) == marked { '▸' } else { ' ' }, ['✗', '=', '✓'][(value.signum() + 1) as usize]);
        let name = ui.span(format!("{pointer}{name} "), Role::Text);
        let verdict = ui.span(format!("{sign} {}", game.verdict(value)), role_of(value));
        if name.width() + verdict.width() <= width.into() {
            lines.push(vec![name, verdict].into());
        } else {
            lines.extend([name.into(), verdict.into()]);
        }
    }
    if !all.iter().all(|option| is_listed(&option)) {
        lines.extend(ui.wrapped(
            if lines.is_empty() { "Every move loses." } else { " Every other move loses." },
            Role::Muted,
            width,
        ));
    }
    lines
}
