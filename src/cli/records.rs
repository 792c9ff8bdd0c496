//! `arcade export` and `arcade review`, which write and read the record of a game.

use std::path::Path;

use serde_json::json;

use super::out_file::{Document, OutFlag};
use crate::{
    app::Start,
    play::{
        opponent::best_moves,
        record::{self, MOST_RECORD_BYTES},
        review::{Slip, judge},
        round::Round,
    },
    rules::{Outcome, Position, Seat},
    script::{Done, Failure, Output, read_text, warn},
    store::Store,
    text::{capitalised, counted, one_of, printable_path},
};

/// A comment on a slip names at most this many of the better moves.
const MAX_BETTER_MOVES: usize = 4;

pub(super) fn export(mut store: Store, out_flag: &OutFlag, out: &mut Output) -> Done {
    let record = store.data.last_record();
    store.data.take_problems().iter().for_each(warn);
    let Some(record) = record else {
        return Err(Failure::Impossible("no game has been played yet".into()));
    };
    let document = Document::text_or_json(out, || record.trim_end().into(), || json!({ "record": record }));
    out_flag.deliver(document, &[], &store, out)
}

pub(super) fn read(path: &Path) -> Result<Round, Failure> {
    let text = read_text(path, MOST_RECORD_BYTES)?;
    let file_name = printable_path(path);
    let record = record::read(&text).map_err(|why| Failure::Input(format!("{file_name}, {why}")))?;
    for note in &record.notes {
        warn(format!("{file_name}, {note}"));
    }
    Ok(record.round)
}

pub(super) fn review_screen(round: Round) -> Result<Start, Failure> {
    if round.history.at() == 0 {
        return Err(Failure::Impossible("the record has no move to review".into()));
    }
    Ok(Start::Review(Box::new(round)))
}

pub(super) fn print_review(round: &Round, out: &mut Output) -> Done {
    let start = round.history.start();
    let mut lines = vec![format!("{}. {}. {}", start.title(), start.layout(), start.rules())];
    lines.push(result_with_best_play(round));

    // These are the numbers of the moves that changed the result.
    let mut slips = Vec::new();
    for (index, ((game, chosen), judgement)) in round.history.played().zip(judge(&round.history)).enumerate() {
        let number = index + 1;
        let mut line = format!("{number}. {}.", round.describe_move((game, chosen)));
        if let Some(slip) = judgement.slip() {
            line += &format!(" {}", describe_slip(slip, game));
        }
        lines.push(line);
        if judgement.changed_the_result() {
            slips.push(number);
        }
    }
    lines.push(summary(round, slips.len()));

    let winner = round.game().outcome().map(|outcome| match outcome {
        Outcome::Won(Seat::First) => "first",
        Outcome::Won(Seat::Second) => "second",
        Outcome::Drawn => "draw",
    });
    out.answer(lines.join("\n"), || json!({ "winner": winner, "slips": slips }))
}

fn result_with_best_play(round: &Round) -> String {
    let value = round.history.start().value();
    if value == 0 {
        return "With best play it is a draw.".into();
    }
    let winner = if value > 0 { Seat::First } else { Seat::Second };
    format!("With best play {} wins.", round.name(winner))
}

/// `game` is the position in which the slip was made.
fn describe_slip(slip: Slip, game: &Position) -> String {
    let better = one_of(best_moves(game).into_iter().take(MAX_BETTER_MOVES).map(|best| game.doing(best)));
    match slip {
        Slip::ThrewAwayWin => format!("A slip: {better} would have won."),
        Slip::ThrewAwayTie => format!("A slip: {better} would have drawn."),
        Slip::Cost(cost) => format!("{} was better by {}.", capitalised(&better), game.margin(cost)),
    }
}

fn summary(round: &Round, slip_count: usize) -> String {
    let result =
        if round.is_over() { round.status() } else { format!("Unfinished, with {}", round.game().remaining()) };
    let slips = if slip_count == 0 { "no slips".into() } else { counted(slip_count, "slip") };
    format!("{result}; {slips}.")
}
