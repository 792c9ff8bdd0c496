//! Times games that are typed as a rule, beside peers that have the same games compiled in.

use crate::{
    ARCADE,
    process::{compare, compile, output, print_comparison, time_in_turn, unchanged, words},
};

const GRUNDYS_GAME: &str = "n -> k & n-k if k < n-k";
const AT_MOST_HALF: &str = "n -> n-k if k <= n/2";
const QUEEN: &str = "a,b -> a-k,b; a,b -> a,b-k; a,b -> a-k,b-k";

fn table<'a>(rule: &'a str, count: &'a str) -> [&'a str; 7] {
    ["invent", "table", "--rule", rule, "--count", count, "--bfile"]
}

/// Times Grundy's game, after checking that both programs agree about the last heap.
fn beside_igsolve() {
    let own = [&[ARCADE], &table(GRUNDYS_GAME, "10001")[..]].concat();
    let peer = words("igsolve grundy -p 10000");
    let Some(peer_output) = output(&peer) else {
        println!("  Grundy's game: skipped, since igsolve cannot be run");
        return;
    };
    let own_output = output(&own).unwrap();
    let grundy = own_output.split_whitespace().last().unwrap();
    assert!(peer_output.contains(&format!("Nimber of initial position: {grundy}\n")), "the answers differ");

    let (own_time, peer_time) = time_in_turn(&own, &peer);
    print_comparison("Grundy's game to 10,000", own_time, "igsolve", peer_time);
}

pub fn run() {
    let scratch = tempfile::tempdir().unwrap();
    beside_igsolve();

    let every_take = compile("half_table", scratch.path());
    compare("at most half to 10,000", &[&every_take, "10001"], &table(AT_MOST_HALF, "10001"), unchanged);

    let every_slide = compile("queen_table", scratch.path());
    compare("the queen to 300 by 300", &[&every_slide, "300"], &table(QUEEN, "300"), unchanged);
}
