use std::io;

use proptest::prelude::*;

use super::{Currency::*, *};
use crate::text::{encoding::Encoding, joined};

fn typed(text: &str) -> Result<Vec<Coin>, Refusal> {
    parse_line(text, Options::default()).map(|reading| reading.coins)
}

fn filed(source: impl Read) -> Result<Vec<Coin>, Refusal> {
    read_file(source, Options::default()).map(|reading| reading.coins)
}

/// The coins as they are shown, then each note; or the refusal.
fn told(text: &str, options: Options) -> String {
    match read_file(text.as_bytes(), options) {
        Ok(Reading { coins, currency, notes }) => joined([currency.line(&coins)].into_iter().chain(notes), " | "),
        Err(why) => format!("refused: {why}"),
    }
}

/// A `*` in what is expected stands for any text.
#[track_caller]
fn check(options: Options, cases: &[(&str, &str)]) {
    let fits = |told: &str, expected: &str| match expected.split_once('*') {
        Some((start, later)) => told.strip_prefix(start).is_some_and(|rest| rest.contains(later)),
        None => told == expected,
    };
    let wrong: Vec<_> = cases.iter().filter(|(text, expected)| !fits(&told(text, options), expected)).collect();
    assert!(wrong.is_empty(), "{:#?}", wrong.iter().map(|(text, _)| (text, told(text, options))).collect::<Vec<_>>());
}

#[test]
fn ways_of_typing_coins() {
    for (text, coins) in [
        ("£2, £1.50; 50p\t50P 50 p\n-5p", &[200, 150, 50, 50, 50, -5][..]),
        ("\"£1\",'2p', “£.5”, £ 3, -£1, £-1, −2p, 7\u{a0}p", &[100, 2, 50, 300, -100, -100, -2, 7]),
        ("£1,50p,100p", &[100, 50, 100]),
        ("5,25,100,1", &[5, 25, 100, 1]),
        ("99,102,103", &[99, 102, 103]),
        ("10,20", &[10, 20]),
        ("1, 500 0 -3 1_000 10^9", &[1, 500, 0, -3, 1000, 1_000_000_000]),
    ] {
        assert_eq!(typed(text).as_deref(), Ok(coins), "{text}");
    }
}

#[test]
fn what_could_mean_two_things_is_refused_by_name() {
    for (text, named) in [
        ("1.50", "'1.50', could be pounds or pence"),
        ("1,000", "'1,000' could be one coin"),
        ("1,500", "'1,500' could be one coin"),
        ("5 1 000", "'1 000' could be one coin"),
        ("1\u{a0}500", "'1 500' could be one coin"),
        ("1,50; 2,25", "'1,50' could be one coin"),
        ("7 1,234,567", "'1,234,567' could be one coin"),
        ("£1,50", "'50', has no unit"),
        ("£1,000", "could be one coin"),
        ("5, 10p", "coin 2, '10p', has a unit"),
        ("£1.505", "not a whole number of pence"),
        ("1000000001", "limit"),
        ("£99999999999999999999999", "limit"),
        ("Coins", "not a coin"),
        (" , ", "no coins"),
    ] {
        let message = typed(text).unwrap_err().to_string();
        assert!(message.contains(named), "{text}: {message}");
    }
}

#[test]
fn a_file_may_have_comments_and_a_title() {
    for text in [
        "Value\r\n5\r\n10\r\n",
        "# 1 2\n\nRound 1\nColumn1,,\n5 # 3\n10",
        "\"Coins (pence)\"\r\"5\"\r\"10\"",
        "sep=;\n5;10;",
    ] {
        assert_eq!(filed(text.as_bytes()), Ok(vec![5, 10]), "{text}");
    }
}

#[test]
fn a_mistyped_coin_is_never_skipped_as_a_title() {
    for (text, named) in [
        ("5O\n10", "line 1: coin 1, '5O'"),
        ("O5\n10", "line 1: coin 1, 'O5'"),
        ("five, 10\n20", "line 1"),
        ("Coins: 5 10\n20", "could be a title or coins"),
        ("5\r\nten\r\n", "line 2: coin 2, 'ten'"),
        ("pence\nNaN\n10", "line 2: coin 1, 'NaN'"),
        ("pence\nabout 100\n10", "line 2"),
        ("5\n#DIV/0!\n10", "line 2: coin 2, '#DIV/0!', is a spreadsheet's error"),
    ] {
        let message = filed(text.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(named), "{text}: {message}");
    }
}

#[test]
fn a_long_file_reads_the_same_across_its_pieces() {
    let text = format!("#{}\n{}", "£".repeat(70_000), "50 p, £1.25\r\n".repeat(30_000));
    assert!(filed(text.as_bytes()) == Ok([50, 125].repeat(30_000)));
    let plain = "7\n0 1234\n12345678\n123456789 5 6,7,8,9,10\n".repeat(9000);
    assert!(filed(plain.as_bytes()) == Ok([7, 0, 1234, 12_345_678, 123_456_789, 5, 6, 7, 8, 9, 10].repeat(9000)));
    for (bad, named) in [("1 000", "line 36001: '1 000'"), ("1 5 p", "line 36001: coin 99002, '5 p', has a unit")] {
        assert!(filed(format!("{plain}{bad}\n{plain}").as_bytes()).unwrap_err().to_string().contains(named), "{bad}");
    }
    assert!(filed(io::repeat(0)).unwrap_err().to_string().contains("too long"));
}

#[test]
fn a_first_number_is_a_count_only_where_it_must_be() {
    check(
        Options::default(),
        &[
            ("4\n4 5 1 3", "4p, 5p, 1p, 3p | *read as the count"),
            ("3\r\n\r\n7 90 8\r\n", "7p, 90p, 8p | *read as the count"),
            ("2\n10,20", "10p, 20p | *read as the count"),
            ("2\n$1 25¢", "$1, 25¢ | *read as the count"),
            ("4\n6\n20\n3\n2", "4p, 6p, 20p, 3p, 2p | *--count-first"),
            ("1\n5", "1p, 5p | *--count-first"),
            ("4\n6 20 3", "4p, 6p, 20p, 3p | *has 3 coins"),
            ("3 7 90 8", "3p, 7p, 90p, 8p"),
            ("3p\n7p 9p 8p", "3p, 7p, 9p, 8p"),
            ("5\n6\n20", "5p, 6p, 20p"),
            ("2\n£1\n£2", "refused: *--count-first"),
            ("7\n£1\n£2", "refused: *has a unit"),
        ],
    );
    check(
        Options { count_first: true, ..Options::default() },
        &[
            ("4\n6\n20\n3\n2", "6p, 20p, 3p, 2p"),
            ("2 £1 £2", "£1, £2"),
            ("Euros\n2\n1\n5", "€1, €5"),
            ("4\n6\n20", "refused: the count is 4, but it is followed by 2 coins"),
            ("£2\n£1\n£1", "refused: *whole number"),
            ("0", "refused: *no coins"),
        ],
    );
}

#[test]
fn a_table_gives_its_one_column_of_values() {
    let tables = [
        "Coin\tValue\n1\t7\n2\t90\n3\t8",
        "#,Value\n1,7\n2,90\n3,8",
        ",Value\n0,7\n1,90\n2,8",
        "\"\",\"x\"\n\"1\",7\n\"2\",90\n\"3\",8",
        "My coins, in order\n\nName,Value\n\"Ann, junior\",7\n,\n# later\nBo,90\nCy,8\n",
        "Value;Name;Found\n7;Ann;2024-01-02\n90;Bo;2024-01-03\n8;;",
        "Ann,7\nBo,90\nCy,8",
        "Coin  Value\n   1      7\n   2     90\n   3      8",
        "Ann 7\nBo 90\nCy 8",
        "| Coin | Value |\n| --- | ---: |\n| 1 | 7 |\n| 2 | 90 |\n| 3 | 8 |",
        "Value,No\n7,1.0\n90,2.0\n8,3.0",
        "```csv\nName,Value\na,7\nb,90\nc,8\n```",
        "```\n7\n90\n8\n```",
        "Coins,,\n7,90,8",
        "a,b,c\n7,90,8",
        "Round 1\n7 90\n8",
        "7 # one, two\n90 # three, four\n8 # five, six",
    ];
    check(Options::default(), &tables.map(|table| (table, "7p, 90p, 8p")));
    check(
        Options::default(),
        &[
            ("1\t7\n2\t90\n3\t8", "7p, 90p, 8p | *row numbers"),
            ("Name,Value\na,7\nb,90\nTotal,97", "7p, 90p | *line 4"),
            ("Coin,Value\n1,7", "7p"),
            ("Name,Value\na,1\nb,2\nc,3", "1p, 2p, 3p"),
            ("1,2,3\n4,5,6", "1p, 2p, 3p, 4p, 5p, 6p"),
            ("5 p\n10 p", "5p, 10p"),
            ("£ 5\n£ 10", "£5, £10"),
            ("Name;Value (€)\na;1,50\nb;1.000,5", "€1.50, €1000.50"),
            ("Name,Value\na,\"$1,000.50\"\nb,25 c", "$1000.50, 25¢"),
            ("Value,Currency\n5,USD\n2,USD", "$5, $2"),
            ("Value,Currency\n5,USD\n2,EUR", "refused: line 3*'EUR'"),
            ("Year,Value\n1990,7\n1985,90", "refused: *1 ('Year') or 2 ('Value'); choose one with --column"),
            ("Year Value\n1990 7\n1985 90", "refused: *--column"),
            ("Value\n\"\"\n7", "refused: line 2: coin 1 is missing*"),
            ("Coin,Value\n1,\n2,\n3,", "refused: line 2: coin 1 is missing*"),
            ("Coin\tValue\n1\n2\n3", "refused: line 2: coin 1 is missing*"),
            ("Coin,Value\n1\n2,90\n3,8", "refused: line 2: coin 1 is missing*"),
            ("Year,Value\n1990,\n1985,", "refused: *--column"),
            ("My coins, values in pence\n1\n2\n3", "1p, 2p, 3p"),
            ("Value,Weight\n1,7\n2,90\n3,8", "refused: *--column"),
            ("1,Ann\n2,Bo\n3,Cy", "refused: *--column"),
            ("Name,Value\na,five\nb,90\nc,8", "refused: line 2: coin 1, 'five'*"),
            ("a,NaN\nb,90\nc,8", "refused: line 1: coin 1, 'NaN'*"),
            ("Name,Value\r\n\r\na,7\r\nb,#N/A\r\n", "refused: line 4: coin 2, '#N/A'*"),
            ("Name,Value\na,7\nb,1,000", "refused: line 3*beyond"),
            ("Name,Value\na,7\nb,\"1,000\"", "refused: line 3*thousands"),
        ],
    );
}

#[test]
fn a_column_is_chosen_by_name_or_number() {
    let table = "Year,Value ($),Weight\n1990,7,3\n1985,90,4\n1970,8,";
    for (column, expected) in [
        ("value", "$7, $90, $8"),
        ("Value ($)", "$7, $90, $8"),
        ("2", "$7, $90, $8"),
        ("3", "3p, 4p | *line 4"),
        ("4", "refused: there is no column '4'*3 ('Weight')"),
    ] {
        check(Options { column: Some(column), ..Options::default() }, &[(table, expected)]);
    }
    check(Options { column: Some("2"), ..Options::default() }, &[("5 7\n3 9", "7p, 9p")]);
    check(Options { column: Some("Value"), ..Options::default() }, &[("Value\n7\n9", "7p, 9p")]);
}

#[test]
fn units_come_from_signs_or_a_heading_and_must_agree() {
    check(
        Options::default(),
        &[
            ("Value ($)\n1\n5\n2", "$1, $5, $2"),
            ("Value (£)\n1.5\n0.02", "£1.50, 2p"),
            ("Value (USD cents)\n1\n5", "1¢, 5¢ | *--count-first"),
            ("Points\n150\n5.00", "150, 5"),
            ("Pounds,Value (p)\na,7\nb,9", "7p, 9p"),
            ("25c $1", "25¢, $1"),
            ("50c, 2 €, 1.50€, € 3 € 4", "50c, €2, €1.50, €3, €4"),
            ("£1 $1", "refused: *'$1', is in dollars, but the coins before it are in pounds"),
            ("50c 50p", "refused: *one currency"),
            ("Value ($)\n€1", "refused: *line 1 speaks of dollars"),
            ("Value ($000)\n7\n9", "refused: *unclear"),
            ("Value (¥)\n7\n9", "refused: *--unit"),
            ("Value (€)\n1,50", "refused: *'1,50' could be one coin"),
            ("$5\n10", "refused: *has no unit"),
        ],
    );
    let dollars = Options { unit: Dollars, ..Options::default() };
    check(dollars, &[("5 125", "5¢, $1.25"), ("5c", "5¢"), ("£1", "£1"), ("1.50", "refused: *dollars or cents")]);
    check(
        Options { insists_on_unit: true, ..dollars },
        &[("£1", "refused: *--unit is usd"), ("Euros\n5", "refused: *--unit is usd")],
    );
}

#[test]
fn a_hole_among_the_values_is_named() {
    let holes = ["5,,3", "5, ,3", "5;;3", "5\t\t3", "5,\"\",3", "5\n\"\"\n3", "5,\n,3", "Name,Value\na,5\nb,\nc,3"];
    check(Options::default(), &holes.map(|text| (text, "refused: *coin 2 is missing")));
    check(Options::default(), &[("Name,Value\na,\nb,3", "refused: line 2: coin 1 is missing*")]);
    check(Options::default(), &["5,3,,", ",5\n,3", "5,,\n,,\n3,,", "5,\t3", "5\n\n3"].map(|text| (text, "5p, 3p")));
}

#[test]
fn brackets_and_numbers_as_programs_write_them() {
    let same = [
        "[100,3]",
        "(100, 3)",
        "{100 3}",
        "[\n  100,\n  3\n]",
        "[['100p', '3p']]",
        "1.00E+02 3.0",
        "1e2 30e-1",
        "１００，３",
    ];
    check(Options::default(), &same.map(|text| (text, "£1, 3p")));
    check(
        Options::default(),
        &[
            ("[1,500]", "1p, £5"),
            ("1.00", "refused: *pounds or pence"),
            ("1.000", "refused: *thousands"),
            ("1.25E+01", "refused: *whole number"),
            ("1e99999999999", "refused: *limit"),
            ("7\n(5)\n3", "refused: *debt"),
            ("(5)\n3", "refused: *debt"),
            ("[[1,2],[3,4]]", "refused: *bracket"),
            ("[5, 3", "refused: *closing ]"),
        ],
    );
}

#[test]
fn a_table_streams_and_an_endless_row_is_refused() {
    let rows = (1..=20_000).map(|row| format!("{row},{}\r\n", row % 7));
    let table = format!("No,Value\r\n{}", rows.collect::<String>());
    assert!(filed(table.as_bytes()) == Ok((1..=20_000).map(|row| row % 7).collect()));
    assert!(filed(format!("{table}x,y").as_bytes()).unwrap_err().to_string().starts_with("line 20002:"));
    let endless = table.as_bytes().chain(&b"\""[..]).chain(io::repeat(b'\n'));
    assert!(filed(endless).unwrap_err().to_string().contains("too long"));
}

/// Each coin's row, and what comes before and after the rows.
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

fn written(coin: Coin, currency: Currency, style: usize) -> String {
    match (style, currency.signs()) {
        (0, _) => currency.money(coin).to_string(),
        (1, Some([_, small])) => format!("{coin} {small}"),
        (2, Some([large, _])) => format!("{large}{:.2}", f64::from(coin) / 100.0),
        (3, _) => format!("{coin}.0"),
        (4, _) => format!("{:.9E}", f64::from(coin)),
        _ => coin.to_string(),
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn what_is_written_in_any_style_reads_back(
        line in prop::collection::vec(prop_oneof![0..4, -300..300, -1_000_000_000..=1_000_000_000], 1..9),
        unit in prop::sample::select(Currency::ALL),
        [before, row, after] in prop::sample::select(&SHAPES[..]),
        style in 0..6_usize,
        encoding in prop::sample::select(&[Encoding::Utf8, Encoding::MarkedUtf8, Encoding::Utf16Be, Encoding::Windows1252][..]),
    ) {
        let rows = line.iter().zip(1..).map(|(&coin, number)| {
            row.replace("ROW", &format!("{number}")).replace("COIN", &written(coin, unit, style))
        });
        let (text, options) = (format!("{before}{}{after}", rows.collect::<String>()), Options { unit, ..Options::default() });
        let read = read_file(&encoding.encode(&text)[..], options).map(|reading| (reading.coins, reading.currency));
        prop_assert_eq!(read, Ok((line.clone(), unit)), "{}", text);
        prop_assert_eq!(parse_line(&unit.line(&line), options).map(|reading| reading.coins), Ok(line));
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
        let said = read_file(&bytes[..], options).map_or_else(|why| why.to_string(), |reading| reading.notes.concat());
        prop_assert!(!said.contains(crate::text::is_control), "{said}");
    }
}
