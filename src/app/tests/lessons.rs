use std::any::Any;

use super::*;
use crate::{
    play::learn::{Attempt, Course, Task},
    screens::lesson::LessonScreen,
    ui::drawn::Target,
};

fn in_lesson(id: &str, size: (u16, u16)) -> Player {
    Player::new(size, "", |_| Start::Learn(Course::BuiltIn, Course::BuiltIn.find(id).ok(), Some(Seed(1))))
}

fn attempt(player: &Player) -> Option<&Attempt> {
    (player.app.top() as &dyn Any).downcast_ref::<LessonScreen>().map(|screen| &screen.attempt)
}

/// Gives a typed answer with the mouse and the keys.
fn give(player: &mut Player, typed: &str) {
    match attempt(player).unwrap().task.clone() {
        Task::Read(_) => player.press("Enter"),
        Task::Side(_) | Task::Choose(_) => player.click(&format!("Go {typed}")),
        Task::Move(round) | Task::Win(round) => {
            player.point_at(round.game(), round.game().parse_move(typed).unwrap()).press("Enter")
        }
        Task::Steer(_) => player.press(&typed.replace('R', "Right").replace('L', "Left")).press("Enter"),
        Task::Drill(drill, _) => {
            let entries = drill.read(typed).unwrap();
            for tile in drill.open_tiles().filter(|&tile| !entries[tile].is_empty()) {
                player.send(Event::Click(Target::Tile(tile))).press(if drill.is_marked() {
                    ""
                } else {
                    &entries[tile]
                });
            }
            player.press("Enter")
        }
    };
}

#[test]
fn every_lesson_can_be_finished_on_the_smallest_screen() {
    for lesson in Course::BuiltIn.lessons() {
        let mut player = in_lesson(&lesson.id, (40, 12));
        while let Some(attempt) = attempt(&player) {
            let typed = attempt.solution();
            give(&mut player, &typed);
            if player.does_not_see("Not yet").text().contains("✓ Right") {
                player.press("Enter");
            }
        }
        assert_eq!(player.sees("Lesson complete").app.shared.progress.stars(&lesson.id), 2);
    }
}

#[test]
fn a_wrong_answer_is_played_out_and_asked_again() {
    let mut player = in_lesson("fours", (80, 24));
    player.press("Enter").sees("Not yet").sees("Playing it out").sees("8 tokens left");
    player.wait(400).wait(400).sees("4 tokens left").press("Enter").sees("Computer wins");
    player.press("Enter").sees("8 tokens left").sees("step 1 of 4").press("Right Enter").sees("Right.").press("Enter");
    player.press("Right*3 Space Right Space Enter").sees("5 is not safe: your opponent takes 1");
    player.press("Space Enter").sees("8 needs a mark").press("Esc").sees("1 of 4 steps done");
}

#[test]
fn a_lost_game_offers_its_lesson_and_reading_the_rule_is_free() {
    let mut player = Player::at_board("nim", "nim = { difficulty = 'perfect', heaps = [9] }");
    player.sees("count as help").press("e").sees("whole groups of 4").does_not_see("aking 1 wins").press("Esc 2 1");
    assert_eq!(player.app.shared.progress.score(|contest| !contest.helped).lost, 1);
    player.click("Lesson: Count in fours").sees("step 1 of 4");
}

#[test]
fn a_chapter_has_an_ending_and_an_explorer_has_endless_challenges() {
    let mut player = in_lesson("stepping-challenge", (80, 24));
    for _ in 0..3 {
        let typed = attempt(&player).unwrap().solution();
        give(&mut player, &typed);
        player.press("Enter");
    }
    player.sees("end of Stepping numbers").press("Esc Esc @Fusc c");
    for solved in 0..20 {
        let typed = attempt(player.sees(&format!("{solved} solved"))).unwrap().solution();
        give(&mut player, &typed);
        player.sees("Right").press("Enter");
    }
}
