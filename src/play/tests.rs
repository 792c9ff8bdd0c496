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
    rules::{Move, Outcome, Position, Seat, SeatedPlayer, Variant},
    seeded,
    text::joined,
    ui::theme::Role,
};

const TODAY: Date = date(2027, 1, 10);

fn variant(words: &str) -> Variant {
    words.parse().unwrap()
}

fn levels() -> Levels {
    Settings::built_in().levels
}

fn dice(seed: u64) -> Dice {
    Seed(seed).dice(Purpose::Series)
}

fn round(variant: Variant, moves: &str, id: u64) -> Round {
    let setup = MatchSetup {
        variant,
        mode: Mode::Solo,
        difficulty: Difficulty::Hard,
        first: First::You,
        names: Default::default(),
        stage: None,
    };
    let round = Round::new(setup, Seed(1), Seed(id));
    let moves: Vec<String> = moves.split_terminator(',').map(String::from).collect();
    Round { history: History::replay(round.game().clone(), &moves).unwrap(), ..round }
}

/// Plays a game out between two strengths, of which the first moves first.
fn duel(mut game: Position, levels: &Levels, players: [Difficulty; 2], dice: &mut Dice) -> Option<Outcome> {
    while let Some(chosen) = levels.choose(players[game.turn() as usize], &game, dice) {
        game = game.play(chosen).ok()?;
    }
    game.outcome()
}

fn wins(variant: &Variant, players: [Difficulty; 2], seat: Seat) -> usize {
    let (levels, mut dice) = (levels(), dice(7));
    (0..4000)
        .filter(|_| duel(variant.deal(dice.seed()), &levels, players, &mut dice) == Some(Outcome::Won(seat)))
        .count()
}

/// Whether `seat` wins by following `advise`, against every possible reply.
fn always_wins(
    game: &Position,
    seat: Seat,
    advise: fn(&Position) -> Option<Move>,
    known: &mut HashMap<String, bool>,
) -> bool {
    let players = Seat::BOTH.map(|seat| SeatedPlayer { seat, name: "", role: Role::You });
    let key = format!("{} {:?}", game.report(&players), game.turn());
    if let Some(&wins) = known.get(&key) {
        return wins;
    }
    let mut wins_after = |chosen| always_wins(&game.play(chosen).unwrap(), seat, advise, known);
    let wins = match game.outcome() {
        Some(outcome) => outcome == Outcome::Won(seat),
        None if game.turn() == seat => advise(game).is_some_and(wins_after),
        None => game.moves().into_iter().all(&mut wins_after),
    };
    known.insert(key, wins);
    wins
}

fn coached_win(game: &Position, seat: Seat) -> bool {
    always_wins(game, seat, |game| game.analysis().explanation.advice, &mut HashMap::new())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn doing_what_the_coach_says_wins(variant in small_variants()) {
        let game = variant.deal(Seed(0));
        prop_assert_eq!(coached_win(&game, Seat::First), game.value() > 0);
        prop_assert_eq!(coached_win(&game, Seat::Second), game.value() < 0);
        prop_assert_eq!(&Course::lesson_for(&game).id, game.analysis().explanation.idea);
    }

    #[test]
    fn perfect_never_gives_anything_away(variant in small_variants(), seed: u64) {
        let (mut game, mut dice) = (variant.deal(Seed(0)), dice(seed));
        while let Some(chosen) = Levels::default().choose(Difficulty::Perfect, &game, &mut dice) {
            let next = game.play(chosen).unwrap();
            prop_assert_eq!(-next.value(), game.value());

            game = next;
        }
    }

    #[test]
    fn a_puzzle_has_a_right_answer_and_a_wrong_one(seed: u64, grade in 1..=TOP_GRADE, kind in prop::sample::select(GAMES)) {
        let puzzle = Puzzle::generate(kind, grade, &mut dice(seed));
        let (game, answers) = (puzzle.game(), puzzle.answers());
        prop_assert!(puzzle.grade().abs_diff(grade) <= 1);
        prop_assert!(!answers.is_empty() && answers.len() < game.moves().len());
        for option in game.moves() {
            prop_assert_eq!(answers.contains(&option), game.play(option).unwrap().value() < 0);
        }
    }
}

#[test]
fn each_level_takes_at_least_55_percent_from_the_one_below() {
    for variant in GAMES.iter().map(|kind| variant(kind.name)).chain([variant("nim --heaps 3,5,7 --take any")]) {
        for pair in Difficulty::ALL.windows(2) {
            let won =
                wins(&variant, [pair[1], pair[0]], Seat::First) + wins(&variant, [pair[0], pair[1]], Seat::Second);
            assert!(won >= 4400, "{} won {won} of 8000 against {} in {}", pair[1], pair[0], variant);
        }
    }
}

#[test]
fn easy_beats_a_perfect_starter_one_game_in_nine() {
    let won = wins(&variant("nim --heaps 12"), [Difficulty::Perfect, Difficulty::Easy], Seat::Second);
    assert!((385..505).contains(&won), "{won} of 4000");
}

#[test]
fn a_lost_perfect_player_varies_its_moves_and_does_not_give_up() {
    let choices = |variant: Variant| {
        let game = variant.deal(Seed(0));
        (0..60)
            .map(|seed| game.notation(levels().choose(Difficulty::Perfect, &game, &mut dice(seed)).unwrap()))
            .collect::<HashSet<_>>()
    };
    assert_eq!(choices(variant("nim --heaps 12")).len(), 3);
    assert_eq!(
        choices(variant("nim --heaps 6,6 --take any")),
        ["1 1", "2 1", "1 2", "2 2", "1 3", "2 3"].map(String::from).into()
    );
}

#[test]
fn a_seed_means_the_same_for_ever() {
    assert_eq!(variant("coins").deal(Seed(1)).layout(), "£2, 50p, £1, 2p, 20p, 5p, 1p, 10p");
    assert_eq!(dice(u64::MAX).seed(), Seed(13_897_209_208_071_394_623));
}

#[test]
fn the_daily_sets_never_change() {
    let flags = |puzzle: &Puzzle| puzzle.game().variant().to_string().split_once(' ').unwrap().1.to_owned();
    let set = |date| joined(daily(date).iter().map(flags), "\n");
    let sets = [date(2026, 12, 25), date(2027, 1, 1), date(2028, 2, 29), date(2099, 7, 4)]
        .map(|date| format!("{date}\n{}", set(date)));
    assert_eq!(sets.join("\n\n") + "\n", include_str!("../../tests/samples/daily.txt"));
}

#[test]
fn the_classic_presets_are_the_default_games() {
    for &kind in GAMES {
        assert!(presets(kind).iter().all(|preset| preset.variant.kind() == kind));

        assert_eq!(presets(kind)[0].variant, variant(kind.name));
        assert_eq!(presets(kind)[0].variant, Settings::built_in().setup(kind).variant);
    }
}

#[test]
fn undo_goes_back_to_your_turn_and_a_new_move_drops_the_future() {
    let mut round = round(variant("nim --heaps 12"), "1,3,2,2,3,1", 0);
    let mut left = Vec::new();
    while round.undo().is_ok() {
        left.push(round.game().pieces());
    }
    assert_eq!(left, [4, 8, 12]);
    round.redo().unwrap();
    round.history.play(round.game().parse_move("1").unwrap()).unwrap();
    assert_eq!(
        (round.history.written(), round.redo().is_err(), round.helped),
        (["1", "3", "1"].map(String::from).into(), true, true)
    );
}

#[test]
fn a_review_tells_a_thrown_win_from_lost_money() {
    let slips = |line: &str, moves| {
        judge(&round(variant(&format!("coins --line '{line}'")), moves, 0).history)
            .iter()
            .map(|judged| judged.slip())
            .collect::<Vec<_>>()
    };
    assert_eq!(slips("5 25 10 1", "l,l,r,l"), [Some(Slip::ThrewAwayWin), None, Some(Slip::Cost(18)), None]);
    assert_eq!(slips("1 3 2", "r,l,l"), [None, Some(Slip::ThrewAwayTie), None]);
}

#[test]
fn a_game_counts_once_and_its_blunder_comes_back() {
    let (mut progress, lost) = (Progress::default(), round(variant("nim --heaps 5"), "2,3", 1));
    let won_after_undo = Round { counted: true, helped: true, ..round(variant("nim --heaps 5"), "1,1,3", 1) };
    for round in [&lost, &lost, &won_after_undo] {
        progress.apply(&Change::from_round(round, TODAY).unwrap());
    }
    assert_eq!(progress.score(|_| true), Score { won: 0, lost: 1, drawn: 0 });
    assert_eq!(progress.puzzles.practice.iter().map(|puzzle| puzzle.game().pieces()).collect::<Vec<_>>(), [5]);
    for mode in [Mode::TwoPlayer, Mode::Watch] {
        assert!(
            Change::from_round(&Round { setup: MatchSetup { mode, ..lost.setup.clone() }, ..lost.clone() }, TODAY)
                .is_none()
        );
    }
}

#[test]
fn a_stage_saved_from_the_ladder_still_earns_its_stars() {
    let mut progress = Progress::default();
    for (id, moves, helped, stars) in
        [(1, "2,3", false, 0), (2, "1,1,3", true, 1), (3, "1,1,3", false, 2), (4, "1,1,3", true, 2)]
    {
        let mut round = Round { helped, ..round(variant("nim --heaps 5"), moves, id) };
        round.setup.stage = Some("fours".into());
        progress.apply(&Change::from_round(&round, TODAY).unwrap());
        assert_eq!(progress.stars("fours"), stars);
    }
    assert_eq!(progress.score(|contest| contest.helped), Score { won: 2, lost: 0, drawn: 0 });
}

#[test]
fn results_stay_small_and_lose_no_game() {
    let (mut progress, won) = (Progress::default(), round(variant("nim --heaps 5"), "1,1,3", 0));
    (0..3000)
        .for_each(|id| progress.apply(&Change::from_round(&Round { id: Seed(id), ..won.clone() }, TODAY).unwrap()));
    assert_eq!((progress.overall_form().unwrap().games, progress.wins), (3000, Streak { now: 3000, best: 3000 }));
    assert!(serde_json::to_string(&progress).unwrap().len() < 10_000);
}

#[test]
fn puzzles_follow_the_player() {
    let (mut progress, puzzle) = (Progress::default(), daily(TODAY).remove(0));
    let mut answer = |right| {
        progress.apply(&Change::Puzzle { puzzle: puzzle.clone(), right });
        (progress.puzzles.grade(), progress.puzzles.streak.now, progress.puzzles.practice.len())
    };
    assert_eq!(
        [true, true, true, false, false, true].map(&mut answer),
        [(1, 1, 0), (1, 2, 0), (2, 3, 0), (1, 0, 1), (1, 0, 1), (1, 1, 0)]
    );
}

#[test]
fn the_daily_streak_counts_only_sets_begun_on_their_day() {
    let mut progress = Progress::default();
    for (day, played) in [(1, 1), (2, 2), (3, 3), (7, 8), (8, 8), (9, 9), (9, 10)] {
        for (index, puzzle) in daily(TODAY).into_iter().enumerate() {
            progress.apply(&Change::Daily {
                date: date(2027, 1, day),
                index,
                puzzle,
                right: true,
                on_the_day: day == played,
            });
        }
    }
    assert_eq!(progress.daily_streak(TODAY), Streak { now: 2, best: 3 });
    assert_eq!(progress.daily_streak(date(2027, 1, 11)).now, 0);
}

#[test]
fn no_rule_of_thumb_answers_a_worksheet_much_better_than_chance() {
    const COUNT: usize = 120;
    for (&kind, grade) in GAMES.iter().flat_map(|kind| [2, 4].map(|grade| (kind, grade))) {
        let (mut dice, mut by_chance, mut by_rule) = (dice(1), 0.0, [0.0; 4]);
        for _ in 0..COUNT {
            let puzzle = QuestionPicker::default().puzzle(kind, grade, &mut dice).unwrap();
            let (answers, listed, by_size) = (puzzle.answers(), puzzle.game().moves(), smallest_first(puzzle.game()));
            by_chance += answers.len() as f64 / listed.len() as f64;
            for (right, guess) in
                by_rule.iter_mut().zip([by_size.first(), by_size.last(), listed.first(), listed.last()])
            {
                *right += f64::from(answers.contains(guess.unwrap()));
            }
        }
        assert!(
            by_rule.iter().all(|&right| right < by_chance + 0.15 * COUNT as f64),
            "{kind} {grade}: {by_rule:?} against {by_chance}"
        );
    }
}
