//! The examples in the README and `docs/` are run.

use std::{fs, path::Path};

use crate::{ARCADE, Home, Ran, finish};

/// The fenced blocks of one language, from every page.
fn blocks(language: &str) -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages =
        fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path()).chain([root.join("README.md")]);
    let text: String =
        pages.filter(|page| page.extension().unwrap() == "md").map(|page| fs::read_to_string(page).unwrap()).collect();
    text.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
        .map(String::from)
        .collect()
}

pub fn run(home: &Home, line: &str) -> Ran {
    let path = format!("{}:{}", Path::new(ARCADE).parent().unwrap().display(), std::env::var("PATH").unwrap());
    finish(home.command("sh").env("PATH", path).args(["-c", line]), b"")
}

/// Each `$ ` line of a transcript, with what follows it.
pub fn examples(transcript: &str) -> Vec<(String, String)> {
    let example = |text: &str| {
        let (line, printed) = text.split_once('\n').unwrap_or((text, ""));
        (line.to_owned(), printed.trim_end().to_owned())
    };
    format!("\n{transcript}").split("\n$ ").skip(1).map(example).collect()
}

#[test]
fn every_transcript_is_what_the_program_prints() {
    let mut count = 0;
    for block in blocks("console") {
        let home = Home::new();
        for (line, expected) in examples(&block) {
            let ran = run(&home, &line);
            assert_eq!((ran.out + &ran.err).trim_end(), expected, "{line}");
            count += 1;
        }
    }
    assert!(count >= 20);
}

#[test]
fn every_other_command_is_accepted() {
    let lines: Vec<String> =
        blocks("sh").concat().lines().filter(|line| line.starts_with("arcade")).map(String::from).collect();
    for line in &lines {
        let ran = run(&Home::new(), line);
        assert!(ran.status == Some(0) || ran.err.contains("the screens need a terminal"), "{line}: {ran:?}");
    }
    assert!(lines.len() >= 5);
}
