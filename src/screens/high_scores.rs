//! The high-score table of one run, on a dark card.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Margin, Rect,
    },
    text::Line,
    widgets::{Row, StatefulWidget, Table, TableState, Widget},
};

use super::shared::Shared;
use crate::{
    math::dice::Seed,
    play::scores::{HighScore, Run},
    ui::{
        Ui,
        colour::Rgb,
        geometry::{cells, part, row},
        paint::Felt,
        theme::Role,
        widgets::Clipped,
    },
};

const CARD: Rgb = [16, 14, 30];
/// A narrower card leaves out how far each run got.
const WIDTH_FOR_DETAIL: u16 = 28;

pub(super) struct HighScores<'a> {
    pub(super) ui: &'a Ui,
    pub(super) shared: &'a Shared,
    pub(super) run: Run,
    pub(super) title: &'a str,
    /// The id of the run that has just ended, whose row is picked out and kept in view.
    pub(super) latest: Option<Seed>,
}

impl HighScores<'_> {
    fn row(&self, place: usize, HighScore { player, result }: &HighScore, has_detail: bool) -> Row<'static> {
        let is_latest = self.latest == Some(result.id);
        let pointer = if is_latest { "▸" } else { "" };
        let is_you_with_no_name = player.named().is_none() && *player == self.shared.player;
        let name = if is_you_with_no_name { "You" } else { player.name() };
        let mut columns = vec![Line::from(format!("{pointer}{place}")).right_aligned(), Line::from(name.to_owned())];
        if has_detail {
            columns.push(Line::from(result.reached_in_words(self.run)));
        }
        columns.push(Line::from(result.score.to_string()).right_aligned());
        let style = if is_latest { self.ui.skin.style(Role::Gold).bold() } else { self.ui.skin.style(Role::Text) };
        Row::new(columns).style(style)
    }

    fn rows(&self, area: Rect, buf: &mut Buffer) {
        let scores = self.shared.high_scores(self.run);
        if scores.is_empty() {
            Clipped::line(self.ui.span("No scores yet", Role::Muted)).centred().render(area, buf);
            return;
        }
        let has_detail = area.width >= WIDTH_FOR_DETAIL;
        let gap = u16::from(area.height >= 2 * cells(scores.len()));
        let rows = (1..).zip(&scores).map(|(place, score)| self.row(place, score, has_detail).bottom_margin(gap));
        let widths = if has_detail {
            vec![Length(3), Fill(1), Length(8), Length(5)]
        } else {
            vec![Length(3), Fill(1), Length(5)]
        };
        let latest = scores.iter().position(|score| self.latest == Some(score.result.id));
        StatefulWidget::render(Table::new(rows, widths), area, buf, &mut TableState::new().with_selected(latest));
    }
}

impl Widget for HighScores<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        Felt { ui, colour: CARD }.under(area, buf, |buf| {
            let padding = u16::from(!ui.is_compact);
            let inner = area.inner(Margin::new(1, padding));
            Clipped::line(ui.bold(self.title, Role::Text)).centred().render(row(inner, 0), buf);
            self.rows(part(inner, 0, 1 + padding, inner.width.saturating_sub(1), inner.height), buf);
        });
    }
}
