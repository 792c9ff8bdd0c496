//! Climbing the Tower in the plain dialogue.

use std::io::{BufRead, Write};

use super::Dialogue;
use crate::{
    host,
    math::dice::Seed,
    play::tower::{Climb, Verdict},
    rules::Seat,
    script::{Done, Failure},
    text::{Refusal, refuse},
};

const COMMANDS: &str =
    "Type quit to stop and keep your place, or give up to end the climb. There are no hints or undo.";

impl<R: BufRead> Dialogue<'_, R> {
    /// Plays until the climb ends or the player quits, saving after every move.
    pub(in crate::cli) fn climb(&mut self, seed: Option<Seed>) -> Done {
        let record = self.data.progress().tower;
        let mut climb = Climb::resume_or_begin(seed, &record, host::today(), Seed::fresh());
        let outcome = self.climb_floors(&mut climb);
        self.finish(outcome)
    }

    fn climb_floors(&mut self, climb: &mut Climb) -> Done {
        writeln!(
            self.out,
            "The Tower, seed {}. Choose who starts, and win. A loss costs a life.\n{COMMANDS}",
            climb.seed
        )?;
        while !climb.is_over() {
            let is_still_playing = self.play_floor(climb)?;
            if !is_still_playing {
                return Ok(());
            }
        }
        self.print_ending(climb)
    }

    /// Returns `false` if the player quits.
    fn play_floor(&mut self, climb: &mut Climb) -> Result<bool, Failure> {
        let floor = climb.floor().clone();
        writeln!(self.out, "\nFloor {}: {}", floor.number, floor.start.variant())?;
        writeln!(self.out, "Lives {}. Score {}. Your opponent is {}.", climb.lives(), climb.score(), floor.difficulty)?;
        writeln!(self.out, "{}. {}", floor.title(), floor.rules())?;
        if climb.game_in_play().is_none() {
            self.print_report(&climb.game_from(Seat::First))?;
        }
        while climb.verdicts().len() < floor.number && !climb.is_over() {
            let is_still_playing = self.take_turn(climb)?;
            if !is_still_playing {
                return Ok(false);
            }
        }
        if let Some(verdict) = climb.verdicts().get(floor.number - 1) {
            let round = &climb.games()[floor.number - 1];
            self.print_report(round)?;
            writeln!(self.out, "{}.\n{}", round.status(), verdict.in_words(floor.number, round))?;
        }
        Ok(true)
    }

    /// Has a seat chosen or a move made. Returns `false` if the player quits instead.
    fn take_turn(&mut self, climb: &mut Climb) -> Result<bool, Failure> {
        let mut question = "Do you go first or second?".to_owned();
        if let Some(round) = climb.game_in_play() {
            self.print_report(round)?;
            question = format!("{}. {}", round.status(), round.game().question());
        }
        let moves_before = moves_made(climb);
        if let Some(chosen) = climb.opponents_move() {
            climb.play(chosen).map_err(|why| Failure::Impossible(why.to_string()))?;
        } else {
            loop {
                let Some(answer) = self.ask(&question)? else { return Ok(false) };
                match obey(&answer, climb) {
                    Ok(()) => break,
                    Err(why) => self.print_refusal(&why)?,
                }
            }
        }
        // The move is saved before it is shown, so that a closed pipe cannot take it back.
        for change in climb.changes(host::today()) {
            self.data.queue_change(change);
        }
        self.write_data();
        if let Some(round) = climb.games().last()
            && let Some(last_move) = round.history.played().next_back()
            && moves_made(climb) > moves_before
        {
            writeln!(self.out, "{}.", round.describe_move(last_move))?;
        }
        Ok(true)
    }

    fn print_ending(&mut self, climb: &Climb) -> Done {
        writeln!(self.out, "\n{} Lives {}. Score {}.", climb.ending_words(), climb.lives(), climb.score())?;
        for (index, (verdict, round)) in climb.verdicts().iter().zip(climb.games()).enumerate() {
            if *verdict == Verdict::Lost {
                let lesson = Verdict::lesson_for(round);
                writeln!(self.out, "On floor {}: {}", index + 1, verdict.in_words(index + 1, round))?;
                writeln!(self.out, "  The lesson for it is {}: arcade learn {}", lesson.name, lesson.id)?;
            }
        }
        writeln!(self.out, "\nTo share:\n{}", climb.text_to_share())?;
        Ok(())
    }
}

fn moves_made(climb: &Climb) -> usize {
    climb.games().iter().map(|round| round.history.at()).sum()
}

/// Does what the player has typed, or says why not.
fn obey(answer: &str, climb: &mut Climb) -> Result<(), Refusal> {
    match (answer, climb.game_in_play()) {
        ("give up", _) => {
            climb.give_up();
            Ok(())
        }
        ("" | "?" | "help", _) => {
            Err(Refusal::new(format!("{} {}", climb.floor().rules(), COMMANDS.trim_end_matches('.'))))
        }
        ("i" | "hint" | "c" | "coach" | "u" | "undo" | "redo", _) => refuse!("the Tower has no hints, coach or undo"),
        (notation, Some(round)) => climb.play(round.game().read_move(notation)?),
        (words, None) => climb.choose_seat(read_seat(words)?),
    }
}

fn read_seat(words: &str) -> Result<Seat, Refusal> {
    match words.trim_end_matches('.').trim_start_matches("go ") {
        "first" | "f" | "1" | "1st" | "me" => Ok(Seat::First),
        "second" | "s" | "2" | "2nd" | "computer" => Ok(Seat::Second),
        _ => refuse!("type first to make the first move, or second to let the computer start"),
    }
}
