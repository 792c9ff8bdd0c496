//! The stepping-number browser: four views of one cursor, over a list that is never made.

mod counts;
mod draw;
mod emblem;
mod exhibit;
mod staircase;
mod tree;

use dashu_int::IBig;
pub(crate) use emblem::{Emblem, GROUND};
pub(crate) use exhibit::SteppingExhibit;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    Note, Screen,
    explorer::{open_challenges, sharing_bindings, view_bindings},
    help_on,
    page::Page,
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

const LONGEST_ENTRY: usize = 4 * MOST_DIGITS;

words! {
    pub(crate) enum View { List = "List", Tree = "Tree", Counts = "Counts", Check = "Check" }
}

words! {
    pub(crate) enum Entry { From = "From", To = "To", Base = "Base", GoTo = "Go to", Check = "Check" }
}

pub(crate) struct SteppingScreen {
    pub(crate) range: Range,
    pub(crate) view: View,
    /// The cursor: a place in the range, and the number there unless the range is empty.
    pub(crate) offset: UBig,
    pub(crate) marked: Option<Numeral>,
    /// How many of the list's rows lie above the cursor's.
    pub(crate) rows_above: usize,
    /// How many of the marked number's digits lead to the tree's marked branch.
    pub(crate) depth: usize,
    /// The marked row of the counts, which may lie outside the range.
    pub(crate) length: usize,
    /// What the Check view was given, in place of the marked number.
    pub(crate) checked: Option<Numeral>,
    pub(crate) prompt: Option<(Entry, Field)>,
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
        screen.mark(UBig::ZERO);
        screen
    }

    pub(crate) fn base(&self) -> Base {
        self.range.numbers.base
    }

    fn mark(&mut self, offset: UBig) {
        self.offset = offset.min(self.range.count.clone().max(UBig::ONE) - 1u8);
        self.marked = self.range.onwards(&self.offset).next();
        self.length = self.marked.as_ref().unwrap_or(&self.range.low).len();
        (self.depth, self.checked) = (self.depth.min(self.length), None);
    }

    /// The list stays still while the cursor is on it, and follows it off an edge.
    fn go(&mut self, offset: impl Into<IBig>, shared: &Shared) {
        let (columns, rows) = (shared.measures.columns.max(1), shared.measures.rows.max(1));
        let from = IBig::from(&self.offset / columns);
        self.mark(offset.into().try_into().unwrap_or(UBig::ZERO));
        let moved = (IBig::from(&self.offset / columns) - from).clamp(-IBig::from(rows), rows.into());
        self.rows_above = self.rows_above.min(rows - 1).saturating_add_signed(moved.try_into().unwrap_or(0));
    }

    fn step(&mut self, distance: isize, shared: &Shared) {
        self.go(IBig::from(self.offset.clone()) + distance, shared);
    }

    /// Changes the range, and keeps the cursor as near as it can be to the value that it was on.
    fn change(&mut self, rule: Rule, base: Base, low: &Numeral, high: &Numeral) -> Result<(), Refusal> {
        let convert = |number: &Numeral| base.write(&self.base().value(number));
        let (low, high, marked) =
            (convert(low), convert(high), self.marked.as_ref().filter(|_| !self.offset.is_zero()).map(convert));
        if low.len().max(high.len()) > MOST_DIGITS {
            refuse!("in base {base} a bound would pass the limit of 1,000 digits");
        }
        self.range = Range::new(Stepping::new(rule, base), low, high);
        self.mark(marked.map_or(UBig::ZERO, |marked| self.range.offset_of((&marked).min(&self.range.high))));
        self.rows_above = usize::MAX;
        Ok(())
    }

    fn submit(&mut self, entry: Entry, text: &str, shared: &Shared) -> Result<(), Refusal> {
        let (rule, base, low, high) =
            (self.range.numbers.rule, self.base(), self.range.low.clone(), self.range.high.clone());
        match (entry, text.trim().strip_prefix('#')) {
            (Entry::From, _) => self.change(rule, base, &base.parse(text)?, &high)?,
            (Entry::To, _) => self.change(rule, base, &low, &base.parse(text)?)?,
            (Entry::Base, _) => self.change(rule, text.parse()?, &low, &high)?,
            (Entry::Check, _) => self.checked = Some(base.parse(text)?),
            (Entry::GoTo, Some(rank)) => {
                let rank = number::decimal(rank, MOST_RANK_DIGITS)?;
                if rank.is_zero() || rank > self.range.count {
                    refuse!("the numbers in this range run from #1 to its count");
                }
                self.go(rank - 1u8, shared);
            }
            (Entry::GoTo, None) => {
                let offset = self.range.offset_of(&base.parse(text)?);
                if offset == self.range.count {
                    refuse!(
                        "the range has none at or after that; {} raises its end",
                        shared.settings.keys.key(Action::To)
                    );
                }
                self.go(offset, shared);
            }
        }
        Ok(())
    }

    fn ask(&mut self, entry: Entry, text: impl ToString) {
        self.prompt = Some((entry, Field::new(text.to_string(), LONGEST_ENTRY)));
    }

    fn arrow(&mut self, action: Action, shared: &Shared) {
        let (step, is_vertical) = (action.step(), matches!(action, Action::Up | Action::Down));
        let is_page = matches!(action, Action::PageUp | Action::PageDown);
        let (columns, rows) = (shared.measures.columns as isize, shared.measures.rows as isize);
        match (self.view, &self.marked) {
            (View::Tree, Some(marked)) if is_vertical => {
                let (prefix, length) = (&marked.digits()[..self.depth], marked.len());
                let first = IBig::from(self.range.offset_of_branch(prefix, length));
                self.go(if step < 0 { first - 1 } else { first + self.range.under(prefix, length) }, shared);
            }
            (View::Tree, Some(marked)) => {
                self.depth =
                    self.depth.saturating_add_signed(step * if is_page { 10 } else { 1 }).clamp(1, marked.len())
            }
            (View::Counts, _) if is_vertical || is_page => {
                self.show_length(self.length.saturating_add_signed(step * if is_page { rows } else { 1 }), shared);
            }
            (View::List, _) if is_vertical => self.step(step * columns, shared),
            _ if is_page => self.step(step * columns * rows, shared),
            _ => self.step(step, shared),
        }
    }

    /// Goes to the branch that leaves the marked number after `kept` digits, and goes on with `digits`.
    fn climb(&mut self, kept: usize, digits: &[u8], shared: &Shared) {
        let Some(marked) = self.marked.as_ref().filter(|marked| kept + digits.len() <= marked.len()) else { return };
        let prefix = [&marked.digits()[..kept], digits].concat();
        if !marked.digits().starts_with(&prefix) {
            self.go(self.range.offset_of_branch(&prefix, marked.len()), shared);
        }
        self.depth = prefix.len().clamp(1, self.marked.as_ref().map_or(1, Numeral::len));
    }

    fn show_length(&mut self, length: usize, shared: &Shared) {
        let length = length.clamp(1, MOST_DIGITS);
        if (self.range.low.len()..=self.range.high.len()).contains(&length) {
            self.go(self.range.offset_of_branch(&[u8::from(length > 1)], length), shared);
        }
        self.length = length;
    }

    /// The number that the Check view is about.
    pub(crate) fn under_check(&self) -> Option<&Numeral> {
        self.checked.as_ref().or(self.marked.as_ref())
    }

    fn command(&self) -> String {
        let Range { numbers, low, high, .. } = &self.range;
        let request = match (self.view, &self.marked) {
            (View::Tree, Some(marked)) => {
                let offset = self.range.offset_of_branch(&marked.digits()[..self.depth], marked.len());
                let last = &offset + self.range.under(&marked.digits()[..self.depth], marked.len()) - 1u8;
                let [first, last] =
                    [offset, last].map(|offset| self.range.onwards(&offset).next().unwrap_or(marked.clone()));
                format!("list {first} {last}")
            }
            (View::Counts, _) if self.length == 1 => "count 0 10-1".into(),
            (View::Counts, _) => format!("count 10^{} 10^{}-1", self.length - 1, self.length),
            (View::Check, _) => format!("check {}", self.under_check().unwrap_or(low)),
            _ => format!("list {low} {high}"),
        };
        format!("arcade stepping {request} --rule {} --base {}", numbers.rule, numbers.base)
    }

    fn whole(&self) -> Page {
        let number = if self.view == View::Check { self.under_check() } else { self.marked.as_ref() };
        let marked = number.map(|number| ("The number", number.to_string()));
        let rank = self.marked.as_ref().map(|_| ("Its place in the range", (&self.offset + 1u8).to_string()));
        let of_length = (self.view == View::Counts).then(|| {
            ("How many of this length", self.range.numbers.by_last_digit(self.length).iter().sum::<UBig>().to_string())
        });
        let range = [
            ("How many in the range", self.range.count.to_string()),
            ("From", self.range.low.to_string()),
            ("To", self.range.high.to_string()),
        ];
        Page::whole([of_length, marked, rank].into_iter().flatten().chain(range))
    }
}

impl Screen for SteppingScreen {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        if let Some((entry, _)) = self.prompt {
            return Field::bindings(if matches!(entry, Entry::GoTo) { "go" } else { "done" });
        }
        let across = |label, detail| Binding::new([Action::Left, Action::Right], label, detail);
        let down = |label, detail| Binding::new([Action::Up, Action::Down], label, detail);
        let mut bindings = match self.view {
            View::List => {
                vec![Binding::new([Action::Left, Action::Right, Action::Up, Action::Down], "move", "mark a number")]
            }
            View::Tree => vec![across("digit", "along the marked number"), down("branch", "the branch above or below")],
            View::Counts => vec![down("length", "mark a length"), across("", "the number before or after")],
            View::Check => vec![
                Binding::new([Action::Choose], "type", "type a number to check").also(Action::digits()),
                across("", "the number before or after"),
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

    fn help(&self) -> Note {
        help_on("stepping")
    }

    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, _: &Shared) {
        draw::draw(self, areas, buf, ui);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        match (action, self.prompt.take()) {
            (Action::Choose, Some((entry, mut field))) => {
                field.fault = self.submit(entry, field.text(), shared).err().map(|why| why.to_string());
                self.prompt = field.fault.is_some().then_some((entry, field));
            }
            (Action::Cancel, _) => {}
            (Action::Challenge, _) => open_challenges("stepping", shared, ask),
            (Action::Choose, None) => self.ask(Entry::Check, ""),
            (Action::Digit(_), _) => {
                self.ask(Entry::Check, "");
                self.field().map(|field| field.press(action.key()));
                self.edited();
            }
            (Action::From, _) => self.ask(Entry::From, self.range.low.to_string()),
            (Action::To, _) => self.ask(Entry::To, self.range.high.to_string()),
            (Action::Base, _) => self.ask(Entry::Base, self.base()),
            (Action::GoTo, _) => self.ask(Entry::GoTo, ""),
            (Action::Rule, _) => {
                let (rule, checked) = (cycled(Rule::ALL, &self.range.numbers.rule, 1), self.checked.take());
                let changed = self.change(rule, self.base(), &self.range.low.clone(), &self.range.high.clone());
                changed.unwrap_or_else(|why| ask.notify(why.to_string()));
                self.checked = checked;
            }
            (Action::NextView | Action::PreviousView, _) => self.view = cycled(View::ALL, &self.view, action.step()),
            (Action::Home, _) => self.go(0, shared),
            (Action::End, _) => self.go(self.range.count.clone(), shared),
            (Action::Whole, _) => ask.open(self.whole()),
            (Action::Command, _) => ask.open(Page::command("This prints what the view shows.", self.command())),
            _ => self.arrow(action, shared),
        }
    }

    fn click(&mut self, target: Target, shared: &Shared, _: &mut Requests) {
        match target {
            Target::View(view) => self.view = View::ALL.get(view).copied().unwrap_or(self.view),
            Target::Row(length) => self.show_length(length, shared),
            Target::Relative { along, .. } => self.step(along as isize, shared),
            Target::Branch { kept, digits } => self.climb(kept, &digits, shared),
            _ => {}
        }
    }

    fn field(&mut self) -> Option<&mut Field> {
        self.prompt.as_mut().map(|(_, field)| field)
    }

    fn is_typing(&self) -> bool {
        self.prompt.is_some()
    }

    fn edited(&mut self) {
        let base = self.base();
        if let Some((Entry::Check, field @ Field { fault: None, .. })) = &mut self.prompt
            && !field.text().trim().is_empty()
        {
            field.fault =
                base.parse(field.text()).map(|number| self.checked = Some(number)).err().map(|why| why.to_string());
        }
    }
}
