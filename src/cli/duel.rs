//! `arcade GAME duel`. This is the only place from which a program is ever started.

use std::{fmt, str::FromStr, time::Duration};

use serde_json::json;

use super::{args::Duel, config::sound_settings};
use crate::{
    math::dice::{Dice, Purpose, Seed},
    play::{
        fair::smallest_first,
        opponent::{Difficulty, Levels},
    },
    rules::{Outcome, Position, Variant},
    script::{Done, Failure, Meter, Output, Program, Silence, warn},
    store::Store,
    text::{Refusal, counted, excerpt, grouped, joined, quoted, refuse},
};

pub(super) const GREEDY: &str = "greedy";
const RUN: &str = "run:";

#[derive(Clone)]
pub(super) enum Contestant {
    Level(Difficulty),
    Greedy,
    /// A program and its arguments, split as a shell would split them, without a shell.
    Run(String, Vec<String>),
}

impl FromStr for Contestant {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let text = text.trim();
        match text.split_at_checked(RUN.len()).filter(|(start, _)| start.eq_ignore_ascii_case(RUN)) {
            Some((_, command)) => match shell_words::split(command).as_deref() {
                Ok([program, arguments @ ..]) => Ok(Self::Run(program.clone(), arguments.into())),
                Ok([]) => refuse!("name a command, like 'run:python3 bot.py'"),
                Err(_) => refuse!("a quote is not closed"),
            },
            None if text.eq_ignore_ascii_case(GREEDY) => Ok(Self::Greedy),
            None => text
                .parse()
                .map(Self::Level)
                .map_err(|why| Refusal::new(format!("{why}; or {GREEDY}, or {RUN}COMMAND"))),
        }
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Greedy => f.write_str(GREEDY),
            Self::Run(program, arguments) => {
                write!(f, "{RUN}{}", excerpt(&joined([program].into_iter().chain(arguments), " ")))
            }
        }
    }
}

struct Side<'a> {
    contestant: &'a Contestant,
    program: Option<Program>,
    wins: u64,
    forfeits: u64,
    /// Each kind of forfeit is explained once. `None` is an illegal answer.
    explained: Vec<Option<Silence>>,
}

impl<'a> Side<'a> {
    fn seat(contestant: &'a Contestant) -> Result<Self, Failure> {
        let program = match contestant {
            Contestant::Run(program, arguments) => Some(
                Program::start(program, arguments)
                    .map_err(|error| Failure::Input(format!("{contestant} could not be started: {error}")))?,
            ),
            _ => None,
        };
        Ok(Self { contestant, program, wins: 0, forfeits: 0, explained: Vec::new() })
    }

    /// The position after its move; `None` if it forfeits.
    fn play(&mut self, game: &Position, levels: &Levels, patience: Duration, dice: &mut Dice) -> Option<Position> {
        let program = match (self.contestant, &mut self.program) {
            (&Contestant::Level(level), _) => return game.play(levels.choose(level, game, dice)?).ok(),
            (_, None) => return game.play(smallest_first(game).pop()?).ok(),
            (_, Some(program)) => program,
        };
        let (kind, why) = match program.ask(question(game), patience) {
            Ok(answer) => match game.parse_move(answer.trim().trim_matches('"')).and_then(|chosen| game.play(chosen)) {
                Ok(next) => return Some(next),
                Err(why) => (None, format!("its answer {} is illegal: {why}", quoted(answer.trim()))),
            },
            Err(silence) => (Some(silence), cause(silence, patience)),
        };
        self.forfeits += 1;
        // A hang is the same lateness, which has been explained.
        if !self.explained.contains(&kind) && kind != Some(Silence::Hung) {
            self.explained.push(kind);
            let complaint = Some(program.complaint())
                .filter(|text| !text.is_empty())
                .map(|text| format!("\nIt last wrote:\n{text}"));
            warn(format!("{} forfeits: {why}{}", self.contestant, complaint.unwrap_or_default()));
        }
        None
    }
}

fn question(game: &Position) -> String {
    let moves: Vec<String> = game.moves().into_iter().map(|option| game.notation(option)).collect();
    let mut question = game.state();
    (question["game"], question["moves"]) = (json!(game.kind()), json!(moves));
    question.to_string()
}

fn cause(silence: Silence, patience: Duration) -> String {
    match silence {
        Silence::Late | Silence::Hung => {
            format!("it gave no answer within {} ms; is its output flushed?", patience.as_millis())
        }
        Silence::Flooded => "it wrote more than one short line for a turn, and was stopped".into(),
        Silence::Ended => "it ended, or closed its output".into(),
    }
}

pub(super) fn run(variant: &Variant, duel: &Duel, store: &Store, out: &mut Output) -> Done {
    let (levels, games) = (sound_settings(store.settings.load())?.levels, duel.games);
    let mut dice = duel.seed.unwrap_or_else(Seed::fresh).dice(Purpose::Series);
    let mut sides = [Side::seat(&duel.first)?, Side::seat(&duel.second)?];
    for _ in Meter::start(Some(games)).counting(0..games) {
        let mut game = variant.deal(dice.seed());
        let outcome = loop {
            if let Some(outcome) = game.outcome() {
                // A seed's games depend on the throws that a level makes in finding that it has no move.
                if let &Contestant::Level(level) = sides[game.turn() as usize].contestant {
                    levels.choose(level, &game, &mut dice);
                }
                break outcome;
            }
            match sides[game.turn() as usize].play(&game, &levels, Duration::from_millis(duel.move_ms), &mut dice) {
                Some(next) => game = next,
                None => break Outcome::Won(game.turn().other()),
            }
        };
        if let Outcome::Won(seat) = outcome {
            sides[seat as usize].wins += 1;
        }
    }
    let ([first, second], share) =
        (&sides, |count: u64| format!("{} ({:.1}%)", grouped(count), 100.0 * count as f64 / games as f64));
    let told = |side: &Side, order: &str| {
        let forfeits =
            if side.forfeits > 0 { format!(", and forfeited {}", grouped(side.forfeits)) } else { String::new() };
        format!("{}, moving {order}, won {}{forfeits}", side.contestant, share(side.wins))
    };
    let draws = games - first.wins - second.wins;
    let plain = format!(
        "{}\n{}\n{}\ndrawn: {}",
        counted(grouped(games), "game"),
        told(first, "first"),
        told(second, "second"),
        share(draws)
    );
    out.answer(plain, || {
        json!({
            "games": games, "first_wins": first.wins, "second_wins": second.wins, "draws": draws,
            "first_forfeits": first.forfeits, "second_forfeits": second.forfeits,
        })
    })
}
