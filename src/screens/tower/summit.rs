//! Draws the celebration on the roof: all twelve opponents have come up to cheer, under the fireworks.

use std::f32::consts::TAU;

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    widgets::Widget,
};

use super::{
    OPPONENTS,
    draw::lives_and_score,
    ending::TowerEnding,
    masonry::{NIGHT, STONE},
};
use crate::{
    play::tower::{FLOORS, LIVES},
    screens::pane::opponent::Face,
    ui::{
        Ui,
        colour::{Rgb, lit},
        geometry::{cells, middle, part},
        paint::{Canvas, Felt, Sprite},
        theme::Role,
        widgets::{Banner, Clipped, Confetti, Header},
    },
};

const FACE_ROWS: u16 = 4;
/// The width of a face and the gap after it.
const FACE_PITCH: u16 = 10;
const WALL_ROWS: u16 = 2;
const TITLE_ROWS: u16 = 7;
/// Each firework's place, as a share of the sky's width and height, and its colour.
const FIREWORKS: [([f32; 2], Rgb); 4] = [
    ([0.07, 0.3], [255, 120, 200]),
    ([0.93, 0.28], [110, 210, 255]),
    ([0.1, 0.85], [255, 210, 90]),
    ([0.9, 0.82], [140, 240, 150]),
];
const SPARKS: u8 = 12;

pub(super) fn draw(ending: &TowerEnding, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui) {
    let climb = &ending.climb;
    Header::new(ui, &["Tower", "The top"]).aside(lives_and_score(climb, ui)).render(top, buf);
    let through = ending.motion.cheering(ui.now);

    let in_a_row =
        if body.width >= FACE_PITCH * cells(OPPONENTS.len()) { OPPONENTS.len() } else { OPPONENTS.len() / 2 };
    let crowd_rows = cells(OPPONENTS.len() / in_a_row) * (FACE_ROWS + 1);
    let has_crowd = body.height >= TITLE_ROWS + crowd_rows + WALL_ROWS && body.width >= FACE_PITCH * cells(in_a_row);
    let crowd_rows = if has_crowd { crowd_rows } else { 0 };
    let [sky, crowd, wall] = Layout::vertical([Min(0), Length(crowd_rows), Length(WALL_ROWS)]).areas(body);

    Felt { ui, colour: NIGHT }.under(body, buf, |buf| {
        if !ui.is_compact {
            fireworks(sky, through.unwrap_or(1.0), buf, ui);
        }
        let [banner, words] = Layout::vertical([Min(0), Length(2)]).areas(middle(sky, sky.width, TITLE_ROWS));
        Banner { ui, text: "THE TOP", role: Role::Gold }.render(banner, buf);
        let beaten = match LIVES - climb.lives() {
            0 => "all twelve".into(),
            lost => format!("{} of the twelve", FLOORS - lost),
        };
        let lines = vec![
            ui.bold(climb.ending_words(), Role::Gold).into(),
            ui.span(format!("You beat {beaten}. Score {}", climb.score()), Role::Text).into(),
        ];
        Clipped::new(lines).centred().render(words, buf);
        draw_crowd(in_a_row, crowd, buf, ui);
        draw_wall(wall, buf, ui);
        if let Some(through) = through {
            Confetti { ui, through }.render(body, buf);
        }
    });
}

/// The rings of sparks grow as the animation runs, and then stay.
fn fireworks(area: Rect, through: f32, buf: &mut Buffer, ui: &Ui) {
    let canvas = Canvas { ui, area };
    let full_radius = f32::from(area.width / 18).min(f32::from(area.height) / 2.0);
    for ([across, down], colour) in FIREWORKS {
        for (share, light) in [(1.0, 1.0), (0.55, 0.6)] {
            let radius = full_radius * share * through.sqrt();
            for spark in 0..SPARKS {
                let (sine, cosine) = (TAU * f32::from(spark) / f32::from(SPARKS)).sin_cos();
                let x = across * f32::from(area.width) + radius * cosine;
                let y = down * 2.0 * f32::from(area.height) + radius * sine;
                canvas.dot(x.round() as u16, y.round() as u16, lit(colour, light), buf);
            }
        }
    }
}

/// The opponents from the highest floors stand at the back.
fn draw_crowd(in_a_row: usize, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let area = middle(area, FACE_PITCH * cells(in_a_row), area.height);
    for (y, row) in (0..).zip(OPPONENTS.chunks(in_a_row).rev()) {
        for (x, opponent) in (0..).zip(row) {
            let place = part(area, x * FACE_PITCH + 1, y * (FACE_ROWS + 1) + 1, 2 * FACE_ROWS, FACE_ROWS);
            Sprite::new(ui, Face(opponent), Role::Rival).render(place, buf);
        }
    }
}

fn draw_wall(area: Rect, buf: &mut Buffer, ui: &Ui) {
    const MERLON_PITCH: u16 = 8;
    let canvas = Canvas { ui, area };
    canvas.fill(Rect::new(0, 2, area.width, 2), lit(STONE, 0.8), buf);
    for x in (2..area.width).step_by(MERLON_PITCH.into()) {
        canvas.fill(Rect::new(x, 0, MERLON_PITCH / 2, 2), STONE, buf);
    }
}
