//! Runs the examples in the README and in `docs/`.

use std::{fs, path::Path};

use crate::{
    home::Home,
    unix::{Example, parse_transcript},
};

/// The content of every fenced block in one language, from every page.
fn fenced_blocks(language: &str) -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut pages: Vec<_> = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path()).collect();
    pages.retain(|page| page.extension().is_some_and(|extension| extension == "md"));
    pages.push(root.join("README.md"));

    let first_line = format!("{language}\n");
    let mut blocks = Vec::new();
    for page in pages {
        let text = fs::read_to_string(page).unwrap();
        // Every second piece lies between an opening fence and a closing one.
        for block in text.split("```").skip(1).step_by(2) {
            if let Some(content) = block.strip_prefix(&first_line) {
                blocks.push(content.to_owned());
            }
        }
    }
    blocks
}

#[test]
fn every_console_block_shows_what_the_program_prints() {
    let mut count = 0;
    for block in fenced_blocks("console") {
        let home = Home::new();
        for Example { command, printed } in parse_transcript(&block) {
            let output = home.run_shell(&command);
            assert_eq!((output.out + &output.err).trim_end(), printed, "{command}");
            count += 1;
        }
    }
    assert!(count >= 20);
}

#[test]
fn every_command_in_a_sh_block_is_accepted() {
    let text = fenced_blocks("sh").concat();
    let commands: Vec<&str> = text.lines().filter(|line| line.starts_with("arcade")).collect();
    assert!(commands.len() >= 5);
    for command in commands {
        let output = Home::new().run_shell(command);
        // A command that opens a screen gets this far only if its arguments were accepted.
        let needs_terminal = output.err.contains("the screens need a terminal");
        assert!(output.status == Some(0) || needs_terminal, "{command}: {output:?}");
    }
}
