//! A game as text: a position in words, and then a move a line.

use super::{
    history::History,
    player::Player,
    round::{Mode, Round},
};
use crate::{
    games::GAMES,
    math::dice::Seed,
    rules::{Seat, Variant},
    text::{Refusal, quoted, refuse},
};

/// The comment that names the players.
const FIRST: &str = "# First: ";
const SECOND: &str = ". Second: ";
pub(crate) const MOST_RECORD_BYTES: u64 = 1 << 20;

/// Moves that have been undone are left out.
pub(crate) fn write(round: &Round) -> String {
    let name = |seat| match round.setup.mode {
        Mode::Solo if seat == round.you => round.setup.names[0].as_ref().map_or("Player", Player::name).into(),
        Mode::Solo => format!("Computer ({})", round.setup.difficulty),
        _ => round.name(seat).to_owned(),
    };
    let moves: String = round.history.played().map(|(position, chosen)| position.notation(chosen) + "\n").collect();
    format!("{}\n{FIRST}{}{SECOND}{}.\n{moves}", round.game().variant(), name(Seat::First), name(Seat::Second))
}

/// As a word processor may have left it: with curled quotes, a dash for two hyphens, and numbered lines.
fn tidied(line: &str) -> String {
    let line = line
        .replace(['‘', '’'], "'")
        .replace(['“', '”'], "\"")
        .replace('\u{a0}', " ")
        .replace(" –", " --")
        .replace(" —", " --");
    let line = line.split('#').next().unwrap_or_default().trim();
    let after_a_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let listed =
        after_a_number.strip_prefix(['.', ')']).filter(|rest| after_a_number != line && rest.starts_with([' ', '\t']));
    listed.unwrap_or(line).trim().into()
}

/// A game between two players. A fault names its line.
pub(crate) fn read(text: &str) -> Result<Round, Refusal> {
    let text = text.replace("\r\n", "\n");
    let mut lines = (1..).zip(text.split(['\n', '\r']).map(tidied)).filter(|(_, line)| !line.is_empty());
    let Some((number, position)) = lines.next() else {
        refuse!("there is no position; start with one like {}", GAMES[0].emblem)
    };
    let variant: Variant = position.parse().map_err(|why| Refusal::new(format!("line {number}: {why}")))?;
    let start = variant.deal(Seed(0));
    if (1..=3).any(|seed| variant.deal(Seed(seed)).variant() != start.variant()) {
        refuse!("line {number}: this position is dealt by chance; write out the pieces as they lay");
    }
    let mut round = Round::at(History::new(start));
    round.setup.mode = Mode::TwoPlayer;
    let names = text
        .split(['\n', '\r'])
        .find_map(|line| line.trim().strip_prefix(FIRST)?.strip_suffix('.')?.split_once(SECOND));
    round.setup.names = names.map(|names| <[&str; 2]>::from(names).map(|name| name.parse().ok())).unwrap_or_default();
    for (number, written) in lines {
        let played = match round.is_over() {
            true => Err(Refusal::new("the game is already over")),
            false => round.game().parse_move(&written).and_then(|chosen| round.history.play(chosen)),
        };
        played
            .map_err(|why| Refusal::new(format!("line {number}: the move {} is illegal: {why}", quoted(&written))))?;
    }
    Ok(round)
}
