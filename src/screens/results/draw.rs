//! Games won and lost, streaks, and the share of best moves over time.

use ratatui::{layout::Rect, text::Line};

use super::Results;
use crate::{
    play::{
        any::Kind,
        opponent::Difficulty,
        progress::{Contest, Score, merged},
        summary,
    },
    screens::{
        canvas::Canvas,
        chrome::header,
        widgets::{bar, scrolled},
    },
    ui::{
        area::{Area, cells},
        keys::Action,
        theme::Role,
    },
};

const TABLE_WIDTH: u16 = 39;

pub(crate) fn draw(canvas: &mut Canvas, results: &Results, top: Rect, mut body: Rect) {
    header(canvas, top, &["Results"], "");
    if results.is_asking {
        let area = canvas.frame(body, "");
        let mut question =
            canvas.wrapped("Erase every result, streak and star? This cannot be undone.", Role::Bad, area.width);
        question.extend([
            Line::default(),
            canvas
                .span(
                    format!("{} erases them; {} keeps them.", Action::Confirm.key(), Action::Cancel.key()),
                    Role::Text,
                )
                .into(),
        ]);
        return canvas.centred_lines(area, &question);
    }
    let mut lines = table(canvas);
    let mut streaks = Vec::new();
    for (name, value) in summary::lines(&canvas.shared.progress, canvas.shared.clock.today) {
        streaks.extend([canvas.span(name, Role::Muted).into(), canvas.bold(format!(" {value}"), Role::Text).into()]);
    }
    if body.width >= 76 && body.height >= 21 {
        let form = canvas.panel(body.cut_bottom(body.height - 14 - (body.height - 21) / 8), "Share of best moves");
        chart(canvas, form);
        let games = canvas.panel(body.cut_left((body.width / 2).max(TABLE_WIDTH + 4)), "Games");
        canvas.lines(games.middle(TABLE_WIDTH, cells(lines.len())), &lines);
        let rest = canvas.panel(body, "Streaks");
        canvas.lines(rest.middle(TABLE_WIDTH, cells(streaks.len())), &streaks);
    } else {
        let mut area = canvas.frame(body, "");
        chart(canvas, area.cut_bottom(if canvas.shared.progress.form.is_empty() { 0 } else { area.height / 3 }));
        lines.extend([Line::default()].into_iter().chain(streaks));
        scrolled(canvas, area.middle(TABLE_WIDTH, area.height), &lines, results.scroll);
    }
}

fn table(canvas: &Canvas) -> Vec<Line<'static>> {
    let mut lines = vec![canvas.span(format!("{:7}{:^16}{:^16}", "", "unaided", "with help"), Role::Muted).into()];
    for &game in Kind::ALL {
        lines.push(
            vec![
                canvas.bold(format!("{:7}", game.title()), Role::Accent),
                canvas.span("  won lost drawn".repeat(2), Role::Muted),
            ]
            .into(),
        );
        for &difficulty in Difficulty::ALL {
            let scores = [false, true].map(|helped| {
                let score @ Score { won, lost, drawn } =
                    canvas.shared.progress.score(|contest| contest == Contest { game, difficulty, helped });
                let [won, lost, drawn] = [won, lost, drawn]
                    .map(|count| if count < 10_000 { count.to_string() } else { format!("{}k", count / 1000) });
                let text = format!("{won:>5}{lost:>5}{drawn:>6}");
                if score == Score::default() {
                    canvas.span(text.replace('0', "·"), Role::Muted)
                } else {
                    canvas.bold(text, Role::Text)
                }
            });
            lines.push([canvas.span(format!("{difficulty:7}"), Role::Text)].into_iter().chain(scores).collect());
        }
    }
    lines
}

fn chart(canvas: &mut Canvas, mut area: Rect) {
    let form = &canvas.shared.progress.form;
    let Some(first) = form.first() else {
        return canvas.centred_lines(
            area,
            &[canvas.span("Finish a game against the computer to begin the chart.", Role::Muted).into()],
        );
    };
    let (mut dates, mut axis) = (area.cut_bottom(1), area.cut_left(5));
    canvas.left(axis.cut_top(1), canvas.span("100%", Role::Muted));
    canvas.left(axis.cut_bottom(1), canvas.span("  0%", Role::Muted));
    dates.cut_left(5);
    let spells = merged(form.clone(), area.width.max(1).into());
    let pitch = (area.width / cells(spells.len())).clamp(1, 6);
    canvas.left(dates, canvas.span(format!("best moves from {} →", first.from), Role::Muted));
    for (place, spell) in (0..).zip(spells) {
        bar(
            canvas,
            area.part(place * pitch, 0, (pitch - 1).max(1), area.height),
            spell.share().max(0.001),
            canvas.skin.style(Role::Token),
        );
    }
}
