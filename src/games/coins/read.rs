//! Lines of coins as people type and save them. What could mean two things is refused.

use std::io::{
    Read, {self},
};

use super::{
    Coin,
    money::{Unit, ends_word, parse_coin},
    title::{
        Line, {self},
    },
};
use crate::text::{Refusal, encoding::TextReader, grouped, quoted, refuse};

const MOST_COINS: usize = 10_000_000;
pub(crate) const MOST_FILE_BYTES: u64 = 200_000_000;
pub(crate) const TOO_LARGE: &str = "the limit for a file of coins is 200 MB";
const LONGEST_WORD: usize = 64;
const MOST_TITLE_LINES: usize = 100;
/// A word is read only with this much in view after its start, so that a unit after a space is seen with it.
const LOOKAHEAD: usize = 4 * title::LONGEST;

/// These would otherwise be skipped as comments.
const CELL_ERRORS: [&str; 7] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// A line typed in a flag, a setting or the editor.
pub(crate) fn parse_line(text: &str) -> Result<Vec<Coin>, Refusal> {
    let mut scanner = Scanner::default();
    scanner.scan(text, false)?;
    scanner.finish()
}

/// A file of coins, which may also hold comments and a title.
pub(crate) fn read_file(source: impl Read) -> Result<Vec<Coin>, Refusal> {
    let mut reader = TextReader::new(source, MOST_FILE_BYTES);
    let (mut scanner, mut text) = (Scanner { is_file: true, ..Scanner::default() }, String::new());
    loop {
        let more = reader.read_into(&mut text).map_err(|error| match error.kind() {
            io::ErrorKind::FileTooLarge => Refusal::new(TOO_LARGE),
            _ => Refusal::new(error.to_string()),
        })?;
        let used = scanner.scan(&text, more)?;
        if !more {
            return scanner.finish();
        }
        text.drain(..used);
    }
}

/// What lies between one coin and the next.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Gap {
    #[default]
    Nothing,
    /// These three, alone, are also written inside numbers.
    Comma,
    Space,
    NoBreakSpace,
    Wide,
}

#[derive(Default)]
struct Scanner {
    is_file: bool,
    coins: Vec<Coin>,
    line_ends: usize,
    in_comment: bool,
    title_lines: usize,
    /// The line of a title that speaks of pounds, under which a bare number is in doubt.
    pounds_title: Option<usize>,
    have_units: bool,
    /// Room to join a coin to a unit that was written apart from it.
    joined: String,
    gap: Gap,
    /// The coins that bare commas have joined to the last, itself included.
    run: Run,
    runs: usize,
    /// The first run that reads as one number, and is refused if commas are not what separates the coins.
    doubt: Option<Refusal>,
}

#[derive(Default)]
struct Run {
    coins: usize,
    /// The digits in each coin after the first, while they are all alike.
    group_digits: Option<usize>,
    line: usize,
}

fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\u{a0}' | '\u{202f}' | '\u{2009}')
}

fn first_word(text: &str) -> &str {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    &text[..text[digits..].find(ends_word).map_or(text.len(), |end| digits + end)]
}

impl Scanner {
    /// Reads what it safely can of `text`, and returns how many bytes that was.
    fn scan(&mut self, text: &str, more: bool) -> Result<usize, Refusal> {
        let mut rest = text;
        while rest.len() > if more { LOOKAHEAD } else { 0 } {
            let Some(next) = rest.chars().next() else { break };
            let used = if let used @ 1.. = self.plain_coins(rest.as_bytes()) {
                used
            } else if matches!(next, '\n' | '\r') {
                self.line_ends += usize::from(!rest.starts_with("\r\n"));
                (self.in_comment, self.gap) = (false, Gap::Wide);
                1
            } else if self.in_comment || next == '#' {
                if let Some(error) = CELL_ERRORS.iter().find(|error| !self.in_comment && rest.starts_with(*error)) {
                    return Err(self.fault(error, "is a spreadsheet's error, where a coin should be"));
                }
                self.in_comment = true;
                rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(rest.len())
            } else if ends_word(next) {
                self.gap = match (self.gap, next) {
                    (Gap::Nothing, ',') => Gap::Comma,
                    (Gap::Nothing, ' ') => Gap::Space,
                    (Gap::Nothing, _) if is_space(next) => Gap::NoBreakSpace,
                    _ => Gap::Wide,
                };
                next.len_utf8()
            } else if self.coins.is_empty() && self.is_file && !next.is_ascii_digit() && self.title(rest)? {
                self.in_comment = true;
                0
            } else {
                self.coin(rest)?
            };
            rest = &rest[used..];
        }
        Ok(text.len() - rest.len())
    }

    /// The short way through the usual long file: bare numbers, each followed by one line feed or space.
    /// It stops at anything that could be in doubt, and returns how many bytes it has read.
    fn plain_coins(&mut self, text: &[u8]) -> usize {
        let is_ready =
            self.run.coins == 1 && !self.have_units && !self.in_comment && matches!(self.gap, Gap::Wide | Gap::Space);
        let mut used = 0;
        while is_ready && self.coins.len() < MOST_COINS && used + LOOKAHEAD < text.len() {
            let (word, mut digits, mut coin) = (&text[used..used + 10], 0, 0);
            while digits < 8 && word[digits].is_ascii_digit() {
                (coin, digits) = (10 * coin + Coin::from(word[digits] - b'0'), digits + 1);
            }
            let (gap, has_no_unit) = (word[digits], word[digits + 1].is_ascii_digit());
            if digits == 0 || (word[0] == b'0' && digits > 1) || !matches!(gap, b'\n' | b' ') || !has_no_unit {
                break;
            }
            self.coins.push(coin);
            (self.runs, self.run.line) = (self.runs + 1, self.line_ends);
            self.line_ends += usize::from(gap == b'\n');
            self.gap = if gap == b'\n' { Gap::Wide } else { Gap::Space };
            used += digits + 1;
        }
        used
    }

    /// Whether the line that starts `text` is a title. One that may be a mistyped coin is not.
    fn title(&mut self, text: &str) -> Result<bool, Refusal> {
        let line = text.split(['\n', '\r', '#']).next().unwrap_or_default();
        match title::judge(line, self.title_lines > 0) {
            Line::Coins => return Ok(false),
            Line::Doubtful => {
                let reason = "could be a title or coins; give a title a line of its own, or start it with #";
                return Err(self.fault(line.trim(), reason));
            }
            Line::Title => {}
        }
        self.title_lines += 1;
        if self.title_lines > MOST_TITLE_LINES {
            refuse!("there is no coin in the first {MOST_TITLE_LINES} lines of text");
        }
        if title::speaks_of_pounds(line) {
            self.pounds_title = Some(self.line_ends + 1);
        }
        Ok(true)
    }

    /// Reads the coin that starts `text`, and returns its length.
    fn coin(&mut self, text: &str) -> Result<usize, Refusal> {
        let word = first_word(text);
        if word.len() > LONGEST_WORD {
            return Err(self.fault(word, "is too long to be a coin"));
        }
        let after = text[word.len()..].trim_start_matches(is_space);
        let is_split = word.ends_with('£') || (after.starts_with(['p', 'P']) && first_word(after).len() == 1);
        let (parsed, used) = if is_split {
            self.joined.clear();
            self.joined.extend([word, first_word(after)]);
            (parse_coin(&self.joined), text.len() - after.len() + first_word(after).len())
        } else {
            (parse_coin(word), word.len())
        };
        let written = &text[..used];
        let (coin, unit) = parsed.map_err(|reason| self.fault(written, reason))?;
        self.check_grouping(written, coin)?;
        self.check_unit(written, unit)?;
        if self.coins.len() == MOST_COINS {
            refuse!("the limit is {} coins", grouped(MOST_COINS));
        }
        self.coins.push(coin);
        self.gap = Gap::Nothing;
        Ok(used)
    }

    fn check_unit(&mut self, written: &str, unit: Unit) -> Result<(), Refusal> {
        let has_unit = unit != Unit::None;
        if self.coins.is_empty() {
            self.have_units = has_unit;
        }
        match (has_unit, self.have_units, self.pounds_title) {
            (true, false, _) => {
                Err(self
                    .fault(written, "has a unit, but the coins before it have none; give every coin a unit, or none"))
            }
            (false, true, _) if self.gap == Gap::Comma => Err(self
                .fault(written, "has no unit, and could belong to the coin before the comma; write £1.50, or £1, 50p")),
            (false, true, _) => {
                Err(self.fault(written, "has no unit, but the coins before it do; give every coin a unit, or none"))
            }
            (false, false, Some(line)) => Err(self.fault(
                written,
                &format!("would be read as pence, but line {line} speaks of pounds; give every coin a unit"),
            )),
            _ => Ok(()),
        }
    }

    /// Watches for one number written with thousands separators or a decimal comma.
    fn check_grouping(&mut self, written: &str, coin: Coin) -> Result<(), Refusal> {
        let digits = written.bytes().take_while(u8::is_ascii_digit).count();
        let is_padded = digits > 1 && written.starts_with('0');
        if let Some(before) = self.coins.last() {
            let is_grouped = match self.gap {
                Gap::Comma => is_padded,
                Gap::Space => is_padded && digits == 3,
                Gap::NoBreakSpace => digits == 3 && !self.have_units && before.abs() < 1000,
                Gap::Nothing | Gap::Wide => false,
            };
            if is_grouped {
                let whole = format!("{before}{}{written}", if self.gap == Gap::Comma { "," } else { " " });
                return Err(self.grouping_fault(self.line_ends, &whole));
            }
        }
        if self.gap == Gap::Comma && !self.coins.is_empty() {
            let alike = self.run.coins == 1 || self.run.group_digits == Some(digits);
            self.run.group_digits = (alike && coin >= 0 && !self.have_units).then_some(digits);
            self.run.coins += 1;
        } else {
            self.close_run();
            self.runs += 1;
            self.run = Run { coins: 1, group_digits: None, line: self.line_ends };
        }
        Ok(())
    }

    fn close_run(&mut self) {
        let Some(digits) = self.run.group_digits else { return };
        let run = &self.coins[self.coins.len() - self.run.coins..];
        let is_thousands = digits == 3 && run.len() <= 4 && (1..1000).contains(&run[0].abs());
        if self.doubt.is_none() && (is_thousands || (digits <= 2 && run.len() == 2)) {
            self.doubt = Some(self.grouping_fault(self.run.line, &crate::text::joined(run, ",")));
        }
    }

    fn finish(mut self) -> Result<Vec<Coin>, Refusal> {
        self.close_run();
        // With nothing but bare commas, they must separate: 10,20 and 99,102,103 are lists, though 1,500 may not be.
        let only_commas = self.runs == 1 && (self.run.coins, self.run.group_digits) != (2, Some(3));
        match self.doubt {
            Some(doubt) if !only_commas => Err(doubt),
            _ if self.coins.is_empty() => refuse!("there are no coins; write them like £1, 50p, 2p"),
            _ => Ok(self.coins),
        }
    }

    fn grouping_fault(&self, line_ends: usize, written: &str) -> Refusal {
        let advice = "write one like 1000 or £1.50, or put a comma and a space between coins";
        Refusal::new(format!("{}{} could be one coin or several; {advice}", self.place(line_ends), quoted(written)))
    }

    fn fault(&self, written: &str, reason: &str) -> Refusal {
        Refusal::new(format!(
            "{}coin {}, {}, {reason}",
            self.place(self.line_ends),
            self.coins.len() + 1,
            quoted(written)
        ))
    }

    fn place(&self, line_ends: usize) -> String {
        if self.is_file { format!("line {}: ", line_ends + 1) } else { String::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
            assert_eq!(parse_line(text).as_deref(), Ok(coins), "{text}");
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
            let message = parse_line(text).unwrap_err().to_string();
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
            assert_eq!(read_file(text.as_bytes()), Ok(vec![5, 10]), "{text}");
        }
    }

    #[test]
    fn a_mistyped_coin_is_never_skipped_as_a_title() {
        for (text, named) in [
            ("5O\n10", "line 1: coin 1, '5O'"),
            ("O5\n10", "line 1: coin 1, 'O5'"),
            ("$5\n10", "line 1"),
            ("five, 10\n20", "line 1"),
            ("Coins: 5 10\n20", "could be a title or coins"),
            ("5\r\nten\r\n", "line 2: coin 2, 'ten'"),
            ("１００\n10", "line 1: coin 1"),
            ("pence\nNaN\n10", "line 2: coin 1, 'NaN'"),
            ("pence\nabout 100\n10", "line 2"),
            ("5\n#DIV/0!\n10", "line 2: coin 2, '#DIV/0!', is a spreadsheet's error"),
            ("Value (£)\n1\n2", "line 1 speaks of pounds"),
        ] {
            let message = read_file(text.as_bytes()).unwrap_err().to_string();
            assert!(message.contains(named), "{text}: {message}");
        }
    }

    #[test]
    fn a_long_file_reads_the_same_across_its_pieces() {
        let text = format!("#{}\n{}", "£".repeat(70_000), "50 p, £1.25\r\n".repeat(30_000));
        assert!(read_file(text.as_bytes()) == Ok([50, 125].repeat(30_000)));
        let plain = "7\n0 1234\n12345678\n123456789 5 6,7,8,9,10\n".repeat(9000);
        assert!(
            read_file(plain.as_bytes()) == Ok([7, 0, 1234, 12_345_678, 123_456_789, 5, 6, 7, 8, 9, 10].repeat(9000))
        );
        for (bad, named) in [("1 000", "line 36001: '1 000'"), ("1 5 p", "line 36001: coin 99002, '5 p', has a unit")] {
            assert!(
                read_file(format!("{plain}{bad}\n{plain}").as_bytes()).unwrap_err().to_string().contains(named),
                "{bad}"
            );
        }
        assert!(read_file(io::repeat(0)).unwrap_err().to_string().contains("too long"));
    }
}
