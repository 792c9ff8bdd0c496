//! Compares the engine with the plainest way to solve a rule: try every choice, and search by recursion.

use std::{
    collections::{BTreeSet, HashMap},
    sync::Arc,
};

use dashu_ratio::RBig;
use proptest::prelude::*;

use super::random_rules::{Line, Set, Sum, Test, random_rule};
use crate::{
    math::{
        dice::{Purpose, Seed},
        rule::{Grundy, Limits, LongestGame, MisereSearch, Piece, Rule, Solver, Trouble},
    },
    text::joined,
};

const LARGEST: u32 = 14;
const LIMITS: Limits = Limits { largest_number: LARGEST, ..Limits::SCRIPT };
/// A rule that splits can make more tables than the brute force has time for.
const LONGEST_MISERE_GAME: u32 = 12;

/// The value of each letter.
type Letters = HashMap<char, RBig>;
type Results = BTreeSet<Vec<Piece>>;

fn whole(number: &RBig) -> Option<i128> {
    number.is_int().then(|| number.numerator().try_into().unwrap())
}

fn gcd(one: i128, other: i128) -> i128 {
    if other == 0 { one.abs() } else { gcd(other, one % other) }
}

fn value(sum: &Sum, letters: &Letters) -> Option<RBig> {
    match sum {
        Sum::Number(number) => Some(RBig::from(*number)),
        Sum::Letter(letter) => Some(letters[letter].clone()),
        Sum::Rounded("floor", inner) => Some(value(inner, letters)?.floor().into()),
        Sum::Rounded(_, inner) => Some(value(inner, letters)?.ceil().into()),
        Sum::Of(left, sign, right) => operate(value(left, letters)?, sign, value(right, letters)?),
    }
}

fn operate(left: RBig, sign: &str, right: RBig) -> Option<RBig> {
    match sign {
        "+" => Some(left + right),
        "-" => Some(left - right),
        "*" => Some(left * right),
        "/" => (!right.is_zero()).then(|| left / right),
        "mod" => Some(&left - RBig::from(operate(left.clone(), "/", right.clone())?.floor()) * right),
        "min" => Some(left.min(right)),
        "max" => Some(left.max(right)),
        "gcd" => Some(gcd(whole(&left)?, whole(&right)?).into()),
        _ => {
            let exponent = whole(&right)?;
            let sign = if exponent < 0 { "/" } else { "*" };
            (0..exponent.abs()).try_fold(RBig::ONE, |power, _| operate(power, sign, left.clone()))
        }
    }
}

fn members(set: &Set, letters: &Letters) -> Option<Vec<RBig>> {
    Some(match set {
        Set::List(items) => items.iter().filter_map(|item| value(item, letters)).collect(),
        Set::Range(first, last) => {
            let range = value(first, letters)?..=value(last, letters)?;
            (-3..=7).map(RBig::from).filter(|number| range.contains(number)).collect()
        }
        Set::Digits(sum) => {
            let number = whole(&value(sum, letters)?).filter(|&number| number >= 0)?;
            number.to_string().bytes().map(|digit| RBig::from(digit - b'0')).collect()
        }
    })
}

fn holds(test: &Test, letters: &Letters) -> Option<bool> {
    Some(match test {
        Test::Not(inner) => !holds(inner, letters)?,
        Test::And(one, other) => holds(one, letters)? && holds(other, letters)?,
        Test::Or(one, other) => holds(one, letters)? || holds(other, letters)?,
        Test::In(sum, set) => members(set, letters)?.contains(&value(sum, letters)?),
        Test::Is(sum, property) => whole(&value(sum, letters)?).is_some_and(|number| has(number, property)),
        Test::Compare(left, sign, right) => compares(&value(left, letters)?, sign, &value(right, letters)?),
    })
}

fn has(number: i128, property: &str) -> bool {
    let mut up_to_root = (0..).take_while(|root| root * root <= number);
    match property {
        "odd" => number % 2 != 0,
        "even" => number % 2 == 0,
        "prime" => number > 1 && up_to_root.all(|factor| factor < 2 || number % factor != 0),
        _ => up_to_root.any(|root| root * root == number),
    }
}

fn compares(left: &RBig, sign: &str, right: &RBig) -> bool {
    match sign {
        "=" => left == right,
        "!=" => left != right,
        "<" => left < right,
        "<=" => left <= right,
        ">" => left > right,
        ">=" => left >= right,
        _ => whole(left).zip(whole(right)).is_some_and(|(divisor, number)| divisor != 0 && number % divisor == 0),
    }
}

/// Every way to give the line's letters their values, for this piece.
fn ways(line: &Line, piece: Piece) -> Vec<Letters> {
    let mut named = Letters::new();
    for (slot, &number) in line.pattern.iter().zip(piece.numbers()) {
        if let Sum::Letter(letter) = slot {
            named.entry(*letter).or_insert(number.into());
        }
        if value(slot, &named) != Some(number.into()) {
            return Vec::new();
        }
    }
    let mut ways = vec![named];
    for (letter, sets) in &line.choices {
        for mut way in std::mem::take(&mut ways) {
            let options: BTreeSet<RBig> = if sets.is_empty() {
                (1..=piece.largest()).map(RBig::from).collect()
            } else {
                sets.iter().filter_map(|set| members(set, &way)).flatten().collect()
            };
            for option in options {
                way.insert(*letter, option);
                ways.push(way.clone());
            }
        }
    }
    ways
}

/// A number past the limit is given as one more than the limit.
fn result(line: &Line, letters: &Letters) -> Option<Vec<Piece>> {
    let number = |sum| {
        let number = value(sum, letters).filter(|number| number.is_int() && *number >= RBig::ZERO)?;
        Some(whole(&number.min((LARGEST + 1).into()))? as u32)
    };
    let mut pieces = Vec::new();
    for sums in &line.results {
        pieces.push(Piece::new(sums.iter().map(number).collect::<Option<Vec<u32>>>()?));
    }
    pieces.sort();
    Some(pieces)
}

#[derive(Default)]
struct BruteForce {
    lines: Vec<Line>,
    results: HashMap<Piece, Results>,
    /// Each piece's Grundy value and longest game. There are none while it is being searched.
    values: HashMap<Piece, Option<(u32, u32)>>,
    misere_wins: HashMap<Vec<Piece>, bool>,
}

impl BruteForce {
    fn results(&mut self, piece: Piece) -> Results {
        let of_line = |line: &Line| -> Results {
            let is_allowed = |way: &&Letters| line.tests.iter().all(|test| holds(test, way) == Some(true));
            ways(line, piece).iter().filter(is_allowed).filter_map(|way| result(line, way)).collect()
        };
        self.results.entry(piece).or_insert_with(|| self.lines.iter().flat_map(of_line).collect()).clone()
    }

    fn leads_to(&mut self, piece: Piece) -> Vec<Piece> {
        self.results(piece).into_iter().flatten().collect()
    }

    /// The Grundy value and the longest game. There are none if the game can loop or grow too large.
    fn solve(&mut self, piece: Piece) -> Option<(u32, u32)> {
        if piece.largest() > LARGEST {
            return None;
        }
        if let Some(&known) = self.values.get(&piece) {
            return known;
        }
        self.values.insert(piece, None);
        let mut seen = BTreeSet::new();
        let mut longest = 0;
        for result in self.results(piece) {
            let parts: Vec<(u32, u32)> = result.into_iter().map(|part| self.solve(part)).collect::<Option<_>>()?;
            seen.insert(parts.iter().fold(0, |sum, (grundy, _)| sum ^ grundy));
            longest = longest.max(parts.iter().fold(1, |sum: u32, &(_, length)| sum.saturating_add(length)));
        }
        let solved = (0..).find(|value| !seen.contains(value)).map(|grundy| (grundy, longest));
        self.values.insert(piece, solved);
        solved
    }

    fn wins_misere(&mut self, mut table: Vec<Piece>) -> bool {
        table.retain(|&piece| !self.results(piece).is_empty());
        table.sort();
        if let Some(&wins) = self.misere_wins.get(&table) {
            return wins;
        }
        let after = |place: usize, result: Vec<Piece>| [&table[..place], &result, &table[place + 1..]].concat();
        let has_winning_move = (0..table.len())
            .any(|place| self.results(table[place]).into_iter().any(|result| !self.wins_misere(after(place, result))));
        let wins = table.is_empty() || has_winning_move;
        self.misere_wins.insert(table, wins);
        wins
    }

    fn confirms(&mut self, trouble: &Trouble) -> bool {
        match trouble {
            Trouble::Loop(path) => {
                let is_closed = path.len() > 1 && path.first() == path.last();
                is_closed && path.windows(2).all(|step| self.leads_to(step[0]).contains(&step[1]))
            }
            Trouble::Grows { from, .. } => self.leads_to(*from).iter().any(|piece| piece.largest() > LARGEST),
            _ => false,
        }
    }
}

fn compare_a_rule(seed: Seed) {
    let mut dice = seed.dice(Purpose::Series);
    let (width, largest) = dice.pick(&[(1, 12), (1, 12), (2, 4), (3, 2)]).unwrap();
    let lines = random_rule(&mut dice, width);
    let text = joined(&lines, "; ");
    let rule: Arc<Rule> = Arc::new(text.parse().unwrap_or_else(|fault| panic!("{text}: {fault}")));
    let mut brute = BruteForce { lines, ..BruteForce::default() };

    let pieces: Vec<Piece> = (0..4).map(|_| Piece::new((0..width).map(|_| dice.within(0..=largest) as u32))).collect();
    // Only some pieces are expected, so that both the array and the hash map are used.
    let mut labels: Solver<Grundy> = Solver::new(&rule, &pieces[..2], LIMITS);
    let mut lengths: Solver<LongestGame> = Solver::new(&rule, &pieces, LIMITS);
    let mut misere = MisereSearch::new(&rule, LIMITS);
    let mut table = Vec::new();
    let mut moves_on_table = 0;
    for piece in pieces {
        let case = format!("{text}, from {piece}");
        match labels.results(piece) {
            Ok(results) => assert_eq!(results, Vec::from_iter(brute.results(piece)), "{case}"),
            Err(trouble) => assert!(brute.confirms(&trouble), "{case}: {trouble:?}"),
        }
        let Some((grundy, longest)) = brute.solve(piece) else {
            let trouble = labels.value(piece).expect_err(&case);
            assert!(brute.confirms(&trouble), "{case}: {trouble:?}");
            continue;
        };
        assert_eq!(labels.value(piece), Ok(grundy), "{case}");
        assert_eq!(lengths.value(piece), Ok(longest), "{case}");
        if moves_on_table + longest <= LONGEST_MISERE_GAME {
            moves_on_table += longest;
            table.push(piece);
            assert_eq!(misere.mover_wins(&table), Ok(brute.wins_misere(table.clone())), "{text}, from {table:?}");
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn random_rules_agree_with_a_brute_force(seed: u64) {
        compare_a_rule(Seed(seed));
    }
}
