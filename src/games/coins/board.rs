//! The board: the line of coins, with each player's pile below it.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Margin, Rect, Size,
    },
    text::Span,
    widgets::Widget,
};

use super::{
    Coins, End,
    line::{BAND_MARGIN, CLEAR_SCALE, LineLayout, Slot},
    marks::Marks,
    mint::{CoinFace, design_of},
    pile::Pile,
};
use crate::{
    rules::{Board, BoardView, Mark, Outline, SeatedPlayer, Solved, Steered},
    ui::{
        colour::Rgb,
        geometry::{part, row},
        keys::{Action, Binding},
        paint::{Ring, Sprite},
        theme::Role,
        widgets::Clipped,
    },
};

/// On a worksheet, coins are this wide and their centres are this far apart.
const FIGURE_DIAMETER: f64 = 1.5;
const FIGURE_SPACING: f64 = 1.6;

/// In a lower area, each pile is one row of text.
const HEIGHT_FOR_DRAWN_PILES: u16 = 13;
/// In a lower area, the piles give way to the coach's marks.
const HEIGHT_FOR_PILES_AND_MARKS: u16 = 7;
/// From this height, the coach's rows are always kept free. The coins then stay put when the coach comes on.
const HEIGHT_FOR_SPARE_ROWS: u16 = 8;
const POINTER_ROWS: u16 = 1;
const MARK_ROWS: u16 = 2;
const WIDTH_FOR_A_WORDED_POINTER: u16 = 8;

impl Board for Coins {
    type Cursor = End;

    const TABLE: Rgb = [22, 96, 64];

    fn widget<'a>(view: BoardView<'a, Self>) -> impl Widget + 'a {
        CoinsWidget(view)
    }

    fn piece_size(&self, room: Size, is_coached: bool) -> u16 {
        let room = Rect::new(0, 0, room.width, room.height);
        lay_out(self, room, is_coached).line.scale.min(CLEAR_SCALE)
    }

    fn figure(&self) -> Vec<Mark> {
        let mut marks = Vec::new();
        for (place, &worth) in self.coins().iter().enumerate() {
            let centre = [FIGURE_SPACING * place as f64, 0.0];
            marks.push(Mark::new(Outline::Round, centre, FIGURE_DIAMETER, self.money(worth)));
        }
        marks
    }

    fn bindings(&self, _: Option<End>) -> Vec<Binding> {
        vec![
            Binding::new([Action::Left, Action::Right], "end", "mark the coin at that end"),
            Binding::new([Action::Choose], "take", "take what is marked"),
        ]
    }

    fn place_cursor(&self, before: Option<End>) -> Option<End> {
        if self.coins().is_empty() { None } else { Some(before.unwrap_or(End::Left)) }
    }

    fn first_cursor(&self, arrow: Action) -> Option<End> {
        self.place_cursor((arrow == Action::Right).then_some(End::Right))
    }

    fn steer(&self, _: &Self, _: End, action: Action) -> Option<Steered<End>> {
        let end = if action == Action::Left { End::Left } else { End::Right };
        Some(Steered::Mark(end))
    }
}

/// Where the parts of the board go.
struct BoardLayout {
    line: LineLayout,
    /// The rows between the coins and the piles.
    under_coins: Rect,
    piles: Rect,
}

fn lay_out(game: &Coins, area: Rect, is_coached: bool) -> BoardLayout {
    let [upper, piles] = Layout::vertical([Min(0), Length(pile_rows(area, is_coached))]).areas(area);
    let has_marks = is_coached || area.height >= HEIGHT_FOR_SPARE_ROWS;
    let (mark_rows, rows_between_bands) = if has_marks { (MARK_ROWS, 1) } else { (0, 0) };
    let room_for_coins = Rect { height: upper.height.saturating_sub(POINTER_ROWS + mark_rows), ..upper };
    let mut line = LineLayout::new(game, room_for_coins, rows_between_bands);
    // Without the coach, seeing every coin matters more than the rows between the bands.
    if !is_coached && !line.hidden.is_empty() {
        line = LineLayout::new(game, room_for_coins, 0);
    }
    let under_coins = part(upper, 0, line.area.bottom().saturating_sub(upper.y), upper.width, upper.height);
    BoardLayout { line, under_coins, piles: piles.inner(Margin::new(1, 0)) }
}

fn pile_rows(area: Rect, is_coached: bool) -> u16 {
    if area.height >= HEIGHT_FOR_DRAWN_PILES {
        // An odd number of rows has a middle one for the labels.
        (area.height / 5).clamp(3, 7) | 1
    } else if is_coached && area.height < HEIGHT_FOR_PILES_AND_MARKS {
        0
    } else {
        1
    }
}

struct CoinsWidget<'a>(BoardView<'a, Coins>);

impl Widget for CoinsWidget<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        match self.0.showing.players {
            Some(players) => self.draw_game(players, area, buf),
            None => self.draw_coins(&LineLayout::new(self.0.now, area, 0), buf),
        }
    }
}

impl CoinsWidget<'_> {
    fn draw_game(&self, players: [SeatedPlayer; 2], area: Rect, buf: &mut Buffer) {
        let view = &self.0;
        let BoardLayout { line: layout, under_coins, piles: pile_area } =
            lay_out(view.now, area, view.picture.is_some());
        // A broken line has its pointer beside the coin.
        let pointer_rows = if layout.is_broken() { 0 } else { POINTER_ROWS };
        let notes = part(under_coins, 0, pointer_rows, under_coins.width, under_coins.height);

        let half = pile_area.width / 2;
        let left_area = part(pile_area, 0, 0, half, pile_area.height);
        let right_area = part(pile_area, half, 0, pile_area.width, pile_area.height);
        let left_pile = Pile { view, player: players[0], is_on_the_right: false };
        let right_pile = Pile { view, player: players[1], is_on_the_right: true };
        let last_taken = self.last_taken(&layout);

        self.draw_coins(&layout, buf);
        if let Some((slot, role)) = last_taken {
            self.draw_ring(slot, role, buf);
        }
        left_pile.render(left_area, buf);
        right_pile.render(right_area, buf);
        self.offer_ends(&layout, row(under_coins, 0), buf);
        self.draw_notes(&layout, notes, buf);
        if let Some((slot, _)) = last_taken {
            // The coin goes to the player who has just moved.
            let is_left_to_move = view.now.mover() == players[0].seat;
            let destination = if is_left_to_move { right_pile.top(right_area) } else { left_pile.top(left_area) };
            self.draw_sliding_coin(slot, destination, buf);
        }
    }

    /// The slot that the last move emptied, and the colour of whoever made that move.
    fn last_taken<'layout>(&self, layout: &'layout LineLayout) -> Option<(&'layout Slot, Role)> {
        let (end, role) = self.0.showing.last?;
        let remaining = self.0.now.remaining_places();
        let place = match end {
            End::Left => remaining.start.checked_sub(1)?,
            End::Right => remaining.end,
        };
        Some((layout.slot(place)?, role))
    }

    fn draw_coins(&self, layout: &LineLayout, buf: &mut Buffer) {
        let BoardView { ui, now, .. } = self.0;
        for &Slot { place, area, diameter } in &layout.slots {
            let worth = now.whole_line()[place];
            if !now.remaining_places().contains(&place) {
                ui.span("·", Role::Muted).into_centered_line().render(row(area, area.height / 2), buf);
            } else if area.height == 1 {
                let metal = design_of(now.currency(), worth).metal;
                Span::styled(now.money(worth).to_string(), ui.skin.on(metal)).render(area, buf);
            } else {
                self.face(place, diameter).render(area, buf);
            }
        }
        ui.span(format!("+{}", layout.hidden.len()), Role::Text).into_centered_line().render(layout.gap, buf);

        for pair in layout.bands.windows(2) {
            ui.span(" »", Role::Muted).render(beside(pair[0], End::Right), buf);
            ui.span("» ", Role::Muted).render(beside(pair[1], End::Left), buf);
        }
    }

    fn face(&self, place: usize, diameter: f32) -> CoinFace<'_> {
        let BoardView { ui, now, .. } = self.0;
        CoinFace { ui, currency: now.currency(), worth: now.whole_line()[place], diameter, overlap: 0 }
    }

    /// Draws the outline of the coin that has just been taken.
    fn draw_ring(&self, slot: &Slot, role: Role, buf: &mut Buffer) {
        let BoardView { ui, now, .. } = self.0;
        if slot.area.height > 1 {
            Sprite::new(ui, Ring(ui.skin.rgb(role)), role).diameter(slot.diameter).render(slot.area, buf);
        }
        let worth = now.money(now.whole_line()[slot.place]);
        ui.span(worth.to_string(), role).into_centered_line().render(row(slot.area, slot.area.height / 2), buf);
    }

    /// Lets the mouse take either end, and points at the marked one.
    fn offer_ends(&self, layout: &LineLayout, pointer_row: Rect, buf: &mut Buffer) {
        let BoardView { ui, now, showing, .. } = self.0;
        for end in now.moves() {
            let Some(slot) = now.place_at(end).and_then(|place| layout.slot(place)) else { continue };
            self.0.offer(slot.area, end);
            if showing.marked == Some(end) && layout.is_broken() {
                let pointer = if end == End::Left { " ▸" } else { "◂ " };
                Span::styled(pointer, ui.skin.marked()).render(beside(slot.area, end), buf);
            } else if showing.marked == Some(end) {
                let pointer = if slot.area.width >= WIDTH_FOR_A_WORDED_POINTER { " ▲ take " } else { " ▲ " };
                let under_coin = Rect { x: slot.area.x, width: slot.area.width, ..pointer_row };
                Span::styled(pointer, ui.skin.marked()).into_centered_line().render(under_coin, buf);
            }
        }
    }

    /// Draws the coach's marks, or else lists the coins that are out of view.
    fn draw_notes(&self, layout: &LineLayout, area: Rect, buf: &mut Buffer) {
        let BoardView { ui, now, picture, .. } = self.0;
        if let Some(picture) = picture {
            Marks { view: &self.0, picture, layout }.render(area, buf);
        } else if !layout.hidden.is_empty() {
            let hidden_coins = &now.whole_line()[layout.hidden.clone()];
            let note = format!("between: {}", now.currency().line(hidden_coins));
            Clipped::new(ui.wrapped(&note, Role::Muted, area.width)).centred().render(area, buf);
        }
    }

    fn draw_sliding_coin(&self, from: &Slot, destination: Rect, buf: &mut Buffer) {
        let Some(area) = self.0.sliding(from.area, destination) else { return };
        let largest_that_fits = f32::from(area.width.min(2 * area.height));
        self.face(from.place, from.diameter.min(largest_that_fits)).render(area, buf);
    }
}

/// The margin at one end of a coin or a band, level with its middle.
fn beside(area: Rect, end: End) -> Rect {
    let x = if end == End::Left { area.x.saturating_sub(BAND_MARGIN) } else { area.right() };
    Rect { x, width: BAND_MARGIN, ..row(area, area.height / 2) }
}
