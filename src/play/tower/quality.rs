//! Uses the solver to tell a good floor from a dull one.

use std::ops::RangeInclusive;

use crate::{
    math::dice::Dice,
    play::{fair::smallest_first, history::History, puzzle::greediest_move, round::Round},
    rules::{Detail, Move, Outcome, Position},
};

/// What percentage of a good rule's positions are safe to leave. Outside this range, one seat nearly always wins.
const SAFE_PERCENT: RangeInclusive<usize> = 20..=50;
/// A rule is dull if more than this percentage of its positions have no move, or have only one.
const MOST_PERCENT_WITHOUT_A_CHOICE: usize = 60;
/// How many games a habit is tried in.
const TRIALS: usize = 8;

/// Every position up to this one, smallest first.
fn positions_up_to(game: &Position) -> Vec<Position> {
    game.drill("mark", Detail::Answers).map(|drill| drill.positions).unwrap_or_default()
}

/// Whether each position up to this one is safe to leave.
pub(super) fn safe_pattern(game: &Position) -> Vec<bool> {
    positions_up_to(game).iter().map(|position| position.value() < 0).collect()
}

/// Whether either seat can win under this rule, and there is more to finding out which than odd and even.
pub(super) fn is_good_rule(game: &Position) -> bool {
    let positions = positions_up_to(game);
    let unfinished: Vec<&Position> = positions.iter().filter(|position| !position.is_over()).collect();
    let safe = unfinished.iter().filter(|position| position.value() < 0).count();
    let safe_percent = 100 * safe / unfinished.len().max(1);
    let without_a_choice = positions.iter().filter(|position| position.moves().len() < 2).count();
    let is_odd_and_even = safe_pattern(game).windows(3).skip(2).all(|three| three[0] == three[2]);
    SAFE_PERCENT.contains(&safe_percent)
        && 100 * without_a_choice <= MOST_PERCENT_WITHOUT_A_CHOICE * positions.len()
        && !is_odd_and_even
}

/// Whether a game has to be thought about, even by a player who has chosen the right seat.
pub(super) fn needs_thought(start: &Position, dice: &mut Dice) -> bool {
    !is_won_in_one_move(start)
        && slips_in_trials(start, greediest_move, dice) >= TRIALS / 2
        && slips_in_trials(start, smallest_move, dice) >= TRIALS / 4
}

/// Whether the winner needs only one move, whatever the other player does.
fn is_won_in_one_move(start: &Position) -> bool {
    let can_win_at_once = |game: &Position| {
        game.moves().into_iter().any(|option| game.outcome_after(option) == Some(Outcome::Won(game.turn())))
    };
    can_win_at_once(start) || next_positions(start).all(|next| next.is_over() || can_win_at_once(&next))
}

fn smallest_move(game: &Position) -> Option<Move> {
    smallest_first(game).first().copied()
}

/// In how many games a habit throws away the winning seat, against an opponent who moves at random.
fn slips_in_trials(start: &Position, habit: fn(&Position) -> Option<Move>, dice: &mut Dice) -> usize {
    let mut slips = 0;
    for _ in 0..TRIALS {
        let mut game = start.clone();
        loop {
            let is_winners_turn = game.value() > 0;
            let chosen = if is_winners_turn { habit(&game) } else { dice.pick(&game.moves()) };
            let Some(next) = chosen.and_then(|chosen| game.play(chosen).ok()) else { break };
            if is_winners_turn && next.value() >= 0 {
                slips += 1;
                break;
            }
            game = next;
        }
    }
    slips
}

/// Whether any way of playing ends in a draw. Only a game that keeps a score can, and those floors are small.
pub(super) fn can_be_drawn(start: &Position) -> bool {
    fn reaches_a_draw(game: &Position) -> bool {
        game.outcome() == Some(Outcome::Drawn) || next_positions(game).any(|next| reaches_a_draw(&next))
    }
    let round = Round::at(History::new(start.clone()));
    start.score(&round.seated_players()).is_some() && reaches_a_draw(start)
}

fn next_positions(game: &Position) -> impl Iterator<Item = Position> {
    game.moves().into_iter().filter_map(|option| game.play(option).ok())
}
