//! The command `arcade coins solve`.

use std::{
    cmp::Ordering,
    io::{self, Write},
};

use super::{Coins, End, Solution, explain::explain, read::Reading, rules::given_line};
use crate::{
    rules::{Arguments, Playable},
    script::{Done, Meter, Output, is_typed, warn},
    text::{counted, grouped},
};

const MOST_MOVES_TOLD: usize = 60;
const MOST_COINS_TOLD: usize = 16;
const MOVES_WRITTEN_AT_ONCE: usize = 1 << 16;

pub(super) fn solve(arguments: &Arguments, out: &mut Output) -> Done {
    // A progress meter would get in the way of someone who is typing the coins.
    let is_being_typed = arguments.file.as_deref().is_some_and(is_typed);
    let meter = if is_being_typed { None } else { Some(Meter::start(None)) };
    let Reading { coins, currency, notes } = given_line(arguments)?;
    let solution = super::solve(&coins);
    drop(meter);

    notes.iter().for_each(warn);
    if out.is_json {
        write_json(&solution, out)?;
    } else {
        write_words(&Coins::in_currency(coins, currency), &solution, out)?;
    }
    Ok(())
}

fn letters(moves: &[End]) -> String {
    moves.iter().map(|&end| if end == End::Left { 'L' } else { 'R' }).collect()
}

/// The moves are written a chunk at a time, because there may be many millions of them.
fn write_json(solution: &Solution, out: &mut Output) -> io::Result<()> {
    let Solution { first, second, left, right, moves } = solution;
    write!(out, r#"{{"first":{first},"second":{second},"left":{left},"right":{right},"moves":""#)?;
    for chunk in moves.chunks(MOVES_WRITTEN_AT_ONCE) {
        out.write_all(letters(chunk).as_bytes())?;
    }
    writeln!(out, r#""}}"#)
}

fn write_words(game: &Coins, solution: &Solution, out: &mut Output) -> io::Result<()> {
    let &Solution { left, right, ref moves, .. } = solution;
    writeln!(out, "{}.\n{}", describe_line(game), describe_result(game, solution))?;
    writeln!(out, "Opening on the left {}; on the right it {}.", game.verdict(left), game.verdict(right))?;

    let first_moves = letters(&moves[..moves.len().min(MOST_MOVES_TOLD)]);
    let rest = if moves.len() > MOST_MOVES_TOLD { "... (--json gives every move)" } else { "" };
    writeln!(out, "How: {first_moves}{rest} (L takes the left end, R the right).")?;

    let explanation = explain(game, &[(End::Left, left), (End::Right, right)], None);
    writeln!(out, "Why: {}", explanation.reasons.join(" "))
}

fn describe_line(game: &Coins) -> String {
    let coins = game.coins();
    let count = counted(grouped(coins.len()), "coin");
    if coins.len() <= MOST_COINS_TOLD { format!("{count}: {}", game.currency().line(coins)) } else { count }
}

fn describe_result(game: &Coins, solution: &Solution) -> String {
    let first = game.money(solution.first);
    let second = game.money(solution.second);
    match solution.first.cmp(&solution.second) {
        Ordering::Equal => format!("It is a draw, {first} each."),
        Ordering::Greater => format!("The first player wins, {first} to {second}."),
        Ordering::Less => format!("The second player wins, {second} to {first}."),
    }
}
