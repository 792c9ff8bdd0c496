//! The two screens of rows with values: before a game, and Settings.

use ratatui::{layout::Rect, text::Span};
use toml::Value;

use super::{Row, SetupScreen};
use crate::{
    play::{
        any::Kind,
        round::{Mode, Round},
    },
    rules::Playable,
    screens::{
        canvas::Canvas,
        chrome::header,
        game::draw::preview,
        settings::SettingsScreen,
        widgets::{field, list},
    },
    text::{capitalised, joined, printable},
    ui::{area::Area, drawn::Target, geometry::cells, keys::Action, theme::Role},
};

/// Writes a row's label, and returns the room for its value.
fn label(canvas: &mut Canvas, mut line: Rect, text: &str, width: u16, is_marked: bool) -> Rect {
    canvas.left(
        line.cut_left(width),
        if is_marked { canvas.bold(text, Role::Accent) } else { canvas.span(text, Role::Text) },
    );
    line
}

/// `◂ medium ▸`.
fn choice(canvas: &mut Canvas, mut area: Rect, value: &str, is_marked: bool) {
    let style = if is_marked { canvas.skin.marked() } else { canvas.skin.style(Role::Text).bold() };
    let (before, room) = (area.cut_left(1), area.width.saturating_sub(1));
    let used = canvas.left(area.part(0, 0, room, 1), Span::styled(format!(" {value} "), style)).width;
    if is_marked {
        for (place, arrow, action) in [(before, "◂", Action::Left), (area.part(used, 0, 1, 1), "▸", Action::Right)]
        {
            canvas.left(place, canvas.span(arrow, Role::Accent));
            canvas.target(place, Target::Action(action));
        }
    }
}

pub(crate) fn setup(canvas: &mut Canvas, screen: &SetupScreen, top: Rect, body: Rect) {
    let (rows, kind) = (screen.rows(), screen.setup.variant.kind());
    header(canvas, top, &[&kind.title(), "New game"], "");
    let mut area = canvas.frame(body, "");
    let round = Round::new(screen.setup.clone(), screen.seed, screen.seed);
    let spacing = if area.height >= 36 { 2 } else { 1 };
    let is_roomy = !canvas.is_compact();
    let note = area.cut_bottom(3);
    if is_roomy {
        let button = canvas.centre(
            area.cut_bottom(1),
            Span::styled(
                format!("  {} to play  ", Action::Choose.key()),
                canvas.skin.style(Role::Good).reversed().bold(),
            ),
        );
        canvas.target(button, Target::Action(Action::Choose));
    }
    let form = area.cut_bottom(if is_roomy { cells(rows.len()) * spacing + 2 } else { area.height });
    if is_roomy {
        canvas.centre(area.cut_bottom(1), canvas.span(round.game().rules(), Role::Muted));
        preview(canvas, area, &round);
    }
    list(canvas, form.middle(56, form.height), rows.len(), screen.row, |canvas, place, line| {
        let (name, value) = row_words(screen, rows[place]);
        let is_marked = place == screen.row;
        let room = label(canvas, line, name, 12, is_marked);
        match rows[place] {
            Row::Pieces if is_marked => field(canvas, room.inset(2, 0), &screen.pieces),
            Row::Takes if is_marked => field(canvas, room.inset(2, 0), &screen.takes),
            _ => choice(canvas, room, &value, is_marked),
        }
    });
    let fault =
        screen.pieces.fault.clone().or(screen.takes.fault.clone()).or(screen.fault.as_ref().map(ToString::to_string));
    let lines = match fault {
        Some(fault) => canvas.wrapped(&format!("✗ {}", capitalised(&fault)), Role::Bad, note.width),
        None => canvas.wrapped(row_about(screen), Role::Muted, note.width),
    };
    canvas.centred_lines(note, &lines);
}

fn row_words(screen: &SetupScreen, row: Row) -> (&'static str, String) {
    let (setup, is_nim) = (&screen.setup, screen.setup.variant.kind() == Kind::Nim);
    let either = |on: &str, off: &str| if screen.twist { on } else { off }.to_owned();
    match row {
        Row::First if setup.mode == Mode::Solo => ("Who starts", setup.first.to_string()),
        Row::First => ("Who starts", ["number 1", "number 2", "random"][setup.first as usize].into()),
        Row::Opponent if setup.mode == Mode::Solo => ("Opponent", setup.difficulty.to_string()),
        Row::Opponent => {
            ("Opponent", if setup.mode == Mode::Watch { "watch the computer" } else { "two players" }.into())
        }
        Row::Preset => ("Variant", screen.preset().map_or("your own", |preset| &preset.name).into()),
        Row::Pieces => (if is_nim { "Heaps" } else { "Line" }, screen.pieces.text().into()),
        Row::Takes => ("Takes", screen.takes.text().into()),
        Row::Twist if is_nim => ("Last move", either("loses (misère)", "wins")),
        Row::Twist => ("Order", either("shuffled", "as given")),
    }
}

fn row_about(screen: &SetupScreen) -> &'static str {
    match (screen.rows()[screen.row], screen.setup.variant.kind()) {
        (Row::First, _) => "This matters: in most games, one of the two seats can force a win.",
        (Row::Opponent, _) => "The computer at four strengths, a friend at this keyboard, or a game to watch.",
        (Row::Preset, _) => screen.preset().map_or("Your own, as set out below.", |preset| &preset.about),
        (Row::Pieces, Kind::Nim) => "Type up to 8 heaps of up to 99 tokens, like 3,4,5.",
        (Row::Pieces, Kind::Coins) => "Type up to 99 coins, like £1, 50p, 2p; or random 20.",
        (Row::Takes, _) => "Type a range like 1-3, a list like 1,3,4, or any.",
        (Row::Twist, Kind::Nim) => "Under misère, whoever makes the last move loses.",
        (Row::Twist, Kind::Coins) => "A shuffled line lies in a new order every game.",
    }
}

pub(crate) fn options(canvas: &mut Canvas, options: &SettingsScreen, top: Rect, body: Rect) {
    header(canvas, top, &["Settings"], "");
    let mut area = canvas.frame(body, "");
    let faults = &canvas.shared.faults;
    let note = match faults.first().filter(|_| canvas.shared.notices.is_empty()) {
        Some(fault) => {
            canvas.wrapped(&format!("Changes are not saved until this is mended: {fault}"), Role::Bad, area.width)
        }
        None => canvas.wrapped(options.rows[options.row].about, Role::Muted, area.width),
    };
    canvas.centred_lines(area.cut_bottom(cells(note.len()).clamp(3, 5)), &note);
    list(canvas, area.middle(62, area.height), options.rows.len(), options.row, |canvas, place, line| {
        let (row, is_marked) = (&options.rows[place], place == options.row);
        let value = row.value(canvas.shared).as_ref().map(shown).unwrap_or_default();
        let room = label(canvas, line, row.label, 19, is_marked);
        choice(canvas, room, &value, is_marked);
    });
}

fn shown(value: &Value) -> String {
    match value {
        Value::String(text) => printable(text),
        Value::Boolean(on) => if *on { "on" } else { "off" }.into(),
        Value::Array(items) => joined(items, ","),
        other => other.to_string(),
    }
}
