//! The questions of a run. They come in batches, each of one game and, where possible, of one rule.
//!
//! The questions depend only on the seed and the games, and a test pins them. So the order in which the dice are
//! thrown here may not change.

use std::collections::{HashSet, VecDeque};

use crate::{
    math::dice::{Dice, Purpose, Seed},
    play::{
        fair::QuestionPicker,
        puzzle::{Puzzle, TOP_GRADE},
    },
    rules::{Kind, Move, Position},
};

pub(super) const BATCH_SIZE: usize = 4;
const BATCHES_PER_GRADE: usize = 2;
/// How many puzzles are looked at for the first question of a batch, which sets its rule.
const TRIES_FOR_THE_FIRST: usize = 8;
/// The later questions get more tries, since most puzzles may have another rule.
const TRIES_FOR_THE_REST: usize = 40;
/// A question is hard to guess if at most this many moves in a hundred win. Some games have no such question.
const LOW_CHANCE: usize = 34;

#[derive(Clone)]
pub(crate) struct Question {
    pub(crate) game: Position,
    /// Every winning move.
    pub(super) answers: Vec<Move>,
}

impl Question {
    fn of(puzzle: &Puzzle) -> Self {
        Self { game: puzzle.game().clone(), answers: puzzle.answers() }
    }

    /// The winning move to show. It is the one that the coach explains.
    pub(crate) fn solution(&self) -> Option<Move> {
        self.game.analysis().explanation.advice.or(self.answers.first().copied())
    }

    /// How many times in a hundred a random move is right.
    pub(super) fn chance(&self) -> usize {
        100 * self.answers.len() / self.game.moves().len()
    }

    fn in_words(&self) -> String {
        self.game.variant().to_string()
    }

    /// Whether the two have the same numbers in another order, such as heaps of 5, 6 and heaps of 6, 5.
    fn is_mirror_of(&self, other: &Self) -> bool {
        let sorted_words = |question: &Self| {
            let mut words: Vec<String> = question.in_words().split([' ', ',']).map(String::from).collect();
            words.sort_unstable();
            words
        };
        sorted_words(self) == sorted_words(other)
    }

    /// Whether the same keys answer both.
    fn has_answer_of(&self, other: &Self) -> bool {
        self.answers.iter().any(|answer| other.answers.contains(answer))
    }
}

/// What is wrong with a question. The least is the best, and an earlier field matters more than a later one.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Flaws {
    is_repeat: bool,
    changes_rule: bool,
    excess_chance: usize,
    is_mirror: bool,
    repeats_answer: bool,
}

#[derive(Clone)]
struct Dealer {
    /// The games take turns, in this order.
    games: Vec<Kind>,
    /// The seed of the next batch.
    seed: Seed,
    batches_dealt: usize,
    /// The positions that have been dealt, in words.
    dealt: HashSet<String>,
}

/// Some questions, and the dealer as it is after dealing them.
pub(crate) struct Batch {
    questions: Vec<Question>,
    dealer: Dealer,
}

impl Dealer {
    fn deal(mut self) -> Batch {
        let mut dice = self.seed.dice(Purpose::Puzzle);
        let mut picker = QuestionPicker::default();
        let mut questions = Vec::new();
        while questions.len() < BATCH_SIZE {
            let question = self.pick(questions.last(), &mut picker, &mut dice);
            self.dealt.insert(question.in_words());
            questions.push(question);
        }
        self.seed = dice.seed();
        self.batches_dealt += 1;
        Batch { questions, dealer: self }
    }

    /// The first puzzle that turns up with no flaw, or else the one with the least.
    fn pick(&self, before: Option<&Question>, picker: &mut QuestionPicker, dice: &mut Dice) -> Question {
        let kind = self.games[self.batches_dealt % self.games.len()];
        let grade = (1 + self.batches_dealt / BATCHES_PER_GRADE).min(TOP_GRADE.into()) as u8;
        let tries = if before.is_some() { TRIES_FOR_THE_REST } else { TRIES_FOR_THE_FIRST };

        // A picker that has run out of small positions deals larger ones, so it is charged only for those it keeps.
        let mut candidates = Vec::new();
        for _ in 0..tries {
            let mut trial = picker.clone();
            let Some(puzzle) = trial.puzzle(kind, grade, dice) else { break };
            let question = Question::of(&puzzle);
            let flaws = self.flaws(&question, before);
            if flaws.is_repeat {
                *picker = trial.clone();
            }
            candidates.push((flaws, question, trial));
            if flaws == Flaws::default() {
                break;
            }
        }
        let Some((_, question, trial)) = candidates.into_iter().min_by_key(|&(flaws, ..)| flaws) else {
            return Question::of(&Puzzle::generate(kind, grade, dice));
        };
        *picker = trial;
        question
    }

    fn flaws(&self, question: &Question, before: Option<&Question>) -> Flaws {
        let allowed_chance = before.map_or(0, Question::chance).max(LOW_CHANCE);
        Flaws {
            is_repeat: self.dealt.contains(&question.in_words()),
            changes_rule: before.is_some_and(|before| before.game.rules() != question.game.rules()),
            is_mirror: before.is_some_and(|before| question.is_mirror_of(before)),
            // With only two moves, never repeating an answer would give the next one away.
            repeats_answer: question.chance() <= LOW_CHANCE
                && before.is_some_and(|before| question.has_answer_of(before)),
            excess_chance: question.chance().saturating_sub(allowed_chance),
        }
    }
}

/// The questions still to be asked. Batches can be dealt ahead on another thread, which changes none of them.
#[derive(Clone)]
pub(crate) struct Supply {
    ready: VecDeque<Question>,
    dealer: Dealer,
}

impl Supply {
    /// There must be at least one game. Their order, and any repeats, make no difference.
    pub(super) fn new(games: &[Kind], seed: Seed) -> Self {
        let mut games = games.to_vec();
        games.sort();
        games.dedup();
        let mut dice = seed.dice(Purpose::Series);
        dice.shuffle(&mut games);
        let dealer = Dealer { games, seed: dice.seed(), batches_dealt: 0, dealt: HashSet::new() };
        Self { ready: VecDeque::new(), dealer }
    }

    /// The next question. If none is ready, a batch is dealt on the spot.
    pub(super) fn take(&mut self) -> Question {
        loop {
            if let Some(question) = self.ready.pop_front() {
                return question;
            }
            self.add(self.dealer.clone().deal());
        }
    }

    /// Whether it is time to deal another batch.
    pub(crate) fn is_low(&self) -> bool {
        self.ready.len() <= BATCH_SIZE
    }

    pub(crate) fn batches_dealt(&self) -> usize {
        self.dealer.batches_dealt
    }

    /// The work of dealing the next batch.
    pub(crate) fn job(&self) -> impl FnOnce() -> Batch + Send + use<> {
        let dealer = self.dealer.clone();
        move || dealer.deal()
    }

    /// A batch that comes too late has been dealt on the spot already, and is dropped.
    pub(crate) fn add(&mut self, batch: Batch) {
        if batch.dealer.batches_dealt == self.dealer.batches_dealt + 1 {
            self.ready.extend(batch.questions);
            self.dealer = batch.dealer;
        }
    }
}
