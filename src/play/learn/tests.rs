//! Tests of the built-in course, of judging answers, and of reading a user's own course.

mod first_answers;
mod procedures;

use std::{collections::HashSet, sync::Arc};

use jiff::civil::{Date, date};

use super::{
    attempt::Attempt,
    course::{Course, Lesson, outline},
    fusc::turns_to,
    judge::{Reply, has_several_winning_moves},
    path,
    read::{OwnFile, read_own},
    step::{Exhibit, Starter, Task},
};
use crate::{
    config::Settings,
    games::GAMES,
    math::dice::Seed,
    play::{
        opponent::{Difficulty, Levels},
        progress::{Bookmark, Change, Progress},
    },
    rules::MARKED,
};

const TODAY: Date = date(2027, 1, 10);

fn new_attempt(lesson: &Arc<Lesson>, progress: &Progress, seed: u64) -> Attempt {
    Attempt::new(Arc::clone(lesson), progress, Settings::built_in().levels, [Seed(seed); 2])
}

fn attempt_at_step(lesson: &Arc<Lesson>, step: usize, seed: u64) -> Attempt {
    let reached = Bookmark { step, helped: false };
    Attempt::starting_at(Arc::clone(lesson), reached, Levels::default(), [Seed(seed); 2])
}

/// An answer that is allowed but wrong, or `None` if the task has no such answer.
pub(crate) fn wrong_answer(attempt: &Attempt) -> Option<String> {
    match &attempt.task {
        Task::Read(_) => None,
        Task::Answer(question, _) if question.is_written() => None,
        Task::Answer(question, _) => {
            let wrong_choice = question.choices.iter().find(|choice| !question.accepted.contains(choice));
            Some(wrong_choice.map_or("987654", String::as_str).into())
        }
        Task::Side(round) | Task::Choose(round) => {
            let losing_side = if round.game().value() > 0 { "second" } else { "first" };
            Some(losing_side.into())
        }
        Task::Move(round) | Task::Win(round) => {
            let (worst, value) = round.game().values().into_iter().min_by_key(|&(_, value)| value)?;
            (value <= 0).then(|| round.game().notation(worst))
        }
        Task::Drill(drill, _) => {
            let mut entries = drill.answers();
            let last = drill.open_tiles().last()?;
            entries[last] = if !drill.is_marked() {
                (entries[last].parse::<i64>().unwrap() + 1).to_string()
            } else if entries[last].is_empty() {
                MARKED.into()
            } else {
                String::new()
            };
            Some(drill.written(&entries))
        }
        Task::Steer(place) => {
            let sibling = place ^ 1;
            Some(turns_to(sibling))
        }
    }
}

fn wrong_answer_if_possible(attempt: &Attempt) -> String {
    wrong_answer(attempt).unwrap_or_else(|| attempt.solution())
}

/// Keeps answering, and letting the computer move, until the step has a verdict.
fn answer_until_judged(attempt: &mut Attempt, answer: impl Fn(&Attempt) -> String) -> Reply {
    loop {
        let reply = if attempt.awaits_computer() {
            attempt.computer_moves()
        } else {
            attempt.answer(&answer(attempt)).unwrap()
        };
        if !matches!(reply, Reply::PlayOn) {
            return reply;
        }
    }
}

fn save_progress(attempt: &mut Attempt, progress: &mut Progress) {
    for change in attempt.take_changes(TODAY) {
        progress.apply(&change);
    }
}

/// Every built-in lesson, including the endless challenges.
fn every_lesson() -> Vec<Arc<Lesson>> {
    let mut lessons = Vec::new();
    for chapter in Course::BuiltIn.chapters() {
        lessons.extend(chapter.stops().cloned());
    }
    lessons
}

#[test]
fn every_built_in_step_can_be_done_and_fits_a_small_window() {
    let mut faults = Vec::new();
    for lesson in every_lesson() {
        for (number, step) in (1..).zip(&lesson.steps) {
            if let Err(error) = step.check() {
                faults.push(format!("{} {number}: {}", lesson.id, error.why));
            }
            for text in [&step.say, &step.then] {
                if textwrap::wrap(text, 40).len() > 3 {
                    faults.push(format!("too long: {text}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Does every step of a lesson and returns the stars earned. With `makes_mistakes`, a wrong answer is tried first.
fn walk_through(lesson: &Arc<Lesson>, seed: u64, makes_mistakes: bool) -> u8 {
    let mut progress = Progress::default();
    let mut attempt = new_attempt(lesson, &progress, seed);
    for index in 0..lesson.steps.len() {
        // An opponent weaker than Perfect may hand a lost game back, so a wrong move need not fail against it.
        let can_fail = wrong_answer(&attempt).is_some() && attempt.step().difficulty == Difficulty::Perfect;
        if makes_mistakes && can_fail && !attempt.awaits_computer() {
            let reply = answer_until_judged(&mut attempt, wrong_answer_if_possible);
            assert!(matches!(reply, Reply::NotYet(..)), "{} {index}", lesson.id);
            attempt.ask_again();
            save_progress(&mut attempt, &mut progress);
            assert_eq!(attempt.reached.step, index);
            assert_eq!(progress.stars(&lesson.key), 0);
        }
        let reply = answer_until_judged(&mut attempt, Attempt::solution);
        assert!(matches!(reply, Reply::Right(_)), "{} {index}", lesson.id);
        save_progress(&mut attempt, &mut progress);
        let has_more = lesson.is_endless || index + 1 < lesson.steps.len();
        assert_eq!(attempt.advance(), has_more);
    }
    progress.stars(&lesson.key)
}

#[test]
fn right_answers_finish_every_lesson_and_wrong_ones_do_not_advance_it() {
    for lesson in every_lesson() {
        for seed in 0..4 {
            let makes_mistakes = seed % 2 == 1;
            let stars = walk_through(&lesson, seed, makes_mistakes);
            if lesson.is_endless {
                assert_eq!(stars, 0, "{}", lesson.id);
            } else if makes_mistakes {
                assert!(stars == 1 || stars == 2, "{}", lesson.id);
            } else {
                assert_eq!(stars, 2, "{}", lesson.id);
            }
        }
    }
}

#[test]
fn a_fresh_step_is_seldom_the_same_twice_and_either_side_may_be_right() {
    let mut repetitive_steps = Vec::new();
    for lesson in every_lesson() {
        for (index, step) in lesson.steps.iter().enumerate().filter(|(_, step)| step.is_fresh) {
            let mut tasks = HashSet::new();
            let mut solutions = HashSet::new();
            for seed in 0..12 {
                let attempt = attempt_at_step(&lesson, index, seed);
                tasks.insert(format!("{:?} {}", attempt.game(), attempt.question()));
                solutions.insert(attempt.solution());
            }
            if tasks.len() < 3 || (step.activity == "side" && solutions.len() < 2) {
                repetitive_steps.push(format!("{} {index}", lesson.id));
            }
        }
    }
    assert!(repetitive_steps.is_empty(), "{repetitive_steps:?}");
}

#[test]
fn no_two_lessons_have_the_same_id() {
    let lessons = every_lesson();
    let ids: HashSet<&String> = lessons.iter().map(|lesson| &lesson.id).collect();
    assert_eq!(ids.len(), lessons.len());
}

#[test]
fn every_lesson_has_a_rule_and_at_most_a_quarter_of_it_is_reading() {
    for lesson in Course::BuiltIn.lessons() {
        let reading_steps = lesson.steps.iter().filter(|step| step.activity == "read").count();
        assert!(4 * reading_steps <= lesson.steps.len(), "{}", lesson.id);
        assert!(!lesson.rule.is_empty());
    }
}

#[test]
fn each_games_chapter_is_about_that_game_and_ends_on_fresh_positions() {
    for &kind in GAMES {
        let chapter = Course::BuiltIn.chapters().nth(super::course::chapter_of(kind)).unwrap();
        assert!(chapter.lessons.len() > 3);
        assert!(chapter.lessons.iter().all(|lesson| lesson.topic() == Some(kind.name)));
        let last = chapter.lessons.last().unwrap();
        assert!(last.steps.iter().all(|step| step.is_fresh && step.starter == Starter::Choose), "{kind}");
    }
}

#[test]
fn the_outline_agrees_with_the_parsed_lessons() {
    let lessons: Vec<Arc<Lesson>> = Course::BuiltIn.lessons().collect();
    let parsed: Vec<(&str, &str)> = lessons.iter().map(|lesson| (lesson.id.as_str(), lesson.name.as_str())).collect();
    assert_eq!(outline().collect::<Vec<_>>(), parsed);
}

#[test]
fn the_path_takes_every_chapter_in_its_own_order_and_a_few_lessons_at_a_time() {
    let lessons = Course::BuiltIn.path();
    assert!(lessons.iter().map(|lesson| &lesson.id).eq(path::ids()));
    for chapter in Course::BuiltIn.chapters() {
        let on_the_path = lessons.iter().filter(|lesson| lesson.chapter == chapter.title);
        assert!(on_the_path.map(|lesson| &lesson.id).eq(chapter.lessons.iter().map(|lesson| &lesson.id)));
    }
    for run in lessons.chunk_by(|one, next| one.chapter == next.chapter) {
        assert!(run.len() <= 4, "{}", run[0].id);
    }
    assert_eq!(lessons[0].id, "first-win");
    assert_eq!(lessons[lessons.len() - 1].id, "medley-challenge");
}

#[test]
fn the_menu_the_map_and_the_next_lesson_all_follow_the_path() {
    let mut progress = Progress::default();
    let mut next = Course::BuiltIn.find("first-win").ok();
    for id in path::ids() {
        let lesson = next.unwrap();
        assert_eq!(lesson.id, id);
        assert_eq!(Course::BuiltIn.suggested(&progress).unwrap().id, id);
        assert_eq!(Course::suggested_name(&progress), Some(lesson.name.as_str()));
        progress.apply(&Change::Lesson { lesson: id.into(), stars: 2 });
        next = Course::BuiltIn.after(&lesson);
    }
    assert!(next.is_none());
    assert_eq!(Course::suggested_name(&progress), None);
}

#[test]
fn every_stage_of_version_1s_ladder_is_a_lesson_with_the_same_key() {
    let stages = "first-win fours after-you fives poison twenty-one behind greed places odd-line debts mirror \
        one-two-three binary lone-tokens marienbad gaps sums misere-sums long-line";
    for id in stages.split_whitespace() {
        assert_eq!(Course::BuiltIn.find(id).unwrap().key, id);
    }
}

#[test]
fn a_technical_word_is_in_quotes_where_the_course_first_uses_it() {
    assert_technical_words_are_introduced(Course::BuiltIn.lessons().collect());
    assert_technical_words_are_introduced(Course::BuiltIn.path());
}

fn assert_technical_words_are_introduced(lessons: Vec<Arc<Lesson>>) {
    let mut text = String::new();
    for lesson in lessons {
        for step in &lesson.steps {
            let nudge = step.nudge.as_deref().unwrap_or("");
            text += &format!(" {} {nudge} {}", step.say, step.then);
        }
        text += &lesson.rule;
    }
    let text = text.to_lowercase();
    for word in ["xor", "misère", "grundy", "index", "rank", " base", "fibonacci", "binary", "golden ratio"] {
        if let Some((before, _)) = text.split_once(word) {
            assert!(before.ends_with('“'), "{word}");
        }
    }
}

#[test]
fn a_lesson_resumes_where_it_was_left_and_only_the_nudge_is_free() {
    let lesson = Course::BuiltIn.find("fours").unwrap();
    let mut progress = Progress::default();
    let mut attempt = new_attempt(&lesson, &progress, 1);
    assert!(attempt.more_help(&[]).contains("Another hint costs a star."));
    assert_eq!(attempt.stars(), 2);

    attempt.more_help(&[]);
    assert_eq!(attempt.more_help(&[]), "The answer is second.");
    attempt.answer("second").unwrap();
    save_progress(&mut attempt, &mut progress);

    let resumed = new_attempt(&lesson, &progress, 2);
    assert_eq!(resumed.reached, Bookmark { step: 1, helped: true });
}

#[test]
fn the_coach_keeps_to_the_idea_of_the_lesson() {
    let cases = [
        ("peaks", 2, "the line becomes 5p, 2p, 8p"),
        ("sums", 1, "Nim heaps of 1 and 3"),
        ("odd-line", 0, "one coin of -35p"),
    ];
    for (id, step, reason) in cases {
        let attempt = attempt_at_step(&Course::BuiltIn.find(id).unwrap(), step, 0);
        let explanation = &attempt.game().unwrap().analysis().explanation;
        assert!(explanation.reasons[0].contains(reason), "{id}");
    }
}

#[test]
fn a_step_states_the_rules_or_has_them_shown_but_not_both() {
    let phrases_of_rules = [
        "take 1",
        "takes 1",
        "taking 1",
        "add 1",
        "adding 1",
        "any number,",
        "last wins",
        "last loses",
        "token wins",
        "token loses",
        "pin wins",
        "money wins",
    ];
    let mut faults = Vec::new();
    for lesson in every_lesson() {
        for step in &lesson.steps {
            let Some(Exhibit::Board(game)) = step.exhibit() else { continue };
            let say = step.say.to_lowercase();
            let states_a_rule = phrases_of_rules.iter().any(|phrase| say.contains(phrase));
            let rules = game.rules();
            let mut numbers = rules.split(|c: char| !c.is_ascii_digit()).filter(|&number| number != "0");
            let has_every_number = numbers.all(|number| say.contains(number));
            if (step.shows_rules && states_a_rule) || (!step.shows_rules && !has_every_number) {
                faults.push(step.say.clone());
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_step_with_several_winning_moves_has_no_closing_text_to_describe_just_one() {
    let mut faults = Vec::new();
    for lesson in every_lesson() {
        for (number, step) in (1..).zip(&lesson.steps) {
            let Some(Exhibit::Board(game)) = step.exhibit() else { continue };
            let may_have_several = step.is_fresh || has_several_winning_moves(&game);
            if step.activity == "move" && may_have_several && !step.then.is_empty() {
                faults.push(format!("{} {number}", lesson.id));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn praise_describes_the_move_that_was_played() {
    let cases = [
        ("wythoff --heaps 20,30", "4 4", "safe square, 16,26."),
        ("wythoff --heaps 20,30", "0 18", "safe square, 20,12."),
        ("nim --heaps 5,7", "2 2", "The two heaps are equal."),
        ("nim --heaps 5,7", "1 2", "Nim heaps of 3 and 3."),
        ("nim --heaps 5,6 --misere", "2 2", "Nim heaps of 1 and 0."),
        ("nim --heaps 3", "3", "Taking 3 wins."),
        ("coins --line 5,2,8", "r", "Taking 8p from the right wins by 5p."),
    ];
    for (game, typed, praise) in cases {
        let course = course_with_step(&format!("do = 'move'\ngame = '{game}'")).unwrap();
        let mut attempt = new_attempt(&course.find("a").unwrap(), &Progress::default(), 0);
        let Ok(Reply::Right(words)) = attempt.answer(typed) else { panic!("{typed} wins {game}") };
        assert!(words.contains(praise), "{words}");
    }
}

/// Reads a course whose lesson `a` has one step, and returns it with its notes. The step's keys start on line 4.
fn checked_step(keys: &str) -> Result<(Course, Vec<String>), Vec<String>> {
    let text = format!("[[lesson]]\nid = 'a'\n[[lesson.step]]\n{keys}");
    read_own(OwnFile {
        text: &text,
        name: None,
        progress: &Progress::default(),
        levels: Settings::built_in().levels,
        wants_notes: true,
    })
}

fn course_with_step(keys: &str) -> Result<Course, Vec<String>> {
    checked_step(keys).map(|(course, _)| course)
}

#[test]
fn the_solvers_supply_the_answers() {
    // Each case is an activity, its subject, a right answer, a wrong answer, and part of the reply to the wrong one.
    let cases = [
        (
            "mark",
            "game = 'nim --heaps 13'",
            "12, 4 8",
            "4 5 8 12",
            "5 is not safe: your opponent takes 1, and leaves you 4",
        ),
        ("mark", "game = 'nim --heaps 5 --misere'", "1 5", "1", "5 needs a mark"),
        ("mark", "game = 'nim --heaps 3'", "", "3", "takes 3, and wins"),
        ("mark", "game = 'wythoff --heaps 3,5'", "(2, 1) 1,2 3,5", "1,2 2,1 3,4", "leaves you 1,2"),
        ("label", "game = 'nim --heaps 7 --take 1,3,4'", "1 0 1 2 3 2 0", "1 2 1 2 3 2 0", "From 2 you can reach 1"),
        ("pack", "game = 'nim --heaps 13'", "8 + 4 + 1", "8 2 1", "a bundle of 4 fits"),
        ("fuse", "game = \"coins --line '5 50 10'\"", "-35p", "35", "5 + 10 - 50"),
        ("fuse-all", "game = 'coins --line 2,10,20,15,1'", "5 -2", "5 2", "2 and 1. Then take away the peak, 5"),
        ("lead", "game = 'coins --line 20,10,50,5,2'", "-35 -17", "-35 18", "gets 20 and -35, and the other"),
        ("divide", "game = 'wythoff --heaps 8,13'", "1.666 625", "1.667 1.625", "4000 ÷ 6"),
        ("splits", "game = 'kayles --rows 4'", "3 3 2 0 1", "3 3 2 0 4", "labels 0, 2 and 3"),
        ("mark", "game = 'chomp --rows 3,3,1'", "2/2/1 3/1/1", "2/2/1 3/1/1 3/2/1", "3/2/1 is not safe"),
        ("number", "ask = 'fusc at 11'", "5", "4", "places 5 and 6"),
        ("number", "ask = 'stepping count 10 99'", "17", "18", "only one"),
        ("number", "ask = 'stepping count 100 999 --rule up'", "7", "8", "only one"),
        ("number", "ask = 'stepping next 989'", "1,010", "1000", "one more digit"),
        ("fill", "ask = 'fusc row 2'", "3 3", "3 4", "between 2 and 1"),
        ("steer", "ask = 'fusc index 3/7'", "r r l l", "RLL", "left the way at 2/1"),
    ];
    for (activity, subject, right, wrong, reason) in cases {
        let course = course_with_step(&format!("do = '{activity}'\n{subject}")).unwrap();
        let mut attempt = new_attempt(&course.find("a").unwrap(), &Progress::default(), 0);
        assert!(matches!(attempt.answer(wrong), Ok(Reply::NotYet(words, _)) if words.contains(reason)), "{subject}");
        assert!(attempt.answer("what?").is_err());
        assert!(matches!(attempt.answer(right), Ok(Reply::Right(_))), "{subject}");
    }
}

fn against_easy(game: &str, first: &str) -> String {
    format!("do = 'win'\ngame = '{game}'\nfirst = '{first}'\ndifficulty = 'easy'")
}

#[test]
fn a_lost_game_is_allowed_where_the_computer_can_go_wrong() {
    for (game, first) in [("nim --heaps 8", "you"), ("nim --heaps 5", "computer"), ("coins --line 1,9,2,1", "computer")]
    {
        assert!(course_with_step(&against_easy(game, first)).is_ok(), "{game}");
    }
}

#[test]
fn a_screen_does_not_ask_for_a_typed_list() {
    let course = course_with_step("do = 'mark'\ngame = 'nim'").unwrap();
    let attempt = new_attempt(&course.find("a").unwrap(), &Progress::default(), 0);
    assert_eq!(attempt.instruction(), "Mark every one that is safe to leave.");
}

#[test]
fn a_faulty_file_is_refused_with_the_line_and_the_cause() {
    let too_much_text = format!("do = 'read'\nsay = '{}'", "x".repeat(601));
    let too_many_steps = "do = 'read'\n[[lesson.step]]\n".repeat(500);
    let cases = [
        ("do = 'move'\ngame = 'nim --heaps 8'", "line 5: there is no winning move"),
        ("do = 'win'\ngame = 'nim --heaps 8'", "line 5: whoever starts has lost"),
        (&against_easy("nim --heaps 3", "computer"), "line 5: the learner cannot play this game to a win"),
        (&against_easy("nim --heaps 4", "you"), "line 5: the learner cannot play"),
        (&against_easy("nim --heaps 8 --take 1", "you"), "line 5: the learner cannot play"),
        (&against_easy("nim --heaps 1 --misere", "computer"), "line 5: the learner cannot play"),
        ("do = 'side'\ngame = 'coins --line 5,5'", "line 5: nobody can win"),
        ("do = 'mark'\ngame = 'nim --heaps 3,4,5'", "line 4: this step needs a game of one heap or two"),
        (
            "do = 'mark'\ngame = 'coins'",
            "line 4: coins has no step 'mark'; use question, read, side, move, win, uncover",
        ),
        ("do = 'move'", "line 4: this step needs a game"),
        ("say = 'Hello'", "line 3: a step needs a do"),
        ("do = 'move'\ngame = 'coins --file /etc/passwd'", "line 5: game: a position in words may not name a file"),
        ("do = 'number'\nask = 'fusc at 10^999999'", "line 5: ask: "),
        ("do = 'number'\nask = 'run:true'", "line 5: ask: 'run:true' is not a question"),
        ("do = 'read'\nanswers = 4", "line 5: there is no key 'answers' here; did you mean answer?"),
        ("do = 'read'\nanswer = 4", "line 5: the program works out this step's answer"),
        ("do = 'question'\nanswer = 4", "line 3: a question needs its words"),
        ("do = 'question'\nsay = 'Why?'\nanswer = []", "line 6: answer: the list is empty"),
        ("do = 'question'\nsay = 'Why?'\nanswer = [[4]]", "line 6: answer: write a number, or a word"),
        (
            "do = 'question'\nsay = 'Why?'\nanswer = 4\nfresh = true",
            "line 7: a question with an answer cannot be fresh",
        ),
        ("do = 'question'\nsay = 'Why?'\nchoices = 'yes, no'", "line 6: give from 2 to 8 choices"),
        ("do = 'question'\nsay = 'Why?'\nchoices = ['a', 'A']", "line 6: 'A' is among the choices twice"),
        ("do = 'question'\nsay = 'Why?'\nchoices = [1, 2]\nanswer = 3", "line 7: '3' is not one of the choices"),
        ("do = 'read", "line 4: "),
        ("do = “read”", "use straight quotes"),
        ("do = 'read'\nsay = \"2\\cdot 4\"", "write it twice"),
        (
            "do = 'read'\n[[lesson]]\nid = 'b'\nidea = 'bundels'",
            "line 7: idea: there is no lesson 'bundels'; did you mean bundles",
        ),
        (&too_much_text, "line 5: say: the limit is 600"),
        ("do = 'read'\n[[lesson]]\nid = 'A'\nstep = [{ do = 'read' }]", "line 6: an earlier lesson has the id"),
        (&too_many_steps, "the limit for a file is 500 steps"),
    ];
    for (keys, expected) in cases {
        let faults = course_with_step(keys).err().unwrap().join("\n");
        assert!(faults.contains(expected), "{faults}");
    }
}

#[test]
fn every_faulty_step_is_reported() {
    let faults = course_with_step("do = 'x'\n[[lesson.step]]\ndo = 'y'").err().unwrap();
    assert_eq!(faults.len(), 2);
}

#[test]
fn control_characters_in_a_file_are_shown_as_escapes() {
    let course = course_with_step("do = 'read'\nsay = \"\\u001b[2J\"").unwrap();
    assert_eq!(course.find("a").unwrap().steps[0].say, "\\u{1b}[2J");
}

#[test]
fn what_is_probably_not_meant_gets_a_note() {
    for (keys, expected) in [
        ("do = 'read'\nsay = \"2\\times 4\"", r"line 5: say: \times loses its backslash"),
        ("do = 'read'\nthen = \"\"\"\n\\frac12\"\"\"", r"line 5: then: \frac loses its backslash"),
        (
            &against_easy("nim --heaps 2,1 --take any", "computer").replace("easy", "hard"),
            "line 5: the learner cannot win",
        ),
        ("do = 'side'\ngame = 'chomp --size 4,3'", "line 5: --size 4,3 is a row of 4"),
        ("do = 'move'\ngame = 'nim --heaps 9 --take 1,3'\nfresh = true", "line 6: this step is fresh, but"),
    ] {
        let (_, notes) = checked_step(keys).unwrap();
        assert!(matches!(&notes[..], [note] if note.starts_with(expected)), "{notes:?}");
    }
    let keys = "do = 'move'\ngame = 'nim --heaps 9'\nfresh = true\nsay = '2\\times 4'\nthen = \"2\\\\times 4\\nGo\"";
    assert_eq!(checked_step(keys).unwrap().1, [""; 0]);
}

#[test]
fn a_course_forgives_what_the_settings_and_records_forgive() {
    let course =
        course_with_step("Do\u{a0}= 'Move'\nSHOW = True\ngame = \"Coins –line ‘5p, £1, 2p, 1p’\"\n```").unwrap();
    let step = &course.find("a").unwrap().steps[0];
    assert!(step.is_coached);
    assert_eq!(step.game, "coins --line '5p, £1, 2p, 1p'".parse().ok());
}
