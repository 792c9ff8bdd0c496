//! `arcade nim solve`, `nim table`, `coins solve`, and duels.

use std::io::{
    IsTerminal, Write, {self},
};

use serde_json::json;

use super::{
    args::{CoinSource, Duel},
    config::sound_settings,
};
use crate::{
    games::{
        coins::{
            Coins, End, Money, Solution, {self},
        },
        nim::{Grundy, LARGEST_TABULATED, Nim, Take, Takes},
    },
    math::dice::{Purpose, Seed},
    play::{opponent, variant::Variant},
    rules::{Game, Outcome, Playable},
    script::{Done, Failure, Meter, Output},
    store::Store,
    text::{counted, grouped, joined},
};

/// A wide range of takes can have 10^18 winning moves, which no disk could hold.
const MOST_MOVES_LISTED: u64 = 10_000_000;
const MOST_RUNS_TOLD: usize = 8;
const MOST_MOVES_TOLD: usize = 60;
const MOST_COINS_TOLD: usize = 16;

pub(super) fn solve_nim(nim: &Nim, out: &mut Output) -> Done {
    let (runs, first_wins) = (nim.winning_runs(), nim.value() > 0);
    if out.is_json {
        let count = runs.iter().fold(0u64, |count, (_, run)| count.saturating_add(run.end() - run.start() + 1));
        if count > MOST_MOVES_LISTED {
            let limit = grouped(MOST_MOVES_LISTED);
            return Err(Failure::Input(format!(
                "--take: the limit for JSON is {limit} winning moves; without --json they are given as ranges"
            )));
        }
        write!(out, "{{\"first_wins\":{first_wins},\"moves\":")?;
        out.list(nim.winning_moves(), |out, Take { heap, count }| {
            write!(out, "{{\"heap\":{},\"take\":{count}}}", heap + 1)
        })?;
        return Ok(writeln!(out, "}}")?);
    }
    let heaps = match nim.heaps() {
        [heap] => counted(heap, "token"),
        heaps if heaps.len() <= MOST_RUNS_TOLD => format!("Heaps of {}", joined(heaps, ", ")),
        heaps => format!("{} heaps", grouped(heaps.len())),
    };
    writeln!(out, "{heaps}. {}\nThe {} player wins.", nim.rules(), if first_wins { "first" } else { "second" })?;
    if nim.outcome().is_some() {
        return Ok(writeln!(out, "There is no move to make.")?);
    }
    let told = runs.iter().take(MOST_RUNS_TOLD).map(|(heap, run)| {
        let least = if run.start() < run.end() { format!("{} to ", run.start()) } else { String::new() };
        format!("take {least}{}", nim.describe(Take { heap: *heap, count: *run.end() }))
    });
    let rest = if runs.len() > MOST_RUNS_TOLD { "; and more, which --json lists" } else { "" };
    if first_wins {
        writeln!(out, "How: {}{rest}.", joined(told, "; or "))?;
    }
    Ok(writeln!(out, "Why: {}", nim.explain().reasons.join(" "))?)
}

pub(super) fn grundy_table(takes: Takes, count: u64, out: &mut Output) -> Done {
    let is_any = takes == Takes::ANY;
    let grundy = Grundy::new(takes);
    if grundy.of(count.saturating_sub(1)).is_none() {
        return Err(Failure::Input(format!(
            "--count: no period is proven for these takes, so the limit for a heap is {}",
            grouped(LARGEST_TABULATED)
        )));
    }
    let values = Meter::for_list(Some(count)).counting((0..count).filter_map(|heap| Some((heap, grundy.of(heap)?))));
    let period = grundy.period();
    if out.is_json {
        write!(out, "{{\"grundy\":")?;
        out.list(values, |out, (_, value)| write!(out, "{value}"))?;
        return Ok(writeln!(
            out,
            ",\"preperiod\":{},\"period\":{}}}",
            json!(period.map(|period| period.start)),
            json!(period.map(|period| period.length))
        )?);
    }
    out.list(values, |out, (heap, value)| write!(out, "{heap} {value}"))?;
    Ok(match period {
        Some(period) => writeln!(out, "The values repeat with {period}."),
        None if is_any => writeln!(out, "There is no period: each heap's value is its size."),
        None => writeln!(out, "No period is proven in heaps up to {}.", grouped(LARGEST_TABULATED)),
    }?)
}

pub(super) fn solve_coins(source: &CoinSource, out: &mut Output) -> Done {
    let meter = (!(source.is_standard_input() && io::stdin().is_terminal())).then(|| Meter::start(None));
    let line = source.read()?.unwrap_or_else(|| coins::CLASSIC_LINE.into());
    let Solution { first, second, left, right, moves } = coins::solve(&line);
    drop(meter);
    let letters = |moves: &[End]| moves.iter().map(|&end| if end == End::Left { 'L' } else { 'R' }).collect::<String>();
    if out.is_json {
        return Ok(writeln!(
            out,
            "{{\"first\":{first},\"second\":{second},\"left\":{left},\"right\":{right},\"moves\":\"{}\"}}",
            letters(&moves)
        )?);
    }
    let game = Coins::new(&line);
    let result = match first - second {
        0 => format!("It is a draw, {} each.", Money(first)),
        1.. => format!("The first player wins, {} to {}.", Money(first), Money(second)),
        _ => format!("The second player wins, {} to {}.", Money(second), Money(first)),
    };
    let coins = if line.len() <= MOST_COINS_TOLD { format!(": {}", Money::line(&line)) } else { String::new() };
    let rest = if moves.len() > MOST_MOVES_TOLD { "... (--json gives every move)" } else { "" };
    writeln!(out, "{}{coins}.\n{result}", counted(grouped(line.len()), "coin"))?;
    writeln!(out, "Opening on the left {}; on the right it {}.", game.verdict(left), game.verdict(right))?;
    writeln!(
        out,
        "How: {}{rest} (L takes the left end, R the right).",
        letters(&moves[..moves.len().min(MOST_MOVES_TOLD)])
    )?;
    Ok(writeln!(out, "Why: {}", coins::explain(&game, &[(End::Left, left), (End::Right, right)]).reasons.join(" "))?)
}

pub(super) fn duel(
    variant: &Variant,
    &Duel { first, second, games, seed }: &Duel,
    store: &Store,
    out: &mut Output,
) -> Done {
    let levels = sound_settings(store.settings.load())?.levels;
    let mut dice = seed.unwrap_or_else(Seed::fresh).dice(Purpose::Series);
    let (mut wins, mut draws) = ([0u64; 2], 0u64);
    for _ in Meter::start(Some(games)).counting(0..games) {
        match opponent::duel(variant.deal(dice.seed()), &levels, [first, second], &mut dice) {
            Some(Outcome::Won(seat)) => wins[seat as usize] += 1,
            _ => draws += 1,
        }
    }
    let share = |count: u64| format!("{} ({:.1}%)", grouped(count), 100.0 * count as f64 / games as f64);
    let plain = format!(
        "{}\n{first}, moving first, won {}\n{second}, moving second, won {}\ndrawn: {}",
        counted(grouped(games), "game"),
        share(wins[0]),
        share(wins[1]),
        share(draws)
    );
    out.answer(plain, || json!({ "games": games, "first_wins": wins[0], "second_wins": wins[1], "draws": draws }))
}
