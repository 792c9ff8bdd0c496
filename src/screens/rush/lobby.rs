//! The step before a run: how Rush works, the player's best, and which games to play.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Flex, Layout, Margin, Rect,
    },
    text::{Line, Span},
    widgets::Widget,
};

use super::{BACKDROP, RushScreen, best_score, gauges::DIGIT_ROWS};
use crate::{
    games::GAMES,
    play::rush::{BONUS, FULL_BAR, PENALTY, Plan},
    screens::{Note, Screen, help_on, moved_row, requests::Requests, shared::Shared},
    text::counted,
    ui::{
        Ui,
        drawn::Target,
        geometry::{cells, middle},
        keys::{Action, Binding, Stakes},
        paint::Felt,
        theme::Role,
        widgets::{Banner, Choices, Clipped, Header},
    },
};

const LIST_WIDTH: u16 = 28;
const WIDEST: u16 = 84;
const TALLEST: u16 = 22;
/// A narrower window has the games under the rules, and not beside them.
const WIDTH_FOR_TWO_COLUMNS: u16 = 74;

pub(crate) struct Lobby {
    plan: Plan,
    /// The marked row of [`GAMES`].
    marked: usize,
}

impl Lobby {
    /// With the default plan, the games that the player has met are ticked.
    pub(crate) fn new(plan: Plan, shared: &Shared) -> Self {
        Self { plan: plan.with_default_games(&shared.progress), marked: 0 }
    }

    fn toggle(&mut self) {
        let kind = GAMES[self.marked];
        if self.plan.games.contains(&kind) {
            self.plan.games.retain(|&other| other != kind);
        } else {
            self.plan.games.push(kind);
        }
    }

    fn rules(&self, ui: &Ui) -> Vec<Line<'static>> {
        let length = match self.plan.seconds {
            seconds if seconds.is_multiple_of(60) => counted(seconds / 60, "minute"),
            seconds => counted(seconds, "second"),
        };
        vec![
            ui.bold(format!("Find winning moves for {length}."), Role::Text).into(),
            ui.span(format!("Every {FULL_BAR} in a row give {} seconds back.", BONUS.as_secs()), Role::Good).into(),
            ui.span(format!("A miss costs {} seconds.", PENALTY.as_secs()), Role::Bad).into(),
        ]
    }

    fn games(&self, area: Rect, buf: &mut Buffer, ui: &Ui) {
        let items = GAMES.iter().map(|kind| {
            let title = if kind.has_workshop() { "Invented games" } else { kind.title };
            if self.plan.games.contains(kind) {
                ui.bold(format!("[✓] {title}"), Role::Good).into()
            } else {
                ui.span(format!("[ ] {title}"), Role::Text).into()
            }
        });
        Choices { ui, items: items.collect(), marked: self.marked }.render(area, buf);
    }

    fn start_button(&self, area: Rect, buf: &mut Buffer, ui: &Ui) {
        if self.plan.games.is_empty() {
            Clipped::line(ui.bold("Tick at least one game.", Role::Bad)).centred().render(area, buf);
        } else {
            let label = format!(" {} starts the clock ", ui.keys.key(Action::Choose));
            Clipped::line(Span::styled(label, ui.skin.on(Role::Gold).bold())).centred().render(area, buf);
            ui.target(area, Target::Action(Action::Choose));
        }
    }

    fn in_one_column(&self, area: Rect, buf: &mut Buffer, ui: &Ui) {
        let [rules, games, start] = Layout::vertical([Length(3), Min(0), Length(1)]).areas(area);
        Clipped::new(self.rules(ui)).centred().render(rules, buf);
        self.games(middle(games, LIST_WIDTH, games.height), buf, ui);
        self.start_button(start, buf, ui);
    }

    fn in_two_columns(&self, area: Rect, buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        let area = middle(area, WIDEST, TALLEST).inner(Margin::new(2, 1));
        let [left, right] = Layout::horizontal([Min(0), Length(LIST_WIDTH)]).spacing(2).areas(area);
        let mut lines = self.rules(ui);
        let best = best_score(shared).map_or("No score yet.".into(), |best| format!("Your best is {best}."));
        lines.extend([Line::default(), ui.bold(best, Role::Gold).into()]);

        let banner_rows = if ui.skin.ascii { 0 } else { DIGIT_ROWS };
        let heights = [Length(banner_rows), Length(cells(lines.len())), Length(1)];
        let [banner, text, start] = Layout::vertical(heights).flex(Flex::Center).spacing(2).areas(left);
        Banner { ui, text: "RUSH", role: Role::Gold }.render(banner, buf);
        Clipped::new(lines).centred().render(text, buf);
        self.start_button(start, buf, ui);
        let list = ui.panel("Games", right, buf);
        self.games(list, buf, ui);
    }
}

impl Screen for Lobby {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        vec![
            Binding::new([Action::Choose], "start", "start the clock"),
            Binding::new([Action::Mark], "tick", "put this game in, or leave it out"),
            Binding::rows("mark a game"),
        ]
    }

    fn help(&self) -> Note {
        help_on("rush")
    }

    fn draw(&self, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        let has_two_columns = !ui.is_compact && body.width >= WIDTH_FOR_TWO_COLUMNS;
        let best = best_score(shared).filter(|_| !has_two_columns).map(|best| format!("best {best}"));
        Header::new(ui, &["Rush"]).aside(ui.span(best.unwrap_or_default(), Role::Gold)).render(top, buf);
        Felt { ui, colour: BACKDROP }.under(body, buf, |buf| {
            if has_two_columns {
                self.in_two_columns(body, buf, ui, shared);
            } else {
                self.in_one_column(body, buf, ui);
            }
        });
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        match action {
            Action::Choose if self.plan.games.is_empty() => {}
            Action::Choose => {
                ask.close();
                RushScreen::open(self.plan.clone(), shared, ask);
            }
            Action::Mark => self.toggle(),
            _ => self.marked = moved_row(self.marked, GAMES.len(), action),
        }
    }

    fn stakes(&self) -> Stakes {
        Stakes::NewQuestion
    }

    fn click(&mut self, target: Target, _: &Shared, _: &mut Requests) {
        if let Target::Row(row) = target {
            self.marked = row;
            self.toggle();
        }
    }
}
