//! One learner's attempt at a lesson: it poses each step, judges the answers, and notes the progress to be saved.
//!
//! Answers arrive as typed text, from the lesson screen and from the plain dialogue alike.

use std::{fmt::Display, sync::Arc};

use jiff::civil::Date;

use super::{
    course::Lesson,
    fusc::{explain_wrong_turns, fraction_at, place_after, top_of_the_tree, turns_to},
    help::Help,
    own_question::OwnQuestion,
    step::{Exhibit, Step, Task},
};
use crate::{
    math::dice::{Dice, Purpose, Seed},
    play::{
        opponent::Levels,
        progress::{Bookmark, Change, MOST_STARS, Progress},
        review::{TurningPoint, standing},
        round::Round,
    },
    rules::{Drill, Move, Position, Seat},
    text::{Refusal, capitalised, quoted, refuse},
};

/// The verdict on an answer.
pub(crate) enum Reply {
    /// The step is done. The text is what to tell the learner.
    Right(String),
    /// The answer is wrong. The text says why, and the refutation shows it.
    NotYet(String, Box<Refutation>),
    /// There is no verdict yet, because the step is a game that is still going on.
    PlayOn,
}

impl Reply {
    fn right() -> Self {
        Self::Right("Right.".into())
    }

    fn not_yet(why: impl Display, refutation: Refutation) -> Self {
        Self::NotYet(format!("Not yet. {why}"), Box::new(refutation))
    }
}

/// What shows an answer to be wrong.
pub(crate) enum Refutation {
    /// The rest of the game with best play. Its moves are undone, so that they can be shown one at a time.
    PlayedOut(Round),
    /// The point at which a lost game was decided.
    Lost(TurningPoint),
    /// The index of a drill's first wrong tile.
    Tile(usize),
    /// There is nothing to show beyond the reply's text.
    Words,
}

pub(crate) struct Attempt {
    pub(crate) lesson: Arc<Lesson>,
    pub(crate) reached: Bookmark,
    /// The current task, with any moves that have been made in it.
    pub(crate) task: Task,
    pub(crate) help: Help,
    /// The current task as it was first posed, so that it can be asked again.
    posed: Task,
    /// Chooses the fresh positions.
    dice: Dice,
    /// Gives each game its id. These dice have a seed of their own, so that repeating a seed does not repeat the ids.
    id_dice: Dice,
    levels: Levels,
    unsaved_changes: Vec<Change>,
    unsaved_games: Vec<Round>,
}

impl Attempt {
    /// Starts from the step at which the lesson was left.
    pub(crate) fn new(lesson: Arc<Lesson>, progress: &Progress, levels: Levels, seeds: [Seed; 2]) -> Self {
        let bookmark = progress.bookmark(&lesson.key).filter(|reached| reached.step < lesson.steps.len());
        Self::starting_at(lesson, bookmark.unwrap_or_default(), levels, seeds)
    }

    /// The first seed chooses the fresh positions, and the second tells this attempt from every other.
    pub(crate) fn starting_at(lesson: Arc<Lesson>, reached: Bookmark, levels: Levels, [seed, id]: [Seed; 2]) -> Self {
        let mut attempt = Self {
            lesson,
            reached,
            task: Task::Read(None),
            help: Help::None,
            posed: Task::Read(None),
            dice: seed.dice(Purpose::Puzzle),
            id_dice: id.dice(Purpose::Series),
            levels,
            unsaved_changes: Vec::new(),
            unsaved_games: Vec::new(),
        };
        attempt.pose();
        attempt
    }

    /// Makes a new task from the current step.
    fn pose(&mut self) {
        let mut task = self.lesson.step(self.reached.step).pose(&mut self.dice);
        if let Task::Win(round) | Task::Choose(round) = &mut task {
            round.id = self.id_dice.seed();
        }
        self.posed = task.clone();
        self.task = task;
        self.help = Help::None;
    }

    pub(crate) fn step(&self) -> &Step {
        self.lesson.step(self.reached.step)
    }

    /// Whether the coach's explanation is shown, because the step says so or because the learner asked for it.
    pub(crate) fn is_coached(&self) -> bool {
        self.step().is_coached || self.help >= Help::Drawing
    }

    pub(crate) fn round(&self) -> Option<&Round> {
        match &self.task {
            Task::Side(round) | Task::Move(round) | Task::Choose(round) | Task::Win(round) => Some(round),
            Task::Read(_) | Task::Drill(..) | Task::Steer(_) | Task::Answer(..) => None,
        }
    }

    /// What the step shows to be looked at, as opposed to played on.
    pub(crate) fn exhibit(&self) -> Option<&Exhibit> {
        match &self.task {
            Task::Read(exhibit) | Task::Answer(_, exhibit) => exhibit.as_ref(),
            Task::Drill(_, exhibit) => Some(exhibit),
            _ => None,
        }
    }

    /// Says in words what the screen draws beside a question about an explorer.
    pub(crate) fn background(&self) -> Option<String> {
        match (&self.task, self.exhibit()) {
            (Task::Steer(_), _) => Some(top_of_the_tree()),
            (_, Some(Exhibit::Question(question))) => question.background(),
            _ => None,
        }
    }

    /// The current position of the game that the step is about, if it is about one.
    pub(crate) fn game(&self) -> Option<&Position> {
        match self.exhibit() {
            Some(Exhibit::Board(game)) => Some(game),
            _ => self.round().map(Round::game),
        }
    }

    /// The rules of the step's game, unless the step states them itself.
    pub(crate) fn rules(&self) -> Option<String> {
        self.game().filter(|_| self.step().shows_rules).map(|game| game.rules())
    }

    /// What a screen says about the task, if the step has no text of its own.
    pub(crate) fn instruction(&self) -> String {
        match &self.task {
            Task::Move(_) => "Find a winning move.".into(),
            Task::Win(_) => "Beat the computer.".into(),
            Task::Drill(drill, _) => drill.instruction(),
            Task::Steer(place) => format!("Steer down the tree to {}.", fraction_at(*place)),
            Task::Read(_) | Task::Side(_) | Task::Choose(_) | Task::Answer(..) => self.question(),
        }
    }

    /// What the plain dialogue asks, apart from the step's own text.
    pub(crate) fn question(&self) -> String {
        match &self.task {
            Task::Read(_) => "Press Enter to go on.".into(),
            Task::Side(_) | Task::Choose(_) => "Will you go first or second?".into(),
            Task::Move(round) => format!("Find a winning move. {}", round.game().question()),
            Task::Win(round) => format!("{}. {}", round.status(), round.game().question()),
            Task::Drill(drill, _) => drill.question.clone(),
            Task::Steer(place) => format!("Which turns, L and R, lead from 1/1 to {}?", fraction_at(*place)),
            Task::Answer(question, _) => question.instruction().into(),
        }
    }

    /// A right answer, as the learner would type it.
    pub(crate) fn solution(&self) -> String {
        match &self.task {
            Task::Read(_) => String::new(),
            Task::Side(round) | Task::Choose(round) => {
                let side = if round.game().value() > 0 { "first" } else { "second" };
                side.into()
            }
            Task::Move(round) | Task::Win(round) => {
                round.hint().map(|best| round.game().notation(best)).unwrap_or_default()
            }
            Task::Drill(drill, _) => drill.written(&drill.answers()),
            Task::Steer(place) => turns_to(*place),
            Task::Answer(question, _) => question.accepted.first().cloned().unwrap_or_default(),
        }
    }

    /// Judges an answer. One that cannot be read, or that is an illegal move, is refused and costs nothing.
    pub(crate) fn answer(&mut self, typed: &str) -> Result<Reply, Refusal> {
        let reply = match &mut self.task {
            Task::Read(_) => Reply::Right(String::new()),
            Task::Side(round) => judge_side(round, typed, &self.levels)?,
            Task::Move(round) => {
                let has_own_praise = !self.lesson.step(self.reached.step).then.is_empty();
                judge_move(round, typed, &self.levels, has_own_praise)?
            }
            Task::Choose(round) => {
                let you = parse_seat(typed)?;
                self.task = Task::Win(Round { you, ..round.clone() });
                Reply::PlayOn
            }
            Task::Win(round) => {
                round.history.parse_and_play(typed)?;
                self.judge_game()
            }
            Task::Drill(drill, _) => judge_drill(drill, typed)?,
            Task::Steer(target) => judge_turns(*target, typed)?,
            Task::Answer(question, _) => {
                let answer = question.read(typed)?;
                if question.is_written() { self.keep_written(answer) } else { judge_answer(question, &answer) }
            }
        };
        Ok(self.record_reply(reply))
    }

    fn keep_written(&mut self, _answer: String) -> Reply {
        Reply::Right("Your answer is kept for your teacher.".into())
    }

    pub(crate) fn awaits_computer(&self) -> bool {
        matches!(&self.task, Task::Win(round) if round.awaits_computer())
    }

    /// Makes the computer's move, and judges the game if that ends it.
    pub(crate) fn computer_moves(&mut self) -> Reply {
        if let Task::Win(round) = &mut self.task
            && let Some(chosen) = round.computer_move(&self.levels)
        {
            round.history.play(chosen).ok();
        }
        let reply = self.judge_game();
        self.record_reply(reply)
    }

    fn judge_game(&mut self) -> Reply {
        let round = match self.round() {
            Some(round) if round.is_over() => Round { helped: self.is_coached(), ..round.clone() },
            _ => return Reply::PlayOn,
        };
        let reply = if is_winning(&round) {
            Reply::Right("Right: that is a win.".into())
        } else {
            let turning_point = TurningPoint::of(&round);
            Reply::not_yet(turning_point.words.clone(), Refutation::Lost(turning_point))
        };
        self.unsaved_games.push(round);
        reply
    }

    /// Notes what a reply means for the learner's progress, and adds the step's closing text to a right one.
    fn record_reply(&mut self, reply: Reply) -> Reply {
        match reply {
            Reply::Right(words) => {
                self.record_steps_done(self.reached.step + 1);
                let words = format!("{words} {}", self.step().then);
                Reply::Right(words.trim().into())
            }
            Reply::NotYet(..) if self.step().is_fresh => {
                self.lose_the_second_star();
                reply
            }
            Reply::NotYet(..) | Reply::PlayOn => reply,
        }
    }

    fn record_steps_done(&mut self, steps_done: usize) {
        if self.lesson.is_endless {
            return;
        }
        let lesson = self.lesson.key.clone();
        let change = if steps_done < self.lesson.steps.len() {
            Change::Step { lesson, reached: Bookmark { step: steps_done, helped: self.reached.helped } }
        } else {
            Change::Lesson { lesson, stars: self.stars() }
        };
        self.unsaved_changes.push(change);
    }

    pub(super) fn lose_the_second_star(&mut self) {
        self.reached.helped = true;
        self.record_steps_done(self.reached.step);
    }

    /// The stars that finishing the lesson would earn.
    pub(crate) fn stars(&self) -> u8 {
        if self.reached.helped { 1 } else { MOST_STARS }
    }

    /// Resets the task after a wrong answer. A game is posed anew, so that a fresh one cannot be won from memory.
    pub(crate) fn ask_again(&mut self) {
        match self.task {
            Task::Win(_) => self.pose(),
            _ => self.task = self.posed.clone(),
        }
    }

    /// Goes on to the next step after a right answer. Returns `false` if there is none.
    pub(crate) fn advance(&mut self) -> bool {
        let has_more = self.lesson.is_endless || self.reached.step + 1 < self.lesson.steps.len();
        if has_more {
            self.reached.step += 1;
            self.pose();
        }
        has_more
    }

    /// Hands over the changes to the learner's results since this was last called.
    pub(crate) fn take_changes(&mut self, today: Date) -> Vec<Change> {
        let games = self.unsaved_games.drain(..).filter_map(|round| Change::from_round(&round, today));
        games.chain(self.unsaved_changes.drain(..)).collect()
    }
}

fn judge_side(round: &mut Round, typed: &str, levels: &Levels) -> Result<Reply, Refusal> {
    round.you = parse_seat(typed)?;
    if is_winning(round) {
        return Ok(Reply::right());
    }
    Ok(Reply::not_yet("With that choice you lose, even if you play your best.", played_out(round, levels)))
}

/// A step's own closing text can describe only one move, so it stands alone only where just one move wins.
fn judge_move(round: &mut Round, typed: &str, levels: &Levels, has_own_praise: bool) -> Result<Reply, Refusal> {
    let before = round.game().clone();
    let chosen = before.read_move(typed)?;
    round.history.play(chosen)?;
    if !is_winning(round) {
        let why = format!("{} throws the win away.", capitalised(&before.doing(chosen)));
        return Ok(Reply::not_yet(why, played_out(round, levels)));
    }
    if has_own_praise && !has_several_winning_moves(&before) {
        return Ok(Reply::right());
    }
    Ok(Reply::Right(praise(&before, chosen, round.game())))
}

pub(super) fn has_several_winning_moves(game: &Position) -> bool {
    game.values().iter().filter(|&&(_, value)| value > 0).count() > 1
}

/// Says why the move that was played wins, by explaining the position that it left.
fn praise(before: &Position, chosen: Move, after: &Position) -> String {
    let explanation = &after.analysis().explanation;
    // In a game with a score the coach has advice even for the loser, and that is no praise for this move.
    if after.is_over() || explanation.advice.is_some() {
        format!("Right. {} {}.", capitalised(&before.doing(chosen)), before.verdict(-after.value()))
    } else {
        format!("Right. {}", explanation.reasons.join(" "))
    }
}

fn judge_drill(drill: &Drill, typed: &str) -> Result<Reply, Refusal> {
    let entries = drill.read(typed)?;
    match drill.first_wrong(&entries) {
        None => Ok(Reply::right()),
        Some(tile) => Ok(Reply::not_yet(&drill.tiles[tile].why, Refutation::Tile(tile))),
    }
}

fn judge_turns(target: u64, typed: &str) -> Result<Reply, Refusal> {
    let reached = place_after(typed)?;
    if reached == target {
        return Ok(Reply::right());
    }
    Ok(Reply::not_yet(explain_wrong_turns(reached, target), Refutation::Words))
}

fn judge_answer(question: &OwnQuestion, answer: &str) -> Reply {
    if question.accepts(answer) {
        return Reply::right();
    }
    Reply::not_yet(format!("The answer is not {}.", quoted(answer)), Refutation::Words)
}

/// Whether the learner has won, or will win with best play.
fn is_winning(round: &Round) -> bool {
    standing(round.game(), round.you) > 0
}

fn parse_seat(typed: &str) -> Result<Seat, Refusal> {
    match typed.trim().to_lowercase().as_str() {
        "first" | "1st" | "1" | "f" => Ok(Seat::First),
        "second" | "2nd" | "2" | "s" => Ok(Seat::Second),
        _ => refuse!("type first or second"),
    }
}

/// Plays a copy of `round` to its end with best play by both sides, and rewinds it to where `round` stands.
fn played_out(round: &Round, levels: &Levels) -> Refutation {
    let mut rest = round.clone();
    while let Some(best) = rest.computer_move(levels) {
        if rest.history.play(best).is_err() {
            break;
        }
    }
    rest.history.seek(round.history.at());
    Refutation::PlayedOut(rest)
}
