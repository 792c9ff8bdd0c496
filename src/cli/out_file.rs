//! `--out`, which writes a command's answer to a file instead of printing it.
//!
//! A shell's `>` is not enough, because Windows PowerShell changes the encoding of what passes through it.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use clap::Args;

use crate::{
    script::{Done, Failure, Output},
    store::{Store, is_same_file, write_file},
    text::{printable, printable_path},
};

/// Excel takes a CSV file for UTF-8 only if it begins with this.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Args, Default)]
pub(super) struct OutFlag {
    /// Write this file instead of printing; its ending can choose a format that the command has
    #[arg(long = "out", id = "out", value_name = "FILE")]
    path: Option<PathBuf>,
}

/// All that a command has to say.
pub(super) enum Document {
    Text(String),
    Json(serde_json::Value),
    /// Rows of cells. The first row has the headings.
    Csv(Vec<Vec<String>>),
}

impl OutFlag {
    /// The file to write, or `None` for standard output, which `-` also means.
    pub(super) fn path(&self) -> Option<&Path> {
        self.path.as_deref().filter(|&path| path != Path::new("-"))
    }

    /// Uses `path` if the flag was not given.
    pub(super) fn or(self, path: impl Into<PathBuf>) -> Self {
        Self { path: self.path.or(Some(path.into())) }
    }

    pub(super) fn has_extension(&self, wanted: &str) -> bool {
        self.path().and_then(Path::extension).is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
    }

    /// Prints or writes `document`. The `inputs` that it was made from are never written over, and nor is saved data.
    pub(super) fn deliver(&self, document: Document, inputs: &[&Path], store: &Store, out: &mut Output) -> Done {
        let Some(path) = self.path() else {
            return Ok(out.write_all(&document.bytes(false)?)?);
        };
        let name = printable_path(path);
        if inputs.iter().any(|input| is_same_file(input, path)) {
            return Err(Failure::Input(format!(
                "--out: {name} is a file that this command reads; choose another name"
            )));
        }
        if self.has_extension("toml") && path.exists() {
            return Err(Failure::Input(format!("--out: {name} may be a course; choose another name")));
        }
        if self.has_extension("pdf") {
            let advice = "choose another name, such as sheet.html, and print that from a browser";
            return Err(Failure::Input(format!("--out: arcade cannot write a PDF; {advice}")));
        }
        if store.owns(path) {
            return Err(Failure::Input(format!("--out: {name} is among arcade's own files; choose another name")));
        }
        write_file(path, &document.bytes(true)?).map_err(|error| Failure::Impossible(format!("{name}: {error}")))
    }
}

impl Document {
    /// Makes only the form that was asked for.
    pub(super) fn text_or_json(
        out: &Output,
        text: impl FnOnce() -> String,
        json: impl FnOnce() -> serde_json::Value,
    ) -> Self {
        if out.is_json { Self::Json(json()) } else { Self::Text(text()) }
    }

    fn bytes(self, is_for_a_file: bool) -> std::io::Result<Vec<u8>> {
        let rows = match self {
            Self::Text(text) => return Ok(format!("{text}\n").into_bytes()),
            Self::Json(json) => return Ok(format!("{json}\n").into_bytes()),
            Self::Csv(rows) => rows,
        };
        let mut builder = csv::WriterBuilder::new();
        let mut start = Vec::new();
        if is_for_a_file {
            builder.terminator(csv::Terminator::CRLF);
            start.extend(BYTE_ORDER_MARK.bytes());
        }
        let mut writer = builder.from_writer(start);
        for row in rows {
            writer.write_record(row.iter().map(|cell| text_cell(cell)))?;
        }
        writer.into_inner().map_err(|error| error.into_error())
    }
}

/// Puts an apostrophe before text that a spreadsheet would take for a formula.
fn text_cell(text: &str) -> String {
    let text = printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}
