//! A game on its board, under the score.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    text::{Line, Span},
    widgets::Widget,
};

use super::GameScreen;
use crate::{
    play::{catalog, progress::Score, round::Mode},
    rules::Outcome,
    screens::{
        game::ending::{Ending, Next},
        pane::{Scene, opponent::remark, result_role},
    },
    text::joined,
    ui::{
        Ui,
        drawn::Target,
        geometry::{cells, row},
        theme::Role,
        widgets::{Buttons, Clipped, Header},
    },
};

const WIDTH_FOR_LONG_LABELS: u16 = 80;

pub(super) fn draw(screen: &GameScreen, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui) {
    let (round, Score { won, lost, drawn }) = (&screen.round, screen.score);
    let players = match round.setup.mode {
        Mode::Solo => format!("you v {}", round.setup.difficulty.title()),
        Mode::TwoPlayer if round.setup.names == [None, None] => "two players".into(),
        Mode::TwoPlayer => joined(round.seated_players().map(|player| format!("{:.12}", player.name)), " v "),
        Mode::Watch => format!("watching {}", round.setup.difficulty.title()),
    };
    let score = if screen.retry.is_some() { "retry".into() } else { format!("{won} – {lost}") };
    let score = if drawn > 0 { format!("{score}, {drawn} tied") } else { score };
    let aside = vec![ui.span(players + "  ", Role::Muted), ui.bold(score, Role::Text)];
    Header::new(ui, &[round.game().kind().title, &catalog::title(&round.setup)]).aside(aside).render(top, buf);
    let pane = if round.awaits_human() { screen.pane } else { screen.pane.without_cursor() };
    let mut scene = Scene { is_coached: screen.coach, message: screen.message.as_ref(), ..Scene::new(ui, round, pane) };
    scene.opponent = (round.setup.mode == Mode::Solo).then(|| (round.setup.difficulty, remark(round)));
    if round.setup.mode == Mode::Solo && !round.helped && screen.retry.is_none() {
        scene.caution = Some("A hint, the coach, undo and review count as help.");
    }
    if screen.is_paused && !round.is_over() {
        scene.status = ui.span("Paused", Role::Muted);
    }
    match &screen.ending {
        Some(ending) if pane.motion.moving(ui.now).is_none() => the_end(ending, scene, body, buf),
        _ => scene.render(body, buf),
    }
}

/// `last` is the scene that the game ended on.
fn the_end(ending: &Ending, last: Scene, area: Rect, buf: &mut Buffer) {
    let Scene { ui, round, .. } = last;
    let score = round.game().score(&round.seated_players()).map(|score| ui.bold(format!("  {score}"), Role::Text));
    let mut words = ui.wrapped(&ending.point.words, Role::Text, area.width);
    if !ui.is_compact {
        let mut result = Line::from(vec![last.status.clone(), ui.span(format!("  {}", last.heading), Role::Muted)]);
        result.extend(score.clone());
        words.insert(0, result);
    }
    words.extend(last.message.into_iter().flat_map(|message| message.lines(area.width, ui)));
    let padding = u16::from(area.height >= 28);
    let [table, text, buttons] =
        Layout::vertical([Min(0), Length(cells(words.len()) + 2 * padding), Length(1 + padding)]).areas(area);
    let banner = match round.game().outcome() {
        Some(Outcome::Drawn) => "DRAW",
        _ if round.setup.mode != Mode::Solo => "THE END",
        Some(Outcome::Won(seat)) if seat == round.you => "YOU WIN",
        _ => "YOU LOSE",
    };
    let caption = if ending.point.slip.is_some() { "The moment that decided it" } else { "How it began" };
    let (heading, narration, status) = match ui.is_compact {
        true => (
            last.heading.clone(),
            score.map_or(caption.into(), |score| score.content.trim().into()),
            last.status.clone(),
        ),
        false => (String::new(), caption.into(), Span::default()),
    };
    let mut pane = last.pane;
    pane.mark(ending.point.moment.game(), ending.point.slip);
    let banner = Some((banner, result_role(round)));
    Scene {
        round: &ending.point.moment,
        pane,
        is_coached: false,
        shows_last_move: false,
        banner,
        heading,
        narration,
        status,
        ..last
    }
    .table(table, buf);
    Clipped::new(words).centred().render(text, buf);
    let button =
        |(number, &next): (usize, &Next)| (ending.label(next, area.width < WIDTH_FOR_LONG_LABELS), Target::Row(number));
    Buttons { ui, buttons: ending.choices.iter().enumerate().map(button).collect(), marked: Some(ending.marked) }
        .render(row(buttons, 0), buf);
}
