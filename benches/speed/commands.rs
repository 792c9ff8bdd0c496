//! Script commands as whole processes, output discarded, each in turn with its baseline.

use std::{
    fs,
    io::Read,
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

use crate::{ARCADE, median, memory};

const BASELINES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/speed/baselines");
const ROUNDS: usize = 7;
/// The program is so much quicker that it can be timed this often in each round.
const RUNS_A_ROUND: usize = 9;

pub fn milliseconds(command: &[&str]) -> f64 {
    let started = Instant::now();
    assert!(
        Command::new(command[0])
            .args(&command[1..])
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .status()
            .unwrap()
            .success()
    );
    started.elapsed().as_secs_f64() * 1000.0
}

pub fn output(command: &[&str]) -> Option<String> {
    let output = Command::new(command[0]).args(&command[1..]).stdin(Stdio::null()).output().ok()?;
    String::from_utf8(output.stdout).ok().filter(|_| output.status.success())
}

/// `answer` picks out of the program's output what the baseline prints, so that both are seen to do the same work.
pub fn compare(name: &str, baseline: &[&str], arguments: &[&str], answer: fn(String) -> String) {
    let own = [&[ARCADE], arguments].concat();
    let Some(expected) = output(baseline) else {
        return println!("  {name}: skipped, since {} cannot be run", baseline[0]);
    };
    assert!(answer(output(&own).unwrap()) == expected, "{name}: the answers differ");
    let (mut theirs, mut ours) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        theirs.push(milliseconds(baseline));
        ours.extend((0..RUNS_A_ROUND).map(|_| milliseconds(&own)));
    }
    let (theirs, ours) = (median(theirs), median(ours));
    println!("  {name:34} {ours:8.2} ms   baseline {theirs:7.1} ms   {:6.1}x", theirs / ours);
}

pub fn compiled(name: &str, folder: &Path) -> String {
    let program = folder.join(name).display().to_string();
    output(&["cc", "-O2", "-o", &program, &format!("{BASELINES}/{name}.c")]);
    program
}

fn coin_file(count: usize, folder: &Path) -> String {
    let throws =
        std::iter::successors(Some(1u64), |state| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1)));
    let path = folder.join(format!("{count}.txt"));
    fs::write(&path, throws.take(count).map(|state| format!("{}\n", 1 + (state >> 33) % 1000)).collect::<String>())
        .unwrap();
    path.display().to_string()
}

/// Read while the process waits to write the rest of its output, `skipped` bytes in.
fn peak_memory(arguments: &[&str], skipped: u64) -> f64 {
    let mut child = Command::new(ARCADE).args(arguments).stdout(Stdio::piped()).spawn().unwrap();
    std::io::copy(&mut child.stdout.as_mut().unwrap().take(skipped), &mut std::io::sink()).unwrap();
    let peak = memory(child.id(), "VmHWM");
    drop(child.stdout.take());
    child.wait().unwrap();
    peak.unwrap_or(f64::NAN)
}

pub fn run() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    let whole = |output| output;
    let first_total =
        |json: String| format!("{}\n", serde_json::from_str::<serde_json::Value>(&json).unwrap()["first"]);
    compare(
        "fusc list --count 10000000",
        &[&compiled("fusc_list", folder), "10000000"],
        &["fusc", "list", "--count", "10000000"],
        whole,
    );
    compare(
        "fusc at 3^209590",
        &["gp", "-q", "-f", "-s", "400M", &format!("{BASELINES}/fusc_at.gp")],
        &["fusc", "at", "3^209590"],
        whole,
    );
    compare(
        "stepping list 0 300000000",
        &[&compiled("stepping_list", folder), "300000000"],
        &["stepping", "list", "0", "300000000"],
        whole,
    );
    let coins = coin_file(30_000, folder);
    compare(
        "coins solve, 30,000 coins",
        &[&compiled("coins_solve", folder), &coins],
        &["coins", "solve", "--json", "--file", &coins],
        first_total,
    );

    let files = [1_000_000, 10_000_000].map(|count| coin_file(count, folder));
    let [million, ten_million] = files.each_ref().map(|file| {
        median((0..ROUNDS).map(|_| milliseconds(&[ARCADE, "coins", "solve", "--json", "--file", file])).collect())
    });
    let peak = peak_memory(&["coins", "solve", "--json", "--file", &files[1]], 1);
    println!(
        "  coins solve: 1,000,000 in {million:.1} ms, 10,000,000 in {ten_million:.1} ms ({:.1}x) and {peak:.0} MiB",
        ten_million / million
    );
    for list in [["fusc", "list", "--count", "10^18"], ["stepping", "list", "0", "10^60"]] {
        println!(
            "  {}: {:.1} MiB after 1 MB, {:.1} MiB after 1 GB",
            list.join(" "),
            peak_memory(&list, 1_000_000),
            peak_memory(&list, 1_000_000_000)
        );
    }
    println!(
        "  fusc at 3^2095903 (a million digits): {:.0} ms",
        median((0..ROUNDS).map(|_| milliseconds(&[ARCADE, "fusc", "at", "3^2095903"])).collect())
    );
}
