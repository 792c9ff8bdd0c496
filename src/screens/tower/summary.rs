//! Draws the summary of a climb: the score, each floor, the high scores, and what lost each life.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Margin, Rect,
    },
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    draw::lives_and_score,
    ending::{Loss, TowerEnding, View},
    masonry::NIGHT,
};
use crate::{
    play::{
        scores::Run,
        tower::{FLOORS, Verdict},
    },
    screens::{high_scores::HighScores, shared::Shared},
    text::counted,
    ui::{
        Ui,
        drawn::Target,
        geometry::{cells, middle, part, row},
        paint::Felt,
        theme::Role,
        widgets::{Banner, Clipped, Confetti, Header},
    },
};

const WIDEST: u16 = 110;
const TALLEST_PANEL: u16 = 26;
const SCORES_WIDTH: u16 = 34;
const WIDTH_FOR_THE_SCORES: u16 = 76;
const FLOOR_WIDTH: u16 = 22;
const FLOOR_ROWS: u16 = 6;
const BANNER_ROWS: u16 = 4;

pub(super) fn draw(ending: &TowerEnding, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
    let climb = &ending.climb;
    let title = if climb.has_reached_the_top() { "The top" } else { "Game over" };
    Header::new(ui, &["Tower", title]).aside(lives_and_score(climb, ui)).render(top, buf);
    let high_scores = HighScores { ui, shared, run: Run::Tower, title: "HIGH SCORES", latest: Some(climb.id) };
    if ending.view == View::HighScores {
        return high_scores.render(middle(body, SCORES_WIDTH + 6, TALLEST_PANEL), buf);
    }

    let text_width = body.width.min(WIDEST);
    let losses = loss_paragraphs(ending, text_width, ui);
    let loss_rows: u16 = losses.iter().map(|(_, lines)| cells(lines.len())).sum();
    let [sky, below] = Layout::vertical([Min(0), Length(loss_rows)]).areas(body);
    Felt { ui, colour: NIGHT }.under(sky, buf, |buf| {
        let panel = middle(sky, WIDEST, TALLEST_PANEL);
        let scores_width = if panel.width >= WIDTH_FOR_THE_SCORES { SCORES_WIDTH } else { 0 };
        let [own, scores] = Layout::horizontal([Min(0), Length(scores_width)]).areas(panel);
        draw_result(ending, own, buf, ui, shared);
        high_scores.render(scores.inner(Margin::new(1, 1)), buf);
        if let Some(through) = ending.motion.cheering(ui.now) {
            Confetti { ui, through }.render(sky, buf);
        }
    });

    let below = middle(below, text_width, below.height);
    let mut y = 0;
    for (index, lines) in losses {
        let area = part(below, 0, y, below.width, cells(lines.len()));
        y += area.height;
        Clipped::new(lines).render(area, buf);
        ui.target(area, Target::Row(index));
    }
}

/// The score, a headline and the floors. A small window has the floors as one row of signs.
fn draw_result(ending: &TowerEnding, area: Rect, buf: &mut Buffer, ui: &Ui, shared: &Shared) {
    let climb = &ending.climb;
    let mut headline = vec![ui.bold(climb.ending_words(), Role::Gold).into()];
    if climb.points_for_lives() > 0 {
        let bonus = format!("{} for the lives left", counted(climb.points_for_lives(), "point"));
        headline.push(ui.span(bonus, Role::Text).into());
    }
    if ending.is_new_best(shared) {
        headline.push(ui.bold("A new best!", Role::Good).into());
    }
    let headline_rows = cells(headline.len()) + 1;
    if area.height < headline_rows + FLOOR_ROWS {
        let signs = climb.verdicts().iter().map(|&verdict| ui.bold(format!("{} ", verdict.sign()), role_of(verdict)));
        headline.push(signs.collect());
        return Clipped::new(headline).centred().render(area, buf);
    }

    let has_banner = !ui.skin.ascii && area.height >= BANNER_ROWS + 1 + headline_rows + FLOOR_ROWS;
    let banner_rows = if has_banner { BANNER_ROWS + 1 } else { 0 };
    let area = middle(area, area.width, banner_rows + headline_rows + FLOOR_ROWS);
    let [banner, words, floors] = Layout::vertical([Length(banner_rows), Length(headline_rows), Min(0)]).areas(area);
    Banner { ui, text: &climb.score().to_string(), role: Role::Gold }.render(banner, buf);
    Clipped::new(headline).centred().render(words, buf);
    let column_width = FLOOR_WIDTH.min(floors.width / 2);
    let floors = middle(floors, 2 * column_width, FLOOR_ROWS);
    for (slot, index) in (0..).zip(0..FLOORS) {
        let column = part(floors, slot / FLOOR_ROWS * column_width, 0, column_width, FLOOR_ROWS);
        Clipped::line(floor_line(ending, index, ui)).render(row(column, slot % FLOOR_ROWS), buf);
    }
}

/// A floor that was not reached keeps its secret, since the same tower can be climbed again.
fn floor_line(ending: &TowerEnding, index: usize, ui: &Ui) -> Span<'static> {
    let floor = &ending.climb.floors[index];
    let kind = floor.start.kind();
    let title = if kind.has_workshop() { floor.title() } else { kind.short_title };
    match ending.climb.verdicts().get(index) {
        Some(&verdict) => ui.span(format!("  {} {:>2} {title}", verdict.sign(), floor.number), role_of(verdict)),
        None => ui.span(format!("  · {:>2}", floor.number), Role::Muted),
    }
}

fn role_of(verdict: Verdict) -> Role {
    match verdict {
        Verdict::Flawless => Role::Gold,
        Verdict::Won => Role::Good,
        Verdict::Lost => Role::Bad,
    }
}

/// The text of each loss, with its index. A compact window has room for only the marked one.
fn loss_paragraphs(ending: &TowerEnding, width: u16, ui: &Ui) -> Vec<(usize, Vec<Line<'static>>)> {
    let paragraph = |(index, loss): (usize, &Loss)| {
        let is_marked = index == ending.marked;
        let pointer = if is_marked { " ▸ " } else { "   " };
        let mut lines = ui.wrapped(&format!("Floor {}: {}", loss.floor_number, loss.words), Role::Text, width - 3);
        let label = if ui.is_compact { "Lesson" } else { "The lesson for it" };
        let lesson = format!("{label}: {}", loss.lesson.name);
        lines.push(if is_marked { ui.bold(lesson, Role::Accent) } else { ui.span(lesson, Role::Muted) }.into());
        for (place, line) in lines.iter_mut().enumerate() {
            line.spans.insert(0, ui.bold(if place == 0 { pointer } else { "   " }, Role::Accent));
        }
        (index, lines)
    };
    let shown = ending.losses.iter().enumerate().filter(|&(index, _)| !ui.is_compact || index == ending.marked);
    shown.map(paragraph).collect()
}
