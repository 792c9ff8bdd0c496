//! One line of a rule, as a tree.

/// A letter of the alphabet, where 0 is `a`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Letter(pub(super) u8);

impl Letter {
    pub(super) const COUNT: usize = 26;

    pub(super) fn as_char(self) -> char {
        char::from(b'a' + self.0)
    }
}

pub(super) struct Line {
    /// What is left of the arrow. It has a slot for each number of the piece.
    pub(super) pattern: Vec<Slot>,
    /// The pieces right of the arrow. Each has a sum for each of its numbers.
    pub(super) results: Vec<Vec<Sum>>,
    /// The conditions after `if`, all of which must hold.
    pub(super) conditions: Vec<Condition>,
    /// The letters that the pattern does not name, each with the column in which it first appears.
    pub(super) choices: Vec<(Letter, usize)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slot {
    Named(Letter),
    Equal(i64),
}

impl Slot {
    pub(super) fn letter(self) -> Option<Letter> {
        match self {
            Self::Named(letter) => Some(letter),
            Self::Equal(_) => None,
        }
    }
}

#[derive(Clone)]
pub(super) enum Sum {
    Number(i64),
    Letter(Letter),
    Floor(Box<Sum>),
    Ceiling(Box<Sum>),
    Of(Operation, Box<[Sum; 2]>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    Gcd,
}

#[derive(Clone)]
pub(super) enum Condition {
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Not(Box<Condition>),
    Compare(Sum, Comparison, Sum),
    Divides(Sum, Sum),
    Is(Sum, Property),
    In(Sum, Set),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

#[derive(Clone, Copy)]
pub(super) enum Property {
    Odd,
    Even,
    Prime,
    Square,
}

#[derive(Clone)]
pub(super) enum Set {
    /// The whole numbers from one sum to the other, both included.
    Range(Sum, Sum),
    List(Vec<Sum>),
    Digits(Sum),
}

impl Sum {
    pub(super) fn of(left: Self, operation: Operation, right: Self) -> Self {
        Self::Of(operation, Box::new([left, right]))
    }

    pub(super) fn uses(&self, letter: Letter) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Letter(own) => *own == letter,
            Self::Floor(inner) | Self::Ceiling(inner) => inner.uses(letter),
            Self::Of(_, sides) => sides[0].uses(letter) || sides[1].uses(letter),
        }
    }
}

impl Set {
    pub(super) fn uses(&self, letter: Letter) -> bool {
        match self {
            Self::Range(first, last) => first.uses(letter) || last.uses(letter),
            Self::List(items) => items.iter().any(|item| item.uses(letter)),
            Self::Digits(number) => number.uses(letter),
        }
    }
}

impl Condition {
    pub(super) fn uses(&self, letter: Letter) -> bool {
        match self {
            Self::All(parts) | Self::Any(parts) => parts.iter().any(|part| part.uses(letter)),
            Self::Not(inner) => inner.uses(letter),
            Self::Compare(left, _, right) | Self::Divides(left, right) => left.uses(letter) || right.uses(letter),
            Self::Is(sum, _) => sum.uses(letter),
            Self::In(sum, set) => sum.uses(letter) || set.uses(letter),
        }
    }

    /// The conditions that `and` joins to make this one.
    pub(super) fn into_parts(self) -> Vec<Self> {
        match self {
            Self::All(parts) => parts.into_iter().flat_map(Self::into_parts).collect(),
            other => vec![other],
        }
    }
}
