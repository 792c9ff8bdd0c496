//! The end of a run: its score, the high scores, and what to do next.

use std::time::Duration;

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Flex, Layout, Margin, Rect,
    },
    text::Line,
    widgets::{Clear, Widget},
};

use super::{
    BACKDROP, Lobby, RushScreen, best_score,
    gauges::{DIGIT_ROWS, marks},
    misses::Misses,
};
use crate::{
    math::dice::Seed,
    play::{
        progress::Change,
        rush::{Miss, Plan, Rush, Stage},
        scores::{Run, RunScore},
    },
    screens::{Link, Note, Screen, help_on, high_scores::HighScores, pane::Motion, requests::Requests, shared::Shared},
    text::cycled,
    ui::{
        Ui,
        drawn::Target,
        geometry::{cells, middle},
        keys::{Action, Binding, Stakes},
        paint::Felt,
        theme::Role,
        widgets::{Banner, Buttons, Clipped, Confetti, Header},
    },
};

/// When time runs out, keys are ignored for this long, because they were meant for the last question.
const DEAF_TIME: Duration = Duration::from_secs(1);
/// A player who is still hammering keys must stop for this long before one counts.
const QUIET_TIME: Duration = Duration::from_millis(300);
const CARD_WIDTH: u16 = 34;
const NARROW_CARD_WIDTH: u16 = 19;
const WIDTH_FOR_A_WIDE_CARD: u16 = 70;
const WIDEST: u16 = 96;
const TALLEST: u16 = 28;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Misses,
    Again,
    Games,
}

pub(super) struct Summary {
    plan: Plan,
    /// The command that begins the same run again.
    command: String,
    result: RunScore,
    answers: Vec<bool>,
    misses: Vec<Miss>,
    /// A run can also be ended early, from its pause.
    ran_out_of_time: bool,
    is_new_best: bool,
    marked: Next,
    deaf_until: Duration,
    motion: Motion,
}

impl Summary {
    /// Records the score, if it may enter the table, and shows it.
    pub(super) fn open(rush: &Rush, plan: Plan, seed: Seed, shared: &Shared, ask: &mut Requests) {
        let score = rush.score();
        let result = RunScore { id: ask.seed(), score, date: shared.clock.today, reached: rush.longest_combo() };
        let is_ranked = score > 0 && plan.why_unranked().is_none();
        if is_ranked {
            ask.record(Change::Score { run: Run::Rush, result });
        }
        // Guessing can set a first score, but it is not cheered.
        let is_careful = score as usize >= rush.misses().len();
        let is_new_best = is_ranked && is_careful && best_score(shared).is_none_or(|best| score > best);
        let ran_out_of_time = rush.stage() == Stage::TimeIsUp;
        ask.open(Self {
            command: plan.command(seed),
            plan,
            result,
            answers: rush.answers().into(),
            misses: rush.misses().into(),
            ran_out_of_time,
            is_new_best,
            marked: if rush.misses().is_empty() { Next::Again } else { Next::Misses },
            deaf_until: if ran_out_of_time { shared.clock.now + DEAF_TIME } else { Duration::ZERO },
            motion: if is_new_best { Motion::cheer(shared) } else { Motion::default() },
        });
    }

    fn choices(&self) -> &'static [Next] {
        if self.misses.is_empty() { &[Next::Again, Next::Games] } else { &[Next::Misses, Next::Again, Next::Games] }
    }

    fn label(&self, next: Next, is_short: bool) -> String {
        match next {
            Next::Misses if is_short => "Misses".into(),
            Next::Misses if self.misses.len() == 1 => "See your miss".into(),
            Next::Misses => format!("See {} misses", self.misses.len()),
            Next::Again => "Play again".into(),
            Next::Games if is_short => "Games".into(),
            Next::Games => "Choose games".into(),
        }
    }

    fn press_marked_button(&self, shared: &Shared, ask: &mut Requests) {
        match self.marked {
            Next::Misses => ask.open(Misses::new(self.misses.clone())),
            Next::Again => {
                ask.close();
                RushScreen::open(self.plan.clone(), shared, ask);
            }
            Next::Games => {
                ask.close();
                ask.open(Lobby::new(self.plan.clone(), shared));
            }
        }
    }

    /// How the score stands, or why it is not in the table.
    fn standing(&self, width: u16, ui: &Ui, shared: &Shared) -> Vec<Line<'static>> {
        if self.is_new_best {
            return vec![ui.bold("★ A new best! ★", Role::Gold).into()];
        }
        let text = match (self.plan.why_unranked(), best_score(shared)) {
            (Some(why), _) => why,
            (None, _) if self.misses.len() > self.result.score.max(2) as usize => {
                "Slow down: guessing does not pay.".into()
            }
            (None, Some(best)) if self.result.score > 0 => format!("Your best is {best}."),
            (None, _) => "A score of 0 does not enter the table.".into(),
        };
        ui.wrapped(&text, Role::Muted, width)
    }

    fn outcome(&self, area: Rect, buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        let score = self.result.score.to_string();
        let gap = if ui.is_compact { None } else { Some(Line::default()) };
        let mut lines: Vec<Line> = vec![ui.bold(format!("Score {score}"), Role::Gold).into()];
        lines.extend(self.standing(area.width, ui, shared));
        lines.extend(gap);
        lines.push(ui.span(format!("Longest combo {}", self.result.reached), Role::Text).into());
        lines.push(marks(&self.answers, area.width.into(), ui));

        let has_banner = !ui.skin.ascii && area.height > cells(lines.len()) + DIGIT_ROWS;
        let banner_rows = if has_banner { DIGIT_ROWS } else { 0 };
        let heights = [Length(1), Length(banner_rows), Length(cells(lines.len()))];
        let spacing = u16::from(!ui.is_compact);
        let [title, banner, text] = Layout::vertical(heights).flex(Flex::Center).spacing(spacing).areas(area);
        let ending = if self.ran_out_of_time { "Time is up" } else { "You ended the run" };
        Clipped::line(ui.bold(ending, Role::Text)).centred().render(title, buf);
        Banner { ui, text: &score, role: Role::Gold }.render(banner, buf);
        Clipped::new(lines).centred().render(text, buf);
    }

    fn buttons(&self, area: Rect, buf: &mut Buffer, ui: &Ui) {
        let choices = self.choices();
        let button = |(index, &next): (usize, &Next)| (self.label(next, ui.is_compact), Target::Row(index));
        let marked = choices.iter().position(|&next| next == self.marked);
        Buttons { ui, buttons: choices.iter().enumerate().map(button).collect(), marked }.render(area, buf);
    }
}

impl Screen for Summary {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        vec![
            Binding::new([Action::Left, Action::Right], "move", "mark what to do next"),
            Binding::new([Action::Choose], "choose", "do what is marked"),
            Binding::new([Action::NewGame], "again", "start another run"),
            Binding::new([Action::Cancel], "back", "go back").pinned(),
        ]
    }

    fn link(&self, _: &Shared) -> Option<Link> {
        Some(Link { text: format!("Arcade rush: {}", self.result.score), ..Link::to(&self.command) })
    }

    fn help(&self) -> Note {
        help_on("rush")
    }

    fn draw(&self, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        Header::new(ui, &["Rush"]).render(top, buf);
        let margin = if ui.is_compact { Margin::new(0, 0) } else { Margin::new(2, 1) };
        let [stage, buttons] = Layout::vertical([Min(0), Length(1 + 2 * margin.vertical)]).areas(body);
        self.buttons(buttons, buf, ui);
        let area = middle(stage, WIDEST, TALLEST).inner(margin);
        let card_width = if area.width >= WIDTH_FOR_A_WIDE_CARD { CARD_WIDTH } else { NARROW_CARD_WIDTH };
        let [left, card] = Layout::horizontal([Min(0), Length(card_width)]).spacing(1).areas(area);
        Felt { ui, colour: BACKDROP }.under(stage, buf, |buf| {
            // The confetti comes first, so that none of it lands between words.
            if let Some(through) = self.motion.cheering(ui.now) {
                Confetti { ui, through }.render(stage, buf);
            }
            self.outcome(left, buf, ui, shared);
            Clear.render(card, buf);
            buf.set_style(card, ui.skin.base());
            HighScores { ui, shared, run: Run::Rush, title: "HIGH SCORES", latest: Some(self.result.id) }
                .render(card, buf);
        });
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        let now = shared.clock.now;
        if now < self.deaf_until {
            self.deaf_until = self.deaf_until.max(now + QUIET_TIME);
            return;
        }
        match action {
            Action::Cancel => ask.close(),
            Action::Choose => self.press_marked_button(shared, ask),
            Action::NewGame => {
                self.marked = Next::Again;
                self.press_marked_button(shared, ask);
            }
            _ => self.marked = cycled(self.choices(), &self.marked, action.step()),
        }
    }

    fn stakes(&self) -> Stakes {
        Stakes::NewQuestion
    }

    fn click(&mut self, target: Target, shared: &Shared, ask: &mut Requests) {
        if let Target::Row(index) = target
            && let Some(&next) = self.choices().get(index)
        {
            self.marked = next;
            self.update(Action::Choose, shared, ask);
        }
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        self.motion.deadline(now)
    }
}
