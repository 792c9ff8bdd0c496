//! What each coin looks like: its true size, its shape and its metals.

use std::f32::consts::{PI, TAU};

use ratatui::{buffer::Buffer, layout::Rect, text::Span, widgets::Widget};
use tui_big_text::{BigText, PixelSize};

use super::{Coin, money::Currency};
use crate::ui::{
    Ui, colour,
    colour::Rgb,
    geometry::{cells, middle, row},
    paint::{Shape, Sprite},
    theme::Role,
};

/// The diameter of the £2 coin. Only the half dollar is larger.
pub(super) const USUAL_LARGEST_MM: f32 = 28.4;
/// The diameter for a worth that no real coin has.
const PLAIN_MM: f32 = 24.0;
/// The number of sides that stands for a round coin.
const ROUND: u8 = 0;

/// From this many pixels across, a coin's worth is in large figures.
const DIAMETER_FOR_LARGE_FIGURES: f32 = 21.0;
/// A large figure is this many cells wide and tall.
const LARGE_FIGURE_CELLS: u16 = 4;
/// A coin needs this many pixels across for each large figure, so that the figures clear its rim.
const DIAMETER_PER_LARGE_FIGURE: u16 = 6;

/// The size, shape and metals of one kind of coin.
#[derive(Clone, Copy)]
pub(super) struct Design {
    pub(super) millimetres: f32,
    sides: u8,
    pub(super) metal: Role,
    /// The metal in the middle.
    core: Role,
}

pub(super) fn design_of(currency: Currency, worth: Coin) -> Design {
    use Currency::{Dollars, Euros, Pounds};
    use Role::{Bad, Copper, Gold, Silver};
    let (millimetres, sides, metal, core) = match (currency, worth) {
        (Pounds, 1) => (20.3, ROUND, Copper, Copper),
        (Pounds, 2) => (25.9, ROUND, Copper, Copper),
        (Pounds, 5) => (18.0, ROUND, Silver, Silver),
        (Pounds, 10) => (24.5, ROUND, Silver, Silver),
        (Pounds, 20) => (21.4, 7, Silver, Silver),
        (Pounds, 50) => (27.3, 7, Silver, Silver),
        (Pounds, 100) => (23.4, 12, Gold, Silver),
        (Pounds, 200) => (28.4, ROUND, Gold, Silver),
        (Dollars, 1) => (19.1, ROUND, Copper, Copper),
        (Dollars, 5) => (21.2, ROUND, Silver, Silver),
        (Dollars, 10) => (17.9, ROUND, Silver, Silver),
        (Dollars, 25) => (24.3, ROUND, Silver, Silver),
        (Dollars, 50) => (30.6, ROUND, Silver, Silver),
        (Dollars, 100) => (26.5, ROUND, Gold, Gold),
        (Euros, 1) => (16.3, ROUND, Copper, Copper),
        (Euros, 2) => (18.8, ROUND, Copper, Copper),
        (Euros, 5) => (21.3, ROUND, Copper, Copper),
        (Euros, 10) => (19.8, ROUND, Gold, Gold),
        (Euros, 20) => (22.3, ROUND, Gold, Gold),
        (Euros, 50) => (24.3, ROUND, Gold, Gold),
        (Euros, 100) => (23.3, ROUND, Gold, Silver),
        (Euros, 200) => (25.8, ROUND, Silver, Gold),
        (_, ..0) => (PLAIN_MM, ROUND, Bad, Bad),
        (_, 0..5) => (PLAIN_MM, ROUND, Copper, Copper),
        (_, 5..100) => (PLAIN_MM, ROUND, Silver, Silver),
        _ => (PLAIN_MM, ROUND, Gold, Gold),
    };
    Design { millimetres, sides, metal, core }
}

/// A shaded coin without its label.
#[derive(Hash)]
struct Disc {
    sides: u8,
    metal: Rgb,
    core: Rgb,
}

impl Disc {
    /// The rim begins and the core ends at these shares of the way from the centre to the edge.
    const RIM: f32 = 0.8;
    const CORE: f32 = 0.62;

    /// How far out a point is, where 0 is the centre and 1 is the edge.
    fn reach(&self, x: f32, y: f32) -> f32 {
        let from_centre = (x * x + y * y).sqrt();
        // The core is round even on a coin with flat sides.
        if self.sides == ROUND || from_centre <= Self::CORE {
            return from_centre;
        }
        // Angles are measured from the top, where there is a corner.
        let side_angle = TAU / f32::from(self.sides);
        let angle_from_mid_side = (x.atan2(-y) + TAU) % side_angle - side_angle / 2.0;
        let centre_to_side = (PI / f32::from(self.sides)).cos();
        from_centre * (angle_from_mid_side.cos() / centre_to_side)
    }
}

impl Shape for Disc {
    fn at(&self, x: f32, y: f32) -> Option<Rgb> {
        let reach = self.reach(x, y);
        // The light comes from the upper left.
        let toward_the_light = -0.6 * x - 0.8 * y;
        if reach >= 1.0 {
            None
        } else if reach >= Self::RIM {
            Some(colour::lit(self.metal, 0.86 + 0.26 * toward_the_light))
        } else if reach >= Self::CORE {
            Some(colour::lit(self.metal, 0.9 + 0.04 * toward_the_light))
        } else {
            Some(self.core)
        }
    }
}

/// A coin with its worth written on it, drawn in the middle of its area.
pub(super) struct CoinFace<'a> {
    pub(super) ui: &'a Ui,
    pub(super) currency: Currency,
    pub(super) worth: Coin,
    /// The coin's diameter in pixels.
    pub(super) diameter: f32,
    /// How many columns at one side of the area another coin will cover. The worth is written whole or not at all.
    pub(super) overlap: u16,
}

impl Widget for CoinFace<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, currency, worth, diameter, overlap } = self;
        let skin = &ui.skin;
        let Design { sides, metal, core, .. } = design_of(currency, worth);
        let disc = Disc { sides, metal: skin.rgb(metal), core: skin.rgb(core) };
        // An outline needs an odd number of rows, so that the label is in its widest one.
        let outline_rows = ((diameter / 2.0).round() as u16).saturating_sub(1) | 1;
        let disc_area = if skin.ascii { middle(area, area.width, outline_rows) } else { area };
        Sprite::new(ui, disc, metal).diameter(diameter).render(disc_area, buf);

        let label = currency.money(worth).to_string();
        let label_width = cells(label.chars().count());
        // The worth is centred, so it must keep as far from both sides.
        let clear_width = area.width.saturating_sub(2 * overlap);
        let is_clear = |width: u16| overlap == 0 || width <= clear_width;
        let ink = match skin.paint(skin.rgb(core)) {
            Some(background) => skin.style(Role::Ink).bg(background),
            None if skin.ascii => skin.style(Role::Text),
            None => skin.on(metal),
        };
        let least_diameter = DIAMETER_FOR_LARGE_FIGURES.max(f32::from(DIAMETER_PER_LARGE_FIGURE * label_width));
        // The large font has no euro sign.
        let has_large_figures = skin.is_painted() && diameter >= least_diameter && !label.contains('€');
        if has_large_figures && is_clear(LARGE_FIGURE_CELLS * label_width) {
            let figures = BigText::builder()
                .pixel_size(PixelSize::Quadrant)
                .lines([label.clone().into()])
                .style(skin.style(Role::Ink))
                .build();
            figures.render(middle(area, LARGE_FIGURE_CELLS * label_width, LARGE_FIGURE_CELLS), buf);
            let under_figures = row(area, area.height / 2 + LARGE_FIGURE_CELLS / 2);
            Span::styled(label, ink).into_centered_line().render(under_figures, buf);
        } else if f32::from(label_width) < diameter && is_clear(label_width) {
            Span::styled(label, ink.bold()).into_centered_line().render(row(area, area.height / 2), buf);
        }
    }
}
