//! The stepping-number explorer. It has a cursor on one number in a range, and four views of it.
//!
//! A range can hold far too many numbers to list, so the cursor is an offset into it, and each view works out only the
//! numbers that it shows.

mod counts;
mod cursor;
mod draw;
mod emblem;
mod exhibit;
mod list;
mod pages;
mod staircase;
mod tree;

pub(crate) use emblem::{Emblem, GROUND};
pub(crate) use exhibit::SteppingExhibit;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    Link, Note, Screen,
    explorer::{command_page, open_challenges, sharing_bindings, view_bindings},
    help_on,
    requests::Requests,
    shared::Shared,
};
use crate::{
    math::{
        UBig, number,
        stepping::{Base, MOST_DIGITS, MOST_RANK_DIGITS, Numeral, Range, Rule, Stepping},
    },
    text::{Refusal, cycled, refuse, words},
    ui::{
        Ui,
        drawn::Target,
        field::Field,
        keys::{Action, Binding},
    },
};

const MAX_TYPED_BYTES: usize = 4 * MOST_DIGITS;

words! {
    enum View { List = "List", Tree = "Tree", Counts = "Counts", Check = "Check" }
}

words! {
    /// What a prompt asks for. Each word is the prompt's label.
    enum PromptKind { From = "From", To = "To", Base = "Base", GoTo = "Go to", Check = "Check" }
}

pub(crate) struct SteppingScreen {
    range: Range,
    view: View,
    /// The cursor's position in the range, counted from 0.
    offset: UBig,
    /// The number at the cursor, or `None` if the range is empty.
    marked: Option<Numeral>,
    /// In the List view, how many rows lie above the cursor's.
    rows_above: usize,
    /// In the Tree view, how many of the marked number's digits lead to the marked branch.
    depth: usize,
    /// In the Counts view, the length whose row is marked. The range need not have any number of this length.
    length: usize,
    /// In the Check view, the number that was typed to be checked in place of the marked one.
    checked: Option<Numeral>,
    prompt: Option<(PromptKind, Field)>,
}

impl Default for SteppingScreen {
    fn default() -> Self {
        let (low, high) = Base::DECIMAL.three_digits();
        Self::new(Range::new(Stepping::new(Rule::Step, Base::DECIMAL), low, high))
    }
}

impl SteppingScreen {
    pub(crate) fn new(range: Range) -> Self {
        let mut screen = Self {
            range,
            view: View::List,
            offset: UBig::ZERO,
            marked: None,
            rows_above: 0,
            depth: 1,
            length: 1,
            checked: None,
            prompt: None,
        };
        screen.set_cursor(UBig::ZERO);
        screen
    }

    fn base(&self) -> Base {
        self.range.numbers.base
    }

    fn rule(&self) -> Rule {
        self.range.numbers.rule
    }

    /// The number that the Check view is about.
    fn number_to_check(&self) -> Option<&Numeral> {
        self.checked.as_ref().or(self.marked.as_ref())
    }

    /// Replaces the range, and keeps the cursor as near as it can be to the value that it was on.
    ///
    /// `low` and `high` are in the current base, and are converted to the new one.
    fn change_range(&mut self, rule: Rule, base: Base, low: &Numeral, high: &Numeral) -> Result<(), Refusal> {
        let in_new_base = |number: &Numeral| base.write(&self.base().value(number));
        let low = in_new_base(low);
        let high = in_new_base(high);
        if low.len().max(high.len()) > MOST_DIGITS {
            refuse!("in base {base} a bound would pass the limit of 1,000 digits");
        }
        // A cursor at the start of the range stays at the start, whatever its value was.
        let old_value = if self.offset.is_zero() { None } else { self.marked.as_ref().map(in_new_base) };

        self.range = Range::new(Stepping::new(rule, base), low, high);
        let offset = match &old_value {
            Some(value) => self.range.offset_of(value.min(&self.range.high)),
            None => UBig::ZERO,
        };
        self.set_cursor(offset);
        // The list shows as many rows above the cursor as it has room for.
        self.rows_above = usize::MAX;
        Ok(())
    }

    fn next_rule(&mut self, ask: &mut Requests) {
        let rule = cycled(Rule::ALL, &self.rule(), 1);
        let low = self.range.low.clone();
        let high = self.range.high.clone();
        // Changing the range forgets the typed number, but here it is to be checked against the new rule.
        let checked = self.checked.take();
        if let Err(why) = self.change_range(rule, self.base(), &low, &high) {
            ask.notify(why.to_string());
        }
        self.checked = checked;
    }

    fn open_prompt(&mut self, kind: PromptKind, text: impl Into<String>) {
        self.prompt = Some((kind, Field::new(text, MAX_TYPED_BYTES)));
    }

    /// Acts on what was typed. If it is refused, the prompt stays open and says why.
    fn submit_prompt(&mut self, kind: PromptKind, mut field: Field, shared: &Shared) {
        if let Err(why) = self.apply_typed(kind, field.text(), shared) {
            field.fault = Some(why.to_string());
            self.prompt = Some((kind, field));
        }
    }

    fn apply_typed(&mut self, kind: PromptKind, text: &str, shared: &Shared) -> Result<(), Refusal> {
        let rule = self.rule();
        let base = self.base();
        let low = self.range.low.clone();
        let high = self.range.high.clone();
        match kind {
            PromptKind::From => self.change_range(rule, base, &base.parse(text)?, &high)?,
            PromptKind::To => self.change_range(rule, base, &low, &base.parse(text)?)?,
            PromptKind::Base => self.change_range(rule, text.parse()?, &low, &high)?,
            PromptKind::Check => self.checked = Some(base.parse(text)?),
            PromptKind::GoTo => {
                let offset = self.parse_destination(text, shared)?;
                self.move_to(offset, shared);
            }
        }
        Ok(())
    }

    /// The offset that a "go to" names: `#20` is the 20th number, and a value is the first number at or after it.
    fn parse_destination(&self, text: &str, shared: &Shared) -> Result<UBig, Refusal> {
        if let Some(ordinal) = text.trim().strip_prefix('#') {
            let ordinal = number::decimal(ordinal, MOST_RANK_DIGITS)?;
            if ordinal.is_zero() || ordinal > self.range.count {
                refuse!("the numbers in this range run from #1 to its count");
            }
            return Ok(ordinal - 1u8);
        }
        let offset = self.range.offset_of(&self.base().parse(text)?);
        if offset == self.range.count {
            let key = shared.settings.keys.key(Action::To);
            refuse!("the range has none at or after that; {key} raises its end");
        }
        Ok(offset)
    }

    /// Opens the Check prompt, with the digit that was pressed already typed in it.
    fn start_typing_a_number(&mut self, digit: Action) {
        self.open_prompt(PromptKind::Check, "");
        if let Some(field) = self.field() {
            field.press(digit.key());
        }
        self.on_edit();
    }
}

impl Screen for SteppingScreen {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        if let Some((kind, _)) = self.prompt {
            return Field::bindings(if kind == PromptKind::GoTo { "go" } else { "done" });
        }
        let left_right = |label, detail| Binding::new([Action::Left, Action::Right], label, detail);
        let up_down = |label, detail| Binding::new([Action::Up, Action::Down], label, detail);
        let mut bindings = match self.view {
            View::List => {
                vec![Binding::new([Action::Left, Action::Right, Action::Up, Action::Down], "move", "mark a number")]
            }
            View::Tree => {
                vec![left_right("digit", "along the marked number"), up_down("branch", "the branch above or below")]
            }
            View::Counts => vec![up_down("length", "mark a length"), left_right("", "the number before or after")],
            View::Check => vec![
                Binding::new([Action::Choose], "type", "type a number to check").also(Action::digits()),
                left_right("", "the number before or after"),
            ],
        };
        bindings.extend(view_bindings("the first at or after a value, or #20 for the 20th"));
        bindings.extend([
            Binding::new([Action::From, Action::To], "bounds", "change where the range runs from, or to"),
            Binding::new([Action::Rule], "rule", "the next rule: step, up, down, straight"),
            Binding::new([Action::Base], "base", "change the base: how many different digits there are, from 2 to 36"),
            Binding::new([Action::PageUp, Action::PageDown], "", "a screen back or on"),
            Binding::new([Action::Home, Action::End], "", "the first or last in the range"),
        ]);
        bindings.extend(sharing_bindings());
        bindings
    }

    fn link(&self, _: &Shared) -> Option<Link> {
        let Range { low, high, .. } = &self.range;
        Some(Link::to(&format!("stepping --from {low} --to {high} --rule {} --base {}", self.rule(), self.base())))
    }

    fn help(&self) -> Note {
        help_on("stepping")
    }

    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, _: &Shared) {
        draw::draw(self, areas, buf, ui);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        // Every action closes the prompt, so Cancel has nothing more to do.
        let prompt = self.prompt.take();
        match action {
            Action::Cancel => {}
            Action::Choose => match prompt {
                Some((kind, field)) => self.submit_prompt(kind, field, shared),
                None => self.open_prompt(PromptKind::Check, ""),
            },
            Action::Digit(_) => self.start_typing_a_number(action),
            Action::From => self.open_prompt(PromptKind::From, self.range.low.to_string()),
            Action::To => self.open_prompt(PromptKind::To, self.range.high.to_string()),
            Action::Base => self.open_prompt(PromptKind::Base, self.base().to_string()),
            Action::GoTo => self.open_prompt(PromptKind::GoTo, ""),
            Action::Rule => self.next_rule(ask),
            Action::NextView | Action::PreviousView => self.view = cycled(View::ALL, &self.view, action.step()),
            Action::Home => self.move_to(UBig::ZERO, shared),
            Action::End => self.move_to(self.range.count.clone(), shared),
            Action::Challenge => open_challenges("stepping", shared, ask),
            Action::Whole => ask.open(pages::in_full(self)),
            Action::Command => ask.open(command_page(pages::command(self))),
            _ => self.move_by_key(action, shared),
        }
    }

    fn click(&mut self, target: Target, shared: &Shared, _: &mut Requests) {
        match target {
            Target::View(index) => self.view = View::ALL.get(index).copied().unwrap_or(self.view),
            Target::Row(length) => self.mark_length(length, shared),
            Target::Relative { along, .. } => self.move_by(along as isize, shared),
            Target::Branch { kept, digits } => self.mark_branch(kept, &digits, shared),
            _ => {}
        }
    }

    fn field(&mut self) -> Option<&mut Field> {
        self.prompt.as_mut().map(|(_, field)| field)
    }

    fn is_typing(&self) -> bool {
        self.prompt.is_some()
    }

    /// A number is checked as it is typed.
    fn on_edit(&mut self) {
        let base = self.base();
        let Some((PromptKind::Check, field)) = &mut self.prompt else { return };
        if field.fault.is_some() || field.text().trim().is_empty() {
            return;
        }
        match base.parse(field.text()) {
            Ok(number) => self.checked = Some(number),
            Err(why) => field.fault = Some(why.to_string()),
        }
    }
}
