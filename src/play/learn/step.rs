//! A lesson's [`Step`], as its file describes it, and the [`Task`] that is made from it for the learner to do.

use serde_json::json;

use super::{fusc::FuscQuestion, own_question::OwnQuestion, question::Question};
use crate::{
    games::GAMES,
    math::dice::{Dice, Purpose, Seed},
    play::{
        history::History,
        opponent::{Difficulty, Levels, can_be_beaten},
        progress::StepId,
        puzzle::{has_move_that_fails_to_win, twin_of},
        round::Round,
    },
    rules::{Detail, Drill, Position, Seat, Variant},
    text::{joined, quoted, words},
};

const SEEDS_TRIED_FOR_VARIETY: u64 = 24;

words! {
    /// Who moves first in a step that is a whole game. `Choose` leaves that to the learner.
    pub(crate) enum Starter { You = "you", Computer = "computer", Random = "random", Choose = "choose" }
}

pub(crate) struct Step {
    /// What answers to the step are saved under.
    pub(crate) id: StepId,
    /// What the learner does, such as `move` or `win`. In the file its key is `do`.
    pub(crate) activity: String,
    pub(super) game: Option<Variant>,
    pub(super) question: Option<Question>,
    /// The `answer` and the `choices` of a step whose activity is `question`.
    pub(super) own_question: OwnQuestion,
    /// The text that introduces the step.
    pub(crate) say: String,
    /// The text that takes the place of `say` on a worksheet. In the file its key is `print`.
    pub(crate) printed_text: Option<String>,
    /// The first help that the learner gets on asking.
    pub(super) nudge: Option<String>,
    /// The text that follows a right answer.
    pub(crate) then: String,
    /// Whether the coach's explanation is shown from the start.
    pub(super) is_coached: bool,
    /// Whether the game's rules are shown with the step's text. They are not if that text states them itself.
    pub(super) shows_rules: bool,
    /// The id of the built-in lesson whose reasons the coach gives, wherever they are true.
    pub(super) idea: String,
    /// Whether the game or question is only a pattern, from which a similar one is made each time.
    pub(super) is_fresh: bool,
    /// A drill's tiles up to this size are filled in already.
    pub(super) known: Option<u64>,
    pub(super) difficulty: Difficulty,
    pub(super) starter: Starter,
}

/// What a step shows: a game's board, or the picture that goes with an explorer's question.
#[derive(Clone)]
pub(crate) enum Exhibit {
    Board(Position),
    Question(Question),
}

impl Exhibit {
    /// The same exhibit, which the coach explains by this lesson's idea.
    fn teaching(self, idea: &str) -> Self {
        match self {
            Self::Board(game) => Self::Board(game.teaching(idea)),
            Self::Question(_) => self,
        }
    }
}

/// What the learner has to do in a step.
#[derive(Clone)]
pub(crate) enum Task {
    /// Read the text, and go on.
    Read(Option<Exhibit>),
    /// Say whether the first or the second player wins.
    Side(Round),
    /// Find a winning move.
    Move(Round),
    /// Choose whether to go first or second. The task then becomes [`Task::Win`].
    Choose(Round),
    /// Win a game against the computer.
    Win(Round),
    /// Mark tiles, or fill them in.
    Drill(Drill, Exhibit),
    /// Give the turns that lead down the tree of fractions to the one at this place.
    Steer(u64),
    /// Answer the question that the step's own text asks.
    Answer(OwnQuestion, Option<Exhibit>),
}

/// Why no task can be made from a step.
#[derive(Debug)]
pub(super) struct StepError {
    /// The key in the file that is to blame.
    pub(super) key: &'static str,
    pub(super) why: String,
}

fn blame(key: &'static str, why: impl ToString) -> StepError {
    StepError { key, why: why.to_string() }
}

impl Step {
    /// The command of the game or the explorer that the step is about.
    pub(super) fn topic(&self) -> Option<&'static str> {
        match &self.game {
            Some(variant) => Some(variant.kind().name),
            None => self.question.as_ref().map(Question::topic),
        }
    }

    /// Whether the learner has to do more than read.
    pub(crate) fn takes_an_answer(&self) -> bool {
        self.activity != "read"
    }

    /// Whether the answer is kept for the teacher, instead of being right or wrong.
    pub(crate) fn is_written(&self) -> bool {
        self.activity == "question" && self.own_question.is_written()
    }

    /// A question such as "Why?", with nothing of its own to show, means nothing without the step before it.
    pub(crate) fn is_about_the_step_before(&self) -> bool {
        self.is_written() && self.game.is_none() && self.question.is_none()
    }

    /// Everything that decides what the step asks and what is right. `ask` is that key's text in the file.
    ///
    /// The step's saved id is made from this, so what goes into it must never change.
    pub(super) fn substance(&self, ask: &str) -> String {
        let question = if self.activity == "question" { self.say.as_str() } else { "" };
        let OwnQuestion { accepted, choices } = &self.own_question;
        let ask = joined(ask.to_lowercase().split_whitespace(), " ");
        let opponent = [self.difficulty.word(), self.starter.word()];
        let substance =
            json!([self.activity, self.game, ask, question, accepted, choices, self.is_fresh, self.known, opponent]);
        substance.to_string()
    }

    /// The step's game or question as the file has it. The seed is fixed, so that checking the step once is enough.
    pub(crate) fn exhibit(&self) -> Option<Exhibit> {
        match &self.game {
            Some(variant) => Some(Exhibit::Board(variant.deal(Seed(0)))),
            None => self.question.clone().map(Exhibit::Question),
        }
    }

    /// Checks that the step can be posed, and that it can be got right.
    pub(super) fn check(&self) -> Result<(), StepError> {
        if self.game.is_some() && self.question.is_some() {
            return Err(blame("ask", "a step has a game or an ask, not both"));
        }
        self.check_own_question()?;
        self.task(self.exhibit(), Seed(0), Detail::Answers)?;
        Ok(())
    }

    fn check_own_question(&self) -> Result<(), StepError> {
        let question = &self.own_question;
        if self.activity != "question" {
            if !question.accepted.is_empty() {
                return Err(blame(
                    "answer",
                    "the program works out this step's answer; for your own, use do = \"question\"",
                ));
            }
            if !question.choices.is_empty() {
                return Err(blame("choices", "only a step with do = \"question\" has choices"));
            }
            return Ok(());
        }
        if self.say.is_empty() {
            return Err(blame("say", "a question needs its words, like say = \"How many are left?\""));
        }
        if self.is_fresh && !question.is_written() {
            return Err(blame(
                "fresh",
                "a question with an answer cannot be fresh, because the answer would not change",
            ));
        }
        question.check_choices().map_err(|why| blame("choices", why))?;
        question.check_answers().map_err(|why| blame("answer", why))
    }

    /// Whether this is a game in which the computer, at these levels, would never make the mistake that it must.
    pub(super) fn is_hopeless(&self, levels: &Levels) -> bool {
        match self.task(self.exhibit(), Seed(0), Detail::Answers) {
            Ok(Task::Win(round)) => !can_be_beaten(round.game(), round.you, levels.sight(self.difficulty)),
            _ => false,
        }
    }

    /// Whether different seeds give a fresh step different games or questions.
    pub(super) fn can_vary(&self) -> bool {
        let mut first_seen = None;
        let mut failures = 0;
        for seed in 0..SEEDS_TRIED_FOR_VARIETY {
            let fresh = self.fresh_exhibit(seed % 2 == 0, &mut Seed(seed).dice(Purpose::Puzzle));
            failures += usize::from(fresh.is_none());
            let seen = match fresh.or_else(|| self.exhibit()) {
                Some(Exhibit::Board(game)) => game.variant().to_string(),
                Some(Exhibit::Question(question)) => question.drill().question,
                None => return false,
            };
            if *first_seen.get_or_insert(seen.clone()) != seen {
                return true;
            }
            // A failure takes hundreds of tries. One for each side shows that there is nothing to find.
            if failures == 2 {
                break;
            }
        }
        false
    }

    /// Makes the step's task. If no fresh game or question can be found, a fresh step uses the one in the file.
    pub(super) fn pose(&self, dice: &mut Dice) -> Task {
        // Every step makes both throws, even if it needs neither. What a seed means depends on that.
        let seed = dice.short_seed();
        let first_should_win = dice.chance(1, 2);
        if self.is_fresh
            && let Some(exhibit) = self.fresh_exhibit_for_either_side(first_should_win, dice)
            && let Ok(task) = self.task(Some(exhibit), seed, Detail::Reasons)
        {
            return task;
        }
        self.task(self.exhibit(), seed, Detail::Reasons).expect("every step has been checked")
    }

    /// Some games are always won by the same side, such as an even line of coins. They too should be fresh each time.
    fn fresh_exhibit_for_either_side(&self, first_should_win: bool, dice: &mut Dice) -> Option<Exhibit> {
        self.fresh_exhibit(first_should_win, dice).or_else(|| self.fresh_exhibit(!first_should_win, dice))
    }

    fn fresh_exhibit(&self, first_should_win: bool, dice: &mut Dice) -> Option<Exhibit> {
        match self.exhibit()? {
            Exhibit::Board(pattern) => {
                // A user's own step may go beyond the built-in lesson whose idea it borrows.
                let keeps_to_the_lesson = pattern.suits_lesson(&self.idea);
                let is_suitable = |game: &Position| {
                    (!keeps_to_the_lesson || game.suits_lesson(&self.idea)) && self.is_fair_test(game, first_should_win)
                };
                twin_of(&pattern, dice, is_suitable).map(Exhibit::Board)
            }
            Exhibit::Question(pattern) => Some(Exhibit::Question(pattern.like(dice))),
        }
    }

    /// Whether `game` makes a task that cannot be got right by always choosing the same side, or by any move at all.
    fn is_fair_test(&self, game: &Position, first_should_win: bool) -> bool {
        let learner_chooses_side = self.activity == "side" || self.starter == Starter::Choose;
        if learner_chooses_side && (game.value() > 0) != first_should_win {
            return false;
        }
        if self.task(Some(Exhibit::Board(game.clone())), Seed(0), Detail::Answers).is_err() {
            return false;
        }
        self.activity != "move" || has_move_that_fails_to_win(game)
    }

    /// `seed` decides the computer's moves, if the task has any.
    fn task(&self, exhibit: Option<Exhibit>, seed: Seed, detail: Detail) -> Result<Task, StepError> {
        match (self.activity.as_str(), exhibit) {
            ("", _) => Err(blame("do", "a step needs a do, like do = \"move\"")),

            ("read", exhibit) => Ok(Task::Read(exhibit.map(|exhibit| exhibit.teaching(&self.idea)))),
            ("question", exhibit) => {
                Ok(Task::Answer(self.own_question.clone(), exhibit.map(|exhibit| exhibit.teaching(&self.idea))))
            }

            ("number" | "fill", Some(Exhibit::Question(question))) => {
                self.drill_task(question.drill(), Exhibit::Question(question))
            }
            ("number" | "fill", _) => Err(blame("do", "this step needs a question, like ask = \"fusc at 11\"")),

            ("steer", Some(Exhibit::Question(Question::Fusc(FuscQuestion::Index(place))))) if place > 1 => {
                Ok(Task::Steer(place))
            }
            ("steer", _) => {
                Err(blame("do", "steer needs a fraction below 1/1 in the tree, like ask = \"fusc index 3/7\""))
            }

            (_, Some(Exhibit::Board(game))) => self.board_task(game.teaching(&self.idea), seed, detail),
            ("side" | "move" | "mark" | "win", _) => {
                Err(blame("do", format!("this step needs a game, like game = \"{}\"", GAMES[0].emblem)))
            }
            (other, _) => {
                let why =
                    format!("{} is no step without a game; use read, question, number, fill or steer", quoted(other));
                Err(blame("do", why))
            }
        }
    }

    fn board_task(&self, game: Position, seed: Seed, detail: Detail) -> Result<Task, StepError> {
        let value = game.value();
        let round = Round { seed, ..Round::at(History::new(game.clone())) };
        match self.activity.as_str() {
            "side" | "move" | "win" if value == 0 => Err(blame("game", "nobody can win this game: best play is a tie")),
            "side" => Ok(Task::Side(round)),
            "move" if value < 0 => Err(blame("game", "there is no winning move: the position is lost")),
            "move" => Ok(Task::Move(round)),
            "win" => self.win_task(round),
            drill_name => {
                let drill = game.drill(drill_name, detail).map_err(|why| blame("do", why))?;
                self.drill_task(drill, Exhibit::Board(game))
            }
        }
    }

    fn win_task(&self, mut round: Round) -> Result<Task, StepError> {
        let starter_wins = round.game().value() > 0;
        let is_against_perfect = self.difficulty == Difficulty::Perfect;
        round.setup.difficulty = self.difficulty;
        round.you = if self.starter == Starter::Computer { Seat::Second } else { Seat::First };
        match self.starter {
            Starter::You if is_against_perfect && !starter_wins => {
                Err(blame("game", "whoever starts has lost against perfect; add first = \"computer\""))
            }
            Starter::Computer if is_against_perfect && starter_wins => {
                Err(blame("first", "perfect wins this game if it starts; use first = \"you\""))
            }
            Starter::Random => {
                Err(blame("first", "a random starter may leave no way to win; use you, computer or choose"))
            }
            Starter::You | Starter::Computer if !can_be_beaten(round.game(), round.you, 0) => {
                Err(blame("game", "the learner cannot play this game to a win, however badly the computer plays"))
            }
            Starter::You | Starter::Computer => Ok(Task::Win(round)),
            Starter::Choose => Ok(Task::Choose(round)),
        }
    }

    fn drill_task(&self, mut drill: Drill, exhibit: Exhibit) -> Result<Task, StepError> {
        if let Some(known) = self.known {
            for tile in &mut drill.tiles {
                tile.is_given |= tile.size <= known;
            }
        }
        let open_tiles = drill.open_tiles().count();
        if open_tiles == 0 {
            return Err(blame("known", "that leaves nothing to do"));
        }
        if open_tiles > 1 && self.activity == "number" {
            return Err(blame("do", "this question has several answers; use do = \"fill\""));
        }
        Ok(Task::Drill(drill, exhibit))
    }
}
