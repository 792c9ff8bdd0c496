//! A lesson as a dialogue of plain lines.

use std::{
    io::{BufRead, Write},
    sync::Arc,
};

use super::Dialogue;
use crate::{
    play::learn::{Attempt, Exhibit, Help, Refutation, Reply, Task, top_of_the_tree},
    rules::{MARKED, Tile},
    script::{Done, Failure},
    terminal,
    text::{capitalised, counted},
};

impl<R: BufRead> Dialogue<'_, R> {
    pub(in crate::cli) fn teach(&mut self, mut attempt: Attempt) -> Done {
        let lesson = Arc::clone(&attempt.lesson);
        writeln!(self.out, "{}: {}. You can also type hint or quit.", lesson.chapter, lesson.name)?;
        loop {
            let of = if lesson.is_endless { String::new() } else { format!(" of {}", lesson.steps.len()) };
            writeln!(
                self.out,
                "{}",
                format!("\nStep {}{of}. {}", attempt.reached.step + 1, attempt.step().say).trim_end()
            )?;
            if !self.pass_step(&mut attempt)? {
                return Ok(());
            }
            if !attempt.advance() {
                let ending = format!("\nLesson complete, with {}. {}", counted(attempt.stars(), "star"), lesson.rule);
                return Ok(writeln!(self.out, "{}", ending.trim_end())?);
            }
        }
    }

    /// Asks until the answer is right, and returns whether the learner is still there.
    fn pass_step(&mut self, attempt: &mut Attempt) -> Result<bool, Failure> {
        self.set_out(attempt)?;
        loop {
            let Some(reply) = self.reply(attempt)? else { return Ok(false) };
            if let Task::Win(round) = &attempt.task {
                round
                    .history
                    .played()
                    .next_back()
                    .map_or(Ok(()), |last| writeln!(self.out, "{}.", round.told(last)))?;
                writeln!(self.out, "{}.", round.game().report(&round.seated_players()))?;
                if round.is_over() {
                    writeln!(self.out, "{}.", round.status())?;
                }
            }
            self.keep(attempt);
            match reply {
                Reply::PlayOn => {}
                Reply::Right(words) if words.is_empty() => return Ok(true),
                Reply::Right(words) => return Ok(writeln!(self.out, "{words}").map(|()| true)?),
                Reply::NotYet(words, refutation) => {
                    writeln!(self.out, "{words}")?;
                    if let Refutation::PlayedOut(mut round) = *refutation {
                        round.history.seek(usize::MAX);
                        round
                            .history
                            .played()
                            .try_for_each(|played| writeln!(self.out, "  {}.", round.told(played)))?;
                        writeln!(self.out, "  {}.", round.status())?;
                    }
                    attempt.ask_again();
                    self.set_out(attempt)?;
                }
            }
        }
    }

    /// The computer's move, or the reply to the next answer that can be read.
    fn reply(&mut self, attempt: &mut Attempt) -> Result<Option<Reply>, Failure> {
        if attempt.awaits_computer() {
            return Ok(Some(attempt.computer_moves()));
        }
        while let Some(answer) = self.ask(&attempt.question())? {
            match (answer.as_str(), &attempt.task) {
                ("i" | "hint" | "help" | "?", task) if !matches!(task, Task::Read(_)) => {
                    let entries = if let Task::Drill(drill, _) = task { drill.blank() } else { Vec::new() };
                    let words = attempt.more_help(&entries);
                    let typed = if attempt.help == Help::Answer {
                        format!(" Type {}.", attempt.solution())
                    } else {
                        String::new()
                    };
                    writeln!(self.out, "{words}{typed}")?;
                    self.keep(attempt);
                }
                _ => match attempt.answer(&answer) {
                    Ok(reply) => return Ok(Some(reply)),
                    Err(why) => writeln!(self.out, "{}.", capitalised(&why.to_string()))?,
                },
            }
        }
        Ok(None)
    }

    /// In words, what the screen would draw.
    fn set_out(&mut self, attempt: &Attempt) -> Done {
        if let Some(game) = attempt.game() {
            writeln!(self.out, "{}. {}", game.layout(), game.rules())?;
            if let Some(reason) = game
                .analysis()
                .explanation
                .reasons
                .first()
                .filter(|_| attempt.is_coached() && attempt.round().is_some())
            {
                writeln!(self.out, "{reason}")?;
            }
        }
        let background = match &attempt.task {
            Task::Drill(_, Exhibit::Question(question)) | Task::Read(Some(Exhibit::Question(question))) => {
                question.background()
            }
            Task::Steer(_) => Some(top_of_the_tree()),
            _ => None,
        };
        background.map_or(Ok(()), |background| writeln!(self.out, "{background}"))?;
        if let Task::Drill(drill, _) = &attempt.task {
            let tile = |tile: &Tile| match (drill.is_marked(), tile.is_given) {
                (true, is_given) => (is_given && tile.answer == MARKED).then(|| format!("{} is safe", tile.name)),
                (false, is_given) => Some(
                    format!("{}: {}", tile.name, if is_given { &tile.answer } else { "_" })
                        .trim_start_matches(": ")
                        .into(),
                ),
            };
            let tiles: Vec<String> = drill.tiles.iter().filter_map(tile).collect();
            if !tiles.is_empty() && drill.tiles.len() > 1 {
                writeln!(self.out, "{}", tiles.join(" | "))?;
            }
        }
        Ok(())
    }

    fn keep(&mut self, attempt: &mut Attempt) {
        attempt.take_changes(terminal::today()).into_iter().for_each(|change| self.data.record(change));
        self.write();
    }
}
