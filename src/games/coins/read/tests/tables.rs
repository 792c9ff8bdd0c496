//! Tests of reading a table.

use std::io::{self, Read};

use super::{check, read_coins};
use crate::games::coins::read::Options;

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
}

#[test]
fn an_unusual_table_is_read_or_refused_but_never_misread() {
    check(
        Options::default(),
        &[
            ("1\t7\n2\t90\n3\t8", "7p, 90p, 8p | *row numbers"),
            ("Name,Value\na,7\nb,90\nTotal,97", "7p, 90p | *line 4"),
            ("Coin,Value\n1,7", "7p"),
            ("Name,Value\na,1\nb,2\nc,4", "1p, 2p, 4p"),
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
fn a_long_table_is_read_and_an_endless_row_is_refused() {
    let rows = (1..=20_000).map(|row| format!("{row},{}\r\n", row % 7));
    let table = format!("No,Value\r\n{}", rows.collect::<String>());
    assert!(read_coins(table.as_bytes()) == Ok((1..=20_000).map(|row| row % 7).collect()));
    assert!(read_coins(format!("{table}x,y").as_bytes()).unwrap_err().to_string().starts_with("line 20002:"));
    let endless = table.as_bytes().chain(&b"\""[..]).chain(io::repeat(b'\n'));
    assert!(read_coins(endless).unwrap_err().to_string().contains("too long"));
}
