use std::io::{Read, Write};

use serde_json::json;

use crate::{ARCADE, Home};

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
            json!({ "games": 9, "first_wins": 0, "second_wins": 9, "draws": 0, "first_forfeits": 0, "second_forfeits": 0 }),
        ),
        (
            "coins duel easy hard --line 5,5 --games 3",
            json!({ "games": 3, "first_wins": 0, "second_wins": 0, "draws": 3, "first_forfeits": 0, "second_forfeits": 0 }),
        ),
    ] {
        assert_eq!(home.json(arguments), expected, "{arguments}");
    }
}

#[test]
fn a_list_is_the_same_in_every_form_where_values_outgrow_a_word() {
    let (home, from) = (Home::new(), "6602346876188694799461995300");
    let [plain, bfile] =
        ["", "--bfile"].map(|flag| home.run(&format!("fusc list --from {from} --count 3000 {flag}")).out);
    let (last_index, last_term) = bfile.lines().last().unwrap().split_once(' ').unwrap();
    assert!(plain.lines().any(|term| term.len() > 19) && bfile.starts_with(from));
    assert_eq!(home.run_with("fusc at -", last_index).out.trim(), last_term);
    assert!(plain.lines().eq(bfile.lines().map(|line| line.split_once(' ').unwrap().1)));
    assert_eq!(home.json(&format!("fusc list --from {from} --count 3000")), json!(plain.lines().collect::<Vec<_>>()));
}

#[test]
fn bad_input_exits_2_naming_the_argument_and_what_would_be_right() {
    let home = Home::new();
    let many_takes =
        format!("nim solve --take {}", (1..=1001).map(|take| (2 * take).to_string()).collect::<Vec<_>>().join(","));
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
        ("nim --heaps 100", "--heaps", "99"),
        ("nim --heaps 1 --take 2,3", "--take", "no move"),
        ("nim --heaps 3 solve", "flags", "after"),
        ("nim --theme neon", "--theme", "high-contrast"),
        ("nim --difficulty \x1b[2J", "\\u{1b}[2J", "easy, medium, hard or perfect"),
        ("coins --random 100", "--random", "99"),
        ("coins solve --line 1.50", "--line", "£1.50"),
        ("coins solve --file nowhere.txt", "--file nowhere.txt", "os error"),
        ("daily --date 2027-02-30", "--date", "like 2027-03-14"),
    ] {
        let ran = home.run(arguments);
        assert!(
            ran.status == Some(2) && ran.out.is_empty() && ran.err.contains(named) && ran.err.contains(advice),
            "{arguments}: {ran:?}"
        );
        assert!(!ran.err.contains('\x1b'));
    }
}

#[test]
fn a_no_or_an_impossible_request_exits_1() {
    let home = Home::new();
    let statuses = ["stepping check 121", "stepping check 122", "stepping nth 46 --rule up", "resume"]
        .map(|arguments| home.run(arguments).status);
    assert_eq!(statuses, [0, 1, 1, 1].map(Some));
}

#[test]
fn endless_input_is_refused() {
    for (arguments, piece, limit) in [
        ("fusc at -", "1", "1,000,000 digits"),
        ("coins solve --file -", "1", "too long"),
        ("coins solve --file -", "y\n", "no coin"),
    ] {
        let mut child = Home::new().command(ARCADE).args(arguments.split(' ')).current_dir(".").spawn().unwrap();
        let (mut input, piece) = (child.stdin.take().unwrap(), piece.repeat(4096));
        while input.write_all(piece.as_bytes()).is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert!(
            output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains(limit),
            "{output:?}"
        );
    }
}

#[test]
fn output_into_a_closed_pipe_ends_quietly() {
    let home = Home::new();
    for arguments in ["fusc list --count 10^30", "stepping list 0 10^999 --json", "nim table --count 10^18"] {
        let mut child = home.command(ARCADE).args(arguments.split(' ')).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn a_coin_file_reads_the_same_however_it_was_saved() {
    let (home, text) = (Home::new(), "Coins\r\n\"£1\"\r\n50\u{a0}P\r\n\r\n£2 # last\r\n");
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{text}").into_bytes(), utf16, text.chars().map(|c| c as u8).collect()] {
        assert_eq!(
            home.write("coins.csv", bytes).json("coins solve --file coins.csv"),
            home.json("coins solve --line 100,~50,~200")
        );
    }
}

#[test]
fn a_seed_repeats_a_duel_and_a_worksheet() {
    let home = Home::new();
    for arguments in ["coins duel hard medium --games 200", "puzzles --sheet 6"] {
        let [one, same, other] = [1, 1, 2].map(|seed| home.run(&format!("{arguments} --seed {seed}")).out);
        assert!(one == same && one != other);
    }
    let sheet = home.run("puzzles --sheet 6").out;
    let (questions, answers) = sheet.split_once("## Answers").unwrap();
    assert!(questions.contains("\n6. ") && answers.contains("\n6. **Take") && !questions.contains("**Take"));
}

#[cfg(target_os = "linux")]
#[test]
fn settings_are_found_in_order_and_never_in_the_current_folder() {
    let home = Home::new();
    let level = |difficulty: &str| format!("[nim]\ndifficulty = '{difficulty}'\nheaps = [5]");
    assert_eq!(home.write("config.toml", level("easy")).json("config show")["nim"]["difficulty"], "medium");
    assert_eq!(
        home.write(".config/arcade/config.toml", level("hard")).json("config show")["nim"]["difficulty"],
        "hard"
    );
    assert_eq!(home.json("nim solve")["first_wins"], false);
    let named = |arguments: &[&str]| {
        crate::finish(home.command(ARCADE).env("ARCADE_CONFIG", "config.toml").args(arguments), b"").out
    };
    assert!(named(&["config", "show"]).contains("\"easy\""));
    assert_eq!(named(&["config", "path", "--config", "other.toml"]), "other.toml\n");
    assert_eq!(home.run("config default").out, include_str!("../../config.toml"));
}

#[test]
fn config_check_names_each_fault_and_exits_2() {
    let home = Home::new();
    let ran = home
        .write("own.toml", "[nim]\ndifficulty = 'brutal'\n")
        .write("themes/neon.toml", "text = 'loud'")
        .run("config check --config own.toml");
    assert!(
        ran.status == Some(2)
            && ran.err.contains("own.toml, line 2: nim.difficulty = 'brutal': use easy")
            && ran.err.contains("neon.toml, line 1"),
        "{ran:?}"
    );
    assert!(
        home.write("own.toml", "#".repeat((1 << 20) + 1)).run("config show --config own.toml").err.contains("1 MiB")
    );
}

#[test]
fn completions_and_the_manual_page_know_the_subcommands() {
    let home = Home::new();
    for arguments in ["completions bash", "completions ZSH", "completions fish", "man"] {
        let out = home.run(arguments).out;
        assert!(out.contains("bfile") && out.contains("misere"), "{arguments}");
    }
}
