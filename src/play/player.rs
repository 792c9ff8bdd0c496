//! A player's name. Each player has their own saved game, results and progress in the lessons.

use std::{fmt, str::FromStr};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::text::{JOINERS, Refusal, joined, printable, refuse, stored_as_text};

const MAX_NAME_CHARS: usize = 64;
pub(crate) const MOST_TYPED_NAME_BYTES: usize = 4 * MAX_NAME_CHARS;
const DEFAULT_NAME: &str = "default";

/// These take no room, and arrive with names that are pasted from a page or a spreadsheet.
const INVISIBLE: [char; 8] =
    ['\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{202a}', '\u{202c}', '\u{2060}', '\u{feff}'];
/// This asks for the character before it to be drawn as an emoji.
const EMOJI_SELECTOR: char = '\u{fe0f}';
/// Unicode does not split these into a letter and an accent, but a class list sorts them as these letters.
const SORTED_AS: [(char, &str); 8] =
    [('æ', "ae"), ('ð', "d"), ('đ', "d"), ('ı', "i"), ('ł', "l"), ('ø', "o"), ('œ', "oe"), ('ß', "ss")];

/// A name that is safe to show. Names that differ only in letter case are the same player.
#[derive(Clone, Debug)]
pub(crate) struct Player(String);

impl Player {
    pub(crate) fn name(&self) -> &str {
        &self.0
    }

    /// The form of the name by which players are compared. Their folders are named after it, so it must never change.
    pub(crate) fn identity(&self) -> String {
        let mut identity = self.0.to_lowercase();
        // Older releases stored a joiner as its escape.
        for joiner in JOINERS {
            identity = identity.replace(joiner, &joiner.escape_default().to_string());
        }
        identity
    }

    /// This player, or `None` if it is the default player.
    pub(crate) fn named(&self) -> Option<&Self> {
        if *self == Self::default() { None } else { Some(self) }
    }

    pub(crate) fn check_removable(&self) -> Result<(), Refusal> {
        if self.named().is_none() {
            refuse!("the default player cannot be removed; the Results screen can erase their results");
        }
        Ok(())
    }

    /// Names that a person could not tell apart have the same appearance.
    pub(crate) fn appearance(&self) -> String {
        let mut name = self.identity().replace(EMOJI_SELECTOR, "").replace('’', "'");
        // Older releases kept invisible characters and line ends in a name, as escapes.
        for invisible in INVISIBLE.into_iter().chain(JOINERS) {
            name = name.replace(&invisible.escape_default().to_string(), "");
        }
        cleaned(name.trim_end_matches(r"\n").trim_end_matches(r"\r"))
    }

    /// Sorts names as a class list does: accents are ignored, and `Pupil 2` comes before `Pupil 10`.
    pub(crate) fn sort_key(&self) -> (String, String) {
        let mut letters = String::new();
        for character in self.appearance().nfd().filter(|&character| !is_combining_mark(character)) {
            match SORTED_AS.iter().find(|(special, _)| *special == character) {
                Some((_, plain)) => letters.push_str(plain),
                None => letters.push(character),
            }
        }
        (with_numbers_padded(&letters), self.identity())
    }
}

/// Pads every number with zeros to one length, so that numbers sort as text in their natural order.
fn with_numbers_padded(text: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    let mut padded = String::new();
    for run in characters.chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            padded += &"0".repeat(MAX_NAME_CHARS.saturating_sub(run.len()));
        }
        padded.extend(run);
    }
    padded
}

/// Removes invisible characters, evens out the spaces, and joins each accent to its letter.
fn cleaned(text: &str) -> String {
    joined(text.replace(INVISIBLE, "").split_whitespace(), " ").nfc().collect()
}

impl Default for Player {
    fn default() -> Self {
        Self(DEFAULT_NAME.into())
    }
}

impl PartialEq for Player {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

/// Reads a name as it is stored. A name that a person gives is a [`TypedName`].
impl FromStr for Player {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let words = text.split(' ').filter(|word| !word.is_empty());
        let name = printable(&joined(words, " "));
        if name.trim().is_empty() || name.chars().count() > MAX_NAME_CHARS {
            refuse!("a name has from 1 to {MAX_NAME_CHARS} characters");
        }
        Ok(Self(name.trim().into()))
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

stored_as_text!(Player);

/// A name as someone typed or pasted it. It may mean a player who is known already.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TypedName {
    /// The name before it was cleaned, which is how an older release would have stored it.
    exact: Option<Player>,
    clean: Player,
}

impl TypedName {
    /// The known player with exactly this name, or else one whose name looks the same, or else a new player.
    pub(crate) fn among(&self, known: &[Player]) -> Player {
        let appearance = self.clean.appearance();
        let exact = known.iter().find(|&player| Some(player) == self.exact.as_ref());
        let once_cleaned = known.iter().find(|&player| *player == self.clean);
        let alike = known.iter().find(|player| player.appearance() == appearance);
        exact.or(once_cleaned).or(alike).unwrap_or(&self.clean).clone()
    }

    /// This name as the new name of `old`. It is refused if another of the `known` players has it.
    pub(crate) fn to_rename(&self, old: &Player, known: &[Player]) -> Result<Player, Refusal> {
        let holder = self.among(known);
        if holder.named().is_none() || (known.contains(&holder) && holder != *old) {
            refuse!("there is already a player called {holder}");
        }
        Ok(self.clean.clone())
    }
}

impl FromStr for TypedName {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let exact = text.parse::<Player>();
        let clean = cleaned(text).parse().or_else(|_| exact.clone())?;
        Ok(Self { exact: exact.ok(), clean })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stored(names: &[&str]) -> Vec<Player> {
        names.iter().map(|name| name.parse().unwrap()).collect()
    }

    fn found(typed: &str, known: &[&str]) -> String {
        typed.parse::<TypedName>().unwrap().among(&stored(known)).name().into()
    }

    #[test]
    fn a_new_name_is_cleaned() {
        for (typed, name) in [
            ("Ben\r", "Ben"),
            ("\u{feff}Ben\u{200b}\r\n", "Ben"),
            ("Zoe\u{308}", "Zoë"),
            (" Ada\u{a0}\tKing ", "Ada King"),
            ("👨\u{200d}🎨", "👨\u{200d}🎨"),
        ] {
            assert_eq!(found(typed, &[]), name);
        }
    }

    #[test]
    fn a_name_finds_a_known_player_who_looks_the_same() {
        for (typed, known) in [
            ("ZOË", "Zoe\u{308}"),
            ("zoe\u{308}", "Zoë"),
            ("Ben", r"Ben\r"),
            ("Ben", r"\u{feff}Ben"),
            ("O'Neil", "O’Neil"),
            ("👨\u{200d}🎨", r"👨\u{200d}🎨"),
        ] {
            assert_eq!(found(typed, &["Zoe", known]), known);
        }
    }

    #[test]
    fn players_who_are_stored_apart_can_each_be_reached() {
        let known = ["Zoë", "Zoe\u{308}", r"Ben\r", "Ben"];
        for (typed, name) in ["Zoë", "Zoe\u{308}", "Ben\r", "Ben"].into_iter().zip(known) {
            assert_eq!(found(typed, &known), name);
        }
    }

    #[test]
    fn names_sort_as_in_a_class_list() {
        let in_order = stored(&["ada", "Émile", "Eve", "Łucja", "Øystein", "Pupil 2", "Pupil 10", "Zoë"]);
        let mut players = in_order.clone();
        players.reverse();
        players.sort_by_key(Player::sort_key);
        assert_eq!(players, in_order);
    }
}
