//! A race's track: every total from 0 to the finish, in lanes. The coach lines the safe ones up.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::{Style, Stylize},
    text::Span,
    widgets::Widget,
};

use super::position::{Nim, Take};
use crate::{
    rules::{BoardView, Playable},
    ui::{
        colour::Rgb,
        geometry::{cells, middle, part, window},
        paint::{Ball, Sprite},
        theme::Role,
        widgets::Clipped,
    },
};

const TALLEST: u16 = 5;
const AHEAD: [Rgb; 2] = [[176, 84, 60], [158, 72, 52]];
const BEHIND: Rgb = [92, 62, 54];
const IN_REACH: Rgb = [240, 220, 180];
const MARKED: Rgb = [120, 190, 255];
const SAFE: Rgb = [90, 205, 120];
const FINISH: Rgb = [255, 205, 60];

pub(super) struct Track<'a> {
    pub(super) view: &'a BoardView<'a, Nim>,
}

impl Track<'_> {
    /// How many totals go in a lane, and the size of each. A lane is a multiple of ten or, for the coach, of the period.
    fn lanes(&self, totals: u16, room: Size) -> (u16, Size) {
        let narrowest = cells((totals - 1).to_string().len()).max(2) + 1;
        let most = (room.width / narrowest).max(1);
        let period =
            self.view.now.grundy.period().filter(|_| self.view.picture.is_some()).map(|period| cells(period.length));
        let step = [period, Some(10), Some(5)].into_iter().flatten().find(|&step| step <= most).unwrap_or(1);
        let sized = |per_lane: u16| {
            let width = room.width / per_lane.min(totals);
            let height = (room.height / totals.div_ceil(per_lane)).min(width / 2).min(TALLEST);
            (per_lane.min(totals), Size::new(width.min(2 * height.max(1) + 4), height))
        };
        let choices = || (step..=most).step_by(step.into()).map(sized);
        let roomiest = choices().rev().filter(|(_, size)| size.height > 0).max_by_key(|(_, size)| size.height);
        roomiest
            .or(choices().next_back())
            .map_or((1, room), |(per_lane, size)| (per_lane, Size::new(size.width, size.height.max(1))))
    }

    fn square(&self, total: u64, goal: u64, area: Rect, buf: &mut Buffer) {
        let &BoardView { ui, now, showing, picture, .. } = self.view;
        let here = now.number_shown(now.pieces());
        let take =
            total.checked_sub(here).map(|count| Take { heap: 0, count }).filter(|take| now.takes().allows(take.count));
        let (is_marked, is_safe) =
            (take.is_some() && take == showing.marked, picture.is_some() && total >= here && now.is_safe(goal - total));
        let runner = showing.last.map_or(Role::Token, |(_, role)| role);
        let (ground, role) = match take {
            _ if is_marked => (MARKED, Role::Accent),
            _ if total == here && area.height == 1 => (ui.skin.rgb(runner), runner),
            _ if is_safe => (SAFE, Role::Good),
            _ if total == goal => (FINISH, Role::Gold),
            Some(_) => (IN_REACH, Role::Text),
            None if total <= here => (BEHIND, Role::Muted),
            None => (AHEAD[usize::from(area.x / area.width.max(1) + area.y / area.height.max(1)) % 2], Role::Muted),
        };
        let flat = if is_marked { ui.skin.marked() } else { ui.skin.style(role) };
        let face = part(
            area,
            0,
            0,
            area.width.saturating_sub((area.width > 4).into()),
            area.height.saturating_sub((area.height > 2).into()),
        );
        buf.set_style(face, ui.skin.paint(ground).map_or(flat, |ground| Style::new().bg(ground)));
        let sign = match () {
            () if total == here => "▸",
            () if is_safe => "✓",
            () if total == goal => "★",
            () if is_marked => "▲",
            () => "",
        };
        let line = Span::raw(format!("{sign}{total}"));
        Clipped::line(if take.is_some() || !sign.is_empty() { line.bold() } else { line }).centred().render(face, buf);
        take.into_iter().for_each(|take| self.view.offer(area, take));
    }
}

impl Widget for Track<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let &BoardView { ui, now, showing, .. } = self.view;
        let (here, goal) = (now.number_shown(now.pieces()), now.race_to.unwrap_or(0));
        let totals = cells(goal + 1);
        let (per_lane, size) = self.lanes(totals, area.as_size());
        let focus = cells(here + showing.marked.map_or(0, |take| take.count)) / per_lane;
        let lanes = window(totals.div_ceil(per_lane).into(), focus.into(), (area.height / size.height.max(1)).into());
        let track = middle(area, per_lane * size.width, cells(lanes.len()) * size.height);
        let place = |total: u64| {
            let (lane, along) = (cells(total) / per_lane, cells(total) % per_lane);
            let square =
                || part(track, along * size.width, (lane - cells(lanes.start)) * size.height, size.width, size.height);
            lanes.contains(&lane.into()).then(square)
        };
        for total in 0..=goal {
            place(total).into_iter().for_each(|square| self.square(total, goal, square, buf));
        }
        if let Some(to) = place(here).filter(|square| square.height > 1) {
            let from = showing.last.and_then(|(last, _)| place(here - last.count));
            let (role, runner) = (
                showing.last.map_or(Role::Token, |(_, role)| role),
                from.and_then(|from| self.view.sliding(from, to)).unwrap_or(to),
            );
            Sprite::new(ui, Ball(ui.skin.rgb(role)), role).render(runner, buf);
            let number = ui
                .skin
                .paint(ui.skin.rgb(role))
                .map_or(ui.skin.style(role).reversed(), |ground| Style::new().bg(ground));
            Clipped::line(Span::styled(here.to_string(), number.bold())).centred().render(runner, buf);
        }
    }
}
