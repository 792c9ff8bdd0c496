//! A question that the author of a course wrote, and that no solver can judge.

use unicode_normalization::UnicodeNormalization;

use crate::text::{Refusal, grouped, joined, one_of, printable, quoted, refuse};

pub(crate) const MOST_ANSWER_CHARS: usize = 1000;
const MOST_CHOICES: usize = 8;

#[derive(Clone, Default)]
pub(crate) struct OwnQuestion {
    /// The answers that are right. If there are none, any answer is taken, and is kept for the teacher.
    pub(super) accepted: Vec<String>,
    /// These are offered in place of typing, if there are any.
    pub(crate) choices: Vec<String>,
}

impl OwnQuestion {
    /// Whether the answer is kept for the teacher, instead of being right or wrong.
    pub(crate) fn is_written(&self) -> bool {
        self.accepted.is_empty()
    }

    pub(super) fn check_choices(&self) -> Result<(), Refusal> {
        if self.choices.len() == 1 || self.choices.len() > MOST_CHOICES {
            refuse!("give from 2 to {MOST_CHOICES} choices");
        }
        for (index, choice) in self.choices.iter().enumerate() {
            if find(choice, &self.choices[..index]).is_some() {
                refuse!("{} is among the choices twice", quoted(choice));
            }
        }
        Ok(())
    }

    pub(super) fn check_answers(&self) -> Result<(), Refusal> {
        let is_offered = |answer: &String| find(answer, &self.choices).is_some();
        match self.accepted.first() {
            Some(first) if !self.choices.is_empty() && !self.accepted.iter().any(is_offered) => {
                refuse!("{} is not one of the choices", quoted(first))
            }
            _ => Ok(()),
        }
    }

    /// The right answers that a learner could give.
    pub(crate) fn right_answers(&self) -> Vec<&String> {
        if self.choices.is_empty() {
            self.accepted.iter().collect()
        } else {
            self.choices.iter().filter(|choice| self.accepts(choice)).collect()
        }
    }

    /// Each choice after its letter: `a) yes`.
    pub(crate) fn lettered_choices(&self) -> Vec<String> {
        ('a'..).zip(&self.choices).map(|(letter, choice)| format!("{letter}) {choice}")).collect()
    }

    /// What to do, in one sentence.
    pub(crate) fn instruction(&self) -> &'static str {
        if !self.choices.is_empty() {
            "Choose one."
        } else if self.is_written() {
            "Write your answer. It is kept for your teacher."
        } else if self.wants_a_number() {
            "Type a number."
        } else {
            "Type your answer."
        }
    }

    fn wants_a_number(&self) -> bool {
        !self.is_written() && self.accepted.iter().all(|answer| as_number(&comparable(answer)).is_some())
    }

    /// Whether `typed` is one of the choices or of the right answers.
    pub(crate) fn expects(&self, typed: &str) -> bool {
        find(typed, &self.choices).is_some() || self.accepts(typed)
    }

    pub(super) fn accepts(&self, answer: &str) -> bool {
        find(answer, &self.accepted).is_some()
    }

    /// Returns the answer that `typed` gives, safe to show. What could not be an answer is refused.
    pub(super) fn read(&self, typed: &str) -> Result<String, Refusal> {
        let typed = joined(typed.split_whitespace(), " ");
        if !self.choices.is_empty() {
            return self.read_choice(&typed);
        }
        if self.wants_a_number() && as_number(&comparable(&typed)).is_none() {
            refuse!("type a number, in digits and with nothing after it");
        }
        if typed.is_empty() {
            refuse!("type your answer first");
        }
        if typed.chars().count() > MOST_ANSWER_CHARS {
            refuse!("the limit for an answer is {} characters", grouped(MOST_ANSWER_CHARS));
        }
        Ok(printable(&typed))
    }

    fn read_choice(&self, typed: &str) -> Result<String, Refusal> {
        let by_letter = || {
            let letter: char = comparable(typed).trim_end_matches(')').parse().ok()?;
            ('a'..).zip(&self.choices).find(|&(own, _)| own == letter).map(|(_, choice)| choice)
        };
        match find(typed, &self.choices).or_else(by_letter) {
            Some(choice) => Ok(choice.clone()),
            None => refuse!("choose {}", one_of(&self.choices)),
        }
    }
}

fn find<'a>(answer: &str, among: &'a [String]) -> Option<&'a String> {
    let meaning = |text: &str| {
        let text = comparable(text);
        as_number(&text).unwrap_or_else(|| as_list(&text))
    };
    let wanted = meaning(answer);
    among.iter().find(|other| meaning(other) == wanted)
}

/// An answer without what does not change its meaning: its capitals, its closing stop, and the keyboard it came from.
fn comparable(answer: &str) -> String {
    let text: String = answer.chars().map(narrowed).nfc().collect();
    let text = text.to_lowercase().replace(['−', '–'], "-").replace('’', "'");
    let text = joined(text.split('/').map(str::trim), "/");
    match text.trim_end_matches(['.', '!']) {
        "" => text,
        without_stop => without_stop.into(),
    }
}

/// One spelling for every way to part the items of a list, so that `2 7 9` and `2, 7 and 9` are the same.
fn as_list(text: &str) -> String {
    joined(text.split([',', ';', ' ']).filter(|item| !item.is_empty() && *item != "and"), " ")
}

/// Chinese and Japanese keyboards type wide forms of the ASCII characters.
fn narrowed(character: char) -> char {
    match character {
        '！'..='～' => std::iter::once(character).nfkc().next().unwrap_or(character),
        _ => character,
    }
}

/// One spelling for every way to write a decimal number, so that `1,000`, `+1000` and `1000.0` are the same.
fn as_number(text: &str) -> Option<String> {
    let is_digits = |text: &str| text.chars().all(|c| c.is_ascii_digit());
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    // A comma only ever stands before three digits. So `4,8,12` is a list, and not a number.
    let has_whole_groups = whole.split([',', ' ']).skip(1).all(|group| group.len() == 3);
    let whole = whole.replace([',', ' '], "");
    let has_digits = !whole.is_empty() || !fraction.is_empty();
    if !has_digits || !has_whole_groups || !is_digits(&whole) || !is_digits(fraction) {
        return None;
    }
    let size = format!("{}.{}", whole.trim_start_matches('0'), fraction.trim_end_matches('0'));
    let is_negative = text.starts_with('-') && size != ".";
    Some(if is_negative { format!("-{size}") } else { size })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `Err` holds the reason for a refusal.
    fn verdict(accepted: &[&str], choices: &[&str], typed: &str) -> Result<bool, String> {
        let owned = |texts: &[&str]| texts.iter().map(|text| text.to_string()).collect();
        let question = OwnQuestion { accepted: owned(accepted), choices: owned(choices) };
        question.read(typed).map(|answer| question.accepts(&answer)).map_err(|why| why.to_string())
    }

    #[test]
    fn a_number_is_right_however_it_is_written() {
        for (answer, typed) in
            [("4", " 04 "), ("4", "4."), ("1000", "1,000"), ("0.5", ".50"), ("-3", "−3"), ("0", "-0"), ("12", "１２")]
        {
            assert_eq!(verdict(&[answer], &[], typed), Ok(true), "{typed}");
        }
        for (answer, typed) in [("4", "40"), ("4", "-4"), ("4", "0.4"), ("100", "1")] {
            assert_eq!(verdict(&[answer], &[], typed), Ok(false), "{typed}");
        }
        for typed in ["four", "4 tokens", "2+2", "4,0", "", "-", "."] {
            assert!(verdict(&["4"], &[], typed).unwrap_err().starts_with("type a number"), "{typed}");
        }
    }

    #[test]
    fn a_word_is_right_in_any_letter_case_and_either_form_of_its_accents() {
        assert_eq!(verdict(&["misère", "poison"], &[], "MISE\u{300}RE."), Ok(true));
        assert_eq!(verdict(&["misère", "poison"], &[], "normal"), Ok(false));
        for typed in ["4,8,12", "4 8 12", "4, 8 and 12"] {
            assert_eq!(verdict(&["4, 8, 12"], &[], typed), Ok(true), "{typed}");
        }
        assert_eq!(verdict(&["2/7"], &[], "2 / 7"), Ok(true));
        assert_eq!(verdict(&["4, 8, 12"], &[], "4812"), Ok(false));
    }

    #[test]
    fn a_choice_is_named_by_its_text_or_else_by_its_letter() {
        assert_eq!(verdict(&["no"], &["yes", "no"], "B"), Ok(true));
        assert_eq!(verdict(&["no"], &["yes", "no"], "Yes"), Ok(false));
        assert_eq!(verdict(&["a"], &["b", "a"], "a"), Ok(true));
        assert_eq!(verdict(&["no"], &["yes", "no"], "c"), Err("choose yes or no".into()));
    }
}
