//! `arcade stepping list`, `count`, `nth`, `rank` and `check`.

use serde_json::json;

use super::args::{Bounds, SteppingCommand};
use crate::{
    math::{
        UBig, number,
        stepping::{Base, MOST_DIGITS, Range, Rule, Stepping},
    },
    script::{Done, Failure, Meter, Output, argument},
};

/// Each bound comes with the name of its argument.
pub(super) fn range(
    rule: Rule,
    base: Base,
    low: (&str, Option<String>),
    high: (&str, Option<String>),
) -> Result<Range, Failure> {
    let bound = |(name, text): (&str, Option<String>), default| {
        text.map_or(Ok(default), |text| argument(name, &text, |text| base.parse(text)))
    };
    let (default_low, default_high) = base.three_digits();
    Ok(Range::new(Stepping::new(rule, base), bound(low, default_low)?, bound(high, default_high)?))
}

pub(super) fn run(command: SteppingCommand, rule: Rule, base: Base, out: &mut Output) -> Done {
    let between = |Bounds { low, high }| range(rule, base, ("LO", low), ("HI", high));
    let numbers = || Stepping::new(rule, base);
    match command {
        SteppingCommand::List(bounds) => {
            let range = between(bounds)?;
            out.numbers(Meter::for_list(u64::try_from(&range.count).ok()).counting(range.onwards(&UBig::ZERO)))
        }
        SteppingCommand::Count(bounds) => {
            let count = between(bounds)?.count.to_string();
            out.answer(&count, || json!({ "count": count }))
        }
        SteppingCommand::Nth { rank } => {
            match numbers().nth(&argument("K", &rank, |text| number::decimal(text, MOST_DIGITS))?) {
                Some(number) => out.answer(&number, || json!({ "number": number.to_string() })),
                None if rule == Rule::Step => {
                    Err(Failure::Input("K is too large: the limit for a result is 1,000 digits".into()))
                }
                None => {
                    let last = numbers().onwards(&UBig::ZERO).count() - 1;
                    Err(Failure::Impossible(format!(
                        "there is no such number: under the rule {rule} in base {base}, the last K is {last}"
                    )))
                }
            }
        }
        SteppingCommand::Rank { number } => {
            let (numbers, number) = (numbers(), argument("N", &number, |text| base.parse(text))?);
            if let Some(fault) = numbers.fault(&number) {
                return Err(Failure::Impossible(format!("N is not a stepping number: {fault}")));
            }
            let rank = numbers.rank(&number).to_string();
            out.answer(&rank, || json!({ "rank": rank }))
        }
        SteppingCommand::Check { number } => {
            let fault = numbers().fault(&argument("N", &number, |text| base.parse(text))?);
            out.answer(
                fault.as_ref().map_or("yes".into(), |fault| format!("no: {fault}")),
                || json!({ "stepping": fault.is_none() }),
            )?;
            fault.map_or(Ok(()), |_| Err(Failure::Status(1)))
        }
    }
}
