//! Draws a step's table: the board, the tiles or the tree that its task is about.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Margin, Rect,
    },
    text::Span,
    widgets::Widget,
};

use super::{
    LessonScreen, Phase, SIDES,
    exhibit::{ground, show},
    tiles::Tiles,
};
use crate::{
    play::{
        history::History,
        learn::{Exhibit, Task, fraction_at},
        review::TurningPoint,
        round::Round,
    },
    rules::{Position, Tiling},
    screens::{
        fusc::{NIGHT, Steering},
        pane::{Pane, Preview, Scene, opponent::Character},
    },
    ui::{
        Ui,
        drawn::Target,
        geometry::{middle, row},
        keys::Action,
        paint::Felt,
        theme::Role,
        widgets::{Banner, Buttons},
    },
};

/// On a table at least this tall, a drill leaves a row free under its tiles. The keypad goes there.
const HEIGHT_FOR_A_KEYPAD: u16 = 14;
const KEYPAD_WIDTH: u16 = 52;

pub(super) fn draw(screen: &LessonScreen, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let is_moving = screen.pane.motion.moving(ui.now).is_some();
    match (&screen.phase, &screen.attempt.task) {
        (Phase::PlayingOut(round), _) => playing_out_scene(screen, round, ui).table(area, buf),
        // The last move of a lost game is seen to its end before the board goes back.
        (Phase::Lost(turning_point), Task::Win(round)) if !is_moving => {
            turning_point_scene(screen, turning_point, round, ui).table(area, buf);
        }
        _ => draw_task(screen, area, buf, ui),
    }
}

fn draw_task(screen: &LessonScreen, area: Rect, buf: &mut Buffer, ui: &Ui) {
    match &screen.attempt.task {
        Task::Read(None) => {}
        Task::Answer(_, None) => {
            let (text, role) = if screen.is_asking() { ("?", Role::Gold) } else { ("!", Role::Good) };
            Felt { ui, colour: NIGHT }.under(area, buf, |buf| Banner { ui, text, role }.render(area, buf));
        }
        Task::Read(Some(Exhibit::Board(game))) | Task::Answer(_, Some(Exhibit::Board(game))) => {
            let round = Round::at(History::new(game.clone()));
            Scene { status: Span::default(), ..plain_scene(screen, &round, ui) }.table(area, buf);
        }
        Task::Read(Some(exhibit)) | Task::Answer(_, Some(exhibit)) => {
            let is_answered = matches!(screen.attempt.task, Task::Read(_)) || !screen.is_asking();
            Felt { ui, colour: ground(exhibit) }.under(area, buf, |buf| show(exhibit, is_answered, area, buf, ui));
        }
        Task::Side(round) | Task::Choose(round) => draw_choice_of_side(screen, round, area, buf, ui),
        Task::Move(round) => one_move_scene(screen, round, ui).table(area, buf),
        Task::Win(round) => whole_game_scene(screen, round, ui).table(area, buf),
        Task::Drill(drill, exhibit) => {
            let tiles = Tiles {
                ui,
                drill,
                entries: &screen.entries,
                is_coached: screen.attempt.is_coached(),
                has_cursor: screen.is_asking(),
            };
            Felt { ui, colour: ground(exhibit) }.under(area, buf, |buf| draw_drill(tiles, exhibit, area, buf));
        }
        Task::Steer(goal) => {
            Felt { ui, colour: NIGHT }.under(area, buf, |buf| draw_steering(screen.place, *goal, area, buf, ui));
        }
    }
}

/// The board with no cursor on it. The other scenes are variations on this one.
fn plain_scene<'a>(screen: &LessonScreen, round: &'a Round, ui: &'a Ui) -> Scene<'a> {
    Scene { is_coached: screen.attempt.is_coached(), ..Scene::new(ui, round, screen.pane.without_cursor()) }
}

fn playing_out_scene<'a>(screen: &LessonScreen, round: &'a Round, ui: &'a Ui) -> Scene<'a> {
    let mut scene = plain_scene(screen, round, ui);
    if !round.is_over() {
        scene.status = ui.span("Playing it out", Role::Muted);
    }
    scene
}

/// The moment that decided a lost game, with the learner's slip marked. The status still says how the game ended.
fn turning_point_scene<'a>(
    screen: &LessonScreen,
    turning_point: &'a TurningPoint,
    lost_round: &'a Round,
    ui: &'a Ui,
) -> Scene<'a> {
    let moment = &turning_point.moment;
    Scene {
        is_coached: true,
        shows_last_move: false,
        status: plain_scene(screen, lost_round, ui).status,
        narration: "The moment that decided it".into(),
        ..Scene::new(ui, moment, Pane::marking(moment.game(), turning_point.slip))
    }
}

fn one_move_scene<'a>(screen: &LessonScreen, round: &'a Round, ui: &'a Ui) -> Scene<'a> {
    let scene = plain_scene(screen, round, ui);
    if screen.is_asking() {
        Scene { pane: screen.pane, ..scene }
    } else {
        Scene { status: Span::default(), is_coached: false, ..scene }
    }
}

fn whole_game_scene<'a>(screen: &LessonScreen, round: &'a Round, ui: &'a Ui) -> Scene<'a> {
    let mut scene = plain_scene(screen, round, ui);
    let character = Character::of(round.setup.difficulty);
    scene.opponent = Some((character, character.remark(round)));
    if round.awaits_human() {
        scene.pane = screen.pane;
    }
    scene
}

fn draw_choice_of_side(screen: &LessonScreen, round: &Round, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let [board_area, buttons_area] = Layout::vertical([Min(0), Length(1)]).areas(area);
    Scene { status: Span::default(), ..plain_scene(screen, round, ui) }.table(board_area, buf);

    let mut buttons = Vec::new();
    for (index, side) in SIDES.iter().enumerate() {
        buttons.push((format!("Go {side}"), Target::Row(index)));
    }
    let marked_side = if screen.is_asking() { screen.side } else { Some(round.you) };
    Buttons { ui, buttons, marked: marked_side.map(|side| side as usize) }.render(buttons_area, buf);
}

fn draw_steering(place: u64, goal: u64, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let [goal_area, tree_area] = Layout::vertical([Length(1), Min(0)]).areas(area);
    ui.bold(format!("Steer to {}", fraction_at(goal)), Role::Gold).into_centered_line().render(goal_area, buf);
    Steering { ui, place }.render(tree_area, buf);
}

/// Draws the tiles, with what they are about above them.
fn draw_drill(tiles: Tiles, exhibit: &Exhibit, area: Rect, buf: &mut Buffer) {
    let Tiles { ui, drill, entries, has_cursor, .. } = tiles;
    let keypad_rows = if area.height >= HEIGHT_FOR_A_KEYPAD && drill.tiling != Tiling::Grid { 1 } else { 0 };
    let [main_area, keypad_area] = Layout::vertical([Min(0), Length(keypad_rows)]).areas(area);
    let tiles_height = tiles.height(main_area);
    let [exhibit_area, tiles_area] = if drill.shows_exhibit {
        Layout::vertical([Min(0), Length(tiles_height)]).areas(main_area)
    } else {
        [Rect::ZERO, middle(main_area, main_area.width, tiles_height)]
    };

    if !exhibit_area.is_empty() {
        // Where the tiles stand for positions, the one at the cursor is shown in place of the step's exhibit.
        if let Some(game) = drill.positions.get(entries.cursor) {
            Preview { ui, game }.pieces(exhibit_area, buf);
        } else {
            let is_answered = !has_cursor;
            show(exhibit, is_answered, exhibit_area, buf, ui);
        }
    }

    let side_margin = if ui.is_compact { 0 } else { 1 };
    tiles.render(tiles_area.inner(Margin::new(side_margin, 0)), buf);
    match (drill.tiling, exhibit) {
        (Tiling::Bundles, Exhibit::Board(game)) => draw_packed_count(tiles, game, tiles_area, buf),
        (Tiling::Numbers, _) if has_cursor => draw_keypad(keypad_area, buf, ui),
        _ => {}
    }
}

/// Says on the last row of `area` how many of the game's pieces the marked bundles hold.
fn draw_packed_count(tiles: Tiles, game: &Position, area: Rect, buf: &mut Buffer) {
    let mut packed = 0;
    for (tile, value) in tiles.drill.tiles.iter().zip(&tiles.entries.values) {
        if !value.is_empty() {
            packed += tile.size;
        }
    }
    let text = format!("{packed} of {} packed", game.pieces());
    let last_row = row(area, area.height.saturating_sub(1));
    tiles.ui.bold(text, Role::Gold).into_centered_line().render(last_row, buf);
}

/// Draws buttons with which the mouse can type a number.
fn draw_keypad(area: Rect, buf: &mut Buffer, ui: &Ui) {
    let mut buttons = Vec::new();
    for action in Action::digits().chain([Action::Minus]) {
        buttons.push((action.key().to_string(), Target::Action(action)));
    }
    buttons.push(("←".into(), Target::Action(Action::Erase)));
    Buttons { ui, buttons, marked: None }.render(middle(area, KEYPAD_WIDTH, 1), buf);
}
