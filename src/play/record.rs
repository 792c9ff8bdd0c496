//! Writes and reads a game record: a position in words, a comment that names the players, and then one move a line.

use super::{
    history::History,
    player::Player,
    round::{Mode, Round},
};
use crate::{
    games::GAMES,
    math::dice::Seed,
    rules::{Position, Seat, Variant},
    text::{Refusal, quoted, refuse},
};

pub(crate) const MOST_RECORD_BYTES: u64 = 1 << 20;

// The players are named in a comment of the form `# First: Ada. Second: Bob.`
const BEFORE_FIRST_NAME: &str = "# First: ";
const BEFORE_SECOND_NAME: &str = ". Second: ";

/// The record of a round, without any moves that have been undone.
pub(crate) fn write(round: &Round) -> String {
    let start = round.game().variant();
    let first = recorded_name(round, Seat::First);
    let second = recorded_name(round, Seat::Second);
    let mut record = format!("{start}\n{BEFORE_FIRST_NAME}{first}{BEFORE_SECOND_NAME}{second}.\n");
    for (position, chosen) in round.history.played() {
        record.push_str(&position.notation(chosen));
        record.push('\n');
    }
    record
}

fn recorded_name(round: &Round, seat: Seat) -> String {
    match round.setup.mode {
        Mode::Solo if seat == round.you => round.setup.names[0].as_ref().map_or("Player", Player::name).into(),
        Mode::Solo => format!("Computer ({})", round.setup.difficulty),
        Mode::TwoPlayer | Mode::Watch => round.name(seat).into(),
    }
}

/// Reads a record as a game between two people. A refusal names the line that is at fault.
pub(crate) fn read(text: &str) -> Result<Round, Refusal> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut lines = (1..).zip(text.lines().map(cleaned)).filter(|(_, line)| !line.is_empty());

    let Some((number, position)) = lines.next() else {
        refuse!("there is no position; start with one like {}", GAMES[0].emblem)
    };
    let start = match read_start(&position) {
        Ok(start) => start,
        Err(why) => refuse!("line {number}: {why}"),
    };

    let mut round = Round::at(History::new(start));
    round.setup.mode = Mode::TwoPlayer;
    if let Some(names) = text.lines().find_map(read_names) {
        round.setup.names = names;
    }
    for (number, written) in lines {
        if let Err(why) = play_move(&mut round, &written) {
            refuse!("line {number}: the move {} is illegal: {why}", quoted(&written));
        }
    }
    Ok(round)
}

fn read_start(position: &str) -> Result<Position, Refusal> {
    let variant: Variant = position.parse()?;
    let start = variant.deal(Seed(0));
    let depends_on_the_seed = (1..=3).any(|seed| variant.deal(Seed(seed)).variant() != start.variant());
    if depends_on_the_seed {
        refuse!("this position is dealt by chance; write out the pieces as they lay");
    }
    Ok(start)
}

/// The two players, if `line` is the comment that names them. A name that is not valid is left out.
fn read_names(line: &str) -> Option<[Option<Player>; 2]> {
    let names = line.trim().strip_prefix(BEFORE_FIRST_NAME)?.strip_suffix('.')?;
    let (first, second) = names.split_once(BEFORE_SECOND_NAME)?;
    Some([first.parse().ok(), second.parse().ok()])
}

fn play_move(round: &mut Round, written: &str) -> Result<(), Refusal> {
    if round.is_over() {
        refuse!("the game is already over");
    }
    round.history.parse_and_play(written)
}

/// Removes a line's comment, and undoes what a word processor may have done to it: curled quotes, no-break spaces, a
/// dash in place of two hyphens, and the numbering of a list.
fn cleaned(line: &str) -> String {
    let line = line
        .replace(['‘', '’'], "'")
        .replace(['“', '”'], "\"")
        .replace('\u{a0}', " ")
        .replace(" –", " --")
        .replace(" —", " --");
    let before_comment = line.split('#').next().unwrap_or_default();
    without_list_number(before_comment.trim()).trim().into()
}

/// Removes a leading `12.` or `12)` that is followed by a space or a tab.
fn without_list_number(line: &str) -> &str {
    let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let starts_with_digits = after_digits.len() < line.len();
    match after_digits.strip_prefix(['.', ')']) {
        Some(rest) if starts_with_digits && rest.starts_with([' ', '\t']) => rest,
        _ => line,
    }
}
