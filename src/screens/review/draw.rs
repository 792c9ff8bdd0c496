//! Draws the review screen: the board before the move under review, and below it a graph of the whole game.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    text::Span,
    widgets::Widget,
};

use super::{Review, graph::Graph};
use crate::{
    screens::pane::{Pane, Scene},
    ui::{
        Ui,
        geometry::{part, row},
        theme::Role,
        widgets::{Clipped, Header},
    },
};

const COMPACT_GRAPH_ROWS: u16 = 3;
const LEAST_GRAPH_ROWS: u16 = 7;

pub(super) fn draw(review: &Review, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui) {
    let game = review.round.game();
    Header::new(ui, &[game.title(), "Review"]).render(top, buf);
    let [board, below] = Layout::vertical([Min(0), Length(graph_rows(body.height, ui))]).areas(body);
    summary_and_graph(review, below, buf, ui);

    let comment = review.comment();
    let pane = Pane::marking(game, review.marked());
    let scene = Scene {
        narration: review.headline(),
        message: Some(&comment),
        status: Span::default(),
        is_coached: review.shows_answer,
        shows_last_move: false,
        ..Scene::new(ui, &review.round, pane)
    };
    scene.render(board, buf);
}

fn graph_rows(height: u16, ui: &Ui) -> u16 {
    if ui.is_compact {
        return COMPACT_GRAPH_ROWS;
    }
    // The border and the labels take three rows. An odd total leaves the bars as many rows above the axis as below.
    let rows = (height / 4).max(LEAST_GRAPH_ROWS);
    if rows.is_multiple_of(2) { rows + 1 } else { rows }
}

fn summary_and_graph(review: &Review, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let summary = review.summary();
    let graph = if ui.is_compact {
        Clipped::line(ui.span(summary, Role::Muted)).centred().render(row(area, 0), buf);
        part(area, 0, 1, area.width, area.height)
    } else {
        ui.panel(&summary, area, buf)
    };
    Graph { ui, review }.render(graph, buf);
}
