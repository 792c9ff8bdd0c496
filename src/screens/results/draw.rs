//! Games won and lost, streaks, and the share of best moves over time.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect, Size,
    },
    text::{Line, Span},
    widgets::{Bar, BarChart, LineGauge, Widget},
};

use super::Results;
use crate::{
    games::GAMES,
    play::{
        opponent::Difficulty,
        progress::{Contest, GameSpan, Progress, Score, merged},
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
const WIDTH_FOR_STREAKS: u16 = 48;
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
    let streak = |(name, value): (&str, String)| {
        Line::from(vec![ui.span(format!("{name:11}"), Role::Muted), ui.bold(value, Role::Text)])
    };
    let streaks = summary::lines(progress, shared.clock.today);
    if body.width >= ROOM_FOR_PANELS.width && body.height >= ROOM_FOR_PANELS.height {
        let pitch = (body.height / 3 / cells(GAMES.len())).clamp(1, 2);
        let [charts, figures] =
            Layout::vertical([Length((cells(GAMES.len()) * pitch + 2).max(body.height * 2 / 5)), Min(0)]).areas(body);
        let [shares, form] = Layout::horizontal([Length(body.width / 2), Min(0)]).areas(charts);
        let [levels, records] =
            Layout::horizontal([Length((body.width / 2).max(TABLE_WIDTH + 4)), Min(0)]).areas(figures);
        gauges(progress, pitch, ui.panel("Games won", shares, buf), buf, ui);
        chart(&progress.form, ui.panel("Share of best moves", form, buf), buf, ui);
        let levels = ui.panel("By opponent", levels, buf);
        Scrolled { ui, lines, scroll }.render(middle(levels, TABLE_WIDTH, levels.height), buf);
        let records = ui.panel("Streaks", records, buf);
        let lines = match records.width {
            WIDTH_FOR_STREAKS.. => streaks.map(streak).into(),
            _ => stacked(streaks, ui),
        };
        Clipped::new(lines).render(records, buf);
    } else {
        let area = ui.framed(body, buf);
        let chart_rows = if progress.form.is_empty() { 0 } else { area.height / 3 };
        let [text, form] = Layout::vertical([Min(0), Length(chart_rows)]).areas(area);
        lines.extend([Line::default()].into_iter().chain(stacked(streaks, ui)));
        Scrolled { ui, lines, scroll }.render(middle(text, TABLE_WIDTH, text.height), buf);
        chart(&progress.form, form, buf, ui);
    }
}

fn stacked(streaks: impl IntoIterator<Item = (&'static str, String)>, ui: &Ui) -> Vec<Line<'static>> {
    let lines = |(name, value)| [ui.span(name, Role::Muted).into(), ui.bold(format!(" {value}"), Role::Text).into()];
    streaks.into_iter().flat_map(lines).collect()
}

/// Each game's share of wins.
fn gauges(progress: &Progress, pitch: u16, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let area = middle(area, area.width, cells(GAMES.len()) * pitch);
    for (y, &game) in (0..).zip(GAMES) {
        let Score { won, lost, drawn } = progress.score(|contest| contest.game == game);
        let played = u64::from(won) + u64::from(lost) + u64::from(drawn);
        let [name, bar, count] =
            Layout::horizontal([Length(NAME_WIDTH), Min(0), Length(10)]).spacing(1).areas(row(area, y * pitch));
        ui.bold(game.short_title, Role::Text).render(name, buf);
        let rest = if played == 0 { ("·", Role::Border) } else { ("░", Role::Bad) };
        LineGauge::default()
            .ratio(f64::from(won) / played.max(1) as f64)
            .label("")
            .filled_symbol("█")
            .filled_style(ui.skin.style(Role::Good))
            .unfilled_symbol(rest.0)
            .unfilled_style(ui.skin.style(rest.1))
            .render(bar, buf);
        let words = if played == 0 {
            ui.span("not yet", Role::Muted)
        } else {
            ui.span(format!("{won} of {played}"), Role::Text)
        };
        Clipped::line(words).render(count, buf);
    }
}

fn scores(ui: &Ui, progress: &Progress) -> Vec<Line<'static>> {
    let name = |name: &str| format!("{name:0$}", NAME_WIDTH.into());
    let mut lines = vec![ui.span(format!("{}{:^16}{:^16}", name(""), "unaided", "with help"), Role::Muted).into()];
    for &game in GAMES.iter().filter(|&&game| progress.score(|contest| contest.game == game) != Score::default()) {
        let headings = ui.span("  won lost drawn".repeat(2), Role::Muted);
        lines.push(vec![ui.bold(name(game.short_title), Role::Accent), headings].into());
        for &difficulty in Difficulty::ALL {
            let [unaided, helped] = [false, true]
                .map(|helped| score(ui, progress.score(|contest| contest == Contest { game, difficulty, helped })));
            lines.push(vec![ui.span(name(difficulty.word()), Role::Text), unaided, helped].into());
        }
    }
    if lines.len() == 1 { vec![ui.span("No game has been finished yet.", Role::Muted).into()] } else { lines }
}

fn score(ui: &Ui, score: Score) -> Span<'static> {
    let [won, lost, drawn] = [score.won, score.lost, score.drawn]
        .map(|count| if count < 10_000 { count.to_string() } else { format!("{}k", count / 1000) });
    let text = format!("{won:>5}{lost:>5}{drawn:>6}");
    if score == Score::default() { ui.span(text.replace('0', "·"), Role::Muted) } else { ui.bold(text, Role::Text) }
}

fn chart(form: &[GameSpan], area: Rect, buf: &mut Buffer, ui: &Ui) {
    let Some(first) = form.first() else {
        let note = ui.wrapped("Finish a game against the computer to begin the chart.", Role::Muted, area.width);
        return Clipped::new(note).centred().render(area, buf);
    };
    let [axis, plot] = Layout::horizontal([Length(5), Min(0)]).areas(area);
    let [bars, dates] = Layout::vertical([Min(0), Length(1)]).areas(plot);
    ui.span("  0%", Role::Muted).render(row(axis, bars.height.saturating_sub(1)), buf);
    ui.span("100%", Role::Muted).render(row(axis, 0), buf);
    ui.span(format!("from {} →", first.from), Role::Muted).render(dates, buf);
    let spans = merged(form.to_vec(), bars.width.max(1).into());
    let pitch = (bars.width / cells(spans.len())).clamp(1, WIDEST_BAR + 1);
    // In eighths of a row, and never none, so that every span shows.
    let full = 8 * u64::from(bars.height);
    let bar = |span: &GameSpan| {
        Bar::new(((span.share() * full as f64).round() as u64).max(1)).text_value("").style(ui.skin.style(
            match span.share() {
                0.8.. => Role::Good,
                0.5.. => Role::Gold,
                _ => Role::Bad,
            },
        ))
    };
    BarChart::new(spans.iter().map(bar).collect::<Vec<_>>())
        .max(full)
        .bar_width((pitch - 1).max(1))
        .bar_gap((pitch > 1).into())
        .render(bars, buf);
}
