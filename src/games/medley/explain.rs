//! Why a medley is won or lost: by the Nim heaps that its tables play like.

use super::position::{Medley, TableMove};
use crate::{
    rules::{Explanation, Playable, heap_to_lower, nim_sum},
    text::{all_of, capitalised},
};

pub(super) fn explain(medley: &Medley) -> Explanation<TableMove, Vec<u64>> {
    let heaps = medley.heaps();
    let sum = nim_sum(&heaps);
    let advice = lowering_move(medley, &heaps);

    let disguise = match &heaps[..] {
        [heap] => format!("The table plays like a Nim heap of {heap}."),
        _ => format!("The tables play like Nim heaps of {}.", all_of(&heaps)),
    };
    let plan = match advice {
        Some(chosen) => {
            let order = format!("{} {}", medley.verb(chosen).present, medley.describe(chosen));
            format!("{}, so that it plays like a heap of {}.", capitalised(&order), heaps[chosen.table] ^ sum)
        }
        None if heaps.len() == 1 => "Any move leaves a larger heap, and the next move can make it 0 again.".into(),
        None if heaps.len() == 2 => "Equal heaps are a mirror, so whoever moves now loses.".into(),
        None => "Their bundles all have partners, so whoever moves now loses.".into(),
    };
    let theory = vec![format!("Here the bundles with no partner add up to {sum}.")];
    let idea = if heaps.len() <= 2 { "disguise" } else { "pair-the-tables" };
    Explanation { advice, reasons: vec![disguise, plan], theory, idea, picture: heaps }
}

/// A winning move that makes a table's heap smaller, as a move of Nim would. Every won position has one.
fn lowering_move(medley: &Medley, heaps: &[u64]) -> Option<TableMove> {
    let table = heap_to_lower(heaps)?;
    let wanted_heap = heaps[table] ^ nim_sum(heaps);
    let own = medley.tables[table].moves_to_grundy(wanted_heap).next()?;
    Some(TableMove { table, own })
}
