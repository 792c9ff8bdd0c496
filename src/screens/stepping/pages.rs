//! The text that the stepping-number explorer offers for copying: a command line, and its numbers in full.

use super::{SteppingScreen, View};
use crate::{math::UBig, screens::page::Page};

/// The command line that prints what the current view shows.
pub(super) fn command(screen: &SteppingScreen) -> String {
    let range = &screen.range;
    let request = match screen.view {
        View::List => list_range(screen),
        View::Tree => list_branch(screen).unwrap_or_else(|| list_range(screen)),
        View::Counts if screen.length == 1 => "count 0 10-1".into(),
        View::Counts => format!("count 10^{} 10^{}-1", screen.length - 1, screen.length),
        View::Check => format!("check {}", screen.number_to_check().unwrap_or(&range.low)),
    };
    format!("arcade stepping {request} --rule {} --base {}", screen.rule(), screen.base())
}

fn list_range(screen: &SteppingScreen) -> String {
    format!("list {} {}", screen.range.low, screen.range.high)
}

fn list_branch(screen: &SteppingScreen) -> Option<String> {
    let offsets = screen.branch_offsets()?;
    let first = screen.range.onwards(&offsets.start).next()?;
    let last = screen.range.onwards(&(offsets.end - 1u8)).next()?;
    Some(format!("list {first} {last}"))
}

/// A page with the numbers that the view may have had to shorten.
pub(super) fn in_full(screen: &SteppingScreen) -> Page {
    let range = &screen.range;
    let mut numbers = Vec::new();
    if screen.view == View::Counts {
        let count: UBig = range.numbers.by_last_digit(screen.length).iter().sum();
        numbers.push(("How many of this length", count.to_string()));
    }
    let shown = if screen.view == View::Check { screen.number_to_check() } else { screen.marked.as_ref() };
    if let Some(number) = shown {
        numbers.push(("The number", number.to_string()));
    }
    if screen.marked.is_some() {
        numbers.push(("Its place in the range", (&screen.offset + 1u8).to_string()));
    }
    numbers.push(("How many in the range", range.count.to_string()));
    numbers.push(("From", range.low.to_string()));
    numbers.push(("To", range.high.to_string()));
    Page::whole(numbers)
}
