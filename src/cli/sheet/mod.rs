//! Worksheets, as Markdown, as a page to print, or as JSON.

pub(super) mod course;
mod figure;
mod page;
pub(super) mod puzzles;

use clap::{ArgGroup, Args};

use super::out_file::OutFlag;
use crate::text::words;

words! {
    pub(super) enum SheetFormat { Markdown = "markdown", Html = "html" }
}

words! {
    pub(super) enum SheetPart { Questions = "questions", Answers = "answers" }
}

impl SheetPart {
    /// `only` is the part that was asked for alone, if one was.
    fn is_printed(self, only: Option<Self>) -> bool {
        only.is_none_or(|only| only == self)
    }
}

// These are the flags of any command that has a `--sheet`.
#[derive(Args, Default)]
#[command(group(ArgGroup::new("destination").arg("out").requires("sheet")))]
pub(super) struct SheetFlags {
    /// markdown, or html to print [default: markdown]
    #[arg(long, value_name = "FORMAT", requires = "sheet")]
    format: Option<SheetFormat>,
    /// Only the questions, or only the answers
    #[arg(long, value_name = "PART", requires = "sheet")]
    part: Option<SheetPart>,
    #[command(flatten)]
    out: OutFlag,
}

impl SheetFlags {
    fn includes(&self, part: SheetPart) -> bool {
        part.is_printed(self.part)
    }

    fn format(&self) -> SheetFormat {
        let is_named_as_a_page = self.out.has_extension("html") || self.out.has_extension("htm");
        self.format.unwrap_or(if is_named_as_a_page { SheetFormat::Html } else { SheetFormat::Markdown })
    }
}
