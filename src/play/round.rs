//! One game being played: who sits where, which moves have been made, and how it counts in the results.

use super::{
    fresh::{self, Fresh},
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
    /// Who makes the first move.
    pub(crate) enum First { You = "you", Computer = "computer", Random = "random" }
}

words! {
    /// Who plays: a person against the computer, two people, or two computers.
    pub(crate) enum Mode { Solo = "solo", TwoPlayer = "two-player", Watch = "watch" }
}

/// The choices that are made before a game starts. A rematch keeps them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MatchSetup {
    /// A fresh board is always like this variant, and not like the board before it, so that sizes do not drift.
    pub(crate) variant: Variant,
    pub(crate) fresh: Fresh,
    pub(crate) mode: Mode,
    pub(crate) difficulty: Difficulty,
    pub(crate) first: First,
    /// The player whose game this is, and then the other player, where they have names.
    pub(crate) names: [Option<Player>; 2],
    /// The lesson whose stars a win earns. Only a game saved from the ladder of version 1 has one.
    pub(crate) stage: Option<String>,
}

impl MatchSetup {
    /// The position that the first game starts from.
    pub(crate) fn first_board(&self, seed: Seed) -> Position {
        if self.fresh == Fresh::Always { fresh::deal(&self.variant, seed, None) } else { self.variant.deal(seed) }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Round {
    /// Tells this game from every other, even one with the same seed, so that the results count it once.
    pub(crate) id: Seed,
    pub(crate) setup: MatchSetup,
    /// Decides the deal, a random starter and the computer's moves.
    pub(crate) seed: Seed,
    /// The seat of the player, or of Player 1 or Computer 1.
    pub(crate) you: Seat,
    pub(crate) history: History,
    /// Whether the board was dealt fresh, and no earlier game has had a move on it.
    pub(crate) is_fresh: bool,
    /// Whether the player has had help, such as a hint or an undo.
    pub(crate) helped: bool,
    /// Whether an ending of this game is already in the results.
    pub(crate) counted: bool,
}

impl Round {
    pub(crate) fn new(setup: MatchSetup, seed: Seed, id: Seed) -> Self {
        let start = setup.first_board(seed);
        Self { is_fresh: setup.fresh == Fresh::Always, ..Self::on_board(start, setup, seed, id) }
    }

    pub(super) fn on_board(start: Position, setup: MatchSetup, seed: Seed, id: Seed) -> Self {
        let you_start = match setup.first {
            First::You => true,
            First::Computer => false,
            First::Random => seed.dice(Purpose::Starter).chance(1, 2),
        };
        let you = if you_start { Seat::First } else { Seat::Second };
        Self { id, setup, seed, you, history: History::new(start), is_fresh: false, helped: false, counted: false }
    }

    /// The next game of the series, on a new deal.
    pub(crate) fn rematch(&self, id: Seed) -> Self {
        let MatchSetup { variant, fresh, .. } = &self.setup;
        let seed = self.next_seed();
        let is_fresh = *fresh != Fresh::Never;
        let start = if is_fresh { fresh::deal(variant, seed, Some(self.history.start())) } else { variant.deal(seed) };
        Self { is_fresh, ..Self::on_board(start, MatchSetup { stage: None, ..self.setup.clone() }, seed, id) }
    }

    /// The same board again, with the other side to start.
    pub(crate) fn swapped(&self, id: Seed) -> Self {
        let you = self.you.other();
        let mut setup = MatchSetup { stage: None, ..self.setup.clone() };
        // With fresh boards the swap is for this board alone, so that the next one waits for the player to choose.
        if setup.fresh == Fresh::Never {
            setup.first = if you == Seat::First { First::You } else { First::Computer };
        }
        let is_fresh = self.is_fresh && !self.has_a_move();
        let round = Self::on_board(self.history.start().clone(), setup, self.next_seed(), id);
        Self { you, is_fresh, helped: is_fresh && self.helped, ..round }
    }

    /// The next round's seed follows from this one's, so that `--seed` repeats a whole series.
    fn next_seed(&self) -> Seed {
        self.seed.dice(Purpose::Series).short_seed()
    }

    /// Whether any move has been made, even one that was undone.
    fn has_a_move(&self) -> bool {
        self.history.positions().len() > 1
    }

    /// A game against Perfect that goes on from `history`, with the player to move.
    pub(crate) fn at(history: History) -> Self {
        let setup = MatchSetup {
            variant: history.start().variant(),
            fresh: Fresh::Never,
            mode: Mode::Solo,
            difficulty: Difficulty::Perfect,
            first: First::You,
            names: [None, None],
            stage: None,
        };
        let you = history.now().turn();
        Self { id: Seed(0), setup, seed: Seed(0), you, history, is_fresh: false, helped: false, counted: false }
    }

    /// The current position.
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

    /// The move that the computer would make.
    ///
    /// Each move number has its own dice, so a position and a seed always get the same reply, whatever was undone.
    pub(crate) fn computer_move(&self, levels: &Levels) -> Option<Move> {
        let mut dice = self.seed.dice(Purpose::Move(self.history.at()));
        levels.choose(self.setup.difficulty, self.game(), &mut dice)
    }

    /// The move that the coach advises or, if it advises none, the first legal move.
    pub(crate) fn hint(&self) -> Option<Move> {
        let game = self.game();
        game.analysis().explanation.advice.or_else(|| game.moves().first().copied())
    }

    pub(crate) fn hint_words(&self, best: Move) -> String {
        let game = self.game();
        if game.value() >= 0 {
            format!("Hint: {}.", game.to_do(best))
        } else {
            format!("Hint: no move beats best play, but try {}.", game.doing(best))
        }
    }

    /// A game that is only watched, or that has no move yet, should not replace the one that was saved before it.
    pub(crate) fn is_worth_saving(&self) -> bool {
        self.setup.mode != Mode::Watch && self.has_a_move()
    }

    /// Whether undo and redo stop at the position after this many moves. They skip the turns of a computer opponent.
    fn undo_stops_at(&self, moves: usize) -> bool {
        let position = &self.history.positions()[moves];
        self.setup.mode == Mode::Watch || self.is_human(position.turn())
    }

    /// Goes back to the player's previous turn.
    pub(crate) fn undo(&mut self) -> Result<(), Refusal> {
        let Some(target) = (0..self.history.at()).rfind(|&moves| self.undo_stops_at(moves)) else {
            refuse!("there is no move to undo")
        };
        self.history.seek(target);
        self.helped = true;
        Ok(())
    }

    /// Goes forward to the player's next turn, or as far as the undone moves go.
    pub(crate) fn redo(&mut self) -> Result<(), Refusal> {
        let current = self.history.at();
        let last = self.history.positions().len() - 1;
        if current == last {
            refuse!("there is no move to redo");
        }
        let target = (current + 1..=last).find(|&moves| self.undo_stops_at(moves)).unwrap_or(last);
        self.history.seek(target);
        Ok(())
    }

    pub(crate) fn name(&self, seat: Seat) -> &str {
        let [your_name, other_name] = &self.setup.names;
        let is_you = seat == self.you;
        match self.setup.mode {
            Mode::Solo if is_you => "You",
            Mode::Solo => other_name.as_ref().map_or("Computer", Player::name),
            Mode::TwoPlayer if is_you => your_name.as_ref().map_or("Player 1", Player::name),
            Mode::TwoPlayer => other_name.as_ref().map_or("Player 2", Player::name),
            Mode::Watch if is_you => "Computer 1",
            Mode::Watch => "Computer 2",
        }
    }

    /// The player, and then the opponent.
    pub(crate) fn seated_players(&self) -> [SeatedPlayer<'_>; 2] {
        [self.seated_player(self.you), self.seated_player(self.you.other())]
    }

    pub(crate) fn seated_player(&self, seat: Seat) -> SeatedPlayer<'_> {
        let role = if seat == self.you { Role::You } else { Role::Rival };
        SeatedPlayer { seat, name: self.name(seat), role }
    }

    /// Says whose turn it is, or how the game ended.
    pub(crate) fn status(&self) -> String {
        match self.game().outcome() {
            None => self.turn_words(),
            Some(Outcome::Won(winner)) => self.win_words(winner),
            Some(Outcome::Drawn) => "Draw".into(),
        }
    }

    fn turn_words(&self) -> String {
        let mover = self.name(self.game().turn());
        if self.setup.mode == Mode::TwoPlayer {
            format!("Your turn, {mover}")
        } else if self.awaits_human() {
            "Your turn".into()
        } else {
            format!("{mover} is thinking")
        }
    }

    fn win_words(&self, winner: Seat) -> String {
        match self.setup.mode {
            Mode::Solo if winner == self.you => "You win".into(),
            Mode::Solo => "Computer wins".into(),
            Mode::TwoPlayer => format!("{} wins", self.name(winner)),
            Mode::Watch => {
                let number = if winner == self.you { 1 } else { 2 };
                format!("Computer wins: number {number}")
            }
        }
    }

    /// Describes a move that was made in a position, as in `Computer took 2`.
    pub(crate) fn describe_move(&self, (position, chosen): (&Position, Move)) -> String {
        format!("{} {} {}", self.name(position.turn()), position.verb(chosen).past, position.describe(chosen))
    }

    /// The command line that starts this same game again.
    pub(crate) fn command(&self) -> String {
        let start = self.game().variant();
        let mode_flag = match self.setup.mode {
            Mode::Solo => String::new(),
            other => format!(" --{other}"),
        };
        let difficulty = self.setup.difficulty;
        let first = if self.you == Seat::First { First::You } else { First::Computer };
        format!("arcade {start}{mode_flag} --difficulty {difficulty} --first {first} --seed {}", self.seed)
    }
}
