//! Playing games and puzzles, and the screens around them: the menu, the setup, the review and the results.

use std::collections::HashSet;

use super::Player;
use crate::{
    app::{App, Event, Save, Start},
    config::{Settings, theme::Themes},
    games::GAMES,
    games::nim::Take,
    math::dice::Seed,
    play::{
        progress::{Progress, Score},
        puzzle::Puzzle,
        round::{MatchSetup, Mode},
    },
    rules::Pack,
    screens::{
        menu::item::Sections,
        puzzles::{Puzzles, Selection},
        shared::Shared,
    },
    ui::drawn::Target,
};

/// Settings that make a game predictable: the computer plays perfectly, and the coins are not shuffled.
const PERFECT: &str = "nim.difficulty = 'perfect'\ncoins = { difficulty = 'perfect', shuffle = false }\n";

fn results(player: &Player) -> Score {
    player.app.shared.progress.score(|_| true)
}

fn nim_in_mode(mode: Mode, settings: &str) -> Player {
    Player::new((80, 24), settings, |settings| {
        let setup = MatchSetup { mode, ..settings.setup("nim".parse().unwrap()) };
        Start::Game(setup, Some(Seed(1)))
    })
}

/// Nim on one heap, against a perfect computer.
fn nim_with_heap(tokens: u64) -> Player {
    Player::at_board("nim", &format!("{PERFECT}nim.heaps = [{tokens}]"))
}

/// Repeats `step` until `text` is on screen, and fails if that takes more than `most_times`.
#[track_caller]
fn repeat_until(player: &mut Player, text: &str, most_times: usize, step: impl Fn(&mut Player) -> &mut Player) {
    for _ in 0..most_times {
        if step(player).text().contains(text) {
            return;
        }
    }
    panic!("no {text:?} after {most_times} tries in\n{}", player.text());
}

fn current_puzzle(player: &Player) -> Puzzle {
    player.top_screen::<Puzzles>().unwrap().puzzle.clone()
}

/// Gives some answer if a puzzle is being asked, and otherwise goes on.
fn answer_or_go_on(player: &mut Player) -> &mut Player {
    player.press("Left Enter")
}

fn finish_the_daily(player: &mut Player) -> &mut Player {
    repeat_until(player, "Arcade daily", 16, |player| answer_or_go_on(player.wait(1000)));
    player
}

#[test]
fn a_newcomer_is_offered_the_course_and_is_asked_who_should_start() {
    let mut player = Player::at_menu((80, 24));
    player.sees("▸ Learn: start here");
    player.press("@Nim").sees("Who starts?");
    player.press("Enter").sees("Your turn");

    Player::at_menu((80, 24)).press("@Nim Right Enter").sees("Computer took");
    Player::at_board("nim", "").press("1 Esc").sees("Continue: Nim").sees("Learn: A first win").sees("Daily: new");
}

#[test]
fn any_one_arrow_reaches_every_item_of_the_menu() {
    for size in [(40, 12), (80, 24), (200, 60)] {
        for arrow in ["Up", "Down", "Left", "Right"] {
            let mut player = Player::at_menu(size);
            let item_count = Sections::new(&player.app.shared).items().len();
            let frames: HashSet<String> = (0..item_count).map(|_| player.press(arrow).text()).collect();
            assert_eq!(frames.len(), item_count, "{arrow} at {size:?}");
        }
    }
}

#[test]
fn the_menu_begins_with_the_same_four_pictures_and_scrolls_to_the_rest() {
    for size in [(76, 20), (80, 24), (120, 30), (200, 60)] {
        let screen = Player::at_menu(size).text();
        let names = screen.lines().find(|line| line.contains("Coins")).unwrap();
        let words: Vec<&str> = names.split_whitespace().collect();
        assert_eq!(words.join(" "), "Nim Coins Fusc visualizer Stepping numbers");
    }
    let mut player = Player::at_menu((80, 24));
    player.does_not_see("▲ More").click("▼ More").sees("▸ Fibonacci Nim").does_not_see("▼ More");
    player.press("Up").sees("▲ More: Nim").press("Up").sees("▸ Nim").sees("▼ More");
}

#[test]
fn an_ending_shows_the_deciding_move_and_what_to_do_next() {
    let mut player = nim_with_heap(9);
    player.press("2 1").sees("Computer wins").sees("Move 1 decided it");
    player.click("Review").sees("threw away a win");
    player.press("Esc").click("Rematch").sees("9 tokens left");
}

#[test]
fn what_an_opponent_says_does_not_depend_on_who_is_ahead() {
    let remark = |tokens: u64| {
        let screen = nim_with_heap(tokens).press("1").text();
        let between_quotes = screen.split(['“', '”']).nth(1).unwrap();
        between_quotes.to_owned()
    };
    // Taking 1 loses from 12, and wins from 13.
    assert_eq!(remark(12), remark(13));
}

#[test]
fn the_phrases_hold_at_every_size_and_come_only_when_they_are_true() {
    for size in [(40, 12), (80, 24), (160, 48)] {
        let mut player = Player::at_board("coins", PERFECT);
        player.size = size;
        player.press("c");
        for left in [8, 6, 4, 2] {
            player.sees(&format!("{left} coins left")).sees("Your turn");
            let screen = player.text().to_lowercase();
            for ending in ["you win", "computer wins", "draw"] {
                assert!(!screen.contains(ending), "{ending:?} in\n{screen}");
            }
            player.press("i Enter");
        }
        player.sees("You win").sees("£3.06").sees("82p").does_not_see("Your turn");
    }
    Player::at_board("coins", "coins.line = '5p 5p'").press("Enter").sees("Draw");
    Player::at_board("nim", "nim.heaps = [1]").sees("1 token left");
}

#[test]
fn an_illegal_move_is_refused_with_the_reason_and_costs_nothing() {
    Player::at_board("nim", "").press("4").sees("a move takes 1 to 3").sees("12 tokens left").sees("Your turn");
    Player::at_board("nim", "nim.heaps = [2]").press("3").sees("has only 2").sees("2 tokens left");
}

#[test]
fn the_pause_and_the_animation_block_no_key_and_then_stop() {
    let mut player = Player::at_board("nim", &format!("{PERFECT}ui = {{ think_ms = 400, animations = true }}"));
    player.press("1").sees("11 tokens left").does_not_see("Your turn");
    player.press("2").sees("11 tokens left");
    player.press("c").sees("3 spare");
    player.wait(399).sees("11 tokens left");
    player.wait(1).sees("8 tokens left").sees("Computer took 3");
    assert!(player.app.deadline().is_some());
    player.wait(300);
    assert_eq!(player.app.deadline(), None);
}

#[test]
fn a_game_counts_once_through_undo_and_the_score_runs_across_rematches() {
    let mut player = Player::at_board("nim", PERFECT);
    player.press("1 1 1").sees("Computer wins").sees("lost from the start").sees("0 – 1");
    player.press("u").sees("4 tokens left");
    player.press("r").sees("Computer wins");
    player.press("u 2").sees("0 – 1");
    player.press("f i Enter i Enter i Enter").sees("You win").sees("1 – 1");
    assert_eq!(results(&player), Score { won: 1, lost: 1, drawn: 0 });
    let with_help = player.app.shared.progress.score(|contest| contest.helped);
    assert_eq!(with_help, Score { won: 1, lost: 0, drawn: 0 });
}

#[test]
fn a_review_finds_the_slip_and_lets_you_retry_before_the_answer() {
    let mut player = nim_with_heap(9);
    player.press("2 1 v").sees("Move 1 of 4: You took 2").sees("threw away a win").does_not_see("Best:");
    player.press("Enter").sees("9 tokens left");
    player.press("3").sees("Not the best");
    player.press("u 1").sees("that was a best move");
    player.press("Esc a").sees("Best: take 1");
    player.press("Esc").sees("Computer wins");
    assert_eq!(results(&player).lost, 1);

    let mut player = Player::at_board("nim", PERFECT);
    player.press("1 1 1 v").sees("Lost from the start");
    player.press("Enter 1").does_not_see("best move");
}

#[test]
fn two_players_and_watched_games_are_not_results() {
    let mut two_players = nim_in_mode(Mode::TwoPlayer, "");
    two_players.press("3").sees("Your turn, Player 2");
    two_players.press("u").sees("12 tokens left");
    two_players.press("3*4").sees("Player 2 wins");
    assert_eq!(results(&two_players), Score::default());

    let mut watcher = nim_in_mode(Mode::Watch, &format!("{PERFECT}ui.think_ms = 100"));
    watcher.press("Space").wait(5000).sees("Paused").sees("12 tokens left");
    watcher.press("Right*2").sees("8 tokens left");
    watcher.press("Space").wait(200).wait(200).wait(200).wait(200).sees("Computer wins");
    assert_eq!(results(&watcher), Score::default());
}

#[test]
fn the_mouse_works_on_menus_tokens_and_coins() {
    let mut player = Player::new((80, 24), PERFECT, |_| Start::Menu);
    player.click("Coins").click("Enter to play");
    player.click("2p").sees("8 coins left");
    player.click("2p").sees("6 coins left");

    let mut player = Player::at_board("nim", PERFECT);
    let third_token = Target::Cursor(Take { heap: 0, count: 3 }.pack());
    let mut targets = player.frame.area.positions().filter_map(|cell| player.drawn.target_at(cell.x, cell.y));
    assert!(targets.any(|target| target == third_token));
    // The first click marks the move, and the second makes it.
    player.send(Event::Click(third_token.clone())).sees("12 tokens left");
    player.send(Event::Click(third_token)).sees("8 tokens left");
}

#[test]
fn the_editor_checks_as_you_type_and_the_board_gives_its_command() {
    let mut player = Player::at_menu((120, 30));
    player.press("@Nim Down*3 3,4,500").sees("1 to 200 tokens");
    player.press("Enter").sees("New game");
    player.press("Backspace*2").does_not_see("✗");
    player.press("Down any Down Right Enter").sees("Whoever takes the last loses");
    player.press("s").sees("arcade nim --heaps 3,4,5 --take any --misere --difficulty medium --first you --seed");
}

#[test]
fn the_line_in_the_preview_is_the_one_that_is_played() {
    let coin_faces = |player: &Player| -> String {
        let screen = player.text();
        // A row with commas lists the coins in words, and is not the drawing of them.
        let row = screen.lines().find(|line| line.contains("20p") && !line.contains(',')).unwrap();
        row.chars().filter(char::is_ascii_alphanumeric).collect()
    };
    let mut player = Player::at_menu((80, 24));
    let previewed = coin_faces(player.press("@Coins"));
    let played = coin_faces(player.press("Enter"));
    assert_eq!(previewed, played);
}

#[test]
fn the_coach_hides_no_coin_that_could_be_seen() {
    Player::at_board("coins", "coins.line = '1 2 3 4 5 6 7 8 9 11'").press("c").sees("5p").sees("6p").sees("wins by");
}

#[test]
fn a_long_line_keeps_both_ends_in_view() {
    let middle = "1p, ".repeat(97);
    let settings = format!("coins = {{ shuffle = false, line = '77p, {middle}88p' }}");
    let mut player = Player::at_board("coins", &settings);
    player.size = (40, 12);
    player.wait(0).sees("77p").sees("88p").sees("+88");
    player.size = (80, 24);
    player.wait(0).sees("77p").sees("88p").does_not_see("between");
}

#[test]
fn the_ending_shows_the_finished_board_before_the_deciding_moment() {
    let mut player = Player::at_board("coins", "coins = { shuffle = false, line = '50p' }");
    player.press("Enter").sees("You win").sees("0 coins left").does_not_see("How it began");
    player.press("Tab").sees("How it began").sees("1 coin left").does_not_see("0 coins left");
    player.press("Left Enter").sees("You win");
}

#[test]
fn continue_brings_back_the_game_with_its_history() {
    let mut player = Player::at_board("nim", PERFECT);
    player.press("1 Esc").sees("Continue");
    player.press("Enter").sees("8 tokens left");
    player.press("u").sees("12 tokens left");
    player.press("1 1 1 Esc").does_not_see("Continue");
}

#[test]
fn a_setting_applies_at_once_and_is_saved_as_one_key() {
    let mut player = Player::at_menu((80, 24));
    player.press("@Settings Down*7 Right").sees("hard");
    player.press("Esc @Nim Enter").sees("you v Hard");
    let [Save::Setting(saved)] = &player.saves[..] else { panic!("one setting should be saved, and nothing else") };
    assert_eq!(saved.section, "nim");
    assert_eq!(saved.key, "difficulty");
    assert_eq!(saved.value.as_str(), Some("hard"));
}

#[test]
fn a_wrong_answer_is_played_out_explained_and_its_idea_comes_back() {
    let mut player = Player::new((80, 24), "ui.think_ms = 100", |_| Start::Puzzles(Selection::default()));
    let missed = current_puzzle(&player);
    let wrong_move = missed.game().moves().into_iter().find(|option| !missed.answers().contains(option)).unwrap();
    player.point_at(missed.game(), wrong_move).press("Enter").sees("throws the win away").sees("Playing it out");
    repeat_until(&mut player, "Computer wins", 30, |player| player.wait(200));
    player.wait(800).sees("Answer:").press("Enter");

    for _ in 0..2 {
        let puzzle = current_puzzle(&player);
        player.point_at(puzzle.game(), puzzle.answers()[0]).press("Enter").sees("Right").press("Enter");
    }

    player.sees("Practice").sees("streak 2");
    let practice = current_puzzle(&player);
    let idea_of = |puzzle: &Puzzle| puzzle.game().analysis().explanation.idea;
    assert_ne!(practice, missed);
    assert!(idea_of(&practice) == idea_of(&missed));
    player.point_at(practice.game(), practice.answers()[0]).press("Enter");
    assert!(player.app.shared.progress.puzzles.practice.is_empty());
}

#[test]
fn a_solved_puzzle_is_explained_by_the_move_that_was_played() {
    let queen = Selection { seed: Some(Seed(1)), games: vec!["wythoff".parse().unwrap()], grades: None };
    let mut player = Player::new((80, 24), "", |_| Start::Puzzles(queen));
    let mut other_moves_played = 0;
    for _ in 0..12 {
        let puzzle = current_puzzle(&player);
        let game = puzzle.game();
        let advice = game.analysis().explanation.advice;
        let other_move = puzzle.answers().into_iter().find(|&answer| Some(answer) != advice);
        player.point_at(game, other_move.or(advice).unwrap()).press("Enter").sees("Right");
        if let Some(played) = other_move {
            player.sees(&game.play(played).unwrap().analysis().explanation.reasons[0]);
            player.does_not_see(&game.analysis().explanation.reasons[0]);
            other_moves_played += 1;
        }
        player.press("Enter");
    }
    assert!(other_moves_played > 0);
}

#[test]
fn the_daily_goes_on_where_it_was_left_and_ends_with_a_line_to_share() {
    let mut player = Player::at_menu((80, 24));
    player.press("@Daily").sees("1 of 5");
    player.press("Left Enter Esc Enter").sees("2 of 5");
    repeat_until(&mut player, "Arcade daily 2027-01-01", 12, answer_or_go_on);
    player.sees("Streak: 1 day");
    player.press("Enter").sees("bonus: ").press("Left Enter");
    finish_the_daily(&mut player).sees("Bonus: ").sees("/5").sees("Streak: 1 day");
}

#[test]
fn results_are_reset_only_after_a_yes() {
    let mut player = Player::at_board("nim", PERFECT);
    player.press("1 1 1 Esc @Results x").sees("Erase");
    player.press("Enter y x Esc").sees("unaided");
    assert_eq!(results(&player).lost, 1);
    player.press("x y");
    assert_eq!(results(&player), Score::default());
}

#[test]
fn a_daily_counts_for_the_day_on_which_it_was_begun() {
    let mut player = Player::at_menu((80, 24));
    player.press("@Daily");
    player.clock.today = jiff::civil::date(2027, 1, 2);
    finish_the_daily(&mut player).sees("2027-01-01").sees("Streak: 1 day");
}

#[test]
fn a_future_daily_is_only_practice() {
    let mut player = Player::new((80, 24), "", |_| Start::Daily(jiff::civil::date(2027, 1, 2)));
    finish_the_daily(&mut player).sees("/5").sees("Only practice");
    assert!(player.saves.is_empty());
    assert!(player.app.shared.progress == Progress::default());
}

#[test]
fn a_race_counts_upward_and_its_coach_names_the_safe_totals() {
    let mut player = Player::at_board("nim", "nim = { heaps = 'race 100', take = '1-10', difficulty = 'perfect' }");
    player.sees("Total 0").sees("Whoever reaches 100 wins");
    player.press("c").sees("safe to reach 1, 12, 23, 34").sees("✓89");
    player.press("Right Enter").sees("Computer added 10").sees("Total 12");
}

#[test]
fn a_key_opens_the_rectangle_in_the_tree_of_fractions() {
    let mut player = Player::at_board("euclid", "");
    player.press("x").sees("25/7").sees("path: ");
    player.press("Esc").sees("8 squares left");
}

#[test]
fn a_player_chosen_in_the_menu_starts_afresh_and_can_face_another_by_name() {
    let mut player = Player::at_board("nim", PERFECT);
    player.press("1 Esc @Players Down Enter Enter").sees("from 1 to 64");
    player.press("Ada Enter").does_not_see("Continue");
    player.press("@Players Down Enter Ben Enter @Nim Down Right*2 Enter").sees("Ben v Ada").sees("Your turn, Ben");
    player.press("3*4").sees("Ada wins");
    let switches = player.saves.iter().filter(|save| matches!(save, Save::Switch(_)));
    assert_eq!(switches.count(), 2);
}

/// Restarts the app with the player's progress, and lists the first puzzles that one fixed seed then gives.
fn first_ten_puzzles(mut player: Player, app_seed: Seed) -> Vec<Puzzle> {
    let progress = player.app.shared.progress.clone();
    let shared = Shared { progress, ..Shared::new(Settings::built_in(), Themes::default()) };
    let start = Start::Puzzles(Selection { seed: Some(Seed(3)), ..Selection::default() });
    player.app = App::new(shared, start, app_seed);

    let mut puzzles = Vec::new();
    for _ in 0..10 {
        puzzles.push(current_puzzle(&player));
        answer_or_go_on(&mut player);
        repeat_until(&mut player, "Find the winning move", 3, |player| player.press("Enter"));
    }
    puzzles
}

#[test]
fn a_seed_gives_a_class_the_same_puzzles_whatever_each_has_done() {
    let newcomer = nim_with_heap(9);
    let mut loser = nim_with_heap(9);
    loser.press("2 1");
    assert_eq!(first_ten_puzzles(loser, Seed(1)), first_ten_puzzles(newcomer, Seed(0)));
}

#[test]
fn the_queens_cursor_goes_square_by_square_and_enter_says_why_she_cannot_follow() {
    let mut player = Player::at_board("wythoff", "wythoff.heaps = [2, 5]");
    player.press("Right Enter").sees("She is on that square already");
    player.press("Down Down Left Enter").sees("She cannot reach 0,4");
    player.press("Left Enter").sees("You moved 2 diagonally to 0,3");
}

#[test]
fn swapping_who_starts_keeps_the_coins_and_a_new_game_does_not() {
    let first_line_saved_after = |keys: &str| {
        let mut player = Player::at_board("coins", "");
        player.press(keys).press("Enter");
        let Some(Save::Game(round)) = player.saves.pop() else { panic!("no game was saved") };
        round.history.start().layout()
    };
    let dealt = first_line_saved_after("");
    assert_eq!(first_line_saved_after("f"), dealt);
    assert_eq!(first_line_saved_after("Enter*4 f f"), dealt);
    assert_ne!(first_line_saved_after("n"), dealt);
}

#[test]
fn a_missed_puzzle_comes_back_at_its_own_grade() {
    let mut player = Player::at_menu((80, 24));
    player.press("@Puzzles");
    for _ in 0..12 {
        let puzzle = current_puzzle(&player);
        let wrong = puzzle.game().moves().into_iter().find(|option| !puzzle.answers().contains(option)).unwrap();
        player.sees("grade 1").point_at(puzzle.game(), wrong).press("Enter*3");
    }
    player.sees("Practice");
}

#[test]
fn the_first_row_of_the_settings_sets_the_difficulty_of_every_game() {
    let mut player = Player::new((80, 24), "chomp.difficulty = 'easy'", |_| Start::Menu);
    player.press("@Settings").sees("differs by game").press("Right").does_not_see("differs by game");
    for &kind in GAMES {
        assert_eq!(player.app.shared.settings.setup(kind).difficulty.word(), "hard", "{kind}");
    }
}

#[test]
fn a_coin_in_a_pile_shows_its_whole_worth_or_none() {
    let line = ["50p"; 20].join(",");
    let settings = format!("coins.line = '{line}'");
    for size in [(70, 24), (80, 24), (120, 36)] {
        let mut player = Player::at_board("coins", &settings);
        player.size = size;
        for _ in 0..9 {
            let screen = player.press("Left Enter").text();
            let mut from_the_names = screen.lines().skip_while(|line| !line.trim_start().starts_with("You "));
            let piles = from_the_names.nth(1).unwrap();
            let words = piles.split(|sign: char| !sign.is_ascii_alphanumeric() && !"£.".contains(sign));
            for word in words.filter(|word| !word.is_empty() && !word.starts_with('£')) {
                assert_eq!(word, "50p", "in\n{screen}");
            }
        }
    }
}
