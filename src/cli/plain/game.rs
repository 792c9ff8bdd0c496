//! Playing a game in the plain dialogue.

use std::io::{BufRead, Write};

use super::Dialogue;
use crate::{
    host,
    play::{
        progress::Change,
        round::{First, Round},
    },
    rules::{Move, Position, Seat},
    script::{Done, Failure},
    text::{Refusal, capitalised, joined, one_of},
};

const COMMANDS: &str = "You can also type hint, coach, undo, redo, help or quit.";

impl<R: BufRead> Dialogue<'_, R> {
    /// Returns `None` if the player quits.
    pub(in crate::cli) fn ask_who_starts(&mut self, default: First) -> Result<Option<First>, Failure> {
        let question = format!("Who starts: {}? Enter alone means {default}.", one_of(First::ALL));
        while let Some(answer) = self.ask(&question)? {
            let choice = match answer.as_str() {
                "" => Some(default),
                "me" | "i" => Some(First::You),
                prefix => First::ALL.iter().copied().find(|first| first.word().starts_with(prefix)),
            };
            if choice.is_some() {
                return Ok(choice);
            }
            writeln!(self.out, "That is not one of the three.")?;
        }
        Ok(None)
    }

    /// Plays until the game ends or the player quits, saving after every move.
    pub(in crate::cli) fn play(&mut self, round: Round) -> Done {
        let outcome = self.take_turns(round);
        self.finish(outcome)
    }

    fn take_turns(&mut self, mut round: Round) -> Done {
        writeln!(self.out, "{}. {}", round.game().title(), round.game().rules())?;
        if Seat::BOTH.iter().any(|&seat| round.is_human(seat)) {
            writeln!(self.out, "{COMMANDS}")?;
        }
        loop {
            self.print_report(&round)?;
            if round.is_over() {
                writeln!(self.out, "{}.", round.status())?;
                return Ok(());
            }
            if round.awaits_computer()
                && let Some(chosen) = round.computer_move(&self.levels)
            {
                self.play_move(chosen, &mut round).map_err(|why| Failure::Impossible(why.to_string()))?;
            } else {
                let is_still_playing = self.take_human_turn(&mut round)?;
                if !is_still_playing {
                    return Ok(());
                }
            }
            self.save_round(&round);
        }
    }

    pub(super) fn print_report(&mut self, round: &Round) -> Done {
        writeln!(self.out, "{}.", round.game().report(&round.seated_players()))?;
        Ok(())
    }

    /// Asks until the position changes. Returns `false` if the player quits instead.
    fn take_human_turn(&mut self, round: &mut Round) -> Result<bool, Failure> {
        while let Some(answer) = self.ask(&format!("{}. {}", round.status(), round.game().question()))? {
            if let Some(advice) = advise(&answer, round) {
                writeln!(self.out, "{advice}")?;
                // The saved game records that the player had help.
                self.save_round(round);
                continue;
            }
            let result = match answer.as_str() {
                "" => continue,
                "u" | "undo" => round.undo(),
                "redo" => round.redo(),
                notation => round.game().read_move(notation).and_then(|chosen| self.play_move(chosen, round)),
            };
            match result {
                Ok(()) => return Ok(true),
                Err(why) => self.print_refusal(&why)?,
            }
        }
        Ok(false)
    }

    fn play_move(&mut self, chosen: Move, round: &mut Round) -> Result<(), Refusal> {
        let description = round.describe_move((round.game(), chosen));
        round.history.play(chosen)?;
        // If this write fails, so will the next one, which reports it.
        writeln!(self.out, "{description}.").ok();
        Ok(())
    }

    fn save_round(&mut self, round: &Round) {
        if !round.is_worth_saving() {
            return;
        }
        if let Some(result) = Change::from_round(round, host::today()) {
            self.data.queue_change(result);
        }
        if round.is_over() {
            self.data.finish_game(round);
        } else {
            self.data.queue_game(round.clone());
        }
        self.write_data();
    }
}

/// Returns the reply if `answer` asks for help. A hint or the coach also marks the round as helped.
fn advise(answer: &str, round: &mut Round) -> Option<String> {
    match answer {
        "?" | "help" => Some(format!("{} {COMMANDS} The first three count as help.", round.game().rules())),
        "i" | "hint" => {
            let best = round.hint()?;
            let hint = format!("{} Type {}.", round.hint_words(best), round.game().notation(best));
            round.helped = true;
            Some(hint)
        }
        "c" | "coach" => {
            round.helped = true;
            Some(coaching(round.game()))
        }
        _ => None,
    }
}

/// The explanation of the position, followed by a line on each legal move.
fn coaching(game: &Position) -> String {
    let verdicts = game
        .values()
        .into_iter()
        .map(|(option, value)| format!("{} {}.", capitalised(&game.doing(option)), game.verdict(value)));
    format!("{}\n{}", game.analysis().explanation.reasons.join(" "), joined(verdicts, "\n"))
}
