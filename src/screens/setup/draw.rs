//! The form, under a preview of the game.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    text::Span,
    widgets::Widget,
};

use super::{Mode, Row, SetupScreen};
use crate::{
    play::player::Player,
    rules::Stored,
    screens::pane::Preview,
    text::capitalised,
    ui::{
        Ui,
        drawn::Target,
        geometry::{cells, middle, part},
        keys::Action,
        theme::Role,
        widgets::{Clipped, Form, FormValue, Header},
    },
};

const FORM_WIDTH: u16 = 56;
const HEIGHT_FOR_SPACED_ROWS: u16 = 36;

pub(super) fn draw(screen: &SetupScreen, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui) {
    Header::new(ui, &[screen.kind().title, "New game"]).render(top, buf);
    let rows = screen.rows();
    let form_rows = cells(rows.len()) * if body.height >= HEIGHT_FOR_SPACED_ROWS { 2 } else { 1 };
    let [above, mut form, note] = Layout::vertical([Min(0), Length(form_rows), Length(3)]).areas(body);
    if ui.is_compact {
        form = above.union(form);
    } else {
        let [preview, rules, _] = Layout::vertical([Min(0), Length(1), Length(1)]).areas(above);
        Preview { ui, game: &screen.preview }.render(preview, buf);
        ui.target(preview, Target::Action(Action::Choose));
        Clipped::line(ui.span(screen.preview.rules(), Role::Muted)).centred().render(rules, buf);
        let words = Span::styled(
            format!("  {} to play  ", ui.keys.key(Action::Choose)),
            ui.skin.style(Role::Good).reversed().bold(),
        );
        let button = middle(part(form, form.width * 2 / 3, 0, form.width, form.height), cells(words.width()), 1);
        words.render(button, buf);
        ui.target(button, Target::Action(Action::Choose));
        form = part(
            form,
            form.width.saturating_sub(FORM_WIDTH + 20) / 2,
            0,
            FORM_WIDTH.min(button.x.saturating_sub(3)),
            form.height,
        );
    }
    let form_rows = rows.iter().map(|&row| form_row(screen, row)).collect();
    Form { ui, rows: form_rows, marked: screen.marked }.render(form, buf);
    let about_role = if rows[screen.marked] == Row::First { Role::Text } else { Role::Muted };
    let overlong = screen.parameters.iter().find_map(|parameter| parameter.field.fault.clone());
    let lines = match overlong.or(screen.fault.as_ref().map(ToString::to_string)) {
        Some(fault) => ui.wrapped(&format!("✗ {}", capitalised(&fault)), Role::Bad, note.width),
        None => ui.wrapped(about(screen, rows[screen.marked]), about_role, note.width.min(FORM_WIDTH + 16)),
    };
    Clipped::new(lines).centred().render(note, buf);
}

fn form_row(screen: &SetupScreen, row: Row) -> (&'static str, FormValue<'_>) {
    let setup = &screen.setup;
    let (label, choice) = match (row, setup.mode) {
        (Row::First, Mode::Solo) => ("Who starts?", setup.first.word()),
        (Row::First, _) => ("Who starts?", ["number 1", "number 2", "random"][setup.first as usize]),
        (Row::Opponent, Mode::Solo) => ("Opponent", setup.difficulty.word()),
        (Row::Opponent, Mode::TwoPlayer) => ("Opponent", setup.names[1].as_ref().map_or("two players", Player::name)),
        (Row::Opponent, Mode::Watch) => ("Opponent", "watch the computer"),
        (Row::Preset, _) => ("Variant", screen.preset().map_or("your own", |preset| &preset.name)),
        (Row::Parameter(index), _) => {
            let parameter = &screen.parameters[index];
            match parameter.setting.stored {
                Stored::Switch { off, on } => (parameter.setting.label, if parameter.is_on() { on } else { off }),
                Stored::Choice(_) => (parameter.setting.label, parameter.field.text()),
                _ => return (parameter.setting.label, FormValue::Typed(&parameter.field)),
            }
        }
    };
    (label, FormValue::Choice(choice.into()))
}

fn about(screen: &SetupScreen, row: Row) -> &'static str {
    match row {
        Row::First => {
            "The first puzzle: at most one of you can force a win here. Is it whoever starts, or the other? Choose, and find out."
        }
        Row::Opponent => "The computer at four strengths, a friend at this keyboard, or a game to watch.",
        Row::Preset => screen.preset().map_or("Your own, as set out below.", |preset| &preset.about),
        Row::Parameter(index) => screen.parameters[index].setting.about,
    }
}
