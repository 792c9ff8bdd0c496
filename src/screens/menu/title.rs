//! The top of the menu: the program's name in large letters, and beside it what the player has achieved.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    text::{Line, Span},
    widgets::Widget,
};

use crate::{
    play::scores::Run,
    screens::shared::Shared,
    text::shortened,
    ui::{
        Ui,
        colour::{self, Rgb},
        geometry::{cells, middle, part, row},
        paint::Canvas,
        theme::Role,
        widgets::Header,
    },
};

/// A `#` is a pixel, which is half a cell tall. The blank rows keep the letters off whatever is above and below them.
const LETTERS: [&str; 8] = [
    "                                                     ",
    "  ####   #######   #######   ####   ######   ########",
    " ##  ##  ##    ## ##        ##  ##  ##   ##  ##      ",
    "##    ## ##    ## ##       ##    ## ##    ## ######  ",
    "######## #######  ##       ######## ##    ## ##      ",
    "##    ## ##   ##  ##       ##    ## ##   ##  ##      ",
    "##    ## ##    ##  ####### ##    ## ######   ########",
    "                                                     ",
];
const SIZE: Size = Size::new(LETTERS[0].len() as u16, LETTERS.len() as u16 / 2);
const TOP_COLOUR: Rgb = [255, 196, 48];
const FOOT_COLOUR: Rgb = [250, 84, 196];

const SIZE_FOR_DOUBLE_LETTERS: Size = Size::new(140, 44);
const GAP: u16 = 3;
const WIDEST_NAME: usize = 20;
const MOTTO: [&str; 2] = ["Every game has", "a secret. Find it."];

pub(super) struct Title<'a> {
    ui: &'a Ui,
    shared: &'a Shared,
    /// How many times as large as [`LETTERS`] it is. With `None` it is the usual header.
    scale: Option<u16>,
}

impl<'a> Title<'a> {
    pub(super) fn new(ui: &'a Ui, shared: &'a Shared, room: Size) -> Self {
        let scale = if ui.is_compact || ui.skin.ascii || room.width < SIZE.width + GAP + cells(WIDEST_NAME) {
            None
        } else if room.width >= SIZE_FOR_DOUBLE_LETTERS.width && room.height >= SIZE_FOR_DOUBLE_LETTERS.height {
            Some(2)
        } else {
            Some(1)
        };
        Self { ui, shared, scale }
    }

    pub(super) fn height(&self) -> u16 {
        self.scale.map_or(1, |scale| scale * SIZE.height)
    }

    /// The player's name, stars, daily streak and best floor, as far as there are any.
    fn achievements(&self) -> Vec<Span<'static>> {
        let Self { ui, shared, .. } = self;
        let mut spans = Vec::new();
        if let Some(player) = shared.player.named() {
            spans.push(ui.bold(shortened(player.name(), WIDEST_NAME), Role::You));
        }
        let stars = shared.progress.all_stars();
        if stars > 0 {
            spans.push(ui.span(format!("★ {stars}"), Role::Gold));
        }
        let streak = shared.progress.daily_streak(shared.clock.today).now;
        if streak > 0 {
            spans.push(ui.span(format!("{streak}-day streak"), Role::Muted));
        }
        if let Some(floor) = shared.progress.scores.of(Run::Tower).iter().map(|climb| climb.reached).max() {
            spans.push(ui.span(format!("best floor {floor}"), Role::Muted));
        }
        spans
    }

    fn header(&self, area: Rect, buf: &mut Buffer) {
        let room = usize::from(area.width).saturating_sub(" ARCADE  ".len());
        let mut aside = Line::default();
        for span in self.achievements() {
            if aside.width() + usize::from(GAP) + span.width() <= room {
                aside.push_span(" ".repeat(GAP.into()));
                aside.push_span(span);
            }
        }
        Header::new(self.ui, &[]).aside(aside).render(area, buf);
    }

    fn beside_letters(&self, area: Rect, buf: &mut Buffer) {
        let mut spans = self.achievements();
        if spans.is_empty() {
            spans.extend(MOTTO.map(|words| self.ui.span(words, Role::Muted)));
        }
        let area = middle(area, area.width, cells(spans.len()));
        for (y, span) in (0..).zip(spans) {
            span.into_right_aligned_line().render(row(area, y), buf);
        }
    }

    fn painted_letters(&self, scale: u16, area: Rect, buf: &mut Buffer) {
        let canvas = Canvas { ui: self.ui, area };
        let lit_rows = (cells(LETTERS.len()) - 2) * scale;
        for depth in 0..lit_rows {
            let y = scale + depth;
            let colour = colour::mix(TOP_COLOUR, FOOT_COLOUR, f32::from(depth) / f32::from(lit_rows - 1));
            for x in (0..SIZE.width).filter(|&x| is_lit(x, y / scale)) {
                canvas.fill(Rect::new(x * scale, y, scale, 1), colour, buf);
            }
        }
    }

    fn flat_letters(&self, scale: u16, area: Rect, buf: &mut Buffer) {
        for y in 0..SIZE.height * scale {
            let symbol = |x: u16| match [2 * y, 2 * y + 1].map(|half| is_lit(x / scale, half / scale)) {
                [true, true] => '█',
                [true, false] => '▀',
                [false, true] => '▄',
                [false, false] => ' ',
            };
            let text: String = (0..SIZE.width * scale).map(symbol).collect();
            self.ui.span(text, Role::Gold).render(row(area, y), buf);
        }
    }
}

fn is_lit(x: u16, y: u16) -> bool {
    LETTERS[usize::from(y)].as_bytes()[usize::from(x)] == b'#'
}

impl Widget for Title<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some(scale) = self.scale else {
            return self.header(area, buf);
        };
        let inner = middle(area, area.width.saturating_sub(2), area.height);
        if self.ui.skin.is_painted() {
            self.painted_letters(scale, inner, buf);
        } else {
            self.flat_letters(scale, inner, buf);
        }
        self.beside_letters(part(inner, SIZE.width * scale + 1, 0, inner.width, inner.height), buf);
    }
}
