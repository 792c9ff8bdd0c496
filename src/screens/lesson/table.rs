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
        round::Round,
    },
    rules::Tiling,
    screens::{
        fusc::{NIGHT, Steering},
        pane::{Pane, Preview, Scene, opponent::remark},
    },
    ui::{
        Ui,
        drawn::Target,
        geometry::{middle, row},
        keys::Action,
        paint::Felt,
        theme::Role,
        widgets::Buttons,
    },
};

pub(super) fn task(screen: &LessonScreen, area: Rect, buf: &mut Buffer, ui: &Ui) {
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
