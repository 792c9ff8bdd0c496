//! Coins one after another, with any separators between them.

use super::{
    Coin, Reading,
    purse::{Below, MOST_COINS, Purse},
    title::{self, Line},
    value::{self, Scale, Sign, separates, sign_of},
};
use crate::text::{Refusal, joined, quoted, refuse};

const LONGEST_WORD: usize = 64;
const MOST_TITLE_LINES: usize = 100;
const DEEPEST_BRACKETS: usize = 4;
/// A word is read only with this much in view after its start, so that a unit after a space is seen with it.
const LOOKAHEAD: usize = 4 * title::LONGEST;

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

/// The marks that end a cell, since the last coin or the start of the line.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct CellEnds {
    commas: usize,
    tabs: usize,
}

/// The coins that bare commas have joined to the last, itself included.
#[derive(Default)]
struct Run {
    coins: usize,
    /// The digits in each coin after the first, while they are all alike.
    group_digits: Option<usize>,
    line: usize,
}

#[derive(Default)]
struct Brackets {
    /// Those that have yet to come.
    closers: Vec<char>,
    have_closed: bool,
}

pub(super) struct List<'a> {
    purse: Purse<'a>,
    line: usize,
    in_comment: bool,
    title_lines: usize,
    brackets: Brackets,
    gap: Gap,
    cell_ends: CellEnds,
    /// The empty cells before the first coin, which every line may have.
    indent: usize,
    /// The line of an empty cell, which is a hole if a coin comes after it.
    empty_line: Option<usize>,
    /// The line of the second coin, if the first has a line to itself.
    second_line: Option<usize>,
    run: Run,
    runs: usize,
    /// The first run that reads as one number, and is refused if commas are not what separates the coins.
    doubt: Option<Refusal>,
}

fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\u{a0}' | '\u{202f}' | '\u{2009}')
}

fn is_bracket(c: char) -> bool {
    matches!(c, '[' | ']' | '(' | ')' | '{' | '}')
}

fn first_word(text: &str) -> &str {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    &text[..text[digits..].find(|c| separates(c) || is_bracket(c)).map_or(text.len(), |end| digits + end)]
}

/// The coin that starts `text`, with its sign if that is written apart from it: `£ 3`, `50 p`, `2 €`.
fn first_coin(text: &str) -> &str {
    let word = first_word(text);
    let after = text[word.len()..].trim_start_matches(is_space);
    let starts_with_sign = after.starts_with(|c| sign_of(c).is_some());
    let is_split = if word.ends_with(|c: char| c.is_ascii_digit()) {
        // In `£1 £ 2` the second sign is the next coin's.
        starts_with_sign && first_word(after).chars().count() == 1 && value::sign_in(word) == Sign::None
    } else {
        word.ends_with(['£', '$', '€']) && !word.contains(|c: char| c.is_ascii_digit())
    };
    if is_split { &text[..text.len() - after.len() + first_word(after).len()] } else { word }
}

impl<'a> List<'a> {
    pub(super) fn new(purse: Purse<'a>) -> Self {
        Self {
            purse,
            line: 1,
            in_comment: false,
            title_lines: 0,
            brackets: Brackets::default(),
            gap: Gap::Nothing,
            cell_ends: CellEnds::default(),
            indent: 0,
            empty_line: None,
            second_line: None,
            run: Run::default(),
            runs: 0,
            doubt: None,
        }
    }

    /// Reads what it safely can of `text`, and returns how many bytes that was.
    pub(super) fn scan(&mut self, text: &str, more: bool) -> Result<usize, Refusal> {
        let mut rest = text;
        while rest.len() > if more { LOOKAHEAD } else { 0 } {
            let Some(next) = rest.chars().next() else { break };
            let used = if let used @ 1.. = self.plain_coins(rest.as_bytes()) {
                used
            } else if next == '\n' {
                self.line += 1;
                (self.in_comment, self.gap, self.cell_ends) = (false, Gap::Wide, CellEnds::default());
                if rest.starts_with("\n\"\"\n") {
                    self.empty_line.get_or_insert(self.line);
                }
                1
            } else if self.in_comment || next == '#' || (self.purse.is_file && rest.starts_with(title::FENCE)) {
                if let Some(error) = title::cell_error(rest).filter(|_| !self.in_comment) {
                    return Err(self.fault(error, "is a spreadsheet's error, where a coin should be"));
                }
                self.in_comment = true;
                rest.find('\n').unwrap_or(rest.len())
            } else if separates(next) {
                self.separator(next);
                next.len_utf8()
            } else if self.purse.coins.is_empty() && self.purse.is_file && !next.is_ascii_digit() && self.title(rest)? {
                self.in_comment = true;
                0
            } else if is_bracket(next) {
                self.bracket(rest, next)?;
                1
            } else {
                self.coin(first_coin(rest))?
            };
            rest = &rest[used..];
        }
        Ok(text.len() - rest.len())
    }

    /// The short way through the usual long file: bare numbers, each followed by one line feed or space.
    /// It stops at anything that could be in doubt, and returns how many bytes it has read.
    fn plain_coins(&mut self, text: &[u8]) -> usize {
        let is_ready = matches!(self.gap, Gap::Wide | Gap::Space)
            && self.run.coins == 1
            && self.cell_ends == CellEnds::default()
            && !(self.in_comment || self.brackets.have_closed || self.empty_line.is_some())
            && self.purse.takes_plain_numbers();
        let mut used = 0;
        while is_ready && self.purse.coins.len() < MOST_COINS && used + LOOKAHEAD < text.len() {
            let (word, mut digits, mut coin) = (&text[used..used + 10], 0, 0);
            while digits < 8 && word[digits].is_ascii_digit() {
                (coin, digits) = (10 * coin + Coin::from(word[digits] - b'0'), digits + 1);
            }
            let (gap, has_no_unit) = (word[digits], word[digits + 1].is_ascii_digit());
            if digits == 0 || (word[0] == b'0' && digits > 1) || !matches!(gap, b'\n' | b' ') || !has_no_unit {
                break;
            }
            self.purse.coins.push(coin);
            (self.runs, self.run.line) = (self.runs + 1, self.line);
            self.line += usize::from(gap == b'\n');
            self.gap = if gap == b'\n' { Gap::Wide } else { Gap::Space };
            used += digits + 1;
        }
        used
    }

    fn separator(&mut self, mark: char) {
        self.cell_ends.commas += usize::from(matches!(mark, ',' | ';'));
        self.cell_ends.tabs += usize::from(mark == '\t');
        self.gap = match (self.gap, mark) {
            (Gap::Nothing, ',') => Gap::Comma,
            (Gap::Nothing, ' ') => Gap::Space,
            (Gap::Nothing, _) if is_space(mark) => Gap::NoBreakSpace,
            _ => Gap::Wide,
        };
    }

    /// Brackets may only hold the whole list: accounts write a debt as `(5)`.
    fn bracket(&mut self, text: &str, bracket: char) -> Result<(), Refusal> {
        let Brackets { closers, have_closed } = &mut self.brackets;
        let may_open = self.purse.coins.is_empty() && closers.len() < DEEPEST_BRACKETS;
        match bracket {
            '[' if may_open => closers.push(']'),
            '(' if may_open => closers.push(')'),
            '{' if may_open => closers.push('}'),
            _ if closers.pop() == Some(bracket) => *have_closed = true,
            _ => {
                let written = &text[..=first_word(&text[1..]).len()];
                return Err(self
                    .fault(written, "has a stray bracket; put one pair round all the coins, and write a debt as -5"));
            }
        }
        Ok(())
    }

    /// Whether the line that starts `text` is a title. One that may be a mistyped coin is not.
    fn title(&mut self, text: &str) -> Result<bool, Refusal> {
        let line = text.split(['\n', '#']).next().unwrap_or_default();
        match title::judge(line, self.title_lines > 0) {
            _ if !self.brackets.closers.is_empty() => return Ok(false),
            Line::Coins => return Ok(false),
            Line::Doubtful => {
                let reason = "could be a title or coins; give a title a line of its own, or start it with #";
                return Err(self.fault(line.trim(), reason));
            }
            Line::Title => (self.title_lines, self.empty_line) = (self.title_lines + 1, None),
        }
        if self.title_lines > MOST_TITLE_LINES {
            refuse!("there is no coin in the first {MOST_TITLE_LINES} lines of text");
        }
        self.purse.adopt_unit(line, self.line)?;
        Ok(true)
    }

    /// Reads one coin, and returns its length.
    fn coin(&mut self, written: &str) -> Result<usize, Refusal> {
        if written.len() > LONGEST_WORD {
            return Err(self.fault(written, "is too long to be a coin"));
        }
        if self.brackets.have_closed {
            return Err(self
                .fault(written, "is outside the brackets; put one pair round all the coins, and write a debt as -5"));
        }
        self.check_holes()?;
        let scale = self.purse.scale();
        let parsed = value::parse(written, scale).or_else(|_| value::parse(&written.replace(is_space, ""), scale));
        let (coin, sign) = parsed.map_err(|flaw| self.purse.flawed(self.line, written, flaw))?;
        if self.purse.coins.len() == 1 && self.line > self.run.line && self.brackets.closers.is_empty() {
            self.second_line = Some(self.line);
        }
        self.check_grouping(written, coin)?;
        if sign == Sign::None && self.purse.have_signs() && self.gap == Gap::Comma {
            let reason = "has no unit, and could belong to the coin before the comma; write £1.50, or £1, 50p";
            return Err(self.fault(written, reason));
        }
        self.purse.push(self.line, written, (coin, sign))?;
        (self.gap, self.cell_ends) = (Gap::Nothing, CellEnds::default());
        Ok(written.len())
    }

    fn check_holes(&mut self) -> Result<(), Refusal> {
        let CellEnds { commas, tabs } = self.cell_ends;
        if self.purse.coins.is_empty() {
            self.indent = commas;
        }
        let is_hole = if self.run.line == self.line {
            commas > 1 || (commas == 0 && tabs > 1)
        } else {
            commas > self.indent + usize::from(!self.brackets.closers.is_empty())
        };
        self.empty_line.or(is_hole.then_some(self.line)).map_or(Ok(()), |line| Err(self.purse.hole(line)))
    }

    /// Watches for one number written with thousands separators or a decimal comma.
    fn check_grouping(&mut self, written: &str, coin: Coin) -> Result<(), Refusal> {
        let digits = written.bytes().take_while(u8::is_ascii_digit).count();
        let (is_padded, are_bare) = (digits > 1 && written.starts_with('0'), !self.purse.have_signs());
        if let Some(before) = self.purse.coins.last().map(|&before| self.as_written(before)) {
            let is_grouped = match self.gap {
                Gap::Comma => is_padded,
                Gap::Space => is_padded && digits == 3,
                Gap::NoBreakSpace => digits == 3 && are_bare && before.abs() < 1000,
                Gap::Nothing | Gap::Wide => false,
            };
            if is_grouped {
                let whole = format!("{before}{}{written}", if self.gap == Gap::Comma { "," } else { " " });
                return Err(self.grouping_fault(self.line, &whole));
            }
        }
        if self.gap == Gap::Comma && !self.purse.coins.is_empty() {
            let alike = self.run.coins == 1 || self.run.group_digits == Some(digits);
            self.run.group_digits = (alike && coin >= 0 && are_bare).then_some(digits);
            self.run.coins += 1;
        } else {
            self.close_run();
            self.runs += 1;
            self.run = Run { coins: 1, group_digits: None, line: self.line };
        }
        Ok(())
    }

    /// The whole number that a coin began with.
    fn as_written(&self, coin: Coin) -> Coin {
        if self.purse.scale() == Scale::Whole { coin / 100 } else { coin }
    }

    fn close_run(&mut self) {
        let Some(digits) = self.run.group_digits else { return };
        let run = &self.purse.coins[self.purse.coins.len() - self.run.coins..];
        let is_thousands = digits == 3 && run.len() <= 4 && (1..1000).contains(&self.as_written(run[0]).abs());
        if self.doubt.is_none() && (is_thousands || (digits <= 2 && run.len() == 2)) {
            let written = joined(run.iter().map(|&coin| self.as_written(coin)), ",");
            self.doubt = Some(self.grouping_fault(self.run.line, &written));
        }
    }

    pub(super) fn finish(mut self) -> Result<Reading, Refusal> {
        if let Some(closer) = self.brackets.closers.last() {
            refuse!("the coins end without their closing {closer}");
        }
        self.close_run();
        let below = self.second_line.map(|line| if line == self.run.line { Below::OneLine } else { Below::ManyLines });
        // With nothing but bare commas, they must separate: 10,20 and 99,102,103 are lists, though 1,500 may not be.
        let may_be_one =
            self.run.coins == 2 && (self.run.group_digits == Some(3) || self.purse.scale() == Scale::Whole);
        let only_commas = self.runs == 1 && (!may_be_one || self.brackets.have_closed);
        match self.doubt {
            // A count that comes out right shows that the commas separate.
            Some(doubt) if !only_commas && !self.purse.is_counted(below) => Err(doubt),
            _ => self.purse.finish(below),
        }
    }

    fn grouping_fault(&self, line: usize, written: &str) -> Refusal {
        let advice = "write one like 1000 or £1.50, or put a comma and a space between coins";
        Refusal::new(format!("{}{} could be one coin or several; {advice}", self.purse.place(line), quoted(written)))
    }

    fn fault(&self, written: &str, reason: &str) -> Refusal {
        self.purse.fault(self.line, written, reason)
    }
}
