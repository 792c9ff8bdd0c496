//! Writes and reads a game record: a position in words, a comment that names the players, and then one move a line.

use super::{
    history::History,
    player::{Player, TypedName},
    round::{Mode, Round},
};
use crate::{
    games::{
        GAMES,
        in_words::{notes_on_words, split_words},
    },
    math::dice::Seed,
    rules::{Position, Seat, SizeLimit, Variant},
    text::{Refusal, pasted, quoted, refuse},
};

pub(crate) const MOST_RECORD_BYTES: u64 = 1 << 20;

/// The players are named in a comment of the form `# First: Ada. Second: Bob.`
const NAME_LABELS: [&str; 2] = ["first:", "second:"];
/// The flags that say how a game is played, and not what its rules are. The command that a game shows has them.
const PLAY_FLAGS_WITH_A_VALUE: [&str; 6] = ["--difficulty", "--first", "--seed", "--player", "--opponent", "--theme"];
const PLAY_SWITCHES: [&str; 5] = ["--two-player", "--watch", "--plain", "--ascii", "--no-save"];
/// A line with more words than this is not searched for two moves.
const MOST_WORDS_IN_TWO_MOVES: usize = 20;
const ONE_MOVE_A_LINE: &str = "put each move on a line of its own";

/// The record of a round, without any moves that have been undone.
pub(crate) fn write(round: &Round) -> String {
    let start = round.game().variant();
    let first = recorded_name(round, Seat::First);
    let second = recorded_name(round, Seat::Second);
    let mut record = format!("{start}\n# First: {first}. Second: {second}.\n");
    for (position, chosen) in round.history.played() {
        record.push_str(&position.notation(chosen));
        record.push('\n');
    }
    record
}

fn recorded_name(round: &Round, seat: Seat) -> String {
    match round.setup.mode {
        Mode::Solo if seat == round.you => round.setup.names[0].as_ref().map_or("Player", Player::name).into(),
        Mode::Solo => format!("Computer ({})", round.setup.difficulty),
        Mode::TwoPlayer | Mode::Watch => round.name(seat).into(),
    }
}

/// A record that has been read.
pub(crate) struct Record {
    /// The game, as one between two people.
    pub(crate) round: Round,
    /// What may have been meant otherwise than it was read. Each note names its line.
    pub(crate) notes: Vec<String>,
}

/// A refusal names the line that is at fault.
pub(crate) fn read(text: &str) -> Result<Record, Refusal> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut lines = (1..).zip(text.lines().map(cleaned)).filter(|(_, line)| !line.is_empty());

    let Some((number, mut command)) = lines.next() else {
        refuse!("there is no position; start with one like {}", GAMES[0].emblem)
    };
    while goes_on_in_the_next_line(&command)
        && let Some((_, more)) = lines.next()
    {
        command = format!("{command}\n{more}");
    }
    let mut record = match read_start(&command) {
        Ok(record) => record,
        Err(why) => refuse!("line {number}: {why}"),
    };
    for note in &mut record.notes {
        *note = format!("line {number}: {note}");
    }
    record.round.setup.names = read_names(&text);

    let mut note_on_two_moves = None;
    for (number, written) in lines {
        let could_be_two = could_be_two_moves(record.round.game(), &written);
        if let Err(why) = play_move(&mut record.round, &written) {
            let advice = if could_be_two { format!("; {ONE_MOVE_A_LINE}") } else { String::new() };
            refuse!("line {number}: the move {} is illegal: {why}{advice}", quoted(&written));
        }
        if could_be_two && note_on_two_moves.is_none() {
            let written = quoted(&written);
            note_on_two_moves =
                Some(format!("line {number}: {written} is read as one move; if it is two, {ONE_MOVE_A_LINE}"));
        }
    }
    record.notes.extend(note_on_two_moves);
    Ok(record)
}

/// A command that is copied from the screen may be broken after a backslash, or inside quotes.
fn goes_on_in_the_next_line(command: &str) -> bool {
    const LONGEST_COMMAND: usize = 8192;
    command.len() < LONGEST_COMMAND && (command.ends_with('\\') || split_words(command).is_err())
}

/// Reads a position in words, or a whole command that plays one, as a record that has no moves yet.
fn read_start(command: &str) -> Result<Record, Refusal> {
    let mut words = split_words(command.trim_start_matches("$ "))?.into_iter();
    let mut position = Vec::new();
    let mut seed = None;
    while let Some(word) = words.next() {
        if PLAY_FLAGS_WITH_A_VALUE.contains(&word.as_str()) {
            let value = words.next().unwrap_or_default();
            if word == "--seed" {
                seed = Some(value.parse::<Seed>()?);
            }
        } else if !PLAY_SWITCHES.contains(&word.as_str()) {
            position.push(word);
        }
    }

    let variant = Variant::from_words(&position, SizeLimit::Board)?;
    let start = variant.deal(seed.unwrap_or(Seed(0)));
    if seed.is_none() && (1..=3).any(|other| variant.deal(Seed(other)).variant() != start.variant()) {
        refuse!("this position is dealt by chance; write out the pieces as they lay");
    }
    let mut round = Round::at(History::new(start));
    round.setup.mode = Mode::TwoPlayer;
    Ok(Record { round, notes: notes_on_words(&position) })
}

/// The two players, if the comments name both. They may share a comment, or have one each.
fn read_names(text: &str) -> [Option<Player>; 2] {
    let comments = text.lines().filter_map(|line| line.trim().strip_prefix('#'));
    let [first, second] = NAME_LABELS.map(|label| comments.clone().find_map(|comment| text_after(label, comment)));
    if first.is_none() || second.is_none() {
        return [None, None];
    }
    [first, second].map(|name| Some(name?.parse::<TypedName>().ok()?.among(&[])))
}

/// The text from a label up to the next label, without the punctuation that ends it.
fn text_after<'a>(label: &str, comment: &'a str) -> Option<&'a str> {
    let lower_case = comment.to_ascii_lowercase();
    let start = lower_case.find(label)? + label.len();
    let next_label = NAME_LABELS.iter().filter_map(|other| lower_case[start..].find(other)).min();
    let end = next_label.map_or(comment.len(), |offset| start + offset);
    let text = comment[start..end].trim();
    Some(text.strip_suffix(['.', ',', ';']).unwrap_or(text))
}

/// Whether a line could be a move and the reply to it, as chess is written down.
fn could_be_two_moves(game: &Position, line: &str) -> bool {
    let after = |game: &Position, words: &[&str]| {
        let chosen = game.read_move(words.join(" ").trim_end_matches([',', ';'])).ok()?;
        game.play(chosen).ok()
    };
    let words: Vec<&str> = line.split_whitespace().collect();
    if words.len() > MOST_WORDS_IN_TWO_MOVES {
        return false;
    }
    (1..words.len()).any(|middle| {
        let (first_move, reply) = words.split_at(middle);
        after(game, first_move).is_some_and(|next| after(&next, reply).is_some())
    })
}

fn play_move(round: &mut Round, written: &str) -> Result<(), Refusal> {
    if round.is_over() {
        refuse!("the game is already over");
    }
    round.history.parse_and_play(written)
}

/// Removes a line's comment, and undoes what a word processor may have done to it, such as numbering it.
fn cleaned(line: &str) -> String {
    if pasted::is_fence(line) {
        return String::new();
    }
    let line = pasted::as_typed(line);
    let before_comment = line.split('#').next().unwrap_or_default();
    without_list_number(before_comment.trim()).trim().into()
}

/// Removes a leading `12.` or `12)` that is followed by a space or a tab.
fn without_list_number(line: &str) -> &str {
    let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let starts_with_digits = after_digits.len() < line.len();
    match after_digits.strip_prefix(['.', ')']) {
        Some(rest) if starts_with_digits && rest.starts_with([' ', '\t']) => rest,
        _ => line,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::catalog::presets;

    #[test]
    fn names_are_found_however_the_comment_is_punctuated() {
        for comments in [
            "# First: Ada. Second: Ben.",
            "# First: Ada. Second: Ben",
            "#first:Ada, second:Ben",
            "# Second: Ben; First: Ada",
            "# FIRST: Ada\n# SECOND: Ben",
        ] {
            let round = read(&format!("nim\n{comments}\n1")).unwrap().round;
            assert_eq!(Seat::BOTH.map(|seat| round.name(seat)), ["Ada", "Ben"], "{comments}");
        }
    }

    #[test]
    fn two_moves_on_a_line_get_a_note_or_a_refusal() {
        let record = read("nim --heaps 21\n1. 1 3\n2. 1 3\n3. 1 2").unwrap();
        assert_eq!(record.round.game().pieces(), 13);
        assert!(matches!(&record.notes[..], [note] if note.starts_with("line 2: '1 3' is read as one move")));

        for text in ["nim\n1. 2 3", "coins --line 1,2,3\nl r", "nim --heaps 3,4\n1 1, 2 2"] {
            assert!(read(text).err().unwrap().to_string().ends_with(ONE_MOVE_A_LINE), "{text}");
        }
        assert!(read("nim --heaps 3,4\n1 3").unwrap().notes.is_empty());
    }

    #[test]
    fn a_game_can_be_written_as_its_command_and_its_moves_in_words() {
        for preset in GAMES.iter().flat_map(|&kind| presets(kind)) {
            let mut round = Round::at(History::new(preset.variant.deal(Seed(1))));
            let mut text = format!("```sh\n$ {}\n", round.command().replace(" --", " \\\n--"));
            while round.history.at() < 3
                && let Some(chosen) = round.hint()
            {
                let game = round.game();
                let ways = [game.to_do(chosen), round.describe_move((game, chosen)) + ".", game.describe(chosen)];
                text += &format!("{}\n", ways[round.history.at()]);
                round.history.play(chosen).unwrap();
            }
            let read_back = read(&text).unwrap_or_else(|why| panic!("{text}: {why}")).round;
            assert_eq!(read_back.history.written(), round.history.written(), "{text}");
            assert_eq!(read_back.game().layout(), round.game().layout(), "{text}");
        }
    }
}
