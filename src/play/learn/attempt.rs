//! A learner's way through a lesson. The screen and the plain dialogue both answer it in typed words.

use std::{fmt::Display, iter, sync::Arc};

use jiff::civil::Date;

use super::{
    course::Lesson,
    fusc::{fraction_at, place_after, turns_to},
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
    rules::{Position, Seat},
    text::{Refusal, capitalised, refuse},
};

/// The degrees of help. The nudge is free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Help {
    None,
    Nudge,
    Drawing,
    Answer,
}

/// What shows an answer to be wrong.
pub(crate) enum Refutation {
    /// The rest of the game, still to be stepped through.
    PlayedOut(Round),
    /// A lost game, and the moment that decided it.
    Lost(TurningPoint),
    Tile(usize),
    Words,
}

pub(crate) enum Reply {
    Right(String),
    NotYet(String, Box<Refutation>),
    PlayOn,
}

fn not_yet(why: impl Display, refutation: Refutation) -> Reply {
    Reply::NotYet(format!("Not yet. {why}"), Box::new(refutation))
}

pub(crate) struct Attempt {
    pub(crate) lesson: Arc<Lesson>,
    pub(crate) reached: Bookmark,
    pub(crate) task: Task,
    pub(crate) help: Help,
    /// The task as it was set, to be asked again.
    posed: Task,
    dice: Dice,
    /// For the ids of its games, which a seed must not repeat.
    ids: Dice,
    levels: Levels,
    changes: Vec<Change>,
    finished_games: Vec<Round>,
}

impl Attempt {
    /// Goes on from where the lesson was left.
    pub(crate) fn new(lesson: Arc<Lesson>, progress: &Progress, levels: Levels, seeds: [Seed; 2]) -> Self {
        let bookmark = progress.bookmark(&lesson.key).filter(|reached| reached.step < lesson.steps.len());
        Self::starting_at(lesson, bookmark.unwrap_or_default(), levels, seeds)
    }

    /// The first seed chooses the fresh positions, and the second tells this attempt from every other.
    pub(crate) fn starting_at(lesson: Arc<Lesson>, reached: Bookmark, levels: Levels, [seed, id]: [Seed; 2]) -> Self {
        let ids = id.dice(Purpose::Series);
        let (task, dice, changes) = (Task::Read(None), seed.dice(Purpose::Puzzle), Vec::new());
        let mut attempt = Self {
            lesson,
            reached,
            posed: task.clone(),
            task,
            help: Help::None,
            dice,
            ids,
            levels,
            changes,
            finished_games: Vec::new(),
        };
        attempt.pose();
        attempt
    }

    fn pose(&mut self) {
        self.posed = Arc::clone(&self.lesson).steps[self.reached.step % self.lesson.steps.len()].pose(&mut self.dice);
        if let Task::Win(round) | Task::Choose(round) = &mut self.posed {
            round.id = self.ids.seed();
        }
        (self.task, self.help) = (self.posed.clone(), Help::None);
    }

    pub(crate) fn step(&self) -> &Step {
        &self.lesson.steps[self.reached.step % self.lesson.steps.len()]
    }

    pub(crate) fn is_coached(&self) -> bool {
        self.step().is_coached || self.help >= Help::Drawing
    }

    pub(crate) fn round(&self) -> Option<&Round> {
        match &self.task {
            Task::Side(round) | Task::Move(round) | Task::Choose(round) | Task::Win(round) => Some(round),
            _ => None,
        }
    }

    /// The game that the step is about, as it now stands.
    pub(crate) fn game(&self) -> Option<&Position> {
        match &self.task {
            Task::Read(Some(Exhibit::Board(game))) | Task::Drill(_, Exhibit::Board(game)) => Some(game),
            _ => self.round().map(Round::game),
        }
    }

    /// What is asked, whatever the step says.
    pub(crate) fn question(&self) -> String {
        match &self.task {
            Task::Read(_) => "Press Enter to go on.".into(),
            Task::Side(_) | Task::Choose(_) => "Will you go first or second?".into(),
            Task::Move(round) => format!("Find a winning move. {}", round.game().question()),
            Task::Win(round) => format!("{}. {}", round.status(), round.game().question()),
            Task::Drill(drill, _) => drill.question.clone(),
            &Task::Steer(place) => format!("Which turns, L and R, lead from 1/1 to {}?", fraction_at(place)),
        }
    }

    /// A right answer, as it is typed.
    pub(crate) fn solution(&self) -> String {
        match &self.task {
            Task::Read(_) => String::new(),
            Task::Side(round) | Task::Choose(round) => if round.game().value() > 0 { "first" } else { "second" }.into(),
            Task::Move(round) | Task::Win(round) => {
                round.hint().map(|best| round.game().notation(best)).unwrap_or_default()
            }
            Task::Drill(drill, _) => drill.written(&drill.answers()),
            &Task::Steer(place) => turns_to(place),
        }
    }

    /// An answer that cannot be read, or an illegal move, is refused and costs nothing.
    pub(crate) fn answer(&mut self, typed: &str) -> Result<Reply, Refusal> {
        let reply = match &mut self.task {
            Task::Read(_) => Reply::Right(String::new()),
            Task::Side(round) => {
                round.you = seat(typed)?;
                match standing(round.game(), round.you) {
                    1.. => Reply::Right("Right.".into()),
                    _ => not_yet("From that side, even your best tries lose.", played_out(round, &self.levels)),
                }
            }
            Task::Choose(round) => {
                self.task = Task::Win(Round { you: seat(typed)?, ..round.clone() });
                Reply::PlayOn
            }
            Task::Move(round) => {
                let game = round.game().clone();
                let chosen = game.parse_move(typed)?;
                round.history.play(chosen)?;
                match standing(round.game(), round.you) {
                    1.. => Reply::Right("Right.".into()),
                    _ => not_yet(
                        format!("{} lets the win go.", capitalised(&game.doing(chosen))),
                        played_out(round, &self.levels),
                    ),
                }
            }
            Task::Win(round) => {
                round.history.play(round.game().parse_move(typed)?)?;
                self.judge_game()
            }
            Task::Drill(drill, _) => match drill.first_wrong(&drill.read(typed)?) {
                None => Reply::Right("Right.".into()),
                Some(tile) => not_yet(&drill.tiles[tile].why, Refutation::Tile(tile)),
            },
            Task::Steer(wanted) => match place_after(typed)? {
                place if place == *wanted => Reply::Right("Right.".into()),
                place => not_yet(astray(place, *wanted), Refutation::Words),
            },
        };
        Ok(self.record_reply(reply))
    }

    pub(crate) fn awaits_computer(&self) -> bool {
        matches!(&self.task, Task::Win(round) if round.awaits_computer())
    }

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
        let Some(round) = self.round().filter(|round| round.is_over()) else { return Reply::PlayOn };
        let round = Round { helped: self.is_coached(), ..round.clone() };
        let reply = if standing(round.game(), round.you) > 0 {
            Reply::Right("Right: that is a win.".into())
        } else {
            let point = TurningPoint::of(&round);
            not_yet(point.words.clone(), Refutation::Lost(point))
        };
        self.finished_games.push(round);
        reply
    }

    /// Keeps the progress that a reply means, and adds the step's own last word.
    fn record_reply(&mut self, reply: Reply) -> Reply {
        match reply {
            Reply::Right(words) => {
                self.save(self.reached.step + 1);
                Reply::Right(format!("{words} {}", self.step().then).trim().into())
            }
            Reply::NotYet(..) if self.step().is_fresh => {
                self.lose_the_second_star();
                reply
            }
            _ => reply,
        }
    }

    fn save(&mut self, step: usize) {
        let lesson = self.lesson.key.clone();
        match step {
            _ if self.lesson.is_endless => {}
            _ if step < self.lesson.steps.len() => {
                self.changes.push(Change::Step { lesson, reached: Bookmark { step, ..self.reached } })
            }
            _ => self.changes.push(Change::Lesson { lesson, stars: self.stars() }),
        }
    }

    fn lose_the_second_star(&mut self) {
        self.reached.helped = true;
        self.save(self.reached.step);
    }

    pub(crate) fn stars(&self) -> u8 {
        if self.reached.helped { 1 } else { MOST_STARS }
    }

    /// After a wrong answer. A game is dealt anew, so that a fresh one cannot be won from memory.
    pub(crate) fn ask_again(&mut self) {
        match self.task {
            Task::Win(_) => self.pose(),
            _ => self.task = self.posed.clone(),
        }
    }

    /// After a right answer. Returns whether there is another step.
    pub(crate) fn advance(&mut self) -> bool {
        let has_more = self.lesson.is_endless || self.reached.step + 1 < self.lesson.steps.len();
        if has_more {
            self.reached.step += 1;
            self.pose();
        }
        has_more
    }

    /// The next degree of help, in words. `entries` are what the learner has filled in so far.
    pub(crate) fn more_help(&mut self, entries: &[String]) -> String {
        if self.help == Help::None {
            self.help = Help::Nudge;
            let is_at_stake = !self.reached.helped && !self.lesson.is_endless;
            let warning = if is_at_stake { " More than this counts as help, and costs the second star." } else { "" };
            return format!("{}{warning}", self.step().nudge.as_deref().unwrap_or(self.usual_nudge()));
        }
        self.lose_the_second_star();
        self.help = if self.is_coached() { Help::Answer } else { Help::Drawing };
        match (self.help, &self.task) {
            (Help::Drawing, Task::Drill(drill, _)) => {
                let why = drill.first_wrong(entries).map(|tile| drill.tiles[tile].why.clone());
                why.unwrap_or("Nothing is wrong with what you have.".into())
            }
            (Help::Drawing, &Task::Steer(place)) => {
                format!("Work upward: {} hangs under {}.", fraction_at(place), fraction_at(place / 2))
            }
            (Help::Drawing, _) => {
                self.game().and_then(|game| game.analysis().explanation.reasons.first().cloned()).unwrap_or_default()
            }
            (_, Task::Move(round) | Task::Win(round)) => {
                round.hint().map(|best| round.hint_words(best)).unwrap_or_default()
            }
            _ => format!("The answer is {}.", self.solution()),
        }
    }

    fn usual_nudge(&self) -> &'static str {
        match &self.task {
            Task::Side(_) | Task::Choose(_) => "Would you be glad to leave this for your opponent? If so, go second.",
            Task::Move(_) | Task::Win(_) => "What would you like to leave for your opponent?",
            Task::Drill(drill, _) if !drill.positions.is_empty() => {
                "Start from the smallest, and see where its moves lead."
            }
            Task::Steer(_) => "A turn to the left makes the bottom larger, and one to the right the top.",
            Task::Drill(..) | Task::Read(_) => "Do one at a time, from the left.",
        }
    }

    pub(crate) fn take_changes(&mut self, today: Date) -> Vec<Change> {
        let games = self.finished_games.drain(..).filter_map(|round| Change::from_round(&round, today));
        games.chain(self.changes.drain(..)).collect()
    }
}

fn seat(typed: &str) -> Result<Seat, Refusal> {
    match typed.trim().to_lowercase().as_str() {
        "first" | "1st" | "1" | "f" => Ok(Seat::First),
        "second" | "2nd" | "2" | "s" => Ok(Seat::Second),
        _ => refuse!("type first or second"),
    }
}

/// Best play by both from here to the end.
fn played_out(round: &Round, levels: &Levels) -> Refutation {
    let mut rest = round.clone();
    while rest.computer_move(levels).is_some_and(|best| rest.history.play(best).is_ok()) {}
    rest.history.seek(round.history.at());
    Refutation::PlayedOut(rest)
}

fn astray(place: u64, wanted: u64) -> String {
    let is_on_the_way = |place: u64| wanted >> wanted.ilog2().saturating_sub(place.ilog2()) == place;
    let last_good =
        iter::successors(Some(place), |place| Some(place / 2)).find(|&place| is_on_the_way(place)).unwrap_or(1);
    let advice = match last_good {
        _ if last_good == place => "It is on the way: go further down.".into(),
        _ if last_good == wanted => "You went past it.".into(),
        _ => format!("You left the way at {}.", fraction_at(last_good)),
    };
    format!("That is {}, not {}. {advice}", fraction_at(place), fraction_at(wanted))
}
