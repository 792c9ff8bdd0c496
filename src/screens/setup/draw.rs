//! Draws the setup screen: a preview of the game, the form, and a note about the marked row.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    text::{Line, Span},
    widgets::Widget,
};

use super::{Row, SetupScreen, parameter::EditedParameter};
use crate::{
    math::dice::Seed,
    play::{
        fresh::Fresh,
        player::Player,
        round::{First, MatchSetup, Mode},
    },
    rules::{Stored, Variant},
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
/// The room that is kept to the right of the form, for the button.
const BUTTON_ROOM: u16 = 20;
const WIDEST_NOTE: u16 = 72;
const NOTE_ROWS: u16 = 3;
const HEIGHT_FOR_SPACED_ROWS: u16 = 36;
const TABLE_LABELS: [&str; 4] = ["Table a", "Table b", "Table c", "Table d"];

const ABOUT_STARTING: &str = "The first puzzle: at most one of you can force a win here. \
    Is it whoever starts, or the other? Choose, and find out.";
const ABOUT_BOARDS: &str = "A fresh board is a new position of about this size. Either seat is as likely to win it.";
const ABOUT_OPPONENTS: &str = "The computer at four strengths, a friend at this keyboard, or a game to watch.";

pub(super) fn draw(screen: &SetupScreen, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui) {
    Header::new(ui, &[screen.kind().title, "New game"]).render(top, buf);
    let rows = screen.rows();
    let row_height = if body.height >= HEIGHT_FOR_SPACED_ROWS { 2 } else { 1 };
    let form_height = cells(rows.len()) * row_height;
    let [above, centre, below] = Layout::vertical([Min(0), Length(form_height), Length(NOTE_ROWS)]).areas(body);
    let form = if ui.is_compact {
        above.union(centre)
    } else {
        preview(screen, above, buf, ui);
        let button = play_button(centre, buf, ui);
        let left = centre.width.saturating_sub(FORM_WIDTH + BUTTON_ROOM) / 2;
        part(centre, left, 0, FORM_WIDTH.min(button.x.saturating_sub(3)), centre.height)
    };
    let rows = rows.into_iter().map(|row| form_row(screen, row)).collect();
    Form { ui, rows, marked: screen.marked }.render(form, buf);
    Clipped::new(note(screen, below.width, ui)).centred().render(below, buf);
}

/// The pieces with the rules under them. A click on the pieces starts the game.
fn preview(screen: &SetupScreen, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let [pieces, rules, _] = Layout::vertical([Min(0), Length(1), Length(1)]).areas(area);
    Preview { ui, game: &screen.preview }.render(pieces, buf);
    ui.target(pieces, Target::Action(Action::Choose));
    Clipped::line(ui.span(screen.preview.rules(), Role::Muted)).centred().render(rules, buf);
}

/// Draws the button in the right third of `area`, and returns where it is.
fn play_button(area: Rect, buf: &mut Buffer, ui: &Ui) -> Rect {
    let words = format!("  {} to play  ", ui.keys.key(Action::Choose));
    let label = Span::styled(words, ui.skin.style(Role::Good).reversed().bold());
    let right_third = part(area, area.width * 2 / 3, 0, area.width, area.height);
    let button = middle(right_third, cells(label.width()), 1);
    label.render(button, buf);
    ui.target(button, Target::Action(Action::Choose));
    button
}

fn form_row(screen: &SetupScreen, row: Row) -> (&'static str, FormValue<'_>) {
    let choice = |text: &str| FormValue::Choice(text.into());
    match row {
        Row::WhoStarts => ("Who starts?", choice(starter_name(&screen.setup))),
        Row::Opponent => ("Opponent", choice(opponent_name(&screen.setup))),
        Row::Preset => ("Variant", choice(screen.preset().map_or("your own", |preset| &preset.name))),
        Row::TableCount => ("Tables", choice(&tables(screen).len().to_string())),
        Row::Table(table) => {
            let variant = &tables(screen)[table];
            (TABLE_LABELS[table], choice(&format!("{}: {}", variant.kind().short_title, variant.summary())))
        }
        Row::Parameter(index) => {
            let parameter = &screen.parameters[index];
            (parameter.setting.label, parameter_value(parameter))
        }
        Row::Board => ("Board", choice(board_name(screen.setup.fresh))),
    }
}

fn tables(screen: &SetupScreen) -> &[Variant] {
    screen.tables.as_ref().map_or(&[], |tables| &tables.chosen)
}

fn starter_name(setup: &MatchSetup) -> &'static str {
    match setup.first {
        First::You if setup.mode != Mode::Solo => "number 1",
        First::Computer if setup.mode != Mode::Solo => "number 2",
        first => first.word(),
    }
}

fn opponent_name(setup: &MatchSetup) -> &str {
    match setup.mode {
        Mode::Solo => setup.difficulty.word(),
        Mode::TwoPlayer => setup.names[1].as_ref().map_or("two players", Player::name),
        Mode::Watch => "watch the computer",
    }
}

fn board_name(fresh: Fresh) -> &'static str {
    match fresh {
        Fresh::Never => "as set out",
        Fresh::AfterFirstGame => "this one, then fresh",
        Fresh::Always => "fresh each game",
    }
}

fn parameter_value(parameter: &EditedParameter) -> FormValue<'_> {
    let text = parameter.field.text();
    match parameter.setting.stored {
        Stored::Switch { on, .. } if text == "true" => FormValue::Choice(on.into()),
        Stored::Switch { off, .. } => FormValue::Choice(off.into()),
        Stored::Choice(_) => FormValue::Choice(text.into()),
        _ => FormValue::Typed(&parameter.field),
    }
}

/// What is wrong with the form, or else a few words about the marked row.
fn note(screen: &SetupScreen, width: u16, ui: &Ui) -> Vec<Line<'static>> {
    let fault_of_a_field = screen.parameters.iter().find_map(|parameter| parameter.field.fault.clone());
    let fault = fault_of_a_field.or(screen.fault.as_ref().map(ToString::to_string));
    if let Some(fault) = fault {
        return ui.wrapped(&format!("✗ {}", capitalised(&fault)), Role::Bad, width);
    }
    let row = screen.marked_row();
    let role = if row == Row::WhoStarts { Role::Text } else { Role::Muted };
    ui.wrapped(&about(screen, row), role, width.min(WIDEST_NOTE))
}

fn about(screen: &SetupScreen, row: Row) -> String {
    match row {
        Row::WhoStarts => ABOUT_STARTING.into(),
        Row::Opponent => ABOUT_OPPONENTS.into(),
        Row::Preset => screen.preset().map_or("Your own, as set out below.", |preset| &preset.about).into(),
        Row::TableCount => "Add a table, or remove the last one. There can be two, three or four.".into(),
        Row::Table(table) => {
            let start = tables(screen)[table].deal(Seed(0));
            format!("Choose this table's game. {}", start.how_to_move())
        }
        Row::Parameter(index) => screen.parameters[index].setting.about.into(),
        Row::Board => ABOUT_BOARDS.into(),
    }
}
