//! Seeded random keys, clicks and window sizes, on every screen. `ARCADE_RANDOM_EVENTS` sets how many there are.

use std::{any::Any, collections::HashSet, env};

use super::{NAMED_KEYS, Player, tour};
use crate::{
    app::{Event, Start},
    math::dice::{Dice, Purpose, Seed},
    text::is_control,
    ui::keys::Key,
};

const DEFAULT_EVENTS: u64 = 15_000;
const EVENTS_PER_RUN: u64 = 150;
/// The number of types that implement `Screen`. The runs must reach them all.
const SCREEN_TYPES: usize = 22;

const CHARACTERS: &str = "nuricveaofsgwtbxy?[]<>+-0123456789/^,é";
const PASTES: [&str; 13] = [
    "200,198",
    "10^40",
    "3^2095",
    "10^999",
    "2",
    "36",
    "355/113",
    "#7",
    "200,200,200,200,200,200,200,200",
    "any",
    "2,16,61,75,77",
    "random 99",
    "\x1b[2J界\u{301}",
];
/// Places that random keys would seldom reach by themselves: the longest numbers, in the least and greatest bases.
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

/// Most sizes are ordinary ones. A few are huge, tiny, large, or very wide and low.
fn random_size(dice: &mut Dice) -> (u16, u16) {
    let (widths, heights) = match dice.below(20) {
        0 => (0..=500, 0..=200),
        1 => (0..=45, 0..=14),
        2 => (40..=170, 12..=50),
        3 => (170..=500, 12..=30),
        _ => (40..=90, 12..=28),
    };
    (dice.within(widths) as u16, dice.within(heights) as u16)
}

/// Esc usually becomes Enter, because a run would otherwise spend most of its time at the menu.
fn random_named_key(dice: &mut Dice) -> Key {
    let key = dice.pick(&NAMED_KEYS).unwrap();
    if key == Key::Esc && !dice.chance(1, 3) { Key::Enter } else { key }
}

fn send_random_event(player: &mut Player, dice: &mut Dice, characters: &[char]) {
    let (width, height) = player.size;
    let column = dice.below(width.into()) as u16;
    let row = dice.below(height.into()) as u16;
    let target = player.drawn.target_at(column, row);
    match (dice.below(20), target) {
        (0 | 1, _) => {
            player.size = random_size(dice);
            player.finish_work().wait(dice.below(400))
        }
        (2, _) => player.send(Event::Paste(dice.pick(&PASTES).unwrap().into())).press("Enter"),
        (3..=5, Some(target)) => player.send(Event::Click(target)),
        (6, Some(target)) => player.send(Event::Hover(target)),
        (7..=12, _) => player.send(Event::Key(Key::Char(dice.pick(characters).unwrap()))),
        _ => player.send(Event::Key(random_named_key(dice))),
    };
}

#[test]
fn no_input_and_no_size_causes_a_panic() {
    let events = env::var("ARCADE_RANDOM_EVENTS").map_or(DEFAULT_EVENTS, |events| events.parse().unwrap());
    let characters: Vec<char> = CHARACTERS.chars().collect();
    let mut starts: Vec<String> = tour().into_iter().map(|(_, keys)| keys).collect();
    starts.extend(FAR_PLACES.map(String::from));

    let mut screen_types_seen = HashSet::new();
    for run in 0..events / EVENTS_PER_RUN {
        let mut dice = Seed(run).dice(Purpose::Series);
        let mut player = Player::new((80, 24), dice.pick(&SETTINGS).unwrap(), |_| Start::Menu);
        player.press(&starts[run as usize % starts.len()]).finish_work();
        player.size = match run {
            0 => (500, 200),
            1 => (0, 0),
            _ => random_size(&mut dice),
        };
        for _ in 0..EVENTS_PER_RUN {
            send_random_event(&mut player, &mut dice, &characters);
            let top: &dyn Any = player.app.top();
            screen_types_seen.insert(top.type_id());
            let shows_a_control_character = player.frame.content.iter().any(|cell| cell.symbol().contains(is_control));
            assert!(!shows_a_control_character, "run {run}");
        }
    }
    assert_eq!(screen_types_seen.len(), SCREEN_TYPES);
}
