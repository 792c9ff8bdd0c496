//! The saved game and the results: older versions, damaged files, failed writes and other copies of the program.

use std::{fs, path::PathBuf};

use jiff::civil::{Date, date};
use proptest::prelude::*;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::{
    config::Settings,
    games::GAMES,
    math::dice::Seed,
    play::{
        opponent::Difficulty,
        player::Player,
        progress::{Change, Score},
        puzzle,
        round::{MatchSetup, Round},
    },
    seeded,
    store::{Data, disk, document::Problem},
    text::encoding::Encoding,
};

const GAME_V1: &str = include_str!("../../../tests/samples/version-1/game.json");
const RESULTS_V1: &str = include_str!("../../../tests/samples/version-1/results.json");
const GAME_V2: &str = include_str!("../../../tests/samples/version-2/game.json");
const RESULTS_V2: &str = include_str!("../../../tests/samples/version-2/results.json");

/// A temporary data folder.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempdir().unwrap())
    }

    fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::write(self.path(name), content).unwrap();
        self
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Opens the folder as a new copy of the program would.
    fn open(&self) -> Data {
        Data::new(Some(self.0.path().into()), Player::default(), false)
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn json(&self, name: &str) -> Value {
        self.text(name).parse().unwrap()
    }

    fn non_empty_files(&self) -> Vec<Vec<u8>> {
        let contents = fs::read_dir(self.0.path()).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap());
        contents.filter(|content| !content.is_empty()).collect()
    }
}

fn sample_game() -> Round {
    Folder::new().with("game.json", GAME_V1).open().game().unwrap()
}

/// A win at Nim against easy, with no help.
fn a_win() -> Change {
    let setup = MatchSetup {
        difficulty: Difficulty::Easy,
        fresh: Default::default(),
        variant: "nim --heaps 3".parse().unwrap(),
        ..Settings::built_in().setup(GAMES[0])
    };
    let mut round = Round::new(setup, Seed(1), Seed(1));
    round.history.play_written(&["3".into()]).unwrap();
    Change::from_round(&round, date(2027, 1, 1)).unwrap()
}

#[test]
fn version_1_files_are_read_whole() {
    let folder = Folder::new().with("game.json", GAME_V1).with("results.json", RESULTS_V1);
    let mut data = folder.open();

    let round = data.game().unwrap();
    assert_eq!(round.game().remaining(), "6 coins left");
    assert_eq!(round.history.written().len(), 4);
    assert!(round.helped);
    assert_eq!(round.setup.variant, "coins".parse().unwrap());

    let progress = data.progress();
    assert_eq!(progress.score(|contest| contest.game.name == "nim"), Score { won: 1, lost: 1, drawn: 0 });
    assert_eq!(progress.stars("first-win"), 2);
    assert_eq!(progress.daily_answers(date(2026, 12, 25)).len(), 2);
    assert_eq!(progress.puzzles.practice[0].game().layout(), "50p, £1, 50p, £1, 20p, 20p");
    assert_eq!(data.take_problems(), []);
}

#[test]
fn version_1_is_written_as_version_2_which_opens_the_same() {
    let folder = Folder::new().with("game.json", GAME_V1).with("results.json", RESULTS_V1);
    let mut data = folder.open();
    let mut round = data.game().unwrap();
    round.redo().unwrap();
    let mut expected_progress = data.progress();
    expected_progress.apply(&a_win());

    data.queue_change(a_win());
    data.queue_game(round);
    data.write();

    for (name, sample) in [("game.json", GAME_V2), ("results.json", RESULTS_V2)] {
        assert_eq!(folder.json(name), sample.parse::<Value>().unwrap(), "{}", folder.text(name));
    }
    assert_eq!(data.game().unwrap().history.at(), 4);
    assert_eq!(data.progress(), expected_progress);
}

#[test]
fn a_damaged_file_is_set_aside_and_never_overwritten() {
    let folder = Folder::new();
    for (damaged, kept_as) in [(&GAME_V1[..40], "game.json.damaged-1"), ("", "game.json.damaged-2")] {
        fs::write(folder.path("game.json"), damaged).unwrap();
        let mut data = folder.open();
        assert!(data.game().is_none());
        assert!(matches!(data.take_problems()[..], [Problem::SetAside { .. }]));
        assert_eq!(folder.text(kept_as), damaged);
    }
}

/// A puzzle of an unknown game, and a position that is no puzzle.
fn unusable_puzzles() -> [Value; 2] {
    [json!({ "start": { "game": "chess" }, "moves": [] }), json!({ "start": "nim --heaps 4", "moves": [] })]
}

/// The sample results with unknown keys, unknown games, values of the wrong type, and a key missing.
fn odd_results() -> Value {
    let mut results: Value = RESULTS_V1.parse().unwrap();
    let odd_tallies = [json!({ "game": "chess", "difficulty": "easy", "won": 7 }), json!(5)];
    results["tallies"].as_array_mut().unwrap().extend(odd_tallies);
    results["tallies"][0]["note"] = "mine".into();
    results["form"][0]["note"] = "mine".into();
    results["puzzles"]["practice"].as_array_mut().unwrap().splice(..0, unusable_puzzles());
    results["wins"]["now"] = "many".into();
    results["days"]["someday"] = 3.into();
    results["lessons"] = json!({ "fours": 3 });
    results.as_object_mut().unwrap().shift_remove("counted");
    results
}

#[test]
fn results_use_all_that_can_be_read_and_keep_the_rest() {
    let odd = odd_results();
    for encoding in [Encoding::Utf8, Encoding::MarkedUtf8, Encoding::Utf16Le] {
        let folder = Folder::new().with("results.json", encoding.encode(&odd.to_string()));
        let mut data = folder.open();
        let practised = data.progress().puzzles.practice[0].clone();
        data.queue_change(a_win());
        data.queue_change(Change::Puzzle { puzzle: practised, right: true });
        data.write();

        let progress = data.progress();
        assert_eq!(data.take_problems(), []);
        assert_eq!(progress.score(|_| true), Score { won: 2, lost: 1, drawn: 0 });
        assert_eq!(progress.stars("first-win"), 2);

        let kept = folder.json("results.json");
        assert_eq!(kept["games"]["chess"], json!({ "easy": { "unaided": { "won": 7 } } }));
        assert_eq!(kept["games"]["nim"]["easy"]["unaided"], json!({ "won": 2, "lost": 0, "drawn": 0, "note": "mine" }));
        assert_eq!(kept["puzzles"]["practice"], json!(unusable_puzzles()));
        assert_eq!(kept["wins"], json!({ "now": 1, "best": 1, "now.unread": "many" }));
        assert_eq!(kept["tallies"], json!([5]));
        assert_eq!(kept["form"][0], odd["form"][0]);
        assert_eq!(kept["days"], odd["days"]);
        assert_eq!(kept["lessons"], odd["lessons"]);

        data.audited_progress();
        assert!(data.take_problems()[0].to_string().contains("some of puzzles.practice"));
    }
}

#[test]
fn json_that_is_not_an_object_is_kept_in_the_file() {
    let folder = Folder::new().with("results.json", "[1, 2]");
    let mut data = folder.open();
    data.queue_change(a_win());
    data.write();
    assert_eq!(folder.json("results.json")["file.unread"], json!([1, 2]));
}

#[test]
fn a_game_opens_as_far_as_it_can_and_is_set_aside_if_that_is_not_all() {
    let illegal_move = GAME_V1.replacen("\"r\"", "\"x\"", 1);
    let unknown_game = GAME_V1.replace("\"coins\"", "\"chess\"");
    for (saved, moves_read, fault) in [(illegal_move, Some(2), "move 3 is illegal"), (unknown_game, None, "no game")] {
        let folder = Folder::new().with("game.json", &saved);
        let mut data = folder.open();
        assert_eq!(data.game().map(|round| round.history.written().len()), moves_read);
        assert!(data.take_problems()[0].to_string().contains(fault));
        assert_eq!(folder.text("game.json"), saved);

        data.queue_game(sample_game());
        data.write();
        assert_eq!(folder.text("game.json.unread-1"), saved);
    }
}

#[test]
fn a_game_needs_only_its_start_and_keeps_keys_that_are_not_known() {
    let folder = Folder::new().with("game.json", r#"{"start": "nim", "moves": ["1", "2"], "clock": 30}"#);
    let mut data = folder.open();
    let mut round = data.game().unwrap();
    assert_eq!(round.game().pieces(), 9);
    assert_eq!(round.status(), "Your turn");
    assert_eq!(data.take_problems(), []);

    round.history.play_written(&["1".into()]).unwrap();
    data.queue_game(round);
    data.write();
    assert_eq!(data.game().unwrap().game().pieces(), 8);
    assert_eq!(folder.json("game.json")["clock"], 30);
}

#[test]
fn a_newer_file_is_left_untouched() {
    let newer = r#"{"version": 3, "shape": "unknown"}"#;
    let folder = Folder::new().with("game.json", newer).with("results.json", newer);
    let mut data = folder.open();
    assert!(data.game().is_none());

    let round = sample_game();
    let id = round.id;
    data.queue_change(Change::Reset);
    data.queue_game(round);
    data.forget_game(id);
    data.write();
    assert!(matches!(data.take_problems()[..], [Problem::Newer { .. }, Problem::Newer { .. }]));
    assert_eq!(folder.text("game.json"), newer);
    assert_eq!(folder.text("results.json"), newer);
}

#[test]
fn a_result_and_its_game_are_kept_until_the_result_is_written() {
    let folder = Folder::new().with("game.json", GAME_V1);
    let mut data = folder.open();
    let id = data.game().unwrap().id;

    // A folder in the file's place makes the write fail.
    fs::create_dir(folder.path("results.json")).unwrap();
    data.queue_change(a_win());
    data.forget_game(id);
    data.write();
    assert!(data.game().is_some());
    assert_eq!(data.unwritten_results(), 1);

    fs::remove_dir(folder.path("results.json")).unwrap();
    data.write();
    assert!(data.game().is_none());
    assert!(!data.has_unwritten());
    assert_eq!(data.progress().wins.now, 1);
}

#[test]
fn results_saved_without_the_lock_count_at_once_and_are_added_later() {
    let folder = Folder::new();
    let take_lock = || disk::lock(folder.0.path(), true).unwrap();
    let solved = Change::Puzzle { puzzle: puzzle::daily(Date::default()).remove(0), right: true };

    let lock = take_lock();
    let mut data = folder.open();
    data.queue_change(a_win());
    data.queue_change(solved.clone());
    data.write();
    assert!(!folder.path("results.json").exists());
    assert!(!data.has_unwritten());
    assert_eq!(folder.open().progress().wins.now, 1);

    drop(lock);
    // Another test that forks at this moment shares the lock until its child has started.
    while take_lock().is_none() {}
    let mut other_copy = folder.open();
    other_copy.queue_change(solved);
    other_copy.write();
    let written = folder.json("results.json");
    assert_eq!(written["wins"]["now"], 1);
    assert_eq!(written["puzzles"]["solved"], 2);
    assert_eq!(data.progress().puzzles.solved, 2);
}

#[test]
fn a_batch_that_outlives_its_merge_is_never_counted_again() {
    let folder = Folder::new();
    let solved = Change::Puzzle { puzzle: puzzle::daily(Date::default()).remove(0), right: true };
    let batch = serde_json::to_vec(&[&solved]).unwrap();
    let names: Vec<String> = (0..80).map(|number| format!("results-deferred-{number}.json")).collect();

    for merges in 1..=3 {
        // Putting the batches back is what a kill between the write and their removal would leave.
        for name in &names {
            fs::write(folder.path(name), &batch).unwrap();
        }
        let mut data = folder.open();
        assert_eq!(data.progress().puzzles.solved, 80 + merges - 1);
        data.queue_change(solved.clone());
        data.write();
        assert_eq!(folder.json("results.json")["puzzles"]["solved"], 80 + merges);
        assert!(names.iter().all(|name| !folder.path(name).exists()));
    }
}

#[test]
fn finishing_one_game_leaves_another_copys_saved_game() {
    let folder = Folder::new().with("game.json", GAME_V1);
    let mut data = folder.open();
    data.forget_game(Seed(1));
    data.write();

    let still_saved = data.game().unwrap();
    data.forget_game(still_saved.id);
    data.write();
    assert!(data.game().is_none());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_file_with_any_byte_changed_is_used_or_kept(
        place: prop::sample::Index,
        byte in prop_oneof![any::<u8>(), b'0'..=b'9'],
        is_game: bool,
    ) {
        let (name, sample) = if is_game { ("game.json", GAME_V1) } else { ("results.json", RESULTS_V1) };
        let mut bytes = Vec::from(sample);
        *place.get_mut(&mut bytes) = byte;
        let folder = Folder::new().with(name, &bytes);
        let mut data = folder.open();

        // Reading may rename the file, but must not change what it holds.
        data.game();
        data.progress();
        prop_assert_eq!(folder.non_empty_files(), [bytes]);

        data.queue_change(a_win());
        data.write();
        prop_assert!(data.progress().wins.now > 0 || data.take_problems().iter().any(Problem::stops_saving));
    }
}
