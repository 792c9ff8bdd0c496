//! `arcade learn`: the course on screen, as a list, or line by line.

use std::{
    io::{BufRead, Write},
    path::Path,
    sync::Arc,
};

use serde_json::json;

use super::{
    args::{Common, Learn},
    plain::Dialogue,
    screens::Launcher,
};
use crate::{
    app::Start,
    math::dice::Seed,
    play::{
        learn::{
            Attempt, Course, Exhibit, Help, Lesson, MOST_COURSE_BYTES, Refutation, Reply, Task, read_own,
            top_of_the_tree,
        },
        progress::Progress,
    },
    rules::{MARKED, Tile},
    script::{Done, Failure, Output, read_text, warn},
    store::Store,
    terminal,
    text::{capitalised, counted, joined, printable},
};

pub(super) fn run(flags: Learn, mut store: Store, common: &Common, out: &mut Output) -> Done {
    let course = match &flags.file {
        Some(path) => own_course(path, flags.check, out)?,
        None => Course::BuiltIn,
    };
    if flags.check {
        let verdict = format!("No faults in {}.", counted(course.lessons().count(), "lesson"));
        return out.answer(verdict, || json!({ "faults": [] }));
    } else if flags.list {
        return list(&course, &store.data.progress(), out);
    }
    let lesson = flags.id.map(|id| course.find(&id)).transpose().map_err(|why| Failure::Input(why.to_string()))?;
    let mut launcher = Launcher::new(store, common)?;
    if !flags.plain {
        return launcher.open(Start::Learn(course, lesson, flags.seed));
    }
    let mut dialogue = launcher.dialogue(out);
    let (progress, id) = (dialogue.data.progress(), Seed::fresh());
    let Some(lesson) = lesson.or_else(|| course.suggested(&progress)) else {
        return Ok(writeln!(dialogue.out, "Every lesson has both its stars. Name one to do it again.")?);
    };
    dialogue.teach(Attempt::new(lesson, &progress, dialogue.levels, [flags.seed.unwrap_or(id), id]))
}

fn own_course(path: &Path, is_check: bool, out: &mut Output) -> Result<Course, Failure> {
    let faults = match read_own(&read_text(path, MOST_COURSE_BYTES)?) {
        Ok(course) => return Ok(course),
        Err(faults) => faults,
    };
    let faults: Vec<String> =
        faults.iter().map(|fault| format!("{}, {fault}", printable(&path.display().to_string()))).collect();
    faults.iter().for_each(warn);
    if is_check && out.is_json {
        writeln!(out, "{}", json!({ "faults": faults }))?;
    }
    Err(Failure::Status(2))
}

fn list(course: &Course, progress: &Progress, out: &mut Output) -> Done {
    let width = course.lessons().map(|lesson| lesson.id.chars().count()).max().unwrap_or(0);
    let line = |lesson: &Arc<Lesson>| {
        let stars = "*".repeat(progress.stars(&lesson.key).into());
        format!("  {:width$}  {stars:2}  {}", lesson.id, lesson.name)
    };
    let chapters =
        course.chapters().map(|chapter| format!("{}\n{}", chapter.title, joined(chapter.stops().map(line), "\n")));
    let entry = |lesson: Arc<Lesson>| {
        let (steps, stars): (Vec<&str>, _) =
            (lesson.steps.iter().map(|step| step.activity.as_str()).collect(), progress.stars(&lesson.key));
        json!({ "id": lesson.id, "name": lesson.name, "topic": lesson.topic(), "steps": steps, "done": stars > 0, "stars": stars })
    };
    out.answer(joined(chapters, "\n"), || course.lessons().map(entry).collect())
}

impl<R: BufRead> Dialogue<'_, R> {
    fn teach(&mut self, mut attempt: Attempt) -> Done {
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
