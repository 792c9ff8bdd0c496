//! The fusc visualizer: four views of one cursor.

mod chart;
mod derivation;
mod draw;
mod emblem;
mod exhibit;
mod fractions;
mod query;
mod rows;

use std::time::Duration;

use dashu_int::ops::BitTest;
pub(crate) use emblem::{Emblem, NIGHT};
pub(crate) use exhibit::{FuscExhibit, Steering};
use query::{Found, Query};
use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    Answer, Note, Screen, Ticket,
    explorer::{challenge, ends, sharing_bindings, view_bindings},
    help_on,
    requests::Requests,
    shared::Shared,
};
use crate::{
    math::{
        UBig,
        fusc::{MOST_INDEX_DIGITS, Term, record},
    },
    text::{cycled, words},
    ui::{
        Ui,
        cached_view::CachedView,
        drawn::Target,
        field::Field,
        keys::{Action, Binding},
    },
};

/// 32,768 terms a column puts a million on even the narrowest screen.
const FURTHEST_ZOOM: usize = 16;
/// The 5 between a 3 and a 2.
const FIRST_SHOWN: usize = 11;
const USUAL_BARS: usize = 50;
pub(crate) const SPINNER_FRAME: Duration = Duration::from_millis(120);

words! {
    pub(crate) enum View { Rows = "Rows", Chart = "Chart", Derivation = "Derivation", Fractions = "Fractions" }
}

pub(crate) struct FuscScreen {
    pub(crate) term: Term,
    pub(crate) view: View,
    /// 0 for labelled bars, 1 for a term a column, and then twice as many terms at each step.
    pub(crate) zoom: usize,
    /// How many of the chart's bars lie before the cursor's.
    pub(crate) bars_before: usize,
    pub(crate) prompt: Option<Field>,
    pub(crate) waiting: Option<Ticket>,
    /// Where the jump that is awaited leads, so that a second jump goes on from there.
    bound_for: Option<UBig>,
    /// The term as last drawn, by view, zoom and bars before.
    picture: CachedView<(View, usize, usize)>,
}

impl FuscScreen {
    /// With no index it opens on the rule that makes the rows, at a term that shows it.
    pub(crate) fn open(index: Option<UBig>, shared: &Shared, ask: &mut Requests) {
        let view = if index.is_some() { View::Chart } else { View::Rows };
        Self::open_on(view, Query::Jump(index.unwrap_or(FIRST_SHOWN.into())), shared, ask);
    }

    pub(crate) fn open_tree([top, bottom]: [u64; 2], shared: &Shared, ask: &mut Requests) {
        Self::open_on(View::Fractions, Query::Find(format!("{top}/{bottom}")), shared, ask);
    }

    fn open_on(view: View, query: Query, shared: &Shared, ask: &mut Requests) {
        let mut fusc = Self {
            term: Term::at(UBig::ZERO),
            view,
            zoom: 0,
            bars_before: 0,
            prompt: None,
            waiting: None,
            bound_for: None,
            picture: CachedView::default(),
        };
        fusc.start(query, shared, ask);
        ask.open(fusc);
    }

    /// Each of the chart's bars stands for two to this power of terms.
    pub(crate) fn generations(&self) -> usize {
        self.zoom.saturating_sub(1)
    }

    fn start(&mut self, query: Query, shared: &Shared, ask: &mut Requests) {
        self.waiting = None;
        self.bound_for = if let Query::Jump(index) = &query { Some(index.clone()) } else { None };
        if query.is_quick() {
            self.accept(query.run(), shared, ask);
        } else {
            self.waiting = Some(ask.work(|| query.run()));
        }
    }

    fn accept(&mut self, answer: Found, shared: &Shared, ask: &mut Requests) {
        match (answer, &mut self.prompt) {
            (Found::Term(term), _) => {
                self.prompt = None;
                self.go(term, shared, ask);
            }
            (Found::Page(page), _) => ask.open(page),
            (Found::Refused(why), Some(prompt)) => prompt.fault = Some(why.to_string()),
            (Found::Refused(why), None) => ask.notify(why.to_string()),
        }
    }

    /// The chart stays still while the cursor is on it, follows it off an edge, and centres on a far jump.
    fn go(&mut self, term: Term, shared: &Shared, ask: &mut Requests) {
        if !allows(&term.index, ask) {
            return;
        }
        // Only the chart knows how many bars it holds.
        let bars = if self.view == View::Chart { shared.measures.columns.max(1) } else { USUAL_BARS };
        let [from, to] = [&self.term, &term].map(|term| dashu_int::IBig::from(&term.index >> self.generations()));
        let moved = isize::try_from(to - from).ok().filter(|moved| moved.unsigned_abs() <= bars);
        self.bars_before = moved.map_or(bars / 2, |moved| self.bars_before.min(bars - 1).saturating_add_signed(moved));
        (self.term, self.picture) = (term, CachedView::default());
    }

    fn walk(&mut self, up: usize, down: usize, along: i32, shared: &Shared, ask: &mut Requests) {
        self.waiting = None;
        let term = match (up, down) {
            (0, 0) => self.term.offset(along),
            _ => (0..down).fold(self.term.ancestor(up), |term, _| term.child(false)).offset(along),
        };
        self.go(term, shared, ask);
    }

    fn zoom(&mut self, step: isize, shared: &Shared) {
        self.zoom = self.zoom.saturating_add_signed(step).min(FURTHEST_ZOOM);
        self.bars_before = shared.measures.columns / 2;
    }

    fn jump_target(&self, action: Action) -> Option<UBig> {
        let index = self.waiting.and(self.bound_for.as_ref()).unwrap_or(&self.term.index);
        match action {
            Action::Home => Some(UBig::ZERO),
            Action::End => Some((UBig::ONE << (index + 1u8).bit_len()) - 1u8),
            Action::NextPower => Some(UBig::ONE << index.bit_len()),
            Action::PreviousPower => (*index > UBig::ONE).then(|| UBig::ONE << ((index - 1u8).bit_len() - 1)),
            Action::NextRecord => record::onwards_from(&(index + 1u8)).next(),
            Action::PreviousRecord => record::before(index),
            _ => None,
        }
    }

    fn command(&self, shared: &Shared) -> Query {
        let (index, generations) = (self.term.index.clone(), self.generations());
        match self.view {
            View::Chart => {
                let bars = shared.measures.columns.max(1);
                let first = self.term.ancestor(generations).offset(-(self.bars_before.min(bars - 1) as i32)).index
                    << generations;
                Query::Command("list --from ", first, format!(" --count {} --bfile", bars << generations))
            }
            View::Derivation => Query::Command("at ", index, String::new()),
            View::Rows => {
                let row = index.bit_len().saturating_sub(1);
                Query::Command("list --from 2^", row.into(), format!(" --count 2^{row}+1"))
            }
            View::Fractions => Query::Command("list --from ", index, " --count 2".into()),
        }
    }
}

/// Whether `index` is within the limit. If it is not, a notice says so.
fn allows(index: &UBig, ask: &mut Requests) -> bool {
    let fits = ends::head(index).length <= MOST_INDEX_DIGITS;
    if !fits {
        ask.notify("The limit for an index is 1,000,000 digits.".into());
    }
    fits
}

impl Screen for FuscScreen {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        if self.prompt.is_some() {
            return Field::bindings("go");
        }
        let mut bindings = vec![Binding::new([Action::Left, Action::Right], "move", "the term before or after")];
        bindings.push(match self.view {
            View::Chart => Binding::new([Action::Up, Action::Down], "zoom", "zoom in or out; + and - do the same")
                .also([Action::ZoomIn, Action::ZoomOut]),
            _ => Binding::new([Action::Up, Action::Down], "level", "up to the parent, n/2, or down to the child, 2n"),
        });
        bindings.extend(view_bindings("go to a place like 10^25+1, or a fraction like 3/7"));
        bindings.extend([
            Binding::new([Action::PreviousRecord, Action::NextRecord], "record", "the record before or after"),
            Binding::new([Action::PreviousPower, Action::NextPower], "power of 2", "the power of two before or after"),
            Binding::new([Action::Digit(0), Action::Digit(1)], "", "append that bit: the left or right child"),
            Binding::new([Action::PageUp, Action::PageDown], "", "a screen back or on"),
            Binding::new([Action::Home, Action::End], "", "term 0, or the end of the row"),
        ]);
        bindings.extend(sharing_bindings());
        bindings.extend(self.waiting.map(|_| Binding::new([Action::Cancel], "cancel", "stop waiting").pinned()));
        bindings
    }

    fn help(&self) -> Note {
        help_on("fusc")
    }

    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, _: &Shared) {
        draw::draw(self, areas, buf, ui);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        let is_chart = self.view == View::Chart;
        let stride = (action.step() as i32) << if is_chart { self.generations() } else { 0 };
        match action {
            Action::Challenge => challenge("fusc", shared, ask),
            Action::GoTo => (self.prompt, self.waiting) = (Some(Field::new("", 2 * MOST_INDEX_DIGITS)), None),
            Action::Cancel => (self.prompt, self.waiting) = (None, None),
            Action::Choose if self.waiting.is_some() => {}
            Action::Choose => self.start(Query::Find(self.prompt.as_ref().map_or("", Field::text).into()), shared, ask),
            Action::NextView | Action::PreviousView => self.view = cycled(View::ALL, &self.view, action.step()),
            Action::Left | Action::Right => self.walk(0, 0, stride, shared, ask),
            Action::PageUp | Action::PageDown => {
                let bars_before = self.bars_before;
                self.walk(0, 0, stride.saturating_mul(shared.measures.columns as i32), shared, ask);
                self.bars_before = bars_before;
            }
            Action::Up | Action::Down if is_chart => self.zoom(action.step(), shared),
            Action::ZoomIn => self.zoom(-1, shared),
            Action::ZoomOut => self.zoom(1, shared),
            Action::Up => self.walk(1, 0, 0, shared, ask),
            Action::Down => self.walk(0, 1, self.term.index.is_zero().into(), shared, ask),
            Action::Digit(bit) => self.walk(0, 1, bit.into(), shared, ask),
            Action::Whole => self.start(Query::Whole(self.term.clone()), shared, ask),
            Action::Command => self.start(self.command(shared), shared, ask),
            _ => {
                if let Some(index) = self.jump_target(action).filter(|index| allows(index, ask)) {
                    self.start(Query::Jump(index), shared, ask);
                }
            }
        }
    }

    fn click(&mut self, target: Target, shared: &Shared, ask: &mut Requests) {
        match target {
            Target::View(view) => self.view = View::ALL.get(view).copied().unwrap_or(self.view),
            Target::Relative { up, down, along } => self.walk(up, down, along, shared, ask),
            _ => {}
        }
    }

    fn field(&mut self) -> Option<&mut Field> {
        self.prompt.as_mut()
    }

    fn is_typing(&self) -> bool {
        self.prompt.is_some()
    }

    fn edited(&mut self) {
        self.waiting.take_if(|_| self.prompt.is_some());
    }

    fn awaits(&self) -> Option<Ticket> {
        self.waiting
    }

    fn receive(&mut self, answer: Answer, shared: &Shared, ask: &mut Requests) {
        self.waiting = None;
        if let Ok(found) = answer.downcast() {
            self.accept(*found, shared, ask);
        }
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        self.waiting.map(|_| now + SPINNER_FRAME)
    }
}
