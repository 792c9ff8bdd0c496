//! One step of a lesson as it is printed: its words, the space for the pupil's reply, and its line in the key.

use crate::{
    play::learn::{Attempt, Course, OwnQuestion, Task},
    rules::{Detail, Drill, MARKED, Position, Tile, Tiling},
    text::{all_of, capitalised, joined, one_of},
};

/// The key lists at most this many winning moves.
const MOST_MOVES_LISTED: usize = 12;

/// What the pupil writes on.
pub(super) enum ReplySpace {
    None,
    /// Boxes to tick for going first or second.
    Side,
    Move,
    /// The boxes of [`Self::Side`], and a line for the first move.
    SideAndMove,
    Tiles(Drill),
    Choices(Vec<String>),
    /// A line for a number or a word.
    Short,
    /// Several lines for an explanation.
    Long,
}

pub(super) struct Item {
    pub(super) number: usize,
    /// Whether it must be on the same page as the item before it.
    pub(super) follows_on: bool,
    /// The position to draw, or to work from.
    pub(super) game: Option<Position>,
    /// What the author of the step says, or else what is asked.
    pub(super) text: String,
    /// The position and its rules, or whatever else the screen would show.
    pub(super) facts: String,
    /// What to do, if neither the text nor the space for the reply says that.
    pub(super) request: String,
    pub(super) reply: ReplySpace,
    /// A reason is asked for only where the key can give one.
    pub(super) asks_why: bool,
    /// This is empty for a step that is only read.
    pub(super) answer: String,
    pub(super) reason: String,
}

impl Item {
    /// Makes the item for the current step of `attempt`.
    pub(super) fn new(course: &Course, attempt: &Attempt) -> Self {
        let step = attempt.step();
        let is_whole_game = matches!(attempt.task, Task::Win(_) | Task::Choose(_));
        // In the built-in course, the text of a whole game is about playing it, and often says who should start.
        let own_text = if is_whole_game && matches!(course, Course::BuiltIn) { "" } else { &step.say };
        let text = step.printed_text.as_deref().unwrap_or(own_text);
        let game_to_play = attempt.round().map(|round| round.game());
        let reason = game_to_play.map(reason_for);
        let mut item = Self {
            number: attempt.reached.step + 1,
            follows_on: step.is_about_the_step_before(),
            game: attempt.game().cloned(),
            text: text.into(),
            facts: facts(attempt, text),
            request: request(attempt, text),
            reply: reply_space(&attempt.task),
            asks_why: game_to_play.is_some_and(|game| game.has_a_reason()),
            answer: answer(attempt),
            // What is said after a whole game is praise for winning it.
            reason: sentences([reason.unwrap_or_default().as_str(), if is_whole_game { "" } else { &step.then }]),
        };
        if item.text.is_empty() {
            std::mem::swap(&mut item.text, &mut item.request);
        }
        item
    }

    /// All that the item says before the space for the reply.
    pub(super) fn question(&self) -> String {
        sentences([&self.text, &self.facts, &self.request].map(String::as_str))
    }
}

fn sentences<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    joined(parts.into_iter().filter(|part| !part.is_empty()), " ")
}

/// Where there is no argument, a teacher is still helped by knowing which smaller positions are safe.
fn reason_for(game: &Position) -> String {
    if game.has_a_reason() {
        return game.analysis().explanation.reasons.join(" ");
    }
    let drill = game.drill("mark", Detail::Answers);
    match drill.map(|drill| marked_names(drill.tiles.iter())) {
        Ok(names) if !names.is_empty() => format!("These are safe to leave: {}.", all_of(names)),
        _ => String::new(),
    }
}

fn facts(attempt: &Attempt, text: &str) -> String {
    let Some(game) = attempt.game() else {
        return attempt.background().unwrap_or_default();
    };
    // A step may leave out the rules because its own text states them. That holds only if the text is printed.
    if attempt.rules().is_none() && text == attempt.step().say {
        format!("{}.", game.layout())
    } else {
        format!("{}. {}", game.layout(), game.rules())
    }
}

fn request(attempt: &Attempt, text: &str) -> String {
    match &attempt.task {
        Task::Win(_) | Task::Choose(_) => "Who should start, and how?".into(),
        Task::Drill(drill, _) if drill.is_marked() && drill.tiling != Tiling::Bundles => {
            "Circle each one that is safe to leave: whoever must move from it loses.".into()
        }
        Task::Drill(drill, _) if drill.is_marked() => format!("{} Circle them.", drill.question),
        Task::Steer(_) => attempt.question(),
        _ if !text.is_empty() => String::new(),
        Task::Read(_) => String::new(),
        _ => attempt.instruction(),
    }
}

fn reply_space(task: &Task) -> ReplySpace {
    match task {
        Task::Read(_) => ReplySpace::None,
        Task::Side(_) => ReplySpace::Side,
        Task::Move(_) => ReplySpace::Move,
        Task::Win(_) | Task::Choose(_) => ReplySpace::SideAndMove,
        Task::Drill(drill, _) => ReplySpace::Tiles(drill.clone()),
        Task::Answer(question, _) if !question.choices.is_empty() => ReplySpace::Choices(question.choices.clone()),
        Task::Answer(question, _) if question.is_written() => ReplySpace::Long,
        Task::Answer(..) | Task::Steer(_) => ReplySpace::Short,
    }
}

fn answer(attempt: &Attempt) -> String {
    match &attempt.task {
        Task::Read(_) => String::new(),
        Task::Move(round) => format!("{}.", capitalised(&winning_moves(round.game()))),
        Task::Side(round) | Task::Win(round) | Task::Choose(round) if round.game().value() > 0 => {
            format!("Go first, and {}.", winning_moves(round.game()))
        }
        Task::Side(_) | Task::Win(_) | Task::Choose(_) => "Go second.".into(),
        Task::Drill(drill, _) => format!("{}.", tile_answers(drill)),
        Task::Steer(_) => format!("{}.", attempt.solution()),
        Task::Answer(question, _) => own_answer(question),
    }
}

fn winning_moves(game: &Position) -> String {
    let moves = game.winning_moves();
    match moves.split_at_checked(MOST_MOVES_LISTED) {
        _ if moves.is_empty() => "win, because there is no move to make".into(),
        Some((listed, others)) if !others.is_empty() => {
            format!("{} ({} other moves also win)", game.to_do_one_of(listed), others.len())
        }
        _ => game.to_do_one_of(&moves),
    }
}

fn tile_answers(drill: &Drill) -> String {
    let open_tiles = drill.open_tiles().map(|index| &drill.tiles[index]);
    if drill.is_marked() {
        let names = marked_names(open_tiles);
        return if names.is_empty() { "Circle none".into() } else { format!("Circle {}", all_of(names)) };
    }
    let answers = open_tiles.map(|tile| match tile.name.as_str() {
        "" => tile.answer.clone(),
        name => format!("{name} → {}{}", tile.prefix, tile.answer),
    });
    capitalised(&joined(answers, "; "))
}

/// The name of a square has a comma in it, so in a list it needs brackets.
fn marked_names<'a>(tiles: impl Iterator<Item = &'a Tile>) -> Vec<String> {
    let names = tiles.filter(|tile| tile.answer == MARKED).map(|tile| &tile.name);
    names.map(|name| if name.contains(',') { format!("({name})") } else { name.clone() }).collect()
}

fn own_answer(question: &OwnQuestion) -> String {
    if question.is_written() {
        return "In the pupil's own words.".into();
    }
    format!("{}.", one_of(question.right_answers()).trim_end_matches('.'))
}
