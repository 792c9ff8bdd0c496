//! `arcade players rename` and `arcade players remove`.

use std::io::{self, BufRead, Read};

use serde_json::json;

use super::args::PlayersCommand;
use crate::{
    play::player::Player,
    script::{Done, Failure, Output, warn},
    store::Store,
    text::{Refusal, counted},
};

const MOST_REPLY_BYTES: u64 = 100;

pub(super) fn run(command: PlayersCommand, store: &Store, out: &mut Output) -> Done {
    let refused = |why: Refusal| Failure::Input(why.to_string());
    match command {
        PlayersCommand::Rename { old, new } => {
            let old = old.among(&store.players());
            let new = store.rename_player(&old, &new).map_err(refused)?;
            out.answer(format!("{old} is now called {new}."), || json!({ "old": old, "new": new }))
        }
        PlayersCommand::Remove { name, yes } => {
            let player = name.among(&store.players());
            store.check_removal(&player).map_err(refused)?;
            if !yes && !confirm_removal(&player, store)? {
                return Err(Failure::Impossible(format!("{player} is kept; to remove a player unasked, add --yes")));
            }
            store.remove_player(&player).map_err(refused)?;
            out.answer(format!("{player} is removed."), || json!({ "removed": player }))
        }
    }
}

/// The question goes to standard error, so that it is seen even if the output is redirected.
fn confirm_removal(player: &Player, store: &Store) -> io::Result<bool> {
    let stars = counted(store.data_of(player.clone()).peek_at_progress().all_stars(), "star");
    warn(format!("remove {player}, with their {stars} and all their results? This cannot be undone. Type yes or no."));
    let mut reply = Vec::new();
    io::stdin().lock().take(MOST_REPLY_BYTES).read_until(b'\n', &mut reply)?;
    Ok(matches!(String::from_utf8_lossy(&reply).trim().to_lowercase().as_str(), "y" | "yes"))
}
