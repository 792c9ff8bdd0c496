//! `arcade export` and `arcade review`.

use std::path::Path;

use serde_json::json;

use crate::{
    play::{
        opponent::best_moves,
        record,
        record::MOST_RECORD_BYTES,
        review::{Slip, judge},
        round::Round,
    },
    rules::{Outcome, Seat},
    script::{Done, Failure, Output, read_text, warn},
    store::Store,
    text::{capitalised, counted, one_of, printable},
};

const MOST_NAMED: usize = 4;

pub(super) fn export(mut store: Store, out: &mut Output) -> Done {
    let record = store.data.last_record();
    store.data.take_problems().iter().for_each(warn);
    let record = record.ok_or(Failure::Impossible("no game has been played yet".into()))?;
    out.answer(record.trim_end(), || json!({ "record": record }))
}

pub(super) fn read(path: &Path) -> Result<Round, Failure> {
    let text = read_text(path, MOST_RECORD_BYTES)?;
    record::read(&text).map_err(|why| Failure::Input(format!("{}, {why}", printable(&path.display().to_string()))))
}

pub(super) fn review(round: &Round, out: &mut Output) -> Done {
    let (start, judged) = (round.history.start(), judge(&round.history));
    let at_the_start = match start.value() {
        0 => "With best play it is a draw.".into(),
        value => format!("With best play {} wins.", round.name(if value > 0 { Seat::First } else { Seat::Second })),
    };
    let mut lines = vec![format!("{}. {}. {}", start.kind().title, start.layout(), start.rules()), at_the_start];
    for ((number, played @ (game, _)), judged) in (1..).zip(round.history.played()).zip(&judged) {
        let better = || one_of(best_moves(game).into_iter().take(MOST_NAMED).map(|best| game.doing(best)));
        let comment = match judged.slip() {
            None => String::new(),
            Some(Slip::ThrewAwayWin) => format!(" A slip: {} would have won.", better()),
            Some(Slip::ThrewAwayTie) => format!(" A slip: {} would have drawn.", better()),
            Some(Slip::Cost(cost)) => format!(" {} was better by {}.", capitalised(&better()), game.margin(cost)),
        };
        lines.push(format!("{number}. {}.{comment}", round.told(played)));
    }
    let slips: Vec<usize> =
        (1..).zip(&judged).filter(|(_, judged)| judged.changed_the_result()).map(|(number, _)| number).collect();
    let result =
        if round.is_over() { round.status() } else { format!("Unfinished, with {}", round.game().remaining()) };
    lines.push(format!(
        "{result}; {}.",
        if slips.is_empty() { "no slips".into() } else { counted(slips.len(), "slip") }
    ));
    let winner = round.game().outcome().map(|outcome| match outcome {
        Outcome::Won(Seat::First) => "first",
        Outcome::Won(Seat::Second) => "second",
        Outcome::Drawn => "draw",
    });
    out.answer(lines.join("\n"), || json!({ "winner": winner, "slips": slips }))
}
