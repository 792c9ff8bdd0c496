//! Tests of the opponents, the coach, puzzles, undo, review and results.

mod pins;

use std::collections::{HashMap, HashSet};

use jiff::civil::{Date, date};
use proptest::prelude::*;

use super::{
    catalog::presets,
    fair::{QuestionPicker, smallest_first},
    history::History,
    learn::Course,
    opponent::{Difficulty, Levels},
    progress::{Change, Progress, Score, Streak},
    puzzle::{Puzzle, TOP_GRADE, daily},
    review::{Slip, judge},
    round::{First, MatchSetup, Mode, Round},
};
use crate::{
    config::Settings,
    games::{GAMES, tests::small_variants},
    math::dice::{Dice, Purpose, Seed},
    rules::{Kind, Outcome, Position, Seat, SeatedPlayer, Variant},
    seeded,
    ui::theme::Role,
};

const TODAY: Date = date(2027, 1, 10);
const GAMES_PER_MATCH: usize = 4000;

fn variant(words: &str) -> Variant {
    words.parse().unwrap()
}

fn dice(seed: u64) -> Dice {
    Seed(seed).dice(Purpose::Series)
}

/// A round against the computer that the player started. `moves` are both sides' moves, separated by commas.
fn round_after(position: &str, moves: &str, id: u64) -> Round {
    let setup = MatchSetup {
        variant: variant(position),
        fresh: Default::default(),
        mode: Mode::Solo,
        difficulty: Difficulty::Hard,
        first: First::You,
        names: [None, None],
        stage: None,
    };
    let mut round = Round::new(setup, Seed(1), Seed(id));
    let moves: Vec<String> = moves.split_terminator(',').map(String::from).collect();
    round.history = History::replay(round.game().clone(), &moves).unwrap();
    round
}

fn record_round(progress: &mut Progress, round: &Round) {
    progress.apply(&Change::from_round(round, TODAY).unwrap());
}

/// How many games of a match `seat` wins. `players` are the first player and the second.
fn games_won(variant: &Variant, players: [Difficulty; 2], seat: Seat) -> usize {
    let levels = Settings::built_in().levels;
    let mut dice = dice(7);
    let mut won = 0;
    for _ in 0..GAMES_PER_MATCH {
        let mut game = variant.deal(dice.seed());
        while let Some(chosen) = levels.choose(players[game.turn() as usize], &game, &mut dice) {
            game = game.play(chosen).unwrap();
        }
        if game.outcome() == Some(Outcome::Won(seat)) {
            won += 1;
        }
    }
    won
}

/// Whether `seat` wins by following the coach's advice, against every possible reply.
fn advice_always_wins(game: &Position, seat: Seat, cache: &mut HashMap<String, bool>) -> bool {
    let players = Seat::BOTH.map(|seat| SeatedPlayer { seat, name: "", role: Role::You });
    let key = format!("{} {:?}", game.report(&players), game.turn());
    if let Some(&wins) = cache.get(&key) {
        return wins;
    }
    let wins_after = |chosen| advice_always_wins(&game.play(chosen).unwrap(), seat, cache);
    let wins = match game.outcome() {
        Some(outcome) => outcome == Outcome::Won(seat),
        None if game.turn() == seat => game.analysis().explanation.advice.is_some_and(wins_after),
        None => game.moves().into_iter().all(wins_after),
    };
    cache.insert(key, wins);
    wins
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn following_the_coach_wins_every_game_that_can_be_won(variant in small_variants()) {
        let game = variant.deal(Seed(0));
        prop_assert_eq!(advice_always_wins(&game, Seat::First, &mut HashMap::new()), game.value() > 0);
        prop_assert_eq!(advice_always_wins(&game, Seat::Second, &mut HashMap::new()), game.value() < 0);
        prop_assert_eq!(&Course::lesson_for(&game).id, game.analysis().explanation.idea);
    }

    #[test]
    fn perfect_always_makes_a_best_move(variant in small_variants(), seed: u64) {
        let mut game = variant.deal(Seed(0));
        let mut dice = dice(seed);
        while let Some(chosen) = Levels::default().choose(Difficulty::Perfect, &game, &mut dice) {
            let next = game.play(chosen).unwrap();
            prop_assert_eq!(-next.value(), game.value());
            game = next;
        }
    }

    #[test]
    fn a_puzzle_has_a_right_answer_and_a_wrong_one(
        seed: u64,
        grade in 1..=TOP_GRADE,
        kind in prop::sample::select(GAMES),
    ) {
        let puzzle = Puzzle::generate(kind, grade, &mut dice(seed));
        let game = puzzle.game();
        let answers = puzzle.answers();
        prop_assert!(puzzle.grade().abs_diff(grade) <= 1);
        prop_assert!(!answers.is_empty());
        prop_assert!(answers.len() < game.moves().len());
        for option in game.moves() {
            prop_assert_eq!(answers.contains(&option), game.play(option).unwrap().value() < 0);
        }
    }
}

#[test]
fn each_level_wins_at_least_55_percent_against_the_one_below() {
    let default_games = GAMES.iter().map(|kind| kind.name);
    for position in default_games.chain(["nim --heaps 3,5,7 --take any"]) {
        let variant = variant(position);
        for pair in Difficulty::ALL.windows(2) {
            let weaker = pair[0];
            let stronger = pair[1];
            let won_going_first = games_won(&variant, [stronger, weaker], Seat::First);
            let won_going_second = games_won(&variant, [weaker, stronger], Seat::Second);
            let won = won_going_first + won_going_second;
            let played = 2 * GAMES_PER_MATCH;
            assert!(100 * won >= 55 * played, "{stronger} won {won} of {played} against {weaker} in {variant}");
        }
    }
}

#[test]
fn easy_beats_a_perfect_starter_one_game_in_nine() {
    let won = games_won(&variant("nim --heaps 12"), [Difficulty::Perfect, Difficulty::Easy], Seat::Second);
    assert!((385..505).contains(&won), "{won} of {GAMES_PER_MATCH}");
}

/// The moves that Perfect makes in a position, over many seeds.
fn perfects_choices(position: &str) -> HashSet<String> {
    let levels = Settings::built_in().levels;
    let game = variant(position).deal(Seed(0));
    let mut choices = HashSet::new();
    for seed in 0..60 {
        let chosen = levels.choose(Difficulty::Perfect, &game, &mut dice(seed)).unwrap();
        choices.insert(game.notation(chosen));
    }
    choices
}

#[test]
fn in_a_lost_position_perfect_varies_its_moves_and_does_not_give_up() {
    assert_eq!(perfects_choices("nim --heaps 12").len(), 3);
    let small_takes = ["1 1", "2 1", "1 2", "2 2", "1 3", "2 3"].map(String::from);
    assert_eq!(perfects_choices("nim --heaps 6,6 --take any"), HashSet::from(small_takes));
}

#[test]
fn a_seed_means_the_same_for_ever() {
    assert_eq!(variant("coins").deal(Seed(1)).layout(), "£2, 50p, £1, 2p, 20p, 5p, 1p, 10p");
    assert_eq!(dice(u64::MAX).seed(), Seed(13_897_209_208_071_394_623));
}

#[test]
fn the_daily_sets_never_change() {
    let mut sets = Vec::new();
    for date in [date(2026, 12, 25), date(2027, 1, 1), date(2028, 2, 29), date(2099, 7, 4)] {
        let mut set = format!("{date}\n");
        for puzzle in daily(date) {
            let position = puzzle.game().variant().to_string();
            let (_game, flags) = position.split_once(' ').unwrap();
            set += &format!("{flags}\n");
        }
        sets.push(set);
    }
    assert_eq!(sets.join("\n"), include_str!("../../../tests/samples/daily.txt"));
}

#[test]
fn each_games_first_preset_is_its_default() {
    for &kind in GAMES {
        let presets = presets(kind);
        assert!(presets.iter().all(|preset| preset.variant.kind() == kind));
        assert_eq!(presets[0].variant, variant(kind.name));
        assert_eq!(presets[0].variant, Settings::built_in().setup(kind).variant);
    }
}

#[test]
fn undo_goes_back_to_your_turn_and_a_new_move_drops_the_undone_ones() {
    let mut round = round_after("nim --heaps 12", "1,3,2,2,3,1", 0);
    let mut pieces_after_each_undo = Vec::new();
    while round.undo().is_ok() {
        pieces_after_each_undo.push(round.game().pieces());
    }
    assert_eq!(pieces_after_each_undo, [4, 8, 12]);

    round.redo().unwrap();
    round.history.parse_and_play("1").unwrap();
    assert_eq!(round.history.written(), ["1", "3", "1"]);
    assert!(round.redo().is_err());
    assert!(round.helped);
}

#[test]
fn a_review_tells_a_thrown_win_or_tie_from_a_smaller_margin() {
    let slips = |line: &str, moves: &str| -> Vec<Option<Slip>> {
        let round = round_after(&format!("coins --line '{line}'"), moves, 0);
        judge(&round.history).iter().map(|judgement| judgement.slip()).collect()
    };
    assert_eq!(slips("5 25 10 1", "l,l,r,l"), [Some(Slip::ThrewAwayWin), None, Some(Slip::Cost(18)), None]);
    assert_eq!(slips("1 3 2", "r,l,l"), [None, Some(Slip::ThrewAwayTie), None]);
}

#[test]
fn a_game_counts_once_and_its_blunder_becomes_a_practice_puzzle() {
    let lost = round_after("nim --heaps 5", "2,3", 1);
    let won_after_undo = Round { counted: true, helped: true, ..round_after("nim --heaps 5", "1,1,3", 1) };
    let mut progress = Progress::default();
    for round in [&lost, &lost, &won_after_undo] {
        record_round(&mut progress, round);
    }
    assert_eq!(progress.score(|_| true), Score { won: 0, lost: 1, drawn: 0 });
    let practice_sizes: Vec<u64> = progress.puzzles.practice.iter().map(|puzzle| puzzle.game().pieces()).collect();
    assert_eq!(practice_sizes, [5]);
}

#[test]
fn only_games_against_the_computer_count() {
    for mode in [Mode::TwoPlayer, Mode::Watch] {
        let mut round = round_after("nim --heaps 5", "2,3", 1);
        round.setup.mode = mode;
        assert!(Change::from_round(&round, TODAY).is_none());
    }
}

#[test]
fn a_stage_saved_from_the_ladder_still_earns_its_stars() {
    let mut progress = Progress::default();
    let games = [(1, "2,3", false, 0), (2, "1,1,3", true, 1), (3, "1,1,3", false, 2), (4, "1,1,3", true, 2)];
    for (id, moves, helped, stars_afterwards) in games {
        let mut round = round_after("nim --heaps 5", moves, id);
        round.helped = helped;
        round.setup.stage = Some("fours".into());
        record_round(&mut progress, &round);
        assert_eq!(progress.stars("fours"), stars_afterwards);
    }
    assert_eq!(progress.score(|contest| contest.helped), Score { won: 2, lost: 0, drawn: 0 });
}

#[test]
fn results_stay_small_and_still_count_every_game() {
    let mut progress = Progress::default();
    let mut won = round_after("nim --heaps 5", "1,1,3", 0);
    for id in 0..3000 {
        won.id = Seed(id);
        record_round(&mut progress, &won);
    }
    assert_eq!(progress.overall_form().unwrap().games, 3000);
    assert_eq!(progress.wins, Streak { now: 3000, best: 3000 });
    assert!(serde_json::to_string(&progress).unwrap().len() < 10_000);
}

#[test]
fn each_puzzle_answer_updates_the_grade_the_streak_and_the_practice_queue() {
    let mut progress = Progress::default();
    let puzzle = daily(TODAY).remove(0);
    let answers =
        [(true, 1, 1, 0), (true, 1, 2, 0), (true, 2, 3, 0), (false, 1, 0, 1), (false, 1, 0, 1), (true, 1, 1, 0)];
    for (right, grade, streak, queued) in answers {
        progress.apply(&Change::Puzzle { puzzle: puzzle.clone(), right });
        assert_eq!(progress.puzzles.grade(), grade);
        assert_eq!(progress.puzzles.streak.now, streak);
        assert_eq!(progress.puzzles.practice.len(), queued);
    }
}

#[test]
fn the_daily_streak_counts_only_sets_begun_on_their_day() {
    let mut progress = Progress::default();
    for (day_of_set, day_played) in [(1, 1), (2, 2), (3, 3), (7, 8), (8, 8), (9, 9), (9, 10)] {
        let date = date(2027, 1, day_of_set);
        let on_the_day = day_of_set == day_played;
        for (index, puzzle) in daily(TODAY).into_iter().enumerate() {
            progress.apply(&Change::Daily { date, index, puzzle, right: true, on_the_day });
        }
    }
    assert_eq!(progress.daily_streak(TODAY), Streak { now: 2, best: 3 });
    assert_eq!(progress.daily_streak(date(2027, 1, 11)).now, 0);
}

/// The rules of thumb are to make the smallest take, the largest take, the first move listed and the last.
fn assert_rules_of_thumb_fail(kind: Kind, grade: u8) {
    const QUESTIONS: usize = 120;
    let mut dice = dice(1);
    let mut right_by_chance = 0.0;
    let mut right_by_rule = [0.0; 4];
    for _ in 0..QUESTIONS {
        let puzzle = QuestionPicker::default().puzzle(kind, grade, &mut dice).unwrap();
        let answers = puzzle.answers();
        let as_listed = puzzle.game().moves();
        let by_size = smallest_first(puzzle.game());
        right_by_chance += answers.len() as f64 / as_listed.len() as f64;
        let guesses = [by_size.first(), by_size.last(), as_listed.first(), as_listed.last()];
        for (right, guess) in right_by_rule.iter_mut().zip(guesses) {
            if answers.contains(guess.unwrap()) {
                *right += 1.0;
            }
        }
    }
    let limit = right_by_chance + 0.15 * QUESTIONS as f64;
    assert!(
        right_by_rule.iter().all(|&right| right < limit),
        "{kind} {grade}: {right_by_rule:?} against {right_by_chance}"
    );
}

#[test]
fn no_rule_of_thumb_answers_a_worksheet_much_better_than_chance() {
    for &kind in GAMES {
        for grade in [2, 4] {
            assert_rules_of_thumb_fail(kind, grade);
        }
    }
}
