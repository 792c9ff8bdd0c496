//! A position of any game. This is the one place where the games' types are erased.

use std::{
    fmt,
    ops::Deref,
    sync::{Arc, OnceLock},
};

use ratatui::{buffer::Buffer, layout::Rect, text::Line, widgets::Widget};

use super::{
    Board, BoardView, Explanation, Game, Kind, Outcome, Playable, Rules, Seat, SeatedPlayer, Showing, Steered, Value,
    Variant, Verb, drill::Drill, figure::Mark,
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

/// A move of any game, [packed](Playable::pack). Only its position can say what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move(pub(crate) [u64; 2]);

#[derive(Clone)]
pub(crate) struct Position(Arc<dyn AnyPosition>);

impl Position {
    pub(super) fn new<R: Rules>(kind: Kind, start: R::Position) -> Self {
        Self(Arc::new(Typed::<R> {
            kind,
            now: start.clone(),
            start: Arc::new(start),
            idea: None,
            analysis: OnceLock::new(),
        }))
    }

    /// `take 2`.
    pub(crate) fn to_do(&self, option: Move) -> String {
        format!("{} {}", self.verb().present, self.describe(option))
    }

    /// `taking 2`.
    pub(crate) fn doing(&self, option: Move) -> String {
        format!("{} {}", self.verb().ongoing, self.describe(option))
    }
}

impl Deref for Position {
    type Target = dyn AnyPosition;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ({}), {:?} to move", self.layout(), self.variant(), self.turn())
    }
}

/// What the coach knows of a position.
pub(crate) struct Analysis {
    pub(crate) values: Vec<(Move, Value)>,
    pub(crate) explanation: Explanation<Move>,
}

struct Typed<R: Rules> {
    kind: Kind,
    start: Arc<R::Position>,
    now: R::Position,
    /// In a lesson, the idea that the coach keeps to.
    idea: Option<Arc<str>>,
    /// Worked out when first wanted, and then never again, however many frames show it.
    analysis: OnceLock<Box<(Analysis, <R::Position as Playable>::Picture)>>,
}

impl<R: Rules> Typed<R> {
    fn pack(chosen: <R::Position as Game>::Move) -> Move {
        Move(R::Position::pack(chosen))
    }

    fn unpack(Move(packed): Move) -> <R::Position as Game>::Move {
        R::Position::unpack(packed)
    }

    fn analysed(&self) -> &(Analysis, <R::Position as Playable>::Picture) {
        self.analysis.get_or_init(|| {
            let Explanation { advice, reasons, theory, idea, picture } =
                self.idea.as_ref().map_or_else(|| self.now.explain(), |idea| self.now.explain_by(idea));
            let explanation = Explanation { advice: advice.map(Self::pack), reasons, theory, idea, picture: () };
            Box::new((Analysis { values: self.values(), explanation }, picture))
        })
    }
}

/// Declares [`AnyPosition`] and implements it for [`Typed`], so that each method is written once.
macro_rules! any_position {
    ($($(#[$doc:meta])* fn $name:ident(&$this:ident $(, $argument:ident: $type:ty)*) $(-> $result:ty)? $body:block)+) => {
        /// The methods of [`Game`], [`Playable`] and [`Board`], with packed moves.
        pub(crate) trait AnyPosition: Send + Sync {
            $($(#[$doc])* fn $name(&$this $(, $argument: $type)*) $(-> $result)?;)+
        }

        impl<R: Rules> AnyPosition for Typed<R> {
            $(fn $name(&$this $(, $argument: $type)*) $(-> $result)? $body)+
        }
    };
}

any_position! {
    fn kind(&self) -> Kind { self.kind }
    /// The variant that always deals the start of this game.
    fn variant(&self) -> Variant { Variant::new(self.kind, R::of(&self.start)) }
    fn like(&self, dice: &mut Dice) -> Variant {
        Variant::new(self.kind, R::like(&self.now, dice))
    }

    fn drill(&self, name: &str) -> Result<Drill, Refusal> {
        let Some((_, make)) = R::Position::DRILLS.iter().find(|(known, _)| *known == name) else {
            let own = R::Position::DRILLS.iter().map(|&(known, _)| known);
            refuse!("{} has no step {}; use {}", self.kind, quoted(name), one_of(["read", "side", "move", "win"].into_iter().chain(own)))
        };
        let Drill { tiling, question, tiles, positions } = make(&self.now)?;
        let positions = positions.into_iter().map(|position| Position::new::<R>(self.kind, position)).collect();
        Ok(Drill { tiling, question, tiles, positions })
    }

    fn analysis(&self) -> &Analysis { &self.analysed().0 }

    fn turn(&self) -> Seat { self.now.turn() }
    fn outcome(&self) -> Option<Outcome> { self.now.outcome() }
    fn value(&self) -> Value { self.now.value() }
    fn moves(&self) -> Vec<Move> { self.now.moves().map(Self::pack).collect() }
    fn values(&self) -> Vec<(Move, Value)> {
        self.now.values().into_iter().map(|(option, value)| (Self::pack(option), value)).collect()
    }
    fn play(&self, chosen: Move) -> Result<Position, Refusal> {
        let (now, start) = (self.now.play(Self::unpack(chosen))?, Arc::clone(&self.start));
        Ok(Position(Arc::new(Self { kind: self.kind, start, now, idea: self.idea.clone(), analysis: OnceLock::new() })))
    }
    fn teaching(&self, idea: &str) -> Position {
        let (start, now) = (Arc::clone(&self.start), self.now.clone());
        Position(Arc::new(Self { kind: self.kind, start, now, idea: Some(idea.into()), analysis: OnceLock::new() }))
    }

    /// Opponents ask this of every move, so it makes no position to keep.
    fn outcome_after(&self, option: Move) -> Option<Outcome> { self.now.play(Self::unpack(option)).ok()?.outcome() }

    fn verb(&self) -> Verb { self.now.verb() }
    fn appeal(&self, option: Move) -> i64 { self.now.appeal(Self::unpack(option)) }
    fn pieces(&self) -> u64 { self.now.pieces() }
    fn remaining(&self) -> String { self.now.remaining() }
    fn rules(&self) -> String { self.now.rules() }
    fn layout(&self) -> String { self.now.layout() }
    fn report(&self, players: &[SeatedPlayer; 2]) -> String { self.now.report(players) }
    fn score(&self, players: &[SeatedPlayer; 2]) -> Option<String> { self.now.score(players) }
    fn fraction(&self) -> Option<[u64; 2]> {
        self.now.fraction()
    }

    fn state(&self) -> serde_json::Value { self.now.state() }
    fn figure(&self) -> Vec<Mark> { self.now.figure() }
    fn question(&self) -> &'static str { self.now.question() }
    fn notation(&self, chosen: Move) -> String { self.now.notation(Self::unpack(chosen)) }
    fn parse_move(&self, text: &str) -> Result<Move, Refusal> { self.now.parse_move(text).map(Self::pack) }
    fn describe(&self, chosen: Move) -> String { self.now.describe(Self::unpack(chosen)) }
    fn verdict(&self, value: Value) -> String { self.now.verdict(value) }
    fn margin(&self, difference: Value) -> String { self.now.margin(difference) }

    fn table(&self) -> Rgb { R::Position::TABLE }
    fn is_tall(&self) -> bool { R::Position::IS_TALL }
    fn diagram(&self, width: u16, ui: &Ui) -> Vec<Line<'static>> { self.now.diagram(width, ui) }
    fn bindings(&self) -> Vec<Binding> { self.start.bindings() }
    fn settle(&self, before: Option<Move>) -> Option<Move> { self.now.settle(before.map(Self::unpack)).map(Self::pack) }
    fn steer(&self, marked: Move, action: Action) -> Option<Steered<Move>> {
        Some(match self.now.steer(&self.start, Self::unpack(marked), action)? {
            Steered::Mark(option) => Steered::Mark(Self::pack(option)),
            Steered::Make(chosen) => Steered::Make(Self::pack(chosen)),
        })
    }
    fn render(&self, showing: Showing, is_coached: bool, area: Rect, buf: &mut Buffer, ui: &Ui) {
        let played: Vec<_> = showing.played.iter().copied().map(Self::unpack).collect();
        let showing = Showing {
            players: showing.players,
            played: &played,
            marked: showing.marked.map(Self::unpack),
            last: showing.last.map(|(last, role)| (Self::unpack(last), role)),
            moving: showing.moving,
            rival_tray: showing.rival_tray,
        };
        let picture = is_coached.then(|| &self.analysed().1);
        R::Position::widget(BoardView { ui, start: &self.start, now: &self.now, showing, picture }).render(area, buf);
    }
}
