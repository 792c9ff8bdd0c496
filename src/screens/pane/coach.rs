//! The coach: who is winning, why, the picture of it, and what each move is worth.

use ratatui::text::{Line, Span};

use super::scene::Scene;
use crate::{
    games::{
        coins::{
            Money, {self},
        },
        nim::{
            Period, {self},
        },
    },
    play::any::{AnyGame, AnyMove},
    rules::{Game, Picture, Playable, Value},
    ui::{Ui, theme::Role},
};

const MOST_LISTED: usize = 5;

pub(crate) fn lines(ui: &Ui, game: &AnyGame, scene: Option<&Scene>, width: u16) -> Vec<Line<'static>> {
    let (explanation, value) = (game.explain(), game.value());
    let mover = scene.map_or("The player to move", |scene| scene.round.name(game.turn()));
    let outlook = match value {
        1.. => "can force a win",
        0 => "can force a tie",
        _ => "cannot force a win",
    };
    let picture = match &explanation.picture {
        Picture::Nim(picture) => nim_picture(ui, picture, width),
        Picture::Coins(picture) => coins_picture(ui, picture),
    };
    let mut parts = vec![
        ui.wrapped(&format!("{mover} {outlook}."), role_of(value), width),
        picture,
        ui.wrapped(&explanation.reasons.join(" "), Role::Text, width),
        values(ui, game, scene.and_then(|scene| scene.marked), width),
    ];
    if let (AnyGame::Coins(coins), None) = (game, scene) {
        parts.push(ui.wrapped(&format!("The line: {}", Money::line(coins.coins())), Role::Muted, width));
    }
    parts.retain(|part| !part.is_empty());
    parts.join(&Line::default())
}

/// Every move's value on one line, if they fit.
pub(crate) fn gist(ui: &Ui, game: &AnyGame, width: u16) -> Option<Line<'static>> {
    let part = |(option, value)| {
        ui.span(format!(" {} {} ", game.notation(option).to_uppercase(), game.verdict(value)), role_of(value))
    };
    let is_clear =
        |line: &Line| line.width() <= width.into() && !game.moves().any(|option| game.notation(option).contains(' '));
    Some(game.values().into_iter().map(part).collect()).filter(is_clear)
}

fn role_of(value: Value) -> Role {
    [Role::Bad, Role::Text, Role::Good][(value.signum() + 1) as usize]
}

/// Every move's value; where there are many, the marked move, the winning ones, and a word for the rest.
fn values(ui: &Ui, game: &AnyGame, marked: Option<AnyMove>, width: u16) -> Vec<Line<'static>> {
    let all = game.values();
    let is_listed =
        |&&(option, value): &&(AnyMove, Value)| all.len() <= MOST_LISTED || value > 0 || Some(option) == marked;
    let mut lines = Vec::new();
    for &(option, value) in all.iter().filter(is_listed) {
        let name = match option {
            AnyMove::Coins(end) => format!("{:5}", end.word()),
            AnyMove::Nim(_) if game.describe(option).len() > 2 => game.describe(option),
            AnyMove::Nim(_) => format!("take {}", game.describe(option)),
        };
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

fn coins_picture(ui: &Ui, picture: &coins::Picture) -> Vec<Line<'static>> {
    let Some([odd, even]) = picture.places else { return Vec::new() };
    vec![ui.bold(format!("odd {}  v  even {}", Money(odd), Money(even)), Role::Accent).into()]
}

fn nim_picture(ui: &Ui, picture: &nim::Picture, width: u16) -> Vec<Line<'static>> {
    match picture {
        &nim::Picture::Groups { size, groups, spare, kept } => {
            let whole = (0..groups).map(|_| "●".repeat(size as usize));
            let parts: Vec<String> =
                ["○".repeat(spare as usize)].into_iter().chain(whole).chain(["×".repeat(kept as usize)]).collect();
            ui.wrapped(parts.join(" ").trim(), Role::Token, width)
        }
        nim::Picture::NimSum { heaps } => columns(ui, heaps, heaps),
        nim::Picture::MisereEnd { heaps, values } => {
            let count = |wanted: fn(u64) -> bool| values.iter().filter(|&&value| wanted(value)).count();
            let (ones, larger) = if heaps == values {
                ("lone tokens", "larger heaps")
            } else {
                ("heaps of value 1", "of greater value")
            };
            [(count(|value| value == 1), ones), (count(|value| value > 1), larger)]
                .map(|(count, name)| ui.bold(format!("{name}: {count}"), Role::Accent).into())
                .into()
        }
        nim::Picture::Grundy { strip, period, heaps, values } if heaps.len() == 1 || width > 40 => {
            let mut lines = grundy_strip(ui, strip, *period, heaps, width);
            lines.extend(if heaps.len() > 1 { columns(ui, heaps, values) } else { Vec::new() });
            lines
        }
        nim::Picture::Grundy { heaps, values, period, .. } => {
            [columns(ui, heaps, values), period_note(ui, *period, width)].concat()
        }
    }
}

/// Values in binary, one above another, with the columns that hold an odd number of 1s picked out.
fn columns(ui: &Ui, heaps: &[u64], values: &[u64]) -> Vec<Line<'static>> {
    let sum = values.iter().fold(0, |sum, value| sum ^ value);
    let bits = values.iter().max().map_or(0, |largest| largest.max(&1).ilog2()) + 1;
    let row = |name: String, value: u64, role| {
        let bit = |bit: u32| match (value >> bit & 1, sum >> bit & 1) {
            (1, 1) => ui.bold(" 1", Role::Accent),
            (1, _) => ui.span(" 1", Role::Text),
            _ => ui.span(" 0", Role::Muted),
        };
        [ui.span(format!("{name:>9} │"), role)].into_iter().chain((0..bits).rev().map(bit)).collect::<Line>()
    };
    let name = |heap: u64, value: u64| if heaps == values { heap.to_string() } else { format!("{heap} → {value}") };
    let mut lines: Vec<Line> = heaps
        .iter()
        .zip(values)
        .filter(|(heap, _)| **heap > 0)
        .map(|(&heap, &value)| row(name(heap, value), value, Role::Text))
        .collect();
    lines.push(row("nim-sum".into(), sum, Role::Accent));
    lines
}

/// The last rows of the table of values, a period to a row where that fits, so that the repeat lines up.
fn grundy_strip(ui: &Ui, strip: &[u64], period: Option<Period>, heaps: &[u64], width: u16) -> Vec<Line<'static>> {
    const MOST_ROWS: usize = 4;
    let pitch = strip.iter().max().map_or(1, |largest| largest.to_string().len()) + 1;
    let room = (usize::from(width).saturating_sub(3) / pitch).max(1);
    let per_row = period
        .map(|period| period.length as usize)
        .filter(|&length| length <= room)
        .map_or(room.min(10), |length| length * (room.min(10) / length).max(1));
    let cell = |heap: usize| {
        let style = if heaps.contains(&(heap as u64)) {
            ui.skin.marked()
        } else {
            ui.skin.style(if strip[heap] == 0 { Role::Good } else { Role::Text })
        };
        [Span::raw(" "), Span::styled(format!("{:1$}", strip[heap], pitch - 1), style)]
    };
    let starts = (0..strip.len()).step_by(per_row).skip(strip.len().div_ceil(per_row).saturating_sub(MOST_ROWS));
    let row = |start: usize| {
        [ui.span(format!("{start:2}:"), Role::Muted)]
            .into_iter()
            .chain((start..strip.len().min(start + per_row)).flat_map(cell))
            .collect()
    };
    starts.map(row).chain(period_note(ui, period, width)).collect()
}

fn period_note(ui: &Ui, period: Option<Period>, width: u16) -> Vec<Line<'static>> {
    ui.wrapped(&period.map_or("no period found".into(), |period| period.to_string()), Role::Muted, width)
}
