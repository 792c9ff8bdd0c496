//! The ladder's stages, beside the marked one.

use ratatui::{layout::Rect, text::Span};

use super::Ladder;
use crate::{
    math::dice::Seed,
    play::{
        catalog::{LADDER, ladder_stars, suggested_stage},
        progress::MOST_STARS,
        round::{First, Round},
    },
    rules::Playable,
    screens::{
        canvas::Canvas,
        chrome::header,
        game::draw::preview,
        widgets::{list, stars},
    },
    ui::{area::Area, theme::Role},
};

const LIST_WIDTH: u16 = 38;

pub(crate) fn draw(canvas: &mut Canvas, ladder: &Ladder, top: Rect, mut body: Rect) {
    let (progress, marked) = (&canvas.shared.progress, ladder.row(canvas.shared));
    let (stage, suggested) = (&LADDER[marked], suggested_stage(progress));
    header(
        canvas,
        top,
        &["Ladder"],
        canvas.span(format!("★ {} of {}", ladder_stars(progress), LADDER.len() * usize::from(MOST_STARS)), Role::Gold),
    );
    let is_wide = body.width >= 76 && !canvas.is_compact();
    let mut about =
        if is_wide { canvas.panel(body.cut_right(body.width - LIST_WIDTH), &stage.name) } else { body.cut_bottom(3) };
    let rows = canvas.frame(body, "");
    list(canvas, rows.middle(LIST_WIDTH, rows.height), LADDER.len(), marked, |canvas, row, line| {
        let earned = progress.stars(&LADDER[row].id);
        let style = if row == marked { canvas.skin.marked() } else { canvas.skin.style(Role::Text) };
        let name = Span::styled(format!("{:2} {:21}", row + 1, LADDER[row].name), style);
        let next = canvas.span(if row == suggested && earned < MOST_STARS { " next" } else { "" }, Role::Good);
        canvas.left(
            line,
            vec![
                name,
                canvas
                    .span(format!(" {}", stars(earned, MOST_STARS)), if earned > 0 { Role::Gold } else { Role::Muted }),
                next,
            ],
        );
    });
    let intro = canvas.wrapped(&stage.intro, Role::Text, about.width);
    canvas.centred_lines(about.cut_top(5), &intro);
    if is_wide {
        let round = Round::new(stage.setup(), Seed(0), Seed(0));
        let starter = if stage.first == First::You { "you start" } else { "it starts" };
        let mut setup = canvas.by_sentence(&round.game().rules(), Role::Muted, about.width);
        setup.push(canvas.span(format!("Against {}; {starter}.", stage.difficulty), Role::Muted).into());
        canvas.centred_lines(about.cut_bottom(4), &setup);
        preview(canvas, about, &round);
    }
}
