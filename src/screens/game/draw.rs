//! Draws the game screen: a header with the score, and under it either the game or its ending.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    text::{Line, Span},
    widgets::Widget,
};

use super::{GameScreen, ending::Ending};
use crate::{
    play::{
        catalog,
        progress::Score,
        review::TurningPoint,
        round::{Mode, Round},
    },
    rules::Outcome,
    screens::pane::{Notebook, Scene, opponent::Character, result_role},
    text::{joined, shortened},
    ui::{
        Ui,
        drawn::Target,
        geometry::{cells, row},
        theme::Role,
        widgets::{Buttons, Clipped, Header},
    },
};

const WIDEST_NAME: usize = 12;
const ROOM_AROUND_A_LABEL: usize = 4;
const HEIGHT_FOR_PADDING: u16 = 28;

pub(super) fn draw(screen: &GameScreen, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui) {
    let round = &screen.round;
    let aside = vec![ui.span(who_plays(round) + "  ", Role::Muted), ui.bold(running_score(screen), Role::Text)];
    Header::new(ui, &[round.game().kind().title, &catalog::title(&round.setup)]).aside(aside).render(top, buf);

    let scene = scene(screen, ui);
    // The ending waits until the last move has been seen.
    let is_moving = screen.pane.motion.moving(ui.now).is_some();
    match &screen.ending {
        Some(ending) if !is_moving => draw_ending(ending, scene, body, buf),
        _ => scene.render(body, buf),
    }
}

fn who_plays(round: &Round) -> String {
    match round.setup.mode {
        Mode::Solo => format!("you v {}", round.setup.difficulty.title()),
        Mode::TwoPlayer if round.setup.names == [None, None] => "two players".into(),
        Mode::TwoPlayer => joined(round.seated_players().map(|player| shortened(player.name, WIDEST_NAME)), " v "),
        Mode::Watch => format!("watching {}", round.setup.difficulty.title()),
    }
}

fn running_score(screen: &GameScreen) -> String {
    let Score { won, lost, drawn } = screen.score;
    let text = if screen.is_retry() { "retry".into() } else { format!("{won} – {lost}") };
    if drawn > 0 { format!("{text}, {drawn} tied") } else { text }
}

fn scene<'a>(screen: &'a GameScreen, ui: &'a Ui) -> Scene<'a> {
    let round = &screen.round;
    let pane = if round.awaits_human() { screen.pane } else { screen.pane.without_cursor() };
    let mut scene = Scene::new(ui, round, pane);
    scene.is_coached = screen.is_coached;
    // A message may name a key that works only on the board.
    scene.message = screen.message.as_ref().filter(|_| !screen.notebook.has_focus());
    scene.notebook = Some(&screen.notebook);
    if round.setup.mode == Mode::Solo {
        let character = Character::of(round.setup.difficulty);
        scene.opponent = Some((character, character.remark(round)));
        if !round.helped && !screen.is_retry() {
            scene.caution = Some("A hint, the coach, undo and review count as help.");
        }
    }
    if screen.is_paused && !round.is_over() {
        scene.status = ui.span("Paused", Role::Muted);
    }
    scene
}

/// Draws the finished board or the moment that decided the game, then some text and the buttons.
/// The game ended on `last_scene`.
fn draw_ending(ending: &Ending, last_scene: Scene, area: Rect, buf: &mut Buffer) {
    let ui = last_scene.ui;
    let lines = ending_text(ending, &last_scene, area.width);
    let padding = if area.height >= HEIGHT_FOR_PADDING { 1 } else { 0 };
    let text_rows = cells(lines.len()) + 2 * padding;
    let [table, text, below] = Layout::vertical([Min(0), Length(text_rows), Length(1 + padding)]).areas(area);
    if ending.shows_turning_point && !last_scene.notebook.is_some_and(Notebook::has_focus) {
        deciding_scene(&ending.turning_point, last_scene).table(table, buf);
    } else {
        finished_scene(last_scene).table(table, buf);
    }
    Clipped::new(lines).centred().render(text, buf);

    let labelled = |is_short: bool| -> Vec<(String, Target)> {
        let button = |(index, &next)| (ending.label(next, is_short), Target::Row(index));
        ending.choices.iter().enumerate().map(button).collect()
    };
    let long_width: usize = labelled(false).iter().map(|(label, _)| label.chars().count() + ROOM_AROUND_A_LABEL).sum();
    let buttons = labelled(long_width > area.width.into());
    Buttons { ui, buttons, marked: Some(ending.marked) }.render(row(below, 0), buf);
}

/// The result, what decided the game, and any message. A compact window has the result on the table instead.
fn ending_text(ending: &Ending, last_scene: &Scene, width: u16) -> Vec<Line<'static>> {
    let ui = last_scene.ui;
    let mut lines = Vec::new();
    if !ui.is_compact && !ending.shows_turning_point {
        let remaining = ui.span(format!("  {}", last_scene.heading), Role::Muted);
        let mut result = Line::from(vec![last_scene.status.clone(), remaining]);
        if let Some(score) = final_score(last_scene.round) {
            result.push_span(ui.bold(format!("  {score}"), Role::Text));
        }
        lines.push(result);
    }
    lines.extend(ui.wrapped(&ending.turning_point.words, Role::Text, width));
    if let Some(tally) = last_scene.notebook.and_then(Notebook::tally) {
        lines.extend(ui.wrapped(&tally, Role::Gold, width));
    }
    if let Some(message) = last_scene.message {
        lines.extend(message.lines(width, ui));
    }
    lines
}

/// The board as the last move left it, under a banner.
fn finished_scene(last_scene: Scene) -> Scene {
    let finished = last_scene.round;
    // Gold stands out on a table of any colour.
    let role = match result_role(finished) {
        Role::Good => Role::Gold,
        other => other,
    };
    let mut scene = Scene { banner: Some((banner(finished), role)), ..last_scene };
    if !scene.ui.is_compact {
        // The text under the table has these already.
        scene.heading = String::new();
        scene.status = Span::default();
    } else if let Some(score) = final_score(finished) {
        scene.narration = score.trim().into();
    }
    scene
}

/// The board as it was when the game was decided, with the deciding move marked.
fn deciding_scene<'a>(turning_point: &'a TurningPoint, last_scene: Scene<'a>) -> Scene<'a> {
    let caption = if turning_point.slip.is_some() { "The moment that decided it" } else { "How it began" };
    let mut scene = Scene::new(last_scene.ui, &turning_point.moment, last_scene.pane);
    scene.shows_last_move = false;
    scene.narration = caption.into();
    scene.status = Span::default();
    scene.pane.mark(turning_point.moment.game(), turning_point.slip);
    scene
}

/// What each side ended with, in a game that keeps a score.
fn final_score(round: &Round) -> Option<String> {
    round.game().score(&round.seated_players())
}

fn banner(round: &Round) -> &'static str {
    match round.game().outcome() {
        Some(Outcome::Drawn) => "DRAW",
        _ if round.setup.mode != Mode::Solo => "THE END",
        Some(Outcome::Won(seat)) if seat == round.you => "YOU WIN",
        _ => "YOU LOSE",
    }
}
