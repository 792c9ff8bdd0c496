//! The order in which the built-in lessons are suggested.
//!
//! The path moves between chapters, so that no game goes on for long. It keeps each chapter's own order, and no lesson
//! comes before one whose words or ideas it uses.

/// Each entry is a run of lessons from one chapter.
const RUNS: &[&[&str]] = &[
    &["first-win", "fours", "after-you"],
    &["behind", "greed"],
    &["fives", "poison", "twenty-one"],
    &["corner", "safe-squares"],
    &["race", "parity", "gaps"],
    &["places"],
    &["stairs", "stepping-tree"],
    &["mirror"],
    &["split", "daisy"],
    &["equal-arms", "two-rows"],
    &["one-two-three", "bundles", "pairs"],
    &["odd-line", "debts"],
    &["last-square", "the-choice"],
    &["the-cap", "lost-starts"],
    &["binary"],
    &["fusc-rows", "fusc-rules", "fusc-tree"],
    &["queen-gaps", "golden", "queen-challenge"],
    &["golden-rectangle", "euclid-challenge"],
    &["peaks", "long-line", "coins-challenge"],
    &["lone-tokens", "marienbad"],
    &["smallest-group", "fibonacci-challenge"],
    &["counting", "stepping-challenge"],
    &["stealing", "chomp-challenge"],
    &["fusc-fractions", "fusc-peaks", "fusc-challenge"],
    &["labels", "sums"],
    &["row-labels", "kayles-challenge"],
    &["misere-sums", "nim-challenge"],
    &["two-tables", "disguise", "pair-the-tables", "medley-challenge"],
];

/// The id of every built-in lesson, in the order of the path.
pub(super) fn ids() -> impl Iterator<Item = &'static str> {
    RUNS.iter().copied().flatten().copied()
}
