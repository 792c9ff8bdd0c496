//! The list of games. Each is a folder here that declares itself in its `ENTRY`.

mod in_words;

macro_rules! games {
    ($($game:ident,)+) => {
        $(pub(crate) mod $game;)+

        /// In the order of the menu.
        pub(crate) const GAMES: &[crate::rules::Kind] = &[$(crate::rules::Kind(&$game::ENTRY)),+];
    };
}

games! {
    nim,
    coins,
    wythoff,
    kayles,
    chomp,
    euclid,
    fibonacci,
}

#[cfg(test)]
pub(crate) mod tests;
