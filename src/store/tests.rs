use std::{fs, path::Path};

use proptest::prelude::*;
use tempfile::tempdir;

use super::*;
use crate::{config::Assignment, play::progress::Score, seeded, text::encoding::Encoding};

const GAME_1: &str = include_str!("../../tests/samples/version-1/game.json");
const RESULTS_1: &str = include_str!("../../tests/samples/version-1/results.json");

fn data_with(folder: &Path, files: &[(&str, &[u8])]) -> Data {
    files.iter().for_each(|(name, bytes)| fs::write(folder.join(name), bytes).unwrap());
    Data::new(Some(folder.into()))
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
    let illegal = GAME_1.replacen("\"l\"", "\"x\"", 1);
    for (number, damaged) in (1..).zip([&GAME_1[..40], "", &illegal]) {
        let mut data = data_with(folder.path(), &[("game.json", damaged.as_bytes())]);
        assert!(data.game().is_none());
        assert!(matches!(data.take_problems()[..], [Problem::SetAside { .. }]));
        assert_eq!(fs::read_to_string(folder.path().join(format!("game.json.damaged-{number}"))).unwrap(), damaged);
    }
}

#[test]
fn a_newer_file_is_left_untouched() {
    let (folder, newer) = (tempdir().unwrap(), br#"{"version": 3, "shape": "unknown"}"#);
    let round = data_with(folder.path(), &[("game.json", GAME_1.as_bytes())]).game().unwrap();
    let mut data = data_with(folder.path(), &[("game.json", newer), ("results.json", newer)]);
    assert!(data.game().is_none());
    data.write(&[crate::play::progress::Change::Reset], Some(&round), &[round.id]);
    assert!(matches!(data.take_problems()[..], [Problem::Newer { .. }, Problem::Newer { .. }]));
    assert_eq!(["game.json", "results.json"].map(|name| fs::read(folder.path().join(name)).unwrap()), [newer; 2]);
}

#[test]
fn finishing_one_game_leaves_another_copys_saved_game() {
    let folder = tempdir().unwrap();
    let mut data = data_with(folder.path(), &[("game.json", GAME_1.as_bytes())]);
    data.write(&[], None, &[crate::math::dice::Seed(1)]);
    let id = data.game().unwrap().id;
    data.write(&[], None, &[id]);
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
    }
}
