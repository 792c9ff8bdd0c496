//! A step: what there is to do on its table, and its words below or beside it.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Margin, Rect,
    },
    style::Stylize,
    text::{Line, Span},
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
        learn::{Attempt, Exhibit, Task, fraction_at},
        round::Round,
    },
    rules::{BoardShape, Tiling},
    screens::{
        fusc::{NIGHT, Steering},
        pane::{Pane, Preview, Scene, opponent::remark},
    },
    ui::{
        Ui,
        drawn::Target,
        geometry::{cells, middle, row},
        keys::Action,
        paint::Felt,
        theme::Role,
        widgets::{Buttons, Clipped, Header},
    },
};

/// A tall board has the words beside it in a window this wide.
const WIDTH_FOR_A_SIDE: u16 = 80;
const WIDEST_TEXT: u16 = 84;
const MOST_DOTS: usize = 12;

pub(super) fn draw(screen: &LessonScreen, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui) {
    let attempt = &screen.attempt;
    let lesson = &attempt.lesson;
    Header::new(ui, &["Learn", &lesson.chapter, &lesson.name]).aside(progress(attempt, ui)).render(top, buf);
    let is_tall = match &attempt.task {
        Task::Drill(drill, _) => drill.tiling == Tiling::Grid,
        _ => attempt.game().is_some_and(|game| game.shape() == BoardShape::Tall),
    };
    let (table, text) = if is_tall && body.width >= WIDTH_FOR_A_SIDE && !ui.is_compact {
        let [table, text] = Layout::horizontal([Min(0), Length((body.width * 3 / 10).min(44))]).areas(body);
        (table, text.inner(Margin::new(1, 0)))
    } else {
        let width = if ui.is_compact { body.width } else { (body.width - 2).min(WIDEST_TEXT) };
        let (lines, usual) =
            (cells(words(screen, width, ui).len()), if ui.is_compact { 3 } else { 4 + u16::from(body.height >= 26) });
        let rows =
            if matches!(attempt.task, Task::Read(None)) { body.height } else { lines.max(usual).min(body.height / 2) };
        let [table, text] = Layout::vertical([Min(0), Length(rows)]).areas(body);
        (table, middle(text, width, rows))
    };
    task(screen, table, buf, ui);
    Clipped::new(words(screen, text.width, ui)).centred().render(text, buf);
}

fn progress(attempt: &Attempt, ui: &Ui) -> Line<'static> {
    let (done, steps) = (attempt.reached.step, attempt.lesson.steps.len());
    if attempt.lesson.is_endless {
        return ui.span(format!("{done} solved"), Role::Gold).into();
    } else if ui.is_compact || steps > MOST_DOTS {
        return ui.span(format!("{}/{steps}", done + 1), Role::Muted).into();
    }
    let dots =
        [("●".repeat(done), Role::Good), ("●".into(), Role::Accent), ("○".repeat(steps - done - 1), Role::Muted)];
    [(format!("step {} of {steps}  ", done + 1), Role::Muted)]
        .into_iter()
        .chain(dots)
        .map(|(text, role)| ui.span(text, role))
        .collect()
}

/// What the step says, the reply to the last answer, and the rules. A small window has only the newest.
fn words(screen: &LessonScreen, width: u16, ui: &Ui) -> Vec<Line<'static>> {
    let attempt = &screen.attempt;
    let say = Some(attempt.step().say.clone()).filter(|say| !say.is_empty()).unwrap_or_else(|| attempt.question());
    let mut lines = Vec::new();
    if screen.message.is_none() || (!ui.is_compact && matches!(screen.phase, Phase::Asking)) {
        lines.extend(ui.by_sentence(&say, Role::Text, width).into_iter().map(Line::bold));
    }
    let gap = (width < WIDTH_FOR_A_SIDE / 2 && !ui.is_compact).then(Line::default);
    let more = match (&screen.message, attempt.game()) {
        (Some(message), _) => message.lines(width, ui),
        (None, _) if matches!(&attempt.task, Task::Drill(drill, _) if drill.tiling == Tiling::Bundles) => Vec::new(),
        (None, Some(game)) => ui.by_sentence(&game.rules(), Role::Muted, width),
        (None, None) => Vec::new(),
    };
    // Tiles cannot be done without the rules, and a tall board cannot be seen with them.
    let most_with_the_rules = match attempt.task {
        Task::Drill(..) => 5,
        _ if attempt.game().is_some_and(|game| game.shape() == BoardShape::Tall) => 3,
        _ => 4,
    };
    if screen.message.is_some() || !ui.is_compact || lines.len() + more.len() <= most_with_the_rules {
        lines.extend(gap.into_iter().chain(more));
    }
    lines
}

fn task(screen: &LessonScreen, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let (attempt, is_asking) = (&screen.attempt, matches!(screen.phase, Phase::Asking));
    let unmarked = screen.pane.without_cursor();
    let scene = |round, pane| Scene { is_coached: attempt.is_coached(), ..Scene::new(ui, round, pane) };
    match (&screen.phase, &attempt.task) {
        (Phase::PlayingOut(round), _) => {
            let mut scene = scene(round, unmarked);
            if !round.is_over() {
                scene.status = ui.span("Playing it out", Role::Muted);
            }
            scene.table(area, buf);
        }
        (Phase::Lost(point), Task::Win(round)) if screen.pane.motion.moving(ui.now).is_none() => {
            let (status, narration) = (Scene::new(ui, round, unmarked).status, "The moment that decided it".into());
            Scene {
                is_coached: true,
                shows_last_move: false,
                status,
                narration,
                ..scene(&point.moment, Pane::marking(point.moment.game(), point.slip))
            }
            .table(area, buf);
        }
        (_, Task::Read(None)) => {}
        (_, Task::Read(Some(Exhibit::Board(game)))) => {
            let round = Round::at(History::new(game.clone()));
            Scene { status: Span::default(), is_coached: attempt.is_coached(), ..Scene::new(ui, &round, unmarked) }
                .table(area, buf);
        }
        (_, Task::Read(Some(exhibit))) => {
            Felt { ui, colour: ground(exhibit) }.under(area, buf, |buf| show(exhibit, true, area, buf, ui))
        }
        (_, Task::Side(round) | Task::Choose(round)) => {
            let [table, below] = Layout::vertical([Min(0), Length(1)]).areas(area);
            Scene { status: Span::default(), ..scene(round, unmarked) }.table(table, buf);
            let buttons =
                SIDES.iter().zip(0..).map(|(side, number)| (format!("Go {side}"), Target::Row(number))).collect();
            Buttons { ui, buttons, marked: Some(if is_asking { screen.side } else { round.you } as usize) }
                .render(below, buf);
        }
        (_, Task::Move(round)) if !is_asking => {
            Scene { status: Span::default(), is_coached: false, ..scene(round, unmarked) }.table(area, buf)
        }
        (_, Task::Move(round)) => scene(round, screen.pane).table(area, buf),
        (_, Task::Win(round)) => {
            let (pane, opponent) =
                (if round.awaits_human() { screen.pane } else { unmarked }, (round.setup.difficulty, remark(round)));
            Scene { opponent: Some(opponent), ..scene(round, pane) }.table(area, buf);
        }
        (_, Task::Drill(drill, exhibit)) => {
            let tiles =
                Tiles { ui, drill, entries: &screen.entries, is_coached: attempt.is_coached(), has_cursor: is_asking };
            Felt { ui, colour: ground(exhibit) }.under(area, buf, |buf| on_tiles(tiles, exhibit, area, buf));
        }
        (_, &Task::Steer(wanted)) => Felt { ui, colour: NIGHT }.under(area, buf, |buf| {
            let [goal, tree] = Layout::vertical([Length(1), Min(0)]).areas(area);
            ui.bold(format!("Steer to {}", fraction_at(wanted)), Role::Gold).into_centered_line().render(goal, buf);
            Steering { ui, place: screen.place }.render(tree, buf);
        }),
    }
}

fn on_tiles(tiles: Tiles, exhibit: &Exhibit, area: Rect, buf: &mut Buffer) {
    let Tiles { ui, drill, entries, has_cursor, .. } = tiles;
    let has_foot = area.height >= 14 && drill.tiling != Tiling::Grid;
    let [area, foot] = Layout::vertical([Min(0), Length(has_foot.into())]).areas(area);
    let [above, below] = Layout::vertical([Min(0), Length(tiles.height(area))]).areas(area);
    match drill.positions.get(entries.cursor) {
        _ if above.is_empty() => {}
        Some(game) => Preview { ui, game }.pieces(above, buf),
        None => show(exhibit, !has_cursor, above, buf, ui),
    }
    tiles.render(below.inner(Margin::new((!ui.is_compact).into(), 0)), buf);
    match (drill.tiling, exhibit) {
        (Tiling::Bundles, Exhibit::Board(game)) => {
            let marked = || {
                drill
                    .tiles
                    .iter()
                    .zip(&entries.values)
                    .filter(|(_, value)| !value.is_empty())
                    .map(|(tile, _)| tile.size)
            };
            let packed = format!("{} of {} packed", marked().sum::<u64>(), game.pieces());
            ui.bold(packed, Role::Gold).into_centered_line().render(row(below, below.height.saturating_sub(1)), buf);
        }
        (Tiling::Numbers, _) if has_cursor => {
            let keys = Action::digits()
                .chain([Action::Minus])
                .map(|action| (action.key().to_string(), Target::Action(action)));
            let buttons = keys.chain([("←".into(), Target::Action(Action::Erase))]).collect();
            Buttons { ui, buttons, marked: None }.render(middle(foot, 52, 1), buf);
        }
        _ => {}
    }
}
