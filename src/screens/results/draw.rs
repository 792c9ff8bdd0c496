//! Games won and lost, streaks, and the share of best moves over time.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect, Size,
    },
    text::{Line, Span},
    widgets::{Bar, BarChart, Widget},
};

use super::Results;
use crate::{
    games::GAMES,
    play::{
        opponent::Difficulty,
        progress::{Contest, Progress, Score, Spell, merged},
        summary,
    },
    screens::Shared,
    ui::{
        Ui,
        geometry::{cells, middle, row},
        keys::Action,
        theme::Role,
        widgets::{Clipped, Header, Scrolled},
    },
};

const TABLE_WIDTH: u16 = 39;
const NAME_WIDTH: u16 = 7;
/// A smaller body shows everything as one scrolling column.
const ROOM_FOR_PANELS: Size = Size::new(76, 21);
const WIDEST_BAR: u16 = 5;

pub(super) fn draw(results: &Results, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
    Header::new(ui, &["Results"]).render(top, buf);
    if results.is_asking {
        let area = ui.framed(body, buf);
        let mut question =
            ui.wrapped("Erase every result, streak and star? This cannot be undone.", Role::Bad, area.width);
        let keys = format!("{} erases them; {} keeps them.", ui.keys.key(Action::Confirm), ui.keys.key(Action::Cancel));
        question.extend([Line::default(), ui.span(keys, Role::Text).into()]);
        return Clipped::new(question).centred().render(area, buf);
    }
    let (progress, scroll) = (&shared.progress, results.scroll);
    let mut lines = scores(ui, progress);
    let mut streaks = Vec::new();
    for (name, value) in summary::lines(progress, shared.clock.today) {
        streaks.extend([ui.span(name, Role::Muted).into(), ui.bold(format!(" {value}"), Role::Text).into()]);
    }
    if body.width >= ROOM_FOR_PANELS.width && body.height >= ROOM_FOR_PANELS.height {
        let [games, rest] = Layout::horizontal([Length((body.width * 2 / 5).max(TABLE_WIDTH + 4)), Min(0)]).areas(body);
        let [records, form] = Layout::vertical([Length(cells(streaks.len()) + 2), Min(0)]).areas(rest);
        let games = middle(ui.panel("Games", games, buf), TABLE_WIDTH, cells(lines.len()));
        Scrolled { ui, lines, scroll }.render(games, buf);
        Clipped::new(streaks).render(ui.panel("Streaks", records, buf), buf);
        chart(&progress.form, ui.panel("Share of best moves", form, buf), buf, ui);
    } else {
        let area = ui.framed(body, buf);
        let chart_rows = if progress.form.is_empty() { 0 } else { area.height / 3 };
        let [text, form] = Layout::vertical([Min(0), Length(chart_rows)]).areas(area);
        lines.extend([Line::default()].into_iter().chain(streaks));
        Scrolled { ui, lines, scroll }.render(middle(text, TABLE_WIDTH, text.height), buf);
        chart(&progress.form, form, buf, ui);
    }
}

fn scores(ui: &Ui, progress: &Progress) -> Vec<Line<'static>> {
    let name = |name: &str| format!("{name:0$}", NAME_WIDTH.into());
    let mut lines = vec![ui.span(format!("{}{:^16}{:^16}", name(""), "unaided", "with help"), Role::Muted).into()];
    for &game in GAMES {
        let headings = ui.span("  won lost drawn".repeat(2), Role::Muted);
        lines.push(vec![ui.bold(name(game.short_title), Role::Accent), headings].into());
        for &difficulty in Difficulty::ALL {
            let [unaided, helped] = [false, true]
                .map(|helped| score(ui, progress.score(|contest| contest == Contest { game, difficulty, helped })));
            lines.push(vec![ui.span(name(difficulty.word()), Role::Text), unaided, helped].into());
        }
    }
    lines
}

fn score(ui: &Ui, score: Score) -> Span<'static> {
    let [won, lost, drawn] = [score.won, score.lost, score.drawn]
        .map(|count| if count < 10_000 { count.to_string() } else { format!("{}k", count / 1000) });
    let text = format!("{won:>5}{lost:>5}{drawn:>6}");
    if score == Score::default() { ui.span(text.replace('0', "·"), Role::Muted) } else { ui.bold(text, Role::Text) }
}

fn chart(form: &[Spell], area: Rect, buf: &mut Buffer, ui: &Ui) {
    let Some(first) = form.first() else {
        let note = ui.wrapped("Finish a game against the computer to begin the chart.", Role::Muted, area.width);
        return Clipped::new(note).centred().render(area, buf);
    };
    let [axis, plot] = Layout::horizontal([Length(5), Min(0)]).areas(area);
    let [bars, dates] = Layout::vertical([Min(0), Length(1)]).areas(plot);
    ui.span("  0%", Role::Muted).render(row(axis, bars.height.saturating_sub(1)), buf);
    ui.span("100%", Role::Muted).render(row(axis, 0), buf);
    ui.span(format!("from {} →", first.from), Role::Muted).render(dates, buf);
    let spells = merged(form.to_vec(), bars.width.max(1).into());
    let pitch = (bars.width / cells(spells.len())).clamp(1, WIDEST_BAR + 1);
    // In eighths of a row, and never none, so that every spell shows.
    let full = 8 * u64::from(bars.height);
    let bar = |spell: &Spell| Bar::new(((spell.share() * full as f64).round() as u64).max(1)).text_value("");
    BarChart::new(spells.iter().map(bar).collect::<Vec<_>>())
        .max(full)
        .bar_width((pitch - 1).max(1))
        .bar_gap((pitch > 1).into())
        .bar_style(ui.skin.style(Role::Token))
        .render(bars, buf);
}
