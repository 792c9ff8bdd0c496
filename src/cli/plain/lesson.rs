//! Teaching a lesson in the plain dialogue.

use std::{
    io::{BufRead, Write},
    sync::Arc,
};

use super::{Dialogue, means_quit};
use crate::{
    host,
    play::{
        learn::{Attempt, Help, Refutation, Reply, Task},
        round::Round,
    },
    rules::{Drill, MARKED},
    script::{Done, Failure},
    text::counted,
};

impl<R: BufRead> Dialogue<'_, R> {
    /// Goes through the steps until the lesson ends or the learner quits.
    pub(in crate::cli) fn teach(&mut self, attempt: Attempt) -> Done {
        let outcome = self.teach_steps(attempt);
        self.finish(outcome)
    }

    fn teach_steps(&mut self, mut attempt: Attempt) -> Done {
        let lesson = Arc::clone(&attempt.lesson);
        writeln!(self.out, "{}: {}. You can also type hint or quit.", lesson.chapter, lesson.name)?;
        let of_total = if lesson.is_endless { String::new() } else { format!(" of {}", lesson.steps.len()) };
        loop {
            let heading = format!("Step {}{of_total}. {}", attempt.reached.step + 1, attempt.step().say);
            writeln!(self.out, "\n{}", heading.trim_end())?;
            let is_passed = self.teach_step(&mut attempt)?;
            if !is_passed {
                return Ok(());
            }
            if !attempt.advance() {
                break;
            }
        }
        let ending = format!("Lesson complete, with {}. {}", counted(attempt.stars(), "star"), lesson.rule);
        writeln!(self.out, "\n{}", ending.trim_end())?;
        Ok(())
    }

    /// Asks until the answer is right. Returns `false` if the learner quits instead.
    fn teach_step(&mut self, attempt: &mut Attempt) -> Result<bool, Failure> {
        self.print_task(attempt)?;
        while let Some(reply) = self.next_reply(attempt)? {
            if let Task::Win(round) = &attempt.task {
                self.print_last_move(round)?;
            }
            self.save_progress(attempt);
            match reply {
                Reply::PlayOn => {}
                Reply::Right(message) => {
                    if !message.is_empty() {
                        writeln!(self.out, "{message}")?;
                    }
                    return Ok(true);
                }
                Reply::NotYet(message, refutation) => {
                    writeln!(self.out, "{message}")?;
                    if let Refutation::PlayedOut(round) = *refutation {
                        self.print_whole_game(round)?;
                    }
                    attempt.ask_again();
                    self.print_task(attempt)?;
                }
            }
        }
        Ok(false)
    }

    /// Lets the computer move if it is its turn, and otherwise asks until an answer can be understood.
    /// Returns the lesson's reply, or `None` if the learner quits.
    fn next_reply(&mut self, attempt: &mut Attempt) -> Result<Option<Reply>, Failure> {
        if attempt.awaits_computer() {
            return Ok(Some(attempt.computer_moves()));
        }
        while let Some(line) = self.ask_as_typed(&attempt.question())? {
            let word = line.to_lowercase();
            // The answer to a question may happen to be a command, as `q` and `i` are.
            let is_expected = matches!(&attempt.task, Task::Answer(question, _) if question.expects(&line));
            if means_quit(&word) && !is_expected {
                break;
            }
            let wants_hint = matches!(word.as_str(), "i" | "hint" | "help" | "?") && !is_expected;
            let has_hints = !matches!(attempt.task, Task::Read(_));
            if wants_hint && has_hints {
                self.give_hint(attempt)?;
                continue;
            }
            let answer = if matches!(attempt.task, Task::Answer(..)) { line } else { word };
            match attempt.answer(&answer) {
                Ok(reply) => return Ok(Some(reply)),
                Err(why) => self.print_refusal(&why)?,
            }
        }
        Ok(None)
    }

    fn give_hint(&mut self, attempt: &mut Attempt) -> Done {
        let entries = match &attempt.task {
            Task::Drill(drill, _) => drill.blank(),
            _ => Vec::new(),
        };
        let mut hint = attempt.more_help(&entries);
        if attempt.help == Help::Answer {
            hint += &format!(" Type {}.", attempt.solution());
        }
        writeln!(self.out, "{hint}")?;
        self.save_progress(attempt);
        Ok(())
    }

    /// Says in words what the lesson screen would draw.
    fn print_task(&mut self, attempt: &Attempt) -> Done {
        if let Some(game) = attempt.game() {
            match attempt.rules() {
                Some(rules) => writeln!(self.out, "{}. {rules}", game.layout())?,
                None => writeln!(self.out, "{}.", game.layout())?,
            }
            if attempt.is_coached()
                && attempt.round().is_some()
                && let Some(reason) = game.analysis().explanation.reasons.first()
            {
                writeln!(self.out, "{reason}")?;
            }
        }
        if let Some(background) = attempt.background() {
            writeln!(self.out, "{background}")?;
        }
        if let Task::Answer(question, _) = &attempt.task {
            for choice in question.lettered_choices() {
                writeln!(self.out, "  {choice}")?;
            }
        }
        if let Task::Drill(drill, _) = &attempt.task {
            let tiles = describe_tiles(drill);
            if !tiles.is_empty() && drill.tiles.len() > 1 {
                writeln!(self.out, "{}", tiles.join(" | "))?;
            }
        }
        Ok(())
    }

    /// Prints the last move and the position after it, and the result if the game is over.
    fn print_last_move(&mut self, round: &Round) -> Done {
        if let Some(last) = round.history.played().next_back() {
            writeln!(self.out, "{}.", round.describe_move(last))?;
        }
        writeln!(self.out, "{}.", round.game().report(&round.seated_players()))?;
        if round.is_over() {
            writeln!(self.out, "{}.", round.status())?;
        }
        Ok(())
    }

    fn print_whole_game(&mut self, mut round: Round) -> Done {
        round.history.seek(usize::MAX);
        for played in round.history.played() {
            writeln!(self.out, "  {}.", round.describe_move(played))?;
        }
        writeln!(self.out, "  {}.", round.status())?;
        Ok(())
    }

    fn save_progress(&mut self, attempt: &mut Attempt) {
        for change in attempt.take_changes(host::today()) {
            self.data.queue_change(change);
        }
        self.write_data();
    }
}

/// Where the learner marks the safe tiles, this lists those that are marked already.
/// In any other drill it lists every tile, with its answer if that is given and a blank if not.
fn describe_tiles(drill: &Drill) -> Vec<String> {
    if drill.is_marked() {
        let marked = drill.tiles.iter().filter(|tile| tile.is_given && tile.answer == MARKED);
        return marked.map(|tile| format!("{} is safe", tile.name)).collect();
    }
    let mut descriptions = Vec::new();
    for tile in &drill.tiles {
        let content = if tile.is_given { &tile.answer } else { "_" };
        if tile.name.is_empty() {
            descriptions.push(content.to_owned());
        } else {
            descriptions.push(format!("{}: {}{content}", tile.name, tile.prefix));
        }
    }
    descriptions
}
