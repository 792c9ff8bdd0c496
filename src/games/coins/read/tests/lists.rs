//! Tests of reading a list, whether typed or in a file, with its titles, count and units.

use std::io;

use super::{check, read_coins, read_typed};
use crate::games::coins::{money::Currency::Dollars, read::Options};

#[test]
fn every_way_of_typing_coins_is_read() {
    for (text, coins) in [
        ("£2, £1.50; 50p\t50P 50 p\n-5p", &[200, 150, 50, 50, 50, -5][..]),
        ("\"£1\",'2p', “£.5”, £ 3, -£1, £-1, −2p, 7\u{a0}p", &[100, 2, 50, 300, -100, -100, -2, 7]),
        ("£1,50p,100p", &[100, 50, 100]),
        ("5,25,100,1", &[5, 25, 100, 1]),
        ("99,102,103", &[99, 102, 103]),
        ("10,20", &[10, 20]),
        ("1, 500 0 -3 1_000 10^9", &[1, 500, 0, -3, 1000, 1_000_000_000]),
    ] {
        assert_eq!(read_typed(text).as_deref(), Ok(coins), "{text}");
    }
}

#[test]
fn an_ambiguous_or_invalid_line_is_refused_with_the_reason() {
    for (text, expected) in [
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
        let message = read_typed(text).unwrap_err().to_string();
        assert!(message.contains(expected), "{text}: {message}");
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
        assert_eq!(read_coins(text.as_bytes()), Ok(vec![5, 10]), "{text}");
    }
}

#[test]
fn a_mistyped_coin_is_never_skipped_as_a_title() {
    for (text, expected) in [
        ("5O\n10", "line 1: coin 1, '5O'"),
        ("O5\n10", "line 1: coin 1, 'O5'"),
        ("five, 10\n20", "line 1"),
        ("Coins: 5 10\n20", "could be a title or coins"),
        ("5\r\nten\r\n", "line 2: coin 2, 'ten'"),
        ("pence\nNaN\n10", "line 2: coin 1, 'NaN'"),
        ("pence\nabout 100\n10", "line 2"),
        ("5\n#DIV/0!\n10", "line 2: coin 2, '#DIV/0!', is a spreadsheet's error"),
    ] {
        let message = read_coins(text.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(expected), "{text}: {message}");
    }
}

#[test]
fn a_long_file_is_read_correctly_across_its_chunks() {
    let text = format!("#{}\n{}", "£".repeat(70_000), "50 p, £1.25\r\n".repeat(30_000));
    assert!(read_coins(text.as_bytes()) == Ok([50, 125].repeat(30_000)));
    let plain = "7\n0 1234\n12345678\n123456789 5 6,7,8,9,10\n".repeat(9000);
    assert!(read_coins(plain.as_bytes()) == Ok([7, 0, 1234, 12_345_678, 123_456_789, 5, 6, 7, 8, 9, 10].repeat(9000)));
    for (bad, expected) in [("1 000", "line 36001: '1 000'"), ("1 5 p", "line 36001: coin 99002, '5 p', has a unit")] {
        let text = format!("{plain}{bad}\n{plain}");
        let message = read_coins(text.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(expected), "{bad}: {message}");
    }
    assert!(read_coins(io::repeat(0)).unwrap_err().to_string().contains("too long"));
}

#[test]
fn the_first_number_is_a_count_only_if_the_layout_or_the_flag_says_so() {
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
fn units_come_from_symbols_or_a_heading_and_must_agree() {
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
fn an_empty_cell_among_the_coins_is_refused() {
    let with_empty_cell =
        ["5,,3", "5, ,3", "5;;3", "5\t\t3", "5,\"\",3", "5\n\"\"\n3", "5,\n,3", "Name,Value\na,5\nb,\nc,3"];
    check(Options::default(), &with_empty_cell.map(|text| (text, "refused: *coin 2 is missing")));
    check(Options::default(), &[("Name,Value\na,\nb,3", "refused: line 2: coin 1 is missing*")]);
    check(Options::default(), &["5,3,,", ",5\n,3", "5,,\n,,\n3,,", "5,\t3", "5\n\n3"].map(|text| (text, "5p, 3p")));
}

#[test]
fn brackets_and_numbers_are_read_as_programs_write_them() {
    let spellings = [
        "[100,3]",
        "(100, 3)",
        "{100 3}",
        "[\n  100,\n  3\n]",
        "[['100p', '3p']]",
        "1.00E+02 3.0",
        "1e2 30e-1",
        "１００，３",
    ];
    check(Options::default(), &spellings.map(|text| (text, "£1, 3p")));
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
