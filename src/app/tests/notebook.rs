//! The notebook: what its sheets say of every game, and how keys and clicks work on it.

use super::Player;
use crate::{
    app::{Event, Save},
    games::GAMES,
    math::dice::Seed,
    play::catalog::presets,
    rules::{Detail, MARKED, Pencil, Position, Sheet, Tiling, Variant, nim_sum},
    ui::{drawn::Target, skin::Depth},
};

/// Whoever starts this loses in one move each. The safe sizes are 0 and 4.
const FOUR_TOKENS: &str = "nim = { heaps = 4, difficulty = 'perfect' }";

fn dealt(words: &str) -> Position {
    words.parse::<Variant>().unwrap().deal(Seed(1))
}

/// The label that a sheet accepts in a box, if there is one.
fn label_in(sheet: &Sheet, name: &str) -> Option<u64> {
    (0..=u8::MAX).find(|&label| sheet.is_right(name, Pencil::Label(label)) == Some(true)).map(u64::from)
}

/// Compares a position with the boxes that make it up. Returns whether the notebook had them all.
fn check_boxes(game: &Position, sheets: &[Sheet]) -> bool {
    let names_by_sheet = game.boxes_in_notebook();
    assert_eq!(names_by_sheet.len(), sheets.len(), "{game:?}");
    let mut boxes = Vec::new();
    for (sheet, names) in sheets.iter().zip(&names_by_sheet) {
        if names.is_empty() || !names.iter().all(|name| sheet.names.contains(name)) {
            return false;
        }
        boxes.extend(names.iter().map(|name| (sheet, name)));
    }
    if let [(sheet, name)] = boxes[..] {
        assert_eq!(sheet.is_right(name, Pencil::Safe), Some(game.value() < 0), "{game:?}");
        assert_eq!(sheet.is_right(name, Pencil::NotSafe), Some(game.value() > 0), "{game:?}");
    }
    let labels: Option<Vec<u64>> = boxes.iter().map(|(sheet, name)| label_in(sheet, name)).collect();
    assert_eq!(labels.map(|labels| nim_sum(&labels)), game.grundy(), "{game:?}");
    true
}

#[test]
fn the_boxes_agree_with_the_values_in_a_game_of_every_preset() {
    for &kind in GAMES {
        let mut compared = 0;
        let mut is_checked = false;
        for preset in presets(kind) {
            let mut game = preset.variant.deal(Seed(1));
            let sheets = game.notebook();
            assert!(!sheets.is_empty() && sheets.iter().all(|sheet| !sheet.names.is_empty()), "{game:?}");
            is_checked |= sheets.iter().any(Sheet::is_ever_checked);
            while !game.is_over() {
                compared += usize::from(check_boxes(&game, &sheets));
                let moves = game.moves();
                game = game.play(moves[moves.len() / 2]).unwrap();
            }
        }
        assert_eq!(compared > 0, is_checked, "{kind}");
    }
}

#[test]
fn a_sheet_has_the_answers_of_the_lesson_that_marks_the_same_game() {
    let games = ["nim --race 21", "nim --heaps 4,6 --misere", "wythoff", "fibonacci", "chomp --size 2x5", "invent"];
    for game in games.map(dealt) {
        let sheet = &game.notebook()[0];
        let drill = game.drill("mark", Detail::Reasons).unwrap();
        assert_eq!(sheet.names.len(), drill.tiles.len(), "{game:?}");
        assert_eq!(sheet.columns.is_some(), drill.tiling == Tiling::Grid, "{game:?}");
        for tile in drill.tiles {
            assert_eq!(sheet.is_right(&tile.name, Pencil::Safe), Some(tile.answer == MARKED), "{}", tile.name);
        }
    }
}

#[test]
fn a_sheet_lists_small_positions_first_and_stays_small() {
    let names = |words: &str| dealt(words).notebook().remove(0).names;
    assert_eq!(names("euclid --pair 7,3"), ["none", "1x1", "2x1", "3x1", "4x3", "7x3"]);
    assert_eq!(names("chomp --rows 3,1,1"), ["1/0", "2/0", "1/1", "3/0", "2/1", "1/1/1", "3/1", "2/1/1", "3/1/1"]);
    assert_eq!(names("kayles --rows 2,3"), ["0", "1", "2", "3"]);
    for largest in ["chomp --size 10x12", "wythoff --heaps 200,200", "nim --heaps 200,200", "euclid --pair 999,1"] {
        assert!(names(largest).len() <= 1000, "{largest}");
    }
}

#[test]
fn keys_pencil_marks_and_never_make_a_move() {
    let mut player = Player::at_board("nim", "");
    player.does_not_see("Notebook").press("b").sees("Notebook").sees("▸ ◂");
    player.press("Space").sees("▸◆◂").press("Space").sees("▸✗◂").press("Space").sees("▸ ◂");
    player.press("Right 3").sees("▸3◂").press("Backspace").sees("▸ ◂");
    player.press("Enter").sees("▸◆◂").sees("12 tokens left");
    player.press("Esc").sees("Notebook").does_not_see("▸◆◂").press("1").sees(" tokens left").does_not_see("12 tokens");
    player.press("Tab").sees("▸◆◂").press("Tab").sees("Enter take");
    player.press("p").does_not_see("Notebook").press("b").sees("▸◆◂");
}

#[test]
fn clicks_open_the_notebook_pencil_in_it_and_put_it_away() {
    let mut player = Player::at_board("nim", "nim.heaps = 40");
    player.click("notebook").sees("Notebook").does_not_see("‹");
    player.click("12 ").sees("▸◆◂").click("12 ").sees("▸✗◂");
    player.click("7 8 9").sees("▸7◂");
    player.send(Event::Click(Target::along(18))).sees("‹").sees(" 20 ");
    player.click("‹").does_not_see(" 20 ");
    player.click("put away").does_not_see("Notebook").sees("40 tokens left");
}

#[test]
fn a_right_mark_and_a_wrong_one_look_the_same_until_the_end() {
    // A heap of 3 is safe with the first of these takes, and not with the second.
    let looks = ["1-2", "1-3"].map(|take| {
        let mut player = Player::at_board("nim", &format!("nim = {{ heaps = 9, take = '{take}' }}"));
        player.press("b Right*3 Space Right");
        let title = player.text().lines().position(|line| line.contains("Notebook")).unwrap();
        player.does_not_see("right").does_not_see("✓");
        player.frame.content[80 * title..80 * (title + 3)].to_vec()
    });
    assert_eq!(looks[0], looks[1]);
}

#[test]
fn the_end_checks_the_marks_and_then_they_cannot_be_changed() {
    let mut player = Player::at_board("nim", FOUR_TOKENS);
    player.depth = Depth::None;
    player.press("b Space Right Space Right 2 Right Space*2 p 3");
    player.sees("Notebook: 3 of 4 marks were right.").sees("◆✓  ◆!  2✓  ✗✓");
    player.press("b").sees("▸◆!").press("Space 5 Backspace").sees("▸◆!");
    player.press("Esc n").does_not_see("were right").sees("◆   ◆   2   ✗");
}

#[test]
fn the_notebook_is_not_help() {
    let mut player = Player::at_board("nim", "");
    player.press("b Space Esc 1");
    assert!(matches!(player.saves.last(), Some(Save::Game(round)) if !round.helped));
}

#[test]
fn a_new_position_gets_clean_sheets_and_coins_are_never_checked() {
    let mut player = Player::at_board("coins", "coins.line = 'random 6'");
    player.press("b Space").sees("never checked").press("Esc").sees("◆");
    player.press("Enter*3").sees("Review").does_not_see("Notebook:");
    player.press("n").sees("Notebook").does_not_see("◆");
}

#[test]
fn a_grid_is_moved_over_like_the_board_even_in_the_smallest_window() {
    let mut player = Player::at_board("wythoff", "wythoff.heaps = '200,200'");
    player.size = (40, 12);
    player.press("b Down Left Up*2 Right Space").sees(" 2    ▸◆◂");
    player.press("End").sees("30").sees("‹").sees("▼").does_not_see("◆");
    player.press("Esc").does_not_see("Notebook").sees("The queen on 200,200");
}

#[test]
fn a_medley_keeps_tab_for_its_tables_and_has_a_sheet_for_each() {
    let mut player = Player::at_board("medley", "medley.games = 'nim --heaps 6 + wythoff --heaps 2,3'");
    player.press("Tab").does_not_see("Notebook");
    player.press("b Space").sees("Notebook a: Nim");
    player.press("Tab").sees("Notebook b: ").sees("▸ ◂").press("Tab").sees("▸◆◂");
}

#[test]
fn the_face_stays_beside_a_small_board_in_a_narrow_scene() {
    for heaps in ["14", "3,4", "3,4,5"] {
        let mut player = Player::at_board("nim", &format!("nim.heaps = '{heaps}'"));
        player.size = (73, 24);
        player.press("b").sees("Notebook").sees("“");
    }
}

#[test]
fn settings_that_gave_the_notebooks_keys_to_other_actions_still_work() {
    let mut player = Player::at_board("nim", "nim.heaps = 5\nkeys = { hint = 'p', help = 'b', base = 'z' }");
    player.does_not_see("b notebook").press("b").sees("Esc close");
    player.press("Esc Tab Esc p").sees("take 1").sees("Notebook");
}
