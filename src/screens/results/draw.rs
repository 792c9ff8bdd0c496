//! Draws the Results screen: games won and lost, streaks, and the share of best moves over time.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length, Min},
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
        scores::Run,
        summary,
    },
    rules::Kind,
    screens::{high_scores::HighScores, shared::Shared},
    ui::{
        Ui,
        geometry::{cells, middle, row},
        theme::Role,
        widgets::{Clipped, Confirmation, Header, Scroll, Scrolled},
    },
};

/// A smaller body shows everything as one scrolling column.
const MIN_SIZE_FOR_PANELS: Size = Size::new(76, 21);
const TABLE_WIDTH: u16 = 39;
/// The width of the column that holds the name of a game or of a difficulty.
const NAME_WIDTH: u16 = 7;
const GAMES_WON_WIDTH: u16 = 10;
const WIDEST_HIGH_SCORES: u16 = 100;
const AXIS_WIDTH: u16 = 5;
const MAX_BAR_WIDTH: u16 = 5;

pub(super) fn draw(results: &Results, [header, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
    Header::new(ui, &["Results"]).render(header, buf);
    if results.is_confirming_reset {
        Confirmation { ui, question: "Erase every result, streak and star?", verb: "erases" }.render(body, buf);
    } else if results.shows_high_scores {
        let tables: [Rect; 2] =
            Layout::horizontal([Fill(1); 2]).spacing(1).areas(middle(body, WIDEST_HIGH_SCORES, body.height));
        for (&run, area) in Run::ALL.iter().zip(tables) {
            HighScores { ui, shared, run, title: run.title(), latest: None }.render(area, buf);
        }
    } else if body.width >= MIN_SIZE_FOR_PANELS.width && body.height >= MIN_SIZE_FOR_PANELS.height {
        draw_panels(results.scroll, body, buf, ui, shared);
    } else {
        draw_one_column(results.scroll, body, buf, ui, shared);
    }
}

/// Draws two panels of charts above two panels of figures.
fn draw_panels(scroll: Scroll, body: Rect, buf: &mut Buffer, ui: &Ui, shared: &Shared) {
    let progress = &shared.progress;
    let game_count = cells(GAMES.len());
    let rows_per_gauge = (body.height / 3 / game_count).clamp(1, 2);
    // A panel's border takes two rows, and with its padding four columns.
    let upper_height = (game_count * rows_per_gauge + 2).max(body.height * 2 / 5);
    let table_panel_width = (body.width / 2).max(TABLE_WIDTH + 4);
    let [upper, lower] = Layout::vertical([Length(upper_height), Min(0)]).areas(body);
    let [gauges, chart] = Layout::horizontal([Length(body.width / 2), Min(0)]).areas(upper);
    let [table, streaks] = Layout::horizontal([Length(table_panel_width), Min(0)]).areas(lower);

    let gauges = ui.panel("Games won", gauges, buf);
    let gauges = middle(gauges, gauges.width, game_count * rows_per_gauge);
    for (position, &game) in (0..).zip(GAMES) {
        draw_gauge(game, progress, row(gauges, position * rows_per_gauge), buf, ui);
    }

    let chart = ui.panel("Share of best moves", chart, buf);
    draw_chart(&progress.form, chart, buf, ui);

    let table = ui.panel("By opponent", table, buf);
    Scrolled { ui, lines: score_table(progress, ui), scroll }.render(middle(table, TABLE_WIDTH, table.height), buf);

    let streaks = ui.panel("Streaks", streaks, buf);
    Clipped::new(streak_lines(streaks.width, ui, shared)).render(streaks, buf);
}

fn draw_one_column(scroll: Scroll, body: Rect, buf: &mut Buffer, ui: &Ui, shared: &Shared) {
    let progress = &shared.progress;
    let area = ui.framed(body, buf);
    let chart_rows = if progress.form.is_empty() { 0 } else { area.height / 3 };
    let [text, chart] = Layout::vertical([Min(0), Length(chart_rows)]).areas(area);

    let mut lines = score_table(progress, ui);
    lines.push(Line::default());
    lines.extend(streak_lines(TABLE_WIDTH - 1, ui, shared));
    Scrolled { ui, lines, scroll }.render(middle(text, TABLE_WIDTH, text.height), buf);
    draw_chart(&progress.form, chart, buf, ui);
}

/// A figure goes under its label if it does not fit beside it.
fn streak_lines(width: u16, ui: &Ui, shared: &Shared) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (label, figure) in summary::lines(&shared.progress, shared.clock.today) {
        let in_line = Line::from(vec![ui.span(format!("{label:11}"), Role::Muted), ui.bold(&figure, Role::Text)]);
        if in_line.width() > width.into() {
            lines.push(ui.span(label, Role::Muted).into());
            lines.push(ui.bold(format!(" {figure}"), Role::Text).into());
        } else {
            lines.push(in_line);
        }
    }
    lines
}

/// Draws the share of one game's results that are wins.
fn draw_gauge(game: Kind, progress: &Progress, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let Score { won, lost, drawn } = progress.score(|contest| contest.game == game);
    let played = u64::from(won) + u64::from(lost) + u64::from(drawn);
    let [name_area, gauge_area, count_area] =
        Layout::horizontal([Length(NAME_WIDTH), Min(0), Length(GAMES_WON_WIDTH)]).spacing(1).areas(area);
    ui.bold(game.short_title, Role::Text).render(name_area, buf);

    // The blocks are lower than a row, so that one gauge does not touch the next.
    let gauge = LineGauge::default().label("").filled_symbol("▆").filled_style(ui.skin.style(Role::Good));
    if played == 0 {
        gauge.unfilled_symbol("·").unfilled_style(ui.skin.style(Role::Border)).render(gauge_area, buf);
        Clipped::line(ui.span("not yet", Role::Muted)).render(count_area, buf);
    } else {
        let share_won = f64::from(won) / played as f64;
        gauge.ratio(share_won).unfilled_symbol("▂").unfilled_style(ui.skin.style(Role::Bad)).render(gauge_area, buf);
        Clipped::line(ui.span(format!("{won} of {played}"), Role::Text)).render(count_area, buf);
    }
}

/// The scores at each difficulty, for every game that has been played.
fn score_table(progress: &Progress, ui: &Ui) -> Vec<Line<'static>> {
    let has_been_played = |game: &Kind| progress.score(|contest| contest.game == *game) != Score::default();
    let games: Vec<Kind> = GAMES.iter().copied().filter(has_been_played).collect();
    if games.is_empty() {
        return vec![ui.span("No game has been finished yet.", Role::Muted).into()];
    }

    let padded = |name: &str| format!("{name:width$}", width = NAME_WIDTH.into());
    let top_headings = format!("{}{:^16}{:^16}", padded(""), "unaided", "with help");
    let mut lines = vec![ui.span(top_headings, Role::Muted).into()];
    for game in games {
        let headings = ui.span("  won lost drawn".repeat(2), Role::Muted);
        lines.push(Line::from(vec![ui.bold(padded(game.short_title), Role::Accent), headings]));
        for &difficulty in Difficulty::ALL {
            let unaided = progress.score(|contest| contest == Contest { game, difficulty, helped: false });
            let helped = progress.score(|contest| contest == Contest { game, difficulty, helped: true });
            let name = ui.span(padded(difficulty.word()), Role::Text);
            lines.push(Line::from(vec![name, score_cells(unaided, ui), score_cells(helped, ui)]));
        }
    }
    lines
}

fn score_cells(score: Score, ui: &Ui) -> Span<'static> {
    let text = format!("{:>5}{:>5}{:>6}", short_count(score.won), short_count(score.lost), short_count(score.drawn));
    if score == Score::default() { ui.span(text.replace('0', "·"), Role::Muted) } else { ui.bold(text, Role::Text) }
}

fn short_count(count: u32) -> String {
    if count < 10_000 { count.to_string() } else { format!("{}k", count / 1000) }
}

/// Draws the share of best moves in each span of games, oldest first.
fn draw_chart(form: &[GameSpan], area: Rect, buf: &mut Buffer, ui: &Ui) {
    let Some(oldest) = form.first() else {
        let note = ui.wrapped("Finish a game against the computer to begin the chart.", Role::Muted, area.width);
        Clipped::new(note).centred().render(area, buf);
        return;
    };
    let [axis, beside_axis] = Layout::horizontal([Length(AXIS_WIDTH), Min(0)]).areas(area);
    let [plot, dates] = Layout::vertical([Min(0), Length(1)]).areas(beside_axis);
    ui.span("  0%", Role::Muted).render(row(axis, plot.height.saturating_sub(1)), buf);
    ui.span("100%", Role::Muted).render(row(axis, 0), buf);
    ui.span(format!("from {} →", oldest.from), Role::Muted).render(dates, buf);

    // Heights are in eighths of a row. Each is at least one, so that every span can be seen.
    let full_height = 8 * u64::from(plot.height);
    let mut bars = Vec::new();
    for span in merged(form.to_vec(), (plot.width / 2).max(1).into()) {
        let height = (span.share() * full_height as f64).round() as u64;
        let role = match span.share() {
            0.8.. => Role::Good,
            0.5.. => Role::Gold,
            _ => Role::Bad,
        };
        bars.push(Bar::new(height.max(1)).text_value("").style(ui.skin.style(role)));
    }

    let pitch = (plot.width / cells(bars.len())).clamp(2, MAX_BAR_WIDTH + 1);
    BarChart::new(bars).max(full_height).bar_width(pitch - 1).bar_gap(1).render(plot, buf);
}
