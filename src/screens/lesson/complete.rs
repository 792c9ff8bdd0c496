//! The end of a lesson: its stars and its rule. After a chapter's last, the end of the chapter too.

use std::{sync::Arc, time::Duration};

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Margin, Rect,
    },
    text::Line,
    widgets::Widget,
};
use tui_big_text::{BigText, PixelSize};

use super::LessonScreen;
use crate::{
    play::{
        learn::{Attempt, Chapter, Course, Lesson, Tally},
        progress::MOST_STARS,
    },
    screens::{
        Note, Screen, help_on,
        page::{Page, Part},
        pane::Motion,
        requests::Requests,
        shared::Shared,
    },
    ui::{
        Ui, colour,
        colour::Rgb,
        drawn::Target,
        geometry::{cells, middle, part, row},
        keys::{Action, Binding, Stakes},
        paint::{Felt, Shape, Sprite},
        theme::Role,
        widgets::{Buttons, Clipped, Confetti, Header},
    },
};

const STAGE: Rgb = [44, 38, 96];
const GOLD: Rgb = [255, 200, 60];
const UNLIT: Rgb = [92, 88, 130];
const TEXT_WIDTH: u16 = 76;

#[derive(Hash)]
struct Star(Rgb);

impl Shape for Star {
    fn at(&self, x: f32, y: f32) -> Option<Rgb> {
        const FIFTH: f32 = std::f32::consts::TAU / 5.0;
        let (reach, turn) = (x.hypot(y - 0.08), x.atan2(0.08 - y).rem_euclid(FIFTH));
        let off_a_point = turn.min(FIFTH - turn);
        let (along, across) = (reach * off_a_point.cos(), reach * off_a_point.sin());
        (across <= 0.45 * (1.05 - along)).then(|| colour::lit(self.0, if turn < FIFTH / 2.0 { 0.82 } else { 1.0 }))
    }
}

pub(super) struct Complete {
    course: Course,
    lesson: Arc<Lesson>,
    stars: u8,
    chapter: Option<Arc<Chapter>>,
    /// Each with the lesson that it opens, if any.
    choices: Vec<(&'static str, Option<Arc<Lesson>>)>,
    marked: usize,
    motion: Motion,
}

impl Complete {
    pub(super) fn new(course: Course, attempt: &Attempt, shared: &Shared) -> Self {
        let (lesson, chapter) = (Arc::clone(&attempt.lesson), course.ended_by(&attempt.lesson));
        let onward = course
            .after(&lesson)
            .map(|next| (if chapter.is_some() { "Next chapter" } else { "Next lesson" }, Some(next)));
        let choices = onward.into_iter().chain([("Back", None), ("Again", Some(Arc::clone(&lesson)))]).collect();
        Self { course, lesson, stars: attempt.stars(), chapter, choices, marked: 0, motion: Motion::cheer(shared) }
    }

    fn words(&self, width: u16, ui: &Ui, shared: &Shared) -> Vec<Line<'static>> {
        let mut parts = vec![ui.wrapped(&self.lesson.rule, Role::Text, width)];
        if let Some(chapter) = &self.chapter {
            let tally = Tally::of(&chapter.lessons, &shared.progress);
            parts.push(ui.wrapped(&chapter.ending, Role::Good, width));
            parts.push(ui.wrapped(
                &format!("That is the end of {}. Lessons done: {tally}.", chapter.title),
                Role::Gold,
                width,
            ));
        }
        if self.stars < MOST_STARS {
            parts.push(ui.wrapped(
                "For both stars, use no help and get the new positions right first time.",
                Role::Muted,
                width,
            ));
        }
        parts.retain(|part| part.iter().any(|line| line.width() > 0));
        if ui.is_compact { parts.concat() } else { parts.join(&Line::default()) }
    }

    fn stage(&self, area: Rect, buf: &mut Buffer, ui: &Ui) {
        let banner_rows = if self.chapter.is_some() && area.height >= 10 && !ui.skin.ascii { 4 } else { 0 };
        let [banner, stars, title] = Layout::vertical([Length(banner_rows), Min(0), Length(1)])
            .areas(area.inner(Margin::new(0, (area.height >= 12).into())));
        let big = BigText::builder()
            .pixel_size(PixelSize::HalfHeight)
            .lines(["BRAVO!".into()])
            .style(ui.skin.style(Role::Gold))
            .build();
        big.render(middle(banner, 48, banner_rows), buf);
        let size = stars.height.min(stars.width / 6).min(12);
        let mut heading = Line::from(ui.bold("Lesson complete", Role::Good));
        for star in 0..MOST_STARS {
            let (colour, role, sign) =
                if star < self.stars { (GOLD, Role::Gold, " ★") } else { (UNLIT, Role::Border, " ☆") };
            heading.push_span(ui.bold(sign, Role::Gold));
            let place = part(middle(stars, 4 * size + 2, size), u16::from(star) * (2 * size + 2), 0, 2 * size, size);
            if size > 2 {
                Sprite::new(ui, Star(colour), role).hatched(star >= self.stars).render(place, buf);
            }
        }
        heading.centered().render(title, buf);
        if let Some(through) = self.motion.cheering(ui.now) {
            Confetti { ui, through }.render(area, buf);
        }
    }
}

impl Screen for Complete {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        vec![
            Binding::new([Action::Left, Action::Right], "choose", "mark what to do next"),
            Binding::new([Action::Choose], "go", "do it"),
            Binding::new([Action::Explain], "", "read the rule in full"),
        ]
    }

    fn help(&self) -> Note {
        help_on("lesson")
    }

    fn draw(&self, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        Header::new(ui, &["Learn", &self.lesson.chapter, &self.lesson.name]).render(top, buf);
        let (width, padding) = (body.width.min(TEXT_WIDTH), u16::from(!ui.is_compact));
        let words = self.words(width, ui, shared);
        let rows = (cells(words.len()) + 2 * padding).min(body.height.saturating_sub(2 + padding));
        let [stage, text, below] = Layout::vertical([Min(0), Length(rows), Length(1 + padding)]).areas(body);
        Felt { ui, colour: STAGE }.under(stage, buf, |buf| self.stage(stage, buf, ui));
        Clipped::new(words).centred().render(text, buf);
        let buttons =
            self.choices.iter().zip(0..).map(|((label, _), number)| ((*label).into(), Target::Row(number))).collect();
        Buttons { ui, buttons, marked: Some(self.marked) }.render(row(below, 0), buf);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        match action {
            Action::Explain => ask.open(Page::new("The rule", vec![Part::Rule(Arc::clone(&self.lesson))])),
            Action::Choose => {
                ask.close();
                if let Some(lesson) = self.choices[self.marked].1.clone() {
                    LessonScreen::open(self.course.clone(), lesson, None, shared, ask);
                }
            }
            _ => self.marked = self.marked.saturating_add_signed(action.step()).min(self.choices.len() - 1),
        }
    }

    fn stakes(&self) -> Stakes {
        Stakes::NewQuestion
    }

    fn click(&mut self, target: Target, shared: &Shared, ask: &mut Requests) {
        if let Target::Row(choice) = target {
            self.marked = choice.min(self.choices.len() - 1);
            self.update(Action::Choose, shared, ask);
        }
    }

    fn stop_animation(&mut self) {
        self.motion = Motion::default();
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        self.motion.deadline(now)
    }
}
