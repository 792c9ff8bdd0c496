//! Draws a floor: the tower on the left, the opponent and the board beside it, and the rule and a prompt below.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Margin, Rect,
    },
    style::Modifier,
    text::{Line, Span},
    widgets::Widget,
};

use super::{Phase, TowerScreen, masonry::Masonry};
use crate::{
    play::tower::{Climb, LIVES, Verdict},
    rules::{BoardShape, Seat},
    screens::pane::Scene,
    ui::{
        Ui,
        drawn::Target,
        geometry::{cells, middle, part},
        keys::Action,
        theme::Role,
        widgets::{Buttons, Clipped, Header},
    },
};

const WIDTH_FOR_THE_TOWER: u16 = 72;
const USUAL_TEXT_ROWS: u16 = 3;
const HEIGHT_FOR_PADDING: u16 = 28;
/// At this height even a medley leaves room for the opponent's face.
const HEIGHT_FOR_EVERY_FACE: u16 = 38;
const SEAT_BUTTONS_WIDTH: u16 = 30;

pub(super) fn draw(screen: &TowerScreen, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui) {
    // The result waits until the last move has been seen.
    let is_moving = screen.pane.motion.moving(ui.now).is_some();
    let verdict = screen.climb.verdicts().get(screen.floor.number - 1).copied().filter(|_| !is_moving);
    header(screen, top, buf, ui);

    let width = if ui.is_compact { body.width } else { body.width - 2 };
    let lines = match verdict {
        Some(verdict) => result_lines(screen, verdict, width, ui),
        None => rule_lines(screen, width, body.height, ui),
    };
    let padding = u16::from(body.height >= HEIGHT_FOR_PADDING);
    let least_rows = if ui.is_compact { 1 } else { USUAL_TEXT_ROWS - 1 };
    let text_rows = cells(lines.len()).max(least_rows).min(body.height / 2 - 1);
    let [above, text, prompt] =
        Layout::vertical([Min(0), Length(text_rows + 2 * padding), Length(1 + padding)]).areas(body);
    Clipped::new(lines).centred().render(text, buf);
    draw_prompt(screen, verdict, part(prompt, 0, 0, prompt.width, 1), buf, ui);

    let tower_width = if body.width >= WIDTH_FOR_THE_TOWER { Masonry::width(above) } else { 0 };
    let [tower, table] = Layout::horizontal([Length(tower_width), Min(0)]).areas(above);
    Masonry { ui, climb: &screen.climb, floor_in_view: screen.floor.number }.render(tower, buf);
    let banner = verdict.map(|verdict| banner(verdict, screen.floor.number));
    let mut scene = scene(screen, ui);
    scene.banner = banner.as_ref().map(|(text, role)| (text.as_str(), *role));
    // A medley counts its pieces by the moves that they could last, which would only puzzle a climber.
    if (verdict.is_some() && !ui.is_compact) || screen.floor.start.shape() == BoardShape::Whole {
        scene.heading = String::new();
    }
    scene.table(table, buf);
}

fn header(screen: &TowerScreen, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let floor = format!("Floor {}", screen.floor.number);
    let name = if screen.climb.daily.is_some() { "Today's tower" } else { "Tower" };
    let trail = [name, &floor, screen.floor.title()];
    let trail = if ui.is_compact { &trail[..2] } else { &trail[..] };
    Header::new(ui, trail).aside(lives_and_score(&screen.climb, ui)).render(area, buf);
}

pub(super) fn lives_and_score(climb: &Climb, ui: &Ui) -> Line<'static> {
    let mut line = Line::default();
    if !ui.skin.ascii {
        line.push_span(ui.span("♥".repeat(climb.lives()), Role::Bad));
        line.push_span(ui.span("♡".repeat(LIVES - climb.lives()) + " ", Role::Muted));
    }
    line.push_span(ui.span(format!("Lives {}  ", climb.lives()), Role::Text));
    line.push_span(ui.bold(format!("Score {}", climb.score()), Role::Gold));
    line
}

fn scene<'a>(screen: &'a TowerScreen, ui: &'a Ui) -> Scene<'a> {
    let round = &screen.round;
    let opponent = screen.opponent();
    let pane = if round.awaits_human() { screen.pane } else { screen.pane.without_cursor() };
    let mut scene = Scene::new(ui, round, pane);
    scene.keeps_face = true;
    scene.notebook = Some(&screen.notebook);
    scene.opponent = Some((opponent, opponent.remark(round)));
    if matches!(screen.phase, Phase::Choosing(_)) {
        scene.status = Span::default();
    }
    scene
}

fn banner(verdict: Verdict, floor_number: usize) -> (String, Role) {
    match verdict {
        Verdict::Lost => ("-1 LIFE".into(), Role::Bad),
        won => (format!("+{}", won.points(floor_number)), Role::Gold),
    }
}

/// A rule that was made for this floor stands out in gold. The opponent speaks here if the board leaves no room.
fn rule_lines(screen: &TowerScreen, width: u16, height: u16, ui: &Ui) -> Vec<Line<'static>> {
    let start = &screen.floor.start;
    let role = if start.kind().has_workshop() { Role::Gold } else { Role::Text };
    let rules = ui.by_sentence(&screen.floor.rules(), role, width);
    let mut lines: Vec<Line> = rules.into_iter().map(|line| line.patch_style(Modifier::BOLD)).collect();
    if start.shape() == BoardShape::Whole && !ui.is_compact && height < HEIGHT_FOR_EVERY_FACE {
        let opponent = screen.opponent();
        let remark = ui.span(format!("“{}”", opponent.remark(&screen.round)), Role::Text);
        lines.insert(0, Line::from(vec![ui.bold(format!("{}: ", opponent.name), Role::Rival), remark]));
    }
    lines
}

fn result_lines(screen: &TowerScreen, verdict: Verdict, width: u16, ui: &Ui) -> Vec<Line<'static>> {
    let role = if verdict == Verdict::Lost { Role::Bad } else { Role::Good };
    let words = format!("{} {}", verdict.sign(), verdict.in_words(screen.floor.number, &screen.round));
    let mut lines = ui.wrapped(&words, role, width);
    lines.extend(screen.notebook.tally().map(|tally| ui.span(tally, Role::Text).into()));
    lines
}

/// The last row, which says what the player is to do now.
fn draw_prompt(screen: &TowerScreen, verdict: Option<Verdict>, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let line = if screen.is_giving_up {
        ui.bold("Give up, and end this climb here?", Role::Bad)
    } else if screen.notebook.has_focus() {
        ui.span(screen.notebook.advice(), Role::Muted)
    } else if let Phase::Choosing(marked) = screen.phase {
        return seat_buttons(screen, marked, area, buf, ui);
    } else if let Some(message) = &screen.message {
        ui.span(message.text(), Role::Bad)
    } else if verdict.is_some() {
        let label = match &screen.climb {
            climb if climb.has_reached_the_top() => "Up to the roof".into(),
            climb if climb.is_over() => "Game over".into(),
            climb => format!("Up to floor {}", climb.floor().number),
        };
        let buttons = vec![(label, Target::Action(Action::Choose))];
        return Buttons { ui, buttons, marked: Some(0) }.render(area, buf);
    } else {
        return;
    };
    Clipped::line(line).centred().render(area, buf);
}

fn seat_buttons(screen: &TowerScreen, marked: Option<Seat>, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let prompt = match &screen.message {
        _ if ui.is_compact => Span::default(),
        Some(message) => ui.bold(message.text(), Role::Accent),
        None => ui.span("Work it out, and then choose:", Role::Text),
    };
    let prompt_width = cells(prompt.width());
    let area = middle(area.inner(Margin::new(1, 0)), prompt_width + SEAT_BUTTONS_WIDTH, 1);
    prompt.render(area, buf);
    let buttons = vec![("Go first".into(), Target::Row(0)), ("Go second".into(), Target::Row(1))];
    let marked = marked.map(|seat| usize::from(seat == Seat::Second));
    Buttons { ui, buttons, marked }.render(part(area, prompt_width, 0, SEAT_BUTTONS_WIDTH, 1), buf);
}
