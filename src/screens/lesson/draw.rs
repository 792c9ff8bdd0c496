//! A step: what there is to do on its table, and its words below or beside it.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Margin, Rect,
    },
    style::Stylize,
    text::Line,
    widgets::Widget,
};

use super::{LessonScreen, Phase, table::task};
use crate::{
    play::learn::{Attempt, Task},
    rules::{BoardShape, Tiling},
    ui::{
        Ui,
        geometry::{cells, middle},
        theme::Role,
        widgets::{Clipped, Header},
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
