//! The lane or the ring, with the coach's twins or labels under the rows that the marked knock would leave.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    style::Style,
    text::Span,
    widgets::Widget,
};

use super::{
    explain::{Picture, without_a_twin},
    lane::{Knock, Lane, Pin, Row},
    places::Places,
    skittle::Skittle,
};
use crate::{
    rules::{BoardView, Solved, bundles_of},
    text::{bracket, joined},
    ui::{
        colour,
        colour::Rgb,
        geometry::{cells, part},
        paint::{Ball, Sprite, TINTS},
        theme::Role,
        widgets::Clipped,
    },
};

const IVORY: Rgb = [245, 240, 230];
const MARKED: Rgb = [110, 185, 255];
const BALL: Rgb = [70, 70, 160];
const HEART: Rgb = [245, 195, 50];
/// The ball rolls for this share of the animation, and then the pins fall.
const ROLL: f32 = 0.55;

pub(super) struct Alley<'a>(pub(super) BoardView<'a, Lane>);

impl Widget for Alley<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let BoardView { ui, start, now, showing, picture } = self.0;
        let is_played = showing.players.is_some();
        let has_room = area.height >= 9 || picture.is_some();
        let [area, note] = Layout::vertical([Min(0), Length((is_played && has_room).into())]).areas(area);
        let ring = start.is_ring.then(|| Places::round_a_ring(start.total as usize, area)).flatten();
        let places =
            ring.unwrap_or_else(|| Places::in_lines(start, u16::from(is_played) * (1 + u16::from(has_room)), area));
        let next = showing.marked.and_then(|knock| now.play(knock).ok()).unwrap_or_else(|| now.clone());
        if let Some(centre) = places.centre {
            Sprite::new(ui, Ball(HEART), Role::Gold).render(centre, buf);
        }
        for (pin, &slot) in (0..).zip(&places.slots) {
            self.pin(pin, &next, &places, slot, buf);
        }
        self.offer_knocks(&places);
        if let Some(picture) = self.picture(&next) {
            next.rows
                .iter()
                .filter(|_| places.centre.is_none())
                .for_each(|&row| self.bracket(row, &next, picture, &places, buf));
            Clipped::line(self.verdict(&next, picture, note.width)).centred().render(note, buf);
        } else if start.is_ring && places.centre.is_none() {
            Clipped::line(ui.span("The two ends join, to make a ring.", Role::Muted)).centred().render(note, buf);
        }
        if let (Some((last, _)), Some(through @ ..ROLL), None) = (showing.last, showing.moving, places.centre) {
            let (pin, gone) = (places.slots[last.first as usize], through / ROLL);
            let (size, from) = ((pin.height / 3).max(2), area.bottom().saturating_sub(1));
            let y = f32::from(from) - gone * f32::from(from.saturating_sub(pin.bottom()) + size);
            let x = pin.x + pin.width * cells(last.count) / 2;
            Sprite::new(ui, Ball(BALL), Role::Token)
                .render(Rect::new(x.saturating_sub(size), y as u16, 2 * size, size).intersection(area), buf);
        }
    }
}

impl Alley<'_> {
    /// A knock that wins without making a mirror can only be explained by labels.
    fn picture(&self, next: &Lane) -> Option<Picture> {
        let picture = *self.0.picture?;
        let needs_labels = !next.is_ring && next.nim_sum() == 0 && !without_a_twin(next).is_empty();
        Some(if needs_labels { Picture::Labels } else { picture })
    }

    /// With the coach, rows that are alike have one colour.
    fn tint(&self, pin: Pin, next: &Lane) -> (Rgb, Role) {
        let row = next.locate(pin).map(|(row, _)| next.rows[row]).filter(|_| !next.is_ring);
        let kind = match (self.picture(next), row) {
            (Some(Picture::Labels), Some(row)) => next.label_of(row.length).checked_sub(1),
            (Some(Picture::Mirror), Some(row))
                if without_a_twin(next).iter().all(|single| single.first != row.first) =>
            {
                Some(row.length)
            }
            _ => None,
        };
        kind.map_or((IVORY, Role::Text), |kind| {
            let (colour, role) = [TINTS[0], TINTS[1], TINTS[3]][kind as usize % 3];
            (colour::mix(colour, IVORY, 0.35), role)
        })
    }

    fn pin(&self, pin: Pin, next: &Lane, places: &Places, slot: Rect, buf: &mut Buffer) {
        let BoardView { ui, now, showing, .. } = self.0;
        let (is_standing, is_marked) =
            (now.locate(pin).is_some(), showing.marked.is_some_and(|knock| now.knocks_down(knock, pin)));
        let felled_by = showing.last.filter(|&(last, _)| now.knocks_down(last, pin)).map(|(_, role)| role);
        let (colour, role) = match places.centre {
            _ if is_marked => (MARKED, Role::Accent),
            // Tall pins have brackets instead: to tint them all would send too much at each key.
            None if slot.height > 1 => (IVORY, Role::Text),
            _ => self.tint(pin, next),
        };
        let falling = showing.moving.filter(|_| felled_by.is_some());
        let foot = part(
            slot,
            slot.width.saturating_sub(1) / 2,
            if places.centre.is_some() { slot.height / 2 } else { slot.height.saturating_sub(1) },
            1,
            1,
        );
        match felled_by {
            _ if !is_standing && falling.is_none() => {
                ui.bold(if felled_by.is_some() { "×" } else { "·" }, felled_by.unwrap_or(Role::Muted)).render(foot, buf)
            }
            _ if slot.height == 1 => {
                let style = Style::new().fg(ui.skin.paint_or(colour, role));
                Span::styled(if is_marked { "▼" } else { "●" }, if is_marked { ui.skin.marked() } else { style })
                    .render(foot, buf);
            }
            _ if places.centre.is_some() => Sprite::new(ui, Ball(colour), role).hatched(is_marked).render(slot, buf),
            _ => {
                let lean = falling.map_or(0.0, |through| 15.0 * (through - ROLL).max(0.0) / (1.0 - ROLL));
                let room = Rect { x: slot.x.saturating_sub(slot.height), width: slot.width + 2 * slot.height, ..slot };
                let room = if lean > 0.0 && slot.x >= slot.height { room } else { slot };
                Sprite::new(ui, Skittle(colour, lean as u8), role)
                    .diameter(f32::from(2 * slot.height))
                    .hatched(is_marked)
                    .render(room, buf);
            }
        }
        let number = (pin + 1).to_string();
        match places.centre {
            _ if !is_standing || !places.has_numbers => {}
            Some(_) => {
                let style = ui
                    .skin
                    .paint(colour)
                    .map_or(ui.skin.style(role).reversed(), |ground| ui.skin.style(Role::Ink).bg(ground));
                let face = part(slot, slot.width.saturating_sub(2) / 2, slot.height / 2, 2, 1);
                Span::styled(format!("{number:2}"), if is_marked { ui.skin.marked() } else { style.bold() })
                    .render(face, buf);
            }
            None => {
                let style = if is_marked { ui.skin.marked() } else { ui.skin.style(Role::Text) };
                Span::styled(number, style)
                    .into_centered_line()
                    .render(Rect { y: slot.bottom(), height: 1, ..slot }, buf);
            }
        }
    }

    /// From the top of a pin down to its number, the knocks that start there fell more and more.
    fn offer_knocks(&self, places: &Places) {
        let knocks: Vec<Knock> = self.0.now.moves().collect();
        for from_one_pin in knocks.chunk_by(|one, other| one.first == other.first) {
            let slot = places.slots[from_one_pin[0].first as usize];
            let slot = Rect { height: slot.height + u16::from(places.has_numbers && places.centre.is_none()), ..slot };
            for (band, &knock) in (0..).zip(from_one_pin) {
                self.0.offer(
                    part(slot, 0, (band * slot.height).div_ceil(cells(from_one_pin.len())), slot.width, slot.height),
                    knock,
                );
            }
        }
    }

    fn bracket(&self, row: Row, next: &Lane, picture: Picture, places: &Places, buf: &mut Buffer) {
        let (label, is_single) =
            (next.label_of(row.length), without_a_twin(next).iter().any(|single| single.first == row.first));
        let (name, role) = match picture {
            Picture::Labels => (format!("{label} {}", "●".repeat(label as usize)), Role::Gold),
            Picture::Mirror if is_single => (format!("{} alone ✗", row.length), Role::Bad),
            Picture::Mirror => (format!("{} twin ✓", row.length), Role::Good),
        };
        let slots: Vec<Rect> = (0..row.length)
            .map(|offset| places.slots[((row.first + Pin::from(offset)) % next.total) as usize])
            .collect();
        for line in slots.chunk_by(|one, other| one.y == other.y && one.x < other.x) {
            let span = line[0].union(line[line.len() - 1]);
            let under = Rect { y: span.bottom() + u16::from(places.has_numbers), height: 1, ..span };
            self.0.ui.bold(bracket(name.trim_end(), span.width), role).into_centered_line().render(under, buf);
        }
    }

    /// Whether what the marked knock leaves is all in pairs.
    fn verdict(&self, next: &Lane, picture: Picture, width: u16) -> Span<'static> {
        let (sum, single) = (next.nim_sum(), without_a_twin(next));
        let lonely = joined(bundles_of(sum), " and ");
        let labels = if width >= 60 {
            format!("labels {}: ", joined(next.lengths().map(|length| next.label_of(length)), ", "))
        } else {
            String::new()
        };
        let (words, role) = match picture {
            _ if next.is_ring => ("a ring has no middle".into(), Role::Text),
            Picture::Mirror if single.is_empty() => ("every row has a twin ✓".into(), Role::Good),
            Picture::Mirror => {
                (format!("no twin for {} ✗", joined(single.iter().map(|row| row.length), " and ")), Role::Bad)
            }
            _ if sum == 0 => (format!("{labels}every bundle paired ✓"), Role::Good),
            _ => (format!("{labels}no partner for {lonely} ✗"), Role::Bad),
        };
        self.0.ui.bold(words, role)
    }
}
