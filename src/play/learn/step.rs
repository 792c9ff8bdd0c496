//! A step as a file has it, and the task that the solvers make of it.

use super::{fusc::FuscQuestion, question::Question};
use crate::{
    games::GAMES,
    math::dice::{Dice, Seed},
    play::{history::History, opponent::Difficulty, puzzle::twin_of, round::Round},
    rules::{Drill, Position, Seat, Variant},
    text::{Refusal, quoted, words},
};

words! {
    pub(crate) enum Starter { You = "you", Computer = "computer", Random = "random", Choose = "choose" }
}

pub(crate) struct Step {
    /// The file's `do`.
    pub(crate) activity: String,
    pub(super) game: Option<Variant>,
    pub(super) question: Option<Question>,
    pub(crate) say: String,
    pub(super) nudge: Option<String>,
    /// Said after the right answer.
    pub(super) then: String,
    pub(super) is_coached: bool,
    /// The built-in lesson whose reasons the coach gives, wherever they are true.
    pub(super) idea: String,
    /// Its game or question is only the pattern for a new one each time.
    pub(super) is_fresh: bool,
    /// A drill's tiles up to this size are given.
    pub(super) known: Option<u64>,
    pub(super) difficulty: Difficulty,
    pub(super) starter: Starter,
}

/// What there is to look at.
#[derive(Clone)]
pub(crate) enum Exhibit {
    Board(Position),
    Question(Question),
}

#[derive(Clone)]
pub(crate) enum Task {
    Read(Option<Exhibit>),
    Side(Round),
    Move(Round),
    /// A game whose starter the learner is still to choose.
    Choose(Round),
    Win(Round),
    Drill(Drill, Exhibit),
    /// Down the tree of fractions, to the one at this place.
    Steer(u64),
}

/// The key to blame, and why.
type Fault = (&'static str, Refusal);

fn fault<T>(key: &'static str, why: &str) -> Result<T, Fault> {
    Err((key, Refusal::new(why)))
}

impl Step {
    pub(super) fn topic(&self) -> Option<&'static str> {
        self.game.as_ref().map(|game| game.kind().name).or(self.question.as_ref().map(Question::topic))
    }

    /// Its game or question as it is written. Chance has no part in it, so that it can be checked once.
    pub(crate) fn exhibit(&self) -> Option<Exhibit> {
        let board = self.game.as_ref().map(|game| Exhibit::Board(game.deal(Seed(0))));
        board.or(self.question.clone().map(Exhibit::Question))
    }

    pub(super) fn check(&self) -> Result<Task, Fault> {
        if self.game.is_some() && self.question.is_some() {
            return fault("ask", "a step has a game or an ask, not both");
        }
        self.task(self.exhibit(), Seed(0))
    }

    pub(super) fn pose(&self, dice: &mut Dice) -> Task {
        let (seed, wants_a_win) = (dice.short_seed(), dice.chance(1, 2));
        let fresh = match self.exhibit().filter(|_| self.is_fresh) {
            Some(Exhibit::Board(pattern)) => {
                twin_of(&pattern, dice, |game| self.suits(game, wants_a_win)).map(Exhibit::Board)
            }
            Some(Exhibit::Question(pattern)) => Some(Exhibit::Question(pattern.like(dice))),
            None => None,
        };
        let task =
            fresh.and_then(|fresh| self.task(Some(fresh), seed).ok()).or_else(|| self.task(self.exhibit(), seed).ok());
        task.expect("every step has been checked")
    }

    /// Whether a fresh position cannot be got right by a habit or by any move at all.
    fn suits(&self, game: &Position, wants_a_win: bool) -> bool {
        let is_open = self.activity == "side" || self.starter == Starter::Choose;
        let is_right_side = !is_open || (game.value() > 0) == wants_a_win;
        is_right_side
            && self.task(Some(Exhibit::Board(game.clone())), Seed(0)).is_ok()
            && (self.activity != "move" || game.values().iter().any(|&(_, value)| value <= 0))
    }

    fn task(&self, exhibit: Option<Exhibit>, seed: Seed) -> Result<Task, Fault> {
        match (self.activity.as_str(), exhibit) {
            ("", _) => fault("do", "a step needs a do, like do = \"move\""),
            ("read", Some(Exhibit::Board(game))) => Ok(Task::Read(Some(Exhibit::Board(game.teaching(&self.idea))))),
            ("read", exhibit) => Ok(Task::Read(exhibit)),
            ("number" | "fill", Some(Exhibit::Question(question))) => {
                self.drill(question.drill(), Exhibit::Question(question))
            }
            ("steer", Some(Exhibit::Question(Question::Fusc(FuscQuestion::Index(place @ 2..))))) => {
                Ok(Task::Steer(place))
            }
            ("steer", _) => fault("do", "steer needs a fraction below 1/1 in the tree, like ask = \"fusc index 3/7\""),
            ("number" | "fill", _) => fault("do", "this step needs a question, like ask = \"fusc at 11\""),
            (_, Some(Exhibit::Board(game))) => self.on_a_board(game.teaching(&self.idea), seed),
            ("side" | "move" | "mark" | "win", _) => {
                fault("do", &format!("this step needs a game, like game = \"{}\"", GAMES[0].emblem))
            }
            (other, _) => {
                fault("do", &format!("{} is no step without a game; use read, number, fill or steer", quoted(other)))
            }
        }
    }

    fn on_a_board(&self, game: Position, seed: Seed) -> Result<Task, Fault> {
        let mut round = Round { seed, ..Round::at(History::new(game.clone())) };
        match (self.activity.as_str(), self.starter, game.value()) {
            ("side" | "move" | "win", _, 0) => fault("game", "nobody can win this game: best play is a tie"),
            ("side", ..) => Ok(Task::Side(round)),
            ("move", _, ..0) => fault("game", "there is no winning move: the position is lost"),
            ("move", ..) => Ok(Task::Move(round)),
            ("win", Starter::You, ..0) if self.difficulty == Difficulty::Perfect => {
                fault("game", "whoever starts has lost against perfect; add first = \"computer\"")
            }
            ("win", Starter::Computer, 1..) if self.difficulty == Difficulty::Perfect => {
                fault("first", "perfect wins this game if it starts; use first = \"you\"")
            }
            ("win", Starter::Random, _) => {
                fault("first", "a random starter may leave no way to win; use you, computer or choose")
            }
            ("win", starter, _) => {
                round.setup.difficulty = self.difficulty;
                round.you = if starter == Starter::Computer { Seat::Second } else { Seat::First };
                Ok(if starter == Starter::Choose { Task::Choose(round) } else { Task::Win(round) })
            }
            (name, ..) => self.drill(game.drill(name).map_err(|why| ("do", why))?, Exhibit::Board(game)),
        }
    }

    fn drill(&self, mut drill: Drill, exhibit: Exhibit) -> Result<Task, Fault> {
        for tile in &mut drill.tiles {
            tile.is_given |= self.known.is_some_and(|known| tile.size <= known);
        }
        let open = drill.open_tiles().count();
        match open {
            0 => fault("known", "that leaves nothing to do"),
            2.. if self.activity == "number" => fault("do", "this question has several answers; use do = \"fill\""),
            _ => Ok(Task::Drill(drill, exhibit)),
        }
    }
}
