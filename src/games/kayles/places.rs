//! Where each pin stands on the screen: in lines across the lane, or round a ring.

use std::f32::consts::TAU;

use ratatui::layout::Rect;

use super::lane::{Lane, Pin};
use crate::ui::geometry::{cells, middle, part};

const TALLEST: u16 = 14;

/// Each pin's slot, in order, with the rows under it for its number and the coach's marks.
pub(super) struct Places {
    pub(super) slots: Vec<Rect>,
    pub(super) has_numbers: bool,
    /// Round a ring, the middle of it.
    pub(super) centre: Option<Rect>,
}

impl Places {
    /// `None` where the petals would be too small.
    pub(super) fn round_a_ring(count: usize, area: Rect) -> Option<Self> {
        let reach = |size: u16| (f32::from(area.height.min(area.width / 2)) - f32::from(size)) / 2.0;
        let size = (1..=5).rev().find(|&size| reach(size) * TAU >= count.max(7) as f32 * f32::from(size).max(1.4))?;
        let (radius, centre) = (reach(size), middle(area, 2 * size, size));
        let slot = |pin: usize| {
            let (sine, cosine) = (TAU * pin as f32 / count as f32).sin_cos();
            let [x, y] =
                [f32::from(centre.x - area.x) + 2.0 * radius * sine, f32::from(centre.y - area.y) - radius * cosine];
            part(area, x.round() as u16, y.round() as u16, 2 * size, size)
        };
        let heart = ((radius - f32::from(size) / 2.0) * 1.7) as u16;
        Some(Self {
            slots: (0..count).map(slot).collect(),
            has_numbers: true,
            centre: Some(middle(area, 2 * heart, heart)),
        })
    }

    /// The tallest pins that fit, with a gap between rows. `notes` rows are kept free under each line, numbers included.
    pub(super) fn in_lines(start: &Lane, notes: u16, area: Rect) -> Self {
        let columns = cells(start.total + start.rows.len() as Pin).saturating_sub(1).max(1);
        let lines = |pitch: u16| columns.div_ceil((area.width / pitch).max(1));
        let tall = (3..=TALLEST).rev().map(|height| (height * 2 / 3 + 1 + notes.min(1), height, notes));
        let in_one_line = tall.clone().filter(|&(pitch, height, _)| height >= 4 && lines(pitch) == 1);
        let small = [(3, 1, notes), (2, 1, notes.saturating_sub(1))];
        let fits = |&(pitch, height, notes): &(u16, u16, u16)| lines(pitch) * (height + notes) <= area.height;
        let (pitch, height, under) =
            in_one_line.chain(tall).chain(small).find(fits).unwrap_or((1, 1, notes.saturating_sub(1)));
        let per_line = columns.div_ceil(lines(pitch));
        let table = middle(area, per_line * pitch, lines(pitch) * (height + under));
        let mut slots = Vec::new();
        for (gaps, row) in (0..).zip(&start.rows) {
            for column in (0..cells(row.length)).map(|offset| cells(row.first) + offset + gaps) {
                slots.push(part(table, column % per_line * pitch, column / per_line * (height + under), pitch, height));
            }
        }
        Self { slots, has_numbers: notes > 0 && under == notes, centre: None }
    }
}
