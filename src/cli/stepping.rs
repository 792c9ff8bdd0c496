//! `arcade stepping list`, `count`, `nth`, `rank` and `check`.

use serde_json::json;

use super::{
    EXIT_FAILURE,
    args::{Bounds, SteppingCommand},
};
use crate::{
    math::{
        UBig, number,
        stepping::{Base, MOST_DIGITS, Numeral, Range, Rule, Stepping},
    },
    script::{Done, Failure, Meter, Output, argument},
};

/// The name of a bound's argument, for error messages, and its text if it was given.
type NamedBound<'a> = (&'a str, Option<String>);

pub(super) fn run(command: SteppingCommand, rule: Rule, base: Base, out: &mut Output) -> Done {
    let range_of = |bounds: Bounds| parse_range(rule, base, ("LO", bounds.low), ("HI", bounds.high));
    match command {
        SteppingCommand::List(bounds) => {
            let range = range_of(bounds)?;
            let meter = Meter::for_list(u64::try_from(&range.count).ok());
            out.numbers(meter.counting(range.onwards(&UBig::ZERO)))
        }
        SteppingCommand::Count(bounds) => {
            let count = range_of(bounds)?.count.to_string();
            out.answer(&count, || json!({ "count": count }))
        }
        SteppingCommand::Nth { rank } => print_nth(&rank, rule, base, out),
        SteppingCommand::Rank { number } => print_rank(&number, rule, base, out),
        SteppingCommand::Check { number } => check(&number, rule, base, out),
    }
}

/// Without bounds, the range is that of the numbers with three digits.
pub(super) fn parse_range(rule: Rule, base: Base, low: NamedBound, high: NamedBound) -> Result<Range, Failure> {
    let (default_low, default_high) = base.three_digits();
    let low = parse_bound(low, base)?.unwrap_or(default_low);
    let high = parse_bound(high, base)?.unwrap_or(default_high);
    Ok(Range::new(Stepping::new(rule, base), low, high))
}

fn parse_bound((name, text): NamedBound, base: Base) -> Result<Option<Numeral>, Failure> {
    text.map(|text| parse_numeral(name, &text, base)).transpose()
}

fn parse_numeral(name: &str, text: &str, base: Base) -> Result<Numeral, Failure> {
    argument(name, text, |text| base.parse(text))
}

fn print_nth(rank: &str, rule: Rule, base: Base, out: &mut Output) -> Done {
    let rank = argument("K", rank, |text| number::decimal(text, MOST_DIGITS))?;
    let numbers = Stepping::new(rule, base);
    if let Some(number) = numbers.nth(&rank) {
        return out.answer(&number, || json!({ "number": number.to_string() }));
    }
    // Only this rule has infinitely many numbers. Under the others, the digits run out.
    if rule == Rule::Step {
        return Err(Failure::Input("K is too large: the limit for a result is 1,000 digits".into()));
    }
    let last_rank = numbers.onwards(&UBig::ZERO).count() - 1;
    Err(Failure::Impossible(format!(
        "there is no such number: under the rule {rule} in base {base}, the last K is {last_rank}"
    )))
}

fn print_rank(number: &str, rule: Rule, base: Base, out: &mut Output) -> Done {
    let number = parse_numeral("N", number, base)?;
    let numbers = Stepping::new(rule, base);
    if let Some(fault) = numbers.fault(&number) {
        return Err(Failure::Impossible(format!("N is not a stepping number: {fault}")));
    }
    let rank = numbers.rank(&number).to_string();
    out.answer(&rank, || json!({ "rank": rank }))
}

fn check(number: &str, rule: Rule, base: Base, out: &mut Output) -> Done {
    let number = parse_numeral("N", number, base)?;
    match Stepping::new(rule, base).fault(&number) {
        None => out.answer("yes", || json!({ "stepping": true })),
        Some(fault) => {
            out.answer(format!("no: {fault}"), || json!({ "stepping": false }))?;
            Err(Failure::Status(EXIT_FAILURE))
        }
    }
}
