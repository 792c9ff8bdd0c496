//! One game being played: who sits where, what has happened, and what it counts for.

use super::{
    history::History,
    opponent::{Difficulty, Levels},
    player::Player,
};
use crate::{
    math::dice::{Purpose, Seed},
    rules::{Move, Outcome, Position, Seat, SeatedPlayer, Variant},
    text::{Refusal, refuse, words},
    ui::theme::Role,
};

words! {
    pub(crate) enum First { You = "you", Computer = "computer", Random = "random" }
}

words! {
    pub(crate) enum Mode { Solo = "solo", TwoPlayer = "two-player", Watch = "watch" }
}

/// What a rematch keeps.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MatchSetup {
    pub(crate) variant: Variant,
    pub(crate) mode: Mode,
    pub(crate) difficulty: Difficulty,
    pub(crate) first: First,
    /// Of two players: the one whose game it is, and the other.
    pub(crate) names: [Option<Player>; 2],
    /// In a game saved from the ladder of version 1: the lesson whose stars a win earns.
    pub(crate) stage: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Round {
    /// Tells this game from every other, even one with the same seed, so that it counts once.
    pub(crate) id: Seed,
    pub(crate) setup: MatchSetup,
    pub(crate) seed: Seed,
    /// The seat of the player, or of the first of two players or computers.
    pub(crate) you: Seat,
    pub(crate) history: History,
    pub(crate) helped: bool,
    pub(crate) counted: bool,
}

impl Round {
    pub(crate) fn new(setup: MatchSetup, seed: Seed, id: Seed) -> Self {
        let you = match setup.first {
            First::Random if seed.dice(Purpose::Starter).chance(1, 2) => Seat::First,
            First::You => Seat::First,
            First::Computer | First::Random => Seat::Second,
        };
        Self { id, history: History::new(setup.variant.deal(seed)), setup, seed, you, helped: false, counted: false }
    }

    /// A game against Perfect that goes on from `history`, with the player to move.
    pub(crate) fn at(history: History) -> Self {
        let variant = history.start().variant();
        let setup = MatchSetup {
            variant,
            mode: Mode::Solo,
            difficulty: Difficulty::Perfect,
            first: First::You,
            names: Default::default(),
            stage: None,
        };
        Self { id: Seed(0), setup, seed: Seed(0), you: history.now().turn(), history, helped: false, counted: false }
    }

    pub(crate) fn game(&self) -> &Position {
        self.history.now()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game().outcome().is_some()
    }

    pub(crate) fn is_human(&self, seat: Seat) -> bool {
        match self.setup.mode {
            Mode::Solo => seat == self.you,
            Mode::TwoPlayer => true,
            Mode::Watch => false,
        }
    }

    pub(crate) fn awaits_human(&self) -> bool {
        !self.is_over() && self.is_human(self.game().turn())
    }

    pub(crate) fn awaits_computer(&self) -> bool {
        !self.is_over() && !self.is_human(self.game().turn())
    }

    /// The same position and seed always get the same reply, whatever was undone on the way.
    pub(crate) fn computer_move(&self, levels: &Levels) -> Option<Move> {
        levels.choose(self.setup.difficulty, self.game(), &mut self.seed.dice(Purpose::Move(self.history.at())))
    }

    /// A best move: the one that the coach explains, where there is one.
    pub(crate) fn hint(&self) -> Option<Move> {
        self.game().analysis().explanation.advice.or_else(|| self.game().moves().first().copied())
    }

    pub(crate) fn hint_words(&self, best: Move) -> String {
        match self.game().value() {
            0.. => format!("Hint: {}.", self.game().to_do(best)),
            _ => format!("Hint: no move beats best play, but try {}.", self.game().doing(best)),
        }
    }

    /// A game with no move yet does not replace the one that was saved before it.
    pub(crate) fn is_worth_saving(&self) -> bool {
        self.setup.mode != Mode::Watch && self.history.positions().len() > 1
    }

    fn stops_at(&self, moves: usize) -> bool {
        self.setup.mode == Mode::Watch || self.is_human(self.history.positions()[moves].turn())
    }

    /// Goes back to the player's own last turn.
    pub(crate) fn undo(&mut self) -> Result<(), Refusal> {
        let Some(target) = (0..self.history.at()).rfind(|&moves| self.stops_at(moves)) else {
            refuse!("there is no move to undo")
        };
        self.history.seek(target);
        self.helped = true;
        Ok(())
    }

    pub(crate) fn redo(&mut self) -> Result<(), Refusal> {
        let ahead = self.history.at() + 1..self.history.positions().len();
        let Some(target) = ahead.clone().find(|&moves| self.stops_at(moves)).or(ahead.last()) else {
            refuse!("there is no move to redo")
        };
        self.history.seek(target);
        Ok(())
    }

    pub(crate) fn name(&self, seat: Seat) -> &str {
        let names = match self.setup.mode {
            Mode::Solo => ["You", "Computer"],
            Mode::TwoPlayer => ["Player 1", "Player 2"],
            Mode::Watch => ["Computer 1", "Computer 2"],
        };
        let side = usize::from(seat != self.you);
        self.setup.names[side].as_ref().filter(|_| self.setup.mode == Mode::TwoPlayer).map_or(names[side], Player::name)
    }

    /// The player, then the other.
    pub(crate) fn seated_players(&self) -> [SeatedPlayer<'_>; 2] {
        [self.you, self.you.other()].map(|seat| self.seated_player(seat))
    }

    pub(crate) fn seated_player(&self, seat: Seat) -> SeatedPlayer<'_> {
        SeatedPlayer { seat, name: self.name(seat), role: if seat == self.you { Role::You } else { Role::Rival } }
    }

    /// Whose turn it is, or how the game ended.
    pub(crate) fn status(&self) -> String {
        let mover = self.name(self.game().turn());
        match (self.game().outcome(), self.setup.mode) {
            (Some(Outcome::Drawn), _) => "Draw".into(),
            (Some(Outcome::Won(seat)), Mode::Solo) if seat == self.you => "You win".into(),
            (Some(Outcome::Won(seat)), Mode::Watch) => {
                format!("Computer wins: number {}", 1 + u8::from(seat != self.you))
            }
            (Some(Outcome::Won(seat)), _) => format!("{} wins", self.name(seat)),
            (None, Mode::TwoPlayer) => format!("Your turn, {mover}"),
            (None, _) if self.awaits_human() => "Your turn".into(),
            (None, _) => format!("{mover} is thinking"),
        }
    }

    /// `Computer took 2`.
    pub(crate) fn told(&self, (position, chosen): (&Position, Move)) -> String {
        format!("{} {} {}", self.name(position.turn()), position.verb().past, position.describe(chosen))
    }

    /// The command that starts this very game.
    pub(crate) fn command(&self) -> String {
        let mode = match self.setup.mode {
            Mode::Solo => String::new(),
            other => format!(" --{other}"),
        };
        let (start, first) =
            (self.game().variant(), if self.you == Seat::First { First::You } else { First::Computer });
        format!("arcade {start}{mode} --difficulty {} --first {first} --seed {}", self.setup.difficulty, self.seed)
    }
}
