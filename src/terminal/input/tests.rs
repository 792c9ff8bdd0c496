use std::time::{Duration, Instant};

use proptest::prelude::*;
use ratatui::layout::Position;

use super::{Input, decoder::Decoder};
use crate::{seeded, ui::keys::Key};

const ESC_WAIT_MS: u64 = 60;
const ESC: Input = Input::Key(Key::Esc);
const CTRL_C: Input = Input::Key(Key::Ctrl('c'));

/// What these reads come to, each followed by `gap_ms` of silence, and the last by silence for ever.
fn decoded(pieces: &[&[u8]], gap_ms: u64) -> Vec<Input> {
    let mut now = Instant::now();
    let (mut decoder, mut inputs) = (Decoder::new(Duration::from_millis(ESC_WAIT_MS), now), Vec::new());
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

fn sequences() -> Vec<(&'static [u8], Option<Input>)> {
    let (key, place) = (|key| Some(Input::Key(key)), Position::new(39, 9));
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
        let in_two = (1..=bytes.len()).map(|cut| vec![&bytes[..cut], &bytes[cut..]]);
        for mut pieces in in_two.chain([bytes.chunks(1).collect()]) {
            pieces.push(b"1");
            for gap_ms in [0, ESC_WAIT_MS - 1, 300, 900] {
                let gap_ms = if pieces[1].is_empty() { 0 } else { gap_ms };
                // An escape byte that is left alone for long enough cannot be told from the key.
                let esc = (pieces[0] == b"\x1b" && gap_ms > ESC_WAIT_MS).then_some(ESC);
                let expected: Vec<Input> = esc.into_iter().chain(meaning.clone()).chain(typed("1")).collect();
                assert_eq!(decoded(&pieces, gap_ms), expected, "{} as {pieces:?}, {gap_ms}", bytes.escape_ascii());
            }
        }
    }
}

#[test]
fn esc_is_kept_apart_from_what_follows_it_in_one_read() {
    let controls = [(&b"\r"[..], Some(Input::Key(Key::Enter))), (b"\x03", Some(CTRL_C)), (b"\x1b", Some(ESC))];
    for (bytes, meaning) in sequences().into_iter().filter(|(bytes, _)| bytes[0] == 0x1b).chain(controls) {
        let expected: Vec<Input> = [ESC].into_iter().chain(meaning).collect();
        assert_eq!(decoded(&[&[b"\x1b", bytes].concat()], 0), expected, "{}", bytes.escape_ascii());
    }
    assert_eq!(decoded(&["\x1bq\x1bй".as_bytes()], 0), [Key::Alt('q'), Key::Alt('й')].map(Input::Key));
}

#[test]
fn keys_typed_after_esc_are_keys() {
    for text in ["\x1bq", "\x1b[", "\x1b[[[", "\x1b[q", "\x1b]]", "\x1b]g", "\x1bO", "\x1b\x1b3"] {
        assert_eq!(decoded(&text.as_bytes().chunks(1).collect::<Vec<_>>(), 150), typed(text));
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
    let flood = [&[&b"\x1b[200~\x03"[..]][..], &[&b"7"[..]; 4]].concat();
    assert_eq!(decoded(&flood, 100)[0], CTRL_C);
}

#[test]
fn a_long_reply_is_skipped_whole() {
    assert_eq!(decoded(&[b"\x1b]52;c;", &[b'q'; 5000], b"\x1b\\1"], 0), typed("1"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..seeded() })]

    #[test]
    fn ctrl_c_works_after_any_bytes(
        pieces in prop::collection::vec((prop::sample::select(sequences()), 0..30usize, any::<Option<u8>>()), 0..6),
        gap_ms in prop::sample::select(vec![0, 100, 3000]),
    ) {
        let broken = |((bytes, _), cut, stray): ((&[u8], _), usize, Option<u8>)| {
            bytes.iter().copied().take(cut).chain(stray).collect()
        };
        let pieces: Vec<Vec<u8>> = pieces.into_iter().map(broken).chain([vec![3]]).collect();
        let inputs = decoded(&pieces.iter().map(Vec::as_slice).collect::<Vec<_>>(), gap_ms);
        prop_assert_eq!(inputs.last(), Some(&CTRL_C));
    }
}
