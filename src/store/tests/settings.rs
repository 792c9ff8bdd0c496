//! Writing a change to the settings file.

use std::fs;

use tempfile::tempdir;

use crate::{
    config::{Assignment, Settings},
    store::SettingsFile,
    text::encoding::Encoding,
};

fn nim_setting(key: &'static str, value: &str) -> Assignment {
    Assignment { section: "nim", key, value: value.into() }
}

#[test]
fn an_edit_keeps_the_encoding_and_another_copys_change() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("config.toml");
    let this_copy = SettingsFile::new(Some(path.clone()), None);
    let other_copy = SettingsFile::new(Some(path.clone()), None);
    let text = "# £\r\n[nim]\r\ndifficulty = \"easy\" # é\r\nfirst = \"you\"\r\n";
    let expected = text.replace("easy", "hard").replace("you", "random");

    let encodings = [Encoding::Utf8, Encoding::MarkedUtf8, Encoding::Utf16Le, Encoding::Utf16Be, Encoding::Windows1252];
    for encoding in encodings {
        fs::write(&path, encoding.encode(text)).unwrap();
        assert!(this_copy.load().faults.is_empty());
        other_copy.assign(&nim_setting("first", "random")).unwrap();
        this_copy.assign(&nim_setting("difficulty", "hard")).unwrap();
        assert_eq!(fs::read(&path).unwrap(), encoding.encode(&expected));
    }
}

#[test]
fn a_settings_file_with_a_fault_is_never_written() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("config.toml");
    let text = "[nim]\nfirst = 'computer'\ndifficulty = 'brutal'\n";
    fs::write(&path, text).unwrap();

    let file = SettingsFile::new(Some(path.clone()), None);
    assert_eq!(file.load().settings, Settings::built_in());
    assert!(file.assign(&nim_setting("difficulty", "hard")).unwrap_err().contains("line 3"));
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[cfg(unix)]
#[test]
fn an_edit_keeps_a_symbolic_link_and_the_files_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempdir().unwrap();
    let link = folder.path().join("config.toml");
    let target = folder.path().join("dotfiles/arcade.toml");
    symlink("dotfiles/arcade.toml", &link).unwrap();
    let file = SettingsFile::new(Some(link.clone()), None);
    // The first edit creates the link's target.
    file.assign(&nim_setting("first", "random")).unwrap();

    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    file.assign(&nim_setting("first", "you")).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, 0o640);

    fs::set_permissions(&target, fs::Permissions::from_mode(0o444)).unwrap();
    assert!(file.assign(&nim_setting("first", "random")).unwrap_err().contains("read-only"));
    assert_eq!(fs::read_to_string(target).unwrap(), "[nim]\nfirst = \"you\"\n");
}
