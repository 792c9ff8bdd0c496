//! The board of an invented game: a picture of the pieces, over a row of what the marked piece can become.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect, Size,
    },
    text::Span,
    widgets::Widget,
};

use super::{
    chessboard::{self, Chessboard},
    coach::Coach,
    heaps::{self, Heaps},
    position::{Change, Table},
};
use crate::{
    math::rule::{Piece, pieces_in_words},
    rules::{Board, BoardShape, BoardView, Mark, Steered},
    text::cycled,
    ui::{
        colour::Rgb,
        geometry::{cells, middle, part, row, window},
        keys::{Action, Binding},
        theme::Role,
        widgets::squares::SAFE,
    },
};

const MOVES_IN_A_PAGE: usize = 10;
const CARD: Rgb = [225, 210, 175];
/// The room on each side of the cards, for an arrow that shows that there are more.
const ARROW_WIDTH: u16 = 2;
/// A narrower row of cards has an arrow before it, in place of words.
const WIDTH_FOR_WORDS: u16 = 44;
const HEIGHT_FOR_A_GAP: u16 = 12;
/// On a worksheet, larger pieces are written and not drawn.
const MOST_TOKENS_IN_A_FIGURE: u32 = 60;
const LONGEST_SIDE_IN_A_FIGURE: u32 = 15;

impl Board for Table {
    type Cursor = Change;

    const TABLE: Rgb = [24, 58, 92];
    const SHAPE: BoardShape = BoardShape::Wide;

    fn widget<'a>(view: BoardView<'a, Self>) -> impl Widget + 'a {
        TableWidget(view)
    }

    fn piece_size(&self, room: Size, is_coached: bool) -> u16 {
        let [picture, ..] = share(Rect::new(0, 0, room.width, room.height), is_coached && self.width() == 1);
        if self.width() == 2 { chessboard::piece_size(self, picture) } else { heaps::piece_size(self, picture) }
    }

    fn figure(&self) -> Vec<Mark> {
        let largest = self.pieces.iter().map(Piece::largest).max().unwrap_or(0);
        if self.width() == 2 && largest <= LONGEST_SIDE_IN_A_FIGURE {
            let sign_on = |square| if self.pieces.contains(&chessboard::piece_on(square)) { "●" } else { "" };
            return Mark::chessboard(chessboard::top_corner(self.pieces.iter().copied()), sign_on);
        }
        if self.width() > 1 || largest > MOST_TOKENS_IN_A_FIGURE {
            return vec![Mark::text([0.0, 0.0], pieces_in_words(&self.pieces))];
        }
        let mut marks = Vec::new();
        let mut top = 0.0;
        for piece in &self.pieces {
            marks.push(Mark::text([-1.2, top], piece));
            let (tokens, bottom) = Mark::tokens(piece.total(), top);
            marks.extend(tokens);
            top = bottom;
        }
        marks
    }

    fn bindings(&self, _: Option<Change>) -> Vec<Binding> {
        let others = [Action::Home, Action::End, Action::PageUp, Action::PageDown];
        let mut bindings = vec![Binding::new([Action::Left, Action::Right], "move", "mark another move").also(others)];
        if self.pieces.len() > 1 || self.game.rule.splits() {
            bindings.push(Binding::new([Action::Up, Action::Down], "piece", "mark another piece"));
        } else if self.width() == 2 {
            bindings.push(Binding::new([Action::Up, Action::Down], "row", "mark a move in another row"));
        }
        bindings.push(Binding::new([Action::Choose], "go", "make the marked move"));
        bindings
    }

    /// The cursor starts on the last result of the largest piece, which is usually the smallest change.
    fn place_cursor(&self, _: Option<Change>) -> Option<Change> {
        let place = self.movable_places().into_iter().max_by_key(|&place| self.pieces[place].total())?;
        self.changes_at(place).next_back()
    }

    fn steer(&self, _: &Self, cursor: Change, action: Action) -> Option<Steered<Change>> {
        let last = self.changes_at(cursor.place).next_back()?.result;
        let result = match action {
            Action::Left => cursor.result.saturating_sub(1),
            Action::Right => cursor.result + 1,
            Action::PageUp => cursor.result.saturating_sub(MOVES_IN_A_PAGE),
            Action::PageDown => cursor.result + MOVES_IN_A_PAGE,
            Action::Home => 0,
            Action::End => last,
            Action::Up | Action::Down => return self.steer_across(cursor, action).map(Steered::Mark),
            _ => return None,
        };
        Some(Steered::Mark(Change { result: result.min(last), ..cursor }))
    }
}

impl Table {
    /// Goes to another piece. If there is only one, it goes to the nearest square in another row.
    fn steer_across(&self, cursor: Change, action: Action) -> Option<Change> {
        let places = self.movable_places();
        if places.len() > 1 {
            let place = cycled(&places, &cursor.place, action.step());
            return self.changes_at(place).next_back();
        }
        let results = self.game.results(*self.pieces.get(cursor.place)?);
        let &[row, column] = results.get(cursor.result)?[0].numbers() else { return None };
        let distance = |change: &Change| {
            let &[other_row, other_column] = results[change.result][0].numbers() else { return None };
            let is_that_way = if action == Action::Up { other_row > row } else { other_row < row };
            is_that_way.then_some((other_row.abs_diff(row), other_column.abs_diff(column)))
        };
        self.changes_at(cursor.place).filter(|change| distance(change).is_some()).min_by_key(distance)
    }
}

/// The areas for the picture, for the coach and for the cards.
fn share(area: Rect, has_coach: bool) -> [Rect; 3] {
    let gap = u16::from(area.height >= HEIGHT_FOR_A_GAP);
    let coach_rows = if has_coach { Coach::rows(area.height) + gap } else { 0 };
    Layout::vertical([Min(0), Length(coach_rows), Length(1 + gap)]).areas(area)
}

struct TableWidget<'a>(BoardView<'a, Table>);

impl Widget for TableWidget<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let view = &self.0;
        let coach = Coach::of(view);
        let is_preview = view.showing.players.is_none();
        let [picture, coach_area, cards] =
            if is_preview { [area, Rect::ZERO, Rect::ZERO] } else { share(area, coach.is_some()) };
        if chessboard::suits(view.now) {
            Chessboard(view).render(picture, buf);
        } else {
            Heaps(view).render(picture, buf);
        }
        if let Some(coach) = coach {
            coach.render(coach_area, buf);
        }
        self.draw_cards(row(cards, 0), buf);
    }
}

impl TableWidget<'_> {
    /// There is a card for each result of the marked piece. With nothing marked, they are those of the largest piece.
    fn draw_cards(&self, area: Rect, buf: &mut Buffer) {
        let BoardView { ui, now, showing, picture, .. } = self.0;
        let Some(focus) = showing.cursor.or_else(|| now.place_cursor(None)) else { return };
        let Some(&piece) = now.pieces.get(focus.place) else { return };
        let results = now.game.results(piece);
        let caption = ui.bold(
            if area.width >= WIDTH_FOR_WORDS { format!("{piece} can become") } else { format!("{piece} →") },
            Role::Text,
        );
        let room = area.width.saturating_sub(cells(caption.width()) + 2 * ARROW_WIDTH);

        let nearby = &results[window(results.len(), focus.result, room.into())];
        let widest = nearby.iter().map(|result| pieces_in_words(result).len()).max().unwrap_or(0);
        let card_width = (cells(widest) + 2).min(room.max(1));
        let shown = window(results.len(), focus.result, usize::from((room + 1) / (card_width + 1)).max(1));
        let cards_width = (cells(shown.len()) * (card_width + 1)).saturating_sub(1);
        let left = cells(caption.width()) + ARROW_WIDTH;
        let area = middle(area, left + cards_width + ARROW_WIDTH, 1);

        caption.render(area, buf);
        if shown.start > 0 {
            ui.span("‹", Role::Text).render(part(area, left - 1, 0, 1, 1), buf);
        }
        if shown.end < results.len() {
            ui.span("›", Role::Text).render(part(area, left + cards_width, 0, 1, 1), buf);
        }
        for (position, result) in (0..).zip(shown) {
            let change = Change { result, ..focus };
            let is_marked = showing.cursor == Some(change);
            let is_shown_to_win = picture.is_some() && now.wins(change);
            let style = match ui.skin.paint(if is_shown_to_win { SAFE } else { CARD }) {
                _ if is_marked => ui.skin.marked(),
                Some(ground) => ui.skin.style(Role::Ink).bg(ground),
                None => ui.skin.style(if is_shown_to_win { Role::Good } else { Role::Text }),
            };
            let before = if is_marked { '▸' } else { ' ' };
            let after = if is_shown_to_win { '✓' } else { ' ' };
            let card = part(area, left + position * (card_width + 1), 0, card_width, 1);
            Span::styled(format!("{before}{:^widest$}{after}", pieces_in_words(&results[result])), style)
                .render(card, buf);
            self.0.offer(card, change);
        }
    }
}
