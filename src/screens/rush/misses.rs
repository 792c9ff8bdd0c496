//! Goes through the misses of a run, one at a time, with the coach.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    widgets::Widget,
};

use crate::{
    play::{history::History, learn::Course, round::Round, rush::Miss},
    screens::{
        Note, Screen,
        lesson::LessonScreen,
        page::Page,
        pane::{Message, Pane, Scene},
        requests::Requests,
        shared::Shared,
    },
    text::capitalised,
    ui::{
        Ui,
        drawn::Target,
        geometry::cells,
        keys::{Action, Binding, Stakes},
        theme::Role,
        widgets::{Buttons, Clipped, Header},
    },
};

pub(super) struct Misses {
    /// There is at least one.
    misses: Vec<Miss>,
    shown: usize,
}

impl Misses {
    pub(super) fn new(misses: Vec<Miss>) -> Self {
        Self { misses, shown: 0 }
    }

    fn miss(&self) -> &Miss {
        &self.misses[self.shown]
    }

    fn round(&self) -> Round {
        Round::at(History::new(self.miss().question.game.clone()))
    }
}

/// The player's move and the right one: `✗ Taking 1 fails. Taking 2 wins.`
pub(super) fn correction(miss: &Miss) -> String {
    let game = &miss.question.game;
    let right = miss.question.solution().map(|right| format!(" {} wins.", capitalised(&game.doing(right))));
    format!("✗ {} fails.{}", capitalised(&game.doing(miss.chosen)), right.unwrap_or_default())
}

/// The player's move, and the reply that beats it.
fn refutation(miss: &Miss) -> String {
    let game = &miss.question.game;
    let reply = game.play(miss.chosen).ok().and_then(|next| Some(next.doing(next.analysis().explanation.advice?)));
    match reply {
        Some(reply) => format!("✗ {} is beaten by {reply}.", capitalised(&game.doing(miss.chosen))),
        None => correction(miss),
    }
}

impl Screen for Misses {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        let mut bindings = Vec::new();
        if self.misses.len() > 1 {
            bindings.push(Binding::new([Action::Right], "next", "the next miss"));
            bindings.push(Binding::new([Action::Left], "previous", "the miss before"));
        }
        bindings.push(Binding::new([Action::Choose], "lesson", "the lesson that teaches this idea"));
        bindings.push(Binding::new([Action::Explain], "explain", "the explanation in full"));
        bindings
    }

    fn help(&self) -> Note {
        Note::on_playing(self.miss().question.game.kind())
    }

    fn draw(&self, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, _: &Shared) {
        let miss = self.miss();
        let game = &miss.question.game;
        let place = ui.span(format!("Miss {} of {}", self.shown + 1, self.misses.len()), Role::Text);
        Header::new(ui, &["Rush", game.title()]).aside(place).render(top, buf);

        // A compact window leaves the rule to the explanation, and the lesson to the footer.
        let rule = if ui.is_compact { Vec::new() } else { ui.wrapped(&game.rules(), Role::Muted, body.width) };
        let heights = [Length(cells(rule.len())), Min(0), Length(u16::from(!ui.is_compact))];
        let [rule_area, scene_area, lesson_area] = Layout::vertical(heights).areas(body);
        Clipped::new(rule).centred().render(rule_area, buf);

        let round = self.round();
        let message = Message::Bad(refutation(miss));
        let mut scene = Scene::new(ui, &round, Pane::marking(game, miss.question.solution()));
        scene.is_coached = true;
        scene.message = Some(&message);
        let answer = miss.question.solution().map(|right| format!("Answer: {}", game.describe(right)));
        scene.status = ui.bold(answer.unwrap_or_default(), Role::Accent);
        scene.render(scene_area, buf);

        let lesson = (format!("Lesson: {}", Course::lesson_for(game).name), Target::Action(Action::Choose));
        Buttons { ui, buttons: vec![lesson], marked: Some(0) }.render(lesson_area, buf);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        let count = self.misses.len();
        match action {
            Action::Choose => {
                let lesson = Course::lesson_for(&self.miss().question.game);
                LessonScreen::open(Course::BuiltIn, lesson, None, shared, ask);
            }
            Action::Explain => ask.open(Page::coach(&self.round())),
            Action::Left => self.shown = (self.shown + count - 1) % count,
            _ => self.shown = (self.shown + 1) % count,
        }
    }

    fn stakes(&self) -> Stakes {
        Stakes::NewQuestion
    }
}
