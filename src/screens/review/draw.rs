//! The board under review, above the graph of the whole game.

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

pub(super) fn draw(review: &Review, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui) {
    Header::new(ui, &[review.round.game().kind().title, "Review"]).render(top, buf);
    let graph_rows = if ui.is_compact { 3 } else { (body.height / 4).max(6) | 1 };
    let [board, below] = Layout::vertical([Min(0), Length(graph_rows)]).areas(body);
    let graph = if ui.is_compact {
        Clipped::line(ui.span(review.summary(), Role::Muted)).centred().render(row(below, 0), buf);
        part(below, 0, 1, below.width, below.height)
    } else {
        ui.panel(&review.summary(), below, buf)
    };
    Graph { ui, review }.render(graph, buf);
    let comment = review.comment();
    let scene = Scene {
        narration: review.headline(),
        message: Some(&comment),
        status: Span::default(),
        is_coached: review.shows_answer,
        shows_last_move: false,
        ..Scene::new(ui, &review.round, Pane::marking(review.round.game(), review.marked()))
    };
    scene.render(board, buf);
}
