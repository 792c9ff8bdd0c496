//! Draws a run: the gauges, and under them a question, the correction of a miss, or the pause.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Flex, Layout, Margin, Rect,
    },
    text::Line,
    widgets::Widget,
};

use super::{
    BACKDROP, RushScreen, best_score,
    gauges::{DIGIT_ROWS, Gauges, marks},
    misses::correction,
};
use crate::{
    play::{
        history::History,
        round::Round,
        rush::{Miss, Novelty, Stage},
    },
    rules::Position,
    screens::{
        pane::{Message, Pane, Scene},
        shared::Shared,
    },
    ui::{
        Ui,
        drawn::Target,
        geometry::{cells, middle},
        keys::Action,
        paint::Felt,
        theme::Role,
        widgets::{Banner, Buttons, Clipped, Header},
    },
};

/// A body of this size has room for large digits.
const WIDTH_FOR_A_PANEL: u16 = 76;
const HEIGHT_FOR_A_PANEL: u16 = 21;
/// At this height the large digits have a blank row above them and below.
const HEIGHT_FOR_A_TALL_PANEL: u16 = 32;
const WIDEST_TEXT: u16 = 110;
const MOST_TEXT_ROWS: u16 = 4;
const MARKS_SHOWN: usize = 14;

pub(super) fn draw(screen: &RushScreen, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
    let rush = &screen.rush;
    let gauges = Gauges { ui, rush, seconds_left: rush.seconds_left(screen.updated_at) };
    let is_hidden = matches!(rush.stage(), Stage::Paused { .. });
    let miss = rush.misses().last().filter(|_| matches!(rush.stage(), Stage::Correcting { .. }));
    let game = &miss.map_or(rush.question(), |miss| &miss.question).game;
    header(screen, &gauges, game, top, buf, shared);

    let has_panel = !ui.skin.ascii && body.width >= WIDTH_FOR_A_PANEL && body.height >= HEIGHT_FOR_A_PANEL;
    let padding = if body.height >= HEIGHT_FOR_A_TALL_PANEL { 2 } else { 0 };
    let gauge_rows = if has_panel { DIGIT_ROWS + padding } else { 1 };
    let [above, below] = Layout::vertical([Length(gauge_rows), Min(0)]).areas(body);
    if has_panel {
        gauges.panel(above, buf);
    } else {
        gauges.strip(above, buf);
    }

    if is_hidden {
        paused(screen.is_ending, below, buf, ui);
    } else if let Some(miss) = miss {
        missed(screen, miss, below, buf, ui);
    } else {
        asking(screen, below, buf, ui);
    }
}

fn header(screen: &RushScreen, gauges: &Gauges, game: &Position, area: Rect, buf: &mut Buffer, shared: &Shared) {
    let ui = gauges.ui;
    let mut aside = vec![gauges.clock(), ui.bold(format!("  Score {}", screen.rush.score()), Role::Gold)];
    if !ui.is_compact {
        if screen.plan.why_unranked().is_some() {
            aside.push(ui.span("  practice", Role::Muted));
        } else if let Some(best) = best_score(shared) {
            aside.push(ui.span(format!("  best {best}"), Role::Muted));
        }
    }
    Header::new(ui, &["Rush", game.title()]).aside(aside).render(area, buf);
}

fn asking(screen: &RushScreen, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let game = &screen.rush.question().game;
    let round = Round::at(History::new(game.clone()));
    let mut scene = Scene::new(ui, &round, screen.pane);
    scene.status = ui.bold(if ui.is_compact { "Find the win" } else { "Find the winning move" }, Role::Accent);
    let news = match screen.rush.novelty() {
        Some(Novelty::Game) if ui.is_compact => "NEW GAME. ".into(),
        Some(Novelty::Game) => format!("NEW GAME: {}\n", game.title()),
        Some(Novelty::Rule) if ui.is_compact => "NEW RULE. ".into(),
        Some(Novelty::Rule) => "NEW RULE\n".into(),
        None => String::new(),
    };
    let words = Words {
        text: format!("{news}{}", game.rules()),
        band: screen.rush.novelty().map(|_| Role::Gold),
        // A compact window takes the message's rows from the board, which only a refusal is worth.
        message: screen.message.as_ref().filter(|message| !ui.is_compact || matches!(message, Message::Bad(_))),
        answers: screen.rush.answers(),
    };
    words.draw_under(&scene, area, buf);
}

fn missed(screen: &RushScreen, miss: &Miss, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let game = &miss.question.game;
    let round = Round::at(History::new(game.clone()));
    let mut scene = Scene::new(ui, &round, Pane::marking(game, miss.question.solution()));
    scene.status = ui.bold("The right move", Role::Good);
    let rule = Message::Plain(game.rules());
    let words = Words {
        text: correction(miss),
        band: Some(Role::Bad),
        message: if ui.is_compact { None } else { Some(&rule) },
        answers: screen.rush.answers(),
    };
    words.draw_under(&scene, area, buf);
}

/// What is written under the board.
struct Words<'a> {
    /// The rule, or the correction of a miss.
    text: String,
    /// The colour of a band behind the text, when that must not be overlooked.
    band: Option<Role>,
    message: Option<&'a Message>,
    answers: &'a [bool],
}

impl Words<'_> {
    /// Draws the scene's table, with these words under it.
    fn draw_under(&self, scene: &Scene, area: Rect, buf: &mut Buffer) {
        let ui = scene.ui;
        let width = if ui.is_compact { area.width } else { (area.width - 2).min(WIDEST_TEXT) };
        let text: Vec<Line> = self.text.lines().flat_map(|line| ui.by_sentence(line, Role::Text, width)).collect();
        let message = self.message.map(|message| message.lines(width, ui)).unwrap_or_default();
        let (text_rows, message_rows) = if ui.is_compact {
            (cells(text.len()).min(MOST_TEXT_ROWS), cells(message.len()).min(2))
        } else {
            (cells(text.len()).clamp(2, MOST_TEXT_ROWS), 1)
        };
        let heights = [Min(0), Length(text_rows), Length(message_rows)];
        let [table, text_area, message_area] = Layout::vertical(heights).areas(area);
        scene.table(table, buf);

        let text_area = middle(text_area, area.width, cells(text.len()));
        Clipped::new(text).centred().render(text_area, buf);
        let style = self.band.map_or(ui.skin.style(Role::Text), |role| ui.skin.style(role).reversed());
        buf.set_style(text_area, style.bold());

        let message_area = middle(message_area, width, message_rows);
        let message_width = message.iter().map(Line::width).max().unwrap_or(0);
        if !ui.is_compact && message_width + 2 * (MARKS_SHOWN + 1) <= width.into() {
            marks(self.answers, MARKS_SHOWN, ui).right_aligned().render(message_area, buf);
        }
        Clipped::new(message).centred().render(message_area, buf);
    }
}

fn paused(is_ending: bool, area: Rect, buf: &mut Buffer, ui: &Ui) {
    Felt { ui, colour: BACKDROP }.under(area, buf, |buf| {
        let banner_rows = if ui.is_compact || ui.skin.ascii { 0 } else { DIGIT_ROWS };
        let rows = Layout::vertical([Length(banner_rows), Length(1), Length(1)]).flex(Flex::Center).spacing(1);
        let [banner, text, buttons] = rows.areas(area.inner(Margin::new(1, 0)));
        Banner { ui, text: "PAUSED", role: Role::Accent }.render(banner, buf);
        let words = if is_ending {
            ui.bold(format!("{} again ends the run.", ui.keys.key(Action::Cancel)), Role::Bad)
        } else {
            ui.span("Paused. The clock is stopped.", Role::Text)
        };
        Clipped::line(words).centred().render(text, buf);
        let go_on = ("Go on".into(), Target::Action(Action::Choose));
        Buttons { ui, buttons: vec![go_on], marked: Some(0) }.render(buttons, buf);
    });
}
