//! A puzzle on its board, and the end of a day's set.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Flex, Layout, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::{DailySet, Phase, Puzzles, Source, puzzle::DAILY_PUZZLES};
use crate::{
    play::summary,
    screens::{
        Shared,
        pane::{Message, Scene},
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

pub(super) fn draw(puzzles: &Puzzles, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
    let (game, grade) = (puzzles.round.game(), ui.span(format!("  grade {}", puzzles.grade), Role::Gold));
    match &puzzles.source {
        Source::Daily(set) => {
            let trail = [if set.is_practice() { "Daily practice" } else { "Daily" }, &set.date.to_string()];
            if puzzles.phase == Phase::DayDone {
                Header::new(ui, &trail).render(top, buf);
                return day_done(set, ui.framed(body, buf), buf, ui, shared);
            }
            let number = set.answers.len() + usize::from(puzzles.phase == Phase::Asking);
            let count = ui.span(
                if number > DAILY_PUZZLES {
                    format!("bonus: {}", game.kind().short_title)
                } else {
                    format!("{number} of {DAILY_PUZZLES}")
                },
                Role::Text,
            );
            Header::new(ui, &trail).aside(vec![count, grade]).render(top, buf);
        }
        Source::Endless(_) => {
            let streak = ui.span(format!("streak {}", shared.progress.puzzles.streak.now), Role::Text);
            let name = if puzzles.practised.is_some() { "Practice" } else { game.kind().title };
            Header::new(ui, &["Puzzles", name]).aside(vec![streak, grade]).render(top, buf);
        }
    }
    let mut scene = Scene { message: puzzles.message.as_ref(), ..Scene::new(ui, &puzzles.round, puzzles.pane) };
    match puzzles.phase {
        Phase::PlayingOut { .. } => {
            scene.pane.cursor = None;
            if !puzzles.round.is_over() {
                scene.status = ui.span("Playing it out", Role::Muted);
            }
        }
        Phase::Explained => {
            scene.status = scene
                .pane
                .marked(game)
                .map_or(Span::default(), |answer| ui.bold(format!("Answer: {}", game.describe(answer)), Role::Accent));
            scene.is_coached = true;
        }
        Phase::Asking | Phase::DayDone => {
            scene.message.take_if(|message| ui.is_compact && !matches!(message, Message::Bad(_)));
        }
    }
    scene.render(body, buf);
}

fn day_done(set: &DailySet, area: Rect, buf: &mut Buffer, ui: &Ui, shared: &Shared) {
    let (answers, streak) = (&set.answers[..DAILY_PUZZLES], shared.progress.daily_streak(shared.clock.today));
    let lines = vec![
        Line::default(),
        ui.span("To share, with no spoilers:", Role::Muted).into(),
        ui.bold(summary::share_line(set.date, answers), Role::Text).into(),
        Line::default(),
        ui.span(format!("Streak: {}, best {}.", counted(streak.now, "day"), streak.best), Role::Text).into(),
        ui.span(
            if set.is_practice() { "Only practice: that day is yet to come." } else { "There is a new set every day." },
            Role::Muted,
        )
        .into(),
    ];
    let bonus = match set.answers.get(DAILY_PUZZLES) {
        None => ui.bold(format!("{} for a bonus puzzle.", ui.keys.key(Action::Choose)), Role::Gold),
        Some(true) => ui.span("Bonus: ✓", Role::Good),
        Some(false) => ui.span("Bonus: ✗", Role::Muted),
    };
    let lines = [lines, vec![bonus.into()]].concat();
    let size = (area.width / 14).clamp(2, 9).min(area.height / 3);
    let [marks, words] = Layout::vertical([Length(size), Length(cells(lines.len()))]).flex(Flex::Center).areas(area);
    let pitch = 2 * size + 2;
    let marks = middle(marks, pitch * cells(DAILY_PUZZLES) - 1, size);
    for (x, &right) in (0..).zip(answers) {
        let disc = part(marks, x * pitch, 0, pitch - 1, size);
        let sign = if right {
            Sprite::new(ui, Ball(ui.skin.rgb(Role::Good)), Role::Good).render(disc, buf);
            Span::styled("✓", ui.skin.style(Role::Good).reversed())
        } else {
            Sprite::new(ui, Ring(ui.skin.rgb(Role::Bad)), Role::Bad).render(disc, buf);
            ui.span("✗", Role::Bad)
        };
        sign.render(part(disc, size, size / 2, 1, 1), buf);
    }
    Clipped::new(lines).centred().render(words, buf);
}
