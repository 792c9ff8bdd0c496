//! `arcade coins solve`.

use std::io::Write;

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
    let meter = (!arguments.file.as_deref().is_some_and(is_typed)).then(|| Meter::start(None));
    let Reading { coins: line, currency, notes } = given_line(arguments)?;
    let Solution { first, second, left, right, moves } = super::solve(&line);
    drop(meter);
    notes.iter().for_each(warn);
    let letters = |moves: &[End]| moves.iter().map(|&end| if end == End::Left { 'L' } else { 'R' }).collect::<String>();
    if out.is_json {
        write!(out, "{{\"first\":{first},\"second\":{second},\"left\":{left},\"right\":{right},\"moves\":\"")?;
        moves.chunks(MOVES_WRITTEN_AT_ONCE).try_for_each(|moves| out.write_all(letters(moves).as_bytes()))?;
        return Ok(writeln!(out, "\"}}")?);
    }
    let game = Coins::in_currency(line, currency);
    let line = game.coins();
    let result = match first - second {
        0 => format!("It is a draw, {} each.", game.money(first)),
        1.. => format!("The first player wins, {} to {}.", game.money(first), game.money(second)),
        _ => format!("The second player wins, {} to {}.", game.money(second), game.money(first)),
    };
    let coins = if line.len() <= MOST_COINS_TOLD { format!(": {}", game.currency().line(line)) } else { String::new() };
    let rest = if moves.len() > MOST_MOVES_TOLD { "... (--json gives every move)" } else { "" };
    writeln!(out, "{}{coins}.\n{result}", counted(grouped(line.len()), "coin"))?;
    writeln!(out, "Opening on the left {}; on the right it {}.", game.verdict(left), game.verdict(right))?;
    writeln!(
        out,
        "How: {}{rest} (L takes the left end, R the right).",
        letters(&moves[..moves.len().min(MOST_MOVES_TOLD)])
    )?;
    Ok(writeln!(out, "Why: {}", explain(&game, &[(End::Left, left), (End::Right, right)], "").reasons.join(" "))?)
}
