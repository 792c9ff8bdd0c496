//! The workshop, where a rule is typed and its pattern is seen. It sets up any game that has a rule for a parameter.
//!
//! A rule is read at every key. Solving it is a job for the worker thread, so no key ever waits for that.

mod chart;
mod draw;
mod editor;
mod emblem;
mod keys;
mod known;
mod picture;

use std::{sync::Arc, time::Duration};

use chart::{Chart, Place};
use editor::Editor;
pub(crate) use emblem::Emblem;
use known::Known;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    Link, Note, Screen,
    game::GameScreen,
    help_on, moved_row,
    page::Page,
    pane::Message,
    requests::{Answer, Requests, Ticket},
    shared::Shared,
};
use crate::{
    math::rule::{Fault, Piece, Rule},
    play::{
        progress::{Change, KeptRule},
        round::MatchSetup,
    },
    rules::Variant,
    text::{Refusal, cycled},
    ui::{
        Ui,
        drawn::Target,
        field::Field,
        keys::{Action, Binding},
    },
};

const LONGEST_NAME: usize = 24;
const PLACES_IN_A_PAGE: isize = 10;

/// The part of the screen that has the keys.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    Rule,
    Picture,
    /// The list of known games. The picture shows the marked one, and what was typed is kept until one is chosen.
    Known,
}

impl Focus {
    const ALL: [Self; 3] = [Self::Rule, Self::Picture, Self::Known];
}

/// The answer of a job.
enum Solved {
    Chart(Chart),
    Game(Result<Variant, Refusal>),
}

pub(crate) struct Workshop {
    /// The opponent, and who starts, for the games that are played from here.
    setup: MatchSetup,
    focus: Focus,
    editor: Editor,
    /// The rule that is shown, as it was last read.
    rule: Result<Arc<Rule>, Fault>,
    /// The picture of the last rule that had no fault.
    chart: Option<Chart>,
    needs_chart: bool,
    ticket: Option<Ticket>,
    /// Whether the job under way is solving a game to play. A new chart waits for that.
    is_starting_a_game: bool,
    marked: Place,
    /// The numbers of a piece after its first two. The picture keeps them fixed.
    other_numbers: Vec<u32>,
    /// What the marked piece can become, unless that is too much to list.
    reach: Option<Vec<Vec<Piece>>>,
    is_zoomed_out: bool,
    marked_known: usize,
    /// The name that is being typed for the rule.
    name: Option<Field>,
    message: Option<Message>,
}

impl Workshop {
    pub(crate) fn new(setup: MatchSetup) -> Self {
        let KeptRule { rule, start } = KeptRule::of(&setup.variant);
        let mut workshop = Self {
            setup,
            focus: Focus::Rule,
            editor: Editor::new(&rule).ready_to_replace(),
            rule: rule.parse().map(Arc::new),
            chart: None,
            needs_chart: true,
            ticket: None,
            is_starting_a_game: false,
            marked: [0, 0],
            other_numbers: Vec::new(),
            reach: None,
            is_zoomed_out: false,
            marked_known: 0,
            name: None,
            message: None,
        };
        workshop.mark_start(&start);
        workshop
    }

    /// Makes this the rule that is shown.
    fn read(&mut self, text: &str) {
        let before = self.rule.as_ref().ok().map(ToString::to_string);
        self.rule = text.parse().map(Arc::new);
        self.needs_chart |= self.rule.as_ref().is_ok_and(|rule| Some(rule.to_string()) != before);
        self.message = None;
    }

    /// Marks the last piece of a start, such as `3 & 5,7`.
    fn mark_start(&mut self, start: &str) {
        let piece = start.rsplit('&').next().unwrap_or_default();
        let numbers: Vec<u32> = piece.split(',').filter_map(|number| number.trim().parse().ok()).collect();
        let mut numbers = numbers.into_iter();
        self.marked = [numbers.next(), numbers.next()].map(|number| number.unwrap_or(0));
        self.other_numbers = numbers.collect();
    }

    fn mark(&mut self, place: Place) {
        let Some(chart) = &self.chart else { return };
        self.marked = chart.nearest(place);
        self.reach = chart.results(self.marked);
    }

    fn move_mark(&mut self, action: Action, shared: &Shared) {
        let Some(chart) = &self.chart else { return };
        let [first, second] = self.marked;
        let moved = |number: u32, step: isize| number.saturating_add_signed(step as i32);
        let step = action.step();
        let columns = shared.measures.columns as isize;
        self.mark(match action {
            Action::Home => [0, 0],
            Action::End => [u32::MAX; 2],
            Action::Left | Action::Right if chart.is_strip() => [moved(first, step), second],
            Action::Up | Action::Down if chart.is_strip() => [moved(first, step * columns), second],
            _ if chart.is_strip() => [moved(first, step * columns * PLACES_IN_A_PAGE), second],
            // The rows of a board are counted upward.
            Action::Up | Action::Down => [moved(first, -step), second],
            Action::Left | Action::Right => [first, moved(second, step)],
            _ => [first, second].map(|number| moved(number, -step * PLACES_IN_A_PAGE)),
        });
    }

    fn set_focus(&mut self, focus: Focus, shared: &Shared) {
        self.focus = focus;
        if focus == Focus::Known {
            self.show_known(shared);
        } else {
            self.read(&self.editor.text());
        }
    }

    fn known_games(&self, shared: &Shared) -> Vec<Known> {
        known::list(self.setup.variant.kind(), &shared.progress)
    }

    fn show_known(&mut self, shared: &Shared) {
        let Some(known) = self.known_games(shared).into_iter().nth(self.marked_known) else { return };
        self.read(&known.game.rule);
        self.mark_start(&known.game.start);
        self.needs_chart = true;
    }

    fn update_known(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        let games = self.known_games(shared);
        self.marked_known = self.marked_known.min(games.len() - 1);
        let marked = &games[self.marked_known];
        match action {
            Action::Choose => {
                self.editor = Editor::new(&marked.game.rule);
                self.set_focus(Focus::Rule, shared);
            }
            // The rule goes to the editor, so that it can be kept again if this was a slip.
            Action::Forget => {
                ask.record(Change::Rule { name: marked.name.clone(), rule: None });
                self.editor = Editor::new(&marked.game.rule);
                self.set_focus(Focus::Rule, shared);
                self.message = Some(Message::Plain(format!("{} is no longer kept.", marked.name)));
            }
            Action::Left | Action::Right => {
                let column_over =
                    self.marked_known.saturating_add_signed(action.step() * shared.measures.rows as isize);
                self.marked_known = column_over.min(games.len() - 1);
                self.show_known(shared);
            }
            _ => {
                self.marked_known = moved_row(self.marked_known, games.len(), action);
                self.show_known(shared);
            }
        }
    }

    /// The rule and the marked piece, or the reason why they make no game.
    fn game(&self) -> Result<KeptRule, Refusal> {
        let rule = self.rule.as_ref().map_err(|fault| Refusal::new(format!("mend the rule first: {}", fault.why)))?;
        let start = chart::piece_at(self.marked, &self.other_numbers, rule.width());
        Ok(KeptRule { rule: rule.to_string(), start: start.to_string() })
    }

    fn command(&self, game: &KeptRule) -> String {
        let kind = self.setup.variant.kind();
        format!("arcade {kind} --rule {} --start {}", shell_words::quote(&game.rule), game.start)
    }

    /// Does something that needs a whole game: playing it, sharing it or keeping it.
    fn act_on_game(&mut self, action: Action, ask: &mut Requests) -> Result<(), Refusal> {
        let game = self.game()?;
        let kind = self.setup.variant.kind();
        match action {
            Action::Command => {
                ask.open(Page::command("This command plays your game, on any machine.", self.command(&game)));
            }
            Action::Keep => self.name = Some(Field::new("", LONGEST_NAME)),
            _ => {
                // This job takes the place of any chart that is being solved.
                self.needs_chart |= self.ticket.is_some();
                let variant = move || Variant::from_values(kind, game.values()).map_err(|error| error.why);
                self.ticket = Some(ask.work(move || Solved::Game(variant())));
                self.is_starting_a_game = true;
                self.message = Some(Message::Plain("Solving…".into()));
            }
        }
        Ok(())
    }

    fn keep(&mut self, shared: &Shared, ask: &mut Requests) -> Result<(), Refusal> {
        let typed = self.name.as_ref().map_or("", Field::text);
        let name = known::check_name(typed, &self.known_games(shared))?;
        self.message = Some(Message::Good(format!("Kept as {name}. It is now among the known games.")));
        ask.record(Change::Rule { name, rule: Some(self.game()?) });
        self.name = None;
        Ok(())
    }
}

impl Screen for Workshop {
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        keys::bindings(self, shared)
    }

    fn link(&self, _: &Shared) -> Option<Link> {
        Some(Link::to(&self.command(&self.game().ok()?)))
    }

    fn help(&self) -> Note {
        help_on("workshop")
    }

    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        draw::draw(self, &self.known_games(shared), areas, buf, ui);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        self.message = None;
        if self.name.is_some() {
            if action == Action::Cancel {
                self.name = None;
            } else if let (Err(why), Some(name)) = (self.keep(shared, ask), &mut self.name) {
                name.fault = Some(why.to_string());
            }
            return;
        }
        match (self.focus, action) {
            (_, Action::NextView | Action::PreviousView) => {
                self.set_focus(cycled(&Focus::ALL, &self.focus, action.step()), shared);
            }
            (Focus::Known, _) => self.update_known(action, shared, ask),
            (_, Action::Choose | Action::Command | Action::Keep) => {
                if let Err(why) = self.act_on_game(action, ask) {
                    self.message = Some(why.into());
                }
            }
            (_, Action::ZoomOut | Action::ZoomIn) => self.is_zoomed_out = action == Action::ZoomOut,
            (Focus::Rule, _) => {
                self.editor.go_to(self.editor.current().saturating_add_signed(action.step()));
                self.on_edit();
            }
            (Focus::Picture, _) => self.move_mark(action, shared),
        }
    }

    fn click(&mut self, target: Target, shared: &Shared, ask: &mut Requests) {
        self.name = None;
        match target {
            Target::Cursor(packed) => {
                let [first, second, _] = packed.numbers;
                self.mark([first as u32, second as u32]);
                if self.focus == Focus::Rule {
                    self.focus = Focus::Picture;
                }
            }
            Target::Tile(line) => {
                self.editor.go_to(line);
                self.set_focus(Focus::Rule, shared);
            }
            Target::Row(row) if self.focus == Focus::Known && row == self.marked_known => {
                self.update_known(Action::Choose, shared, ask);
            }
            Target::Row(row) => {
                self.marked_known = row;
                self.set_focus(Focus::Known, shared);
            }
            _ => {}
        }
    }

    fn is_typing(&self) -> bool {
        self.name.is_some() || self.focus == Focus::Rule
    }

    fn field(&mut self) -> Option<&mut Field> {
        match &mut self.name {
            Some(name) => Some(name),
            None => (self.focus == Focus::Rule).then(|| self.editor.field()),
        }
    }

    fn on_edit(&mut self) {
        if self.name.is_none() && self.focus == Focus::Rule {
            self.editor.break_lines();
            self.read(&self.editor.text());
        }
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        (self.needs_chart && !self.is_starting_a_game).then_some(now)
    }

    fn tick(&mut self, _: &Shared, ask: &mut Requests) {
        if !self.needs_chart || self.is_starting_a_game {
            return;
        }
        self.needs_chart = false;
        if let Ok(rule) = self.rule.clone() {
            let other_numbers = self.other_numbers.clone();
            self.ticket = Some(ask.work(|| Solved::Chart(Chart::of(rule, other_numbers))));
        }
    }

    fn awaits(&self) -> Option<Ticket> {
        self.ticket
    }

    fn receive(&mut self, answer: Answer, shared: &Shared, ask: &mut Requests) {
        self.ticket = None;
        self.is_starting_a_game = false;
        match answer.downcast().map(|solved| *solved) {
            Ok(Solved::Chart(chart)) => {
                // A place that suits a heap is too far out on a board, and the other way round.
                let has_new_shape = self.chart.as_ref().is_some_and(|old| old.is_strip() != chart.is_strip());
                if has_new_shape && self.focus != Focus::Known {
                    self.marked = chart.usual_place();
                }
                self.chart = Some(chart);
                self.mark(self.marked);
            }
            Ok(Solved::Game(Ok(variant))) => {
                self.message = None;
                let names = [shared.player.named().cloned(), None];
                let round = ask.new_round(MatchSetup { variant, names, ..self.setup.clone() }, None);
                ask.open(GameScreen::new(round, shared));
            }
            Ok(Solved::Game(Err(why))) => self.message = Some(why.into()),
            Err(_) => {}
        }
    }
}
