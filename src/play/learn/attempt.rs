//! One learner's attempt at a lesson: it poses each step, judges the answers, and notes the progress to be saved.
//!
//! Answers arrive as typed text, from the lesson screen and from the plain dialogue alike.

use std::sync::Arc;

use jiff::civil::Date;

use super::{
    course::Lesson,
    fusc::{fraction_at, top_of_the_tree, turns_to},
    help::Help,
    judge::{Refutation, Reply, is_winning, judge_drill, judge_move, judge_side, judge_turns, parse_seat},
    step::{Exhibit, Step, Task},
};
use crate::{
    math::dice::{Dice, Purpose, Seed},
    play::{
        opponent::{Difficulty, Levels},
        progress::{Bookmark, Change, LessonRecord, MOST_STARS, Progress, StepRecord},
        review::TurningPoint,
        round::Round,
    },
    rules::Position,
    text::{Refusal, quoted},
};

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
    /// How the steps went before this attempt.
    earlier: LessonRecord,
    unsaved_changes: Vec<Change>,
    unsaved_games: Vec<Round>,
}

impl Attempt {
    /// Starts from the step at which the lesson was left, or from an earlier one that has since been rewritten.
    pub(crate) fn new(lesson: Arc<Lesson>, progress: &Progress, levels: Levels, seeds: [Seed; 2]) -> Self {
        let record = progress.answers(&lesson.key).cloned().unwrap_or(LessonRecord::WITH_GAPS);
        let bookmark = progress.bookmark(&lesson.key).filter(|reached| reached.step < lesson.steps.len());
        let mut reached = bookmark.unwrap_or_default();
        if let Some(step) = lesson.first_step_not_passed(&record) {
            reached.step = reached.step.min(step);
        }
        Self { earlier: record, ..Self::starting_at(lesson, reached, levels, seeds) }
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
            earlier: LessonRecord::default(),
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
            Task::Answer(question, _) => question.right_answers().first().copied().cloned().unwrap_or_default(),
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
                if question.is_written() {
                    self.keep_written(answer)
                } else if question.accepts(&answer) {
                    Reply::right()
                } else {
                    self.keep_mistake(answer)
                }
            }
        };
        Ok(self.record_reply(reply))
    }

    fn keep_mistake(&mut self, answer: String) -> Reply {
        let reply = Reply::not_yet(format!("The answer is not {}.", quoted(&answer)), Refutation::Words);
        self.record_in_step(StepRecord { right: Some(false), mistake: Some(answer), ..StepRecord::default() });
        reply
    }

    fn keep_written(&mut self, answer: String) -> Reply {
        // By now the learner may have read the step's closing text, which can give the answer away.
        if self.earlier.has_passed(&self.step().id) {
            return Reply::Right("Your teacher gets the answer that you gave the first time.".into());
        }
        self.record_in_step(StepRecord { passed: true, written: Some(answer), ..StepRecord::default() });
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
            Reply::Right(_) => self.record_verdict(true),
            Reply::NotYet(..) => self.record_verdict(false),
            // This is noted before the game ends, so that leaving it does not hide the slip.
            Reply::PlayOn if self.is_lost_for_good() => self.record_verdict(false),
            Reply::PlayOn => {}
        }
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

    fn is_lost_for_good(&self) -> bool {
        self.round().is_some_and(|round| round.setup.difficulty == Difficulty::Perfect && !is_winning(round))
    }

    fn record_verdict(&mut self, is_right: bool) {
        if !self.step().is_written() {
            self.record_in_step(StepRecord { right: Some(is_right), passed: is_right, ..StepRecord::default() });
        }
    }

    /// Notes something that has happened in the current step, for the teacher.
    pub(super) fn record_in_step(&mut self, happened: StepRecord) {
        if self.lesson.is_endless {
            return;
        }
        // A step that is only read still begins the lesson's record, which shows that the record has no gaps.
        let mut record = LessonRecord::default();
        if self.step().takes_an_answer() {
            record.steps.insert(self.step().id.clone(), happened);
        }
        self.unsaved_changes.push(Change::Answers { lesson: self.lesson.key.clone(), record });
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
