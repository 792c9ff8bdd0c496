//! The decoder, fed with sequences that are whole, split, delayed and broken.

use std::time::{Duration, Instant};

use proptest::{prelude::*, sample::select};
use ratatui::layout::Position;

use super::{Input, decoder::Decoder};
use crate::{seeded, ui::keys::Key};

const ESC_WAIT_MS: u64 = 60;
const ESC: Input = Input::Key(Key::Esc);
const CTRL_C: Input = Input::Key(Key::Ctrl('c'));

/// Decodes each piece as one read. `gap_ms` of silence follows each, and endless silence follows the last.
fn decoded(pieces: &[&[u8]], gap_ms: u64) -> Vec<Input> {
    let mut now = Instant::now();
    let mut decoder = Decoder::new(Duration::from_millis(ESC_WAIT_MS), now);
    let mut inputs = Vec::new();
    for piece in pieces {
        inputs.extend(decoder.feed(piece, now));
        now += Duration::from_millis(gap_ms);
        if decoder.deadline().is_some_and(|deadline| deadline <= now) {
            inputs.extend(decoder.time_out());
        }
    }
    while decoder.deadline().is_some() {
        inputs.extend(decoder.time_out());
    }
    inputs
}

fn typed(text: &str) -> Vec<Input> {
    text.chars().map(|c| if c == '\x1b' { ESC } else { Input::Key(Key::Char(c)) }).collect()
}

fn one_byte_at_a_time(bytes: &[u8]) -> Vec<&[u8]> {
    bytes.chunks(1).collect()
}

/// What terminals send, each with its meaning. Those with none must be skipped whole.
fn sequences() -> Vec<(&'static [u8], Option<Input>)> {
    let key = |key| Some(Input::Key(key));
    let place = Position::new(39, 9);
    vec![
        (b"\x1b[A", key(Key::Up)),
        (b"\x1bOD", key(Key::Left)),
        (b"\x1b[1;5C", key(Key::Right)),
        (b"\x1b[6~", key(Key::PageDown)),
        (b"\x1b[Z", key(Key::BackTab)),
        (b"\x1b[15~", key(Key::F(5))),
        (b"\x1b[[A", key(Key::F(1))),
        (b"\x1bOM", key(Key::Enter)),
        (b"\x1bOr", key(Key::Char('2'))),
        (b"\x1bOk", key(Key::Char('+'))),
        (b"\x1b[<0;40;10M", Some(Input::Click(place))),
        (b"\x1b[<35;40;10M", Some(Input::Hover(place))),
        (b"\x1b[<65;40;10M", key(Key::Down)),
        (b"\x1b[32;40;10M", Some(Input::Click(place))),
        (b"\x1b[M H*", Some(Input::Click(place))),
        (b"\x1b[MC\xc8q", Some(Input::Hover(Position::new(167, 80)))),
        (b"\x1b[200~q\r3\x1b[A\x1b[201~", Some(Input::Paste("q\r3\x1b[A".into()))),
        ("й".as_bytes(), key(Key::Char('й'))),
        ("€".as_bytes(), key(Key::Char('€'))),
        ("🎲".as_bytes(), key(Key::Char('🎲'))),
        (b"\x1b[<0;40;10m", None),
        (b"\x1b[I", None),
        (b"\x1b[E", None),
        (b"\x1b[7$", None),
        (b"\x1b[a", None),
        (b"\x1bO2P", None),
        (b"\x1b[201~", None),
        (b"\x1b[?62;1;4c", None),
        (b"\x1b[?2026;2$y", None),
        (b"\x1b[8;24;80t", None),
        (b"\x1b]11;rgb:1e1e/2a2a/3333\x07", None),
        (b"\x1b]10;rgb:ffff/1111/3333\x1b\\", None),
        (b"\x1bP>|XTerm(379)\x1b\\", None),
        (b"\x1b_Gi=31;OK\x1b\\", None),
    ]
}

#[test]
fn a_sequence_means_the_same_wherever_it_is_cut_and_however_late_its_pieces_are() {
    for (bytes, meaning) in sequences() {
        let mut splits = vec![one_byte_at_a_time(bytes)];
        for cut in 1..=bytes.len() {
            splits.push(vec![&bytes[..cut], &bytes[cut..]]);
        }
        for mut pieces in splits {
            pieces.push(b"1");
            for gap_ms in [0, ESC_WAIT_MS - 1, 300, 900] {
                let is_whole = pieces[1].is_empty();
                let gap_ms = if is_whole { 0 } else { gap_ms };
                let mut expected = Vec::new();
                // An escape byte that is left alone for long enough cannot be told from the key.
                if pieces[0] == b"\x1b" && gap_ms > ESC_WAIT_MS {
                    expected.push(ESC);
                }
                expected.extend(meaning.clone());
                expected.extend(typed("1"));
                assert_eq!(decoded(&pieces, gap_ms), expected, "{} as {pieces:?}, {gap_ms}", bytes.escape_ascii());
            }
        }
    }
}

#[test]
fn esc_is_kept_apart_from_what_follows_it_in_one_read() {
    let controls = [(&b"\x03"[..], Some(CTRL_C)), (b"\x1b", Some(ESC))];
    let escape_sequences = sequences().into_iter().filter(|(bytes, _)| bytes.starts_with(b"\x1b"));
    for (bytes, meaning) in escape_sequences.chain(controls) {
        let mut expected = vec![ESC];
        expected.extend(meaning);
        let after_esc = [b"\x1b", bytes].concat();
        assert_eq!(decoded(&[&after_esc], 0), expected, "{}", bytes.escape_ascii());
    }
    assert_eq!(decoded(&["\x1bq\x1bй".as_bytes()], 0), [Key::Alt('q'), Key::Alt('й')].map(Input::Key));
}

#[test]
fn alt_with_any_key_neither_goes_back_nor_swallows_the_next_keys() {
    assert_eq!(decoded(&[b"\x1b\t"], 0), [Input::Key(Key::BackTab)]);
    for alt in [b"\x1b\r", b"\x1b\n", b"\x1b\x01", b"\x1bP", b"\x1bX", b"\x1b_", b"\x1b^"] {
        for (keys, gap_ms) in [("1", 0), ("1", 150), ("12q", 0), ("q3", 150)] {
            let mut pieces = vec![&alt[..]];
            pieces.extend(one_byte_at_a_time(keys.as_bytes()));
            let mut inputs = decoded(&pieces, gap_ms);
            inputs.retain(|input| !matches!(input, Input::Key(Key::Alt(_))));
            assert_eq!(inputs, typed(keys), "{} then {keys}", alt.escape_ascii());
        }
    }
    assert_eq!(decoded(&[b"\x1b", b"\r"], 150), [ESC, Input::Key(Key::Enter)]);
    assert_eq!(decoded(&[b"7\x1b\r"], 0)[1..], [ESC, Input::Key(Key::Enter)]);
}

#[test]
fn keys_typed_after_esc_are_keys() {
    for text in ["\x1bq", "\x1b[", "\x1b[[[", "\x1b[q", "\x1b]]", "\x1b]g", "\x1bO", "\x1b\x1b3"] {
        assert_eq!(decoded(&one_byte_at_a_time(text.as_bytes()), 150), typed(text));
    }
    assert_eq!(decoded(&[b"\x1b", "й".as_bytes()], 150), typed("\x1bй"));
    assert_eq!(decoded(&[b"\x1b", b"[A"], 5000), typed("\x1b[A"));
}

#[test]
fn a_sequence_that_never_ends_is_forgotten() {
    for (bytes, _) in sequences().into_iter().filter(|(bytes, _)| !bytes.starts_with(b"\x1b[200~")) {
        for cut in 2..bytes.len() {
            assert_eq!(decoded(&[&bytes[..cut], b"1"], 5000), typed("1"), "{}", bytes[..cut].escape_ascii());
        }
    }
}

#[test]
fn a_paste_that_never_ends_gives_way_to_keys_but_one_that_stalls_does_not() {
    let paste = |text: &str| Input::Paste(text.into());
    assert_eq!(decoded(&[b"\x1b[200~12", b"q"], 1500), [paste("12"), Input::Key(Key::Char('q'))]);
    assert_eq!(decoded(&[b"\x1b[200~12", b"q\x1b[201~"], 9000), [paste("12q")]);
    assert_eq!(decoded(&[b"\x1b[200~1\x032\x1b[201~"], 0), [paste("1\x032")]);
    assert_eq!(decoded(&[b"\x1b[200~\x03", b"7", b"7", b"7", b"7"], 100)[0], CTRL_C);
}

#[test]
fn a_long_reply_is_skipped_whole() {
    assert_eq!(decoded(&[b"\x1b]52;c;", &[b'q'; 5000], b"\x1b\\1"], 0), typed("1"));
}

prop_compose! {
    /// The start of a real sequence, perhaps with a stray byte after it.
    fn damaged_sequence()(
        (bytes, _) in select(sequences()),
        length in 0..30usize,
        stray in any::<Option<u8>>(),
    ) -> Vec<u8> {
        bytes.iter().copied().take(length).chain(stray).collect()
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..seeded() })]

    #[test]
    fn ctrl_c_works_after_any_bytes(
        damaged in prop::collection::vec(damaged_sequence(), 0..6),
        gap_ms in select(vec![0, 100, 3000]),
    ) {
        let mut pieces: Vec<&[u8]> = damaged.iter().map(Vec::as_slice).collect();
        pieces.push(b"\x03");
        let inputs = decoded(&pieces, gap_ms);
        prop_assert_eq!(inputs.last(), Some(&CTRL_C));
    }
}
