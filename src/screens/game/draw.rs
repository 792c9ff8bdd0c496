//! The screens that show a board: a game, its review, and puzzles.

use ratatui::{layout::Rect, text::Line};

use super::GameScreen;
use crate::{
    play::{
        any::AnyGame,
        catalog,
        progress::Score,
        puzzle::DAILY_PUZZLES,
        round::{Mode, Round},
        summary,
    },
    rules::Playable,
    screens::{
        canvas::Canvas,
        chrome::header,
        pane::{
            message::Message,
            scene::{Scene, Side},
        },
        puzzles::{Phase, Puzzles, Source},
        review::{Review, graph},
        sprite,
    },
    text::counted,
    ui::{area::Area, theme::Role},
};

pub(crate) fn table(canvas: &mut Canvas, table: &GameScreen, top: Rect, body: Rect) {
    let (round, Score { won, lost, drawn }) = (&table.round, table.score);
    let players = match round.setup.mode {
        Mode::Solo => format!("you v {}", round.setup.difficulty.title()),
        Mode::TwoPlayer => "two players".into(),
        Mode::Watch => format!("watching {}", round.setup.difficulty.title()),
    };
    let score = if table.retry.is_some() { "retry".into() } else { format!("{won} – {lost}") };
    let score = if drawn > 0 { format!("{score}, {drawn} tied") } else { score };
    let aside = vec![canvas.span(players + "  ", Role::Muted), canvas.bold(score, Role::Text)];
    header(canvas, top, &[&round.game().kind().title(), &catalog::title(&round.setup)], aside);
    let side = match table.stage() {
        Some(_) if round.is_over() => Side::Lesson,
        _ if table.coach => Side::Coach,
        _ => Side::Moves,
    };
    let status = if table.is_paused && !round.is_over() { "Paused".into() } else { round.status() };
    let marked = table.cursor.0.filter(|_| round.awaits_human());
    Scene { marked, motion: table.motion, status, message: table.message.clone(), side, ..Scene::still(round) }
        .draw(canvas, body);
}

pub(crate) fn review(canvas: &mut Canvas, review: &Review, top: Rect, mut body: Rect) {
    header(canvas, top, &[&review.round.game().kind().title(), "Review"], "");
    if canvas.is_compact() {
        graph::draw(canvas, review, body.cut_bottom(2));
        canvas.centre(body.cut_bottom(1), canvas.span(review.summary(), Role::Muted));
    } else {
        let room = canvas.panel(body.cut_bottom((body.height / 4).max(6) | 1), &review.summary());
        graph::draw(canvas, review, room);
    }
    let side = if review.shows_answer { Side::Coach } else { Side::Nothing };
    let scene = Scene { marked: review.marked(), message: Some(review.comment()), side, ..Scene::still(&review.round) };
    Scene { narration: review.headline(), status: String::new(), is_review: true, ..scene }.draw(canvas, body);
}

pub(crate) fn puzzles(canvas: &mut Canvas, puzzles: &Puzzles, top: Rect, body: Rect) {
    let grade = canvas.span(format!("  grade {}", puzzles.grade), Role::Gold);
    let name = puzzles.round.game().kind().title();
    match puzzles.source {
        Source::Daily { date, .. } if puzzles.phase == Phase::DayDone => {
            header(canvas, top, &["Daily", &date.to_string()], "");
            return day_done(canvas, date, body);
        }
        Source::Daily { date, index } => {
            header(
                canvas,
                top,
                &["Daily", &date.to_string()],
                vec![canvas.span(format!("{} of {DAILY_PUZZLES}", index + 1), Role::Text), grade],
            );
        }
        Source::Endless { .. } => {
            let streak = canvas.span(format!("streak {}", canvas.shared.progress.puzzles.streak.now), Role::Text);
            header(
                canvas,
                top,
                &["Puzzles", if puzzles.is_practice { "Practice" } else { &name }],
                vec![streak, grade],
            );
        }
    }
    let scene = Scene {
        marked: puzzles.cursor.0,
        motion: puzzles.motion,
        message: puzzles.message.clone(),
        ..Scene::still(&puzzles.round)
    };
    match puzzles.phase {
        Phase::PlayingOut { .. } if puzzles.round.is_over() => Scene { marked: None, ..scene },
        Phase::PlayingOut { .. } => Scene { marked: None, status: "Playing it out".into(), ..scene },
        Phase::Explained => {
            let answer = scene.marked.map(|answer| format!("Answer: {}", puzzles.round.game().describe(answer)));
            Scene { status: answer.unwrap_or_default(), side: Side::Coach, ..scene }
        }
        _ => Scene {
            side: Side::Nothing,
            message: scene.message.clone().filter(|message| matches!(message, Message::Bad(_)) || !canvas.is_compact()),
            ..scene
        },
    }
    .draw(canvas, body);
}

fn day_done(canvas: &mut Canvas, date: jiff::civil::Date, body: Rect) {
    let (progress, area) = (&canvas.shared.progress, canvas.frame(body, ""));
    let (answers, streak) = (progress.daily_answers(date), progress.daily_streak(canvas.shared.clock.today));
    let size = (area.width / 14).clamp(2, 9).min(area.height / 3);
    let mut area = area.middle(area.width, size + 7);
    let mut row = area.cut_top(size).middle((2 * size + 2) * DAILY_PUZZLES as u16 - 1, size);
    for &right in answers {
        let (index, role) =
            (row.cut_left(2 * size + 2).cut_left(2 * size + 1), if right { Role::Good } else { Role::Bad });
        sprite::disc(canvas, index, role, if right { sprite::Fill::Solid } else { sprite::Fill::Ring }, 1.0);
        let style = if right { canvas.skin.on(role) } else { canvas.skin.style(role) };
        canvas.put(index, size, size / 2, if right { '✓' } else { '✗' }, style);
    }
    let lines = [
        Line::default(),
        canvas.span("To share, with no spoilers:", Role::Muted).into(),
        canvas.bold(summary::share_line(date, answers), Role::Text).into(),
        Line::default(),
        canvas.span(format!("Streak: {}, best {}.", counted(streak.now, "day"), streak.best), Role::Text).into(),
        canvas.span("There is a new set every day.", Role::Muted).into(),
    ];
    canvas.centred_lines(area, &lines);
}

/// Just the pieces, at the start of a round.
pub(crate) fn preview(canvas: &mut Canvas, area: Rect, round: &Round) {
    let scene = Scene::still(round);
    match round.game() {
        AnyGame::Nim(game) => crate::screens::pane::nim::draw(canvas, area, &scene, game),
        AnyGame::Coins(game) => drop(crate::screens::pane::coins::line(canvas, area, &scene, game)),
    }
}
