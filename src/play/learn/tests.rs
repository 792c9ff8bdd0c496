use std::{collections::HashSet, sync::Arc};

use jiff::civil::Date;

use super::*;
use crate::{
    config::Settings,
    games::GAMES,
    math::dice::Seed,
    play::{
        opponent::{Difficulty, Levels},
        progress::{Bookmark, Progress},
    },
    rules::MARKED,
};

const TODAY: Date = jiff::civil::date(2027, 1, 10);

fn attempt(lesson: &Arc<Lesson>, progress: &Progress, seed: u64) -> Attempt {
    Attempt::new(Arc::clone(lesson), progress, Settings::built_in().levels, [Seed(seed); 2])
}

/// An answer that is allowed and wrong; `None` where there is none.
pub(crate) fn wrong_answer(attempt: &Attempt) -> Option<String> {
    match &attempt.task {
        Task::Read(_) => None,
        Task::Side(round) | Task::Choose(round) => {
            Some(if round.game().value() > 0 { "second" } else { "first" }.into())
        }
        Task::Move(round) | Task::Win(round) => {
            let worst =
                round.game().values().into_iter().min_by_key(|&(_, value)| value).filter(|&(_, value)| value <= 0);
            worst.map(|(option, _)| round.game().notation(option))
        }
        Task::Drill(drill, _) => {
            let (mut entries, last) = (drill.answers(), drill.open_tiles().last()?);
            entries[last] = match drill.is_marked() {
                true => if entries[last].is_empty() { MARKED } else { "" }.into(),
                false => (entries[last].parse::<i64>().unwrap() + 1).to_string(),
            };
            Some(drill.written(&entries))
        }
        &Task::Steer(place) => Some(turns_to(place ^ 1)),
    }
}

/// Answers until the step is judged.
fn judged(attempt: &mut Attempt, answer: impl Fn(&Attempt) -> String) -> Reply {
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

fn keep(attempt: &mut Attempt, progress: &mut Progress) {
    attempt.take_changes(TODAY).iter().for_each(|change| progress.apply(change));
}

fn every_lesson() -> Vec<Arc<Lesson>> {
    Course::BuiltIn.chapters().flat_map(|chapter| chapter.stops().cloned().collect::<Vec<_>>()).collect()
}

#[test]
fn every_built_in_step_can_be_done_and_fits_a_small_window() {
    let mut faults = Vec::new();
    for lesson in every_lesson() {
        for (number, step) in (1..).zip(&lesson.steps) {
            faults.extend(step.check().err().map(|(_, why)| format!("{} {number}: {why}", lesson.id)));
            let is_long = |text: &str| textwrap::wrap(text, 40).len() > 3;
            faults.extend(
                [&step.say, &step.then]
                    .into_iter()
                    .filter(|text| is_long(text))
                    .map(|text| format!("too long: {text}")),
            );
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn right_answers_walk_every_lesson_to_its_end_and_wrong_ones_stop_it() {
    for (lesson, seed) in every_lesson().iter().flat_map(|lesson| (0..4).map(move |seed| (lesson, seed))) {
        let (mut progress, errs) = (Progress::default(), seed % 2 == 1);
        let mut attempt = attempt(lesson, &progress, seed);
        for number in 0..lesson.steps.len() {
            // An opponent that slips may hand a lost game back.
            let can_fail = wrong_answer(&attempt).is_some() && attempt.step().difficulty == Difficulty::Perfect;
            if errs && can_fail && !attempt.awaits_computer() {
                let reply = judged(&mut attempt, |attempt| wrong_answer(attempt).unwrap_or_else(|| attempt.solution()));
                assert!(matches!(reply, Reply::NotYet(..)), "{} {number}", lesson.id);
                attempt.ask_again();
                keep(&mut attempt, &mut progress);
                assert_eq!((attempt.reached.step, progress.stars(&lesson.key)), (number, 0));
            }
            assert!(matches!(judged(&mut attempt, Attempt::solution), Reply::Right(_)), "{} {number}", lesson.id);
            keep(&mut attempt, &mut progress);
            assert_eq!(attempt.advance(), lesson.is_endless || number + 1 < lesson.steps.len());
        }
        let stars = progress.stars(&lesson.key);
        assert!(if lesson.is_endless { stars == 0 } else { stars == 2 || errs && stars == 1 }, "{}", lesson.id);
    }
}

#[test]
fn a_fresh_step_is_seldom_the_same_twice_and_either_side_may_be_right() {
    let mut stuck = Vec::new();
    for lesson in every_lesson() {
        for (step, number) in lesson.steps.iter().zip(0..).filter(|(step, _)| step.is_fresh) {
            let posed = |seed| {
                Attempt::starting_at(
                    Arc::clone(&lesson),
                    Bookmark { step: number, helped: false },
                    Levels::default(),
                    [Seed(seed); 2],
                )
            };
            let seen: HashSet<String> =
                (0..12).map(posed).map(|attempt| format!("{:?} {}", attempt.game(), attempt.question())).collect();
            let sides: HashSet<String> = (0..12).map(|seed| posed(seed).solution()).collect();
            if seen.len() < 3 || (step.activity == "side" && sides.len() < 2) {
                stuck.push(format!("{} {number}", lesson.id));
            }
        }
    }
    assert_eq!(stuck, [""; 0]);
}

#[test]
fn the_course_has_the_learner_act_and_ends_each_chapter_on_fresh_positions() {
    let lessons = every_lesson();
    assert_eq!(lessons.iter().map(|lesson| &lesson.id).collect::<HashSet<_>>().len(), lessons.len());
    for lesson in Course::BuiltIn.lessons() {
        assert!(
            4 * lesson.steps.iter().filter(|step| step.activity == "read").count() <= lesson.steps.len(),
            "{}",
            lesson.id
        );
        assert!(!lesson.rule.is_empty());
    }
    for (chapter, kind) in Course::BuiltIn.chapters().zip(GAMES) {
        assert!(chapter.lessons.len() > 3 && chapter.lessons.iter().all(|lesson| lesson.topic() == Some(kind.name)));
        let last = &chapter.lessons[chapter.lessons.len() - 1];
        assert!(last.steps.iter().all(|step| step.is_fresh && step.starter == step::Starter::Choose), "{kind}");
    }
}

#[test]
fn the_outline_names_the_lessons_as_they_are_read() {
    let read: Vec<Arc<Lesson>> = Course::BuiltIn.lessons().collect();
    let names: Vec<(&str, &str)> = read.iter().map(|lesson| (lesson.id.as_str(), lesson.name.as_str())).collect();
    assert_eq!(course::outline().collect::<Vec<_>>(), names);
}

#[test]
fn the_ladders_stages_keep_their_ids() {
    let stages = "first-win fours after-you fives poison twenty-one behind greed places odd-line debts mirror \
        one-two-three binary lone-tokens marienbad gaps sums misere-sums long-line";
    assert!(stages.split_whitespace().all(|id| Course::BuiltIn.find(id).is_ok_and(|lesson| lesson.key == id)));
}

#[test]
fn a_hard_word_is_first_met_in_quotes_where_it_is_taught() {
    let mut text = String::new();
    for lesson in Course::BuiltIn.lessons() {
        text.extend(
            lesson
                .steps
                .iter()
                .map(|step| format!(" {} {} {}", step.say, step.nudge.as_deref().unwrap_or(""), step.then)),
        );
        text += &lesson.rule;
    }
    for word in ["xor", "misère", "grundy", "index", "rank", " base", "fibonacci", "binary", "golden ratio"] {
        let before = text.to_lowercase().split_once(word).map(|(before, _)| before.to_owned());
        assert!(before.is_none_or(|before| before.ends_with('“')), "{word}");
    }
}

#[test]
fn a_lesson_goes_on_where_it_was_left_and_only_the_nudge_is_free() {
    let (lesson, mut progress) = (Course::BuiltIn.find("fours").unwrap(), Progress::default());
    let mut first = attempt(&lesson, &progress, 1);
    assert!(first.more_help(&[]).contains("counts as help") && first.stars() == 2);
    first.more_help(&[]);
    assert_eq!(first.more_help(&[]), "The answer is second.");
    first.answer("second").unwrap();
    keep(&mut first, &mut progress);
    assert_eq!(attempt(&lesson, &progress, 2).reached, Bookmark { step: 1, helped: true });
}

#[test]
fn the_coach_keeps_to_the_idea_of_the_lesson() {
    for (id, step, reason) in
        [("peaks", 2, "the line is 5p, 2p, 8p"), ("sums", 1, "Nim heaps of 1, 3"), ("odd-line", 0, "uncovers 50p")]
    {
        let reached = Bookmark { step, helped: false };
        let attempt = Attempt::starting_at(Course::BuiltIn.find(id).unwrap(), reached, Levels::default(), [Seed(0); 2]);
        assert!(attempt.game().unwrap().analysis().explanation.reasons[0].contains(reason), "{id}");
    }
}

fn one_step(keys: &str) -> Result<Course, Vec<String>> {
    read_own(&format!("[[lesson]]\nid = 'a'\n[[lesson.step]]\n{keys}"))
}

#[test]
fn the_solvers_supply_the_answers() {
    for (activity, subject, typed, wrong, refutation) in [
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
        ("number", "ask = 'fusc at 11'", "5", "4", "places 5 and 6"),
        ("number", "ask = 'stepping count 10 99'", "17", "18", "only one"),
        ("number", "ask = 'stepping count 100 999 --rule up'", "7", "8", "only one"),
        ("number", "ask = 'stepping next 989'", "1,010", "1000", "one more digit"),
        ("fill", "ask = 'fusc row 2'", "3 3", "3 4", "between 2 and 1"),
        ("steer", "ask = 'fusc index 3/7'", "r r l l", "RLL", "left the way at 2/1"),
    ] {
        let lesson = one_step(&format!("do = '{activity}'\n{subject}")).unwrap().find("a").unwrap();
        let mut attempt = attempt(&lesson, &Progress::default(), 0);
        assert!(
            matches!(attempt.answer(wrong), Ok(Reply::NotYet(words, _)) if words.contains(refutation)),
            "{subject}"
        );
        assert!(attempt.answer("what?").is_err());
        assert!(matches!(attempt.answer(typed), Ok(Reply::Right(_))), "{subject}");
    }
}

#[test]
fn a_faulty_file_is_refused_with_each_line_and_cause() {
    let long = format!("do = 'read'\nsay = '{}'", "x".repeat(601));
    for (keys, fault) in [
        ("do = 'move'\ngame = 'nim --heaps 8'", "line 5: there is no winning move"),
        ("do = 'win'\ngame = 'nim --heaps 8'", "line 5: whoever starts has lost"),
        ("do = 'side'\ngame = 'coins --line 5,5'", "line 5: nobody can win"),
        ("do = 'mark'\ngame = 'nim --heaps 3,4'", "line 4: this step needs a game of one heap"),
        ("do = 'mark'\ngame = 'coins'", "line 4: coins has no step 'mark'; use read, side, move, win, uncover"),
        ("do = 'move'", "line 4: this step needs a game"),
        ("say = 'Hello'", "line 3: a step needs a do"),
        ("do = 'move'\ngame = 'coins --file /etc/passwd'", "line 5: game: a position in words may not name a file"),
        ("do = 'number'\nask = 'fusc at 10^999999'", "line 5: ask: "),
        ("do = 'number'\nask = 'run:true'", "line 5: ask: 'run:true' is not a question"),
        ("do = 'read'\nanswer = 4", "line 5: there is no key 'answer'"),
        ("do = 'read", "line 4: "),
        (
            "do = 'read'\n[[lesson]]\nid = 'b'\nidea = 'bundels'",
            "line 7: idea: there is no lesson 'bundels'; did you mean bundles",
        ),
        (&long, "line 5: say: the limit is 600"),
        ("do = 'read'\n[[lesson]]\nid = 'A'\nstep = [{ do = 'read' }]", "line 6: an earlier lesson has the id"),
        (&"do = 'read'\n[[lesson.step]]\n".repeat(500), "the limit for a file is 500 steps"),
    ] {
        let faults = one_step(keys).err().unwrap().join("\n");
        assert!(faults.contains(fault), "{faults}");
    }
    assert_eq!(one_step("do = 'x'\n[[lesson.step]]\ndo = 'y'").err().unwrap().len(), 2);
    let course = one_step("do = 'read'\nsay = \"\\u001b[2J\"").unwrap();
    assert_eq!(course.find("a").unwrap().steps[0].say, "\\u{1b}[2J");
}
