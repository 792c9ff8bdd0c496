//! Seeded random keys, clicks and sizes over every screen. `ARCADE_RANDOM_EVENTS` sets how many.

use std::{any::Any, collections::HashSet};

use super::*;
use crate::{
    math::dice::{Dice, Purpose, Seed},
    text::is_control,
    ui::keys::Key,
};

const EVENTS_A_RUN: u64 = 150;
const PASTES: [&str; 13] = [
    "99,98",
    "10^40",
    "3^2095",
    "10^999",
    "2",
    "36",
    "355/113",
    "#7",
    "99,99,99,99,99,99,99,99",
    "any",
    "2,16,61,75,77",
    "random 99",
    "\x1b[2J界\u{301}",
];
/// Where random keys would seldom get to by themselves: the longest numbers, in the least and greatest bases.
const FAR_PLACES: [&str; 6] = [
    "@Fusc g 3^9001 Enter",
    "@Fusc g 2^40000-1 Enter",
    "@Fusc g 2^64 Enter",
    "@Stepping f 0 Enter t 10^1000-1 Enter End",
    "@Stepping b 36 Enter t 10^1000-1 Enter End",
    "@Stepping b 2 Enter t 10^1000-1 Enter End",
];
const SETTINGS: [&str; 10] = [
    "",
    "ui = { ascii = true, think_ms = 300, animations = true }",
    "ui = { theme = 'light', think_ms = 50, animations = true }",
    "nim = { heaps = [99, 99, 1, 99, 50, 99, 99, 99], take = 'any' }\ncoins.line = '-£10000000, 0p, £1.50, £10000000, 3p'",
    "nim = { heaps = [99], take = '1-60', misere = true }\ncoins.line = '1p'",
    "nim = { heaps = [9, 40], take = '2,4,7', misere = true, first = 'computer' }",
    "nim = { heaps = [99], take = '1', misere = true }",
    "nim = { heaps = 'race 1000', take = '2-700' }\nkayles = { rows = [60], ring = true }\nchomp.size = '16x2'\neuclid.pair = [999, 1]",
    "kayles = { rows = [1, 9, 40, 2, 2, 2, 2, 2], code = '0.4000000000000016' }\nchomp.size = '1x16'\nfibonacci = { heap = 99, cap = 1 }",
    "nim = { heaps = [50], take = '1-10^18' }",
];

fn size(dice: &mut Dice) -> (u16, u16) {
    let (widths, heights) = [(0..=500, 0..=200), (0..=45, 0..=14), (40..=170, 12..=50), (170..=500, 12..=30)]
        .into_iter()
        .nth(dice.below(20) as usize)
        .unwrap_or((40..=90, 12..=28));
    (dice.within(widths) as u16, dice.within(heights) as u16)
}

#[test]
fn no_input_and_no_size_causes_a_panic() {
    let events: u64 = std::env::var("ARCADE_RANDOM_EVENTS").map_or(15_000, |events| events.parse().unwrap());
    let letters: Vec<char> = "nuricveaofsgwtbxy?[]<>+-0123456789/^,é".chars().collect();
    let starts: Vec<String> = tour().into_iter().map(|(_, keys)| keys).chain(FAR_PLACES.map(String::from)).collect();
    let mut visited = HashSet::new();
    for run in 0..events / EVENTS_A_RUN {
        let mut dice = Seed(run).dice(Purpose::Series);
        let mut player = Player::new((80, 24), dice.pick(&SETTINGS).unwrap(), |_| Start::Menu);
        player.press(&starts[run as usize % starts.len()]).finish_work();
        player.size = if run == 0 {
            (500, 200)
        } else if run == 1 {
            (0, 0)
        } else {
            size(&mut dice)
        };
        for _ in 0..EVENTS_A_RUN {
            let target = player
                .drawn
                .target_at(dice.below(player.size.0.into()) as u16, dice.below(player.size.1.into()) as u16);
            match (dice.below(20), target) {
                (0 | 1, _) => {
                    player.size = size(&mut dice);
                    player.finish_work().wait(dice.below(400))
                }
                (2, _) => player.send(Event::Paste(dice.pick(&PASTES).unwrap().into())).press("Enter"),
                (3..=5, Some(target)) => player.send(Event::Click(target)),
                (6, Some(target)) => player.send(Event::Hover(target)),
                (7..=12, _) => player.send(Event::Key(Key::Char(dice.pick(&letters).unwrap()))),
                _ => player.send(Event::Key(
                    dice.pick(&NAMED_KEYS).filter(|&key| key != Key::Esc || dice.chance(1, 3)).unwrap_or(Key::Enter),
                )),
            };
            visited.insert((player.app.top() as &dyn Any).type_id());
            assert!(!player.frame.content.iter().any(|cell| cell.symbol().contains(is_control)), "run {run}");
        }
    }
    assert_eq!(visited.len(), 14);
}
