//! How each lesson tells a learner to recognise a position that is safe to leave.

use serde_json::Value;

use super::invent;

const GOLDEN_RATIO: f64 = 1.618;
/// The labels of rows of 0 to 7 pins.
const ROW_LABELS: [u64; 8] = [0, 1, 2, 3, 1, 4, 3, 2];
/// The labels of heaps from 0, when a move takes 1, 3 or 4. They then repeat.
const LABELS_WITH_A_GAP: [u64; 7] = [0, 1, 0, 1, 2, 3, 2];
const FIBONACCI: [u64; 9] = [55, 34, 21, 13, 8, 5, 3, 2, 1];

pub(super) fn test_taught_by(lesson: &str) -> fn(&Value) -> bool {
    match lesson {
        "first-win" => |nim| matches!(numbers(nim, "heaps")[..], [0 | 4]),
        "fours" | "after-you" | "fives" | "poison" | "twenty-one" | "race" => is_whole_groups,
        "parity" => |nim| numbers(nim, "heaps")[0].is_multiple_of(2),
        "gaps" => |nim| matches!(numbers(nim, "heaps")[0] % 7, 0 | 2),
        "mirror" => |nim| is_a_mirror(numbers(nim, "heaps")),
        "bundles" | "pairs" | "binary" => |nim| are_bundles_paired(&numbers(nim, "heaps")),
        "lone-tokens" => |nim| is_an_odd_number_of_ones(&numbers(nim, "heaps")),
        "marienbad" | "sums" | "misere-sums" | "nim-challenge" => are_labels_safe,

        "corner" => |queen| matches!(square(queen), [0, 0] | [1, 2]),
        "safe-squares" => |queen| matches!(square(queen), [0, 0] | [1, 2] | [3, 5] | [4, 7]),
        "queen-gaps" | "queen-challenge" => is_a_listed_pair,
        "golden" => starts_with_its_gap_times_the_golden_ratio,

        "split" | "daisy" => |kayles| kayles["ring"] == true || is_a_mirror(numbers(kayles, "rows")),
        "row-labels" => |kayles| are_bundles_paired(&row_labels(kayles)),
        "kayles-challenge" => is_a_mirror_or_has_paired_labels,

        "equal-arms" => |chomp| has_equal_arms(&numbers(chomp, "rows")),
        "two-rows" | "chomp-challenge" => is_an_l_or_two_rows,
        "stealing" => |chomp| is_an_l_or_two_rows(chomp) || is_a_shape_of_three_rows(chomp),

        "last-square" => is_no_exact_fit,
        "the-choice" => |euclid| forced_moves(euclid) % 2 == 1,
        "golden-rectangle" | "euclid-challenge" => is_shorter_than_golden,

        "the-cap" => |heap| matches!(number(heap, "heap"), 3 | 5 | 8) && number(heap, "cap") < number(heap, "heap"),
        "lost-starts" => |heap| FIBONACCI.contains(&number(heap, "heap")),
        "smallest-group" | "fibonacci-challenge" => is_smallest_group_out_of_reach,

        "disguise" | "pair-the-tables" | "medley-challenge" => are_tables_paired,

        "rook" => invent::has_equal_numbers,
        "halving" => invent::is_reached_by_doubling_and_adding_one,
        "divisors" => invent::is_odd,
        "splitting" => invent::has_paired_labels,
        "read-a-rule" => invent::has_even_numbers,
        "change-a-line" => invent::is_safe_working_up_from_zero,
        _ => panic!("the rule of {lesson} is not written here"),
    }
}

fn number(state: &Value, key: &str) -> u64 {
    state[key].as_u64().unwrap()
}

fn numbers(state: &Value, key: &str) -> Vec<u64> {
    serde_json::from_value(state[key].clone()).unwrap()
}

/// One more than the largest take, in a game that takes from 1 up to some number.
fn group_size(nim: &Value) -> u64 {
    let most = nim["take"].as_str().unwrap().strip_prefix("1-").unwrap();
    most.parse::<u64>().unwrap() + 1
}

fn is_whole_groups(nim: &Value) -> bool {
    let poison = u64::from(nim["misere"] == true);
    numbers(nim, "heaps")[0] % group_size(nim) == poison
}

fn is_a_mirror(sizes: Vec<u64>) -> bool {
    let count_of = |size| sizes.iter().filter(|&&other| other == size).count();
    sizes.iter().all(|&size| size == 0 || count_of(size).is_multiple_of(2))
}

fn are_bundles_paired(heaps: &[u64]) -> bool {
    heaps.iter().fold(0, |lonely, heap| lonely ^ heap) == 0
}

fn is_an_odd_number_of_ones(heaps: &[u64]) -> bool {
    heaps.iter().all(|&heap| heap <= 1) && heaps.iter().sum::<u64>() % 2 == 1
}

fn heap_labels(nim: &Value) -> Vec<u64> {
    let label = |heap: u64| match nim["take"].as_str().unwrap() {
        "any" => heap,
        "1,3,4" => LABELS_WITH_A_GAP[heap as usize % LABELS_WITH_A_GAP.len()],
        _ => heap % group_size(nim),
    };
    numbers(nim, "heaps").into_iter().map(label).collect()
}

fn are_labels_safe(nim: &Value) -> bool {
    let labels = heap_labels(nim);
    let is_the_poisoned_ending = nim["misere"] == true && labels.iter().filter(|&&label| label > 1).count() < 2;
    if is_the_poisoned_ending { is_an_odd_number_of_ones(&labels) } else { are_bundles_paired(&labels) }
}

/// The queen's square, with its smaller number first.
fn square(queen: &Value) -> [u64; 2] {
    let heaps = numbers(queen, "heaps");
    [heaps[0].min(heaps[1]), heaps[0].max(heaps[1])]
}

/// Lists the pairs. Each starts with the smallest number not yet used, and has a gap one wider than the last.
fn is_a_listed_pair(queen: &Value) -> bool {
    let [smaller, larger] = square(queen);
    let mut used = Vec::new();
    for gap in 0..=larger - smaller {
        let first = (0..).find(|number| !used.contains(number)).unwrap();
        used.extend([first, first + gap]);
    }
    used.ends_with(&[smaller, larger])
}

fn starts_with_its_gap_times_the_golden_ratio(queen: &Value) -> bool {
    let [smaller, larger] = square(queen);
    smaller == ((larger - smaller) as f64 * GOLDEN_RATIO) as u64
}

fn row_labels(kayles: &Value) -> Vec<u64> {
    numbers(kayles, "rows").into_iter().map(|row| ROW_LABELS[row as usize]).collect()
}

fn is_a_mirror_or_has_paired_labels(kayles: &Value) -> bool {
    let rows = numbers(kayles, "rows");
    let are_labels_known = rows.iter().all(|&row| (row as usize) < ROW_LABELS.len());
    is_a_mirror(rows) || (are_labels_known && are_bundles_paired(&row_labels(kayles)))
}

fn has_equal_arms(rows: &[u64]) -> bool {
    rows[0] == rows.len() as u64 && rows[1..].iter().all(|&row| row == 1)
}

fn is_an_l_or_two_rows(chomp: &Value) -> bool {
    let rows = numbers(chomp, "rows");
    has_equal_arms(&rows) || matches!(rows[..], [bottom, top] if bottom == top + 1)
}

fn is_a_shape_of_three_rows(chomp: &Value) -> bool {
    match numbers(chomp, "rows")[..] {
        [2, 2, 1] | [5, 5, 3] | [6, 3, 3] => true,
        [bottom, middle, 2] => bottom == middle + 2,
        _ => false,
    }
}

/// The long side and then the short side, which is 0 once the last square is cut.
fn sides(euclid: &Value) -> (u64, u64) {
    let pair = numbers(euclid, "pair");
    (pair[0], pair[1])
}

fn is_no_exact_fit(euclid: &Value) -> bool {
    let (long, short) = sides(euclid);
    short == 0 || !long.is_multiple_of(short)
}

/// How many moves there are before a player has a choice, or an exact fit.
fn forced_moves(euclid: &Value) -> u64 {
    let (mut long, mut short) = sides(euclid);
    let mut count = 0;
    while short < long && long < 2 * short {
        (long, short) = (short, long - short);
        count += 1;
    }
    count
}

fn is_shorter_than_golden(euclid: &Value) -> bool {
    let (long, short) = sides(euclid);
    short == 0 || (long != short && (long as f64) < GOLDEN_RATIO * short as f64)
}

fn is_smallest_group_out_of_reach(heap: &Value) -> bool {
    let mut left = number(heap, "heap");
    let mut smallest = u64::MAX;
    for group in FIBONACCI {
        if group <= left {
            left -= group;
            smallest = group;
        }
    }
    number(heap, "cap") < smallest
}

fn are_tables_paired(medley: &Value) -> bool {
    let mut heaps = Vec::new();
    for table in medley["tables"].as_array().unwrap() {
        heaps.extend(if table["game"] == "kayles" { row_labels(table) } else { heap_labels(table) });
    }
    are_bundles_paired(&heaps)
}
