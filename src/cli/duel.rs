//! `arcade GAME duel`: a series of games between two contestants, each a computer level or the user's own program.
//!
//! This is the only place from which another program is ever started.

use std::{fmt, str::FromStr, time::Duration};

use serde_json::json;

use super::{args::DuelFlags, config};
use crate::{
    math::dice::{Dice, Purpose, Seed},
    play::{
        fair::smallest_first,
        opponent::{Difficulty, Levels},
    },
    rules::{Outcome, Position, Variant},
    script::{Done, Failure, Meter, NoAnswer, Output, Program, warn},
    store::Store,
    text::{Refusal, counted, excerpt, grouped, joined, quoted, refuse},
};

pub(super) const GREEDY: &str = "greedy";
const RUN_PREFIX: &str = "run:";
const ONLY_THE_MOVE: &str = "print only the move, and send anything else to standard error";

#[derive(Clone)]
pub(super) enum Contestant {
    Level(Difficulty),
    /// Always makes the move that takes the most.
    Greedy,
    /// The command is split into words as a shell would split it, but no shell is run.
    Program {
        name: String,
        arguments: Vec<String>,
    },
}

impl Contestant {
    fn from_command(command: &str) -> Result<Self, Refusal> {
        match split_command(command, cfg!(windows)).as_deref() {
            Ok([name, arguments @ ..]) => Ok(Self::Program { name: name.clone(), arguments: arguments.into() }),
            Ok([]) => refuse!("name a command, like 'run:python3 bot.py'"),
            Err(_) => refuse!("a quote is not closed"),
        }
    }
}

/// On Windows a backslash is a part of a path, and escapes nothing.
fn split_command(command: &str, keeps_backslashes: bool) -> Result<Vec<String>, shell_words::ParseError> {
    // No command line can hold this character.
    const STAND_IN: &str = "\0";
    if !keeps_backslashes {
        return shell_words::split(command);
    }
    let words = shell_words::split(&command.replace('\\', STAND_IN))?;
    Ok(words.iter().map(|word| word.replace(STAND_IN, "\\")).collect())
}

impl FromStr for Contestant {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let text = text.trim();
        if let Some((prefix, command)) = text.split_at_checked(RUN_PREFIX.len())
            && prefix.eq_ignore_ascii_case(RUN_PREFIX)
        {
            return Self::from_command(command);
        }
        if text.eq_ignore_ascii_case(GREEDY) {
            return Ok(Self::Greedy);
        }
        match text.parse() {
            Ok(level) => Ok(Self::Level(level)),
            Err(why) => refuse!("{why}; or {GREEDY}, or {RUN_PREFIX}COMMAND"),
        }
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Greedy => f.write_str(GREEDY),
            Self::Program { name, arguments } => {
                let command = joined([name].into_iter().chain(arguments), " ");
                write!(f, "{RUN_PREFIX}{}", excerpt(&command))
            }
        }
    }
}

/// The ways in which a program can forfeit a game.
#[derive(Clone, Copy, PartialEq)]
enum Forfeit {
    IllegalMove,
    Unanswered(NoAnswer),
}

/// A contestant during a duel, with its score so far.
struct Side<'a> {
    contestant: &'a Contestant,
    /// The running process, if the contestant is a program.
    program: Option<Program>,
    move_time: Duration,
    start_time: Duration,
    wins: u64,
    forfeits: u64,
    /// The kinds of forfeit that have been explained to the user. Each is explained only once.
    explained: Vec<Forfeit>,
}

impl<'a> Side<'a> {
    fn start(contestant: &'a Contestant, flags: &DuelFlags) -> Result<Self, Failure> {
        let move_time = Duration::from_millis(flags.move_ms);
        let start_time = Duration::from_millis(flags.start_ms);
        let program = match contestant {
            Contestant::Program { name, arguments } => match Program::start(name, arguments, start_time) {
                Ok(program) => Some(program),
                Err(error) => return Err(Failure::Input(format!("{contestant} could not be started: {error}"))),
            },
            Contestant::Level(_) | Contestant::Greedy => None,
        };
        Ok(Self { contestant, program, move_time, start_time, wins: 0, forfeits: 0, explained: Vec::new() })
    }

    /// Returns the position after this side's move, or `None` if the side forfeits.
    fn play(&mut self, game: &Position, levels: &Levels, dice: &mut Dice) -> Option<Position> {
        match self.contestant {
            Contestant::Level(level) => game.play(levels.choose(*level, game, dice)?).ok(),
            Contestant::Greedy => game.play(smallest_first(game).pop()?).ok(),
            Contestant::Program { .. } => self.ask_program(game),
        }
    }

    fn ask_program(&mut self, game: &Position) -> Option<Position> {
        let answer = match self.program.as_mut()?.ask(move_request(game), self.move_time) {
            Ok(answer) => answer,
            Err(failure) => {
                self.forfeit(Forfeit::Unanswered(failure), &self.describe_no_answer(failure));
                return None;
            }
        };
        let answer = answer.trim();
        // The move may be written as a JSON string.
        let notation = answer.trim_matches('"');
        match game.parse_move(notation).and_then(|chosen| game.play(chosen)) {
            Ok(next) => Some(next),
            Err(why) => {
                self.forfeit(Forfeit::IllegalMove, &format!("its answer {} is illegal: {why}", quoted(answer)));
                None
            }
        }
    }

    fn describe_no_answer(&self, failure: NoAnswer) -> String {
        let too_late = format!("it gave no answer within {} ms", self.move_time.as_millis());
        match failure {
            NoAnswer::Late | NoAnswer::Hung if self.program.as_ref().is_some_and(Program::has_answered) => too_late,
            NoAnswer::Late | NoAnswer::Hung => {
                format!("{too_late}, plus {} ms to start; is its output flushed?", self.start_time.as_millis())
            }
            NoAnswer::Flooded => {
                format!("it wrote more than one short line for a turn, and was stopped; {ONLY_THE_MOVE}")
            }
            NoAnswer::Ended => "it ended, or closed its output".into(),
        }
    }

    /// A line that is left over at the end shows that some earlier line was wrongly played as a move.
    fn warn_of_a_leftover_line(&self) {
        if self.program.as_ref().is_some_and(Program::writes_an_extra_line) {
            let contestant = self.contestant;
            warn(format!(
                "{contestant} wrote more lines than it had turns, so its result may be wrong; {ONLY_THE_MOVE}"
            ));
        }
    }

    fn forfeit(&mut self, kind: Forfeit, reason: &str) {
        self.forfeits += 1;
        // A program is found to have hung only after it was late, and its lateness has already been explained.
        if self.explained.contains(&kind) || kind == Forfeit::Unanswered(NoAnswer::Hung) {
            return;
        }
        self.explained.push(kind);
        let mut message = format!("{} forfeits: {reason}", self.contestant);
        let error_output = self.program.as_ref().map(Program::last_error_output).unwrap_or_default();
        if !error_output.is_empty() {
            message += &format!("\nIt last wrote:\n{error_output}");
        }
        warn(message);
    }

    /// This side's line of the report. `order` is "first" or "second".
    fn summary(&self, order: &str, games: u64) -> String {
        let mut line = format!("{}, moving {order}, won {}", self.contestant, with_percentage(self.wins, games));
        if self.forfeits > 0 {
            line += &format!(", and forfeited {}", grouped(self.forfeits));
        }
        line
    }
}

/// The line of JSON that asks a program for its move.
fn move_request(game: &Position) -> String {
    let moves: Vec<String> = game.moves().into_iter().map(|option| game.notation(option)).collect();
    let mut request = game.state();
    request["game"] = json!(game.kind());
    request["moves"] = json!(moves);
    request.to_string()
}

pub(super) fn run(variant: &Variant, games: u64, flags: &DuelFlags, store: &Store, out: &mut Output) -> Done {
    let levels = config::load_strictly(&store.settings)?.levels;
    let mut dice = flags.seed.unwrap_or_else(Seed::fresh).dice(Purpose::Series);
    let mut sides = [Side::start(&flags.first, flags)?, Side::start(&flags.second, flags)?];
    for _ in Meter::start(Some(games)).counting(0..games) {
        let start = variant.deal(dice.seed());
        if let Outcome::Won(seat) = play_game(start, &mut sides, &levels, &mut dice) {
            sides[seat as usize].wins += 1;
        }
    }
    sides.iter().for_each(Side::warn_of_a_leftover_line);
    print_results(&sides, games, out)
}

fn play_game(mut game: Position, sides: &mut [Side; 2], levels: &Levels, dice: &mut Dice) -> Outcome {
    loop {
        let side = &mut sides[game.turn() as usize];
        if let Some(outcome) = game.outcome() {
            // A level throws the dice even in finding that it has no move. The later games of a seed depend on those
            // throws, so the level is still asked.
            if let Contestant::Level(level) = side.contestant {
                levels.choose(*level, &game, dice);
            }
            return outcome;
        }
        match side.play(&game, levels, dice) {
            Some(next) => game = next,
            None => return Outcome::Won(game.turn().other()),
        }
    }
}

fn print_results([first, second]: &[Side; 2], games: u64, out: &mut Output) -> Done {
    let draws = games - first.wins - second.wins;
    let lines = [
        counted(grouped(games), "game"),
        first.summary("first", games),
        second.summary("second", games),
        format!("drawn: {}", with_percentage(draws, games)),
    ];
    out.answer(lines.join("\n"), || {
        json!({
            "games": games,
            "first_wins": first.wins,
            "second_wins": second.wins,
            "draws": draws,
            "first_forfeits": first.forfeits,
            "second_forfeits": second.forfeits,
        })
    })
}

fn with_percentage(count: u64, total: u64) -> String {
    format!("{} ({:.1}%)", grouped(count), 100.0 * count as f64 / total as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let words = split_command(r#".\bots\bot.exe "C:\My bots\" '\\server\x'"#, true).unwrap();
        assert_eq!(words, [r".\bots\bot.exe", r"C:\My bots\", r"\\server\x"]);
        assert_eq!(split_command(r"my\ bot", false).unwrap(), ["my bot"]);
    }
}
