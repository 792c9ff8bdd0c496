//! Courses and lessons as worksheets.

use serde_json::{Value, json};

use crate::home::Home;

/// A home with the course `own.toml`, which has one lesson of these steps.
fn home_with_steps(steps: &[&str]) -> Home {
    let home = Home::new();
    let steps = steps.join("\n[[lesson.step]]\n");
    home.write("own.toml", format!("[[lesson]]\nid = 'a'\n[[lesson.step]]\n{steps}"));
    home
}

#[test]
fn every_built_in_step_has_a_question_and_all_but_reading_have_an_answer() {
    let home = Home::new();
    let lessons = home.json("learn --list");
    let step_count: usize =
        lessons.as_array().unwrap().iter().map(|lesson| lesson["steps"].as_array().unwrap().len()).sum();
    let items = home.json("learn --sheet");
    assert_eq!(items.as_array().unwrap().len(), step_count);
    for item in items.as_array().unwrap() {
        assert_ne!(item["question"], "", "{item}");
        assert_eq!(item["answer"] == "", item["do"] == "read", "{item}");
        let reason = item["reason"].as_str().unwrap();
        assert!(item["asks_why"] == false || (!reason.is_empty() && !reason.contains("tried every")), "{item}");
    }
    assert_eq!(home.run("learn --sheet --format html").out.matches("<article").count(), step_count);
}

#[test]
fn the_key_names_every_winning_move_and_gives_a_reason_only_where_there_is_one() {
    let home = home_with_steps(&[
        "do = 'win'\ngame = 'nim --heaps 8'\nfirst = 'computer'",
        "do = 'move'\ngame = 'nim --heaps 3,5,7 --take any'",
        "do = 'win'\ngame = 'chomp --size 2x3'",
        "do = 'win'\ngame = 'chomp --size 4x7'",
        "do = 'mark'\ngame = 'nim --heaps 3,2 --take any'",
    ]);
    let items = home.json("learn --file own.toml --sheet");
    let column = |key: &str| -> Value { items.as_array().unwrap().iter().map(|item| item[key].clone()).collect() };
    assert_eq!(column("asks_why"), json!([true, true, true, false, false]));
    assert_eq!(items[0]["answer"], "Go second.");
    assert_eq!(items[1]["answer"], "Take 1 from heap 1, 1 from heap 2 or 1 from heap 3.");
    assert_eq!(items[4]["answer"], "Circle (1,1) and (2,2).");
    let page = home.run("learn --file own.toml --sheet --format html --part questions").out;
    assert_eq!(page.matches(">because<").count(), 3);
    assert_eq!(page.matches("<td").count(), 12);
}

#[test]
fn a_sheet_of_puzzles_leaves_out_unfair_reasons_only_when_asked_to() {
    let reasons = |flag: &str| {
        let page = Home::new().run(&format!("puzzles --sheet 10 --seed 1 --game chomp --format html {flag}")).out;
        (page.matches(">because<").count(), page.matches("tried every").count())
    };
    let (asked, searched) = reasons("");
    assert!(asked == 10 && searched > 0);
    assert_eq!(reasons("--fair-reasons"), (10 - searched, searched));
}

#[test]
fn a_seed_gives_the_same_fresh_position_on_paper_and_on_screen() {
    let home = home_with_steps(&["do = 'move'\ngame = 'nim --heaps 9,14,21 --take any'\nfresh = true"]);
    let question = |seed: u32| {
        let items = home.json(&format!("learn --file own.toml --sheet --seed {seed}"));
        items[0]["question"].as_str().unwrap().replace("Find a winning move. ", "")
    };
    assert_ne!(question(1), question(2));
    assert!(home.run("learn --file own.toml --plain --seed 2").out.contains(&question(2)));
}

#[test]
fn an_authors_text_stays_text() {
    let home =
        home_with_steps(&["do = 'question'\nsay = '<script>2*3*4 [a](b)'\nchoices = ['<i>', 'b']\nanswer = '<i>'"]);
    for format in ["markdown", "html"] {
        let sheet = home.run(&format!("learn --file own.toml --sheet --format {format}")).out;
        assert!(sheet.contains("&lt;script") && !sheet.contains("<script") && !sheet.contains("<i>"), "{sheet}");
    }
    assert!(home.run("learn --file own.toml --sheet").out.contains(r"2\*3\*4 \[a\](b)"));
}
