//! Endless sets of takes that have a name, such as the primes. Each is listed as far as the largest heap allowed.

use std::sync::LazyLock;

use super::grundy::LARGEST_TABULATED;
use crate::text::words;

words! {
    pub(super) enum Named { Squares = "squares", Primes = "primes", Powers = "powers-of-2", Fibonacci = "fibonacci" }
}

static PRIMES: LazyLock<Vec<u64>> = LazyLock::new(sieve_primes);

impl Named {
    pub(super) fn amounts(self) -> Vec<u64> {
        let fits = |&amount: &u64| amount <= LARGEST_TABULATED;
        match self {
            Self::Squares => (1..).map(|root| root * root).take_while(fits).collect(),
            Self::Powers => (0..).map(|power| 1 << power).take_while(fits).collect(),
            Self::Fibonacci => fibonacci_numbers(),
            Self::Primes => PRIMES.clone(),
        }
    }

    pub(super) fn in_words(self) -> &'static str {
        match self {
            Self::Squares => "a square (1, 4, 9, 16…)",
            Self::Primes => "a prime (2, 3, 5, 7…)",
            Self::Powers => "a power of 2 (1, 2, 4, 8…)",
            Self::Fibonacci => "a Fibonacci number (1, 2, 3, 5, 8…)",
        }
    }
}

fn fibonacci_numbers() -> Vec<u64> {
    let mut numbers = Vec::new();
    let mut current = 1;
    let mut next = 2;
    while current <= LARGEST_TABULATED {
        numbers.push(current);
        (current, next) = (next, current + next);
    }
    numbers
}

/// The sieve of Eratosthenes.
fn sieve_primes() -> Vec<u64> {
    let mut is_prime = vec![true; LARGEST_TABULATED as usize + 1];
    for factor in 2..=is_prime.len().isqrt() {
        if is_prime[factor] {
            for multiple in is_prime[factor * factor..].iter_mut().step_by(factor) {
                *multiple = false;
            }
        }
    }
    (2..=LARGEST_TABULATED).filter(|&number| is_prime[number as usize]).collect()
}
