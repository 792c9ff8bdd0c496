//! The bridge from one game's own types to [`AnyPosition`].
//!
//! Nearly every method here unpacks a move, calls the game's method of the same name, and packs the result.

use std::sync::{Arc, OnceLock};

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    text::Line,
    widgets::Widget,
};

use super::{
    Board, BoardCursor, BoardShape, BoardView, Cursor, Detail, Drill, Explanation, Kind, Mark, Move, Outcome, Pack,
    Playable, Position, Rules, Seat, SeatedPlayer, Sheet, Showing, Solved, Steered, Value, Variant, Verb,
    position::{Analysis, AnyPosition},
};
use crate::{
    math::dice::Dice,
    text::{Refusal, one_of, quoted, refuse},
    ui::{
        Ui,
        colour::Rgb,
        keys::{Action, Binding},
    },
};

/// The kinds of lesson step that work on every game.
const STEPS_OF_EVERY_GAME: [&str; 5] = ["question", "read", "side", "move", "win"];

type OwnMove<R> = <<R as Rules>::Position as Solved>::Move;
type OwnCursor<R> = <<R as Rules>::Position as Board>::Cursor;
type OwnPicture<R> = <<R as Rules>::Position as Playable>::Picture;

/// A position of the game whose rules are `R`.
pub(super) struct Typed<R: Rules> {
    start: Arc<R::Position>,
    now: R::Position,
    turn: Seat,
    /// In a lesson, the idea that the coach keeps to.
    idea: Option<Arc<str>>,
    /// This is boxed because most positions are never analysed, and should stay small.
    coaching: OnceLock<Box<Coaching<R>>>,
}

/// What the coach says about a position, and what it draws.
struct Coaching<R: Rules> {
    analysis: Analysis,
    picture: OwnPicture<R>,
}

impl<R: Rules> Typed<R> {
    pub(super) fn at_start(start: R::Position) -> Self {
        Self { now: start.clone(), start: Arc::new(start), turn: Seat::First, idea: None, coaching: OnceLock::new() }
    }

    /// The same game at another position.
    fn at(&self, now: R::Position, turn: Seat) -> Self {
        Self { start: Arc::clone(&self.start), now, turn, idea: self.idea.clone(), coaching: OnceLock::new() }
    }

    fn pack(chosen: OwnMove<R>) -> Move {
        Move(chosen.pack())
    }

    fn unpack(Move(packed): Move) -> OwnMove<R> {
        Pack::unpack(packed)
    }

    fn pack_cursor(cursor: OwnCursor<R>) -> Cursor {
        Cursor(cursor.pack())
    }

    fn unpack_cursor(Cursor(packed): Cursor) -> OwnCursor<R> {
        Pack::unpack(packed)
    }

    fn coaching(&self) -> &Coaching<R> {
        self.coaching.get_or_init(|| {
            let Explanation { advice, reasons, theory, idea, picture } = self.now.explain(self.idea.as_deref());
            let fixed_theory = R::Position::phrases().theory.clone();
            let theory = fixed_theory.into_iter().chain(theory).collect();
            let explanation = Explanation { advice: advice.map(Self::pack), reasons, theory, idea, picture: () };
            let analysis = Analysis { values: self.values(), explanation };
            Box::new(Coaching { analysis, picture })
        })
    }
}

impl<R: Rules> AnyPosition for Typed<R> {
    fn kind(&self) -> Kind {
        Kind(R::Position::ENTRY)
    }

    fn variant(&self) -> Variant {
        Variant::new(R::of(&self.start))
    }

    fn like(&self, dice: &mut Dice) -> Variant {
        Variant::new(R::like(&self.now, dice))
    }

    fn teaching(&self, idea: &str) -> Position {
        Position(Arc::new(Self { idea: Some(idea.into()), ..self.at(self.now.clone(), self.turn) }))
    }

    fn suits_lesson(&self, lesson: &str) -> bool {
        self.now.suits_lesson(lesson)
    }

    fn has_a_reason(&self) -> bool {
        self.now.has_a_reason()
    }

    fn drill(&self, name: &str, detail: Detail) -> Result<Drill, Refusal> {
        let drills = R::Position::DRILLS;
        let Some((_, make_drill)) = drills.iter().find(|(known, _)| *known == name) else {
            let own_steps = drills.iter().map(|&(known, _)| known);
            let steps = one_of(STEPS_OF_EVERY_GAME.into_iter().chain(own_steps));
            refuse!("{} has no step {}; use {steps}", self.kind(), quoted(name))
        };
        let Drill { tiling, question, mut tiles, positions, add_reasons, shows_exhibit } = make_drill(&self.now)?;
        if detail == Detail::Reasons
            && let Some(add_reasons) = add_reasons
        {
            add_reasons(&mut tiles, &positions);
        }
        let positions = positions.into_iter().map(Position::new::<R>).collect();
        Ok(Drill { tiling, question, tiles, positions, add_reasons: None, shows_exhibit })
    }

    fn notebook(&self) -> Vec<Sheet> {
        self.start.notebook()
    }

    fn boxes_in_notebook(&self) -> Vec<Vec<String>> {
        self.now.boxes_in_notebook()
    }

    fn analysis(&self) -> &Analysis {
        &self.coaching().analysis
    }

    fn turn(&self) -> Seat {
        self.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        self.now.outcome(self.turn)
    }

    fn value(&self) -> Value {
        self.now.value()
    }

    fn grundy(&self) -> Option<u64> {
        self.now.grundy()
    }

    fn check_impartial(&self) -> Result<(), Refusal> {
        self.now.check_impartial()
    }

    fn moves_to_grundy(&self, target: u64) -> Box<dyn Iterator<Item = Move> + '_> {
        Box::new(self.now.moves_to_grundy(target).map(Self::pack))
    }

    fn is_over(&self) -> bool {
        self.now.is_over()
    }

    fn moves(&self) -> Vec<Move> {
        self.now.moves().map(Self::pack).collect()
    }

    fn values(&self) -> Vec<(Move, Value)> {
        self.now.values().into_iter().map(|(option, value)| (Self::pack(option), value)).collect()
    }

    fn play(&self, chosen: Move) -> Result<Position, Refusal> {
        let now = self.now.play(Self::unpack(chosen))?;
        Ok(Position(Arc::new(self.at(now, self.turn.other()))))
    }

    fn outcome_after(&self, option: Move) -> Option<Outcome> {
        self.now.play(Self::unpack(option)).ok()?.outcome(self.turn.other())
    }

    fn verb(&self, option: Move) -> &'static Verb {
        self.now.verb(Self::unpack(option))
    }

    fn appeal(&self, option: Move) -> i64 {
        self.now.appeal(Self::unpack(option))
    }

    fn pieces(&self) -> u64 {
        self.now.pieces()
    }

    fn remaining(&self) -> String {
        self.now.remaining()
    }

    fn how_to_move(&self) -> String {
        self.now.how_to_move()
    }

    fn rules(&self) -> String {
        self.now.rules()
    }

    fn title(&self) -> &'static str {
        self.now.title()
    }

    fn layout(&self) -> String {
        self.now.layout()
    }

    fn report(&self, players: &[SeatedPlayer; 2]) -> String {
        self.now.report(players)
    }

    fn score(&self, players: &[SeatedPlayer; 2]) -> Option<String> {
        self.now.score(players)
    }

    fn state(&self) -> serde_json::Value {
        self.now.state()
    }

    fn question(&self) -> &'static str {
        self.now.question()
    }

    fn notation(&self, chosen: Move) -> String {
        self.now.notation(Self::unpack(chosen))
    }

    fn parse_move(&self, text: &str) -> Result<Move, Refusal> {
        self.now.parse_move(text).map(Self::pack)
    }

    fn describe(&self, chosen: Move) -> String {
        self.now.describe(Self::unpack(chosen))
    }

    fn verdict(&self, value: Value) -> String {
        self.now.verdict(value)
    }

    fn margin(&self, difference: Value) -> String {
        self.now.margin(difference).unwrap_or_else(|| difference.to_string())
    }

    fn table(&self) -> Rgb {
        R::Position::TABLE
    }

    fn shape(&self) -> BoardShape {
        R::Position::SHAPE
    }

    fn least_width(&self) -> u16 {
        self.start.least_width()
    }

    fn piece_size(&self, room: Size, is_coached: bool) -> u16 {
        self.start.piece_size(room, is_coached)
    }

    fn figure(&self) -> Vec<Mark> {
        self.now.figure()
    }

    fn diagram(&self, width: u16, ui: &Ui) -> Vec<Line<'static>> {
        self.now.diagram(width, ui)
    }

    fn bindings(&self, cursor: Option<Cursor>) -> Vec<Binding> {
        self.start.bindings(cursor.map(Self::unpack_cursor))
    }

    fn place_cursor(&self, before: Option<Cursor>) -> Option<Cursor> {
        self.now.place_cursor(before.map(Self::unpack_cursor)).map(Self::pack_cursor)
    }

    fn first_cursor(&self, arrow: Action) -> Option<Cursor> {
        self.now.first_cursor(arrow).map(Self::pack_cursor)
    }

    fn cursor_on(&self, option: Move) -> Cursor {
        Self::pack_cursor(OwnCursor::<R>::on(&self.now, Self::unpack(option)))
    }

    fn meaning(&self, cursor: Cursor) -> Result<Move, Refusal> {
        Self::unpack_cursor(cursor).meaning(&self.now).map(Self::pack)
    }

    fn steer(&self, cursor: Cursor, action: Action) -> Option<Steered<Cursor>> {
        let steered = self.now.steer(&self.start, Self::unpack_cursor(cursor), action)?;
        Some(steered.map(Self::pack_cursor))
    }

    fn render(&self, showing: Showing, is_coached: bool, area: Rect, buf: &mut Buffer, ui: &Ui) {
        let played: Vec<_> = showing.played.iter().copied().map(Self::unpack).collect();
        let showing = Showing {
            players: showing.players,
            played: &played,
            cursor: showing.cursor.map(Self::unpack_cursor),
            marked: showing.marked.map(Self::unpack),
            last: showing.last.map(|(last, role)| (Self::unpack(last), role)),
            moving: showing.moving,
            table: showing.table,
        };
        let picture = is_coached.then(|| &self.coaching().picture);
        let view = BoardView { ui, start: &*self.start, now: &self.now, showing, picture };
        R::Position::widget(view).render(area, buf);
    }
}
