//! `arcade hand-in`: writes a pupil's name and lessons into one file for their teacher.

use std::io::Write;

use serde_json::json;

use super::out_file::{Document, OutFlag};
use crate::{
    math::dice::Seed,
    play::{hand_in::HandIn, player::Player},
    script::{Done, Failure, Output, warn},
    store::{Data, Store},
    text::{all_of, counted, printable_path},
};

pub(super) fn run(store: &Store, out_flag: OutFlag, out: &mut Output) -> Done {
    let mut data = whose_work(store)?;
    let progress = data.progress();
    let Some(name) = store.data.player.named().or(progress.pupil.name.as_ref()) else {
        return Err(Failure::Input("your teacher needs your name; add it, like: --player Ada".into()));
    };
    let (hand_in, change) = HandIn::new(name.clone(), &progress, Seed::fresh());
    let text = hand_in.write().map_err(|why| Failure::Impossible(why.to_string()))?;
    let out_flag = out_flag.or(hand_in.file_name());
    out_flag.deliver(Document::Text(text), &[], store, out)?;
    data.queue_change(change);
    data.write_before_exit();
    data.take_problems().iter().for_each(warn);

    let lessons = hand_in.lessons.len();
    if lessons == 0 {
        warn(format!("{name} has not begun any lesson, so the file holds no work"));
    }
    match out_flag.path().map(printable_path) {
        Some(file) => {
            let work = counted(lessons, "lesson");
            let words = format!("Wrote {file}, with {name}'s work in {work}. Give that file to your teacher.");
            out.answer(words, || json!({ "file": file, "name": name, "lessons": lessons }))
        }
        None => Ok(out.flush()?),
    }
}

/// A pupil with a computer of their own may have worked without a name, and give one only now.
fn whose_work(store: &Store) -> Result<Data, Failure> {
    let name = &store.data.player;
    let players = store.players();
    if players.contains(name) {
        return Ok(store.data.clone());
    }
    let named: Vec<&Player> = players.iter().filter_map(Player::named).collect();
    if !named.is_empty() {
        return Err(Failure::Input(format!(
            "nobody has played here as {name}, only as {}. For work done without a name, first run: arcade players rename default NAME",
            all_of(named)
        )));
    }
    let mut unnamed = store.data_of(Player::default());
    let progress = unnamed.progress();
    if progress.begun().is_empty() {
        return Ok(store.data.clone());
    }
    if let Some(other) = progress.pupil.name {
        warn(format!("this work was done without a name, and was last handed in as {other}"));
    }
    Ok(unnamed)
}
