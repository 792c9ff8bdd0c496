//! What the coach draws on the board: the twins or the labels of the rows that the marked knock would leave.

use ratatui::{buffer::Buffer, layout::Rect, text::Span, widgets::Widget};

use super::{
    explain::{Picture, without_a_twin},
    lane::{Knock, Lane, Pin, Row},
    places::Places,
    skittle::IVORY,
};
use crate::{
    rules::{Solved, bundles_of},
    text::{all_of, bracket, capitalised, joined},
    ui::{
        Ui,
        colour::{self, Rgb},
        paint::TINTS,
        theme::Role,
    },
};

const ROW_TINTS: [(Rgb, Role); 3] = [TINTS[0], TINTS[1], TINTS[3]];
const IVORY_IN_A_TINT: f32 = 0.35;

pub(super) struct Coach {
    /// The lane as the marked knock would leave it.
    next: Lane,
    /// With no knock marked, `next` is the lane as it stands.
    is_after_a_roll: bool,
    /// The rows of `next` that have no twin.
    single_rows: Vec<Row>,
    picture: Picture,
}

impl Coach {
    pub(super) fn new(now: &Lane, marked: Option<Knock>, explained: Picture) -> Self {
        let after_marked = marked.and_then(|knock| now.play(knock).ok());
        let is_after_a_roll = after_marked.is_some();
        let next = after_marked.unwrap_or_else(|| now.clone());
        let single_rows = without_a_twin(&next);
        // A knock that wins without making a mirror can only be explained by labels.
        let needs_labels = !next.is_ring && next.nim_sum() == 0 && !single_rows.is_empty();
        let picture = if needs_labels { Picture::Labels } else { explained };
        Self { next, is_after_a_roll, single_rows, picture }
    }

    fn is_single(&self, row: Row) -> bool {
        self.single_rows.iter().any(|single| single.first == row.first)
    }

    /// Twins share a colour, and so do rows with the same label. A single row or a label of 0 has no tint.
    pub(super) fn tint(&self, pin: Pin) -> Option<(Rgb, Role)> {
        if self.next.is_ring {
            return None;
        }
        let (row_index, _) = self.next.locate(pin)?;
        let row = self.next.rows[row_index];
        let group = match self.picture {
            Picture::Labels => self.next.label_of(row.length).checked_sub(1)?,
            Picture::Mirror if self.is_single(row) => return None,
            Picture::Mirror => row.length,
        };
        let (tint, role) = ROW_TINTS[group as usize % ROW_TINTS.len()];
        Some((colour::mix(tint, IVORY, IVORY_IN_A_TINT), role))
    }

    /// Draws a bracket under each row. A row that wraps has a bracket on each of its lines.
    pub(super) fn draw_brackets(&self, ui: &Ui, places: &Places, buf: &mut Buffer) {
        for &row in &self.next.rows {
            let (caption, role) = self.caption(row);
            let slots: Vec<Rect> =
                (0..row.length).map(|offset| places.slots[self.next.pin_at(row, offset) as usize]).collect();
            for line in slots.chunk_by(|one, other| one.y == other.y && one.x < other.x) {
                let pins = line[0].union(line[line.len() - 1]);
                let under = Rect { y: pins.bottom() + u16::from(places.has_numbers), height: 1, ..pins };
                ui.bold(bracket(caption.trim_end(), pins.width), role).into_centered_line().render(under, buf);
            }
        }
    }

    /// The words in a row's bracket.
    fn caption(&self, row: Row) -> (String, Role) {
        match self.picture {
            Picture::Labels => {
                let label = self.next.label_of(row.length);
                let heap = "●".repeat(label as usize);
                (format!("{label} {heap}"), Role::Gold)
            }
            Picture::Mirror if self.is_single(row) => (format!("{} alone ✗", row.length), Role::Bad),
            Picture::Mirror => (format!("{} twin ✓", row.length), Role::Good),
        }
    }

    /// Says whether everything that the marked knock leaves is in pairs.
    pub(super) fn verdict(&self, ui: &Ui, width: u16) -> Span<'static> {
        if self.next.is_ring {
            return ui.bold("A ring has no middle.", Role::Text);
        }
        let (is_paired, wordings) = match self.picture {
            Picture::Mirror => (self.single_rows.is_empty(), self.wordings_for_twins()),
            Picture::Labels => (self.next.nim_sum() == 0, self.wordings_for_labels()),
        };
        let (sign, role) = if is_paired { ("✓", Role::Good) } else { ("✗", Role::Bad) };
        let mut verdict = Span::default();
        for wording in wordings {
            let sentence =
                if self.is_after_a_roll { format!("After this roll, {wording}") } else { capitalised(&wording) };
            verdict = ui.bold(format!("{sentence}. {sign}"), role);
            if verdict.width() <= width.into() {
                break;
            }
        }
        verdict
    }

    /// The longest wording comes first.
    fn wordings_for_twins(&self) -> Vec<String> {
        if self.single_rows.is_empty() {
            return vec!["every row has a twin".into(), "all are twins".into()];
        }
        let lengths = all_of(self.single_rows.iter().map(|row| row.length));
        vec![format!("there is no twin for {lengths}"), format!("no twin for {lengths}"), "not all are twins".into()]
    }

    /// The longest wording comes first.
    fn wordings_for_labels(&self) -> Vec<String> {
        let labels = joined(self.next.row_labels(), ", ");
        let lonely: Vec<u64> = bundles_of(self.next.nim_sum()).collect();
        let sizes = all_of(&lonely);
        let (finding, in_short) = match lonely.len() {
            0 => ("every bundle has a partner".into(), "all are paired"),
            1 => (format!("a bundle of {sizes} has no partner"), "not all are paired"),
            _ => (format!("bundles {sizes} have no partner"), "not all are paired"),
        };
        vec![format!("the labels are {labels}. {}", capitalised(&finding)), finding, in_short.into()]
    }
}
