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

/// The £2 is 28.4 mm across, and the half dollar more.
pub(super) const USUAL_LARGEST_MM: f32 = 28.4;
/// For a worth that no mint strikes.
const PLAIN_MM: f32 = 24.0;
/// From this many pixels across, a coin's worth is in large figures.
const LARGE_FIGURES_FROM: f32 = 21.0;

#[derive(Clone, Copy)]
pub(super) struct Minted {
    pub(super) millimetres: f32,
    /// 0 for a round one.
    sides: u8,
    pub(super) metal: Role,
    /// The metal in the middle.
    core: Role,
}

pub(super) fn minted(currency: Currency, worth: Coin) -> Minted {
    use Currency::{Dollars, Euros, Pounds};
    use Role::{Bad, Copper, Gold, Silver};
    let (millimetres, sides, metal, core) = match (currency, worth) {
        (Pounds, 1) => (20.3, 0, Copper, Copper),
        (Pounds, 2) => (25.9, 0, Copper, Copper),
        (Pounds, 5) => (18.0, 0, Silver, Silver),
        (Pounds, 10) => (24.5, 0, Silver, Silver),
        (Pounds, 20) => (21.4, 7, Silver, Silver),
        (Pounds, 50) => (27.3, 7, Silver, Silver),
        (Pounds, 100) => (23.4, 12, Gold, Silver),
        (Pounds, 200) => (28.4, 0, Gold, Silver),
        (Dollars, 1) => (19.1, 0, Copper, Copper),
        (Dollars, 5) => (21.2, 0, Silver, Silver),
        (Dollars, 10) => (17.9, 0, Silver, Silver),
        (Dollars, 25) => (24.3, 0, Silver, Silver),
        (Dollars, 50) => (30.6, 0, Silver, Silver),
        (Dollars, 100) => (26.5, 0, Gold, Gold),
        (Euros, 1) => (16.3, 0, Copper, Copper),
        (Euros, 2) => (18.8, 0, Copper, Copper),
        (Euros, 5) => (21.3, 0, Copper, Copper),
        (Euros, 10) => (19.8, 0, Gold, Gold),
        (Euros, 20) => (22.3, 0, Gold, Gold),
        (Euros, 50) => (24.3, 0, Gold, Gold),
        (Euros, 100) => (23.3, 0, Gold, Silver),
        (Euros, 200) => (25.8, 0, Silver, Gold),
        (_, ..0) => (PLAIN_MM, 0, Bad, Bad),
        (_, 0..5) => (PLAIN_MM, 0, Copper, Copper),
        (_, 5..100) => (PLAIN_MM, 0, Silver, Silver),
        _ => (PLAIN_MM, 0, Gold, Gold),
    };
    Minted { millimetres, sides, metal, core }
}

#[derive(Hash)]
struct Struck {
    sides: u8,
    metal: Rgb,
    core: Rgb,
}

impl Shape for Struck {
    fn at(&self, x: f32, y: f32) -> Option<Rgb> {
        const RIM: f32 = 0.8;
        const CORE: f32 = 0.62;
        let from_centre = (x * x + y * y).sqrt();
        let mut reach = from_centre;
        if self.sides > 0 && from_centre > CORE {
            // Flat sides, with a corner at the top.
            let side = TAU / f32::from(self.sides);
            reach *= ((x.atan2(-y) + TAU) % side - side / 2.0).cos() / (PI / f32::from(self.sides)).cos();
        }
        let toward_the_light = -0.6 * x - 0.8 * y;
        Some(match reach {
            1.0.. => return None,
            RIM.. => colour::lit(self.metal, 0.86 + 0.26 * toward_the_light),
            CORE.. => colour::lit(self.metal, 0.9 + 0.04 * toward_the_light),
            _ => self.core,
        })
    }
}

/// A coin, in the middle of its area.
pub(super) struct CoinFace<'a> {
    pub(super) ui: &'a Ui,
    pub(super) currency: Currency,
    pub(super) worth: Coin,
    /// In pixels.
    pub(super) diameter: f32,
}

impl Widget for CoinFace<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, currency, worth, diameter } = self;
        let (Minted { sides, metal, core, .. }, skin) = (minted(currency, worth), &ui.skin);
        let struck = Struck { sides, metal: skin.rgb(metal), core: skin.rgb(core) };
        Sprite::new(ui, struck, metal).diameter(diameter).render(area, buf);
        let writing = currency.money(worth).to_string();
        let width = cells(writing.chars().count());
        let ink = match skin.paint(skin.rgb(core)) {
            Some(face) => skin.style(Role::Ink).bg(face),
            None if skin.ascii => skin.style(Role::Text),
            None => skin.on(metal),
        };
        if skin.is_painted() && diameter >= LARGE_FIGURES_FROM.max(f32::from(6 * width)) && !writing.contains('€') {
            let figures = BigText::builder()
                .pixel_size(PixelSize::Quadrant)
                .lines([writing.clone().into()])
                .style(skin.style(Role::Ink))
                .build();
            figures.render(middle(area, 4 * width, 4), buf);
            Span::styled(writing, ink).into_centered_line().render(row(area, area.height / 2 + 2), buf);
        } else if f32::from(width) < diameter {
            Span::styled(writing, ink.bold()).into_centered_line().render(row(area, area.height / 2), buf);
        }
    }
}
