//! The commands for scripts: their JSON, their exit statuses, and how they treat bad or endless input.

use std::io::{Read, Write};

use serde_json::json;

use crate::home::{Home, utf16};

#[test]
fn json_has_the_promised_shape() {
    let home = Home::new();
    for (arguments, expected) in [
        ("fusc list --from 3 --count 4", json!(["2", "1", "3", "2"])),
        ("fusc list --count 0", json!([])),
        ("fusc at 10^25+1", json!({ "index": "10000000000000000000000001", "value": "178653872807" })),
        ("fusc index 83116/51639", json!({ "index": "123456789" })),
        ("fusc records --count 2", json!([{ "index": "1", "value": "1" }, { "index": "3", "value": "2" }])),
        ("stepping list 15 10", json!(["10", "12"])),
        ("stepping list A0 BA --base 16 --rule STRAIGHT", json!(["a9", "ab", "ba"])),
        ("stepping count", json!({ "count": "32" })),
        ("stepping nth 1,000", json!({ "number": "23232321" })),
        ("stepping rank 23232321", json!({ "rank": "1000" })),
        ("stepping check 124", json!({ "stepping": false })),
        ("nim solve", json!({ "first_wins": false, "moves": [] })),
        (
            "nim solve --heaps 0,3,1 --take any --misere",
            json!({ "first_wins": true, "moves": [{ "heap": 2, "take": 3, "move": "2 3" }] }),
        ),
        (
            "nim table --take 2,4,7 --count 4",
            json!({ "grundy": [0, 0, 1, 1], "wins": [false, false, true, true], "preperiod": 8, "period": 3 }),
        ),
        (
            "nim table --take squares --count 3 --misere",
            json!({ "grundy": [0, 1, 0], "wins": [true, false, true], "preperiod": null, "period": null }),
        ),
        ("kayles table --code dawson --count 3", json!({ "grundy": [0, 1, 1], "preperiod": 52, "period": 34 })),
        ("kayles solve --rows 10^18,10^18-12", json!({ "first_wins": false, "moves": [], "all": true })),
        ("chomp solve --size 8x10", json!({ "first_wins": true, "moves": ["4 9", "5 6"], "all": true })),
        ("euclid solve --pair 15,24", json!({ "first_wins": false, "moves": [], "all": true })),
        ("fibonacci solve --heap 20", json!({ "first_wins": true, "moves": ["2"], "all": true })),
        (
            "nim table --take any --count 2",
            json!({ "grundy": [0, 1], "wins": [false, true], "preperiod": null, "period": null }),
        ),
        (
            "coins solve --line -5p,~£1",
            json!({ "first": 100, "second": -5, "left": -105, "right": 105, "moves": "RL" }),
        ),
        (
            "nim duel perfect perfect --games 9",
            json!({
                "games": 9, "first_wins": 0, "second_wins": 9, "draws": 0, "first_forfeits": 0, "second_forfeits": 0,
            }),
        ),
        (
            "coins duel easy hard --line 5,5 --games 3",
            json!({
                "games": 3, "first_wins": 0, "second_wins": 0, "draws": 3, "first_forfeits": 0, "second_forfeits": 0,
            }),
        ),
    ] {
        assert_eq!(home.json(arguments), expected, "{arguments}");
    }
}

#[test]
fn a_fusc_list_is_the_same_in_every_format_where_terms_outgrow_64_bits() {
    let home = Home::new();
    let from = "6602346876188694799461995300";
    let list = format!("fusc list --from {from} --count 3000");
    let plain = home.run(&list).out;
    let terms: Vec<&str> = plain.lines().collect();
    assert!(terms.iter().any(|term| term.len() > 19));
    assert_eq!(home.json(&list), json!(terms));

    let bfile = home.run(&format!("{list} --bfile")).out;
    let (indices, bfile_terms): (Vec<&str>, Vec<&str>) =
        bfile.lines().map(|line| line.split_once(' ').unwrap()).unzip();
    assert_eq!(bfile_terms, terms);
    assert_eq!(indices[0], from);
    let last_term = home.run_with("fusc at -", indices.last().unwrap()).out;
    assert_eq!(last_term.trim(), *terms.last().unwrap());
}

#[test]
fn bad_input_exits_2_naming_the_argument_and_what_would_be_right() {
    let home = Home::new();
    let even_numbers: Vec<String> = (1..=1001).map(|half| (2 * half).to_string()).collect();
    let many_takes = format!("nim solve --take {}", even_numbers.join(","));
    for (arguments, named, advice) in [
        ("fusc at -5", "N", "0 or more"),
        ("fusc at 10^1000000", "N", "1,000,000 digits"),
        ("fusc at 9^9999999999999", "N", "1,000,000 digits"),
        ("fusc list --count lots", "--count", "like 1000"),
        ("fusc list --from 10^1000000-1 --count 2", "--count", "1,000,000 digits"),
        ("fusc index 1/10^18", "P/Q", "too long to write"),
        ("fusc index 1/10^10000", "P/Q", "10,000 digits"),
        ("fusc records --count 201", "--count", "200"),
        ("stepping list 0 10^1000", "HI", "1,000 digits"),
        ("stepping list 0 12 --base 2", "HI", "base 2"),
        ("stepping nth 10^400", "K", "1,000 digits"),
        ("stepping count --base 37", "--base", "2 to 36"),
        ("stepping count --rule sideways", "--rule", "step, up, down or straight"),
        ("nim solve --heaps 10^18+1", "--heaps", "10^18"),
        ("nim solve --heaps 1,000", "--heaps", "1000"),
        ("nim solve --take 0-3", "--take", "1-3"),
        ("nim solve --take 1,1000001", "--take", "1,000,000"),
        (&many_takes, "--take", "1,000 amounts"),
        ("nim solve --heaps 1000001 --take squares", "--heaps", "no period"),
        ("kayles table --code 0.78", "--code", "0 to 7"),
        ("kayles table --search 10^8+1", "--search", "100,000,000"),
        ("kayles --code 4.3", "--code", "table"),
        ("kayles --rows 3,4 --ring", "--ring", "one row"),
        ("chomp solve --size 13x14", "--size", "10,000,000 positions"),
        ("chomp --rows 3,4", "--rows", "longer"),
        ("euclid --pair 1000,3", "--pair", "999"),
        ("fibonacci --heap 1", "--heap", "no move"),
        ("nim solve --heaps 1000001 --take 2,16,61,75,77", "--heaps", "no period"),
        ("nim solve --heaps 10^18 --take 10^17-10^18 --json", "--take", "ranges"),
        ("nim --heaps 201", "--heaps", "200"),
        ("nim --heaps 1 --take 2,3", "--take", "no move"),
        ("nim --heaps 3 solve", "flags", "after"),
        ("nim --theme neon", "--theme", "high-contrast"),
        ("nim --difficulty \x1b[2J", "\\u{1b}[2J", "easy, medium, hard or perfect"),
        ("coins --random 100", "--random", "99"),
        ("coins solve --line 1.50", "--line", "£1.50"),
        ("coins solve --file nowhere.txt", "--file nowhere.txt", "os error"),
        ("daily --date 2027-02-30", "--date", "like 2027-03-14"),
    ] {
        let output = home.run(arguments);
        output.assert_refused(named);
        output.assert_refused(advice);
        assert_eq!(output.out, "", "{arguments}");
        assert!(!output.err.contains('\x1b'), "{arguments}");
    }
}

#[test]
fn an_answer_of_no_or_an_impossible_request_exits_1() {
    let home = Home::new();
    assert_eq!(home.run("stepping check 121").status, Some(0));
    for arguments in ["stepping check 122", "stepping nth 46 --rule up", "resume"] {
        assert_eq!(home.run(arguments).status, Some(1), "{arguments}");
    }
}

#[test]
fn endless_input_is_refused() {
    let home = Home::new();
    for (arguments, repeated, message) in [
        ("fusc at -", "1", "1,000,000 digits"),
        ("coins solve --file -", "1", "too long"),
        ("coins solve --file -", "y\n", "no coin"),
    ] {
        let mut child = home.arcade(arguments).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let chunk = repeated.repeat(4096);
        while input.write_all(chunk.as_bytes()).is_ok() {}

        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{output:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(message), "{output:?}");
    }
}

#[test]
fn output_into_a_closed_pipe_ends_quietly() {
    let home = Home::new();
    for arguments in ["fusc list --count 10^30", "stepping list 0 10^999 --json", "nim table --count 10^18"] {
        let mut child = home.arcade(arguments).spawn().unwrap();
        let mut pipe = child.stdout.take().unwrap();
        pipe.read_exact(&mut [0; 100]).unwrap();
        drop(pipe);

        let output = child.wait_with_output().unwrap();
        assert!(output.status.success(), "{output:?}");
        assert!(output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn a_coin_file_reads_the_same_however_it_was_saved() {
    let home = Home::new();
    let text = "Coins\r\n\"£1\"\r\n50\u{a0}P\r\n\r\n£2 # last\r\n";
    let marked_utf8 = format!("\u{feff}{text}").into_bytes();
    let latin_1 = text.chars().map(|c| c as u8).collect();
    let expected = home.json("coins solve --line 100,~50,~200");
    for bytes in [marked_utf8, utf16(text), latin_1] {
        home.write("coins.csv", bytes);
        assert_eq!(home.json("coins solve --file coins.csv"), expected);
    }
}

#[test]
fn a_seed_repeats_a_duel_and_a_worksheet() {
    let home = Home::new();
    for arguments in ["coins duel hard medium --games 200", "puzzles --sheet 6"] {
        let with_seed = |seed: u32| home.run(&format!("{arguments} --seed {seed}")).out;
        let output = with_seed(1);
        assert_eq!(with_seed(1), output);
        assert_ne!(with_seed(2), output);
    }
}

#[test]
fn a_worksheet_has_its_answers_after_its_questions() {
    let sheet = Home::new().run("puzzles --sheet 6").out;
    let (questions, answers) = sheet.split_once("## Answers").unwrap();
    assert!(questions.contains("\n6. "));
    assert!(!questions.contains("**Take"));
    assert!(answers.contains("\n6. **Take"));
}

#[cfg(target_os = "linux")]
#[test]
fn settings_come_from_the_flag_the_variable_or_the_home_folder_and_never_the_current_folder() {
    let home = Home::new();
    let settings = |difficulty: &str| format!("[nim]\ndifficulty = '{difficulty}'\nheaps = [5]");
    let shown_difficulty = || home.json("config show")["nim"]["difficulty"].clone();

    home.write("config.toml", settings("easy"));
    assert_eq!(shown_difficulty(), "medium");
    home.write_settings(settings("hard"));
    assert_eq!(shown_difficulty(), "hard");

    let run_with_variable =
        |arguments: &str| crate::home::run_to_end(home.arcade(arguments).env("ARCADE_CONFIG", "config.toml"), "").out;
    assert!(run_with_variable("config show").contains("\"easy\""));
    assert_eq!(run_with_variable("config path --config other.toml"), "other.toml\n");

    // These two commands ignore the settings. With a heap of 5, the first player would win.
    assert_eq!(home.json("nim solve")["first_wins"], false);
    assert_eq!(home.run("config default").out, include_str!("../../config.toml"));
}

#[test]
fn config_check_names_each_fault_and_exits_2() {
    let home = Home::new();
    home.write("own.toml", "[nim]\ndifficulty = 'brutal'\n");
    home.write("themes/neon.toml", "text = 'loud'");
    let output = home.run("config check --config own.toml");
    output.assert_refused("own.toml, line 2: nim.difficulty = 'brutal': use easy");
    output.assert_refused("neon.toml, line 1");
}

#[test]
fn a_settings_file_over_the_size_limit_is_refused() {
    let home = Home::new();
    home.write("own.toml", "#".repeat((1 << 20) + 1));
    home.run("config show --config own.toml").assert_refused("1 MiB");
}

#[test]
fn completions_and_the_manual_page_include_the_flags_of_subcommands() {
    let home = Home::new();
    for arguments in ["completions bash", "completions ZSH", "completions fish", "man"] {
        let text = home.run(arguments).out;
        assert!(text.contains("bfile") && text.contains("misere"), "{arguments}");
    }
}
