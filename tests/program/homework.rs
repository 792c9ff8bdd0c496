//! The path in `docs/teaching.md`: a course is set, done by pupils who each have a computer, handed in and marked.

use std::fs;

use serde_json::{Value, json};

use crate::{
    home::{Home, utf16},
    terminal::ENTER,
};

const COURSE: &str = include_str!("../../examples/circle.toml");
const MANUAL: &str = include_str!("../../docs/teaching.md");
const ALL_RIGHT: &str = "2\n4\nno\nThe second player can finish every round.\n";

fn with_course() -> Home {
    let home = Home::new();
    home.write("circle.toml", COURSE);
    home
}

fn read(home: &Home, file: &str) -> String {
    fs::read_to_string(home.path(file)).unwrap()
}

/// `arguments` are a lesson's id and any flags.
fn do_lesson(home: &Home, arguments: &str, answers: &str) -> String {
    home.run_with(&format!("learn --file circle.toml --plain {arguments}"), answers).out
}

fn hand_in(home: &Home, name: &str) -> String {
    let output = home.run(&format!("hand-in --player {name} --out work.json"));
    assert_eq!(output.status, Some(0), "{output:?}");
    read(home, "work.json")
}

/// The file of a pupil who has done the first lesson with these answers.
fn pupil(name: &str, answers: &str) -> String {
    let home = with_course();
    do_lesson(&home, &format!("rounds --player {name}"), answers);
    hand_in(&home, name)
}

/// Returns the marks of the folder `handed-in`, and the notes on them.
fn marks(teacher: &Home) -> (Value, String) {
    let output = teacher.run("marks handed-in --file circle.toml --json");
    (serde_json::from_str(&output.out).unwrap_or_else(|_| panic!("{output:?}")), output.err)
}

fn names(marks: &Value) -> Vec<&str> {
    marks.as_array().unwrap().iter().map(|pupil| pupil["name"].as_str().unwrap()).collect()
}

/// Runs a command that the manual gives, and returns what it prints.
fn run_from_manual(home: &Home, command: &str) -> String {
    assert!(MANUAL.contains(&format!("{command}\n")), "the manual lacks: {command}");
    let output = home.run_shell(command);
    assert_eq!((output.status, output.err.as_str()), (Some(0), ""), "{command}");
    output.out
}

#[test]
fn three_pupils_go_from_a_handout_to_a_marked_class() {
    let teacher = with_course();
    run_from_manual(&teacher, "arcade learn --file circle.toml --check");
    run_from_manual(&teacher, "arcade learn --file circle.toml --sheet --part questions --out questions.html");
    run_from_manual(&teacher, "arcade learn --file circle.toml --sheet --part answers --out answers.html");
    assert!(read(&teacher, "questions.html").contains("Who should start, and how?"));
    assert!(!read(&teacher, "questions.html").contains("25 whole rounds"));
    assert!(read(&teacher, "answers.html").contains("safe to leave: 0, 2, 5, 7, 9, 11 and 13."));
    assert!(read(&teacher, "answers.html").contains("<b>no.</b> 100 is 25 whole rounds."));

    let ada = with_course();
    do_lesson(&ada, "rounds --player Ada", ALL_RIGHT);
    let dialogue = do_lesson(&ada, "pancakes --player Ada", "2 5 7 9 11\nOdd\nfirst\n13\n11\n9\n7\n5\n2\n0\n");
    assert!(dialogue.contains("Lesson complete"), "{dialogue}");
    run_from_manual(&ada, "arcade hand-in --player Ada --out ada.json");
    teacher.write("handed-in/ada.json", read(&ada, "ada.json"));

    // Ben gives his name only when he hands in. His second go at the lesson changes nothing.
    let ben = with_course();
    do_lesson(&ben, "rounds", "2\n3\n4\nyes\nno\nYou can copy.\n");
    do_lesson(&ben, "rounds", ALL_RIGHT);
    do_lesson(&ben, "pancakes", "2 5 7 9 11\n");
    teacher.write("handed-in/ben.json", hand_in(&ben, "Ben"));

    let zoe = with_course();
    do_lesson(&zoe, "rounds", "2\nhint\n4\nb\nIt keeps 4 going.\n");
    let mut screen = zoe.open("");
    screen.wait_for("Results").send("\x1b[F\x1b[D\x1b[D").send(ENTER).wait_for("hand in").send("i");
    screen.wait_for("What is your name?").send("Zoë").send(ENTER).wait_for("Your file is ready, Zoë").quit();
    teacher.write("handed-in/zoe.json", zoe.run_shell("cat hand-in-Zoë-*.json").out);

    let table = run_from_manual(&teacher, "arcade marks handed-in --file circle.toml");
    assert!(MANUAL.contains(&table), "{table}");
    let (marks, _) = marks(&teacher);
    let expected = json!({
        "rounds": { "done": true, "steps": 3, "first_try": 1, "helped": 0, "written": ["You can copy."] },
        "pancakes": { "done": false, "steps": 3, "first_try": 1, "helped": 0, "written": [] },
    });
    assert_eq!(marks[1]["lessons"], expected);

    run_from_manual(&teacher, "arcade marks handed-in --file circle.toml --out marks.csv");
    let csv = read(&teacher, "marks.csv");
    assert!(csv.starts_with("\u{feff}name,rounds done,rounds steps,rounds first try,"), "{csv}");
    assert!(csv.ends_with("\r\nZoë,yes,3,2,1,It keeps 4 going.,no,3,0,0,6,2,handed-in/zoe.json\r\n"), "{csv}");
    let printed = teacher.run("marks handed-in --file circle.toml --csv").out;
    assert_eq!(printed, csv.replace(['\u{feff}', '\r'], ""));
}

#[test]
fn one_pupils_files_count_once_even_after_a_reset_or_a_new_name() {
    let teacher = with_course();
    let home = with_course();
    do_lesson(&home, "rounds --player Al", "1\n2\n");
    teacher.write("handed-in/z-first.json", hand_in(&home, "Al"));
    teacher.write("handed-in/z-first copy.json", read(&home, "work.json"));
    let mut screen = home.open("--player Al");
    screen.wait_for("Results").send("\x1b[F\x1b[D\x1b[D").send(ENTER).wait_for("reset").send("xy").quit();
    home.run("players rename Al Alan");
    do_lesson(&home, "rounds --player Alan", ALL_RIGHT);
    teacher.write("handed-in/a-second.json", hand_in(&home, "Alan"));

    let (marks, notes) = marks(&teacher);
    assert_eq!(names(&marks), ["Alan"]);
    assert_eq!(marks[0]["lessons"]["rounds"]["first_try"], 2);
    assert_eq!(marks[0]["lessons"]["rounds"]["done"], true);
    assert!(notes.contains("they count as one"), "{notes}");
}

#[test]
fn each_odd_file_is_reported_and_the_rest_are_marked() {
    let teacher = with_course();
    let ada = pupil("Ada", ALL_RIGHT);
    let elsewhere = Home::new();
    elsewhere.run_with("learn first-win --plain --player Eve", "3\n");
    teacher
        .write("handed-in/ada.json", utf16(&ada))
        .write("handed-in/other-ada.json", pupil("ADA", "1\n"))
        .write("handed-in/borrowed.json", ada.replace("Ada", "Cy"))
        .write("handed-in/cut.json", &ada[..ada.len() / 2])
        .write("handed-in/huge.json", ada.clone() + &" ".repeat(1 << 20))
        .write("handed-in/newer.json", ada.replace("\"version\":1", "\"version\":2"))
        .write("handed-in/eve.json", hand_in(&elsewhere, "Eve"))
        .write("handed-in/essay.docx", b"PK\x03\x04\xff\x00")
        .write("handed-in/.DS_Store", "hidden");
    teacher.run_shell("mkfifo handed-in/pipe");

    let (marks, notes) = marks(&teacher);
    assert_eq!(names(&marks), ["Ada", "ADA", "Cy"]);
    for note in [
        "2 pupils have the same name",
        "the files of Ada and Cy come from one player's",
        "cut.json: it is damaged",
        "huge.json: the limit",
        "newer.json: it is from a newer version",
        "eve.json is left out: it is from another course",
        "essay.docx: it is damaged, or is not a hand-in",
        "pipe: it is a folder, or is not an ordinary file",
    ] {
        assert!(notes.contains(note), "no {note:?} in\n{notes}");
    }
    assert_eq!(notes.lines().count(), 8, "{notes}");
    assert_eq!(teacher.json("marks handed-in/eve.json")[0]["lessons"]["first-win"]["first_try"], 1);
}

#[test]
fn a_rewritten_step_has_no_mark_until_it_is_answered_again() {
    let teacher = Home::new();
    teacher.write("circle.toml", COURSE.replace("--heaps 6", "--heaps 7"));
    teacher.write("handed-in/ada.json", pupil("Ada", ALL_RIGHT));
    let (marks, notes) = marks(&teacher);
    assert_eq!(marks[0]["lessons"]["rounds"]["first_try"], 2);
    assert_eq!(marks[0]["lessons"]["rounds"]["done"], false);
    assert!(notes.contains("rounds: Ada answered steps that have since been rewritten"), "{notes}");
}

#[test]
fn work_in_a_lesson_whose_id_has_changed_is_reported() {
    let home = with_course();
    do_lesson(&home, "rounds", ALL_RIGHT);
    do_lesson(&home, "pancakes", "2 5 7 9 11\n");
    home.write("handed-in/ada.json", hand_in(&home, "Ada"));
    home.write("circle.toml", COURSE.replace("id = \"rounds\"", "id = \"week-1\""));
    let (_, notes) = marks(&home);
    assert!(notes.contains("Ada has work in 'Maths circle/rounds', which the course no longer has"), "{notes}");
}

#[test]
fn a_pupils_text_stays_text() {
    let teacher = with_course();
    let file = pupil("=Ada", "2\n4\nno\n@WORDS\n").replace("WORDS", r"SUM(A1)\u001b[2J\n=1");
    teacher.write("handed-in/\x1b[2J.json", file);
    for form in ["", "--csv", "--json"] {
        let output = teacher.run(&format!("marks handed-in --file circle.toml {form}"));
        assert!(output.out.contains("@SUM(A1)") && !output.out.contains('\x1b'), "{output:?}");
    }
    let csv = teacher.run("marks handed-in --file circle.toml --csv").out;
    assert!(csv.contains("\n'=Ada,yes,3,3,0,'@SUM(A1)\\u{1b}[2J\\n=1,"), "{csv}");
}

#[test]
fn out_never_writes_over_what_it_reads() {
    let home = with_course();
    do_lesson(&home, "rounds --player Ada", ALL_RIGHT);
    home.write("handed-in/ada.json", hand_in(&home, "Ada")).write("handed-in/cut.json", "{\"kind");
    home.run_with("coins --line 5p,£1 --two-player --plain", "l\nl\n");
    home.run_shell("ln -s circle.toml link.md");
    for command in [
        "learn --file circle.toml --sheet --out link.md",
        "marks handed-in --file circle.toml --out ./circle.toml",
        "hand-in --player Ada --out circle.toml",
        "puzzles --sheet 2 --out sheet.pdf",
        "marks handed-in --file circle.toml --out handed-in/ada.json",
        "marks handed-in --file circle.toml --out handed-in/cut.json",
        &format!("export --out {}", home.data_path("last-game.txt").display().to_string().replace(' ', "~")),
    ] {
        home.run(command).assert_refused("choose another name");
    }
    assert_eq!(read(&home, "circle.toml"), COURSE);

    for _ in 0..2 {
        assert_eq!(home.run("marks handed-in --file circle.toml --out handed-in/marks.csv").status, Some(0));
    }
    for command in ["export", "players", "puzzles --sheet 2 --seed 1", "players --json"] {
        assert_eq!(home.run(&format!("{command} --out answer.txt")).out, "");
        assert_eq!(read(&home, "answer.txt"), home.run(command).out, "{command}");
    }
}

#[test]
fn a_hand_in_needs_a_name_that_has_played() {
    let home = with_course();
    do_lesson(&home, "rounds --player Ada", ALL_RIGHT);
    home.run("hand-in --out work.json").assert_refused("your teacher needs your name");
    home.run("hand-in --player Adda --out work.json").assert_refused("only as Ada");
    assert!(!home.path("work.json").exists());
}

#[test]
fn work_that_was_handed_in_under_a_name_is_found_again_under_that_name() {
    let home = with_course();
    do_lesson(&home, "rounds", ALL_RIGHT);
    home.write("handed-in/week-1.json", hand_in(&home, "Ben"));
    do_lesson(&home, "pancakes --player ben", "2 5 7 9 11\n");
    home.write("handed-in/week-2.json", hand_in(&home, "Ben"));
    assert_eq!(names(&marks(&home).0), ["Ben"]);
    let lessons = &home.json("marks handed-in/week-2.json --file circle.toml")[0]["lessons"];
    assert_eq!([&lessons["rounds"]["first_try"], &lessons["pancakes"]["first_try"]], [3, 1]);
}
