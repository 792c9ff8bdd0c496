//! The chapters' paths, above a card for the marked lesson.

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

use super::CourseMap;
use crate::{
    play::{
        learn::{Lesson, Tally},
        progress::{MOST_STARS, Progress},
    },
    screens::{
        lesson::{ground, show},
        shared::Shared,
    },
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
const SHORT_TITLE_WIDTH: u16 = 9;
const COUNT_WIDTH: u16 = 7;
const WIDEST_PITCH: u16 = 6;
const HEIGHT_FOR_A_PICTURE: u16 = 7;

pub(super) fn draw(map: &CourseMap, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
    let (progress, marked) = (&shared.progress, map.marked(shared));
    let tally = map.course.tally(progress);
    Header::new(ui, &["Learn"])
        .aside(ui.span(format!("★ {} of {}", tally.stars, tally.most_stars()), Role::Gold))
        .render(top, buf);
    let count = cells(map.chapters.len());
    let (pitch, margin) = (if body.height >= 2 * count + 14 { 2 } else { 1 }, u16::from(!ui.is_compact));
    let rows = (count * pitch + 1 - pitch + 2 * margin).min(body.height.saturating_sub(3));
    let [paths, card] = Layout::vertical([Length(rows), Min(0)]).areas(body);
    let paths = paths.inner(Margin::new(margin, margin));
    let longest = cells(map.chapters.iter().map(|chapter| chapter.stops().count()).max().unwrap_or(1));
    let title_width = if ui.is_compact { SHORT_TITLE_WIDTH } else { TITLE_WIDTH };
    let stride = (paths.width.saturating_sub(title_width + COUNT_WIDTH) / longest).clamp(1, WIDEST_PITCH);
    let paths = middle(paths, title_width + COUNT_WIDTH + stride * longest, paths.height);
    for (y, number) in (0..).zip(window(count.into(), marked[0], paths.height.div_ceil(pitch).into())) {
        let [title, done, path] =
            Layout::horizontal([Length(title_width), Length(COUNT_WIDTH), Min(0)]).areas(row(paths, y * pitch));
        let (chapter, is_marked) = (&map.chapters[number], number == marked[0]);
        let tally = Tally::of(&chapter.lessons, progress);
        Clipped::line(ui.bold(&chapter.title, if is_marked { Role::Accent } else { Role::Text }))
            .render(part(title, 0, 0, title.width - 1, 1), buf);
        ui.span(format!("{:2}/{}", tally.done, tally.lessons), Role::Muted).render(done, buf);
        let before = map.stops().take_while(|([row, _], _)| *row < number).count();
        let stops: Vec<&Arc<Lesson>> = chapter.stops().collect();
        for (x, stop) in
            (0..).zip(window(stops.len(), if is_marked { marked[1] } else { 0 }, (path.width / stride).into()))
        {
            let (area, (sign, role)) = (part(path, x * stride, 0, stride, 1), sign(stops[stop], progress));
            if stop + 1 < stops.len() {
                Fill::new("─")
                    .style(ui.skin.style(if role == Role::Muted { Role::Border } else { role }))
                    .render(area, buf);
            }
            match marked == [number, stop] {
                true if stride > 2 => {
                    Span::styled(format!("▸{sign}◂"), ui.skin.marked()).render(Rect { x: area.x - 1, ..area }, buf)
                }
                true => Span::styled(sign, ui.skin.marked()).render(area, buf),
                false => ui.bold(sign, role).render(area, buf),
            }
            ui.target(area, Target::Row(before + stop));
        }
    }
    lesson_card(map.lesson(marked), marked[1], card, buf, ui, progress);
}

fn sign(lesson: &Lesson, progress: &Progress) -> (&'static str, Role) {
    match progress.stars(&lesson.key) {
        _ if lesson.is_endless => ("»", Role::Muted),
        MOST_STARS => ("★", Role::Gold),
        1 => ("●", Role::Good),
        _ if progress.bookmark(&lesson.key).is_some() => ("▸", Role::Accent),
        _ => ("○", Role::Muted),
    }
}

fn lesson_card(lesson: &Lesson, number: usize, area: Rect, buf: &mut Buffer, ui: &Ui, progress: &Progress) {
    ui.target(area, Target::Action(Action::Choose));
    let earned = progress.stars(&lesson.key);
    let stars: String = (0..MOST_STARS).map(|star| if star < earned { '★' } else { '☆' }).collect();
    let (title, state) = match progress.bookmark(&lesson.key) {
        _ if lesson.is_endless => (lesson.name.clone(), "A new question every time.".into()),
        Some(reached) => (
            format!("{}. {}", number + 1, lesson.name),
            format!("{stars}  {} of {} steps done", reached.step, lesson.steps.len()),
        ),
        None => {
            (format!("{}. {}", number + 1, lesson.name), format!("{stars}  {}", counted(lesson.steps.len(), "step")))
        }
    };
    let mut words = area;
    if area.height >= HEIGHT_FOR_A_PICTURE && !ui.is_compact {
        let [picture, beside] =
            Layout::horizontal([Length(area.width * 11 / 20), Min(0)]).spacing(2).areas(area.inner(Margin::new(1, 0)));
        if let Some(exhibit) = lesson.steps.iter().rev().find_map(|step| step.exhibit()) {
            Felt { ui, colour: ground(&exhibit) }.under(picture, buf, |buf| show(&exhibit, false, picture, buf, ui));
        }
        words = beside;
    }
    let mut lines = vec![
        ui.bold(title, Role::Accent).into(),
        ui.span(state, if earned > 0 { Role::Gold } else { Role::Muted }).into(),
    ];
    if words.height > 4 {
        lines.push(Line::default());
        lines.extend(ui.wrapped(&lesson.steps[0].say, Role::Text, words.width));
    }
    Clipped::new(lines).centred().render(words, buf);
}
