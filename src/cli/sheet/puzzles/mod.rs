//! `arcade puzzles --sheet`: a worksheet, as Markdown, as a page to print, or as JSON.

mod page;

use serde_json::json;

use super::{SheetFormat, SheetPart};
use crate::{
    cli::{args::PuzzleFlags, out_file::Document},
    games::GAMES,
    math::dice::{Purpose, Seed},
    play::{
        catalog::DAILY,
        fair::{Grades, QuestionPicker},
    },
    rules::{Kind, Position},
    script::{Done, Failure, Meter, Output, warn},
    store::Store,
    text::{capitalised, joined, words},
};

words! {
    /// What every question asks for: the winning move, or whether to go first or second.
    pub(in crate::cli) enum Ask { Move = "move", Side = "side" }
}

struct Sheet {
    ask: Ask,
    problems: Vec<Problem>,
    /// The command that makes the same sheet again.
    command: String,
    /// The only part to print, or `None` for both.
    part: Option<SheetPart>,
    /// Whether a reason is asked for only where the answers can give one.
    has_fair_reasons: bool,
}

struct Problem {
    game: Position,
    grade: u8,
}

pub(in crate::cli) fn run(count: u64, flags: &PuzzleFlags, store: &Store, out: &mut Output) -> Done {
    if flags.printing.part == Some(SheetPart::Answers) && flags.seed.is_none() {
        warn("these are the answers to a new sheet; for one that is printed, give the --seed shown at its foot");
    }
    let meter = Meter::start(None);
    let sheet = Sheet::new(count as usize, flags)?;
    drop(meter);
    let text = || match flags.printing.format() {
        SheetFormat::Markdown => sheet.markdown(),
        SheetFormat::Html => page::html(&sheet),
    };
    let document = Document::text_or_json(out, text, || sheet.json());
    flags.printing.out.deliver(document, &[], store, out)
}

impl Sheet {
    fn new(count: usize, flags: &PuzzleFlags) -> Result<Self, Failure> {
        let seed = flags.seed.unwrap_or_else(|| Seed::fresh().dice(Purpose::Series).short_seed());
        Ok(Self {
            ask: flags.ask.unwrap_or_default(),
            problems: pick_problems(count, seed, flags)?,
            command: command_to_repeat(count, seed, flags),
            part: flags.printing.part,
            has_fair_reasons: flags.fair_reasons,
        })
    }

    fn title(&self) -> &'static str {
        match self.ask {
            Ask::Move => "Find the winning move",
            Ask::Side => "First or second?",
        }
    }

    fn instructions(&self) -> &'static str {
        match self.ask {
            Ask::Move => "It is your move, and your opponent never makes a mistake.",
            Ask::Side => "Your opponent never makes a mistake, but you may choose who starts.",
        }
    }

    fn markdown(&self) -> String {
        let question_list = numbered_list(self.problems.iter().map(Problem::markdown_question));
        let answer_list = numbered_list(self.problems.iter().map(|problem| problem.markdown_answer(self.ask)));
        let footer = format!("Made by `{}`.", self.command);
        let questions = format!("# {}\n\n{}\n\n{question_list}\n\n{footer}", self.title(), self.instructions());
        let answers = format!("## Answers\n\n{answer_list}");
        match self.part {
            Some(SheetPart::Questions) => questions,
            Some(SheetPart::Answers) => format!("{answers}\n\n{footer}"),
            None => format!("{questions}\n\n{answers}"),
        }
    }

    fn json(&self) -> serde_json::Value {
        self.problems.iter().map(|problem| problem.json(self.ask)).collect()
    }
}

/// Takes the games in rotation, with grades that rise through the sheet.
fn pick_problems(count: usize, seed: Seed, flags: &PuzzleFlags) -> Result<Vec<Problem>, Failure> {
    let games = if flags.game.is_empty() { default_games() } else { flags.game.clone() };
    let grades = flags.grade.unwrap_or(Grades::ALL);
    let mut dice = seed.dice(Purpose::Puzzle);
    let mut picker = QuestionPicker::default();
    // When the sheet asks for a side, half of the answers are "first", in a random order.
    let mut first_wins: Vec<bool> = (0..count).map(|index| index % 2 == 0).collect();
    dice.shuffle(&mut first_wins);

    let mut problems = Vec::new();
    for (index, &kind) in games.iter().cycle().take(count).enumerate() {
        let grade = grades.rising(index, count);
        let game = match flags.ask.unwrap_or_default() {
            Ask::Move => picker.puzzle(kind, grade, &mut dice).map(|puzzle| puzzle.game().clone()),
            Ask::Side => picker.side(kind, grade, first_wins[index], &mut dice),
        };
        let Some(game) = game else {
            return Err(Failure::Input(format!(
                "--sheet: {kind} ran out of new questions after {index}; ask for fewer, or more games"
            )));
        };
        problems.push(Problem { game, grade });
    }
    Ok(problems)
}

/// The default is the games of the daily puzzles, because a seed's worksheet must not change when a game is added.
fn default_games() -> Vec<Kind> {
    GAMES.iter().copied().filter(|&kind| DAILY.iter().any(|slot| slot.game == kind)).collect()
}

fn command_to_repeat(count: usize, seed: Seed, flags: &PuzzleFlags) -> String {
    let mut command = format!("arcade puzzles --sheet {count} --seed {seed}");
    if !flags.game.is_empty() {
        command += &format!(" --game {}", joined(&flags.game, ","));
    }
    if let Some(grades) = flags.grade {
        command += &format!(" --grade {grades}");
    }
    if let Some(ask) = flags.ask {
        command += &format!(" --ask {ask}");
    }
    if flags.fair_reasons {
        command += " --fair-reasons";
    }
    command
}

fn numbered_list(items: impl Iterator<Item = String>) -> String {
    joined((1..).zip(items).map(|(number, item)| format!("{number}. {item}")), "\n")
}

impl Problem {
    fn answer(&self, ask: Ask) -> String {
        let instruction = self.game.to_do_one_of(&self.game.winning_moves());
        match ask {
            Ask::Move => format!("{}.", capitalised(&instruction)),
            Ask::Side if self.game.value() > 0 => format!("First: {instruction}."),
            Ask::Side => "Second.".into(),
        }
    }

    fn reasons(&self) -> String {
        self.game.analysis().explanation.reasons.join(" ")
    }

    fn markdown_question(&self) -> String {
        let Self { game, grade } = self;
        format!("**{}** (grade {grade}). {}. {}", game.title(), game.layout(), game.rules())
    }

    fn markdown_answer(&self, ask: Ask) -> String {
        format!("**{}** {}", self.answer(ask), self.reasons())
    }

    fn json(&self, ask: Ask) -> serde_json::Value {
        let moves: Vec<String> =
            self.game.winning_moves().into_iter().map(|option| self.game.notation(option)).collect();
        json!({
            "position": self.game.variant(),
            "first_wins": self.game.value() > 0,
            "moves": moves,
            "grade": self.grade,
            "question": self.markdown_question(),
            "answer": self.markdown_answer(ask),
        })
    }
}
