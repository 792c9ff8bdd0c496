//! `arcade puzzles --sheet`: a worksheet, as Markdown, as a page to print, or as JSON.

mod page;

use serde_json::json;

use super::args::PuzzleFlags;
use crate::{
    games::GAMES,
    math::dice::{Purpose, Seed},
    play::{
        catalog::DAILY,
        fair::{Grades, QuestionPicker},
    },
    rules::{Kind, Move, Position},
    script::{Done, Failure, Meter, Output},
    text::{capitalised, joined, one_of, words},
};

words! {
    pub(super) enum Ask { Move = "move", Side = "side" }
}

words! {
    pub(super) enum SheetFormat { Markdown = "markdown", Html = "html" }
}

words! {
    pub(super) enum SheetPart { Questions = "questions", Answers = "answers" }
}

struct Problem {
    game: Position,
    grade: u8,
}

struct Sheet {
    ask: Ask,
    problems: Vec<Problem>,
    /// Makes this very sheet again.
    command: String,
    part: Option<SheetPart>,
}

impl Problem {
    fn winning_moves(&self) -> Vec<Move> {
        self.game.values().into_iter().filter(|&(_, value)| value > 0).map(|(option, _)| option).collect()
    }

    fn answer(&self, ask: Ask) -> String {
        let moves = format!(
            "{} {}",
            self.game.verb().present,
            one_of(self.winning_moves().into_iter().map(|option| self.game.describe(option)))
        );
        match ask {
            Ask::Move => format!("{}.", capitalised(&moves)),
            Ask::Side if self.game.value() > 0 => format!("First: {moves}."),
            Ask::Side => "Second.".into(),
        }
    }

    fn reasons(&self) -> String {
        self.game.analysis().explanation.reasons.join(" ")
    }

    /// The question and the answer, in Markdown.
    fn written(&self, ask: Ask) -> [String; 2] {
        let Self { game, grade } = self;
        [
            format!("**{}** (grade {grade}). {}. {}", game.kind().title, game.layout(), game.rules()),
            format!("**{}** {}", self.answer(ask), self.reasons()),
        ]
    }
}

impl Sheet {
    fn new(count: usize, flags: &PuzzleFlags) -> Result<Self, Failure> {
        let seed = flags.seed.unwrap_or_else(|| Seed::fresh().dice(Purpose::Series).short_seed());
        let (ask, grades) = (flags.ask.unwrap_or_default(), flags.grade.unwrap_or(Grades::ALL));
        // A seed's worksheet must not change when a game is added.
        let of_the_daily = GAMES.iter().copied().filter(|&kind| DAILY.iter().any(|slot| slot.game == kind));
        let games: Vec<Kind> = if flags.game.is_empty() { of_the_daily.collect() } else { flags.game.clone() };
        let (mut dice, mut picker, mut problems) = (seed.dice(Purpose::Puzzle), QuestionPicker::default(), Vec::new());
        let mut first_wins: Vec<bool> = (0..count).map(|number| number % 2 == 0).collect();
        dice.shuffle(&mut first_wins);
        for (number, &kind) in (0..count).zip(games.iter().cycle()) {
            let grade = grades.rising(number, count);
            let game = match ask {
                Ask::Move => picker.puzzle(kind, grade, &mut dice).map(|puzzle| puzzle.game().clone()),
                Ask::Side => picker.side(kind, grade, first_wins[number], &mut dice),
            };
            let too_many = || {
                Failure::Input(format!(
                    "--sheet: {kind} ran out of new questions after {number}; ask for fewer, or more games"
                ))
            };
            problems.push(Problem { game: game.ok_or_else(too_many)?, grade });
        }
        let chosen = [
            (!flags.game.is_empty()).then(|| format!(" --game {}", joined(&games, ","))),
            flags.grade.map(|grades| format!(" --grade {grades}")),
            flags.ask.map(|ask| format!(" --ask {ask}")),
        ];
        let command =
            format!("arcade puzzles --sheet {count} --seed {seed}{}", joined(chosen.into_iter().flatten(), ""));
        Ok(Self { ask, problems, command, part: flags.part })
    }

    fn has(&self, part: SheetPart) -> bool {
        self.part.is_none_or(|only| only == part)
    }

    /// Its title, and what to do.
    fn heading(&self) -> [&'static str; 2] {
        match self.ask {
            Ask::Move => ["Find the winning move", "It is your move, and your opponent never makes a mistake."],
            Ask::Side => ["First or second?", "Your opponent never makes a mistake, but you may choose who starts."],
        }
    }

    fn markdown(&self) -> String {
        let numbered = |part: SheetPart| {
            let lines = (1..)
                .zip(&self.problems)
                .map(|(number, problem)| format!("{number}. {}", problem.written(self.ask)[part as usize]));
            joined(lines, "\n")
        };
        let ([title, task], made) = (self.heading(), format!("Made by `{}`.", self.command));
        let questions = format!("# {title}\n\n{task}\n\n{}\n\n{made}", numbered(SheetPart::Questions));
        let answers = format!("## Answers\n\n{}", numbered(SheetPart::Answers));
        match self.part {
            Some(SheetPart::Questions) => questions,
            Some(SheetPart::Answers) => format!("{answers}\n\n{made}"),
            None => format!("{questions}\n\n{answers}"),
        }
    }

    fn json(&self) -> serde_json::Value {
        let entry = |problem: &Problem| {
            let (Problem { game, grade }, [question, answer]) = (problem, problem.written(self.ask));
            let moves: Vec<String> = problem.winning_moves().into_iter().map(|option| game.notation(option)).collect();
            json!({
                "position": game.variant(), "first_wins": game.value() > 0, "moves": moves, "grade": grade,
                "question": question, "answer": answer,
            })
        };
        self.problems.iter().map(entry).collect()
    }
}

pub(super) fn run(count: u64, flags: &PuzzleFlags, out: &mut Output) -> Done {
    let meter = Meter::start(None);
    let sheet = Sheet::new(count as usize, flags)?;
    drop(meter);
    out.answer(if flags.format == Some(SheetFormat::Html) { page::html(&sheet) } else { sheet.markdown() }, || {
        sheet.json()
    })
}
