//! The screen that ends a lesson, with its stars and its rule. It also marks the end of a chapter.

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
        Note, Screen,
        finale::Finale,
        help_on,
        page::{Page, Part},
        pane::Motion,
        requests::Requests,
        shared::Shared,
    },
    ui::{
        Ui,
        colour::{self, Rgb},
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

const WIDEST_WORDS: u16 = 76;
const BANNER_WIDTH: u16 = 48;
const BANNER_HEIGHT: u16 = 4;
const STAGE_HEIGHT_FOR_A_BANNER: u16 = 10;
const STAGE_HEIGHT_FOR_A_MARGIN: u16 = 12;
const SHORTEST_STAR: u16 = 3;
const TALLEST_STAR: u16 = 12;
const GAP_BETWEEN_STARS: u16 = 2;

/// A five-pointed star of this colour.
#[derive(Hash)]
struct Star(Rgb);

impl Shape for Star {
    fn at(&self, x: f32, y: f32) -> Option<Rgb> {
        const ANGLE_BETWEEN_ARMS: f32 = std::f32::consts::TAU / 5.0;
        // A star reaches further up than down, so its centre is set a little low.
        const CENTRE_Y: f32 = 0.08;
        const ARM_LENGTH: f32 = 1.05;
        const ARM_TAPER: f32 = 0.45;
        const SHADED_BRIGHTNESS: f32 = 0.82;

        let distance = x.hypot(y - CENTRE_Y);
        let angle_past_an_arm = x.atan2(CENTRE_Y - y).rem_euclid(ANGLE_BETWEEN_ARMS);
        let angle_to_nearest_arm = angle_past_an_arm.min(ANGLE_BETWEEN_ARMS - angle_past_an_arm);
        let along_arm = distance * angle_to_nearest_arm.cos();
        let across_arm = distance * angle_to_nearest_arm.sin();
        let is_inside = across_arm <= ARM_TAPER * (ARM_LENGTH - along_arm);
        // One side of each arm is darker, so that the arm looks ridged.
        let brightness = if angle_past_an_arm < ANGLE_BETWEEN_ARMS / 2.0 { SHADED_BRIGHTNESS } else { 1.0 };
        is_inside.then(|| colour::lit(self.0, brightness))
    }
}

/// A button that says what to do next.
struct Choice {
    label: &'static str,
    next: Next,
}

enum Next {
    Back,
    Lesson(Arc<Lesson>),
    Finale,
}

pub(super) struct CompleteScreen {
    course: Course,
    lesson: Arc<Lesson>,
    stars: u8,
    /// The lesson's chapter, if this was its last lesson.
    ended_chapter: Option<Arc<Chapter>>,
    choices: Vec<Choice>,
    marked: usize,
    motion: Motion,
}

impl CompleteScreen {
    pub(super) fn new(course: Course, attempt: &Attempt, finishes_course: bool, shared: &Shared) -> Self {
        let lesson = Arc::clone(&attempt.lesson);
        let ended_chapter = course.ended_by(&lesson);

        let mut choices = Vec::new();
        if finishes_course {
            choices.push(Choice { label: "On to the finale!", next: Next::Finale });
        } else if let Some(next) = course.after(&lesson) {
            choices.push(Choice { label: "Next lesson", next: Next::Lesson(next) });
        }
        choices.push(Choice { label: "Back", next: Next::Back });
        choices.push(Choice { label: "Again", next: Next::Lesson(Arc::clone(&lesson)) });

        let motion = Motion::cheer(shared);
        Self { course, lesson, stars: attempt.stars(), ended_chapter, choices, marked: 0, motion }
    }

    fn words(&self, width: u16, ui: &Ui, shared: &Shared) -> Vec<Line<'static>> {
        let mut paragraphs = vec![ui.wrapped(&self.lesson.rule, Role::Text, width)];
        if let Some(chapter) = &self.ended_chapter {
            let tally = Tally::of(&chapter.lessons, &shared.progress);
            let summary = format!("That is the end of {}. Lessons done: {tally}.", chapter.title);
            paragraphs.push(ui.wrapped(&chapter.ending, Role::Good, width));
            paragraphs.push(ui.wrapped(&summary, Role::Gold, width));
        }
        if self.stars < MOST_STARS {
            let advice = "For both stars, use no help and get the new positions right first time.";
            paragraphs.push(ui.wrapped(advice, Role::Muted, width));
        }
        // A lesson need not have a rule, and a chapter need not have an ending.
        paragraphs.retain(|paragraph| paragraph.iter().any(|line| line.width() > 0));
        if ui.is_compact { paragraphs.concat() } else { paragraphs.join(&Line::default()) }
    }

    /// Draws the celebration that stands above the words.
    fn draw_stage(&self, area: Rect, buf: &mut Buffer, ui: &Ui) {
        let has_banner = self.ended_chapter.is_some() && area.height >= STAGE_HEIGHT_FOR_A_BANNER && !ui.skin.ascii;
        let banner_rows = if has_banner { BANNER_HEIGHT } else { 0 };
        let margin = if area.height >= STAGE_HEIGHT_FOR_A_MARGIN { 1 } else { 0 };
        let inner = area.inner(Margin::new(0, margin));
        let [banner_area, stars_area, heading_area] =
            Layout::vertical([Length(banner_rows), Min(0), Length(1)]).areas(inner);

        let banner = BigText::builder()
            .pixel_size(PixelSize::HalfHeight)
            .lines(["BRAVO!".into()])
            .style(ui.skin.style(Role::Gold))
            .build();
        banner.render(middle(banner_area, BANNER_WIDTH, banner_rows), buf);
        self.draw_stars(stars_area, buf, ui);
        self.heading(ui).centered().render(heading_area, buf);
        if let Some(through) = self.motion.cheering(ui.now) {
            Confetti { ui, through }.render(area, buf);
        }
    }

    fn draw_stars(&self, area: Rect, buf: &mut Buffer, ui: &Ui) {
        // A star is twice as many cells wide as it is tall, and may take up a third of the width.
        let height = area.height.min(area.width / 6).min(TALLEST_STAR);
        if height < SHORTEST_STAR {
            return;
        }
        let width = 2 * height;
        let both_stars = middle(area, 2 * width + GAP_BETWEEN_STARS, height);
        for index in 0..MOST_STARS {
            let is_earned = index < self.stars;
            let sprite = if is_earned {
                Sprite::new(ui, Star(GOLD), Role::Gold)
            } else {
                Sprite::new(ui, Star(UNLIT), Role::Border)
            };
            let left = u16::from(index) * (width + GAP_BETWEEN_STARS);
            sprite.hatched(!is_earned).render(part(both_stars, left, 0, width, height), buf);
        }
    }

    fn heading(&self, ui: &Ui) -> Line<'static> {
        let mut heading = Line::from(ui.bold("Lesson complete", Role::Good));
        for index in 0..MOST_STARS {
            let star = if index < self.stars { " ★" } else { " ☆" };
            heading.push_span(ui.bold(star, Role::Gold));
        }
        heading
    }

    fn buttons(&self) -> Vec<(String, Target)> {
        self.choices.iter().enumerate().map(|(index, choice)| (choice.label.into(), Target::Row(index))).collect()
    }

    /// Marks a choice, or the last one if there are not that many.
    fn mark(&mut self, index: usize) {
        self.marked = index.min(self.choices.len() - 1);
    }
}

impl Screen for CompleteScreen {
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

        let words = self.words(body.width.min(WIDEST_WORDS), ui, shared);
        let padding = if ui.is_compact { 0 } else { 1 };
        let button_rows = 1 + padding;
        // However long the words are, the stage keeps one row for its heading.
        let most_word_rows = body.height.saturating_sub(button_rows + 1);
        let word_rows = (cells(words.len()) + 2 * padding).min(most_word_rows);
        let [stage_area, words_area, buttons_area] =
            Layout::vertical([Min(0), Length(word_rows), Length(button_rows)]).areas(body);

        Felt { ui, colour: STAGE }.under(stage_area, buf, |buf| self.draw_stage(stage_area, buf, ui));
        Clipped::new(words).centred().render(words_area, buf);
        Buttons { ui, buttons: self.buttons(), marked: Some(self.marked) }.render(row(buttons_area, 0), buf);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        match action {
            Action::Explain => ask.open(Page::new("The rule", vec![Part::Rule(Arc::clone(&self.lesson))])),
            Action::Choose => {
                ask.close();
                match &self.choices[self.marked].next {
                    Next::Back => {}
                    Next::Lesson(lesson) => {
                        LessonScreen::open(self.course.clone(), Arc::clone(lesson), None, shared, ask)
                    }
                    Next::Finale => ask.open(Finale::new(shared)),
                }
            }
            _ => self.mark(self.marked.saturating_add_signed(action.step())),
        }
    }

    fn stakes(&self) -> Stakes {
        Stakes::NewQuestion
    }

    fn click(&mut self, target: Target, shared: &Shared, ask: &mut Requests) {
        if let Target::Row(choice) = target {
            self.mark(choice);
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
