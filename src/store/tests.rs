use std::{fs, path::Path};

use proptest::prelude::*;
use serde_json::{Value, json};
use tempfile::tempdir;

use super::{document::Problem, *};
use crate::{
    config::{Assignment, Settings},
    games::GAMES,
    math::dice::Seed,
    play::{
        opponent::Difficulty,
        progress::{Change, Score},
        round::{MatchSetup, Round},
    },
    seeded,
    text::encoding::Encoding,
};

const GAME_1: &str = include_str!("../../tests/samples/version-1/game.json");
const RESULTS_1: &str = include_str!("../../tests/samples/version-1/results.json");

fn data_with(folder: &Path, files: &[(&str, &[u8])]) -> Data {
    files.iter().for_each(|(name, bytes)| fs::write(folder.join(name), bytes).unwrap());
    Data::new(Some(folder.into()))
}

fn write(data: &mut Data, changes: &[Change], game: Option<&Round>, finished: &[Seed]) {
    changes.iter().for_each(|change| data.record(change.clone()));
    game.into_iter().for_each(|round| data.keep_game(round.clone()));
    finished.iter().for_each(|&id| data.forget_game(id));
    data.write();
}

fn assignment(key: &'static str, value: &str) -> Assignment {
    Assignment { section: "nim", key, value: value.into() }
}

#[test]
fn version_1_opens_whole() {
    let folder = tempdir().unwrap();
    let mut data =
        data_with(folder.path(), &[("game.json", GAME_1.as_bytes()), ("results.json", RESULTS_1.as_bytes())]);
    let (round, progress) = (data.game().unwrap(), data.progress());
    assert_eq!(
        (round.game().remaining(), round.history.written().len(), round.helped),
        ("6 coins left".into(), 4, true)
    );
    assert_eq!(progress.score(|contest| contest.game.name == "nim"), Score { won: 1, lost: 1, drawn: 0 });
    assert_eq!((progress.stars("first-win"), progress.daily_answers(jiff::civil::date(2026, 12, 25)).len()), (2, 2));
    assert!(!progress.puzzles.practice.is_empty() && data.take_problems().is_empty());
    assert_eq!(round.setup.variant, "coins".parse().unwrap());
    assert_eq!(progress.puzzles.practice[0].game().layout(), "50p, £1, 50p, £1, 20p, 20p");
}

#[test]
fn a_damaged_file_is_set_aside_and_never_overwritten() {
    let folder = tempdir().unwrap();
    for (number, damaged) in (1..).zip([&GAME_1[..40], ""]) {
        let mut data = data_with(folder.path(), &[("game.json", damaged.as_bytes())]);
        assert!(data.game().is_none());
        assert!(matches!(data.take_problems()[..], [Problem::SetAside { .. }]));
        assert_eq!(fs::read_to_string(folder.path().join(format!("game.json.damaged-{number}"))).unwrap(), damaged);
    }
}

fn on_disk(folder: &Path, name: &str) -> Value {
    serde_json::from_slice(&fs::read(folder.join(name)).unwrap()).unwrap()
}

/// A win at Nim against easy, with no help.
fn a_win() -> Change {
    let setup = MatchSetup {
        difficulty: Difficulty::Easy,
        variant: "nim --heaps 3".parse().unwrap(),
        ..Settings::built_in().setup(GAMES[0])
    };
    let mut round = Round::new(setup, Seed(1), Seed(1));
    round.history.play_written(&["3".into()]).unwrap();
    Change::from_round(&round, jiff::civil::date(2027, 1, 1)).unwrap()
}

#[test]
fn version_1_is_written_as_version_2_which_opens_the_same() {
    let folder = tempdir().unwrap();
    let mut data =
        data_with(folder.path(), &[("game.json", GAME_1.as_bytes()), ("results.json", RESULTS_1.as_bytes())]);
    let (mut round, mut progress) = (data.game().unwrap(), data.progress());
    round.redo().unwrap();
    progress.apply(&a_win());
    write(&mut data, &[a_win()], Some(&round), &[]);
    let samples = [
        ("game.json", include_str!("../../tests/samples/version-2/game.json")),
        ("results.json", include_str!("../../tests/samples/version-2/results.json")),
    ];
    for (name, sample) in samples {
        assert_eq!(on_disk(folder.path(), name), sample.parse::<Value>().unwrap(), "{}", on_disk(folder.path(), name));
    }
    assert_eq!((data.game().unwrap().history.at(), data.progress()), (4, progress));
}

#[test]
fn results_use_all_that_can_be_read_and_keep_the_rest() {
    let mut odd: Value = RESULTS_1.parse().unwrap();
    let unknown_puzzle = json!({ "start": { "game": "chess" }, "moves": [] });
    let unusable_puzzle = json!({ "start": "nim --heaps 4", "moves": [] });
    odd["tallies"]
        .as_array_mut()
        .unwrap()
        .extend([json!({ "game": "chess", "difficulty": "easy", "won": 7 }), json!(5)]);
    odd["tallies"][0]["note"] = "mine".into();
    odd["form"][0]["note"] = "mine".into();
    odd["puzzles"]["practice"].as_array_mut().unwrap().splice(..0, [unknown_puzzle.clone(), unusable_puzzle.clone()]);
    odd["wins"]["now"] = "many".into();
    odd["days"]["someday"] = 3.into();
    odd["lessons"] = json!({ "fours": 3 });
    odd.as_object_mut().unwrap().shift_remove("counted");

    for encoding in [Encoding::Utf8, Encoding::MarkedUtf8, Encoding::Utf16Le] {
        let folder = tempdir().unwrap();
        let mut data = data_with(folder.path(), &[("results.json", &encoding.encode(&odd.to_string()))]);
        let practised = Change::Puzzle { puzzle: data.progress().puzzles.practice[0].clone(), right: true };
        write(&mut data, &[a_win(), practised], None, &[]);
        let (progress, kept) = (data.progress(), on_disk(folder.path(), "results.json"));
        assert_eq!(data.take_problems(), []);
        assert_eq!((progress.score(|_| true), progress.stars("first-win")), (Score { won: 2, lost: 1, drawn: 0 }, 2));
        assert_eq!(kept["games"]["chess"], json!({ "easy": { "unaided": { "won": 7 } } }));
        assert_eq!(kept["games"]["nim"]["easy"]["unaided"], json!({ "won": 2, "lost": 0, "drawn": 0, "note": "mine" }));
        assert_eq!(kept["puzzles"]["practice"], json!([unknown_puzzle, unusable_puzzle]));
        assert_eq!(kept["wins"], json!({ "now": 1, "best": 1, "now.unread": "many" }));
        assert_eq!((&kept["form"][0], &kept["tallies"]), (&odd["form"][0], &json!([5])));
        assert_eq!((&kept["days"], &kept["lessons"]), (&odd["days"], &odd["lessons"]));
        data.audited_progress();
        assert!(data.take_problems()[0].to_string().contains("some of puzzles.practice"));
    }
}

#[test]
fn json_that_is_no_object_is_kept_in_the_file() {
    let folder = tempdir().unwrap();
    write(&mut data_with(folder.path(), &[("results.json", b"[1, 2]")]), &[a_win()], None, &[]);
    assert_eq!(on_disk(folder.path(), "results.json")["file.unread"], json!([1, 2]));
}

#[test]
fn a_game_opens_as_far_as_it_can_and_is_never_overwritten_half_read() {
    let illegal = GAME_1.replacen("\"r\"", "\"x\"", 1);
    let unknown = GAME_1.replace("\"coins\"", "\"chess\"");
    let whole = data_with(tempdir().unwrap().path(), &[("game.json", GAME_1.as_bytes())]).game().unwrap();
    for (saved, moves, named) in [(illegal, Some(2), "move 3 is illegal"), (unknown, None, "no game")] {
        let folder = tempdir().unwrap();
        let mut data = data_with(folder.path(), &[("game.json", saved.as_bytes())]);
        assert_eq!(data.game().map(|round| round.history.written().len()), moves);
        assert!(data.take_problems()[0].to_string().contains(named));
        assert_eq!(fs::read_to_string(folder.path().join("game.json")).unwrap(), saved);
        write(&mut data, &[], Some(&whole), &[]);
        assert_eq!(fs::read_to_string(folder.path().join("game.json.unread-1")).unwrap(), saved);
    }
}

#[test]
fn a_game_needs_only_its_start_and_keeps_keys_that_are_not_known() {
    let folder = tempdir().unwrap();
    let mut data = data_with(folder.path(), &[("game.json", br#"{"start": "nim", "moves": ["1", "2"], "clock": 30}"#)]);
    let mut round = data.game().unwrap();
    assert_eq!((round.game().pieces(), round.status(), data.take_problems()), (9, "Your turn".into(), Vec::new()));
    round.history.play_written(&["1".into()]).unwrap();
    write(&mut data, &[], Some(&round), &[]);
    assert_eq!((data.game().unwrap().game().pieces(), &on_disk(folder.path(), "game.json")["clock"]), (8, &json!(30)));
}

#[test]
fn a_newer_file_is_left_untouched() {
    let (folder, newer) = (tempdir().unwrap(), br#"{"version": 3, "shape": "unknown"}"#);
    let round = data_with(folder.path(), &[("game.json", GAME_1.as_bytes())]).game().unwrap();
    let mut data = data_with(folder.path(), &[("game.json", newer), ("results.json", newer)]);
    assert!(data.game().is_none());
    write(&mut data, &[crate::play::progress::Change::Reset], Some(&round), &[round.id]);
    assert!(matches!(data.take_problems()[..], [Problem::Newer { .. }, Problem::Newer { .. }]));
    assert_eq!(["game.json", "results.json"].map(|name| fs::read(folder.path().join(name)).unwrap()), [newer; 2]);
}

#[test]
fn a_result_and_its_game_are_kept_until_the_result_is_written() {
    let folder = tempdir().unwrap();
    let (mut data, obstacle) =
        (data_with(folder.path(), &[("game.json", GAME_1.as_bytes())]), folder.path().join("results.json"));
    let id = data.game().unwrap().id;
    fs::create_dir(&obstacle).unwrap();
    write(&mut data, &[a_win()], None, &[id]);
    assert!(data.game().is_some() && data.unwritten_results() == 1);
    fs::remove_dir(&obstacle).unwrap();
    data.write();
    assert!(data.game().is_none() && !data.has_unwritten());
    assert_eq!(data.progress().wins.now, 1);
}

#[test]
fn results_that_cannot_have_the_lock_count_at_once_and_are_added_later() {
    let (folder, puzzle) = (tempdir().unwrap(), crate::play::puzzle::daily(Default::default()).remove(0));
    let (mut data, solved) = (data_with(folder.path(), &[]), Change::Puzzle { puzzle, right: true });
    let held = super::disk::lock(folder.path(), true).unwrap();
    write(&mut data, &[a_win(), solved.clone()], None, &[]);
    assert!(!folder.path().join("results.json").exists() && !data.has_unwritten());
    assert_eq!(Data::new(Some(folder.path().into())).progress().wins.now, 1);
    drop(held);
    // A test that forks at this moment shares the lock until its child has started.
    while super::disk::lock(folder.path(), true).unwrap().is_none() {}
    write(&mut Data::new(Some(folder.path().into())), &[solved], None, &[]);
    let kept = on_disk(folder.path(), "results.json");
    assert_eq!(
        (&kept["wins"]["now"], &kept["puzzles"]["solved"], data.progress().puzzles.solved),
        (&json!(1), &json!(2), 2)
    );
}

#[test]
fn finishing_one_game_leaves_another_copys_saved_game() {
    let folder = tempdir().unwrap();
    let mut data = data_with(folder.path(), &[("game.json", GAME_1.as_bytes())]);
    write(&mut data, &[], None, &[crate::math::dice::Seed(1)]);
    let id = data.game().unwrap().id;
    write(&mut data, &[], None, &[id]);
    assert!(data.game().is_none());
}

#[test]
fn an_edit_keeps_the_encoding_and_another_copys_change() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("config.toml");
    let [one, other] = [(); 2].map(|()| SettingsFile::new(Some(path.clone()), None));
    for encoding in [Encoding::Utf8, Encoding::MarkedUtf8, Encoding::Utf16Le, Encoding::Utf16Be, Encoding::Windows1252]
    {
        let text = "# £\r\n[nim]\r\ndifficulty = \"easy\" # é\r\nfirst = \"you\"\r\n";
        fs::write(&path, encoding.encode(text)).unwrap();
        assert!(one.load().faults.is_empty());
        other.assign(&assignment("first", "random")).unwrap();
        one.assign(&assignment("difficulty", "hard")).unwrap();
        assert_eq!(fs::read(&path).unwrap(), encoding.encode(&text.replace("easy", "hard").replace("you", "random")));
    }
}

#[test]
fn a_settings_file_with_a_fault_is_never_written() {
    let folder = tempdir().unwrap();
    let (path, text) = (folder.path().join("config.toml"), "[nim]\nfirst = 'computer'\ndifficulty = 'brutal'\n");
    fs::write(&path, text).unwrap();
    let file = SettingsFile::new(Some(path.clone()), None);
    assert_eq!(file.load().settings, crate::config::Settings::built_in());
    assert!(file.assign(&assignment("difficulty", "hard")).unwrap_err().contains("line 3"));
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[cfg(unix)]
#[test]
fn an_edit_keeps_the_link_and_the_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempdir().unwrap();
    let (link, real) = (folder.path().join("config.toml"), folder.path().join("dotfiles/arcade.toml"));
    symlink("dotfiles/arcade.toml", &link).unwrap();
    let file = SettingsFile::new(Some(link.clone()), None);
    file.assign(&assignment("first", "random")).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    file.assign(&assignment("first", "you")).unwrap();
    assert!(link.is_symlink() && fs::metadata(&real).unwrap().permissions().mode() & 0o777 == 0o640);

    fs::set_permissions(&real, fs::Permissions::from_mode(0o444)).unwrap();
    assert!(file.assign(&assignment("first", "random")).unwrap_err().contains("read-only"));
    assert_eq!(fs::read_to_string(real).unwrap(), "[nim]\nfirst = \"you\"\n");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_file_with_any_byte_changed_is_used_or_kept(place: prop::sample::Index, byte in prop_oneof![any::<u8>(), b'0'..=b'9'], is_game: bool) {
        let (name, mut bytes) = if is_game { ("game.json", Vec::from(GAME_1)) } else { ("results.json", Vec::from(RESULTS_1)) };
        *place.get_mut(&mut bytes) = byte;
        let folder = tempdir().unwrap();
        let mut data = data_with(folder.path(), &[(name, &bytes)]);
        drop((data.game(), data.progress()));
        let kept: Vec<Vec<u8>> = fs::read_dir(folder.path()).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap()).filter(|kept| !kept.is_empty()).collect();
        prop_assert_eq!(kept, [bytes]);
write(&mut data, &[a_win()], None, &[]);
prop_assert!(data.progress().wins.now > 0 || data.take_problems().iter().any(Problem::stops_saving));
    }
}
