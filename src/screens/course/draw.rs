//! Draws the Learn screen: a path of lessons for each chapter, above a card that describes the marked lesson.

use std::sync::Arc;

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Margin, Rect,
    },
    text::{Line, Span},
    widgets::{Fill, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{CourseMap, Place};
use crate::{
    play::{
        learn::{Course, Lesson, Tally},
        progress::{MOST_STARS, Progress},
    },
    screens::lesson::{ground, show},
    text::counted,
    ui::{
        Ui,
        drawn::Target,
        geometry::{cells, middle, part, row, window},
        keys::Action,
        paint::Felt,
        theme::Role,
        widgets::{Clipped, Header},
    },
};

const TITLE_WIDTH: u16 = 17;
const MARGIN: u16 = 1;
const TALLY_WIDTH: u16 = 7;
const MAX_STOP_WIDTH: u16 = 6;
const MIN_CARD_HEIGHT: u16 = 3;
/// The paths have blank rows between them only if that leaves this many rows for the rest of the screen.
const ROWS_BESIDES_SPACED_PATHS: u16 = 14;
const MIN_CARD_HEIGHT_FOR_TEXT: u16 = 5;
const MIN_CARD_HEIGHT_FOR_PICTURE: u16 = 7;

pub(super) fn draw(map: &CourseMap, progress: &Progress, [header, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui) {
    let tally = map.course.tally(progress);
    let stars = ui.span(format!("★ {} of {}", tally.stars, tally.most_stars()), Role::Gold);
    Header::new(ui, &["Learn"]).aside(stars).render(header, buf);

    let marked = map.marked(progress);
    let chapter_count = cells(map.chapters.len());
    if ui.is_compact {
        let room_for_titles = body.height.saturating_sub(1 + MIN_CARD_HEIGHT);
        let rows = [Length(chapter_count.div_ceil(2).min(room_for_titles)), Length(1), Min(0)];
        let [titles, path, card] = Layout::vertical(rows).areas(body);
        let paths = Paths { ui, map, progress, marked, row_spacing: 1 };
        paths.draw_compact(titles, path, buf);
        Card { ui, course: &map.course, lesson: map.lesson_at(marked), number: marked.stop + 1, progress }
            .render(card, buf);
        return;
    }
    let row_spacing = if body.height >= 2 * chapter_count + ROWS_BESIDES_SPACED_PATHS { 2 } else { 1 };
    let wanted_height = chapter_count * row_spacing + 1 - row_spacing + 2 * MARGIN;
    let paths_height = wanted_height.min(body.height.saturating_sub(MIN_CARD_HEIGHT));
    let [paths, card] = Layout::vertical([Length(paths_height), Min(0)]).areas(body);

    Paths { ui, map, progress, marked, row_spacing }.render(paths.inner(Margin::new(MARGIN, MARGIN)), buf);
    Card { ui, course: &map.course, lesson: map.lesson_at(marked), number: marked.stop + 1, progress }
        .render(card, buf);
}

/// A row for each chapter: its title, how many of its lessons are done, and its path.
struct Paths<'a> {
    ui: &'a Ui,
    map: &'a CourseMap,
    progress: &'a Progress,
    marked: Place,
    row_spacing: u16,
}

impl Widget for Paths<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, map, progress, marked, row_spacing } = self;
        let most_stops = cells(map.chapters.iter().map(|chapter| chapter.stops().count()).max().unwrap_or(1));
        let widest_title = map.chapters.iter().map(|chapter| chapter.title.width()).max().unwrap_or(0);
        let title_width = (cells(widest_title) + 1).min(area.width / 2).max(TITLE_WIDTH);
        let labels_width = title_width + TALLY_WIDTH;
        let stop_width = (area.width.saturating_sub(labels_width) / most_stops).clamp(1, MAX_STOP_WIDTH);
        let area = middle(area, labels_width + stop_width * most_stops, area.height);

        let chapters_shown = window(map.chapters.len(), marked.chapter, area.height.div_ceil(row_spacing).into());
        for (position, index) in (0..).zip(chapters_shown) {
            let columns = Layout::horizontal([Length(title_width), Length(TALLY_WIDTH), Min(0)]);
            let [title_area, tally_area, path_area] = columns.areas(row(area, position * row_spacing));
            let chapter = &map.chapters[index];

            let title_role = if index == marked.chapter { Role::Accent } else { Role::Text };
            let title_area = part(title_area, 0, 0, title_area.width - 1, 1);
            Clipped::line(ui.bold(&chapter.title, title_role)).render(title_area, buf);

            let tally = Tally::of(&chapter.lessons, progress);
            ui.span(format!("{:2}/{}", tally.done, tally.lessons), Role::Muted).render(tally_area, buf);

            self.draw_path(index, stop_width, path_area, buf);
        }
    }
}

impl Paths<'_> {
    /// A small window has the chapters' titles in two columns, and only the marked chapter's path.
    fn draw_compact(&self, titles: Rect, path: Rect, buf: &mut Buffer) {
        let Self { ui, map, marked, .. } = *self;
        let column_width = titles.width / 2;
        let shown = window(map.chapters.len(), marked.chapter, 2 * usize::from(titles.height));
        for (position, index) in (0..).zip(shown) {
            let column = position / titles.height;
            let area = part(titles, column * column_width, position % titles.height, column_width, 1);
            let title = &map.chapters[index].title;
            let label = if index == marked.chapter {
                ui.bold(format!("▸ {title}"), Role::Accent)
            } else {
                ui.span(format!("  {title}"), Role::Text)
            };
            Clipped::line(label).render(area, buf);
            ui.target(area, Target::Row(self.stops_before(index)));
        }
        let stops = cells(map.stop_count(marked.chapter));
        let stop_width = (path.width.saturating_sub(2) / stops).clamp(1, MAX_STOP_WIDTH);
        self.draw_path(marked.chapter, stop_width, middle(path, stop_width * stops, 1), buf);
    }

    fn stops_before(&self, chapter: usize) -> usize {
        (0..chapter).map(|earlier| self.map.stop_count(earlier)).sum()
    }

    fn draw_path(&self, chapter: usize, stop_width: u16, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let lessons: Vec<&Arc<Lesson>> = self.map.chapters[chapter].stops().collect();
        let stop_to_show = if chapter == self.marked.chapter { self.marked.stop } else { 0 };
        let stops_shown = window(lessons.len(), stop_to_show, (area.width / stop_width).into());

        for (position, stop) in (0..).zip(stops_shown) {
            let stop_area = part(area, position * stop_width, 0, stop_width, 1);
            let (symbol, role) = progress_symbol(lessons[stop], self.progress);
            if stop + 1 < lessons.len() {
                let line_role = if role == Role::Muted { Role::Border } else { role };
                Fill::new("─").style(ui.skin.style(line_role)).render(stop_area, buf);
            }
            if self.marked != (Place { chapter, stop }) {
                ui.bold(symbol, role).render(stop_area, buf);
            } else if stop_width > 2 {
                let one_cell_left = Rect { x: stop_area.x.saturating_sub(1), ..stop_area };
                Span::styled(format!("▸{symbol}◂"), ui.skin.marked()).render(one_cell_left, buf);
            } else {
                Span::styled(symbol, ui.skin.marked()).render(stop_area, buf);
            }
            ui.target(stop_area, Target::Row(self.stops_before(chapter) + stop));
        }
    }
}

/// The symbol, and its colour, that shows how far the player has got with a lesson.
fn progress_symbol(lesson: &Lesson, progress: &Progress) -> (&'static str, Role) {
    let stars = progress.stars(&lesson.key);
    if lesson.is_endless {
        ("»", Role::Muted)
    } else if stars == MOST_STARS {
        ("★", Role::Gold)
    } else if stars > 0 {
        ("●", Role::Good)
    } else if progress.bookmark(&lesson.key).is_some() {
        ("▸", Role::Accent)
    } else {
        ("○", Role::Muted)
    }
}

/// A lesson's name, its stars and its opening words, beside a picture from it where there is room.
struct Card<'a> {
    ui: &'a Ui,
    course: &'a Course,
    lesson: &'a Lesson,
    /// The lesson's number in its chapter, from 1.
    number: usize,
    progress: &'a Progress,
}

impl Widget for Card<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.ui.target(area, Target::Action(Action::Choose));
        if self.ui.is_compact || area.height < MIN_CARD_HEIGHT_FOR_PICTURE {
            self.draw_text(area, buf);
            return;
        }
        let columns = Layout::horizontal([Length(area.width * 11 / 20), Min(0)]).spacing(2);
        let [picture, text] = columns.areas(area.inner(Margin::new(1, 0)));
        self.draw_picture(picture, buf);
        self.draw_text(text, buf);
    }
}

impl Card<'_> {
    /// The picture leaves out any answer. A built-in lesson shows its last position, which is its most striking. Any
    /// other shows its first, since the text beside it may describe that one.
    fn draw_picture(&self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let mut exhibits = self.lesson.steps.iter().filter_map(|step| step.exhibit());
        let exhibit = if matches!(self.course, Course::BuiltIn) { exhibits.next_back() } else { exhibits.next() };
        if let Some(exhibit) = exhibit {
            Felt { ui, colour: ground(&exhibit) }.under(area, buf, |buf| show(&exhibit, false, area, buf, ui));
        }
    }

    fn draw_text(&self, area: Rect, buf: &mut Buffer) {
        let Self { ui, lesson, number, progress, .. } = *self;
        let title = if lesson.is_endless { lesson.name.clone() } else { format!("{number}. {}", lesson.name) };
        let status_role = if progress.stars(&lesson.key) > 0 { Role::Gold } else { Role::Muted };
        let mut lines = vec![ui.bold(title, Role::Accent).into(), ui.span(self.status(), status_role).into()];
        if area.height >= MIN_CARD_HEIGHT_FOR_TEXT {
            lines.push(Line::default());
            lines.extend(ui.wrapped(&lesson.steps[0].say, Role::Text, area.width));
        }
        Clipped::new(lines).centred().render(area, buf);
    }

    fn status(&self) -> String {
        let lesson = self.lesson;
        if lesson.is_endless {
            return "A new question every time.".into();
        }
        let earned = self.progress.stars(&lesson.key);
        let stars: String = (0..MOST_STARS).map(|star| if star < earned { '★' } else { '☆' }).collect();
        match self.progress.bookmark(&lesson.key) {
            Some(reached) => format!("{stars}  {} of {} steps done", reached.step, lesson.steps.len()),
            None => format!("{stars}  {}", counted(lesson.steps.len(), "step")),
        }
    }
}
