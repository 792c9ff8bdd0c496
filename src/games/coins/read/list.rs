//! Reads coins that come one after another, with any separators between them.
//!
//! The list may be in brackets and may have comments. In a file, titles may come before the first coin. The text
//! arrives in chunks, so [`ListReader`] keeps all that it needs to know about the text before.

use super::{
    Reading,
    collector::{BelowFirst, Collector, MOST_COINS},
    grouping::{Gap, GroupingCheck},
    title::{self, LineKind, MOST_TITLE_BYTES},
    tokens::{CODE_FENCE, first_coin, first_word, is_bracket, is_separator, is_space},
    unit::Symbol,
    value::{self, Value},
};
use crate::{
    games::coins::Coin,
    text::{Refusal, refuse},
};

const MOST_COIN_BYTES: usize = 64;
const MOST_TITLE_LINES: usize = 100;
const MOST_NESTED_BRACKETS: usize = 4;
/// This much of a chunk is left for the next scan, so that no title, and no coin with its symbol, is cut in two.
const LOOKAHEAD: usize = 4 * MOST_TITLE_BYTES;
/// The fast path takes numbers of up to this many digits, which are always within the limit for a coin.
const MOST_FAST_PATH_DIGITS: usize = 8;
const BRACKET_ADVICE: &str = "put one pair round all the coins, and write a debt as -5";

/// Counts the separators that end a cell. Too many of them in a row mean that a cell is empty.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct CellEnds {
    /// Semicolons count as commas.
    commas: usize,
    tabs: usize,
}

pub(super) struct ListReader<'a> {
    collector: Collector<'a>,
    grouping: GroupingCheck,
    line: usize,
    /// Whether the rest of this line is to be skipped, because it is a comment or a title.
    is_skipping_line: bool,
    title_lines: usize,
    /// The closing brackets that are still to come, with the innermost last.
    expected_closers: Vec<char>,
    has_closed_bracket: bool,
    gap: Gap,
    /// The cell ends since the last coin, or since the start of the line.
    cell_ends: CellEnds,
    /// The number of empty cells before the first coin. Every line may start with that many.
    indent: usize,
    /// The first line that holds only an empty quoted cell. A coin is missing there, if another comes after it.
    empty_cell_line: Option<usize>,
    /// The line of the second coin, if the first coin has a line to itself.
    second_coin_line: Option<usize>,
}

impl<'a> ListReader<'a> {
    pub(super) fn new(collector: Collector<'a>) -> Self {
        Self {
            collector,
            grouping: GroupingCheck::default(),
            line: 1,
            is_skipping_line: false,
            title_lines: 0,
            expected_closers: Vec::new(),
            has_closed_bracket: false,
            gap: Gap::Nothing,
            cell_ends: CellEnds::default(),
            indent: 0,
            empty_cell_line: None,
            second_coin_line: None,
        }
    }

    /// Reads `text`, and returns how many bytes were used. If more text will follow, the end of this is left unread.
    pub(super) fn scan(&mut self, text: &str, has_more: bool) -> Result<usize, Refusal> {
        let bytes_to_leave = if has_more { LOOKAHEAD } else { 0 };
        let mut rest = text;
        while rest.len() > bytes_to_leave {
            let mut bytes_used = self.read_plain_numbers(rest.as_bytes());
            if bytes_used == 0 {
                bytes_used = self.read_token(rest)?;
            }
            rest = &rest[bytes_used..];
        }
        Ok(text.len() - rest.len())
    }

    /// Reads the one thing that starts `text`, and returns how many bytes were used.
    fn read_token(&mut self, text: &str) -> Result<usize, Refusal> {
        let Some(next) = text.chars().next() else { return Ok(0) };
        if next == '\n' {
            self.start_line(&text[1..]);
            Ok(1)
        } else if self.is_skipping_line || next == '#' || (self.collector.is_file && text.starts_with(CODE_FENCE)) {
            self.skip_to_line_end(text)
        } else if is_separator(next) {
            self.read_separator(next);
            Ok(next.len_utf8())
        } else if self.may_be_a_title(next) && self.read_title(text)? {
            self.is_skipping_line = true;
            Ok(0)
        } else if is_bracket(next) {
            self.read_bracket(text, next)?;
            Ok(1)
        } else {
            let written = first_coin(text);
            self.read_coin(written)?;
            Ok(written.len())
        }
    }

    /// This is the fast path for the usual long file: plain numbers, each followed by one line feed or one space.
    ///
    /// It stops at anything that needs a closer look, and returns how many bytes it has used.
    fn read_plain_numbers(&mut self, text: &[u8]) -> usize {
        let nothing_needs_checking = matches!(self.gap, Gap::Wide | Gap::Space)
            && self.grouping.last_coin_stands_alone()
            && self.cell_ends == CellEnds::default()
            && !self.is_skipping_line
            && !self.has_closed_bracket
            && self.empty_cell_line.is_none()
            && self.collector.accepts_plain_numbers();
        if !nothing_needs_checking {
            return 0;
        }
        let mut used = 0;
        while self.collector.coins.len() < MOST_COINS && used + LOOKAHEAD < text.len() {
            // The window has room for the digits, the separator and the byte after it.
            let window = &text[used..used + MOST_FAST_PATH_DIGITS + 2];
            let mut digits = 0;
            let mut coin = 0;
            while digits < MOST_FAST_PATH_DIGITS && window[digits].is_ascii_digit() {
                coin = 10 * coin + Coin::from(window[digits] - b'0');
                digits += 1;
            }
            let separator = window[digits];
            let has_leading_zero = window[0] == b'0' && digits > 1;
            // Anything but a digit after the separator might be this coin's symbol, as in `50 p`.
            let number_follows = window[digits + 1].is_ascii_digit();
            if digits == 0 || has_leading_zero || !matches!(separator, b'\n' | b' ') || !number_follows {
                break;
            }
            self.collector.coins.push(coin);
            self.grouping.record_lone_coin(self.line);
            if separator == b'\n' {
                self.line += 1;
                self.gap = Gap::Wide;
            } else {
                self.gap = Gap::Space;
            }
            used += digits + 1;
        }
        used
    }

    /// Moves to the next line, which starts `text`.
    fn start_line(&mut self, text: &str) {
        self.line += 1;
        self.is_skipping_line = false;
        self.gap = Gap::Wide;
        self.cell_ends = CellEnds::default();
        // This is how a CSV file of one column writes an empty cell.
        if text.starts_with("\"\"\n") {
            self.empty_cell_line.get_or_insert(self.line);
        }
    }

    /// Skips a comment or a title, and returns how many of its bytes are in `text`.
    fn skip_to_line_end(&mut self, text: &str) -> Result<usize, Refusal> {
        if !self.is_skipping_line
            && let Some(written) = title::spreadsheet_error(text)
        {
            return Err(self.error(written, "is a spreadsheet's error, where a coin should be"));
        }
        self.is_skipping_line = true;
        Ok(text.find('\n').unwrap_or(text.len()))
    }

    fn read_separator(&mut self, separator: char) {
        match separator {
            ',' | ';' => self.cell_ends.commas += 1,
            '\t' => self.cell_ends.tabs += 1,
            _ => {}
        }
        self.gap = match (self.gap, separator) {
            (Gap::Nothing, ',') => Gap::Comma,
            (Gap::Nothing, ' ') => Gap::Space,
            (Gap::Nothing, _) if is_space(separator) => Gap::NoBreakSpace,
            _ => Gap::Wide,
        };
    }

    fn is_in_brackets(&self) -> bool {
        !self.expected_closers.is_empty()
    }

    /// Reads the bracket that starts `text`. Brackets may only go round the whole list, because in accounts `(5)` is a
    /// debt, and must not be read as 5.
    fn read_bracket(&mut self, text: &str, bracket: char) -> Result<(), Refusal> {
        let may_open = self.collector.coins.is_empty() && self.expected_closers.len() < MOST_NESTED_BRACKETS;
        if may_open && let Some(closer) = closer_of(bracket) {
            self.expected_closers.push(closer);
        } else if self.expected_closers.pop() == Some(bracket) {
            self.has_closed_bracket = true;
        } else {
            let bracket_and_word = &text[..1 + first_word(&text[1..]).len()];
            return Err(self.error(bracket_and_word, &format!("has a stray bracket; {BRACKET_ADVICE}")));
        }
        Ok(())
    }

    fn may_be_a_title(&self, first_char: char) -> bool {
        self.collector.coins.is_empty()
            && self.collector.is_file
            && !first_char.is_ascii_digit()
            && !self.is_in_brackets()
    }

    /// If the line that starts `text` is a title, adopts the unit that it names and returns true.
    fn read_title(&mut self, text: &str) -> Result<bool, Refusal> {
        let line = text.split(['\n', '#']).next().unwrap_or_default();
        match title::classify(line, self.title_lines > 0) {
            LineKind::Coins => Ok(false),
            LineKind::Ambiguous => {
                let reason = "could be a title or coins; give a title a line of its own, or start it with #";
                Err(self.error(line.trim(), reason))
            }
            LineKind::Title => {
                self.title_lines += 1;
                if self.title_lines > MOST_TITLE_LINES {
                    refuse!("there is no coin in the first {MOST_TITLE_LINES} lines of text");
                }
                // An empty cell above a title is not a missing coin.
                self.empty_cell_line = None;
                self.collector.adopt_unit(line, self.line)?;
                Ok(true)
            }
        }
    }

    fn read_coin(&mut self, written: &str) -> Result<(), Refusal> {
        if written.len() > MOST_COIN_BYTES {
            return Err(self.error(written, "is too long to be a coin"));
        }
        if self.has_closed_bracket {
            return Err(self.error(written, &format!("is outside the brackets; {BRACKET_ADVICE}")));
        }
        if self.collector.coins.is_empty() {
            self.indent = self.cell_ends.commas;
        }
        self.check_no_coin_is_missing()?;
        let value = self.parse_coin(written)?;

        let is_second_coin = self.collector.coins.len() == 1;
        if is_second_coin && self.line > self.grouping.last_coin_line() && !self.is_in_brackets() {
            self.second_coin_line = Some(self.line);
        }
        self.grouping.check(&self.collector, self.line, self.gap, written, value.coin)?;
        if value.symbol == Symbol::None && self.collector.coins_have_symbols() && self.gap == Gap::Comma {
            let reason = "has no unit, and could belong to the coin before the comma; write £1.50, or £1, 50p";
            return Err(self.error(written, reason));
        }
        self.collector.push(self.line, written, value)?;
        self.gap = Gap::Nothing;
        self.cell_ends = CellEnds::default();
        Ok(())
    }

    fn parse_coin(&self, written: &str) -> Result<Value, Refusal> {
        let scale = self.collector.default_scale();
        // Few coins have a space in them, so a copy without spaces is made only if the first try fails.
        value::parse(written, scale)
            .or_else(|_| value::parse(&written.replace(is_space, ""), scale))
            .map_err(|error| self.collector.parse_error(self.line, written, error))
    }

    /// Fails if there is an empty cell between the last coin and the one that is about to be read.
    fn check_no_coin_is_missing(&self) -> Result<(), Refusal> {
        if let Some(line) = self.empty_cell_line {
            return Err(self.collector.missing_coin_error(line));
        }
        let CellEnds { commas, tabs } = self.cell_ends;
        let follows_empty_cell = if self.grouping.last_coin_line() == self.line {
            // Tabs beside a comma are only padding.
            commas > 1 || (commas == 0 && tabs > 1)
        } else if self.is_in_brackets() {
            // Inside brackets, the comma between two coins may start a line.
            commas > self.indent + 1
        } else {
            commas > self.indent
        };
        if follows_empty_cell { Err(self.collector.missing_coin_error(self.line)) } else { Ok(()) }
    }

    pub(super) fn finish(mut self) -> Result<Reading, Refusal> {
        if let Some(closer) = self.expected_closers.last() {
            refuse!("the coins end without their closing {closer}");
        }
        let below_first = match self.second_coin_line {
            None => None,
            Some(line) if line == self.grouping.last_coin_line() => Some(BelowFirst::OneLine),
            Some(_) => Some(BelowFirst::ManyLines),
        };
        if self.collector.is_file && below_first == Some(BelowFirst::ManyLines) {
            self.collector.note_a_likely_total(3);
        }
        // A count that comes out right shows that the commas are separators.
        if !self.collector.has_evident_count(below_first) {
            self.grouping.finish(&self.collector, self.has_closed_bracket)?;
        }
        self.collector.finish(below_first)
    }

    fn error(&self, written: &str, reason: &str) -> Refusal {
        self.collector.error(self.line, written, reason)
    }
}

fn closer_of(opener: char) -> Option<char> {
    match opener {
        '[' => Some(']'),
        '(' => Some(')'),
        '{' => Some('}'),
        _ => None,
    }
}
