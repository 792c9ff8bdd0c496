//! The fusc explorer. It has a cursor on one term of the sequence, and four views of that term and its neighbours.
//!
//! An index can have a million digits. Moving to a nearby term is always quick, but working out a term from nothing
//! may not be, so that is a [`Query`], which can run on a worker thread.

mod band;
mod chart;
mod derivation;
mod draw;
mod emblem;
mod equation;
mod exhibit;
mod fractions;
mod query;
mod rows;

use std::time::Duration;

use dashu_int::{IBig, ops::BitTest};
pub(crate) use emblem::{Emblem, NIGHT};
pub(crate) use exhibit::{FuscExhibit, Steering};
use query::{Query, QueryResult};
use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    Link, Note, Screen,
    explorer::{ends, open_challenges, sharing_bindings, view_bindings},
    help_on,
    requests::{Answer, Requests, Ticket},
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

/// At this zoom a bar stands for 32,768 terms, which puts a million on even the narrowest screen.
const MAX_ZOOM: usize = 16;
/// fusc(11) is the 5 between a 3 and a 2, which shows well how the rows are made.
const DEFAULT_INDEX: usize = 11;
/// The number of bars to assume while another view is shown, since only drawing the chart measures it.
const ASSUMED_BARS: usize = 50;
const SPINNER_FRAME: Duration = Duration::from_millis(120);

words! {
    enum View { Rows = "Rows", Chart = "Chart", Derivation = "Derivation", Fractions = "Fractions" }
}

pub(crate) struct FuscScreen {
    cursor: Term,
    view: View,
    /// The chart's zoom. At 0 the bars are labelled, at 1 each is one cell wide, and each further step doubles the
    /// number of terms in a bar.
    zoom: usize,
    /// How many of the chart's bars lie before the cursor's.
    bars_before: usize,
    /// The "go to" field, while it is open.
    prompt: Option<Field>,
    /// The query that a worker thread is running.
    waiting: Option<Ticket>,
    /// Where the last query leads, if it is a jump. While it is awaited, a second jump goes on from there.
    jump_destination: Option<UBig>,
    /// The view as it was last drawn, keyed by `view`, `zoom` and `bars_before`. It is emptied when the cursor moves.
    cached_view: CachedView<(View, usize, usize)>,
}

impl FuscScreen {
    /// Opens the chart at `index` or, with no index, the rows, which show how the sequence is made.
    pub(crate) fn open(index: Option<UBig>, shared: &Shared, ask: &mut Requests) {
        match index {
            Some(index) => Self::open_on(View::Chart, Query::Jump(index), shared, ask),
            None => Self::open_on(View::Rows, Query::Jump(DEFAULT_INDEX.into()), shared, ask),
        }
    }

    /// Opens the tree of fractions at `top/bottom`.
    pub(crate) fn open_tree([top, bottom]: [u64; 2], shared: &Shared, ask: &mut Requests) {
        Self::open_on(View::Fractions, Query::Find(format!("{top}/{bottom}")), shared, ask);
    }

    fn open_on(view: View, query: Query, shared: &Shared, ask: &mut Requests) {
        let mut screen = Self {
            cursor: Term::at(UBig::ZERO),
            view,
            zoom: 0,
            bars_before: 0,
            prompt: None,
            waiting: None,
            jump_destination: None,
            cached_view: CachedView::default(),
        };
        screen.start_query(query, shared, ask);
        ask.open(screen);
    }

    /// Runs a quick query at once, and sends a slow one to a worker thread. Either replaces a query that is awaited.
    fn start_query(&mut self, query: Query, shared: &Shared, ask: &mut Requests) {
        self.waiting = None;
        self.jump_destination = match &query {
            Query::Jump(index) => Some(index.clone()),
            _ => None,
        };
        if query.is_quick() {
            self.finish_query(query.run(), shared, ask);
        } else {
            self.waiting = Some(ask.work(|| query.run()));
        }
    }

    fn finish_query(&mut self, result: QueryResult, shared: &Shared, ask: &mut Requests) {
        match result {
            QueryResult::Term(term) => {
                self.prompt = None;
                self.move_to(term, shared, ask);
            }
            QueryResult::Page(page) => ask.open(page),
            QueryResult::Refused(why) => match &mut self.prompt {
                Some(prompt) => prompt.fault = Some(why.to_string()),
                None => ask.notify(why.to_string()),
            },
        }
    }

    fn submit_prompt(&mut self, shared: &Shared, ask: &mut Requests) {
        if self.waiting.is_none() {
            let typed = self.prompt.as_ref().map_or("", Field::text);
            self.start_query(Query::Find(typed.into()), shared, ask);
        }
    }

    /// Moves the cursor. The chart stays still while the cursor is on it, follows it off an edge, and centres on it
    /// after a far jump.
    fn move_to(&mut self, term: Term, shared: &Shared, ask: &mut Requests) {
        if !check_index_limit(&term.index, ask) {
            return;
        }
        let bars = if self.view == View::Chart { shared.measures.columns.max(1) } else { ASSUMED_BARS };
        let generations = chart::generations_per_bar(self.zoom);
        let old_bar = IBig::from(&self.cursor.index >> generations);
        let new_bar = IBig::from(&term.index >> generations);
        self.bars_before = match isize::try_from(new_bar - old_bar) {
            Ok(moved) if moved.unsigned_abs() <= bars => self.bars_before.min(bars - 1).saturating_add_signed(moved),
            _ => bars / 2,
        };
        self.cursor = term;
        self.cached_view = CachedView::default();
    }

    /// Moves to a term that was found from the cursor, and gives up any query that is awaited.
    fn step_to(&mut self, term: Term, shared: &Shared, ask: &mut Requests) {
        self.waiting = None;
        self.move_to(term, shared, ask);
    }

    /// How many terms one press of Left or Right moves by.
    fn stride(&self) -> i32 {
        if self.view == View::Chart { 1 << chart::generations_per_bar(self.zoom) } else { 1 }
    }

    /// Moves by a screenful, and keeps the cursor at the same place on the screen.
    fn page(&mut self, direction: i32, shared: &Shared, ask: &mut Requests) {
        let bars_before = self.bars_before;
        let distance = (direction * self.stride()).saturating_mul(shared.measures.columns as i32);
        self.step_to(self.cursor.offset(distance), shared, ask);
        self.bars_before = bars_before;
    }

    fn zoom_out_by(&mut self, steps: isize, shared: &Shared) {
        self.zoom = self.zoom.saturating_add_signed(steps).min(MAX_ZOOM);
        self.bars_before = shared.measures.columns / 2;
    }

    /// The index that `action` jumps to, if it is a jump and has somewhere to go.
    fn jump_target(&self, action: Action) -> Option<UBig> {
        let index = match &self.jump_destination {
            Some(destination) if self.waiting.is_some() => destination,
            _ => &self.cursor.index,
        };
        match action {
            Action::Home => Some(UBig::ZERO),
            // From the last term of a row, End goes on to the last term of the next.
            Action::End => Some((UBig::ONE << (index + 1u8).bit_len()) - 1u8),
            Action::NextPower => Some(UBig::ONE << index.bit_len()),
            Action::PreviousPower if *index > UBig::ONE => Some(UBig::ONE << row_of(&(index - 1u8))),
            Action::NextRecord => record::onwards_from(&(index + 1u8)).next(),
            Action::PreviousRecord => record::before(index),
            _ => None,
        }
    }

    /// The query for the command line that prints the terms in the current view.
    fn command_query(&self, shared: &Shared) -> Query {
        let index = self.cursor.index.clone();
        match self.view {
            View::Chart => {
                let generations = chart::generations_per_bar(self.zoom);
                let bars = shared.measures.columns.max(1);
                let bars_before = self.bars_before.min(bars - 1) as i32;
                let first_bar = self.cursor.ancestor(generations).offset(-bars_before);
                let after = format!(" --count {} --bfile", bars << generations);
                Query::Command { before: "list --from ", number: first_bar.index << generations, after }
            }
            View::Derivation => Query::Command { before: "at ", number: index, after: String::new() },
            View::Rows => {
                let row = row_of(&index);
                Query::Command { before: "list --from 2^", number: row.into(), after: format!(" --count 2^{row}+1") }
            }
            View::Fractions => Query::Command { before: "list --from ", number: index, after: " --count 2".into() },
        }
    }
}

/// The row of Stern's triangle, or the level of the tree of fractions, that an index is in. Index 0 counts as row 0.
fn row_of(index: &UBig) -> usize {
    index.bit_len().saturating_sub(1)
}

/// Returns whether `index` is within the limit. If it is not, the user is told so.
fn check_index_limit(index: &UBig, ask: &mut Requests) -> bool {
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
        let up_and_down = if self.view == View::Chart {
            Binding::new([Action::Up, Action::Down], "zoom", "zoom in or out; + and - do the same")
                .also([Action::ZoomIn, Action::ZoomOut])
        } else {
            Binding::new([Action::Up, Action::Down], "level", "up to the parent, n/2, or down to the child, 2n")
        };
        let mut bindings =
            vec![Binding::new([Action::Left, Action::Right], "move", "the term before or after"), up_and_down];
        bindings.extend(view_bindings("go to a place like 10^25+1, or a fraction like 3/7"));
        bindings.extend([
            Binding::new([Action::PreviousRecord, Action::NextRecord], "record", "the record before or after"),
            Binding::new([Action::PreviousPower, Action::NextPower], "power of 2", "the power of two before or after"),
            Binding::new([Action::Digit(0), Action::Digit(1)], "", "append that bit: the left or right child"),
            Binding::new([Action::PageUp, Action::PageDown], "", "a screen back or on"),
            Binding::new([Action::Home, Action::End], "", "term 0, or the end of the row"),
        ]);
        bindings.extend(sharing_bindings());
        if self.waiting.is_some() {
            bindings.push(Binding::new([Action::Cancel], "cancel", "stop waiting").pinned());
        }
        bindings
    }

    fn link(&self, _: &Shared) -> Option<Link> {
        // This is asked for at every key, and a long index is slow to write out.
        query::is_short(&self.cursor.index).then(|| Link::to(&format!("fusc --from {}", self.cursor.index)))
    }

    fn help(&self) -> Note {
        help_on("fusc")
    }

    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, _: &Shared) {
        draw::draw(self, areas, buf, ui);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        match action {
            Action::Challenge => open_challenges("fusc", shared, ask),
            Action::GoTo => {
                self.prompt = Some(Field::new("", 2 * MOST_INDEX_DIGITS));
                self.waiting = None;
            }
            Action::Cancel => {
                self.prompt = None;
                self.waiting = None;
            }
            Action::Choose => self.submit_prompt(shared, ask),
            Action::NextView | Action::PreviousView => self.view = cycled(View::ALL, &self.view, action.step()),
            Action::Left => self.step_to(self.cursor.offset(-self.stride()), shared, ask),
            Action::Right => self.step_to(self.cursor.offset(self.stride()), shared, ask),
            Action::PageUp => self.page(-1, shared, ask),
            Action::PageDown => self.page(1, shared, ask),
            Action::Up | Action::Down if self.view == View::Chart => self.zoom_out_by(action.step(), shared),
            Action::ZoomIn => self.zoom_out_by(-1, shared),
            Action::ZoomOut => self.zoom_out_by(1, shared),
            Action::Up => self.step_to(self.cursor.parent(), shared, ask),
            // The left child of 0 is 0 again, so from there Down goes to 1.
            Action::Down if self.cursor.index.is_zero() => self.step_to(self.cursor.next(), shared, ask),
            Action::Down => self.step_to(self.cursor.child(false), shared, ask),
            Action::Digit(bit) => self.step_to(self.cursor.child(bit == 1), shared, ask),
            Action::Whole => self.start_query(Query::InFull(self.cursor.clone()), shared, ask),
            Action::Command => self.start_query(self.command_query(shared), shared, ask),
            _ => {
                if let Some(index) = self.jump_target(action)
                    && check_index_limit(&index, ask)
                {
                    self.start_query(Query::Jump(index), shared, ask);
                }
            }
        }
    }

    fn click(&mut self, target: Target, shared: &Shared, ask: &mut Requests) {
        match target {
            Target::View(index) => self.view = View::ALL.get(index).copied().unwrap_or(self.view),
            Target::Relative { up, down, along } => {
                let mut term = self.cursor.ancestor(up);
                for _ in 0..down {
                    term = term.child(false);
                }
                self.step_to(term.offset(along), shared, ask);
            }
            _ => {}
        }
    }

    fn field(&mut self) -> Option<&mut Field> {
        self.prompt.as_mut()
    }

    fn is_typing(&self) -> bool {
        self.prompt.is_some()
    }

    fn on_edit(&mut self) {
        // The answer that is awaited would be for text that is no longer in the field.
        if self.prompt.is_some() {
            self.waiting = None;
        }
    }

    fn awaits(&self) -> Option<Ticket> {
        self.waiting
    }

    fn receive(&mut self, answer: Answer, shared: &Shared, ask: &mut Requests) {
        self.waiting = None;
        if let Ok(result) = answer.downcast::<QueryResult>() {
            self.finish_query(*result, shared, ask);
        }
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        self.waiting.is_some().then(|| now + SPINNER_FRAME)
    }
}
