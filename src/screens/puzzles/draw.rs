//! Draws the puzzle screen: a puzzle on its board, or the summary of a day's set.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Flex, Layout, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::{Phase, Puzzles, Source, daily::DailySet};
use crate::{
    play::{puzzle::DAILY_PUZZLES, summary},
    screens::{
        pane::{Message, Scene},
        shared::Shared,
    },
    text::counted,
    ui::{
        Ui,
        geometry::{cells, middle, part},
        keys::Action,
        paint::{Ball, Ring, Sprite},
        theme::Role,
        widgets::{Clipped, Header},
    },
};

/// The summary of a day has a disc for each answer. A disc grows by a row for every so many columns of the window.
const COLUMNS_PER_DISC_ROW: u16 = 14;
const LEAST_DISC_ROWS: u16 = 2;
const MOST_DISC_ROWS: u16 = 9;

pub(super) fn draw(screen: &Puzzles, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
    header(screen, top, buf, ui, shared);
    match &screen.source {
        Source::Daily(set) if screen.phase == Phase::DayDone => {
            let area = ui.framed(body, buf);
            day_summary(set, area, buf, ui, shared);
        }
        _ => scene(screen, ui).render(body, buf),
    }
}

fn header(screen: &Puzzles, area: Rect, buf: &mut Buffer, ui: &Ui, shared: &Shared) {
    let with_grade = |text: String| {
        let grade = format!("  grade {}", screen.grade);
        vec![ui.span(text, Role::Text), ui.span(grade, Role::Gold)]
    };
    match &screen.source {
        Source::Daily(set) => {
            let title = if set.is_practice() { "Daily practice" } else { "Daily" };
            let trail = [title, &set.date.to_string()];
            if screen.phase == Phase::DayDone {
                Header::new(ui, &trail).render(area, buf);
            } else {
                Header::new(ui, &trail).aside(with_grade(place_in_set(screen, set))).render(area, buf);
            }
        }
        Source::Endless(_) => {
            let name = if screen.practised.is_some() { "Practice" } else { screen.round.game().title() };
            let streak = format!("streak {}", shared.progress.puzzles.streak.now);
            Header::new(ui, &["Puzzles", name]).aside(with_grade(streak)).render(area, buf);
        }
    }
}

/// Which puzzle of the set is on the board: `2 of 5`.
fn place_in_set(screen: &Puzzles, set: &DailySet) -> String {
    let answered = set.answers.len();
    let number = if screen.phase == Phase::Asking { answered + 1 } else { answered };
    if number > DAILY_PUZZLES {
        format!("bonus: {}", screen.round.game().kind().short_title)
    } else {
        format!("{number} of {DAILY_PUZZLES}")
    }
}

fn scene<'a>(screen: &'a Puzzles, ui: &'a Ui) -> Scene<'a> {
    let game = screen.round.game();
    let mut scene = Scene::new(ui, &screen.round, screen.pane);
    scene.message = screen.message.as_ref();
    match screen.phase {
        Phase::PlayingOut { .. } => {
            scene.pane.cursor = None;
            if !screen.round.is_over() {
                scene.status = ui.span("Playing it out", Role::Muted);
            }
        }
        Phase::Explained => {
            scene.is_coached = true;
            scene.status = match screen.pane.marked(game) {
                Some(answer) => ui.bold(format!("Answer: {}", game.describe(answer)), Role::Accent),
                None => Span::default(),
            };
        }
        Phase::Asking | Phase::DayDone => {
            // In a compact window a message hides the rules, which only a refusal is worth.
            if ui.is_compact && !matches!(scene.message, Some(Message::Bad(_))) {
                scene.message = None;
            }
        }
    }
    scene
}

fn day_summary(set: &DailySet, area: Rect, buf: &mut Buffer, ui: &Ui, shared: &Shared) {
    let lines = summary_text(set, ui, shared);
    let disc_rows = (area.width / COLUMNS_PER_DISC_ROW).clamp(LEAST_DISC_ROWS, MOST_DISC_ROWS).min(area.height / 3);
    let heights = [Length(disc_rows), Length(cells(lines.len()))];
    let [discs, text] = Layout::vertical(heights).flex(Flex::Center).areas(area);
    answer_discs(&set.answers[..DAILY_PUZZLES], disc_rows, discs, buf, ui);
    Clipped::new(lines).centred().render(text, buf);
}

fn summary_text(set: &DailySet, ui: &Ui, shared: &Shared) -> Vec<Line<'static>> {
    let line_to_share = summary::share_line(set.date, &set.answers[..DAILY_PUZZLES]);
    let streak = shared.progress.daily_streak(shared.clock.today);
    let note =
        if set.is_practice() { "Only practice: that day is yet to come." } else { "There is a new set every day." };
    let bonus = match set.answers.get(DAILY_PUZZLES) {
        None => ui.bold(format!("{} for a bonus puzzle.", ui.keys.key(Action::Choose)), Role::Gold),
        Some(true) => ui.span("Bonus: ✓", Role::Good),
        Some(false) => ui.span("Bonus: ✗", Role::Muted),
    };
    vec![
        Line::default(),
        ui.span("To share, with no spoilers:", Role::Muted).into(),
        ui.bold(line_to_share, Role::Text).into(),
        Line::default(),
        ui.span(format!("Streak: {}, best {}.", counted(streak.now, "day"), streak.best), Role::Text).into(),
        ui.span(note, Role::Muted).into(),
        bonus.into(),
    ]
}

/// Draws a ball with a tick for each right answer, and a ring with a cross for each wrong one.
fn answer_discs(answers: &[bool], rows: u16, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let width = 2 * rows + 1;
    let pitch = width + 1;
    let area = middle(area, pitch * cells(answers.len()) - 1, rows);
    for (slot, &is_right) in (0..).zip(answers) {
        let disc = part(area, slot * pitch, 0, width, rows);
        let centre = part(disc, width / 2, rows / 2, 1, 1);
        if is_right {
            Sprite::new(ui, Ball(ui.skin.rgb(Role::Good)), Role::Good).render(disc, buf);
            Span::styled("✓", ui.skin.style(Role::Good).reversed()).render(centre, buf);
        } else {
            Sprite::new(ui, Ring(ui.skin.rgb(Role::Bad)), Role::Bad).render(disc, buf);
            ui.span("✗", Role::Bad).render(centre, buf);
        }
    }
}
