//! What changes when the front end can share links and open files, and cannot quit.

use super::{Player, tour};
use crate::{app::Effect, cli, screens::shared::Features};

fn at_menu() -> Player {
    let mut player = Player::at_menu((80, 24));
    player.app.shared.features =
        Features { can_suspend: false, can_quit: false, can_share_links: true, can_open_files: true };
    player.wait(0);
    player
}

fn shared_after(keys: &str) -> Option<String> {
    let mut player = at_menu();
    player.press(keys).work.clear();
    player.press("s").work.iter().find_map(|effect| match effect {
        Effect::Share(link) => Some(link.arguments.clone()),
        _ => None,
    })
}

#[test]
fn positions_lessons_and_runs_have_links() {
    assert!(shared_after("@Nim Enter").unwrap().starts_with("nim --heaps 12 --take 1-3"));
    assert_eq!(shared_after("@Learn Enter").unwrap(), "learn first-win");
    assert_eq!(shared_after("@Tower").unwrap(), "tower --seed 20270101");
    assert_eq!(shared_after("@Daily").unwrap(), "daily --date 2027-01-01");
    assert_eq!(shared_after("@Fusc g 43 Enter").unwrap(), "fusc --from 43");
    assert!(shared_after("@Rush Enter").unwrap().ends_with("--game nim,coins --seconds 180"));
    assert_eq!(shared_after("@Fusc g"), None);
}

#[test]
fn every_link_is_a_command_that_the_program_takes() {
    let links: Vec<String> = tour().iter().filter_map(|(_, keys)| shared_after(keys)).collect();
    assert!(links.len() > 30);
    for link in links {
        assert!(cli::is_accepted(&link), "{link}");
    }
}

#[test]
fn quitting_is_not_offered_and_opening_a_file_is() {
    let mut player = at_menu();
    player.does_not_see("quit").press("q ?").does_not_see("quit").does_not_see("suspend").press("Esc @Open");
    assert!(matches!(player.work[..], [Effect::OpenFile]));
}
