//! Lessons and challenges, taken on the lesson screen.

use super::Player;
use crate::{
    app::{Event, Start},
    config::Settings,
    math::dice::Seed,
    play::{
        learn::{Attempt, Course, OwnFile, Task, read_own},
        progress::{Change, Progress},
    },
    rules::Drill,
    screens::lesson::LessonScreen,
    ui::drawn::Target,
};

fn in_lesson(id: &str, size: (u16, u16)) -> Player {
    Player::new(size, "", |_| Start::Learn(Course::BuiltIn, Course::BuiltIn.find(id).ok(), Some(Seed(1))))
}

/// The attempt that is on screen, or `None` once the lesson is over.
fn attempt(player: &Player) -> Option<&Attempt> {
    player.top_screen::<LessonScreen>().map(|screen| &screen.attempt)
}

/// Gives the right answer to the current task, with the mouse and the keys.
fn answer_rightly(player: &mut Player) {
    let attempt = attempt(player).unwrap();
    let solution = attempt.solution();
    match attempt.task.clone() {
        Task::Read(_) => player.press("Enter"),
        Task::Answer(..) => unreachable!("the built-in course has no questions of this kind"),
        Task::Side(_) | Task::Choose(_) => player.click(&format!("Go {solution}")),
        Task::Move(round) | Task::Win(round) => {
            let best = round.game().parse_move(&solution).unwrap();
            player.point_at(round.game(), best).press("Enter")
        }
        Task::Steer(_) => {
            let arrows = solution.replace('R', "Right").replace('L', "Left");
            player.press(&arrows).press("Enter")
        }
        Task::Drill(drill, _) => {
            fill_in_tiles(player, &drill, &solution);
            player.press("Enter")
        }
    };
}

fn fill_in_tiles(player: &mut Player, drill: &Drill, solution: &str) {
    let entries = drill.read(solution).unwrap();
    for tile in drill.open_tiles().filter(|&tile| !entries[tile].is_empty()) {
        // A click is enough to mark a tile, but a number must then be typed.
        player.send(Event::Click(Target::Tile(tile)));
        if !drill.is_marked() {
            player.press(&entries[tile]);
        }
    }
}

#[test]
fn every_lesson_can_be_finished_on_the_smallest_screen() {
    finish_every_lesson((40, 12));
}

/// The smallest screen has no room to draw the position that a tile stands for.
#[test]
fn every_lesson_can_be_finished_on_the_usual_screen() {
    finish_every_lesson((80, 24));
}

fn finish_lesson(player: &mut Player) -> &mut Player {
    while attempt(player).is_some() {
        answer_rightly(player);
        player.does_not_see("Not yet");
        if player.text().contains("✓ Right") {
            player.press("Enter");
        }
    }
    player.sees("Lesson complete")
}

fn finish_every_lesson(size: (u16, u16)) {
    for lesson in Course::BuiltIn.lessons() {
        let mut player = in_lesson(&lesson.id, size);
        finish_lesson(&mut player);
        assert_eq!(player.app.shared.progress.stars(&lesson.id), 2);
    }
}

#[test]
fn a_wrong_answer_is_played_out_and_asked_again() {
    let mut player = in_lesson("fours", (80, 24));
    player.press("Left Enter").sees("Not yet").sees("Playing it out").sees("8 tokens left");
    player.wait(400).wait(400).sees("4 tokens left");
    player.press("Enter").sees("Computer wins");
    player.press("Enter").sees("8 tokens left").sees("step 1 of 4");
    player.press("Right Enter").sees("Right.");

    // The second step asks for the safe heaps to be marked.
    player.press("Enter");
    player.press("Right*3 Space Right Space Enter").sees("5 is not safe: your opponent takes 1");
    player.press("Space Enter").sees("8 needs a mark");
    player.press("Esc").sees("1 of 4 steps done");
}

#[test]
fn a_lost_game_offers_its_lesson_and_reading_the_rule_is_free() {
    let mut player = Player::at_board("nim", "nim = { difficulty = 'perfect', heaps = [9] }");
    player.sees("count as help");
    player.press("e").sees("whole groups of 4").does_not_see("aking 1 wins");
    player.press("Esc 2 1");
    let unaided = player.app.shared.progress.score(|contest| !contest.helped);
    assert_eq!(unaided.lost, 1);
    player.click("Lesson: Count in fours").sees("step 1 of 4");
}

#[test]
fn a_chapter_has_an_ending_and_an_explorer_has_endless_challenges() {
    let mut player = in_lesson("stepping-challenge", (80, 24));
    for _ in 0..3 {
        answer_rightly(&mut player);
        player.press("Enter");
    }
    player.sees("end of Stepping numbers");

    player.press("Esc Esc @Fusc c");
    for solved in 0..20 {
        player.sees(&format!("{solved} solved"));
        answer_rightly(&mut player);
        player.sees("Right").press("Enter");
    }
}

#[test]
fn enter_alone_answers_no_step_and_no_puzzle() {
    for lesson in Course::BuiltIn.lessons() {
        let start = Start::Learn(Course::BuiltIn, Some(lesson.clone()), Some(Seed(1)));
        let mut player = Player::new((80, 24), "", |_| start);
        for _ in 0..4 {
            player.press("Enter").does_not_see("Right").does_not_see("Lesson complete");
        }
    }
    let mut daily = Player::at_menu((80, 24));
    daily.press("@Daily Enter*5").sees("Nothing is marked yet").sees("1 of 5");
    assert!(daily.saves.is_empty());
}

#[test]
fn the_last_unfinished_lesson_leads_to_a_finale_that_the_map_can_show_again() {
    let mut player = Player::at_menu((80, 24));
    for lesson in Course::BuiltIn.lessons().filter(|lesson| lesson.id != "fours") {
        player.app.shared.progress.apply(&Change::Lesson { lesson: lesson.key.clone(), stars: 2 });
    }
    player.press("@Learn").does_not_see("finale").press("Enter");
    finish_lesson(&mut player).press("Enter").sees("You finished the course!").sees("Tower");
    player.press("Esc").click("v finale");
    for size in [(40, 12), (56, 20), (80, 24), (160, 48)] {
        player.size = size;
        player.wait(0).sees("Easy").sees("Perfect").sees("Tower").does_not_see("…");
    }
    player.press("Enter").sees("Floor 1").press("Esc").sees("Learn: all done");

    // Taking a lesson again does not finish the course again.
    player.press("@Learn Enter");
    finish_lesson(&mut player).sees("Next lesson").does_not_see("finale");
}

fn at_example_lesson(size: (u16, u16)) -> Player {
    let file = OwnFile {
        text: include_str!("../../../examples/circle.toml"),
        name: None,
        progress: &Progress::default(),
        levels: Settings::built_in().levels,
        wants_notes: false,
    };
    let (course, _notes) = read_own(file).unwrap();
    let lesson = course.find("rounds").unwrap();
    Player::new(size, "", |_| Start::Learn(course, Some(lesson), None))
}

#[test]
fn a_teachers_own_questions_are_typed_or_chosen_at_any_size() {
    for size in [(40, 12), (80, 24), (160, 48)] {
        let mut player = at_example_lesson(size);
        player.press("2 Enter").sees("disappear").press("quite Enter").sees("Type a number");
        player.press("Backspace*5 3 Enter").sees("Not yet").sees("disappear").press("Tab").sees("If they take 1");
        player.press("4 Enter").sees("Right").press("Enter Enter").sees("Use the arrows");
        player.click("yes").sees("Not yet").press("Right Enter").sees("25 whole rounds").press("Enter");
        player.press("?").sees("Lesson").press("Esc Why Space not?").sees("Why not?");
        player.press("Esc").sees("not given yet").press("Enter").sees("kept");
        player.press("Enter").sees("Lesson complete");
        player.press("Esc i").sees("What is your name?");
    }
}
