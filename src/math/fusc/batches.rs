//! Long lists, a block at a time: fusc(m·2^k + r) = fusc(2^k − r)·fusc(m) + fusc(r)·fusc(m+1).

use dashu_int::UBig;

use super::Term;

const BITS: usize = 10;
const SIZE: usize = 1 << BITS;

pub(crate) enum Batch<'a> {
    /// The rest of a block whose terms all fit in a machine word.
    Small(&'a [u64]),
    Large(UBig),
}

pub(crate) struct Batches {
    block: Term,
    offset: usize,
    /// fusc(2^k − r) and fusc(r) for each r.
    falling: Vec<u32>,
    rising: Vec<u32>,
    terms: Vec<u64>,
}

impl Batches {
    pub(crate) fn from(index: &UBig) -> Self {
        let mut rising = vec![0, 1];
        for n in 2..=SIZE {
            rising.push(rising[n / 2] + if n % 2 == 1 { rising[n / 2 + 1] } else { 0 });
        }
        let falling = rising[1..].iter().rev().copied().collect();
        Self { block: Term::at(index >> BITS), offset: index % SIZE, falling, rising, terms: Vec::new() }
    }

    pub(crate) fn next_batch(&mut self) -> Batch<'_> {
        if self.offset == SIZE {
            (self.block, self.offset) = (self.block.next(), 0);
        }
        let (falling, rising) = (&self.falling[self.offset..], &self.rising[self.offset..]);
        let small = |value: &UBig| u64::try_from(value).ok().filter(|value| value.leading_zeros() as usize > BITS);
        let Some((left, right)) = small(&self.block.value).zip(small(&self.block.following)) else {
            self.offset += 1;
            return Batch::Large(&self.block.value * falling[0] + &self.block.following * rising[0]);
        };
        self.terms.clear();
        self.terms
            .extend(falling.iter().zip(rising).map(|(&fall, &rise)| left * u64::from(fall) + right * u64::from(rise)));
        self.offset = SIZE;
        Batch::Small(&self.terms)
    }
}
