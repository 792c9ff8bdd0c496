//! A game as a dialogue of plain lines.

use std::io::{BufRead, Write};

use super::Dialogue;
use crate::{
    play::{
        progress::Change,
        round::{First, Round},
    },
    rules::{Move, Seat},
    script::{Done, Failure},
    terminal,
    text::{Refusal, capitalised, joined, one_of},
};

const COMMANDS: &str = "You can also type hint, coach, undo, redo, help or quit.";

impl<R: BufRead> Dialogue<'_, R> {
    pub(in crate::cli) fn ask_who_starts(&mut self, usual: First) -> Result<Option<First>, Failure> {
        while let Some(answer) = self.ask(&format!("Who starts: {}? Enter alone means {usual}.", one_of(First::ALL)))? {
            match First::ALL.iter().find(|first| first.word().starts_with(&answer)) {
                _ if answer.is_empty() => return Ok(Some(usual)),
                _ if matches!(answer.as_str(), "me" | "i") => return Ok(Some(First::You)),
                Some(&first) => return Ok(Some(first)),
                None => writeln!(self.out, "That is not one of the three.")?,
            }
        }
        Ok(None)
    }

    pub(in crate::cli) fn play(&mut self, mut round: Round) -> Done {
        writeln!(self.out, "{}. {}", round.game().kind().title, round.game().rules())?;
        if Seat::BOTH.iter().any(|&seat| round.is_human(seat)) {
            writeln!(self.out, "{COMMANDS}")?;
        }
        loop {
            writeln!(self.out, "{}.", round.game().report(&round.seated_players()))?;
            if round.is_over() {
                return Ok(writeln!(self.out, "{}.", round.status())?);
            }
            match round.computer_move(&self.levels).filter(|_| round.awaits_computer()) {
                Some(chosen) => self.make(chosen, &mut round).map_err(|why| Failure::Impossible(why.to_string()))?,
                None if self.take_turn(&mut round)? => {}
                None => return Ok(()),
            }
            self.save(&round);
        }
    }

    /// Asks until the position changes, and returns whether the player is still there.
    fn take_turn(&mut self, round: &mut Round) -> Result<bool, Failure> {
        while let Some(answer) = self.ask(&format!("{}. {}", round.status(), round.game().question()))? {
            let game = round.game().clone();
            let changed = match answer.as_str() {
                "" => continue,
                "u" | "undo" => round.undo(),
                "redo" => round.redo(),
                word => match advice(word, round) {
                    Some(advice) => {
                        writeln!(self.out, "{advice}")?;
                        self.save(round);
                        continue;
                    }
                    None => game.parse_move(word).and_then(|chosen| self.make(chosen, round)),
                },
            };
            match changed {
                Ok(()) => return Ok(true),
                Err(why) => writeln!(self.out, "{}.", capitalised(&why.to_string()))?,
            }
        }
        Ok(false)
    }

    fn make(&mut self, chosen: Move, round: &mut Round) -> Result<(), Refusal> {
        let told = round.told((round.game(), chosen));
        round.history.play(chosen)?;
        // A failure to write shows again at the next line.
        writeln!(self.out, "{told}.").ok();
        Ok(())
    }

    fn save(&mut self, round: &Round) {
        if round.is_worth_saving() {
            Change::from_round(round, terminal::today()).into_iter().for_each(|result| self.data.record(result));
            if round.is_over() {
                self.data.finish_game(round)
            } else {
                self.data.keep_game(round.clone())
            }
            self.write();
        }
    }
}

/// The reply to a word that asks for help.
fn advice(word: &str, round: &mut Round) -> Option<String> {
    let game = round.game();
    let reply = match word {
        "?" | "help" => return Some(format!("{} {COMMANDS} The first three count as help.", game.rules())),
        "i" | "hint" => round.hint().map(|best| format!("{} Type {}.", round.hint_words(best), game.notation(best)))?,
        "c" | "coach" => {
            let values = game
                .values()
                .into_iter()
                .map(|(option, value)| format!("{} {}.", capitalised(&game.doing(option)), game.verdict(value)));
            format!("{}\n{}", game.analysis().explanation.reasons.join(" "), joined(values, "\n"))
        }
        _ => return None,
    };
    round.helped = true;
    Some(reply)
}
