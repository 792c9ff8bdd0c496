//! Renaming and removing players, by command and on screen.

use std::fs;

use crate::{home::Home, terminal::ENTER};

/// A home in which each of these players has won a game, and has left another unfinished.
fn home_of(players: &[&str]) -> Home {
    let home = Home::new();
    for player in players {
        home.run_with(&format!("nim --heaps 3 --first you --plain --player {player}"), "3\n");
        home.run_with(&format!("nim --heaps 9 --opponent Sam --plain --player {player}"), "1\n");
    }
    home
}

fn names(home: &Home) -> Vec<String> {
    let players = home.json("players");
    players.as_array().unwrap().iter().map(|player| player["name"].as_str().unwrap().into()).collect()
}

#[test]
fn a_renamed_player_keeps_their_results_and_their_game() {
    let home = home_of(&["default", "ada"]);
    for names in ["ada Ada", "ADA Zoë", "default Ben"] {
        assert_eq!(home.run(&format!("players rename {names}")).status, Some(0));
    }
    assert_eq!(names(&home), ["Ben", "Zoë"]);
    assert_eq!(fs::read_dir(home.data_path("players")).unwrap().count(), 2);
    assert_eq!(home.json("stats")["nim"]["won"], 0);
    for name in ["Ben", "Zoë"] {
        assert_eq!(home.json(&format!("stats --player {name}"))["nim"]["won"], 1);
        let dialogue = home.run_with(&format!("resume --plain --player {name}"), "1\n1\n").out;
        assert!(dialogue.contains(&format!("{name} took 1")), "{dialogue}");
    }
}

#[test]
fn no_player_is_lost_by_mistake() {
    let home = home_of(&["Ada", "Ben"]);
    home.run("players rename Ada ben").assert_refused("there is already a player called Ben");
    home.run("players rename Ada default").assert_refused("there is already a player called default");
    home.run("players rename Eve Cy").assert_refused("there is no player called Eve");
    home.run("players remove default --yes").assert_refused("cannot be removed");
    home.run("players remove Ada --yes --no-save").assert_refused("nothing is being saved");
    for reply in ["", "\n", "no\n", "yet\n"] {
        assert_eq!(home.run_with("players remove Ada", reply).status, Some(1));
    }
    assert_eq!(names(&home), ["Ada", "Ben"]);
    home.run_with("players remove ada", "Yes\r\n");
    assert_eq!(names(&home), ["Ben"]);
}

#[test]
fn the_current_player_can_be_renamed_and_removed_on_screen() {
    let home = home_of(&["Ada", "Ben"]);
    let mut screen = home.open("--player Ada");
    screen.wait_for("Settings").send("\x1b[F\x1b[D").send(ENTER).wait_for("Who is playing?");
    screen.send("rBen").send(ENTER).wait_for("already a player called Ben");
    screen.send("ny").send(ENTER).wait_for("Benny  playing");
    assert_eq!(home.json("stats --player Benny")["nim"]["won"], 1);
    screen.send("x").wait_for("Remove Benny").send("y").wait_for("default  playing").quit();
    assert_eq!(names(&home), ["Ben"]);
}
