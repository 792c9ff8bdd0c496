//! Tests of the reader on generated files.

use proptest::prelude::*;

use crate::{
    games::coins::{
        Coin,
        money::Currency,
        read::{Options, parse_line, read_file},
    },
    text::{encoding::Encoding, is_control},
};

/// Each shape of file is the text before the coins, a template for each coin, and the text after them.
const SHAPES: [[&str; 3]; 9] = [
    ["", "COIN, ", ""],
    ["", "COIN;", ""],
    ["[", "COIN, ", "]"],
    ["# saved\nMy coins\n\n", "COIN\n", ""],
    ["Value\r\n", "\"COIN\"\r\n", ""],
    ["No\tValue\n", "ROW\tCOIN\n", ""],
    ["Name,Value\r", "\"a, b\",COIN\r", ""],
    ["Value;Name\n", "COIN;a\n", "\n;\n"],
    ["|Row|Value|\n|---|---|\n", "| ROW | COIN |\n", ""],
];

const ENCODINGS: [Encoding; 4] = [Encoding::Utf8, Encoding::MarkedUtf8, Encoding::Utf16Be, Encoding::Windows1252];

/// Writes a coin in one of six styles.
fn written(coin: Coin, currency: Currency, style: usize) -> String {
    match (style, currency.signs()) {
        (0, _) => currency.money(coin).to_string(),
        (1, Some([_, suffix])) => format!("{coin} {suffix}"),
        (2, Some([prefix, _])) => format!("{prefix}{:.2}", f64::from(coin) / 100.0),
        (3, _) => format!("{coin}.0"),
        (4, _) => format!("{:.9E}", f64::from(coin)),
        _ => coin.to_string(),
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn coins_written_in_any_style_are_read_back(
        line in prop::collection::vec(prop_oneof![0..4, -300..300, -1_000_000_000..=1_000_000_000], 1..9),
        unit in prop::sample::select(Currency::ALL),
        [before, template, after] in prop::sample::select(&SHAPES[..]),
        style in 0..6_usize,
        encoding in prop::sample::select(&ENCODINGS[..]),
    ) {
        let mut text = before.to_owned();
        for (index, &coin) in line.iter().enumerate() {
            let row_number = (index + 1).to_string();
            text += &template.replace("ROW", &row_number).replace("COIN", &written(coin, unit, style));
        }
        text += after;
        let options = Options { unit, ..Options::default() };

        let from_file = read_file(&encoding.encode(&text)[..], options);
        let coins_and_currency = from_file.map(|reading| (reading.coins, reading.currency));
        prop_assert_eq!(coins_and_currency, Ok((line.clone(), unit)), "{}", text);

        let from_typed_line = parse_line(&unit.line(&line), options);
        prop_assert_eq!(from_typed_line.map(|reading| reading.coins), Ok(line));
    }

    #[test]
    fn no_file_causes_a_panic_or_puts_a_control_character_in_a_message(
        bytes in prop_oneof![
            crate::config::tests::hostile_bytes(),
            "(Value|Total|[0-3]{1,3}|[-.,,;e^#\"\t\n\n\r |£$€¢cp１\u{a0}\u{1b}()]){0,30}".prop_map(String::into_bytes),
        ],
        count_first: bool,
        column in prop::option::of("[12]|Value"),
    ) {
        let options = Options { count_first, column: column.as_deref(), ..Options::default() };
        let messages = match read_file(&bytes[..], options) {
            Ok(reading) => reading.notes.concat(),
            Err(refusal) => refusal.to_string(),
        };
        prop_assert!(!messages.contains(is_control), "{messages}");
    }
}
