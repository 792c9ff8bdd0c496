//! Times the marking of a small class and of a large one.

use std::{fs, path::Path, process::Command};

use crate::{ARCADE, process::median_milliseconds};

const COURSE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/circle.toml");
const RUNS: usize = 21;

/// The hand-in of a pupil who has done one lesson.
fn sample(home: &Path) -> serde_json::Value {
    let script = r#"printf '2\n3\n4\nno\nIt keeps 4 going.\n' | "$0" learn --file "$1" --plain > /dev/null
        "$0" hand-in --player Ada --out -"#;
    let output = Command::new("sh").args(["-c", script, ARCADE, COURSE]).env_clear().env("HOME", home).output();
    serde_json::from_slice(&output.unwrap().stdout).unwrap()
}

pub fn run() {
    let home = tempfile::tempdir().unwrap();
    let mut hand_in = sample(home.path());
    for pupils in [100, 1000, 10_000] {
        let folder = tempfile::tempdir().unwrap();
        for pupil in 0..pupils {
            hand_in["name"] = format!("Pupil {pupil}").into();
            hand_in["pupil"] = pupil.to_string().into();
            fs::write(folder.path().join(format!("{pupil}.json")), hand_in.to_string()).unwrap();
        }
        let command = [ARCADE, "marks", folder.path().to_str().unwrap(), "--file", COURSE];
        println!("  {pupils} files: {:.1} ms", median_milliseconds(&command, RUNS));
    }
}
