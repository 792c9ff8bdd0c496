//! The ladder's stages, beside the marked one.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    text::{Line, Span},
    widgets::Widget,
};

use super::Ladder;
use crate::{
    math::dice::Seed,
    play::{
        catalog::{LADDER, Stage, ladder_stars, suggested_stage},
        progress::MOST_STARS,
        round::First,
    },
    screens::{Shared, pane::Preview},
    ui::{
        Ui,
        geometry::middle,
        theme::Role,
        widgets::{Choices, Clipped, Header},
    },
};

const LIST_WIDTH: u16 = 39;

pub(super) fn draw(ladder: &Ladder, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
    let (progress, marked) = (&shared.progress, ladder.row(shared));
    let (stage, suggested) = (&LADDER[marked], suggested_stage(progress));
    let earned = format!("★ {} of {}", ladder_stars(progress), LADDER.len() * usize::from(MOST_STARS));
    Header::new(ui, &["Learn"]).aside(ui.span(earned, Role::Gold)).render(top, buf);
    let is_wide = body.width >= 2 * LIST_WIDTH && !ui.is_compact;
    let layout =
        if is_wide { Layout::horizontal([Length(LIST_WIDTH), Min(0)]) } else { Layout::vertical([Min(0), Length(3)]) };
    let [list, about] = layout.areas(body);
    let item = |(row, stage): (usize, &Stage)| {
        let earned = progress.stars(&stage.id);
        let style = if row == marked { ui.skin.marked() } else { ui.skin.style(Role::Text) };
        let stars: String = (0..MOST_STARS).map(|star| if star < earned { '★' } else { '☆' }).collect();
        Line::from(vec![
            Span::styled(format!("{:2} {:21}", row + 1, stage.name), style),
            ui.span(format!(" {stars}"), if earned > 0 { Role::Gold } else { Role::Muted }),
            ui.span(if row == suggested && earned < MOST_STARS { " next" } else { "" }, Role::Good),
        ])
    };
    let list = middle(ui.framed(list, buf), LIST_WIDTH, u16::MAX);
    Choices { ui, items: LADDER.iter().enumerate().map(item).collect(), marked }.render(list, buf);
    if !is_wide {
        return Clipped::new(ui.wrapped(&stage.intro, Role::Text, about.width)).centred().render(about, buf);
    }
    let about = ui.panel(&stage.name, about, buf);
    let [intro, board, below] = Layout::vertical([Length(5), Min(0), Length(4)]).areas(about);
    let game = &stage.variant.deal(Seed(0));
    let starter = if stage.first == First::You { "you start" } else { "it starts" };
    let mut terms = ui.by_sentence(&game.rules(), Role::Muted, about.width);
    terms.push(ui.span(format!("Against {}; {starter}.", stage.difficulty), Role::Muted).into());
    Clipped::new(ui.wrapped(&stage.intro, Role::Text, about.width)).centred().render(intro, buf);
    Preview { ui, game }.render(board, buf);
    Clipped::new(terms).centred().render(below, buf);
}
