//! The widget that draws the pins, in a lane or round a ring, and the ball that knocks them down.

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
    coach::Coach,
    lane::{Knock, Lane, Pin},
    places::Places,
    skittle::{IVORY, Skittle},
};
use crate::{
    rules::{BoardView, Solved},
    ui::{
        colour::Rgb,
        geometry::{cells, part},
        paint::{Ball, Sprite},
        theme::Role,
        widgets::Clipped,
    },
};

const MARKED: Rgb = [110, 185, 255];
const BALL: Rgb = [70, 70, 160];
/// A ring is drawn as a daisy, and this is the colour of its middle.
const HEART: Rgb = [245, 195, 50];

/// In a lower area, there is a note under the pins only while the coach is on.
const HEIGHT_FOR_A_NOTE: u16 = 9;
/// The ball rolls for this share of the animation, and then the pins fall.
const ROLLING_SHARE: f32 = 0.55;
/// How far a pin leans at the end of its fall, in tenths of a radian.
const FALLEN_LEAN: f32 = 15.0;

pub(super) struct Alley<'a>(pub(super) BoardView<'a, Lane>);

/// How one pin is to be drawn.
#[derive(Clone, Copy)]
struct PinLook {
    colour: Rgb,
    /// This takes the place of the colour where boards are flat.
    role: Role,
    is_marked: bool,
}

impl Widget for Alley<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let BoardView { ui, start, now, showing, picture } = self.0;
        let is_played = showing.players.is_some();
        let has_notes = is_played && (area.height >= HEIGHT_FOR_A_NOTE || picture.is_some());
        let [floor, note] = Layout::vertical([Min(0), Length(has_notes.into())]).areas(area);
        // Under each line of pins, one row holds their numbers and another holds the coach's brackets.
        let rows_under = u16::from(is_played) + u16::from(has_notes);
        let places = Places::new(start, rows_under, floor);
        let coach = picture.map(|&picture| Coach::new(now, showing.marked, picture));

        if let Some(heart) = places.heart {
            Sprite::new(ui, Ball(HEART), Role::Gold).render(heart, buf);
        }
        for (pin, &slot) in (0..).zip(&places.slots) {
            let look = self.look_of(pin, slot, &places, coach.as_ref());
            self.draw_pin(pin, look, slot, &places, buf);
            if places.has_numbers && now.is_standing(pin) {
                self.draw_number(pin, look, slot, &places, buf);
            }
        }
        self.offer_knocks(&places);

        if let Some(coach) = &coach {
            if !places.is_round() {
                coach.draw_brackets(ui, &places, buf);
            }
            Clipped::line(coach.verdict(ui, note.width)).centred().render(note, buf);
        } else if start.is_ring && !places.is_round() {
            Clipped::line(ui.span("The two ends join, to make a ring.", Role::Muted)).centred().render(note, buf);
        }
        if !places.is_round() {
            self.draw_rolling_ball(&places, floor, buf);
        }
    }
}

impl Alley<'_> {
    fn look_of(&self, pin: Pin, slot: Rect, places: &Places, coach: Option<&Coach>) -> PinLook {
        let BoardView { now, showing, .. } = self.0;
        if showing.marked.is_some_and(|knock| now.knocks_down(knock, pin)) {
            return PinLook { colour: MARKED, role: Role::Accent, is_marked: true };
        }
        // Tall pins have only brackets. To tint them all would send too much to the terminal at each key.
        let is_tall = !places.is_round() && slot.height > 1;
        let tint = if is_tall { None } else { coach.and_then(|coach| coach.tint(pin)) };
        let (colour, role) = tint.unwrap_or((IVORY, Role::Text));
        PinLook { colour, role, is_marked: false }
    }

    /// The role of the player whose move has just knocked this pin down, if one has.
    fn just_felled_by(&self, pin: Pin) -> Option<Role> {
        let (knock, player) = self.0.showing.last?;
        self.0.now.knocks_down(knock, pin).then_some(player)
    }

    /// Draws a pin that is standing or falling, or else a mark where it stood.
    fn draw_pin(&self, pin: Pin, look: PinLook, slot: Rect, places: &Places, buf: &mut Buffer) {
        let BoardView { ui, now, showing, .. } = self.0;
        let felled_by = self.just_felled_by(pin);
        let fall_progress = if felled_by.is_some() { showing.moving } else { None };
        let foot = places.foot_of(slot);

        if !now.is_standing(pin) && fall_progress.is_none() {
            let mark = match felled_by {
                Some(player) => ui.bold("×", player),
                None => ui.bold("·", Role::Muted),
            };
            mark.render(foot, buf);
        } else if slot.height == 1 {
            self.small_pin(look).render(foot, buf);
        } else if places.is_round() {
            Sprite::new(ui, Ball(look.colour), look.role).hatched(look.is_marked).render(slot, buf);
        } else {
            self.draw_skittle(look, fall_progress, slot, buf);
        }
    }

    /// The character for a pin that is only one row high.
    fn small_pin(&self, look: PinLook) -> Span<'static> {
        let skin = &self.0.ui.skin;
        if look.is_marked {
            Span::styled("▼", skin.marked())
        } else {
            Span::styled("●", Style::new().fg(skin.paint_or(look.colour, look.role)))
        }
    }

    fn draw_skittle(&self, look: PinLook, fall_progress: Option<f32>, slot: Rect, buf: &mut Buffer) {
        let lean = match fall_progress {
            Some(progress) => FALLEN_LEAN * (progress - ROLLING_SHARE).max(0.0) / (1.0 - ROLLING_SHARE),
            None => 0.0,
        };
        // A leaning pin reaches outside its slot. Both sides are widened, so that the pin stays centred.
        let margin = slot.height;
        let room = if lean > 0.0 && slot.x >= margin {
            Rect { x: slot.x - margin, width: slot.width + 2 * margin, ..slot }
        } else {
            slot
        };
        let skittle = Skittle { colour: look.colour, lean: lean as u8 };
        Sprite::new(self.0.ui, skittle, look.role)
            .diameter(f32::from(2 * slot.height))
            .hatched(look.is_marked)
            .render(room, buf);
    }

    /// Round a ring the number is on the pin's face. In a lane it is under the pin.
    fn draw_number(&self, pin: Pin, look: PinLook, slot: Rect, places: &Places, buf: &mut Buffer) {
        let skin = &self.0.ui.skin;
        let number = pin + 1;
        if places.is_round() {
            let unmarked = match skin.paint(look.colour) {
                Some(ground) => skin.style(Role::Ink).bg(ground),
                None => skin.style(look.role).reversed(),
            };
            let style = if look.is_marked { skin.marked() } else { unmarked.bold() };
            let face = part(slot, slot.width.saturating_sub(2) / 2, slot.height / 2, 2, 1);
            Span::styled(format!("{number:2}"), style).render(face, buf);
        } else {
            let style = if look.is_marked { skin.marked() } else { skin.style(Role::Text) };
            let under = Rect { y: slot.bottom(), height: 1, ..slot };
            Span::styled(number.to_string(), style).into_centered_line().render(under, buf);
        }
    }

    /// Lets the mouse choose a knock by its first pin. The lower the pointer is on that pin, the more pins fall.
    fn offer_knocks(&self, places: &Places) {
        let knocks: Vec<Knock> = self.0.now.moves().collect();
        let number_height = u16::from(places.has_numbers && !places.is_round());
        for from_one_pin in knocks.chunk_by(|one, other| one.first == other.first) {
            let slot = places.slots[from_one_pin[0].first as usize];
            let target = Rect { height: slot.height + number_height, ..slot };
            let band_count = cells(from_one_pin.len());
            for (band, &knock) in (0..).zip(from_one_pin) {
                let top = (band * target.height).div_ceil(band_count);
                self.0.offer(part(target, 0, top, target.width, target.height), knock);
            }
        }
    }

    /// Early in a move's animation, the ball rolls up from the bottom of the floor to the pins that will fall.
    fn draw_rolling_ball(&self, places: &Places, floor: Rect, buf: &mut Buffer) {
        let BoardView { ui, showing, .. } = self.0;
        let Some((knock, _)) = showing.last else { return };
        let Some(progress) = showing.moving.filter(|&progress| progress < ROLLING_SHARE) else { return };

        let first_slot = places.slots[knock.first as usize];
        let height = (first_slot.height / 3).max(2);
        let start_y = floor.bottom().saturating_sub(1);
        let distance = start_y.saturating_sub(first_slot.bottom()) + height;
        let share_rolled = progress / ROLLING_SHARE;
        let y = f32::from(start_y) - share_rolled * f32::from(distance);
        let centre_x = first_slot.x + first_slot.width * cells(knock.count) / 2;
        let ball = Rect::new(centre_x.saturating_sub(height), y as u16, 2 * height, height);
        Sprite::new(ui, Ball(BALL), Role::Token).render(ball.intersection(floor), buf);
    }
}
